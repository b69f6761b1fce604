"""What a wave table tells the AI to buy, build and deploy (AI-WAVE, AI-MKT, AI-BLD)."""

from msgspec.structs import replace

from content.figures import UPGRADES
from content.scenario import BuildRow, PurchaseRow, StackRow
from tabletop.engine.game import Game
from tabletop.engine.hexes import NOWHERE, distance
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, word
from tabletop.engine.steps import Reason
from tabletop.engine.tasks import task
from tabletop.rules.economy.build_phase import gain_advancement
from tabletop.rules.economy.income import wave_row
from tabletop.rules.economy.market import chip_options, show_offerings
from tabletop.rules.economy.prep import announce_stack, deployment_gates
from tabletop.rules.economy.resources import in_supply
from tabletop.rules.economy.spires import add_upgrade, construct
from tabletop.rules.pieces.kinds import gates, spires_of
from tabletop.rules.pieces.zones import fetch, in_barracks, refresh
from tabletop.rules.wording import hex_options, piece_options

STAND_IN = Reason("stand-in")
_BOUGHT = "wave.bought-for-"  # on the faction, before a stack's tag: the chips that join that stack
_KINDS = {"unit": ("hero", "minion"), "any": ("hero", "minion", "spire", "equipment")}


class WaveTable(Rule, always=True):
    def phase_turn(self, game: Game, faction: str, phase: Phase) -> None:
        row = wave_row(game)
        if phase == "market":
            for purchase in (purchase for purchase in row.purchases if purchase.faction == faction):
                game.then(show_offerings(game), scripted_purchase(purchase))
        elif phase == "build":
            game.then(*(scripted_build(build) for build in row.builds if build.faction == faction))
        elif phase == "prep":
            game.then(*map(scripted_stack, planned_stacks(game, faction)))


def planned_stacks(game: Game, faction: str) -> list[StackRow]:
    """What an AI faction is to deploy this wave, with its purchases and what the chapter makes of them."""
    stacks = _with_purchases(game, faction)
    for rule in game.hooks(Hooks.modify_stacks, faction):
        stacks = rule.modify_stacks(game, faction, stacks)
    return stacks


@task
def scripted_purchase(game: Game, row: PurchaseRow) -> None:
    """Buy what the wave table says."""
    chips, kinds = game.kit.chips, _KINDS.get(row.kind, (row.kind,))
    wares = [o for o in chip_options(game, row.faction) if not o.blocked and chips[o.chip].kind in kinds]
    if not wares:
        game.say("{:faction} buy nothing", row.faction, kind="info", rule="AI-MKT-2")
        game.detail("No offering fits")
        return
    costs = {option.chip: chips[option.chip].basic.cost or 0 for option in wares}
    wanted = (min if row.cost == "lowest" else max)(costs.values())
    tied = [Option(o.key, o, o.label, chip=o.chip) for o in wares if costs[o.chip] == wanted]
    chosen = game.choose("ai-purchase", row.faction, "Which chip does the AI buy?", tied)
    game.journal.explain([Reason("AI-MKT-2", f"It has the {row.cost} cost of those that fit, {wanted}.")])
    game.then(chosen.value)
    if chips[chosen.chip].kind == "spire":
        game.then(site_purchase(row, chosen.chip))
    elif chips[chosen.chip].kind != "equipment":
        buyer, note = game.faction(row.faction), _BOUGHT + row.tag
        game.note(buyer, note, f"{word(buyer, note)} {chosen.chip}".strip())


@task
def site_purchase(game: Game, row: PurchaseRow, chip: str) -> None:
    """Construct the spire that the AI bought. It needs no influence (AI-BLD-2)."""
    goals = [piece for piece in game.on_map() if piece.chip == row.near] or gates(game, row.faction)
    wells = [at for at in game.board.wells() if not game.occupant(at)]
    away = {at: min((distance(at, goal.at) for goal in goals), default=0) for at in wells}
    if closest := [at for at in wells if away[at] == min(away.values())]:
        at = game.choose("ai-build", row.faction, "Which well does it take?", hex_options(closest))
        game.then(construct(row.faction, chip, at, free=True))


def _with_purchases(game: Game, faction: str) -> list[StackRow]:
    stacks = [stack for stack in wave_row(game).stacks if stack.faction == faction]
    for note in (note for note in game.faction(faction).notes if note.startswith(_BOUGHT)):
        tag, bought = note.removeprefix(_BOUGHT), word(game.faction(faction), note).split()
        if all(stack.tag != tag for stack in stacks):
            stacks.append(StackRow(faction=faction, units=(), tag=tag))
        index = next(index for index, stack in enumerate(stacks) if stack.tag == tag)
        stacks[index] = replace(stacks[index], units=(*stacks[index].units, *bought))
    return stacks


