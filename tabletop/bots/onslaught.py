"""The autoplayer's Onslaught: where heroes go, and what is attacked."""

from typing import Any

from tabletop.bots.plan import Plan, Rating
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.state import Piece
from tabletop.rules.combat.attack import Attack, can_retaliate
from tabletop.rules.combat.targets import attack_ban, forecast, unit_targets
from tabletop.rules.economy.prep import stacks_of
from tabletop.rules.movement.routes import NO_ROUTE, steps_from
from tabletop.rules.movement.walks import Walk, moves_as_hero
from tabletop.rules.pieces.kinds import (
    adjacent,
    health,
    is_gate,
    is_hero,
    is_spire,
    opposes,
    pieces_near,
    units_of,
)
from tabletop.rules.pieces.stats import attack_stat
from tabletop.rules.talents.summoning import Summon

FIRST = 100  # the rating of what should be done before anything else
DEATH = 14
SUMMONING = 5
BOOSTING = 1.5  # for each point that a longer or rougher move costs
STEP = 0.7  # for each hex nearer to an errand


def _pain(plan: Plan, hero: Piece, damage: float) -> float:
    left = hero.health + hero.upgrades.count("fortification")
    dear = 3 if hero.chip in plan.vital or is_gate(plan.game, hero) else 1
    return dear * (damage * (0.4 + 2.2 / max(left, 1)) + DEATH * min(max(damage - left + 1, 0), 1))


def _summons(plan: Plan, target: Piece, loss: int) -> bool:
    """Whether a loss of health would let it call up another minion."""
    return (
        bool(loss)
        and target.health - loss == 1
        and any(isinstance(r, Summon) for r in plan.game.rules(target))
    )


def _blow(plan: Plan, unit: Piece, target: Piece) -> tuple[float, float]:
    """What an attack gains, and the retaliation that it draws."""
    game = plan.game
    harm = forecast(game, unit, target)
    if target.owner in plan.side:
        return -1 - harm.health, 0
    urgency = (
        1 + plan.peril / max(plan.from_home(target.at), 1) if target.owner and game.is_unit(target) else 1
    )
    gain = (harm.health + 1.5 * harm.upgrades) * urgency + harm.hurts * plan.bounty(target)
    if harm.defeats:
        return gain + 2 + game.side(target).reward.source / 2 + 2 * is_hero(game, unit), 0
    if is_spire(game, target):
        return gain, 0
    gain -= SUMMONING * _summons(plan, target, harm.health)
    gain += harm.hurts / max(health(game, target), 1)
    if is_gate(game, target) and not game.is_unit(target):
        return gain, 1
    answers = can_retaliate(game, target, unit) or (not target.owner and distance(unit.at, target.at) == 1)
    return gain, plan.punch(target) if answers else 0


def _exposure(plan: Plan, unit: Piece) -> float:
    """The damage to expect on its hex before it can move again."""
    game, at = plan.game, unit.at
    blows: list[float] = []
    for spire, radius in plan.foe_spires.items():
        if distance(spire.at, at) <= radius and not attack_ban(game, spire, unit):
            blows.append(1.1 * attack_stat(game, spire))
    for gate in plan.foe_gates:
        if adjacent(gate, unit):
            blows.append(1)
    guards, threats = is_gate(game, unit), []
    for threat in plan.threats:
        if distance(threat.start, at) <= threat.span:
            # The AI strikes a gate if it can.
            threats.append(threat.punch * (0.3 if threat.reaches_home and not guards else 0.7))
    blows += sorted(threats)[-3:]  # few paths leave room for more
    return sum(min(blow, 1) for blow in blows) if guards else sum(blows)


def _way_left(plan: Plan, hero: Piece, at: Hex) -> int:
    ways = []
    for goal, routes in plan.errands_of(hero).items():
        steps = steps_from(routes, at)
        ways.append(steps if steps != NO_ROUTE else distance(at, goal) + 8)
    return min(ways) if ways else 0


def standing(plan: Plan, hero: Piece, at: Hex) -> float:
    """How good a hex is for a hero to end its move on."""
    if (hero.id, at) not in plan.standings:
        plan.standings[hero.id, at] = _standing(plan, hero, at)
    return plan.standings[hero.id, at]


def _standing(plan: Plan, hero: Piece, at: Hex) -> float:
    game = plan.game
    there = game.imagine(hero, at)
    exposure = _exposure(plan, there)
    fight = -_pain(plan, hero, exposure) if exposure else 0.0
    for target in unit_targets(game, there):
        gain, answer = _blow(plan, there, target)
        fight = max(fight, gain - _pain(plan, hero, exposure + answer))
    if plan.from_home(at) == 1 and game.board.terrain(at) == "path":
        fight -= 3 * any(top != hero.id for stack in stacks_of(game, hero.owner) for top in stack.units)
    return fight - STEP * _way_left(plan, hero, at)


