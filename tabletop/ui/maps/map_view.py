"""The map that is being entered. Unlike the board, it has sky that can be tapped."""

import math
from collections.abc import Callable, Iterable

from content.scenario import Kit
from tabletop.engine.board import FORTRESS_BODY, FORTRESS_WELLS
from tabletop.engine.hexes import Hex, distance, placed, within
from tabletop.maps.legend import sites_of
from tabletop.ui import theme
from tabletop.ui.board.board_view import LARGEST, ZOOM_STEP, BoardView
from tabletop.ui.drawing.shapes import ROOT3, Point, blot, ring, write
from tabletop.ui.theme import Colour, px

FARTHEST_OUT = -3
_SKY_HEX = theme.mix(theme.SKY, theme.PANEL, 0.7)


class MapView(BoardView):
    def __init__(self, width: float, height: float, on_tap: Callable[[Hex], object]) -> None:
        super().__init__(width, height, 0, on_tap)
        self.margin = 1  # hexes of sky to show around the tiles
        self.spots: set[Hex] = set()  # a tap within `reach` hexes of one of these snaps to it
        self.reach = 1
        self._around: list[Hex] = []

    def step_zoom(self, change: int) -> None:
        if (self.side < px(LARGEST)) if change > 0 else (self.zoom > FARTHEST_OUT):
            self.zoom += change
            self._frame()

    def _everything(self) -> list[Hex]:
        return self._around

    def _frame(self) -> None:
        if self.game is None:
            return
        layout = self.game.kit.layout
        ground = [*self.game.board.cells, *(piece.at for piece in layout.pieces)] or [(0, 0)]
        gates = [site.at for fortress in layout.fortresses for site in sites_of(fortress)]
        self._around = list({*_grown(ground, self.margin), *_grown(gates, 1), *self.spots})
        centre, whole = self._fitted(self._around)
        self.side = whole * ZOOM_STEP**self.zoom
        self._centre = self._within_map(self._centre) if self.zoom > 0 else centre

    def _backdrop(self) -> None:
        assert self.game is not None
        self._drawn = None  # an editor's map does not glide
        for at in self._around:
            if at not in self.game.board.cells:
                blot("hex", self.locate(at), self.side * 0.94, _SKY_HEX)
        for fortress in self.game.kit.layout.fortresses:
            colour = theme.faction_colour(fortress.faction)
            for site in sites_of(fortress):
                for at, tint in _mat(site.at, site.rotation, colour):
                    blot("hex", self.locate(at), self.side * 0.97, tint)

    def draw(self) -> None:
        super().draw()
        for at in self.spots:
            if self.game and not self.game.occupant(at):
                size = max(self.side * 0.46, px(8))
                ring("hex", self.locate(at), size, px(2), theme.SKY, theme.TEXT)
                write("+", self.locate(at), size * 1.7, theme.SKY, bold=True)

    def hex_at(self, point: Point) -> Hex:
        origin = self.locate((0, 0))
        q = (point[0] - origin[0]) / self.side / 1.5
        r = (origin[1] - point[1]) / self.side / ROOT3 - q / 2

        def away(at: Hex) -> float:
            return math.dist(self.locate(at), point)

        under = min(within(placed((round(q), round(r)), (0, 0), -self.turns), 1), key=away)
        if self.reach == 1 and self.game and self.game.occupant(under):
            return under
        return min((at for at in self.spots if distance(at, under) <= self.reach), key=away, default=under)


def _grown(hexes: Iterable[Hex], by: int) -> set[Hex]:
    return {near for at in hexes for near in within(at, by)}


def _mat(gate: Hex, rotation: int, colour: Colour) -> list[tuple[Hex, Colour]]:
    dull = theme.mix(theme.SKY, colour, 0.25)
    return [(gate, colour), *((placed(at, gate, rotation), dull) for at in (*FORTRESS_WELLS, *FORTRESS_BODY))]


def _miniature(hexes: list[Hex], centre: Point, room: float) -> tuple[Callable[[Hex], Point], float]:
    """How to place hexes in a square of side `room`, and their size."""

    def flat(at: Hex) -> Point:
        return 1.5 * at[0], -ROOT3 * (at[1] + at[0] / 2)

    xs, ys = zip(*map(flat, hexes), strict=True)
    side = room / (max(max(xs) - min(xs), max(ys) - min(ys)) + 2)
    left, bottom = centre[0] - (max(xs) + min(xs)) / 2 * side, centre[1] - (max(ys) + min(ys)) / 2 * side
    return (lambda at: (left + flat(at)[0] * side, bottom + flat(at)[1] * side)), side


def draw_small_tile(kit: Kit, number: int, rotation: int, room: float, centre: Point) -> None:
    tile = kit.tiles[number]
    hexes = [placed(part.at, (0, 0), rotation) for part in tile.hexes]
    locate, side = _miniature(hexes, centre, room)
    for part, at in zip(tile.hexes, hexes, strict=True):
        blot("hex", locate(at), side, theme.TERRAIN[part.terrain][0])
        if part.well:
            blot("disc", locate(at), side * 0.36, theme.SOURCE)
    edge = ((-1, -1), (0, -1)) if tile.kind == "isle" else ((0, 0), (0, 1))
    a, b = (locate(placed(part, (0, 0), rotation)) for part in edge)
    spot = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
    blot("disc", spot, px(7), theme.SKY)
    write(str(number), spot, px(10), theme.TEXT, bold=True)


def draw_small_fortress(faction: str, rotation: int, room: float, centre: Point) -> None:
    colour = theme.faction_colour(faction)
    mat = _mat((0, 0), rotation, colour)
    locate, side = _miniature([at for at, _ in mat], centre, room)
    for at, tint in mat:
        blot("hex", locate(at), side, theme.TEXT if tint == colour else theme.mix(tint, colour, 0.5))
