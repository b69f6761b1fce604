"""Mutagenic Furnace: more ways to spend Motility."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat, Harm, Hit, Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.hooks import Amount
from tabletop.engine.prompts import Offer, Option, Price
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count, word
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import heal, recoverable
from tabletop.rules.factions.graft_advancements.gene_shaper import is_graft_spire
from tabletop.rules.movement.execute import arrive
from tabletop.rules.movement.legal import STEPS_LEFT, valid_hexes
from tabletop.rules.pieces.kinds import gates, opposes, spires_of
from tabletop.rules.pieces.levelling import can_promote
from tabletop.rules.pieces.zones import to_barracks
from tabletop.rules.talents.nucleus import (
    MOTILITY,
    MOTILITY_LIMIT,
    Motility,
    add_motility,
    can_use_motility,
    use_motility,
)
from tabletop.rules.terrain.landmarks import explore, face_down, identify, report_look
from tabletop.rules.wording import decline, hex_options, listed, name, piece_options

AUTOPHAGY_COST = 3
_PASSED = "turn.spires-passed"  # on Nucleus: the ids of the spires that its move took it next to


class Haruspicy(Rule):
    def after_victory(self, game: Game, victor: Piece, victim: AnyPiece, defeat: Defeat) -> None:
        if game.chip(victor).gate and game.is_unit(victim) and opposes(game, self.faction, victim):
            options: list[Option[Piece | None]] = [decline(), *piece_options(game, face_down(game))]
            if landmark := game.choose(self.id, self.faction, "Look at a landmark?", options, piece=victor):
                game.then(identify(landmark, self.faction), report_look(landmark))
                game.then(explore_from_afar(landmark, self.faction))


@task
def explore_from_afar(game: Game, landmark: Piece, faction: str) -> None:
    """Explore a landmark for 1 Motility."""
    options = [
        decline(),
        Option("explore", True, "Explore it", chip=landmark.chip, price=Price(1, "Motility")),
    ]
    title = f"Explore {game.chip(landmark).name}?"
    if count(game.faction(faction), MOTILITY) and game.choose(
        "afar", faction, title, options, piece=landmark
    ):
        add_motility(game, faction, -1)
        game.say("Explore the landmark", kind="chosen", piece=landmark)
        game.then(explore(landmark, faction))


class Autophagy(Rule):
    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        if game.has(unit, Motility):
            spires = (spire for spire in spires_of(game, self.faction) if is_graft_spire(game, spire))
            passed = (
                spire.id for spire in spires if any(distance(spire.at, at) == 1 for at in move.path[1:])
            )
            game.note(unit, _PASSED, ",".join(passed))

    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        for spire in spires_of(game, self.faction) if moved else ():
            if spire.id in word(unit, _PASSED).split(",") and can_use_motility(game, unit, AUTOPHAGY_COST):
                yield self.offer(
                    "Eat a spire",
                    spire.id,
                    at=spire.at,
                    price=Price(AUTOPHAGY_COST, "Motility"),
                    about=name(game, spire),
                    by=unit,
                    destroys=True,
                )

    def use(self, game: Game, choice: str) -> None:
        spire, nucleus = game.piece(choice), next(iter(gates(game, self.faction)), None)
        if nucleus is None or spire.zone != "map":  # a fix has removed it since the offer
            return
        under = (unit for upgrade in spire.upgrades if (unit := game.find(upgrade)))
        basic = [unit for unit in under if unit.owner == self.faction and can_promote(game, unit)]
        health = recoverable(game, nucleus, len(spire.upgrades) // 2, limited=False)
        names = listed(game.chip(unit).name for unit in basic)
        gains: list[Option[str | None]] = [
            *([Option("recover", "recover", f"Nucleus recovers {health}")] if health else []),
            *([Option("promote", "promote", "Promote its minions", names)] if basic else []),
            decline("Neither"),
        ]
        gain = game.choose(self.id, self.faction, f"What does {name(game, spire)} yield?", gains, piece=spire)
        use_motility(game, nucleus, AUTOPHAGY_COST)
        game.say("Nucleus eats {}", spire, piece=spire)
        to_barracks(game, spire)
        if gain == "recover":
            game.then(heal(nucleus, health, limited=False))
        elif gain == "promote":
            for unit in basic:
                game.update(unit, promoted=True)


class MetabolicEnergy(Rule):
    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        return 15 if amount == MOTILITY_LIMIT else value

    def acquired(self, game: Game) -> None:
        game.also("Flip the Motility chip")
        add_motility(game, self.faction, 4)

    def forfeited(self, game: Game) -> None:
        add_motility(game, self.faction, 0)  # to the lower limit
        game.also("Flip the Motility chip back")


class Autotomy(Rule):
    def instead_of_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        if not (game.chip(target).gate and harm.health and count(game.faction(self.faction), MOTILITY)):
            return False
        left = target.upgrades[: len(target.upgrades) - harm.upgrades]  # fortifications soak it first
        options: list[Option[str | None]] = [decline(f"Lose {harm.health} health")]
        options += [
            Option(kind, kind, f"Shed 1 {kind}", price=Price(1, "Motility")) for kind in dict.fromkeys(left)
        ]
        hint = f"It is about to go from ♥{target.health} to ♥{target.health - harm.health}."
        shed = game.choose(
            self.id, self.faction, "Nucleus sheds an upgrade?", options, hint=hint, piece=target
        )
        if shed is None:
            return False
        left.remove(shed)
        game.update(target, upgrades=left)
        game.also("Nucleus loses no health", rule=self.id)
        add_motility(game, self.faction, -1)
        game.then(recoil(target))
        return True


@task
def recoil(game: Game, nucleus: Piece) -> None:
    """Move Nucleus 1 hex, if the player wants to."""
    room = [] if game.forbids(nucleus, "be-moved") else valid_hexes(game, nucleus, nucleus.at)
    options: list[Option[Hex | None]] = [decline("Stay"), *hex_options(room)]
    to = game.choose("recoil", nucleus.owner, "Move Nucleus 1 hex?", options, piece=nucleus)
    if to is None:
        return
    game.say("Move Nucleus 1 hex", kind="chosen", piece=nucleus, path=(nucleus.at, to), rule=Autotomy.id)
    mover = game.state.moving
    if mover == nucleus.id:
        game.note(nucleus, STEPS_LEFT, 0)  # it has left the route that it was walking
    game.update(game.state, moving=nucleus.id)
    arrive(game, nucleus, to)
    game.update(game.state, moving=mover)
