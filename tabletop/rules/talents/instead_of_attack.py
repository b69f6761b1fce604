"""Talents that a unit uses in place of its attack."""

from collections.abc import Iterable

from tabletop.engine.events import Harm
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks, Stage
from tabletop.engine.prompts import Offer
from tabletop.engine.state import Piece, Task
from tabletop.rules.combat.step import ATTACKING, FORGONE, has_attack_left, is_compelled
from tabletop.rules.combat.targets import forecast, unit_targets
from tabletop.rules.economy.resources import add_source
from tabletop.rules.pieces.kinds import (
    adjacent,
    is_spire,
    opposes,
)
from tabletop.rules.pieces.zones import ATTACKED, discard
from tabletop.rules.talents.move_abilities import (
    CLEARING_REWARD,
    Aimed,
    landmark_minions_beside,
    spires_beside,
)
from tabletop.rules.talents.offence import removal
from tabletop.rules.wording import name


class AttackSubstitute(Aimed, abstract=True):
    """Something done to one piece in place of the unit's attack, unless an attack is compelled (R13)."""

    def ready(self, game: Game) -> bool:
        return (
            bool(self.targets(game))
            and has_attack_left(game, self.bearer)
            and not is_compelled(game, self.bearer)
        )

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "attack" and self.ready(game):
            yield self.offer(self.name, about=name(game, self.bearer))

    def use(self, game: Game, choice: str) -> None:
        unit, target = self.bearer, self.aim(game)
        game.note(unit, ATTACKED, FORGONE)
        game.note(game.faction(self.faction), ATTACKING)
        game.say("{}: {}", unit, self.name, piece=unit, path=(unit.at, target.at), strike=True)
        self.apply(game, target)


class Pacify(AttackSubstitute):
    def targets(self, game: Game) -> list[Piece]:
        return landmark_minions_beside(game, self.bearer)

    def apply(self, game: Game, target: Piece) -> None:
        add_source(game, self.faction, CLEARING_REWARD)
        game.then(discard(target))


class AiPacify(Pacify, ai_form_of=Pacify):
    def other_action(self, game: Game, unit: Piece) -> Task | None:
        hurts = (forecast(game, unit, target).hurts for target in unit_targets(game, unit) if target.owner)
        return self.reaction(Hooks.use, "") if self.ready(game) and not any(hurts) else None


class WeakPoint(AttackSubstitute):
    def targets(self, game: Game) -> list[Piece]:
        return [spire for spire in spires_beside(game, self.bearer) if opposes(game, self.faction, spire)]

    def apply(self, game: Game, target: Piece) -> None:
        game.then(removal(self, target, 0), removal(self, target, 0))


class AiWeakPoint(WeakPoint, ai_form_of=WeakPoint):
    """No rule says when, so it takes the place of any attack on an adjacent spire."""

    def foresee(self, game: Game, attacker: Piece, target: Piece) -> Harm | None:
        if is_spire(game, target) and adjacent(attacker, target):
            return Harm(upgrades=min(len(target.upgrades), 2), defeats=len(target.upgrades) <= 2)
        return None

    def instead_of_attack(self, game: Game, attacker: Piece, target: Piece) -> bool:
        if used := bool(self.foresee(game, attacker, target)):
            self.apply(game, target)
        return used
