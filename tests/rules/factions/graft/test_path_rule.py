"""A path must always join Nucleus to every other mark, whatever moves it or changes the ground."""

from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.pieces.riders import step_aside
from tabletop.rules.terrain.influence import cuts_off
from tests.support import start, table


def woods(nucleus, *pieces):
    """A road from (0, 0) to the gate, an islet of path at (0, -4), and forest between them."""
    return table(f"""
        hexes:
          path: [[0, 0], [1, 0], [2, 0], [3, 0], [0, -4]]
          forest: [[0, -1], [0, -2], [0, -3], [1, -4], [2, -1]]
        factions:
          graft: {{mark: heirs}}
          heirs: {{ai: true, gate: [4, 0], mark: graft}}
        pieces:
          - {{id: n, chip: nucleus, owner: graft, at: {list(nucleus)}, figures: {{terrain: forest}}}}
          {"".join(f"- {{{piece}}}{chr(10)}          " for piece in pieces)}
        turn: graft
    """)


NEAR, FAR = "id: near, chip: gateport, at: [1, -4]", "id: far, chip: gateport, at: [2, -1]"


def test_it_can_be_put_only_on_or_beside_the_road():
    game = woods((0, -1))

    assert valid_hexes(game, game.piece("n"), (0, -1)) == [(0, 0)]  # not (0, -2)


def test_it_steps_aside_to_the_nearest_hex_that_is_joined():
    game = woods((0, -1), *(f"chip: joust, id: j{q}, owner: heirs, at: [{q}, 0]" for q in (0, 1)))

    start(game, step_aside(game.piece("n")))

    assert game.piece("n").at == (2, -1)  # (0, -2) is nearer


def test_neither_end_of_the_rift_that_it_needs_can_be_overloaded():
    game = woods((0, -4), NEAR, FAR)

    assert all(game.forbids(game.piece(port), "be-overloaded") for port in ("near", "far"))


def test_that_rift_can_be_moved_only_along_the_road():
    game = woods((0, -4), NEAR, FAR)

    assert not cuts_off(game, game.piece("far"), (0, -1))
    assert cuts_off(game, game.piece("far"), (0, -2))


def test_one_that_is_cut_off_already_can_walk_back():
    game = woods((0, -3))

    assert (0, -2) in valid_hexes(game, game.piece("n"), (0, -3))
