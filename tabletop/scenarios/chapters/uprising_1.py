"""The Uprising, chapter 1: The Face of Things to Come."""

from collections.abc import Iterable

from msgspec.structs import replace as revise

from content.scenario import StackRow
from tabletop.engine.events import Deal, Defeat, Hit, Move, Progress, counted
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act, Stage
from tabletop.engine.prompts import Offer, Option, Price
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count, word
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import deal, heal
from tabletop.rules.economy.market import MARKET, SHELVES, TURNS_TAKEN, end_market_turn, shelved
from tabletop.rules.economy.resources import pay, too_dear
from tabletop.rules.flow.waves import EVENT
from tabletop.rules.pieces.kinds import is_spire, units_of
from tabletop.rules.pieces.stats import ALLOWANCE
from tabletop.rules.talents.waygates import DESTROYED, WAYGATE, waygates
from tabletop.rules.wording import name

PLAYER = "uprising"
WET = "turn.wet"
SPIRES_FROM_WATER, CHOSEN_CHIP = "spires-from-water", "chosen-chip"
STOCKPILE = "play.stockpile"  # on the waygate


def on_water(game: Game, piece: Piece) -> bool:
    return game.board.terrain(piece.at) == "water"


def wet_units(game: Game, faction: str) -> list[Piece]:
    return [unit for unit in units_of(game, faction) if count(unit, WET) or on_water(game, unit)]


def waygate_on_e(game: Game) -> Piece | None:
    on_e = (game.fixtures_by_hex().get(at) for at in game.board.letters["E"])
    return next((piece for piece in on_e if piece and piece.chip in (WAYGATE, DESTROYED)), None)


class ChosenChip(Rule):
    def before_market_stack(self, game: Game) -> None:
        options = [
            Option(
                c.id,
                c.id,
                c.name,
                chip=c.id,
                group=SHELVES[c.kind],
                price=Price(2 * (c.basic.cost or 0), "to use"),
            )
            for c in (game.kit.chips[chip] for chip in shelved(game, game.pile(MARKET)))
        ]
        hint = "It joins your barracks, but costs double to use."
        chip = game.choose(
            "chosen-chip", PLAYER, "Set aside any market chip", options, hint=hint, propose=False
        )
        game.take(MARKET, chip)
        piece = game.create(chip, PLAYER)
        game.note(game.state, CHOSEN_CHIP, piece.id)
        game.say("Set {} aside", piece, kind="chosen")
        game.detail("It costs double to use")

    def modify_price(self, game: Game, faction: str, deal: Deal, price: int) -> int:
        chosen = deal.piece and deal.piece == word(game.state, CHOSEN_CHIP)
        return price * 2 if chosen and deal.purpose in ("construct", "equip", "select") else price

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if piece.id == word(game.state, CHOSEN_CHIP):
            yield "Your chosen chip: it costs double to use."


def _toll(game: Game) -> int:
    return 2 if count(game.state, EVENT) >= 5 else 1


class Wading(Rule):
    def modify_terrain(self, game: Game, unit: Piece, allowed: frozenset[str]) -> frozenset[str]:
        return allowed | {"water"} if unit.owner == PLAYER and not unit.under else allowed

    def hazard(self, game: Game, unit: Piece, at: Hex) -> str | None:
        if game.board.terrain(at) != "water":
            return None
        if unit.owner == PLAYER:
            return f"water costs {_toll(game)} Source or {_toll(game)} damage"
        return "through water" if count(game.state, EVENT) in (3, 4) else None

    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        if any(game.board.terrain(at) == "water" for at in move.path[1:]):
            game.note(unit, WET)
            if unit.owner == PLAYER:
                game.also("Water costs {} Source or {} damage", _toll(game), _toll(game))

    def turn_ended(self, game: Game, faction: str) -> None:
        if faction == PLAYER:
            game.then(*(pay_or_suffer(unit, _toll(game)) for unit in wet_units(game, faction)))
        elif count(game.state, EVENT) in (3, 4):
            game.then(*(heal(unit, 1) for unit in wet_units(game, faction)))


