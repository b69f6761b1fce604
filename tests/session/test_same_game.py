"""Reloading, undoing and redoing change nothing. WHOLE_GAMES=N plays N of every scenario to the end."""

import os
import random

import pytest

from content import library
from tabletop.bots.random_player import RandomPlayer
from tabletop.bots.run import kit_for
from tabletop.engine.prompts import Refused
from tabletop.engine.state import freeze
from tabletop.scenarios.setup import Choices, new_game
from tabletop.session.session import Session
from tabletop.store.database import Database
from tabletop.store.settings import BY_APP, Rolling
from tests.store.support import step_on

WHOLE_GAMES = int(os.environ.get("WHOLE_GAMES", "0"))
EVERY = [(name, seed) for name in (*library.scenario_ids(), "endless") for seed in range(WHOLE_GAMES)]
MOST_INPUTS = 20_000 if WHOLE_GAMES else 70


def shown(session):
    """All that a player could tell two games apart by."""
    prompt = session.game.prompt
    asked = prompt and (
        (prompt.kind, prompt.title, prompt.hint, prompt.default, prompt.bag),
        [(option.key, option.label, option.detail, option.blocked) for option in prompt.options],
        [offer.key for offer in prompt.offers],
    )
    return asked, session.history.head.steps, freeze(session.game.state)


@pytest.mark.parametrize(("scenario_id", "seed"), EVERY or [("uprising-1", 0), ("graft-2", 1)])
def test_reloading_undoing_and_redoing_give_the_game_played_straight(database, tmp_path, scenario_id, seed):
    def start():
        game = new_game(kit_for(scenario_id), Choices(seed=seed, at_table=seed % 2 == 0))
        return Session.start(database, game, Rolling() if seed % 2 == 0 else BY_APP)

    straight, reloaded = start(), start()
    brains = RandomPlayer(random.Random(seed)), RandomPlayer(random.Random(seed))
    seen = [shown(straight)]
    while straight.game.prompt and len(seen) < MOST_INPUTS:
        step_on(straight, brains[0])
        step_on(reloaded, brains[1])
        reloaded = Session.open(database, reloaded.history.game)
        seen.append(shown(straight))
        assert shown(reloaded) == seen[-1]
    assert straight.game.state.result or not WHOLE_GAMES

    for expected in reversed(seen[:-1]):
        straight.undo()
        assert shown(straight) == expected
    with pytest.raises(Refused, match="start of the game"):
        straight.undo()

    database.close()
    restarted = Database(tmp_path)
    session = Session.open(restarted, straight.history.game)
    for expected in seen[1:]:
        session.redo()
        assert shown(session) == expected
    assert not session.can_redo
    restarted.close()
