"""“Does yours say this?”, asked over the table screen before a stand-in's effect reaches the table.

The question is no part of the game. An answer is a correction, for which the last input is played again.
"""

from functools import partial
from typing import Any

from content.entries import Entries, split
from tabletop.engine.prompts import Option
from tabletop.scenarios.corrections import price_stand_ins, stand_ins_in_use
from tabletop.store.box import put_off, settled
from tabletop.store.inputs import Correction
from tabletop.ui import theme
from tabletop.ui.drawing.widgets import Action
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.prompts import PickerPanel


class BoxQuestions:
    def __init__(self, screen: Table) -> None:
        self.screen, self.shell = screen, screen.shell
        self.due = False  # the game has moved on since the last look
        self._shown: set[str] = set()  # a question that is closed unanswered waits for the next sitting

    def browse(self) -> None:
        from tabletop.ui.box.box_browser import BoxBrowser

        BoxBrowser(self.shell, lambda: self.screen.session.game.kit, self.correct).open()

    def correct(self, entries: Entries) -> None:
        self._shown.update(split(entries))
        if self.screen.submit(Correction(entries=entries)) and not self.shell.sheets:
            self.shell.tell("Corrected, here and in your box. Undo takes it back.", theme.GOOD)

    def ask_if_due(self) -> None:
        session, due, self.due = self.screen.session, self.due, False
        if due and session.game.state.at_table:
            self._ask(self._open(stand_ins_in_use(session.game, session.history.head.steps)))

    def about_price(self, option: Option[Any]) -> bool:
        """Asks about an option's price if it rests on a stand-in, and then picks the option after all."""
        game = self.screen.session.game
        subjects = self._open(price_stand_ins(game, option)) if game.state.at_table else []
        self._ask(subjects, partial(self._pick_again, option.key))
        return bool(subjects)

    def _open(self, subjects: list[str]) -> list[str]:
        subjects = [subject for subject in subjects if subject not in self._shown]
        done = settled(self.shell.database, self.screen.session.history.game) if subjects else set()
        return [subject for subject in subjects if subject not in done]

    def _ask(self, subjects: list[str], then: Action | None = None) -> None:
        if not subjects:
            return
        from tabletop.ui.box.box_browser import entry_sheet

        self._shown.add(subjects[0])
        exits: dict[str, Action] = {"Later": partial(self._later, subjects[:1], then)}
        if len(subjects) > 1:
            exits["All later"] = partial(self._later, subjects, then)
        more = f" {len(subjects) - 1} more after this." if len(subjects) > 1 else ""
        sheet = entry_sheet(self.shell, self.screen.session.game.kit, subjects[0])
        sheet.open(partial(self._answer, then), exits, f"◇ {sheet.doubt()}{more}", asking=True)

    def _later(self, subjects: list[str], then: Action | None) -> None:
        self._shown.update(subjects)
        self.shell.close_sheet()
        with self.shell.reporting():
            put_off(self.shell.database, self.screen.session.history.game, subjects)
        if then:
            then()
        else:
            self.due = True
            self.screen.refresh()

    def _answer(self, then: Action | None, entries: Entries) -> None:
        panel = self.screen.panel
        if self.screen.submit(Correction(entries=entries, replays=then is None)) and then:
            if isinstance(panel, PickerPanel) and isinstance(self.screen.panel, PickerPanel):
                self.screen.panel.carry_on_from(panel)
            then()

    def _pick_again(self, key: str) -> None:
        panel = self.screen.panel
        if isinstance(panel, PickerPanel) and self.screen.current is panel:
            for option in [option for option in panel.offered() if option.key == key]:
                panel.pick(option)
