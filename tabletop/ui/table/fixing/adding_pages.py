"""Adding a piece, and finding one that is not on the map."""

from collections.abc import Sequence
from functools import partial

from content.figures import Chip
from tabletop.engine.hexes import Hex
from tabletop.fixes import board as fixes
from tabletop.rules.terrain.landmarks import UNKNOWN
from tabletop.rules.wording import faction_name, place
from tabletop.ui.board.marks import Marks
from tabletop.ui.drawing.parts import Part
from tabletop.ui.table.fixing.pages import Fixing, HexPage, Item, ShelfPage, shelved
from tabletop.ui.table.fixing.piece_pages import piece_item


class AddPage(ShelfPage):
    """Without a hex, it asks for one afterwards."""

    def __init__(self, fix: Fixing, at: Hex | None = None) -> None:
        super().__init__(fix)
        self.at = at

    def top(self) -> list[Part]:
        where = f"Add on the {place(self.game, self.at)}" if self.at else "Add a piece"
        return [self.title(where), self.fix.mode()]

    def shelves(self) -> dict[str, Sequence[Item]]:
        game, found = self.game, dict[str, Sequence[Item]]()
        titles = {faction: faction_name(game, faction) for faction in game.state.factions}
        for faction, title in {**titles, "landmark": "Landmarks", "market": "Mercs"}.items():
            items = [
                Item(chip.name, partial(self._pick, chip), key=chip.id)
                for chip in game.kit.chips.values()
                if chip.faction == faction or (faction == "landmark" and chip.id == UNKNOWN)
                if not (self.at and chip.kind == "equipment")
            ]
            found.update(shelved(title, items))
        return found

    def _pick(self, chip: Chip) -> None:
        fix, factions = self.fix, self.game.state.factions
        owner = chip.faction if chip.faction in factions else self.screen.faction * (chip.faction == "market")

        def add(at: Hex) -> None:
            fix.apply(fixes.fix_add(chip.id, owner, at, fix.happened))

        to_barracks = partial(fix.apply, fixes.fix_add(chip.id, owner))
        if self.at:
            add(self.at)
        elif chip.kind == "equipment":
            to_barracks()
        else:
            advice = "Tap where it stands. A unit on its own gate joins the stack there."
            others = [Item("To the barracks", to_barracks)] if owner else []
            fix.open(HexPage, f"Add {chip.name}", advice, add, Marks(), others)


class OffMapPage(ShelfPage):
    def top(self) -> list[Part]:
        return [self.heading("Off the map"), self.hint("Tap a chip in a stack, a barracks or set aside.")]

    def shelves(self) -> dict[str, Sequence[Item]]:
        game, found = self.game, dict[str, Sequence[Item]]()
        titles = {faction: faction_name(game, faction) for faction in game.state.factions}
        for owner, title in {**titles, "": "Others"}.items():
            pieces = [piece for zone in ("stack", "under", "aside") for piece in game.pieces(owner, zone)]
            kinds = {(p.chip, p.promoted, *p.upgrades, *p.gear): p for p in game.pieces(owner, "barracks")}
            found.update(
                shelved(title, [piece_item(self.fix, piece) for piece in (*pieces, *kinds.values())])
            )
        return found
