"""Laws Outside the Laws: its islands, open gates, marks, events and wrap-up, on the practice map."""

from collections import Counter

import pytest

from content.scenario import Placement
from tabletop.bots.run import autoplay
from tabletop.engine.events import Hit
from tabletop.engine.state import freeze, thaw
from tabletop.rules.combat.damage import deal
from tabletop.rules.combat.targets import unit_targets
from tabletop.rules.economy.spires import sites
from tabletop.rules.flow.ending import objectives
from tabletop.rules.flow.waves import EVENT, next_wave, resolve_event
from tabletop.rules.movement.marks import distance_to_mark, mark_of, settle_mark
from tabletop.rules.movement.routes import NO_ROUTE
from tabletop.rules.pieces.kinds import spires_of, units_in_play
from tabletop.rules.talents.waygates import can_hold_waygate, waygates
from tabletop.rules.terrain.earthscapes import keeps_paths
from tabletop.rules.terrain.landmarks import face_down, identify
from tabletop.rules.wording import name
from tabletop.scenarios.chapters.uprising_5 import island_of
from tabletop.scenarios.rulebook import build_game
from tabletop.scenarios.setup import practice_kit
from tests.scenarios.uprising_coop_support import (
    ends,
    move_to,
    offered,
    prep,
    set_up,
    stacked,
    to_the_end,
    turn_of,
)
from tests.support import answer, do_nothing, keys, log, scenario, start, until, wrap_up
from tests.uprising_support import put

GATE = {"brawnen": (0, -2), "grovetenders": (7, -5), "narora": (14, -9)}
BEFORE_GATE = {"brawnen": (0, -1), "grovetenders": (7, -4), "narora": (14, -8)}
WAYGATE = {"brawnen": (4, 0), "grovetenders": (12, 1), "narora": (18, -4)}
WELL = {"brawnen": (1, 2), "grovetenders": (7, 0), "narora": (15, -5)}
SITE = {"brawnen": "1,5", "grovetenders": "8,2", "narora": "16,-2"}


def prepared(site="brawnen", **choices):
    game = set_up(5, SITE[site], **choices)
    for spire in [spire for faction in GATE for spire in spires_of(game, faction)]:
        game.delete(spire)
    return game


def gateports(game, *islands):
    return [put(game, "gateport", WELL[island], "") for island in islands]


def awake(game):
    """An opponent out of the way keeps the campfire off."""
    put(game, "burnout", (16, -3), "narora")
    return game


def test_set_up_has_no_swamps_and_no_londil_and_only_the_two_boxes():
    game = scenario("uprising-5", boxes=("base", "other"))

    assert [landmark.back for landmark in face_down(game)] == ["any"] * 12
    assert "londil" not in game.pile("market")
    assert {game.kit.chips[chip].box for chip in game.pile("market")} == {"base", "uprising"}


@pytest.mark.parametrize(
    ("site", "gate", "wells"),
    [
        ("brawnen", (1, 5), {(0, 6), (2, 5)}),
        ("grovetenders", (8, 2), {(7, 3), (9, 2)}),
        ("narora", (16, -2), {(15, -1), (17, -2), (17, -3)}),  # its gate touches an earthscape
    ],
)
def test_the_heirs_choose_their_site_and_a_save_keeps_it(site, gate, wells):
    played = prepared(site)
    loaded = build_game(practice_kit("uprising-5"), thaw(freeze(played.state)))

    for game in (played, loaded):
        assert game.piece("heirs-gate").at == gate
        assert set(sites(game, game.sample("refuge", "heirs"))) == wells


def looked_at(game, at):
    return start(game, identify(game.occupant(at), "uprising"))


def test_the_last_landmark_of_an_island_is_its_gateport_if_no_other_was():
    game = prepared(at_table=True)
    for at, chip, unseen in [((0, 0), "thoraxx", 4), ((-2, 1), "cebyssa", 3), ((1, 2), "grail-wolves", 2)]:
        bag = looked_at(game, at).prompt.bag
        assert bag.count("gateport") * unseen == len(bag)
        answer(game, chip)

    assert looked_at(game, (2, 3)).occupant((2, 3)).chip == "gateport"


