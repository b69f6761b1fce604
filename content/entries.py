"""What the owner has copied from their box, and how it replaces the figures shipped with the app."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict, replace

from content.endless import endless_waves
from content.figures import Advancement, Card, Chip, Count, Fact, Fortress, Tile
from content.scenario import ByWave, Chart, ChartRows, EventRow, Kit, Scenario, Track, WaveRow

WORDLESS = "narora"  # the fortress whose advancements’ text we lack


class Entries(Fact, frozen=True, kw_only=True):
    """Each value is one entry, which is confirmed, corrected and forgotten as a whole."""

    chips: dict[str, Chip] = {}
    costs: dict[str, dict[str, Count]] = {}  # by fortress, then advancement
    advantages: dict[str, dict[str, Count]] = {}  # their renown costs, by fortress, then rule
    dice: dict[str, tuple[str, ...]] = {}
    tiles: dict[int, Tile] = {}
    waves: dict[str, WaveRow] = {}  # by `wave_key`
    icons: dict[str, dict[int, str]] = {}  # events' upgrades, by scenario, then the row's lowest result
    tracks: dict[str, ByWave] = {}  # Endless Mode's "income" and "cp"
    charts: dict[str, ChartRows] = {}  # Endless Mode's, by faction
    relics: dict[str, Card] = {}
    advancements: dict[str, Card] = {}  # the Naroran ones, by id
    pictures: dict[str, str] = {}  # by chip; apart from `chips`, since a picture says nothing of the figures


def wave_key(scenario_id: str, number: int) -> str:
    return f"{scenario_id}-wave-{number}"


def split(entries: Entries | None) -> dict[str, Entries]:
    """Each entry alone, under a subject such as `chips:netorut`."""
    return {
        f"{shelf}:{key}": replace(Entries(), **{shelf: {key: value}})
        for shelf, held in asdict(entries or Entries()).items()
        for key, value in held.items()
    }


def merged(layers: Iterable[Entries | None]) -> Entries:
    """A later entry replaces an earlier one, and takes the last place."""
    shelves: dict[str, Any] = {shelf: {} for shelf in Entries.__struct_fields__}
    for layer in filter(None, layers):
        for shelf, held in asdict(layer).items():
            shelves[shelf] = {key: old for key, old in shelves[shelf].items() if key not in held} | held
    return Entries(**shelves)


def corrected(kit: Kit, entries: Entries | None) -> Kit:
    if entries is None or entries == Entries():
        return kit
    dice = {
        die.id: replace(die, faces=entries.dice[die.id], origin="owner") if die.id in entries.dice else die
        for die in kit.dice.values()
    }
    return replace(
        kit,
        chips=_chips(kit.chips, entries),
        tiles=kit.tiles | {number: replace(tile, origin="owner") for number, tile in entries.tiles.items()},
        dice=dice,
        fortresses={key: _fortress(fortress, entries) for key, fortress in kit.fortresses.items()},
        scenario=_scenario(kit.scenario, entries),
        relics=kit.relics | entries.relics,
        cards=kit.cards | _cards(kit, entries),
    )


def _cards(kit: Kit, entries: Entries) -> dict[str, Card]:
    steps = kit.fortresses[WORDLESS].advancements if entries.advancements else ()
    return {step.rule: entries.advancements[step.id] for step in steps if step.id in entries.advancements}


def _chips(shipped: dict[str, Chip], entries: Entries) -> dict[str, Chip]:
    """The two faces of one chip name each other and share their copies. The later entry decides both."""
    chips = shipped | {
        key: replace(
            chip, origin="owner", stand_ins=(), picture=chip.picture or shipped.get(key, chip).picture
        )
        for key, chip in entries.chips.items()
    }
    for key in entries.pictures.keys() & chips.keys():
        chips[key] = replace(chips[key], picture=entries.pictures[key])
    for chip in entries.chips.values():
        for other in list(chips.values()):
            if other.id == chip.id:
                chips[other.id] = replace(
                    other, reverse=chip.reverse * (chip.reverse in chips), copies=chip.copies
                )
            elif other.id == chip.reverse:
                chips[other.id] = replace(other, reverse=chip.id, copies=chip.copies)
            elif other.reverse and other.reverse in (chip.id, chip.reverse):
                chips[other.id] = replace(other, reverse="")
    return chips


def lender(fortress_id: str) -> str:
    """The fortress on which the advancements of a loan are printed."""
    return fortress_id.partition("-for-")[0]


def _fortress(fortress: Fortress, entries: Entries) -> Fortress:
    costs, renown = entries.costs.get(lender(fortress.id), {}), entries.advantages.get(fortress.id, {})
    cards = entries.advancements if lender(fortress.id) == WORDLESS else {}

    def step(old: Advancement) -> Advancement:
        named = replace(old, name=cards[old.id].name) if old.id in cards else old
        return replace(named, cost=costs[old.id], origin="owner") if old.id in costs else named

    steps = map(step, fortress.advancements)
    offers = (
        replace(a, cost=renown[a.rule], origin="owner") if a.rule in renown else a
        for a in fortress.advantages
    )
    return replace(fortress, advancements=tuple(steps), advantages=tuple(offers))


def owners_tracks(entries: Entries) -> dict[str, Track]:
    return {name: Track(origin="owner", by_wave=figures) for name, figures in entries.tracks.items()}


def owners_charts(entries: Entries, shipped: dict[str, Chart]) -> dict[str, Chart]:
    """All the charts, the owner's in the place of ours."""
    return shipped | {
        faction: replace(shipped[faction], origin="owner", rows=tuple(replace(r, origin=None) for r in rows))
        for faction, rows in entries.charts.items()
        if faction in shipped
    }


def _scenario(scenario: Scenario, entries: Entries) -> Scenario:
    if scenario.tracks:
        tracks, charts = scenario.tracks | owners_tracks(entries), owners_charts(entries, scenario.charts)
        scenario = replace(scenario, tracks=tracks, charts=charts)
        return replace(scenario, waves=endless_waves(scenario))

    def wave(number: int, shipped: WaveRow) -> WaveRow:
        if (row := entries.waves.get(wave_key(scenario.id, number))) is None:
            return shipped
        builds = tuple(replace(build, origin="owner") for build in row.builds)
        return replace(row, origin="owner", unconfirmed=False, builds=builds)

    def event(row: EventRow) -> EventRow:
        if not (row.upgrade and (upgrade := entries.icons.get(scenario.id, {}).get(row.low))):
            return row
        return replace(row, upgrade=upgrade, text=row.text.replace(row.upgrade, upgrade), origin="owner")

    waves = tuple(wave(number, row) for number, row in enumerate(scenario.waves, start=1))
    return replace(scenario, waves=waves, events=tuple(map(event, scenario.events)))
