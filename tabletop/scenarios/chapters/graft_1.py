"""The Graft, solo chapter 1: Forsake Your Tranquility."""

from msgspec.structs import replace

from content.scenario import StackRow
from tabletop.engine.events import Progress, counted
from tabletop.engine.game import Game
from tabletop.engine.hooks import Act
from tabletop.engine.prompts import Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, word
from tabletop.rules.combat.damage import heal
from tabletop.rules.economy.resources import add_source
from tabletop.rules.flow.ending import played_out
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.pieces.kinds import gate_health, gates, is_spire, spires_of
from tabletop.rules.pieces.zones import put_away, to_barracks
from tabletop.rules.talents.nucleus import add_motility
from tabletop.rules.terrain.influence import nearest_room
from tabletop.rules.terrain.landmarks import LANDMARKS
from tabletop.rules.wording import hex_options, name, piece_options, plural
from tabletop.scenarios.chapters.graft_shared import GOLGI, PLAYER, Grafting, chips_under, weaken_by_event

AI = "grovetenders"
SPIRES_LEFT = "spires-left"  # for chapter 2
SET_ASIDE = "set-aside-minion"
MINIONS_BY_ROLL = ("rogue-grizzled-oak", "traxxyr-hellion", "traxxyr-roughneck")


class GraftedBriars(Grafting):
    locked = ("grafted-briar", "grafted-joust", "grafted-aegis", "false-messiah", "graft-king-nestor")
    originals = {"war-briar": "grafted-briar"}


class RuinsGateport(Rule):
    def before_market_stack(self, game: Game) -> None:
        legend = [
            (f"{2 * n + 1}–{2 * n + 2}", game.kit.chips[chip].name) for n, chip in enumerate(MINIONS_BY_ROLL)
        ]
        roll = int(game.roll_face("d6", PLAYER, "The landmark minion to set aside", legend=legend))
        chip = MINIONS_BY_ROLL[(roll - 1) // 2]
        if chip not in game.pile(LANDMARKS):  # a fix has put it elsewhere
            game.also("{:chip} is not among the landmarks, so none is set aside", chip)
            return
        game.take(LANDMARKS, chip)
        game.create(chip, AI)
        game.note(game.state, SET_ASIDE, chip)
        game.also("{:chip} joins the Grovetenders in wave 4", chip)

    def phase_started(self, game: Game, phase: Phase) -> None:
        if phase != "event" or game.state.wave != 4:
            return
        at = game.board.letters["A"][0]
        there = game.units_by_hex().get(at)
        if there and there.owner:
            options = hex_options(valid_hexes(game, there, at) or nearest_room(game, there))
            to = game.choose("make-room", PLAYER, f"Move {name(game, there)} off hex A", options, piece=there)
            game.say("Move {} off hex A", there, piece=there, path=(at, to))
            game.relocate(there, "map", to)
        while chip := game.occupant(at):
            # Nothing has defeated a spire, so even a merc one can be constructed again.
            (to_barracks if is_spire(game, chip) else put_away)(game, chip)
            game.say("Clear hex A for the gateport", path=[at])
        gateport = game.create("gateport", zone="map", at=at)
        # The printed row for wave 4 is lost, so the phase in which it arrives is our guess.
        game.say("Place the ruins gateport on hex A", piece=gateport, rule="stand-in")

    def constructed(self, game: Game, spire: Piece) -> None:
        if spire.at in game.board.letters["A"]:
            game.also("This is hex A: in wave 4 it goes back to your barracks", rule=self.id)

    def modify_stacks(self, game: Game, faction: str, stacks: list[StackRow]) -> list[StackRow]:
        minion = word(game.state, SET_ASIDE)
        if not minion:  # a fix has skipped its roll, or taken the chip
            return stacks
        return [replace(stack, units=(*stack.units, minion)) if stack.letter else stack for stack in stacks]

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        barred = act == "be-overloaded" and game.state.wave == 4 and piece.at in game.board.letters["A"]
        return "The gateport on hex A cannot be overloaded." if barred else None


class ForsakeYourTranquility(Rule):
    def event_rolled(self, game: Game, result: int) -> None:
        if result <= 3:
            options = [Option("source", True, "3 Source"), Option("motility", False, "3 Motility")]
            source = game.choose("event", PLAYER, "Event: take one", options)
            (add_source if source else add_motility)(game, PLAYER, 3)
            game.say("Event", kind="chosen", if_changed=True)
        elif result <= 5:
            if game.may(
                "event-recovery", PLAYER, "Nucleus recovers 1 health?", "It may pass its health stat."
            ):
                game.then(*(heal(nucleus, 1, beyond=True) for nucleus in gates(game, PLAYER)))
        elif spires := spires_of(game, AI):
            title = "Which spire loses its bottom upgrade?"
            spire = game.choose("event", PLAYER, title, piece_options(game, spires), propose=False)
            game.then(weaken_by_event(spire))

    def wave_ended(self, game: Game) -> None:
        if game.state.wave == len(game.kit.scenario.waves):
            game.say("Note this for chapter 2", kind="info")
            game.detail("You end with {:#spire}", len(spires_of(game, PLAYER)))

    def wrap_up(self, game: Game) -> dict[str, int | str]:
        return {SPIRES_LEFT: len(spires_of(game, PLAYER))}

    def progress(self, game: Game) -> list[Progress]:
        ours, theirs = chips_under(game, PLAYER), chips_under(game, AI)
        nucleus, gate = gate_health(game, PLAYER), gate_health(game, AI)
        under = (
            game.find(chip)
            for spire in spires_of(game, PLAYER)
            if spire.chip == GOLGI
            for chip in spire.upgrades
        )
        taproots = sum(unit is not None and unit.chip == "taproot" for unit in under)
        return [
            Progress(
                played_out(game) and nucleus > gate,
                f"Nucleus {nucleus}, their gate {gate}",
                share=nucleus / (gate + 1),
            ),
            Progress(
                played_out(game) and ours >= 2 * theirs,
                f"{plural(ours, 'chip')}, {2 * theirs} needed",
                share=ours / (2 * theirs) if theirs else 1,
            ),
            counted(taproots, 3, "taproots"),
        ]
