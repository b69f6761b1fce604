"""The planner's own rules of thumb. They hold in every scenario, and go behind the scenario's plan."""

from functools import cache

from tabletop.bots.orders import Orders, UnderOrders
from tabletop.bots.plan import Plan
from tabletop.bots.plans import chapter_plan
from tabletop.engine.game import Game


class Habits(Plan):
    pass


@cache
def _blend(scenario_id: str, ordered: bool) -> type[Plan]:
    chapter = chapter_plan(scenario_id)
    layers = (Habits,) if chapter is Plan else (chapter, Habits)
    return type(chapter.__name__, (UnderOrders, *layers) if ordered else layers, {})


def planners_plan(game: Game, faction: str, orders: Orders) -> Plan:
    plan = _blend(game.kit.scenario.id, orders != Orders())(game, faction)
    if isinstance(plan, UnderOrders):
        plan.orders = orders
    return plan
