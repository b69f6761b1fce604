"""Islands: stretches of ground that do not touch each other."""

from tabletop.engine.board import Board
from tabletop.engine.hexes import Hex


def island_at(board: Board, at: Hex) -> set[Hex]:
    """All the ground that is joined to a hex, whatever its terrain."""
    found: set[Hex] = set()
    frontier = [at]
    while frontier:
        ahead = [near for near in board.beside(frontier.pop()) if near not in found]
        found.update(ahead)
        frontier += ahead
    return found
