"""A person's Prep Phase: selecting units, ordering and grouping them, fitting equipment (PREP, GRP, GEAR)."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from tabletop.engine.effects import Word
from tabletop.engine.events import Deal
from tabletop.engine.game import Game
from tabletop.engine.hexes import NOWHERE, Hex
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option, Price, Question, Verb
from tabletop.engine.state import Piece, Stack, Task, count
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.economy.resources import add_source, pay, too_dear
from tabletop.rules.flow.offers import offers_at
from tabletop.rules.pieces.kinds import gates, is_hero, is_merc, units_in_play
from tabletop.rules.pieces.stats import amount, movement, price
from tabletop.rules.pieces.zones import CAME_HOME, refresh
from tabletop.rules.wording import in_order, name

CP_PAID = "play.cp-paid"
# On equipment that was fitted in this phase.
FITTED, SOURCE_PAID = "turn.fitted", "turn.source-paid"


def stacks_of(game: Game, faction: str) -> list[Stack]:
    return [stack for stack in game.state.stacks if stack.owner == faction]


def group_of(game: Game, top: Piece) -> list[Piece]:
    """A stack entry's own units, top first."""
    if not top.under:
        return [top]
    return [top, *(unit for unit in map(game.piece, top.under) if unit.owner == top.owner)]


def entry_text(game: Game, top: Piece) -> str:
    names = [f"{game.chip(unit).name}{'★' if unit.promoted else ''}" for unit in group_of(game, top)]
    return f"{names[0]} ♥{top.health}" + (f" on {in_order(names[1:])}" if names[1:] else "")


def cp_cost(game: Game, unit: Piece) -> int:
    """Mercs were paid for at the market, and a hero that came home is free (MKT-8, PREP-8)."""
    if count(unit, CAME_HOME):
        return 0
    printed = game.side(unit).cost
    listed = 0 if is_merc(game, unit) else (game.chip(unit).basic.cost or 0) if printed is None else printed
    return price(game, unit.owner, Deal("select", unit.chip, unit.id), listed)


def _why_not(game: Game, unit: Piece, cost: int) -> str:
    player = game.faction(unit.owner)
    if reason := game.forbids(unit, "select"):
        return reason
    if is_hero(game, unit) and not game.forbids(unit, "fill-hero-limit"):
        opening = game.state.wave == 1 and not game.plays("first-wave-heroes", "two")
        limit = amount(game, player.id, "hero-limit", 1 if opening else 2)
        starting = not (is_merc(game, unit) or game.chip(unit).basic.cost)  # PREP-7
        if opening and limit == 1 and game.plays("first-wave-heroes", "starting") and not starting:
            return "Only your starting hero may be selected in wave 1."
        heroes = [other for other in units_in_play(game, player.id) if is_hero(game, other)]
        if sum(not game.forbids(hero, "fill-hero-limit") for hero in heroes) >= limit:
            return f"You may have only {limit} hero{'es' if limit > 1 else ''} in play this wave."
    return f"It costs {cost} CP; you have {player.cp}." if cost > player.cp else ""


def _selections(game: Game, faction: str, gate: Piece) -> Iterator[Option[Task]]:
    waiting: dict[tuple[str, bool, int], list[Piece]] = {}
    for unit in game.pieces(faction, "barracks"):
        if game.is_unit(unit) and game.chip(unit).basic.cost is not None:
            waiting.setdefault((unit.chip, unit.promoted, cp_cost(game, unit)), []).append(unit)
    for (chip, promoted, cost), (unit, *spares) in waiting.items():
        option = Option(
            f"add:{unit.id}",
            select_unit(unit, gate, cost),
            game.chip(unit).name,
            chip=chip,
            verb="select",
            subject=unit.id,
        )
        option.detail, option.promoted = f"×{len(spares) + 1}" if spares else "", promoted
        option.price, option.blocked = Price(cost, "CP"), _why_not(game, unit, cost)
        yield option


def _elsewhere(selection: Option[Task], gate: Piece, unit: Piece) -> Option[Task]:
    """The same selection, onto a gate other than the first. Its `group` is that gate."""
    cost = selection.price.amount if selection.price else 0
    key, change = f"at-{gate.id}:{unit.id}", select_unit(unit, gate, cost)
    return replace(selection, key=key, value=change, verb="select-elsewhere", group=gate.id)


def _grouping_fault(game: Game, units: list[Piece]) -> str:
    for unit in units:
        if reason := game.forbids(unit, "group"):
            return reason
    for upper, lower in pairwise(units):
        carriers = game.hooks(Hooks.carries, upper)
        if carriers and any(rule.carries(game, upper, lower) for rule in carriers):
            continue
        if is_hero(game, upper) or is_hero(game, lower):
            return "Heroes are never grouped."
        if movement(game, lower) < movement(game, upper):
            return (
                f"{game.chip(lower).name} is slower than {game.chip(upper).name}, so it cannot go beneath it."
            )
    return ""


