"""Zooming and turning the board, and laying ranges, influence or routes over it."""

from functools import partial

from tabletop.rules.wording import faction_name
from tabletop.ui import theme
from tabletop.ui.board.overlays import KINDS
from tabletop.ui.drawing.parts import Part
from tabletop.ui.drawing.widgets import Button, icon_button, repeating, row, share
from tabletop.ui.table.host import Table
from tabletop.ui.theme import px


def _set(screen: Table, is_open: bool, kind: str = "", faction: str = "") -> None:
    screen.map_tools, screen.board.overlay, screen.board.overlaid = is_open, kind, faction
    screen.refresh()


def map_button(screen: Table) -> Part:
    return icon_button("map", "Show", partial(_set, screen, True), caption="Map")


def map_tools(screen: Table, width: float) -> Part:
    board, game = screen.board, screen.session.game
    close = icon_button("close", "Hide", partial(_set, screen, False))
    view = [
        icon_button("magnify-plus-outline", "Zoom in", partial(board.step_zoom, 1)),
        icon_button("magnify-minus-outline", "Zoom out", partial(board.step_zoom, -1)),
        icon_button("rotate-right", "Turn the board", screen.turn_board),
    ]
    each = share(width - 4 * (close.width + px(theme.GAP)), len(KINDS))
    kinds = [
        Button(
            kind,
            each,
            partial(_set, screen, True, kind * (kind != board.overlay), board.overlaid),
            style="chosen" if kind == board.overlay else "plain",
            size=14,
        )
        for kind in KINDS
    ]
    if board.overlay:  # it shows the whole map, so there is nothing to zoom
        everyone = ["", *game.state.factions]
        following = everyone[(everyone.index(board.overlaid) + 1) % len(everyone)]
        whose = faction_name(game, board.overlaid) if board.overlaid else "All factions"
        cycle = partial(_set, screen, True, board.overlay, following)
        view = [Button(f"{whose} ›", row(view).width, cycle, size=14, name="Whose")]
    return row([close, *map(repeating, view), *kinds])
