"""Draws what stands on the ground: the pieces, and the marks laid under and over them."""

import math
from itertools import pairwise

from tabletop.engine.board import tile_hexes
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.state import Piece
from tabletop.rules.pieces.kinds import is_spire
from tabletop.ui import theme
from tabletop.ui.board import chip_art
from tabletop.ui.board.chip_art import badge, corner, draw_badges, draw_chip, draw_ghost
from tabletop.ui.board.ground_art import draw_hex
from tabletop.ui.board.marks import Arrow, Locate, Marks, Spot
from tabletop.ui.drawing.icons import draw_icon, picture_of
from tabletop.ui.drawing.shapes import ROOT3, Point, arrowhead, blot, ring, stroke, towards
from tabletop.ui.theme import Colour, px

MOST_OUTLINES = 30  # more targets than this are dotted instead


class BoardArt:
    """`slid` runs from 0 to 1 while the marks' slides are played."""

    def __init__(self, game: Game, locate: Locate, size: float, marks: Marks, slid: float = 1) -> None:
        self.game, self.at, self.size, self.marks, self.slid = game, locate, size, marks, slid
        self._paths = {slide.piece: slide.path for slide in marks.slides}
        self._shown = [piece for piece in game.on_map() if not piece.host]

    def beneath(self) -> None:
        """All that lies under the sliding chips. Like `above`, it stays the same until they arrive."""
        self._underlay()
        game = self.game
        for piece in self._shown:
            if cell := game.board.cells.get(piece.at):
                chip_art.draw_terrain_sign(cell.terrain, self.at(piece.at), self.size)
        for piece in self.marks.fallen:
            if not game.units_by_hex().get(piece.at):
                self._fallen(piece)
        self._chips([piece for piece in self._shown if piece.id not in self._paths])

    def sliding(self) -> None:
        self._chips([piece for piece in self._shown if piece.id in self._paths])

    def above(self) -> None:
        self._small_things()
        self._overlay()

    def _underlay(self) -> None:
        marks = self.marks
        if marks.tile:
            tile = self.game.kit.tiles[marks.tile.tile]
            for part, at in zip(tile.hexes, tile_hexes(tile, marks.tile), strict=True):
                draw_hex(self.at(at), self.size, part.terrain, part.well)
                self._outline(at, theme.ACCENT, 0.16)
        self._outlines(marks, occupied=False)
        self._outlines(marks, occupied=True)
        for slide in marks.slides:
            piece = self.game.find(slide.piece)
            if piece and not self.game.occupant(slide.path[0]):
                draw_ghost(self.game, piece, self.at(slide.path[0]), self.size)
        # A move passes beneath the chips, which stay readable.
        for arrow in marks.arrows:
            if len(arrow.path) > 1 and not arrow.strike:
                self._arrow(arrow)

    def _outlines(self, marks: Marks, occupied: bool) -> None:
        many = len(marks.targets) > MOST_OUTLINES or marks.tile
        for hexes, colour, width in (
            (marks.offered, theme.OFFER, 0.15),
            (marks.targets - marks.chosen, theme.TEXT, 0.14),
            (marks.chosen, theme.ACCENT, 0.2),
        ):
            for at in (at for at in hexes if bool(self.game.occupant(at)) == occupied):
                if many and colour is theme.TEXT:
                    ring("disc", self.at(at), self.size * 0.16, self.size * 0.05, theme.SKY, colour)
                else:
                    self._outline(at, theme.SKY, width + 0.1, occupied)
                    self._outline(at, colour, width, occupied)

    def _outline(self, at: Hex, colour: Colour, width: float, wide: bool = False) -> None:
        x, y = self.at(at)
        radius = self.size * (1 if wide else 0.86)
        unit = (
            (1, 0),
            (0.5, ROOT3 / 2),
            (-0.5, ROOT3 / 2),
            (-1, 0),
            (-0.5, -ROOT3 / 2),
            (0.5, -ROOT3 / 2),
            (1, 0),
        )
        for start, end in pairwise((x + dx * radius, y + dy * radius) for dx, dy in unit):
            stroke(start, towards(end, start, -self.size * width / 4), self.size * width, colour)

    def _chips(self, pieces: list[Piece]) -> None:
        game = self.game
        for piece in sorted(pieces, key=game.is_unit):
            draw_chip(game, piece, self._where(piece), self.size)
        for piece in pieces:
            if piece is game.occupant(piece.at):
                draw_badges(game, piece, self._where(piece), self.size)

    def _where(self, piece: Piece) -> Point:
        path = self._paths.get(piece.id)
        if path is None or self.slid >= 1:
            return self.at(piece.at)
        leg, share = divmod(self.slid * (len(path) - 1), 1)
        (x0, y0), (x1, y1) = self.at(path[int(leg)]), self.at(path[int(leg) + 1])
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    def _fallen(self, piece: Piece) -> None:
        draw_chip(self.game, piece, self.at(piece.at), self.size)
        if self.slid >= 1:
            draw_icon("close", self.at(piece.at), self.size * 1.5, (*theme.rgb(0xE8394F)[:3], 0.85))

    def _small_things(self) -> None:
        game, size = self.game, self.size
        for rider in (piece for piece in game.on_map() if piece.host):
            spot = corner(self.at(rider.at), size, chip_art.STAR)
            badge(spot, size, theme.faction_colour(rider.owner), picture=picture_of(game.chip(rider)))
        for stack in game.state.stacks:
            spot = corner(self.at(game.stack_hex(stack)), size, chip_art.STACK)
            badge(spot, size, theme.faction_colour(stack.owner), f"×{len(stack.units)}", shape="square")
        for letter, hexes in game.board.letters.items():
            for at in hexes:
                here = game.occupant(at)  # a spire's dice are where a letter usually goes
                angle = chip_art.STAR if here and is_spire(game, here) else chip_art.LETTER
                badge(corner(self.at(at), size, angle), size, theme.TEXT, letter, shape="square")

    def _overlay(self) -> None:
        marks = self.marks
        if marks.spotlight:
            for at in {*self.game.board.cells, *(piece.at for piece in self.game.on_map())} - marks.spotlight:
                blot("hex", self.at(at), self.size * 1.01, (*theme.SKY[:3], 0.25 if marks.close else 0.55))
        for arrow in marks.arrows:
            if len(arrow.path) > 1 and arrow.strike and self.slid >= 1:
                self._strike(arrow)
        for spot in marks.spots:
            self._spot(spot)
        taken: list[Point] = []
        for arrow in marks.arrows:
            if arrow.label:
                self._label(arrow, taken)

    def _spot(self, spot: Spot) -> None:
        centre, size = self.at(spot.at), max(self.size, px(30) if spot.text else 0)  # a number stays 16 px
        if spot.low:
            badge(
                (centre[0] + size * 0.45, centre[1] - size * 0.55),
                size * 1.15,
                spot.colour,
                spot.text,
                shape="square",
            )
        elif self.game.occupant(spot.at) or any(piece.at == spot.at for piece in self.marks.fallen):
            badge(
                corner(centre, self.size, chip_art.LETTER), size * 1.3, spot.colour, spot.text, spot.picture
            )
        elif spot.picture:
            ring("disc", centre, size * 0.45, px(2), theme.SKY, spot.colour)
            draw_icon(spot.picture, centre, size * 0.6, theme.SKY)
        else:
            badge(centre, size * 1.3, spot.colour, spot.text)

    def _arrow(self, arrow: Arrow) -> None:
        size, points = self.size, [self.at(at) for at in arrow.path]
        lands_on_piece = self.game.occupant(arrow.path[-1]) is not None
        tip = towards(points[-1], points[-2], size * (0.66 if lands_on_piece else -0.1))
        bends = [*points[:-1], towards(tip, points[-2], size * 0.35)]
        if arrow.dotted:
            self._dots(bends, tip)
            return
        for extra, colour in ((size * 0.08, theme.SKY), (0, theme.ACCENT)):
            for start, end in pairwise(bends):
                stroke(start, end, size * 0.16 + extra, colour)
                blot("disc", start, size * 0.08 + extra / 2, colour)
            arrowhead(points[-2], towards(tip, points[-2], -extra), size * 0.56 + 2 * extra, colour)

    def _dots(self, points: list[Point], tip: Point) -> None:
        radius = max(self.size * 0.14, px(4))
        for start, end in pairwise(points):
            for along in range(0, int(math.dist(start, end)), int(radius * 2.8)):
                ring("disc", towards(start, end, along), radius, px(1.5), theme.SKY, theme.HEALTH)
        for extra, colour in ((px(2), theme.SKY), (0, theme.HEALTH)):
            arrowhead(points[-2], towards(tip, points[-2], -extra), radius * 4 + 2 * extra, colour)

    def _strike(self, arrow: Arrow) -> None:
        """From rim to rim, with a sword where it lands."""
        size, start, end = self.size, self.at(arrow.path[0]), self.at(arrow.path[-1])
        start, end = towards(start, end, size * 0.7), towards(end, start, size * 0.86)
        if arrow.dotted:
            self._dots([start, end], towards(end, start, -size * 0.2))
            return
        for width, colour in ((0.2, theme.SKY), (0.12, theme.HEALTH)):
            stroke(start, end, size * width, colour)
        ring("disc", end, size * 0.27, px(1), theme.SKY, theme.HEALTH)
        draw_icon("sword", end, size * 0.38, theme.SKY)
        for piece in filter(None, map(self.game.occupant, (arrow.path[0], arrow.path[-1]))):
            draw_badges(self.game, piece, self.at(piece.at), size)  # or the sword would hide a figure

    def _label(self, arrow: Arrow, taken: list[Point]) -> None:
        size, (x, y) = self.size, self.at(arrow.path[0])
        if self.game.occupant(arrow.path[0]):
            x, y = corner((x, y), size, chip_art.LETTER)
        while any(abs(x - tx) + abs(y - ty) < size * 0.6 for tx, ty in taken):
            x -= size * 0.7
        taken.append((x, y))
        badge((x, y), size * 1.2, theme.HEALTH if arrow.strike else theme.ACCENT, arrow.label)
