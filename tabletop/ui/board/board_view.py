"""The board on screen: it turns, zooms, pans, and snaps a tap to the nearest target."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from itertools import pairwise, repeat

from tabletop.engine.game import Game
from tabletop.engine.hexes import NOWHERE, Hex
from tabletop.ui import theme
from tabletop.ui.board.board_art import BoardArt
from tabletop.ui.board.chip_art import HEALTH, corner, draw_chip
from tabletop.ui.board.ground_art import draw_ground, draw_sky
from tabletop.ui.board.marks import Locate, Marks, Tag
from tabletop.ui.board.miniature import draw_miniature, flat
from tabletop.ui.board.overlays import draw_overlay
from tabletop.ui.board.tags import draw_tag, set_tags, square
from tabletop.ui.drawing.atlas import atlas
from tabletop.ui.drawing.batch import Edges, Picture, Shift, frame_time, include, keep_moving, making
from tabletop.ui.drawing.parts import Clip
from tabletop.ui.drawing.shapes import ROOT3, Point, blot, rounded, stroke
from tabletop.ui.theme import px

ZOOM_STEP = 1.35
SMALLEST_READABLE = 30  # a hex's side; on a map that fits only smaller, the view follows the action
CLOSE = 46  # the same, for one step
SMALLEST_CLOSE = 34  # the inset gives way to a step that would be shown smaller
INSET = 92
GLIDE_SECONDS, SECONDS_A_HEX, LONGEST_SLIDE = 0.35, 0.28, 1.0
LARGEST = 60
KEPT_GROUNDS = 6
SNAP = 36  # how far from a target a tap may land


class BoardView(Clip):
    """`foot` is the strip along the bottom that buttons cover."""

    def __init__(self, width: float, height: float, foot: float, on_tap: Callable[[Hex], object]) -> None:
        super().__init__(width, height)
        self.foot, self.on_tap = foot, on_tap
        self.turns, self.zoom = 0, 0  # zoom counts steps from the natural size
        self.game: Game | None = None
        self.marks = Marks()
        self.overlay = self.overlaid = ""  # one of overlays.KINDS, and the one faction it is shown for
        self.side = 1.0
        self._centre: Point = (0, 0)  # in hex sides
        self._grounds: deque[tuple[object, Picture]] = deque(maxlen=KEPT_GROUNDS)
        self._layers: tuple[object, Picture, Picture] | None = None
        self.has_inset = False
        self.tags: list[tuple[Tag, Edges]] = []  # as last drawn
        self._whole = False  # the inset has been tapped
        self._drawn: Shift | None = None  # a hex's side, and the map's origin, on the last frame
        self._aim: Shift | None = None
        self._glide: tuple[Shift, float] | None = None  # from where, and since when
        self._began: float | None = None  # the marks' slides
        self._panned_from: Point | None = None  # where the finger that is panning landed
        self._panned: object = None  # the focus for which a finger has set the view
        self._carried: tuple[Hex, Point] | None = None  # a dragged chip's hex, and the finger
        self._inset: tuple[object, Picture, Callable[[Point], Point]] | None = None

    def show(self, game: Game, marks: Marks) -> None:
        marks.arrows = [arrow for arrow in marks.arrows if arrow.path and NOWHERE not in arrow.path]
        if marks.close != self.marks.close:
            self._began, self._whole, self.zoom = None, False, 0
        self.game, self.marks, self._layers = game, marks, None
        if self._panned != self._subject():
            self._frame()

    def _subject(self) -> object:
        return self.marks.close, set(self.marks.focus()), self.width, self.height, self.turns, self.overlay

    def turn(self) -> None:
        self.turns, self._drawn = (self.turns + 1) % 6, None
        self._frame()

    def step_zoom(self, change: int) -> None:
        whole = self._fitted(self._everything())[1]
        if (change > 0 and self.side < px(LARGEST)) or (change < 0 and self.side > whole + 0.01):
            self.zoom, self._whole = self.zoom + change * (not self._whole), False
            self._frame()

    def locate(self, at: Hex) -> Point:
        return self._locator()(at)

    def _locator(self) -> Locate:
        """`locate`, for as long as the view stands still."""
        (side, left, bottom), turns = self._view(), self.turns

        def locate(at: Hex) -> Point:
            across, up = flat(at, turns)
            return left + across * side, bottom + up * side

        return locate

    def _view(self) -> Shift:
        (x, y), side = self.middle, self.side
        return side, round(x - self._centre[0] * side), round(y + (self.foot) / 2 - self._centre[1] * side)

    @property
    def room(self) -> Edges:
        """Where no button is."""
        left, bottom, right, top = self.edges
        return left, bottom + self.foot, right, top

    @property
    def inset_edges(self) -> Edges:
        left, top = self.x + px(6), self.y + self.height - px(6)
        return left, top - px(INSET), left + px(INSET), top

    def _bounds(self, hexes: Iterable[Hex]) -> list[tuple[float, float]]:
        """The least and the most, across and then up."""
        spans = zip(*map(flat, hexes, repeat(self.turns)), strict=True)
        return [(min(span), max(span)) for span in spans]

    def _everything(self) -> list[Hex]:
        assert self.game is not None
        board = self.game.board
        return [
            *board.cells,
            *board.fortress_wells,
            *(piece.at for piece in self.game.on_map()),
            *self.marks.targets,
        ]

    def _fitted(self, hexes: Iterable[Hex], beside: float = 0, rim: float = 2) -> tuple[Point, float]:
        """`beside` is kept free on the left. `rim` is the room around the hexes' middles, in hex sides."""
        (left, right), (bottom, top) = self._bounds(hexes)
        across = (self.width - beside - px(8)) / (right - left + rim)
        down = (self.height - self.foot - px(8)) / (top - bottom + rim)
        side = math.floor(min(across, down, px(CLOSE if self.marks.close else 40)))
        return ((left + right) / 2 - beside / 2 / side, (bottom + top) / 2), side

    def _frame(self) -> None:
        if self.game is None:
            return
        self._centre, whole = self._fitted(self._everything())
        self.side, self.has_inset, self._panned = whole, False, None
        focus = self.marks.focus()
        if self.overlay or self._whole or not (focus or self.zoom):
            return
        wanted = px(CLOSE if self.marks.close else SMALLEST_READABLE)
        enough = px(SMALLEST_CLOSE if self.marks.close else 24)
        # The roomiest framing that is large enough: space for tags goes first, and then the inset.
        framings = [(px(INSET + 8), 4)] * any(not tag.foreseen for tag in self.marks.tags) + [
            (px(INSET + 8), 2),
            (0, 2),
        ]
        for beside, rim in framings:
            centre, side = self._fitted(focus or self._everything(), beside, rim)
            if side >= enough:
                break
        side = round(min(side, wanted) if side >= whole else whole)
        side = round(max(side, whole) * ZOOM_STEP**self.zoom)
        if side > whole:
            (left, right), _ = self._bounds(focus or self._everything())
            self.side, self.has_inset = side, bool(beside)
            centre = (left + right) / 2 - beside / 2 / side, centre[1]
            self._centre = centre if self.marks.close else self._nudged_to_map(centre, focus, beside)

    def _nudged_to_map(self, centre: Point, focus: list[Hex], beside: float) -> Point:
        """As little sky as can be, with the focus still in view."""
        (x, y), side = self._within_map(centre), self.side
        if not focus or self.zoom:
            return x, y
        (left, right), (bottom, top) = self._bounds(focus)
        across, up = self.width / 2 / side - 1, (self.height - self.foot) / 2 / side - 1
        return max(min(x, left + across - beside / side), right - across), max(min(y, bottom + up), top - up)

    def _within_map(self, centre: Point) -> Point:
        """The nearest centre that shows no more sky than it has to."""
        bounds = self._bounds(self._everything())
        halves = self.width / 2 / self.side - 1.2, (self.height - self.foot) / 2 / self.side - 1.2
        x, y = (
            min(max(wanted, least + half), most - half) if most - least > 2 * half else (least + most) / 2
            for wanted, (least, most), half in zip(centre, bounds, halves, strict=True)
        )
        return x, y

    def draw(self) -> None:
        if self.game is None:
            return
        self._backdrop()
        view, locate = self._view(), self._locator()
        side, left, bottom = self._drawn = self._gliding_to(view)
        scale = side / self.side
        art = BoardArt(self.game, locate, self.side, self.marks, self._slid())
        beneath, above = self._still_layers(art)
        with making() as sliding:
            art.sliding()
        include(self._ground(), (scale, left, bottom))
        for layer in (beneath, sliding, above):
            include(layer, (scale, left - view[1] * scale, bottom - view[2] * scale))
        if self.has_inset:
            self._draw_inset()
        self._draw_carried()

    def _still_layers(self, art: BoardArt) -> tuple[Picture, Picture]:
        """They are kept from frame to frame of a glide or a slide."""
        arrived = art.slid >= 1
        key = self._view(), self.turns, self.room, self.has_inset, self.overlay, arrived, atlas().edition
        if self._layers is None or self._layers[0] != key:
            with making() as beneath:
                draw_overlay(art.game, self.overlay, self.overlaid, art.at, self.side)
                art.beneath()
            with making() as above:
                art.above()
                self._draw_tags(art.at, visible=arrived)
            self._layers = key, beneath, above
        return self._layers[1:]

    def _draw_carried(self) -> None:
        assert self.game is not None
        if self._carried and (piece := self.game.occupant(self._carried[0])):
            if to := self._hex_under(self._carried[1]):
                blot("hex", self.locate(to), self.side, (*theme.ACCENT[:3], 0.6))
            draw_chip(self.game, piece, self._carried[1], self.side * 1.2)

    def _backdrop(self) -> None:
        draw_sky(self.edges)

    def _ground(self) -> Picture:
        assert self.game is not None
        game, side, turns = self.game, self.side, self.turns
        key = game.kit.layout, tuple(game.state.earthscapes), game.board.cells, turns, side, atlas().edition
        ground = next((picture for made_for, picture in self._grounds if made_for == key), None)
        if ground is None:
            with making() as ground:
                draw_ground(game, lambda at: (flat(at, turns)[0] * side, flat(at, turns)[1] * side), side)
            self._grounds.append((key, ground))
        return ground

    def _gliding_to(self, view: Shift) -> Shift:
        if view != self._aim:
            self._glide = (self._drawn, frame_time()) if self._drawn and self._panned is None else None
            self._aim = view
        if self._glide is None or (share := (frame_time() - self._glide[1]) / GLIDE_SECONDS) >= 1:
            self._glide = None
            return view
        keep_moving()
        eased = 1 - (1 - share) ** 3
        side, left, bottom = (a + (b - a) * eased for a, b in zip(self._glide[0], view, strict=True))
        return side, left, bottom

    def _slid(self) -> float:
        """The chips set off once the view has arrived."""
        if self._began is None:
            self._began = frame_time() + (GLIDE_SECONDS if self._glide else 0)
        hexes = max((len(slide.path) - 1 for slide in self.marks.slides), default=0)
        seconds = min(hexes * SECONDS_A_HEX, LONGEST_SLIDE) or SECONDS_A_HEX
        if not self.marks.close or (share := (frame_time() - self._began) / seconds) >= 1:
            return 1
        keep_moving()
        return max(share, 0)

    def _draw_tags(self, locate: Locate, visible: bool) -> None:
        assert self.game is not None
        self.tags = []
        if self.marks.tags and visible:
            vital = [square(locate(at), self.side * 0.8) for at in set(self.marks.focus())]
            others = [square(locate(piece.at), self.side * 0.7) for piece in self.game.on_map()]
            hearts = (corner(locate(piece.at), self.side, HEALTH) for piece in self.game.on_map())
            others += [square(heart, self.side * 0.35) for heart in hearts] * 4  # a figure matters most
            vital += [self.inset_edges] * self.has_inset
            self.tags = set_tags(self.marks.tags, locate, self.side, self.room, vital, others)
        for tag, edges in self.tags:
            draw_tag(tag, edges, locate(tag.at), self.side)

    def _draw_inset(self) -> None:
        assert self.game is not None and self._drawn is not None
        edges = self.inset_edges
        if self._inset is None or self._inset[0] != (self.game, self.turns, edges, atlas().edition):
            with making() as picture:
                rounded(edges, px(8), theme.RAISED)
                rounded((edges[0] + 1, edges[1] + 1, edges[2] - 1, edges[3] - 1), px(7), theme.SKY)
                place = draw_miniature(self.game, self.turns, edges)
            self._inset = (self.game, self.turns, edges, atlas().edition), picture, place
        include(self._inset[1])
        (side, left, bottom), place = self._drawn, self._inset[2]
        (x0, y0), (x1, y1) = (
            (min(max(x, edges[0] + 2), edges[2] - 2), min(max(y, edges[1] + 2), edges[3] - 2))
            for x, y in (
                place(((a - left) / side, (b - bottom) / side)) for a, b in (self.edges[:2], self.edges[2:])
            )
        )
        for start, end in pairwise(((x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0))):
            stroke(start, end, px(2), theme.ACCENT)

    def hex_at(self, point: Point) -> Hex | None:
        """A piece that is tapped squarely, or else the nearest target, or else the hex under the finger."""
        assert self.game is not None
        locate = self._locator()

        def away(at: Hex) -> float:
            return math.dist(locate(at), point)

        under = min(self._everything(), key=away)
        if self.game.occupant(under) and away(under) < self.side * 0.7:
            return under
        target = min(self.marks.targets, key=away, default=None)
        if target and away(target) < max(px(SNAP), self.side):
            return target
        return under if away(under) < self.side else None

    def targets(self) -> list[tuple[Edges, object]]:
        view, locate = (self.side, self.turns, self._centre), self._locator()
        reach = self.side * ROOT3 / 2
        chosen = [(x - reach, y - reach, x + reach, y + reach) for x, y in map(locate, self.marks.chosen)]
        return [(self.edges, view), *((area, (view, "chosen")) for area in chosen)]

    def tapped(self, point: Point) -> bool:
        left, bottom, right, top = self.inset_edges
        if self.has_inset and left <= point[0] <= right and bottom <= point[1] <= top:
            self._whole = True
            self._frame()
        elif at := self.hex_at(point):
            self.on_tap(at)
        return True

    def _hex_under(self, point: Point) -> Hex | None:
        locate = self._locator()
        nearest = min(self._everything(), key=lambda at: math.dist(locate(at), point))
        return nearest if self.contains(point) and math.dist(locate(nearest), point) < self.side else None

    def carried(self, start: Point, point: Point) -> bool:
        at = self._hex_under(start) if self.marks.on_drop else None
        held = (
            at
            and self.game
            and self.game.occupant(at)
            and math.dist(self.locate(at), start) < self.side * 0.8
        )
        # A pan may bring a chip to where the finger first landed.
        self._carried = (at, point) if at and held and start != self._panned_from else None
        self._panned_from = None if self._carried else start
        return self._carried is not None

    def dropped(self, point: Point) -> bool:
        carried, self._carried, self._panned_from = self._carried, None, None
        if carried and self.marks.on_drop and (to := self._hex_under(point)) and to != carried[0]:
            self.marks.on_drop(carried[0], to)
        return carried is not None

    def dragged(self, dx: float, dy: float) -> bool:
        self._centre = self._within_map((self._centre[0] - dx / self.side, self._centre[1] - dy / self.side))
        self._panned = self._subject()
        return True

    def wheeled(self, notches: int) -> bool:
        self.step_zoom(notches)
        return True
