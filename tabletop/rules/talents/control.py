"""Talents used after or instead of a move, by which a unit takes over something next to it."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat, Harm, Hit, Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Stage
from tabletop.engine.prompts import Offer, Option
from tabletop.engine.rule import Rule, Talent, anyone
from tabletop.engine.state import Piece, count, word
from tabletop.engine.tasks import task
from tabletop.rules.combat.attack import RETALIATED
from tabletop.rules.combat.defeat import defeat as be_defeated
from tabletop.rules.economy.build_phase import use_build_option
from tabletop.rules.economy.spires import construct, spire_options
from tabletop.rules.movement.execute import DISMOUNTED, arrive
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.pieces.kinds import FRIEND, foes_near, is_minion, is_spire, opposes, pieces_near
from tabletop.rules.pieces.riders import PINNED, mount
from tabletop.rules.pieces.zones import (
    MOVED,
    POSSESSOR,
    TRUE_OWNER,
    exorcise,
    fetch,
    in_barracks,
    leave_group,
    lift,
    put_away,
    send_back,
)
from tabletop.rules.wording import hex_options, name, piece_options

DEVOTEE_OF = "play.devotee-of"


class Seizing(Talent, abstract=True):
    def targets(self, game: Game) -> list[Piece]:
        raise NotImplementedError

    def seize(self, game: Game, target: Piece) -> None:
        raise NotImplementedError

    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        for target in self.targets(game):
            yield self.offer(self.name, target.id, at=target.at, about=name(game, target))

    def use(self, game: Game, choice: str) -> None:
        self.seize(game, game.piece(choice))
        if self.bearer.zone == "map":
            game.note(self.bearer, MOVED)

    def loose_minions(self, game: Game) -> list[Piece]:
        """The ungrouped opposing faction minions next to it, if it is free to leave its own group (R34)."""
        unit = self.bearer
        if unit.under and not valid_hexes(game, unit, unit.at):
            return []
        return [foe for foe in foes_near(game, unit) if is_minion(game, foe) and not (foe.under or foe.host)]


class AiSeizing(Seizing, abstract=True):
    """The AI does it at the first chance."""

    def instead_of_move(self, game: Game, unit: Piece) -> bool:
        if targets := self.targets(game):
            self.use(game, game.choose("seize", unit.owner, self.name, piece_options(game, targets)).id)
        return bool(targets)

    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        self.instead_of_move(game, unit)


def _absorbed(harm: Harm) -> int:
    """The health that a hit is worth, even where that is more than its first target has."""
    return max(harm.health, harm.damage - harm.upgrades) if harm.defeats else harm.health


def _pass_on(game: Game, target: Piece, stand_in: Piece, hit: Hit, harm: Harm) -> bool:
    """Takes a hit's health from another unit. Returns whether that one has none left."""
    left = max(stand_in.health - _absorbed(harm), 0)
    blow = "retaliation" if hit.kind == "retaliation" else "hit"
    game.also("{} takes the {} for {}", stand_in, blow, target)
    if harm.upgrades:
        game.update(target, upgrades=target.upgrades[: -harm.upgrades])
    game.update(stand_in, health=left)
    return not left


class Possess(Seizing):
    def targets(self, game: Game) -> list[Piece]:
        free = (foe for foe in self.loose_minions(game) if not word(foe, POSSESSOR))
        return [foe for foe in free if not game.forbids(foe, "be-controlled")]

    def seize(self, game: Game, target: Piece) -> None:
        unit = self.bearer
        game.say("{} possesses {}", unit, target, path=(unit.at, target.at))
        lift(game, unit, "under")
        game.note(target, POSSESSOR, unit.id)
        game.note(target, TRUE_OWNER, target.owner)
        game.note(target, MOVED)
        game.update(target, owner=unit.owner)


class AiPossess(AiSeizing, Possess, ai_form_of=Possess):
    pass


