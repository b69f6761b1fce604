"""Talents that a unit uses around its move."""

from collections.abc import Iterable

from content.figures import UPGRADES
from tabletop.engine.events import Defeat, Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import neighbours
from tabletop.engine.hooks import Stage
from tabletop.engine.prompts import Offer, Option, Price
from tabletop.engine.rule import Talent
from tabletop.engine.state import Piece
from tabletop.engine.tasks import task
from tabletop.rules.combat.damage import hit_from
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.resources import add_source, can_pay, in_supply, pay
from tabletop.rules.economy.spires import add_upgrade
from tabletop.rules.flow.offers import TURN_STAGES
from tabletop.rules.movement.execute import finish_move
from tabletop.rules.movement.walks import moves_as_hero
from tabletop.rules.pieces.kinds import (
    foes_near,
    is_friend,
    is_gate,
    is_landmark,
    is_landmark_minion,
    is_minion,
    is_spire,
    opposes,
    pieces_near,
    units_near,
)
from tabletop.rules.pieces.levelling import flip
from tabletop.rules.pieces.zones import discard, send_back
from tabletop.rules.talents.offence import removal
from tabletop.rules.wording import name, piece_options

CLEARING_REWARD = 3  # Source, for a landmark minion that a talent discards


def spires_beside(game: Game, unit: Piece) -> list[Piece]:
    return [piece for piece in pieces_near(game, unit.at) if is_spire(game, piece)]


def landmark_minions_beside(game: Game, unit: Piece) -> list[Piece]:
    return [other for other in units_near(game, unit.at) if is_landmark_minion(game, other)]


class Aimed(Talent, abstract=True):
    """A talent that is used on one piece."""

    def targets(self, game: Game) -> list[Piece]:
        raise NotImplementedError

    def apply(self, game: Game, target: Piece) -> None:
        """In an exertion, it may ask before it changes anything."""
        raise NotImplementedError

    def aim(self, game: Game, always: bool = False) -> Piece:
        options, title = piece_options(game, self.targets(game)), f"{self.name}: on what?"
        return game.choose(
            f"{self.id}-target", self.faction, title, options, piece=self.bearer, always=always
        )


class Exertion(Aimed, abstract=True):
    """Once a turn, after the unit's move or, if `before_too`, before it."""

    cost = 0
    before_too = True

    def ready(self, game: Game) -> bool:
        return (
            self.unspent(self.bearer, "turn")
            and can_pay(game, self.faction, self.cost)
            and bool(self.targets(game))
        )

    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        if not self.ready(game):
            return
        price, stops = Price(self.cost) if self.cost else None, not self._only_own(game)
        if moved or self.before_too:
            yield self.offer(self.name, stops=stops, price=price)
        elif moves_as_hero(game, unit):  # a hero that stays has no move for this to follow
            yield self.offer(f"Stay: {self.name}", "stay", stops=stops, price=price)

    def _only_own(self, game: Game) -> bool:
        return all(target.owner == self.faction and game.is_unit(target) for target in self.targets(game))

    def use(self, game: Game, choice: str) -> None:
        unit, target = (
            self.bearer,
            self.aim(game, always=self._only_own(game)),
        )  # never on its own side unasked
        self.apply(game, target)
        game.note(unit, self.spent("turn"))
        if choice == "stay":
            game.then(finish_move(unit, Move((unit.at,))))

    def announce(self, game: Game, target: Piece) -> None:
        unit = self.bearer
        pay(game, self.faction, self.cost)
        game.say("{}: {}", unit, self.name, piece=unit, path=(unit.at, target.at), strike=True)


class ForcedExertion(Exertion, abstract=True):
    """The AI's form: it is used at the first chance."""

    def before_move(self, game: Game, unit: Piece) -> None:
        if self.before_too and self.ready(game):
            self.use(game, "")

    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        if self.ready(game):
            self.use(game, "")


class MagicLikeMissile(Exertion, name="Magic-Like Missile"):
    cost = 2

    def targets(self, game: Game) -> list[Piece]:
        return sorted(
            units_near(game, self.bearer.at, 3), key=lambda unit: not opposes(game, self.faction, unit)
        )

    def apply(self, game: Game, target: Piece) -> None:
        self.announce(game, target)
        game.then(hit_from(self.bearer, target, 1))


class AiMagicLikeMissile(MagicLikeMissile, ForcedExertion, ai_form_of=MagicLikeMissile):
    before_too = False

    def targets(self, game: Game) -> list[Piece]:
        foes = foes_near(game, self.bearer, 3)
        return [foe for foe in foes if foe.health == max(other.health for other in foes)]


