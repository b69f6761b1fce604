"""The Current Always Wins, line by line, on its practice map."""

import pytest

from tabletop.engine.events import Hit
from tabletop.rules.combat.attack import attack
from tabletop.rules.combat.damage import deal
from tabletop.rules.combat.targets import unit_targets
from tabletop.rules.flow.waves import play_wave
from tabletop.rules.movement.legal import player_moves
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.pieces.kinds import gate_health
from tabletop.rules.terrain.landmarks import LANDMARKS
from tests.rules.factions.graft.lair import motility, prep, sides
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
    your_turn,
)
from tests.staging import offering
from tests.support import (
    answer,
    blocked,
    finish,
    keys,
    log,
    place,
    scenario,
    start,
    tuck_under,
    until,
    wrap_up,
)

RUINS, BESIDE_RUINS = (5, -2), (4, -1)
GROVE_GATE = "grovetenders-gate"


def begun(spires=None, **choices):
    carryover = {} if spires is None else {"spires-left": spires}
    return start(scenario("graft-2", carryover=carryover, **choices))


def prepared(wave=2, **choices):
    game = paused(answer(begun(**choices), 4, 4, 4), wave)
    game.update(game.faction("graft"), advancements=[])
    return game


def marching(game, **marks):
    for faction, mark in marks.items():
        game.update(game.faction(faction), marks={"": mark})
    return game


# Set-up and carryover


def test_the_ruins_gateport_is_the_only_riftwalk_landmark():
    game = answer(begun(boxes=("base", "other")), 4, 4, 4)
    assert not [chip for chip in game.pile(LANDMARKS) if "Riftwalk" in game.kit.chips[chip].basic.talents]
    assert game.occupant(RUINS).chip == "gateport"


@pytest.mark.parametrize(
    ("rolls", "owned"),
    [
        ((3, 2, 5), ["cytoplasmic-abattoir-1", "graftport-1", "mutagenic-furnace-1"]),
        ((4, 4, 1), ["gene-shaper-1", "gene-shaper-2", "helminth-gut-1"]),
        ((6, 6, 6), ["membrane-barrier-1", "membrane-barrier-2"]),
    ],
)
def test_three_rolls_each_give_the_next_advancement_of_a_structure(rolls, owned):
    player = answer(begun(), *rolls).faction("graft")
    assert (player.advancements, player.source) == (owned, 0)


def test_health_chips_move_set_up_rolls_until_they_run_out():
    game = answer(begun(spires=3), 2)
    assert keys(game) == ["keep", "to-1", "to-3", "to-4", "to-5"]
    answer(game, "to-4", 6)
    assert keys(game) == ["keep", "to-5"]
    answer(game, "to-5", 4)
    assert game.faction("graft").advancements == ["gene-shaper-1", "mutagenic-furnace-1", "gene-shaper-2"]


@pytest.mark.parametrize("at_table", [False, True])
def test_health_chips_move_the_event_die(at_table):
    game = answer(begun(spires=2, at_table=at_table), 4, "keep", 4, "keep", 4, "keep", 4, "to-6")
    assert {"The 4 becomes a 6", "Return 2 set-aside health chips: 0 left"} <= set(log(game).splitlines())
    assert game.faction("graft").source == 4 + 5


# Events


@pytest.mark.parametrize("roll", [1, 2, 3])
def test_event_1_to_3_strips_any_spire(roll):
    assert event(prepared(), roll, "reetall").occupant((8, -6)).upgrades == ["attack"]


@pytest.mark.parametrize(("choice", "promoted"), [("yes", True), ("no", False)])
def test_a_minion_freed_by_the_event_may_be_promoted(choice, promoted):
    game = prepared()
    worm = game.piece("spitting-worm-1")
    game.relocate(worm, "under")
    place(game, "mitochondria", "graft", (1, 0), upgrades=["attack", worm.id])
    event(game, 1, "mitochondria", choice)
    assert (worm.zone, worm.promoted) == ("barracks", promoted)


