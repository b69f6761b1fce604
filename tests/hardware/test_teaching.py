"""Choosing a roller's port, and teaching the app its lines, by touch over a pseudo-terminal."""

import time
from types import SimpleNamespace

import pytest
import serial

from hardware import ports, roller
from hardware.config import AUTO, load_config
from hardware.events import Line
from hardware.formats import Shapes, read_dice
from hardware.sieve import BANNER_SECONDS, Sieve
from hardware.teaching import Throw, learn
from tabletop.store.inputs import Answer
from tests.hardware.table import game_with
from tests.ui.layout import faults

# What each says about one throw.
CUBE = ("Side: {other} (x=0.02)", "Rolled: {face}")
ANIMATED = ("Rolling now... Outcome value: {face}", "Showing value: {other}", "Showing value: 6")
FLAG = ("0", "0", "0", "1", "0")
UNKNOWN = ("Lucky throw, it came up {face}!",)


def said(lines, face):
    return tuple(line.format(face=face, other=7 - face) for line in lines)


def throw(table, lines, face):
    table.send("".join(f"{line}\r\n" for line in said(lines, face)).encode())


def teach(table, lines, faces=(2, 1, 5)):
    table.tap("Menu", "Hardware", "Tab:Roller", "Teach it my roller")
    for face in faces:
        throw(table, lines, face)
        assert faults(table.shell) == []
        table.tap(str(face))
    assert faults(table.shell) == []


@pytest.mark.parametrize(
    ("lines", "like"),
    [
        (CUBE, "Rolled: #"),
        (ANIMATED, "Rolling now... Outcome value: #"),
        (UNKNOWN, "Lucky throw, it came up #!"),
    ],
)
def test_a_taught_roller_gives_its_rolls_and_nothing_else(open_table, lines, like):
    table = open_table(game_with("event"), guesses_confirmed=False)
    teach(table, lines)
    assert "It has learnt your roller" in table.text()
    assert load_config(table.home).like == (like,)

    table.restart()
    table.send(b"3\r\nYou rolled: 3\r\n")
    assert table.game.prompt.die == "event"
    throw(table, lines, 4)
    assert table.head.input == Answer(key="4", source="roller")


def test_a_roller_that_prints_only_a_flag_is_told_apart(open_table):
    table = open_table(game_with("event"), guesses_confirmed=False)
    throw(table, FLAG, 4)
    assert table.game.prompt.die == "event"
    table.shell.close_sheets()
    teach(table, FLAG)
    assert "This roller does not print its rolls" in table.text()
    assert load_config(table.home).like == ()


def test_the_face_that_a_die_reports_as_it_starts_is_no_throw(open_table):
    table = open_table(game_with("event"), like=("Rolled: #",))
    table.send(b"Cube starting\r\nRolled: 1\r\n")
    assert table.game.prompt.die == "event"
    time.sleep(BANNER_SECONDS + 1)  # a busy machine may read the banner late
    throw(table, CUBE, 5)
    assert table.head.input.key == "5"


def test_nor_is_one_that_comes_as_the_port_opens_or_its_repeats():
    sieve = Sieve()
    sieve.reconnected(starting_until=2.5)
    lines = [sieve.judge(Line(f"dice result: {3 if n < 20 else 6}"), n * 0.2) for n in range(25)]
    assert [line.rolls for line in lines if line.rolls] == [(6,)]


def test_the_first_guessed_roll_is_asked_about_and_the_second_is_not(open_table):
    table = open_table(game_with("event", rolls=2), guesses_confirmed=False)
    table.send(b"You rolled: 4\r\n")
    assert "Was that a 4?" in table.text()
    assert table.game.prompt.die == "event"
    table.tap("Yes, it was")
    assert table.head.input == Answer(key="4", source="roller")

    table.restart()
    table.step_until(lambda prompt: table.link.remote.awaited())
    table.send(b"You rolled: 2\r\n")
    assert table.head.input == Answer(key="2", source="roller", done=1)


