"""The Build Phase, advancements, and limited build options (BLD, LBO)."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from tabletop.engine.events import Deal
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks, Stage
from tabletop.engine.prompts import Offer, Option, Price, Question
from tabletop.engine.rule import RULES, Rule
from tabletop.engine.state import Task, count
from tabletop.engine.tasks import task
from tabletop.rules.economy.resources import pay, quote, too_dear
from tabletop.rules.economy.spires import (
    can_construct,
    can_upgrade,
    construct,
    more_upgrades,
    spire_options,
    upgrade_options,
)
from tabletop.rules.flow.ending import review
from tabletop.rules.flow.offers import offers_at
from tabletop.rules.pieces.stats import price
from tabletop.rules.terrain.earthscapes import earthscape_options, place_earthscape
from tabletop.rules.terrain.influence import usable_spires

LIMITED_BUILDS = 2
# On the faction.
PASSED = "wave.passed-building"
LIMITED_USED = "wave.limited-builds"
LIMITED_THIS_TURN = "turn.limited-build"
OPTION_USED = "turn.build-option"
_BEGUN = "wave.began-building"

GROUPS = SPIRES, UPGRADES, ADVANCEMENTS, EARTHSCAPES = (
    "Construct a spire",
    "Upgrade a spire",
    "Buy an advancement",
    "Place an earthscape",
)


def _as_task(option: Option[Any], value: Task, group: str = "") -> Option[Task]:
    return replace(option, value=value, group=group)


def _constructions(game: Game, faction: str, group: str = "") -> list[Option[Task]]:
    return [
        _as_task(option, construct(faction, option.value), group) for option in spire_options(game, faction)
    ]


def _upgrades(game: Game, faction: str, group: str = "") -> list[Option[Task]]:
    spires = usable_spires(game, faction)
    return _grouped([o for spire in spires for o in upgrade_options(game, spire, payer=faction)], group)


def _grouped(options: list[Option[Task]], group: str) -> list[Option[Task]]:
    for option in options:
        option.group = group
    return options


def _more(game: Game, faction: str, options: list[Option[Task]], chosen: Task) -> list[Task]:
    """What follows if `chosen` upgrades a spire: one build option adds any number (BLD-9)."""
    return [more_upgrades(game.piece(o.piece), faction) for o in options if o.value is chosen and o.piece]


def advancement_options(game: Game, faction: str) -> list[Option[Task]]:
    owned, options = game.faction(faction).advancements, []
    for step in game.advancements(faction):
        cost = price(game, faction, Deal("advancement", step.id), step.cost)
        option = Option(f"advance:{step.id}", gain_advancement(faction, step.id, cost), step.name)
        option.detail, option.price, option.rule = f"{step.structure} {step.level}", Price(cost), step.rule
        option.verb, option.subject = "advance", step.id
        if step.id in owned:
            option.price, option.owned, option.blocked = None, True, "You already have it."
        elif step.after and step.after not in owned:
            option.blocked = f"It needs the level before it in {step.structure}."
        elif step.rule in game.faction(faction).suspended:
            option.blocked = f"{step.structure} cannot be used this wave."
        else:
            option.blocked = too_dear(game, faction, cost)
        options.append(option)
    return options


@task
def gain_advancement(game: Game, faction: str, advancement: str, cost: int = 0) -> None:
    """Gain a fortress advancement."""
    step = next(step for step in game.advancements(faction) if step.id == advancement)
    player = game.faction(faction)
    game.update(player, advancements=[*player.advancements, advancement])
    pay(game, faction, cost)
    if game.is_ai(faction):
        game.say("{:whose} new advancement: {}", faction, step.name, rule=step.rule)
    else:
        game.say("Gain {}", step.name, kind="chosen" if cost else "do", rule=step.rule)
    quote(game, game.kit.cards.get(step.rule))
    game.then(*own_effect(game, faction, step.rule, Hooks.acquired))


def own_effect(game: Game, faction: str, rule: str, hook: Callable[..., None]) -> list[Task]:
    """One advancement's reaction to being gained or given up, if it has one."""
    kind = RULES.get((rule, game.is_ai(faction))) or RULES.get((rule, False))
    return [kind(faction).reaction(hook)] if kind and hook in kind.own_hooks else []


