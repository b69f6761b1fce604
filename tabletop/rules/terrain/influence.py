"""Where a faction may build, and whether paths still join the gates (INF, EARTH-6, GAP-2)."""

from collections.abc import Set

from tabletop.engine.board import Board
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, neighbours
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Piece
from tabletop.rules.movement.routes import Doors, admits, exits
from tabletop.rules.pieces.kinds import is_friend, is_gate, spires_of


def usable_spires(game: Game, faction: str) -> list[Piece]:
    """The spires that give a faction influence, and that it can upgrade (COOP-7)."""
    if not game.plays("teammate-spires", "shared"):
        return spires_of(game, faction)
    spires = (spire for other in game.people() for spire in spires_of(game, other))
    return [spire for spire in spires if is_friend(game, faction, spire)]


def influence(game: Game, faction: str) -> set[int]:
    """The hex groups that a faction has influence over."""
    board, groups = game.board, set()
    for gate in (piece for piece in game.on_map() if piece.owner == faction and game.chip(piece).gate):
        # A gate that stands on the map reaches its own hex group alone.
        groups |= {board.cells[gate.at].group} if gate.at in board.cells else board.groups_touching([gate.at])
    for spire in usable_spires(game, faction):
        if cell := board.cells.get(spire.at):
            base = [spire.at] if game.plays("influence", "spire-hex") else board.hexes_of(cell.group)
            groups |= {cell.group, *board.groups_touching(base)}
    return groups


def all_gates(game: Game) -> list[Piece]:
    return [piece for piece in game.on_map() if is_gate(game, piece)]


def _path_ends(game: Game) -> list[Piece]:
    """What path has to keep joining: the gates, and any landmark that a scenario uses as one."""
    landmarks = (piece for piece in game.fixtures_by_hex().values() if not (piece.owner or piece.back))
    return [*all_gates(game), *(piece for piece in landmarks if game.permits(piece, "stay-joined"))]


def path_hexes(board: Board) -> frozenset[Hex]:
    return frozenset(at for at, cell in board.cells.items() if cell.terrain == "path")


def rifts(game: Game) -> Doors:
    """The revealed chips that anyone can enter as path, with where they lead (MOVE-14)."""

    def collect() -> Doors:
        traveller = game.sample("fortress-gate", "")  # no faction's, and with no talents
        chips = game.fixtures_by_hex().values()
        return tuple(
            (chip.at, exits(game, chip, traveller)) for chip in chips if admits(game, chip, traveller)
        )

    return game.cached("rifts", collect)


def _joined(paths: Set[Hex], start: Hex, others: list[Hex], doors: Doors = ()) -> list[bool]:
    far_sides = dict(doors)
    paths = paths | far_sides.keys()
    frontier = [at for at in (start, *neighbours(start)) if at in paths]
    reached = set(frontier)
    while frontier:
        here = frontier.pop()
        for near in (*neighbours(here), *far_sides.get(here, ())):
            if near in paths and near not in reached:
                reached.add(near)
                frontier.append(near)
    return [at in reached or not reached.isdisjoint(neighbours(at)) for at in others]


def joined_by_path(board: Board, start: Hex, others: list[Hex], doors: Doors = ()) -> list[bool]:
    """For each of `others`, whether a run of path hexes leads to it from on or beside `start`."""
    return _joined(path_hexes(board), start, others, doors)


def gates_stay_joined(game: Game, lost: frozenset[Hex], gained: frozenset[Hex] = frozenset()) -> bool:
    """Whether every two gates that path joins now would still be joined after a change of ground."""
    ends = [gate.at for gate in _path_ends(game)]

    def links(paths: Set[Hex]) -> list[bool]:
        return [
            link
            for n, start in enumerate(ends[:-1], 1)
            for link in _joined(paths, start, ends[n:], rifts(game))
        ]

    def compare() -> bool:
        paths = game.cached("path hexes", lambda: path_hexes(game.board))
        before = game.cached(("links", tuple(ends)), lambda: links(paths))
        return all(then or not now for now, then in zip(before, links((paths - lost) | gained), strict=True))

    return not lost or game.cached(("stay joined", lost, gained, tuple(ends)), compare)


def reaches_every_mark(game: Game, faction: str, at: Hex) -> bool:
    """Whether a gate on this hex would be joined by path and rifts to every possible mark."""
    goals = [end.at for end in _path_ends(game) if not is_friend(game, faction, end)]
    for rule in game.hooks(Hooks.modify_goals, faction):
        goals = rule.modify_goals(game, faction, at, goals)
    return leads_to_all(game, at, goals)


def leads_to_all(game: Game, start: Hex, goals: list[Hex]) -> bool:
    return game.cached(
        ("joined", start, *goals), lambda: all(joined_by_path(game.board, start, goals, rifts(game)))
    )
