"""Fix: the player overrules the app's record of the table."""

from functools import partial

from tabletop.engine.hexes import Hex
from tabletop.fixes.board import fix_move
from tabletop.fixes.flow import fix_skip, pending_effect
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Text
from tabletop.ui.table.fixing.adding_pages import AddPage, OffMapPage
from tabletop.ui.table.fixing.choice_pages import ChoicesPage
from tabletop.ui.table.fixing.game_pages import CountersPage, EndPage, MarksPage, ObjectivesPage, PegsPage
from tabletop.ui.table.fixing.pages import Fixing, FixPage, Item, item_grid
from tabletop.ui.table.fixing.piece_pages import PiecePage
from tabletop.ui.table.view import View


class FixPanel(Fixing):
    def tap(self, at: Hex) -> bool:
        if not (self.page and self.page.tap(at)):
            here, self.page = self.pieces_on(at), None
            self.show(PiecePage(self, here[0].id) if here else AddPage(self, at))
        return True

    def view(self) -> View:
        if self.page and self.page.stale():
            self.page = None
        view = self.page.view() if self.page else self._start()
        view.offers = False
        if self.page is None or isinstance(self.page, PiecePage):
            view.marks.on_drop = self._drop
        return view

    def _drop(self, start: Hex, to: Hex) -> None:
        self.apply(fix_move(self.pieces_on(start)[0], to, self.happened))

    def _start(self) -> View:
        game, prompt = self.game, self.game.prompt
        pages: list[tuple[str, type[FixPage], object]] = [
            ("Add a piece", AddPage, True),
            ("Off the map", OffMapPage, True),
            ("Counters", CountersPage, True),
            ("Fortress pegs", PegsPage, True),
            ("Marks", MarksPage, True),
            ("Objectives", ObjectivesPage, game.kit.scenario.objectives),
            ("AI’s choice", ChoicesPage, len(game.people()) < len(game.state.factions)),
            ("End now", EndPage, True),
        ]
        items = [Item(label, partial(self.open, page) if wanted else None) for label, page, wanted in pages]
        items.append(Item("Export position", self._export))
        skip = partial(self.play_on, fix_skip()) if pending_effect(game) else None
        pending = (prompt.rolled_for or prompt.title) if prompt and skip else ""
        card = [
            Text(self.purpose, self.width, 14, theme.ACCENT),
            self.hint("Fix: tap a piece to change it, drag it to move it, or tap an empty hex to add one."),
            self.mode(),
            item_grid(items, self.width, 3),
            item_grid([Item("Skip the pending effect", skip, pending)], self.width, 1),
        ]
        return View([*card, *self.warning_lines()], "Done fixing", self.screen.close_aside)

    def _export(self) -> None:
        from tabletop.session.position_file import export_position

        shell = self.screen.shell
        with shell.reporting():
            file = export_position(shell.database, self.game)
            words = f"{file}\n\nGive this file to “tabletop resolve”. Its first lines say what it leaves out."
            shell.open_sheet("Position exported", lambda width: Text(words, width, 16))
