import pytest
from msgspec.structs import replace

from content import library
from content.scenario import FortressPlacement, Layout, MapPiece, Placement
from tabletop.scenarios.endless import endless_kit
from tabletop.store.maps import owner_maps, save_map
from tabletop.ui.common.checklist_screen import SetupScreen
from tabletop.ui.maps.map_screen import MapScreen
from tabletop.validation.files import endless_mode
from tests.ui.mapping import as_entered, enter_map

# The base game's solo tutorial, "Learning the Vines".
TUTORIAL = Layout(
    origin="owner",
    tiles=(
        Placement(tile=8, at=(0, 0), rotation=2),
        Placement(tile=4, at=(1, 3), rotation=5),
        Placement(tile=1, at=(-3, 4), rotation=3),
        Placement(tile=10, at=(3, -1), rotation=1),
        Placement(tile=13, at=(1, 1), rotation=2),
        Placement(tile=16, at=(-5, 7), rotation=0),
        Placement(tile=15, at=(-2, 6), rotation=2),
    ),
    fortresses=(
        FortressPlacement(faction="grovetenders", at=(-2, 0), rotation=2),
        FortressPlacement(faction="brawnen", at=(-4, 8), rotation=0),
    ),
    pieces=(
        MapPiece(chip="reetall", owner="grovetenders", at=(3, -1), upgrades=("attack", "range", "range")),
        MapPiece(chip="shrubbery", owner="grovetenders", at=(2, 3), upgrades=("fortification",) * 2),
        MapPiece(chip="shrubbery", owner="grovetenders", at=(0, 4), upgrades=("fortification",) * 2),
        MapPiece(chip="awsh", owner="brawnen", at=(-5, 5)),
        MapPiece(chip="thoraxx", at=(-3, 4)),
    ),
)


def open_editor(player, scenario_id):
    """By starting a game at the table. Taps are counted from here."""
    player.tap("New game", scenario_id)
    for _ in range(4):
        if not isinstance(player.screen, MapScreen):
            player.tap("Primary")
    assert isinstance(player.screen, MapScreen)
    player.taps = 0


def test_the_tutorial_layout_takes_at_most_65_taps(player):
    open_editor(player, "graft-2")  # which seats both of the tutorial's factions
    enter_map(player, TUTORIAL)
    assert player.screen.draft.layout == TUTORIAL
    assert player.taps <= 65


@pytest.mark.parametrize("scenario_id", ["graft-3", "uprising-5", "uprising-1"])
def test_a_whole_map_takes_at_most_130_taps(player, scenario_id):
    wanted = library.practice_map(scenario_id)
    open_editor(player, scenario_id)
    enter_map(player, wanted)
    assert owner_maps(player.database) == {scenario_id: as_entered(wanted)}
    assert isinstance(player.screen, SetupScreen)
    assert player.taps <= 130


def test_the_practice_map_is_one_tap_away_before_and_after_the_first_isle(player):
    open_editor(player, "graft-1")
    assert player.primary() == "Practice map"
    player.tap("Tile 5", "Practice map")
    assert isinstance(player.screen, SetupScreen)
    assert player.screen.game.kit.layout == library.practice_map("graft-1")
    assert owner_maps(player.database) == {}


def test_a_rough_tap_snaps_an_isle_into_its_neighbours_notches(player):
    open_editor(player, "graft-1")
    player.tap("Tile 8", "Tile 4")
    x, y = player.screen.board.locate((1, 3))
    player.touch(x + 9, y - 14)
    assert player.screen.draft.tile(4).at == (1, 3)
    player.tap("Snap")
    player.tap_hex((1, 1))
    assert "Isle 4 would overlap another isle there." in player.text()
    assert player.screen.draft.tile(4).at == (1, 3)


def test_a_turned_board_is_tapped_as_it_is_seen(player):
    open_editor(player, "graft-1")
    player.tap("Tile 8", "Turn the board", "Turn the board", "Tile 13")
    player.tap_hex((3, -1))
    assert player.screen.draft.tile(13).at == (3, -2)  # its well is the hex below its first


def test_a_half_entered_map_outlives_a_restart_and_can_still_be_undone(player):
    open_editor(player, "graft-1")
    player.tap("Tile 5", "Turn 3", "Tile 4")
    player.tap_hex((3, -4))
    player.restart()
    open_editor(player, "graft-1")
    first = Placement(tile=5, at=(0, 0), rotation=3)
    assert player.screen.draft.layout.tiles == (first, Placement(tile=4, at=(3, -4)))
    player.tap("Undo")
    assert player.screen.draft.layout.tiles == (first,)


def test_a_missing_letter_is_named_and_a_broken_path_is_allowed_after_a_warning(player):
    open_editor(player, "graft-1")
    # Isle 8's path runs from [1, -2] through its centre to [-1, 2]. Earthscape 12 has none, and covers it.
    cut = Layout(
        origin="owner",
        tiles=(Placement(tile=8, at=(0, 0)), Placement(tile=12, at=(0, 0))),
        fortresses=(FortressPlacement(faction="grovetenders", at=(0, -2), rotation=3),),
        pieces=(MapPiece(chip="nucleus", owner="graft", at=(-1, 2)),),
    )
    enter_map(player, cut)
    assert "Letter A · Wave 4’s gateport is missing" in player.text()
    assert "No path joins the Grovetenders fortress and the Nucleus" in player.text()
    assert player.button("Use it anyway").action is None
    player.tap("Warning 1")
    player.tap_hex((1, -1))
    player.tap("Primary")
    assert "missing" not in player.text()
    player.tap("Use it anyway")
    assert owner_maps(player.database)["graft-1"] == replace(cut, letters={"A": ((1, -1),)})


def test_an_entered_map_is_played_from_then_on_and_can_be_edited(player):
    mine = replace(library.practice_map("graft-1"), origin="owner", letters={"A": ((0, 0),)})
    save_map(player.database, "graft-1", mine)
    player.tap("New game", "graft-1", "Primary")
    assert player.screen.game.kit.layout == mine
    player.tap("Edit map")
    player.tap_hex((8, -6))
    player.tap("Add range", "Primary")
    assert player.screen.game.occupant((8, -6)).upgrades == ["attack", "range", "range"]
    player.tap("Back")
    player.tap("Mode:Practice on screen", "Primary")
    assert player.game.kit.layout == owner_maps(player.database)["graft-1"]


def test_a_forgotten_map_gives_way_to_the_practice_map(player):
    save_map(player.database, "graft-1", library.practice_map("graft-1"))
    player.tap("New game", "graft-1", "Map", "Other", "Start again", "Forget my map", "Forget it")
    assert owner_maps(player.database) == {}
    assert "enter yours" in player.text()


def test_an_imported_map_that_cannot_be_played_opens_the_editor(player):
    save_map(player.database, "uprising-1", replace(library.practice_map("uprising-1"), letters={}))
    player.tap("New game", "uprising-1", "Mode:Practice on screen", "Primary", "Primary")
    assert "Letter E · Waygate is missing" in player.text()


def test_endless_mode_asks_for_the_map_of_the_faction_played(player):
    wanted = endless_kit(endless_mode(), "heirs").layout
    player.tap("New game", "Endless", "As heirs", "Primary")
    enter_map(player, wanted)
    assert owner_maps(player.database) == {"endless-heirs": as_entered(wanted)}
    assert player.screen.game.kit.layout == as_entered(wanted)
