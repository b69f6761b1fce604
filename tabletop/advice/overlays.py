"""What can be laid over the board on demand: spire ranges, influence, and the routes to the marks."""

from msgspec import Struct

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, neighbours
from tabletop.engine.state import Piece
from tabletop.rules.combat.targets import spans
from tabletop.rules.movement.marks import lines_for, mark_of, qualifies
from tabletop.rules.movement.routes import distances, exits
from tabletop.rules.movement.walks import moves_as_hero
from tabletop.rules.pieces.kinds import gates, spires_of, units_of
from tabletop.rules.pieces.stats import reach
from tabletop.rules.terrain.influence import influence


class Area(Struct, frozen=True):
    faction: str
    hexes: frozenset[Hex]


class Route(Struct, frozen=True):
    faction: str
    path: tuple[Hex, ...]


def spire_ranges(game: Game) -> list[Area]:
    """One area for each spire, with its own hex."""
    return [
        Area(faction, frozenset({spire.at, *_covered(game, spire)}))
        for faction in game.state.factions
        for spire in spires_of(game, faction)
    ]


def _covered(game: Game, spire: Piece) -> list[Hex]:
    radius = reach(game, spire)
    return [at for at in game.board.cells if spans(game, spire.at, at, radius)]


def influence_areas(game: Game) -> list[Area]:
    cells, held = game.board.cells, {faction: influence(game, faction) for faction in game.state.factions}
    return [
        Area(faction, frozenset(at for at, cell in cells.items() if cell.group in groups))
        for faction, groups in held.items()
        if groups
    ]


def routes_to_marks(game: Game) -> list[Route]:
    """A shortest route for each marching unit and each stack. With none, the path from the gate."""
    found = []
    for faction in game.state.factions:
        tops = [game.piece(stack.units[0]) for stack in game.state.stacks if stack.owner == faction]
        paths = [
            _downhill(game, unit, game.whereabouts(unit), distances(game, unit, mark.at))
            for unit in (*tops, *units_of(game, faction))
            if (game.is_ai(faction) or not moves_as_hero(game, unit)) and (mark := mark_of(game, unit))
        ]
        found += [Route(faction, path) for path in paths or _from_gates(game, faction) if len(path) > 1]
    return found


def _from_gates(game: Game, faction: str) -> list[tuple[Hex, ...]]:
    traveller = game.sample("fortress-gate", faction)
    terms = (term for line in lines_for(game, traveller) for term in line.order)
    possible = ([p for p in game.on_map() if qualifies(game, faction, term, p)] for term in terms)
    marks = [mark] if (mark := mark_of(game, traveller)) else next(filter(None, possible), [])
    return [
        _downhill(game, traveller, gate.at, distances(game, traveller, goal.at))
        for gate in gates(game, faction)
        for goal in marks
    ]


def _downhill(game: Game, unit: Piece, start: Hex, steps: dict[Hex, int]) -> tuple[Hex, ...]:
    path = [start]
    while steps.get(here := path[-1]) != 0:
        door = game.fixtures_by_hex().get(here)
        ends = (here, *(exits(game, door, unit) if door else ()))
        ahead = (at for end in ends for at in neighbours(end) if at in steps and at not in path)
        best = min(ahead, key=steps.__getitem__, default=None)
        if best is None or steps[best] >= steps.get(here, steps[best] + 1):
            break
        path.append(best)
    return tuple(path)
