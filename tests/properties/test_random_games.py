"""A few of the games that `scripts/soak` plays by the thousand."""

import json
import random

import pytest

from tabletop.advice import odds
from tabletop.bots.random_player import RandomPlayer
from tabletop.engine.prompts import Refused
from tabletop.fixes.flow import fix_end_scenario
from tabletop.fixes.warnings import oddities
from tabletop.store.inputs import Answer, Fix
from tests.properties import soak
from tests.properties.broken import Broken
from tests.properties.checked_caches import CheckedGame
from tests.properties.histories import InMemory
from tests.properties.invariants import audit, first_audit
from tests.properties.openings import MODES, random_opening
from tests.properties.playthrough import ON_DISK_EVERY, check_described, play
from tests.properties.random_fixes import KINDS, random_fix
from tests.support import scenario


@pytest.mark.parametrize("seed", [1, 2, 3, ON_DISK_EVERY])
@pytest.mark.parametrize("mode", MODES)
def test_a_random_game_keeps_the_invariants_to_its_result(mode, seed):
    assert play(mode, seed).inputs  # a fix may end it as early as the set-up


@pytest.mark.parametrize(
    ("mode", "seed"),
    [
        pytest.param("free-play", 7100037, id="walking gate repaired"),
        pytest.param("graft-coop-1", 7100076, id="Absorb on a hero"),
        pytest.param("uprising-5", 7100084, id="no gate to storm"),
        pytest.param("uprising-6", 7100089, id="hex C taken"),
        pytest.param("uprising-5", 7500014, id="a well on no island"),
        pytest.param("uprising-2", 7500020, id="Secret Passage on a spire"),
        pytest.param("graft-3", 7500033, id="a spire placed by a fix while it is being built"),
    ],
)
def test_a_rare_turn_of_events_keeps_the_invariants(mode, seed):
    assert play(mode, seed).inputs


@pytest.mark.parametrize("mode", MODES)
def test_play_goes_on_after_a_fix_of_every_kind(mode):
    luck = random.Random(mode)
    history, player = InMemory(random_opening(mode, luck)), RandomPlayer(luck)
    while history.game.state.phase != "onslaught":
        history.submit(Answer(key=player.answer(history.game)))
    audited = first_audit(history.game)

    for kind in luck.sample(KINDS, len(KINDS)):
        if (task := random_fix(history.game, luck, kind)) is None:
            continue
        try:
            history.submit(Fix(task=task))
        except Refused:
            continue
        after = audit(history.game, audited, task)
        oddities(history.game)
        if history.game.prompt:
            audited = after
        else:  # the fix has lost the game, and others are still to try
            history.move(-1)
    check_described(history.game, export=True)
    history.submit(Fix(task=fix_end_scenario()))
    for _ in range(10):
        if history.game.prompt:
            history.submit(Answer(key=player.answer(history.game)))

    assert history.game.state.result


def test_no_cache_hit_differs_from_a_fresh_result():
    assert play("uprising-2", 3, check_caches=True) == play("uprising-2", 3)


def test_a_cache_that_reads_health_is_caught():
    game = scenario("graft-1")
    game = CheckedGame(game.kit, game.state, game.book)
    nucleus = next(piece for piece in game.on_map() if piece.chip == "nucleus")
    game.cached("health", lambda: nucleus.health)
    game.update(nucleus, health=1)
    with pytest.raises(Broken, match="a cache is stale"):
        game.cached("health", lambda: nucleus.health)


def test_a_change_that_passes_the_steps_by_is_caught():
    history = InMemory(scenario("graft-1"))
    history.game.faction("graft").source += 1
    with pytest.raises(Broken, match="do not lead to the app's table"):
        history.submit(Answer(key=history.game.prompt.legal()[0].key))


def test_a_preview_that_overlooks_falls_is_caught(monkeypatch):
    monkeypatch.setattr(odds, "chance_gone", lambda ends, piece: 0)
    with pytest.raises(Broken, match="falls though it cannot"):
        for seed in range(1, 9):
            play("graft-1", seed)


def test_a_seed_is_one_game():
    assert play("uprising-1", 4) == play("uprising-1", 4)


def test_a_soak_goes_on_after_a_failure_and_a_rerun_plays_only_what_has_not_passed(
    tmp_path, monkeypatch, capsys
):
    def faulty(mode, seed, **how):
        return play(mode, seed) if seed == 2 else {}[seed]

    command = ["uprising-2", "--games", "3", "--log", str(tmp_path / "log")]
    with monkeypatch.context() as patch:
        patch.setattr(soak, "play", faulty)
        assert soak.main(command) == 1
    grouped = "2 × KeyError in test_random_games.py:faulty\n  uprising-2 1: 1\n  uprising-2 3: 3\n"
    assert capsys.readouterr().out.endswith(grouped)

    assert soak.main(command) == 0
    assert [json.loads(line)["seed"] for line in (tmp_path / "log").read_text().splitlines()] == [
        1,
        2,
        3,
        1,
        3,
    ]
