"""A defeated chip has fallen wherever it then goes. The spire die is 0, 1, 1, 1, 1, 2."""

from fractions import Fraction

import pytest

from tabletop.advice.dangers import dangers
from tabletop.advice.odds import chance_to_defeat
from tests.support import table, turn

LANE = """
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [2, 1], [3, 1]]
  plains: [[3, -1], [4, -1]]
factions:
  graft: {mark: heirs, advancements: [graftport-1, graftport-2]}
  heirs: {ai: true, gate: [6, 0], mark: graft}
turn: graft
pieces:
  - {id: n, chip: nucleus, owner: graft, at: [0, 0], figures: {movement: 0}}
"""


def test_a_minion_that_is_absorbed_has_fallen():
    game = turn(f"""{LANE}
  - {{id: a, chip: grafted-briar, owner: graft, at: [2, 1], health: 1, figures: {{movement: 1}}}}
  - {{id: m, chip: mitochondria, owner: graft, at: [3, -1], upgrades: [attack]}}
  - {{id: s, chip: minaret, owner: heirs, at: [4, -1], upgrades: [attack], figures: {{talents: []}}}}
""")

    [danger] = dangers(game, "a:3,0")

    assert (danger.unit, danger.falls) == ("a", Fraction(5, 6))


@pytest.mark.parametrize(
    ("victor", "victim", "chance"),
    [
        ("chip: golgi-apparatus, upgrades: [attack]", "joust", Fraction(5, 6)),
        ("chip: grafted-briar, figures: {attack: 1, talents: [Capture]}", "joust", 1),
    ],
)
def test_a_spliced_or_captured_unit_has_fallen(victor, victim, chance):
    game = table(f"""{LANE}
  - {{id: v, owner: graft, at: [3, -1], {victor}}}
  - {{id: t, chip: {victim}, owner: heirs, at: [3, 0], health: 1}}
""")

    assert chance_to_defeat(game, game.piece("v"), game.piece("t")) == chance


def test_a_hero_that_mindbreaker_turns_has_fallen():
    game = table(
        LANE + "  - {id: t, chip: darb, owner: heirs, at: [1, 0], health: 1, figures: {talents: []}}"
    )

    assert chance_to_defeat(game, game.piece("n"), game.piece("t")) == 1


def test_a_gate_at_no_health_has_fallen():
    game = table(LANE + "  - {id: v, chip: grafted-briar, owner: graft, at: [5, 0], figures: {attack: 1}}")
    game.update(game.faction("heirs"), gate_health=1)

    assert chance_to_defeat(game, game.piece("v"), game.piece("heirs-gate")) == 1
