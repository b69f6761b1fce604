"""The Uprising, co-op chapter 5: Laws Outside the Laws."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec.structs import replace

from content.scenario import FortressPlacement, Placement, StackRow
from tabletop.engine.board import Board, tile_hexes
from tabletop.engine.events import Harm, Hit, Progress, counted
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, within
from tabletop.engine.hooks import Act
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, count
from tabletop.rules.economy.prep import group_of, stacks_of
from tabletop.rules.flow.ending import review
from tabletop.rules.flow.waves import EVENT
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.movement.walks import moves_as_hero
from tabletop.rules.pieces.kinds import gate_health, gates, is_merc
from tabletop.rules.pieces.riders import riders_of
from tabletop.rules.pieces.zones import leave_game
from tabletop.rules.talents.landmarks import wake
from tabletop.rules.talents.waygates import BLOW_UP, DESTROYED, waygates
from tabletop.rules.terrain.islands import island_at
from tabletop.rules.terrain.landmarks import COVER_WELL, face_down, identify
from tabletop.rules.wording import listed
from tabletop.scenarios.chapters.uprising_coop import (
    HEIRS,
    MERCS_THROUGH,
    UPRISING,
    SeededLandmarks,
    gate_note,
)

GATEPORT = "gateport"
GOALS, WANTED = ("brawnen", "narora", "grovetenders"), 4  # in the order of the objectives
STACK_SIZE = 4  # landmarks for each island
WALKED_INTO = "walked-into"  # on a unit: the faction whose gate it entered
_EVENT_UNITS = {
    "brawnen": ((1, 2), ("dispatch*", "dispatch*")),
    "narora": ((3, 4), ("arcbright", "bishop")),
    "grovetenders": ((5, 6), ("vineherald*", "vineherald*")),
}


def islands(game: Game) -> dict[Hex, str]:
    """Each hex of ground, with the AI faction whose fortress is on its island."""
    return game.lasting("islands", lambda: _survey(game.board, game.kit.layout.fortresses))


@lru_cache(maxsize=8)
def _survey(board: Board, fortresses: tuple[FortressPlacement, ...]) -> dict[Hex, str]:
    found: dict[Hex, str] = {}
    for fortress in (fortress for fortress in fortresses if fortress.faction in GOALS):
        found |= dict.fromkeys(island_at(board, fortress.at).difference(found), fortress.faction)
    return found


def island_of(game: Game, at: Hex) -> str:
    """The island that a hex is on or, like a fortress gate, beside."""
    ground = islands(game)
    for near in (at, *game.board.beside(at)):
        if near in ground:
            return ground[near]
    return ""


def walked_into(game: Game, faction: str) -> list[Piece]:
    return [piece for piece in game.state.pieces.values() if piece.notes.get(WALKED_INTO) == faction]


def _is_open(game: Game, piece: Piece) -> bool:
    return piece.owner in GOALS and game.chip(piece).gate


def _open_gate(game: Game, at: Hex) -> Piece | None:
    fixture = game.fixtures_by_hex().get(at)
    return fixture if fixture and _is_open(game, fixture) else None


class OpenGates(Rule):
    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        return "This gate cannot be attacked: walk into it." if _is_open(game, target) else None

    def cancels(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        return _is_open(game, target)

    def admits(self, game: Game, fixture: Piece, unit: Piece) -> bool:
        return unit.owner in (UPRISING, HEIRS) and _is_open(game, fixture)

    def hazard(self, game: Game, unit: Piece, at: Hex) -> str | None:
        return "walks into the gate for good" if _open_gate(game, at) else None

    def limit_walks(self, game: Game, unit: Piece, paths: list[tuple[Hex, ...]]) -> list[tuple[Hex, ...]]:
        """A move ends in the gate, so a minion does not spend its full movement circling before it."""
        if game.is_ai(unit.owner):
            return paths
        paths = [path for path in paths if not any(_open_gate(game, at) for at in path[:-1])]
        mark = None if moves_as_hero(game, unit) else mark_of(game, unit)
        return [path for path in paths if mark and path[-1] == mark.at] or paths

    def entered(self, game: Game, unit: Piece, at: Hex) -> None:
        if not (gate := _open_gate(game, at)):
            return
        party = [member for top in (*riders_of(game, unit), unit) for member in group_of(game, top)]
        game.say("{} enters {}", party, gate, path=[at])
        game.detail("Keep the chips beside that gate")
        for member in party:
            game.update(member, under=[])
            leave_game(game, member)
            game.note(member, WALKED_INTO, gate.owner)
        game.also("{} of {} are in", len(walked_into(game, gate.owner)), WANTED)
        game.then(review())

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if _is_open(game, piece):
            inside = listed(game.chip(unit).name for unit in walked_into(game, piece.owner))
            yield f"It cannot be attacked. Walked in so far: {inside}."


class ThreeIslands(Rule):
    def forbids_earthscape(self, game: Game, placement: Placement) -> str | None:
        ground, hexes = islands(game), tile_hexes(game.kit.tiles[placement.tile], placement)
        touched = {ground[near] for at in hexes for near in within(at, 1) if near in ground}
        return "The islands cannot be joined." if len(touched) > 1 else None

    def modify_goals(self, game: Game, faction: str, at: Hex, goals: list[Hex]) -> list[Hex]:
        if game.plays("island-waygates", "every-gate"):
            return goals
        return [goal for goal in goals if island_of(game, goal) == island_of(game, at)]

    def phase_turn_ended(self, game: Game, faction: str, phase: Phase) -> None:
        for stack in stacks_of(game, faction) if (faction, phase) == (UPRISING, "prep") else ():
            for top in stack.units:
                game.update(game.piece(top), tag=f"{island_of(game, game.stack_hex(stack))} island")

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        if act == "be-overloaded" and piece.chip == GATEPORT:
            return "Gateports cannot be overloaded in this scenario."
        if act == BLOW_UP and not self._ways_out(game) - {island_of(game, piece.at)}:
            return "Another island needs a revealed gateport, and a waygate or the Heirs’ gate."
        return None

    def _ways_out(self, game: Game) -> set[str]:
        """The islands that have both a revealed gateport and a player's gate."""
        ports = {island_of(game, p.at) for p in game.on_map() if p.chip == GATEPORT and not p.back}
        return ports & {island_of(game, gate.at) for side in game.people() for gate in gates(game, side)}

    def gate_closed(self, game: Game, faction: str) -> None:
        ruins = [ruin for ruin in waygates(game, faction, DESTROYED) if self.unspent(ruin, "turn")]
        shaken = {island_of(game, ruin.at) for ruin in ruins}
        for landmark in face_down(game):
            if island_of(game, landmark.at) in shaken:
                game.then(
                    identify(landmark, faction), wake(landmark, faction, "Unstable reveals its whole island.")
                )

    def turn_started(self, game: Game, faction: str) -> None:
        for ruin in waygates(game, faction, DESTROYED):  # an old ruin reveals nothing more
            game.note(ruin, self.spent("turn"))


