"""The Graft's own rules and talents, where they reach beyond one turn or off the map."""

import pytest

from tabletop.engine.events import Defeat
from tabletop.rules.combat.damage import heal, strip
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import open_phase
from tabletop.rules.pieces.stats import movement
from tabletop.rules.pieces.zones import discard, go_home, send_back
from tabletop.rules.terrain.influence import influence
from tests.rules.factions.graft.lair import fight, lair, motility, prep, sides
from tests.support import answer, blocked, finish, keys, scenario, start, table

FOE = "id: b, chip: battleborn, owner: brawnen, at: [2, 0]"


def spire(chip, *upgrades):
    return f"id: s, chip: {chip}, owner: graft, at: [2, -1], upgrades: {list(upgrades)}"


@pytest.mark.parametrize(("before", "after"), [(0, 4), (7, 10)])
def test_motility_rises_by_4_a_wave_to_10_at_most(before, after):
    assert motility(start(lair(graft=f"motility: {before}"), open_phase("event"))) == after


def test_an_extra_hex_is_for_one_move_only():
    game = answer(
        start(lair(FOE.replace("2, 0", "5, 0"), graft="motility: 2"), take_turn("graft")), "n:1,0;2,0"
    )
    assert (game.piece("n").at, motility(game)) == ((2, 0), 0)
    assert movement(game, game.piece("n")) == 1


def test_nucleus_gives_influence_on_its_own_isle_alone():
    game = scenario("graft-1")
    game.relocate(game.piece("nucleus-1"), "map", (2, -1))
    assert game.board.groups_touching([(2, -1)]) > {5}
    assert influence(game, "graft") == {5}


def test_nucleus_is_outside_the_hero_limit():
    game = lair()
    game.update(game.state, wave=1)
    answer(prep(game, 20), "add:fury-worm")
    assert "only 1 hero" in blocked(game, "add:graft-king-nestor-1")


def test_nucleus_takes_no_equipment():
    game = answer(prep(lair(), 4, "time-vials"), "add:fury-worm")
    assert [key for key in keys(game) if key.startswith("equip")] == ["equip-time-vials-1:fury-worm-1"]


def test_mercs_cannot_be_selected():
    game = prep(lair(), 9, "baza", "nomad")
    assert "No merc" in blocked(game, "add:baza-1")
    assert "No merc" in blocked(game, "add:nomad-1")


@pytest.mark.parametrize(("turn", "barred"), [("brawnen", True), ("graft", False)])
def test_in_some_books_its_own_side_alone_displaces_nucleus(turn, barred):  # MAP-15
    game = lair()
    game.state.options["nucleus-in-the-way"] = "displaced"
    game.update(game.state, turn=turn)
    assert bool(game.forbids(game.piece("n"), "be-displaced")) is barred


def test_bio_indefinite_limits_recovery():
    game = lair(nucleus="health: 2")
    assert start(game, heal(game.piece("n"), 4)).piece("n").health == 3


def wheel():
    """Seven path hexes: Nucleus starts on the hub, the only one that is not on the perimeter."""
    return table("""
        hexes: {path: [[0, 0], [1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]]}
        factions: {graft: {}, brawnen: {ai: true, gate: [2, 0]}}
        pieces:
          - {id: n, chip: nucleus, owner: graft, at: [0, 0]}
          - {id: b, chip: battleborn, owner: brawnen, at: [1, 0]}
        turn: brawnen
    """)


@pytest.mark.parametrize("effect", [lambda n: defeat(n, Defeat(n.at)), go_home, send_back, discard])
def test_bio_indefinite_re_forms_on_the_perimeter(effect):
    game = wheel()
    nucleus = game.piece("n")
    start(game, effect(nucleus))
    assert set(keys(game)) == {"0,1", "-1,1", "-1,0", "0,-1", "1,-1"}
    answer(game, "-1,0")
    assert (nucleus.at, nucleus.health) == ((-1, 0), 6)


def test_bio_indefinite_may_re_form_where_it_stands():
    game = wheel()
    game.relocate(game.piece("n"), "map", (0, 1))
    assert "0,1" in keys(start(game, discard(game.piece("n"))))


def test_bio_indefinite_re_forms_as_near_a_full_perimeter_as_it_can():
    game = wheel()
    for at in game.board.beside((0, 0)):
        if not game.occupant(at):
            game.create("nomad", "brawnen", zone="map", at=at, health=3)
    nucleus = start(game, discard(game.piece("n"))).piece("n")
    assert (nucleus.at, nucleus.health) == ((0, 0), 6)


