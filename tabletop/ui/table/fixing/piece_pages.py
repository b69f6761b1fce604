"""Fixing one piece."""

from collections.abc import Sequence
from functools import partial

from content.figures import UPGRADES
from tabletop.engine.state import Piece, Task, count
from tabletop.fixes import board as fixes
from tabletop.fixes import chips as chip_fixes
from tabletop.rules.economy.counters import tallies
from tabletop.rules.pieces.kinds import health, is_spire
from tabletop.rules.wording import capital, faction_name, name, upgrade_name
from tabletop.ui.board.marks import Marks
from tabletop.ui.drawing.parts import Part
from tabletop.ui.table.fixing.game_pages import mark_page
from tabletop.ui.table.fixing.pages import (
    Fixing,
    FixPage,
    HexPage,
    Item,
    NumberPage,
    ShelfPage,
    item_grid,
    shelved,
)
from tabletop.ui.table.view import View

_WHERE = {"stack": "in the stack", "under": "beneath", "barracks": "in barracks", "aside": "set aside"}


class AboutPiece(FixPage):
    def __init__(self, fix: Fixing, piece_id: str) -> None:
        super().__init__(fix)
        self.piece_id = piece_id

    @property
    def piece(self) -> Piece:
        return self.game.piece(self.piece_id)

    @property
    def called(self) -> str:
        return name(self.game, self.piece)

    def stale(self) -> bool:
        piece = self.game.find(self.piece_id)
        return piece is None or piece.zone == "gone"


def piece_item(fix: Fixing, piece: Piece) -> Item:
    label = capital(name(fix.game, piece)) + "★" * piece.promoted
    opened = partial(fix.open, PiecePage, piece.id)
    return Item(label, opened, _WHERE.get(piece.zone, ""), key=f"piece:{piece.id}")


class PiecePage(AboutPiece):
    def view(self) -> View:
        game, piece, fix = self.game, self.piece, self.fix
        where = f", {_WHERE[piece.zone]}" if piece.zone in _WHERE else ""
        card = [
            self.heading(f"Fix {self.called}{where}"),
            fix.mode(),
            item_grid(self._actions(), self.width, 3),
        ]
        card += fix.warning_lines()
        if others := [piece_item(fix, other) for other in self._neighbours()]:
            card += [self.hint("Also on this hex:"), item_grid(others, self.width, 2)]
        marks = Marks(chosen={game.whereabouts(piece)} if piece.zone in ("map", "stack") else set())
        return View(card, "Back", partial(fix.show, None), marks)

    def _neighbours(self) -> list[Piece]:
        game, piece = self.game, self.piece
        if piece.zone not in ("map", "stack"):
            return []
        tops = self.fix.pieces_on(game.whereabouts(piece))
        beneath = (game.piece(other) for top in tops for other in top.under)
        return [other for other in (*tops, *beneath) if other is not piece]

    def _actions(self) -> list[Item]:
        game, piece, fix = self.game, self.piece, self.fix
        unit, in_play = game.is_unit(piece), piece.zone in ("map", "stack")
        fighter = unit or is_spire(game, piece)
        wanted = [
            (chip_fixes.has_health(game, piece), Item("Health", self._health)),
            (game.chip(piece).kind != "equipment", Item("Move", self._move)),
            (True, Item("Defeat" if fix.happened and in_play else "Remove", self._remove, key="Remove")),
            (fighter, Item("Upgrades", partial(fix.open, UpgradesPage, piece.id))),
            (chip_fixes.can_flip(game, piece), Item("Flip", self._flip)),
            (fighter, Item("Talents", partial(fix.open, TalentsPage, piece.id))),
            (unit and piece.owner, Item("Gear", partial(fix.open, GearPage, piece.id))),
            (unit and piece.owner and in_play, Item("Mark", partial(fix.open, mark_page, piece.id))),
            (chip_fixes.can_change_hands(game, piece), Item("Owner", partial(fix.open, OwnerPage, piece.id))),
        ]
        counted = [
            Item(label, partial(self._tally, note, label)) for note, label in tallies(game, piece).items()
        ]
        return [item for applies, item in wanted if applies] + counted

    def _change(self, task: Task) -> None:
        self.fix.apply(task, then=self)

    def _health(self) -> None:
        def pick(value: int) -> None:
            self._change(chip_fixes.fix_health(self.piece, value, self.fix.happened))

        note = "At 0 a piece leaves the map and a gate has fallen."
        self.fix.open(NumberPage, f"Health of {self.called}", health(self.game, self.piece), pick, note)

    def _tally(self, note: str, label: str) -> None:
        def pick(value: int) -> None:
            self._change(fixes.fix_tally(self.piece_id, note, value, self.fix.happened))

        self.fix.open(NumberPage, label, count(self.piece, note), pick)

    def _move(self) -> None:
        game, piece = self.game, self.piece
        returnable = piece.owner and piece.zone != "barracks" and game.chip(piece).kind != "gate"
        home = Item("To the barracks", partial(self.fix.apply, fixes.fix_return(piece)))
        self.fix.open(
            HexPage,
            f"Move {self.called}",
            "Tap where it stands. A unit on its own gate joins the stack there.",
            lambda at: self._change(fixes.fix_move(piece, at, self.fix.happened)),
            Marks(chosen={game.whereabouts(piece)} if piece.zone in ("map", "stack") else set()),
            [home] if returnable else [],
        )

    def _remove(self) -> None:
        self.fix.apply(fixes.fix_remove(self.piece, self.fix.happened))

    def _flip(self) -> None:
        self._change(chip_fixes.fix_side(self.piece, self.fix.happened))


