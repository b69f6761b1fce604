"""The Face of Things to Come: its rules, AI, events, marks and objectives, on the practice map."""

import pytest

from tabletop.advice.setup_checklist import checklist
from tabletop.rules.combat.targets import spire_targets, unit_targets
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import EVENT, phase_turn
from tabletop.rules.movement.marks import mark_of, settle_mark
from tabletop.rules.pieces.kinds import spires_of
from tabletop.rules.pieces.stats import terrains
from tests.support import answer, finish, keys, log, play_until, scenario, start
from tests.uprising_support import build_phase, market_phase, our_turn, prep_phase, put, us

AI, E = "grovetenders", (-1, 0)


def prepared(*, event=3, source=0, wave=1, spires=False):
    """The map as set up, with nothing on the agenda."""
    game = scenario("uprising-1").copy()
    game.update(game.state, wave=wave, phase="onslaught")
    game.update(us(game), source=source)
    game.note(game.state, EVENT, event)
    for spire in () if spires else spires_of(game, AI):
        game.delete(spire)
    return game


def hero_turn(game):
    """Our turn, with an opponent far away to keep the campfire off."""
    put(game, "war-briar", (8, -7), AI)
    return our_turn(game)


def walk(game, *path):
    return answer(game, next(option.key for option in game.prompt.legal() if option.path == path))


def choosing(chip):
    game = answer(start(scenario("uprising-1")), chip)
    assert chip not in game.pile("market")
    play_until(game, lambda game: game.prompt.die == "event").state.agenda.clear()
    game.update(us(game), source=20)
    return game


def test_the_chosen_unit_costs_double_cp_and_others_do_not():
    game = answer(prep_phase(choosing("nomad")), "add:nomad", "add:militia-ranger")

    assert us(game).cp == 20 - 2 * 2 - 3


def test_the_chosen_spire_costs_double_source():
    game = choosing("the-bunker")
    game.delete(game.occupant((0, 1)))

    assert us(answer(build_phase(game), "construct:the-bunker")).source == 20 - 2 * 3


def test_the_chosen_equipment_costs_double_source():
    game = answer(prep_phase(choosing("time-vials")), "add:netorut", "equip-time-vials")

    assert us(game).source == 20 - 2 * 3


def test_only_ungrouped_units_wade():
    game = prepared()
    alone, top = put(game, "militia-ranger", (0, 0)), put(game, "militia-defender", (1, 0))
    game.update(top, under=[game.create("nomad", "uprising", zone="under").id])

    assert (terrains(game, alone), terrains(game, top)) == ({"path", "water"}, {"path"})


@pytest.mark.parametrize(("event", "toll"), [(1, 1), (4, 1), (5, 2), (6, 2)])
@pytest.mark.parametrize("choice", ["pay", "suffer"])
def test_crossing_water_costs_source_or_health_and_double_on_event_5_or_6(event, toll, choice):
    game = prepared(event=event, source=2)
    netorut = put(game, "netorut", (0, -1))

    walk(hero_turn(game), (0, -1), (1, -2), (2, -2))
    answer(play_until(game, lambda game: game.prompt.question == "water-toll"), choice)

    assert (us(game).source, netorut.health) == ((2 - toll, 4) if choice == "pay" else (2, 4 - toll))


@pytest.mark.parametrize(("at", "health"), [((4, 0), 3), ((3, 0), 4)])
def test_standing_in_water_with_no_source_is_damage_without_a_question(at, health):
    game = prepared()
    netorut = put(game, "netorut", at)

    play_until(hero_turn(game), lambda game: game.prompt.question == "water-toll")

    assert (game.prompt, netorut.health) == (None, health)


def test_a_unit_in_water_is_hidden_from_spires_and_from_units_on_land():
    game = prepared(spires=True)
    swimmer, walker = put(game, "militia-defender", (4, 0)), put(game, "militia-defender", (4, -1))
    on_land, in_water = put(game, "war-briar", (3, 0), AI), put(game, "war-briar", (5, 0), AI)

    assert spire_targets(game, game.occupant((5, -1)), "uprising") == [walker]
    assert unit_targets(game, on_land) == [walker]
    assert unit_targets(game, in_water) == [swimmer]
    assert in_water not in unit_targets(game, put(game, "militia-ranger", (5, -2)))


def ai_stack(event, wave):
    game = start(prepared(event=event, wave=wave), phase_turn(AI, "prep"))
    return [(unit.chip, unit.tag) for unit in map(game.piece, game.state.stacks[0].units)]


@pytest.mark.parametrize("event", [3, 6])
def test_the_land_stack_deploys_before_the_water_stack(event):
    assert ai_stack(event, 2) == [("taproot", "land"), ("taproot", "land"), ("treed", "water")]


