"""A player that rates every answer by rules of thumb, and takes the best. It never looks ahead."""

import random
from collections import Counter
from collections.abc import Callable
from typing import Any

from tabletop.bots import build, market_prep, onslaught
from tabletop.bots.plan import Plan, Rating
from tabletop.bots.plans import plan_for
from tabletop.engine.game import Game
from tabletop.engine.prompts import Offer, Option, Prompt
from tabletop.engine.state import count
from tabletop.rules.flow.waves import ROUND

WHIM = 0.12  # how far luck may move a rating, as a share of it, so that seeds explore different games
PATIENCE = 200  # answers within one turn, after which it only looks for the way out
SAME_OFFER = 2  # how often it takes one offer within a turn

_QUESTIONS: dict[str, Rating] = {**onslaught.QUESTIONS, **market_prep.QUESTIONS, **build.QUESTIONS}
_OFFERS: dict[str, Callable[[Plan, Offer], bool]] = {**onslaught.OFFERS, **build.OFFERS}


class Autoplayer:
    def __init__(self, luck: random.Random) -> None:
        self.luck = luck
        self._turn: tuple[object, ...] = ()
        self._given = Counter[str]()  # in this turn

    def answer(self, game: Game) -> str:
        prompt, state = game.prompt, game.state
        assert prompt is not None
        if prompt.kind in ("roll", "draw"):
            return game.chance()
        if (turn := (state.wave, state.phase, count(state, ROUND), state.turn)) != self._turn:
            self._turn, self._given = turn, Counter()
        if self._given.total() > PATIENCE:
            key = self._way_out(prompt)
        else:
            plan = plan_for(game, prompt.faction if prompt.faction in game.people() else game.people()[0])
            key = self._offer(plan, prompt) or self._option(plan, prompt)
        self._given[key] += 1
        return key

    def _offer(self, plan: Plan, prompt: Prompt) -> str:
        for offer in (offer for offer in prompt.offers if self._given[offer.key] < SAME_OFFER):
            wanted = plan.wants(offer)
            if wanted or (wanted is None and offer.rule in _OFFERS and _OFFERS[offer.rule](plan, offer)):
                return offer.key
        return ""

    def _option(self, plan: Plan, prompt: Prompt) -> str:
        legal = prompt.legal()
        if len(legal) == 1:
            return legal[0].key

        def rating(option: Option[Any]) -> float:
            rated = plan.rate(prompt.question, option)
            if rated is None and prompt.question in _QUESTIONS:
                rated = _QUESTIONS[prompt.question](plan, option)
            elif rated is None:
                rated = float(option.key == prompt.default if prompt.default else not option.closes)
            return rated * self.luck.uniform(1 - WHIM, 1 + WHIM)

        return max(legal, key=rating).key

    def _way_out(self, prompt: Prompt) -> str:
        legal = prompt.legal()
        closing = next((option.key for option in legal if option.closes), "")
        return closing or self.luck.choice([prompt.default or legal[0].key, self.luck.choice(legal).key])
