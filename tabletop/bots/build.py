"""The autoplayer's building: each use of Source is rated by the fire that it adds for its price."""

from collections.abc import Sequence
from typing import Any

from tabletop.bots.plan import Plan, Rating
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.rules.economy.spires import sites, spire_options, starting_upgrades, upgrade_options
from tabletop.rules.pieces.kinds import gate_health, spires_of
from tabletop.rules.pieces.stats import capacity

WORTHWHILE = 0.35  # the least gain per Source that is better than saving


def price_of(option: Option[Any]) -> int:
    return option.price.amount if option.price else 0


def _worth(plan: Plan, at: Hex, upgrades: Sequence[str]) -> float:
    fire = upgrades.count("attack") * plan.cover(at, 1 + upgrades.count("range"))
    return fire + plan.chip_worth * len(upgrades) + plan.site_bonus(at)


def _promise(plan: Plan, at: Hex, upgrades: Sequence[str]) -> float:
    """A new spire's worth, with some of what one more upgrade would add."""
    better = max(_worth(plan, at, [*upgrades, extra]) for extra in ("attack", "range"))
    return 0.7 * _worth(plan, at, upgrades) + 0.3 * better


def _gain(plan: Plan, option: Option[Any]) -> float:
    game, verb, what = plan.game, option.verb, option.subject
    if verb == "construct":
        spire = game.sample(what, plan.faction)
        upgrades = starting_upgrades(game, spire)
        room = 1 + 0.15 * max(capacity(game, spire) - len(upgrades), 0)
        return room * max((_promise(plan, at, upgrades) for at in sites(game, spire)), default=0)
    if verb == "upgrade":
        spire, upgrade = game.piece(option.piece), what
        return _worth(plan, spire.at, [*spire.upgrades, upgrade]) - _worth(plan, spire.at, spire.upgrades)
    return plan.advancements.get(option.rule, 0) * price_of(option)


def _build(plan: Plan, option: Option[Any]) -> float:
    if option.closes:
        return 0
    price = price_of(option)
    if price > max(plan.player.source - plan.reserve(), 0):
        return -1
    # Wells are few, so with Source to spare the better spire beats the cheaper one.
    least = plan.player.source / 2 if option.verb == "construct" else 0
    gain = _gain(plan, option)
    return gain / max(price, least, 0.5) if gain > WORTHWHILE * price else -1


def _site(plan: Plan, option: Option[Any]) -> float:
    """The spire being placed is named by the task that asks."""
    chip = plan.game.state.agenda[-1].args.get("chip")
    usual = ["attack", "range"]
    upgrades = starting_upgrades(plan.game, plan.game.sample(chip, plan.faction)) if chip else usual
    return _promise(plan, option.at, upgrades) if option.at else 0


def _free_spire(plan: Plan, option: Option[Any]) -> float:
    upgrades = (
        starting_upgrades(plan.game, plan.game.sample(option.chip, plan.faction)) if option.chip else []
    )
    return len(upgrades) + upgrades.count("attack")


def _anything(plan: Plan, option: Option[Any]) -> float:
    return float(not option.closes)


def _relic(plan: Plan, option: Option[Any]) -> float:
    return float(option.key == "sell")


def _limited_build(plan: Plan, offer: Offer) -> bool:
    game = plan.game
    options: list[Option[Any]] = (
        spire_options(game, plan.faction)
        if offer.subject == "construct"
        else [option for spire in spires_of(game, plan.faction) for option in upgrade_options(game, spire)]
    )
    return any(not option.blocked and _build(plan, option) > 0 for option in options)


def _repair(plan: Plan, offer: Offer) -> bool:
    return gate_health(plan.game, plan.faction) < 8


QUESTIONS: dict[str, Rating] = {
    Question.BUILD: _build,
    Question.LIMITED_BUILD: _build,
    Question.MORE_UPGRADES: _build,
    Question.SITE: _site,
    Question.REWARD_SPIRE: _free_spire,
    "cytokinesis": _anything,
    Question.RELIC: _relic,
}
OFFERS = {"limited-build": _limited_build, "gate-repair": _repair, "signing-bonus": lambda plan, offer: True}
