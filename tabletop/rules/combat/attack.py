"""One attack from start to finish, by a unit or a spire, with its retaliation (ATK-11, RET, GATE)."""

from msgspec import Struct

from tabletop.engine.events import Harm, Hit
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Question
from tabletop.engine.rule import RULES, Rule, Talent
from tabletop.engine.state import Piece, Task, count, word
from tabletop.engine.steps import Reason
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import deal, describe, strip, suffer
from tabletop.rules.combat.targets import also_hit, forecast, is_armed, spans
from tabletop.rules.pieces.kinds import adjacent, health, is_spire
from tabletop.rules.pieces.stats import amount, attack_stat, reach
from tabletop.rules.pieces.zones import ATTACKED
from tabletop.rules.wording import capital, name, plural

RETALIATED = "turn.retaliated"
UNANSWERED = "turn.unanswered"  # on the target: the attacker whose present attack it does not answer
ATTACKED_BY = "turn.attacked-by"  # on the target: the faction
_INTERRUPTED = "turn.interrupted"  # on an attacker that is struck first: its target
LAST_ROLL = "turn.last-roll"  # on a spire: its dice, such as "0,2", when a rule needs them singly


class Attack(Struct, frozen=True):
    attacker: Piece
    target: Piece
    harm: Harm


def caused_by(rule: Rule, effect: Task) -> Task:
    """Names a rule in the log and under "Why?", for a task that does not come from one of its reactions."""
    effect.cause = rule.id
    return effect


def attack_option(game: Game, attacker: Piece, target: Piece) -> Option[Attack]:
    harm = forecast(game, attacker, target)
    if is_spire(game, attacker):
        left = (
            plural(len(target.upgrades), "upgrade") if is_spire(game, target) else f"♥{health(game, target)}"
        )
        detail = left + (", can be defeated" if harm.defeats else "")
    else:
        detail = "defeats it" if harm.defeats else describe(game, target, harm)
    label = capital(name(game, target))
    value, path = Attack(attacker, target, harm), (attacker.at, target.at)
    return Option(
        f"{attacker.id}>{target.id}",
        value,
        label,
        detail,
        attacker.id,
        target.at,
        path,
        verb="attack",
        subject=target.id,
    )


@task
def attack(game: Game, attacker: Piece, target: Piece) -> None:
    """Attack."""
    game.note(attacker, ATTACKED)
    game.note(target, ATTACKED_BY, attacker.owner)
    headline = "{} fires at {}" if is_spire(game, attacker) else "{} attacks {}"
    game.say(
        headline, attacker, target, kind="info", piece=attacker, path=(attacker.at, target.at), strike=True
    )
    blows = exchange(attacker, target)
    if issubclass(RULES.get((game.cause, False), Rule), Talent):
        game.detail("By {:rule}", game.cause)
        blows.cause = "ATK-11"  # the talent gives the attack, but none of what comes of it
    game.then(
        *game.reactions(Hooks.before_attack, attacker, target),
        *game.reactions(Hooks.attacked, target, attacker),
        blows,
        *game.reactions(Hooks.after_attack, attacker, target),
    )


@task
def exchange(game: Game, attacker: Piece, target: Piece) -> None:
    """Exchange blows."""
    if game.is_unit(attacker) and adjacent(attacker, target) and game.permits(target, "strike-first"):
        if can_retaliate(game, target, attacker):
            game.also("{} retaliates first", target, rule="RET-5")
        game.note(attacker, _INTERRUPTED, target.id)
        game.then(*_answer(game, target, attacker), resume_attack(attacker))
    else:
        game.then(strike(attacker, target, answered=True))


@task
def resume_attack(game: Game, attacker: Piece) -> None:
    """Go on with an attack that the retaliation came ahead of."""
    if target := game.find(word(attacker, _INTERRUPTED)):
        game.note(attacker, _INTERRUPTED, "")
        game.then(strike(attacker, target, answered=False))


