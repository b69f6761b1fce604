"""Buttons and a roller, through the running app."""

import secrets
import time

import pytest
from gpiozero import Device
from kivy.base import EventLoop
from kivy.core.window import Window

from hardware import machine
from hardware.sieve import STREAM_SECONDS
from tabletop.rules.economy.build_phase import build_round
from tabletop.store.inputs import Answer, Chance
from tabletop.ui.devices.physical_dice import taking_up
from tests.hardware.table import ROUSER, game_with, queued, spire_fires
from tests.support import on_screen
from tests.uprising_support import road

# The fifth face of each die in content/dice.
FIFTH = {"event": "5", "signing-bonus": "spire", "reward": "relic", "module": "motility"}
LABEL = {"event": "5", "signing-bonus": "Merc spire", "reward": "Relic", "module": "+1 Motility"}


def at_die(open_table, die, **settings):
    table = open_table(game_with(die), **settings)
    table.step_until(lambda prompt: prompt.die == die or taking_up(prompt, die))
    if table.game.prompt.die != die:
        table.tap(taking_up(table.game.prompt, die))
        table.step_until(lambda prompt: prompt.die == die)
    return table


def at_spire(open_table, dice, **settings):
    game = spire_fires(dice)
    game.update(game.state, at_table=True)
    table = open_table(game, **settings)
    table.step_until(lambda prompt: prompt.die == "spire")
    assert table.game.prompt.dice == dice
    return table


@pytest.mark.parametrize("source", ["buttons", "roller"])
@pytest.mark.parametrize("die", FIFTH)
def test_a_named_die_is_answered_shown_logged_saved_and_undone(open_table, die, source):
    table = at_die(open_table, die)
    before = table.head.id

    table.press("face-5", bounces=4) if source == "buttons" else table.send(b"You rolled: 5\r\n")

    told = f"Rolled {LABEL[die]}, from the {source}"
    assert told in table.message()
    table.press("undo")
    assert (table.head.id, table.game.prompt.die) == (before, die)
    table.restart()
    table.tap("Redo")
    assert (table.head.parent, table.head.input) == (before, Answer(key=FIFTH[die], source=source))
    assert on_screen(table.screen.session)[0].lines[0] == told


@pytest.mark.parametrize(("build", "action"), [("nine", "roll"), ("single", "next")])
@pytest.mark.parametrize("die", FIFTH)
def test_a_button_has_the_app_roll_a_named_die(open_table, die, build, action):
    table = at_die(open_table, die, build=build)
    before = table.head.id
    table.press(action, bounces=4)
    assert (table.head.parent, table.head.input) == (before, Chance(source="buttons"))
    assert table.head.steps[0].roll[0] == die
    assert "by the app, from the buttons" in table.message()


@pytest.mark.parametrize("die", FIFTH)
def test_a_dies_own_button_takes_up_the_offer_and_rolls_it(open_table, die):
    table = open_table(game_with(die), build="named")
    table.step_until(lambda prompt: prompt.die == die or taking_up(prompt, die))
    before = table.head.id

    table.press("roll-reward" if die == "event" else "roll-event")
    assert table.head.id == before
    assert "is not being asked for" in table.message()

    table.press(f"roll-{die}", bounces=4)
    assert (table.head.input, table.head.steps[0].roll[0]) == (Chance(source="buttons"), die)


def at_module_shot(open_table, dice, **settings):
    table = open_table(spire_fires(dice, modular=True), **settings)
    table.step_until(lambda prompt: taking_up(prompt, "module"))
    return table


def after_the_shot(table):
    """The target's health, without the 1 that Nucleus then deals it, and the Motility."""
    return table.game.piece("b").health + 1, table.game.faction("graft").notes.get("motility", 0)


def test_the_module_button_declares_and_rolls_it_ahead_of_the_spires_own_die(open_table):
    table = at_module_shot(open_table, 1, build="named")
    table.press("roll-module")
    assert (table.head.steps[0].roll[0], table.game.prompt.die) == ("module", "spire")


# A 6 is the spire die's 2, a 2 is a 1, and a 5 is the module die's Motility.
@pytest.mark.parametrize(
    ("dice", "line", "after"), [(2, b"6 2 5\n", (9 - 3, 1)), (2, b"6 2\n", (9 - 3, 0)), (0, b"5\n", (9, 1))]
)
def test_one_roller_line_gives_the_spires_dice_and_then_any_module_die(open_table, dice, line, after):
    table = at_module_shot(open_table, dice)
    table.send(line)
    assert after_the_shot(table) == after


