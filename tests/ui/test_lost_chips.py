"""A map or a draft whose chip is no longer in the box."""

from tabletop.store.box import owner_entries, save_entries
from tabletop.store.maps import owner_map
from tests.store.test_nothing_is_lost import ADDED, USES


def test_start_opens_a_map_that_has_lost_a_chip_in_the_editor_and_then_plays_it(player):
    USES["map"](player.database)
    player.tap("New game", "uprising-2", "Mode:Practice on screen", "Primary")
    assert "No longer in your box, so taken off: Ogre" in player.text()

    player.tap("Primary")

    assert player.game.kit.layout.origin == "owner"
    assert "ogre" not in [piece.chip for piece in owner_map(player.database, "uprising-2").pieces]


def test_a_draft_that_has_lost_a_chip_opens_and_my_box_says_what_is_missing(player):
    USES["draft"](player.database)
    player.tap("My box")
    assert "Ogre is left out of the map that you are entering for uprising-2" in player.text()
    player.tap("Close", "New game", "uprising-2", "Map")
    assert "taken off: Ogre" in player.text()


def test_a_chip_on_a_half_entered_map_cannot_be_forgotten(player):
    save_entries(player.database, ADDED)
    USES["draft"](player.database)
    player.tap("My box", "Mercs", "chips:ogre", "Forget", "Forget it")
    assert "still used in the map that you are entering" in player.text()
    assert "ogre" in owner_entries(player.database).chips
