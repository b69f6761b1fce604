"""Enter and Esc on sheets."""

import pytest
from kivy.core.window import Window

from tabletop.ui.common.controls import confirm
from tabletop.ui.common.keyboard import ask_name
from tabletop.ui.drawing.parts import Text

ENTER, ESCAPE = "\r", "\x1b"
pytestmark = pytest.mark.usefixtures("unseen")


@pytest.mark.parametrize("key", [ENTER, ESCAPE])
def test_either_key_closes_the_top_sheet_and_never_deletes(player, key):
    deleted = []
    player.shell.open_sheet("Words", lambda width: Text("Only words", width))
    confirm(player.shell, "Delete it?", "", "Keep it", "Delete it", lambda: deleted.append(1))
    player.press_key(key)
    assert [sheet.title for sheet in player.shell.sheets] == ["Words"]
    player.press_key(key)
    assert (player.shell.sheets, deleted) == ([], [])


@pytest.mark.parametrize(("key", "named"), [(ENTER, ["Ann"]), (ESCAPE, [])])
def test_enter_takes_a_sheets_amber_button_and_space_does_not(player, key, named):
    names = []
    ask_name(player.shell, "Who?", names.append, "Ann")
    player.press_key(" ")
    assert player.shell.sheets
    player.press_key(key)
    assert (player.shell.sheets, names) == ([], named)


def test_an_amber_yes_that_commits_takes_a_second_press_and_not_a_held_key(player):
    player.tap("Show me", "Menu", "Retry")
    session = player.screen.session
    for _ in range(3):
        player.look()
        Window.dispatch("on_key_down", 13, 0, None, [])
    Window.dispatch("on_key_up", 13, 0)
    assert player.screen.session is session
    assert "Press Enter again for “Start again”" in player.text()
    player.press_key(ENTER)
    assert player.screen.session is not session


def test_escape_leaves_fix(player):
    player.tap("Show me", "Fix")
    assert player.screen.aside
    player.press_key(ESCAPE)
    assert player.screen.aside is None
