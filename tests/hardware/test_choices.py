"""Buttons beyond dice: numbered choices, proposals, the step view, and what a refusal sounds like."""

import pytest
from msgspec.structs import replace

from hardware.config import BUILDS
from tabletop.bots.onslaught import standing
from tabletop.bots.plans import plan_for
from tabletop.rules.economy.market import market_turns
from tabletop.rules.economy.prep import select_units
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import play_round
from tabletop.scenarios.demo import demo_game
from tabletop.store.inputs import Answer, Chance
from tabletop.ui.common.controls import confirm
from tabletop.ui.drawing.widgets import Button, column
from tabletop.ui.table.briefing_sheet import PAGES, open_briefing
from tests.advice.lanes import LANE, foe, hero, spire, unit
from tests.hardware.table import game_with, queued
from tests.support import scenario
from tests.support import table as position
from tests.uprising_support import road, stock

pytestmark = pytest.mark.usefixtures("quick_fingers", "unseen")


def my_turn(*pieces, rounds=False):
    game = position(LANE + "".join(pieces))
    game.state.at_table = True
    return queued(game, play_round() if rounds else take_turn("brawnen"))


def under_fire(upgrades="attack, range"):
    """The proposed move ends in the spire's dice."""
    return my_turn(unit("a", (2, 1), 5), spire("s", (3, -1), upgrades))


def market():
    return queued(stock(road(uprising="source: 9"), at_table=True), market_turns("uprising"))


def listen(table):
    sounds = []
    table.shell.voice.sound = sounds.append
    return sounds


def watching_the_ai(open_table):
    game = demo_game(5)
    game.state.at_table = True
    table = open_table(game, pace=None)
    for pin, action in {4: "back", 12: "pause", 13: "again"}.items():
        table.link.change(table.link.config.assigning(action, pin))
    table.panel.pins = table.link.config.pins
    return table


def test_a_heros_numbers_go_to_its_best_hexes_first_and_roll_reaches_the_rest(open_table):
    table = open_table(my_turn(hero((1, 0), movement=4), foe("f", (5, 0), 5)), pace=None)
    game, hexes = table.game, {option.at for option in table.screen.panel.reachable()}
    numbered = []
    for _ in table.screen.numbers.uppermost.pages:
        numbered += [what for _, what in sorted(table.numbers().items()) if what in hexes]
        table.press("roll")
    worth = [standing(plan_for(game, "brawnen"), game.piece("hero"), at) for at in numbered]
    assert len(hexes) > 6 and sorted(numbered) == sorted(hexes)
    assert worth == sorted(worth, reverse=True) and worth[0] > worth[-1]
    assert table.numbers()[1] == numbered[0]

    table.choose(numbered[5])
    assert table.numbers()[2] == numbered[5]
    table.press("next")
    assert table.game.piece("hero").at == numbered[5]


def test_numbers_are_hidden_until_a_number_key_is_used_and_that_press_picks_nothing(open_table):
    table = open_table(my_turn(hero((1, 0), movement=4), foe("f", (5, 0), 5)), build="named")
    assert table.numbers() == {}
    selected = table.screen.panel.selected
    table.press_key("2")
    first = table.numbers()
    assert first and table.screen.panel.selected is selected
    table.press_key("2")
    assert table.screen.panel.selected.at == first[2]
    assert "Key 0: more choices" in table.text()
    table.press_key("0")
    assert table.numbers()[1] not in first.values()


def test_the_barracks_keep_their_numbers_as_units_are_sent(open_table):
    game = road()
    game.update(game.faction("uprising"), cp=20)
    table = open_table(queued(game, select_units("uprising")))
    table.step_until(lambda prompt: prompt.question == "prep")
    before = {number: name for number, name in table.numbers().items() if name.startswith("add:")}
    table.press("face-1")
    assert table.head.input.key == before.pop(1)
    assert before and before.items() <= table.numbers().items()


def test_next_turns_the_briefings_pages(open_table):
    table = open_table(scenario("graft-1"))
    open_briefing(table.screen, opening=True)
    seen = []
    while table.shell.sheets:
        seen.append(table.shell.sheets[-1].page)
        table.press("next")
    assert seen == list(PAGES)


def test_only_wired_buttons_are_given_out(open_table):
    table = open_table(market())
    pins = {pin: action for pin, action in BUILDS["nine"].items() if action not in ("face-2", "face-6")}
    table.link.change(replace(table.link.config, pins=pins))
    table.until(lambda: 2 not in table.numbers())
    assert sorted(table.numbers()) == [1, 3, 4, 5]


def test_a_long_sheet_is_paged_with_each_number_in_view(open_table):
    table, taken = open_table(market()), []

    def body(width):
        return column(Button(f"Line {n}", width, lambda n=n: taken.append(n), height=90) for n in range(9))

    table.shell.open_sheet("Long", body)
    seen = []
    for _ in range(3):
        table.press("roll")
        for button in map(table.button, table.numbers().values()):
            assert table.shell.sheets[-1].view.contains(button.middle)
            seen.append(button.name)
    assert sorted(seen) == [f"Line {n}" for n in range(9)]
    table.choose("Line 8")
    table.press("face-6")
    assert (taken, table.message()) == ([8], "Button 6 was not used: no choice has that number.")


