"""Checks files beyond their shape: that what they name exists, and that a map can be played."""

from collections.abc import Callable, Sequence
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any

from content import library
from content.briefings import Briefings
from content.endless import Endless
from content.figures import (
    Advancement,
    Advantage,
    BookOption,
    Box,
    Chip,
    Die,
    Fortress,
    RuleText,
    Tile,
)
from content.legend import Legend
from content.ranks import RankTable
from content.reading import Document, FileError, read
from content.scenario import Layout, MapPiece, Scenario
from content.shaping import key_id
from tabletop.engine.rule import RULES, parse_talent
from tabletop.maps.checks import ground_faults, path_faults
from tabletop.positions.load import position_game
from tabletop.positions.schema import Position
from tabletop.scenarios.endless import endless_file
from tabletop.scenarios.figure_checks import FactChecker
from tabletop.validation.box_file import BoxFile, check_box
from tabletop.validation.endless import check_endless


def content_files() -> list[Traversable]:
    def within(folder: Traversable) -> list[Traversable]:
        entries = sorted(folder.iterdir(), key=lambda entry: entry.name)
        inner = [file for entry in entries if entry.is_dir() for file in within(entry)]
        return [entry for entry in entries if entry.name.endswith(".yaml")] + inner

    return within(files("content"))


def check_file(file: Traversable) -> list[str]:
    """Returns what in the file is still a stand-in. Raises FileError at the first fault."""
    plain = read(file, object).value
    first = plain[0] if isinstance(plain, list) and plain else plain
    keys = {key_id(str(key)) for key in first} if isinstance(first, dict) else set()
    for is_list, telltales, shape, check in _KINDS:
        if is_list == isinstance(plain, list) and not keys.isdisjoint(telltales):
            return check(read(file, shape))
    raise FileError(str(file), 1, "is not a position, a map, a scenario or a list of chips")


def _rule_ids() -> set[str]:
    return {rule for rule, _ in RULES}


def _position(document: Document[Position]) -> list[str]:
    game = position_game(document)
    used = {piece.chip for piece in game.state.pieces.values() if piece.zone != "barracks"}
    return [line for chip in sorted(used) for line in _chip_stand_ins(game.kit.chips[chip])]


def _chip_stand_ins(chip: Chip) -> list[str]:
    ours = "all figures" if chip.origin == "stand-in" else ", ".join(chip.stand_ins)
    return [f"chip {chip.id}: {ours}"] if ours else []


def _chips(document: Document[list[Chip]]) -> list[str]:
    found, check = [], FactChecker(document, {chip.id: chip for chip in document.value})
    check.distinct([chip.id for chip in document.value], (), "chip")
    for index, chip in enumerate(document.value):
        check.chip(chip, (index,))
        if chip.faction in ("market", "landmark"):
            check.known(chip.box, library.boxes(), (index, "box"), "box")
        for side in (chip.basic, chip.promoted):
            by_hand = [t for t in (side.talents if side else ()) if parse_talent(t)[0] not in _rule_ids()]
            found += [f"chip {chip.id}: {talent} is resolved by hand" for talent in by_hand]
        found += _chip_stand_ins(chip)
    return list(dict.fromkeys(found))


def _dice(document: Document[list[Die]]) -> list[str]:
    check = FactChecker(document)
    for index, die in enumerate(document.value):
        check.faces(library.dice().get(die.id, die), die.faces, (index, "faces"))
    return _flagged("die")(document)


def _tiles(document: Document[list[Tile]]) -> list[str]:
    check = FactChecker(document)
    check.distinct([tile.number for tile in document.value], (), "tile")
    for index, tile in enumerate(document.value):
        check.tile(tile, (index,))
    return []


def _fortress(document: Document[Fortress]) -> list[str]:
    fortress, check = document.value, FactChecker(document)
    for index, rule in enumerate(fortress.rules):
        check.known(rule, _rule_ids(), ("rules", index), "rule")
    found = []
    lists: dict[str, Sequence[Advancement | Advantage]] = {
        "advancements": fortress.advancements,
        "advantages": fortress.advantages,
    }
    for field, entries in lists.items():
        for index, entry in enumerate(entries):
            check.known(entry.rule, _rule_ids(), (field, index, "rule"), "rule")
        ours = [entry.name for entry in entries if entry.origin == "stand-in"]
        found += [f"{fortress.id} {field}: cost of {', '.join(ours)}"] if ours else []
    return found


