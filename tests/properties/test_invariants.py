"""Each invariant notices the fault that it is there for, and a fix excuses no more than it asked for."""

import pytest

from tabletop.fixes.board import fix_add, fix_counter, fix_move
from tests.properties.broken import Broken
from tests.properties.invariants import audit, first_audit
from tests.staging import WELLS, staged
from tests.support import until

PIECES = [
    {"chip": "joust", "owner": "heirs", "at": (1, 0)},
    {"chip": "aegis", "owner": "brawnen", "at": (5, 0)},
    {"chip": "minaret", "owner": "heirs", "at": WELLS[0]},
]
FAULTS = {
    "two occupants on a hex": lambda game, joust: game.relocate(joust, "map", (5, 0)),
    "a piece in the sky": lambda game, joust: game.relocate(joust, "map", (5, 5)),
    "a rider without its host": lambda game, joust: game.update(joust, host="aegis-1"),
    "a chip lies under nothing": lambda game, joust: game.relocate(joust, "under"),
    "a chip is in two places": lambda game, joust: game.update(joust, under=["aegis-1"]),
    "the stacks do not list their units": lambda game, joust: game.relocate(joust, "stack"),
    "a chip has come from nowhere": lambda game, joust: game.create("joust", "heirs"),
    "a chip has vanished": lambda game, joust: game.relocate(joust, "gone"),
    "a unit in play without health": lambda game, joust: game.update(joust, health=0),
    "a spire without upgrades": lambda game, joust: game.update(game.piece("minaret-1"), upgrades=[]),
    "more upgrades than the box has": lambda game, joust: game.update(joust, upgrades=["range"] * 15),
    "a counter over its limit": lambda game, joust: game.update(game.faction("heirs"), source=21),
    "a counter below 0": lambda game, joust: game.update(game.faction("heirs"), cp=-1),
    "a wave after the last": lambda game, joust: game.update(game.state, wave=2),
    "neither a prompt nor a result, or both": lambda game, joust: setattr(game, "prompt", None),
    "no legal answer to prep": lambda game, joust: game.prompt.options.clear(),
}


@pytest.fixture
def game():
    return until(staged(pieces=PIECES), "prep")


def fixed(game, before, task):
    game.interrupt(task)
    return audit(game, before, task)


@pytest.mark.parametrize("kind", FAULTS)
def test_a_planted_fault_is_noticed(game, kind):
    before = audit(game, first_audit(game))
    FAULTS[kind](game, game.piece("joust-1"))

    with pytest.raises(Broken, match=kind):
        audit(game, before)


def test_a_crowd_that_a_fix_made_is_tolerated_until_it_has_gone(game):
    joust = game.piece("joust-1")
    crowded = audit(game, fixed(game, first_audit(game), fix_move(joust, (5, 0))))
    game.relocate(joust, "map", (4, 0))
    cleared = audit(game, crowded)
    game.relocate(joust, "map", (5, 0))

    with pytest.raises(Broken, match="two occupants"):
        audit(game, cleared)


def test_a_counter_that_a_fix_raised_may_not_rise_further(game):
    raised = fixed(game, first_audit(game), fix_counter("heirs", "source", 25))
    game.update(game.faction("heirs"), source=26)

    with pytest.raises(Broken, match="over its limit"):
        audit(game, raised)


def test_a_fix_excuses_only_the_chip_that_it_adds(game):
    before = fixed(game, first_audit(game), fix_add("joust", "heirs"))
    game.create("harrier", "heirs")

    with pytest.raises(Broken, match="from nowhere: harrier"):
        fixed(game, before, fix_add("joust", "heirs"))
