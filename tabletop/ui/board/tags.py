"""Sets a board's tags beside their hexes, where they hide as little as can be."""

import math
from collections.abc import Iterable, Iterator

from tabletop.ui import theme
from tabletop.ui.board.marks import Locate, Tag
from tabletop.ui.drawing.batch import Edges
from tabletop.ui.drawing.icons import draw_icon
from tabletop.ui.drawing.shapes import Point, rounded, stroke, towards, write
from tabletop.ui.drawing.text import lettering
from tabletop.ui.theme import px

HEIGHT, LETTERS, PICTURE = 28, 17, 20


def square(centre: Point, half: float) -> Edges:
    return centre[0] - half, centre[1] - half, centre[0] + half, centre[1] + half


def overlap(a: Edges, b: Edges) -> float:
    return max(min(a[2], b[2]) - max(a[0], b[0]), 0) * max(min(a[3], b[3]) - max(a[1], b[1]), 0)


def set_tags(
    tags: Iterable[Tag], locate: Locate, size: float, room: Edges, vital: list[Edges], others: list[Edges]
) -> list[tuple[Tag, Edges]]:
    """They keep within `room` and off what is `vital`, and off the `others` if they can."""
    placed: list[tuple[Tag, Edges]] = []
    for tag in tags:
        wide, high = lettering(tag.text, px(LETTERS), True).width + px(PICTURE + 20), px(HEIGHT)
        taken = [*vital, *(edges for _, edges in placed)]
        least, best = math.inf, room
        for rank, edges in enumerate(_places(locate(tag.at), size, wide, high)):
            cost = 40 * rank + 100 * (wide * high - overlap(edges, room))
            if cost < least:
                cost += 100 * _hidden(edges, taken) + _hidden(edges, others)
                least, best = min((least, best), (cost, edges))
        placed.append((tag, best))
    return placed


def _hidden(edges: Edges, boxes: list[Edges]) -> float:
    left, bottom, right, top = edges
    near = (box for box in boxes if box[0] < right and box[2] > left and box[1] < top and box[3] > bottom)
    return sum(overlap(edges, box) for box in near)


def _places(centre: Point, size: float, wide: float, high: float) -> Iterator[Edges]:
    for gap in (size * 0.98, size * 0.98 + high * 1.1, size * 2.8):
        for across, up in ((0, 1), (-1, 0), (1, 0), (0, -1), (-0.7, 1), (0.7, 1), (-0.7, -1), (0.7, -1)):
            x = centre[0] + across * ((gap if not up else size * 0.5) + wide / 2)
            y = centre[1] + up * (gap + high / 2)
            yield round(x - wide / 2), round(y - high / 2), round(x + wide / 2), round(y + high / 2)


def draw_tag(tag: Tag, edges: Edges, centre: Point, size: float) -> None:
    left, bottom, right, top = edges
    middle = (bottom + top) / 2
    near = min(max(centre[0], left + px(12)), right - px(12)), min(max(centre[1], bottom), top)
    stroke(near, towards(centre, near, size * 0.72), px(4), tag.colour)
    rounded((left - px(2), bottom - px(2), right + px(2), top + px(2)), px(HEIGHT / 2 + 2), theme.SKY)
    rounded(edges, px(HEIGHT / 2), tag.colour)
    draw_icon(tag.picture, (left + px(8 + PICTURE / 2), middle), px(PICTURE), theme.SKY)
    write(tag.text, ((left + px(PICTURE + 2) + right) / 2, middle), px(LETTERS), theme.SKY, bold=True)
