"""Prepared positions on the practice maps of The Uprising's later solo chapters."""

from tabletop.rules.flow.waves import EVENT, phase, phase_turn, roll_event
from tabletop.rules.movement.marks import mark_of, settle_mark
from tabletop.rules.pieces.kinds import spires_of
from tests.support import answer, play_until, scenario, start, until
from tests.uprising_support import us


def set_up(scenario_id, *, wave=1, event=0, source=0, **choices):
    """The map once its set-up has run, in the Onslaught, with nothing on the agenda."""
    game = play_until(start(scenario(scenario_id, **choices)), lambda game: game.prompt.die == "event")
    game.state.agenda.clear()
    game.run()
    game.update(game.state, wave=wave, phase="onslaught")
    game.update(us(game), source=source)
    game.note(game.state, EVENT, event)
    return game


def disarm(game):
    """Takes the dice off the AI's spires, so that a turn has no rolls."""
    for spire in spires_of(game, game.kit.scenario.opponents[0]):
        game.update(spire, upgrades=["range" if kind == "attack" else kind for kind in spire.upgrades])
    return game


def event_phase(game, roll):
    return answer(start(game, *phase("event", roll_event())), roll)


def strike(game, unit, target):
    """Goes on to the Attack step of a turn that has begun, and makes this attack."""
    return answer(until(game, "target"), f"{unit.id}>{target.id}")


def ai_stack(game):
    """The AI's stack for the wave as it would be printed, such as "a+b* c"."""
    start(game, phase_turn(game.kit.scenario.opponents[0], "prep"))
    tops = map(game.piece, game.state.stacks[0].units)
    groups = ([top, *map(game.piece, top.under)] for top in tops)
    return " ".join("+".join(unit.chip + "*" * unit.promoted for unit in group) for group in groups)


def mark(game, unit):
    return mark_of(start(game, settle_mark(unit)), unit)
