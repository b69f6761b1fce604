"""What is wrong with a map, in words that say which tile, letter or gate. For files and the editor alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from content.legend import Entry, Legend
from content.reading import Where
from content.scenario import Kit
from tabletop.engine.board import Board, tile_hexes
from tabletop.engine.hexes import Hex
from tabletop.maps.legend import (
    entry_name,
    fortress_name,
    hexes_of,
    is_piece,
    piece_name,
    sites_of,
)
from tabletop.maps.snapping import mat_hexes
from tabletop.rules.terrain.influence import joined_by_path


@dataclass(frozen=True)
class Fault:
    text: str
    where: Where = ()  # in a file
    hexes: tuple[Hex, ...] = ()
    fatal: bool = False  # the scenario cannot run on this map


def map_faults(kit: Kit, legend: Legend) -> list[Fault]:
    """The fatal ones first."""
    found = [
        *_tiles_missed(kit, legend),
        *_wells_missed(kit, legend),
        *_entries_missed(kit, legend),
        *ground_faults(kit),
    ]
    found += path_faults(kit, legend.entries, islands=legend.islands)
    return sorted(found, key=lambda fault: not fault.fatal)


def _tiles_missed(kit: Kit, legend: Legend) -> Iterator[Fault]:
    laid = [placement.tile for placement in kit.layout.tiles]
    isles = sum(kit.tiles[tile].kind == "isle" for tile in laid)
    if not isles:
        yield Fault("there is no isle yet", fatal=True)
    elif legend.isles and isles != legend.isles:
        yield Fault(f"the scenario speaks of {legend.isles} isles, and this map has {isles}")
    for tile in legend.tiles:
        if tile not in laid:
            yield Fault(f"{kit.tiles[tile].kind} {tile} is missing")
    for tile in legend.spare:
        if tile in laid:
            yield Fault(f"the scenario keeps {kit.tiles[tile].kind} {tile} off the map")


def _wells_missed(kit: Kit, legend: Legend) -> Iterator[Fault]:
    if kit.layout.tiles and not any(cell.well for cell in Board(kit).cells.values()):
        yield Fault("no tile has a Source well: check the tiles in My box")
    for tile in (kit.tiles[number] for number in legend.with_well):
        if not any(part.well for part in tile.hexes):
            yield Fault(f"{tile.kind} {tile.number} needs a Source well: check it in My box")


def _entries_missed(kit: Kit, legend: Legend) -> Iterator[Fault]:
    board = Board(kit)
    for entry in legend.entries:
        hexes = tuple(hexes_of(entry, kit.layout))
        called = f"{'letter ' * bool(entry.letter)}{entry_name(kit, entry)}"
        if not hexes:
            gate = bool(entry.fortress or (entry.chip and kit.chips[entry.chip].gate))
            yield Fault(f"{called} is missing", fatal=entry.needed or gate)
        elif len(hexes) < entry.least:
            yield Fault(f"{called}: only {len(hexes)} of {entry.least} are placed", hexes=hexes)
        adrift = set(hexes) - board.cells.keys() - board.fortress_wells.keys()
        if adrift and not (entry.fortress or entry.area or is_piece(entry)):
            yield Fault(f"there is no ground under {called}", hexes=tuple(adrift), fatal=True)
        if entry.asks_health and any(p.at in hexes and p.health is None for p in kit.layout.pieces):
            yield Fault(f"{called} needs the health that the map shows", hexes=hexes)


def _piece_called(kit: Kit, at: Hex) -> str:
    piece = next(piece for piece in kit.layout.pieces if piece.at == at)
    letter = next((letter for letter, hexes in kit.layout.letters.items() if at in hexes), "")
    return f"the {piece_name(kit, piece.chip, piece.back)}{f' on {letter}' if letter else ''}"


def ground_faults(kit: Kit) -> Iterator[Fault]:
    """Things that overlap, and things with nothing under them."""
    layout, board, taken = kit.layout, Board(kit), set[Hex]()
    for index, placement in enumerate(layout.tiles):
        tile = kit.tiles[placement.tile]
        if tile.kind == "isle" and (both := taken.intersection(tile_hexes(tile, placement))):
            yield Fault(f"isle {tile.number} overlaps another tile", ("tiles", index), tuple(both))
        taken.update(tile_hexes(tile, placement))
    for index, fortress in enumerate(layout.fortresses):
        for site in sites_of(fortress):
            mat = mat_hexes(site.at, site.rotation) if fortress.wells else [site.at]
            if both := board.cells.keys() & mat:
                text = f"the {fortress_name(kit, fortress.faction)} overlaps a tile"
                yield Fault(text, ("fortresses", index), tuple(both))
    ground, stood = {*board.cells, *board.fortress_wells}, set[Hex]()
    for index, piece in enumerate(layout.pieces):
        if piece.at not in ground:
            text = f"there is no ground at {list(piece.at)}, under {_piece_called(kit, piece.at)}"
            yield Fault(text, ("pieces", index), (piece.at,), fatal=True)
        if piece.at in stood:
            yield Fault(f"two pieces are on {list(piece.at)}", ("pieces", index), (piece.at,), fatal=True)
        stood.add(piece.at)


def path_faults(kit: Kit, entries: tuple[Entry, ...] = (), *, islands: bool = False) -> Iterator[Fault]:
    """Path must join all the gates and the roads' ends or, on a map of islands, each to some other."""
    layout, board = kit.layout, Board(kit)
    ends = {
        site.at: f"the {fortress_name(kit, fortress.faction)}"
        for fortress in layout.fortresses
        for site in sites_of(fortress)
    }
    known = [(piece.at, kit.chips[piece.chip]) for piece in layout.pieces if piece.chip]
    ends |= {at: _piece_called(kit, at) for at, chip in known if chip.gate}
    for entry in (entry for entry in entries if entry.road):
        for at in hexes_of(entry, layout):
            ends[at] = _piece_called(kit, at) if is_piece(entry) else f"hex {entry.letter}"
    for at in list(ends):
        if not any(board.terrain(near) == "path" for near in (at, *board.beside(at))):
            yield Fault(f"no path leads from {ends.pop(at)}", ("tiles",), (at,))
    rifts = tuple(at for at, chip in known if "Riftwalk" in chip.basic.talents and at not in ends)
    doors = tuple((at, rifts) for at in rifts)
    networks: list[list[Hex]] = []
    for at in ends:
        joined = (network for network in networks if any(joined_by_path(board, at, network, doors)))
        if network := next(joined, None):
            network.append(at)
        else:
            networks.append([at])
    for (first, *others), (second, *more) in combinations(networks, 2):
        if (not (others and more)) if islands else first == networks[0][0]:
            yield Fault(f"no path joins {ends[first]} and {ends[second]}", ("tiles",), (first, second))
