"""Plans for The Uprising's chapters."""

from functools import cached_property
from typing import Any

from tabletop.bots.market_prep import strength
from tabletop.bots.plan import Plan
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.state import Piece, count
from tabletop.rules.economy.prep import stacks_of
from tabletop.rules.factions.narora_rings import PortalRing, ft_range
from tabletop.rules.flow.waves import EVENT
from tabletop.rules.movement.legal import valid_hexes
from tabletop.scenarios.chapters.uprising_1 import STOCKPILE, waygate_on_e
from tabletop.scenarios.chapters.uprising_2 import COLLECTED, aspects
from tabletop.scenarios.chapters.uprising_3 import FAR_TILES
from tabletop.scenarios.chapters.uprising_5 import GOALS, island_of

_UNLIMITED_CP = {"almlew-infrastructure": 0.0}
_THREATS = {"brawnen": 2, "grovetenders": 28, "narora": 16}  # the Heirs take their share of the Brawnen


class Stockpile(Plan):
    """Builds early, then saves up to put all 10 health under the waygate in the last Market Phase."""

    @property
    def short(self) -> int:
        waygate = waygate_on_e(self.game)
        return max(10 - count(waygate, STOCKPILE), 0) if waygate else 0

    def reserve(self) -> int:
        return self.short if self.wave == 3 or (self.wave, self.game.state.phase) == (2, "onslaught") else 0

    def wants(self, offer: Offer) -> bool | None:
        if offer.rule == "stockpile":
            return self.wave == 4 and 0 < self.short <= self.player.source
        return self.wave == 4 and self.short > 0 if offer.rule == "build-waygate" else None

    def rate(self, question: str, option: Option[Any]) -> float | None:
        return float(option.value == self.short) if question == "amount" else None


class Tithe(Plan):
    """Puts two chips under every aspect within one wave."""

    @cached_property
    def hungry(self) -> list[Piece]:
        unfed = [aspect for aspect in aspects(self.game) if count(aspect, COLLECTED) < 2]
        return [] if self.game.state.objectives else unfed

    def errands(self, hero: Piece) -> list[Hex]:
        threatened = any(self.from_home(self.game.whereabouts(foe)) <= 2 for foe in self.foes)
        return [aspect.at for aspect in self.hungry if not threatened] or super().errands(hero)

    def bounty(self, target: Piece) -> float:
        """Defeating the last attacker would send the heroes to their campfire too soon."""
        if target in self.hungry:
            return 6
        return -5 if self.hungry and self.foes == [target] and self.from_home(target.at) > 2 else 0


class Ringbearer(Plan):
    """Buys the Portal Ring and the range for it, then teleports a hero to the nearest far earthscape."""

    advancements = Plan.advancements | {"power-rings-1": 2, "portal-ring": 3, "fanatic-tower-1": 2}

    def _is_far(self, at: Hex | None) -> bool:
        return at in self.game.board.cells and self.game.board.cells[at].tile in FAR_TILES

    def _landings(self, hero: Piece) -> list[Hex]:
        reach = ft_range(self.game, self.faction)
        return [at for at in valid_hexes(self.game, hero, hero.at, reach) if self._is_far(at)]

    def errands(self, hero: Piece) -> list[Hex]:
        if self.game.state.objectives or not self.game.rule_of(self.faction, PortalRing):
            return super().errands(hero)
        cells, reach = self.game.board.cells, max(ft_range(self.game, self.faction), 2)
        far = [at for at in cells if self._is_far(at) and cells[at].terrain == "path"]
        return [at for at in cells if not self._is_far(at) and any(distance(at, to) <= reach for to in far)]

    def wants(self, offer: Offer) -> bool | None:
        if offer.rule != PortalRing.id:
            return None
        hero = self.game.piece(offer.subject)
        return not self.game.state.objectives and bool(self._landings(hero))

    def rate(self, question: str, option: Option[Any]) -> float | None:
        if question == "event":
            return 2 if option.key == "ft-range" else None
        return float(self._is_far(option.at)) if question == PortalRing.id else None


class Sabotage(Plan):
    """Wears the forsaken down while they are held."""

    quarry = {"forsaken": 3}
    vital = ("netorut",)


class Garrisons(Plan):
    """Divides The Uprising's army among the islands. Whatever wins its fight walks on into that gate."""

    advancements = Plan.advancements | _UNLIMITED_CP | {"waygate-defenses": 2, "waygate-feedback": 2}

    def _thinness(self, gate: Piece, change: float) -> float:
        """How thinly a waygate would be held, against what is coming for it."""
        game = self.game
        tops = (
            top for stack in stacks_of(game, self.faction) if stack.gate == gate.id for top in stack.units
        )
        held = sum(strength(game.side(game.piece(top))) for top in tops) + change
        island = island_of(game, gate.at)
        reinforced = GOALS[(count(game.state, EVENT) - 1) // 2] == island
        return (_THREATS[island] + 10 * reinforced - held) ** 2

    def rate(self, question: str, option: Option[Any]) -> float | None:
        game = self.game
        if question == "fortress-site":
            return float(option.at is not None and island_of(game, option.at) == "brawnen")
        if question != Question.PREP or option.verb != "send":
            return None
        unit, to = game.piece(option.piece), game.piece(option.subject)
        stack, might = game.stack_of(unit), strength(game.side(unit))
        if stack is None or not stack.gate:
            return -1
        gate = game.piece(stack.gate)
        now = self._thinness(gate, 0) + self._thinness(to, 0)
        return (now - self._thinness(gate, -might) - self._thinness(to, might) - 1) / 1000

    def wants(self, offer: Offer) -> bool | None:
        """On paths this narrow, minions would wear themselves out on whatever is revealed."""
        return False if offer.rule == "exploration" else None


class Manhunt(Plan):
    """Defeats Londil where he stands."""

    advancements = Plan.advancements | _UNLIMITED_CP
    quarry = {"londil": 4}
    vital = ("netorut",)


PLANS: dict[str, type[Plan]] = {
    "uprising-1": Stockpile,
    "uprising-2": Tithe,
    "uprising-3": Ringbearer,
    "uprising-4": Sabotage,
    "uprising-5": Garrisons,
    "uprising-6": Manhunt,
}
