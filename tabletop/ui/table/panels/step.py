"""One step at a time, large: the view goes to it, and the board is as it was at that moment."""

from functools import partial

from tabletop.narration.speech import spoken
from tabletop.narration.steps import Told
from tabletop.session.retelling import partners_reasons
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import Action, Button, icon_button, repeating, row, share, stacked_height
from tabletop.ui.table.cards.step import step_card
from tabletop.ui.table.cards.step_marks import step_marks
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

SECONDS_A_LINE = 0.4  # as a share of a step's time, for each line after the first


def takes_a_page(told: Told) -> bool:
    step = told.step
    return bool(step.is_owed or step.ties or step.roll)


class StepPanel(Panel):
    """`done` is the amber button on the last page, where it says `label`. `then` is what comes after."""

    def __init__(
        self, screen: Table, steps: list[Told], label: str, done: Action, then: str = "", *, title: str = ""
    ) -> None:
        super().__init__(screen)
        self.steps, self.label, self.done, self.then, self.heading = steps, label, done, then, title
        self.pages = [index for index, told in enumerate(steps) if takes_a_page(told)]
        finished = screen.session.to_do.done
        self.page = next(
            (page for page, index in enumerate(self.pages) if index >= finished), len(self.pages) - 1
        )
        self.plays = 0  # how often "again" has been pressed
        self.with_offers = False
        self.ends_by_itself = True

    @property
    def told(self) -> Told:
        return self.steps[self.pages[self.page]]

    @property
    def is_last(self) -> bool:
        return self.page == len(self.pages) - 1

    def view(self) -> View:
        screen, told, index = self.screen, self.told, self.pages[self.page]
        first = self.pages[self.page - 1] + 1 if self.page else 0
        notes = [other for other in self.steps[first : None if self.is_last else index] if other is not told]
        notes = [note for note in notes if note.step.kind == "info" and not note.step.strike]
        coming = self.then if self.is_last else f"Next: {self.steps[self.pages[self.page + 1]].step.text}"
        half, by_partner = share(self.width, 2), bool(partners_reasons(told.step))
        buttons = row(
            [
                Button("Why?", half, partial(screen.explain, told), detail="or overrule it" * by_partner),
                Button(
                    "All at once",
                    half,
                    partial(screen.set_pace, "all"),
                ),
            ]
        )
        top = [self._progress(), Text(self.heading, self.width, 16, theme.OFFER, bold=True)]
        ahead = Text(coming, self.width, 14, theme.DIM)
        room = screen.card_room - sum(part.height + px(theme.GAP) for part in (*top, buttons) if part.height)
        card = step_card(told, self.width, room, notes)
        fits = stacked_height([*card, ahead]) <= room
        playing = self, self.page, self.plays
        label, action = (self.label, self.done) if self.is_last else ("Next", self.onward)
        if screen.pace == "play" and not screen.held and (self.ends_by_itself or not self.is_last):
            seconds = screen.shell.settings.step_seconds * (1 + SECONDS_A_LINE * max(len(told.lines) - 1, 0))
            screen.playback.wait(playing, seconds, action)
        return View(
            [*top, *card],
            label,
            action,
            step_marks(told, playing),
            [*[ahead] * fits, buttons],
            controls=self._controls(),
            offers=self.with_offers and self.is_last,
            spoken=spoken(told),
            past=told.scene.after,
        )

    def _progress(self) -> Part:
        pages = len(self.pages)
        gap = min(px(4), self.width / pages / 3)
        bar, each = Box(self.width, px(6)), (self.width + gap) / pages
        for page in range(pages):
            colour = theme.ACCENT if page == self.page else theme.DIM if page < self.page else theme.RAISED
            bar.put(Box(each - gap, px(6), colour, radius=2), page * each)
        return bar

    def _controls(self) -> list[Part]:
        screen = self.screen
        playing = screen.pace == "play" and not screen.held
        return [
            repeating(icon_button("skip-previous", "Back a step", self.back if self.page else None)),
            repeating(
                icon_button("pause" if playing else "play", "Pause" if playing else "Play on", self.pause),
                "Pause",
            ),
            repeating(icon_button("replay", "Again", self.again)),
        ]

    def onward(self) -> None:
        self.screen.held = False
        self._turn_to(self.page + 1)

    def back(self) -> None:
        self.screen.held = True
        self._turn_to(max(self.page - 1, 0))

    def pause(self) -> None:
        playing = self.screen.pace == "play" and not self.screen.held
        self.screen.set_pace("wait" if playing else "play")

    def again(self) -> None:
        self.set(plays=self.plays + 1)()

    def _turn_to(self, page: int) -> None:
        self.screen.session.to_do.did(self.pages[page - 1] + 1 if page else 0)
        self.set(page=page)()
