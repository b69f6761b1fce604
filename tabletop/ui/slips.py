"""Tells a meant touch or press from a slip: one whose target changed its meaning a moment ago."""

import time
from collections import deque
from collections.abc import Callable, Iterator

from msgspec import Struct

from tabletop.ui.drawing.batch import EVERYWHERE, Edges
from tabletop.ui.drawing.parts import Advisory, Part, Text
from tabletop.ui.drawing.shapes import Point
from tabletop.ui.drawing.widgets import Tappable

SETTLING_SECONDS = 0.35
PRIMARY = "Primary"


class Meanings(Struct):
    """What a touch or a press would do on one painting. Two that are equal do the same."""

    question: object  # which a die's result answers
    primary: object  # the amber button, which a key can press too
    areas: list[tuple[Edges, object]]  # the topmost last

    def at(self, point: Point) -> object:
        x, y = point
        return next(
            (what for (x0, y0, x1, y1), what in self.areas[::-1] if x0 <= x < x1 and y0 <= y < y1), None
        )


def words_in(part: Part) -> list[str]:
    """Advice comes and sharpens by itself, so it is no part of what a button accepts."""
    if isinstance(part, Text):
        return [part.plain]
    return (
        []
        if isinstance(part, Advisory)
        else [word for child, _, _ in part.children for word in words_in(child)]
    )


def meanings_of(layer: Part, question: object, reading: object) -> Meanings:
    """A button answers the layer's `question`. The amber one also accepts all that there is for `reading`."""
    found = Meanings((layer, question), layer, [(EVERYWHERE, layer)])
    for part, edges in _visible(layer, EVERYWHERE):
        if isinstance(part, Tappable):
            meaning: object = layer, part.repeats or part.name
            if not part.repeats:
                accepted = reading if part.style == "primary" else None
                meaning = meaning, question, words_in(part), bool(part.action), accepted
            found.areas.append((edges, meaning))
            found.primary = meaning if part.name == PRIMARY else found.primary
        else:
            found.areas += [(_within(area, edges), (layer, question, what)) for area, what in part.targets()]
    return found


def _visible(holder: Part, outer: Edges) -> Iterator[tuple[Part, Edges]]:
    for part, _, _ in holder.children:
        edges = _within(part.edges, outer)
        if edges[1] < edges[3]:
            yield part, edges
            if not isinstance(part, Tappable):
                yield from _visible(part, edges)


def _within(a: Edges, b: Edges) -> Edges:
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])


class SlipGuard:
    def __init__(self) -> None:
        self.clock: Callable[[], float] = time.monotonic
        self.shown = Meanings(None, None, [])
        self._replaced: deque[tuple[float, Meanings]] = deque()  # each with when it left the screen

    def show(self, meanings: Meanings) -> None:
        self._forget_old()
        if self.shown.areas:
            self._replaced.append((self.clock(), self.shown))
        self.shown = meanings

    def is_settled(self, meaning: Callable[[Meanings], object]) -> bool:
        """Whether it has stayed the same for long enough to have been seen."""
        self._forget_old()
        return all(meaning(earlier) == meaning(self.shown) for _, earlier in self._replaced)

    def _forget_old(self) -> None:
        while self._replaced and self.clock() - self._replaced[0][0] >= SETTLING_SECONDS:
            self._replaced.popleft()