def _entry_fault(game: Game, units: list[Piece]) -> str:
    """Why a stack entry cannot go into play as it is. Equipment may have changed a group's speeds."""
    for depth, unit in enumerate(units):
        for rule in game.hooks(Hooks.forbids_group, unit):
            if reason := rule.forbids_group(game, unit, units[depth + 1 :]):
                return reason
    return _grouping_fault(game, units) if units[1:] else ""


def _completes(game: Game, carrier: Piece, top: Piece) -> bool:
    """Whether `top` is the passenger that an unfinished entry is waiting for."""
    return top is not carrier and not _entry_fault(game, [*group_of(game, carrier), *group_of(game, top)])


def _arrangements(
    game: Game, stack: Stack, others: list[Piece], faulty: list[Piece]
) -> Iterator[Option[Task]]:
    """The changes that each stack entry allows. Heroes go above or below the minions (PREP-10)."""
    tops = [game.piece(unit) for unit in stack.units]
    minions = [index for index, top in enumerate(tops) if not is_hero(game, top)]
    groups = [group_of(game, top) for top in tops]
    sendings = {gate: f"Send to {name(game, gate)}" for gate in others}
    for index, top in enumerate(tops):
        edits: list[tuple[Verb, str, Task, str]] = []
        if index not in minions:
            above, below = 0 if index else None, len(tops) - 1 if index < len(tops) - 1 else None
        else:
            above = index - 1 if index - 1 in minions else None
            below = index + 1 if index + 1 in minions else None
        if above is not None:
            edits.append(("up", "Move up", reorder(top, above), ""))
        if below is not None:
            edits.append(("down", "Move down", reorder(top, below), ""))
        if faulty and (carrier := next((other for other in faulty if _completes(game, other, top)), None)):
            edits.append(("group", f"Group under {name(game, carrier)}", join_group(top, carrier), ""))
        elif index:
            fault = _grouping_fault(game, groups[index - 1] + groups[index])
            edits.append(("group", "Group under the one above", join_group(top, tops[index - 1]), fault))
        if len(groups[index]) > 1:
            edits.append(("split", "Ungroup", split_group(top), ""))
        for verb, label, change, fault in edits:
            yield Option(
                f"{verb}:{top.id}", change, label, piece=top.id, verb=verb, subject=top.id, blocked=fault
            )
        for gate, label in sendings.items():
            yield Option(
                f"to-{gate.id}:{top.id}",
                change_gate(top, gate),
                label,
                piece=top.id,
                verb="send",
                subject=gate.id,
            )
        yield Option(
            f"remove:{top.id}", deselect(top), "Put back", piece=top.id, verb="remove", subject=top.id
        )


def _fittings(game: Game, faction: str) -> Iterator[Option[Task]]:
    """Equipment goes on a hero that is being selected, one piece each, unless a rule allows more (GEAR-1)."""
    spare = [piece for piece in game.pieces(faction, "barracks") if game.chip(piece).kind == "equipment"]
    for unit in units_in_play(game, faction) if spare else ():
        usual = unit.zone == "stack" and is_hero(game, unit) and not game.forbids(unit, "equip")
        worn = sum(game.chip(game.piece(gear)).kind == "equipment" for gear in unit.gear)
        limit = amount(game, faction, "gear-limit", 1) if is_hero(game, unit) else 1
        for gear in spare if (usual or game.permits(unit, "equip")) and worn < limit else ():
            cost = price(game, faction, Deal("equip", gear.chip, gear.id), 0)
            option = Option(
                f"equip-{gear.id}:{unit.id}", equip(unit, gear, cost), f"Equip {game.chip(gear).name}"
            )
            option.piece, option.price = unit.id, Price(cost) if cost else None
            option.verb, option.subject = "equip", gear.id
            option.blocked = too_dear(game, faction, cost)
            yield option


def _way_forward(game: Game, top: Piece, options: list[Option[Task | None]]) -> tuple[str, str]:
    """The key of the option that best mends an unfinished entry, and that advice in words."""
    called, legal = game.chip(top).name, [option for option in options if not option.blocked]
    for verb, steps in (("group", "Group {}"), ("select", "Select {} and group it")):
        for option in (option for option in legal if option.verb == verb):
            if _completes(game, top, unit := game.piece(option.subject)):
                return option.key, f"{steps.format(game.chip(unit).name)} under {called}."
    own = {option.verb: option.key for option in legal if option.subject == top.id}
    return (own["split"], f"Ungroup {called}.") if "split" in own else (own["remove"], f"Put {called} back.")


def deployment_gates(game: Game, faction: str) -> list[Piece]:
    return [gate for gate in gates(game, faction) if not game.forbids(gate, "hold-stack")]


@task
def select_units(game: Game, faction: str) -> None:
    """Build a deployment stack."""
    options, hint = game.prepared("prep", lambda: _stack_options(game, faction))
    offers, title = offers_at(game, faction, "prep"), "Select your units"
    if change := game.choose(Question.PREP, faction, title, options, hint=hint, offers=offers, always=True):
        game.then(change, select_units(faction))
        return
    game.update(game.faction(faction), cp=0)  # PREP-5
    for stack in stacks_of(game, faction):
        announce_stack(game, stack, "{:whose} stack", faction)
        for number, unit in enumerate(stack.units, start=1):
            game.detail("{}. {:entry}", number, unit)


