"""A relic's or an advancement's text, and a chip's picture: entered once by touch, and kept in the box."""

import pytest

from content import library
from content.figures import LONGEST_TEXT, Card
from tabletop.rules.economy.build_phase import gain_advancement
from tabletop.rules.economy.resources import gain_relic
from tabletop.scenarios.corrections import is_stand_in
from tabletop.ui.drawing.icons import picture_of
from tests.ui.by_touch import give, read_steps
from tests.ui.layout import faults
from tests.ui.test_campaigns import prepare
from tests.ui.test_check_my_box import sit_down
from tests.ui.test_my_box import asked, entered, lay_out, play_to, start, stick, type_in  # noqa: F401

pytestmark = pytest.mark.usefixtures("unseen")

HORN = Card(name="Horn", text="Gain 2 Source. Go")


def type_horn(player):
    type_in(player, "horn")
    player.tap("card:text")
    type_in(player, "gain 2 source. go")
    player.tap("Keep entry")


def draw_a_relic(player):
    play_to(player, "prep")
    prepare(player, gain_relic("uprising"))
    read_steps(player)


def faction_sheet(player):
    player.tap("Menu", "Factions")
    words = player.text()
    player.shell.close_sheets()
    return words


def take_offer(player, label):
    give(player, next(offer.key for offer in player.game.prompt.offers if offer.label == label))


def test_a_relic_is_typed_once_and_shows_while_held_and_when_played(player):
    start(player)
    draw_a_relic(player)
    player.tap("name")
    assert faults(player.shell) == []
    player.tap("New relic")
    type_horn(player)
    assert entered(player).relics == {"horn": HORN}
    assert f"Horn: “{HORN.text}”" in faction_sheet(player)
    take_offer(player, "Play Horn")
    assert HORN.text in player.text()
    give(player, "done")
    give(player, "discard")
    assert "Horn" not in faction_sheet(player)

    player.tap("Menu", "Retry", "Start again")
    lay_out(player)
    draw_a_relic(player)
    player.tap("keep", "relic:horn")
    player.restart()
    assert HORN.text in faction_sheet(player)


def test_a_relic_left_unnamed_can_be_named_as_it_is_played(player):
    start(player)
    draw_a_relic(player)
    player.tap("name", "unnamed", "Menu", "My box", "Relics", "relics:")
    type_horn(player)
    take_offer(player, "Play a relic")
    player.tap("relic:horn")
    assert HORN.text in player.text()


def test_a_relic_needs_a_name_of_its_own_and_nothing_typed_is_lost(player):
    player.tap("My box", "Relics", "relics:")
    type_horn(player)
    player.tap("relics:", "card:text", "key:a", "Keep entry")
    assert "Type its name first" in player.text()
    player.tap("card:name")
    type_in(player, "horn")
    player.tap("Keep entry")
    assert "already has a relic called Horn" in player.text()
    player.tap("key:s", "card:text")
    player.shell.sheets[-1].card = Card(name="Horns", text="Gain a war " * 27 + "ok")
    player.tap("card:text", "key:a", "key:b")
    assert f"can have {LONGEST_TEXT} letters" in player.text() and faults(player.shell) == []
    player.tap("Keep entry", "relics:horn", "Forget", "Forget it")
    assert [(key, len(card.text)) for key, card in entered(player).relics.items()] == [
        ("horns", LONGEST_TEXT)
    ]


def test_a_naroran_advancement_shows_its_text_on_sale_held_and_played(player):
    player.tap("My box", "Naroran cards", "advancements:power-rings-1")
    type_in(player, "heal 1.")
    player.tap("card:name", *["key:erase"] * 3, "Keep entry", "Close", "Close")
    sit_down(player, "uprising-3")
    player.says_later = True
    lay_out(player)
    play_to(player, "build")
    ring = next(option for option in player.game.prompt.options if option.rule == "power-rings-1")
    player.tap(ring.group)
    while ring.key not in player.names():
        player.tap("Next page" if "Next page" in player.names() else "Power Rings")
    player.tap(ring.key)
    assert "Heal 1." in player.text() and "stand-in" in player.text()  # its cost is still ours
    prepare(player, gain_advancement("uprising", "power-rings-1"))
    held = faction_sheet(player)
    assert "Heal 1." in held and "We do not have this card" not in held
    take_offer(player, "Power Ring")
    assert "Heal 1." in player.text()


def choose_picture(player, name):
    player.tap("Picture")
    type_in(player, name)
    assert faults(player.shell) == []
    player.tap(f"picture:{name}")


def test_a_picture_leaves_a_stand_ins_figures_ours(player):
    sit_down(player, "uprising-1")
    player.tap("Start")
    choose_picture(player, "owl")
    player.tap("Keep picture")
    assert asked(player) == "Netorut"
    player.tap("All later")
    lay_out(player)
    netorut = player.game.kit.chips["netorut"]
    assert (picture_of(netorut), is_stand_in(netorut), entered(player).chips) == ("owl", True, {})


def test_a_picture_outlasts_a_correction_of_the_figures(player):
    start(player)
    play_to(player, "prep")
    player.tap("Menu", "My box", "The Uprising", "chips:netorut")
    choose_picture(player, "owl")
    player.tap("Keep picture", "Menu", "My box", "The Uprising", "chips:netorut", "=1", "Keep entry")
    assert picture_of(player.game.kit.chips["netorut"]) == "owl"
    player.tap("Undo")
    read_steps(player)
    player.tap("Undo")
    assert player.game.kit.chips["netorut"] == library.chips()["netorut"]


def test_cards_and_pictures_travel_with_the_box(player, stick, tmp_path):  # noqa: F811
    player.tap("My box", "Relics", "relics:")
    type_horn(player)
    player.tap("Close", "Naroran cards", "advancements:pavilion-2", "key:a", "Keep entry", "Close")
    player.tap("The Graft", "chips:nucleus")
    choose_picture(player, "owl")
    player.tap("Keep picture", "Close", "Export…", "USB stick STICK", "OK")
    mine = entered(player)
    player.home = tmp_path / "another"
    player.restart()
    player.tap("My box", "Import…", "tabletop-box.yaml", "Import all")
    assert entered(player) == mine
    assert (mine.relics, list(mine.advancements), mine.pictures) == (
        {"horn": HORN},
        ["pavilion-2"],
        {"nucleus": "owl"},
    )
