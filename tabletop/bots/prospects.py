"""How good a table is for one seat, in parts, so that a choice can say which part it was made for."""

from math import log, sqrt

from tabletop.bots.aims import aims
from tabletop.bots.market_prep import strength
from tabletop.bots.obeying import UnderOrders, ordered_aim, ordered_mark
from tabletop.bots.orders import Orders
from tabletop.bots.plan import Plan
from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.state import Piece
from tabletop.rules.flow.standard_game import winners
from tabletop.rules.pieces.kinds import (
    gate_health,
    health,
    is_gate,
    is_hero,
    is_spire,
    units_in_play,
    units_of,
)

# What one more of each measure adds to the logarithm of the odds of winning.
WEIGHTS = {
    "result": 8.0,
    "gate": 1.4,
    "heroes": 0.15,
    "hero-health": 0.12,
    "levels": 0.12,
    "minions": 0.08,
    "spires": 0.09,
    "source": 0.04,
    "advancements": 0.08,
    "foes": -0.05,
    "raiders": -0.25,
    "their-spires": -0.04,
    "their-gates": -0.05,
    "wild": -0.02,
    "objectives": 2.5,
    "orders": 4.0,
}
MET = 1.3  # beside 1 for an objective that is as good as met


def prospects(plan: Plan, orders: Orders) -> dict[str, float]:
    return {part: WEIGHTS[part] * value for part, value in measures(plan, orders).items()}


def measures(plan: Plan, orders: Orders) -> dict[str, float]:
    game = plan.game
    found = dict.fromkeys(WEIGHTS, 0.0)
    if game.state.result:
        won = plan.faction in winners(game) if winners(game) else game.state.result.won
        cut_short = ordered_aim(game, orders) and game.state.wave < len(game.kit.scenario.waves)
        found["result"] = -1 if not won else -0.3 if cut_short else 1
    for faction in plan.side:
        player = game.faction(faction)
        found["gate"] += log(max(gate_health(game, faction), 0) + 1)
        found["source"] += player.source
        found["advancements"] += len(player.advancements)
        found["minions"] += sum(
            _might(game, unit) for unit in units_in_play(game, faction) if game.chip(unit).kind != "hero"
        )
    for piece in game.state.pieces.values():
        if piece.owner in plan.side and game.chip(piece).kind == "hero":
            _count_hero(plan, piece, found)
    for piece in game.on_map():
        if piece.back:
            continue
        if is_spire(game, piece) and piece.owner in plan.side:
            found["spires"] += len(piece.upgrades) + piece.upgrades.count("attack")
        elif is_spire(game, piece):
            found["their-spires"] += len(piece.upgrades)
        elif not piece.owner and game.is_unit(piece):
            found["wild"] += piece.health
    for foe in plan.foes:
        might = _might(game, foe)
        found["foes"] += might
        found["raiders"] += might / max(plan.from_home(game.whereabouts(foe)), 2)
    found["their-gates"] = sum(gate_health(game, faction) for faction in plan.enemies)
    found["objectives"] = _objectives(game)
    found["orders"] = _obedience(plan, orders)
    return found


def _count_hero(plan: Plan, hero: Piece, found: dict[str, float]) -> None:
    game = plan.game
    if hero.zone in ("aside", "gone"):
        return
    found["levels"] += len(hero.upgrades) + (1 + game.chip(hero).basic.capacity) * hero.promoted
    if not game.chip(hero).gate:
        left = hero.health if hero.zone in ("map", "stack") else game.side(hero).health or 0
        found["heroes"] += 1 + (hero.zone in ("map", "stack"))
        found["hero-health"] += (3 if hero.chip in plan.vital else 1) * sqrt(2 * left)


def _might(game: Game, top: Piece) -> float:
    """With the rest of its group. Strength is a product, so its root is what adds up."""
    side = game.side(top)
    might = sqrt(strength(side) * top.health / side.health) if side.health else 0
    beneath = (unit for unit in map(game.piece, top.under) if unit.owner == top.owner)
    # Only how many there are can be seen of another faction's group.
    return might + sum(2.2 for _ in beneath)


def _objectives(game: Game) -> float:
    """One is enough to win, so the nearest counts most."""
    known = aims(game)
    each = [
        MET if number in game.state.objectives else min(aim.nearness(game), 1)
        for number, aim in enumerate(known, start=1)
    ]
    required = [near for near, aim in zip(each, known, strict=True) if aim.required]
    return max(required or each, default=0) + 0.15 * sum(each)


def _obedience(plan: Plan, orders: Orders) -> float:
    game = plan.game
    aim, mark = ordered_aim(game, orders), ordered_mark(game, orders)
    done = min(aim.nearness(game), 1) if aim else MET
    if aim and isinstance(plan, UnderOrders) and plan.goals:
        # Without this, trials would always find a safer hex than the one on the way.
        heroes = (
            unit for unit in units_of(game, plan.faction) if is_hero(game, unit) and not is_gate(game, unit)
        )
        ways = (distance(hero.at, goal) for hero in heroes for goal in plan.goals)
        done -= 0.02 * min([*ways, 12])
    if mark:
        units = units_in_play(game, plan.faction)
        away = min((distance(game.whereabouts(unit), mark.at) for unit in units), default=10)
        left = 0 if mark.back or mark.owner in plan.side else health(game, mark) + len(mark.upgrades)
        done -= 0.2 + 0.1 * left + 0.03 * min(away, 10)
    return done
