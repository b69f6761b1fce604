"""A person's Prep Phase: selecting, ordering, grouping and equipping."""

import pytest

from tabletop.rules.economy.prep import select_units
from tabletop.rules.pieces.stats import movement
from tabletop.rules.pieces.zones import go_home
from tests.support import answer, blocked, keys, log, play_until, start, table


def prep(*mercs, cp=20, wave=2, pieces="", options="{}"):
    game = table(f"""
        hexes: {{path: [[0, 0], [1, 0]]}}
        factions:
          brawnen: {{gate: [-1, 0]}}
          heirs: {{ai: true, gate: [2, 0]}}
        pieces: [{pieces}]
        turn: brawnen
        wave: {wave}
        options: {options}
    """)
    game.update(game.state, phase="prep")
    game.update(game.faction("brawnen"), cp=cp)
    for chip in mercs:
        game.create(chip, "brawnen")
    return start(game, select_units("brawnen"))


def add(game, *chips):
    return answer(game, *(f"add:{chip}" for chip in chips))


def stack(game):
    return [
        [game.piece(unit).chip for unit in (top, *game.piece(top).under)]
        for top in game.state.stacks[0].units
    ]


def cp(game):
    return game.faction("brawnen").cp


def test_units_cost_their_cp_and_what_is_left_is_lost_prep_3_5_7_12():
    game = add(prep(cp=7), "aegis", "awsh")
    assert (cp(game), blocked(game, "add:aegis-2")) == (3, "It costs 4 CP; you have 3.")

    answer(game, "done")
    assert cp(game) == 0
    assert "1. Awsh ♥3\n2. Aegis ♥3" in log(game)


def test_a_bought_merc_costs_no_cp_mkt_8():
    assert cp(add(prep("elite-duelist", cp=0), "elite-duelist")) == 0


def test_a_hero_that_came_home_is_free_healed_and_still_equipped_prep_8_r42_r43():
    game = prep(
        cp=0, pieces="{id: d, chip: drang, owner: brawnen, at: [0, 0], health: 1, equipment: [time-vials]}"
    )
    game.create("mini-harvester", "brawnen")
    game.interrupt(go_home(game.piece("d")))

    answer(game, "add:d")
    assert game.piece("d").health == 4
    assert not any(key.startswith("equip-") for key in keys(game))
    assert answer(game, "remove:d").piece("d").gear == ["time-vials-1"]


@pytest.mark.parametrize(
    ("wave", "options", "limit"), [(1, "{}", 1), (2, "{}", 2), (1, "{first-wave-heroes: two}", 2)]
)
def test_the_hero_limit_counts_the_map_the_stack_and_mercs_lim_5_lim_6(wave, options, limit):
    game = prep("roa", wave=wave, options=options, pieces="{id: a, chip: awsh, owner: brawnen, at: [0, 0]}")

    add(game, *["roa"] * (limit - 1))

    assert f"only {limit} hero" in blocked(game, "add:drang-1")


def test_heroes_go_above_or_below_all_the_minions_prep_10_prep_11():
    game = answer(add(prep(), "aegis", "dispatch", "awsh", "drang"), "down:drang", "up:dispatch")

    assert stack(game) == [["awsh"], ["dispatch"], ["aegis"], ["drang"]]
    assert {"up:dispatch-1", "down:aegis-1"}.isdisjoint(keys(game))
    assert stack(add(game, "battleborn"))[-2:] == [["battleborn"], ["drang"]]


def test_a_group_never_slows_towards_the_bottom_and_mixes_mercs_grp_1_grp_3():
    game = add(prep("nomad"), "nomad", "aegis", "battleborn")
    assert "slower" in blocked(game, "group:aegis-1")

    answer(game, "down:nomad", "down:nomad", "group:battleborn", "group:nomad")
    assert stack(game) == [["aegis", "battleborn", "nomad"]]
    assert stack(answer(game, "split:aegis")) == [["aegis"], ["battleborn"], ["nomad"]]


def test_a_group_can_be_split_in_a_stack_that_waits_on_a_bare_hex():
    game = answer(add(prep(), "aegis", "dispatch"), "group:dispatch")
    game.update(game.state.stacks[0], gate="", at=(0, 0))
    assert stack(answer(game, "split:aegis")) == [["aegis"], ["dispatch"]]


def test_a_hero_is_never_grouped_grp_2():
    assert blocked(add(prep(), "awsh", "aegis"), "group:aegis-1") == "Heroes are never grouped."


def test_putting_a_group_back_returns_all_its_cp():
    game = answer(add(prep(cp=9), "aegis", "dispatch"), "group:dispatch", "remove:aegis")

    assert (cp(game), game.state.stacks, game.piece("dispatch-1").zone) == (9, [], "barracks")


def test_equipment_goes_on_a_hero_being_selected_one_piece_each_gear_1_to_3():
    on_map = "{id: a, chip: awsh, owner: brawnen, at: [0, 0]}"
    game = add(prep("makeshift-wings", "time-vials", pieces=on_map), "drang", "aegis")
    assert {option.piece for option in game.prompt.options if option.key.startswith("equip-")} == {"drang-1"}

    drang = answer(game, "equip-makeshift-wings").piece("drang-1")

    assert "Flying" in game.printed_talents(drang)
    assert (drang.upgrades, movement(game, drang)) == ([], 2)
    assert not any(key.startswith("equip-") for key in keys(game))


def test_a_carrier_says_what_it_needs_and_gets_there_in_two_taps():
    game = add(prep(cp=8), "source-siege")
    assert blocked(game, "done").endswith("Select Battleborn and group it under Source Siege.")

    answer(game, game.prompt.default)
    assert blocked(game, "done").endswith("Group Battleborn under Source Siege.")
    answer(game, game.prompt.default, "done")
    assert stack(game) == [["source-siege", "battleborn"]]


def test_a_carrier_with_one_passenger_too_many_is_ungrouped():
    game = answer(add(prep(), "source-siege", "aegis", "dispatch"), "group:aegis", "group:dispatch")

    assert blocked(game, "done").endswith("Ungroup Source Siege.")
    assert len(stack(answer(game, game.prompt.default))) == 3


def test_a_passenger_selected_first_is_grouped_from_where_it_is():
    game = answer(add(prep(), "aegis", "dispatch", "source-siege"), "group:aegis", "done")

    assert stack(game) == [["dispatch"], ["source-siege", "aegis"]]


def test_a_carrier_with_no_passenger_to_be_had_is_put_back():
    game = add(prep(cp=6), "source-siege")
    assert blocked(game, "done").endswith("Put Source Siege back.")

    assert play_until(game, lambda game: False).state.stacks == []


@pytest.mark.parametrize(
    ("wave", "choice", "barred"), [(1, "one", False), (1, "starting", True), (2, "starting", False)]
)
def test_in_some_books_wave_1_allows_only_the_starting_hero(wave, choice, barred):
    game = prep("roa", wave=wave, options=f"{{first-wave-heroes: {choice}}}")

    assert [bool(blocked(game, f"add:{hero}-1")) for hero in ("awsh", "drang", "roa")] == [
        False,
        barred,
        barred,
    ]
