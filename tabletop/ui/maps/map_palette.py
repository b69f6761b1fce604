"""The map editor's card: tiles by number, the legend as a checklist, and every other piece."""

from functools import partial

from content.legend import Entry
from tabletop.maps.legend import entry_name, extras, hexes_of, is_done
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, Style, column, grid, row, share
from tabletop.ui.maps.editor import Editor
from tabletop.ui.theme import px

TILES, LEGEND, OTHER = "Tiles", "Legend", "Other"


def palette(screen: Editor, width: float) -> list[Part]:
    tabs = row(
        Button(tab, share(width, 3), partial(screen.open_tab, tab), style=_style(tab == screen.tab), size=15)
        for tab in (TILES, LEGEND, OTHER)
    )
    return [tabs, *{TILES: _tiles, LEGEND: _legend, OTHER: _shelves}[screen.tab](screen, width)]


def _style(in_hand: bool, done: bool = False) -> Style:
    return "chosen" if in_hand else "offer" if done else "plain"


def _tiles(screen: Editor, width: float) -> list[Part]:
    parts: list[Part] = []
    for kind in ("isle", "earthscape"):
        buttons = [
            Button(
                f"{'✓' * bool(screen.draft.tile(number))}{number}",
                max(share(width, 5), px(theme.TARGET)),
                partial(screen.take_tile, number),
                style=_style(screen.hand == number, bool(screen.draft.tile(number))),
                name=f"Tile {number}",
            )
            for number, tile in sorted(screen.draft.kit.tiles.items())
            if tile.kind == kind
        ]
        parts.append(column([Text(f"{kind.title()}s", width, 13, theme.DIM, bold=True), grid(buttons, 5)], 2))
    return parts


def _legend(screen: Editor, width: float) -> list[Part]:
    kit, buttons = screen.draft.kit, []
    for index, entry in enumerate(screen.legend.entries):
        done, count = is_done(entry, kit.layout), len(hexes_of(entry, kit.layout))
        tally = f" {count}/{entry.least}" if entry.least > 1 else f" ×{count}" if count > 1 else ""
        buttons.append(
            Button(
                f"{'☑' if done else '☐'} {entry_name(kit, entry)}{tally}",
                share(width, 2),
                partial(screen.take, entry),
                style=_style(screen.hand == entry, done),
                height=px(50),
                size=13,
                name=f"Entry {index + 1}",
            )
        )
    printed = screen.legend.origin == "printed"
    note = "A letter may be on several hexes." if printed else "Worked out from the scenario’s text."
    return [grid(buttons, 2), Text(f"{note} Add what else the map shows under Other.", width, 12, theme.DIM)]


def _shelves(screen: Editor, width: float) -> list[Part]:
    shell, kit = screen.shell, screen.draft.kit

    def pick(entry: Entry) -> None:
        shell.close_sheet()
        screen.take(entry)

    def shelf(entries: list[Entry], room: float) -> Part:
        buttons = [
            Button(
                entry_name(kit, entry),
                share(room, 5),
                partial(pick, entry),
                size=14,
                name=entry.chip or entry.back or entry.letter or entry.fortress,
            )
            for entry in entries
        ]
        return grid(buttons, 5)

    buttons = [
        Button(title, share(width, 3), partial(shell.open_sheet, title, partial(shelf, found), 740), size=12)
        for title, found in extras(kit).items()
    ]
    return [
        grid(buttons, 3),
        Button("Start again…", width, screen.offer_restart, size=14, name="Start again"),
    ]