def test_bio_indefinite_does_not_save_its_last_health():
    game = lair(nucleus="health: 1")
    start(game, discard(game.piece("n")))
    assert (game.piece("n").zone, game.faction("graft").gate_health) == ("gone", 0)


def test_an_opponent_promotes_the_one_chip_that_it_knocks_from_a_spire():
    game = fight(lair(spire("mitochondria", "attack", "grafted-briar"), FOE), "b", "s")
    assert sides(game, "grafted-briar") == [False, True]


def test_a_minion_that_an_event_removes_from_a_spire_keeps_its_side():
    game = lair(spire("mitochondria", "attack", "grafted-briar"))
    assert sides(start(game, strip(game.piece("s"), -1, "", "")), "grafted-briar") == [False, False]


def test_a_promoted_minion_stays_promoted_when_it_is_defeated():
    briar = "id: g, chip: grafted-briar, owner: graft, at: [1, 0], promoted: true, health: 1"
    assert sides(fight(lair(briar, FOE), "b", "g"), "grafted-briar") == [False, True]


def test_promoted_rotten_worms_cost_no_cp():
    game = lair()
    game.update(game.piece("rotten-worms-2"), promoted=True)
    assert [key for key in keys(prep(game, 0)) if key.startswith("add:")] == ["add:rotten-worms-2"]


@pytest.mark.parametrize(("chip", "zone"), [("aegis", "barracks"), ("awsh", "gone"), ("nomad", "gone")])
def test_a_spliced_chip_leaves_as_if_defeated(chip, zone):
    game = fight(lair(spire("golgi-apparatus", "attack", chip), FOE), "b", "s")
    assert (game.piece(f"{chip}-1").zone, game.piece(f"{chip}-1").promoted) == (zone, False)


@pytest.mark.parametrize(("chip", "asked"), [("mitochondria", True), ("endoplasmic-reticulum", False)])
def test_powerhouse_promotes_one_rotten_worms(chip, asked):
    game = finish(fight(lair(spire(chip, "attack"), FOE), "b", "s"))
    assert sides(game, "rotten-worms") == [False, False, False, asked]


def test_a_worm_leaves_its_host_on_its_basic_side_and_is_not_absorbed():
    host = f"{FOE}, health: 1, under: [{{id: w, chip: rotten-worms, promoted: true}}]"
    game = lair(host, "id: g, chip: grafted-briar, owner: graft, at: [1, 0]", spire("mitochondria", "range"))
    finish(fight(game, "g", "b"))
    assert sides(game, "rotten-worms") == [False] * 4


def test_fury_worm_comes_back_from_a_host_at_its_full_cost():
    game = lair("id: f, chip: fury-worm, owner: graft, at: [1, 0], promoted: true", FOE)
    game.note(game.piece("f"), "came-home")
    finish(answer(start(game, take_turn("graft")), "infest:f:b"))
    assert "costs 4 CP" in blocked(prep(game, 3), "add:f")
    assert sides(game, "fury-worm") == [False]


def test_infest_is_not_offered_in_the_middle_of_the_movement_step():
    leader = "id: g, chip: grafted-briar, owner: graft, at: [3, 0]"
    game = lair(leader, "id: f, chip: fury-worm, owner: graft, at: [1, 0]", FOE)
    assert "infest:f:b:start" in keys(start(game, take_turn("graft")))
    answer(game, "g:")
    assert game.prompt.question == "move"
    assert not any(key.startswith("infest") for key in keys(game))


def test_bio_indefinite_leaves_a_unit_that_has_yet_to_deploy_in_its_stack():
    game = lair(graft="stack: [{id: w, chip: grafted-briar, figures: {talents: [Bio-Indefinite]}}]")
    assert start(game, send_back(game.piece("w"))).piece("w").zone == "stack"


@pytest.mark.parametrize(("talent", "attacker", "victim"), [("Absorb 2", "b", "w"), ("Splice", "g", "b")])
def test_a_unit_with_a_spires_talent_takes_no_chip_under_itself(talent, attacker, victim):
    holder = f"id: g, chip: grafted-briar, owner: graft, at: [1, 0], figures: {{talents: [{talent}]}}"
    worm = "id: w, chip: rotten-worms, owner: graft, at: [3, 0], health: 1"
    game = lair(f"{holder}, upgrades: [attack]", worm, f"{FOE}, health: 1")

    fight(game, attacker, victim)

    assert not game.prompt or game.prompt.question != "absorb"
    assert (finish(game).piece(victim).zone, game.piece("g").upgrades) == ("barracks", ["attack"])
