"""A player that tries anything, for tests that want breadth rather than wins."""

import random

from tabletop.engine.game import Game
from tabletop.engine.prompts import Prompt, Question

WHIM = 0.15  # how often it strays from the proposal, so that seeds explore different games


class RandomPlayer:
    def __init__(self, luck: random.Random) -> None:
        self.luck = luck

    def answer(self, game: Game) -> str:
        prompt = game.prompt
        assert prompt is not None
        if prompt.kind in ("roll", "draw"):
            return game.chance()
        if prompt.offers and self.luck.random() < 0.4:
            return self.luck.choice(prompt.offers).key
        return self._option(prompt)

    def _option(self, prompt: Prompt) -> str:
        legal = prompt.legal()
        if prompt.question == Question.PREP:
            adding = [option for option in legal if option.verb in ("select", "equip")]
            return self.luck.choice(adding).key if adding else legal[0].key
        spending = prompt.question in (Question.MARKET, Question.BUILD) or prompt.default == "done"
        if not prompt.default or self.luck.random() < (0.8 if spending else WHIM):
            return self.luck.choice(legal).key
        return prompt.default
