"""Colours and measures. Sizes are written for 800×480 and scaled to the window by `px`."""

import math
from functools import cache

from kivy.core.window import Window

Colour = tuple[float, float, float, float]


def rgb(code: int) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, 1.0


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """`a`, with `share` of `b` in it."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share, 1.0


SKY = rgb(0x0E1620)
PANEL = rgb(0x18222F)
RAISED = rgb(0x243247)
TEXT = rgb(0xF2F5F9)
DIM = rgb(0x9FB0C3)
FAINT = rgb(0x66788E)
ACCENT = rgb(0xF5B842)
OFFER = rgb(0x5FD9C5)
SOURCE = rgb(0x7FDFFF)
HEALTH = rgb(0xFF8F8F)
RENOWN = rgb(0xD9C8F7)
GOOD = rgb(0x52C46A)
HEART = rgb(0xC9304A)
HORIZON = rgb(0x27507A)
CLIFF = rgb(0x1E1B19)
NEUTRAL = rgb(0xB9A7DB)

FACTIONS = {
    "uprising": rgb(0xFF9D5C),
    "graft": rgb(0xF27CB5),
    "grovetenders": GOOD,
    "brawnen": rgb(0xF0604D),
    "heirs": rgb(0x8FB8FF),
    "narora": rgb(0xB48CFF),
    "followers": rgb(0xE8D44D),
}
# Each terrain has a sign as well, so that colour is never the only signal.
TERRAIN = {
    "path": (rgb(0xC9BFA8), ""),
    "plains": (rgb(0xA2A552), "„"),
    "forest": (rgb(0x2F7A4D), "♣"),
    "mountain": (rgb(0x7A6E92), "▲"),
    "water": (rgb(0x2F76B5), "≈"),
}
TERRAIN_PICTURES = {
    "path": "",
    "plains": "grass",
    "forest": "pine-tree",
    "mountain": "image-filter-hdr",
    "water": "waves",
}
FACTION_PICTURES = {
    "uprising": "flag-variant",
    "graft": "atom",
    "grovetenders": "tree",
    "brawnen": "axe",
    "heirs": "feather",
    "narora": "creation",
    "followers": "wizard-hat",
}
UPGRADE = {"attack": (HEALTH, "▲"), "range": (SOURCE, "●"), "fortification": (ACCENT, "■")}

TARGET = 48  # the smallest button: 9 mm on the 7-inch display
FINGER = 9 / 155  # the same, as a share of that display's width
GAP = 6
MARGIN = 8
PADDING = 8
BAR = 52
MENU = 64  # the right end of the top bar
CARD = 288
FOOT = 58


def faction_colour(faction: str) -> Colour:
    return FACTIONS.get(faction, NEUTRAL)


@cache
def px(size: float) -> int:
    """What is a finger wide at 800×480 stays so, though a 16:9 display's pixels are finer."""
    width, height = Window.size
    scaled = round(size * float(min(width / 800, height / 480)))
    return max(scaled, math.ceil(FINGER * min(width, height * 16 / 9))) if size >= TARGET else scaled


def card_width() -> int:
    """Inside its padding."""
    return px(CARD - 2 * PADDING)


Window.bind(size=lambda *_: px.cache_clear(), on_resize=lambda *_: px.cache_clear())
