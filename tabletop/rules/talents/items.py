"""The talents of items, and of equipment that is put down on the map."""

from collections.abc import Iterable

from tabletop.engine.events import Harm, Hit
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.hooks import Act, Stat
from tabletop.engine.prompts import Offer, Option, Price
from tabletop.engine.rule import Talent, anyone
from tabletop.engine.state import Piece
from tabletop.rules.combat.damage import GATE_HEALTH, heal, hit_from
from tabletop.rules.economy.resources import SOURCE_LIMIT, add_source, can_pay, pay
from tabletop.rules.movement.legal import STEPS_LEFT
from tabletop.rules.pieces.items import can_pick_up, pick_up
from tabletop.rules.pieces.kinds import gates
from tabletop.rules.pieces.stats import ALLOWANCE
from tabletop.rules.pieces.zones import discard, drop
from tabletop.rules.talents.marching import rough_ground_beside
from tabletop.rules.wording import hex_options, name


class Borne(Talent, abstract=True):
    """Its bearer is the chip itself while that lies on the map, and otherwise the unit that holds it."""

    def held(self, game: Game) -> Piece | None:
        return next((gear for gear in map(game.piece, self.bearer.gear) if game.has(gear, type(self))), None)

    def put_down(self, game: Game, chip: Piece, cost: int = 0) -> None:
        unit, title = self.bearer, f"Put down {name(game, chip)}"
        to = game.choose("put-down", unit.owner, title, hex_options(rough_ground_beside(game, unit.at)))
        pay(game, unit.owner, cost)
        game.say("Put down {}", chip, path=(unit.at, to))
        game.update(unit, gear=[gear for gear in unit.gear if gear != chip.id])
        game.relocate(chip, "map", to)


class Item(Borne, abstract=True):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "be-carried"


class Cumbersome(Item):
    def override(self, game: Game, piece: Piece, stat: Stat, value: int) -> int:
        return 2 if stat == "movement" else value

    def modify_terrain(self, game: Game, unit: Piece, allowed: frozenset[str]) -> frozenset[str]:
        return ALLOWANCE["path"]

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "Cumbersome: only Riftwalk can move it." if act == "be-moved" else None

    def harmed(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> None:
        if hit.kind != "loss" and (item := self.held(game)):
            drop(game, target, item, target.at)


class UltimateReward(Item):
    def going_home(self, game: Game, hero: Piece) -> None:
        if not (item := self.held(game)):
            return
        options = [
            Option("gate", True, "Full gate health"),
            Option("source", False, f"{SOURCE_LIMIT} Source"),
        ]
        mend = game.choose("ultimate-reward", hero.owner, self.name, options, piece=hero)
        add_source(game, hero.owner, 0 if mend else SOURCE_LIMIT - game.faction(hero.owner).source)
        game.say("{} goes back in the box", item, piece=hero)
        game.update(hero, gear=[gear for gear in hero.gear if gear != item.id])
        game.relocate(item, "gone")
        if mend:
            game.then(*(heal(gate, GATE_HEALTH, limited=False) for gate in gates(game, hero.owner)[:1]))


class PortableGateport(Item):
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "It costs 1 Source to pick up." if act == "be-picked-up" else None

    @anyone
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        if not (self.unspent(unit, "turn") and can_pay(game, unit.owner, 1)):
            return
        if unit is self.bearer and self.held(game) and rough_ground_beside(game, unit.at):
            yield self.offer("Put down gateport", unit.id, price=Price(1))
        elif can_pick_up(game, unit, self.bearer):
            yield self.offer("Pick up gateport", unit.id, at=self.bearer.at, price=Price(1))

    def use(self, game: Game, choice: str) -> None:
        hero = game.piece(choice)
        if item := self.held(game):
            self.put_down(game, item, 1)
        else:
            pay(game, hero.owner, 1)
            pick_up(game, hero, self.bearer)
        game.note(hero, self.spent("turn"))


class Explosion(Borne):
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        if not moved and (charge := self.held(game)) and rough_ground_beside(game, unit.at):
            yield self.offer("Put down", about=name(game, charge))

    def use(self, game: Game, choice: str) -> None:
        if charge := self.held(game):
            self.put_down(game, charge)

    @anyone
    def hazard(self, game: Game, unit: Piece, at: Hex) -> str | None:
        armed = not game.is_unit(self.bearer) and distance(at, self.bearer.at) == 1
        return "sets off an explosion" if armed else None

    @anyone
    def entered(self, game: Game, unit: Piece, at: Hex) -> None:
        if self.hazard(game, unit, at):
            roller = unit.owner or self.faction
            damage = game.roll("d6", roller, f"Explosion: damage to {name(game, unit)}", piece=unit)
            game.note(unit, STEPS_LEFT, 0)
            game.then(hit_from(self.bearer, unit, damage), discard(self.bearer))
