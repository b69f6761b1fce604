"""The aids and the partner, by touch, with real worker processes."""

import pytest
from kivy.base import EventLoop

from tabletop.bench.answering import read_steps
from tabletop.engine.prompts import Question
from tabletop.engine.state import fingerprint
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import after_turn
from tabletop.store.history import saved_games
from tabletop.store.inputs import PARTNER
from tabletop.store.settings import Rolling
from tabletop.ui import theme
from tabletop.ui.table.panels.partner import PartnerPanel
from tabletop.ui.table.panels.step import StepPanel
from tests.support import scenario, table
from tests.ui.driver import Player
from tests.ui.layout import faults

# The Battleborn walks 1 and hits for 2, so my unit falls on either branch of the fork.
LANE = """
hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [3, -1], [4, -1], [5, -1], [6, -1]]}
factions:
  heirs: {gate: [-1, 0], mark: brawnen}
  brawnen: {ai: true, gate: [7, -1], mark: heirs}
pieces:
  - {id: a, chip: CHIP, owner: heirs, at: [1, 0], figures: {health: 2, attack: 0, movement: 2, talents: []}}
  - {id: foe, chip: battleborn, owner: brawnen, at: [5, -1], figures: {attack: 2, movement: 1, talents: []}}
turn: heirs
"""


@pytest.fixture
def thinker(tmp_path):
    player = Player(tmp_path, pace="wait", aids=True)
    yield player
    player.quit()


def begin_turn(player, chip):
    game = table(LANE.replace("CHIP", chip))
    game.then(take_turn("heirs"), after_turn(0))
    player.open_game(game)


def my_turn(player, chip):
    begin_turn(player, chip)
    player.await_advice()


def reach(player, question):
    while read_steps(player) or player.game.prompt.question != question:
        prompt = player.game.prompt
        player.screen.answer(prompt.id, prompt.default or prompt.legal()[0].key)
        EventLoop.idle()


def foreseen(player):
    marks = player.screen.board.marks
    return [arrow.path for arrow in marks.arrows if arrow.dotted], [(tag.at, tag.text) for tag in marks.tags]


def test_the_reply_to_a_proposal_is_dotted_on_the_board_and_priced_on_the_card(thinker):
    my_turn(thinker, "joust")

    stop = thinker.screen.panel.proposal.game.find("a").at
    assert stop in ((3, 0), (3, -1))
    assert foreseen(thinker) == ([((5, -1), (4, -1)), ((4, -1), stop)], [(stop, "Falls")])
    assert "THEN, IF YOU STOP THERE\nJoust is sure to fall\n" in thinker.text()
    assert faults(thinker.shell) == []


def test_a_loss_in_my_own_turn_is_told_once(thinker):
    # Wherever it stops, it has to attack, and the retaliation takes both its health.
    lane = LANE.replace("CHIP", "joust").replace("attack: 0", "attack: 1")
    game = table(lane.replace("[5, -1], figures: {", "[4, -1], figures: {health: 9, "))
    game.then(take_turn("heirs"), after_turn(0))
    thinker.open_game(game)
    thinker.await_advice()

    assert "You lose Joust." in thinker.text()
    assert "sure to fall" not in thinker.text()
    assert foreseen(thinker)[1] == [((1, 0), "Falls")]


def test_health_that_a_proposal_costs_me_is_said_in_red(thinker):
    lane = LANE.replace("CHIP", "joust").replace("health: 2, attack: 0", "health: 5, attack: 1")
    game = table(lane.replace("[5, -1], figures: {", "[4, -1], figures: {health: 9, "))
    game.then(take_turn("heirs"), after_turn(0))
    thinker.open_game(game)
    thinker.await_advice()

    red = [part.plain for part in thinker.screen.walk() if getattr(part, "colour", None) == theme.HEALTH]
    assert red[1:] == ["Joust takes 2 damage.", "Battleborn attacks Joust"]  # it retaliates with its attack