def _march(plan: Plan, walk: Walk) -> float:
    """A minion's move. It would rather meet an attacker than slip past, and it spares its own heroes."""
    game = plan.game
    there = game.imagine(walk.unit, walk.end)
    fights = any(
        target.owner in plan.enemies and game.is_unit(target) for target in unit_targets(game, there)
    )
    evicts = any(other.owner == plan.faction and to in plan.homes for other, to in walk.displaced)
    astray = walk.end not in plan.lanes
    return FIRST * (1 + fights) / (1 + 4 * evicts + len(walk.hazards) + astray)


def is_heros_walk(plan: Plan, option: Option[Any]) -> bool:
    return isinstance(option.value, Walk) and moves_as_hero(plan.game, option.value.unit)


def _move(plan: Plan, option: Option[Any]) -> float:
    game, walk = plan.game, option.value
    if option.key == "done":
        return 0.05
    unit = game.find(option.piece)
    if unit is None or not moves_as_hero(game, unit):
        return _march(plan, walk) if isinstance(walk, Walk) else 0.1 if unit else -FIRST
    if not isinstance(walk, Walk):
        return 0.1
    if walk.home:
        return DEATH if plan.is_spent(unit) else -DEATH
    hazards = _pain(plan, unit, len(walk.hazards)) if walk.hazards else 0
    price = BOOSTING * option.price.amount if option.price else 0
    return standing(plan, unit, walk.end) - standing(plan, unit, game.whereabouts(unit)) - hazards - price


def _target(plan: Plan, option: Option[Any]) -> float:
    if not isinstance(option.value, Attack):
        return 0.05 if option.verb != "all" else -FIRST
    unit = option.value.attacker
    gain, answer = _blow(plan, unit, option.value.target)
    if is_hero(plan.game, unit):
        return gain - _pain(plan, unit, answer)
    # Minions go first, so that a hero can finish their work and level up.
    return 3 + gain - answer / 4


def _spire_target(plan: Plan, option: Option[Any]) -> float:
    spire, target = option.value.attacker, option.value.target
    likely = forecast(plan.game, spire, target, attack_stat(plan.game, spire))
    return 3 * likely.defeats + likely.health + 2 / max(plan.from_home(target.at), 1) + plan.bounty(target)


def _mark(plan: Plan, option: Option[Any]) -> float:
    """A standard game offers the gates themselves; a scenario offers ranked candidates."""
    return plan.mark_order(option.value if isinstance(option.value, Piece) else option.value.mark)


def _reveal(plan: Plan, option: Option[Any]) -> float:
    """Only what can be fought for a reward."""
    return 0.5 if not option.chip else float(plan.game.kit.chips[option.chip].kind == "landmark-minion")


def _level_up(plan: Plan, option: Option[Any]) -> float:
    return {"promote": 3, "attack": 2, "range": 1.5, "fortification": 1}.get(option.key, 0)


def _explores(plan: Plan, offer: Offer) -> bool:
    """One at a time, with a fit hero at hand and no attacker near."""
    game = plan.game
    near = pieces_near(game, offer.at, 3) if offer.at else []
    if any(game.is_unit(piece) and opposes(game, plan.faction, piece) for piece in near):
        return False
    return any(piece.owner == plan.faction and is_hero(game, piece) and piece.health >= 3 for piece in near)


def _infests(plan: Plan, offer: Offer) -> bool:
    """Never so that the host can summon, and with a hero only once it is nearly spent."""
    game = plan.game
    worm, host = game.piece(offer.piece), offer.at and game.occupant(offer.at)
    bite = next(rule.value for rule in game.rules(worm) if rule.id == offer.rule)
    if not host or not host.owner or _summons(plan, host, bite):
        return False
    return not is_hero(game, worm) or worm.health <= 2


def _sends_home(plan: Plan, offer: Offer) -> bool:
    return any(plan.is_spent(unit) for unit in units_of(plan.game, plan.faction) if unit.id == offer.subject)


def _shield(plan: Plan, option: Option[Any]) -> float:
    return float(option.value is not None and not is_hero(plan.game, option.value))


def _always(plan: Plan, offer: Offer) -> bool:
    return True


QUESTIONS: dict[str, Rating] = {
    Question.MOVE: _move,
    Question.OWN_MOVE: _move,
    Question.TARGET: _target,
    Question.SPIRE_TARGET: _spire_target,
    Question.MARK: _mark,
    Question.SHIELD: _shield,
    Question.REVEAL: _reveal,
    Question.LEVEL_UP: _level_up,
}
OFFERS = {
    "exploration": _explores,
    "living-fortress": _sends_home,
    "quick-strike": _always,
    "raze": _always,
    "infest": _infests,
    "reap": _always,
    "bounty": _always,
    "recruitable": _always,
}
