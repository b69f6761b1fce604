"""Forsake Your Tranquility, line by line, on its practice map."""

import pytest

from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import after_turn, end_wave, play_wave, roll_event
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.pieces.kinds import gate_health
from tabletop.rules.pieces.zones import in_barracks
from tabletop.rules.terrain.landmarks import LANDMARKS
from tests.rules.factions.graft.lair import motility, prep, sides
from tests.support import answer, blocked, finish, keys, log, place, play_until, scenario, start, wrap_up

HEX_A = (1, -3)
LOCKED = ("grafted-briar", "grafted-joust", "grafted-aegis", "false-messiah", "graft-king-nestor")


def begun(roll=1):
    """Set up, and waiting for the first event die."""
    return play_until(answer(start(scenario("graft-1")), roll), lambda game: game.prompt.die == "event")


def prepared(wave, roll=1):
    """Set up and in the given wave, with nothing on the agenda."""
    game = begun(roll)
    game.state.agenda.clear()
    game.update(game.state, wave=wave)
    return game


def at_prompt(game, question):
    return play_until(game, lambda game: game.prompt.question == question)


def wave_at(wave, question, roll=1):
    return at_prompt(answer(start(prepared(wave - 1, roll), play_wave()), 1, "motility"), question)


def golgi(game, *upgrades, chip="golgi-apparatus"):
    """On the well beside the path hex (1, 0)."""
    game.delete(game.occupant((1, 1)))
    return place(game, chip, "graft", (1, 1), upgrades=list(upgrades))


def stacks(game):
    own = (stack for stack in game.state.stacks if stack.owner == "grovetenders")
    return [[f"{p.chip}{'*' * p.promoted}" for p in map(game.piece, stack.units)] for stack in own]


# Set-up


@pytest.mark.parametrize(
    ("roll", "chip"),
    list(enumerate(["rogue-grizzled-oak"] * 2 + ["traxxyr-hellion"] * 2 + ["traxxyr-roughneck"] * 2, 1)),
)
def test_the_d6_sets_a_landmark_minion_aside(roll, chip):
    game = begun(roll)
    assert chip not in game.pile(LANDMARKS)
    assert in_barracks(game, "grovetenders", chip)


def test_one_of_the_three_gateports_is_set_aside():
    assert begun().pile(LANDMARKS).count("gateport") == 2


def test_motility_starts_at_0_and_is_4_in_wave_1():
    assert (motility(scenario("graft-1")), motility(begun())) == (0, 4)


def test_the_market_offers_no_earthscape():
    game = wave_at(1, "market")
    assert [bool(option.chip) for option in game.prompt.options if option.key != "pass"] == [True] * 3


# Events


def event(game, *answers):
    return answer(start(game, roll_event()), *answers)


@pytest.mark.parametrize("roll", [1, 2, 3])
@pytest.mark.parametrize(("choice", "expected"), [("source", (3, 4)), ("motility", (0, 7))])
def test_event_1_to_3_gives_source_or_motility(roll, choice, expected):
    game = event(prepared(1), roll, choice)
    assert (game.faction("graft").source, motility(game)) == expected


@pytest.mark.parametrize(("roll", "choice", "health"), [(4, "yes", 8), (5, "yes", 8), (4, "no", 7)])
def test_event_4_or_5_may_take_nucleus_past_its_health_stat(roll, choice, health):
    assert gate_health(event(prepared(1), roll, choice), "graft") == health


def test_event_6_removes_the_bottom_upgrade_even_a_fortification():
    game = event(prepared(1), 6, "shrubbery")
    assert game.occupant((4, -1)).upgrades == ["attack"]
    assert game.occupant((8, -6)).upgrades == ["attack", "range"]


def test_event_6_can_defeat_a_spire_for_no_reward():  # SPIRE-8, DEF-8
    game = event(event(prepared(1), 6, "reetall"), 6, "reetall")
    assert (game.occupant((8, -6)), game.faction("graft").source) == (None, 0)


# The wave table and the AI's rules


