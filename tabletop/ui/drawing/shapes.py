"""Smooth shapes without multisampling: each is a small texture with soft edges, tinted as it is drawn.

They are added to the picture that is being made.
"""

import math
from functools import lru_cache
from itertools import pairwise, product

from tabletop.ui.drawing.atlas import REGIONS, SIDE, atlas
from tabletop.ui.drawing.atlas import ROOT3 as ROOT3
from tabletop.ui.drawing.batch import QUAD, Edges, add, in_view, quad, rectangle
from tabletop.ui.drawing.text import Paragraph, lettering
from tabletop.ui.theme import Colour

Point = tuple[float, float]
ARCS = 90  # in the edge of a large disc


def _part_of_disc(left: float, bottom: float, right: float, top: float) -> Edges:
    u0, v0, u1, v1 = REGIONS["disc"]
    return u0 + (u1 - u0) * left, v0 + (v1 - v0) * bottom, u0 + (u1 - u0) * right, v0 + (v1 - v0) * top


_SOLID = _part_of_disc(0.5, 0.5, 0.5, 0.5)
_BAR = _part_of_disc(0.5, 0, 0.5, 1)
_THIRDS = list(pairwise((0, 0.5 - 1 / SIDE, 0.5 + 1 / SIDE, 1)))
_NINTHS = [_part_of_disc(left, bottom, right, top) for left, right in _THIRDS for bottom, top in _THIRDS]


def blot(shape: str, centre: Point, radius: float, colour: Colour) -> None:
    x, y = centre
    add(
        atlas().texture,
        (rectangle((x - radius, y - radius, x + radius, y + radius), REGIONS[shape], colour),),
    )


def ring(shape: str, centre: Point, radius: float, width: float, edge: Colour, fill: Colour) -> None:
    blot(shape, centre, radius, edge)
    blot(shape, centre, radius - width, fill)


def large_disc(centre: Point, radius: float, colour: Colour) -> None:
    """For a size at which `blot` would blur."""
    (x, y), (u, v) = centre, _SOLID[:2]
    angles = (math.pi * n / ARCS for n in range(2 * ARCS + 1))
    edge = [(x + radius * math.cos(angle), y + radius * math.sin(angle), u, v) for angle in angles]
    add(atlas().texture, [quad([(x, y, u, v), *edge[n : n + 3]], colour) for n in range(0, 2 * ARCS, 2)])


def block(edges: Edges, colour: Colour) -> None:
    add(atlas().texture, (rectangle(edges, _SOLID, colour),))


def gradient(edges: Edges, bottom_colour: Colour, top_colour: Colour) -> None:
    (left, bottom, right, top), spot = edges, _SOLID[:2]
    low, high = (*spot, *bottom_colour), (*spot, *top_colour)
    add(
        atlas().texture,
        (QUAD.pack(left, bottom, *low, right, bottom, *low, right, top, *high, left, top, *high),),
    )


def rounded(edges: Edges, radius: float, colour: Colour, *, hollow: bool = False) -> None:
    """`hollow` leaves the middle out, for when it is about to be covered."""
    if in_view(edges):
        ninths = _stretched_disc(edges, radius, colour)
        add(atlas().texture, ninths[:4] + ninths[5:] if hollow else ninths)


@lru_cache(maxsize=200)
def _stretched_disc(edges: Edges, radius: float, colour: Colour) -> list[bytes]:
    """It is cut in nine. Most panels and buttons are where they were in the last frame."""
    left, bottom, right, top = edges
    columns = pairwise((left, left + radius, right - radius, right))
    rows = pairwise((bottom, bottom + radius, top - radius, top))
    ninths = zip(product(columns, rows), _NINTHS, strict=True)
    return [rectangle((x0, y0, x1, y1), region, colour) for ((x0, x1), (y0, y1)), region in ninths]


def print_paragraph(paragraph: Paragraph, x: float, y: float, colour: Colour) -> None:
    """From its bottom left corner. Text that is out of view is never rendered."""
    left = x + paragraph.indent
    edges = left, y, left + paragraph.ink_width, y + paragraph.height
    if paragraph.ink_width and in_view(edges):
        texture, region = atlas().place(paragraph)
        add(texture, (rectangle(edges, region, colour),))


def write(
    text: str, centre: Point, size: float, colour: Colour, *, bold: bool = False, fit: float = 0
) -> None:
    """Centred text, made smaller if it would be wider than `fit`."""
    word = lettering(text, max(round(size), 6), bold)
    if fit and word.width > fit:
        word = lettering(text, max(int(size * fit / word.width), 6), bold)
    print_paragraph(word, round(centre[0] - word.width / 2), round(centre[1] - word.height / 2), colour)


def _along(region: Edges, start: Point, end: Point, width: float, colour: Colour) -> None:
    (x0, y0), (x1, y1), (u0, v0, u1, v1) = start, end, region
    across = width / 2 / (math.dist(start, end) or 1)
    nx, ny = (y0 - y1) * across, (x1 - x0) * across
    corners = (
        (x0 - nx, y0 - ny, u0, v0),
        (x1 - nx, y1 - ny, u1, v0),
        (x1 + nx, y1 + ny, u1, v1),
        (x0 + nx, y0 + ny, u0, v1),
    )
    add(atlas().texture, (quad(corners, colour),))


def stroke(start: Point, end: Point, width: float, colour: Colour) -> None:
    _along(_BAR, start, end, width, colour)


def arrowhead(start: Point, tip: Point, size: float, colour: Colour) -> None:
    _along(REGIONS["head"], towards(tip, start, size), tip, size, colour)


def towards(start: Point, end: Point, length: float) -> Point:
    share = length / (math.dist(start, end) or 1)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
