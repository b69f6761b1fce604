"""The objective that the autoplayer goes for in each scenario, and how."""

from tabletop.bots.plan import Plan
from tabletop.bots.plans import graft, uprising
from tabletop.engine.game import Game

_PLANS: dict[str, type[Plan]] = {**uprising.PLANS, **graft.PLANS}


def chapter_plan(scenario_id: str) -> type[Plan]:
    return _PLANS.get(scenario_id, Plan)


def plan_for(game: Game, faction: str) -> Plan:
    return chapter_plan(game.kit.scenario.id)(game, faction)