@pytest.mark.parametrize(
    ("roll", "choice", "before", "expected"),
    [(4, "health", 5, (6, 0)), (5, "health", 7, (7, 0)), (5, "motility", 5, (5, 2)), (4, "no", 5, (5, 0))],
)
def test_event_4_or_5_gives_health_or_motility(roll, choice, before, expected):
    game = prepared()
    game.update(nucleus(game), health=before)
    event(game, roll, choice)
    assert (nucleus(game).health, motility(game)) == expected


def test_event_6_gives_4_source():
    assert event(prepared(), 6).faction("graft").source == 4


# The wave table and marks


@pytest.mark.parametrize(("wave", "income", "cp"), [(1, 5, 5), (2, 2, 7)])
def test_income_and_cp_with_one_spire(wave, income, cp):
    game = prepared(wave - 1)
    place(game, "mitochondria", "graft", (1, 0), upgrades=["attack"])
    player = next_prep(game, 4, "no").faction("graft")
    assert (player.source, player.cp, game.state.order) == (income, cp, ["graft", "brawnen", "grovetenders"])


def test_in_wave_1_the_cheapest_unit_joins_the_graft_watchers():
    game = offering(prepared(0), "nomad", "elite-duelist", "plaguebringer")
    to_onslaught(next_prep(game, 4, "no"))
    assert stacks(game, "brawnen") == ["battleborn battleborn"]
    assert stacks(game, "grovetenders") == ["war-briar taproot", "vineherald vineherald nomad"]
    assert game.whereabouts(game.piece("nomad-1")) == RUINS


def test_in_wave_2_the_cheapest_spire_takes_the_empty_well_closest_to_nucleus():
    game = prepared(1, at_table=True)
    for well in ((2, 0), (6, -5)):
        game.delete(game.occupant(well))
    answer(start(game, play_wave()), 4, "no")
    answer(until(game, "offering"), "babel", "plaguebringer", "anarchist")
    to_onslaught(game)
    assert (game.occupant((2, 0)).chip, game.occupant((2, 0)).owner) == ("plaguebringer", "grovetenders")
    assert stacks(game, "brawnen") == ["aegis+battleborn battleborn"]
    assert stacks(game, "grovetenders") == ["war-briar taproot", "vineherald vineherald+taproot treed"]


@pytest.mark.parametrize(("ours", "theirs"), [("gateport-1", GROVE_GATE), (GROVE_GATE, "gateport-1")])
def test_the_brawnen_take_the_mark_that_the_graft_leaves(ours, theirs):
    game = to_onslaught(answer(next_prep(prepared(0), 4, "no"), "add:rotten-worms", "done", ours))
    marks = [mark_of(game, game.piece(f"{chip}-1")).id for chip in ("rotten-worms", "battleborn", "taproot")]
    assert marks == [ours, theirs, "nucleus-1"]


@pytest.mark.parametrize(("spire", "mark"), [(True, "mitochondria"), (False, "nucleus")])
def test_an_ai_hero_marches_on_the_closest_opposing_spire_or_else_nucleus(spire, mark):
    game = prepared() if spire else clear_spires(prepared())
    if spire:
        place(game, "mitochondria", "graft", (2, 0), upgrades=["fortification"])
    hero = place(game, "londil", "grovetenders", (5, -1))
    assert mark_of(finish(turn_of(game, "grovetenders")), hero).chip == mark


# The ruins gateport


def test_a_group_that_marches_onto_the_gateport_dies_and_wears_it_by_its_top_health():
    game = marching(prepared(), brawnen="gateport-1")
    aegis = place(game, "aegis", "brawnen", BESIDE_RUINS, health=2)
    beneath = tuck_under(game, aegis, "battleborn")
    finish(turn_of(game, "brawnen"))
    assert (aegis.zone, beneath.zone, game.occupant(RUINS).health) == ("barracks", "barracks", 10)
    assert game.faction("graft").source == 0