@task
def strike(game: Game, attacker: Piece, target: Piece, answered: bool) -> None:
    """Work out an attack's damage."""
    rules = game.hooks(Hooks.instead_of_attack, attacker)
    if any(rule.instead_of_attack(game, attacker, target) for rule in rules):
        game.then(*(_answer(game, target, attacker) if answered else ()))
        return
    damage = (
        roll_spire(game, attacker, target)
        if is_spire(game, attacker)
        else attack_stat(game, attacker, target)
    )
    hit = Hit(target.id, damage, "attack", attacker.id, attacker.owner)
    for rule in game.hooks(Hooks.strips, attacker) if is_spire(game, target) else ():
        for _ in range(rule.strips(game, attacker, target)):
            game.then(caused_by(rule, strip(target, -1, attacker.id, attacker.owner)))
    others = tuple(other.id for other in also_hit(game, attacker, target))
    game.then(land_attack(attacker, target, hit, answered, target.at, others))


def roll_spire(game: Game, spire: Piece, target: Piece) -> int:
    """Asks for a spire's dice: their total in one answer, unless a rule reads them singly."""
    dice, reason = attack_stat(game, spire), f"{name(game, spire)} fires at {name(game, target)}"
    if not game.permits(spire, "roll-singly"):
        if dice and (settled := _settled_roll(game, spire, target, dice)) is not None:
            game.also("No roll is needed: every result comes to the same")
            return settled
        return game.roll("spire", spire.owner, reason, dice=dice, piece=spire) if dice else 0
    rolls = [
        game.roll("spire", spire.owner, f"{reason}, die {n + 1} of {dice}", piece=spire) for n in range(dice)
    ]
    game.note(spire, LAST_ROLL, ",".join(map(str, rolls)))
    return sum(rolls)


def _settled_roll(game: Game, spire: Piece, target: Piece, dice: int) -> int | None:
    """The least that the dice can show, if no other result would do anything else."""
    if also_hit(game, spire, target) or game.chip(target).gate:  # the damage may go elsewhere too
        return None
    faces = [int(face) for face in game.faces("spire")]
    least, most = min(faces) * dice, max(faces) * dice
    best = forecast(game, spire, target, most)
    same = not best.hurts or (best.defeats and forecast(game, spire, target, least).defeats)
    return least if same else None


@task
def land_attack(
    game: Game, attacker: Piece, target: AnyPiece, hit: Hit, answered: bool, at: Hex, others: tuple[str, ...]
) -> None:
    """Deal an attack's damage. What comes with it still happens if the target has already fallen."""
    shield = _shield(game, target, hit)
    meanwhile = [catch_in_attack(attacker, game.piece(other), hit.amount) for other in others]
    meanwhile += game.reactions(Hooks.while_attacking, attacker, target, at)
    if shield:
        hit = Hit(shield.id, hit.amount, "attack", hit.source, hit.faction, shielded=True)
        meanwhile += [shield_strikes(shield, attacker)] if game.is_unit(attacker) else []
    suffer(game, shield or target, hit, [*meanwhile, *(_answer(game, target, attacker) if answered else ())])


@task
def catch_in_attack(game: Game, attacker: Piece, other: Piece, damage: int) -> None:
    """Deal an attack's damage to a piece other than its target."""
    hit = Hit(other.id, damage, "attack", attacker.id, attacker.owner)
    game.then(*game.reactions(Hooks.attacked, other, attacker), deal(other, hit))
    game.journal.explain([Reason(rule.id) for rule in game.hooks(Hooks.also_hits, attacker)])


def _shield(game: Game, gate: Piece, hit: Hit) -> Piece | None:
    """A person may send a gate's damage to the top of the stack on it (GATE-6, GATE-9)."""
    stack = next((stack for stack in game.state.stacks if stack.gate == gate.id), None)
    if stack is None or not game.chip(gate).gate or game.is_ai(gate.owner) or not hit.amount:
        return None
    top = game.piece(stack.units[0])
    options = [
        Option("gate", None, capital(name(game, gate))),
        Option("stack", top, name(game, top), f"top of the stack, ♥{top.health}"),
    ]
    return game.choose(
        Question.SHIELD, gate.owner, f"Who takes {plural(hit.amount, 'point')} of damage?", options
    )


