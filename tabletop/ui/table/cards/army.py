"""The parts of the Prep Phase: who is against you, and a card for each kind of unit."""

from typing import Any

from content.figures import Side
from tabletop.advice.briefing import stack_words
from tabletop.advice.opposition import against
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option
from tabletop.engine.state import Piece, count
from tabletop.rules.flow.waves import HAD_TURN
from tabletop.rules.pieces.kinds import is_hero
from tabletop.rules.wording import faction_name, is_you
from tabletop.scenarios.corrections import is_stand_in
from tabletop.ui import theme
from tabletop.ui.board.chip_art import portrait
from tabletop.ui.common.chip_card import figures_line
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.text import lettering
from tabletop.ui.drawing.widgets import Action, Style, Tappable, column, row
from tabletop.ui.table.cards.forces import chip_row
from tabletop.ui.theme import px

STRIP = 76


def against_words(game: Game, faction: str) -> list[str]:
    """A line for each opposing stack, top first."""
    return [
        f"{faction_name(game, f.row.faction)}: {stack_words(game, f.row)}" for f in against(game, faction)
    ]


def against_strip(game: Game, faction: str, width: float, action: Action) -> Part:
    strip, inner = Tappable("Against you", width, px(STRIP), action), width - px(20)
    strip.fill = theme.PANEL
    forces, first = against(game, faction), game.state.order[0]
    colour = theme.faction_colour(forces[0].row.faction) if forces else theme.DIM
    leader = "You go first" if is_you(game, first) else f"First: {faction_name(game, first)}"
    strip.put(Text("AGAINST YOU, IN ORDER", inner / 2, 14, colour, bold=True), px(10), px(4))
    strip.put(Text(leader, inner / 2, 14, theme.DIM, align="right"), px(10) + inner / 2, px(4))
    entries = [entry for force in forces for entry in force.entries]
    chips = chip_row(game, entries, inner, 50)
    names = "; ".join(stack_words(game, force.row) for force in forces) or _nobody_yet(game, faction)
    room = inner - chips.width - px(8)
    beside = Text(names, room, 16) if room > px(110) else Part(0, 0)
    body = Box(inner, px(50))
    body.centre(chips, 0)
    if beside.height <= body.height:  # otherwise a tap on the strip names them
        body.centre(beside, inner - room)
    strip.put(body, px(10), px(22))
    return strip


def _nobody_yet(game: Game, faction: str) -> str:
    waiting = [foe for foe in game.faction(faction).foes if not count(game.faction(foe), HAD_TURN)]
    if any(not game.is_ai(foe) for foe in waiting):
        return "They choose their units after you."
    drawn = waiting and not any(wave.stacks for wave in game.kit.scenario.waves)
    return "Their units are drawn after you have chosen." if drawn else "No new units this wave."


def _talents(side: Side, width: float) -> str:
    """As many as fit on a line."""
    for kept in range(len(side.talents), 0, -1):
        words = ", ".join(side.talents[:kept]) + "…" * (kept < len(side.talents))
        if lettering(words, px(14), False).width < width - px(2):
            return words
    return ""


def unit_card(
    game: Game, unit: Piece, option: Option[Any] | None, size: tuple[float, float], action: Action
) -> Tappable:
    """Without an `option`, every such unit has been sent."""
    (width, height), chip, side = size, game.chip(unit), game.side(unit)
    style: Style = "plain" if option and not option.blocked else "muted"
    card = Tappable(option.key if option else f"sent:{unit.id}", width, height, action, style)
    roomy, hero = width > px(200), is_hero(game, unit)
    face = portrait(game, unit, 48 if roomy else 34)
    left = face.width + px(8)
    extras = ("★" * unit.promoted, option.detail if option else "", "◇" * is_stand_in(chip))
    top = left if roomy else px(7)
    name = Text(
        " ".join(filter(None, (chip.name, *extras))), width - top - px(4), 16, card.ink, bold=True, fit=px(21)
    )
    room = width - left - px(6)
    cost = "Sent" if option is None else "Locked" if game.forbids(unit, "select") else option.cost
    colour = theme.ACCENT if style == "plain" else card.ink
    price = Text(cost, lettering(cost, px(16), True).width + px(2), 16, colour, bold=True)
    numbers, points = figures_line(side).replace("  ", " "), 16 if roomy else 14
    level = Text(numbers, room - price.width - px(8), points).height < px(
        24
    )  # or else the price goes below them
    figures = Text(numbers, room - price.width * level, points, card.soft_ink)
    marked: list[Part] = [
        icon("crown", 16, theme.ACCENT),
        Text("Hero", px(34), 14, theme.ACCENT, bold=True),
    ] * hero
    rest = max(room - px(50) * hero - price.width * (not level), 0)
    talents = Text(_talents(side, rest), rest, 14, card.soft_ink)
    lines = column(
        [row([figures, *[price] * level], 0), row([*marked, talents, *[price] * (not level)], 0)], -1
    )
    down = max((height - px(57)) / 2, 0)
    card.put(name, top, down + px(1))
    card.put(lines, left, down + px(20))
    card.put(face, px(4), (height - face.height) / 2 if roomy else down + px(22))
    return card
