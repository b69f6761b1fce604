"""Whole games with every advancement and advantage in play, and a player who tries everything."""

import random

import pytest

from content import library
from tests.support import keys, log, scenario, start

FORTRESS = library.fortresses()["uprising"]


def play_at_random(seed, at_table):
    luck = random.Random(seed)
    advantages = tuple(advantage.rule for advantage in FORTRESS.advantages)
    game = scenario("uprising-1", seed=seed, at_table=at_table, advantages=advantages)
    game.update(game.faction("uprising"), source=20, advancements=[step.id for step in FORTRESS.advancements])
    start(game)
    for _ in range(5000):
        if game.prompt is None:
            break
        if game.prompt.question in ("market", "build", "prep"):
            assert keys(game.copy()) == keys(game), "a reloaded game asks something else"
        game.answer(game.prompt.id, luck.choice(keys(game)))
    return game


@pytest.mark.parametrize("at_table", [False, True])
@pytest.mark.parametrize("seed", [1, 2])
def test_the_game_ends_with_every_market_chip_in_exactly_one_place(seed, at_table):
    game = play_at_random(seed, at_table)

    piled = [entry for pile in game.state.piles.values() for entry in pile]
    held = [piece.chip for piece in game.state.pieces.values() if piece.zone != "gone"]
    assert game.state.result
    for chip in game.kit.chips.values():
        if chip.faction == "market" and chip.box == "base":
            infiltrated = f"{chip.name} infiltrates" in log(game)
            assert (piled + held).count(chip.id) + infiltrated == chip.copies, chip.id
