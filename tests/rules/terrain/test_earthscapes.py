"""Influence and earthscapes, on the first Uprising map.

Its isles run in a chain: 7 (with the waygate) touches 3 and 6, which touch each other and 2.
"""

import pytest

from content.scenario import Placement
from tabletop.engine.board import tile_hexes
from tabletop.rules.economy.build_phase import build_round
from tabletop.rules.economy.spires import sites
from tabletop.rules.terrain.earthscapes import held_earthscapes, place_earthscape, placements
from tabletop.rules.terrain.influence import influence
from tests.support import answer, blocked, keys, scenario, start, table

NO_PATH, TWO_PATHS = 12, 14  # water well, mountain, forest; and forest well, path, path


def bare_map(**options):
    game = scenario("uprising-1", options={name.replace("_", "-"): value for name, value in options.items()})
    for piece in [piece for piece in game.on_map() if not game.chip(piece).gate]:
        game.delete(piece)
    return game


def spire(game, owner, at):
    return game.create("slingshot", owner, zone="map", at=at, upgrades=["attack"])


def test_a_gate_reaches_the_isles_that_touch_its_own_hex_r28():
    assert influence(bare_map(), "grovetenders") == {2}


def test_a_waygate_reaches_its_own_isle_and_a_destroyed_one_nothing():
    game = bare_map()
    assert influence(game, "uprising") == {7}

    game.update(game.occupant((-1, 0)), chip="destroyed-waygate")
    assert influence(game, "uprising") == set()


@pytest.mark.parametrize(("setting", "groups"), [("hex-group", {7, 3, 6}), ("spire-hex", {7})])
def test_a_spire_reaches_the_neighbouring_isles_inf_1(setting, groups):
    game = bare_map(influence=setting)
    spire(game, "uprising", (0, 1))

    assert influence(game, "uprising") == groups


def test_fortress_wells_are_their_owners_alone_and_give_no_influence_inf_3_inf_6():
    game = bare_map()
    wells = set(game.board.fortress_wells)
    spire(game, "uprising", (7, -5))

    assert wells.isdisjoint(sites(game, game.sample("slingshot", "uprising")))
    assert wells <= set(sites(game, game.sample("slingshot", "grovetenders")))
    spire(game, "grovetenders", wells.pop())
    assert influence(game, "grovetenders") == {2}


@pytest.mark.parametrize(("setting", "groups"), [("separate", {7}), ("shared", {7, 3, 6, 2})])
def test_a_teammates_spire_gives_influence_only_if_the_book_says_so_coop_7(setting, groups):
    game = bare_map(teammate_spires=setting)
    game.update(game.faction("grovetenders"), ai=False, foes=[])
    game.update(game.faction("uprising"), foes=[])
    spire(game, "grovetenders", (7, -5))

    assert influence(game, "uprising") == groups


def test_a_well_on_an_earthscape_belongs_to_the_isle_beneath_r29():
    game = bare_map()
    game.lay(Placement(tile=11, at=(2, -1)))  # wells on isle 7 at (2, -1) and on isle 6 at (3, -1)

    assert sorted(sites(game, game.sample("slingshot", "uprising"))) == [(0, 1), (2, -1)]


def field(pieces="", options="{}", tile=NO_PATH):
    """A road from gate to gate, with two rows of plains to its north."""
    game = table(f"""
        hexes:
          path: {[[q, 0] for q in range(5)]}
          plains: {[[q, r] for q in range(1, 6) for r in (-1, -2)]}
        factions:
          heirs: {{gate: [-1, 0], source: 3}}
          brawnen: {{ai: true, gate: [5, 0]}}
        pieces: [{pieces}]
        turn: heirs
        options: {options}
    """)
    game.update(game.state, phase="build")
    game.put(held_earthscapes("heirs"), str(tile))
    return game


def fits(game, at, tile=NO_PATH, rotation=0):
    """Unturned, a tile covers `at` and the hexes to its right and below it."""
    return Placement(tile=tile, at=at, rotation=rotation) in placements(game, "heirs", tile)