def test_an_island_has_only_one_gateport():
    game = answer(looked_at(prepared(at_table=True), (0, 0)), "gateport")

    assert "gateport" not in keys(looked_at(game, (1, 2)))
    assert "gateport" in keys(looked_at(answer(game, "thoraxx"), (7, 0)))


@pytest.mark.parametrize(("number", "goal"), [(1, "brawnen"), (2, "narora"), (3, "grovetenders")])
@pytest.mark.parametrize("units", [3, 4])
def test_four_units_through_a_gate_meet_its_objective_and_three_do_not(number, goal, units):
    game = prepared()
    beneath = ["militia-defender", "militia-ranger", "militia-ranger"][: units - 1]
    put(game, "militia-defender", BEFORE_GATE[goal], under=beneath, tag=f"{goal} island")
    to_the_end(turn_of(game, "uprising"))

    assert game.state.objectives == ([number] if units == 4 else [])
    assert objectives(game)[number - 1].text == f"{units} of 4 units"
    game.update(game.state, wave=3)
    assert to_the_end(start(game, next_wave())).state.result.won == (units == 4)


@pytest.mark.parametrize("site", SITE)
def test_every_island_has_a_waygate_and_every_army_a_route(site):
    game = to_the_end(prep(prepared(site)))

    assert {gate.at for gate in waygates(game, "uprising")} == set(WAYGATE.values())
    assert all(distance_to_mark(game, unit) < NO_ROUTE for ai in GATE for unit in units_in_play(game, ai))


def test_the_heirs_reach_the_gate_of_their_own_island():
    game = prepared("grovetenders")

    for _ in range(4):
        put(awake(game), "harrier", (8, 1), "heirs")
        for _ in range(2):  # 7 hexes at movement 4
            to_the_end(turn_of(game, "heirs"))

    assert game.state.objectives == [3]


@pytest.mark.parametrize(("linked", "deploys"), [((), False), (("brawnen", "grovetenders"), True)])
def test_the_grovetenders_wait_until_gateports_give_them_a_route(linked, deploys):
    game = prepared()
    game.update(game.occupant(WAYGATE["grovetenders"]), chip="destroyed-waygate")
    gateports(game, *linked)
    to_the_end(turn_of(to_the_end(prep(game)), "grovetenders"))

    assert any(piece.chip == "war-briar" for piece in game.on_map()) == deploys


def test_both_players_count_together_and_their_units_never_come_back():
    game = awake(prepared())
    put(game, "militia-defender", (0, -1), under=["militia-defender", "nomad"], tag="brawnen island")
    darb = put(game, "darb", (-1, -1), "heirs")
    to_the_end(turn_of(game, "uprising"))
    to_the_end(move_to(turn_of(game, "heirs"), darb, GATE["brawnen"]))

    assert game.state.objectives == [1]
    assert not {"militia-defender", "darb"} & {p.chip for p in game.state.pieces.values() if p.zone != "gone"}
    assert "nomad" not in game.pile("market-discard")


def test_a_hero_that_walks_in_gives_back_its_upgrades_and_equipment():  # LIM-13, GEAR-9
    game = awake(prepared())
    darb = put(game, "darb", (-1, -1), "heirs")
    game.update(darb, upgrades=["attack"], gear=[game.create("time-vials", "heirs", zone="under").id])
    to_the_end(move_to(turn_of(game, "heirs"), darb, GATE["brawnen"]))

    assert (darb.zone, darb.upgrades, game.pile("market-discard")) == ("gone", [], ["time-vials"])


def test_a_fast_minion_goes_in_and_a_hero_cannot_pass_through_a_gate():
    game = awake(prepared())
    harrier = put(game, "harrier", (-1, 0), "heirs")
    assert harrier.zone == "map" and to_the_end(turn_of(game, "heirs")) and harrier.zone == "gone"

    put(game, "netorut", (0, -1))
    paths = [option.path for option in until(turn_of(game, "uprising"), "move").prompt.legal()]
    assert GATE["brawnen"] in ends(game) and not any(GATE["brawnen"] in path[:-1] for path in paths)


def test_opposing_gates_take_no_attack_and_no_damage():
    game = prepared()
    netorut, gate = put(game, "netorut", (0, -1)), game.piece("brawnen-gate")
    start(game, deal(gate, Hit(gate.id, 3)))

    assert unit_targets(game, netorut) == []
    assert game.faction("brawnen").gate_health == 10