def test_a_wrong_guess_and_an_unread_line_both_lead_to_teaching(open_table):
    table = open_table(game_with("event"), guesses_confirmed=False)
    throw(table, UNKNOWN, 3)
    assert "“Lucky throw, it came up 3!”, which was not read" in table.text()
    table.tap("Teach it my roller", "Back")
    table.send(b"1\r\n")
    table.tap("No, teach it")
    assert "Roll 1 of 3" in table.text()


@pytest.mark.parametrize("like", [(), ("Rolled: #",)])
def test_our_own_protocol_needs_no_teaching(open_table, like):
    table = open_table(game_with("event"), guesses_confirmed=False, like=like)
    table.send(b"HELLO tabletop-roller 1\r\nROLL 6\r\n")
    assert table.head.input == Answer(key="6", source="roller")


@pytest.fixture
def plugged_in(monkeypatch, device):
    """The pseudo-terminal passes for a USB device. Returns the ports that have been opened."""
    found = SimpleNamespace(device=str(device.path), vid=0x1A86, description="USB Serial", serial_number=None)
    opened = []
    monkeypatch.setattr(ports, "_scan", lambda: [found])
    monkeypatch.setattr(
        roller, "open_port", lambda path, baud: opened.append(path) or serial.Serial(path, timeout=0.1)
    )
    return opened


def test_a_port_is_opened_after_one_tap_and_remembered(open_table, plugged_in, device):
    table = open_table(port=AUTO)
    assert "Is this your dice roller?" in table.text()
    assert plugged_in == []
    table.tap("Yes, use it")
    table.until(lambda: table.link.is_ready("roller"))

    table.restart()
    assert (table.shell.sheets, plugged_in) == ([], [str(device.path)] * 2)


def test_a_port_that_is_no_roller_is_never_opened_nor_asked_about_again(open_table, plugged_in):
    table = open_table(port=AUTO)
    table.tap("No, leave it alone")
    table.restart()
    assert (table.shell.sheets, plugged_in) == ([], [])


@pytest.mark.parametrize(
    ("lines", "roll", "chatter"),
    [
        (("{face}",), "6", "Battery 5"),
        (("Roll #{other}: {face}",), "Roll #12: 6", "Battery: 5"),
        (("t={other}00 top={face} x=-0.{other}",), "t=9 top=6 x=1.5", "t=9 side=5 x=1.5"),
        (("Die {face}", "Die {face}", "Tilt {other}"), "Die 6", "Tilt 5"),
    ],
)
def test_other_shapes_are_learnt(lines, roll, chatter):
    shapes = learn([Throw(said(lines, face), face) for face in (2, 1, 5)])
    assert (read_dice(roll, shapes), read_dice(chatter, shapes)) == ((6,), ())


def test_words_that_change_with_the_result_are_left_out_of_the_shape():
    throws = [
        Throw((f"{mood}, it came up {face}!",), face) for mood, face in (("Bad", 1), ("So so", 3), ("Wow", 6))
    ]
    assert learn(throws) == Shapes(like=(", it came up #!",))


def test_one_result_alone_teaches_nothing():
    assert learn([Throw(FLAG, 1)] * 3) is None


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("Final value: 4", (4,)),
        ("[12:01]  Final  value: 4", (4,)),
        ("Final value: 4 of 6", ()),
        ("Final value: 0.4", ()),
        ("value: 4", ()),
        ("Dice 3 and 5", (3, 5)),
        ("4", ()),
    ],
)
def test_like_takes_only_lines_that_end_so(text, dice):
    assert read_dice(text, Shapes(like=("Final value: #", "# and #"))) == dice


@pytest.mark.parametrize("pattern", [r"(?:\w+ ?)+: (\d)", r"(?:\w|\w\w|\w )+: (\d)"])
def test_a_pattern_that_backtracks_for_ever_is_given_up_and_the_next_line_is_read(pattern):
    sieve = Sieve(Shapes(pattern))
    endless = "Dice roller ready version two point one " * 4 + ": x"
    assert [sieve.judge(Line(text), 0).rolls for text in (endless, "Result: 4")] == [(), (4,)]
