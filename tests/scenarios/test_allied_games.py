"""Whole games with the factions and chips that no shipped chapter fields, on a chapter's practice map."""

import random

import msgspec
import pytest

from content import library
from content.scenario import FortressPlacement, Scenario
from tabletop.bots.random_player import RandomPlayer
from tabletop.bots.run import play_out
from tabletop.scenarios.setup import Choices, new_game

STACKS = {
    "brawnen": ["architect*", ["source-siege", "aegis*"], "drang", "forsaken*"],
    "heirs": ["joust", ["humminger", "harrier"], "jaelana-nestor*", "royal-talon"],
    "narora": ["conduit", "medium", ["bishop", "burnout"], "drift", "messiah", "anvasse*", "bydra-graam"],
}


def allied_game(player, opponent, seed):
    row = {
        "order": [player],
        "income": 12,
        "cp": 12,
        "purchases": [{"faction": opponent}],
        "stacks": [{"faction": opponent, "units": STACKS[opponent]}],
    }
    fields = {"id": "test", "name": "Test", "players": [player], "opponents": [opponent], "waves": [row] * 2}
    borrowed = library.practice_map("graft-1")
    fortresses = (
        FortressPlacement(faction=player, at=(-2, 3), rotation=1, health=99),
        msgspec.structs.replace(borrowed.fortresses[0], faction=opponent, health=99),
    )
    layout = msgspec.structs.replace(borrowed, fortresses=fortresses, pieces=())
    kit = library.kit(msgspec.convert(fields, Scenario), layout)
    game = new_game(kit, Choices(seed=seed, boxes=tuple(library.boxes())))
    game.update(game.faction(player), advancements=[step.id for step in game.advancements(player)])
    return game


@pytest.mark.parametrize(
    ("player", "opponent"), [("heirs", "narora"), ("narora", "heirs"), ("heirs", "brawnen")]
)
def test_an_ally_with_every_advancement_plays_both_waves(player, opponent):
    game = allied_game(player, opponent, seed=1)
    game.run()
    play_out(game, RandomPlayer(random.Random(1)))
    assert game.state.wave == 2
    assert min(faction.gate_health for faction in game.state.factions.values()) < 99
