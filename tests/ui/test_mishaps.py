"""What the player sees, and can still do by touch, when the disk or a rule fails."""

import json

import pytest
from kivy.base import EventLoop

from hardware.events import Line, Press
from tabletop.engine.lookup import Lookup
from tabletop.session.session import Session
from tabletop.store import transfer
from tabletop.store.settings import Rolling
from tabletop.ui import navigation
from tabletop.ui.board import board_art
from tabletop.ui.common import power
from tabletop.ui.table.fixing.fix_panel import FixPanel
from tabletop.ui.table.panels import board as board_panel
from tests.store.support import back_up, break_task, crash, digest, edit, full_disk, play, scribble
from tests.support import on_screen, scenario
from tests.ui.by_touch import give, read_steps
from tests.ui.layout import faults

pytestmark = pytest.mark.usefixtures("unseen")


def show(player, until=lambda game: True):
    session = Session.start(player.database, scenario("graft-1"), Rolling())
    while not until(session.game):
        play(session, 1, seed=session.history.head.id)
    navigation.play(player.shell, session)
    EventLoop.idle()
    read_steps(player)
    return session


def show_a_move(player):
    return show(player, lambda game: game.prompt.question == "move")


def reads(player, words):
    EventLoop.idle()
    assert words in player.text()
    assert faults(player.shell) == []


def test_a_full_disk_is_said_until_saving_has_caught_up(player):
    session = show(player)
    with full_disk():
        give(player, "1")
        reads(player, "Play goes on")
        player.tap("Undo", "Redo")
        reads(player, "Not saved: the disk is full")
        assert not power.may_close(player.shell)
        reads(player, "If you stop now, you lose")
        player.tap("Try saving again")
        reads(player, "If you stop now, you lose")

    player.shell.safety.tend()

    reads(player, "Saving has caught up")
    assert "Not saved" not in player.text()
    assert power.may_close(player.shell)
    player.restart()
    assert digest(player.game.state) == digest(session.game.state)


@pytest.mark.parametrize("start", [0, 4096])
def test_damage_at_the_start_offers_the_backup(player, start):
    shown = digest(show(player).game.state)
    back_up(player.database)
    player.quit()
    scribble(player.database.path, start)
    player.expects_errors = True

    player.launch()
    reads(player, "damaged-1.db")
    player.tap("Restore the backup")

    assert digest(player.game.state) == shown


def test_damage_in_play_offers_the_backup_and_all_since(player):
    session = show(player)
    back_up(player.database)
    give(player, "1")
    shown, player.expects_errors = digest(session.game.state), True
    player.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    player.database.rows("PRAGMA shrink_memory")
    scribble(player.database.path)

    player.tap("Undo")
    reads(player, "Nothing will be lost")
    player.tap("Restore the backup")

    assert digest(player.game.state) == shown
    player.tap("Undo")


def test_without_a_backup_the_app_starts_afresh(player):
    player.quit()
    scribble(player.database.path, 0)

    player.launch()
    reads(player, "There is no backup")
    player.tap("Start afresh", "Start with nothing", "Show me")

    assert player.game.prompt
    assert not player.database.unsaved


@pytest.mark.parametrize("statement", ["UPDATE games SET format = 99", "PRAGMA user_version = 99"])
def test_a_save_from_a_newer_release_is_listed_with_the_reason(player, statement):
    show(player)
    player.quit()
    edit(player.home, statement)

    player.launch()
    player.tap("Saved games")

    reads(player, "saved by a newer release")


def test_a_damaged_game_leaves_home_working(player):
    show(player)
    player.quit()
    edit(player.home, "UPDATE history SET snapshot = x'00'")
    player.expects_errors = True

    player.launch()
    reads(player, "Saved game 1 is damaged")
    player.tap("Close", "Show me")

    assert player.game.prompt


@pytest.mark.parametrize(("by", "way"), [("touch", "Skip"), ("roller", "Fix"), ("button", "Undo")])
def test_a_rule_that_always_fails_leaves_a_bug_report_and_ways_on(player, monkeypatch, tmp_path, by, way):
    session = show(player, lambda game: game.prompt.die == "event")
    before, head, hardware = digest(session.game.state), session.history.head, player.shell.hardware
    stick = tmp_path / "media" / "STICK"
    stick.mkdir(parents=True)
    monkeypatch.setattr(transfer, "MEDIA", stick.parent)
    monkeypatch.setattr(transfer.os.path, "ismount", lambda folder: folder == stick)
    break_task(monkeypatch, "resolve_event")
    player.expects_errors = True

    if by == "touch":
        player.tap("1")
    else:
        player.look()
        hardware._take(Press("face-1") if by == "button" else Line("1", (1,), ticket=player.game.prompt.id))
    reads(player, "ZeroDivisionError")
    assert digest(player.game.state) == before
    player.tap("Bug report", "USB stick STICK", "OK", way)

    assert "ZeroDivisionError" in json.loads((stick / "tabletop-bug.json").read_text())["traceback"][-1]
    assert isinstance(player.screen.aside, FixPanel) == (way == "Fix")
    assert session.history.head.id == {"Skip": head.id + 2, "Fix": head.id, "Undo": head.parent}[way]


def test_a_saved_prompt_that_fails_opens_halted(player, monkeypatch):
    session = show_a_move(player)
    break_task(monkeypatch, session.game.state.agenda[-1].name)
    player.expects_errors = True

    player.restart()
    reads(player, "ZeroDivisionError")
    player.tap("Close")
    read_steps(player)
    reads(player, "Play cannot get past")
    player.tap("Primary")

    assert on_screen(player.screen.session)[0].text.startswith("Fix: skipped")


def test_a_preview_that_fails_leaves_the_question_to_answer(player, monkeypatch):
    show_a_move(player)
    monkeypatch.setattr(board_panel, "played_out", crash)
    player.expects_errors = True

    player.restart()
    player.tap("Close")
    read_steps(player)
    reads(player, "no previews")
    option = next(option for option in player.game.prompt.legal() if option.at)
    player.tap_hex(option.at)
    player.tap(option.key)

    assert player.screen.session.history.head.input.key == option.key


def test_a_figure_that_fails_everywhere_leaves_the_board_and_fix(player, monkeypatch):
    session = show_a_move(player)
    unit = next(piece for piece in session.game.on_map() if session.game.is_unit(piece) and not piece.back)
    monkeypatch.setattr(Lookup, "hooks", crash)
    player.expects_errors = True

    player.restart()
    player.tap("Close", "Fix")
    player.tap_hex(unit.at)
    player.tap("Flip")

    assert player.game.piece(unit.id).promoted != unit.promoted
    player.tap("Undo")
    assert player.game.piece(unit.id).promoted == unit.promoted


def test_a_board_that_cannot_be_painted_still_leaves_a_way_out(player, monkeypatch):
    session = show_a_move(player)
    head, player.expects_errors = session.history.head, True
    monkeypatch.setattr(board_art.BoardArt, "beneath", crash)

    player.shell.refresh()
    reads(player, "ZeroDivisionError")
    player.tap("Undo")

    assert session.history.head.id == head.parent
    player.tap("Home", "New game")
