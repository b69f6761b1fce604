"""Harmony Through Annihilation, line by line, on its practice map."""

import pytest

from tabletop.engine.events import Defeat
from tabletop.rules.combat.attack import attack
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.market import MARKET
from tabletop.rules.flow.waves import end_wave, play_round, play_wave
from tabletop.rules.movement.marks import mark_of, settle_mark
from tabletop.rules.movement.routes import route_length
from tabletop.rules.pieces.kinds import gate_health, is_hero
from tabletop.rules.pieces.zones import fetch, refresh
from tests.rules.factions.graft.lair import prep
from tests.scenarios.graft_solo import (
    clear_spires,
    close_wave,
    event,
    next_prep,
    nucleus,
    outcome,
    paused,
    stacks,
    to_onslaught,
    turn_of,
)
from tests.support import (
    answer,
    blocked,
    finish,
    keys,
    log,
    place,
    play_until,
    scenario,
    start,
    until,
    wrap_up,
)

HEX_B, F1, F2 = (2, 0), (4, 0), (2, -4)
NEAR, FAR = (4, -3), (7, -6)  # the refuges
REFUGE = ["attack", "fortification", "fortification"]


def begun(**carryover):
    return start(scenario("graft-4", carryover=carryover))


def prepared(wave=2):
    """The gateport on F1 is face up."""
    return paused(begun(), wave)


def queued(game, chip):
    unit = fetch(game, "heirs", chip)
    game.enstack(unit, "heirs-gate")
    refresh(game, unit)
    return unit


# Carryover


@pytest.mark.parametrize(("hero", "health"), [("fury-worm", 4), ("roa", 4), ("darb", 3)])
def test_one_hero_from_chapter_3_starts_on_hex_b(hero, health):
    game = answer(begun(**{"heroes-left": "darb,fury-worm,roa"}), hero)
    unit = game.occupant(HEX_B)
    assert (unit.chip, unit.owner, unit.health, unit.promoted) == (hero, "graft", health, False)
    assert [piece.chip for piece in game.state.pieces.values()].count(hero) == 1
    assert hero not in game.pile(MARKET)


@pytest.mark.parametrize("carryover", [{}, {"heroes-left": ""}, {"heroes-left": "nucleus,no-such-chip"}])
def test_without_such_a_hero_hex_b_is_empty(carryover):
    game = begun(**carryover)
    assert (game.state.wave, game.occupant(HEX_B)) == (1, None)


# Events


@pytest.mark.parametrize("roll", [1, 2])
def test_event_1_or_2_upgrades_nucleus_and_each_refuge_past_capacity(roll):
    game = prepared()
    game.update(nucleus(game), upgrades=["attack"] * 4)
    event(game, roll, "fortification")
    assert nucleus(game).upgrades == [*["attack"] * 4, "fortification"]
    assert [len(game.occupant(at).upgrades) for at in (NEAR, FAR)] == [4, 4]


@pytest.mark.parametrize("roll", [3, 4])
def test_event_3_or_4_heals_both_gates_past_their_limits(roll):
    game = event(prepared(), roll)
    assert (nucleus(game).health, gate_health(game, "heirs")) == (9, 11)


def refuges_only():
    game = prepared()
    for at in game.board.fortress_wells:
        game.delete(game.occupant(at))
    return game


def test_event_5_strips_both_of_two_spires_unasked():
    game = event(refuges_only(), 5)
    assert [game.occupant(at).upgrades for at in (NEAR, FAR)] == [REFUGE[:2]] * 2


def test_event_6_strips_two_different_spires_of_three():
    game = refuges_only()
    place(game, "minaret", "heirs", (5, -4), upgrades=["attack", "range"])
    assert len(keys(event(game, 6, "minaret"))) == 2
    answer(game, game.occupant(FAR).id)
    assert [len(game.occupant(at).upgrades) for at in (NEAR, FAR, (5, -4))] == [3, 2, 1]


# The wave table and marks


