"""Stand for Yours: its rules, AI, events, marks, loss, outcome and objectives, on the practice map."""

import pytest

from tabletop.fixes.board import fix_remove
from tabletop.rules.combat.attack import attack
from tabletop.rules.economy.market import EARTHSCAPE_ON_OFFER
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.pieces.stats import attack_stat, reach
from tabletop.rules.terrain.earthscapes import earthscape_options, held_earthscapes
from tabletop.rules.terrain.landmarks import reveal
from tabletop.scenarios.chapters.uprising_4 import outposts
from tests.scenarios.uprising_solo_support import ai_stack, disarm, event_phase, mark, set_up, strike
from tests.support import answer, finish, keys, play_until, start
from tests.uprising_support import build_phase, market_phase, our_turn, put, us

AI = "brawnen"
C_HEXES, E_HEXES = [(1, -2), (1, -3), (4, 0)], [(4, -3), (5, -3)]


def prepared(*, drills=3, **settings):
    game = disarm(set_up("uprising-4", **settings))
    for outpost in outposts(game)[drills:]:
        game.delete(outpost)
    return game


def forsaken(game):
    return [piece for piece in game.on_map() if piece.chip == "forsaken"]


@pytest.mark.parametrize("chip", ["militia-defender", "netorut"])
def test_an_outpost_has_seven_idle_health_chips_and_any_hit_takes_one(chip):
    game = set_up("uprising-4")
    outpost = game.occupant((1, -2))
    assert (outpost.upgrades, attack_stat(game, outpost), reach(game, outpost)) == (["health"] * 7, 0, 1)

    finish(start(game, attack(put(game, chip, (1, -1)), outpost)))

    assert outpost.upgrades == ["health"] * 6


@pytest.mark.parametrize(("chip", "swamp"), [("grail-wasps", True), ("traxxyr-hellion", False)])
def test_swamp_landmark_minions_have_eight_health(chip, swamp):
    game = prepared()
    landmark = game.occupant((1, 0))
    game.update(landmark, chip=chip)

    start(game, reveal(landmark, "uprising"))

    assert landmark.health == (8 if swamp else game.kit.chips[chip].basic.health)


def test_the_forsaken_attack_but_neither_move_nor_roll_while_an_outpost_stands():
    game = prepared(drills=1)
    defender = put(game, "militia-defender", (4, -4))

    finish(start(game, take_turn(AI)))

    assert ([unit.at for unit in forsaken(game)], defender.zone) == (E_HEXES, "barracks")


def ai_turn(game):
    """Every forsaken die shows a blank."""
    start(game, take_turn(AI))
    while play_until(game, lambda game: game.prompt.kind == "roll").prompt:
        answer(game, "blank")
    return game


def test_the_forsaken_move_once_the_outposts_are_gone():
    game = ai_turn(prepared(drills=0))

    assert not {unit.at for unit in forsaken(game)} & {E_HEXES[0]}
    assert [step.roll for step in game.journal.steps if step.roll].count(("forsaken", "blank")) == 2


def test_each_forsaken_picks_its_own_closest_waygate_every_turn():
    game = prepared(drills=0)
    home, far = game.occupant((-1, 1)), put(game, "waygate", (5, -1))
    first, second = forsaken(game)
    game.relocate(first, "map", (0, 0))
    aegis = put(game, "aegis", (-1, 0), AI)
    game.update(us(game), gate_health=30)  # enough for two turns of blows

    ai_turn(game)
    assert [mark_of(game, unit) for unit in (first, second, aegis)] == [home, far, far]

    game.relocate(first, "map", (3, 0))
    assert mark_of(ai_turn(game), first) is far


@pytest.mark.parametrize(("heroes", "wanted"), [(2, (4, -1)), (1, (0, 0)), (0, (-1, 1))])
def test_kram_marks_the_closest_hero_or_else_the_waygate(heroes, wanted):
    game = prepared()
    for chip, at in [("netorut", (0, 0)), ("londil", (4, -1))][:heroes]:
        put(game, chip, at)
    ranger = put(game, "militia-ranger", (6, -4))

    assert mark(game, put(game, "kram-the-mighty", (8, -5), AI)).at == wanted
    assert mark(game, ranger).id == "brawnen-gate"


@pytest.mark.parametrize("roll", [1, 2])
@pytest.mark.parametrize(
    ("choice", "gate", "chips", "health"),
    [("no", 10, 7, 14), ("outposts", 9, 6, 14), ("forsaken-1", 9, 7, 13)],
)
def test_event_1_or_2_trades_gate_health_for_harm(roll, choice, gate, chips, health):
    game = answer(event_phase(prepared(), roll), choice)

    assert (us(game).gate_health, sum(unit.health for unit in forsaken(game))) == (gate, health)
    assert [len(outpost.upgrades) for outpost in outposts(game)] == [chips] * 3


