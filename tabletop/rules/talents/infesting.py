"""The Graft's worms, and what they do to their hosts."""

from collections.abc import Iterable

from content.figures import Reward
from tabletop.engine.events import Defeat, Hit
from tabletop.engine.game import Game
from tabletop.engine.hooks import Own, Stage
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Talent
from tabletop.engine.state import Piece
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.combat.damage import deal
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.pieces.kinds import foes_near, is_hero, is_minion
from tabletop.rules.pieces.stats import amount
from tabletop.rules.pieces.zones import CAME_HOME, POSSESSOR, lift
from tabletop.rules.wording import name

INFESTED_LOSS = Own("infested-loss")
INFEST_HEROES = Own("infest-heroes")

_OUTSIDE_MOVEMENT: tuple[Stage, ...] = ("start", "ready", "attack", "end")


def parasite(game: Game, host: Piece) -> Piece | None:
    """The other faction's unit directly beneath it."""
    beneath = game.piece(host.under[0]) if host.under else None
    return beneath if beneath and beneath.owner != host.owner else None


class Infest(Talent):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        worm = self.bearer
        if stage not in _OUTSIDE_MOVEMENT or (worm.under and not valid_hexes(game, worm, worm.at)):  # GRP-11
            return
        if POSSESSOR in worm.notes:  # only a unit that The Graft controls makes its host Infested
            return
        for host in foes_near(game, worm):
            eligible = is_minion(game, host) or (is_hero(game, host) and game.permits(worm, INFEST_HEROES))
            if eligible and not host.under and not game.chip(host).gate:
                again = "attack" if stage == "end" else stage
                yield self.offer("Infest", host.id, at=host.at, again=again, about=name(game, host))

    def use(self, game: Game, choice: str) -> None:
        worm, host = self.bearer, game.piece(choice)
        game.say("{} infests {}", worm, host, piece=worm, path=(worm.at, host.at))
        lift(game, worm, "under")
        game.update(worm, health=0)
        game.note(worm, CAME_HOME, 0)  # a hero that returns from a host is selected at its full cost
        game.update(host, under=[worm.id])
        if self.value:
            game.then(deal(host, Hit(host.id, self.value, "effect", worm.id, worm.owner)))


class Infested(Talent):
    def after_attack(self, game: Game, attacker: Piece, target: AnyPiece) -> None:
        if worm := parasite(game, attacker):
            loss = amount(game, worm.owner, INFESTED_LOSS, 1)
            game.then(deal(attacker, Hit(attacker.id, loss, "loss", faction=worm.owner)))

    def modify_reward(self, game: Game, victim: Piece, defeat: Defeat, reward: Reward) -> Reward:
        """When no piece defeats it, its own attack has, and that pays only Source."""
        return reward if defeat.victor else Reward(source=reward.source)
