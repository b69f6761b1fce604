"""A small table for The Graft: Nucleus at one end of a path, an AI gate at the other, and two wells."""

from tabletop.engine.hooks import Hooks
from tabletop.rules.combat.attack import attack
from tabletop.rules.economy.prep import select_units
from tests.support import start, table


def lair(*pieces, graft="", nucleus="", ai="brawnen", rival="ai: true"):
    """`pieces`, `graft`, `nucleus` and `rival` are the insides of YAML mappings, as in a position file."""
    entries = (f"id: n, chip: nucleus, owner: graft, at: [0, 0], {nucleus}", *pieces)
    return table(f"""
        hexes:
          path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [0, 1]]
          forest: [[2, -1], [4, -1]]
        wells: [[2, -1], [4, -1]]
        factions:
          graft: {{mark: {ai}, foes: [{ai}], {graft}}}
          {ai}: {{gate: [6, 0], mark: graft, foes: [graft], {rival}}}
        pieces: [{", ".join(f"{{{entry}}}" for entry in entries)}]
        turn: graft
    """)


def pegged(structure, level):
    return f"advancements: [{', '.join(f'{structure}-{n}' for n in range(1, level + 1))}]"


def fight(game, attacker, target):
    """One attack, on the attacker's turn."""
    game.update(game.state, turn=game.piece(attacker).owner)
    return start(game, attack(game.piece(attacker), game.piece(target)))


def prep(game, cp, *mercs):
    for merc in mercs:
        game.create(merc, "graft")
    game.update(game.state, phase="prep", turn="graft")
    game.update(game.faction("graft"), cp=cp)
    return start(game, select_units("graft"))


def sides(game, chip):
    """Which of a chip's copies in The Graft's barracks are promoted, basic ones first."""
    return sorted(piece.promoted for piece in game.pieces("graft", "barracks") if piece.chip == chip)


def motility(game):
    return game.faction("graft").notes.get("motility", 0)


def status(game):
    return [line for rule in game.hooks(Hooks.status, "graft") for line in rule.status(game, "graft")]
