"""The ground: tiles laid out as hexes, with their terrain, wells and hex groups."""

from collections.abc import Hashable, Iterable

from msgspec import Struct

from content.figures import Terrain, Tile
from content.scenario import Kit, Placement
from tabletop.engine.hexes import Hex, neighbours, placed

FORTRESS_WELLS: tuple[Hex, ...] = ((-1, 1), (1, 0))
FORTRESS_BODY: tuple[Hex, ...] = ((-2, 2), (-1, 2), (0, 1), (0, 2), (1, 1), (2, 0))
# The rest of the mat, with the hexes that its straight edges overhang.
FORTRESS_RIM: tuple[Hex, ...] = (
    *((-2, 3), (-1, 3), (1, 2), (2, 1)),
    *((-3, 3), (-3, 4), (-2, 4), (0, 3), (2, 2), (3, 0), (3, 1)),
)


class Cell(Struct, frozen=True):
    terrain: Terrain
    well: bool
    group: int  # the isle it lies on, or an earthscape in the sky (INF-4, INF-5)
    tile: int  # the tile that shows


def tile_hexes(tile: Tile, placement: Placement) -> list[Hex]:
    return [placed(part.at, placement.at, placement.rotation) for part in tile.hexes]


class Board:
    def __init__(self, kit: Kit, earthscapes: Iterable[Placement] = ()) -> None:
        self.letters = kit.layout.letters
        self.cells = {part.at: Cell(part.terrain, part.well, 0, 0) for part in kit.layout.hexes}
        for placement in (*kit.layout.tiles, *earthscapes):
            self._lay(kit.tiles[placement.tile], placement)
        self._wells = [at for at, cell in self.cells.items() if cell.well]
        self.fortress_wells: dict[Hex, str] = {}
        self.mats: set[Hex] = set()
        for fortress in kit.layout.fortresses:
            self.mats.add(fortress.at)
            if fortress.wells:
                mat = (*FORTRESS_WELLS, *FORTRESS_BODY, *FORTRESS_RIM)
                self.mats.update(placed(part, fortress.at, fortress.rotation) for part in mat)
                for well in FORTRESS_WELLS:
                    self.fortress_wells[placed(well, fortress.at, fortress.rotation)] = fortress.faction
        self._beside: dict[Hex, tuple[Hex, ...]] = {}
        self._groups_around: dict[int, frozenset[int]] = {}
        self._ground: dict[frozenset[str], frozenset[Hex]] = {}
        self.routes: dict[Hashable, dict[Hex, int]] = {}  # distance maps, kept for the rules

    def _lay(self, tile: Tile, placement: Placement) -> None:
        for part, at in zip(tile.hexes, tile_hexes(tile, placement), strict=True):
            beneath = self.cells.get(at)
            self.cells[at] = Cell(
                part.terrain, part.well, (beneath.group if beneath else tile.number), tile.number
            )

    def beside(self, at: Hex) -> tuple[Hex, ...]:
        """The neighbours that have ground."""
        found = self._beside.get(at)
        if found is None:
            found = self._beside[at] = tuple(near for near in neighbours(at) if near in self.cells)
        return found

    def terrain(self, at: Hex) -> Terrain | None:
        cell = self.cells.get(at)
        return cell.terrain if cell else None

    def ground(self, terrains: frozenset[str]) -> frozenset[Hex]:
        """The hexes of those terrains."""
        if terrains not in self._ground:
            self._ground[terrains] = frozenset(
                at for at, cell in self.cells.items() if cell.terrain in terrains
            )
        return self._ground[terrains]

    def is_well(self, at: Hex) -> bool:
        return at in self.cells and self.cells[at].well

    def is_non_path(self, at: Hex) -> bool:
        """A well is not a "non-path hex" (MAP-11)."""
        cell = self.cells.get(at)
        return cell is not None and cell.terrain != "path" and not cell.well

    def wells(self) -> list[Hex]:
        return [*self._wells]

    def hexes_of(self, group: int) -> list[Hex]:
        return [at for at, cell in self.cells.items() if cell.group == group]

    def groups_touching(self, hexes: Iterable[Hex]) -> set[int]:
        return {self.cells[near].group for at in hexes for near in self.beside(at)}

    def groups_around(self, group: int) -> frozenset[int]:
        if group not in self._groups_around:
            self._groups_around[group] = frozenset(self.groups_touching(self.hexes_of(group)))
        return self._groups_around[group]
