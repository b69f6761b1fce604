"""The pages of the briefing. Each gives its parts, top to bottom."""

from collections.abc import Callable

from content import library
from content.briefings import briefings
from content.scenario import WaveRow
from tabletop.advice import briefing
from tabletop.advice.opposition import force_of
from tabletop.engine.game import Game
from tabletop.engine.state import count
from tabletop.rules.flow.waves import EVENT
from tabletop.ui import theme
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import column, row
from tabletop.ui.table.cards.forces import chip_row
from tabletop.ui.table.cards.objectives import objective_rows
from tabletop.ui.theme import Colour, px

PAD = 10


def _card(parts: list[Part], width: float, current: bool = False) -> Part:
    words = column(parts, 2)
    box = Box(width, words.height + px(12), theme.RAISED, theme.ACCENT if current else None)
    box.centre(words, px(PAD))
    return box


def _signed(picture: str, colour: Colour, text: str, width: float) -> Part:
    return row([icon(picture, 22, colour), Text(text, width - px(30), 16)], 8)


def goals(game: Game, width: float) -> list[Part]:
    parts: list[Part] = [section("To win", width)]
    parts += [_signed("trophy", theme.ACCENT, way, width) for way in briefing.ways_to_win(game)]
    parts += [objective_rows(game, width), Box(width, px(2)), section("You lose if", width)]
    parts += [_signed("skull", theme.HEALTH, way, width) for way in briefing.ways_to_lose(game)]
    if game.kit.layout.origin == "stand-in":
        parts.append(Text("◇ This is a practice map of ours, not the printed one.", width, 14, theme.RENOWN))
    return parts


def rules(game: Game, width: float) -> list[Part]:
    inner, cards = width - px(2 * PAD), []
    for rule in game.kit.scenario.rules:
        if text := library.texts().get(rule):
            title = text.name + " · ◇ our stand-in" * (text.origin == "stand-in")
            parts: list[Part] = [Text(title, inner, 18, theme.ACCENT, bold=True)]
            parts += [Text(text.text, inner, 16), Text(text.ai, inner, 16)]
            if meaning := briefings().meanings.get(rule):
                parts.append(Text(f"For you: {meaning}", inner, 16, theme.OFFER))
            cards.append(_card(parts, width))
    return cards


def marks(game: Game, width: float) -> list[Part]:
    inner, lines = width - px(2 * PAD), game.kit.scenario.marks
    parts: list[Part] = [section("What each side marches on", width)]
    for line in lines:
        title = briefing.marchers(game, line) + " · ◇ our stand-in" * (line.origin == "stand-in")
        head = Text(title, inner, 16, theme.faction_colour(line.faction), bold=True)
        parts.append(_card([head, Text(briefing.mark_words(game, line), inner, 16)], width))
    if not lines:
        parts.append(
            Text("In each Prep Phase, every player declares an opposing gate as their mark.", width, 16)
        )
    return parts


def events(game: Game, width: float) -> list[Part]:
    scenario, rolled = game.kit.scenario, count(game.state, EVENT)
    if not scenario.events:
        cards = "From wave 2, the first player draws an event card. Apply it with Fix."
        return [Text("There is no event die in this game." if scenario.opponents else cards, width, 16)]
    parts: list[Part] = [section("The event die, at the start of each wave", width)]
    for event in scenario.events:
        now, inner = event.low <= rolled <= event.high, width - px(2 * PAD + 70)
        faces = str(event.low) if event.low == event.high else f"{event.low}–{event.high}"
        words = [
            Text(f"This wave: the die showed {rolled}" * now, inner, 16, theme.ACCENT, bold=True),
            Text(event.text, inner, 18),
            Text("◇ Our stand-in" * (event.origin == "stand-in"), inner, 14, theme.RENOWN),
        ]
        figure = Text(faces, px(64), 28, theme.ACCENT if now else theme.DIM, bold=True)
        parts.append(_card([row([figure, column(words, 0)])], width, now))
    note = "The Rules page has the details." if rolled else "This wave’s has not been rolled yet."
    return [*parts, Text(note, width, 16, theme.DIM)]


def waves(game: Game, width: float) -> list[Part]:
    rows = game.kit.scenario.waves
    now = min(game.state.wave, len(rows))
    return [_wave(game, number, each, width, number == now) for number, each in enumerate(rows, start=1)]


def _wave(game: Game, number: int, wave: WaveRow, width: float, now: bool) -> Part:
    inner, chips = width - px(2 * PAD), px(240)
    title = f"Wave {number}{' · now' * now} · {briefing.turn_order(game, wave)}"
    parts: list[Part] = [Text(title, inner, 18, theme.ACCENT if now else theme.TEXT, bold=True)]
    parts.append(Text(briefing.allowance(game, wave), inner, 16, theme.SOURCE))
    for stack in (stack for stack in wave.stacks if stack.units):
        picture, room = Box(chips, px(44)), inner - chips - px(theme.GAP)
        picture.put(chip_row(game, force_of(game, stack).entries, chips, 44))
        owner = Text(briefing.stack_title(game, stack), room, 14, theme.faction_colour(stack.faction))
        parts.append(row([picture, column([owner, Text(briefing.stack_words(game, stack), room, 16)], 0)]))
    parts += [Text(line, inner, 16) for line in briefing.preparations(game, wave)]
    return _card([*parts, Text(briefing.doubt(wave), inner, 14, theme.RENOWN)], width, now)


# Each with its picture.
PAGES: dict[str, tuple[str, Callable[[Game, float], list[Part]]]] = {
    "Goals": ("star", goals),
    "Rules": ("script-text", rules),
    "Marks": ("target", marks),
    "Events": ("dice-6", events),
    "Waves": ("waves", waves),
}
