"""The amber button, pressed without looking, throws nothing away."""

import pytest
from kivy.base import EventLoop
from kivy.core.window import Window

from tabletop.rules.economy.build_phase import build_round
from tabletop.rules.economy.market import market_turns
from tabletop.rules.factions.uprising import draft_turn
from tabletop.rules.flow.waves import end_wave, phase
from tests.rules.factions.graft.lair import lair
from tests.ui.by_touch import give, read_steps
from tests.ui.layout import faults
from tests.ui.tables import moment, shot, sit_down
from tests.uprising_support import piece, road, stock

pytestmark = pytest.mark.usefixtures("unseen")

SECOND_WAYGATE = piece("v", "waygate", (2, -1))
NEAR_FOE = piece("e", "harrier", (2, 0), "heirs")
HERO = piece("h", "netorut", (0, 0), movement=1)


def enter(player):
    player.look()
    Window.dispatch("on_key_down", 13, 0, None, [])
    EventLoop.idle()


@pytest.mark.parametrize("press", [lambda player: player.tap("Primary"), enter])
@pytest.mark.parametrize("turn", [market_turns("uprising"), draft_turn("uprising", 1)])
def test_giving_up_free_purchases_takes_a_second_press(player, turn, press):
    sit_down(player, stock(road(), at_table=True), turn)
    before = moment(player)
    assert player.button("Primary").style == "risky"

    press(player)
    assert moment(player) == before
    assert "Press again" in player.text()
    assert not faults(player.shell)

    press(player)
    assert player.screen.session.history.head.input.key == "pass"


def test_anything_else_takes_the_first_press_back(player):
    sit_down(player, stock(road(), at_table=True), market_turns("uprising"))
    before = moment(player)

    player.tap("Primary", "Minions", "Primary")

    assert moment(player) == before


def test_buying_nothing_takes_one_press_when_nothing_is_free(player):
    sit_down(player, stock(lair(graft="source: 9"), at_table=True), market_turns("graft"))

    player.tap("Primary")

    assert player.screen.session.history.head.input.key == "pass"


def test_roll_for_me_takes_a_second_press(player):
    sit_down(player, shot())
    before = moment(player)
    assert player.primary() == "Roll for me"

    player.tap("Primary")
    assert moment(player) == before

    player.tap("Primary")
    assert player.screen.session.history.head.steps[0].roll


def test_build_waits_when_the_last_source_is_spent(player):
    game = lair()
    cost = next(step.cost for step in game.advancements("graft") if step.id == "gene-shaper-1")
    game.update(game.faction("graft"), source=cost)
    sit_down(player, game, *phase("build", build_round()), *phase("prep"))

    give(player, "advance:gene-shaper-1")
    read_steps(player)

    assert (player.game.faction("graft").source, player.game.state.phase) == (0, "build")
    assert player.primary() == "Done building"


@pytest.mark.parametrize(
    ("which", "turn"), [("market", market_turns("uprising")), ("draft", draft_turn("uprising", 3))]
)
def test_the_market_and_the_draft_wait_after_the_last_purchase(player, which, turn):
    sit_down(player, stock(road(), at_table=True), *phase(which, turn), *phase("build", build_round()))

    give(player, "buy:baza")
    read_steps(player)

    assert (player.game.state.phase, player.primary()) == (which, f"End the {which}")


def test_an_offer_that_destroys_shows_what_it_will_do_and_amber_goes_back(player):
    sit_down(player, road(SECOND_WAYGATE, NEAR_FOE, HERO))
    before = moment(player)

    player.tap("unstable:w")
    player.tap_hex((2, -1))
    assert "this will happen" in player.text()
    assert "Remove Harrier" in player.text().replace("the ", "")
    assert not faults(player.shell)
    player.tap("Primary")
    assert moment(player) == before

    player.tap("unstable:w", "unstable:v", "unstable:v")
    assert player.game.piece("v").chip == "destroyed-waygate"


def test_an_offer_that_destroys_cannot_be_set_to_always(player):
    game = road(SECOND_WAYGATE, NEAR_FOE, HERO)
    game.update(game.state, habits={"unstable": "always"})  # as an older save may have it
    sit_down(player, game)

    player.tap("Abilities")

    assert [name for name in player.names() if name.endswith(":Always") and "unstable" in name] == []
    assert "unstable:Never stop" in player.names()
    assert {player.game.piece(waygate).chip for waygate in "wv"} == {"waygate"}


def test_amber_keeps_a_spire_that_could_be_cashed_in(player):
    mine = piece("s", "rubble-rouser", (1, -1), extra="upgrades: [attack], figures: {talents: [Mining]}")
    sit_down(player, road(mine), end_wave())
    assert player.game.prompt.question == "mining"

    player.tap("Primary")

    assert player.game.piece("s").zone == "map"
