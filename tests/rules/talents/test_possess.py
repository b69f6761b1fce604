"""A possessor lies under its minion, and is never left behind."""

from tabletop.rules.flow.offers import offers_at
from tabletop.rules.pieces.zones import POSSESSOR, TRUE_OWNER, leave_game, lift
from tests.support import table


def possessed_worm():
    game = table("""
        hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]}
        factions:
          narora: {gate: [5, 0], mark: graft, foes: [graft]}
          graft: {mark: narora, foes: [narora]}
        pieces:
          - {id: n, chip: nucleus, owner: graft, at: [0, 0]}
          - {id: b, chip: grafted-briar, owner: graft, at: [2, 0]}
          - {id: w, chip: rotten-worms, owner: graft, at: [3, 0]}
          - {id: m, chip: medium, owner: narora, at: [4, 0], health: 2}
        turn: narora
    """)
    worm = game.piece("w")
    lift(game, game.piece("m"), "under")
    game.note(worm, POSSESSOR, "m")
    game.note(worm, TRUE_OWNER, "graft")
    game.update(worm, owner="narora")
    return game


def test_a_possessed_worm_cannot_infest():
    game = possessed_worm()

    assert list(offers_at(game, "narora", "attack")) == []


def test_it_takes_the_hex_of_a_minion_that_leaves_in_any_other_way():
    game = possessed_worm()
    leave_game(game, game.piece("w"))

    medium = game.piece("m")
    assert (medium.zone, medium.at, medium.host, medium.health) == ("map", (3, 0), "", 2)
    assert game.piece("w").owner == "graft"