def test_the_ai_attacks_a_players_gate_and_does_not_enter_it():
    game = prepared()
    battleborn = put(game, "battleborn", (1, 4), "brawnen", promoted=True)
    to_the_end(turn_of(game, "brawnen"))

    assert (battleborn.at, game.faction("heirs").gate_health) == ((1, 4), 8)


@pytest.mark.parametrize(
    ("player", "at", "ai"), [("heirs", (1, 4), "brawnen"), ("uprising", (11, 0), "grovetenders")]
)
def test_either_players_gate_falling_loses(player, at, ai):
    game = prepared()
    game.update(game.faction(player), gate_health=1)
    game.update(game.state, objectives=[1])
    put(game, "battleborn" if ai == "brawnen" else "war-briar", at, ai)

    assert not to_the_end(turn_of(game, ai)).state.result.won


def test_an_earthscape_may_extend_an_island_but_not_join_two():
    game = prepared()

    assert keeps_paths(game, Placement(tile=12, at=(-3, 2)))
    assert not keeps_paths(game, Placement(tile=12, at=(4, 1)))


@pytest.mark.parametrize(
    ("revealed", "legal"),
    [((), False), (("grovetenders",), False), (("narora",), True)],
)
def test_unstable_needs_a_gateport_on_another_island(revealed, legal):
    game = prepared()
    gateports(game, *revealed)
    waygate = game.occupant(WAYGATE["grovetenders"])

    assert (waygate.id in [offer.piece for offer in offered(turn_of(game, "uprising"), "unstable")]) == legal


@pytest.mark.parametrize(("site", "legal"), [("narora", True), ("brawnen", False)])
def test_that_island_also_needs_a_waygate_or_the_heirs(site, legal):
    game = prepared(site)
    gateports(game, "narora")
    game.update(game.occupant(WAYGATE["narora"]), chip="destroyed-waygate")

    assert bool(offered(turn_of(game, "uprising"), "unstable")) == legal


def test_unstable_reveals_its_own_island_alone():
    game = prepared(at_table=True)
    gateports(game, "narora")
    waygate = game.occupant(WAYGATE["grovetenders"])
    answer(turn_of(game, "uprising"), f"unstable:{waygate.id}", "thoraxx", "cebyssa", "grail-wolves")

    assert sorted(p.chip for p in game.on_map() if not p.owner and not p.back and 5 <= p.at[0] <= 10) == [
        "cebyssa",
        "gateport",
        "grail-wolves",
        "thoraxx",
    ]
    assert len(face_down(game)) == 4 + 3


def test_gateports_cannot_be_overloaded():
    game = awake(prepared())
    gateports(game, "brawnen")
    put(game, "netorut", (0, 2))
    game.update(game.faction("uprising"), source=6)

    assert until(turn_of(game, "uprising"), "move") and not offered(game, "overload")


def test_in_some_books_a_new_waygate_needs_gateports_to_every_opposing_gate():
    game = prepared(options={"island-waygates": "every-gate"})
    gateports(game, "brawnen", "grovetenders")
    assert not can_hold_waygate(game, "uprising", (2, 3))

    gateports(game, "narora")
    assert can_hold_waygate(game, "uprising", (2, 3))


@pytest.mark.parametrize("saved", [{}, {"island-waygates": "all-gates"}])
def test_a_new_waygate_needs_only_its_own_islands_gate(saved):
    assert all(can_hold_waygate(prepared(options=saved), "uprising", well) for well in WELL.values())


def test_the_heirs_mark_only_gates_that_path_and_gateports_reach():
    game = prepared("grovetenders")
    joust = put(game, "joust", (8, 1), "heirs")
    assert mark_of(start(game, settle_mark(joust)), joust).owner == "grovetenders"

    gateports(game, "grovetenders", "narora")
    game.update(game.faction("heirs"), marks={})
    assert sorted(keys(start(game, settle_mark(joust)))) == ["grovetenders-gate", "narora-gate"]


