"""Finds the turn to propose. It takes too long for a tap, so the app has a worker do it."""

from tabletop.advice.caution import careful_search
from tabletop.advice.proposal import MOVES, Proposal, Turn, is_proposable, moves_hero, played_out
from tabletop.advice.reasons import why
from tabletop.engine.game import Game


def best_turn(game: Game) -> Turn | None:
    """Where a hero goes is left to the player, unless a move wins or saves something outright."""
    prompt = game.prompt
    if prompt is None or not is_proposable(game, prompt):
        return None
    search, spared = careful_search(game)
    first = next(option for option in prompt.options if option.key == search.keys[0])
    usual = prompt.question in MOVES and first.key == prompt.default
    if usual and (first.closes or moves_hero(game, first)):
        return None
    return Turn(tuple(search.keys), why(game, search, first, spared))


def propose(game: Game) -> Proposal | None:
    turn = best_turn(game)
    return played_out(game, turn) if turn else None
