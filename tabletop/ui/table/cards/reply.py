"""What the AI would do next, in dotted lines on the board and a few lines on the card."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.rules.pieces.kinds import active_units, opposes
from tabletop.rules.wording import listed
from tabletop.ui import theme
from tabletop.ui.board.marks import Arrow, Tag
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.icons import picture_of
from tabletop.ui.drawing.parts import Advisory, Part, Text
from tabletop.ui.drawing.widgets import column, stacked_height
from tabletop.ui.table.cards.step import big_line
from tabletop.ui.table.host import Table
from tabletop.ui.table.view import View

if TYPE_CHECKING:
    from tabletop.advice.reply import Line, Reply

TOPIC = "reply"
NEAR = 4  # hexes within which a foe is kept in view, since its reply matters most


def add_reply(
    screen: Table, view: View, keys: Sequence[str], ends: dict[str, Hex], told: Sequence[str] = ()
) -> None:
    """For the answers that are being considered. `ends` are the hexes that they would put my units on.

    `told` are the losses that the card shows already.
    """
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
        if piece not in told and (unit := game.find(piece)) and (unit.zone == "map" or piece in ends):
            percent = "Falls" if chance == 1 else f"{min(max(round(chance * 100), 1), 99)}%"
            view.marks.tags.append(
                Tag(ends.get(piece, game.whereabouts(unit)), "skull", percent, theme.HEALTH, True)
            )
    lines = [line for line in found.lines if line.lost not in told]
    # Every loss stays, and so does the worst of the rest.
    fewest = max(sum(bool(line.lost) for line in lines), any(line.harmful for line in lines))
    for shown in range(len(lines), fewest - 1, -1):
        card = [*view.card, Advisory(_words(game, lines, shown, found.assumes, width))]
        if stacked_height([*card, *view.card_foot]) <= screen.card_room:
            break
    view.card = card


def _words(game: Game, lines: list["Line"], shown: int, assumes: str, width: float) -> Part:
    calm = "They do you no harm." * (not any(line.harmful for line in lines))
    also = dict.fromkeys(line.hurt for line in lines[shown:] if line.hurt)
    parts = [
        section("Then, if you stop there", width),
        Text(calm, width, 16, theme.GOOD),
        *(_row(game, line, width) for line in lines[:shown]),
        Text(f"Also hit: {listed(also)}" if also else "", width, 16, theme.HEALTH),
        Text(assumes, width, 14, theme.DIM),
    ]
    return column(parts, 3)


def _row(game: Game, line: "Line", width: float) -> Part:
    colour = theme.HEALTH if line.harmful else theme.GOOD
    return big_line(picture_of(game.kit.chips[line.chip]), colour, line.headline, line.detail, width, 16)