@pytest.mark.parametrize(
    ("wave", "first", "income", "cp", "bought", "units"),
    [
        (1, "heirs", 5, 7, [], "joust joust+harrier darb"),
        (2, "graft", 0, 9, ["stables-1"], "joust joust+harrier* humminger windrush"),
        (3, "heirs", 0, 11, ["stables-3"], "joust joust+harrier* humminger+royal-talon windrush"),
    ],
)
def test_the_printed_rows(wave, first, income, cp, bought, units):
    game = next_prep(prepared(wave - 1), 3)
    assert (game.state.order[0], game.faction("graft").source, game.faction("graft").cp) == (
        first,
        income,
        cp,
    )
    assert (game.faction("heirs").advancements, stacks(to_onslaught(game), "heirs")) == (bought, [units])
    assert ("Joust Training\nRolled" in log(game)) is (wave == 3)


@pytest.mark.parametrize(("wave", "face_up"), [(1, [F1]), (2, [F1]), (3, [F1, F2])])
def test_the_gateports_are_revealed_in_waves_1_and_3(wave, face_up):
    game = start(prepared(wave - 1), play_wave())
    assert [at for at in (F1, F2) if not game.occupant(at).back] == face_up


@pytest.mark.parametrize(
    ("gateport", "hero", "mark"),
    [(True, True, "gateport"), (False, True, "fury-worm"), (False, False, "nucleus")],
)
def test_an_heir_heros_marks(gateport, hero, mark):
    game = prepared()
    if not gateport:
        game.delete(game.occupant(F1))
    if hero:
        place(game, "fury-worm", "graft", (3, -2))
    darb, joust = place(game, "darb", "heirs", (7, -5)), place(game, "joust", "heirs", (8, -4))
    finish(turn_of(game, "heirs"))
    assert (mark_of(game, darb).chip, mark_of(game, joust).chip) == (mark, "nucleus")


# Refuges


def test_minions_deploy_from_the_refuge_closest_to_nucleus_and_use_it_up():
    game = prepared()
    game.update(game.occupant(NEAR), upgrades=["fortification"])
    first, second = queued(game, "joust"), queued(game, "joust")
    finish(turn_of(game, "heirs"))
    assert (first.at, second.at) == ((3, -1), (5, -5))
    assert (game.occupant(NEAR), game.occupant(FAR).upgrades) == (None, REFUGE[:2])
    assert game.faction("graft").source == 0


def test_a_refuge_that_is_hemmed_in_is_passed_over():
    game = prepared()
    for at in ((3, -2), (4, -2), (3, -3), (4, -4)):
        place(game, "rotten-worms", "graft", at)
    queued(game, "joust")
    finish(turn_of(game, "heirs"))
    assert (game.occupant(NEAR).upgrades, game.occupant(FAR).upgrades) == (REFUGE, REFUGE[:2])


def test_with_no_refuge_a_minion_uses_the_gate():
    game = clear_spires(prepared())
    joust = queued(game, "joust")
    finish(turn_of(game, "heirs"))
    assert joust.at == (7, -4)


@pytest.mark.parametrize("chip", ["darb", "windrush"])
def test_heroes_deploy_from_the_gate(chip):
    game = prepared()
    hero = queued(game, chip)
    finish(turn_of(game, "heirs"))
    assert (hero.zone, game.occupant(NEAR).upgrades, game.occupant(FAR).upgrades) == ("map", REFUGE, REFUGE)


# Windrushes and gateports


@pytest.mark.parametrize(("chip", "health"), [("darb", 2), ("windrush", 5)])
def test_an_heir_hero_on_a_gateport_adds_its_health_and_goes_back(chip, health):
    game = prepared()
    game.update(game.occupant(F2), back="")  # it must not teleport there
    hero = place(game, chip, "heirs", (3, -1), health=health)
    finish(turn_of(game, "heirs"))
    assert (hero.zone, wrap_up(game)) == ("barracks", {"heir-source": health})


def test_an_heir_minion_uses_gateports_as_usual():
    game = prepared()
    game.update(game.occupant(F2), back="")
    harrier = place(game, "harrier", "heirs", (3, -5))
    finish(turn_of(game, "heirs"))
    assert (harrier.at, wrap_up(game)) == (HEX_B, {"heir-source": 0})


