"""A straight lane between two gates, for tests of movement."""

from tabletop.rules.flow.turn import take_turn
from tests.support import start, table


def lane(*pieces, mine="", theirs="", options="", me="brawnen", wells=""):
    """A person's gate at the west end and the AI's at the east. Each piece is the inside of a YAML map."""
    listed = ", ".join(f"{{{piece}}}" for piece in pieces)
    return table(f"""
        hexes:
          path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0]]
          water: [[2, 1], [5, 1]]
        wells: [{wells}]
        factions:
          {me}: {{gate: [-1, 0], mark: grovetenders, {mine}}}
          grovetenders: {{ai: true, gate: [8, 0], mark: {me}, {theirs}}}
        pieces: [{listed}]
        turn: {me}
        options: {{{options}}}
    """)


def begin(game, faction="brawnen"):
    return start(game, take_turn(faction))


def destinations(game):
    """Where the prompt's moves end."""
    return sorted(option.at for option in game.prompt.legal() if option.at)


MINION = "id: a, chip: battleborn, owner: brawnen"
HERO = "id: h, chip: awsh, owner: brawnen"
FOE = "id: x, chip: grizzled-oak, owner: grovetenders"
RESERVE = "stack: [{id: reserve, chip: grizzled-oak}]"  # keeps heroes from their campfire