def test_face_buttons_declare_the_module_die_and_enter_both(open_table):
    table = at_module_shot(open_table, 1)
    table.press("face-3", "face-5", "face-2")  # 3 is the first button that is no face of the spire die
    assert after_the_shot(table) == (9 - 2, 1)


def test_next_rolls_at_the_second_press_for_someone_with_face_buttons(open_table):
    table = at_spire(open_table, 1)
    before = table.head.id
    table.press("next")
    assert table.head.id == before
    table.press("next")
    assert table.head.steps[0].roll


def test_with_no_face_buttons_roll_for_me_is_plain_amber(open_table):
    assert at_spire(open_table, 1, build="single").button("Primary").style == "primary"


def test_the_spire_capacity_die_has_an_action_too(open_table):
    game = road(ROUSER, uprising="source: 5, advancements: [reconstruction-labs-3]")
    table = open_table(queued(game, build_round()))
    table.link.change(table.link.config.assigning("roll-spire-capacity", 17))
    table.step_until(lambda prompt: taking_up(prompt, "spire-capacity"))
    table.panel.pins = table.link.config.pins
    table.press("roll-spire-capacity")
    assert table.head.steps[0].roll[0] == "spire-capacity"


def test_the_card_says_which_button_means_which_face(open_table):
    table = at_die(open_table, "reward")
    assert "Double Source\nbutton 1 or 2" in table.text()


@pytest.mark.parametrize(("action", "result"), [("face-6", "0"), ("face-1", "1"), ("face-2", "2")])
def test_a_spire_die_is_pressed_by_its_number_with_six_for_zero(open_table, action, result):
    table = at_spire(open_table, 1)
    assert "0\nkey 6" in table.text()
    table.press("face-3")
    assert "no face of this die" in table.message()
    table.press(action)
    assert table.head.input.key == result


def test_spire_dice_are_pressed_one_by_one_and_undo_takes_one_back(open_table):
    table = at_spire(open_table, 3)
    table.press("face-2", "face-1", "undo", "face-6")
    assert "So far 2 + 0. Now die 3 of 3." in table.text()
    table.press("face-2")
    assert table.head.input.key == "4"


@pytest.mark.parametrize(
    "chunks", [[b"1, 6, 6\n"], [b"1\n6\n6\n"], [b"1\n", b"6\n", b"6\n"], [b"1 6\r", b"6\r"]]
)
def test_a_rollers_spire_dice_go_through_the_table_and_add_up(open_table, chunks):
    table = at_spire(open_table, 3)
    table.send(*chunks)
    assert table.head.input == Answer(key="4", source="roller")
    assert "(0 + 2 + 2)" in table.message()


@pytest.mark.parametrize(
    ("data", "why"), [(b"7\n", "cannot show"), (b"0\n", "cannot show"), (b"3 4\n", "needs 1 result")]
)
def test_what_the_die_cannot_show_is_refused(open_table, data, why):
    table = at_die(open_table, "event")
    table.send(data)
    assert table.game.prompt.die == "event"
    assert why in table.message()


def test_a_roll_that_nobody_asked_for_is_refused_and_not_kept(open_table):
    table = open_table(game_with("signing-bonus"))
    table.send(b"4\n")
    assert "no die is being asked for" in table.message()
    table.tap("signing-bonus")
    table.send()
    assert table.game.prompt.die == "signing-bonus"


def test_a_roll_is_refused_while_steps_or_a_sheet_hide_the_die(open_table):
    table = at_spire(open_table, 1)
    table.press("face-2", "undo")
    assert "Put the table back" in table.text()
    assert table.game.prompt.kind == "roll"
    before = table.head.id
    table.send(b"4\n")
    assert "finish the steps" in table.message()
    table.step_until(lambda prompt: True)
    table.tap("Menu")
    table.press("face-1")
    assert "go back to the game" in table.message()
    assert table.head.id == before


def test_an_ai_turn_is_stepped_from_one_button(open_table, monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda _: 5)
    table = open_table(build="single")
    table.tap("Show me")
    assert table.game.state.turn == "grovetenders"
    table.step_until(lambda prompt: prompt.question == "move")
    assert (table.game.state.turn, table.taps) == ("uprising", 1)


def test_next_makes_no_choice_that_the_screen_does_not_propose(open_table):
    table = at_die(open_table, "reward")
    table.press("face-1")
    table.step_until(lambda prompt: prompt.question == "bounty")
    before = table.head.id
    table.press("next")
    assert table.head.id == before
    assert "needs a choice" in table.message()