@pytest.mark.parametrize(
    ("at", "legal"),
    [
        pytest.param((2, -2), True, id="on the map"),
        pytest.param((2, 1), True, id="in the sky, touching"),
        pytest.param((2, 2), False, id="in the sky, adrift"),
        pytest.param((5, -2), False, id="overhanging"),
        pytest.param((2, -1), False, id="cutting the road EARTH-6"),
        pytest.param((-2, 0), False, id="on a gate EARTH-5"),
    ],
)
def test_where_an_earthscape_fits_earth_3(at, legal):
    assert fits(field(), at) == legal


def test_it_may_cover_the_road_if_its_own_path_keeps_the_gates_joined_earth_6():
    game = field()

    # Its well cuts the road at (2, 0) either way. Only path on (2, -1) and (3, -1) leads round it.
    assert fits(game, (2, 0), TWO_PATHS, 4)
    assert not fits(game, (2, 0), TWO_PATHS, 3)


def test_it_needs_influence_earth_1():
    game = bare_map()
    covers = [tile_hexes(game.kit.tiles[NO_PATH], found) for found in placements(game, "uprising", NO_PATH)]

    assert covers
    assert all(7 in game.board.groups_touching(hexes) for hexes in covers)
    assert {(7, -4), (8, -5), (8, -4)} not in map(set, covers)


@pytest.mark.parametrize(
    ("chip", "legal"), [("refuge", False), ("waygate", False), ("destroyed-waygate", True)]
)
def test_only_a_desolate_chip_can_be_covered_earth_4(chip, legal):
    game = field(f"{{id: c, chip: {chip}, owner: heirs, at: [3, -2]}}")

    assert fits(game, (2, -2)) == legal
    if legal:
        assert answer(start(game, build_round()), "earthscape:12", "2,-2/0").piece("c").zone == "gone"


def test_overhang_is_a_setting_earth_3():
    assert fits(field(options="{earthscape-overhang: allowed}"), (5, -2))


@pytest.mark.parametrize(("setting", "legal"), [("single", False), ("allowed", True)])
def test_stacking_is_a_setting_earth_5(setting, legal):
    game = field(options=f"{{earthscape-stacking: {setting}}}")
    game.lay(Placement(tile=9, at=(2, -2)))

    assert fits(game, (3, -2)) == legal


def test_placing_is_free_and_its_spire_is_paid_for_in_the_same_option_r30():
    game = answer(start(field(), build_round()), "earthscape:12", "2,-2/0")
    assert (game.board.terrain((2, -2)), game.faction("heirs").source) == ("water", 3)

    answer(game, "construct:refuge", "attack,fortification")
    assert (game.occupant((2, -2)).chip, game.faction("heirs").source) == ("refuge", 0)
    assert game.pile(held_earthscapes("heirs")) == []


@pytest.mark.parametrize(("setting", "covered"), [("empty", False), ("landmark", True)])
def test_an_unbuilt_well_gets_a_landmark_only_if_the_book_says_so_earth_8(setting, covered):
    game = field(options=f"{{earthscape-landmark: {setting}}}")
    game.put("landmarks", "thoraxx")

    answer(start(game, build_round()), "earthscape:12", "2,-2/0", "no")

    assert [piece.at for piece in game.on_map() if piece.back] == ([(2, -2)] if covered else [])


def test_a_placement_is_tapped_where_its_well_goes():
    game = answer(start(field(tile=13), build_round()), "earthscape:13")

    assert next(option.at for option in game.prompt.options if option.key == "2,-2/0") == (2, -1)


def test_an_earthscape_that_fits_nowhere_says_so():
    game = field()
    game.relocate(game.piece("heirs-gate"), "map", (-9, 0))

    start(game, build_round())

    assert "fits nowhere" in blocked(game, "earthscape:12")
    assert "pass" in keys(game)


def test_a_placement_warns_if_its_well_would_be_out_of_influence():
    game = bare_map()
    game.update(game.faction("uprising"), source=2)
    game.put(held_earthscapes("uprising"), "15")

    game.commit_queued()
    game.interrupt(place_earthscape("uprising", 15))

    warned = {option.at: bool(option.detail) for option in game.prompt.options}
    assert (warned[0, -2], warned[1, -1]) == (True, False)  # in the sky, and on the waygate's own isle