def test_the_last_point_of_gate_health_cannot_be_traded():
    game = prepared()
    game.update(us(game), gate_health=1)

    assert (event_phase(game, 1).prompt, us(game).gate_health) == (None, 1)


@pytest.mark.parametrize("roll", [3, 4])
def test_event_3_or_4_places_a_free_waygate_on_any_empty_well(roll):
    game = event_phase(prepared(drills=1), roll)

    assert keys(game) == ["no", "1,-3", "4,0"]
    assert (answer(game, "4,0").occupant((4, 0)).chip, us(game).source) == ("waygate", 0)


@pytest.mark.parametrize(("roll", "price"), [(5, "free"), (6, "free"), (4, "2 Source")])
def test_event_5_or_6_waives_the_cost_of_an_earthscape_bought_this_wave_in_the_build_phase(roll, price):
    game = prepared(source=2)
    game.put(held_earthscapes("uprising"), "9")
    game.put(EARTHSCAPE_ON_OFFER, "12")

    finish(answer(market_phase(event_phase(game, roll)), "buy:12"))
    build_phase(game)

    assert {o.value: o.cost for o in earthscape_options(game, "uprising")} == {9: "2 Source", 12: price}
    game.forget("wave")
    assert {option.cost for option in earthscape_options(game, "uprising")} == {"2 Source"}


@pytest.mark.parametrize(
    ("wave", "stack"),
    [
        (1, "aegis* aegis*"),
        (2, "kram-the-mighty* architect*"),
        (3, "dispatch* dispatch* architect*"),
        (4, "dispatch* dispatch* aegis* architect*"),
        (5, "source-siege+aegis* battleborn*+battleborn* dispatch*+dispatch*"),
    ],
)
def test_the_wave_table(wave, stack):
    assert ai_stack(prepared(wave=wave)) == stack


def test_losing_netorut_loses_the_scenario_even_with_an_objective():
    game = prepared()
    game.update(game.state, objectives=[1])
    put(game, "netorut", (4, -4))

    result = finish(start(game, take_turn(AI))).state.result

    assert (result.won, result.reason) == (False, "Netorut is defeated.")


@pytest.mark.parametrize(("health", "objectives"), [(1, [1]), (2, [])])
def test_objective_1_is_two_forsaken_by_any_means(health, objectives):
    game = prepared()
    first, second = forsaken(game)
    game.update(first, health=2)
    game.update(second, health=health)
    netorut = put(game, "netorut", (4, -4))

    finish(strike(our_turn(game), netorut, first))
    answer(event_phase(game, 1), second.id)

    assert (game.state.objectives, game.state.result) == (objectives, None)


@pytest.mark.parametrize(("last", "objectives"), [(1, [2]), (2, [])])
def test_objective_2_is_all_three_outposts(last, objectives):
    game = prepared()
    for outpost, chips in zip(outposts(game), (2, 1, last), strict=True):
        game.update(outpost, upgrades=["health"] * chips)
    netorut = put(game, "netorut", (1, -1))

    finish(strike(our_turn(game), netorut, game.occupant((1, -2))))
    finish(answer(event_phase(game, 2), "outposts"))

    assert (game.state.objectives, game.state.result) == (objectives, None)


def test_outposts_that_leave_with_their_fallen_gate_are_not_defeated():
    game = prepared(options={"fallen-ai-gate": "faction-leaves"})
    game.update(game.faction(AI), gate_health=1)

    finish(start(game, attack(put(game, "netorut", (8, -5)), game.piece("brawnen-gate"))))

    assert (outposts(game), game.state.objectives) == ([], [])


def building(*spires):
    game = prepared(drills=0, source=20)
    for spire in spires:
        game.create(spire, "uprising")
    return build_phase(game)


def construct_on(game, chip, at):
    answer(game, f"construct:{chip}")
    if game.prompt.question == "site":
        answer(game, f"{at[0]},{at[1]}")
    play_until(game, lambda game: game.prompt.question == "build")
    assert game.occupant(at).chip == chip


@pytest.mark.parametrize(("third", "ends"), [("the-bunker", True), ("rubble-rouser", False)])
def test_objective_3_is_a_merc_spire_on_each_c_hex_and_ends_the_scenario(third, ends):
    game = building("the-bunker", "the-bunker", "the-bunker")

    for chip, at in zip(("the-bunker", "the-bunker", third), C_HEXES, strict=True):
        construct_on(game, chip, at)

    assert (3 in game.state.objectives, bool(game.state.result and game.state.result.won)) == (ends, ends)


def test_a_c_hex_still_counts_after_its_merc_spire_has_gone():
    game = building("the-bunker", "the-bunker", "the-bunker")
    construct_on(game, "the-bunker", C_HEXES[0])
    construct_on(game, "the-bunker", C_HEXES[1])
    game.interrupt(fix_remove(game.occupant(C_HEXES[1])))

    construct_on(game, "the-bunker", C_HEXES[2])

    assert game.state.result.won
