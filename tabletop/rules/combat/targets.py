"""Who can attack what, and what an attack would do (ATK-2, ATK-13, FIRE-7, AI-ATK-10)."""

from tabletop.engine.events import Harm, Hit
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance, neighbours
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Piece, count
from tabletop.rules.combat.damage import assess
from tabletop.rules.pieces.kinds import is_gate, is_spire, near_to, opposes, units_of
from tabletop.rules.pieces.stats import attack_stat, reach

BARRED = "turn.barred-from-attacking"


def spans(game: Game, start: Hex, end: Hex, radius: int) -> bool:
    """Whether a range covers the way between two hexes (MAP-18, MAP-19)."""
    away = distance(start, end)
    if away > radius or away < 2 or not game.plays("range-across-sky", "no"):
        return away <= radius
    board, reached = game.board, {start}
    for _ in range(radius):
        ahead = (near for at in reached for near in neighbours(at))
        reached = reached | {at for at in ahead if at in board.cells or at in board.mats}
    return end in reached


def is_armed(game: Game, unit: Piece, foe: Piece) -> bool:
    """Whether it has anything to attack or retaliate with (ATK-9, ATK-14)."""
    return attack_stat(game, unit, foe) > 0 or game.permits(unit, "fight-unarmed")


def may_attack(game: Game, piece: Piece) -> bool:
    return not count(piece, BARRED) and not game.forbids(piece, "attack")


def is_attackable(game: Game, piece: Piece) -> bool:
    if is_gate(game, piece):
        return True
    return game.is_active(piece) and (game.is_unit(piece) or is_spire(game, piece) or piece.health > 0)


def attack_ban(game: Game, attacker: Piece, target: Piece) -> str:
    """Why a talent or scenario rule forbids this attack, or nothing."""
    for rule in game.hooks(Hooks.forbids_attack, attacker):
        if reason := rule.forbids_attack(game, attacker, target):
            return reason
    for rule in game.hooks(Hooks.forbids_attacker, target):
        if reason := rule.forbids_attacker(game, target, attacker):
            return reason
    return ""


def in_reach(game: Game, attacker: Piece, among: list[Piece] | None = None) -> list[Piece]:
    """Every piece, or every one `among` some, that it could attack if sides did not matter."""
    radius, at = reach(game, attacker), attacker.at
    near = near_to(game.on_map() if among is None else among, at, radius)
    if not (near and may_attack(game, attacker)):
        return []
    return [
        piece
        for piece in near
        if piece.id != attacker.id and is_attackable(game, piece)
        if radius < 2 or spans(game, at, piece.at, radius)
        if not attack_ban(game, attacker, piece)
    ]


def unit_targets(game: Game, unit: Piece) -> list[Piece]:
    """A unit's opposing targets. If any of them compels an attack, only those."""
    side = unit.owner
    near = in_reach(game, unit, game.lasting(("rivals", side), lambda: _rivals(game, side)))
    if not near:
        return near
    opposing = [p for p in near if opposes(game, side, p) or not (p.owner or game.is_unit(p))]
    targets = [piece for piece in opposing if is_armed(game, unit, piece)]
    return [piece for piece in targets if compels(game, piece, unit)] or targets


def _rivals(game: Game, side: str) -> list[Piece]:
    """The face-up pieces that might oppose a side. Whether a neutral unit does is in its notes."""
    return [p for p in game.on_map() if not p.back and (not p.owner or opposes(game, side, p))]


def compels(game: Game, target: Piece, attacker: Piece) -> bool:
    rules = game.hooks(Hooks.compels, target)
    return bool(rules) and any(rule.compels(game, target, attacker) for rule in rules)


def spire_targets(game: Game, spire: Piece, faction: str) -> list[Piece]:
    """The units of one faction that a spire can fire on."""
    units = units_of(game, faction)
    near = in_reach(game, spire, units) if units and game.is_active(spire) else []
    return near if near and (attack_stat(game, spire) or game.permits(spire, "fire-unarmed")) else []


def also_hit(game: Game, attacker: Piece, target: Piece) -> list[Piece]:
    rules = game.hooks(Hooks.also_hits, attacker)
    others = (piece for rule in rules for piece in rule.also_hits(game, attacker, target))
    return [piece for piece in dict.fromkeys(others) if piece is not target]


def strips(game: Game, attacker: Piece, target: Piece) -> int:
    rules = game.hooks(Hooks.strips, attacker) if is_spire(game, target) else ()
    return (
        min(sum(rule.strips(game, attacker, target) for rule in rules), len(target.upgrades)) if rules else 0
    )


def forecast(game: Game, attacker: Piece, target: Piece, damage: int | None = None) -> Harm:
    """One attack against the target alone. A spire's `damage` is a roll, or else its best one."""
    for rule in game.hooks(Hooks.foresee, attacker):
        if (harm := rule.foresee(game, attacker, target)) is not None:
            return harm
    if damage is None:
        damage = attack_stat(game, attacker, target) * _per_point(game, attacker)
    hit = Hit(target.id, damage, "attack", attacker.id, attacker.owner)
    harm = assess(game, target, hit, strips(game, attacker, target))
    for rule in game.hooks(Hooks.foresee_harm, target):
        harm = rule.foresee_harm(game, target, hit, harm)
    return harm


def _per_point(game: Game, attacker: Piece) -> int:
    """What each point of attack is counted as: for a spire, each die (AI-SPIRE-6)."""
    if not is_spire(game, attacker) or (game.is_ai(attacker.owner) and game.plays("spire-measure", "one")):
        return 1
    return max(map(int, game.faces("spire")))