class IslandLandmarks(SeededLandmarks):
    seeded = GATEPORT

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        """The isles' wells are covered first, so it is an earthscape's that the stack does not reach."""
        if act != COVER_WELL:
            return None
        board, island = game.board, island_of(game, piece.at)
        wells = [at for at in board.wells() if island_of(game, at) == island]
        wells = [at for at in wells if (chip := game.occupant(at)) is None or chip.back]
        isles = {tile.number for tile in game.kit.tiles.values() if tile.kind == "isle"}
        wells.sort(key=lambda at: board.cells[at].tile not in isles)
        return "This island’s landmark stack has run out." if piece.at in wells[STACK_SIZE:] else None

    def game_started(self, game: Game) -> None:
        for island in GOALS:
            dealt = [landmark for landmark in face_down(game) if island_of(game, landmark.at) == island]
            self.deal_from_stack(game, island, dealt, STACK_SIZE)


class Reinforcements(Rule):
    def modify_stacks(self, game: Game, faction: str, stacks: list[StackRow]) -> list[StackRow]:
        results, units = _EVENT_UNITS.get(faction, ((), ()))
        if count(game.state, EVENT) not in results:
            return stacks
        return [replace(stack, units=(*stack.units, *units)) for stack in stacks]


class LawsOutsideTheLaws(Rule, name="Laws Outside the Laws"):
    def progress(self, game: Game) -> list[Progress]:
        inside = [len(walked_into(game, goal)) for goal in GOALS]
        return [counted(units, WANTED, "units") for units in inside]

    def wrap_up(self, game: Game) -> dict[str, int | str]:
        mercs = sorted(unit.chip for goal in GOALS for unit in walked_into(game, goal) if is_merc(game, unit))
        notes: dict[str, int | str] = {gate_note(side): gate_health(game, side) for side in (UPRISING, HEIRS)}
        return notes | {MERCS_THROUGH: ",".join(mercs)}
