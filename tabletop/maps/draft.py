"""A map that is being copied from the book: every change to it, and undo."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from content.legend import Entry
from content.scenario import FortressPlacement, Kit, Layout, MapPiece, Placement, Site
from tabletop.engine.board import Board
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, placed
from tabletop.engine.prompts import Refused
from tabletop.maps.legend import hexes_of, is_piece, on_map, sites_of
from tabletop.maps.snapping import gate_turn, handle, isle_fits, with_site_names
from tabletop.rules.terrain.landmarks import face_down
from tabletop.scenarios.setup import Choices, new_game

BLANK = Layout(origin="owner")
MOST_UNDONE = 100
TALLEST_STACK = 9


class MapDraft:
    """`versions` are the layouts so far, the latest last. A change that is refused leaves them alone."""

    def __init__(self, kit: Kit, versions: Sequence[Layout] = (BLANK,)) -> None:
        self._kit, self.versions = kit, [on_map(kit, layout).layout for layout in versions]

    @property
    def layout(self) -> Layout:
        return self.versions[-1]

    @property
    def kit(self) -> Kit:
        return replace(self._kit, layout=self.layout)

    @property
    def can_undo(self) -> bool:
        return len(self.versions) > 1

    def undo(self) -> None:
        if self.can_undo:
            self.versions.pop()

    def start_from(self, layout: Layout) -> None:
        self._keep(replace(layout, origin="owner"))

    def preview(self) -> Game:
        """The map's own pieces, without the scenario's rules, which would miss what is yet to come."""
        kit = self.kit
        game = new_game(replace(kit, scenario=replace(kit.scenario, rules=())), Choices(seed=0))
        for dealt in [piece for piece in face_down(game) if not self.piece(piece.at)]:
            game.delete(dealt)
        return game

    def _keep(self, layout: Layout) -> None:
        layout = with_site_names(replace(self._kit, layout=layout)).layout
        if layout != self.layout:
            self.versions = [*self.versions[-MOST_UNDONE:], layout]

    def _change(self, **changes: Any) -> None:
        self._keep(replace(self.layout, **changes))

    # Tiles

    def tile(self, number: int) -> Placement | None:
        return next((placement for placement in self.layout.tiles if placement.tile == number), None)

    def lay(self, number: int, at: Hex, rotation: int | None = None) -> None:
        """Lays a tile with its handle on `at`, or moves it there."""
        tiles, old = self._kit.tiles, self.tile(number)
        if tiles[number].kind == "isle" and not isle_fits(self.kit, number, at):
            raise Refused(f"Isle {number} would overlap another isle there.")
        turn = rotation if rotation is not None else old.rotation if old else 0
        q, r = handle(self._kit, number)
        new = Placement(tile=number, at=placed((-q, -r), at, turn), rotation=turn)
        laid = [new if p is old else p for p in self.layout.tiles] if old else [*self.layout.tiles, new]
        self._change(tiles=tuple(sorted(laid, key=lambda p: tiles[p.tile].kind != "isle")))

    def turn_tile(self, number: int, rotation: int) -> None:
        if old := self.tile(number):
            self.lay(number, placed(handle(self._kit, number), old.at, old.rotation), rotation)

    def lift(self, number: int) -> None:
        self._change(tiles=tuple(p for p in self.layout.tiles if p.tile != number))

    # Whatever stands on a hex

    def piece(self, at: Hex) -> MapPiece | None:
        return next((piece for piece in self.layout.pieces if piece.at == at), None)

    def gate(self, at: Hex) -> tuple[FortressPlacement, Site] | None:
        found = ((f, site) for f in self.layout.fortresses for site in sites_of(f) if site.at == at)
        return next(found, None)

    def letters(self, at: Hex) -> list[str]:
        return [letter for letter, hexes in self.layout.letters.items() if at in hexes]

    def holds(self, at: Hex) -> bool:
        return bool(self.piece(at) or self.gate(at) or self.letters(at))

    def is_in_the_way(self, entry: Entry, at: Hex) -> bool:
        """A bare letter can share its hex with a piece."""
        if entry.fortress or is_piece(entry):
            return bool(self.piece(at) or self.gate(at))
        return entry.letter in self.letters(at)

    def put(self, entry: Entry, at: Hex) -> None:
        """Adds one more, or moves it if there can be no more."""
        board, layout = Board(self.kit), self.layout
        if self.is_in_the_way(entry, at):
            raise Refused("That hex is taken.")
        if entry.fortress:
            self._put_fortress(entry, Site(name="", at=at, rotation=gate_turn(board, at)), board)
            return
        if not (entry.area or at in board.cells or at in board.fortress_wells):
            raise Refused("There is no ground there. Lay the tile first.")
        chip = self._kit.chips.get(entry.chip)
        if chip and chip.copies == 1:
            for old in hexes_of(entry, layout):
                layout = _cleared(layout, old)
        if entry.letter and at not in (marked := layout.letters.get(entry.letter, ())):
            layout = replace(layout, letters=layout.letters | {entry.letter: (*marked, at)})
        if is_piece(entry):
            stack = chip.basic.upgrades if chip and chip.kind == "spire" and not entry.own_stack else None
            piece = MapPiece(
                at=at,
                chip=entry.chip,
                owner=entry.owner,
                back=entry.back,
                health=entry.health,
                upgrades=stack,
            )
            layout = replace(layout, pieces=(*layout.pieces, piece))
        self._keep(layout)

    def _put_fortress(self, entry: Entry, site: Site, board: Board) -> None:
        if site.at in board.cells:
            raise Refused("A fortress gate goes beside the tiles, not on one.")
        fortresses = self.layout.fortresses
        old = next((fortress for fortress in fortresses if fortress.faction == entry.fortress), None)
        new = old or FortressPlacement(faction=entry.fortress, at=site.at)
        if entry.least > 1:
            new = _at_sites(new, (*new.sites[: entry.least - 1], site))
        else:
            new = replace(new, at=site.at, rotation=site.rotation, sites=())
        self._change(
            fortresses=tuple(new if f is old else f for f in fortresses) if old else (*fortresses, new)
        )

    def turn_fortress(self, at: Hex, rotation: int) -> None:
        def turned(fortress: FortressPlacement) -> FortressPlacement:
            if not fortress.sites:
                return replace(fortress, rotation=rotation) if fortress.at == at else fortress
            return _at_sites(
                fortress, [replace(s, rotation=rotation) if s.at == at else s for s in fortress.sites]
            )

        self._change(fortresses=tuple(map(turned, self.layout.fortresses)))

    def set_health(self, at: Hex, health: int) -> None:
        if found := self.gate(at):
            changed = (replace(f, health=health) if f is found[0] else f for f in self.layout.fortresses)
            self._change(fortresses=tuple(changed))
        else:
            self.alter(at, health=health)

    def alter(self, at: Hex, **changes: Any) -> None:
        self._change(pieces=tuple(replace(p, **changes) if p.at == at else p for p in self.layout.pieces))

    def add_upgrade(self, at: Hex, upgrade: str) -> None:
        """At the bottom, so that a stack is entered top first."""
        if piece := self.piece(at):
            stack = self.stack(piece)
            if len(stack) >= TALLEST_STACK:
                raise Refused(f"A stack holds at most {TALLEST_STACK} upgrades here.")
            self.alter(at, upgrades=(*stack, upgrade))

    def stack(self, piece: MapPiece) -> tuple[str, ...]:
        usual = self._kit.chips[piece.chip].basic.upgrades if piece.chip else ()
        return usual if piece.upgrades is None else piece.upgrades

    def clear(self, at: Hex) -> None:
        self._keep(_cleared(self.layout, at))


def _at_sites(fortress: FortressPlacement, sites: Sequence[Site]) -> FortressPlacement:
    return replace(fortress, at=sites[0].at, rotation=sites[0].rotation, sites=tuple(sites))


def _cleared(layout: Layout, at: Hex) -> Layout:
    letters = {letter: tuple(h for h in hexes if h != at) for letter, hexes in layout.letters.items()}
    fortresses = []
    for fortress in layout.fortresses:
        if left := [site for site in sites_of(fortress) if site.at != at]:
            fortresses.append(_at_sites(fortress, left) if fortress.sites else fortress)
    return replace(
        layout,
        fortresses=tuple(fortresses),
        letters={letter: hexes for letter, hexes in letters.items() if hexes},
        pieces=tuple(piece for piece in layout.pieces if piece.at != at),
    )
