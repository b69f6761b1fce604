"""A wave and its phases, the rounds of the Onslaught, and their end (WAVE, END)."""

import zlib
from collections.abc import Iterator

from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, Task, word
from tabletop.engine.tasks import task
from tabletop.rules.economy.build_phase import build_round
from tabletop.rules.economy.income import give_cp, pay_income, wave_row
from tabletop.rules.economy.market import market_turns, refresh_market
from tabletop.rules.economy.prep import select_units
from tabletop.rules.flow.ending import LAST_WAVE_OVER, end_scenario, review, withdraw
from tabletop.rules.flow.offers import offers_at
from tabletop.rules.flow.turn import CAMPFIRE, cut_turn_short, take_turn, turn_name
from tabletop.rules.movement.marks import distance_to_mark, settle_mark
from tabletop.rules.pieces.kinds import health, is_hero, is_minion, units_in_play
from tabletop.rules.pieces.zones import go_home

EVENT = "wave.event"  # the event die's latest result
ROUND = "wave.round"
HAD_TURN = "turn.phase-turn-taken"  # on the faction, until the phase ends
_SEEN = "wave.rounds-seen"


@task
def play_wave(game: Game) -> None:
    """Start the next wave."""
    game.forget("wave")
    game.update(game.state, wave=game.state.wave + 1)
    row = wave_row(game)
    game.update(game.state, order=list(dict.fromkeys((*row.order, *game.state.factions))))  # AI-WAVE-2
    declarations = (before_event(faction) for faction in game.people())
    game.then(*phase("event", *declarations, *(roll_event() for _ in range(row.event_rolls))))
    game.then(*phase("income", pay_income()))
    if row.market:
        game.then(*phase("market", refresh_market(), phase_turns("market")))
    game.then(*phase("build", phase_turns("build"), build_round()))
    game.then(*phase("prep", give_cp(), phase_turns("prep"), settle_marks(), catch_up("Start the Onslaught")))
    game.then(*phase("onslaught", play_round()), end_wave())


def phase(which: Phase, *tasks: Task) -> list[Task]:
    return [open_phase(which), *tasks, close_phase(which)]


@task
def phase_turns(game: Game, which: Phase) -> None:
    """Give each faction its turn in a phase."""
    order = game.state.order
    early = [
        faction
        for faction in order[1:]
        if any(rule.goes_first(game, faction, which) for rule in game.hooks(Hooks.goes_first, faction))
    ]
    game.then(*(phase_turn(faction, which) for faction in dict.fromkeys((*early, *order))))


@task
def open_phase(game: Game, which: Phase) -> None:
    """Start a phase."""
    game.forget("turn")
    game.update(game.state, phase=which, turn="", seen_offers=[])
    game.say("Wave {} · {} Phase", game.state.wave, which.title(), kind="heading")
    game.then(*game.reactions(Hooks.phase_started, which))


@task
def close_phase(game: Game, which: Phase) -> None:
    """End a phase."""
    game.then(*game.reactions(Hooks.phase_ended, which), review())


@task
def phase_turn(game: Game, faction: str, which: Phase) -> None:
    """Take a faction's turn in a phase. The AI's is whatever the scenario's rules make of it."""
    game.update(game.state, turn=faction)
    game.then(*game.reactions(Hooks.phase_turn, faction, which))
    if not game.is_ai(faction) and which == "market":
        game.then(market_turns(faction))
    elif not game.is_ai(faction) and which == "prep":
        game.then(select_units(faction))
    game.then(end_phase_turn(faction, which))


@task
def end_phase_turn(game: Game, faction: str, which: Phase) -> None:
    """End a faction's turn in a phase."""
    game.note(game.faction(faction), HAD_TURN)
    game.then(*game.reactions(Hooks.phase_turn_ended, faction, which))


@task
def before_event(game: Game, faction: str) -> None:
    """Offer what may be declared at the start of a wave."""
    game.offer(faction, "Start the wave", "Declare anything now.", offers_at(game, faction, "event"))


@task
def roll_event(game: Game) -> None:
    """Roll the event die."""
    rows = game.kit.scenario.events
    legend = [(str(row.low) if row.low == row.high else f"{row.low}–{row.high}", row.text) for row in rows]
    result = int(game.roll_face("event", game.people()[0], "Event", legend=legend))
    if not any(rule.instead_of_event(game, result) for rule in game.hooks(Hooks.instead_of_event)):
        game.then(resolve_event(result))


@task
def resolve_event(game: Game, result: int) -> None:
    """Resolve the event."""
    game.note(game.state, EVENT, result)
    for row in game.kit.scenario.events:
        if row.low <= result <= row.high:
            game.also("{}", row.text, rule="stand-in" if row.origin == "stand-in" else "AI-WAVE-3")
    game.then(*game.reactions(Hooks.event_rolled, result))


