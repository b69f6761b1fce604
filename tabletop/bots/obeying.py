"""How a person's orders bend the planner's plan."""

from functools import cached_property
from typing import Any

from tabletop.bots.aims import Aim, aims
from tabletop.bots.orders import Orders
from tabletop.bots.plan import Plan
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.rule import parse_talent
from tabletop.engine.state import Piece, count
from tabletop.rules.pieces.kinds import health, is_gate
from tabletop.rules.pieces.zones import item_of
from tabletop.rules.terrain.landmarks import SEEN
from tabletop.scenarios.chapters import uprising_6

BOUNTY = 7  # more than any plan puts on a piece
SITE_BONUS = 8
LAST_LEGS = 4  # the health of a gate that one turn could bring down
FAVOUR = 4  # how many times as much it wants a unit that has the talent
AT_THE_GATE = 2  # an attacker this near comes before any order
_PLACINGS = ("waygate-site", "clear-landmark", "put-down")


def ordered_aim(game: Game, orders: Orders) -> Aim | None:
    """None once the objective is met."""
    known = aims(game)
    is_open = 0 < orders.objective <= len(known) and orders.objective not in game.state.objectives
    return known[orders.objective - 1] if is_open else None


def ordered_mark(game: Game, orders: Orders) -> Piece | None:
    """None while the piece is off the map."""
    mark = game.find(orders.mark)
    return mark if mark and mark.zone == "map" else None


class UnderOrders(Plan):
    """Goes in front of a plan, which decides whatever the orders leave open."""

    orders = Orders()

    @cached_property
    def aim(self) -> Aim | None:
        return ordered_aim(self.game, self.orders)

    @cached_property
    def mark(self) -> Piece | None:
        return ordered_mark(self.game, self.orders)

    @cached_property
    def uses(self) -> tuple[str, ...]:
        return self.aim.uses if self.aim else ()

    @property
    def purpose(self) -> str:
        """What to call the orders in a reason."""
        return f"objective {self.orders.objective}" if self.aim else "the mark that you gave me"

    def is_ordered(self, target: Piece) -> bool:
        if target.back or target.owner in self.side:
            return False
        return target is self.mark or (self.aim is not None and self.aim.quarry(self.game, target))

    @cached_property
    def goals(self) -> list[Hex]:
        """Where the orders send heroes."""
        if self.mark and not (self.mark.back and count(self.mark, SEEN)):
            return [self.mark.at]
        places = list(self.aim.places(self.game)) if self.aim else []
        return places or [piece.at for piece in self.game.on_map() if self.is_ordered(piece)]

    def ends_too_soon(self, target: Piece) -> bool:
        """Whether its fall would end the scenario while there is still time for the ordered objective."""
        if not self.aim or self.aim.ends or self.wave == len(self.game.kit.scenario.waves):
            return False
        return any(aim.ends and aim.quarry(self.game, target) for aim in aims(self.game))

    def bounty(self, target: Piece) -> float:
        if self.ends_too_soon(target) and health(self.game, target) <= LAST_LEGS:
            return -BOUNTY
        return BOUNTY if self.is_ordered(target) else super().bounty(target)

    def errands(self, hero: Piece) -> list[Hex]:
        besieged = any(self.from_home(self.game.whereabouts(foe)) <= AT_THE_GATE for foe in self.foes)
        free = not (besieged or self.is_spent(hero) or is_gate(self.game, hero))
        return self.goals if free and self.goals else super().errands(hero)

    def mark_order(self, mark: Piece) -> float:
        if mark is self.mark:
            return 1000
        if mark.owner in self.side or not self.goals:
            return super().mark_order(mark)
        return 100 / (1 + min(distance(mark.at, goal) for goal in self.goals))

    def reserve(self) -> int:
        return max(self.aim.savings if self.aim else 0, super().reserve())

    @cached_property
    def sites(self) -> set[Hex]:
        return set(self.aim.sites(self.game)) if self.aim else set()

    def site_bonus(self, at: Hex) -> float:
        return SITE_BONUS * (at in self.sites) + super().site_bonus(at)

    def wants(self, offer: Offer) -> bool | None:
        return self.is_told_to(offer) or super().wants(offer)

    def is_told_to(self, offer: Offer) -> bool:
        if offer.rule == "exploration":
            return offer.at in self.goals or bool(self.aim and self.aim.landmark)
        if offer.rule == uprising_6.LondilsFate.id and self.orders.objective > 1:
            return self._moves_londil(self.game.piece(offer.subject.partition(">")[0]))
        if offer.rule == "build-waygate" and offer.rule in self.uses:
            return any(distance(self.game.piece(offer.piece).at, goal) == 1 for goal in self.goals)
        return offer.rule in self.uses

    def _moves_londil(self, hero: Piece) -> bool:
        """It drops him at the geyser, and picks him up from anywhere else."""
        geyser = uprising_6.lying(self.game, uprising_6.GEYSER)
        if item_of(self.game, hero):
            return geyser is not None and bool(set(self._free_beside(hero)) & set(self._free_beside(geyser)))
        return not uprising_6.body_at_geyser(self.game)

    def _free_beside(self, piece: Piece) -> list[Hex]:
        return [at for at in self.game.board.beside(piece.at) if not self.game.occupant(at)]

    def rate(self, question: str, option: Option[Any]) -> float | None:
        if question in _PLACINGS and self.goals:
            return -min(distance(option.at, goal) for goal in self.goals) if option.at else -2.5
        if self._is_means(option) or self._is_sought(question, option):
            return 5
        rated = super().rate(question, option)
        return FAVOUR * rated if rated and rated > 0 and self._has_talent(option) else rated

    def _is_sought(self, question: str, option: Option[Any]) -> bool:
        return question == Question.REVEAL and bool(
            self.aim and option.chip and option.chip == self.aim.landmark
        )

    def _has_talent(self, option: Option[Any]) -> bool:
        if not (self.aim and self.aim.talent and option.verb == "select"):
            return False
        talents = self.game.side(self.game.piece(option.subject)).talents
        return any(parse_talent(talent)[0] == self.aim.talent for talent in talents)

    def _is_means(self, option: Option[Any]) -> bool:
        return {"advance": option.rule, "construct": option.subject}.get(option.verb) in self.uses

    def steers(self, question: str, option: Option[Any]) -> bool:
        """Whether the orders are what an option is rated by."""
        placed = bool(self.goals) and question in (Question.MARK, *_PLACINGS)
        chosen = self._is_means(option) or self._is_sought(question, option) or self._has_talent(option)
        return placed or chosen or (question == Question.SITE and option.at in self.sites)
