"""Shorthand for The Graft's solo chapters on their practice maps."""

from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import end_wave, play_wave, roll_event
from tabletop.rules.pieces.zones import fetch
from tests.support import answer, finish, play_until, start, until


def paused(game, wave):
    """With its set-up done, in the given wave, and with nothing on the agenda."""
    play_until(game, lambda game: game.state.wave == 1)
    game.state.agenda.clear()
    game.update(game.state, wave=wave, phase="onslaught")
    game.update(game.faction("graft"), source=0, notes={})
    game.run()
    return game


def clear_spires(game):
    for spire in [piece for piece in game.on_map() if game.chip(piece).kind == "spire"]:
        if spire.chip != "portal":
            game.relocate(spire, "barracks")
    return game


def nucleus(game):
    return game.piece("nucleus-1")


def your_turn(game, *answers):
    """The Graft's turn, with an opposing hero waiting in a stack so that there is no campfire."""
    if not game.state.stacks:
        game.enstack(fetch(game, "brawnen", "awsh"), "brawnen-gate")
    return turn_of(game, "graft", *answers)


def turn_of(game, faction, *answers):
    return answer(start(game, take_turn(faction)), *answers)


def event(game, *answers):
    return answer(start(game, roll_event()), *answers)


def next_prep(game, *event_answers):
    """Plays the next wave as far as the player's selection, buying nothing."""
    return until(answer(start(game, play_wave()), *event_answers), "prep")


def to_onslaught(game):
    """Finishes the Prep Phase, and stops before anything deploys."""
    agenda = game.state.agenda
    del agenda[: next(n for n, task in enumerate(agenda) if task.name == "play_round") + 1]
    return finish(game)


def stacks(game, faction):
    """Each stack as the wave table prints it, with `+` for a group or equipment."""

    def entry(top):
        chips = (top, *map(game.piece, (*top.under, *top.gear)))
        return "+".join(f"{piece.chip}{'*' * piece.promoted}" for piece in chips)

    own = (stack for stack in game.state.stacks if stack.owner == faction)
    return [" ".join(entry(game.piece(unit)) for unit in stack.units) for stack in own]


def close_wave(game):
    return finish(start(game, end_wave()))


def outcome(game):
    return game.state.objectives, game.state.result and game.state.result.won
