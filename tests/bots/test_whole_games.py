import random

import pytest

from content import library
from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.run import autoplay, play_out
from tabletop.engine.state import fingerprint
from tests.support import scenario, start


@pytest.mark.parametrize("scenario_id", library.scenario_ids())
def test_ten_seeds_play_to_a_result(scenario_id):
    for seed in range(1, 11):
        report = autoplay(scenario_id, seed)
        assert report.result in ("won", "lost")
        assert report.objectives or report.result == "lost"


@pytest.mark.parametrize("scenario_id", ["uprising-6", "graft-coop-1"])
def test_a_game_that_nobody_reads_is_the_same_game(scenario_id):
    read, unread = (start(scenario(scenario_id)) for _ in range(2))
    player, inputs = Autoplayer(random.Random(1)), 0
    while read.prompt:
        read.journal.drain()
        read.answer(read.prompt.id, player.answer(read))
        inputs += 1

    assert play_out(unread, Autoplayer(random.Random(1))) == inputs
    assert fingerprint(unread.state) == fingerprint(read.state)
