"""One texture that holds every shape and all the text shown lately, so that a screen is drawn in one run."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

from kivy.graphics.texture import Texture

from tabletop.ui.drawing.batch import Edges
from tabletop.ui.drawing.text import Paragraph

WIDTH = HEIGHT = 1024
SIDE = 64  # of a shape
ROOT3 = math.sqrt(3)
TALLEST = HEIGHT // 4  # taller text, like text that is too wide, gets a texture of its own
_CELL = SIDE + 2  # a clear rim keeps a shape's neighbours from bleeding in


def _square(x: float, y: float) -> float:
    corner = 0.36
    return math.hypot(max(abs(x) - 1 + corner, 0), max(y - 1 + corner, 0)) - corner


# Signed distances from the edge, within -1..1. Only the upper half is given; the lower mirrors it.
_OUTLINES: dict[str, Callable[[float, float], float]] = {
    "disc": lambda x, y: math.hypot(x, y) - 1,
    "hex": lambda x, y: max(y, (ROOT3 * abs(x) + y) / 2) - ROOT3 / 2,
    "square": _square,
    "head": lambda x, y: max(-x - 0.6, (x + ROOT3 * y - 1) / 2),
}
REGIONS: dict[str, Edges] = {
    shape: ((n * _CELL + 1) / WIDTH, 1 / HEIGHT, (n * _CELL + 1 + SIDE) / WIDTH, (1 + SIDE) / HEIGHT)
    for n, shape in enumerate(_OUTLINES)
}


def _alphas(outline: Callable[[float, float], float], y: float) -> bytes:
    """One row of a shape. Far from its soft edge, whole stretches are alike."""
    step, row = 2 / SIDE, b""
    while len(row) < _CELL:
        depth = -outline((len(row) - 0.5) * step - 1, y) / step
        alpha = 0 if depth <= 0 else 255 if depth >= 1.5 else round(170 * depth)
        row += bytes([alpha]) * max(int(abs(depth) - 1), 1)
    return row[:_CELL]


@cache
def _shape_pixels() -> bytes:
    heights = ((row + 0.5) * 2 / SIDE for row in range(_CELL // 2))
    alpha = [b"".join(_alphas(outline, y) for outline in _OUTLINES.values()) for y in heights]
    pixels = bytearray(b"\xff" * (4 * _CELL * _CELL * len(_OUTLINES)))
    pixels[3::4] = b"".join(alpha[::-1] + alpha)
    return bytes(pixels)


class Atlas:
    """Text is put on shelves when it is first shown."""

    def __init__(self) -> None:
        self.edition = 0  # a picture made with an earlier one may show the wrong text
        self._start_again()

    @property
    def crowded(self) -> bool:
        """Whether the next screen's text might not fit."""
        return self._top > HEIGHT * 3 // 4

    def clear(self) -> None:
        """For between pictures: the one that is on screen has to be made again."""
        self.edition += 1
        below = (WIDTH, HEIGHT - _CELL)  # wiped, or old ink would bleed into an icon that lies between pixels
        self.texture.blit_buffer(bytes(4 * math.prod(below)), size=below, pos=(0, _CELL), colorfmt="rgba")
        self._places: dict[Paragraph, tuple[Any, Edges]] = {}
        self._shelves: dict[int, tuple[int, int]] = {}  # by height, the next free corner
        self._top = _CELL  # of the last shelf
        self._outside = 0  # pixels in textures of their own

    def _start_again(self) -> None:
        """On a new texture, since the picture that is being made still needs the old one."""
        self.texture = Texture.create(size=(WIDTH, HEIGHT), colorfmt="rgba")
        self.texture.blit_buffer(_shape_pixels(), size=(_CELL * len(_OUTLINES), _CELL), colorfmt="rgba")
        self.clear()

    def place(self, paragraph: Paragraph) -> tuple[Any, Edges]:
        """The texture, and the region of it, that hold a paragraph's ink."""
        found = self._places.get(paragraph)
        if found is None:
            width, height = paragraph.ink_width, paragraph.height
            texture, x, y = self._room(width, height)
            paragraph.render(texture, x, y)
            across, up = texture.size
            region = x / across, (y + height) / up, (x + width) / across, y / up
            found = self._places[paragraph] = texture, region
        return found

    def _room(self, width: int, height: int) -> tuple[Any, int, int]:
        if width > WIDTH or height > TALLEST:
            if self._outside > WIDTH * HEIGHT:
                self._start_again()
            self._outside += width * height
            return Texture.create(size=(width, height), colorfmt="rgba"), 0, 0
        shelf = height // 4 * 4 + 4
        x, y = self._shelves.get(shelf, (WIDTH, 0))
        if x + width > WIDTH:
            if self._top + shelf > HEIGHT:
                self._start_again()
            x, y, self._top = 0, self._top, self._top + shelf
        self._shelves[shelf] = x + width + 1, y
        return self.texture, x, y


@cache
def atlas() -> Atlas:
    return Atlas()
