"""The kinds of page that Fix is made of: one that picks from a grid, a number or a hex."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Question
from tabletop.engine.state import Piece, Task
from tabletop.fixes.board import MOST
from tabletop.fixes.warnings import oddities
from tabletop.ui import theme
from tabletop.ui.board.marks import Marks
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, grid, share
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

ROWS, COLUMNS = 7, 4
NUMBERS_ACROSS, NUMBERS_SHOWN = 8, 48
LETTER = 0.57  # the width of a bold letter, as a share of its size


class Item(Struct, frozen=True):
    label: str
    action: Action | None
    detail: str = ""
    chosen: bool = False
    key: str = ""


def _size(label: str, width: float) -> float:
    """Small enough that no word has to be broken."""
    longest = max(map(len, label.split()), default=1)
    return max(min(15 if width > px(120) else 14, (width / px(100) * 100 - 8) // (LETTER * longest)), 10)


def _filed(item: Item) -> str:
    return item.label.lstrip("0123456789 ")


def item_grid(items: Sequence[Item], width: float, columns: int, height: float = theme.TARGET) -> Part:
    buttons = [
        Button(
            f"✓ {item.label}" if item.chosen else item.label,
            share(width, columns),
            item.action,
            detail=item.detail,
            height=px(height),
            style="chosen" if item.chosen else "plain",
            size=_size(item.label, share(width, columns)),
            name=item.key or item.label,
        )
        for item in items
    ]
    return grid(buttons, columns)


def shelved(title: str, items: Sequence[Item]) -> dict[str, Sequence[Item]]:
    """Splits a long list by the alphabet, so that any of it is one tap away and none is behind "More"."""
    if len(items) <= ROWS * COLUMNS:
        return {title: items} if items else {}
    ordered = sorted(items, key=_filed)
    size = -(-len(items) // -(-len(items) // (ROWS * COLUMNS)))
    runs = (ordered[start : start + size] for start in range(0, len(ordered), size))
    return {f"{title} {_filed(run[0])[:2]}–{_filed(run[-1])[:2]}".strip(): run for run in runs}


class Fixing(Panel):
    """What the pages share: how a fix is made, and which page is open."""

    def __init__(self, screen: Table, purpose: str = "") -> None:
        super().__init__(screen)
        self.purpose = purpose
        # What a relic or a card does is an event in the game, and no slip to be corrected.
        self.happened = self.game.prompt is not None and self.game.prompt.question == Question.BY_HAND
        self.page: FixPage | None = None
        self.warnings: list[str] = []  # what the fixes made here have left illegal

    def show(self, page: "FixPage | None") -> None:
        self.set(page=page)()

    def open(self, page: Callable[..., "FixPage"], *args: Any) -> None:
        self.show(page(self, *args))

    def apply(self, task: Task, then: "FixPage | None" = None) -> None:
        """Fix stays open for the next correction, unless play has moved on."""
        before, asked = oddities(self.game), self._asked()
        if not self.screen.fix(task):
            return
        now = oddities(self.game)
        new = [line for line in now if line not in before]
        self.warnings = [line for line in now if line in (*new, *self.warnings)]
        if self.happened or self._asked() != asked:
            self.screen.close_aside()
        else:
            self.show(then)
        if new:
            self.screen.shell.tell("\n".join(["Allowed, but against the rules:", *new[:3]]), theme.ACCENT)

    def play_on(self, task: Task) -> None:
        if self.screen.fix(task):
            self.screen.close_aside()

    def _asked(self) -> tuple[str, str] | None:
        return (self.game.prompt.kind, self.game.prompt.question) if self.game.prompt else None

    def pieces_on(self, at: Hex) -> list[Piece]:
        """The one on top comes first, and the units that wait there last."""
        game = self.game
        here = [
            p for p in game.state.pieces.values() if p.zone in ("map", "stack") and game.whereabouts(p) == at
        ]
        return sorted(here, key=lambda piece: (piece is not game.occupant(at), piece.zone))

    def mode(self) -> Part:
        modes = (("Correction", "the record only", False), ("This happened", "rewards, triggers", True))
        items = [
            Item(label, self.set(happened=happened), detail, happened == self.happened)
            for label, detail, happened in modes
        ]
        return item_grid(items, self.width, 2)

    def warning_lines(self) -> list[Part]:
        return [Text(f"⚠ {line}", self.width, 14, theme.ACCENT) for line in self.warnings]


class FixPage(Panel):
    """Back leads to the page that it was opened from."""

    def __init__(self, fix: Fixing) -> None:
        super().__init__(fix.screen)
        self.fix, self.opener = fix, fix.page

    def back(self) -> None:
        self.fix.show(self.opener)

    def stale(self) -> bool:
        """Whether what it is about has gone."""
        return False

    def heading(self, text: str) -> Text:
        return Text(text, self.width, 18, bold=True, fit=px(26))


class ShelfPage(FixPage):
    """A grid in the board's place, with its shelves as buttons on the card."""

    shelf = ""

    def top(self) -> list[Part]:
        raise NotImplementedError

    def shelves(self) -> dict[str, Sequence[Item]]:
        raise NotImplementedError

    def bottom(self) -> list[Part]:
        return []

    def view(self) -> View:
        shelves, width = self.shelves(), self.screen.cover_size[0]
        self.shelf = self.shelf if self.shelf in shelves else next(iter(shelves), "")
        tabs = [Item(title, self.set(shelf=title), chosen=title == self.shelf) for title in shelves]
        card = [*self.top(), item_grid(tabs if len(tabs) > 1 else [], self.width, 3), *self.bottom()]
        items = shelves.get(self.shelf, ())
        cover = item_grid(items, width, max(3, -(-len(items) // ROWS)))
        nothing = Text("There is nothing to pick here.", width, 16, theme.DIM)
        return View(card, "Back", self.back, cover=cover if items else nothing)


class NumberPage(FixPage):
    def __init__(self, fix: Fixing, what: str, now: int, pick: Callable[[int], object], note: str = ""):
        super().__init__(fix)
        self.what, self.now, self.pick, self.note = what, now, pick, note
        self.first = now - now % NUMBERS_SHOWN

    def view(self) -> View:
        many, width = NUMBERS_SHOWN, share(self.screen.cover_size[0], NUMBERS_ACROSS)
        numbers = [
            Button(
                str(n), width, partial(self.pick, n), style="chosen" if n == self.now else "plain", size=20
            )
            for n in range(self.first, min(self.first + many, MOST + 1))
        ]
        following = self.first + many if self.first + many <= MOST else 0
        more = Button(f"{following} and up", px(110), self.set(first=following), name="More numbers")
        card = [
            self.title(self.what),
            self.hint(f"It is {self.now}. Tap what it should be."),
            self.fix.mode(),
        ]
        card.append(self.hint(self.note))
        return View(card, "Back", self.back, cover=grid(numbers, NUMBERS_ACROSS), controls=[more])


class HexPage(FixPage):
    """Waits for a tap on the board. `others` are the answers that are not hexes."""

    def __init__(
        self,
        fix: Fixing,
        what: str,
        advice: str,
        pick: Callable[[Hex], object],
        marks: Marks,
        others: Sequence[Item] = (),
        *,
        with_mode: bool = True,
    ) -> None:
        super().__init__(fix)
        self.what, self.advice, self.pick, self.marks, self.others = what, advice, pick, marks, others
        self.with_mode = with_mode

    def view(self) -> View:
        card: list[Part] = [self.title(self.what), self.hint(self.advice)]
        card += [self.fix.mode()] if self.with_mode else []
        return View([*card, item_grid(self.others, self.width, 1)], "Back", self.back, self.marks)

    def tap(self, at: Hex) -> bool:
        if not self.marks.targets or at in self.marks.targets:
            self.pick(at)
        return True
