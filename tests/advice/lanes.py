"""Small tables to advise on. The spire die is 0, 1, 1, 1, 1, 2."""

from tabletop.rules.flow.waves import play_round
from tests.support import start, table

LANE = """
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [0, 1], [1, 1], [2, 1], [3, 1]]
  plains: [[3, -1], [4, -1], [6, -1]]
wells: [[3, -1], [4, -1]]
factions:
  brawnen: {gate: [-1, 0], mark: grovetenders}
  grovetenders: {ai: true, gate: [7, 0], mark: brawnen}
turn: brawnen
pieces:
"""


def unit(name, at, health=2, talents="", owner="brawnen", movement=1, attack=1, chip="battleborn"):
    figures = f"health: {health}, attack: {attack}, movement: {movement}, terrain: path, talents: [{talents}]"
    return f"  - {{id: {name}, chip: {chip}, owner: {owner}, at: {list(at)}, figures: {{{figures}}}}}\n"


def foe(name, at, health=2, **figures):
    return unit(name, at, health, owner="grovetenders", chip="taproot", **figures)


def hero(at, health=3, **figures):
    return unit("hero", at, health, chip="awsh", **figures)


def spire(name, at, upgrades):
    start = f"id: {name}, chip: shrubbery, owner: grovetenders, at: {list(at)}"
    return f"  - {{{start}, upgrades: [{upgrades}], figures: {{talents: []}}}}\n"


def walk_to(game, at):
    return next(option.key for option in game.prompt.options if option.at == at)


def rounds(*pieces):
    """With the AI's turns to follow mine."""
    return start(table(LANE + "".join(pieces)), play_round())
