"""One sitting before the table is laid, and next to nothing afterwards. By touch alone."""

import secrets

import pytest
from kivy.base import EventLoop

from content import library
from content.entries import split
from tabletop.rules.economy.market import MARKET
from tabletop.store.maps import save_map
from tabletop.store.settings import Rolling
from tabletop.ui.table.remote import Remote
from tests.ui.by_touch import give, play_by_touch, read_steps
from tests.ui.layout import faults
from tests.ui.test_my_box import asked, entered, keys, lay_out, pick, play_to, stacked, start

pytestmark = pytest.mark.usefixtures("unseen")


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda _: 5)


def sit_down(player, chapter):
    """Returns what the sitting lists."""
    save_map(player.database, chapter, library.practice_map(chapter))
    player.says_later = False
    player.tap("New game", chapter, "Mode:At my table", "Primary")
    for _ in range(4):
        if "Start" in player.names():
            break
        player.tap("Primary")
    return listed(player)


def listed(player):
    return [name.removeprefix("ask:") for name in player.names() if name.startswith("ask:")]


def fields(player):
    return [figure.name for figure in player.shell.sheets[-1].figures()]


def test_the_sitting_comes_before_the_table_is_laid_and_is_never_needed_again(player):
    chips = ["Netorut", "Militia Defender", "Militia Ranger", "Rubble Rouser", "Rebuilt Ruins"]
    assert sit_down(player, "uprising-1") == [*chips, "The Uprising · costs", "Waves 1–4"]
    assert not hasattr(player.screen, "session")
    player.tap("Start", "basic:health", "=7", "Keep entry", *["Keep entry"] * 4)
    keys(player, *[5] * 17)
    player.tap("Keep entry", "=range", "Keep entry")
    assert "Your box is checked" in player.text() and "Lay out the table" in player.text()
    player.says_later = True
    lay_out(player)
    play_to(player, "prep")
    pick(player, "netorut")
    assert [unit.health for unit in stacked(player, "netorut")] == [7]
    assert {step.cost for step in player.game.advancements("uprising")} == {5}
    assert sum(piece.upgrades.count("range") for piece in player.game.on_map()) == 3  # the map has two
    player.tap("Menu", "Home")
    assert sit_down(player, "uprising-1") == []


def test_a_printed_row_shows_only_its_lost_icon(player):
    sit_down(player, "uprising-2")
    player.tap("ask:Wave 4")
    assert fields(player) == ["wave:4:0"]
    assert "Income" not in player.text() and "Anjebin" not in player.text()


def test_a_printed_chip_shows_only_its_lost_numbers_and_a_row_its_marks(player):
    assert sit_down(player, "graft-1") == ["Nucleus and 5 more", "Cytosol", "Waves 1–3", "Wave 4"]
    player.tap("Start")
    assert {name.rpartition(":")[2] for name in fields(player)} == {"range", "infest", "absorb"}
    keys(player, 3, 4)
    player.tap("Keep entry", "Later", "unit:1:0:1", "=attack", "Keep entry", "Later")
    box, printed = entered(player), library.chips()["nucleus"]
    nucleus = box.chips["nucleus"]
    assert (nucleus.basic.talents[0], nucleus.promoted.talents[0]) == ("3 Range", "4 Range")
    assert nucleus.basic.health == printed.basic.health
    assert box.waves["graft-1-wave-1"].stacks[0].units == ("taproot", "taproot*")
    assert box.waves["graft-1-wave-3"].builds[0].upgrade == "attack"
    assert "cytosol" not in box.chips and "graft-1-wave-4" not in box.waves


def test_a_loan_asks_for_five_naroran_costs_and_leaves_the_rest_ours(player):
    sit_down(player, "uprising-3")
    player.tap("ask:Narora · costs")
    assert len(fields(player)) == 5
    keys(player, *[6] * 5)
    player.tap("Keep entry", "All later", "Back")
    assert list(entered(player).costs["narora"].values()) == [6] * 5
    while "New game" not in player.names():
        player.tap("Back")
    sit_down(player, "graft-coop-1")
    player.tap("ask:Narora · costs")
    assert len(fields(player)) == 16 - 2 - 5  # two are printed
    player.tap("Keep entry")
    assert list(entered(player).costs["narora"].values()).count(6) == 5


