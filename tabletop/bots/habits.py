"""The planner's own rules of thumb. They hold in every scenario, wherever its plan has nothing to say."""

from functools import cache
from typing import Any

from tabletop.bots import build, earthscapes
from tabletop.bots.build import price_of
from tabletop.bots.invasion import Invasion
from tabletop.bots.market_prep import QUESTIONS
from tabletop.bots.obeying import UnderOrders
from tabletop.bots.orders import Orders
from tabletop.bots.plan import Plan
from tabletop.bots.plans import chapter_plan
from tabletop.bots.plans.uprising import Garrisons
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.state import Piece
from tabletop.rules.combat.attack import Attack
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.movement.walks import Walk
from tabletop.rules.pieces.kinds import is_gate, is_hero, is_spire, units_of
from tabletop.rules.pieces.stats import reach

_ALWAYS = ("exploration", "lookout")  # landmarks give most of the Source, and a hero's first levels
_ONLY_IN_A_FIGHT = ("creep", "infighting", "power-rings-1")  # on offer nearly every turn
_ONE_WAVE = ("low-risk-op", "high-risk-op", "infiltration-op")
SPARE_SOURCE = 12  # with this much and nothing to build, any advancement is better than saving
LAST_RESERVE = 3  # with no more health than this, a gate that walks keeps out of every fight
EVICTING = 0.01  # the rating of a move that pushes a hero home: any other comes first
FRAIL = 2  # a minion with no more health than this does better under another


class Habits(Plan):
    roaming = 9

    def errands(self, hero: Piece) -> list[Hex]:
        """With nothing else to do, a hero pulls down a weak spire."""
        if self.is_in_danger(hero):
            return [self._refuge(hero)]
        planned = super().errands(hero)
        if planned != self.homes or self.is_spent(hero) or is_gate(self.game, hero):
            return planned
        weak = (
            spire for spire in self.foe_spires if len(spire.upgrades) <= 2 and spire.owner in self.enemies
        )
        return [spire.at for spire in weak if self.from_home(spire.at) <= 6] or planned

    def is_in_danger(self, unit: Piece) -> bool:
        """Of a gate that walks: whether the blows that are on their way could bring it down."""
        if not is_gate(self.game, unit):
            return False
        coming = sum(distance(threat.start, unit.at) <= threat.span + 2 for threat in self.threats)
        return unit.health <= max(2 * coming, LAST_RESERVE)

    def _refuge(self, gate: Piece) -> Hex:
        """Near by, and as far as can be from whatever would hit it."""
        game = self.game
        dangers = [threat.start for threat in self.threats] + [spire.at for spire in self.foe_spires]
        dangers += [piece.at for piece in self.prey if not piece.back]
        hexes = [gate.at, *valid_hexes(game, gate, gate.at, 3)]
        return max(hexes, key=lambda at: min([distance(at, danger) for danger in dangers] + [6]))

    def _gambles_gate(self, attack: Attack) -> bool:
        gate, target = attack.attacker, attack.target
        if not (self.game.is_unit(gate) and self.is_in_danger(gate)) or attack.harm.defeats:
            return False
        return not is_spire(self.game, target)

    def evicted(self, walk: Walk) -> list[Piece]:
        """The heroes of its side that a move pushes back into a gate."""
        return [hero for hero, to in walk.displaced if hero.owner in self.side and to in self.homes]

    def wants(self, offer: Offer) -> bool | None:
        planned = super().wants(offer)
        if planned is not None:
            return planned
        if offer.rule == "exploration" and offer.at and self._is_by_a_weak_gate(offer.at):
            return False
        if offer.rule in _ALWAYS:
            return True
        if offer.rule in _ONLY_IN_A_FIGHT:
            bearer = self.game.find(offer.piece)
            units = [bearer] if bearer else units_of(self.game, self.faction)
            return None if any(self.is_threatened(unit.at) for unit in units) else False
        return None

    def _is_by_a_weak_gate(self, at: Hex) -> bool:
        units = (unit for faction in self.side for unit in units_of(self.game, faction))
        return any(distance(unit.at, at) <= 2 and self.is_in_danger(unit) for unit in units)

    def rate(self, question: str, option: Option[Any]) -> float | None:
        if option.verb == "down" and not self._has_minion_below(self.game.piece(option.piece)):
            return -1  # two heroes would change places for ever
        if isinstance(option.value, Walk) and self.evicted(option.value):
            return EVICTING
        if (
            question == Question.TARGET
            and isinstance(option.value, Attack)
            and self._gambles_gate(option.value)
        ):
            return -1
        planned = super().rate(question, option)
        if planned is not None:
            return planned
        if question == Question.PREP and not self._stack_is_faulty():
            return self._muster(option)
        if question == earthscapes.PLACING:
            return earthscapes.rate_placement(self, option.value)
        if question == earthscapes.SPIRE:
            return build.QUESTIONS[Question.REWARD_SPIRE](self, option)
        if option.verb == "lay" or (option.verb == "buy" and not option.chip and option.subject.isdigit()):
            return 1 if earthscapes.is_worth_having(self, option) else -1
        if option.verb == "advance" and option.rule not in self.advancements:
            return 0.01 if self._can_spare(option) else -1
        return None

    def _can_spare(self, advancement: Option[Any]) -> bool:
        """Between people, each advancement adds to the fortress power that settles the game."""
        rivals = not any(map(self.game.is_ai, self.enemies))
        if rivals and self.wave == len(self.game.kit.scenario.waves):
            return True
        return advancement.rule not in _ONE_WAVE and self.player.source - self.reserve() >= SPARE_SOURCE

    def _has_minion_below(self, top: Piece) -> bool:
        stack = self.game.stack_of(top)
        below = stack.units[stack.units.index(top.id) + 1 :] if stack else []
        return bool(below) and not is_hero(self.game, self.game.piece(below[0]))

    def _stack_is_faulty(self) -> bool:
        return bool(self.game.prompt and self.game.prompt.options[0].blocked)

    def _muster(self, option: Option[Any]) -> float:
        if option.verb == "equip":
            return 0.1 if price_of(option) <= self.player.source - self.reserve() else -1
        game = self.game
        if option.verb == "group":
            unit = game.piece(option.piece)
            return 0.02 if unit.health <= FRAIL and reach(game, unit) == 1 else -1
        usual = QUESTIONS[Question.PREP](self, option)
        if option.verb != "select" or usual <= 0:
            return usual
        if self.faction == "uprising":  # its cheap militia would crowd out the mercs
            usual *= (price_of(option) + 1) / (price_of(option) + 3)
        return 2.5 * usual if is_hero(game, game.piece(option.subject)) else usual


@cache
def _blend(scenario_id: str, ordered: bool) -> type[Habits]:
    chapter = chapter_plan(scenario_id)
    orders = (Invasion, UnderOrders) if chapter is Garrisons else (UnderOrders,)
    return type(chapter.__name__, (*orders, Habits, chapter) if ordered else (Habits, chapter), {})


def planners_plan(game: Game, faction: str, orders: Orders) -> Habits:
    plan = _blend(game.kit.scenario.id, orders != Orders())(game, faction)
    if isinstance(plan, UnderOrders):
        plan.orders = orders
    return plan
