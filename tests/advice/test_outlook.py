"""The wave's outlook."""

import random

import pytest

from tabletop.advice.outlook import Outlook, play_wave_out, trial_waves
from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.stopping import answer_until
from tabletop.engine.state import fingerprint
from tabletop.rules.economy.prep import select_units
from tabletop.rules.flow.waves import phase, play_round
from tabletop.rules.pieces.kinds import spires_of
from tests.advice.lanes import LANE, foe, unit
from tests.support import answer, scenario, start, table, until


def in_prep(*pieces, gate_health=10):
    game = table(LANE + "".join(pieces))
    game.update(game.faction("brawnen"), gate_health=gate_health, cp=5)
    return start(game, *phase("prep", select_units("brawnen")), *phase("onslaught", play_round()))


def chances(game):
    return {bar.label: bar.chance for bar in trial_waves(game, range(3)).bars}


def test_the_bars_follow_from_the_rules():
    # The raider strikes the gate once, and falls to its retaliation.
    raider = foe("foe", (2, 0), 1, movement=2)

    assert chances(in_prep(raider)) == {
        "Your gate unhurt": 0,
        "Their gate damaged": 0,
        "You lose the game": 0,
    }
    assert chances(in_prep(raider, gate_health=1))["You lose the game"] == 1
    assert chances(in_prep(unit("a", (5, 0)))) == {
        "Your gate unhurt": 1,
        "Their gate damaged": 1,
        "You lose the game": 0,
    }


def test_it_follows_the_stack_as_it_stands():
    game = in_prep(foe("foe", (6, 0), 1))
    assert chances(game)["Your gate unhurt"] == 0

    answer(game, "add:battleborn")

    assert chances(game)["Your gate unhurt"] == 1


def test_nothing_more_is_built_for_me(monkeypatch):
    game = until(scenario("graft-1"), "build")
    game.update(game.faction("graft"), source=20)
    game = game.copy()
    built, owned = [], len(spires_of(game, "graft"))

    def watching(*args):
        built.append(len(spires_of(game, "graft"))) if game.state.phase == "prep" else None
        answer_until(*args)

    monkeypatch.setattr("tabletop.advice.outlook.answer_until", watching)
    play_wave_out(game, random.Random(1))

    assert set(built) == {owned}
    assert (game.state.wave, game.prompt) == (1, None)


def test_batches_add_up_and_leave_the_game_alone():
    game = until(scenario("graft-1"), "prep")
    before = fingerprint(game.state)

    whole = trial_waves(game, range(4))

    assert whole == Outlook() + trial_waves(game, [0]) + trial_waves(game, [1, 2, 3])
    assert (whole.trials, fingerprint(game.state)) == (4, before)
    assert [(bar.label, bar.good) for bar in whole.bars] == [
        ("Nucleus unhurt", True),
        ("Their gate damaged", True),
        ("An objective met", True),
        ("You lose the game", False),
    ]


@pytest.mark.parametrize("chapter", ["uprising-1", "graft-coop-2"])
def test_there_is_one_at_every_question_of_build_and_prep(chapter):
    game, player = start(scenario(chapter)), Autoplayer(random.Random(1))
    while game.state.phase != "onslaught":
        if game.state.phase in ("build", "prep"):
            assert trial_waves(game, [1]).bars
        game.answer(game.prompt.id, player.answer(game))
