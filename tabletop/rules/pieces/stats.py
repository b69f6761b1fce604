"""Effective figures. They are computed from the chip, its upgrades and its rules, and never stored."""

from typing import Literal

from content.figures import TERRAINS
from tabletop.engine.events import Deal
from tabletop.engine.game import Game
from tabletop.engine.hooks import Amount, Hooks, Stat
from tabletop.engine.state import Piece
from tabletop.rules.pieces.kinds import is_spire

ALLOWANCE = {terrain: frozenset(TERRAINS[: rank + 1]) for rank, terrain in enumerate(TERRAINS)}  # MAP-6


def _modified(game: Game, piece: Piece, stat: Stat, value: int) -> int:
    for rule in game.hooks(Hooks.bonus, piece):
        value += rule.bonus(game, piece, stat)
    for rule in game.hooks(Hooks.override, piece):
        value = rule.override(game, piece, stat, value)
    return value if value > 0 else 0


def full_health(game: Game, piece: Piece) -> int:
    printed = game.side(piece).health
    return 0 if printed is None else _modified(game, piece, "health", printed)


def attack_stat(game: Game, piece: Piece, foe: Piece | None = None) -> int:
    """A unit's attack, or the number of dice that a spire rolls."""
    if foe:
        for rule in game.hooks(Hooks.attack_against, piece):
            if (special := rule.attack_against(game, piece, foe)) is not None:
                return special
    printed = 0 if is_spire(game, piece) else game.side(piece).attack
    return (
        0 if printed is None else _modified(game, piece, "attack", printed + piece.upgrades.count("attack"))
    )


def movement(game: Game, unit: Piece) -> int:
    return _modified(game, unit, "movement", game.side(unit).movement or 0)


def reach(game: Game, piece: Piece) -> int:
    upgrades = piece.upgrades.count("range") if piece.upgrades and is_spire(game, piece) else 0
    return _modified(game, piece, "range", 1 + upgrades)


def capacity(game: Game, piece: Piece) -> int:
    return _modified(game, piece, "capacity", game.side(piece).capacity)


def terrains(game: Game, unit: Piece) -> frozenset[str]:
    allowed: frozenset[str] = ALLOWANCE[game.side(unit).terrain]
    for rule in game.hooks(Hooks.modify_terrain, unit):
        allowed = rule.modify_terrain(game, unit, allowed)
    return allowed


def amount(game: Game, faction: str, what: Amount, value: int) -> int:
    for rule in game.hooks(Hooks.modify_amount, faction):
        value = rule.modify_amount(game, faction, what, value)
    return value


def price(game: Game, faction: str, deal: Deal, listed: int) -> int:
    for rule in game.hooks(Hooks.modify_price, faction):
        listed = rule.modify_price(game, faction, deal, listed)
    return max(listed, 0)


def pays_nothing(game: Game, faction: str, purpose: Literal["buy", "select"]) -> bool:
    """Whether a rule waives every such price, which no mere discount would do to so high a one."""
    return not price(game, faction, Deal(purpose, ""), 99)
