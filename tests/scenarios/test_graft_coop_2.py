"""Grafted Grasp, line by line, on its practice map."""

import pytest

from tabletop.engine.board import tile_hexes
from tabletop.engine.events import Defeat
from tabletop.fixes.flow import fix_skip
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import end_wave, play_wave, prolongs_wave
from tabletop.rules.movement.legal import player_moves
from tabletop.rules.movement.marks import mark_of, settle_mark
from tabletop.rules.pieces.kinds import gate_health
from tabletop.rules.pieces.zones import discard
from tabletop.rules.terrain.earthscapes import placements
from tabletop.rules.terrain.influence import reaches_every_mark
from tests.scenarios.graft_coop import fight, infest, play_turn, prepped, progress, stacks
from tests.scenarios.graft_coop import prepared as prepared_chapter
from tests.support import answer, finish, keys, log, place, play_until, start, until

CAVERNS, BRAWNEN, GROVE, NARORA = (8, -3), (7, -7), (10, -4), (-2, 0)
E, F = [(4, -3), (5, -3), (4, -2)], [(6, -1), (6, -2), (5, -1)]
EARLY_HEROES = {
    "darb": "heirs",
    "keem": "heirs",
    "jaelana-nestor": "heirs",
    "drang": "brawnen",
    "kram-the-mighty": "brawnen",
    "dywen": "grovetenders",
    "ybanthe": "grovetenders",
}


def prepared(wave=2, **choices):
    return prepared_chapter("graft-coop-2", wave, **choices)


# Set-up and carryover


def test_only_the_uprisings_expansion_chips_join_the_stacks():
    game = prepared(boxes=("base", "uprising", "other"))
    stacked = (*game.pile("market"), *game.pile("landmarks"))
    assert {game.kit.chips[chip].box for chip in stacked} == {"base", "uprising"}


@pytest.mark.parametrize(("carryover", "health"), [({}, 10), ({"naroran-gate-health": 4}, 4)])
def test_the_naroran_gate_keeps_its_health(carryover, health):
    assert gate_health(prepared(carryover=carryover), "narora") == health


def test_heroes_that_fell_infested_stay_out():
    game = prepped(prepared(carryover={"infested-heroes": "anjebin,dywen"}), 1)
    assert [owner for owner, at in stacks(game) if at == CAVERNS] == ["heirs"]
    assert (game.piece("anjebin-1").zone, progress(game, 3)) == ("gone", "0 of 6 heroes")


# The wave table and marks


def test_wave_2_stacks_minions_on_their_gates_and_heroes_on_the_caverns():
    assert stacks(prepped(prepared(), 2)) == {
        ("brawnen", BRAWNEN): "battleborn+battleborn+battleborn dispatch+dispatch architect+architect",
        ("brawnen", CAVERNS): "drang",
        ("grovetenders", GROVE): "war-briar+war-briar+war-briar treed+treed vineherald+vineherald",
        ("grovetenders", CAVERNS): "ybanthe*",
        ("heirs", CAVERNS): "keem",
    }


def test_a_hero_deploys_from_the_caverns_after_its_gate_has_fallen():
    game = prepared()
    game.update(game.faction("brawnen"), gate_health=0)
    prepped(game, 2)
    play_turn(game, "brawnen")
    assert [unit.chip for unit in game.pieces("brawnen", "map") if game.is_unit(unit)] == ["drang"]


@pytest.mark.parametrize(
    ("chip", "owner", "gates"),
    [("rotten-worms", "graft", {BRAWNEN, GROVE, NARORA}), ("burnout", "narora", {BRAWNEN, GROVE})],
)
def test_the_players_choose_their_marks(chip, owner, gates):
    game = prepared()
    start(game, settle_mark(place(game, chip, owner, (3, -1))))
    assert {option.at for option in game.prompt.options} == gates


@pytest.mark.parametrize(
    ("chip", "owner"), [("darb", "heirs"), ("aegis", "brawnen"), ("treed", "grovetenders")]
)
def test_the_ai_marches_on_the_naroran_gate(chip, owner):
    game = prepared()
    unit = place(game, chip, owner, (3, -1))
    assert mark_of(start(game, settle_mark(unit)), unit).at == NARORA


# Scenario and AI rules


def test_a_minion_without_infest_infests_for_no_damage():
    game = prepared()
    aegis, host = (
        place(game, "grafted-aegis", "graft", (2, -1)),
        place(game, "treed", "grovetenders", (3, -1)),
    )
    start(game, take_turn("graft"))
    play_until(game, lambda game: f"infest:{aegis.id}:{host.id}:start" in keys(game))
    answer(game, f"infest:{aegis.id}")
    assert (host.under, host.health) == ([aegis.id], 4)


@pytest.mark.parametrize(
    ("chip", "owner"), [("rotten-worms", "graft"), ("graft-king-nestor", "graft"), ("burnout", "narora")]
)
def test_no_other_unit_gains_infest_0(chip, owner):
    game = prepared()
    assert game.granted_talents(place(game, chip, owner, (2, -1))) == []


def test_neglected_and_evoke_are_ignored():
    game = prepared()
    assert prolongs_wave(game, place(game, "forsaken", "brawnen", (2, -1)))
    assert game.rules(place(game, "ybanthe", "grovetenders", (3, -1))) == []


