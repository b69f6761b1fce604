"""A picture is a list of tinted, textured quads, gathered into as few runs as their textures allow.

Kivy takes some 20 µs to make and draw one coloured shape, and a board has hundreds. A run is one
instruction however many quads it holds. The functions here add to the picture that is being made.
"""

import math
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from tabletop.ui.theme import Colour

Edges = tuple[float, float, float, float]  # left, bottom, right, top
EVERYWHERE: Edges = (-math.inf, -math.inf, math.inf, math.inf)
Shift = tuple[float, float, float]  # a scale, and then a move across and up
UNMOVED: Shift = (1, 0, 0)
QUAD = struct.Struct("32f")  # four corners of x, y, u, v, red, green, blue, alpha


class Run(NamedTuple):
    texture: Any
    clip: Edges
    quads: list[bytes]
    shift: Shift = UNMOVED


class Picture:
    def __init__(self, time: float = 0) -> None:
        self.runs: list[Run] = []
        self.clip = EVERYWHERE
        self.time = time  # in seconds, for whatever moves
        self.moving = False  # another frame has to follow


_making = [Picture()]


@contextmanager
def making(time: float | None = None) -> Iterator[Picture]:
    _making.append(Picture(frame_time() if time is None else time))
    try:
        yield _making[-1]
    finally:
        _making.pop()


@contextmanager
def clipped(left: float, bottom: float, right: float, top: float) -> Iterator[None]:
    picture = _making[-1]
    outer = picture.clip
    picture.clip = max(left, outer[0]), max(bottom, outer[1]), min(right, outer[2]), min(top, outer[3])
    yield
    picture.clip = outer


def frame_time() -> float:
    return _making[-1].time


def keep_moving() -> None:
    for picture in _making:
        picture.moving = True


def include(kept: Picture, shift: Shift = UNMOVED) -> None:
    """GL does the shifting, so a picture that only glides need not be made again."""
    for run in kept.runs:
        add(run.texture, run.quads, shift)


def in_view(edges: Edges) -> bool:
    clip = _making[-1].clip
    return edges[2] > clip[0] and edges[3] > clip[1] and edges[0] < clip[2] and edges[1] < clip[3]


def add(texture: Any, quads: Sequence[bytes], shift: Shift = UNMOVED) -> None:
    runs, clip = _making[-1].runs, _making[-1].clip
    if not runs or runs[-1].texture is not texture or runs[-1].clip is not clip or runs[-1].shift != shift:
        runs.append(Run(texture, clip, [], shift))
    runs[-1].quads.extend(quads)


def rectangle(edges: Edges, region: Edges, colour: Colour) -> bytes:
    """A quad to `add`."""
    (left, bottom, right, top), (u0, v0, u1, v1), (r, g, b, a) = edges, region, colour
    # fmt: off
    return QUAD.pack(
        left, bottom, u0, v0, r, g, b, a,
        right, bottom, u1, v0, r, g, b, a,
        right, top, u1, v1, r, g, b, a,
        left, top, u0, v1, r, g, b, a,
    )
    # fmt: on


def quad(corners: Sequence[tuple[float, float, float, float]], colour: Colour) -> bytes:
    """Each corner is x, y, u and v."""
    a, b, c, d = corners
    return QUAD.pack(*a, *colour, *b, *colour, *c, *colour, *d, *colour)