@pytest.mark.parametrize("event", [1, 2])
def test_event_1_or_2_swaps_the_stacks(event):
    assert ai_stack(event, 2) == [("treed", "land"), ("taproot", "water"), ("taproot", "water")]
    assert [tag for _, tag in ai_stack(event, 4)] == ["water"] * 4


def march(tag, at, *, event=1, health=3):
    game = prepared(event=event)
    briar = put(game, "war-briar", at, AI, tag=tag, health=health)
    finish(start(game, take_turn(AI)))
    return briar


def test_a_land_unit_keeps_to_the_path_and_a_water_unit_cuts_across():
    assert march("land", (5, -2)).at == (3, 0)
    assert march("water", (2, -3)).at == (0, -1)  # by way of the water on (1, -2)


def test_a_water_unit_prefers_water_among_equal_moves():
    # Its two steps reach the path on (3, 0) or the water on (3, -1), and each is 4 from the waygate.
    assert march("water", (5, -2)).at == (3, -1)


@pytest.mark.parametrize(
    ("event", "tag", "health"), [(3, "water", 2), (4, "water", 2), (3, "land", 1), (5, "water", 1)]
)
def test_event_3_or_4_heals_grovetenders_in_water(event, tag, health):
    assert march(tag, (5, -2), event=event, health=1).health == health


@pytest.mark.parametrize(
    ("tag", "on_e", "mark"),
    [("land", "waygate", (2, -1)), ("water", "waygate", E), ("water", "destroyed-waygate", (2, -1))],
)
def test_the_grovetenders_marks(tag, on_e, mark):
    game = prepared()
    put(game, "waygate", (2, -1))
    put(game, "waygate", (0, 1))
    game.update(game.occupant(E), chip=on_e)
    briar = put(game, "war-briar", (8, -7), AI, tag=tag)

    assert mark_of(start(game, settle_mark(briar)), briar).at == mark


def test_the_uprising_marks_the_grovetenders_gate():
    game = prepared()
    ranger = put(game, "militia-ranger", (0, 0))

    assert mark_of(start(game, settle_mark(ranger)), ranger).id == "grovetenders-gate"


@pytest.mark.parametrize(("wave", "at"), [(1, (7, -5)), (2, None), (4, (7, -5))])
def test_the_wave_table_upgrades_the_closest_or_furthest_spire(wave, at):
    game = start(prepared(wave=wave, spires=True), phase_turn(AI, "build"))

    grown = [spire.at for spire in spires_of(game, AI) if len(spire.upgrades) == 3]
    assert grown == [at] if at else grown in ([(3, -3)], [(5, -1)])  # those two are both 6 away


@pytest.mark.parametrize(("second", "objectives"), [(4, [1]), (3, [])])
@pytest.mark.parametrize("side", ["waygate", "destroyed-waygate"])
def test_objective_1_is_ten_health_under_the_waygate_on_e(second, objectives, side):
    game = prepared(source=10)
    game.update(game.occupant(E), chip=side)

    for chips in (6, second):
        game.forget("wave")
        finish(answer(market_phase(game), "stockpile", chips))

    assert (game.state.objectives, us(game).source) == (objectives, 4 - second)


def test_the_stockpile_is_the_whole_market_turn_even_with_waygate_hack():
    game = prepared(source=5)
    game.update(game.state, at_table=True)
    game.update(us(game), rules=["waygate-hack"])
    answer(market_phase(game), "waygate-hack")

    assert "stockpile" not in keys(answer(game.copy(), "buy:roa"))
    assert answer(game, "stockpile", 1, "done").state.phase == "draft"


@pytest.mark.parametrize(("third", "objectives"), [((5, -5), [2]), ((5, -3), [])])
def test_objective_2_is_three_spires_defeated_from_water(third, objectives):
    game = prepared(spires=True)
    for spire in spires_of(game, AI):
        game.update(spire, upgrades=["range"])
    for chip, at in (("netorut", (4, 0)), ("londil", (3, -2)), ("barybrund", third)):
        put(game, chip, at)

    finish(hero_turn(game))

    assert (len(spires_of(game, AI)), game.state.objectives) == (1, objectives)


@pytest.mark.parametrize(("second", "objectives"), [("waygate", [3]), ("destroyed-waygate", [])])
def test_objective_3_is_three_working_waygates(second, objectives):
    game = prepared()
    put(game, second, (2, -1))
    put(game, "netorut", (0, 0), promoted=True)

    answer(hero_turn(game), "build-waygate", "0,1")

    assert (game.occupant((0, 1)).chip, game.state.objectives) == ("waygate", objectives)


def test_the_water_stack_is_said_to_go_underneath():
    game = start(prepared(), phase_turn(AI, "prep"))

    assert "Put the Grovetenders’ Water stack underneath the Land stack" in log(game)


def test_the_set_up_puts_no_health_under_waygate_e():
    [step] = [step for step in checklist(scenario("uprising-1")) if step.path == (E,)]

    assert step.lines == ["No health chips under it", "Set the fortress’s gate health to 10"]