@pytest.mark.parametrize(("mark", "enters"), [("gateport-1", True), (GROVE_GATE, False)])
def test_only_a_minion_that_marches_on_the_gateport_enters_it(mark, enters):
    game = marching(prepared(), graft=mark)
    briar = place(game, "grafted-briar", "graft", BESIDE_RUINS)
    assert any(RUINS in walk.path for walk in player_moves(game, briar)) is enters


@pytest.mark.parametrize(
    ("hero", "zone", "health", "left"), [("fury-worm", "gone", 0, 8), ("nucleus", "map", 6, 12)]
)
def test_a_hero_may_give_itself_up_but_nucleus_only_loses_1_health(hero, zone, health, left):
    game = marching(prepared(), graft=GROVE_GATE)
    unit = game.piece(f"{hero}-1")
    game.relocate(unit, "map", BESIDE_RUINS)
    game.update(unit, health=game.side(unit).health)
    game = your_turn(game)
    finish(answer(game, next(o.key for o in game.prompt.options if o.at == RUINS)))
    assert (unit.zone, unit.health, game.occupant(RUINS).health) == (zone, health, left)


def test_nothing_else_harms_the_gateport():
    game = prepared()
    assert not unit_targets(game, place(game, "fury-worm", "graft", BESIDE_RUINS))
    assert start(game, deal(game.occupant(RUINS), Hit("gateport-1", 3))).occupant(RUINS).health == 12


# Grafting


def test_a_golgi_defeating_an_aegis_unlocks_grafted_aegises():
    game = prep(prepared(), 20)
    assert all(blocked(game, f"add:{c}-1") for c in ("grafted-joust", "grafted-aegis", "false-messiah"))
    assert blocked(game, "add:graft-king-nestor-1")
    assert "add:grafted-briar-1" in keys(game)
    game = marching(prepared(), brawnen="gateport-1")
    place(game, "golgi-apparatus", "graft", (2, 0), upgrades=["attack"])
    place(game, "aegis", "brawnen", (2, -2), health=1)
    finish(turn_of(game, "brawnen", 2, "yes"))
    assert sides(game, "grafted-aegis") == [True, True]
    assert "add:grafted-aegis-1" in keys(prep(game, 20))


# The brawnen


@pytest.mark.parametrize(("rival", "worms"), [(True, "map"), (False, "barracks")])
def test_brawnen_attack_the_graft_only_for_want_of_another_target(rival, worms):
    """The worms would be defeated, which otherwise outranks damaging the Treed."""
    game = marching(clear_spires(prepared()), brawnen=GROVE_GATE)
    place(game, "dispatch", "brawnen", (8, -5))
    game.relocate(game.piece(GROVE_GATE), "gone")
    game.relocate(game.occupant(RUINS), "gone")  # with no mark it stands still
    ours = place(game, "rotten-worms", "graft", (7, -5))
    treed = place(game, "treed", "grovetenders", (6, -4)) if rival else None
    finish(turn_of(game, "brawnen"))
    assert (ours.zone, treed and treed.health) == (worms, 3 if rival else None)


def test_siege_towers_neither_fire_on_nor_raze_the_graft():
    game = marching(prepared(), graft=GROVE_GATE)
    game.relocate(nucleus(game), "map", (2, -2))
    spire = place(game, "mitochondria", "graft", (2, -5), upgrades=["fortification"])
    finish(turn_of(game, "brawnen"))
    finish(your_turn(game))
    assert (nucleus(game).health, spire.upgrades) == (7, ["fortification"])


def test_siege_towers_do_fire_on_grovetenders():
    game = prepared()
    briar = place(game, "war-briar", "grovetenders", (3, -1))
    finish(turn_of(game, "grovetenders", 2))
    assert (briar.at, briar.health) == ((2, -2), 1)


