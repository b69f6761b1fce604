"""Picking up items (GEAR-4). A hero that holds one has its talents; `leaving.py` drops it."""

from collections.abc import Iterable

from tabletop.engine.game import Game
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece
from tabletop.rules.movement.routes import is_item
from tabletop.rules.pieces.kinds import adjacent, is_hero, pieces_near
from tabletop.rules.pieces.zones import item_of
from tabletop.rules.wording import name


def can_pick_up(game: Game, hero: Piece, item: Piece) -> bool:
    in_reach = adjacent(hero, item) and item.at not in game.units_by_hex()
    return in_reach and is_item(game, item) and is_hero(game, hero) and item_of(game, hero) is None


def pick_up(game: Game, hero: Piece, item: Piece) -> None:
    game.say("{} picks up {}", hero, item, kind="chosen", piece=hero, path=(item.at, hero.at), rule="GEAR-4")
    game.relocate(item, "under")
    game.update(hero, gear=[*hero.gear, item.id])


class Items(Rule, always=True):
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        for item in pieces_near(game, unit.at) if is_hero(game, unit) else ():
            if can_pick_up(game, unit, item) and not game.forbids(item, "be-picked-up"):
                yield self.offer(
                    "Pick up", f"{unit.id}>{item.id}", at=item.at, about=name(game, item), by=unit
                )

    def use(self, game: Game, choice: str) -> None:
        hero, item = map(game.piece, choice.split(">"))
        pick_up(game, hero, item)
