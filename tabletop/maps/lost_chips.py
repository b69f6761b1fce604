"""Which chips and tiles an owner's maps and rows use, and those without any that the box no longer has."""

from collections.abc import Container, Iterator

from msgspec.structs import replace

from content import library
from content.entries import Entries
from content.figures import UPGRADES
from content.scenario import ChartRow, Layout, StackRow, WaveRow


def known_subjects(entries: Entries) -> set[str]:
    chips, tiles = (*library.chips(), *entries.chips, *UPGRADES, ""), (*library.tiles(), *entries.tiles)
    return {*map(_chip, chips), *(f"tiles:{number}" for number in tiles)}


def _chip(written: str) -> str:
    return f"chips:{written.removesuffix('*')}"


def _parts(unit: str | tuple[str, ...]) -> tuple[str, ...]:
    return (unit,) if isinstance(unit, str) else unit


def used_on_map(layout: Layout) -> set[str]:
    return {*(_chip(piece.chip) for piece in layout.pieces), *(f"tiles:{t.tile}" for t in layout.tiles)}


def used_in_entries(entries: Entries) -> Iterator[tuple[str, set[str]]]:
    """What to call each entry that names a chip, and the subjects that it names."""
    for name, row in entries.waves.items():
        units = (part for stack in row.stacks for unit in stack.units for part in _parts(unit))
        yield name.replace("-wave-", ", wave "), {*map(_chip, (*units, row.summon))}
    for faction, lines in entries.charts.items():
        units = (unit for line in lines for unit in (*line.minions, line.hero))
        yield f"the Endless chart for {faction}", {*map(_chip, units)}
    for chip in entries.chips.values():
        yield f"the chip {chip.name}", {_chip(chip.reverse)}


def mended_map(layout: Layout, known: Container[str]) -> Layout:
    pieces = tuple(piece for piece in layout.pieces if _chip(piece.chip) in known)
    return replace(layout, pieces=pieces, tiles=tuple(t for t in layout.tiles if f"tiles:{t.tile}" in known))


def mended_entries(entries: Entries) -> Entries:
    if not (entries.waves or entries.charts or any(chip.reverse for chip in entries.chips.values())):
        return entries  # without reading the library
    known = known_subjects(entries)

    def kept(written: str) -> str:
        return written if _chip(written) in known else ""

    def stack(row: StackRow) -> StackRow:
        units = (kept(unit) if isinstance(unit, str) else group(unit) for unit in row.units)
        return replace(row, units=tuple(filter(None, units)))

    def group(parts: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(filter(kept, parts)) if all(map(kept, parts[:1])) else ()

    def wave(row: WaveRow) -> WaveRow:
        return replace(row, stacks=tuple(map(stack, row.stacks)), summon=kept(row.summon))

    def line(row: ChartRow) -> ChartRow:
        upgrades = row.upgrades if kept(row.hero) == row.hero else ()
        return replace(row, minions=tuple(filter(kept, row.minions)), hero=kept(row.hero), upgrades=upgrades)

    return replace(
        entries,
        chips={key: replace(chip, reverse=kept(chip.reverse)) for key, chip in entries.chips.items()},
        waves={key: wave(row) for key, row in entries.waves.items()},
        charts={faction: tuple(map(line, rows)) for faction, rows in entries.charts.items()},
    )


def in_words(subject: str) -> str:
    shelf, key = subject.split(":", 1)
    return f"tile {key}" if shelf == "tiles" else key.replace("-", " ").title()
