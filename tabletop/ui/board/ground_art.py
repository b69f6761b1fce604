"""Draws the sky and the isles."""

from content.scenario import Placement
from tabletop.engine.game import Game
from tabletop.engine.hexes import placed
from tabletop.ui import theme
from tabletop.ui.board.marks import Locate
from tabletop.ui.drawing.batch import Edges
from tabletop.ui.drawing.icons import draw_icon
from tabletop.ui.drawing.shapes import ROOT3, Point, blot, gradient, ring, stroke, write

_CLOUDS = ((0.84, 0.2, 0.2), (0.68, 0.08, 0.16), (0.97, 0.42, 0.11), (0.08, 0.1, 0.15), (0.22, 0.0, 0.12))


def draw_sky(edges: Edges) -> None:
    left, bottom, right, top = edges
    gradient(edges, theme.HORIZON, theme.mix(theme.SKY, theme.HORIZON, 0.25))
    for across, up, radius in _CLOUDS:
        centre = left + across * (right - left), bottom + up * (top - bottom)
        blot("disc", centre, radius * (top - bottom), (1, 1, 1, 0.035))


def draw_cliff(centre: Point, size: float) -> None:
    blot("hex", (centre[0], centre[1] - size * 0.3), size * 1.03, theme.CLIFF)


def terrain_ink(terrain: str) -> theme.Colour:
    return theme.mix(
        theme.TERRAIN[terrain][0], *((theme.TEXT, 0.45) if terrain == "water" else (theme.SKY, 0.5))
    )


def draw_hex(centre: Point, size: float, terrain: str, well: bool = False) -> None:
    colour, picture = theme.TERRAIN[terrain][0], theme.TERRAIN_PICTURES[terrain]
    ring("hex", centre, size * 1.01, size * 0.06, theme.mix(colour, theme.SKY, 0.3), colour)
    if well:
        blot("disc", centre, size * 0.36, (*theme.SOURCE[:3], 0.35))
        ring("disc", centre, size * 0.25, size * 0.05, theme.TEXT, theme.SOURCE)
    if picture:
        spot = (centre[0], centre[1] - size * 0.58) if well else centre
        draw_icon(picture, spot, size * (0.42 if well else 0.72), terrain_ink(terrain))


def draw_ground(game: Game, locate: Locate, size: float) -> None:
    board = game.board
    for at in board.cells:
        if len(board.beside(at)) < 6:
            draw_cliff(locate(at), size)
    for at, cell in board.cells.items():
        draw_hex(locate(at), size, cell.terrain, cell.well)
    for at, owner in board.fortress_wells.items():
        blot("hex", locate(at), size * 0.97, theme.mix(theme.SKY, theme.faction_colour(owner), 0.2))
        blot("disc", locate(at), size * 0.18, theme.mix(theme.SKY, theme.SOURCE, 0.7))
    for at, cell in board.cells.items():
        for near in board.beside(at):
            if board.cells[near].tile > cell.tile:
                _seam(locate(at), locate(near), size)
    for tile in (*game.kit.layout.tiles, *game.state.earthscapes):
        _number(game, tile, locate, size)


def _seam(a: Point, b: Point, size: float) -> None:
    x, y = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
    dx, dy = (a[1] - b[1]) / ROOT3 * 0.53, (b[0] - a[0]) / ROOT3 * 0.53
    stroke((x - dx, y - dy), (x + dx, y + dy), size * 0.12, theme.CLIFF)


def _number(game: Game, placement: Placement, locate: Locate, size: float) -> None:
    """Where the tile has it printed: on the line between two hexes, which shows how it is turned."""
    tile = game.kit.tiles[placement.tile]
    edge = ((-1, -1), (0, -1)) if tile.kind == "isle" else ((0, 0), (0, 1))
    a, b = (locate(placed(part, placement.at, placement.rotation)) for part in edge)
    spot, height = ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2), min(size * 0.45, theme.px(14))
    blot("square", spot, height * 0.68, (*theme.CLIFF[:3], 0.6))
    write(str(tile.number), spot, height, theme.mix(theme.DIM, theme.TEXT, 0.4))
