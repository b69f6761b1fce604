"""What the AI would do next, in dotted lines on the board and a few lines on the card."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.rules.pieces.kinds import active_units, opposes
from tabletop.ui import theme
from tabletop.ui.board.marks import Arrow, Tag
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.icons import picture_of
from tabletop.ui.drawing.parts import Advisory, Part, Text
from tabletop.ui.drawing.widgets import column
from tabletop.ui.table.cards.step import big_line
from tabletop.ui.table.host import Table
from tabletop.ui.table.view import View

if TYPE_CHECKING:
    from tabletop.advice.reply import Reply

TOPIC = "reply"
NEAR = 4  # hexes within which a foe is kept in view, since its reply matters most


def add_reply(screen: Table, view: View, keys: Sequence[str], ends: dict[str, Hex]) -> None:
    """For the answers that are being considered. `ends` are the hexes that they would put my units on."""
    game, adviser, width = screen.session.game, screen.shell.adviser, theme.card_width() - theme.px(7)
    foes = [unit.at for unit in active_units(game) if unit.owner and opposes(game, game.state.turn, unit)]
    view.marks.in_view |= {at for at in foes if any(distance(at, end) <= NEAR for end in ends.values())}
    adviser.ask(TOPIC, game, "tabletop.advice.reply:reply", tuple(keys), 0)
    working = adviser.awaits(TOPIC)
    found: Reply | None = adviser.answer(TOPIC)
    if found is None:
        view.card = [
            *view.card,
            Advisory(Text("Working out their reply…" * working, width, 14, theme.DIM)),
        ]
        return
    view.marks.arrows += [Arrow(path, dotted=True) for _, path in found.moves]
    view.marks.arrows += [Arrow((start, end), strike=True, dotted=True) for _, start, end in found.strikes]
    for piece, chance in found.losses:
        if (unit := game.find(piece)) and (unit.zone == "map" or piece in ends):
            percent = "Falls" if chance == 1 else f"{min(max(round(chance * 100), 1), 99)}%"
            view.marks.tags.append(
                Tag(ends.get(piece, game.whereabouts(unit)), "skull", percent, theme.HEALTH, True)
            )
    view.card = [*view.card, Advisory(_lines(game, found, width))]


def _lines(game: Game, found: "Reply", width: float) -> Part:
    lines: list[Part] = [section("Then, if you stop there", width)]
    for line in found.lines:
        picture, colour = picture_of(game.kit.chips[line.chip]), theme.HEALTH if line.harmful else theme.GOOD
        lines.append(big_line(picture, colour, line.headline, line.detail, width, 16))
    if not found.lines:
        lines.append(Text("Nothing of yours is hit.", width, 16, theme.GOOD))
    return column([*lines, Text(found.assumes, width, 14, theme.DIM)], 3)
