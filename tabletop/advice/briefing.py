"""What a player needs to know of a scenario, in words: how it is lost, its marks and its waves."""

from itertools import groupby

from content.briefings import briefings
from content.figures import UPGRADES
from content.scenario import BuildRow, MarkLine, MarkTerm, PurchaseRow, StackRow, WaveRow
from tabletop.engine.game import Game
from tabletop.engine.rule import parse_talent
from tabletop.rules.terrain.influence import all_gates
from tabletop.rules.wording import capital, faction_name, is_you, listed, plural, whose

_WHICH_SPIRE = {
    "closest": "the spire nearest their gate",
    "furthest": "the spire farthest from their gate",
    "choice": "a spire of your choice",
    "all": "every spire",
}


def who(game: Game, faction: str) -> str:
    return "You" if is_you(game, faction) else faction_name(game, faction)


def ways_to_win(game: Game) -> list[str]:
    scenario = game.kit.scenario
    if scenario.endless:
        return ["Survive as many waves as you can. That is your score."]
    if not scenario.opponents:
        most = "have the most fortress power: gate health plus advancements. Source breaks a tie."
        return ["Have the last gate standing.", f"Or, after wave {len(scenario.waves)}, {most}"]
    won = "Meet one objective, and reach the chapter’s end without losing. Each earns 1 renown."
    return [won] * bool(scenario.objectives)


def ways_to_lose(game: Game) -> list[str]:
    scenario = game.kit.scenario
    if not scenario.opponents:
        return ["Your gate falls, and only one other stands.", "Another fortress ends with more power."]
    gates = [_gate_falls(game, person) for person in game.people()]
    empty_handed = ["The chapter ends with no objective met."] * bool(scenario.objectives)
    return [*gates, *briefings().losses.get(scenario.id, ()), *empty_handed]


def _gate_falls(game: Game, person: str) -> str:
    chips = [game.chip(gate) for gate in all_gates(game) if gate.owner == person]
    chips = chips or [chip for chip in game.kit.chips.values() if chip.gate and chip.faction == person]
    gate = f"{whose(game, person)} gate"
    if chips and chips[0].kind == "hero":
        return f"{chips[0].name}, which is {gate}, is defeated."
    shared = ". All waygates share its health" * any(chip.id == "waygate" for chip in chips)
    return capital(f"{gate} falls to 0 health{shared}.")


def marchers(game: Game, line: MarkLine) -> str:
    """Whose mark a line gives."""
    if line.who in game.kit.chips:
        return game.kit.chips[line.who].name
    if line.who.endswith(" island"):
        return f"{who(game, line.faction)}, on {whose(game, line.who.split()[0])} island"
    part = "units" if not line.who else line.who if line.who == "heroes" else f"{line.who.title()} stack"
    return capital(f"{whose(game, line.faction)} {part}")


def mark_words(game: Game, line: MarkLine) -> str:
    terms = (_term(game, term) for term in line.order)
    words = capital((" or " if line.either else "; failing that, ").join(terms))
    return f"{words}{', picked afresh for each move' * line.each_move}. {line.text}".strip()


def _term(game: Game, term: MarkTerm) -> str:
    chips = game.kit.chips
    chip = chips.get(term.chip)
    thing = chip.name if chip else term.kind or "piece"
    if term.owner:
        words = f"{whose(game, term.owner)} {'gate' if chip and chip.kind == 'gate' else thing}"
    elif term.nearest:
        words = f"the {thing}" if chip else f"the opposing {thing}"
    else:
        words = f"an opposing {thing}" if not chip else thing if chip.kind == "hero" else f"the {thing}"
    near = {"unit": "to it", "gate": "to their gate"}.get(term.nearest) or (
        f"to their {chips[term.nearest].name}" if term.nearest in chips else f"to hex {term.nearest}"
    )
    words += f" on hex {term.letter}" * bool(term.letter) + f" nearest {near}" * bool(term.nearest)
    return words + " that it can damage" * term.damageable + " that it has a route to" * term.joined


def turn_order(game: Game, row: WaveRow) -> str:
    if not row.order:
        return "The first player passes to the left"
    present = {*game.people(), *(stack.faction for stack in row.stacks)}
    order = (faction for faction in row.order if faction in present or not game.kit.scenario.endless)
    first, *others = (who(game, faction) for faction in order)
    return f"{first} first" + f", then {listed(name.replace('You', 'you') for name in others)}" * bool(others)


