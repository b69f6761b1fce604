"""A child process that plays some games, and prints the engine's seconds for each whole AI turn."""

import json
import random
import sys
import time

from tabletop.bench.games import largest_game
from tabletop.bots.heuristic import Autoplayer
from tabletop.engine.game import Game
from tabletop.engine.journal import Journal
from tabletop.engine.steps import Step


class TurnTimer(Journal):
    """A turn runs from its heading to the next one. The time that a person takes to answer is left out."""

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.turns = game, list[float]()
        self.thinking = 0.0
        self._began: float | None = None

    def add(self, step: Step) -> None:
        if step.kind == "heading":
            self.end_turn()
            state = self.game.state
            if state.phase == "onslaught" and state.turn and self.game.is_ai(state.turn):
                self._began = self._now()
        super().add(step)

    def end_turn(self) -> None:
        if self._began is not None:
            self.turns.append(self._now() - self._began)
        self._began = None

    def _now(self) -> float:
        return time.process_time() - self.thinking


def time_turns(seed: int) -> list[float]:
    game, player = largest_game(seed), Autoplayer(random.Random(seed))
    game.journal = timer = TurnTimer(game)
    game.keeps_choices = True  # as in the app
    game.run()
    while prompt := game.prompt:
        timer.drain()
        if prompt.kind in ("roll", "draw"):
            game.answer(prompt.id, game.chance(), by_app=True)
            continue
        asked = time.process_time()
        key = player.answer(game)
        timer.thinking += time.process_time() - asked
        game.answer(prompt.id, key)
    timer.end_turn()
    return timer.turns


if __name__ == "__main__":
    print(json.dumps([turn for seed in range(1, int(sys.argv[1]) + 1) for turn in time_turns(seed)]))
