"""The whole map, small: the board's inset, and the picture of a saved game."""

from collections.abc import Callable
from functools import lru_cache

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, placed
from tabletop.ui import theme
from tabletop.ui.drawing.batch import Edges
from tabletop.ui.drawing.shapes import ROOT3, Point, blot, ring


@lru_cache(maxsize=2000)
def flat(at: Hex, turns: int) -> Point:
    """In hex sides."""
    q, r = placed(at, (0, 0), turns)
    return 1.5 * q, -ROOT3 * (r + q / 2)


def draw_miniature(game: Game, turns: int, edges: Edges) -> Callable[[Point], Point]:
    """Returns where on it a point of the map, in hex sides, has come to lie."""
    owned = [piece for piece in game.on_map() if piece.owner]
    xs, ys = zip(
        *(flat(at, turns) for at in (*game.board.cells, *(piece.at for piece in owned))), strict=True
    )
    left, bottom, right, top = edges
    side = min((right - left) / (max(xs) - min(xs) + 3), (top - bottom) / (max(ys) - min(ys) + 3))
    x, y = (left + right - (max(xs) + min(xs)) * side) / 2, (bottom + top - (max(ys) + min(ys)) * side) / 2

    def locate(point: Point) -> Point:
        return x + point[0] * side, y + point[1] * side

    for at, cell in game.board.cells.items():
        blot("hex", locate(flat(at, turns)), side * 1.08, theme.TERRAIN[cell.terrain][0])
    for piece in owned:
        ring(
            "disc",
            locate(flat(piece.at, turns)),
            side,
            side * 0.25,
            theme.SKY,
            theme.faction_colour(piece.owner),
        )
    return locate