def _answer(game: Game, target: Piece, attacker: Piece) -> list[Task]:
    if not game.is_unit(attacker):
        return []
    if game.chip(target).gate:
        return [gate_strikes(target, attacker)]
    if not game.is_unit(target):
        return []
    next_up = target.under[:1] if game.plays("revealed-retaliation", "at-once") else []
    return [retaliate(target, attacker), *(avenge(game.piece(unit), attacker, target) for unit in next_up)]


@task
def avenge(game: Game, unit: AnyPiece, attacker: Piece, fallen: AnyPiece) -> None:
    """Retaliate for the attack that revealed a minion, where the book has that (GRP-9)."""
    if unit.zone == "map" and fallen.zone != "map":
        game.then(retaliate(unit, attacker))


def holds_back(game: Game, defender: Piece, attacker: Piece) -> str:
    """Why a rule keeps a unit or gate from striking back at this attacker, or nothing."""
    for rule in game.hooks(Hooks.forbids_retaliation, defender):
        if reason := rule.forbids_retaliation(game, defender, attacker):
            return reason
    return game.forbids(defender, "retaliate")


def retaliation(unit: Piece, attacker: Piece, damage: int) -> Task:
    return land_retaliation(attacker, Hit(attacker.id, damage, "retaliation", unit.id, unit.owner))


@task
def land_retaliation(game: Game, attacker: Piece, hit: Hit) -> None:
    """Deal a retaliation's damage. An attack that it interrupted lands before any "after" effect."""
    suffer(game, attacker, hit, [resume_attack(attacker)] if word(attacker, _INTERRUPTED) else ())


def can_retaliate(game: Game, unit: Piece, attacker: Piece) -> bool:
    return not _no_answer(game, unit, attacker)


def _no_answer(game: Game, unit: Piece, attacker: Piece) -> str:
    """Why a unit cannot retaliate, or nothing."""
    if not game.is_active(unit):
        return "it is inactive"
    if reason := holds_back(game, unit, attacker):
        return reason.removesuffix(".")
    if not spans(game, unit.at, attacker.at, reach(game, unit)):
        return "the attacker is out of its range"
    return "it has no retaliation left this turn" if count(unit, RETALIATED) else ""


def _excuse(game: Game, unit: Piece, reason: str) -> None:
    game.also("{} does not retaliate: {}", unit, reason, rule="RET-1")


@task
def retaliate(game: Game, unit: Piece, attacker: Piece) -> None:
    """Retaliate."""
    if word(unit, UNANSWERED) == attacker.id:
        game.note(unit, UNANSWERED, "")
        _excuse(game, unit, "it has dodged")
        return
    if reason := _no_answer(game, unit, attacker):
        _excuse(game, unit, reason)
        return
    rules = game.hooks(Hooks.instead_of_retaliation, unit)
    if not any(rule.instead_of_retaliation(game, unit, attacker) for rule in rules):
        if not is_armed(game, unit, attacker):
            _excuse(game, unit, "it has no attack")
            return
        game.then(retaliation(unit, attacker, attack_stat(game, unit, attacker)))
    group = unit.under if game.plays("revealed-retaliation", "shared") else []
    for member in (unit, *map(game.piece, group)):
        game.note(member, RETALIATED)


@task
def gate_strikes(game: Game, gate: AnyPiece, unit: Piece) -> None:
    """Deal a gate's retaliation, at any distance, even if it has just fallen (GATE-2)."""
    if not holds_back(game, gate, unit):
        game.then(retaliation(gate, unit, amount(game, gate.owner, "gate-damage", 1)))


@task
def shield_strikes(game: Game, unit: Piece, attacker: Piece) -> None:
    """Retaliate from the top of the stack, with the bare attack stat (GATE-7)."""
    damage = (game.side(unit).attack or 0) + unit.upgrades.count("attack")
    ready = damage and not count(unit, RETALIATED) and not holds_back(game, unit, attacker)
    if ready and distance(game.whereabouts(unit), attacker.at) == 1:
        game.note(unit, RETALIATED)
        game.then(retaliation(unit, attacker, damage))