def test_a_lone_windrush_keeps_the_wave_going_all_the_way_to_the_gateport():
    game = prepared()
    windrush = queued(game, "windrush")
    assert is_hero(game, windrush)
    play_until(start(game, play_round()), lambda game: game.prompt.question == "stalemate")
    assert (game.prompt, wrap_up(game)) == (None, {"heir-source": 5})


@pytest.mark.parametrize(("chip", "fate"), [("windrush", ("heirs", "barracks")), ("keem", ("graft", "map"))])
def test_mindbreaker_cannot_take_a_windrush(chip, fate):
    game = prepared()
    game.update(game.faction("graft"), advancements=["graftport-1", "graftport-2"])
    hero = place(game, chip, "heirs", (1, 0), health=1)
    finish(start(game, attack(nucleus(game), hero)))
    assert (hero.owner, hero.zone) == fate


def test_only_graft_king_nestor_is_locked():
    game = prep(prepared(), 20)
    assert blocked(game, "add:graft-king-nestor-1")
    assert {"add:false-messiah-1", "add:grafted-joust-1"} <= set(keys(game))


# Objectives, loss and wrap-up


@pytest.mark.parametrize(
    ("spire", "objectives", "there"),
    [("golgi-apparatus", [1], "graft-king-nestor"), ("mitochondria", [], None)],
)
def test_objective_1_needs_a_golgi_and_brings_nestor(spire, objectives, there):
    game = prepared()
    place(game, spire, "graft", (5, -2), upgrades=["attack"])
    place(game, "windrush", "heirs", (4, -4), health=1)
    finish(turn_of(game, "heirs", 1))
    king = game.occupant((4, -1))
    assert (game.state.objectives, king and king.chip, king and king.health) == (
        objectives,
        there,
        there and 6,
    )


@pytest.mark.parametrize(
    ("second", "gate", "expected"), [(4, 2, ([2, 3], True)), (5, 2, ([3], True)), (4, 3, ([], None))]
)
def test_objectives_2_and_3_when_the_gate_falls_after_two_heroes_got_through(second, gate, expected):
    game = clear_spires(prepared())
    for health in (5, second):
        place(game, "windrush", "heirs", (4, -1), health=health)
        finish(turn_of(game, "heirs"))
    game.update(game.faction("heirs"), gate_health=gate)
    place(game, "grafted-aegis", "graft", (8, -4))
    assert outcome(finish(turn_of(game, "graft"))) == expected
    assert wrap_up(game) == {"heir-source": 5 + second}


def test_the_scenario_is_lost_if_the_gate_outlasts_wave_5():
    game = prepared(5)
    game.update(game.state, objectives=[1])
    assert not close_wave(game).state.result.won


def test_wave_4_may_end_with_the_gate_standing():
    assert until(start(prepared(4), end_wave()), "event").state.wave == 5


def test_the_wrap_up_is_read_in_another_box():
    assert "Last Gasp" in prepared().kit.scenario.wrap_up[0].elsewhere


@pytest.mark.parametrize("chip", ["windrush", "darb"])
def test_an_infested_hero_that_a_gateport_takes_home_stays_infested(chip):
    game = prepared()
    hero, worm = place(game, chip, "heirs", (3, -1), health=3), fetch(game, "graft", "rotten-worms")
    game.relocate(worm, "under")
    game.update(hero, under=[worm.id])
    finish(turn_of(game, "heirs"))
    assert (hero.zone, hero.under, worm.zone) == ("barracks", [worm.id], "under")

    game.enstack(hero, "heirs-gate")
    refresh(game, hero)
    finish(start(game, defeat(hero, Defeat(hero.at))))
    assert (hero.under, worm.zone) == ([], "barracks")


def test_the_closest_hero_is_never_nucleus_while_there_is_another():
    game = prepared()
    game.delete(game.occupant(F1))
    worm = place(game, "fury-worm", "graft", HEX_B)
    game.relocate(nucleus(game), "map", (3, -2))
    darb = place(game, "darb", "heirs", (7, -5))
    assert route_length(game, darb, nucleus(game).at) < route_length(game, darb, worm.at)

    assert mark_of(start(game, settle_mark(darb)), darb) is worm


def test_a_gateport_that_the_wave_reveals_says_why():
    assert "The wave table reveals the gateport on hex F2." in log(start(prepared(2), play_wave()))
