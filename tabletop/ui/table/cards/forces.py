"""Deployment stacks as rows of chips."""

from collections.abc import Sequence

from tabletop.advice.opposition import Entry
from tabletop.engine.game import Game
from tabletop.ui import theme
from tabletop.ui.board.chip_art import portrait
from tabletop.ui.drawing.parts import Box, Drawing, Part, Text
from tabletop.ui.drawing.shapes import Point, ring, write
from tabletop.ui.drawing.widgets import row
from tabletop.ui.theme import px


def _badge(text: str, colour: theme.Colour) -> Part:
    def draw(middle: Point) -> None:
        ring("disc", middle, px(10), px(1), theme.SKY, colour)
        write(text, middle, px(14), theme.SKY, bold=True)

    return Drawing(px(18), px(18), draw)


def entry_chip(game: Game, entry: Entry, side: float) -> Part:
    """With its health, a star if it is promoted, and how many are grouped beneath it."""
    box = Box(px(side), px(side))
    box.put(portrait(game, entry.top, side - 6, heart=True), 0, px(6))  # the heart needs that much room
    if entry.beneath:
        box.put(_badge(f"+{entry.beneath}", theme.DIM), box.width - px(18), box.height - px(18))
    if entry.top.promoted:
        box.put(_badge("★", theme.ACCENT), -px(2), box.height - px(16))
    return box


def chip_row(game: Game, entries: Sequence[Entry], width: float, side: float = 44) -> Part:
    """As many as fit, and a count of the rest."""
    room = int((width + px(4)) // (px(side) + px(4)))
    shown = entries if len(entries) <= room else entries[: room - 1]
    chips = [entry_chip(game, entry, side) for entry in shown]
    if rest := len(entries) - len(shown):
        chips.append(Text(f"+{rest}", px(side), 18, theme.DIM, bold=True, align="center"))
    return row(chips, 4) if chips else Part(0, 0)
