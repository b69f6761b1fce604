"""Throw Down Your Guns: its carryover, rules, events, marks, losses and objectives, on the practice map."""

import pytest

from tabletop.fixes.board import fix_counter
from tabletop.rules.combat.targets import unit_targets
from tabletop.rules.factions.narora_rings import FT_RANGE, ft_range
from tabletop.rules.flow.ending import gate_falls
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import end_wave
from tabletop.rules.pieces.kinds import gates, spires_of
from tests.scenarios.uprising_solo_support import ai_stack, disarm, event_phase, mark, set_up, strike
from tests.support import answer, blocked, finish, keys, play_until, scenario, start
from tests.uprising_support import build_phase, next_cp, our_turn, prep_phase, put, us

AI = "brawnen"
D_HEXES = [(2, -2), (4, -2), (5, -4)]


def prepared(*advancements, ft=0, **settings):
    game = disarm(set_up("uprising-3", **settings))
    game.update(us(game), advancements=list(advancements))
    game.note(us(game), FT_RANGE, ft)
    put(game, "architect", (8, -5), AI)  # far away, to keep the campfire off
    return game


def starting(**carryover):
    game = start(scenario("uprising-3", carryover=carryover))
    return play_until(game, lambda game: game.prompt.question in ("saved-source", "event"))


def test_a_third_of_the_saved_source_buys_one_level_1_advancement():
    game = starting(**{"source-left": 11})

    assert {"advance:power-rings-1", "advance:rogue-garrison-1", "advance:covert-ops-1c", "no"} <= {
        option.key for option in game.prompt.options
    }
    assert not {"advance:fanatic-tower-2", "advance:gateport-1"} & {o.key for o in game.prompt.options}
    assert blocked(game, "advance:headquarters-1") == "It costs 4; you have 3 to spend."
    answer(game, "advance:power-rings-1")
    assert (us(game).advancements, us(game).source, game.prompt.die) == (["power-rings-1"], 0, "event")


@pytest.mark.parametrize("carryover", [{}, {"source-left": 2}])
def test_with_nothing_to_spend_nothing_is_asked(carryover):
    game = starting(**carryover)

    assert (game.prompt.die, us(game).advancements) == ("event", [])


def test_no_waygate_starts_in_play_and_units_deploy_from_the_naroran_gate_even_with_one():
    game = prepared()
    assert [gate.chip for gate in gates(game, "uprising")] == ["fortress-gate"]
    game.delete(game.occupant((2, -2)))
    put(game, "waygate", (2, -2))

    answer(prep_phase(game), "add:militia-ranger")

    assert [stack.gate for stack in game.state.stacks] == ["uprising-gate"]
    assert not any(key.startswith("to-") for key in keys(game))


def test_the_naroran_fortress_wells_take_our_spires():
    game = answer(build_phase(prepared(source=4)), "construct:rubble-rouser")

    assert {option.at for option in game.prompt.legal()} == {(-3, 2), (-2, 3)}


def test_the_power_rings_and_fanatic_tower_are_for_sale_with_our_own():
    game = build_phase(prepared(source=20))
    assert "advance:gateport-1" not in keys(game)
    bought = ["power-rings-1", "power-rings-2", "fanatic-tower-1", "headquarters-1"]

    answer(game, *(f"advance:{advancement}" for advancement in bought))

    assert (us(game).advancements, us(game).source) == (bought, 20 - 3 - 3 - 2 - 4)


def test_ft_range_can_be_fixed():
    assert ft_range(start(prepared(), fix_counter("uprising", FT_RANGE, 3)), "uprising") == 3


def test_brawnen_units_and_siege_towers_leave_waygates_alone():
    game = set_up("uprising-3")
    put(game, "waygate", (2, -4))  # 2 from the siege tower on (2, -2)
    aegis = put(game, "aegis", (2, -3), AI)

    assert unit_targets(game, aegis) == []
    assert us(finish(start(game, take_turn(AI)))).gate_health == 10


@pytest.mark.parametrize(
    ("chip", "netorut", "wanted"),
    [("aegis", True, "fortress-gate"), ("drang", True, "netorut"), ("drang", False, "fortress-gate")],
)
def test_the_brawnen_mark_the_naroran_gate_and_drang_marks_netorut(chip, netorut, wanted):
    game = prepared()
    put(game, "waygate", (5, -4))
    put(game, "netorut" if netorut else "londil", (0, 0))

    found = mark(game, put(game, chip, (7, -5), AI))

    assert (found.chip, found.owner) == (wanted, "uprising")
    assert mark(game, put(game, "militia-ranger", (1, 0))).id == "brawnen-gate"


@pytest.mark.parametrize(("roll", "source", "cp"), [(1, 1, 5), (2, 1, 5), (3, 0, 6), (6, 0, 6)])
def test_the_event_gives_source_or_cp_and_adds_a_minion_on_top(roll, source, cp):
    game = answer(event_phase(prepared("fanatic-tower-1"), roll), "source" if source else "cp")

    assert (us(game).source, ft_range(game, "uprising"), next_cp(game)) == (source, 0, cp)
    assert ai_stack(game) == ("dispatch aegis" if source else "battleborn aegis")


