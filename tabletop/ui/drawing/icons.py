"""Pictures from the Material Design icon font, by the names that it gives them."""

from functools import lru_cache

from fonticon_mdi7 import MDI7
from kivy.core.text import Label

from content import library
from content.figures import Chip
from tabletop.ui.drawing.parts import Drawing
from tabletop.ui.drawing.shapes import Point, print_paragraph
from tabletop.ui.drawing.text import Paragraph
from tabletop.ui.theme import Colour, px

FONT = "Icons"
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
    glyph = _glyph(name, max(round(size), 6))
    print_paragraph(glyph, round(centre[0] - glyph.width / 2), round(centre[1] - glyph.height / 2), colour)


def icon(name: str, size: float, colour: Colour) -> Drawing:
    """As a part. `size` is for 800×480."""
    return Drawing(px(size), px(size), lambda middle: draw_icon(name, middle, px(size), colour))
