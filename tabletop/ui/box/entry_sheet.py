"""The frame for copying something from the box: figures to tap, and a row of keys that fills them in turn."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from content.entries import Entries, merged
from content.figures import UPGRADES
from content.scenario import Kit
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Part, Scroller, Text, scrolling
from tabletop.ui.drawing.shapes import Point
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, grid, row, share
from tabletop.ui.shell import Sheet, Shell
from tabletop.ui.theme import Colour, px

PRIMARY = 150
KEY_GAP = 4
UPGRADE_KEYS = {upgrade: f"{theme.UPGRADE[upgrade][1]} {upgrade}" for upgrade in UPGRADES}


@dataclass
class Figure:
    """One value. Without `choices` it is a number, which may be left blank only if it is `optional`."""

    name: str
    label: str
    value: Any
    change: Callable[[Any], object]
    choices: Mapping[Any, str] | None = None
    optional: bool = False

    @property
    def text(self) -> str:
        if self.choices:
            return self.choices.get(self.value, str(self.value))
        return "–" if self.value is None else str(self.value)


class EntrySheet(Sheet):
    """Fills the window. A key sets the marked figure and marks the next, so each figure costs one tap."""

    opaque = True

    def __init__(self, shell: Shell, kit: Kit, title: str) -> None:
        super().__init__(shell, title, lambda width: Part(0, 0), 0)
        self.kit, self.cursor, self.tens = kit, "", False
        self.asking, self.note = False, ""
        self.save: Callable[[Entries], object] = lambda entries: None
        self.exits: dict[str, Action] = {}
        self._first: Entries | None = None
        self._keyed = False

    # What each kind of entry provides

    def figures(self) -> list[Figure]:
        raise NotImplementedError

    def face(self, width: float, height: float) -> Part:
        raise NotImplementedError

    def entries(self) -> Entries:
        raise NotImplementedError

    def extras(self) -> Entries | None:
        """A picture that has been picked. It can be kept without vouching for any figure."""
        return None

    def is_new(self) -> bool:
        """Whether there is nothing to keep `extras` for, unless the entry is kept too."""
        return False

    def tip(self) -> str:
        return "Tap any figure to change it."

    def tools(self) -> dict[str, Action]:
        return {}

    def following(self, name: str) -> str:
        names = [*(figure.name for figure in self.figures()), ""]
        return names[names.index(name) + 1] if name in names else ""

    def doubt(self) -> str:
        """What about it is a stand-in."""
        return "Our stand-ins. The keys fill in each figure in turn."

    def fault(self) -> str:
        return ""

    # The frame

    def open(
        self,
        save: Callable[[Entries], object],
        exits: Mapping[str, Action],
        note: str,
        *,
        asking: bool = False,
    ) -> None:
        self.save, self.exits, self.note, self.asking = save, dict(exits), note, asking
        self._first = self.entries()
        self.cursor = self.cursor or next((figure.name for figure in self.figures()), "")
        self.shell.sheets.append(self)
        self.refresh()

    def build(self) -> None:
        margin, side = px(theme.MARGIN), px(theme.TARGET)
        width, room = self.width - 2 * margin, self.height - 2 * side - 4 * margin
        self._figures = {figure.name: figure for figure in self.figures()}
        foot = self.height - margin - side
        buttons, corner = self._ways_out()
        words = width - buttons.width - 2 * margin
        title = f"{self.title}: does yours say this?" if self.asking else self.title
        heading = [
            Text(title, words, 19, bold=True, fit=px(26)),
            Text(self.note, words, 14, theme.RENOWN, fit=px(18)),
        ]
        self.put(column(heading, 1), 2 * margin, margin)
        self.put(buttons, self.width - margin - buttons.width, margin)
        scrolled = self.view.offset if isinstance(self.view, Scroller) else 0
        self.view = scrolling(self.face(width - px(8), room), room, scrolled)
        self.put(self.view, (self.width - self.view.width) / 2, side + 2 * margin)
        self.put(self.keys(width - px(PRIMARY + theme.MARGIN)), margin, foot)
        self.put(corner, self.width - margin - corner.width, foot)

    def _ways_out(self) -> tuple[Part, Part]:
        """Those at the top, and the one in the corner.

        That is pressed without looking, so it never vouches for a stand-in that has not been touched.
        """
        touched = self._keyed or self.entries() != self._first or self.is_new()
        top = {label: Button(label, px(84), act) for label, act in (self.tools() | self.exits).items()}
        amber = partial(Button, width=px(PRIMARY), style="primary", size=19)
        corner = amber("Save", action=self._finish, name="Keep entry")
        if self.asking:
            later = next(iter(self.exits))
            if not touched:
                top[later] = Button("Yes, it does", px(110), self._finish, style="offer", name="Keep entry")
                corner = Button(later, px(PRIMARY), self.exits[later], size=19)
            else:
                top[later] = Button(later, px(110), self.exits[later])
        if not touched and (extras := self.extras()):
            corner = amber("Save picture", action=partial(self.save, extras), name="Keep picture")
        return row(top.values()), corner

    def reading(self) -> object:
        """Save may follow the last key at once."""

    def draw(self) -> None:
        """The window's own colour is its ground."""

    def tapped(self, point: Point) -> bool:
        return True

    def cell(self, name: str, width: float, height: float = 0, colour: Colour = theme.TEXT) -> Tappable:
        figure, height = self._figures[name], height or px(theme.TARGET)
        tile = Tappable(
            name, width, height, partial(self.mark, name), "chosen" if name == self.cursor else "plain"
        )
        inner = width - px(6)
        value = Text(
            figure.text,
            inner,
            16 if len(figure.text) > 2 else 21,
            colour,
            bold=True,
            align="center",
            fit=px(26),
        )
        label = Text(figure.label, inner, 14, theme.DIM, align="center", fit=height - px(29))
        tile.centre(column([value, label], 0))
        return tile

    def cells(self, names: Iterable[str], width: float) -> Part:
        return row(self.cell(name, width) for name in names)

    def mark(self, name: str) -> None:
        self.cursor, self.tens = name, False
        self.refresh()

    def keys(self, width: float) -> Part:
        figure = self._figures.get(self.cursor)
        if figure is None:
            tip = Text(self.tip(), width - px(8), 16, theme.DIM)
            return row([Part(px(2), px(theme.TARGET)), tip])
        if figure.choices:
            each = min(share(width, len(figure.choices)), px(170))
            return row(self._key(figure, value, label, each, 16) for value, label in figure.choices.items())
        each = int(width - 11 * px(KEY_GAP)) // 12
        keys = [self._key(figure, n + 10 * self.tens, str(n + 10 * self.tens), each) for n in range(10)]
        keys.append(Button("0–9" if self.tens else "10+", each, self._shift, size=15, name="Tens"))
        keys += [self._key(figure, None, "–", each)] if figure.optional else []
        return row(keys, KEY_GAP)

    def _key(self, figure: Figure, value: Any, label: str, width: float, size: int = 21) -> Button:
        action = partial(self._enter, figure, value)
        return Button(
            label,
            width,
            action,
            size=size,
            style="chosen" if value == figure.value else "plain",
            name=f"={value}",
        )

    def _shift(self) -> None:
        self.tens = not self.tens
        self.refresh()

    def _enter(self, figure: Figure, value: Any) -> None:
        figure.change(value)
        self._keyed = True
        self.mark(self.following(figure.name))

    def _finish(self) -> None:
        if fault := self.fault():
            self.shell.tell(fault)
        else:
            self.save(merged([self.entries(), self.extras()]))

    def pick(self, title: str, choices: Mapping[Any, str], take: Callable[[Any], object]) -> None:
        """Opens a sheet of choices over this one."""

        def choose(value: Any) -> None:
            self.shell.close_sheet()
            take(value)
            self.shell.refresh()

        def body(width: float) -> Part:
            buttons = [
                Button(label, share(width, 4), partial(choose, value), size=15, name=f"pick:{value}")
                for value, label in choices.items()
            ]
            return grid(buttons, 4)

        self.shell.open_sheet(title, body, 720)
