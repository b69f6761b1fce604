"""The Graft, solo chapter 3: The Will of the Source."""

from collections.abc import Iterable

from tabletop.engine.board import tile_hexes
from tabletop.engine.events import Progress, counted, worn_down
from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.prompts import Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, count, word
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.combat.damage import heal, strip
from tabletop.rules.economy.build_phase import gain_advancement
from tabletop.rules.economy.income import wave_row
from tabletop.rules.economy.market import EARTHSCAPES, MARKET
from tabletop.rules.economy.resources import add_source
from tabletop.rules.economy.spires import construct
from tabletop.rules.flow.ending import end_scenario, played_out
from tabletop.rules.pieces.kinds import gate_health, gates, is_hero, spires_of, units_in_play
from tabletop.rules.talents.nucleus import add_motility
from tabletop.rules.terrain.earthscapes import held_earthscapes, lay_earthscape, placement_options, placements
from tabletop.rules.terrain.landmarks import explore, face_down
from tabletop.rules.wording import capital, decline, piece_options, upgrade_name
from tabletop.scenarios.chapters.gateport_ends import GATEPORT
from tabletop.scenarios.chapters.graft_2 import ENDING
from tabletop.scenarios.chapters.graft_2_3_shared import BRAWNEN, TOWER
from tabletop.scenarios.chapters.graft_shared import PLAYER, Grafting

HEROES_LEFT = "heroes-left"  # for chapter 4
EARTHSCAPE, FIRST_LOST_ROW = 14, 4
_OVERLOADS = "gateports-overloaded"


class GraftedJousts(Grafting):
    locked = ("grafted-joust", "false-messiah", "graft-king-nestor")
    originals = {"joust": "grafted-joust", "messiah": "false-messiah"}


class AfterTheCurrent(Rule, name="After the Current"):
    def game_started(self, game: Game) -> None:
        ending, brawnen = word(game.state, ENDING), game.faction(BRAWNEN)
        if ending == "gate":
            add_motility(game, PLAYER, 10)
            game.say("Carryover: full Motility")
        elif ending == "gateport":
            steps = (step for step in game.advancements(PLAYER) if step.structure == "Graftport")
            game.then(*(gain_advancement(PLAYER, step.id) for step in steps))
        else:
            left = max(brawnen.gate_health - 5, 1)
            game.say("Carryover: weaken the Brawnen’s gate")
            game.update(brawnen, gate_health=left)


class BrawnenHirelings(Rule):
    """The AI forms of the equipment's talents already act as this chapter says."""

    def before_market_stack(self, game: Game) -> None:
        for chip in [c for c in game.pile(MARKET) if game.kit.chips[c].kind in ("hero", "equipment")]:
            game.take(MARKET, chip)
            game.create(chip, BRAWNEN)


class BrawnenEarthscape(Rule):
    def before_market_stack(self, game: Game) -> None:
        if str(EARTHSCAPE) in game.pile(EARTHSCAPES):
            game.take(EARTHSCAPES, str(EARTHSCAPE))
            game.put(held_earthscapes(BRAWNEN), str(EARTHSCAPE))

    def phase_turn(self, game: Game, faction: str, phase: Phase) -> None:
        due = (faction, phase) == (BRAWNEN, "build") and game.state.wave >= FIRST_LOST_ROW
        if not due or str(EARTHSCAPE) not in game.pile(held_earthscapes(BRAWNEN)):
            return
        if wave_row(game).origin != "stand-in":  # a row cannot hold an earthscape, so the owner's has none
            game.say("The Brawnen still hold earthscape {}", EARTHSCAPE, kind="info")
            game.detail("If your book places it in this wave, use Fix")
        elif game.state.wave == FIRST_LOST_ROW:
            self._build_on_it(game)

    def _build_on_it(self, game: Game) -> None:
        """The row that uses the tile is lost, so when and where it goes is part of our stand-in for it."""
        tile = game.kit.tiles[EARTHSCAPE]
        wells = {
            placement: at
            for placement in placements(game, BRAWNEN, EARTHSCAPE)
            for at, part in reversed([*zip(tile_hexes(tile, placement), tile.hexes, strict=True)])
            if part.well
        }
        away = {p: distance(well, gate.at) for p, well in wells.items() for gate in gates(game, BRAWNEN)}
        if closest := [placement for placement in away if away[placement] == min(away.values())]:
            options = placement_options(game, closest)
            placement = game.choose("ai-build", BRAWNEN, f"Place earthscape {EARTHSCAPE}", options)
            game.take(held_earthscapes(BRAWNEN), str(EARTHSCAPE))
            lay_earthscape(game, placement)
            game.then(construct(BRAWNEN, TOWER, wells[placement], free=True))