def _stack_options(game: Game, faction: str) -> tuple[list[Option[Task | None]], str]:
    """With what keeps the stack from being finished, if anything does."""
    doors = deployment_gates(game, faction)
    tops = [game.piece(unit) for stack in stacks_of(game, faction) for unit in stack.units]
    faulty = [top for top in tops if _entry_fault(game, group_of(game, top))]
    done: Option[Task | None] = Option("done", None, "Done", closes=True)
    selections = list(_selections(game, faction, doors[0])) if doors else []
    options = [done, *selections]
    options += (_elsewhere(each, gate, game.piece(each.subject)) for gate in doors[1:] for each in selections)
    for stack in stacks_of(game, faction):
        options += _arrangements(game, stack, [gate for gate in doors if gate.id != stack.gate], faulty)
    options += _fittings(game, faction)
    if faulty:
        proposed, advice = _way_forward(game, faulty[0], options)
        done.blocked = f"{_entry_fault(game, group_of(game, faulty[0]))} {advice}"
        options.sort(key=lambda option: option is not done and option.key != proposed)
    return options, done.blocked


def announce_stack(game: Game, stack: Stack, called: str, *words: Word) -> None:
    gate = game.find(stack.gate)
    headline = f"Put {called} on {{}}" if gate else f"Put out {called}"
    game.say(headline, *words, gate or "", path=[game.stack_hex(stack)], rule="PREP-9")


def _insert(game: Game, unit: Piece, gate: str, at: Hex = NOWHERE) -> None:
    """A hero goes on top; a minion goes below the other minions."""
    stack = next(
        (stack for stack in stacks_of(game, unit.owner) if (stack.gate, stack.at) == (gate, at)), None
    )
    tops = [game.piece(other) for other in stack.units] if stack else []
    minions = [index for index, top in enumerate(tops) if not is_hero(game, top)]
    game.enstack(unit, gate, at, 0 if is_hero(game, unit) else minions[-1] + 1 if minions else len(tops))
    refresh(game, unit)


@task
def select_unit(game: Game, unit: AnyPiece, gate: Piece, cost: int) -> None:
    """Select a unit."""
    player = game.faction(unit.owner)
    game.update(player, cp=player.cp - cost)
    _insert(game, unit, gate.id)
    game.note(unit, CP_PAID, cost)
    game.say("Select {:chip} for {} CP", unit, cost, kind="read")


@task
def deselect(game: Game, top: Piece) -> None:
    """Put a stack entry back in the barracks."""
    player = game.faction(top.owner)
    source = player.source
    for unit in group_of(game, top):
        game.update(player, cp=player.cp + count(unit, CP_PAID))
        game.note(unit, CP_PAID, 0)
        game.relocate(unit, "barracks")
        game.update(unit, health=0, under=[o for o in unit.under if game.piece(o).owner != unit.owner])
        for gear in [gear for gear in map(game.piece, unit.gear) if count(gear, FITTED)]:
            paid = count(gear, SOURCE_PAID)
            game.update(unit, gear=[worn for worn in unit.gear if worn != gear.id])
            game.relocate(gear, "barracks")
            add_source(game, unit.owner, paid)
    game.say("Put {:chip} back", top, kind="chosen" if player.source != source else "read")


@task
def reorder(game: Game, top: Piece, index: int) -> None:
    """Move a stack entry."""
    if stack := game.stack_of(top):
        game.enstack(top, stack.gate, stack.at, index)
        game.say("Move {:chip} in the stack", top, kind="read")


@task
def change_gate(game: Game, top: Piece, gate: Piece) -> None:
    """Move a stack entry to another gate."""
    game.relocate(top, "barracks")
    _insert(game, top, gate.id)
    game.say("Send {:chip} to {}", top, gate, kind="read")


@task
def join_group(game: Game, unit: Piece, top: Piece) -> None:
    """Group units."""
    game.update(top, under=[*top.under, unit.id, *unit.under])
    game.relocate(unit, "under")
    game.update(unit, under=[], health=0)
    game.say("Group {:chip} under {:chip}", unit, top, kind="read")


@task
def split_group(game: Game, top: Piece) -> None:
    """Undo a group."""
    stack = game.stack_of(top)
    beneath = group_of(game, top)[1:]
    game.update(top, under=[other for other in top.under if game.piece(other) not in beneath])
    if stack:
        for unit in beneath:
            _insert(game, unit, stack.gate, stack.at)
    game.say("Ungroup {:chip}", top, kind="read")


@task
def equip(game: Game, unit: Piece, gear: AnyPiece, cost: int) -> None:
    """Fit equipment."""
    game.relocate(gear, "under")
    game.update(unit, gear=[*unit.gear, gear.id])
    game.note(gear, FITTED)
    game.note(gear, SOURCE_PAID, cost)
    pay(game, unit.owner, cost)
    game.say("Give {:chip} to {}", gear, unit, kind="chosen", piece=unit, rule="GEAR-1")
