"""What a screen wants shown on top of the board."""

from collections.abc import Callable

from msgspec import Struct

from content.scenario import Placement
from tabletop.engine.hexes import NOWHERE, Hex
from tabletop.engine.state import Piece
from tabletop.ui.drawing.shapes import Point
from tabletop.ui.theme import Colour

Locate = Callable[[Hex], Point]


class Arrow(Struct, frozen=True):
    path: tuple[Hex, ...]
    label: str = ""
    strike: bool = False
    dotted: bool = False  # it has not happened, but would


class Tag(Struct, frozen=True):
    """A few words beside a hex."""

    at: Hex
    picture: str
    text: str
    colour: Colour
    foreseen: bool = False  # like a dotted arrow, it comes late and does not move the view


class Spot(Struct, frozen=True):
    """A picture or a number on a hex."""

    at: Hex
    colour: Colour
    picture: str = ""
    text: str = ""
    low: bool = False  # a square at the hex's foot, which leaves its middle to another


class Slide(Struct, frozen=True):
    piece: str
    path: tuple[Hex, ...]


class Marks(Struct):
    arrows: list[Arrow] = []
    targets: set[Hex] = set()  # a tap snaps to the nearest of these
    chosen: set[Hex] = set()
    offered: set[Hex] = set()
    in_view: set[Hex] = set()  # unmarked, but not to be left off the screen
    spotlight: set[Hex] = set()  # the rest of the board is dimmed
    tile: Placement | None = None
    tags: list[Tag] = []
    spots: list[Spot] = []
    slides: list[Slide] = []
    fallen: list[Piece] = []  # as they were; each stays on its hex, crossed out
    on_drop: Callable[[Hex, Hex], object] | None = None  # chips can be dragged: from where, and to where
    close: object = None  # the view glides close to the marks, and plays them again whenever this changes

    def focus(self) -> list[Hex]:
        hexes = [
            *self.targets,
            *self.chosen,
            *(at for arrow in self.arrows if not arrow.dotted for at in arrow.path),
        ]
        hexes += self.in_view
        hexes += [mark.at for marks in (self.spots, self.fallen) for mark in marks]
        hexes += [tag.at for tag in self.tags if not tag.foreseen]
        return [at for at in hexes if at != NOWHERE]
