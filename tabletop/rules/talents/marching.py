"""Talents that shape a unit's move, or that it sets off."""

from collections.abc import Iterable

from tabletop.engine.events import Hit, Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.hooks import Act, Stage, Stat
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Talent, anyone
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import task
from tabletop.rules.combat.attack import attack_option
from tabletop.rules.combat.damage import hit_from
from tabletop.rules.combat.step import unit_attacks
from tabletop.rules.combat.targets import spans, unit_targets
from tabletop.rules.economy.resources import add_source, can_pay
from tabletop.rules.movement.execute import take_move, take_walk
from tabletop.rules.movement.legal import all_walks, walk_option
from tabletop.rules.movement.step import resume_move
from tabletop.rules.movement.walks import Walk, gives_way
from tabletop.rules.pieces.kinds import foes_near, is_friend, is_hero, is_minion, is_spire, opposes
from tabletop.rules.pieces.stats import ALLOWANCE, reach
from tabletop.rules.pieces.zones import ATTACKED, MOVED, discard
from tabletop.rules.wording import hex_options, name


class Impale(Talent):
    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        if len(move.path) > 1:
            game.then(
                *(hit_from(unit, foe, 1) for foe in foes_near(game, unit) if foe.id not in move.was_beside)
            )


class Crush(Talent):
    def may_displace(self, game: Game, unit: Piece, other: Piece) -> bool:
        weaker = other.health < unit.health and not game.forbids(other, "be-moved")
        return weaker and bool(other.owner) and opposes(game, unit.owner, other)

    def prefers_route(self, game: Game, unit: Piece, path: tuple[Hex, ...]) -> bool:
        in_the_way = (game.units_by_hex().get(at) for at in path[1:])
        return any(other and self.may_displace(game, unit, other) for other in in_the_way)

    def displaced(self, game: Game, unit: Piece, other: Piece) -> None:
        if self.may_displace(game, unit, other) and (
            not gives_way(game, unit, other)
            or game.may(self.id, unit.owner, f"Crush {name(game, other)}?", destroys=True)
        ):
            game.then(hit_from(unit, other, 2))


class Incorporeal(Talent):
    def may_cross(self, game: Game, unit: Piece, other: Piece) -> bool:
        return opposes(game, unit.owner, other)

    def prefers_route(self, game: Game, unit: Piece, path: tuple[Hex, ...]) -> bool:
        in_the_way = (game.units_by_hex().get(at) for at in path[1:-1])
        return any(other and self.may_cross(game, unit, other) for other in in_the_way)

    def crossed(self, game: Game, unit: Piece, other: Piece) -> None:
        if other.owner and (not other.idle or game.is_ai(unit.owner)) and can_pay(game, other.owner, 1):
            game.also("Incorporeal · it passes through {}", other)
            add_source(game, other.owner, -1)
            add_source(game, unit.owner, 1)


class ToxicSecretion(Talent):
    @anyone
    def hazard(self, game: Game, unit: Piece, at: Hex) -> str | None:
        exposed = distance(at, self.bearer.at) == 1 and unit.id != self.bearer.id
        return "takes 1 toxic damage" if exposed and game.chip(unit).faction != "griege" else None

    @anyone
    def entered(self, game: Game, unit: Piece, at: Hex) -> None:
        if self.hazard(game, unit, at):
            game.then(hit_from(self.bearer, unit, 1))


class Anarchy(Talent):
    def before_move(self, game: Game, unit: Piece) -> None:
        if game.roll("d6", unit.owner, f"Anarchy: {name(game, unit)} leaves on 5 or 6", piece=unit) >= 5:
            game.then(discard(unit))


class Speed(Talent):
    def bonus(self, game: Game, piece: Piece, stat: Stat) -> int:
        return 1 if stat == "movement" else 0


class SureFooted(Talent, name="Sure-Footed"):
    def modify_terrain(self, game: Game, unit: Piece, allowed: frozenset[str]) -> frozenset[str]:
        return allowed | ALLOWANCE["mountain"]


class Train(Talent):
    def bonus(self, game: Game, piece: Piece, stat: Stat) -> int:
        return 1 if stat == "capacity" and is_hero(game, piece) else 0


class Snare(Talent):
    @anyone
    def override(self, game: Game, piece: Piece, stat: Stat, value: int) -> int:
        if stat != "movement" or game.state.phase != "onslaught" or not opposes(game, self.faction, piece):
            return value
        caught = spans(game, self.bearer.at, game.whereabouts(piece), reach(game, self.bearer))
        return min(value, 1) if caught and is_minion(game, piece) else value


