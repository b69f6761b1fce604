"""What screens are made of: light objects with a size, painted into the window's one picture.

A Kivy widget takes about a millisecond to make, and a screen is made afresh on every tap, so the
shell is the only one. Each part has its size from the start, so a screen is measured as it is built.
"""

import math
from collections.abc import Callable, Iterator

from tabletop.ui import theme
from tabletop.ui.drawing.batch import Edges, clipped, frame_time, keep_moving
from tabletop.ui.drawing.shapes import Point, print_paragraph, rounded
from tabletop.ui.drawing.text import Paragraph, typeset
from tabletop.ui.theme import Colour, px

COASTING_SECONDS = 0.35  # in which a flung list loses two thirds of its speed


class Part:
    """`x` and `y` are its bottom left corner in the window, known once it has been painted."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.x = self.y = 0.0
        self.children: list[tuple[Part, float, float]] = []

    def put(self, part: "Part", left: float = 0, top: float = 0) -> None:
        self.children.append((part, left, top))

    def centre(self, part: "Part", left: float | None = None) -> None:
        self.put(
            part, (self.width - part.width) / 2 if left is None else left, (self.height - part.height) / 2
        )

    def paint(self, x: float, y: float) -> None:
        self.x, self.y = round(x), round(y)
        self.draw()
        for part, left, top in self.children:
            part.paint(self.x + left, self.y + self.height - top - part.height)

    def draw(self) -> None:
        """Draws this part alone, beneath its children."""

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def edges(self) -> Edges:
        return self.x, self.y, self.x + self.width, self.y + self.height

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.width and 0 <= point[1] - self.y < self.height

    def walk(self) -> Iterator["Part"]:
        yield self
        for part, _, _ in self.children:
            yield from part.walk()

    def placed(self, left: float = 0, top: float = 0) -> Iterator[tuple["Part", float, float]]:
        """`walk`, with each part's distance from the left and the top, which is known before painting."""
        yield self, left, top
        for part, across, down in self.children:
            yield from part.placed(left + across, top + down)

    def targets(self) -> list[tuple[Edges, object]]:
        """For a part that takes taps without being a button: its areas, and what a tap on each means."""
        return []

    def under(self, point: Point) -> list["Part"]:
        """The topmost part at a point, and then those that hold it."""
        for part, _, _ in reversed(self.children):
            if part.contains(point):
                return [*part.under(point), self]
        return [self]

    # Each of these returns whether the part took the gesture. If not, the part that holds it is asked.

    def pressed(self, down: bool) -> bool:
        return False

    def tapped(self, point: Point) -> bool:
        return False

    def dragged(self, dx: float, dy: float) -> bool:
        return False

    def carried(self, start: Point, point: Point) -> bool:
        """A drag that takes something along from where it began. It comes before `dragged`."""
        return False

    def dropped(self, point: Point) -> bool:
        return False

    def flung(self, speed: float) -> bool:
        """Upwards, in pixels a second."""
        return False

    def wheeled(self, notches: int) -> bool:
        return False


class Drawing(Part):
    """Calls `art` with its middle."""

    def __init__(self, width: float, height: float, art: Callable[[Point], object]) -> None:
        super().__init__(width, height)
        self.art = art

    def draw(self) -> None:
        self.art(self.middle)


class Text(Part):
    """Plain text, wrapped to `width`. With `fit`, the type shrinks until it is no taller than that."""

    def __init__(
        self,
        text: str,
        width: float,
        size: float = 15,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        align: str = "left",
        fit: float = 0,
    ) -> None:
        super().__init__(width, 0)
        self.plain, self.colour = text, colour
        self.paragraph: Paragraph | None = None
        for points in range(px(size), px(10) - 1, -1) if text.strip() else ():
            self.paragraph = typeset(text, math.floor(width), points, bold, align)
            self.height = self.paragraph.height
            if not fit or self.height <= fit:
                break

    def draw(self) -> None:
        if self.paragraph:
            print_paragraph(self.paragraph, self.x, self.y, self.colour)


class Box(Part):
    """A rounded panel, or with no colours a bare holder."""

    def __init__(
        self,
        width: float,
        height: float,
        fill: Colour | None = None,
        outline: Colour | None = None,
        radius: float = 10,
    ) -> None:
        super().__init__(width, height)
        self.fill, self.outline, self.radius = fill, outline, radius

    def draw(self) -> None:
        if self.outline:
            self._rounded(0, self.outline, hollow=self.fill is not None and self.fill[3] == 1)
        if self.fill:
            self._rounded(px(2) if self.outline else 0, self.fill)

    def _rounded(self, inset: float, colour: Colour, hollow: bool = False) -> None:
        edges = self.x + inset, self.y + inset, self.x + self.width - inset, self.y + self.height - inset
        rounded(edges, px(self.radius) - inset, colour, hollow=hollow)


class Advisory(Box):
    """Holds what may change while a finger is on its way to a button."""

    def __init__(self, content: Part) -> None:
        super().__init__(content.width, content.height)
        self.put(content)


class Yielding(Box):
    """Steps aside, with all that it holds, while `wanted` says that its room is needed."""

    def __init__(self, content: Part, wanted: Callable[[], bool]) -> None:
        super().__init__(content.width, content.height)
        self.content, self.wanted = content, wanted
        self.put(content)

    def paint(self, x: float, y: float) -> None:
        self.children = [] if self.wanted() else [(self.content, 0, 0)]
        super().paint(x, y)


class Clip(Part):
    """Shows nothing outside its own edges."""

    def paint(self, x: float, y: float) -> None:
        with clipped(x, y, x + self.width, y + self.height):
            super().paint(x, y)


class Scroller(Clip):
    """Shows part of something tall, and follows a finger."""

    def __init__(self, content: Part, height: float) -> None:
        super().__init__(content.width + px(7), height)
        self.content, self.offset = content, 0.0
        self.speed, self._coasted_at = 0.0, math.inf
        self._bar = Box(px(4), max(height * height / content.height, px(20)), theme.DIM, radius=2)
        self.dragged(0, 0)

    def dragged(self, dx: float, dy: float) -> bool:
        hidden = self.content.height - self.height
        self.offset = min(max(self.offset + dy, 0), hidden)
        travel = (self.height - self._bar.height) * self.offset / hidden
        self.children = [(self.content, 0, -self.offset), (self._bar, self.width - self._bar.width, travel)]
        return True

    def flung(self, speed: float) -> bool:
        self.speed, self._coasted_at = speed, math.inf
        return True

    def paint(self, x: float, y: float) -> None:
        if self.speed:
            self._coast(frame_time())
        super().paint(x, y)

    def _coast(self, now: float) -> None:
        kept = math.exp(-max(now - self._coasted_at, 0) / COASTING_SECONDS)
        self.dragged(0, self.speed * COASTING_SECONDS * (1 - kept))
        at_the_end = self.offset == (self.content.height - self.height if self.speed > 0 else 0)
        self.speed, self._coasted_at = self.speed * kept, now
        if at_the_end or abs(self.speed) < px(30):
            self.speed = 0
        else:
            keep_moving()

    def wheeled(self, notches: int) -> bool:
        return self.dragged(0, -notches * px(60))


def scrolling(content: Part, height: float, offset: float = 0) -> Part:
    """The content itself if it fits."""
    if content.height <= height:
        return content
    scroller = Scroller(content, height)
    scroller.dragged(0, offset)
    return scroller