@pytest.mark.parametrize(
    "chunks",
    [
        [b"Your Ro", b"ll is: 1", b"2\r\n", b"Your Roll", b" is: 3", b"\r"],
        [b"\xfe\x005\n\xff\xff2\r\nRolling...\ntotal= 6\n3\n"],
        [b"4" * 100_000 + b"\n3\n"],
    ],
    ids=["split", "garbage", "endless"],
)
def test_only_the_true_roll_is_taken_from_a_bad_line(open_table, chunks):
    table = at_die(open_table, "event")
    before = table.head.id
    table.send(*chunks)
    assert (table.head.parent, table.head.input.key) == (before, "3")


@pytest.mark.parametrize("flood", [b"2\n" * 3000, b"2\n3\n" * 1500], ids=["same", "varied"])
def test_a_flood_answers_one_die_and_not_the_next(open_table, flood):
    table = open_table(game_with("event", rolls=2))
    table.step_until(lambda prompt: prompt.die == "event")
    before = table.head.id
    table.send(flood)
    table.step_until(lambda prompt: prompt.die == "event")
    table.send()
    assert table.game.prompt.die == "event"
    rolls = [
        m for m in table.screen.session.history.leading_to(table.head.id, 9) if m.steps and m.steps[0].roll
    ]
    assert [(moment.parent, moment.input.key) for moment in rolls] == [(before, "2")]


def test_a_stream_is_sampled_for_the_awaited_die(open_table):
    table = open_table()

    def stream():
        table.device.send(b"start.\nroll 0 =14\nroll 1 =3\ntotal= 17\nend.\n")
        time.sleep(STREAM_SECONDS / 20)

    table.until(lambda: stream() or table.link.streaming)
    table.play(game_with("event"))
    table.until(lambda: stream() or table.game.prompt.die != "event")
    assert table.head.input == Answer(key="3", source="roller")


def test_a_roller_that_rolls_on_request_is_asked_for_each_die_but_not_after_undo(open_table):
    table = at_spire(open_table, 2, request=True)
    for _ in range(2):
        table.until(table.device.take)
        table.device.send(b"6\r\n")
    table.until(lambda: table.game.prompt is None or table.game.prompt.die != "spire")
    assert table.head.input.key == "4"

    table.press("undo")
    table.step_until(lambda prompt: prompt.die == "spire")
    table.device.take()
    table.send()
    assert table.device.take() == b""
    table.tap("Ask the roller")
    assert table.until(table.device.take).startswith(b"\r\n")


def test_unplugging_shows_and_replugging_recovers_mid_roll(open_table):
    table = at_die(open_table, "event")
    table.device.send(b"You rolled: 1")
    table.device.unplug()
    table.until(lambda: "unplugged" in table.message())
    table.shell.clear_message()
    assert "The roller is unplugged" in table.text()

    table.device.plug()
    table.until(lambda: "connected" in table.message())
    table.send(b"2\n")
    assert table.head.input == Answer(key="2", source="roller")


def test_without_hardware_the_app_says_so_once_and_then_draws_nothing(open_table, device, monkeypatch):
    device.unplug()
    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setattr(machine, "pi_model", lambda: "")
    table = open_table()
    assert table.message() == "No buttons or roller found. Everything works by touch."
    table.tap("Show me")

    frames = []
    binding = Window.fbind("on_flip", frames.append)
    for _ in range(10):
        time.sleep(0.03)  # the port is tried several times meanwhile
        EventLoop.idle()
    Window.unbind_uid("on_flip", binding)
    assert (frames, table.message()) == ([], "")


def test_broken_hardware_and_settings_are_told_and_touch_works(open_table, tmp_path):
    (tmp_path / "plain").write_text("")
    table = open_table(port=str(tmp_path / "plain"))
    assert "does not open as a serial port" in table.message()
    (tmp_path / "hardware.json").write_text("{")
    table.restart()
    assert "hardware.json" in table.message()
    table.play(game_with("event"))
    table.tap("4")
    assert table.head.input == Answer(key="4")


@pytest.mark.parametrize("action", ["next", "face-3"])
def test_a_press_that_comes_just_after_the_question_changed_does_nothing(open_table, action):
    table = open_table(game_with("event", rolls=2))
    table.press("face-3")
    table.step_until(lambda prompt: prompt.die == "event")
    table.look = lambda: None
    before = table.head.id
    table.press(action)
    assert table.head.id == before


def test_quick_presses_for_the_dice_of_one_roll_all_count(open_table):
    table = at_spire(open_table, 3)
    table.look()
    table.look = lambda: None
    table.press("face-2", "face-2", "face-2")
    assert table.head.input.key == "6"
