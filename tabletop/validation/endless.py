"""Checks that Endless Mode's charts name real chips, and that its map can be played."""

from collections import Counter
from collections.abc import Iterator

from content import library
from content.endless import GATEPORTS, Endless
from content.figures import UPGRADES, Chip
from content.reading import Document
from content.scenario import Chart, ChartRows
from content.spelling import near_miss
from tabletop.engine.board import Board
from tabletop.rules.terrain.influence import joined_by_path
from tabletop.scenarios.endless import endless_kit, playable, rivals


def check_endless(document: Document[Endless]) -> list[str]:
    """Returns what is still a stand-in. The map must have passed the checks that every map gets."""
    mode = document.value
    for faction, chart in mode.charts.items():
        if faction not in library.fortresses():
            hint = near_miss(faction, library.fortresses())
            raise document.error(("charts", faction), f"unknown faction `{faction}`{hint}")
        _check_chart(document, faction, chart)
    _check_map(document)
    tracks = {"income": mode.income, "CP": mode.cp}
    found = [f"endless: the {name} track" for name, track in tracks.items() if track.origin == "stand-in"]
    for faction, chart in mode.charts.items():
        rows = [str(n) for n, row in enumerate(chart.rows, 1) if (row.origin or chart.origin) == "stand-in"]
        which = "every row" if len(rows) == len(chart.rows) else f"row {', '.join(rows)}"
        found += [f"endless chart for {faction}: {which}"] if rows else []
    return found


def _check_chart(document: Document[Endless], faction: str, chart: Chart) -> None:
    chips = library.chips()
    if chart.summon and (fault := _misfit(chips, faction, chart.summon, "minion")):
        raise document.error(("charts", faction, "summon"), fault)
    for index, fault in chart_faults(chips, faction, chart.rows):
        raise document.error(("charts", faction, "rows", index), fault)


def chart_faults(chips: dict[str, Chip], faction: str, rows: ChartRows) -> Iterator[tuple[int, str]]:
    """Each with the index of its row."""
    used = Counter[frozenset[str]]()
    for index, row in enumerate(rows):
        for minion in row.minions:
            if fault := _misfit(chips, faction, minion, "minion"):
                yield index, fault
                continue
            chip = chips[minion.removesuffix("*")]
            used[faces := frozenset((chip.id, chip.reverse))] += 1
            if used[faces] > chip.copies:
                yield index, f"the group needs more than the {chip.copies} {chip.id} in the box"
        if row.hero and (fault := _misfit(chips, faction, row.hero, "hero")):
            yield index, fault
        if row.upgrades and not row.hero:
            yield index, "upgrades need a hero"
        for unknown in (upgrade for upgrade in row.upgrades if upgrade not in UPGRADES):
            yield index, f"unknown upgrade `{unknown}`{near_miss(unknown, UPGRADES)}"
    if not rows[0].minions:
        yield 0, "the first row needs a minion"


def _misfit(chips: dict[str, Chip], faction: str, printed: str, kind: str) -> str:
    fitting = [c.id for c in chips.values() if c.kind == kind and c.faction in (faction, "market")]
    chip = printed.removesuffix("*")
    return "" if chip in fitting else f"`{chip}` is not a {kind} of {faction}{near_miss(chip, fitting)}"


def _check_map(document: Document[Endless]) -> None:
    mode, where = document.value, ("map", "letters")
    ports = [at for letter in GATEPORTS for at in mode.map.letters.get(letter, ())[:1]]
    if len(set(ports)) < len(GATEPORTS):
        raise document.error(where, f"each of {', '.join(GATEPORTS)} needs a hex of its own, for a gateport")
    if not playable(mode):
        raise document.error(("map",), "no faction has a gate, so none can be played")
    for player in playable(mode):
        if len(rivals(mode, player)) < len(GATEPORTS):
            raise document.error(("charts",), f"{player} needs charts for {len(GATEPORTS)} other factions")
        kit = endless_kit(mode, player)
        board, pieces = Board(kit), kit.layout.pieces
        gates = [fortress.at for fortress in kit.layout.fortresses]
        gates += [piece.at for piece in pieces if piece.chip and kit.chips[piece.chip].gate]
        for letter, at in zip(GATEPORTS, ports, strict=True):
            if at not in board.cells or sum(piece.at == at for piece in pieces) > 1:
                raise document.error((*where, letter), f"{letter} is not on empty ground")
            if not all(joined_by_path(board, at, gates)):
                raise document.error((*where, letter), f"no path joins {letter} to the gate of {player}")