def test_the_uprising_marks_the_gate_of_each_island_that_it_deploys_on():
    game = prepared()
    gateports(game, *GATE)
    until(prep(game), "prep", "uprising")
    far = game.occupant(WAYGATE["narora"])
    answer(game, "add:militia-defender", "add:militia-ranger", f"to-{far.id}:militia-ranger")
    marks = {
        game.stack_hex(stack): mark_of(to_the_end(game), game.piece(stack.units[0])).owner
        for stack in list(game.state.stacks)
        if stack.owner == "uprising"
    }

    assert marks[WAYGATE["narora"]] == "narora" and len(marks) == 2
    assert all(WAYGATE[owner] == at for at, owner in marks.items())


@pytest.mark.parametrize("linked", [(), ("brawnen", "narora")])
def test_the_ai_marks_the_heirs_if_it_has_a_route_and_else_its_nearest_waygate(linked):
    game = prepared()
    gateports(game, *linked)
    to_the_end(prep(game))
    marks = {ai: game.piece(game.faction(ai).marks[""]).at for ai in GATE}

    narora = (1, 5) if linked else WAYGATE["narora"]
    assert marks == {"brawnen": (1, 5), "grovetenders": WAYGATE["grovetenders"], "narora": narora}


@pytest.mark.parametrize("event", range(1, 7))
def test_each_event_adds_two_units_to_the_bottom_of_one_stack(event):
    game = prepared()
    game.note(game.state, EVENT, 0)
    to_the_end(prep(start(game, resolve_event(event))))

    assert stacked(game, "brawnen") == ["battleborn*"] * 3 + ["dispatch*"] * 2 * (event <= 2)
    assert stacked(game, "narora") == ["conduit", "burnout", "drift"] + ["arcbright", "bishop"] * (
        event in (3, 4)
    )
    assert stacked(game, "grovetenders") == ["war-briar*"] * 3 + ["vineherald*"] * 2 * (event >= 5)


def test_the_heirs_have_5_cp_and_the_uprising_selects_without_limit():
    game = prepared()
    game.create("elite-duelist", "uprising")
    assert until(prep(game), "prep", "heirs").faction("heirs").cp == 5

    until(game, "prep", "uprising")
    answer(game, "add:elite-duelist", *["add:militia-ranger", "add:militia-defender"] * 2, "add:netorut")
    assert len(stacked(game, "uprising")) == 6


def test_the_wrap_up_records_both_gates_and_only_the_mercs_that_got_in():
    game = prepared()
    game.update(game.faction("uprising"), gate_health=4)
    game.update(game.faction("heirs"), gate_health=7)
    put(game, "militia-defender", (0, -1), under=["nomad", "convict"], tag="brawnen island")
    put(game, "emissary", (8, 0), tag="grovetenders island")

    assert wrap_up(to_the_end(turn_of(game, "uprising"))) == {
        "uprising-gate-health": 4,
        "heirs-gate-health": 7,
        "mercs-through-gates": "convict,nomad",
    }


def test_a_stack_of_four_landmarks_leaves_an_islands_further_wells_open():
    game = prepared()

    assert set(sites(game, game.sample("rebuilt-ruins", "uprising"))) == {(3, 0), (12, 0), (17, -3)}
    assert Counter(island_of(game, landmark.at) for landmark in face_down(game)) == dict.fromkeys(GATE, 4)


def test_the_quick_player_usually_reaches_the_last_wave_and_sometimes_wins():
    reports = [autoplay("uprising-5", seed) for seed in range(1, 21)]

    assert sum(report.waves == 3 for report in reports) >= 10
    assert any(report.result == "won" for report in reports)


@pytest.mark.parametrize("seed", range(1, 6))
def test_a_player_who_does_nothing_loses(seed):
    assert not do_nothing(start(scenario("uprising-5", seed=seed))).won


def test_the_waygates_share_a_letter_so_each_goes_by_its_island():
    game = prepared()

    assert [name(game, game.occupant(at)) for at in WAYGATE.values()] == [
        "Waygate on the Brawnen’s island",
        "Waygate on the Grovetenders’ island",
        "Waygate on the Narora’s island",
    ]


def test_the_uprising_is_told_why_chips_are_free_and_never_that_it_has_0_cp():
    game = scenario("uprising-5")

    assert "you pay for one when you use it" in until(game, "market", "uprising").prompt.hint
    assert "The Uprising: 0 CP" not in log(until(game, "prep", "uprising"))