class UpgradesPage(AboutPiece):
    def view(self) -> View:
        game, piece = self.game, self.piece
        adding = [
            Item(
                f"+ {kind[:4] if len(kind) > 6 else kind}", partial(self._change, kind, -1), key=f"Add {kind}"
            )
            for kind in UPGRADES
        ]
        held = [
            Item(
                f"✕ {upgrade_name(game, upgrade)}",
                partial(self._change, "", n),
                key=f"Remove upgrade {n + 1}",
            )
            for n, upgrade in enumerate(piece.upgrades)
        ]
        card = [self.heading(f"Upgrades of {self.called}"), self.fix.mode(), item_grid(adding, self.width, 3)]
        card += [
            self.hint("Top first. Tap one to remove it." if held else ""),
            item_grid(held, self.width, 2),
        ]
        marks = Marks(chosen={piece.at} if piece.zone == "map" else set())
        return View([*card, *self.fix.warning_lines()], "Back", self.back, marks)

    def _change(self, add: str, remove: int) -> None:
        self.fix.apply(chip_fixes.fix_upgrade(self.piece, add, remove, self.fix.happened), then=self)


class TalentsPage(AboutPiece, ShelfPage):
    def top(self) -> list[Part]:
        return [self.heading(f"Talents of {self.called}")]

    def _item(self, talent: str, label: str = "") -> Item:
        change = partial(self.fix.apply, chip_fixes.fix_talent(self.piece, talent), then=self)
        return Item(label or talent, change, chosen=talent in self.game.side(self.piece).talents)

    def shelves(self) -> dict[str, Sequence[Item]]:
        sides = (
            side for chip in self.game.kit.chips.values() for side in (chip.basic, chip.promoted) if side
        )
        known = sorted({talent for side in sides for talent in side.talents})
        own = [*map(self._item, self.game.side(self.piece).talents), self._item("", "As printed")]
        return {"Its own": own, **shelved("", [self._item(talent) for talent in known])}

    def bottom(self) -> list[Part]:
        return [self.hint("Tap a talent to give it to this one piece, or to take it away.")]


class GearPage(AboutPiece, ShelfPage):
    def top(self) -> list[Part]:
        return [self.heading(f"Gear of {self.called}"), self.hint("Tap a chip to put it on, or take it off.")]

    def shelves(self) -> dict[str, Sequence[Item]]:
        worn = [self.game.piece(gear).chip for gear in self.piece.gear]
        items = [
            Item(
                chip.name,
                partial(self.fix.apply, chip_fixes.fix_gear(self.piece, chip.id), then=self),
                chosen=chip.id in worn,
            )
            for chip in self.game.kit.chips.values()
            if chip.kind == "equipment" or chip.id in worn
        ]
        return shelved("", items)


class OwnerPage(AboutPiece):
    def view(self) -> View:
        game, piece = self.game, self.piece
        owners = [
            Item(
                faction_name(game, faction),
                partial(self.fix.apply, chip_fixes.fix_owner(piece, faction), then=self.opener),
                chosen=faction == piece.owner,
            )
            for faction in game.state.factions
        ]
        card = [self.heading(f"Whose is {self.called}?"), item_grid(owners, self.width, 2)]
        return View(card, "Back", self.back, Marks(chosen={piece.at}))