class Creep(Talent):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "start" and self.unspent(self.bearer, "turn") and self._hexes(game):
            yield self.offer(self.name, at=self.bearer.at, about=name(game, self.bearer))

    def use(self, game: Game, choice: str) -> None:
        spire, title = self.bearer, f"{name(game, self.bearer)} creeps"
        to = game.choose("creep", spire.owner, title, hex_options(self._hexes(game)), piece=spire)
        game.say("{} creeps", self.bearer, piece=spire, path=(spire.at, to))
        game.note(spire, self.spent("turn"))
        game.relocate(spire, "map", to)

    def _hexes(self, game: Game) -> list[Hex]:
        return rough_ground_beside(game, self.bearer.at)


def rough_ground_beside(game: Game, at: Hex) -> list[Hex]:
    """The empty non-path hexes next to one."""
    return [
        near for near in game.board.beside(at) if game.board.is_non_path(near) and not game.occupant(near)
    ]


class SpireShot(Talent):
    silences_by_place = True

    def may_enter(self, game: Game, unit: Piece, fixture: Piece) -> bool:
        on_map = fixture.at not in game.board.fortress_wells
        return on_map and is_spire(game, fixture) and is_friend(game, unit.owner, fixture)

    def bonus(self, game: Game, piece: Piece, stat: Stat) -> int:
        beneath = game.fixtures_by_hex().get(piece.at)
        return 1 if stat == "range" and beneath and is_spire(game, beneath) else 0

    def _mans(self, game: Game, piece: Piece) -> bool:
        return piece.at == self.bearer.at and is_spire(game, piece)

    @anyone
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "The spire is inactive." if act == "attack" and self._mans(game, piece) else None

    @anyone
    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        return self.forbids(game, target, "attack")

    @anyone
    def cap_damage(self, game: Game, target: Piece, hit: Hit) -> int | None:
        return 0 if self._mans(game, target) else None

    @anyone
    def silences(self, game: Game, piece: Piece, talent: str) -> bool:
        return self._mans(game, piece)


class AiSpireShot(Talent, ai_form_of=SpireShot):
    """Never used."""


class BackToTheFuture(Talent, name="Back to the Future"):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "end" and self.unspent(self.bearer, "wave"):
            yield self.offer(self.name, at=self.bearer.at)

    def use(self, game: Game, choice: str) -> None:
        game.note(self.bearer, self.spent("wave"))
        game.say("{}: {} acts again", self.name, self.bearer, kind="info", piece=self.bearer)
        game.then(act_again(self.bearer))


class AiBackToTheFuture(Talent, ai_form_of=BackToTheFuture):
    def turn_ended(self, game: Game, faction: str) -> None:
        unit = self.bearer
        if self.unspent(unit, "wave") and _deadly_walks(game, unit):
            game.note(unit, self.spent("wave"))
            game.say("{}: {} acts again", self.name, unit, kind="info", piece=unit)
            game.then(go_for_the_kill(unit))


@task
def go_for_the_kill(game: Game, unit: Piece) -> None:
    """Move an AI unit once more, to where its attack defeats a unit, and attack."""
    if walks := _deadly_walks(game, unit):
        take_walk(game, walks)
        game.note(unit, ATTACKED, 0)
        game.then(resume_move(unit.owner), unit_attacks(unit))


def _deadly_walks(game: Game, unit: Piece) -> list[Walk]:
    """The moves that the AI rules allow it, after which its attack would defeat a unit (R62)."""
    decide, found = game.book.deciders, []
    for move in decide["move"](game, [walk_option(game, walk) for walk in all_walks(game, unit)]).kept:
        there = game.imagine(unit, move.value.end)
        attacks = [attack_option(game, there, target) for target in unit_targets(game, there)]
        best = decide["target"](game, attacks).kept[0].value if attacks else None
        if best and best.harm.defeats and game.is_unit(best.target):
            found.append(move.value)
    return found


@task
def act_again(game: Game, unit: Piece) -> None:
    """Move and attack once more (TURN-2)."""
    attacked = count(unit, ATTACKED)
    game.note(unit, ATTACKED, 0)
    if not game.forbids(unit, "be-moved"):
        game.note(unit, MOVED, 0)
        game.then(take_move(unit), resume_move(unit.owner))
    game.then(unit_attacks(unit), *[has_attacked(unit)] * bool(attacked))


@task
def has_attacked(game: Game, unit: Piece) -> None:
    """Remember a unit's first attack, if it passed up its second."""
    game.note(unit, ATTACKED)
