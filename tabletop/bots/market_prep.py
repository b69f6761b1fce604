"""The autoplayer's Market and Prep Phases: which chips it takes, and which units it fields."""

from typing import Any

from content.figures import Side
from tabletop.bots.build import price_of
from tabletop.bots.plan import Plan, Rating
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Question
from tabletop.engine.rule import parse_talent
from tabletop.engine.state import Piece
from tabletop.rules.pieces.kinds import is_hero
from tabletop.rules.pieces.stats import reach

# What a talent multiplies a unit's strength by, when it is played as simply as it is here.
_TALENTS = {"range": 1.6, "armored": 1.5, "quick-strike": 1.3, "infest": 1.5, "anarchy": 0.6, "swindle": 0.3}


def strength(side: Side) -> float:
    worth = (side.health or 0) * ((side.attack or 0) + 0.3)
    for talent, _ in map(parse_talent, side.talents):
        worth *= _TALENTS.get(talent, 1)
    return worth


def _belongs_ahead(plan: Plan, unit: Piece) -> bool:
    game, stack = plan.game, plan.game.stack_of(unit)
    if stack is None or is_hero(game, unit):
        return False
    return reach(game, unit) < reach(game, game.piece(stack.units[stack.units.index(unit.id) - 1]))


def _prep(plan: Plan, option: Option[Any]) -> float:
    """It adds units, then puts the ranged ones last. If Done is blocked, the proposal mends the stack."""
    game, prompt = plan.game, plan.game.prompt
    if prompt and prompt.options[0].blocked:
        return float(option.key == prompt.default)
    if option.verb == "equip":
        return 0.1 if price_of(option) <= plan.player.source - plan.reserve() - 6 or not option.price else -1
    if option.verb == "up":
        return 0.05 if _belongs_ahead(plan, plan.game.piece(option.piece)) else -1
    if option.verb != "select":
        return 0 if option.closes else -1
    unit = game.piece(option.subject)
    if any(rule.forbids_group(game, unit, []) for rule in game.hooks(Hooks.forbids_group, unit)):
        return -1  # it cannot go alone
    # A flying minion blocks nobody.
    lasting = 2 if is_hero(game, unit) else 0.5 if "Flying" in game.side(unit).talents else 1
    return lasting * strength(game.side(unit)) / (price_of(option) + 1)


def _market(plan: Plan, option: Option[Any]) -> float:
    if not option.chip:
        return 0 if option.closes else -1
    chip, price = plan.game.kit.chips[option.chip], price_of(option)
    if price and (plan.faction == "graft" or price > plan.player.source - plan.reserve() - 6):
        return -1
    if chip.kind == "spire":
        return 3 * chip.basic.upgrades.count("attack") + chip.basic.upgrades.count("range")
    return strength(chip.basic) or (-1 if price else 0.5)


def _chosen_chip(plan: Plan, option: Option[Any]) -> float:
    return _market(plan, option) / (plan.game.kit.chips[option.chip].basic.cost or 1)


QUESTIONS: dict[str, Rating] = {Question.PREP: _prep, Question.MARKET: _market, "chosen-chip": _chosen_chip}