@pytest.mark.parametrize(("chip", "owner"), [("graft-king-nestor", "graft"), ("bydra-graam", "narora")])
def test_a_players_hero_cannot_enter_the_caverns(chip, owner):
    game = prepared()
    assert not any(CAVERNS in walk.path for walk in player_moves(game, place(game, chip, owner, (8, -2))))


def test_the_caverns_cannot_be_removed():
    game = prepared()
    caverns = game.occupant(CAVERNS)
    finish(start(game, discard(caverns), defeat(caverns, Defeat(CAVERNS))))
    assert game.occupant(CAVERNS) is caverns


# Earthscapes. Of the base game's, 9 and 12 have no path.


def test_no_other_earthscape_may_overlap_e_or_f():
    game = prepared()
    place(game, "cytosol", "graft", (2, 0))
    covered = {at for p in placements(game, "graft", 14) for at in tile_hexes(game.kit.tiles[14], p)}
    assert covered.isdisjoint([*E, *F])
    assert (3, -3) in covered


@pytest.mark.parametrize(("wave", "area"), [(2, E), (3, F)])
def test_the_event_discards_earthscapes_until_one_keeps_the_path(wave, area):
    game = answer(start(prepared(wave - 1, at_table=True), play_wave()), 9, 12, 10)
    assert (game.prompt.faction, len(game.prompt.options)) == ("graft", 1)
    until(game, "market")
    assert game.pile("earthscapes-discard") == ["12", "9"]
    assert [game.board.cells[at].tile for at in area] == [10] * 3
    assert reaches_every_mark(game, "graft", (2, -4))


def test_lim_10_an_earthscape_whose_placing_is_skipped_is_discarded():
    game = answer(start(prepared(1, at_table=True), play_wave()), 10)
    game.interrupt(fix_skip())
    assert game.pile("earthscapes-discard") == ["10"]


def test_in_practice_the_earthscape_on_offer_is_the_top_one_and_a_hero_stays_on_it():
    game = prepared(1)
    game.put("earthscapes", *game.empty("earthscape-on-offer"))
    game.take("earthscapes", "13")
    game.put("earthscape-on-offer", "13")
    hero = place(game, "drang", "brawnen", E[0])
    until(start(game, play_wave()), "market")
    assert (game.board.cells[E[0]].tile, game.occupant(E[0])) == (13, hero)


def test_the_event_is_skipped_when_no_earthscape_is_left_that_fits():
    game = prepared(1, at_table=True)
    game.empty("earthscapes")
    game.put("earthscapes", "9", "12")
    assert "No earthscape that is left fits on E" in log(until(start(game, play_wave()), "market"))


# Objectives


def test_sparing_the_narora_to_the_end_is_objective_1():
    game = prepared(4)
    joust = place(game, "joust", "heirs", (2, -1))
    fight(game, joust, place(game, "conduit", "narora", (3, -1), health=1))
    fight(game, place(game, "rotten-worms", "graft", (0, 0)), place(game, "bishop", "narora", (1, -1)))
    assert 1 not in game.state.objectives
    assert 1 in finish(start(game, end_wave())).state.objectives


@pytest.mark.parametrize(
    ("chip", "figures"), [("conduit", {"health": 1}), ("monolant", {"upgrades": ["range"]})]
)
def test_one_naroran_unit_or_spire_defeated_by_the_graft_fails_objective_1(chip, figures):
    game = prepared(4)
    fight(
        game, place(game, "grafted-aegis", "graft", (2, -1)), place(game, chip, "narora", (2, 0), **figures)
    )
    assert 1 not in finish(start(game, end_wave())).state.objectives


def test_objective_1_is_met_when_the_players_stop_after_the_last_gate():
    game = prepared()
    game.update(game.faction("grovetenders"), gate_health=0)
    game.update(game.faction("brawnen"), gate_health=1)
    place(game, "bishop", "narora", (7, -6))
    finish(answer(until(start(game, take_turn("narora")), "last-gate"), "end"))
    assert (game.state.objectives, game.state.result.won) == ([1], True)


def test_losing_the_naroran_gate_earns_nothing():
    game = prepared()
    game.update(game.faction("narora"), gate_health=1)
    fight(game, place(game, "aegis", "brawnen", (-2, 1)), game.piece("narora-gate"))
    assert (game.state.objectives, game.state.result.won) == ([], False)


def test_the_eighth_infested_defeat_is_objective_2():
    game = prepared()
    bishop = place(game, "bishop", "narora", (2, -1))
    for chip in ["battleborn"] * 3 + ["dispatch"] * 2 + ["architect"] * 2 + ["source-siege"]:
        assert game.state.objectives == []
        host = place(game, chip, "brawnen", (3, -1), health=1)
        infest(game, host)
        fight(game, bishop, host)
    assert game.state.objectives == [2]


def test_all_the_heroes_of_three_waves_are_objective_3():
    game = prepared(1)
    spitter = place(game, "spitting-worm", "graft", (2, -1), upgrades=["attack"])
    for chip, owner in EARLY_HEROES.items():
        assert game.state.objectives == []
        fight(game, spitter, place(game, chip, owner, (3, -1), health=1))
    assert (game.state.objectives, progress(game, 3)) == ([3], "7 of 7 heroes")


def test_a_hero_that_deployed_in_wave_1_is_still_wanted_in_wave_4_and_a_new_one_is_not():
    game = prepped(prepared(), 1)
    game.state.agenda.clear()
    play_turn(game, "heirs")
    prepped(game, 4)
    assert progress(play_turn(game, "brawnen"), 3) == "0 of 1 heroes"
