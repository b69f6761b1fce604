"""Draws the ground, the pieces and the marks laid over them."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec import Struct

from content.scenario import Placement
from tabletop.engine.board import tile_hexes
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, placed
from tabletop.engine.state import Piece, count
from tabletop.rules.economy.counters import tallies
from tabletop.rules.pieces.kinds import health, is_hero, is_spire
from tabletop.rules.wording import twin_mark
from tabletop.ui import theme
from tabletop.ui.drawing.shapes import ROOT3, Point, arrowhead, blot, ring, stroke, towards, write
from tabletop.ui.theme import Colour

Locate = Callable[[Hex], Point]
MOST_PIPS = 4
MOST_OUTLINES = 30  # more targets than this are dotted instead


class Arrow(Struct, frozen=True):
    path: tuple[Hex, ...]
    label: str = ""
    strike: bool = False


class Marks(Struct):
    """What a screen wants shown on top of the board."""

    arrows: list[Arrow] = []
    targets: set[Hex] = set()  # a tap snaps to the nearest of these
    chosen: set[Hex] = set()
    offered: set[Hex] = set()
    rejected: set[Hex] = set()
    spotlight: set[Hex] = set()  # the rest of the board is dimmed
    tile: Placement | None = None

    def focus(self) -> list[Hex]:
        return [*self.targets, *self.chosen, *(at for arrow in self.arrows for at in arrow.path)]


class BoardArt:
    def __init__(self, game: Game, locate: Locate, size: float) -> None:
        self.game, self.at, self.size = game, locate, size

    def ground(self) -> None:
        board, size = self.game.board, self.size
        for at, cell in board.cells.items():
            self._hex(at, cell.terrain, cell.well)
        for at, owner in board.fortress_wells.items():
            blot("hex", self.at(at), size * 0.97, theme.mix(theme.SKY, theme.faction_colour(owner), 0.14))
            blot("disc", self.at(at), size * 0.16, theme.mix(theme.SKY, theme.SOURCE, 0.5))
        for at, cell in board.cells.items():
            for near in board.beside(at):
                if board.cells[near].tile > cell.tile:
                    self._seam(self.at(at), self.at(near))
        for tile in (*self.game.kit.layout.tiles, *self.game.state.earthscapes):
            self._number(tile)

    def _hex(self, at: Hex, terrain: str, well: bool) -> None:
        colour, sign = theme.TERRAIN[terrain]
        centre = self.at(at)
        blot("hex", centre, self.size, colour)
        if well:
            ring("disc", centre, self.size * 0.27, self.size * 0.05, theme.TEXT, theme.SOURCE)
        if sign:
            spot = (centre[0], centre[1] - self.size * 0.54) if well else centre
            write(sign, spot, self.size * (0.42 if well else 0.6), theme.mix(colour, theme.SKY, 0.75))

    def _seam(self, a: Point, b: Point) -> None:
        x, y = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        dx, dy = (a[1] - b[1]) / ROOT3 * 0.54, (b[0] - a[0]) / ROOT3 * 0.54
        stroke((x - dx, y - dy), (x + dx, y + dy), self.size * 0.17, theme.SKY)

    def _number(self, placement: Placement) -> None:
        """Where the tile has it printed: on the line between two hexes, which shows how it is turned."""
        tile = self.game.kit.tiles[placement.tile]
        edge = ((-1, -1), (0, -1)) if tile.kind == "isle" else ((0, 0), (0, 1))
        a, b = (self.at(placed(part, placement.at, placement.rotation)) for part in edge)
        spot = (a[0] + b[0]) / 2, (a[1] + b[1]) / 2
        blot("disc", spot, self.size * 0.3, theme.SKY)
        write(str(tile.number), spot, self.size * 0.42, theme.DIM, bold=True)

    def underlay(self, marks: Marks) -> None:
        if marks.tile:
            tile = self.game.kit.tiles[marks.tile.tile]
            for part, at in zip(tile.hexes, tile_hexes(tile, marks.tile), strict=True):
                self._hex(at, part.terrain, part.well)
                self._outline(at, theme.ACCENT, 0.16)
        self._outlines(marks, occupied=False)
        # A move passes beneath the chips, which stay readable.
        for arrow in marks.arrows:
            if len(arrow.path) > 1 and not arrow.strike:
                self._arrow(arrow, shaft=True)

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

    def pieces(self) -> None:
        game = self.game
        for piece in sorted(game.on_map(), key=lambda piece: (bool(piece.host), game.is_unit(piece))):
            if piece.host:
                self._badge(
                    piece.at, (-0.62, -0.5), game.chip(piece).short[0], theme.faction_colour(piece.owner)
                )
            else:
                self._token(piece)

    def _places(self) -> None:
        game = self.game
        for stack in game.state.stacks:
            self._badge(
                game.stack_hex(stack),
                (0.78, -0.62),
                f"≡{len(stack.units)}",
                theme.faction_colour(stack.owner),
            )
        for letter, hexes in game.board.letters.items():
            for at in hexes:
                self._badge(at, (-0.74, 0.66), letter, theme.TEXT, "square", 0.24)

    def _token(self, piece: Piece) -> None:
        game, size, centre = self.game, self.size, self.at(piece.at)
        chip, colour = game.chip(piece), theme.faction_colour(piece.owner)
        if piece.back:
            ring("disc", centre, size * 0.64, size * 0.08, colour, theme.mix(theme.SKY, colour, 0.14))
            write(
                "?" if piece.chip == "unknown-landmark" else f"{chip.short}?",
                centre,
                size * 0.62,
                theme.RENOWN,
                bold=True,
                fit=size,
            )
            return
        # A person's pieces are light and the AI's dark, which tells the sides apart without colour.
        ours = piece.owner in game.people() and chip.id != "destroyed-waygate"
        fill, ink = (theme.mix(colour, theme.TEXT, 0.72), theme.SKY) if ours else (theme.SKY, theme.TEXT)
        if piece.idle:
            fill, ink = theme.mix(fill, theme.FAINT, 0.6), theme.mix(ink, theme.FAINT, 0.2)
        shape = "square" if is_spire(game, piece) else "disc" if game.is_unit(piece) else "hex"
        radius = size * {"square": 0.72, "disc": 0.8, "hex": 1 if chip.gate else 0.84}[shape]
        if is_hero(game, piece):  # a second, gold rim, as on the chip
            ring(shape, centre, radius + size * 0.11, size * 0.03, theme.SKY, theme.ACCENT)
        blot(shape, centre, radius + size * 0.03, theme.SKY)
        ring(shape, centre, radius, size * 0.11, colour, fill)
        called = chip.short + twin_mark(game, piece)
        has_figures = is_spire(game, piece) or health(game, piece) or chip.gate
        above = (centre[0], centre[1] + size * 0.25) if has_figures else centre
        write(called, above, size * 0.5, ink, bold=True, fit=size * 1.22)
        below = (centre[0], centre[1] - size * 0.28)
        if is_spire(game, piece):
            self._pips(piece.upgrades, below, ours)
        elif has_figures:
            write(f"♥{health(game, piece)}", below, size * 0.5, theme.rgb(0xA3162B) if ours else theme.HEALTH)

    def _unit_badges(self, piece: Piece) -> None:
        game = self.game
        # These sit towards the hex's side corners, where they cover no neighbour.
        if piece.promoted:
            self._badge(piece.at, (-0.82, 0), "★", theme.ACCENT, radius=0.22)
        if piece.under:
            beneath = game.piece(piece.under[0]).owner
            self._badge(
                piece.at, (0.84, 0), f"+{len(piece.under)}", theme.faction_colour(beneath), radius=0.27
            )
        if game.is_unit(piece) and piece.upgrades:
            x, y = self.at(piece.at)
            spot = (x, y - self.size * 0.78)
            reach = self.size * (0.1 + 0.15 * min(len(piece.upgrades), MOST_PIPS))
            stroke((x - reach, spot[1]), (x + reach, spot[1]), self.size * 0.38, theme.SKY)
            self._pips(piece.upgrades, spot, False)

    def _pips(self, upgrades: Sequence[str], centre: Point, on_light: bool) -> None:
        """Top to bottom, from left to right."""
        if len(upgrades) > MOST_PIPS:
            write(
                f"×{len(upgrades)}",
                centre,
                self.size * 0.45,
                theme.SKY if on_light else theme.ACCENT,
                bold=True,
            )
            return
        pitch = self.size * (0.36 if len(upgrades) < MOST_PIPS else 0.29)
        for index, upgrade in enumerate(upgrades):
            colour, sign = theme.UPGRADE.get(upgrade, (theme.NEUTRAL, "◆"))
            spot = (centre[0] + (index - (len(upgrades) - 1) / 2) * pitch, centre[1])
            write(sign, spot, pitch * 1.2, theme.mix(colour, theme.SKY, 0.5) if on_light else colour)

    def _badge(
        self, at: Hex, offset: Point, text: str, colour: Colour, shape: str = "disc", radius: float = 0.3
    ) -> None:
        x, y = self.at(at)
        spot = (x + offset[0] * self.size, y + offset[1] * self.size)
        ring(shape, spot, self.size * (radius + 0.04), self.size * 0.05, theme.SKY, colour)
        write(text, spot, self.size * radius * 1.45, theme.SKY, bold=True, fit=self.size * radius * 1.9)

    def overlay(self, marks: Marks) -> None:
        self._outlines(marks, occupied=True)
        self._places()
        for unit in self.game.units_by_hex().values():
            self._unit_badges(unit)
        for piece in self.game.on_map():
            if stored := sum(count(piece, note) for note in tallies(self.game, piece)):
                self._badge(piece.at, (0.7, 0.62), f"♥{stored}", theme.HEALTH, radius=0.32)
        if marks.spotlight:
            for at in {*self.game.board.cells, *(piece.at for piece in self.game.on_map())} - marks.spotlight:
                blot("hex", self.at(at), self.size * 1.03, (*theme.SKY[:3], 0.55))
        for at in marks.rejected:
            self._badge(at, (0.62, -0.5) if self.game.occupant(at) else (0, 0), "✗", theme.HEALTH)
        for arrow in marks.arrows:
            if len(arrow.path) > 1:
                self._arrow(arrow, shaft=arrow.strike)
        taken: list[Point] = []
        for arrow in marks.arrows:
            if arrow.label:
                self._label(arrow, taken)

    def _arrow(self, arrow: Arrow, shaft: bool) -> None:
        size, points = self.size, [self.at(at) for at in arrow.path]
        if self.game.occupant(arrow.path[0]):
            points[0] = towards(points[0], points[1], size * 0.62)
        lands_on_piece = self.game.occupant(arrow.path[-1]) is not None
        tip = towards(points[-1], points[-2], size * (0.62 if lands_on_piece else -0.2))
        bends = [*points[:-1], towards(tip, points[-2], size * 0.4)] if shaft else []
        for extra, colour in ((size * 0.12, theme.SKY), (0, theme.HEALTH if arrow.strike else theme.ACCENT)):
            for start, end in pairwise(bends):
                stroke(start, end, size * 0.19 + extra, colour)
                blot("disc", start, size * 0.1 + extra / 2, colour)
            arrowhead(points[-2], towards(tip, points[-2], -extra), size * 0.66 + 2 * extra, colour)

    def _label(self, arrow: Arrow, taken: list[Point]) -> None:
        size, (x, y) = self.size, self.at(arrow.path[0])
        if self.game.occupant(arrow.path[0]):
            x, y = x - size * 0.72, y - size * 0.5
        while any(abs(x - tx) + abs(y - ty) < size * 0.6 for tx, ty in taken):
            y += size * 0.7
        taken.append((x, y))
        ring(
            "disc",
            (x, y),
            size * 0.42,
            size * 0.06,
            theme.SKY,
            theme.HEALTH if arrow.strike else theme.ACCENT,
        )
        write(arrow.label, (x, y), size * 0.54, theme.SKY, bold=True)
