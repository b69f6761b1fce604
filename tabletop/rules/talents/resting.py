"""Talents of standing still and recovering."""

from collections.abc import Iterable

from tabletop.engine.events import Move
from tabletop.engine.game import Game
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Talent
from tabletop.engine.state import Piece, count
from tabletop.rules.combat.damage import heal, recoverable
from tabletop.rules.combat.step import is_obliged, made_attack
from tabletop.rules.combat.targets import BARRED, forecast, unit_targets
from tabletop.rules.movement.execute import TRAVELLED, finish_move
from tabletop.rules.movement.legal import all_walks, walk_option
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.movement.routes import distances, steps_from
from tabletop.rules.talents.move_abilities import spires_beside
from tabletop.rules.wording import name

_OWES_MOVE = "play.owes-a-move"


def stand_still(game: Game, unit: Piece, rule: Talent, why: str) -> None:
    game.say("{} stays", unit, kind="info", piece=unit, rule=rule.id)
    game.detail("{}: {}", rule.name, why)
    game.then(finish_move(unit, Move((unit.at,))))


class Healing(Talent):
    def turn_started(self, game: Game, faction: str) -> None:
        game.then(heal(self.bearer, 1))


class Survival(Talent):
    def turn_ended(self, game: Game, faction: str) -> None:
        unit = self.bearer
        rested = not count(unit, TRAVELLED) and not made_attack(unit) and recoverable(game, unit, 1)
        if rested and game.may(self.id, faction, "Survival: recover 1 health?", name(game, unit), piece=unit):
            game.then(heal(unit, 1))


class AiSurvival(Survival, ai_form_of=Survival):
    def instead_of_move(self, game: Game, unit: Piece) -> bool:
        if unit.zone != "map" or not recoverable(game, unit, 1) or _would_attack_after_moving(game, unit):
            return False
        game.note(unit, BARRED)
        stand_still(game, unit, self, "it is hurt, and moving would bring no attack")
        return True


def _would_attack_after_moving(game: Game, unit: Piece) -> bool:
    moves = game.book.deciders["move"](game, [walk_option(game, walk) for walk in all_walks(game, unit)])
    moved = (game.imagine(unit, option.value.end) for option in moves.kept)
    return any(is_obliged(game, there, unit_targets(game, there)) for there in moved)


class Rooted(Talent):
    def can_root(self, game: Game) -> bool:
        return bool(spires_beside(game, self.bearer)) and not count(self.bearer, _OWES_MOVE)

    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        if not moved and self.can_root(game):
            yield self.offer("Stay rooted", about=name(game, unit))

    def use(self, game: Game, choice: str) -> None:
        game.note(self.bearer, _OWES_MOVE)
        stand_still(game, self.bearer, self, "it must move on at its next chance")

    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        if count(unit, _OWES_MOVE) and (mark := mark_of(game, unit)):
            routes = distances(game, unit, mark.at)
            if steps_from(routes, move.path[-1]) < steps_from(routes, move.path[0]):
                game.note(unit, _OWES_MOVE, 0)

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if count(piece, _OWES_MOVE):
            yield "Rooted: it must move on at its next chance"


class AiRooted(Rooted, ai_form_of=Rooted):
    def instead_of_move(self, game: Game, unit: Piece) -> bool:
        hurts = (forecast(game, unit, target).hurts for target in unit_targets(game, unit))
        if stays := self.can_root(game) and any(hurts):
            self.use(game, "")
        return stays
