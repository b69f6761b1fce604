"""The Heirs' Academy Peak, Sanctuary and Stables."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Hooks, Stage, Stat
from tabletop.engine.prompts import Offer, Price
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, count, word
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import heal, recoverable
from tabletop.rules.economy.resources import can_pay, in_supply, pay
from tabletop.rules.economy.spires import construct, spire_limit
from tabletop.rules.flow.offers import TURN_STAGES
from tabletop.rules.flow.waves import prolongs_wave
from tabletop.rules.movement.marks import distance_to_mark
from tabletop.rules.pieces.kinds import gates, is_minion, is_spire, spires_of, units_in_play
from tabletop.rules.pieces.levelling import can_promote, flip, give_upgrade
from tabletop.rules.pieces.zones import fetch, in_barracks, refresh
from tabletop.rules.wording import decline, hex_options, name

REPAIR_PRICE = RESERVES_PRICE = 2
COMMAND_DIE, JOUST_DIE = "wave.command-die", "wave.joust-die"  # on the faction


class Graduation(Rule):
    """The spires that it unlocks name it in their `needs`."""


class MasterTraining(Rule):
    def after_victory(self, game: Game, victor: Piece, victim: AnyPiece, defeat: Defeat) -> None:
        heir = is_minion(game, victor) and game.chip(victor).faction == self.faction
        earned = heir and can_promote(game, victor) and (game.is_unit(victim) or is_spire(game, victim))
        if earned and game.may(self.id, self.faction, f"Promote {name(game, victor)}?", piece=victor):
            flip(game, victor, True)
            game.say(self.name, piece=victor)


class UnifiedFront(Rule):
    def acquired(self, game: Game) -> None:
        game.also("Take the command die")

    def phase_turn(self, game: Game, faction: str, phase: Phase) -> None:
        if phase == "prep" and not game.is_ai(faction):
            # Taking the CP is optional, but leaving it unspent comes to the same.
            player, rolled = game.faction(faction), game.roll("command", faction, self.name)
            game.update(player, cp=player.cp + rolled)
            game.note(player, COMMAND_DIE, rolled)
            game.also("You have {} CP", player.cp)

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if rolled := count(game.faction(faction), COMMAND_DIE):
            yield f"Command die: +{rolled} CP"


class GateRepair(Rule):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        ready = stage in TURN_STAGES and self.unspent(game.faction(faction), "wave")
        damaged = any(recoverable(game, gate, 1) for gate in gates(game, faction))
        if ready and damaged and can_pay(game, faction, REPAIR_PRICE):
            yield self.offer("Repair the gate", price=Price(REPAIR_PRICE))

    def use(self, game: Game, choice: str) -> None:
        game.note(game.faction(self.faction), self.spent("wave"))
        pay(game, self.faction, REPAIR_PRICE)
        game.say(self.name, kind="chosen")
        game.then(heal(gates(game, self.faction)[0], 1))


class FortressSpires(Rule):
    def acquired(self, game: Game) -> None:
        wells = [at for at, owner in game.board.fortress_wells.items() if owner == self.faction]
        game.then(*(fortress_minaret(self.faction, at) for at in wells))


@task
def fortress_minaret(game: Game, faction: str, at: Hex) -> None:
    """Construct a free minaret on a fortress well."""
    has_room = game.is_ai(faction) or len(spires_of(game, faction)) < spire_limit(game)
    if has_room and not game.occupant(at) and in_barracks(game, faction, "minaret"):
        options = [*hex_options([at]), decline("Leave it empty")]
        if game.is_ai(faction) or game.choose("fortress-spires", faction, "A free minaret here?", options):
            game.then(construct(faction, "minaret", at, free=True))


class HarrierTraining(Rule):
    def bonus(self, game: Game, piece: Piece, stat: Stat) -> int:
        return int(stat == "health" and piece.chip == "harrier")


class Reserves(Rule):
    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        player, joust = game.faction(self.faction), in_barracks(game, self.faction, "joust")
        last = is_minion(game, victim) and not game.forbids(victim, "prolong-wave")
        last = last and not any(prolongs_wave(game, unit) for unit in units_in_play(game, player.id))
        ready = self.unspent(player, "wave") and can_pay(game, player.id, RESERVES_PRICE)
        if not (last and ready and joust and (posts := self._posts(game, joust))):
            return
        if game.may(self.id, player.id, f"Call a joust for {RESERVES_PRICE} Source?"):
            at = game.choose("reserves-hex", player.id, "Where does the joust enter?", hex_options(posts))
            game.note(player, self.spent("wave"))
            game.then(call_reserve(player.id, at))

    def _posts(self, game: Game, joust: Piece) -> list[Hex]:
        """The empty path hexes beside an heir spire that are nearest the mark."""
        beside = (at for spire in spires_of(game, self.faction) for at in game.board.beside(spire.at))
        empty = (at for at in beside if game.board.terrain(at) == "path" and not game.occupant(at))
        away = {at: distance_to_mark(game, game.imagine(joust, at)) for at in empty}
        return [at for at in away if away[at] == min(away.values())]


@task
def call_reserve(game: Game, faction: str, at: Hex) -> None:
    """Bring the reserve joust into play."""
    joust = fetch(game, faction, "joust")
    game.relocate(joust, "map", at)
    refresh(game, joust)
    pay(game, faction, RESERVES_PRICE)
    game.say("Call up a Joust", piece=joust)
    game.then(*game.reactions(Hooks.became_active, joust))


class JoustTraining(Rule):
    def acquired(self, game: Game) -> None:
        game.also("Take the joust die")

    def phase_turn(self, game: Game, faction: str, phase: Phase) -> None:
        if phase == "prep":
            face = game.roll_face("joust", faction, self.name)
            title = f"Give jousts {game.kit.dice['joust'].labels[face]}?"
            if face != "blank" and game.may(self.id, faction, title):
                game.note(game.faction(faction), JOUST_DIE, face)
                game.also("Lock the die: each joust gains this as it takes the field")

    def became_active(self, game: Game, unit: Piece) -> None:
        face = word(game.faction(self.faction), JOUST_DIE)
        if unit.chip != "joust" or not face or count(unit, "play.trained"):
            return
        game.note(unit, "play.trained")
        if face != "attack":
            game.then(heal(unit, int(face.removeprefix("health-")), beyond=True))
        elif in_supply(game, face):
            give_upgrade(game, unit, face)

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if face := word(game.faction(faction), JOUST_DIE):
            yield f"Joust die: {game.kit.dice['joust'].labels[face]}"