@pytest.mark.parametrize(("wave", "income", "cp"), [(1, 7, 3), (2, 1, 5), (3, 1, 7)])
def test_income_and_cp_with_one_spire(wave, income, cp):
    game = prepared(wave - 1)
    golgi(game, "attack")
    at_prompt(answer(start(game, play_wave()), 1, "motility"), "prep")
    assert (game.faction("graft").source, game.faction("graft").cp) == (income, cp)


def stacked(wave, roll=1):
    """With every deployment stack built, and the Onslaught about to start."""
    return answer(wave_at(wave, "prep", roll), "add:rotten-worms", "done")


@pytest.mark.parametrize(
    ("wave", "first", "units"),
    [
        (1, "graft", ["taproot", "taproot"]),
        (2, "grovetenders", ["taproot", "taproot", "treed*"]),
        (3, "graft", ["taproot", "taproot", "taproot", "ogregrowth*"]),
    ],
)
def test_turn_order_and_the_grovetenders_stack(wave, first, units):
    game = stacked(wave)
    assert (game.state.order[0], stacks(game)) == (first, [units])


def test_the_marks_are_their_gate_and_nucleus():
    game = stacked(1)
    assert mark_of(game, game.piece("rotten-worms-1")).id == "grovetenders-gate"
    assert mark_of(game, game.piece("taproot-1")).chip == "nucleus"


def test_in_wave_3_the_player_picks_a_grovetender_spire_to_upgrade():
    game = answer(wave_at(3, "ai-build"), "reetall")
    assert (len(game.occupant((8, -6)).upgrades), len(game.occupant((4, -1)).upgrades)) == (3, 2)


def test_in_wave_4_the_vineheralds_and_the_minion_deploy_from_the_gateport():
    game = stacked(4, roll=3)
    assert game.occupant(HEX_A).chip == "gateport"
    assert stacks(game)[1] == ["vineherald", "vineherald", "traxxyr-hellion"]
    assert game.whereabouts(game.piece("traxxyr-hellion-1")) == HEX_A
    play_until(game, lambda game: game.piece("traxxyr-hellion-1").zone == "map")
    assert game.piece("traxxyr-hellion-1").owner == "grovetenders"
    assert "Deploy Traxxyr Hellion" in log(game)


def test_only_the_gateport_on_hex_a_cannot_be_overloaded():
    game = wave_at(4, "market")
    assert game.forbids(game.occupant(HEX_A), "be-overloaded")
    assert not game.forbids(game.create("gateport", zone="map", at=(0, 0)), "be-overloaded")


def test_a_hero_on_hex_a_makes_room_for_the_gateport():
    game = prepared(3)
    hero = place(game, "fury-worm", "graft", HEX_A)
    at_prompt(start(game, play_wave()), "event")
    assert game.occupant(HEX_A).chip == "gateport"
    assert hero.at in game.board.beside(HEX_A)


@pytest.mark.parametrize("chip", ["mitochondria", "the-bunker"])
def test_a_spire_on_hex_a_goes_back_to_the_barracks(chip):
    game = prepared(3)
    spire = place(game, chip, "graft", HEX_A, upgrades=["attack"])
    at_prompt(start(game, play_wave()), "event")
    assert (game.occupant(HEX_A).chip, spire.zone, spire.owner) == ("gateport", "barracks", "graft")


# Scenario rules


def test_five_units_are_locked():
    game = prep(prepared(2), 20)
    assert all(blocked(game, f"add:{chip}-1").startswith("Not ") for chip in LOCKED)
    assert {"add:rotten-worms-1", "add:spitting-worm-1", "add:fury-worm-1"} <= set(keys(game))


def shot(game, chip, health, roll):
    """An AI minion walks up to Nucleus past the spire on (1, 1), which rolls this."""
    game.update(game.state, phase="onslaught")
    place(game, chip, "grovetenders", (2, -1), health=health)
    return answer(start(game, take_turn("grovetenders")), roll)


