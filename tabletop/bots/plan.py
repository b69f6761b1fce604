"""How the autoplayer sees the table, and what a scenario's plan may change in its habits."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from msgspec import Struct

from tabletop.engine.board import Board
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Offer, Option
from tabletop.engine.state import Piece
from tabletop.rules.movement.routes import NO_ROUTE, distances, flood, steps_from
from tabletop.rules.pieces.kinds import gate_health, gates, is_gate, is_spire, opposes, units_in_play
from tabletop.rules.pieces.stats import ALLOWANCE, attack_stat, full_health, movement, reach


class Threat(Struct):
    """An opposing unit, as far as its next turn goes."""

    start: Hex
    span: int  # how far from there it could strike
    punch: float
    reaches_home: bool


class Plan:
    """One faction's view at one prompt. As it stands, it plays to survive."""

    # The rules of the advancements to buy, each rated as a build is: by gain per Source.
    advancements: ClassVar[dict[str, float]] = {
        "almlew-infrastructure": 0.7,
        "waygate-defenses": 0.6,
        "waygate-feedback": 0.5,
        "bloodthirst": 1.2,
        "hemorrhage": 1.2,
        "advanced-biology": 0.6,
        "reconstruct": 0.5,
        "grafted-snare": 0.4,
        "cytokinesis": 0.4,
        "glial-cells": 0.4,
        "unified-front": 0.5,
        "fortress-spires": 2.0,
        "gate-repair": 0.5,
        "graduation": 0.3,
    }

    alarm: ClassVar[int] = 6  # an opposing unit this near to a gate calls the heroes back
    roaming: ClassVar[int] = 4  # how far from a gate heroes go for a landmark
    quarry: ClassVar[dict[str, float]] = {}  # opposing chips to hunt, each with what a hit on it is worth
    vital: ClassVar[tuple[str, ...]] = ()  # heroes whose defeat loses the scenario
    chip_worth: ClassVar[float] = 0.2  # of any upgrade under a spire, beyond its fire

    def __init__(self, game: Game, faction: str) -> None:
        self.game, self.faction = game, faction
        self.player = game.faction(faction)
        self.wave = game.state.wave
        people = game.people()
        # Against the AI the people stand together, even where the rules make them fight.
        self.side = people if len(people) < len(game.state.factions) else [faction]
        self.standings: dict[tuple[str, Hex], float] = {}  # how good a hex is for a hero
        self._errands: dict[str, dict[Hex, dict[Hex, int]]] = {}
        self._from_home: dict[Hex, int] = {}
        self._cover: dict[tuple[Hex, int], float] = {}

    # What a plan overrides. None leaves the matter to the usual habits.

    def wants(self, offer: Offer) -> bool | None:
        return None

    def rate(self, question: str, option: Option[Any]) -> float | None:
        """Passing is rated 0, and the highest rating is taken."""
        return None

    def reserve(self) -> int:
        """Source that is not for building."""
        return 0

    def bounty(self, target: Piece) -> float:
        """What harming a piece is worth, beyond the usual. Heroes go after any that is worth something."""
        return self.quarry.get(target.chip, 0) if opposes(self.game, self.faction, target) else 0

    def site_bonus(self, at: Hex) -> float:
        """What a spire on a hex is worth, beyond its fire."""
        return 0

    def mark_order(self, mark: Piece) -> float:
        """How much it wants its minions to march on a piece. They meet the attackers, if they can."""
        if mark.owner in self.side:
            return -1
        return sum(1 / (1 + distance(self.game.whereabouts(foe), mark.at)) for foe in self.foes)

    def errands(self, hero: Piece) -> list[Hex]:
        """The hexes that a hero should get next to. It makes for the nearest."""
        if is_gate(self.game, hero):
            lair = next(
                (shown.at for shown in self.game.kit.layout.pieces if shown.chip == hero.chip), hero.at
            )
            return [piece.at for piece in self.prey if distance(piece.at, lair) <= 3] or [lair]
        if self.is_spent(hero):
            return [gate.at for gate in gates(self.game, self.faction)]
        raiders = [at for at in map(self.game.whereabouts, self.foes) if self.from_home(at) <= self.alarm]
        hunted = [piece.at for piece in self.game.on_map() if self.bounty(piece) > 0]
        wild = [piece.at for piece in self.prey if self.from_home(piece.at) <= self.roaming]
        return raiders or [*hunted, *wild] or self.homes

    # What it sees.

    def is_spent(self, hero: Piece) -> bool:
        """Whether it should go home to heal. It stays to fight for a gate that is about to fall."""
        if self.peril > 4 and any(self.from_home(self.game.whereabouts(foe)) <= 3 for foe in self.foes):
            return False
        low = hero.health == 1 or (hero.health == 2 and len(self.foes) < 2)
        return low and 2 * hero.health <= full_health(self.game, hero) and not is_gate(self.game, hero)

    def errands_of(self, hero: Piece) -> dict[Hex, dict[Hex, int]]:
        """Each with the distances to it."""
        if hero.id not in self._errands:
            self._errands[hero.id] = {goal: distances(self.game, hero, goal) for goal in self.errands(hero)}
        return self._errands[hero.id]

    @cached_property
    def homes(self) -> list[Hex]:
        """The gates to defend, its partner's too."""
        return [gate.at for faction in self.side for gate in gates(self.game, faction)]

    @cached_property
    def peril(self) -> float:
        """How much more it matters to hit an attacker at the gate. It rises as a gate weakens."""
        return 1 + 16 / max(min(gate_health(self.game, faction) for faction in self.side), 2)

    def from_home(self, at: Hex) -> int:
        if at not in self._from_home:
            self._from_home[at] = min([distance(at, home) for home in self.homes] or [0])
        return self._from_home[at]

    @cached_property
    def enemies(self) -> list[str]:
        """The factions that it opposes, but not a partner that the rules make it fight."""
        return [faction for faction in self.player.foes if faction not in self.side]

    @cached_property
    def foes(self) -> list[Piece]:
        units = (unit for foe in self.enemies for unit in units_in_play(self.game, foe))
        return [unit for unit in units if not unit.idle]

    @cached_property
    def threats(self) -> list[Threat]:
        game, found = self.game, []
        for foe in self.foes:
            start, span = game.whereabouts(foe), movement(game, foe) + reach(game, foe)
            found.append(Threat(start, span, self.punch(foe), self.from_home(start) <= span))
        return found

    def is_threatened(self, at: Hex, slack: int = 0) -> bool:
        return any(distance(threat.start, at) <= threat.span + slack for threat in self.threats)

    def punch(self, foe: Piece) -> float:
        """A landmark with no attack printed has a talent that hurts about as much."""
        return attack_stat(self.game, foe) or (0 if foe.owner else 2.5)

    @cached_property
    def foe_gates(self) -> list[Piece]:
        return [gate for foe in self.player.foes for gate in gates(self.game, foe)]

    @cached_property
    def foe_spires(self) -> dict[Piece, int]:
        """Each with its range."""
        game = self.game
        spires = (piece for piece in game.on_map() if piece.owner and is_spire(game, piece))
        return {s: reach(game, s) for s in spires if self.faction in game.faction(s.owner).foes}

    @cached_property
    def prey(self) -> list[Piece]:
        """Landmarks that have yet to be seen, and those that can be fought."""
        wild = (piece for piece in self.game.on_map() if not piece.owner)
        return [p for p in wild if ("seen" not in p.notes if p.back else self.game.is_unit(p))]

    @cached_property
    def lanes(self) -> dict[Hex, float]:
        """The path hexes by which attackers come, weighted by how long they will stand there."""
        game = self.game
        rows = game.kit.scenario.waves
        letters = dict.fromkeys(stack.letter for row in rows for stack in row.stacks if stack.letter)
        starts = [gate.at for foe in self.enemies for gate in gates(game, foe)]
        starts += [at for letter in letters for at in game.board.letters.get(letter, ())[:1]]
        return _lanes(game.board, tuple(self.homes), tuple(starts))

    def cover(self, at: Hex, radius: int) -> float:
        """How much of the attackers' way is within range of a hex."""
        if (at, radius) not in self._cover:
            near = (weight for lane, weight in self.lanes.items() if distance(lane, at) <= radius)
            self._cover[at, radius] = sum(near)
        return self._cover[at, radius]


@lru_cache(maxsize=32)
def _lanes(board: Board, homes: tuple[Hex, ...], starts: tuple[Hex, ...]) -> dict[Hex, float]:
    paths, open_ground = ALLOWANCE["path"], frozenset[Hex]()
    lanes: dict[Hex, float] = {}
    for home in homes:
        inward = flood(board, home, paths, open_ground)
        lanes |= {at: max(lanes.get(at, 0), 0.3 / steps) for at, steps in inward.items() if 0 < steps <= 3}
        for start in starts:
            outward, length = flood(board, start, paths, open_ground), steps_from(inward, start)
            for at, steps in inward.items():
                if steps and steps + outward.get(at, NO_ROUTE) <= length + 1:
                    lanes[at] = max(lanes.get(at, 0), 0.3 + 2 / steps)
    return lanes


Rating = Callable[[Plan, Option[Any]], float]
