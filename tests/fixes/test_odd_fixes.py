"""Fixes that put a chip where the rules never would, and what play makes of them."""

from tabletop.fixes.board import fix_add, fix_counter, fix_remove
from tabletop.fixes.chips import fix_gear
from tabletop.fixes.flow import fix_end_wave, fix_skip
from tabletop.rules.economy.counters import counter
from tabletop.rules.flow.by_hand import put_relic_away
from tabletop.rules.flow.waves import catch_up, end_wave
from tabletop.rules.pieces.stats import reach
from tabletop.rules.pieces.zones import fetch, reach_home, send_back
from tests.rules.lanes import HERO, lane
from tests.support import answer, finish, play_until, scenario, start, until


def test_a_stack_waits_on_the_hex_of_a_chip_that_is_defeated_under_it():
    game = lane("id: port, chip: gateport, at: [3, 0]")
    game.enstack(fetch(game, "grovetenders", "treed"), "port")
    finish(start(game, fix_remove(game.piece("port"), True)))
    assert [game.stack_hex(stack) for stack in game.state.stacks] == [(3, 0)]


def test_land_7_a_landmark_that_is_sent_to_its_barracks_is_discarded():
    game = lane("id: l, chip: thoraxx, at: [3, 0]")
    assert start(game, send_back(game.piece("l"))).pile("landmark-discard") == ["thoraxx"]


def test_gear_9_a_chip_that_is_turned_over_in_its_barracks_keeps_its_equipment():
    game = lane(me="narora")
    start(game, fix_gear(game.piece("conduit-1"), "time-vials"))
    assert fetch(game, "narora", "medium").gear == ["time-vials-1"]


def test_hero_5_a_hero_on_its_way_home_gets_there_though_the_wave_is_ended():
    game = lane(f"{HERO}, at: [0, 0]")
    game.update(game.state, unconfirmed=True)
    start(game, catch_up(), reach_home(game.piece("h")), end_wave()).interrupt(fix_end_wave())
    assert game.piece("h").zone == "barracks"


def test_no_minion_comes_through_the_ruins_gateport_if_its_roll_was_skipped():
    game = until(scenario("graft-1"), "d6")
    game.interrupt(fix_skip())
    while until(game, "prep").state.wave < 4:
        game.interrupt(fix_end_wave())
    play_until(game, lambda game: game.state.phase == "onslaught")

    assert game.state.wave == 4
    assert all(game.chip(unit).faction != "landmark" for unit in game.pieces("grovetenders", "stack"))


def test_a_unit_that_is_given_wind_turbine_ignores_its_own_range():
    game = lane(f"{HERO}, at: [0, 0], figures: {{talents: [Range 3, Wind Turbine]}}")
    assert reach(game, game.piece("h")) == 1


def test_lim_10_a_landmark_minion_that_is_on_the_map_is_not_set_aside_as_well():
    game = until(scenario("graft-1"), "d6")
    game.interrupt(fix_add("traxxyr-hellion", "", (3, -3)))
    answer(game, 3)
    assert [piece.zone for piece in game.state.pieces.values() if piece.chip == "traxxyr-hellion"] == ["map"]


def test_gear_8_a_relic_that_a_fix_has_discarded_is_not_discarded_again():
    game = start(lane(), fix_counter("brawnen", "relics", 1), put_relic_away("brawnen"))
    game.interrupt(fix_counter("brawnen", "relics", 0))
    assert counter(finish(game), "brawnen", "relics") == 0
