"""Where a faction may build, and whether paths still join the gates (INF, EARTH-6, GAP-2)."""

from collections.abc import Iterable, Set
from functools import lru_cache

from tabletop.engine.board import Board
from tabletop.engine.game import Game
from tabletop.engine.hexes import NOWHERE, Hex, distance, neighbours
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Piece
from tabletop.rules.movement.routes import Doors, admits, exits, nearest_empty
from tabletop.rules.pieces.kinds import gate_chips, is_friend, is_gate, spires_of

_PATH = frozenset({"path"})


def usable_spires(game: Game, faction: str) -> list[Piece]:
    """The spires that give a faction influence, and that it can upgrade (COOP-7)."""
    if not game.plays("teammate-spires", "shared"):
        return spires_of(game, faction)
    spires = (spire for other in game.people() for spire in spires_of(game, other))
    return [spire for spire in spires if is_friend(game, faction, spire)]


def influence(game: Game, faction: str) -> set[int]:
    """The hex groups that a faction has influence over."""
    board, groups = game.board, set()
    for gate in (piece for piece in gate_chips(game) if piece.owner == faction):
        # A gate that stands on the map reaches its own hex group alone.
        groups |= {board.cells[gate.at].group} if gate.at in board.cells else board.groups_touching([gate.at])
    for spire in usable_spires(game, faction):
        if cell := board.cells.get(spire.at):
            narrow = game.plays("influence", "spire-hex")
            groups.add(cell.group)
            groups |= board.groups_touching([spire.at]) if narrow else board.groups_around(cell.group)
    return groups


def all_gates(game: Game) -> list[Piece]:
    return [piece for piece in gate_chips(game) if is_gate(game, piece)]


def _path_ends(game: Game) -> list[Piece]:
    """What path has to keep joining: the gates, and any landmark that a scenario uses as one."""
    return [*all_gates(game), *game.lasting("joined landmarks", lambda: _joined_landmarks(game))]


def _joined_landmarks(game: Game) -> list[Piece]:
    landmarks = (piece for piece in game.fixtures_by_hex().values() if not (piece.owner or piece.back))
    return [piece for piece in landmarks if game.permits(piece, "stay-joined")]


def path_hexes(board: Board) -> frozenset[Hex]:
    return board.ground(_PATH)


def rifts(game: Game) -> Doors:
    """The revealed chips that anyone can enter as path, with where they lead (MOVE-14)."""

    def collect() -> Doors:
        traveller = game.sample("fortress-gate", "")  # no faction's, and with no talents
        chips = game.fixtures_by_hex().values()
        return tuple(
            (chip.at, exits(game, chip, traveller)) for chip in chips if admits(game, chip, traveller)
        )

    return game.lasting("rifts", collect)


def _joined(paths: frozenset[Hex], start: Hex, others: Iterable[Hex], doors: Doors = ()) -> list[bool]:
    reached = _reached(paths, start, doors)
    return [at in reached or not reached.isdisjoint(neighbours(at)) for at in others]


@lru_cache(maxsize=256)  # every hex that Nucleus could stop on is asked about, turn after turn
def _reached(paths: frozenset[Hex], start: Hex, doors: Doors) -> Set[Hex]:
    far_sides = dict(doors)
    paths = paths.union(far_sides)
    frontier = [at for at in (start, *neighbours(start)) if at in paths]
    reached = set(frontier)
    while frontier:
        here = frontier.pop()
        for near in (*neighbours(here), *far_sides.get(here, ())):
            if near in paths and near not in reached:
                reached.add(near)
                frontier.append(near)
    return reached


def joined_by_path(board: Board, start: Hex, others: list[Hex], doors: Doors = ()) -> list[bool]:
    """For each of `others`, whether a run of path hexes leads to it from on or beside `start`."""
    return _joined(path_hexes(board), start, others, doors)


def gates_stay_joined(
    game: Game,
    lost: frozenset[Hex] = frozenset(),
    gained: frozenset[Hex] = frozenset(),
    *,
    chip: Piece | None = None,
    to: Hex = NOWHERE,
) -> bool:
    """The path rule: whether every two gates that path joins now would still be joined after a change.

    Path hexes are `lost` and `gained`, or a `chip` goes `to` another hex or off the map. The book asks
    the latter only of a gate that walks.
    """
    ends = _path_ends(game)
    starts = [end for end in ends if game.is_unit(end)] if chip else ends[:-1]
    if not (starts and (lost or chip)):
        return True
    paths, doors, linked = path_hexes(game.board), rifts(game), tuple(map(ends.index, starts))
    before = _links(paths, doors, tuple([end.at for end in ends]), linked)
    if chip and not game.is_unit(chip):
        doors = _with_door_moved(doors, chip.at, to)
    places = tuple([to if chip and end.id == chip.id else end.at for end in ends])
    after = _links((paths - lost) | gained if lost or gained else paths, doors, places, linked)
    if chip and chip.id == game.state.moving:  # it may be crossing ground on which it cannot stop
        return all(after)
    return before == after or all(then or not now for now, then in zip(before, after, strict=True))


@lru_cache(maxsize=512)
def _links(
    paths: frozenset[Hex], doors: Doors, places: tuple[Hex, ...], starts: tuple[int, ...]
) -> tuple[bool, ...]:
    """Whether each of the places that `starts` picks is joined to each of the others."""
    return tuple(
        link
        for start in starts
        for link in _joined(paths, places[start], (*places[:start], *places[start + 1 :]), doors)
    )


def _with_door_moved(doors: Doors, old: Hex, new: Hex) -> Doors:
    def moved(hexes: Iterable[Hex]) -> tuple[Hex, ...]:
        return tuple(new if at == old else at for at in hexes if at != old or new != NOWHERE)

    return tuple((at, moved(far)) for door, far in doors for at in moved([door]))


def cuts_off(game: Game, chip: Piece, to: Hex = NOWHERE) -> str:
    """Why the path rule keeps a chip from going to a hex, or off the map. Nothing if it does not."""
    matters = game.chip(chip).gate if game.is_unit(chip) else chip.at in dict(rifts(game))
    parted = matters and not gates_stay_joined(game, chip=chip, to=to)
    return "A path must always join Nucleus to every other mark." if parted else ""


def nearest_room(game: Game, unit: Piece) -> list[Hex]:
    """The nearest empty hexes to which a unit can be put aside, whatever their terrain."""
    empty = [at for at in game.board.cells if not game.occupant(at)]
    away = {at: distance(at, unit.at) for at in empty if not cuts_off(game, unit, at)}
    least = min(away.values(), default=0)
    return [at for at in away if away[at] == least] or nearest_empty(game, unit.at)


def reaches_every_mark(game: Game, faction: str, at: Hex) -> bool:
    """Whether a gate on this hex would be joined by path and rifts to every possible mark."""
    goals = [end.at for end in _path_ends(game) if not is_friend(game, faction, end)]
    for rule in game.hooks(Hooks.modify_goals, faction):
        goals = rule.modify_goals(game, faction, at, goals)
    return leads_to_all(game, at, goals)


def leads_to_all(game: Game, start: Hex, goals: list[Hex]) -> bool:
    return all(joined_by_path(game.board, start, goals, rifts(game)))
