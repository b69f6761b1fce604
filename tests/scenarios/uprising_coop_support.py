"""Prepared positions on the practice maps of The Uprising's co-op chapters."""

from tabletop.engine.hexes import hex_key
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import give_cp, phase, phase_turns, settle_marks
from tests.support import answer, play_until, scenario, start


def set_up(chapter, *answers, wave=1, **choices):
    """The game after its set-up, with nothing on the agenda."""
    game = answer(start(scenario(f"uprising-{chapter}", **choices)), *answers)
    play_until(game, lambda game: game.state.wave > 0).state.agenda.clear()
    game.update(game.state, wave=wave, phase="onslaught")
    game.prompt = None
    return game


def turn_of(game, faction):
    game.state.agenda.clear()
    return start(game, take_turn(faction))


def prep(game):
    game.state.agenda.clear()
    return start(game, *phase("prep", give_cp(), phase_turns("prep"), settle_marks()))


def to_the_end(game):
    return play_until(game, lambda game: False)


def ends(game):
    return {option.at for option in game.prompt.legal() if option.path and option.key != "advance"}


def move_to(game, unit, at):
    options = (option for option in game.prompt.legal() if option.piece == unit.id and option.at == at)
    return answer(game, next(options).key)


def pick(game, at):
    return answer(game, hex_key(at))


def offered(game, rule):
    return [offer for offer in game.prompt.offers if offer.rule == rule] if game.prompt else []


def stacked(game, faction):
    tops = (game.piece(top) for stack in game.state.stacks if stack.owner == faction for top in stack.units)
    return [top.chip + "*" * top.promoted for top in tops]