def test_a_number_pressed_as_a_sheet_opens_does_nothing(open_table):
    table, taken = open_table(market()), []
    table.look()
    confirm(table.shell, "Sure?", "", "No", "Yes", lambda: taken.append(1))
    table.panel.press("face-2")
    table.until(lambda: table.link.heard)
    assert (taken, table.numbers()[2]) == ([], "Yes")
    table.press("face-2")
    assert taken == [1]


@pytest.mark.parametrize("source", ["buttons", "roller", "keyboard"])
def test_a_result_confirms_the_proposal_that_ends_in_its_die(open_table, source):
    table = open_table(under_fire())
    assert "then:2" in table.names()
    if source == "roller":
        table.send(b"ROLL 6\n")
    else:
        table.press("face-2") if source == "buttons" else table.press_key("2")
    assert table.head.input == Answer(key="2", source=source)
    assert (table.game.piece("a").at, table.game.piece("a").health) == ((3, 0), 3)


def test_a_proposal_waits_for_all_of_its_dice(open_table):
    table = open_table(under_fire("attack, attack, range"))
    table.press("face-2", "next")
    assert "Enter the other dice" in table.message()
    assert table.game.piece("a").at == (2, 1)
    table.press("face-1")
    assert table.game.piece("a").health == 2


def test_on_such_a_proposal_roll_rolls_and_next_only_confirms(open_table):
    table = open_table(under_fire())
    table.press("next")
    assert table.game.prompt.die == "spire"
    table.play(under_fire())
    table.press("roll")
    assert table.head.input == Chance(source="buttons")


def test_the_buttons_that_a_proposals_die_leaves_spare_change_it(open_table):
    table = open_table(under_fire())
    assert table.numbers() and set(table.numbers()) <= {3, 4, 5}
    table.press("face-3")
    assert (table.screen.panel.proposing, table.link.remote.awaited()) == (False, None)


def test_a_d6_leaves_no_button_spare_so_roll_turns_to_the_choices(open_table):
    table = open_table(my_turn(unit("a", (0, 1)), unit("b", (2, 1), talents="Anarchy"), foe("f", (6, 0))))
    assert (table.link.remote.awaited().die, table.numbers()) == ("d6", {})
    table.press("roll", "face-1")
    assert not table.screen.panel.proposing


def test_a_roller_that_needs_no_hand_is_not_asked_to_confirm_a_proposal(open_table):
    table = open_table(under_fire(), request=True)
    table.send()
    assert table.link.remote.awaited() and table.device.take() == b""


def test_back_again_and_pause_work_the_steps(open_table):
    table = watching_the_ai(open_table)
    panel = table.screen.current
    table.press("next")
    assert panel.page == 1
    table.press("back")
    assert panel.page == 0
    table.press("next")
    said = []
    table.shell.voice.say = said.append
    table.press("again")
    assert (panel.page, said) == (1, [panel.view().spoken])
    table.press("pause")
    assert (table.screen.pace, table.screen.current.page) == ("play", 1)
    table.press("pause")
    assert table.screen.pace == "wait"


def test_undo_goes_back_a_step_before_it_undoes(open_table):
    table = open_table(my_turn(unit("a", (2, 0), 5), foe("f", (4, 0), 5), rounds=True), pace=None)
    table.press("next")
    before = table.head.id
    table.press("next", "next")
    after = table.head.id
    assert (table.screen.current.page, after != before) == (1, True)
    table.press("undo")
    assert (table.screen.current.page, table.head.id) == (0, after)
    table.press("undo")
    assert table.head.id == before


@pytest.mark.parametrize("action", ["face-3", "roll", "roller"])
def test_a_die_thrown_during_the_steps_is_refused_by_sound_and_on_screen(open_table, action):
    table = watching_the_ai(open_table)
    sounds, before = listen(table), table.head.id
    table.send(b"ROLL 3\n") if action == "roller" else table.press(action)
    assert "finish the steps on screen first" in table.message()
    table.press("next")
    assert (sounds, table.head.id) == (["refused", "accepted"], before)


def test_step_buttons_are_refused_with_no_step_on_screen(open_table):
    table = watching_the_ai(open_table)
    table.play(market())
    sounds = listen(table)
    table.press("back", "pause", "again")
    assert (sounds, table.message()) == (["refused"] * 3, "Again was not used: no step is on screen.")


def test_our_roller_is_told_which_lines_were_refused(open_table):
    table, heard = open_table(game_with("event")), bytearray()

    def reply_to(line, ending):
        table.look()
        heard.clear()
        table.send(line)
        table.until(lambda: heard.extend(table.device.take()) or heard.endswith(ending))
        return heard.decode().splitlines()

    assert reply_to(b"HELLO tabletop-roller 1\n", b"1\r\n") == ["WANT event 1"]
    assert reply_to(b"ROLL 7\n", b"1\r\n") == ["REFUSED roll", "WANT event 1"]
    assert reply_to(b"BUTTON back\n", b"1\r\n") == ["REFUSED button", "WANT event 1"]
    assert reply_to(b"ROLL 4\n", b"IDLE\r\n") == ["IDLE"]
