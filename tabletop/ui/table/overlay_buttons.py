"""The buttons that lay ranges, influence or routes over the board."""

from functools import partial

from tabletop.rules.wording import faction_name
from tabletop.ui import theme
from tabletop.ui.board.overlays import KINDS
from tabletop.ui.drawing.parts import Part
from tabletop.ui.drawing.widgets import Button, repeating, row, share
from tabletop.ui.table.host import Table
from tabletop.ui.theme import px


def overlay_buttons(screen: Table, width: float) -> Part:
    """One button until it is opened. Then a choice of what to show, and of whose."""
    board, game, side = screen.board, screen.session.game, px(theme.TARGET)

    def show(kind: str, faction: str) -> None:
        board.overlay, board.overlaid = kind, faction
        screen.refresh()

    if not board.overlay:
        return Button("◎", px(56), partial(show, KINDS[0], ""), detail="Show", size=18, name="Show")
    each, everyone = share(width - side - px(theme.GAP), len(KINDS) + 1), ["", *game.state.factions]
    following = everyone[(everyone.index(board.overlaid) + 1) % len(everyone)]
    whose = faction_name(game, board.overlaid) if board.overlaid else "All factions"
    kinds = [
        Button(
            kind,
            each,
            partial(show, kind, board.overlaid),
            style="chosen" if kind == board.overlay else "plain",
            size=14,
        )
        for kind in KINDS
    ]
    cycle = Button(f"{whose} ›", each, partial(show, board.overlay, following), size=13, name="Whose")
    return row([*kinds, repeating(cycle), Button("✕", side, partial(show, "", ""), name="Hide")])