@pytest.mark.parametrize("roll", [2, 3])
def test_the_event_can_raise_ft_range_instead(roll):
    game = answer(event_phase(prepared("fanatic-tower-1", ft=1), roll), "ft-range")

    assert (us(game).source, ft_range(game, "uprising"), next_cp(game)) == (0, 2, 5)


@pytest.mark.parametrize(("owned", "ft"), [((), 0), (("fanatic-tower-1",), 2)])
def test_ft_range_at_its_limit_leaves_no_choice(owned, ft):
    game = event_phase(prepared(*owned, ft=ft), 1)

    assert (game.prompt, us(game).source, ft_range(game, "uprising")) == (None, 1, ft)


@pytest.mark.parametrize(
    ("wave", "stack"),
    [
        (2, "aegis* dispatch*"),
        (3, "source-siege*+aegis*"),
        (4, "battleborn* dispatch* forsaken*"),
        (5, "source-siege+battleborn* drang* forsaken*"),
    ],
)
def test_the_wave_table(wave, stack):
    assert ai_stack(prepared(wave=wave, event=1)) == f"dispatch {stack}"


@pytest.mark.parametrize(("wave", "left"), [(4, 2), (5, 0)])
def test_wave_5_discards_the_landmarks_on_the_two_earthscapes(wave, left):
    game = prepared(wave=wave)
    hero = put(game, "netorut", (-1, -3))

    event_phase(game, 1)

    backs = [piece.back for piece in game.on_map()]
    assert (backs.count("ruins"), backs.count("swamp"), hero.zone) == (left, 2, "map")


@pytest.mark.parametrize(("chip", "lost"), [("netorut", True), ("londil", False)])
def test_losing_netorut_loses_the_scenario_even_with_an_objective(chip, lost):
    game = prepared()
    game.update(game.state, objectives=[1])
    hero = put(game, chip, (7, -5), health=1)

    finish(start(game, take_turn(AI)))

    assert hero.zone == "gone"
    assert (game.state.result is not None and not game.state.result.won) == lost


@pytest.mark.parametrize(("health", "lost"), [(2, True), (3, False)])
def test_losing_the_naroran_gate_loses_the_scenario(health, lost):
    game = prepared()
    game.update(game.state, objectives=[1])
    game.update(us(game), gate_health=health)
    put(game, "aegis", (-1, 1), AI)

    finish(start(game, take_turn(AI)))

    assert (game.state.result is not None and not game.state.result.won) == lost


@pytest.mark.parametrize(
    ("at", "to", "objectives"), [((1, -3), "-1,-3", [1]), ((6, -2), "7,-1", [1]), ((1, -3), "3,-4", [])]
)
def test_objective_1_is_the_portal_ring_to_earthscape_13_or_16(at, to, objectives):
    game = prepared("power-rings-1", "power-rings-2", "fanatic-tower-1", ft=2)
    put(game, "netorut", at)

    assert answer(our_turn(game), "portal-ring", to).state.objectives == objectives


@pytest.mark.parametrize(
    ("first", "at", "wave", "objectives"),
    [
        ("waygate", D_HEXES[0], 5, [2]),
        ("destroyed-waygate", D_HEXES[0], 5, []),
        ("waygate", (2, -4), 5, []),
        ("waygate", D_HEXES[0], 4, []),
    ],
)
def test_objective_2_is_three_working_waygates_on_d_hexes_at_the_end(first, at, wave, objectives):
    game = prepared(wave=wave)
    for tower in spires_of(game, AI):
        game.delete(tower)
    put(game, first, at)
    put(game, "waygate", D_HEXES[1])
    put(game, "netorut", (4, -4), promoted=True)

    finish(answer(our_turn(game), "build-waygate"))
    assert (game.occupant(D_HEXES[2]).chip, game.state.objectives) == ("waygate", [])

    assert start(game, end_wave()).state.objectives == objectives


@pytest.mark.parametrize(("choice", "objectives"), [("end", [2]), ("play-on", [])])
def test_objective_2_is_also_checked_if_the_scenario_ends_with_the_brawnen_gate(choice, objectives):
    game = prepared(wave=3)
    for tower in spires_of(game, AI):
        game.delete(tower)
    for at in D_HEXES:
        put(game, "waygate", at)
    game.update(game.faction(AI), gate_health=0)
    assert finish(answer(start(game, gate_falls(AI)), choice)).state.objectives == objectives


@pytest.mark.parametrize(("second", "objectives"), [("netorut", [3]), ("londil", [])])
def test_objective_3_is_two_forsaken_defeated_by_netorut(second, objectives):
    game = prepared()
    heroes = {"netorut": put(game, "netorut", (0, 0)), "londil": put(game, "londil", (2, -1))}

    for chip in ("netorut", second):
        forsaken = put(game, "forsaken", (1, 0), AI, health=1)
        finish(strike(our_turn(game), heroes[chip], forsaken))
        assert forsaken.zone == "barracks"

    assert game.state.objectives == objectives
