"""Pictures reach the window's pixels as they were described."""

from types import SimpleNamespace

import pytest
from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels

from tabletop.ui.drawing.atlas import atlas
from tabletop.ui.drawing.parts import Clip, Drawing, Text
from tabletop.ui.drawing.renderer import MOST_QUADS
from tabletop.ui.drawing.shapes import block, write
from tabletop.ui.drawing.text import lettering
from tabletop.ui.environment import turn_window
from tabletop.ui.shell import Screen

WHITE = (1, 1, 1, 1)


def show(player, part, left=0, top=0):
    """Returns the red of each pixel of the display."""

    class Showing(Screen):
        def build(self):
            self.put(part, left, top)

    player.shell.show(Showing(player.shell))
    EventLoop.idle()
    Window.dispatch("on_draw")
    return bytes(glReadPixels(0, 0, *Window.system_size, GL_RGBA, GL_UNSIGNED_BYTE))[::4]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_clip_cuts_in_the_right_place_however_the_window_is_turned(player, rotation):
    clip = Clip(100, 40)
    clip.put(Drawing(100, 40, lambda _: block((0, 0, 2000, 2000), WHITE)))
    same = Drawing(100, 40, lambda at: block((at[0] - 50, at[1] - 20, at[0] + 50, at[1] + 20), WHITE))
    turn_window(rotation)
    try:
        clipped, plain = show(player, clip, 30, 70), show(player, same, 30, 70)
    finally:
        turn_window(0)

    assert clipped.count(255) == 100 * 40
    assert clipped == plain


def test_more_quads_than_one_mesh_holds_are_all_drawn(player):
    count = 2 * MOST_QUADS + 1

    def dots(_):
        for n in range(count):
            block((n % 100, n // 100, n % 100 + 1, n // 100 + 1), WHITE)

    assert show(player, Drawing(1, 1, dots)).count(255) == count


def test_a_word_looks_the_same_after_the_atlas_has_filled(player):
    word = Drawing(200, 100, lambda at: write("Zerker", at, 20, WHITE))
    before, first = show(player, word), atlas().texture

    for number in range(300):
        atlas().place(lettering(f"filler {number}", 60, False))

    assert atlas().texture is not first
    assert 255 in before
    assert show(player, word) == before


def test_a_word_too_wide_for_the_atlas_is_still_drawn(player):
    assert 255 in show(player, Drawing(800, 100, lambda at: write("W" * 60, at, 40, WHITE)))


@pytest.mark.parametrize("align", ["left", "center", "right"])
@pytest.mark.parametrize("words", ["Wharf, jiffy", "♥3 fly ➜2\nand a second line", "line\n" * 15])
def test_text_loses_no_ink_to_the_atlas(player, words, align):
    text = Text(words, 300, 20, WHITE, align=align)
    label = text.paragraph.label
    whole = []
    label.texture = SimpleNamespace(blit_data=whole.append)
    label.render(real=True)

    assert show(player, text).count(255) == whole[0].data[3::4].count(255) > 0
