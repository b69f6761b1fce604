"""Pictures from the Material Design icon font, by the names that it gives them."""

from functools import lru_cache

from fonticon_mdi7 import MDI7
from kivy.core.text import Label

from content import library
from content.figures import Chip
from tabletop.ui.drawing.atlas import atlas
from tabletop.ui.drawing.batch import add, in_view, rectangle
from tabletop.ui.drawing.parts import Drawing
from tabletop.ui.drawing.shapes import Point
from tabletop.ui.drawing.text import Paragraph
from tabletop.ui.theme import Colour, px

FONT = "Icons"
_RENDERED_SIZES = (16, 24, 36, 54, 80, 120)
_BY_KIND = {
    "hero": "crown",
    "minion": "account",
    "spire": "chess-rook",
    "equipment": "bag-personal",
    "gate": "gate",
}

Label.register(FONT, MDI7.__font_file__)


def icon_names() -> list[str]:
    return [name.replace("_", "-") for name in vars(MDI7) if not name.startswith("_")]


def is_icon(name: str) -> bool:
    return not name.startswith("_") and hasattr(MDI7, name.replace("-", "_"))


def picture_of(chip: Chip) -> str:
    """A game or a box of format 1 holds chips without pictures."""
    shipped = None if chip.picture else library.chips().get(chip.id)
    wanted = shipped.picture if shipped else chip.picture
    return wanted if wanted and is_icon(wanted) else _BY_KIND.get(chip.kind, "map-marker")


@lru_cache(maxsize=400)
def _glyph(name: str, size: int) -> Paragraph:
    letter = getattr(MDI7, name.replace("-", "_"))[-1]
    return Paragraph(Label(text=letter, font_size=size, font_name=FONT))


def draw_icon(name: str, centre: Point, size: float, colour: Colour) -> None:
    """From the next larger of a few renderings, so that a board of any size adds nothing to the atlas."""
    points = next((points for points in _RENDERED_SIZES if points >= size), _RENDERED_SIZES[-1])
    glyph, (x, y), scale = _glyph(name, points), centre, size / points
    left, half = x - glyph.width * scale / 2, glyph.height * scale / 2
    edges = left, y - half, left + glyph.ink_width * scale, y + half
    if in_view(edges):
        texture, region = atlas().place(glyph)
        add(texture, (rectangle(edges, region, colour),))


def icon(name: str, size: float, colour: Colour) -> Drawing:
    """As a part. `size` is for 800×480."""
    return Drawing(px(size), px(size), lambda middle: draw_icon(name, middle, px(size), colour))
