"""Twins are told apart by where they stand or which stack they came from."""

import pytest

from tabletop.rules.pieces.zones import put_away
from tabletop.rules.wording import name, plain_name
from tests.support import table

LANE = """
hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]], forest: [[3, -1]]}
factions:
  grovetenders: {ai: true, gate: [6, 0], mark: heirs}
  heirs: {gate: [-1, 0], mark: grovetenders}
pieces:
  - {id: a, chip: taproot, owner: grovetenders, at: [1, 0]}
  - {id: b, chip: taproot, owner: grovetenders, at: [3, 0]}
  - {id: c, chip: taproot, owner: grovetenders, at: [5, 0]}
  - {id: s, chip: reetall, owner: grovetenders, at: [3, -1]}
turn: heirs
"""


@pytest.mark.parametrize(
    ("piece", "called"),
    [("a", "Taproot in front"), ("b", "Taproot beside Reetall"), ("c", "Taproot at the back")],
)
def test_by_where_they_stand(piece, called):
    game = table(LANE)
    assert name(game, game.piece(piece)) == called


def test_a_survivor_keeps_the_name_of_its_stack():
    game = table(LANE)
    game.update(game.piece("a"), tag="water")
    before = plain_name(game, game.piece("a"))
    for twin in "bc":
        put_away(game, game.piece(twin))
    assert name(game, game.piece("a")) == before == "Water Taproot"
