"""Orders in The Uprising's chapter 5, where an objective is won by sending the army to its island."""

from functools import cached_property
from typing import Any

from tabletop.bots.obeying import UnderOrders
from tabletop.bots.onslaught import DEATH
from tabletop.bots.plans.uprising import Garrisons
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Option, Question
from tabletop.engine.state import Piece
from tabletop.rules.movement.walks import Walk
from tabletop.rules.pieces.kinds import is_hero
from tabletop.scenarios.chapters.uprising_5 import GOALS, island_of

PUSHES = {1: 10, 2: 45, 3: 70}  # by wave, in units of strength


class Invasion(UnderOrders, Garrisons):
    @cached_property
    def island(self) -> str:
        if self.aim:
            return GOALS[self.orders.objective - 1]
        return island_of(self.game, self.mark.at) if self.mark else ""

    @cached_property
    def _push(self) -> dict[str, float]:
        return {self.island: PUSHES.get(self.wave, 0)} if self.island else super()._push

    def _is_there(self, piece: Piece) -> bool:
        return island_of(self.game, self.game.whereabouts(piece)) == self.island

    def errands(self, hero: Piece) -> list[Hex]:
        """A hero on another island has that one to hold."""
        return super().errands(hero) if self._is_there(hero) else Garrisons.errands(self, hero)

    def rate(self, question: str, option: Option[Any]) -> float | None:
        walk = option.value
        if self.aim and isinstance(walk, Walk) and is_hero(self.game, walk.unit) and walk.end in self.goals:
            return -DEATH if any(map(self._is_there, self.foes)) else DEATH
        return super().rate(question, option)

    def steers(self, question: str, option: Option[Any]) -> bool:
        if question == Question.PREP and option.verb == "send":
            return self._is_there(self.game.piece(option.subject))
        return super().steers(question, option)
