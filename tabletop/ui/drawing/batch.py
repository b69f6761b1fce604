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
QUAD = struct.Struct("32f")  # four corners of x, y, u, v, red, green, blue, alpha


class Run(NamedTuple):
    texture: Any
    clip: Edges
    quads: list[bytes]


class Picture:
    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.clip = EVERYWHERE


_making = [Picture()]


@contextmanager
def making() -> Iterator[Picture]:
    _making.append(Picture())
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


def include(kept: Picture) -> None:
    for run in kept.runs:
        add(run.texture, run.quads)


def in_view(edges: Edges) -> bool:
    clip = _making[-1].clip
    return edges[2] > clip[0] and edges[3] > clip[1] and edges[0] < clip[2] and edges[1] < clip[3]


def add(texture: Any, quads: Sequence[bytes]) -> None:
    runs, clip = _making[-1].runs, _making[-1].clip
    if not runs or runs[-1].texture is not texture or runs[-1].clip is not clip:
        runs.append(Run(texture, clip, []))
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
