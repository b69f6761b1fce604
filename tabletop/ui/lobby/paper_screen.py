"""Entering chapters that were played without the app."""

from collections.abc import Callable
from functools import partial

from content.scenario import Scenario
from tabletop.scenarios.campaign import Campaign, Terms, Win
from tabletop.scenarios.rank import MOST_RENOWN
from tabletop.scenarios.wrap_up import filled_in
from tabletop.store.campaigns import enter_wins
from tabletop.ui import theme
from tabletop.ui.common.campaign_words import later_chapters
from tabletop.ui.common.page import Page
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import Action, column, row
from tabletop.ui.lobby.note_editor import dial, note_editor
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px


class PaperScreen(Page):
    """Asks for `last`, and for each chapter before it that has no result. `done` gets the campaign's id."""

    def __init__(
        self, shell: Shell, campaign: Campaign, last: Scenario, back: Action, done: Callable[[int], object]
    ) -> None:
        super().__init__(shell)
        self.campaign, self.last, self.back, self.done = campaign, last, back, done
        earlier = campaign.chapters[: campaign.chapters.index(last)]
        self.chapters = [*(chapter for chapter in earlier if chapter.id not in campaign.counted), last]
        known = campaign.counted.get(last.id) or Win(scenario=last.id, earned=1)
        self.earned = dict.fromkeys((chapter.id for chapter in self.chapters), 1) | {last.id: known.earned}
        self.spent = dict.fromkeys(self.earned, 0) | {last.id: known.terms.spent}
        self.notes = filled_in(last.wrap_up, known.notes)

    def build(self) -> None:
        width, purse = self.left_size[0], self.campaign.purse(self.chapters[0])
        rows: list[Part] = []
        for chapter in self.chapters:
            self.spent[chapter.id] = min(self.spent[chapter.id], purse)
            rows.append(self._row(chapter, purse if self.campaign.solo else 0, width))
            purse += self.earned[chapter.id] - self.spent[chapter.id]
        left_over = f"That leaves {purse} renown to spend." if self.campaign.solo else ""
        warning = Text(later_chapters(self.campaign, self.last), width, 15, theme.DIM)
        left = column([*rows, Text(left_over, width, 16, theme.RENOWN), warning])
        card: list[Part] = [Text(f"Notes from chapter {self.last.chapter}", self.card_width, 18, bold=True)]
        if self.last.wrap_up:
            card.append(note_editor(self.shell, self.last.wrap_up, self.notes, self.card_width))
        else:
            card.append(Text("It leaves none.", self.card_width, 15, theme.DIM))
        self.frame("Chapters played on paper", left, card, self.back, "Save", self._save)

    def _row(self, chapter: Scenario, purse: int, width: float) -> Part:
        def field(label: str, values: dict[str, int], limits: tuple[int, int]) -> Part:
            change = partial(self._set, values, chapter.id)
            control = dial(f"{label} {chapter.chapter}", values[chapter.id], limits, change)
            return column([Text(label, control.width, 13, theme.DIM, align="center"), control], 2)

        fields = [field("Earned", self.earned, (1, MOST_RENOWN))]
        fields += [field("Spent", self.spent, (0, purse))] if purse else []
        box, room = Box(width, px(84), theme.PANEL), px(140)
        heading = Text(f"Chapter {chapter.chapter}", room, 17, bold=True)
        box.centre(column([heading, Text(chapter.name, room, 13, theme.DIM)], 0), px(12))
        box.centre(row(fields, 20), room + px(22))
        return box

    def _set(self, values: dict[str, int], chapter: str, value: int) -> None:
        values[chapter] = value
        self.refresh()

    def _save(self) -> None:
        wins = [
            Win(
                scenario=chapter.id,
                earned=self.earned[chapter.id],
                terms=Terms(spent=self.spent[chapter.id]),
                notes=self.notes if chapter == self.last else {},
            )
            for chapter in self.chapters
        ]
        with self.shell.reporting():
            self.done(enter_wins(self.shell.database, self.campaign, wins))
