"""Damage in its named stages, healing, and the loss of a spire's upgrades (ATK-12, LVL-11, SPIRE-5)."""

from collections.abc import Sequence

from tabletop.engine.effects import Blow
from tabletop.engine.events import Defeat, Harm, Hit, Term
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, Task
from tabletop.engine.tasks import task
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.pieces.kinds import health, is_gate, is_spire, shares_gate_health
from tabletop.rules.pieces.stats import full_health
from tabletop.rules.pieces.zones import let_out
from tabletop.rules.wording import plural, upgrade_name

GATE_HEALTH = 10


def assess(game: Game, target: Piece, hit: Hit, stripped: int = 0) -> Harm:
    """What a hit would do. `stripped` bottom upgrades of a spire are gone first."""
    harm = _uncancelled(game, target, hit, stripped)
    rule = _canceller(game, target, hit, harm)
    return Harm(sum=(*harm.sum, Term(rule.id, 0, sets=True))) if rule else harm


def _uncancelled(game: Game, target: Piece, hit: Hit, stripped: int = 0) -> Harm:
    damage, terms = (hit.amount, []) if hit.kind == "loss" else _damage(game, target, hit)
    if is_spire(game, target):
        left = target.upgrades[: len(target.upgrades) - stripped]
        lost = stripped + (bool(left) and damage >= (2 if left[-1] == "fortification" else 1))
        return Harm(damage, 0, lost, lost >= len(target.upgrades) > 0, tuple(terms))
    soaked = 0 if hit.kind == "loss" else min(damage, target.upgrades.count("fortification"))
    loss = damage - soaked
    if (source := _dealer(game, hit)) and game.is_unit(target):
        for rule in game.hooks(Hooks.convert_loss, source):
            loss = _staged(terms, rule.id, loss, rule.convert_loss(game, source, hit, loss))
    for rule in () if hit.shielded else game.hooks(Hooks.limit_change, target):
        loss = _staged(terms, rule.id, loss, rule.limit_change(game, target, loss))
    left_standing = health(game, target)
    # A position may give a unit a health stat of 0. It falls to the first point of damage.
    frail = not left_standing and loss > 0 and game.is_unit(target) and game.side(target).health == 0
    return Harm(damage, min(loss, left_standing), soaked, frail or loss >= left_standing > 0, tuple(terms))


def _canceller(game: Game, target: Piece, hit: Hit, harm: Harm) -> Rule | None:
    """The rule that makes harm 0. The dealer's own comes first: damage it forgoes needs no defence."""
    rules = game.hooks(Hooks.cancels, target) if harm.hurts and not hit.shielded else ()
    if not rules:
        return None
    ordered = sorted(rules, key=lambda rule: rule.ref().bearer != hit.source)
    return next((rule for rule in ordered if rule.cancels(game, target, hit, harm)), None)


def _dealer(game: Game, hit: Hit) -> Piece | None:
    """The piece whose talents shape a hit. One that strikes from a stack has none (GATE-7)."""
    source = game.find(hit.source)
    return source if source and source.zone != "stack" else None


def _damage(game: Game, target: Piece, hit: Hit) -> tuple[int, list[Term]]:
    damage, terms = hit.amount, []
    if source := _dealer(game, hit):
        for rule in game.hooks(Hooks.add_damage, source):
            if extra := rule.add_damage(game, source, hit):
                damage += extra
                terms.append(Term(rule.id, extra))
    if hit.shielded:
        return damage, terms
    for rule in game.hooks(Hooks.reduce_damage, target):
        if less := min(rule.reduce_damage(game, target, hit), damage):
            damage -= less
            terms.append(Term(rule.id, -less))
    for rule in game.hooks(Hooks.cap_damage, target):
        if (cap := rule.cap_damage(game, target, hit)) is not None:
            damage = _staged(terms, rule.id, damage, min(damage, cap))
    return damage, terms


def _staged(terms: list[Term], rule: str, before: int, after: int) -> int:
    if after != before:
        terms.append(Term(rule, after, sets=True))
    return after


def hit_from(source: Piece, target: Piece, amount: int) -> Task:
    """Damage from a piece's talent, which is not an attack (TERM-8)."""
    return deal(target, Hit(target.id, amount, "effect", source.id, source.owner))


@task
def deal(game: Game, target: Piece, hit: Hit) -> None:
    """Deal damage."""
    suffer(game, target, hit)


