from tabletop.positions.resolve import resolve
from tabletop.positions.schema import read_position

TWO_WELLS = """
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0]]
  plains: [[1, -1], [3, -1]]
wells: [[1, -1], [3, -1]]
factions:
  heirs: {gate: [-1, 0], mark: brawnen, source: 6}
  brawnen: {ai: true, gate: [4, 0], mark: heirs}
turn: heirs
"""


def test_the_order_in_which_new_pieces_arrive_makes_no_second_outcome(tmp_path):
    file = tmp_path / "position.yaml"
    file.write_text(TWO_WELLS)

    outcomes = resolve(read_position(file)).outcomes

    # 6 Source buys two refuges, and each stacks its two upgrades in either order.
    assert sum(len(outcome["pieces"]) == 2 for outcome in outcomes) == 2 * 2
