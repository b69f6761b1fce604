"""The planner's reasons in the Market, Build and Prep Phases."""

from typing import Any

from content.figures import Side
from tabletop.bots.build import price_of
from tabletop.bots.plan import Plan
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Option, Prompt
from tabletop.rules.pieces.kinds import is_hero
from tabletop.rules.pieces.stats import reach
from tabletop.rules.wording import plain_name, plural

_NEW_WELL = "I have no free well left, and this earthscape brings one by the attackers’ path."


def _figures(side: Side) -> str:
    return f"{side.health or 0} health and {side.attack or 0} attack"


def _covered(plan: Plan, at: Hex, radius: int) -> str:
    return plural(sum(distance(lane, at) <= radius for lane in plan.lanes), "hex")


def _keeping(plan: Plan) -> str:
    source = plan.player.source
    if not source:
        return "I have no Source left."
    if plan.reserve():
        return f"I am saving my {source} Source for an objective."
    return f"Nothing here is worth my {source} Source, so I keep it."


def for_purchase(plan: Plan, option: Option[Any]) -> str:
    if option.closes:
        return _keeping(plan)
    if not option.chip:
        return _NEW_WELL if option.verb == "buy" else "These offerings are weak, and new ones may be better."
    chip = plan.game.kit.chips[option.chip]
    cost = f"for {price_of(option)} Source" if price_of(option) else "for nothing"
    if chip.kind == "spire":
        return f"{chip.name} is a spire with {plural(len(chip.basic.upgrades), 'upgrade')}, {cost}."
    if chip.basic.health:
        return f"{chip.name} brings {_figures(chip.basic)} {cost}: the best on offer."
    return f"{chip.name} is the best that is left, {cost}."


def for_site(plan: Plan, at: Hex) -> str:
    return f"That well is near {_covered(plan, at, 2)} of the attackers’ path."


def for_building(plan: Plan, option: Option[Any]) -> str:
    game, price = plan.game, price_of(option)
    if option.verb == "construct":
        return f"{option.label} adds the most fire on the attackers’ path for {price} Source."
    if option.verb == "upgrade":
        spire = game.piece(option.piece)
        called, radius = plain_name(game, spire), reach(game, spire)
        if option.subject == "range":
            return f"With more range, {called} covers {_covered(plan, spire.at, radius + 1)} of their path."
        if option.subject == "attack":
            return f"{called} covers {_covered(plan, spire.at, radius)} of their path, so one more die pays."
        return f"{called} will stand longer with one more chip under it."
    if option.verb == "advance":
        if option.rule in plan.advancements:
            return f"{option.label} does more for {price} Source than any spire or upgrade would."
        return f"I have {plan.player.source} Source and nothing to build, so {option.label} beats saving it."
    return _NEW_WELL if option.verb == "lay" else _keeping(plan)


def for_muster(plan: Plan, prompt: Prompt, option: Option[Any]) -> str:
    game = plan.game
    if prompt.options[0].blocked:
        return prompt.options[0].blocked
    if option.closes:
        affordable = any(other.verb == "select" for other in prompt.legal())
        return "No other unit is worth adding." if affordable else "No other unit can be paid for or fielded."
    if option.verb == "select":
        unit = game.piece(option.subject)
        called, figures = plain_name(game, unit), _figures(game.side(unit))
        if is_hero(game, unit):
            return f"{called} has {figures}, and a hero can explore and level up."
        return f"{called} gives {figures} for {option.price or 'nothing'}: the best value left."
    bearer = game.find(option.piece)
    if bearer is None:
        return "It makes the stack stronger."
    called = plain_name(game, bearer)
    lines: dict[str, str] = {
        "equip": f"{called} can carry it, and I can spare the price.",
        "up": f"{called} fights at close range, so it goes ahead of those that shoot.",
        "down": f"{called} goes behind the minions, which would otherwise shove it aside.",
        "group": f"{called} has only {bearer.health} health, and is safer under another minion.",
        "send": f"{called} is needed more at that gate, which is thinly held.",
    }
    return lines.get(option.verb, f"The stack is better without {called} there.")