@task
def pay_or_suffer(game: Game, unit: Piece, toll: int) -> None:
    """Pay for a unit's time in the water, or let it take the damage."""
    options = [
        Option("pay", True, f"Pay {toll} Source", blocked=too_dear(game, PLAYER, toll)),
        Option("suffer", False, f"Take {toll} damage", f"it has ♥{unit.health}"),
    ]
    title = f"{name(game, unit)} was in the water"
    if game.choose("water-toll", PLAYER, title, options, piece=unit):
        pay(game, PLAYER, toll)
        game.say("{} was in the water", unit, kind="chosen", piece=unit)
    else:
        game.say("{} was in the water", unit, piece=unit)
        game.then(deal(unit, Hit(unit.id, toll)))


class HiddenInWater(Rule, name="Hidden in Water"):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "lie-hidden" and game.is_unit(piece) and on_water(game, piece)

    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        hidden = game.is_unit(target) and on_water(game, target)
        seen = game.is_unit(attacker) and on_water(game, attacker)
        return (
            "It is hidden in the water: only a unit on water can attack it." if hidden and not seen else None
        )


class LandAndWater(Rule, name="Land and Water"):
    def modify_stacks(self, game: Game, faction: str, stacks: list[StackRow]) -> list[StackRow]:
        if count(game.state, EVENT) not in (1, 2):
            return stacks
        return [
            revise(stack, units=other.units) for stack, other in zip(stacks, reversed(stacks), strict=True)
        ]

    def modify_terrain(self, game: Game, unit: Piece, allowed: frozenset[str]) -> frozenset[str]:
        if unit.tag == "land":
            return ALLOWANCE["path"]
        return allowed | {"water"} if unit.tag == "water" else allowed

    def prefers_route(self, game: Game, unit: Piece, path: tuple[Hex, ...]) -> bool:
        return unit.tag == "water" and game.board.terrain(path[-1]) == "water"


class Stockpile(Rule):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        player = game.faction(faction)
        if stage == "market" and player.source and not count(player, TURNS_TAKEN) and waygate_on_e(game):
            yield self.offer("Stockpile health", note="under waygate E")

    def use(self, game: Game, choice: str) -> None:
        options = [Option(str(n), n, str(n)) for n in range(1, game.faction(PLAYER).source + 1)]
        if not (options and (waygate := waygate_on_e(game))):
            return
        hint = f"1 Source each, as your Market turn. {count(waygate, STOCKPILE)} of 10 are there."
        added = game.choose("amount", PLAYER, "How many health chips?", options, hint=hint, propose=False)
        game.tally(waygate, STOCKPILE, added)
        end_market_turn(game, PLAYER)
        pay(game, PLAYER, added)
        game.say("Put {} health under waygate E", added, kind="chosen", piece=waygate)

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if stored := count(piece, STOCKPILE):
            yield f"{stored} of 10 health chips are under it."

    def piece_tallies(self, game: Game, piece: Piece) -> dict[str, str]:
        return {STOCKPILE: "Health chips under it"} if piece is waygate_on_e(game) else {}


class FaceOfThingsToCome(Rule, name="The Face of Things to Come"):
    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        if (
            is_spire(game, victim)
            and defeat.faction == PLAYER
            and game.board.terrain(defeat.victor_at) == "water"
        ):
            game.tally(game.state, SPIRES_FROM_WATER)

    def tallies(self, game: Game) -> dict[str, str]:
        return {SPIRES_FROM_WATER: "Spires defeated from water"}

    def progress(self, game: Game) -> list[Progress]:
        waygate, working = waygate_on_e(game), len(waygates(game, PLAYER))
        health, spires = count(waygate, STOCKPILE) if waygate else 0, count(game.state, SPIRES_FROM_WATER)
        return [
            Progress(health >= 10, f"{health} of 10 health", share=health / 10),
            counted(spires, 3, "spires"),
            counted(working, 3, "waygates"),
        ]
