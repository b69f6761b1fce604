"""Position files: the format of a small table situation. docs/positions.md describes it."""

from importlib.resources.abc import Traversable
from typing import Any

from msgspec import field
from msgspec.structs import replace

from content import library
from content.figures import Count, Fact, Figures, Hex, Terrain
from content.reading import Document, read
from content.spelling import faction_id, slug


class PieceEntry(Fact, frozen=True, kw_only=True):
    id: str
    chip: str
    owner: str = ""
    at: Hex | None = None
    promoted: bool = False
    health: Count | None = None
    upgrades: tuple[str, ...] | None = None
    under: tuple["PieceEntry", ...] = ()
    figures: Figures | None = None
    waygate: str = ""
    equipment: tuple[str, ...] = ()
    facedown: bool = False


class FactionEntry(Fact, frozen=True, kw_only=True):
    ai: bool = False
    gate: Hex | None = None
    mark: str = ""
    gate_health: Count | None = None
    source: Count = 0
    motility: Count = 0
    advancements: tuple[str, ...] = ()
    stack: tuple[PieceEntry, ...] = ()
    advantages: tuple[str, ...] = ()
    foes: tuple[str, ...] | None = None
    counters: dict[str, Count] = {}
    borrows: dict[str, tuple[str, ...]] = {}  # a fortress to some of its structures


class Position(Fact, frozen=True, kw_only=True):
    about: str = ""
    hexes: dict[Terrain, tuple[Hex, ...]]
    wells: tuple[Hex, ...] = ()
    factions: dict[str, FactionEntry]
    pieces: tuple[PieceEntry, ...] = ()
    turn: str
    dice: tuple[int | str, ...] | dict[str, tuple[int | str, ...]] = ()
    wave: Count = 2
    summon: str = ""
    options: dict[str, str] = {}
    relics: bool = False  # whether a relic reward has a deck to draw from
    expect: Any = field(default=None)  # for the test suite; `resolve` ignores it


def read_position(file: Traversable) -> Document[Position]:
    return read(file, Position)


def as_meant(position: Position) -> Position:
    """With what the writer may leave unsaid filled in."""
    return _with_marks_spelled(_with_parasites(position))


def _with_marks_spelled(position: Position) -> Position:
    """A mark is a piece's id, which is the writer's own word, or else a faction's name."""
    listed = (*position.pieces, *(piece for entry in position.factions.values() for piece in entry.stack))
    ids = [piece.id for piece in listed]

    def spelled(mark: str) -> str:
        alike = [piece for piece in ids if slug(piece) == slug(mark)]
        if mark not in ids and faction_id(mark) in position.factions:
            return faction_id(mark)
        return alike[0] if len(alike) == 1 else mark

    factions = {name: replace(entry, mark=spelled(entry.mark)) for name, entry in position.factions.items()}
    return replace(position, factions=factions)


def _with_parasites(position: Position) -> Position:
    """A Graft unit under another faction's needs The Graft to be seated, even if it is not listed."""
    for host in position.pieces if "graft" not in position.factions else ():
        worms = (library.chips().get(lower.chip) for lower in host.under if lower.owner in ("", "graft"))
        if host.owner in position.factions and any(worm and worm.faction == "graft" for worm in worms):
            graft = FactionEntry(ai=not position.factions[host.owner].ai)
            return replace(position, factions={**position.factions, "graft": graft})
    return position
