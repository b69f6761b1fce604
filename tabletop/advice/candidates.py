"""The moves and attacks that are worth searching, the most promising first, judged without playing them."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import cached_property
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tabletop.advice.proposal import MOVES, moves_hero
from tabletop.advice.stakes import KILL, LEAVING, LEVEL, LOSS, Stakes
from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.prompts import Option, Prompt
from tabletop.engine.state import Piece
from tabletop.rules.combat.attack import Attack, can_retaliate
from tabletop.rules.combat.targets import attack_ban, forecast, unit_targets
from tabletop.rules.movement.walks import Walk
from tabletop.rules.pieces.kinds import adjacent, is_friend, is_gate, is_hero, is_spire, units_in_play
from tabletop.rules.pieces.stats import attack_stat, movement, reach

# Where a hero stands is the player's plan, so a proposal moves one only for more than a little damage.
HERO_MOVE = 12
HERO_HEXES = 4
HABIT = 0.001  # for each place down the rules' own order, which settles ties


class Candidate(Struct, frozen=True):
    key: str
    cost: float  # of choosing it, whatever comes of it
    doubt: int = 0  # it is like an earlier one, or looks far worse, so it can wait


Shuns = Callable[[Option[Any]], bool]


def candidates(game: Game, prompt: Prompt, stakes: Stakes, shuns: Shuns | None = None) -> list[Candidate]:
    """`shuns` rules out moves that a hero is free not to make."""
    # "All attack" and "Advance minions" are only short cuts to the first of the others.
    options = [option for option in prompt.legal() if option.verb != "all"]
    if shuns:
        options[1:] = [option for option in options[1:] if not (moves_hero(game, option) and shuns(option))]
    if len(options) == 1:
        return [Candidate(options[0].key, 0)]
    judge = _Judge(game, prompt.faction, stakes)
    return judge.moves(options) if prompt.question in MOVES else judge.attacks(options)


class _Judge:
    def __init__(self, game: Game, faction: str, stakes: Stakes) -> None:
        self.game, self.faction, self.stakes = game, faction, stakes

    def attacks(self, options: list[Option[Any]]) -> list[Candidate]:
        rated = [
            (self._blow(o.value.attacker, o.value.target), Candidate(o.key, HABIT * place))
            if isinstance(o.value, Attack)
            else (0.0, Candidate(o.key, 0))
            for place, o in enumerate(options, start=1)
        ]
        return _best_first(rated)

    def moves(self, options: list[Option[Any]]) -> list[Candidate]:
        if not self._in_contact() and not any(o.value.hazards for o in options if isinstance(o.value, Walk)):
            return [Candidate(options[0].key, 0)]
        usual = options[0]
        due = [o for o in options if o is usual or not moves_hero(self.game, o)]
        rated, sights = [], set[Hashable]()
        for place, option in enumerate(due):
            rating, targets = self._walk(option.value)
            sight = option.piece, rating, targets, getattr(option.value, "displaced", ())
            rated.append((rating, Candidate(option.key, HABIT * place, sight in sights)))
            sights.add(sight)
        # A hero's move is rated by what it gains, so it is measured from the best of the others.
        best = max(rating for rating, _ in rated)
        heroes: dict[str, list[Option[Any]]] = {}
        for option in options[1:]:
            if moves_hero(self.game, option) and isinstance(option.value, Walk):
                heroes.setdefault(option.piece, []).append(option)
        for hero, walks in heroes.items():
            gains = self._hero_gains(self.game.piece(hero), walks, usual)
            rated += [(best + gain - HERO_MOVE, Candidate(key, HERO_MOVE)) for gain, key in gains]
        return _best_first(rated)

    def _hero_gains(
        self, hero: Piece, walks: list[Option[Any]], usual: Option[Any]
    ) -> list[tuple[float, str]]:
        """One hex for each different fight, and the safest with none."""
        stay = usual.value if usual.piece == hero.id else Walk(hero, (self.game.whereabouts(hero),))
        now, _ = self._walk(stay)
        best: dict[Hashable, tuple[float, str]] = {}
        for option in sorted(walks, key=lambda option: option.value.steps):
            rating, targets = self._walk(option.value)
            # A gate that walks is never led into a fight: the AI's reply could lose the game.
            wanted = rating > now if not targets else not is_gate(self.game, hero)
            if wanted and (targets not in best or rating - now > best[targets][0]):
                best[targets] = rating - now, option.key
        return sorted(best.values(), key=lambda each: -each[0])[:HERO_HEXES]

    @cached_property
    def _others(self) -> list[Piece]:
        game = self.game
        return [p for p in game.on_map() if not p.back and not is_friend(game, self.faction, p)]

    @cached_property
    def _spires(self) -> list[tuple[Piece, int]]:
        return [(p, reach(self.game, p)) for p in self._others if p.owner and is_spire(self.game, p)]

    def _in_contact(self) -> bool:
        """Whether any unit could come within range of anything this turn. If not, one hex is as good."""
        game, spires = self.game, dict(self._spires)
        for unit in units_in_play(game, self.faction):
            at, steps, own = game.whereabouts(unit), movement(game, unit), reach(game, unit)
            if any(distance(at, p.at) <= steps + max(own, spires.get(p, 1)) for p in self._others):
                return True
        return False

    def _walk(self, walk: object) -> tuple[float, tuple[str, ...]]:
        """Its rating, and the targets at its end."""
        if not isinstance(walk, Walk) or (walk.unit.zone == "stack" and not walk.steps):
            return 0, ()
        if walk.home:
            return -LEAVING, ()
        game = self.game
        there = game.imagine(walk.unit, walk.end)
        targets = unit_targets(game, there)
        blows = [self._blow(there, target) for target in targets]
        if is_hero(game, there) or not blows:
            beside_gate = any(p.owner and game.chip(p).gate and adjacent(p, there) for p in self._others)
            blows.append(self._wound(there, 1) if beside_gate else 0)
        evicts = any(
            (fixture := game.fixtures_by_hex().get(to)) and is_gate(game, fixture) for _, to in walk.displaced
        )
        harm = self._fire(there, len(walk.hazards)) - LEAVING * evicts
        return max(blows) + harm, tuple(target.id for target in targets)

    def _fire(self, unit: Piece, hazards: int) -> float:
        """As if every spire in range picked it."""
        game, faces = self.game, Counter(map(int, self.game.faces("spire")))
        taken = {hazards: 1.0}
        for spire, radius in self._spires:
            if distance(spire.at, unit.at) <= radius and not attack_ban(game, spire, unit):
                rolls = {0: 1.0}
                for _ in range(attack_stat(game, spire)):
                    rolls = _sum_of(rolls, [(face, ways / faces.total()) for face, ways in faces.items()])
                harms = ((forecast(game, spire, unit, total), chance) for total, chance in rolls.items())
                taken = _sum_of(taken, [(harm.health + harm.upgrades, chance) for harm, chance in harms])
        return sum(chance * self._wound(unit, points) for points, chance in taken.items())

    def _wound(self, unit: Piece, points: int) -> float:
        falls = points and points >= unit.health + unit.upgrades.count("fortification")
        return (self.stakes.of_fall(unit) if falls else 0) - points * self.stakes.of_health(unit)

    def _blow(self, unit: Piece, target: Piece) -> float:
        game, stakes = self.game, self.stakes
        harm = forecast(game, unit, target)
        worth = -(harm.health + harm.upgrades) * stakes.of_health(target)
        if harm.defeats:
            worth += stakes.of_fall(target) + LEVEL * is_hero(game, unit)
        if game.chip(target).gate and not game.is_unit(target):
            return worth + self._wound(unit, 1)
        if not harm.defeats and game.is_unit(target) and can_retaliate(game, target, unit):
            answer = forecast(game, target, unit)
            worth += self._wound(unit, answer.health + answer.upgrades)
        # The nearer that a blow comes to a kill, the likelier that a later one makes it.
        return worth + (0 if harm.defeats else KILL * harm.health / max(target.health, 1) / 10)


def _best_first(rated: list[tuple[float, Candidate]]) -> list[Candidate]:
    rated = sorted(rated, key=lambda each: -each[0])
    weighed = (replace(each, doubt=each.doubt + (rating < rated[0][0] - LOSS / 2)) for rating, each in rated)
    return sorted(weighed, key=lambda candidate: candidate.doubt)


def _sum_of(totals: dict[int, float], adding: list[tuple[int, float]]) -> dict[int, float]:
    sums: dict[int, float] = {}
    for total, chance in totals.items():
        for more, share in adding:
            sums[total + more] = sums.get(total + more, 0) + chance * share
    return sums
