"""What is done between frames."""

import gc

import pytest
from kivy.base import EventLoop
from kivy.core.window import Window
from PIL import Image, ImageChops

from content import library
from tabletop.ui.drawing.atlas import atlas
from tabletop.ui.drawing.text import lettering
from tabletop.ui.housekeeping import Housekeeping


@pytest.fixture
def started(player, monkeypatch):
    """The calls to start the hardware."""
    calls = []
    monkeypatch.setattr(player.shell.hardware, "start", lambda: calls.append(1))
    housekeeping = Housekeeping(player.shell)
    yield calls
    housekeeping.stop()
    gc.unfreeze()


def rest():
    for _ in range(60):
        EventLoop.idle()


def test_the_hardware_and_the_texts_wait_for_the_first_frame(player, started):
    library.texts_in.cache_clear()
    rest()
    assert not started

    player.shell.repaint()
    rest()

    assert started == [1]
    assert library.texts_in.cache_info().currsize == len(library.files_in("texts"))


def test_a_crowded_atlas_is_cleared_unseen_and_then_the_window_rests(player, started, tmp_path):
    player.tap("Show me")
    rest()
    player.screenshot(tmp_path / "before.png")
    while not atlas().crowded:
        atlas().place(lettering(f"filler {len(atlas()._places)}", 60, False))

    player.shell.repaint()
    rest()

    assert not atlas().crowded
    assert not Window.canvas.needs_redraw
    player.screenshot(tmp_path / "after.png")
    with Image.open(tmp_path / "before.png") as before, Image.open(tmp_path / "after.png") as after:
        differences = ImageChops.difference(before, after).getextrema()
    assert max(most for _, most in differences) <= 2  # an icon in a new place in the atlas rounds differently
