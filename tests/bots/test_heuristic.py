import os
import random
import subprocess
import sys

from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.run import autoplay
from tabletop.engine.prompts import Offer
from tabletop.rules.flow.waves import phase_turn
from tests.support import answer, keys, start, table, turn

LANE = """
hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0]], plains: [[0, 1], [6, 1]]}
wells: [[0, 1], [6, 1]]
turn: heirs
factions:
  heirs: {gate: [-1, 0], mark: grovetenders, source: %d}
  grovetenders: {ai: true, gate: [8, 0], mark: heirs}
pieces: %s
"""


def play(game, limit=100):
    player = Autoplayer(random.Random(1))
    for _ in range(limit):
        if game.prompt is None:
            return game
        game.answer(game.prompt.id, player.answer(game))
    raise AssertionError("it never found the way forward")


def test_it_builds_on_the_well_that_guards_its_gate():
    game = play(turn(LANE % (4, "[]")))
    assert [piece.at for piece in game.on_map() if game.chip(piece).kind == "spire"] == [(0, 1)]


def test_a_hurt_hero_leaves_the_range_of_a_spire():
    pieces = """[{id: hero, chip: awsh, owner: heirs, at: [5, 0], health: 1},
        {id: spire, chip: reetall, owner: grovetenders, at: [6, 1]},
        {id: foe, chip: war-briar, owner: grovetenders, at: [7, 0]}]"""
    assert play(turn(LANE % (0, pieces))).piece("hero").at == (3, 0)


def test_a_hero_does_not_provoke_a_summon():
    pieces = """[{id: hero, chip: drang, owner: heirs, at: [0, 0], figures: {movement: 0}},
        {id: foe, chip: taproot, owner: grovetenders, at: [1, 0], health: %d}]"""
    assert play(turn(LANE % (0, pieces % 2))).piece("foe").health == 2
    assert play(turn(LANE % (0, pieces % 1))).piece("foe").zone == "barracks"


def test_it_mends_a_stack_when_done_is_blocked():
    game = table(LANE % (0, "[]"))
    game.update(game.faction("heirs"), cp=4)
    answer(start(game, phase_turn("heirs", "prep")), "add:windrush")
    assert "done" not in keys(game)
    assert play(game).prompt is None


def test_it_gives_up_an_offer_that_can_be_taken_for_ever():
    game = start(table(LANE % (0, "[]")), phase_turn("heirs", "prep"))
    game.prompt.offers = [Offer("again", "Again", "quick-strike", ())]
    player = Autoplayer(random.Random(1))
    answers = [player.answer(game) for _ in range(300)]
    assert (answers.count("again"), answers[-1]) == (2, "done")


def test_a_seed_is_the_same_game_in_any_process_and_seeds_differ():
    command = [sys.executable, "-m", "tabletop", "autoplay", "graft-1", "--games", "2"]
    runs = [
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": salt}, capture_output=True, check=True)
        for salt in "12"
    ]
    first, second = (run.stdout.decode().splitlines()[:2] for run in runs)
    assert first == second
    assert first[0].partition(":")[2] != first[1].partition(":")[2]


def test_it_wins_some_games_of_the_first_chapter():
    assert any(autoplay("uprising-1", seed).result == "won" for seed in range(1, 21))
