"""What a game asks about the owner's box: a chip that has just been drawn, and which relic one is.

A question about a chip is no part of the game. Its answer is a correction.
"""

from functools import partial
from typing import Any

from content.entries import Entries, split
from tabletop.engine.prompts import Option, Prompt, Question
from tabletop.scenarios.doubts import drawn_doubts, is_between_turns, price_doubts
from tabletop.store.box import put_off, settled
from tabletop.store.inputs import Answer, Correction
from tabletop.ui import theme
from tabletop.ui.drawing.widgets import Action
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.prompts import PickerPanel


class BoxQuestions:
    def __init__(self, screen: Table) -> None:
        self.screen, self.shell = screen, screen.shell
        self.due = False  # the game has moved on since the last look
        self._shown: set[str] = set()  # one that is closed unanswered waits until the game is next opened

    def browse(self) -> None:
        from tabletop.ui.box.box_browser import BoxBrowser
        from tabletop.ui.box.sitting import Sitting

        session = self.screen.session
        sitting = Sitting(self.shell, lambda: session.game, session.history.rolling, self._submit)
        check = sitting if session.game.state.at_table else None
        BoxBrowser(self.shell, lambda: session.game.kit, self.correct, check).open()

    def _submit(self, entries: Entries) -> bool:
        return self.screen.submit(Correction(entries=entries))

    def correct(self, entries: Entries) -> None:
        if self._submit(entries) and not self.shell.sheets:
            self.shell.tell("Corrected, here and in your box. Undo takes it back.", theme.GOOD)

    def ask_if_due(self) -> None:
        screen, game = self.screen, self.screen.session.game
        if not self.due or self.shell.sheets or game.prompt is None:
            return
        on_prompt = screen.current is screen.panel
        self.due = not on_prompt
        if game.prompt.question == Question.WHICH_RELIC:
            if on_prompt:
                self._which_relic(game.prompt)
        elif game.state.at_table and (subjects := self._open(drawn_doubts(game))):
            given = screen.session.history.head.input
            drawn = f"chips:{given.key}" if isinstance(given, Answer) else ""
            if drawn in subjects and game.state.phase != "onslaught" and not screen.session.to_do.done:
                self._ask([drawn], replays=True)  # before its figures reach the table
            elif on_prompt and self._is_at_rest():
                self._ask(subjects)

    def _is_at_rest(self) -> bool:
        """Until its steps are done, the turn before is still going on at the table."""
        game, to_do = self.screen.session.game, self.screen.session.to_do
        behind = game.state.phase == "onslaught" and any(step.is_owed for step in to_do.left())
        return not behind and is_between_turns(game, to_do.of_moment())

    def about_price(self, option: Option[Any]) -> bool:
        """Asks about a market chip whose price is a stand-in, and then picks it after all."""
        game = self.screen.session.game
        shopping = game.state.at_table and game.state.phase != "onslaught"
        subjects = self._open(price_doubts(game, option)) if shopping else []
        return self._ask(subjects, partial(self._pick_again, option.key))

    def _open(self, subjects: list[str]) -> list[str]:
        subjects = [subject for subject in subjects if subject not in self._shown]
        done = settled(self.shell.database, self.screen.session.history.game) if subjects else set()
        return [subject for subject in subjects if subject not in done]

    def _ask(self, subjects: list[str], then: Action | None = None, *, replays: bool = False) -> bool:
        if not subjects:
            return False
        from tabletop.ui.box.sitting import chip_questions

        sheets = chip_questions(self.shell, self.screen.session.game.kit, subjects)
        if not sheets:
            return False
        sheet, asked = sheets[0], list(split(sheets[0].entries()))
        self._shown.update(asked)
        exits: dict[str, Action] = {"Later": partial(self._later, asked, then)}
        if len(sheets) > 1:
            exits["All later"] = partial(self._later, subjects, then)
        more = f" {len(sheets) - 1} more after this." if len(sheets) > 1 else ""
        sheet.open(partial(self._answer, then, replays), exits, f"◇ {sheet.doubt()}{more}", asking=True)
        return True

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

    def _answer(self, then: Action | None, replays: bool, entries: Entries) -> None:
        panel = self.screen.panel
        if not entries.chips:  # a picture alone, so its figures are still to be asked about
            self._shown -= {f"chips:{chip}" for chip in entries.pictures}
        if self.screen.submit(Correction(entries=entries, replays=replays)) and then:
            if isinstance(panel, PickerPanel) and isinstance(self.screen.panel, PickerPanel):
                self.screen.panel.carry_on_from(panel)
            then()

    def _pick_again(self, key: str) -> None:
        panel = self.screen.panel
        if isinstance(panel, PickerPanel) and self.screen.current is panel:
            for option in [option for option in panel.offered() if option.key == key]:
                panel.pick(option)

    def _which_relic(self, prompt: Prompt) -> None:
        from tabletop.ui.box.relic_list import ask_which_relic

        keys = [option.subject for option in prompt.options if option.subject]
        ask_which_relic(self.shell, self.screen.session.game.kit, keys, self._pick_relic, self._add_relic)

    def _pick_relic(self, key: str) -> None:
        if prompt := self.screen.session.game.prompt:
            self.screen.answer(
                prompt.id, next(option.key for option in prompt.options if option.subject == key)
            )

    def _add_relic(self, entries: Entries) -> None:
        if self._submit(entries):
            self._pick_relic(next(iter(entries.relics)))
