"""The Uprising, chapter 4: Stand for Yours."""

from collections.abc import Iterable

from tabletop.engine.events import Deal, Defeat, Hit, Progress, counted
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, hex_key
from tabletop.engine.hooks import Act, Stat
from tabletop.engine.prompts import Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, Task, count, word
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import deal, strip
from tabletop.rules.flow.ending import end_scenario
from tabletop.rules.pieces.kinds import active_units, is_merc, spires_of
from tabletop.rules.talents.waygates import can_hold_waygate, place_waygate
from tabletop.rules.terrain.earthscapes import held_earthscapes
from tabletop.rules.wording import decline, hex_options, name
from tabletop.scenarios.chapters.uprising_solo import PLAYER, all_defeated, spires_called

AI, OUTPOST, FORSAKEN = "brawnen", "drilling-outpost", "forsaken"
HEALTH_CHIP, OUTPOST_HEALTH, SWAMP_HEALTH = "health", 7, 8
# On the state.
FORSAKEN_DEFEATED, ENDING = "forsaken-defeated", "ending-on-merc-spires"
BUILT_ON = "merc-spires-built-on"  # hex keys
FREE_PLACING, HELD_BEFORE = "wave.free-earthscape", "wave.earthscapes-held-before"


def outposts(game: Game) -> list[Piece]:
    return spires_called(game, AI, OUTPOST)


def _c_hexes(game: Game) -> tuple[Hex, ...]:
    return game.board.letters["C"]


class DeepDrilling(Rule):
    def starting_upgrades(self, game: Game, spire: Piece, upgrades: list[str]) -> list[str]:
        return [HEALTH_CHIP] * OUTPOST_HEALTH if spire.chip == OUTPOST else upgrades


class HardySwamps(Rule):
    def override(self, game: Game, piece: Piece, stat: Stat, value: int) -> int:
        if stat != "health":
            return value
        chip = game.chip(piece)
        return SWAMP_HEALTH if chip.kind == "landmark-minion" and "swamp" in chip.backs else value


class HeldForsaken(Rule):
    """Unruly rolls no die for a unit that is forbidden to move."""

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        held = act == "move" and piece.chip == FORSAKEN and piece.owner == AI and outposts(game)
        return "It is held until the last drilling outpost falls." if held else None

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        if victim.chip == OUTPOST and not outposts(game) and _forsaken(game):
            game.say("The forsaken are loose", kind="info")
            game.detail("From now on they roll their die and move")

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if reason := self.forbids(game, piece, "move"):
            yield reason


def _forsaken(game: Game) -> list[Piece]:
    return [unit for unit in active_units(game) if unit.chip == FORSAKEN]


class FreeEarthscape(Rule):
    """The market is the only source of earthscapes, so one that was not held before was bought there."""

    def event_rolled(self, game: Game, result: int) -> None:
        if result >= 5:
            game.note(game.state, FREE_PLACING)
            game.note(game.state, HELD_BEFORE, " ".join(game.pile(held_earthscapes(PLAYER))))

    def modify_price(self, game: Game, faction: str, deal: Deal, price: int) -> int:
        placing = deal.purpose == "earthscape" and game.state.phase == "build"
        new = deal.item not in word(game.state, HELD_BEFORE).split()
        return 0 if placing and new and count(game.state, FREE_PLACING) else price


@task
def offer_sabotage(game: Game) -> None:
    """Trade 1 gate health for harm to the outposts or to a forsaken."""
    player, options = game.faction(PLAYER), list[Option[list[Task] | None]]([decline()])
    fatal = "It would bring your gate down." if player.gate_health <= 1 else ""
    if drills := [o for o in outposts(game) if o.at in _c_hexes(game) and HEALTH_CHIP in o.upgrades]:
        removals = [strip(drill, drill.upgrades.index(HEALTH_CHIP), "", PLAYER) for drill in drills]
        options.append(Option("outposts", removals, "Every outpost loses 1", blocked=fatal))
    for unit in _forsaken(game):
        wound = [deal(unit, Hit(unit.id, 1, faction=PLAYER))]
        label, detail = f"1 damage to {name(game, unit)}", f"♥{unit.health}"
        options.append(Option(unit.id, wound, label, detail, at=unit.at, blocked=fatal))
    now = player.gate_health
    if effects := game.choose(
        "sabotage", PLAYER, "Pay 1 gate health?", options, hint=f"Your gate has ♥{now}."
    ):
        game.update(player, gate_health=now - 1)
        game.say("Sabotage")
        game.then(*effects)


@task
def offer_free_waygate(game: Game) -> None:
    """Place a waygate on an empty well."""
    wells = [at for at in game.board.wells() if not game.occupant(at) and can_hold_waygate(game, PLAYER, at)]
    options: list[Option[Hex | None]] = [decline(), *hex_options(wells)]
    if not wells:
        game.say("No waygate can be placed", kind="info")
        game.detail("It takes a spare one, and an empty well by a path")
    elif at := game.choose("waygate-site", PLAYER, "Place a free waygate?", options):
        place_waygate(game, PLAYER, at)


class StandForYours(Rule, name="Stand for Yours"):
    def event_rolled(self, game: Game, result: int) -> None:
        if result <= 4:
            game.then(offer_sabotage() if result <= 2 else offer_free_waygate())

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        if victim.chip == FORSAKEN and defeat.faction == PLAYER:
            game.tally(game.state, FORSAKEN_DEFEATED)

    def constructed(self, game: Game, spire: Piece) -> None:
        if spire.owner == PLAYER and is_merc(game, spire):
            game.note(game.state, BUILT_ON, f"{word(game.state, BUILT_ON)} {hex_key(spire.at)}".strip())

    def reviewed(self, game: Game) -> None:
        if 3 in game.state.objectives and not count(game.state, ENDING):
            game.note(game.state, ENDING)
            game.then(end_scenario("Every C hex has had its merc spire."))

    def progress(self, game: Game) -> list[Progress]:
        standing = (hex_key(spire.at) for spire in spires_of(game, PLAYER) if is_merc(game, spire))
        sites = {*word(game.state, BUILT_ON).split(), *standing}
        built, defeated = (
            sum(hex_key(at) in sites for at in _c_hexes(game)),
            count(game.state, FORSAKEN_DEFEATED),
        )
        return [
            counted(defeated, 2, "forsaken"),
            all_defeated(game, AI, OUTPOST, 3, "outposts"),
            counted(built, 3, "merc spires"),
        ]

    def tallies(self, game: Game) -> dict[str, str]:
        return {FORSAKEN_DEFEATED: "Forsaken defeated"}