def _heroes_in_play(game: Game) -> Iterable[Piece]:
    return (u for u in units_in_play(game, PLAYER) if is_hero(game, u) and not game.chip(u).gate)


class TheWillOfTheSource(Rule, name="The Will of the Source"):
    def event_rolled(self, game: Game, result: int) -> None:
        if result <= 3:
            add_source(game, PLAYER, 2)
            game.then(*(heal(gate, 2) for gate in gates(game, BRAWNEN)))
        elif result <= 5:
            options: list[Option[Piece | None]] = [decline(), *piece_options(game, face_down(game))]
            if landmark := game.choose("event", PLAYER, "Explore any landmark?", options):
                game.then(explore(landmark, PLAYER))
        else:
            self._feed_nucleus(game)

    def _feed_nucleus(self, game: Game) -> None:
        spires = [spire for spire in spires_of(game, PLAYER) if spire.upgrades]
        options: list[Option[Piece | None]] = [decline(), *piece_options(game, spires)]
        hint = "The spire loses 1 upgrade, and Nucleus recovers 1 health."
        if spire := game.choose("event", PLAYER, "Feed Nucleus from a spire?", options, hint=hint):
            lowest = {upgrade: index for index, upgrade in enumerate(spire.upgrades)}
            layers = [Option(u, index, capital(upgrade_name(game, u))) for u, index in lowest.items()]
            layers.sort(key=lambda layer: -layer.value)
            index = game.choose("event-upgrade", PLAYER, "Which upgrade?", layers, piece=spire)
            game.say("Event: weaken {}", spire, piece=spire)
            game.then(strip(spire, index, "", ""), *(heal(nucleus, 1) for nucleus in gates(game, PLAYER)))

    def overloaded(self, game: Game, landmark: AnyPiece) -> None:
        game.tally(game.state, _OVERLOADS, int(landmark.chip == GATEPORT))

    def gate_fell(self, game: Game, faction: str) -> None:
        if faction == BRAWNEN:
            game.then(end_scenario("The Brawnen’s gate has fallen."))

    def wrap_up(self, game: Game) -> dict[str, int | str]:
        return {HEROES_LEFT: ",".join(sorted(hero.chip for hero in _heroes_in_play(game)))}

    def progress(self, game: Game) -> list[Progress]:
        cells, overloads = game.board.cells, count(game.state, _OVERLOADS)
        isles = {p.tile for p in game.kit.layout.tiles if game.kit.tiles[p.tile].kind == "isle"}
        held = isles & {cells[spire.at].group for spire in spires_of(game, PLAYER) if spire.at in cells}
        gate = gate_health(game, BRAWNEN)
        return [
            counted(overloads, 3, "gateports"),
            Progress(
                played_out(game) and held == isles,
                f"{len(held)} of {len(isles)} isles",
                share=len(held) / max(len(isles), 1),
            ),
            Progress(not gate, f"Their gate {gate}", share=worn_down(gate)),
        ]

    def tallies(self, game: Game) -> dict[str, str]:
        return {_OVERLOADS: "Gateports overloaded"}
