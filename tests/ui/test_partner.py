"""Giving the app a seat at the start, and taking one of its decisions over."""

import subprocess
import sys

import pytest
from kivy.base import EventLoop

from tabletop.bench.answering import give, read_steps
from tabletop.bots import patience
from tabletop.bots.orders import Orders
from tabletop.bots.reasons import HURRIED
from tabletop.engine.prompts import Question
from tabletop.rules.flow.waves import phase_turn
from tabletop.session.retelling import partners_reasons
from tabletop.store.inputs import PARTNER
from tabletop.ui.table.panels.partner import PartnerPanel, is_taken_over
from tests.support import on_screen, scenario, until
from tests.ui.driver import Player
from tests.ui.layout import faults

HAND_BACK = "Hand it back to the app"


@pytest.fixture
def alone(tmp_path):
    player = Player(tmp_path, aids=True)
    player.shell.change_settings(aids_off=("outlook", "reply"), at_table=False)
    EventLoop.idle()
    yield player
    player.quit()


def partner_in_prep(player):
    game = until(scenario("uprising-5"), "prep", "heirs")
    game.state.agenda.clear()
    game.then(phase_turn("heirs", "prep"), phase_turn("uprising", "prep"))
    player.open_game(game, at_table=False)
    read_steps(player)
    player.screen.session.history.set_seats({"heirs": Orders()})
    player.screen.settle()
    EventLoop.idle()


def partner_decides(player):
    read_steps(player)
    player.await_advice()
    player.look(3)
    player.screen.playback.tick()
    EventLoop.idle()
    return player.screen.session.history.head.input


def test_a_co_op_chapter_starts_with_the_app_in_the_seat_that_i_gave_it(alone):
    alone.tap("New game", "uprising-5", "The app plays:Heirs")
    assert faults(alone.shell) == []

    alone.tap("Primary")

    assert alone.screen.session.history.seats == {"heirs": Orders()}


def test_a_solo_chapter_keeps_my_seat_whatever_i_chose_for_another(alone):
    alone.tap("New game", "uprising-5", "The app plays:The Uprising", "uprising-1")
    assert "The app plays" not in alone.text()

    alone.tap("Primary")

    assert alone.screen.session.history.seats == {}


def test_the_campaign_screen_keeps_the_seat_and_can_change_it(alone):
    alone.shell.change_settings(at_table=True)
    EventLoop.idle()
    alone.tap("New game", "uprising-6", "The app plays:Heirs", "Primary", "uprising-5")
    assert "✓ Heirs" in alone.text()

    alone.tap("The app plays:The Uprising")

    assert alone.screen.partner == "uprising"
    assert faults(alone.shell) == []


def test_free_play_gives_the_app_any_seat(alone):
    alone.tap("New game", "Free play")
    seat = alone.screen.seats[1]
    alone.tap(f"{seat}:The app")
    assert faults(alone.shell) == []

    alone.tap("Primary")

    assert alone.screen.session.history.seats == {seat: Orders()}


@pytest.mark.parametrize("way", ["I choose for it", "Undo"])
def test_the_card_says_that_i_choose_for_the_partner_and_hands_the_choice_back(alone, way):
    partner_in_prep(alone)
    if way == "Undo":
        partner_decides(alone)

    alone.tap(way)
    read_steps(alone)
    assert "The Heirs’ decision: you choose" in alone.text()
    assert faults(alone.shell) == []
    alone.tap(HAND_BACK)

    assert isinstance(alone.screen.panel, PartnerPanel)
    assert partner_decides(alone).source == PARTNER


def test_a_partner_that_has_given_too_many_answers_ends_its_turn(alone, monkeypatch):
    monkeypatch.setattr(patience, "MOST_ANSWERS", 1)
    partner_in_prep(alone)

    first, second = partner_decides(alone), partner_decides(alone)

    assert first.key.startswith("add:")
    assert (second.key, second.reason) == ("done", HURRIED)


def let_it_play(player, stop):
    """The app holds every seat, and rolls."""
    player.screen.session.history.set_seats(dict.fromkeys(player.game.people(), Orders()))
    player.screen.settle()
    EventLoop.idle()
    for _ in range(400):
        if stop(player.screen.session.history.head):
            return
        screen, prompt = player.screen, player.game.prompt
        assert not is_taken_over(screen), player.text()
        if isinstance(screen.current, PartnerPanel):
            player.look(3)
            screen.playback.tick()
            EventLoop.idle()
        else:
            assert screen.briefing or prompt.kind != "choose"
            player.press_primary()
    raise AssertionError("it never came")


def built_spire(moment):
    return moment.label == "Stack its upgrades"


@pytest.mark.parametrize("chapter", ["graft-coop-1", "graft-coop-2", "uprising-6"])
def test_it_plays_a_whole_wave_without_asking_for_help(player, unseen, chapter):
    player.open_game(scenario(chapter), at_table=False)

    let_it_play(player, lambda _: player.game.state.wave == 2 or player.game.state.result)

    assert player.shell.refusals == 0


def test_a_spire_has_the_reasons_for_it_and_is_overruled_from_its_start(player, unseen):
    player.open_game(scenario("graft-coop-1"), at_table=False)
    let_it_play(player, built_spire)
    assert "adds the most fire" in player.text()
    player.tap("Step 1")
    assert "That well is near" in player.text()

    player.tap("Overrule it")
    read_steps(player)

    assert player.game.prompt.question == Question.BUILD
    assert is_taken_over(player.screen)


def test_the_counters_are_those_of_the_seat_whose_step_is_shown(player, unseen):
    player.shell.change_settings(pace_in_practice="wait")
    player.open_game(scenario("graft-coop-1"), at_table=False)

    let_it_play(player, lambda _: "Put The Graft’s stack" in player.text())

    assert player.game.prompt.faction == "narora"
    assert "Motility" in player.names()


def test_a_pass_is_a_step_with_its_reason(player, unseen):
    player.open_game(scenario("graft-coop-1"), at_table=False)

    let_it_play(player, lambda moment: getattr(moment.input, "key", "") == "pass")

    session = player.screen.session
    step = on_screen(session)[0]
    assert step.text.split(": ")[0] in ("The Graft", "Narora")
    assert partners_reasons(step) == [session.history.head.input.reason]
    assert f"{step.text}. {session.history.head.input.reason}" in player.text()


def test_a_stack_that_i_take_over_is_mine_until_it_is_deployed(alone):
    partner_in_prep(alone)
    alone.tap("I choose for it")

    give(alone, next(option.key for option in alone.game.prompt.legal() if option.verb == "select"))

    assert alone.game.prompt.faction == "heirs"
    assert is_taken_over(alone.screen)


def test_its_orders_outlast_my_turn_in_its_seat(player):
    player.open_game(scenario("uprising-5"), at_table=False)

    player.tap("Menu", "Think ahead", "Partner", "Heirs:The app", "heirs:objective 2")
    player.tap("Heirs:I do", "Heirs:The app")

    assert player.screen.session.history.seats == {"heirs": Orders(objective=2)}


def test_the_partners_screens_do_not_load_the_planner():
    modules = "tabletop.ui.table.seats, tabletop.ui.table.panels.partner, tabletop.ui.lobby.partner_choice"
    script = f"import sys, {modules}; sys.exit('tabletop.bots.planner' in sys.modules)"

    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