class Improve(Exertion):
    cost, before_too = 2, False

    def targets(self, game: Game) -> list[Piece]:
        spires = spires_beside(game, self.bearer) if self.kinds(game) else []
        return [spire for spire in spires if is_friend(game, self.faction, spire)]

    def kinds(self, game: Game) -> list[str]:
        return [upgrade for upgrade in UPGRADES if in_supply(game, upgrade)]

    def apply(self, game: Game, target: Piece) -> None:
        options = [Option(kind, kind, f"{kind.title()} upgrade") for kind in self.kinds(game)]
        upgrade = game.choose(
            "improve-with", self.faction, f"Improve {name(game, target)}", options, piece=target
        )
        self.announce(game, target)
        game.then(add_upgrade(target, upgrade))


class AiImprove(Improve, ForcedExertion, ai_form_of=Improve):
    def kinds(self, game: Game) -> list[str]:
        return ["attack"] if self.unspent(self.bearer, "wave") and in_supply(game, "attack") else []

    def apply(self, game: Game, target: Piece) -> None:
        super().apply(game, target)
        game.note(self.bearer, self.spent("wave"))


class SourceAura(Exertion):
    before_too = False

    def targets(self, game: Game) -> list[Piece]:
        return self._caught(game)[:1]  # it hits them all, so there is nothing to choose

    def apply(self, game: Game, target: Piece) -> None:
        game.say("{}: Source Aura", self.bearer, piece=self.bearer)
        game.then(*(hit_from(self.bearer, piece, 1) for piece in self._caught(game)))

    def _caught(self, game: Game) -> list[Piece]:
        spires = (spire for spire in spires_beside(game, self.bearer) if opposes(game, self.faction, spire))
        return [*foes_near(game, self.bearer), *spires]


class AiSourceAura(SourceAura, ForcedExertion, ai_form_of=SourceAura):
    """It is forced."""


class YrtelsWay(Exertion, name="Yrtel’s Way"):
    def targets(self, game: Game) -> list[Piece]:
        beside = units_near(game, self.bearer.at)
        return [unit for unit in beside if is_minion(game, unit) and unit.health <= self.bearer.health]

    def apply(self, game: Game, target: Piece) -> None:
        self.announce(game, target)
        game.then(send_back(target), turn_unit_over(self.bearer, True))


class AiYrtelsWay(YrtelsWay, ForcedExertion, ai_form_of=YrtelsWay):
    def targets(self, game: Game) -> list[Piece]:
        return [unit for unit in super().targets(game) if opposes(game, self.faction, unit)]


class YrtelsWill(Exertion, name="Yrtel’s Will"):
    def targets(self, game: Game) -> list[Piece]:
        armed = (spire for spire in spires_beside(game, self.bearer) if "attack" in spire.upgrades)
        return [*landmark_minions_beside(game, self.bearer), *armed]

    def apply(self, game: Game, target: Piece) -> None:
        self.announce(game, target)
        if is_spire(game, target):
            places = [index for index, upgrade in enumerate(target.upgrades) if upgrade == "attack"]
            game.then(*(removal(self, target, index) for index in reversed(places)))
        else:
            add_source(game, self.faction, CLEARING_REWARD)
            game.then(discard(target))
        game.then(turn_unit_over(self.bearer, not self.bearer.promoted))


class AiYrtelsWill(YrtelsWill, ForcedExertion, ai_form_of=YrtelsWill):
    def targets(self, game: Game) -> list[Piece]:
        return [p for p in super().targets(game) if is_spire(game, p) and opposes(game, self.faction, p)]


@task
def turn_unit_over(game: Game, unit: Piece, promoted: bool) -> None:
    """Flip a unit that has used its talent."""
    if game.chip(unit).promoted and unit.promoted != promoted:
        flip(game, unit, promoted)


class Immolate(Talent):
    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        near = pieces_near(game, unit.at)
        # One gate for each faction, since its waygates share their health.
        hostile = {p.owner: p for p in near if is_gate(game, p) and opposes(game, unit.owner, p)}
        if hostile:
            caught = dict.fromkeys(
                (*hostile.values(), *units_near(game, unit.at), *spires_beside(game, unit))
            )
            game.say("{} immolates itself", unit, piece=unit)
            game.then(*(hit_from(unit, piece, unit.health) for piece in caught))
            game.then(defeat(unit, Defeat(unit.at, faction=unit.owner)))


class Reap(Talent):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        at, board = self.bearer.at, game.board
        if stage in TURN_STAGES and self.unspent(self.bearer, "wave"):
            well = any(board.is_well(near) or near in board.fortress_wells for near in neighbours(at))
            if well or any(
                is_spire(game, piece) or is_landmark(game, piece) for piece in pieces_near(game, at)
            ):
                yield self.offer("Reap D6 Source")

    def use(self, game: Game, choice: str) -> None:
        reaped = game.roll("d6", self.faction, f"{name(game, self.bearer)} reaps", piece=self.bearer)
        game.note(self.bearer, self.spent("wave"))
        add_source(game, self.faction, reaped)
