"""The hooks that factions and scenarios build on, the spire die, and what an attack tells the player."""

import pytest

from content import library
from tabletop.engine.rule import RULES, Rule
from tabletop.rules.flow.turn import take_turn
from tests.support import answer, finish, keys, log, start, table, turn

BOARD = """
hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [2, -1]]}
factions:
  brawnen: {gate: [-1, 0]}
  grovetenders: {ai: true, gate: [5, 0]}
"""
OAK = "{id: x, chip: grizzled-oak, owner: grovetenders, at: [2, 0], figures: {movement: 0}}"


def position(faction, *pieces, more=""):
    return f"{BOARD}turn: {faction}\npieces: [{', '.join(pieces)}]\n{more}"


def minion(name, q, health=3):
    figures = f"{{movement: 0, health: {health}}}"
    return f"{{id: {name}, chip: battleborn, owner: brawnen, at: [{q}, 0], figures: {figures}}}"


@pytest.fixture
def house_rule():
    """Gives a faction a rule that the test defines, and unregisters it afterwards."""
    before = set(RULES)
    yield lambda game, faction, rule: game.update(game.faction(faction), rules=[rule.id])
    for key in set(RULES) - before:
        del RULES[key]


def test_a_spire_without_dice_can_fire_for_a_rules_sake(house_rule):
    heard = []

    class Unarmed(Rule):
        def permits(self, game, piece, act):
            return act == "fire-unarmed"

        def before_attack(self, game, attacker, target):
            heard.append(("before", attacker.id, target.id))

        def while_attacking(self, game, attacker, target, at):
            heard.append(("while", attacker.id, at))

    spire = "{id: s, chip: lance-launcher, owner: brawnen, at: [2, -1], upgrades: [fortification]}"
    game = table(position("grovetenders", OAK, spire))
    house_rule(game, "brawnen", Unarmed)

    finish(start(game, take_turn("grovetenders")))

    assert heard == [("before", "s", "x"), ("while", "s", (2, 0))]
    assert game.piece("x").health == 6


def test_a_rule_can_forbid_retaliation_against_one_attacker(house_rule):
    class Forbearance(Rule):
        def forbids_retaliation(self, game, unit, attacker):
            return "It lets this one be." if attacker.id in ("a", "c") else None

    game = table(position("brawnen", OAK, minion("a", 1), minion("b", 3), minion("c", 4)))
    house_rule(game, "grovetenders", Forbearance)

    finish(answer(start(game, take_turn("brawnen")), "a>x"))

    assert [game.piece(unit).health for unit in "abc"] == [3, 1, 3]
    assert game.faction("grovetenders").gate_health == 9


def test_a_spared_target_is_attacked_only_as_a_last_resort(house_rule):  # AI-ATK-9
    class Mercy(Rule):
        def spares_target(self, game, attacker, target):
            return target.id == "weak"

    game = table(position("grovetenders", OAK, minion("weak", 1, 1), minion("b", 3)))
    house_rule(game, "grovetenders", Mercy)

    zones = [finish(start(game, take_turn("grovetenders"))).piece("weak").zone for _ in range(3)]

    assert zones == ["map", "map", "barracks"]


@pytest.mark.parametrize("faces", library.book_options()["spire-die"].choices)
def test_the_spire_die_has_the_faces_of_the_book(faces):  # SPIRE-11
    spire = "{id: s, chip: reetall, owner: grovetenders, at: [2, -1], upgrades: [attack, attack]}"
    game = turn(position("brawnen", minion("a", 1), spire, more=f"options: {{spire-die: '{faces}'}}"))
    while game.prompt.kind != "roll":
        answer(game, game.prompt.default)

    assert (game.prompt.bag, game.prompt.dice) == (faces.split(","), 2)
    assert keys(game) == ["0", "1", "2", "3", "4"]


def test_the_default_spire_die_is_the_first_choice():  # SPIRE-11
    first = next(iter(library.book_options()["spire-die"].choices))

    assert first == ",".join(library.dice()["spire"].faces) == "0,1,1,1,1,2"


def test_why_names_the_priority_level_and_what_was_passed_over():  # AI-ATK-3
    game = finish(turn(position("grovetenders", OAK, minion("weak", 1, 2), minion("b", 3))))

    step = next(step for step in game.journal.steps if step.strike)
    reason = next(reason for reason in step.why if reason.rule == "AI-ATK-3")
    assert "4 of 10: a faction minion it would defeat" in reason.text
    assert [other.key for other in reason.passed_over] == ["x>b"]
    assert not step.ties


def test_a_tie_between_targets_does_not_stop_the_turn():  # AI-ATK-11
    game = turn(position("grovetenders", OAK, minion("a", 1), minion("b", 3)))

    (tie,) = next(step for step in game.journal.steps if step.strike).ties
    assert {option.key for option in tie.options} == {"x>a", "x>b"}
    assert sorted(game.piece(unit).health for unit in "ab") == [1, 3]


def test_the_log_shows_the_sum_of_a_hit():
    target = "{id: a, chip: aegis, owner: brawnen, at: [1, 0], figures: {talents: [Armored, Evasive]}}"
    archer = "{id: x, chip: vineherald, owner: grovetenders, at: [3, 0], figures: {movement: 0, attack: 4}}"

    game = finish(turn(position("grovetenders", archer, target)))

    assert "Aegis: take 1 off · 2 left; 4 damage, −1 Armored, Evasive makes it 1" in log(game)
