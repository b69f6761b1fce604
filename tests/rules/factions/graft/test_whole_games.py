import random

import pytest

from content import library
from tabletop.bots.random_player import RandomPlayer
from tabletop.bots.run import play_out
from tests.support import scenario, start


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_game_with_every_advancement_and_advantage_loses_no_chip(seed):
    fortress = library.fortresses()["graft"]
    game = scenario(
        "graft-1", seed=seed, advantages=tuple(advantage.rule for advantage in fortress.advantages)
    )
    game.update(game.faction("graft"), advancements=[step.id for step in fortress.advancements], source=10)
    game.update(game.piece("nucleus-1"), upgrades=["attack", "range"])

    play_out(start(game), RandomPlayer(random.Random(seed)))

    pieces = game.state.pieces.values()
    held = [entry for p in pieces for entry in (*p.under, *p.gear, *p.upgrades) if game.find(entry)]
    assert sorted(held) == sorted(piece.id for piece in pieces if piece.zone == "under")
