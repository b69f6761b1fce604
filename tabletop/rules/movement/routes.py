"""Distance to a mark: the shortest route over ground that the unit may enter (MOVE-2, MOVE-14)."""

from tabletop.engine.board import Board
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance, neighbours
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Piece
from tabletop.rules.pieces.stats import movement, terrains

NO_ROUTE = 999
MAX_KEPT = 200  # distance maps per board

# The chips that can be entered as if they were path, each with the hexes it teleports to.
Doors = tuple[tuple[Hex, tuple[Hex, ...]], ...]


def is_item(game: Game, piece: Piece) -> bool:
    return not game.is_unit(piece) and game.permits(piece, "be-carried")


def is_free(game: Game, at: Hex) -> bool:
    """Whether a unit could be put here: it holds no chip, or only an item (GEAR-4)."""
    occupant = game.occupant(at)
    return occupant is None or is_item(game, occupant)


def nearest_empty(game: Game, near: Hex, terrain: str = "") -> list[Hex]:
    cells = game.board.cells
    empty = [at for at in cells if not game.occupant(at) and terrain in ("", cells[at].terrain)]
    least = min((distance(at, near) for at in empty), default=0)
    return [at for at in empty if distance(at, near) == least]


def closed_wells(game: Game) -> list[Hex]:
    return game.board.wells() if game.plays("empty-wells", "closed") else []


def admits(game: Game, fixture: Piece, unit: Piece) -> bool:
    for rule in () if fixture.back else game.hooks(Hooks.admits, fixture):
        if rule.admits(game, fixture, unit):
            return True
    return False


def exits(game: Game, fixture: Piece, unit: Piece) -> tuple[Hex, ...]:
    rules = game.hooks(Hooks.leads_to, fixture)
    if not rules:
        return ()
    return tuple({far.at: None for rule in rules for far in rule.leads_to(game, fixture, unit)})


def distances(game: Game, unit: Piece, goal: Hex) -> dict[Hex, int]:
    """Steps to `goal` from every hex that has a route to it."""
    return spread(game, goal, *game.prepared(("going", unit), lambda: _going(game, unit)))


def _going(game: Game, unit: Piece) -> tuple[frozenset[str], frozenset[Hex], Doors, bool]:
    """All that its routes depend on, in the order that `spread` takes it."""
    doors: Doors = ()
    for door in game.lasting("openable", lambda: _openable(game)):
        if admits(game, door, unit):
            doors += ((door.at, exits(game, door, unit)),)
    # The AI has to step off the far rift in the same move (AI-MOVE-12), which takes a second step.
    steps_off = bool(doors) and game.is_ai(unit.owner) and any(far for _, far in doors)
    if steps_off and movement(game, unit) < 2:
        doors = tuple((door, far) for door, far in doors if not far)
    return terrains(game, unit), obstacles(game), doors, steps_off


def _openable(game: Game) -> list[Piece]:
    return [
        chip for chip in game.fixtures_by_hex().values() if not chip.back and game.hooks(Hooks.admits, chip)
    ]


def obstacles(game: Game) -> frozenset[Hex]:
    """Routes are counted through faction units, but not through spires, gates or landmarks."""

    def collect() -> frozenset[Hex]:
        marching = {unit for unit in game.units_on_map() if unit.owner}
        chips = [p.at for p in game.on_map() if not (p in marching or p.host or is_item(game, p))]
        return frozenset(chips + closed_wells(game))

    return game.lasting("obstacles", collect)


def spread(
    game: Game,
    goal: Hex,
    allowed: frozenset[str],
    blocked: frozenset[Hex],
    doors: Doors = (),
    steps_off: bool = False,
) -> dict[Hex, int]:
    board, key = game.board, (goal, allowed, blocked, doors, steps_off)
    found = board.routes.get(key)
    if found is None:
        found = flood(board, goal, allowed, blocked, doors, steps_off)
        if game.caching:
            if len(board.routes) >= MAX_KEPT:
                board.routes.clear()
            board.routes[key] = found
    return found


def flood(
    board: Board,
    goal: Hex,
    allowed: frozenset[str],
    blocked: frozenset[Hex],
    doors: Doors = (),
    steps_off: bool = False,
) -> dict[Hex, int]:
    """With `steps_off`, a route cannot end on a far rift, though that be next to the goal."""
    door_exits = dict(doors)
    unreached = {*board.ground(allowed) - blocked, *door_exits} - {goal}
    entrances = {door: [] if far and door != goal else [door] for door, far in doors}
    for door, far in doors:
        for at in far:
            entrances.setdefault(at, [at]).append(door)
    found, frontier = {goal: 0}, [goal]
    for here in frontier:
        steps = found[here] + 1
        for entrance in entrances.get(here, (here,)) if doors else (here,):
            for near in board.beside(entrance):
                if near in unreached and not (steps_off and entrance == goal and door_exits.get(near)):
                    unreached.remove(near)
                    found[near] = steps
                    frontier.append(near)
    return found


def steps_from(routes: dict[Hex, int], at: Hex) -> int:
    """The distance from a hex that need not be on a route itself, such as a gate."""
    if at in routes:
        return routes[at]
    return min((routes[near] + 1 for near in neighbours(at) if near in routes), default=NO_ROUTE)


def route_length(game: Game, unit: Piece, goal: Hex) -> int:
    return steps_from(distances(game, unit, goal), game.whereabouts(unit))
