"""Talents that soften or answer a blow."""

from msgspec.structs import replace

from tabletop.engine.events import Defeat, Harm, Hit, Term
from tabletop.engine.game import Game
from tabletop.engine.hooks import Act
from tabletop.engine.rule import Talent, anyone, parse_talent
from tabletop.engine.state import Piece
from tabletop.rules.combat.attack import UNANSWERED, caused_by, retaliation
from tabletop.rules.combat.damage import hit_from
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.resources import add_source, can_pay, pay
from tabletop.rules.pieces.kinds import adjacent, is_merc, is_spire, units_near
from tabletop.rules.pieces.levelling import flip
from tabletop.rules.pieces.zones import put_away
from tabletop.rules.talents.reach import has_range
from tabletop.rules.wording import name


def by_unit(game: Game, hit: Hit) -> bool:
    """Whether it is a unit's attack or retaliation. A unit that is a gate retaliates as a gate."""
    source = game.find(hit.source)
    if source is None or not game.is_unit(source):
        return False
    return hit.is_attack or (hit.kind == "retaliation" and not game.chip(source).gate)


class Armored(Talent):
    def reduce_damage(self, game: Game, target: Piece, hit: Hit) -> int:
        return 1 if hit.is_attack else 0


class BattleHardened(Talent):
    def reduce_damage(self, game: Game, target: Piece, hit: Hit) -> int:
        return 2 if hit.is_attack and is_spire(game, game.piece(hit.source)) else 0


class Prepared(Talent):
    def reduce_damage(self, game: Game, target: Piece, hit: Hit) -> int:
        return 1 if hit.kind == "retaliation" and by_unit(game, hit) else 0


class Cover(Talent):
    @anyone
    def cap_damage(self, game: Game, target: Piece, hit: Hit) -> int | None:
        return 1 if hit.is_attack and target.chip == "taproot" and adjacent(target, self.bearer) else None


class Evasive(Talent):
    def cap_damage(self, game: Game, target: Piece, hit: Hit) -> int | None:
        return 1 if hit.is_attack and by_unit(game, hit) and has_range(game, game.piece(hit.source)) else None


class Tough(Talent):
    def cap_damage(self, game: Game, target: Piece, hit: Hit) -> int | None:
        return 2 if hit.kind == "retaliation" else None


class Peaceful(Talent):
    def cap_damage(self, game: Game, target: Piece, hit: Hit) -> int | None:
        source = game.find(hit.source)
        return None if source and is_merc(game, source) and game.chip(source).kind != "equipment" else 0

    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "be-displaced"


class Dexterity(Talent):
    def cancels(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        return harm.defeats and hit.kind == "retaliation" and by_unit(game, hit)


class Dodge(Talent):
    def cancels(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        return harm.defeats and by_unit(game, hit)

    def averted(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> None:
        game.note(target, UNANSWERED, hit.source if hit.is_attack else "")
        flip(game, target, False)
        if target.upgrades:  # a hero has shed them by flipping
            game.update(target, upgrades=[])

    def foresee_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> Harm:
        dodged = any(isinstance(term, Term) and term.rule == self.id for term in harm.sum)
        return replace(harm, upgrades=len(target.upgrades)) if dodged else harm


class HiddenArmor(Talent):
    def instead_of_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        worn = [gear for gear in map(game.piece, target.gear) if self._is_on(game, gear)]
        if hit.kind == "loss" or not (worn or self.unspent(target, "game")):
            return False
        hint = f"{name(game, target)} would take {harm.damage} damage."
        if not game.may(self.id, target.owner, "Discard Hidden Armor?", hint, piece=target):
            return False
        game.note(target, self.spent("game"))  # once only, if it is printed on the unit itself
        game.also("Hidden Armor · {}: no damage", target, rule=self.id)
        for gear in worn[:1]:
            game.update(target, gear=[other for other in target.gear if other != gear.id])
            put_away(game, gear)
        return True

    def _is_on(self, game: Game, gear: Piece) -> bool:
        return any(parse_talent(talent)[0] == self.id for talent in game.side(gear).talents)


class Sourcefield(Talent):
    def instead_of_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        if not (hit.is_attack and harm.damage and target.owner and can_pay(game, target.owner, harm.damage)):
            return False
        hint = f"{name(game, target)} then takes no damage."
        if paid := game.may(
            self.id, target.owner, f"Sourcefield: pay {harm.damage} Source?", hint, piece=target
        ):
            game.also("Sourcefield · {}: no damage", target, rule=self.id)
            pay(game, target.owner, harm.damage)
        return paid


class AiSourcefield(Talent, ai_form_of=Sourcefield):
    """The AI never uses it."""


class Channel(Talent):
    def attacked(self, game: Game, target: Piece, attacker: Piece) -> None:
        add_source(game, target.owner, 2)


class QuickCounter(Talent):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "strike-first"


class Relentless(Talent):
    def instead_of_retaliation(self, game: Game, unit: Piece, attacker: Piece) -> bool:
        rolls: list[int] = []
        while not rolls or rolls[-1] == 1:
            reason = f"{name(game, unit)} retaliates: " + (f"{sum(rolls)} so far" if rolls else "Relentless")
            rolls.append(game.roll("spire", unit.owner or attacker.owner, reason, piece=unit))
        game.then(caused_by(self, retaliation(unit, attacker, sum(rolls))))
        return True


class Entropy(Talent):
    def harmed(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> None:
        if harm.health and target.health == 1:
            caught = [unit for unit in units_near(game, target.at) if game.chip(unit).faction != "narora"]
            game.also("Entropy · {} defeats itself", target)
            game.then(defeat(target, Defeat(target.at, faction=target.owner)))
            game.then(*(hit_from(target, unit, 2) for unit in caught))

    def foresee_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> Harm:
        return replace(harm, defeats=True) if harm.health and target.health - harm.health == 1 else harm
