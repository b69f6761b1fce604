"""Forks a game into practice."""

from tabletop.bots.looking_ahead import blind_copy
from tabletop.engine.game import Game
from tabletop.rules.economy.market import refill_market


def practice_fork(game: Game, seed: int) -> Game:
    """The same table at the same question, with fresh dice, and with whatever is hidden dealt anew."""
    fork = blind_copy(game, seed)
    state = fork.state
    state.at_table, state.unconfirmed, state.spare_roll = False, False, None
    if game.state.at_table and state.phase in ("market", "draft") and not state.result:
        fork.then(refill_market())  # at a table the app is not told what is on offer
    fork.run()
    return fork
