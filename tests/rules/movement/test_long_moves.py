"""The highest figures that can be entered."""

import pytest

from tabletop.engine.hexes import within
from tabletop.rules.movement.legal import player_moves
from tabletop.rules.movement.walks import MOST_WAYS, Walker
from tests.support import table

FIELD = """
hexes: {{path: {hexes}}}
factions:
  heirs: {{gate: [-7, 0], mark: brawnen}}
  brawnen: {{ai: true, gate: [7, 0], mark: heirs}}
pieces:
  - {{id: a, chip: harrier, owner: heirs, at: [-6, 0], figures: {{movement: {movement}, talents: []}}}}
turn: heirs
"""


@pytest.mark.parametrize("movement", [12, 19])
def test_a_long_move_over_open_ground_is_found_without_following_every_way(monkeypatch, movement):
    game = table(FIELD.format(hexes=[list(at) for at in within((0, 0), 6)], movement=movement))
    followed, extensions = [], Walker._extensions
    monkeypatch.setattr(Walker, "_extensions", lambda *args: followed.append(1) or extensions(*args))

    best = player_moves(game, game.piece("a"))[0]

    assert (best.end, best.steps, len(set(best.path))) == ((6, 0), movement, movement + 1)
    assert len(followed) < movement * MOST_WAYS