def _scenario(document: Document[Scenario]) -> list[str]:
    scenario, found, check = document.value, [], FactChecker(document)
    seated = (*scenario.players, *scenario.opponents)
    check.require(scenario.players, ("players",), "a scenario needs a player")
    check.require(scenario.waves, ("waves",), "a scenario needs a wave")
    check.distinct(seated, ("players",), "faction")
    for faction in seated:
        check.known(faction, library.fortresses(), ("players",), "faction")
    for index, loan in enumerate(scenario.loans):
        check.known(loan.faction, seated, ("loans", index), "faction")
        check.known(loan.fortress, library.fortresses(), ("loans", index), "faction")
    for faction, held in scenario.barracks.items():
        check.known(faction, seated, ("barracks", faction), "faction")
        for chip in held:
            check.known(chip, library.chips(), ("barracks", faction), "chip")
    for index, chip in enumerate(scenario.set_aside):
        check.known(chip, library.chips(), ("set_aside", index), "chip")
    for index, rule in enumerate(scenario.rules):
        check.known(rule, _rule_ids(), ("rules", index), "rule")
    for index, line in enumerate(scenario.marks):
        check.known(line.faction, seated, ("marks", index), "faction")
        if line.origin == "stand-in":
            found.append(f"{scenario.id} marks: {line.who or line.faction}")
    found += [f"{scenario.id} event: {row.text}" for row in scenario.events if row.origin == "stand-in"]
    for index, row in enumerate(scenario.waves):
        check.wave(scenario, row, ("waves", index))
        if row.origin == "stand-in":
            found.append(f"{scenario.id} wave {index + 1}: the row")
        if row.unconfirmed:
            found.append(f"{scenario.id} wave {index + 1}: promotion marks are unconfirmed")
        if any(build.origin == "stand-in" for build in row.builds):
            found.append(f"{scenario.id} wave {index + 1}: what the AI builds")
    return found


def _layout(document: Document[Layout]) -> list[str]:
    layout, check = document.value, FactChecker(document)
    check.layout(layout, ())
    for index, piece in enumerate(layout.pieces):
        is_gate = piece.chip and library.chips()[piece.chip].gate
        check.require(piece.owner or not is_gate, ("pieces", index), "a gate needs an `owner`")
    kit = library.kit(Scenario(id="map", name="map"), layout)
    for fault in (*ground_faults(kit), *path_faults(kit, islands=True)):
        raise document.error(fault.where, fault.text)
    name = document.name.rpartition("/")[2].removesuffix(".yaml")
    return [f"map {name}: a practice map"] if layout.origin == "stand-in" else []


def _legends(document: Document[list[Legend]]) -> list[str]:
    check = FactChecker(document)
    for index, legend in enumerate(document.value):
        for number, entry in enumerate(legend.entries):
            if entry.chip:
                check.known(entry.chip, library.chips(), (index, "entries", number), "chip")
            for faction in filter(None, (entry.fortress, entry.owner)):
                check.known(faction, library.fortresses(), (index, "entries", number), "faction")
    return []


def endless_mode(home: Path | None = None) -> Endless:
    """The owner's Endless Mode if their folder has one, or else ours. Raises FileError at a fault."""
    document = read(endless_file(home), Endless)
    _endless(document)
    return document.value


def _endless(document: Document[Endless]) -> list[str]:
    node = next(value for key, value in document.root.value if key_id(key.value) == "map")
    return _layout(Document(document.name, node, document.value.map)) + check_endless(document)


def _flagged(what: str) -> Callable[[Document[Any]], list[str]]:
    def check(document: Document[Any]) -> list[str]:
        FactChecker(document).distinct([entry.id for entry in document.value], (), what)
        return [
            f"{what} {entry.id}" for entry in document.value if getattr(entry, "origin", "") == "stand-in"
        ]

    return check


# Whether the file is a list, the keys that give its kind away, its shape, and its further checks.
_KINDS: list[tuple[bool, set[str], Any, Callable[[Document[Any]], list[str]]]] = [
    (False, {"tabletop_box"}, BoxFile, check_box),
    (False, {"charts", "income"}, Endless, _endless),
    (False, {"turn", "factions", "about"}, Position, _position),
    (False, {"waves", "objectives"}, Scenario, _scenario),
    (False, {"tiles", "fortresses"}, Layout, _layout),
    (False, {"solo"}, dict[str, RankTable], lambda document: []),
    (False, {"meanings"}, Briefings, lambda document: []),
    (False, {"id"}, Fortress, _fortress),
    (True, {"entries"}, list[Legend], _legends),
    (True, {"number"}, list[Tile], _tiles),
    (True, {"kind", "basic"}, list[Chip], _chips),
    (True, {"faces"}, list[Die], _dice),
    (True, {"choices"}, list[BookOption], _flagged("option")),
    (True, {"text"}, list[RuleText], _flagged("rule")),
    (True, {"at"}, list[MapPiece], lambda document: []),
    (True, {"name"}, list[Box], _flagged("box")),
]
