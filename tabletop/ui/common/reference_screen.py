"""The reference: every rule and talent, found by typing part of it."""

from functools import partial
from textwrap import shorten

from content.figures import RuleText
from content.reference import search
from tabletop.ui import theme
from tabletop.ui.common.keyboard import keyboard, typed_line
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column, grid, row, share
from tabletop.ui.shell import Screen, Shell
from tabletop.ui.theme import px

COLUMNS, ROWS = 2, 4
_ORIGINS = {
    "printed": "The printed rule, in our own words",
    "reconstructed": "Reconstructed: your book may differ",
    "stand-in": "◇ A stand-in, not a printed rule",
}


def open_reference(shell: Shell) -> None:
    assert shell.screen is not None
    shell.show(ReferenceScreen(shell, shell.screen))


def _plain(text: str) -> str:
    return text.replace("#", "X")


def _entry(entry: RuleText, width: float) -> Part:
    parts = [Text(_plain(entry.text), width, 17)]
    if entry.ai:
        parts += [Text("AI form", width, 14, theme.ACCENT, bold=True), Text(_plain(entry.ai), width, 17)]
    notes = ["X is the number on the chip" * ("#" in entry.text + entry.ai), entry.id * entry.id.isupper()]
    notes.append(_ORIGINS.get(entry.origin, ""))
    return column([*parts, Text(" · ".join(filter(None, notes)), width, 13, theme.DIM)])


class ReferenceScreen(Screen):
    def __init__(self, shell: Shell, origin: Screen) -> None:
        super().__init__(shell)
        self.origin, self.query, self.page = origin, "", 0

    def build(self) -> None:
        margin, side, gap = px(theme.MARGIN), px(theme.TARGET), px(theme.GAP)
        width, found, size = self.width - 2 * margin, search(self.query), COLUMNS * ROWS
        start = self.page * size
        shown = found[start : start + size]
        back = Button("‹ Back", px(96), partial(self.shell.show, self.origin), name="Back")
        tally = f"{start + 1}–{start + len(shown)} of {len(found)}" if found else "none"
        earlier = partial(self._show, self.query, self.page - 1) if self.page else None
        later = partial(self._show, self.query, self.page + 1) if start + size < len(found) else None
        pager = row(
            [
                Button("‹", side, earlier, size=26, name="Previous page"),
                Text(tally, px(116), 14, theme.DIM, align="center"),
                Button("›", side, later, size=26, name="Next page"),
            ]
        )
        room = width - back.width - pager.width - 2 * gap
        top = row([back, typed_line(self.query, room, "Search rules and talents"), pager])
        self.put(self.shell.beside_message(top), margin, margin)
        results = grid([self._result(entry, share(width, COLUMNS)) for entry in shown], COLUMNS)
        nothing = Text("No rule or talent has those words.", width, 17, theme.DIM, align="center")
        self.put(results if shown else nothing, margin, side + 3 * margin)
        keys = keyboard(self.query, width, self._show)
        self.put(keys, margin, self.height - margin - keys.height)

    def title_room(self) -> float:
        return px(40)

    def _result(self, entry: RuleText, width: float) -> Part:
        read = partial(self.shell.open_sheet, entry.name, partial(_entry, entry), 620)
        detail = shorten(_plain(entry.text), 56, placeholder="…")
        return Button(entry.name, width, read, detail=detail, align="left", name=f"rule:{entry.id}")

    def _show(self, query: str, page: int = 0) -> None:
        self.query, self.page = query, page
        self.refresh()
