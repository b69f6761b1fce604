"""The AI rules of The Graft's chapters 2 and 3: a war of all against all, with reluctant brawnen."""

from tabletop.engine.game import Game
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.attack import attack
from tabletop.rules.combat.targets import in_reach
from tabletop.rules.pieces.kinds import spires_of
from tabletop.rules.pieces.stats import attack_stat
from tabletop.scenarios.chapters.graft_shared import PLAYER

BRAWNEN = "brawnen"
TOWER = "siege-tower"
_PROVOKING = "turn.provokes-towers"  # on a Graft attacker, until its attack is over
_AROUSED = "turn.aroused"  # on a tower, while it takes aim


class AllAgainstAll(Rule):
    def game_started(self, game: Game) -> None:
        factions = game.state.factions
        for faction in factions.values():
            game.update(faction, foes=[other for other in factions if other != faction.id])


class ReluctantBrawnen(Rule):
    def spares_target(self, game: Game, attacker: Piece, target: Piece) -> bool:
        return (attacker.owner, target.owner) == (BRAWNEN, PLAYER)


class WatchfulTowers(Rule):
    def forbids_attack(self, game: Game, attacker: Piece, target: Piece) -> str | None:
        holds = attacker.chip == TOWER and target.owner == PLAYER and not count(attacker, _AROUSED)
        return "Siege Towers fire on The Graft only when it attacks the Brawnen." if holds else None

    def attacked(self, game: Game, target: Piece, attacker: Piece) -> None:
        # Noted now, since Mindbreaker may have turned the target by the time the attack is over.
        if (attacker.owner, target.owner) == (PLAYER, BRAWNEN):
            game.note(attacker, _PROVOKING)

    def after_attack(self, game: Game, attacker: Piece, target: AnyPiece) -> None:
        if count(attacker, _PROVOKING):
            game.note(attacker, _PROVOKING, 0)
            towers = (spire for spire in spires_of(game, BRAWNEN) if spire.chip == TOWER)
            game.then(*(tower_answers(tower, attacker) for tower in towers))


@task
def tower_answers(game: Game, tower: Piece, offender: Piece) -> None:
    """Fire a siege tower at whatever attacked the brawnen, if it is in range."""
    game.note(tower, _AROUSED)
    if game.is_active(tower) and attack_stat(game, tower) and offender in in_reach(game, tower):
        game.say("{} has provoked {}", offender, tower, kind="info", piece=tower)
        game.then(attack(tower, offender))
    game.note(tower, _AROUSED, 0)
