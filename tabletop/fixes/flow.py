"""Fixes to the course of play: skip what is pending, or end the turn, the wave or the scenario."""

from collections.abc import Callable

from tabletop.engine.game import Game
from tabletop.engine.prompts import Refused
from tabletop.engine.state import Task
from tabletop.engine.tasks import task
from tabletop.fixes.board import fix_heading, fix_remove
from tabletop.rules.combat.defeat import clear_hex, defeat
from tabletop.rules.combat.step import unit_attacks
from tabletop.rules.economy.build_phase import PASSED, build_round, build_turn
from tabletop.rules.flow.ending import LAST_WAVE_OVER, declare_result, end_scenario, gate_falls, withdraw
from tabletop.rules.flow.turn import end_turn
from tabletop.rules.flow.waves import (
    after_turn,
    close_phase,
    end_phase_turn,
    end_round,
    end_wave,
    play_round,
    prolongs_wave,
)
from tabletop.rules.movement.execute import pick_move
from tabletop.rules.movement.marks import settle_mark
from tabletop.rules.pieces.kinds import is_gate, is_hero, units_in_play
from tabletop.rules.pieces.riders import step_aside
from tabletop.rules.pieces.zones import ATTACKED, MOVED, reach_home


def _is(pending: Task, *kinds: Callable[..., Task]) -> bool:
    return pending.rule is None and pending.name in (kind.__name__ for kind in kinds)


def _next(game: Game, *kinds: Callable[..., Task]) -> int | None:
    """The place on the agenda of the first such task that is to come."""
    return max((n for n, pending in enumerate(game.state.agenda) if _is(pending, *kinds)), default=None)


def _drop_until(game: Game, index: int) -> None:
    """Drops all that comes before a task, but for what would leave a chip half gone or on another's hex."""
    agenda = game.state.agenda
    finishing = (defeat, clear_hex, reach_home, step_aside, gate_falls, end_scenario, declare_result)
    agenda[index + 1 :] = [
        pending for pending in agenda[index + 1 :] if _is(pending, *finishing) or pending.name == "gate_fell"
    ]
    game.update(game.state, moving="", spare_roll=None)


def pending_effect(game: Game) -> str:
    """What skipping would drop. A wait for the table is no effect, and a mark would be asked for again."""
    if not game.prompt or game.prompt.kind == "confirm" or _is(game.state.agenda[-1], settle_mark):
        return ""
    return game.state.agenda[-1].about


def turn_under_way(game: Game) -> bool:
    end = _next(game, after_turn, end_phase_turn, build_round, close_phase)
    return end is not None and not _is(game.state.agenda[end], close_phase)


def wave_under_way(game: Game) -> bool:
    return _next(game, end_wave) is not None


@task
def fix_skip(game: Game) -> None:
    """Skip the pending effect."""
    if not game.state.agenda or _is(game.state.agenda[-1], after_turn, declare_result):
        raise Refused("No effect is pending.")
    skipped = game.state.agenda.pop()
    game.update(game.state, spare_roll=None)
    fix_heading(game, "skipped “{}”", skipped.about.removesuffix("."))
    # These would come straight back, or leave the game with no way on.
    if _is(skipped, end_round):
        game.then(play_round())
    elif _is(skipped, build_turn):
        game.note(game.faction(skipped.args["faction"]), PASSED)
    elif _is(skipped, pick_move, unit_attacks):
        game.note(game.piece(skipped.args["unit"]), MOVED if _is(skipped, pick_move) else ATTACKED)
    elif _is(skipped, defeat, clear_hex):
        game.then(fix_remove(game.piece(skipped.args["victim"])))


@task
def fix_end_turn(game: Game) -> None:
    """End the turn now. What happens at the end of a turn still does."""
    end = _next(game, end_turn, after_turn, end_phase_turn, build_round)
    if end is None or not turn_under_way(game):
        raise Refused("It is nobody’s turn.")
    if _is(game.state.agenda[end], build_round):
        turn = _next(game, build_turn)
        mine = turn is not None and game.state.agenda[turn].args["faction"] == game.state.turn
        end = end if turn is None else turn - mine  # the other people still have their options
        game.note(game.faction(game.state.turn), PASSED)
    _drop_until(game, end)
    fix_heading(game, "the turn ends")
    if _is(game.state.agenda[-1], after_turn):
        game.update(game.state, unconfirmed=False)


@task
def fix_end_wave(game: Game) -> None:
    """End the wave now. Minions go back to their barracks, as in a stalemate."""
    end = _next(game, end_wave)
    if end is None:
        raise Refused("No wave is under way.")
    _drop_until(game, end)
    fix_heading(game, "the wave ends")
    units = (unit for faction in game.state.factions for unit in units_in_play(game, faction))
    minions = (u for u in units if prolongs_wave(game, u) and not is_hero(game, u) and not is_gate(game, u))
    game.then(*withdraw(game, list(minions)))


@task
def fix_end_scenario(game: Game, lost: bool = False, played_out: bool = False) -> None:
    """End the scenario now. `played_out` checks the objectives that wait for the last wave's end."""
    game.state.agenda.clear()
    game.note(game.state, LAST_WAVE_OVER, int(played_out))
    fix_heading(game, "the scenario ends")
    game.then(end_scenario("You ended the scenario.", lost))