def test_a_proposal_says_that_a_hero_may_move_too(thinker):
    hero = "  - {id: hero, chip: darb, owner: heirs, at: [0, 0]}\nturn:"
    game = table(LANE.replace("CHIP", "joust").replace("turn:", hero).replace("attack: 2,", "attack: 0,"))
    game.then(take_turn("heirs"), after_turn(0))
    thinker.open_game(game)
    thinker.await_advice()
    assert "Change\nor move a hero" in thinker.text()

    thinker.tap("Change")

    assert thinker.screen.panel.actor == "hero"


def test_the_reply_follows_the_hex_that_i_consider_for_a_hero(thinker):
    my_turn(thinker, "darb")

    for at, tags in (((3, 0), [((3, 0), "Falls")]), ((2, 0), [])):
        thinker.tap_hex(at)
        thinker.await_advice()
        assert foreseen(thinker)[1] == tags


def test_a_turn_can_be_played_while_its_proposal_is_worked_out(thinker, monkeypatch):
    monkeypatch.setattr(thinker.shell.adviser, "_most", 0)  # no worker ever answers
    begin_turn(thinker, "joust")
    assert (thinker.primary(), thinker.button("Primary").action) == ("Thinking…", None)

    thinker.tap_hex((3, 0))
    thinker.tap("Primary")

    assert thinker.screen.session.history.head.input.key == "a:2,0;3,0"


def test_a_proposal_that_fails_leaves_the_choice_to_the_player(thinker, monkeypatch):
    ask = thinker.shell.adviser.ask
    monkeypatch.setattr(
        thinker.shell.adviser, "ask", lambda topic, game, *_: ask(topic, game, "tests.advice.errands:die")
    )

    my_turn(thinker, "joust")

    assert (thinker.screen.panel.proposal, thinker.primary()) == (None, "Move")


def test_a_proposal_that_arrives_leaves_my_own_choice_on_screen(thinker):
    begin_turn(thinker, "joust")
    thinker.tap_hex((3, 0))

    thinker.await_advice()

    assert (thinker.screen.panel.selected.at, thinker.primary()) == ((3, 0), "Move")


def test_a_reply_that_arrives_does_not_swallow_a_tap_on_amber(thinker):
    my_turn(thinker, "joust")
    thinker.shell.adviser.drop()
    thinker.screen.refresh()
    assert "Working out their reply…" in thinker.text()
    thinker.look()
    thinker.await_advice()

    thinker.touch_and_draw(thinker.button("Primary").middle)

    assert thinker.screen.session.history.head.label.endswith("as proposed")


def test_the_outlook_says_how_many_trial_waves_it_rests_on(thinker, monkeypatch):
    adviser = thinker.shell.adviser
    monkeypatch.setattr(adviser, "ask_outlook", lambda game, ask=adviser.ask_outlook: ask(game, 8))
    thinker.open_game(scenario("graft-1"), at_table=False)
    reach(thinker, Question.PREP)

    thinker.await_advice()

    assert "From 8 trial waves, played by the app" in thinker.text()
    assert "%" not in thinker.text()  # so few are given as counts
    assert faults(thinker.shell) == []


def test_an_outlook_that_sharpens_does_not_take_back_a_first_press(thinker):
    thinker.open_game(scenario("graft-1"), at_table=False)
    reach(thinker, Question.PREP)
    thinker.tap("Primary")  # "Send nobody", with CP to spend
    assert thinker.game.prompt.question == Question.PREP

    thinker.screen.advised()
    EventLoop.idle()
    thinker.tap("Primary")

    assert thinker.game.prompt.question != Question.PREP


