"""Makes sure that the planner ends its turn, whatever its rules of thumb say."""

import random

from tabletop.engine.game import Game
from tabletop.engine.prompts import Option, Prompt
from tabletop.engine.state import count
from tabletop.rules.flow.waves import ROUND

MOST_ANSWERS = 80  # in one turn; mustering an army for three islands takes about 30


class Patience:
    """Counts the answers that are given within a turn."""

    def __init__(self) -> None:
        self._turn: tuple[object, ...] = ()
        self._given = 0

    def spend(self, game: Game) -> None:
        self._given = self._given + 1 if _turn(game) == self._turn else 1
        self._turn = _turn(game)

    def has_run_out(self, game: Game) -> bool:
        return _turn(game) == self._turn and self._given >= MOST_ANSWERS


def _turn(game: Game) -> tuple[object, ...]:
    state = game.state
    return state.wave, state.phase, count(state, ROUND), state.turn


def way_out(prompt: Prompt, seed: int) -> Option[object]:
    """Where nothing closes the question, luck keeps it from going round in one circle."""
    legal, luck = prompt.legal(), random.Random(seed)
    closing = [option for option in legal if option.closes]
    proposed = [option for option in legal if option.key == prompt.default]
    if closing and (prompt.offers or len(closing) == len(legal) or luck.random() < 0.9):
        return closing[0]
    return luck.choice(proposed if proposed and luck.random() < 0.75 else legal)