@task
def settle_marks(game: Game) -> None:
    """Settle every mark for the wave."""
    game.then(*(settle_mark(unit) for faction in game.state.order for unit in units_in_play(game, faction)))


@task
def catch_up(game: Game, label: str = "Done", hint: str = "") -> None:
    """Wait for the table to catch up."""
    game.confirm(game.people()[0], label, hint)


@task
def play_round(game: Game) -> None:
    """Start a round."""
    game.tally(game.state, ROUND)
    game.then(*game.reactions(Hooks.round_started), take_turn(game.state.order[0]), after_turn(0))


def prolongs_wave(game: Game, top: Piece) -> bool:
    """Whether a unit, or a minion grouped beneath a minion, keeps the wave going (END-4, END-5)."""
    if game.permits(top, "prolong-wave"):
        return True
    group = [top, *(unit for unit in map(game.piece, top.under) if unit.owner == top.owner)]
    return is_minion(game, top) and any(not game.forbids(unit, "prolong-wave") for unit in group)


def _minions(game: Game) -> Iterator[Piece]:
    units = (unit for faction in game.state.order for unit in units_in_play(game, faction))
    return (unit for unit in units if prolongs_wave(game, unit))


class WaveEnd(Rule, always=True):
    def reviewed(self, game: Game) -> None:
        if game.plays("wave-end", "at-once") and not any(_minions(game)) and cut_turn_short(game):
            game.say("The last minion is gone", kind="info", rule="END-6")
            game.detail("The turn stops here")


@task
def after_turn(game: Game, index: int) -> None:
    """Pass the turn on, or end the wave (END-6)."""
    order = game.state.order
    following = (index + 1) % len(order)
    going_on, hint = game.prepared(("after turn", following), lambda: _what_follows(game, following))
    game.confirm(order[index], hint=hint)
    if going_on:
        game.then(*([take_turn(order[following]), after_turn(following)] if following else [end_round()]))


def _what_follows(game: Game, index: int) -> tuple[bool, str]:
    """Whether the wave goes on, and a hint that says with whose turn."""
    if not any(_minions(game)):
        return False, "Then: the wave ends"
    coming = [*game.state.order[index:], *game.state.order[:index]]
    busy = (faction for faction in coming if not all(unit.idle for unit in units_in_play(game, faction)))
    return True, f"Then: {turn_name(game, next(busy, coming[0]))}"


@task
def end_round(game: Game) -> None:
    """End a round. One that only repeats an earlier one may be a stalemate (END-10)."""
    standing = [
        (
            piece.id,
            health(game, piece),
            piece.upgrades,
            (is_minion(game, piece) or game.permits(piece, "prolong-wave")) and distance_to_mark(game, piece),
        )
        for piece in game.on_map()
    ]
    situation, seen = f"{zlib.crc32(repr(standing).encode()):x}", word(game.state, _SEEN).split()
    options = [Option("end", True, "End the wave"), Option("play-on", False, "Play another round")]
    hint = "No minion got any further. If none ever can, the wave ends and they go back to their barracks."
    if seen.count(situation) > 1 and game.choose(
        "stalemate", game.people()[0], "A stalemate?", options, hint=hint
    ):
        game.say("Stalemate: the wave ends", kind="info", rule="END-10")
        game.then(*withdraw(game, list(_minions(game))))
    else:
        game.note(game.state, _SEEN, " ".join([*seen[-11:], situation]))
        game.then(play_round())


@task
def end_wave(game: Game) -> None:
    """End the wave."""
    game.update(game.state, turn="")
    game.say("Wave {} ends", game.state.wave, kind="heading")
    for piece in list(game.state.pieces.values()):
        if piece.idle == CAMPFIRE:
            game.update(piece, idle="")
    game.say("The campfires go out", kind="chosen", rule="END-1", if_changed=True)
    stacked = [game.piece(unit) for stack in game.state.stacks for unit in stack.units]
    game.then(*(go_home(top) for top in stacked if is_hero(game, top)))  # END-9
    game.then(*game.reactions(Hooks.wave_ended), review(), next_wave())


@task
def sum_up_wave(game: Game) -> None:
    """Show how the wave went."""
    game.announce(game.people()[0], f"Wave {game.state.wave} is over", f"Wave {game.state.wave + 1}")


@task
def next_wave(game: Game) -> None:
    """Go on to the next wave, if there is one."""
    if game.kit.scenario.endless or game.state.wave < len(game.kit.scenario.waves):
        game.then(sum_up_wave(), play_wave())
    else:
        game.note(game.state, LAST_WAVE_OVER)
        game.then(end_scenario("The last wave is over."))