def suffer(game: Game, target: Piece, hit: Hit, meanwhile: Sequence[Task] = ()) -> None:
    """Applies a hit. `meanwhile` is the rest of the attack, which "after" reactions wait for (ATK-11)."""
    if not (game.is_active(target) or is_gate(game, target) or hit.shielded):
        game.then(*meanwhile)
        return
    harm = assess(game, target, hit)
    replacements = game.hooks(Hooks.instead_of_harm, target) if harm.hurts else ()
    replacements = [rule for rule in replacements if rule.is_global or not hit.shielded]  # GATE-7
    if any(rule.instead_of_harm(game, target, hit, harm) for rule in replacements):
        game.then(*meanwhile, *_after_hit(game, hit, Harm()))
        return
    game.report(Blow(hit, harm), rule=_rule_behind(game, target, hit))
    if not harm.hurts and harm.sum:
        spared = _uncancelled(game, target, hit)
        if rule := _canceller(game, target, hit, spared):
            game.then(rule.reaction(Hooks.averted, target, hit, spared))
    afterwards: list[Task] = []
    if is_spire(game, target):
        game.then(*[strip(target, -1, hit.source, hit.faction)] * harm.upgrades)
    else:
        afterwards = _wound(game, target, hit, harm)
    game.then(*meanwhile, *afterwards, *_after_hit(game, hit, harm))


def _after_hit(game: Game, hit: Hit, harm: Harm) -> list[Task]:
    source = game.find(hit.source)
    return game.reactions(Hooks.after_hit, source, hit, harm) if source and source.zone == "map" else []


def _wound(game: Game, target: Piece, hit: Hit, harm: Harm) -> list[Task]:
    if harm.upgrades:
        game.update(target, upgrades=target.upgrades[: -harm.upgrades])  # fortifications sort last
    set_health(game, target, health(game, target) - harm.health)
    if harm.defeats:
        game.then(defeat(target, Defeat(game.whereabouts(target), hit.source, hit.faction, by_damage=True)))
    elif harm.hurts and not hit.shielded:
        game.then(*game.reactions(Hooks.harmed, target, hit, harm))
        return game.reactions(Hooks.after_harm, target, hit, harm)
    return []


def describe(game: Game, target: Piece, harm: Harm) -> str:
    """Such as "♥4 → 2" or "loses its range upgrade"."""
    if not harm.hurts:
        return "its fortification holds" if harm.damage and is_spire(game, target) else "no damage"
    if is_spire(game, target):
        lost = target.upgrades[::-1][: harm.upgrades]
        parts = [f"loses {' and '.join(upgrade_name(game, upgrade) for upgrade in lost)}"] if lost else []
        # A spire has no health to lose, so a forecast uses that figure for chips that go under it.
        return ", ".join([*parts, f"{plural(harm.health, 'health chip')} under it"] if harm.health else parts)
    now = health(game, target)
    parts = [f"loses {harm.upgrades} fortification"] if harm.upgrades else []
    return ", ".join([*parts, f"♥{now} → {now - harm.health}"] if harm.health else parts)


def _rule_behind(game: Game, target: Piece, hit: Hit) -> str:
    if hit.kind == "retaliation":
        return "GATE-2" if game.chip(game.piece(hit.source)).gate else "RET-1"
    return "SPIRE-5" if hit.is_attack and is_spire(game, target) else ""


def set_health(game: Game, piece: Piece, value: int) -> None:
    if shares_gate_health(game, piece):
        game.update(game.faction(piece.owner), gate_health=value)
    else:
        game.update(piece, health=value)


def recoverable(game: Game, piece: Piece, wanted: int, *, beyond: bool = False, limited: bool = True) -> int:
    """How much of `wanted` health it would gain. `beyond` lets it pass its health stat (TERM-9)."""
    ceiling = GATE_HEALTH if shares_gate_health(game, piece) else full_health(game, piece)
    gained = wanted if beyond else max(min(wanted, ceiling - health(game, piece)), 0)
    for rule in game.hooks(Hooks.limit_change, piece) if limited else ():
        gained = rule.limit_change(game, piece, gained)
    return gained


@task
def heal(game: Game, piece: Piece, wanted: int, beyond: bool = False, limited: bool = True) -> None:
    """Recover health."""
    if gained := recoverable(game, piece, wanted, beyond=beyond, limited=limited):
        now = health(game, piece)
        set_health(game, piece, now + gained)
        game.say("{} recovers {}", piece, gained, piece=piece)
        if gained < wanted:
            game.detail("It cannot recover the whole {}", wanted)


@task
def strip(game: Game, spire: Piece, index: int, victor: str, faction: str) -> None:
    """Remove one upgrade from a spire: -1 is the bottom one. The last defeats it (SPIRE-8)."""
    if not spire.upgrades:
        return
    left = list(spire.upgrades)
    upgrade = left.pop(index)
    game.update(spire, upgrades=left)
    if unit := game.find(upgrade):
        let_out(game, spire, unit)
    game.then(*game.reactions(Hooks.upgrade_lost, spire, upgrade, faction))
    if not left:
        game.then(defeat(spire, Defeat(spire.at, victor, faction, by_damage=True)))