@task
def scripted_build(game: Game, row: BuildRow) -> None:
    """Build what the wave table says."""
    if row.advancement and row.advancement not in game.faction(row.faction).advancements:
        game.then(gain_advancement(row.faction, row.advancement))
    spires = spires_of(game, row.faction) if row.upgrade else []
    if spires and row.to != "all":
        spires = [_pick_spire(game, row, spires)]
    if spires:
        game.journal.explain([Reason("AI-BLD-1"), *([STAND_IN] if row.origin == "stand-in" else [])])
    game.then(*(add_upgrade(spire, row.upgrade) for spire in spires))


def _pick_spire(game: Game, row: BuildRow, spires: list[Piece]) -> Piece:
    title = f"Which spire gains 1 {row.upgrade} upgrade?"
    if row.to == "choice":
        return game.choose("ai-build", game.people()[0], title, piece_options(game, spires), propose=False)
    own = [piece.at for piece in game.pieces(row.faction, "map") if game.chip(piece).gate]  # fallen or not
    away = {spire: min((distance(spire.at, gate) for gate in own), default=0) for spire in spires}
    wanted = (min if row.to == "closest" else max)(away.values())
    tied = [spire for spire in spires if away[spire] == wanted]
    return game.choose("ai-build", row.faction, title, piece_options(game, tied))


@task
def scripted_stack(game: Game, row: StackRow) -> None:
    """Build an AI deployment stack, below any that is already there."""
    at = next(iter(game.board.letters.get(row.letter, ())), NOWHERE)  # an owner's map may lack the letter
    doors = (
        [p for p in game.on_map() if p.chip == row.chip] if row.chip else deployment_gates(game, row.faction)
    )
    gate = "" if at != NOWHERE else next((door.id for door in doors), None)
    if gate is None:
        return
    entries = ((entry,) if isinstance(entry, str) else entry for entry in row.units)
    missing: list[str] = []
    tops = [top for entry in entries if (top := _assemble(game, row, entry, missing))]
    for top in tops:
        game.enstack(top, gate, at)
        refresh(game, top)
    if tops and (stack := game.stack_of(tops[0])):
        wave = wave_row(game)
        doubts = [STAND_IN] if wave.origin == "stand-in" else [Reason("unconfirmed")] * wave.unconfirmed
        game.journal.explain([Reason("AI-WAVE-6"), *doubts])
        called, above = _stack_name(row.tag), game.piece(stack.units[0])
        if above in tops and at != NOWHERE:
            game.say("Put {:whose} {} on hex {}", row.faction, called, row.letter, path=[at], rule="PREP-9")
        elif above in tops:
            announce_stack(game, stack, "{:whose} {}", row.faction, called)
        else:
            headline, others = "Put {:whose} {} underneath the {}", _stack_name(above.tag)
            others = "units that wait there" if others == called else others
            game.say(headline, row.faction, called, others, path=[game.stack_hex(stack)], rule="PREP-9")
        if any(top.gear for top in tops):
            game.because("AI-WAVE-9")
    if missing:
        game.say("Leave out {:chip}", missing, kind="info", rule="AI-WAVE-12")
        game.detail("None is in the barracks")


def _stack_name(tag: str) -> str:
    return f"{tag.title()} stack".strip()


def _assemble(game: Game, row: StackRow, entry: tuple[str, ...], missing: list[str]) -> Piece | None:
    """A unit, a group, or an equipped hero. What is not in the barracks is added to `missing`."""
    pieces = []
    for printed in (part for part in entry if part not in UPGRADES):
        chip = game.kit.chips[printed.removesuffix("*")]
        if not in_barracks(game, row.faction, chip.id):
            missing.append(chip.id)
            continue
        piece = fetch(game, row.faction, chip.id)
        game.relocate(piece, "under")
        game.update(piece, promoted=printed.endswith("*") and chip.promoted is not None, tag=row.tag)
        pieces.append(piece)
    units = [piece for piece in pieces if game.is_unit(piece)]
    gear = [piece for piece in pieces if piece not in units]
    if not units:
        for spare in gear:
            game.relocate(spare, "barracks")
        return None
    top = units[0]
    if listed := [part for part in entry if part in UPGRADES]:
        game.update(top, upgrades=[])
        for upgrade in sorted(listed, key=UPGRADES.index):  # damage takes fortifications off the end
            if in_supply(game, upgrade):
                game.update(top, upgrades=[*top.upgrades, upgrade])
    game.update(
        top, under=[*top.under, *(unit.id for unit in units[1:])], gear=[*top.gear, *(g.id for g in gear)]
    )
    return top