def lose_advancement(game: Game, faction: str, advancement: str) -> None:
    player = game.faction(faction)
    game.update(player, advancements=[owned for owned in player.advancements if owned != advancement])


def use_build_option(game: Game, faction: str) -> None:
    """For an offer that is a build option, so that the next person's turn follows it."""
    game.note(game.faction(faction), OPTION_USED)
    game.note(game.faction(faction), _BEGUN)


@task
def build_round(game: Game) -> None:
    """Give each person who has not passed one build option."""
    building = [f for f in game.state.order if not game.is_ai(f) and not count(game.faction(f), PASSED)]
    if building:
        game.then(*(build_turn(faction) for faction in building), review(), build_round())


@task
def build_turn(game: Game, faction: str) -> None:
    """Take a build option, or pass."""
    if game.state.turn != faction:
        game.update(game.state, turn=faction)
        game.then(build_turn(faction))
        return
    if count(game.faction(faction), OPTION_USED):
        game.note(game.faction(faction), OPTION_USED, 0)
        return
    upgrades = game.prepared("upgrades", lambda: _upgrades(game, faction, UPGRADES))
    options = game.prepared("builds", lambda: _build_options(game, faction, upgrades))
    # Once begun it waits to be ended, or the press meant for that would land in Prep.
    offers, begun = offers_at(game, faction, "build"), bool(count(game.faction(faction), _BEGUN))
    chosen = game.choose(Question.BUILD, faction, "Build", options, offers=offers, always=begun)
    if chosen is None:
        game.note(game.faction(faction), PASSED)
    else:
        game.note(game.faction(faction), _BEGUN)
        # Alone, a person's next option comes at once, so there is no need to ask for more.
        game.then(chosen, *(_more(game, faction, upgrades, chosen) if len(game.people()) > 1 else ()))


def _build_options(game: Game, faction: str, upgrades: list[Option[Task]]) -> list[Option[Task | None]]:
    earthscapes = earthscape_options(game, faction)
    return [
        Option("pass", None, "Done building", closes=True),
        *_constructions(game, faction, SPIRES),
        *upgrades,
        *_grouped(advancement_options(game, faction), ADVANCEMENTS),
        *(_as_task(o, place_earthscape(faction, o.value), EARTHSCAPES) for o in earthscapes),
    ]


def limited_builds_left(game: Game, faction: str) -> int:
    player = game.faction(faction)
    if game.plays("limited-builds", "one-a-turn") and count(player, LIMITED_THIS_TURN):
        return 0
    return LIMITED_BUILDS - count(player, LIMITED_USED)


def use_limited_build(game: Game, faction: str) -> None:
    game.tally(game.faction(faction), LIMITED_USED)
    game.note(game.faction(faction), LIMITED_THIS_TURN)


class LimitedBuild(Rule, always=True):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "start" and (left := limited_builds_left(game, faction)):
            if can_construct(game, faction):
                yield self.offer("Construct a spire", "construct", note=f"{left} left")
            if any(can_upgrade(game, spire, faction) for spire in usable_spires(game, faction)):
                yield self.offer("Upgrade a spire", "upgrade", note=f"{left} left")

    def use(self, game: Game, choice: str) -> None:
        faction = game.state.turn
        options = (_constructions if choice == "construct" else _upgrades)(game, faction)
        if all(option.blocked for option in options):
            return
        chosen = game.choose(
            Question.LIMITED_BUILD, faction, f"{choice.title()} a spire", options, propose=False, always=True
        )
        use_limited_build(game, faction)
        game.then(chosen, *_more(game, faction, options, chosen))
