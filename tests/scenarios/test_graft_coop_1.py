"""Grafted Grail, and the rules that both co-op chapters share, on its practice map."""

import pytest

from tabletop.rules.combat.attack import attack
from tabletop.rules.combat.damage import strip
from tabletop.rules.combat.step import attack_step
from tabletop.rules.factions.narora import buried
from tabletop.rules.flow.ending import review
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import end_wave, play_wave, roll_event
from tabletop.rules.movement.legal import player_moves
from tabletop.rules.movement.marks import mark_of, settle_mark
from tabletop.rules.pieces.kinds import gate_health
from tests.scenarios.graft_coop import fight, infest, play_turn, prepped, progress, stacks
from tests.scenarios.graft_coop import prepared as prepared_chapter
from tests.support import answer, finish, keys, log, place, play_until, start, until, wrap_up

C, D, CAVERNS, HEIR_GATE = (5, -1), (7, -6), (1, -3), (10, -4)


def prepared(wave=2, **choices):
    return prepared_chapter("graft-coop-1", wave, **choices)


def test_no_expansion_chip_joins_the_stacks():
    game = prepared(boxes=("base", "uprising", "other"))
    assert {game.kit.chips[chip].box for chip in (*game.pile("market"), *game.pile("landmarks"))} == {"base"}


# The wave table, events and marks


@pytest.mark.parametrize("at_table", [False, True])
def test_wave_1_has_two_events_and_gives_each_player_3_source_and_5_cp(at_table):
    game = answer(start(prepared(0, at_table=at_table), play_wave()), 1, 1)
    assert game.occupant(C).upgrades == ["attack", "range", "attack", "attack"]
    until(game, "prep")
    assert [(game.faction(f).source, game.faction(f).cp) for f in game.people()] == [(3, 5), (3, 5)]


def test_heroes_are_stacked_on_their_hexes_even_when_the_spires_are_gone():
    game = prepared()
    game.delete(game.occupant(C))
    assert stacks(prepped(game, 2)) == {
        ("heirs", HEIR_GATE): "harrier+harrier+harrier joust joust royal-talon",
        ("brawnen", C): "drang",
        ("grovetenders", D): "ybanthe",
    }
    for faction in ("brawnen", "grovetenders"):
        game.state.agenda.clear()
        play_turn(game, faction)
    assert (game.piece("drang-1").zone, game.piece("ybanthe-1").at) == ("map", (5, -4))


