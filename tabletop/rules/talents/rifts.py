"""Talents that take a unit somewhere without walking: rifts, passages and teleports."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act
from tabletop.engine.prompts import Offer, Price
from tabletop.engine.rule import Talent, anyone
from tabletop.engine.state import Piece
from tabletop.rules.economy.resources import can_pay, pay
from tabletop.rules.movement.execute import TRAVELLED, can_teleport, finish_move, land, move_from, teleport
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.pieces.kinds import (
    active_units,
    adjacent,
    is_friend,
    is_hero,
    is_landmark_minion,
    is_minion,
    is_spire,
    units_near,
)
from tabletop.rules.terrain.influence import cuts_off
from tabletop.rules.terrain.landmarks import face_down
from tabletop.rules.wording import hex_options, name, piece_options


class Riftwalk(Talent):
    def admits(self, game: Game, fixture: Piece, unit: Piece) -> bool:
        return not game.forbids(unit, "use-rift")

    def leads_to(self, game: Game, fixture: Piece, unit: Piece) -> Iterable[Piece]:
        chips = game.fixtures_by_hex().values()
        rifts = game.lasting(Riftwalk.id, lambda: [chip for chip in chips if game.has(chip, Riftwalk)])
        return [rift for rift in rifts if rift is not fixture] if self.admits(game, fixture, unit) else []

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return cuts_off(game, piece) if act == "be-overloaded" else None


class NaroranRift(Talent):
    def admits(self, game: Game, fixture: Piece, unit: Piece) -> bool:
        barred = game.forbids(unit, "use-rift") or game.forbids(unit, "be-moved")
        return unit.owner == "narora" and not barred

    def leads_to(self, game: Game, fixture: Piece, unit: Piece) -> Iterable[Piece]:
        chips = (chip for chip in game.fixtures_by_hex().values() if chip is not fixture)
        return [chip for chip in chips if game.has(chip, NaroranRift) or game.has(chip, Riftwalk)]


class SecretPassage(Talent):
    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        return "The AI never attacks a Secret Passage." if game.is_ai(attacker.owner) else None

    def instead_of_defeat(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        opens = defeat.by_damage and not is_spire(game, victim)  # a fix can give it to one
        if opens:
            game.also("{} is open to heroes", victim, rule=self.id)
        return opens

    def admits(self, game: Game, fixture: Piece, unit: Piece) -> bool:
        usable = not (fixture.health or game.is_ai(unit.owner) or game.forbids(unit, "be-moved"))
        return usable and is_hero(game, unit)

    def leads_to(self, game: Game, fixture: Piece, unit: Piece) -> Iterable[Piece]:
        board = game.board
        if (here := board.cells.get(fixture.at)) is None:  # a fix has put it on a fortress
            return []
        isles = board.groups_touching(board.hexes_of(here.group)) - {here.group}
        on_isles = (landmark for landmark in face_down(game) if landmark.at in board.cells)
        return [landmark for landmark in on_isles if board.cells[landmark.at].group in isles]

    def instead_of_jump(self, game: Game, fixture: Piece, unit: Piece, to: Hex) -> bool:
        landmark = game.fixtures_by_hex()[to]
        game.because(self.id)
        game.relocate(landmark, "map", fixture.at)
        game.relocate(fixture, "map", to)
        game.then(land(unit, to))
        return True

    def vacated(self, game: Game, fixture: Piece) -> None:
        if not fixture.health and fixture.at not in game.units_by_hex():
            game.update(fixture, health=1)


class Tracker(Talent):
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        if not moved and can_teleport(game, unit) and self._hexes(game):
            yield self.offer(self.name, note="teleport", about=name(game, unit))

    def use(self, game: Game, choice: str) -> None:
        unit = self.bearer
        to = game.choose(
            "teleport", unit.owner, "Teleport where?", hex_options(self._hexes(game)), piece=unit
        )
        game.note(unit, TRAVELLED)
        game.then(teleport(unit, to), finish_move(unit, move_from(game, (unit.at, to), (1,))))

    def _hexes(self, game: Game) -> list[Hex]:
        near = valid_hexes(game, self.bearer, self.bearer.at, self.value)
        return [at for at in near if any(is_landmark_minion(game, other) for other in units_near(game, at))]


class Beckoning(Talent, abstract=True):
    """Pays to teleport a unit next to the bearer."""

    def within_call(self, game: Game, units: Iterable[Piece]) -> list[Piece]:
        return [
            unit for unit in units if can_teleport(game, unit) and valid_hexes(game, unit, self.bearer.at)
        ]

    def beckon(self, game: Game, faction: str, units: list[Piece], cost: int) -> None:
        unit = game.choose("beckon", faction, "Teleport which unit?", piece_options(game, units))
        hexes = hex_options(valid_hexes(game, unit, self.bearer.at))
        to = game.choose("teleport", faction, "Teleport it where?", hexes, piece=unit)
        pay(game, faction, cost)
        game.say(self.name, kind="chosen", piece=self.bearer)
        game.then(teleport(unit, to))


class CallMinion(Beckoning):
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        if self.unspent(unit, "wave") and can_pay(game, unit.owner, 2) and self._minions(game):
            yield self.offer("Call Minion", price=Price(2))

    def use(self, game: Game, choice: str) -> None:
        self.beckon(game, self.faction, self._minions(game), 2)
        game.note(self.bearer, self.spent("wave"))

    def _minions(self, game: Game) -> list[Piece]:
        friends = (u for u in active_units(game) if u is not self.bearer and is_friend(game, self.faction, u))
        return self.within_call(game, (unit for unit in friends if is_minion(game, unit) and not unit.under))


class SummonHero(Beckoning):
    @anyone
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        ready = is_hero(game, unit) and adjacent(unit, self.bearer) and self.unspent(unit, "turn")
        if ready and can_pay(game, unit.owner, 3) and self._others(game, unit):
            yield self.offer("Summon Hero", unit.id, at=self.bearer.at, price=Price(3), by=unit)

    def use(self, game: Game, choice: str) -> None:
        hero = game.piece(choice)
        self.beckon(game, hero.owner, self._others(game, hero), 3)
        game.note(hero, self.spent("turn"))

    def _others(self, game: Game, hero: Piece) -> list[Piece]:
        return self.within_call(game, (u for u in active_units(game) if u is not hero and is_hero(game, u)))
