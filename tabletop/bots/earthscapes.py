"""The planner's use for an earthscape: a well for one more spire, once it has no other."""

from typing import Any

from content.scenario import Placement
from tabletop.bots.build import price_of
from tabletop.bots.plan import Plan
from tabletop.engine.board import tile_hexes
from tabletop.engine.prompts import Option
from tabletop.rules.economy.spires import sites, spire_options
from tabletop.rules.terrain.earthscapes import held_earthscapes, placements
from tabletop.rules.terrain.influence import influence

PLACING, SPIRE = "earthscape", "earthscape-spire"  # questions
SPIRE_MONEY = 6  # a spire and an upgrade
LEAST_COVER = 2.0


def rate_placement(plan: Plan, placement: Placement) -> float:
    """By the fire from its well. It leaves the paths as they are, since the spires were built for them."""
    game, tile = plan.game, plan.game.kit.tiles[placement.tile]
    cells, parts = game.board.cells, list(zip(tile.hexes, tile_hexes(tile, placement), strict=True))
    if any(
        (part.terrain == "path") != (game.board.terrain(at) == "path") for part, at in parts if at in cells
    ):
        return 0
    ours = influence(game, plan.faction)
    wells = (at for part, at in parts if part.well and at in cells and cells[at].group in ours)
    return max((plan.cover(at, 2) + plan.site_bonus(at) for at in wells), default=0)


def is_worth_having(plan: Plan, option: Option[Any]) -> bool:
    """To buy or to lay."""
    game, faction = plan.game, plan.faction
    if plan.player.source - plan.reserve() - price_of(option) < SPIRE_MONEY:
        return False
    if option.verb == "buy" and game.pile(held_earthscapes(faction)):
        return False
    spires = [game.sample(spire.value, faction) for spire in spire_options(game, faction)]
    if not spires or any(sites(game, spire) for spire in spires):
        return False
    return any(
        rate_placement(plan, way) >= LEAST_COVER for way in placements(game, faction, int(option.subject))
    )