def test_one_tap_tries_it_out_and_one_returns_to_the_table_as_it_was(thinker):
    my_turn(thinker, "joust")
    before, games = fingerprint(thinker.game.state), len(saved_games(thinker.database))

    thinker.tap("Try it out")
    assert "Trying it out: not your table" in thinker.text()
    assert not thinker.game.state.at_table
    thinker.tap("Primary")
    thinker.restart()
    thinker.tap("Back to my table")
    thinker.await_advice()

    assert (fingerprint(thinker.game.state), len(saved_games(thinker.database))) == (before, games)
    assert thinker.primary() == "Confirm"


def test_the_aids_are_turned_off_singly_or_together(thinker):
    my_turn(thinker, "joust")

    thinker.tap("Ideas", "Aids", "aid:reply", "Close", "Close")
    thinker.await_advice()
    assert (foreseen(thinker)[0], "Try it out" in thinker.names()) == ([], True)
    thinker.tap("Ideas", "Aids", "All off", "Close")

    assert "This aid is turned off." in thinker.text()
    assert (thinker.screen.panel.proposal, thinker.button("Try it out").action) == (None, None)


def test_what_would_you_do_gives_an_answer_with_its_reason(thinker):
    my_turn(thinker, "darb")
    thinker.tap("Ideas")
    thinker.await_advice()
    hint = thinker.shell.adviser.answer("hint")
    assert hint.reason in thinker.text()

    thinker.tap("Do that")

    assert thinker.screen.session.history.head.input.key == hint.key


def test_what_would_you_do_can_be_seen_on_the_board_before_it_is_done(thinker):
    my_turn(thinker, "joust")
    before = thinker.screen.session.history.head.id
    thinker.tap("Ideas")
    thinker.await_advice()

    thinker.tap("Show me")

    assert thinker.shell.sheets == []
    assert thinker.screen.board.marks.chosen in ({(3, 0)}, {(3, -1)})  # a minion uses all its movement
    assert thinker.screen.session.history.head.id == before


def partner_decides(player):
    player.await_advice()
    player.look(3)  # it takes a breath after a sheet has closed
    player.screen.playback.tick()
    EventLoop.idle()


def test_a_partner_plays_its_seat_in_steps_with_reasons_and_can_be_overruled(thinker):
    thinker.shell.change_settings(aids_off=("outlook", "reply"))
    thinker.open_game(scenario("uprising-5"), at_table=False)
    thinker.tap("Menu", "Think ahead", "Partner", "Heirs:The app", "heirs:objective 2", "Close", "Close")
    thinker.restart()
    assert thinker.screen.session.history.seats["heirs"].objective == 2

    for _ in range(200):
        screen, prompt = thinker.screen, thinker.game.prompt
        if (
            isinstance(screen.current, StepPanel)
            and screen.current.told.step.why[:1]
            and screen.current.told.step.why[0].rule == PARTNER
        ):
            break
        if screen.current is not screen.panel or isinstance(screen.current, StepPanel):
            thinker.tap("Primary")
        elif isinstance(screen.panel, PartnerPanel):
            partner_decides(thinker)
        else:
            assert prompt.faction != "heirs" or prompt.kind == "confirm"
            screen.answer(prompt.id, prompt.default or prompt.legal()[0].key)
            EventLoop.idle()
    assert screen.session.history.head.input.reason in thinker.text()

    thinker.tap("Why?", "Overrule it")
    read_steps(thinker)

    assert thinker.game.prompt.faction == "heirs"
    assert not isinstance(thinker.screen.panel, PartnerPanel)


def test_at_a_table_the_partner_is_told_what_is_on_offer_before_it_shops(thinker):
    thinker.shell.change_settings(aids_off=("outlook", "reply"))
    thinker.open_game(scenario("graft-coop-1"), Rolling(mine=True, ai=True))
    reach(thinker, Question.MARKET)
    shopper = thinker.game.kit.fortresses[thinker.game.prompt.faction].name

    thinker.tap("Menu", "Think ahead", "Partner", f"{shopper}:The app", "Close", "Close")
    partner_decides(thinker)

    assert (thinker.game.prompt.kind, thinker.game.prompt.title) == ("draw", "Which chip is on offer?")
