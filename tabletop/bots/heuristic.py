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


Plans = Callable[[Game, str], Plan]


def seat_asked(game: Game, prompt: Prompt) -> str:
    """A question that is no person's own goes to the first of them."""
    return prompt.faction if prompt.faction in game.people() else game.people()[0]


def wants(plan: Plan, offer: Offer) -> bool | None:
    """None for an offer that it has no rule of thumb about."""
    wanted = plan.wants(offer)
    return _OFFERS[offer.rule](plan, offer) if wanted is None and offer.rule in _OFFERS else wanted


def judge(plan: Plan, prompt: Prompt, option: Option[Any]) -> float | None:
    """None for a question that it has no rule of thumb about."""
    rated = plan.rate(prompt.question, option)
    if rated is None and prompt.question in _QUESTIONS:
        return _QUESTIONS[prompt.question](plan, option)
    return rated


def ratings(plan: Plan, prompt: Prompt, legal: list[Option[Any]]) -> list[float]:
    found: list[float] = []
    marching = False
    for option in legal:
        # Weighing a hero's hexes is slow, and none of them could come before a minion's march.
        if marching and onslaught.is_heros_walk(plan, option):
            found.append(0)
            continue
        rated = judge(plan, prompt, option)
        if rated is None:
            rated = float(option.key == prompt.default if prompt.default else not option.closes)
        marching = marching or rated >= onslaught.FIRST
        found.append(rated)
    return found


class Autoplayer:
    def __init__(self, luck: random.Random, plans: Plans = plan_for, whim: float = WHIM) -> None:
        self.luck, self._plans, self._whim = luck, plans, whim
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
        elif prompt.kind == "confirm" and not prompt.offers:
            key = prompt.default
        else:
            plan = self._plans(game, seat_asked(game, prompt))
            key = self._offer(plan, prompt) or self._option(plan, prompt)
        self._given[key] += 1
        return key

    def _offer(self, plan: Plan, prompt: Prompt) -> str:
        fresh = (offer for offer in prompt.offers if self._given[offer.key] < SAME_OFFER)
        return next((offer.key for offer in fresh if wants(plan, offer)), "")

    def _option(self, plan: Plan, prompt: Prompt) -> str:
        legal = prompt.legal()
        if len(legal) == 1:
            return legal[0].key
        low, high = 1 - self._whim, 1 + self._whim
        rated = [rating * self.luck.uniform(low, high) for rating in ratings(plan, prompt, legal)]
        return legal[rated.index(max(rated))].key

    def _way_out(self, prompt: Prompt) -> str:
        legal = prompt.legal()
        closing = next((option.key for option in legal if option.closes), "")
        return closing or self.luck.choice([prompt.default or legal[0].key, self.luck.choice(legal).key])
