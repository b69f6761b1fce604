"""The app in a real window at 800×480, used only by touch."""

import secrets

import pytest
from kivy.core.window import Window

from tabletop.engine.state import fingerprint
from tabletop.ui.drawing.parts import Scroller
from tabletop.ui.theme import TARGET
from tests.support import on_screen
from tests.ui.by_touch import give, play_by_touch, read_steps


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda _: 5)


def begin(player, scenario_id, mode="At my table"):
    player.tap("New game", scenario_id, f"Mode:{mode}", "Primary")
    while not hasattr(player.screen, "session"):
        player.tap("Primary")


def to_my_move(player):
    player.tap("Show me")
    read_steps(player)
    give(player, "0")
    give(player, "done")
    assert player.game.prompt.question == "move"


def assert_tidy(player):
    """Every button is big enough for a finger and on the screen, unless it scrolls into view."""
    layer = player.shell.uppermost()
    scrolled = {inner for part in layer.walk() if isinstance(part, Scroller) for inner in part.walk()}
    for button in player.shell.buttons():
        assert min(button.width, button.height) >= TARGET, button.name
        if button not in scrolled:
            assert 0 <= button.x <= Window.width - button.width, button.name
            assert 0 <= button.y <= Window.height - button.height, button.name
            assert button in layer.under(button.middle), button.name


@pytest.mark.parametrize("mode", ["At my table", "Practice on screen"])
@pytest.mark.parametrize("scenario_id", ["uprising-1", "graft-1"])
def test_a_chapter_is_played_to_its_result_screen(player, scenario_id, mode):
    assert tuple(Window.size) == (800, 480)
    begin(player, scenario_id, mode)

    play_by_touch(player, seed=1, watch=lambda: assert_tidy(player))

    result = player.game.state.result
    earned = len(player.game.state.objectives) if result.won else 0
    assert ("Victory" if result.won else "Defeat") in player.text()
    assert f"{earned} renown" in player.text()
    player.tap("Primary", *["Back"] * (mode == "At my table"))  # by way of its campaign
    assert "New game" in player.names()


def test_show_me_has_an_ai_turn_a_why_a_die_and_my_move_within_ten_taps(player):
    player.tap("Show me")
    assert "Grovetenders’ turn" in player.text()
    assert [len(arrow.path) for arrow in player.screen.board.marks.arrows[:2]] == [3, 3]

    player.tap("Step 1")
    assert "Why this hex?\nGets closer to Waygate E" in player.text()
    player.tap("Primary")
    read_steps(player)
    assert "Roll the spire die" in player.text()
    player.tap("2")
    assert "Remove War Briar" in player.text()
    player.tap("Primary", "Change", "actor:netorut-1")
    player.tap_hex((1, 1))
    player.tap("Primary")

    assert player.game.piece("netorut-1").at == (1, 1)
    assert player.taps <= 10


def test_reopening_resumes_at_the_same_prompt_and_can_still_undo(player):
    begin(player, "graft-1")
    give(player, "3")
    state, title = fingerprint(player.game.state), player.game.prompt.title
    give(player, "2")

    player.restart()
    read_steps(player)
    assert "3 Motility" in player.text()
    give(player, "motility")
    player.restart()
    player.tap("Undo")
    assert "Motility: set to 4" in player.text()
    player.tap("Undo")
    assert (fingerprint(player.game.state), player.game.prompt.title) == (state, title)
    player.restart()
    player.tap("Redo", "Redo")

    assert player.game.faction("graft").notes["motility"] == 7


def test_number_keys_answer_a_die_and_a_wrong_one_is_refused(player):
    player.tap("Show me")
    read_steps(player)

    player.press_key("5")
    assert "cannot come to 5" in player.text()
    player.press_key("1")

    assert "Rolled 1" in player.text()
    assert "War Briar: take 1 off" in player.text()


def test_a_tie_is_changed_by_tapping_its_step(player):
    begin(player, "uprising-1", "Practice on screen")

    def tied_rows():
        rows = (button for button in player.shell.buttons() if hasattr(button, "step"))
        return [row for row in rows if any(tie.title.startswith("Move") for tie in row.step.ties)]

    play_by_touch(player, seed=1, until=lambda game: game.prompt.kind == "confirm" and tied_rows())
    row = tied_rows()[0]
    player.tap(row.name)
    wanted = player.screen.board.marks.spots[1].at
    player.tap_hex(wanted)

    moves = [step.path for step in on_screen(player.screen.session) if step.piece == row.step.piece]
    assert moves[0][-1] == wanted != row.step.path[-1]


def test_a_chip_card_gives_the_ai_form_of_a_talent(player):
    player.tap("Show me")

    player.tap_hex(player.game.piece("taproot-1").at)

    assert "Summon · AI form" in player.text()
    assert "3/3" in player.text()


def test_an_illegal_tap_says_why(player):
    to_my_move(player)

    player.tap_hex((8, -4))

    assert "cannot enter plains" in player.text()


def test_the_log_keeps_earlier_steps_with_their_reasons(player):
    to_my_move(player)

    player.tap("Menu", "Log", "Log: Move Taproot 2 hexes", "Why?")

    assert "Gets closer to" in player.text()


def test_taps_follow_the_board_as_it_turns_and_zooms(player):
    to_my_move(player)
    player.tap("Change", "actor:netorut-1", "Show", "Turn the board", "Turn the board", "Zoom in")

    player.tap_hex((1, 1))
    player.tap("Primary")

    assert player.game.piece("netorut-1").at == (1, 1)


def test_a_saved_game_is_deleted_only_after_asking(player):
    player.tap("Show me", "Menu", "Home", "Saved games", "Delete 1", "Keep it")
    assert "Open 1" in player.names()

    player.tap("Delete 1", "Delete it", "Close")

    assert "Continue" not in player.names()
