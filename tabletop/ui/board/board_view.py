"""The board on screen: it turns, zooms, pans, and snaps a tap to the nearest target."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import repeat

from tabletop.engine.game import Game
from tabletop.engine.hexes import NOWHERE, Hex, placed
from tabletop.ui.board.board_art import BoardArt, Locate, Marks
from tabletop.ui.board.overlays import draw_overlay
from tabletop.ui.drawing.atlas import atlas
from tabletop.ui.drawing.batch import Edges, Picture, include, making
from tabletop.ui.drawing.parts import Clip
from tabletop.ui.drawing.shapes import ROOT3, Point
from tabletop.ui.theme import px

ZOOM_STEP = 1.35
SMALLEST_READABLE = 20  # a hex's side; on a map that fits only smaller, the view follows the action
LARGEST = 60
KEPT_GROUNDS = 6
SNAP = 36  # how far from a target a tap may land


@lru_cache(maxsize=2000)
def _flat(at: Hex, turns: int) -> Point:
    """In hex sides."""
    q, r = placed(at, (0, 0), turns)
    return 1.5 * q, -ROOT3 * (r + q / 2)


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
        self._grounds: deque[tuple[object, Picture]] = deque(maxlen=KEPT_GROUNDS)  # shared with its copies

    def show(self, game: Game, marks: Marks) -> None:
        self.game, self.marks = game, marks
        marks.arrows = [arrow for arrow in marks.arrows if arrow.path and NOWHERE not in arrow.path]
        self._frame()

    def turn(self) -> None:
        self.turns = (self.turns + 1) % 6
        self._frame()

    def step_zoom(self, change: int) -> None:
        whole = self._fitted(self._everything())[1]
        if (change > 0 and self.side < px(LARGEST)) or (change < 0 and self.side > whole + 0.01):
            self.zoom += change
            self._frame()

    def locate(self, at: Hex) -> Point:
        return self._locator()(at)

    def _locator(self) -> Locate:
        """`locate`, for as long as the view stands still."""
        side, turns, (x, y) = self.side, self.turns, self.middle
        left, bottom = x - self._centre[0] * side, y + (self.foot - self._head) / 2 - self._centre[1] * side

        def locate(at: Hex) -> Point:
            across, up = _flat(at, turns)
            return left + across * side, bottom + up * side

        return locate

    @property
    def _head(self) -> float:
        """The strip along the top that the overlay's buttons cover."""
        return self.foot if self.overlay else 0

    def _bounds(self, hexes: Iterable[Hex]) -> list[tuple[float, float]]:
        """The least and the most, across and then up."""
        spans = zip(*map(_flat, hexes, repeat(self.turns)), strict=True)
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

    def _fitted(self, hexes: Iterable[Hex]) -> tuple[Point, float]:
        (left, right), (bottom, top) = self._bounds(hexes)
        across = (self.width - px(8)) / (right - left + 2)
        down = (self.height - self.foot - self._head - px(8)) / (top - bottom + 2)
        return ((left + right) / 2, (bottom + top) / 2), min(across, down, px(40))

    def _frame(self) -> None:
        if self.game is None:
            return
        self._centre, whole = self._fitted(self._everything())
        focus = [at for at in self.marks.focus() if at != NOWHERE]
        centre, closest = self._fitted(focus) if focus else (self._centre, whole)
        natural = whole if self.overlay else max(whole, min(closest, px(SMALLEST_READABLE)))
        self.side = max(whole, natural * ZOOM_STEP**self.zoom)
        if self.side > whole:
            self._centre = self._within_map(centre)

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
        locate = self._locator()
        art = BoardArt(self.game, locate, self.side)
        key = (
            self.game.kit.layout,
            len(self.game.state.earthscapes),
            self.game.board.cells,
            self.turns,
            self.side,
            self._centre,
            self.middle,
            self._head,
            atlas().edition,
        )
        ground = next((picture for made_for, picture in self._grounds if made_for == key), None)
        if ground is None:
            with making() as ground:
                art.ground()
            self._grounds.append((key, ground))
        include(ground)
        draw_overlay(self.game, self.overlay, self.overlaid, locate, self.side)
        art.underlay(self.marks)
        art.pieces()
        art.overlay(self.marks)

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
        if at := self.hex_at(point):
            self.on_tap(at)
        return True

    def dragged(self, dx: float, dy: float) -> bool:
        self._centre = self._within_map((self._centre[0] - dx / self.side, self._centre[1] - dy / self.side))
        return True

    def wheeled(self, notches: int) -> bool:
        self.step_zoom(notches)
        return True
