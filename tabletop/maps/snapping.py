"""Where tiles, fortresses and pieces fit on a map."""

from msgspec.structs import replace

from content.legend import Entry
from content.scenario import Kit
from tabletop.engine.board import FORTRESS_BODY, FORTRESS_RIM, FORTRESS_WELLS, Board, tile_hexes
from tabletop.engine.hexes import Hex, neighbours, placed
from tabletop.maps.legend import sites_of

# From one isle's centre to another's, with tips in notches. Their six turns make all twelve ways.
_INTERLOCKS: tuple[Hex, ...] = ((1, 3), (3, 1))
_MAT: tuple[Hex, ...] = ((0, 0), *FORTRESS_WELLS, *FORTRESS_BODY, *FORTRESS_RIM)
_AHEAD: Hex = (0, -1)
_OPEN_SIDES: tuple[Hex, ...] = ((-1, 0), _AHEAD, (1, -1))


def mat_hexes(gate: Hex, rotation: int) -> list[Hex]:
    return [placed(part, gate, rotation) for part in _MAT]


def handle(kit: Kit, tile: int) -> Hex:
    """The hex that a tile is placed by and turns about: an isle's centre, or an earthscape's well."""
    figures = kit.tiles[tile]
    wells = (part.at for part in figures.hexes if part.well and figures.kind == "earthscape")
    return next(wells, (0, 0))


def isle_fits(kit: Kit, tile: int, at: Hex) -> bool:
    others = (p for p in kit.layout.tiles if p.tile != tile and kit.tiles[p.tile].kind == "isle")
    taken = {part for other in others for part in tile_hexes(kit.tiles[other.tile], other)}
    return taken.isdisjoint(placed(part.at, at, 0) for part in kit.tiles[tile].hexes)


def isle_spots(kit: Kit, tile: int) -> set[Hex]:
    centres = [p.at for p in kit.layout.tiles if p.tile != tile and kit.tiles[p.tile].kind == "isle"]
    around = {placed(way, centre, turn) for centre in centres for way in _INTERLOCKS for turn in range(6)}
    return {at for at in around if isle_fits(kit, tile, at)}


def gate_turn(board: Board, gate: Hex) -> int:
    """The rotation that best keeps the mat off the tiles, closes the gate's sides and faces path."""

    def merit(turn: int) -> tuple[bool, int, bool]:
        clear = board.cells.keys().isdisjoint(mat_hexes(gate, turn))
        closed = sum(placed(side, gate, turn) in board.cells for side in _OPEN_SIDES)
        return clear, closed, board.terrain(placed(_AHEAD, gate, turn)) == "path"

    return max(range(6), key=merit)


def gate_spots(board: Board) -> set[Hex]:
    """The hexes beside path where a mat has room."""
    paths = (at for at, cell in board.cells.items() if cell.terrain == "path")
    shore = {near for at in paths for near in neighbours(at)} - board.cells.keys()
    return {at for at in shore if board.cells.keys().isdisjoint(mat_hexes(at, gate_turn(board, at)))}


def entry_spots(kit: Kit, entry: Entry) -> set[Hex]:
    """Where it usually goes. Empty for what can as well be anywhere."""
    board = Board(kit)
    if entry.fortress:
        return gate_spots(board)
    kind = kit.chips[entry.chip].kind if entry.chip else ""
    if kind == "spire":
        return {*board.wells(), *board.fortress_wells}
    return set(board.wells()) if entry.back or kind.startswith("landmark") else set()


def with_site_names(kit: Kit) -> Kit:
    """Names each place that a fortress may take after the fortress whose island it is on."""
    board, layout = Board(kit), kit.layout
    island: dict[Hex, str] = {}
    for fortress in (fortress for fortress in layout.fortresses if not fortress.sites):
        frontier = [fortress.at]
        while frontier:
            ahead = [at for at in board.beside(frontier.pop()) if at not in island]
            island |= dict.fromkeys(ahead, kit.fortresses[fortress.faction].name.removesuffix("s"))
            frontier += ahead
    fortresses = []
    for fortress in layout.fortresses:
        owners = [next((island[at] for at in board.beside(s.at) if at in island), "") for s in fortress.sites]
        names = [
            f"On the {owner} island" if owner and owners.count(owner) == 1 else f"Place {number}"
            for number, owner in enumerate(owners, 1)
        ]
        sites = tuple(replace(site, name=name) for site, name in zip(sites_of(fortress), names, strict=False))
        fortresses.append(replace(fortress, sites=sites))
    return replace(kit, layout=replace(layout, fortresses=tuple(fortresses)))
