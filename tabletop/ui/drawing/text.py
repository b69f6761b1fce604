"""Measures text, and renders it. Measurements are kept, as a screen is made afresh on every tap."""

import re
from functools import lru_cache, partial
from types import SimpleNamespace
from typing import Any

from kivy.core.text import Label
from kivy.core.text.markup import MarkupLabel
from kivy.utils import escape_markup

SYMBOL_FONT = "DejaVuSans"
OVERHANG = 3  # how far a letter's ink may pass its line's ends

# Roboto has no arrows, hearts or stars. A line may break where the font changes, so "♥3" is all in one.
_SYMBOLS = re.compile("[A-Za-z]+★|[\u2190-\u2211\u2213-\u2bff]+[0-9]*")

Label.register(SYMBOL_FONT, "data/fonts/DejaVuSans.ttf")  # or Kivy would search for it at every use


class Paragraph:
    """Its ink takes `ink_width` of its width, from `indent`."""

    def __init__(self, label: Any) -> None:
        label.refresh()
        self.label = label
        self.width: int = label.texture.width
        self.height: int = label.texture.height
        label.texture = None  # it was never filled, and it refers back to the label
        longest = max((line.w for line in label._cached_lines), default=0) if self.width > 1 else 0
        before = int((self.width - longest) * {"center": 0.5, "right": 1}.get(label.options["halign"], 0))
        self.indent = max(before - OVERHANG, 0)
        self.ink_width: int = longest and min(before + longest + OVERHANG, self.width) - self.indent

    def render(self, texture: Any, x: int, y: int) -> None:
        """Writes its ink into a texture, top row first."""
        self.label.texture = SimpleNamespace(blit_data=partial(self._copy_ink, texture, (x, y)))
        self.label.render(real=True)
        self.label.texture = self.label._surface = None  # or Kivy would keep the pixels too

    def _copy_ink(self, texture: Any, corner: tuple[int, int], image: Any) -> None:
        pixels, length = image.data, 4 * self.ink_width
        starts = range(4 * self.indent, len(pixels), 4 * image.width)
        ink = b"".join([pixels[start : start + length] for start in starts])
        texture.blit_buffer(ink, size=(self.ink_width, self.height), pos=corner, colorfmt="rgba")


@lru_cache(maxsize=800)
def typeset(text: str, width: int, size: int, bold: bool, align: str) -> Paragraph:
    """Wrapped to `width`."""
    kind, text = Label, text.replace(" hex", "\u00a0hex")  # a count stays with its hexes
    if _SYMBOLS.search(text):
        kind, text = MarkupLabel, _SYMBOLS.sub(rf"[font={SYMBOL_FONT}]\g<0>[/font]", escape_markup(text))
    return Paragraph(kind(text=text, font_size=size, bold=bold, halign=align, text_size=(width, None)))


@lru_cache(maxsize=500)
def lettering(text: str, size: int, bold: bool) -> Paragraph:
    """One line, in one font."""
    symbols = any(0x2190 <= ord(letter) < 0x2C00 for letter in text)
    font = SYMBOL_FONT if symbols else "Roboto"
    return Paragraph(Label(text=text, font_size=size, bold=bold and not symbols, font_name=font))