@pytest.mark.parametrize(("choice", "promoted"), [("yes", True), ("no", False)])
def test_a_golgi_defeating_a_war_briar_unlocks_grafted_briars(choice, promoted):
    game = prepared(2)
    golgi(game, "attack")
    finish(answer(shot(game, "war-briar", 1, 1), choice))
    assert sides(game, "grafted-briar") == [promoted] * 2
    assert "add:grafted-briar-1" in keys(prep(game, 20))
    assert blocked(game, "add:grafted-joust-1")


def test_another_spire_unlocks_nothing():
    game = prepared(2)
    golgi(game, "attack", chip="mitochondria")
    finish(shot(game, "war-briar", 1, 1))
    assert game.faction("graft").source == 1
    assert "Golgi Apparatus" in blocked(prep(game, 20), "add:grafted-briar-1")


# Objectives


def last_turn(game, *answers):
    """The Graft takes the turn that ends the wave, since no minion is in play."""
    game.update(game.state, phase="onslaught", order=["graft", "grovetenders"])
    start(game, take_turn("graft"), after_turn(0), end_wave())
    return answer(game, *answers)


@pytest.mark.parametrize(("gate", "objectives"), [(7, [1]), (8, [])])
def test_objective_1_needs_nucleus_ahead_of_their_gate(gate, objectives):
    """Worms hit the gate for 1 and fall to its answer, leaving it on 6 or on 7 against Nucleus's 7."""
    game = prepared(4)
    game.update(game.faction("grovetenders"), gate_health=gate)
    game.update(game.occupant((8, -6)), upgrades=["fortification"])
    place(
        game,
        "rotten-worms",
        "graft",
        next(at for at in game.board.beside((9, -5)) if game.board.terrain(at) == "path"),
    )
    finish(last_turn(game))
    assert gate_health(game, "grovetenders") == gate - 1
    assert (game.state.objectives, game.state.result.won) == (objectives, bool(objectives))


def test_objectives_1_and_2_are_not_checked_before_the_end_of_wave_4():
    game = prepared(3)
    game.update(game.faction("grovetenders"), gate_health=1)
    golgi(game, *["attack"] * 8)
    at_prompt(last_turn(game), "event")
    assert (game.state.wave, game.state.objectives) == (4, [])


@pytest.mark.parametrize(("roll", "objectives"), [(1, [2]), (0, [])])
def test_objective_2_needs_twice_their_4_chips(roll, objectives):
    """The spire holds 7 chips, and splices an eighth only if its die hits."""
    game = prepared(4)
    golgi(game, "attack", *["fortification"] * 6)
    game.update(game.state, phase="onslaught")
    place(game, "treed", "grovetenders", (2, -1), health=1)
    finish(answer(start(game, take_turn("grovetenders"), end_wave()), roll))
    assert (game.state.objectives, game.state.result.won) == (objectives, bool(objectives))


@pytest.mark.parametrize(("held", "objectives"), [(2, [3]), (1, [])])
def test_objective_3_needs_all_three_taproots_at_once(held, objectives):
    game = prepared(2)
    spliced = [f"taproot-{n}" for n in range(1, held + 1)]
    for taproot in spliced:
        game.relocate(game.piece(taproot), "under")
    spire = golgi(game, "attack", *spliced)
    finish(shot(game, "taproot", 2, 2))
    assert (len(spire.upgrades), game.state.objectives) == (held + 2, objectives)


def test_the_scenario_is_lost_when_nucleus_falls_whatever_was_earned():  # AI-END-5
    game = prepared(2)
    game.update(game.state, objectives=[3], phase="onslaught")
    game.update(game.piece("nucleus-1"), health=1)
    place(game, "treed", "grovetenders", (0, 1))
    assert not finish(start(game, take_turn("grovetenders"))).state.result.won


@pytest.mark.parametrize(("wave", "noted"), [(3, False), (4, True)])
def test_the_wrap_up_counts_the_spires_left(wave, noted):
    game = prepared(wave)
    golgi(game, "attack")
    assert ("You end with 1 spire" in log(start(game, end_wave()))) is noted
    assert wrap_up(game) == {"spires-left": 1}
