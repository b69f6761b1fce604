"""The Graft's renown advantages."""

import pytest

from content import library
from tabletop.rules.economy.market import OFFERINGS, buy_chip
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import open_phase
from tabletop.rules.pieces.kinds import gate_health
from tabletop.rules.pieces.stats import full_health
from tests.rules.factions.graft.lair import lair, motility, prep, sides, status
from tests.support import answer, finish, keys, scenario, start

FOE = "id: b, chip: battleborn, owner: brawnen, at: [1, 0]"


def offered(game, rule):
    return any(key.startswith(rule) for key in keys(game))


def test_only_the_cost_of_unstable_graft_is_a_stand_in():
    advantages = library.fortresses()["graft"].advantages
    assert [a.cost for a in advantages if a.origin == "printed"] == [1, 1, 2, 3, 4]
    assert [a.rule for a in advantages if a.origin == "stand-in"] == ["unstable-graft"]


def test_ample_prey_starts_nucleus_on_8_and_raises_both_sides():
    game = scenario("graft-1", advantages=("ample-prey",))
    assert gate_health(game, "graft") == 8
    game.update(game.piece("nucleus-1"), promoted=True)
    assert full_health(game, game.piece("nucleus-1")) == 11
    assert full_health(game, game.piece("fury-worm-1")) == 4


def test_tail_augmentation_gives_6_motility_a_wave():
    assert motility(start(lair(graft="advantages: [tail-augmentation]"), open_phase("event"))) == 6


def test_forced_evolution_promotes_up_to_4_cp_of_minions_once():
    game = answer(prep(lair(graft="advantages: [forced-evolution]"), 5), "forced-evolution", "grafted-joust")
    assert keys(game) == ["rotten-worms-1", "no"]
    answer(game, "rotten-worms")
    assert sides(game, "grafted-joust") == [False, True]
    assert sides(game, "rotten-worms") == [False, False, False, True]
    assert (game.prompt.question, game.faction("graft").cp) == ("prep", 5)
    assert not offered(game, "forced-evolution")


def test_the_faction_sheet_says_which_advantages_are_used():
    game = prep(lair(graft="advantages: [forced-evolution, rematerialize]"), 5)
    answer(game, "forced-evolution", "grafted-aegis")
    assert {"Forced Evolution: used", "Rematerialize: one use left"} <= set(status(game))


def test_forced_evolution_comes_before_any_selection():
    game = prep(lair(graft="advantages: [forced-evolution]"), 5)
    assert not offered(answer(game, "add:rotten-worms"), "forced-evolution")


@pytest.mark.parametrize("advantage", ["rematerialize", "unstable-graft"])
def test_a_start_of_turn_advantage_is_used_once(advantage):
    game = lair(FOE, "id: c, chip: aegis, owner: brawnen, at: [5, 0]", graft=f"advantages: [{advantage}]")
    finish(answer(start(game, take_turn("graft")), advantage))
    game.relocate(game.piece("c"), "map", next(at for at in ((0, 0), (0, 1)) if not game.occupant(at)))
    assert start(game, take_turn("graft")).prompt.question == "move"
    assert not offered(game, advantage)


@pytest.mark.parametrize("advantage", ["rematerialize", "unstable-graft"])
def test_a_start_of_turn_advantage_is_gone_once_nucleus_has_moved(advantage):
    game = start(lair(FOE, graft=f"advantages: [{advantage}]"), take_turn("graft"))
    assert offered(game, advantage)
    assert not offered(answer(game, "n:0,1"), advantage)


def test_nucleus_earns_as_usual_after_unstable_graft():
    other = "id: c, chip: battleborn, owner: brawnen, at: [2, 0], health: 1"
    game = start(lair(FOE, other, graft="advantages: [unstable-graft]"), take_turn("graft"))
    answer(game, "unstable-graft", "done", "n>c", "attack")
    assert (game.faction("graft").source, game.piece("n").upgrades) == (3 + 2, ["attack"])


def buy(game, chip):
    game.put(OFFERINGS, chip)
    return start(game, buy_chip("graft", chip, 0))


def test_sentient_mutation_equips_nucleus_once():
    game = answer(buy(lair(graft="advantages: [sentient-mutation]"), "time-vials"), "yes")
    assert "Back to the Future" in game.printed_talents(game.piece("n"))
    assert buy(game, "mini-harvester").prompt is None


@pytest.mark.parametrize("chip", ["makeshift-wings", "nomad"])
def test_sentient_mutation_refuses_wings_and_units(chip):
    assert buy(lair(graft="advantages: [sentient-mutation]"), chip).prompt is None