@pytest.mark.parametrize("roll", range(1, 7))
def test_an_event_adds_an_upgrade_to_the_bottom_of_its_spire(roll):
    game = finish(answer(start(prepared(), roll_event()), roll))
    added = [game.occupant(at).upgrades[2:] for at in (C, D, (9, -2))]
    assert added.pop((roll - 1) // 2) == ["attack" if roll % 2 else "fortification"]
    assert added == [[], []]


def test_an_event_for_a_defeated_spire_does_nothing():
    game = prepared()
    game.delete(game.occupant(C))
    assert "nothing happens" in log(finish(answer(start(game, roll_event()), 1)))


@pytest.mark.parametrize(
    ("chip", "owner", "mark"),
    [
        ("rotten-worms", "graft", HEIR_GATE),
        ("burnout", "narora", HEIR_GATE),
        ("joust", "heirs", (4, -5)),
        ("keem", "heirs", CAVERNS),
        ("drang", "brawnen", CAVERNS),
        ("dywen", "grovetenders", CAVERNS),
    ],
)
def test_marks(chip, owner, mark):
    game = prepared()
    unit = place(game, chip, owner, (6, -3))
    assert mark_of(start(game, settle_mark(unit)), unit).at == mark


# The one-way friendship


def test_a_graft_minion_must_attack_a_naroran_unit_which_does_not_retaliate():
    game = prepared()
    aegis, bishop = place(game, "grafted-aegis", "graft", (2, -1)), place(game, "bishop", "narora", (2, 0))
    play_turn(game, "graft")
    assert (aegis.health, bishop.health) == (3, 2)


def test_the_narora_never_attack_the_graft():
    game = prepared()
    place(game, "bishop", "narora", (2, -1))
    aegis = place(game, "grafted-aegis", "graft", (2, 0))
    play_turn(game, "narora")
    assert aegis.health == 3


def test_naroran_units_still_retaliate_against_the_ai():
    game = prepared()
    joust = place(game, "joust", "heirs", (2, -1))
    fight(game, joust, place(game, "bishop", "narora", (2, 0)))
    assert joust.health == 1


def test_the_graft_is_rewarded_for_a_naroran_unit():
    game = prepared()
    aegis = place(game, "grafted-aegis", "graft", (2, -1))
    fight(game, aegis, place(game, "conduit", "narora", (2, 0), health=1))
    assert game.faction("graft").source == 2


def test_the_naroran_gate_answers_an_attack_but_earns_nothing():
    game = prepared()
    worms = place(game, "rotten-worms", "graft", (-2, 1))
    fight(game, worms, game.piece("narora-gate"))
    assert (gate_health(game, "narora"), worms.zone, game.faction("narora").source) == (9, "barracks", 0)


@pytest.mark.parametrize(
    ("spire", "gunner", "chip", "owner", "fires"),
    [("cytosol", "graft", "anjebin", "narora", True), ("aspect", "narora", "fury-worm", "graft", False)],
)
def test_only_the_grafts_spires_fire_on_the_partner(spire, gunner, chip, owner, fires):
    game = prepared()
    game.delete(game.occupant((0, 0)))
    place(game, spire, gunner, (0, 0), upgrades=["attack"])
    place(game, chip, owner, (1, -1))
    place(game, "joust", "heirs", (9, -3))
    assert ("fires at" in log(play_turn(game, owner))) == fires


def test_neither_players_gate_strikes_the_others_idle_units():
    game = prepared()
    place(game, "joust", "heirs", (9, -3))
    anjebin, worm = place(game, "anjebin", "narora", (4, -4)), place(game, "fury-worm", "graft", (-2, 1))
    play_turn(game, "narora")
    assert anjebin.health == 3
    start(game, take_turn("graft"))
    while play_until(game, lambda game: game.prompt.question == "target").prompt:
        answer(game, "done")
    assert (worm.at, worm.health) == ((-2, 1), 4)


def test_naroran_units_keep_the_graft_from_campfire_but_not_the_reverse():
    game = prepared()
    anjebin, worm = place(game, "anjebin", "narora", (-1, 0)), place(game, "fury-worm", "graft", (2, -5))
    play_turn(play_turn(game, "graft"), "narora")
    assert (worm.idle, anjebin.idle) == ("", "campfire")


@pytest.mark.parametrize(
    ("minion", "owner", "hero", "partner", "displaces"),
    [("bishop", "narora", "fury-worm", "graft", True), ("rotten-worms", "graft", "anjebin", "narora", False)],
)
def test_only_the_narora_displace_the_partners_heroes(minion, owner, hero, partner, displaces):
    game = prepared()
    unit = place(game, minion, owner, (1, -1))
    place(game, hero, partner, (2, -1))
    start(game, settle_mark(unit))
    assert any(walk.displaced for walk in player_moves(game, unit)) == displaces


# The lost caverns


@pytest.mark.parametrize(
    ("chip", "owner"), [("drang", "brawnen"), ("dywen", "grovetenders"), ("keem", "heirs")]
)
def test_an_ai_hero_leaves_by_the_caverns_and_its_worm_goes_home_basic(chip, owner):
    game = prepared()
    hero = place(game, chip, owner, (3, -4))
    worm = infest(game, hero)
    game.update(worm, promoted=True)
    play_turn(game, owner)
    assert (hero.zone, worm.zone, worm.promoted) == ("gone", "barracks", False)
    assert (progress(game, 1), wrap_up(game)["infested-heroes"]) == ("0 of 4 Infested", "")


@pytest.mark.parametrize(("chip", "owner"), [("graft-king-nestor", "graft"), ("anjebin", "narora")])
def test_a_players_hero_cannot_enter_the_caverns(chip, owner):
    game = prepared()
    hero = place(game, chip, owner, (2, -4))
    assert not any(CAVERNS in walk.path for walk in player_moves(game, hero))


def test_evoke_is_ignored():
    game = prepared()
    assert game.rules(place(game, "ybanthe", "grovetenders", (2, 0))) == []


# Infested units


def infest_to_death(game, chip="harrier", owner="heirs"):
    """Rotten Worms deal 1 damage as they infest."""
    host = place(game, chip, owner, (2, 0), health=1)
    worms = place(game, "rotten-worms", "graft", (2, -1))
    start(game, take_turn("graft"))
    play_until(game, lambda game: any(key.startswith(f"infest:{worms.id}") for key in keys(game)))
    finish(answer(game, f"infest:{worms.id}"))
    return host


def test_the_fourth_infested_defeat_is_objective_1():
    game = prepared()
    for chip in ("harrier", "harrier", "joust"):
        infest_to_death(game, chip)
    aegis = place(game, "grafted-aegis", "graft", (-1, 0))
    fight(game, aegis, place(game, "joust", "heirs", (0, -1), health=1))
    game.delete(aegis)
    assert (game.state.objectives, progress(game, 1)) == ([], "3 of 4 Infested")
    infest_to_death(game)
    assert game.state.objectives == [1]


def test_a_unit_that_fell_infested_is_left_out_of_later_waves():
    game = prepared()
    infest_to_death(game)
    assert stacks(prepped(game, 2))["heirs", HEIR_GATE] == "harrier+harrier joust joust royal-talon"


def test_an_infested_naroran_unit_does_not_stay_in_the_graves():
    game = prepared()
    assert infest_to_death(game, "bishop", "narora").zone == "gone"
    assert (buried(game, "narora"), progress(game, 1)) == ([], "1 of 4 Infested")


@pytest.mark.parametrize(("chip", "owner"), [("harrier", "heirs"), ("bishop", "narora")])
def test_a_spliced_unit_counts_and_is_set_aside_when_it_comes_out(chip, owner):
    game = prepared()
    game.delete(game.occupant((0, 0)))
    golgi = place(game, "golgi-apparatus", "graft", (0, 0), upgrades=["attack"])
    unit = place(game, chip, owner, (1, -1), health=2)
    infest(game, unit)
    finish(answer(start(game, attack(golgi, unit)), 2))
    assert (golgi.upgrades, progress(game, 1)) == (["attack", unit.id], "1 of 4 Infested")
    finish(start(game, strip(golgi, -1, "", "heirs"), review()))
    assert unit.zone == "gone"


# The other objectives, the loss and the wrap-up


def test_both_spires_are_objective_2():
    game = prepared()
    for at, beside, met in ((C, (4, -1), []), (D, (7, -5), [2])):
        game.update(game.occupant(at), upgrades=["range"])
        place(game, "anvasse" if at == C else "bydra-graam", "narora", beside)
        game.update(game.state, turn="narora")
        finish(answer(start(game, attack_step("narora")), f"{game.occupant(beside).id}>"))
        assert game.state.objectives == met


@pytest.mark.parametrize(("health", "won"), [(2, True), (3, False)])
def test_the_heirs_gate_is_objective_3_and_ends_the_scenario(health, won):
    game = prepared()
    game.update(game.faction("heirs"), gate_health=health)
    place(game, "bishop", "narora", (9, -3))
    play_turn(game, "narora")
    assert (game.state.objectives, game.state.result and game.state.result.won) == (
        ([3], True) if won else ([], None)
    )


def test_the_scenario_is_lost_if_the_heirs_gate_stands_whatever_else_was_met():
    game = prepared(4)
    game.update(game.state, objectives=[1, 2])
    assert not finish(start(game, end_wave())).state.result.won


@pytest.mark.parametrize(("chip", "owner"), [("joust", "heirs"), ("grafted-aegis", "graft")])
def test_both_lose_when_the_naroran_gate_falls(chip, owner):
    game = prepared()
    game.update(game.faction("narora"), gate_health=1)
    assert not fight(game, place(game, chip, owner, (-2, 1)), game.piece("narora-gate")).state.result.won


def test_the_wrap_up_has_the_gate_health_and_only_the_infested_heroes():
    game = prepared()
    game.update(game.faction("narora"), gate_health=6)
    aegis = place(game, "grafted-aegis", "graft", (2, -1))
    for chip, owner in (("dywen", "grovetenders"), ("drang", "brawnen"), ("joust", "heirs")):
        unit = place(game, chip, owner, (2, 0), health=1)
        if chip != "dywen":
            infest(game, unit)
        fight(game, aegis, unit)
    assert wrap_up(game) == {"naroran-gate-health": 6, "infested-heroes": "drang"}
