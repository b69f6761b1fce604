"""The sitting foresees every stand-in chip that a chapter puts on the table without a draw."""

import random

import pytest

from content import library
from tabletop.bots.random_player import RandomPlayer
from tabletop.scenarios.corrections import is_stand_in
from tabletop.scenarios.doubts import DRAWN, chapter_chips
from tabletop.scenarios.setup import Choices, new_game, practice_kit


@pytest.mark.parametrize("chapter", library.scenario_ids())
def test_no_faction_chip_reaches_the_table_unforeseen(chapter):
    game, player = new_game(practice_kit(chapter), Choices(seed=1)), RandomPlayer(random.Random(1))
    game.run()
    seen = set()
    for _ in range(400):
        if not (prompt := game.prompt):
            break
        game.answer(prompt.id, game.chance() if prompt.kind in ("roll", "draw") else player.answer(game))
        seen |= {
            game.chip(piece).id for piece in game.state.pieces.values() if piece.zone in ("map", "stack")
        }
    chips = [game.kit.chips[chip] for chip in seen - set(chapter_chips(game.kit))]
    assert [chip.id for chip in chips if is_stand_in(chip) and chip.faction not in DRAWN] == []


def test_the_units_that_an_event_brings_are_foreseen():
    assert {"arcbright", "bishop"} <= set(chapter_chips(practice_kit("uprising-5")))
