"""Mining, Refinery, Run Silent, and Builder's limits. tests/positions/building has Builder's jobs."""

import pytest

from tabletop.engine.hooks import Hooks
from tabletop.rules.economy.build_phase import build_round
from tabletop.rules.economy.spires import sites
from tabletop.rules.flow.turn import take_turn
from tests.support import answer, blocked, keys, log, start, table


def brawnen(*pieces, ai=False):
    return table(f"""
        hexes: {{path: [[0, 0], [1, 0]], plains: {[[q, -1] for q in range(8)]}}}
        wells: [[0, -1]]
        factions:
          brawnen: {{gate: [-1, 0], source: 4, ai: {ai}}}
          graft: {{ai: {not ai}}}
        pieces: [{", ".join(pieces)}]
        turn: brawnen
    """)


def spire(talent, q=1):
    figures = f"figures: {{talents: [{talent}]}}"
    return f"{{id: s{q}, chip: drilling-outpost, owner: brawnen, at: [{q}, -1], {figures}}}"


def wave_ends(game):
    return start(game, *game.reactions(Hooks.wave_ended))


@pytest.mark.parametrize(("choice", "zone", "source"), [("yes", "barracks", 10), ("no", "map", 4)])
def test_mining_may_cash_the_spire_in_at_the_end_of_a_wave(choice, zone, source):
    game = answer(wave_ends(brawnen(spire("Mining"))), choice)

    assert (game.piece("s1").zone, game.faction("brawnen").source) == (zone, source)


def test_a_mining_spire_is_built_in_the_build_phase_alone():
    game = answer(start(brawnen(), take_turn("brawnen")), "limited-build:construct")
    assert "only in the Build Phase" in blocked(game, "construct:drilling-outpost")

    game = brawnen()
    game.update(game.state, phase="build")
    assert "construct:drilling-outpost" in keys(start(game, build_round()))


def test_each_refinery_pays_2_at_the_end_of_a_wave():
    assert wave_ends(brawnen(spire("Refinery"), spire("Refinery", 2))).faction("brawnen").source == 8


def test_the_ai_uses_neither_mining_nor_refinery_r55():
    game = wave_ends(brawnen(spire("Mining"), spire("Refinery", 2), ai=True))

    assert (game.piece("s1").zone, game.faction("brawnen").source, log(game)) == ("map", 4, "")


def test_run_silent_needs_no_influence():
    game = brawnen()

    assert sites(game, game.sample("cytosol", "graft")) == [(0, -1)]
    assert sites(game, game.sample("slingshot", "graft")) == []


@pytest.mark.parametrize(("spires", "offered"), [(5, True), (6, False)])
def test_builder_keeps_to_the_spire_limit_r31(spires, offered):
    architect = "{id: a, chip: architect, owner: brawnen, at: [0, 0]}"
    towers = [f"{{id: b{q}, chip: slingshot, owner: brawnen, at: [{q + 2}, -1]}}" for q in range(spires)]

    game = start(brawnen(architect, *towers), take_turn("brawnen"))

    assert ("builder:a:platform" in keys(game)) == offered