class Possession(Rule, always=True):
    """What holds for a possessed minion. The unit beneath it is inactive, so cannot bear this itself."""

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if possessor := game.find(word(piece, POSSESSOR)):
            yield f"Possessed by {game.chip(possessor).name}, ♥{possessor.health}."

    def instead_of_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        possessor = game.find(word(target, POSSESSOR))
        if possessor and _pass_on(game, target, possessor, hit, harm):
            self.instead_of_defeat(game, target, Defeat(target.at, hit.source, hit.faction, by_damage=True))
        return possessor is not None

    def instead_of_defeat(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        if possessor := self._exorcise(game, victim):
            game.then(be_defeated(possessor, defeat))
        return possessor is not None

    def instead_of_return(self, game: Game, unit: Piece) -> bool:
        if possessor := self._exorcise(game, unit):
            game.then(send_back(possessor), send_back(unit))
        return possessor is not None

    def _exorcise(self, game: Game, host: Piece) -> Piece | None:
        """Gives the host back, and brings its possessor into play so that it can leave."""
        if possessor := exorcise(game, host):
            game.note(host, RETALIATED)  # the attacker is on its side again
        return possessor


class Stasis(Seizing):
    def targets(self, game: Game) -> list[Piece]:
        unit = self.bearer
        return [] if unit.host or count(unit, DISMOUNTED) else self.loose_minions(game)

    def seize(self, game: Game, target: Piece) -> None:
        unit = self.bearer
        game.say("{} pins {}", unit, target, path=(unit.at, target.at))
        if unit.under:
            leave_group(game, unit, target.at)
        mount(game, unit, target)
        game.update(target, idle=PINNED)

    def instead_of_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        pinned = game.find(target.host) if hit.kind != "loss" else None
        if pinned and _pass_on(game, target, pinned, hit, harm):
            game.then(be_defeated(pinned, Defeat(pinned.at, hit.source, hit.faction, by_damage=True)))
        return pinned is not None


class AiStasis(AiSeizing, Stasis, ai_form_of=Stasis):
    pass


class QuantumDark(Seizing):
    def targets(self, game: Game) -> list[Piece]:
        near = (piece for piece in pieces_near(game, self.bearer.at) if is_spire(game, piece))
        weak = [spire for spire in near if opposes(game, self.faction, spire) and len(spire.upgrades) <= 2]
        return weak if weak and self.replacements(game) else []

    def replacements(self, game: Game) -> list[Option[str]]:
        options = spire_options(game, self.faction, free=True, sited=True)
        return [o for o in options if not o.blocked and game.kit.chips[o.value].faction == "narora"]

    def seize(self, game: Game, target: Piece) -> None:
        unit = self.bearer
        chip = game.choose("dark-spire", unit.owner, "Which spire replaces it?", self.replacements(game))
        game.say("{} takes over {}", unit, target, path=(unit.at, target.at))
        game.then(be_defeated(unit, Defeat(unit.at)), replace_spire(target, unit.owner, chip))


class AiQuantumDark(AiSeizing, QuantumDark, ai_form_of=QuantumDark):
    def replacements(self, game: Game) -> list[Option[str]]:
        spare = (chip for chip in ("monolant", "refractor") if in_barracks(game, self.faction, chip))
        return [Option(chip, chip) for chip in spare][:1]


@task
def replace_spire(game: Game, old: Piece, faction: str, chip: str) -> None:
    """Put a spire on another's upgrades."""
    at, upgrades = old.at, old.upgrades
    game.update(old, upgrades=[])  # so that chips among them stay, under the new spire
    put_away(game, old)
    spire = fetch(game, faction, chip)
    game.relocate(spire, "map", at)
    game.update(spire, upgrades=upgrades)


class Devoted(Talent):
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        if not unit.under and self._wells(game):
            yield self.offer(self.name, about=name(game, unit), destroys=True)

    @anyone
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        settled = stage == "build" and not self.bearer.owner and word(self.bearer, DEVOTEE_OF) == faction
        if settled and any(not option.blocked for option in spire_options(game, faction, sited=True)):
            yield self.offer("Build on its well", faction, at=self.bearer.at, about=name(game, self.bearer))

    def use(self, game: Game, choice: str) -> None:
        unit = self.bearer
        if choice:
            chip = game.choose(
                "devoted-spire", choice, "Which spire?", spire_options(game, choice, sited=True)
            )
            use_build_option(game, choice)
            game.update(unit, owner=choice)
            game.then(send_back(unit), construct(choice, chip, unit.at))
            return
        to = game.choose(
            "devoted-well", unit.owner, "Which well?", hex_options(self._wells(game)), piece=unit
        )
        game.say("{} settles", unit, piece=unit, path=(unit.at, to))
        game.note(unit, DEVOTEE_OF, unit.owner)
        game.note(unit, FRIEND, "uprising")
        game.update(unit, owner="")
        arrive(game, unit, to)

    def _wells(self, game: Game) -> list[Hex]:
        return [
            at for at in game.board.beside(self.bearer.at) if game.board.is_well(at) and not game.occupant(at)
        ]