def test_each_tower_in_range_answers_each_attack_on_the_brawnen():
    game = marching(prepared(), graft=GROVE_GATE)
    worm = place(game, "fury-worm", "graft", (3, -5))
    game.relocate(nucleus(game), "map", (4, -4))  # out of range of the tower on (2, -6)
    game = until(your_turn(game), "target")
    answer(game, f"{worm.id}>brawnen-gate", 1, 1)
    assert worm.health == 4 - 1 - 1 - 1  # the gate's answer, then each tower's
    finish(answer(game, "nucleus-1>siege-tower-1", 3))
    assert nucleus(game).health == 7 - 1


def test_a_tower_answers_a_graft_spire_too():
    game = prepared()
    spire = place(game, "mitochondria", "graft", (6, -5), upgrades=["attack", "range"])
    finish(answer(start(game, attack(spire, place(game, "battleborn", "brawnen", (6, -4)))), 0, 1))
    assert spire.upgrades == ["attack"]


def test_no_tower_answers_an_attack_on_the_grovetenders():
    game = prepared()
    worm = place(game, "fury-worm", "graft", (4, -4))
    finish(start(game, attack(worm, place(game, "war-briar", "grovetenders", (5, -4), health=1))))
    assert worm.health == 4


# Objectives, loss and wrap-up


@pytest.mark.parametrize(("worn", "objectives"), [(3, [1]), (2, [])])
def test_objective_1_needs_nucleus_ahead_of_all_three(worn, objectives):
    """The gates hold 2 and 3, and the gateport ends on 1 or on 2, against Nucleus's 7."""
    game = marching(prepared(4), brawnen="gateport-1")
    game.update(game.faction("grovetenders"), gate_health=2)
    game.update(game.faction("brawnen"), gate_health=3)
    game.update(game.occupant(RUINS), health=4)
    place(game, "battleborn", "brawnen", BESIDE_RUINS, health=worn)
    assert outcome(close_wave(finish(turn_of(game, "brawnen")))) == (objectives, bool(objectives))
    assert wrap_up(game) == {"chapter-2-ending": "neither"}


@pytest.mark.parametrize(("roll", "objectives"), [(1, [2]), (0, [])])
def test_objective_2_needs_more_than_their_8_chips(roll, objectives):
    game = prepared(4)
    place(game, "golgi-apparatus", "graft", (1, 0), upgrades=["attack", *["fortification"] * 7])
    place(game, "treed", "grovetenders", (2, -2), health=1)
    assert outcome(close_wave(finish(turn_of(game, "grovetenders", roll)))) == (objectives, bool(objectives))


@pytest.mark.parametrize(("health", "expected"), [(2, ([3], True)), (3, ([], None))])
def test_objective_3_by_the_grovetenders_gate_ends_the_scenario(health, expected):
    game = marching(clear_spires(prepared()), graft=GROVE_GATE)
    game.update(game.faction("grovetenders"), gate_health=health)
    place(game, "grafted-aegis", "graft", (8, -5))
    assert outcome(finish(your_turn(game))) == expected
    assert wrap_up(game) == {"chapter-2-ending": "gate" if health == 2 else "neither"}


def by_the_gateport(health):
    game = marching(prepared(), graft=GROVE_GATE)
    game.update(game.faction("graft"), source=6)
    game.update(game.occupant(RUINS), health=health)
    place(game, "fury-worm", "graft", BESIDE_RUINS)
    return your_turn(game)


def test_objective_3_by_overload_ends_the_scenario():
    game = finish(answer(by_the_gateport(0), "overload"))
    assert (outcome(game), wrap_up(game)) == (([3], True), {"chapter-2-ending": "gateport"})


def test_a_gateport_with_health_cannot_be_overloaded():
    assert not [key for key in keys(by_the_gateport(1)) if key.startswith("overload")]


def test_the_scenario_is_lost_when_the_brawnen_gate_falls():
    game = clear_spires(prepared())
    game.update(game.state, objectives=[2])
    game.update(game.faction("brawnen"), gate_health=1)
    place(game, "taproot", "grovetenders", (5, -4))
    finish(turn_of(game, "grovetenders"))
    assert (gate_health(game, "brawnen"), game.state.result.won) == (0, False)
