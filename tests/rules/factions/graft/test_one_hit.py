"""Armored, Evasive, Poison, fortification, Bio-Indefinite and Autotomy, on one hit against Nucleus."""

import pytest

from tabletop.rules.flow.turn import take_turn
from tests.rules.factions.graft.lair import fight, lair, motility, pegged
from tests.support import answer, start

AUTOTOMY = f"motility: 1, {pegged('mutagenic-furnace', 4)}"


def hit(attack, attacker, defences, upgrades, health=8, graft=""):
    figures = f"figures: {{attack: {attack}, talents: [{attacker}]}}"
    foe = f"id: b, chip: battleborn, owner: brawnen, at: [1, 0], {figures}"
    nucleus = f"health: {health}, upgrades: [{upgrades}], figures: {{talents: [{defences}]}}"
    return fight(lair(foe, nucleus=nucleus, graft=graft), "b", "n")


@pytest.mark.parametrize(
    ("attack", "attacker", "defences", "upgrades", "health", "left"),
    [
        (4, "", "Armored", "fortification", 6, []),  # 4 − 1, 1 soaked
        (4, "", "Armored, Bio-Indefinite", "fortification", 7, []),
        (1, "", "Armored, Bio-Indefinite", "fortification", 8, ["fortification"]),
        (4, "2 Range", "Armored, Evasive", "", 7, []),  # Armored does not come off Evasive's 1
        (4, "2 Range", "Evasive, Bio-Indefinite", "fortification", 8, []),
        (1, "Poison", "", "", 4, []),
        (1, "Poison", "Bio-Indefinite", "", 7, []),
        (1, "Poison", "Armored, Bio-Indefinite", "", 8, []),  # no health would be lost, so no Poison
        (4, "2 Range, Poison", "Armored, Evasive", "", 4, []),
        (4, "2 Range, Poison", "Armored, Evasive, Bio-Indefinite", "", 7, []),
        (4, "2 Range, Poison", "Armored, Evasive, Bio-Indefinite", "fortification", 8, []),
        (3, "Poison", "Armored, Evasive, Bio-Indefinite", "fortification", 7, []),  # no Range, no Evasive
    ],
)
def test_the_stages_come_in_order(attack, attacker, defences, upgrades, health, left):
    nucleus = hit(attack, attacker, defences, upgrades).piece("n")
    assert (nucleus.health, nucleus.upgrades) == (health, left)


ALL = "Armored, Evasive, Bio-Indefinite"


@pytest.mark.parametrize(
    ("answers", "after"), [(("attack", "no"), (8, [], 0)), (("no",), (7, ["attack"], 1))]
)
def test_autotomy_replaces_the_1_health_that_is_left_of_it_all(answers, after):
    game = answer(hit(3, "Poison", ALL, "attack, fortification", graft=AUTOTOMY), *answers)
    assert (game.piece("n").health, game.piece("n").upgrades, motility(game)) == after
    assert game.piece("b").health == 2


def test_autotomy_is_not_asked_when_evasive_leaves_only_the_fortification_to_lose():
    game = hit(4, "2 Range, Poison", ALL, "attack, fortification", graft=AUTOTOMY)
    assert (game.prompt, game.piece("n").upgrades, motility(game)) == (None, ["attack"], 1)


def test_poison_cannot_take_the_last_health_so_autotomy_is_not_asked():
    game = hit(4, "Poison", "Bio-Indefinite", "attack", health=1, graft=AUTOTOMY)
    assert (game.prompt, game.piece("n").health) == (None, 1)


def test_autotomy_saves_the_last_health():
    game = answer(hit(4, "", "Bio-Indefinite", "range", health=1, graft=AUTOTOMY), "range", "no")
    assert (game.piece("n").zone, game.piece("n").health) == ("map", 1)


def test_the_hex_from_autotomy_ends_a_move_that_it_interrupts():
    thoraxx, foe = "id: t, chip: thoraxx, at: [2, -1]", "id: b, chip: battleborn, owner: brawnen, at: [5, 0]"
    game = lair(thoraxx, foe, graft=AUTOTOMY, nucleus="upgrades: [attack], figures: {movement: 3}")
    answer(start(game, take_turn("graft")), "n:1,0;2,0;3,0", "attack", "0,1")
    assert (game.piece("n").at, game.piece("n").health, game.state.moving) == ((0, 1), 7, "")
