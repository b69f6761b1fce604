"""The Attack step: who attacks what, and the gates' answer to units that did not (ATK, GATE-4)."""

from collections.abc import Iterable

from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Question
from tabletop.engine.state import Piece, Task, count
from tabletop.engine.tasks import task
from tabletop.rules.combat.attack import Attack, attack, attack_option, gate_strikes, holds_back
from tabletop.rules.combat.targets import compels, forecast, may_attack, unit_targets
from tabletop.rules.flow.offers import offers_at
from tabletop.rules.movement.marks import distance_to_mark
from tabletop.rules.pieces.kinds import adjacent, gates, is_hero, units_of
from tabletop.rules.pieces.zones import ATTACKED
from tabletop.rules.wording import decline, name, piece_options

# On the faction.
ATTACKING = "turn.attacks-began"
AS_PROPOSED = "turn.attack-as-proposed"

FORGONE = 2  # the value of a unit's ATTACKED note when it did something else instead, and so made no attack


def has_attack_left(game: Game, unit: Piece) -> bool:
    return not count(unit, ATTACKED) and may_attack(game, unit)


def made_attack(unit: Piece) -> bool:
    return count(unit, ATTACKED) not in (0, FORGONE)


def is_compelled(game: Game, unit: Piece) -> bool:
    """Whether a target leaves it no choice but to attack."""
    return any(compels(game, target, unit) for target in unit_targets(game, unit))


def _other_action(game: Game, unit: Piece) -> Task | None:
    rules = game.hooks(Hooks.other_action, unit) if game.is_ai(unit.owner) else ()
    return next((action for rule in rules if (action := rule.other_action(game, unit))), None)


def is_obliged(game: Game, unit: Piece, targets: list[Piece]) -> bool:
    """Whether it has to attack one of its targets (ATK-1, AI-ATK-1)."""
    if any(compels(game, target, unit) for target in targets):
        return True
    if not is_hero(game, unit):
        return any(game.is_ai(unit.owner) or target.owner or game.is_unit(target) for target in targets)
    return game.is_ai(unit.owner) and any(forecast(game, unit, target).hurts for target in targets)


def _options(game: Game, unit: Piece, targets: list[Piece]) -> list[Option[Attack]]:
    options = [attack_option(game, unit, target) for target in targets]
    return sorted(
        options, key=lambda o: (not o.value.harm.defeats, not o.value.harm.hurts, not o.value.target.owner)
    )


@task
def attack_step(game: Game, faction: str) -> None:
    """Attack with a faction's units."""
    waiting = (unit for unit in units_of(game, faction) if not count(unit, ATTACKED))
    if not game.is_ai(faction):
        armed = game.prepared(("armed", faction), lambda: _armed(game, waiting))
        _player_attacks(game, faction, _in_order(game, armed))
    elif unit := next_attacker(game, faction, waiting):
        game.then(unit_attacks(unit), attack_step(faction))


def _armed(game: Game, units: Iterable[Piece]) -> dict[Piece, list[Piece]]:
    return {unit: targets for unit in units if (targets := unit_targets(game, unit))}


def next_attacker(game: Game, faction: str, units: Iterable[Piece]) -> Piece | None:
    """The one of these AI units that attacks next, if any will (AI-ATK-6)."""
    keen = [
        unit
        for unit in units
        if not count(unit, ATTACKED)
        if is_obliged(game, unit, unit_targets(game, unit)) or _other_action(game, unit)
    ]
    if not keen:
        return None
    return game.choose(Question.ATTACKER, faction, "Which unit attacks next?", piece_options(game, keen))


def _in_order(game: Game, armed: dict[Piece, list[Piece]]) -> dict[Piece, list[Piece]]:
    """Those of a person's units that may attack next (ATK-6)."""
    if not game.plays("attack-order", "leading"):
        return armed
    minions = (unit for unit in armed if not is_hero(game, unit) and is_obliged(game, unit, armed[unit]))
    away = {unit: distance_to_mark(game, unit) for unit in minions}
    return {
        unit: targets
        for unit, targets in armed.items()
        if unit not in away or away[unit] == min(away.values())
    }


@task
def unit_attacks(game: Game, unit: Piece, committed: bool = False) -> None:
    """Choose one unit's target, and attack. `committed` means that the player has already asked to."""
    if action := _other_action(game, unit):
        game.then(action)
        return
    targets = [] if count(unit, ATTACKED) else unit_targets(game, unit)
    options: list[Option[Attack | None]] = [*_options(game, unit, targets)]
    if not (committed and targets) and not is_obliged(game, unit, targets):
        options = [*([] if game.is_ai(unit.owner) else options), decline("No attack")]
    if options[0].value and (
        chosen := game.choose(Question.TARGET, unit.owner, f"{name(game, unit)} attacks", options, piece=unit)
    ):
        game.then(attack(unit, chosen.target))


def _player_attacks(game: Game, faction: str, armed: dict[Piece, list[Piece]]) -> None:
    player = game.faction(faction)
    obliged = [unit for unit, targets in armed.items() if is_obliged(game, unit, targets)]
    units = [*obliged, *(unit for unit in armed if unit not in obliged)]
    attacks = game.prepared(
        "attacks", lambda: [o for unit in units for o in _options(game, unit, armed[unit])]
    )
    options: list[Option[Attack | str]] = [*attacks]
    if not obliged:
        options.append(Option("done", "done", "No more attacks" if armed else "Continue", closes=True))
    elif count(player, AS_PROPOSED):
        options = options[:1]
    elif len(obliged) > 1 and not game.exhaustive:
        options.insert(0, Option("all", "all", "All attack", path=options[0].path, verb="all", closes=True))
    title = f"{name(game, units[0])} attacks" if units else "Before your turn ends"
    offers = offers_at(game, faction, "attack")
    choice = game.choose(
        Question.TARGET, faction, title, options, piece=units[0] if units else None, offers=offers
    )
    if choice == "done":
        return
    game.note(player, ATTACKING)
    if isinstance(choice, Attack):
        game.then(attack(choice.attacker, choice.target))
    else:
        game.note(player, AS_PROPOSED)
    game.then(attack_step(faction))


@task
def gates_answer(game: Game, faction: str) -> None:
    """Let opposing gates strike the units beside them that made no attack."""
    # To a faction that treats it as friendly, it is not an opposing gate.
    hostile = (foe for foe in map(game.faction, game.faction(faction).foes) if faction in foe.foes)
    for gate in [gate for other in hostile for gate in gates(game, other.id)]:
        for unit in units_of(game, faction):
            if adjacent(gate, unit) and not made_attack(unit) and not holds_back(game, gate, unit):
                game.then(strike_idler(gate, unit))


@task
def strike_idler(game: Game, gate: Piece, unit: Piece) -> None:
    """Strike a unit that stood idle beside a gate."""
    game.say("{} strikes {}", gate, unit, piece=gate, path=(gate.at, unit.at), strike=True, rule="GATE-4")
    game.detail("It stands next to a gate, and has made no attack")
    game.then(gate_strikes(gate, unit))
