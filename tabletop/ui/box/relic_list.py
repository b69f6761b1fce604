"""“Which relic is it?”: one that the owner has typed in before, or a new one."""

from collections.abc import Callable
from functools import partial

from content.entries import Entries
from content.scenario import Kit
from tabletop.ui import theme
from tabletop.ui.box.entry_card import RelicSheet
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column, grid, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

COLUMNS = 3
NOTE = "Type it once. It stays in your box."


def ask_which_relic(
    shell: Shell, kit: Kit, keys: list[str], pick: Callable[[str], object], add: Callable[[Entries], object]
) -> None:
    """`pick` is given nothing for a relic that is left unnamed."""

    def enter() -> None:
        RelicSheet(shell, kit).open(add, {"Cancel": shell.close_sheet}, NOTE)

    def body(width: float) -> Part:
        each = share(width, COLUMNS)
        known = [
            Button(kit.relics[key].name, each, partial(pick, key), height=px(56), name=f"relic:{key}")
            for key in keys
        ]
        ways = [
            Button("A new relic…", share(width, 2), enter, style="offer", name="New relic"),
            Button("Leave it unnamed", share(width, 2), partial(pick, ""), name="unnamed"),
        ]
        about = Text(
            "The text of a named relic is shown while you hold it and when you play it.", width, 16, theme.DIM
        )
        return column([about, row(ways), grid(known, COLUMNS)], 10)

    shell.open_sheet("Which relic is it?", body, 720)
