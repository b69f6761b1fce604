"""Plans for The Uprising's chapters."""

from functools import cached_property
from typing import Any

from tabletop.bots.market_prep import strength
from tabletop.bots.onslaught import DEATH
from tabletop.bots.plan import Plan
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.state import Piece, count
from tabletop.rules.factions.narora_rings import PortalRing, ft_range
from tabletop.rules.flow.waves import EVENT
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.movement.walks import Walk
from tabletop.rules.pieces.kinds import gates, is_hero, is_spire, spires_of, units_in_play
from tabletop.scenarios.chapters.uprising_1 import STOCKPILE, waygate_on_e
from tabletop.scenarios.chapters.uprising_2 import COLLECTED, aspects
from tabletop.scenarios.chapters.uprising_3 import FAR_TILES
from tabletop.scenarios.chapters.uprising_5 import GOALS, island_of, walked_into
from tabletop.scenarios.chapters.uprising_coop import HEIRS, UPRISING

_UNLIMITED_CP = {"almlew-infrastructure": 0.0}
_HEIRS_ISLAND = "brawnen"
# In units of `strength`. The Heirs take most of the Brawnen's.
_THREATS = {"brawnen": 11, "grovetenders": 33, "narora": 24}
_REINFORCEMENTS = {"brawnen": 12, "grovetenders": 14, "narora": 18}
_PUSHES = {2: 10, 3: 40}  # by wave
_POOR_OFFER = 3  # new offerings are better than a chip that is worth less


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

    advancements = Plan.advancements | _UNLIMITED_CP | {"waygate-defenses": 4, "waygate-feedback": 4}
    alarm = 12  # anywhere on an island

    @cached_property
    def _heirs_island(self) -> str:
        """A trial also asks once their gate has fallen."""
        return island_of(self.game, self.game.piece(f"{HEIRS}-gate").at)

    def _might(self, piece: Piece, island: str) -> float:
        game = self.game
        if is_spire(game, piece):
            return 2 * piece.upgrades.count("attack") + piece.upgrades.count("range")
        side = game.side(piece)
        # A war briar impales a weak unit before it has struck twice.
        return strength(side) * (0.7 if island == "grovetenders" and side.attack == 1 else 1)

    @cached_property
    def _held(self) -> dict[str, float]:
        """What The Uprising has on each island."""
        game, held = self.game, dict[str, float]()
        for piece in (*spires_of(game, UPRISING), *units_in_play(game, UPRISING)):
            island = island_of(game, game.whereabouts(piece))
            held[island] = held.get(island, 0) + self._might(piece, island)
        return held

    def _shortfall(self, island: str) -> float:
        """What is coming for an island, less what The Uprising has there."""
        if island not in _THREATS:  # an earthscape can reach beyond them all
            return 0
        game, held = self.game, self._held.get(island, 0)
        reinforced = GOALS[(count(game.state, EVENT) - 1) // 2] == island
        return _THREATS[island] + _REINFORCEMENTS[island] * reinforced + self._push.get(island, 0) - held

    @cached_property
    def _push(self) -> dict[str, float]:
        """The strength to add, once spires stand, on the island whose objective is nearest."""
        game = self.game
        island = max(GOALS, key=lambda goal: len(walked_into(game, goal)) + (goal == _HEIRS_ISLAND))
        return {} if game.state.objectives else {island: _PUSHES.get(self.wave, 0)}

    def site_bonus(self, at: Hex) -> float:
        """A spire is needed where attackers are left or, before the wave, where they are expected."""
        game, island = self.game, island_of(self.game, at)
        if self.faction == UPRISING and island == self._heirs_island:
            return -20  # that army makes for the Heirs' gate, and not for the waygate
        if game.state.phase != "onslaught":
            return max(self._shortfall(island), 0) / 10
        here = (foe for foe in self.foes if island_of(game, game.whereabouts(foe)) == island)
        return sum(strength(game.side(foe)) for foe in here) / 5

    @cached_property
    def foes(self) -> list[Piece]:
        """The Heirs have only their own island to mind."""
        foes = super().foes
        if self.faction == UPRISING:
            return foes
        return [foe for foe in foes if foe.owner == self._heirs_island]

    def punch(self, foe: Piece) -> float:
        """The Heirs' heroes all fly."""
        grounded = self.faction == HEIRS and "Air Defense" not in self.game.side(foe).talents
        return 0 if grounded and foe.owner else super().punch(foe)

    def _storms(self, hero: Piece) -> Hex | None:
        """The gate that a hero walks into, once its island has no attack left to fear."""
        game, island = self.game, island_of(self.game, self.game.whereabouts(hero))
        left = any(island_of(game, game.whereabouts(foe)) == island for foe in self.foes)
        if left or self.wave < len(game.kit.scenario.waves):
            return None
        return next((gate.at for gate in gates(game, island)), None)

    def errands(self, hero: Piece) -> list[Hex]:
        gate = self._storms(hero)
        return [gate] if gate else super().errands(hero)

    def _recruit(self, option: Option[Any]) -> float:
        """Only what can be fielded in this wave holds a front."""
        game = self.game
        if not option.chip:
            return _POOR_OFFER if option.key == "refresh" else 0 if option.closes else -1
        chip = game.kit.chips[option.chip]
        if chip.kind == "minion":
            return strength(chip.basic) + _POOR_OFFER
        owned = (p for p in game.state.pieces.values() if p.owner == self.faction and p.zone != "gone")
        heroes = sorted((strength(game.side(p)) for p in owned if is_hero(game, p)), reverse=True)
        places = min(self.wave, 2)
        gain = strength(chip.basic) - sum(heroes[places - 1 : places]) if chip.kind == "hero" else 0
        return max(1.5 * gain, 0.1 * (1 + chip.basic.upgrades.count("attack")))

    def rate(self, question: str, option: Option[Any]) -> float | None:
        game = self.game
        if question == "fortress-site":
            return float(option.at is not None and island_of(game, option.at) == _HEIRS_ISLAND)
        if question == Question.MARKET and self.faction == UPRISING:
            return self._recruit(option)
        if question == Question.PREP and option.verb == "down" and is_hero(game, game.piece(option.piece)):
            return 0.05  # in front, its own minions would shove it aside
        if isinstance(walk := option.value, Walk) and is_hero(game, walk.unit):
            return DEATH if walk.end == self._storms(walk.unit) else None
        if question != Question.PREP or option.verb != "send":
            return None
        unit, to = game.piece(option.piece), game.piece(option.subject)
        here, there = island_of(game, game.whereabouts(unit)), island_of(game, to.at)
        if here == there:
            return -1
        left, joined = self._shortfall(here), self._shortfall(there)
        then = (left + self._might(unit, here)) ** 2 + (joined - self._might(unit, there)) ** 2
        return (left**2 + joined**2 - then - 1) / 1000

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