@pytest.mark.parametrize(("by_app", "dice"), [(False, 0), (True, 3)])
def test_a_dies_faces_are_asked_only_if_the_app_rolls_it(player, by_app, dice):
    player.shell.change_settings(rolling=Rolling(mine=by_app))
    EventLoop.idle()
    assert sum(title.endswith(" die") for title in sit_down(player, "uprising-1")) == dice


@pytest.mark.parametrize("chapter", library.scenario_ids())
def test_every_page_of_every_sitting_fits_and_later_enters_nothing(player, chapter):
    pages = len(sit_down(player, chapter))
    assert faults(player.shell) == []
    player.tap("Start")
    for _ in range(pages):
        assert faults(player.shell) == []
        player.tap("Later")
    assert (player.shell.sheets, split(entered(player))) == ([], {})


def test_put_off_it_never_interrupts_and_waits_in_the_menu(player):
    sit_down(player, "graft-1")
    player.look()
    Remote(player.shell).press("next")
    lay_out(player)

    def unasked():
        assert not asked(player)

    play_by_touch(player, seed=1, until=lambda game: game.state.wave > 1, watch=unasked)
    player.tap("Menu", "My box", "Check my box", "Start", "=3", "Keep entry")
    assert asked(player) == "Cytosol"
    assert player.game.kit.chips["nucleus"].basic.talents[0] == "3 Range"


def test_an_uprising_campaign_has_its_own_market_chips_in(player):
    sit_down(player, "uprising-1")
    player.tap("All later")
    read = player.text()
    while not hasattr(player.screen, "session"):
        read += player.text()
        player.tap("Primary")
    assert "Shuffle in the chips of The Uprising" in read
    assert {player.game.kit.chips[chip].box for chip in player.game.pile(MARKET)} == {"base", "uprising"}


def test_a_merc_is_asked_about_as_it_is_drawn_and_later_outlasts_a_restart(player):
    start(player)
    play_to(player, "starting-merc")
    player.says_later = False
    give(player, "fyreie")
    assert asked(player) == "Fyreie"
    player.tap("basic:health", "=9", "Keep entry")
    assert player.game.kit.chips["fyreie"].basic.health == 9
    assert [piece.chip for piece in player.game.pieces("uprising", "barracks")].count("fyreie") == 1
    give(player, "emissary")
    player.tap("Later")
    player.restart()
    read_steps(player)
    assert not asked(player) and "emissary" not in entered(player).chips


def test_a_market_chip_is_asked_about_before_a_price_of_ours_is_paid(player):
    player.shell.change_settings(boxes=("base", "uprising"))
    EventLoop.idle()
    sit_down(player, "graft-1")
    player.says_later = True
    lay_out(player)
    play_to(player, "market")
    player.says_later = False
    player.tap("Minions")
    while "buy:emissary" not in player.names():
        player.tap("Next page")
    player.tap("buy:emissary", "=1", "Keep entry")
    assert player.primary() == "Pay 1 Source"


def test_a_landmark_that_turns_up_in_a_turn_waits_for_the_turn_to_end(player):
    player.shell.change_settings(boxes=("base", "other"))
    EventLoop.idle()
    start(player)
    play_to(player, "prep")
    for chip in ("netorut", "militia-defender"):
        pick(player, chip)
    play_to(player, "move")
    player.says_later = False
    landmark = next(piece for piece in player.game.on_map() if piece.back == "swamp")
    give(player, player.game.prompt.default)
    turn_up(player, landmark, "cloud-spider")
    turns = []
    while not asked(player):
        turns.append(player.game.state.turn)
        player.tap("Primary")
    assert asked(player) == "Cloud Spider" and turns[:2] == ["uprising"] * 2
    steps = player.screen.session.to_do.of_moment()
    state = player.game.state
    assert state.phase != "onslaught" or any(step.kind == "heading" for step in steps)
    assert not any(step.is_owed for step in player.screen.session.to_do.left()) or state.phase != "onslaught"
    assert "basic:health" in [name.partition(":")[2] for name in fields(player)]


def turn_up(player, landmark, chip):
    player.game.update(landmark, chip=chip, back="", health=player.game.kit.chips[chip].basic.health)
