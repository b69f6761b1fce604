"""Where defeated chips go, and the parts of levelling that a position's outcome does not show."""

import pytest

from tabletop.engine.events import Defeat
from tabletop.fixes.board import fix_remove
from tabletop.rules.combat.damage import hit_from
from tabletop.rules.combat.defeat import defeat, defeat_group
from tabletop.rules.economy.resources import RELICS
from tabletop.rules.pieces.levelling import flip, level_up, upgrades_for
from tabletop.rules.pieces.stats import attack_stat
from tabletop.rules.pieces.zones import reach_home
from tests.support import answer, keys, start, table


def field(*pieces):
    return table(f"""
        hexes: {{path: [[0, 0], [1, 0], [2, 0], [3, 0]]}}
        factions:
          brawnen: {{gate: [-1, 0]}}
          heirs: {{gate: [0, -1]}}
          grovetenders: {{ai: true, gate: [4, 0]}}
        pieces: [{", ".join(f"{{{piece}, at: [{q}, 0]}}" for q, piece in enumerate(pieces))}]
        turn: brawnen
    """)


def slay(game):
    return start(game, hit_from(game.piece("a"), game.piece("b"), 9))


SOLDIER = "id: a, chip: battleborn, owner: brawnen"


def test_an_ai_minion_returns_to_its_barracks_basic_and_bare():  # DEF-2, DEF-3, AI-RWD-5
    game = slay(field(SOLDIER, "id: b, chip: treed, owner: grovetenders, promoted: true, upgrades: [attack]"))
    treed = game.piece("b")
    assert (treed.zone, treed.promoted, treed.upgrades) == ("barracks", False, [])


def test_an_ai_hero_leaves_the_game_and_its_equipment_is_discarded():  # DEF-4, AI-RWD-6, R43
    game = slay(field(SOLDIER, "id: b, chip: dywen, owner: grovetenders, equipment: [time-vials]"))
    assert game.piece("b").zone == "gone"
    assert game.pile("market-discard") == ["time-vials"]


def test_a_merc_goes_to_the_market_discard():  # MKT-12, AI-RWD-6
    game = slay(field(SOLDIER, "id: b, chip: nomad, owner: grovetenders"))
    assert game.pile("market-discard") == ["nomad"]


@pytest.mark.parametrize("owner", ["brawnen", "heirs"])
def test_r40_nobody_is_rewarded_for_an_own_or_friendly_unit(owner):  # DEF-7, DEF-8
    game = slay(field(SOLDIER, f"id: b, chip: nomad, owner: {owner}"))
    assert game.piece("b").zone == "gone"
    assert [faction.source for faction in game.state.factions.values()] == [0, 0, 0]


def test_r06_a_recruited_wounded_priest_still_pays_its_relic():
    game = answer(slay(field(SOLDIER, "id: b, chip: wounded-priest, owner: grovetenders")), "keep")
    assert game.faction("brawnen").notes[RELICS] == 1


def test_only_the_top_of_a_defeated_group_pays():  # DEF-13
    game = field(SOLDIER, "id: b, chip: treed, owner: grovetenders, under: [{id: c, chip: ogregrowth}]")
    start(game, defeat_group(game.piece("b"), Defeat((1, 0), "a", "brawnen")))
    assert [game.piece(unit).zone for unit in "bc"] == ["barracks", "barracks"]
    assert game.faction("brawnen").source == 2


def test_a_piece_is_defeated_once():
    game = field(SOLDIER, "id: b, chip: treed, owner: grovetenders")
    start(game, *(defeat(game.piece("b"), Defeat((1, 0), "a", "brawnen")) for _ in range(2)))
    assert game.faction("brawnen").source == 2


def test_the_reward_comes_before_the_level():  # DEF-1
    game = slay(field("id: a, chip: awsh, owner: brawnen", "id: b, chip: treed, owner: grovetenders"))
    assert game.prompt.question == "level-up"
    assert (game.piece("b").zone, game.faction("brawnen").source) == ("barracks", 2)


def test_a_hero_that_shields_its_gate_levels_up_from_its_retaliation():  # GATE-7, LVL-2
    game = field("id: a, chip: awsh, owner: brawnen", "id: b, chip: treed, owner: grovetenders")
    game.enstack(game.piece("a"), "brawnen-gate")
    answer(slay(game), "attack")
    assert game.piece("a").upgrades == ["attack"]


def test_r35_an_attack_of_0_takes_an_upgrade_and_no_attack_stat_does_not():
    game = field("id: a, chip: lostomire, owner: brawnen", "id: b, chip: cebyssa, owner: brawnen")
    answer(start(game, level_up(game.piece("a"))), "attack")
    assert attack_stat(game, game.piece("a")) == 1
    assert upgrades_for(game, game.piece("b")) == ["fortification"]


def test_r47_an_exhausted_upgrade_is_not_offered():  # LIM-13
    hoard = f"id: b, chip: reetall, owner: grovetenders, upgrades: {['attack'] * 18}"
    game = field("id: a, chip: awsh, owner: brawnen", hoard)
    assert keys(start(game, level_up(game.piece("a")))) == ["fortification", "no"]


def test_r38_a_promoted_minion_keeps_its_upgrades_and_gains_the_rise_in_health():  # LVL-6, LVL-7
    game = field("id: a, chip: joust, owner: heirs, health: 1, upgrades: [attack]")
    joust = game.piece("a")
    flip(game, joust, True)
    assert (joust.promoted, joust.health, joust.upgrades) == (True, 2, ["attack"])


@pytest.mark.parametrize(
    ("chip", "health", "upgrades"), [("joust", 4, ["attack"]), ("kram-the-mighty", 6, [])]
)
def test_r39_a_demoted_unit_keeps_its_health_and_only_a_minion_its_upgrades(chip, health, upgrades):
    game = field(f"id: a, chip: {chip}, owner: brawnen, promoted: true, upgrades: [attack]")
    unit = game.piece("a")
    flip(game, unit, False)
    assert (unit.promoted, unit.health, unit.upgrades) == (False, health, upgrades)


def test_a_chip_of_an_absent_faction_has_no_barracks_and_leaves_the_game():
    game = slay(field(SOLDIER, "id: b, chip: conduit"))
    assert (game.piece("b").zone, game.state.piles) == ("gone", {})


def test_gear_9_equipment_is_discarded_when_a_fix_takes_its_wearer_out_of_the_game():
    game = field(SOLDIER, "id: b, chip: darb, owner: heirs, equipment: [time-vials]")
    start(game, reach_home(game.piece("b")), fix_remove(game.piece("b")))
    assert (game.piece("b").zone, game.pile("market-discard")) == ("gone", ["time-vials"])
