"""Which of SDL's video drivers to draw with, and the touchscreens that the console can read."""

import os
import sys
from pathlib import Path

CONSOLE = "kmsdrm"
CARDS = Path("/dev/dri")
INPUTS = Path("/sys/class/input")
DEVICES = Path("/dev/input")
_ABS_MT_POSITION_X = 0x35


def video_driver() -> str:
    """On Linux it is always named: left to choose, SDL draws off screen when it cannot have the display."""
    if chosen := os.environ.get("SDL_VIDEODRIVER"):
        return chosen
    if sys.platform != "linux":
        return ""
    return "x11" if os.environ.get("DISPLAY") else "wayland" if os.environ.get("WAYLAND_DISPLAY") else CONSOLE


def on_console() -> bool:
    return video_driver().lower() == CONSOLE


def has_display() -> bool:
    """A desktop, a chosen SDL driver, or a console that can be drawn on directly."""
    return not on_console() or any(CARDS.glob("card*"))


def touchscreens() -> dict[Path, str]:
    """The device and name of each input that reports where fingers are."""
    found = {}
    for event in sorted(INPUTS.glob("event*")):
        axes = (event / "device/capabilities/abs").read_text().split()  # machine words, the highest first
        bits = "".join(word.zfill(16 if sys.maxsize > 1 << 32 else 8) for word in axes)
        if int(bits, 16) >> _ABS_MT_POSITION_X & 1:
            found[DEVICES / event.name] = (event / "device/name").read_text().strip()
    return found