def allowance(game: Game, row: WaveRow) -> str:
    """The Source and CP that a wave gives, and what is unusual about its phases."""
    parts = [f"{row.income} Source"] * bool(row.income)
    parts += [f"{row.income_per_spire} Source for each spire"] * bool(row.income_per_spire)
    if isinstance(row.cp, int):
        parts.append(f"{row.cp} CP")
    else:
        parts += [f"{cp} CP for {faction_name(game, faction)}" for faction, cp in row.cp.items()]
    parts += ["no market"] * (not row.market)
    parts += [plural(row.event_rolls, "event")] * (row.event_rolls != 1 and bool(game.kit.scenario.events))
    return " · ".join(parts)


def stack_title(game: Game, stack: StackRow) -> str:
    source = f"from hex {stack.letter}" if stack.letter else ""
    source = source or (f"from the {game.kit.chips[stack.chip].name}" if stack.chip else "")
    return ", ".join(filter(None, (faction_name(game, stack.faction), stack.tag.title(), source)))


def stack_words(game: Game, stack: StackRow) -> str:
    """Top first, such as "2 × Taproot, promoted Treed"."""
    entries = (_entry(game, (entry,) if isinstance(entry, str) else entry) for entry in stack.units)
    return counted_runs(list(entries)) or "nobody"


def counted_runs(names: list[str]) -> str:
    runs = ((name, len(list(run))) for name, run in groupby(names))
    return ", ".join(f"{many} × {name}" if many > 1 else name for name, many in runs)


def _entry(game: Game, parts: tuple[str, ...]) -> str:
    chips = [(game.kit.chips[p.removesuffix("*")], p.endswith("*")) for p in parts if p not in UPGRADES]
    top, *beneath = ["promoted " * up + chip.name for chip, up in chips if chip.kind != "equipment"] or [
        "nobody"
    ]
    gear = [chip.name for chip, _ in chips if chip.kind == "equipment"]
    gear += [f"+1 {part}" for part in parts if part in UPGRADES]
    return top + f" (on {counted_runs(beneath)})" * bool(beneath) + f" with {listed(gear)}" * bool(gear)


def preparations(game: Game, row: WaveRow) -> list[str]:
    """What the AI buys, builds and summons in a wave. ◇ marks a stand-in."""
    lines = [_purchase(game, purchase) for purchase in row.purchases]
    lines += [_build(game, build) + " ◇" * (build.origin == "stand-in") for build in row.builds]
    summoned = game.kit.chips.get(row.summon.removesuffix("*")) if _has_summoner(game, row) else None
    return lines + (
        [f"Summon brings: {'promoted ' * row.summon.endswith('*')}{summoned.name}"] if summoned else []
    )


def _has_summoner(game: Game, row: WaveRow) -> bool:
    entries = (entry for stack in row.stacks for entry in stack.units)
    parts = (part for entry in entries for part in ((entry,) if isinstance(entry, str) else entry))
    chips = (game.kit.chips[part.removesuffix("*")] for part in parts if part not in UPGRADES)
    sides = (side for chip in chips for side in (chip.basic, chip.promoted) if side)
    return any(parse_talent(talent)[0] == "summon" for side in sides for talent in side.talents)


def _purchase(game: Game, row: PurchaseRow) -> str:
    price, kind = "cheapest" if row.cost == "lowest" else "dearest", "chip" if row.kind == "any" else row.kind
    return f"{faction_name(game, row.faction)} buy the market’s {price} {kind}"


def _build(game: Game, row: BuildRow) -> str:
    steps = (step for step in game.advancements(row.faction) if step.id == row.advancement)
    gains = [f"{step.structure} {step.level}" for step in steps]
    gains += [f"+1 {row.upgrade} on {_WHICH_SPIRE[row.to]}"] * bool(row.upgrade)
    return f"{faction_name(game, row.faction)}: {listed(gains)}"


def doubt(row: WaveRow) -> str:
    if row.origin == "stand-in":
        return "◇ This row is our stand-in, not the printed one"
    return "◇ Your book may promote more of these" * row.unconfirmed
