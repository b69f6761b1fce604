"""Tables for the tests of The Uprising."""

from tabletop.rules.economy.build_phase import build_round
from tabletop.rules.economy.market import (
    EARTHSCAPE_ON_OFFER,
    EARTHSCAPES,
    MARKET,
    OFFERINGS,
    market_turns,
    refresh_market,
)
from tabletop.rules.economy.prep import select_units
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import give_cp, phase
from tests.support import place, start, table

OFFERED = ("babel", "baza", "convict")
UNDEALT = ("anarchist", "fashioner", "londil", "nomad", "roa", "slingshot", "the-bunker", "time-vials")


def road(*pieces, uprising="", heirs="ai: true", wave=2):
    """A road from the waygate `w` to the Heirs' gate, with plains and two wells to its north."""
    return table(f"""
        hexes:
          path: {[[q, 0] for q in range(6)]}
          plains: {[[-1, 0], *([q, r] for q in range(7) for r in (-1, -2))]}
        wells: [[1, -1], [2, -1]]
        factions:
          uprising: {{mark: heirs, foes: [heirs], {uprising}}}
          heirs: {{gate: [6, 0], mark: uprising, foes: [uprising], {heirs}}}
        pieces: [{", ".join(["{id: w, chip: waygate, owner: uprising, at: [-1, 0]}", *pieces])}]
        turn: uprising
        wave: {wave}
    """)


def piece(name, chip, at, owner="uprising", extra="", **figures):
    """A position's entry. A unit stands still and has no talents, unless `figures` says otherwise."""
    figures = {"movement": 0, "talents": [], **figures}
    still = "" if "upgrades" in extra or "waygate" in chip else f"figures: {figures},"
    return f"{{id: {name}, chip: {chip}, owner: '{owner}', at: {list(at)}, {still} {extra}}}"


def put(game, chip, at, owner="uprising", **fields):
    return place(game, chip, owner, at, **fields)


def stock(game, *, at_table=False):
    game.update(game.state, at_table=at_table)
    game.put(MARKET, *UNDEALT)
    game.put(MARKET if at_table else OFFERINGS, *OFFERED)
    game.put(EARTHSCAPES if at_table else EARTHSCAPE_ON_OFFER, "12")
    return game


def market_phase(game, *, refresh=False):
    return start(game, *phase("market", *([refresh_market()] if refresh else []), market_turns("uprising")))


def build_phase(game):
    return start(game, *phase("build", build_round()))


def prep_phase(game, *mercs, cp=20):
    for chip in mercs:
        game.create(chip, "uprising")
    game.update(game.state, phase="prep")
    game.update(us(game), cp=cp)
    return start(game, select_units("uprising"))


def our_turn(game):
    return start(game, take_turn("uprising"))


def next_cp(game):
    """The CP of the next Prep Phase. A position's wave gives none of its own."""
    game.state.agenda.clear()
    return us(start(game, give_cp())).cp


def us(game):
    return game.faction("uprising")


def mercs(game):
    return sorted(p.chip for p in game.pieces("uprising", "barracks") if game.chip(p).faction == "market")
