"""Prepared positions on the practice maps of The Graft's co-op chapters."""

from tabletop.rules.combat.attack import attack
from tabletop.rules.flow.ending import objectives
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import phase_turns
from tabletop.rules.pieces.zones import fetch
from tests.support import finish, play_until, scenario, start


def prepared(scenario_id, wave=2, **choices):
    """Set up and in a wave's Onslaught, with nothing on the agenda and nothing built or selected."""
    game = start(scenario(scenario_id, **choices))
    game.state.agenda.clear()
    game.update(game.state, wave=wave, phase="onslaught")
    return game


def infest(game, host):
    worm = fetch(game, "graft", "rotten-worms")
    game.relocate(worm, "under")
    game.update(host, under=[worm.id])
    return worm


def fight(game, attacker, target):
    game.forget("turn")
    game.update(game.state, turn=attacker.owner)
    return finish(start(game, attack(attacker, target)))


def play_turn(game, faction):
    """Takes each proposal. Every spire rolls blanks."""
    start(game, take_turn(faction))
    while play_until(game, lambda game: game.prompt.kind == "roll").prompt:
        game.answer(game.prompt.id, game.prompt.options[0].key)
    return game


def prepped(game, wave):
    """Gives the AI a wave's stacks, and the players none."""
    game.update(game.state, wave=wave)
    return finish(start(game, phase_turns("prep")))


def stacks(game):
    """Each AI stack by its owner and hex. A group is its chips joined by "+"."""

    def entry(top):
        return "+".join(f"{unit.chip}{'*' * unit.promoted}" for unit in (top, *map(game.piece, top.under)))

    return {
        (stack.owner, game.stack_hex(stack)): " ".join(entry(game.piece(unit)) for unit in stack.units)
        for stack in game.state.stacks
    }


def progress(game, number):
    return objectives(game)[number - 1].text
