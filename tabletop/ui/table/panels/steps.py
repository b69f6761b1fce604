"""All at once: numbered steps, a page at a time, with their arrows."""

from collections.abc import Callable
from functools import partial

from tabletop.engine.effects import Heading
from tabletop.engine.steps import Step
from tabletop.narration.speech import spoken
from tabletop.narration.steps import Told
from tabletop.session.retelling import partners_reasons
from tabletop.ui import theme
from tabletop.ui.board.marks import Arrow, Marks
from tabletop.ui.common.chip_card import offer_paragraph
from tabletop.ui.drawing.parts import Drawing, Part, Text
from tabletop.ui.drawing.shapes import Point, blot, write
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, icon_button, paginate, row
from tabletop.ui.table.cards.step import DOUBTS
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.panels.step import takes_a_page
from tabletop.ui.table.view import View
from tabletop.ui.theme import px


class StepRow(Tappable):
    def __init__(self, step: Step, number: int, width: float, action: Action | None) -> None:
        inner = width - px(50)
        lines = [*step.lines, *(["A tie: tap to change it"] if step.ties else [])]
        lines += partners_reasons(step)[:1]
        lines += [DOUBTS[reason.rule] for reason in step.why if reason.rule in DOUBTS]
        title = Text(step.text, inner, 16, theme.DIM if step.kind == "info" else theme.TEXT, bold=True)
        details = (
            Text(line, inner, 14, theme.OFFER if line not in step.lines else theme.DIM) for line in lines
        )
        words = column([title, *details], 0)
        super().__init__(f"Step {number}", width, max(words.height + px(10), px(theme.TARGET)), action)
        self.step, self.number = step, number
        self.centre(words, px(36))

    def draw(self) -> None:
        super().draw()
        step, spot = self.step, (self.x + px(18), self.middle[1])
        colour = theme.HEALTH if step.strike else theme.FAINT if step.kind == "info" else theme.ACCENT
        blot("disc", spot, px(13), colour)
        write(str(self.number), spot, px(16), theme.SKY, bold=True)
        write("›", (self.x + self.width - px(10), spot[1]), px(20), theme.DIM)

    def arrow(self) -> Arrow:
        step = self.step
        return Arrow(step.path if step.strike or step.kind == "do" else (), str(self.number), step.strike)


def step_rows(steps: list[Told], width: float, explain: Callable[[Told], object]) -> list[StepRow]:
    return [
        StepRow(told.step, number, width, partial(explain, told))
        for number, told in enumerate(steps, start=1)
    ]


def _draw_number(number: int, strike: bool, middle: Point) -> None:
    blot("disc", middle, px(9), theme.HEALTH if strike else theme.ACCENT)
    write(str(number), middle, px(14), theme.SKY, bold=True)


def close_lines(steps: list[Step], first: int, width: int) -> tuple[Part, list[Arrow]]:
    """Steps set closely, so that a whole turn is read at once, and their arrows."""
    rows, arrows, said, room = [], [], set[Heading](), width - px(24)
    for number, step in enumerate(steps, first):
        goal = next(
            (effect for effect in step.effects if isinstance(effect, Heading) and effect.towards), None
        )
        detail = " · ".join(step.lines[goal in said :])  # where they all march is said once
        said |= {goal} if goal else set()
        words = [Text(step.text, room, 16, bold=True), Text(detail, room, 14, theme.DIM)]
        disc = Drawing(px(18), px(18), partial(_draw_number, number, step.strike))
        rows.append(row([disc, column(words, 0)]))
        arrows.append(Arrow(step.path, str(number), step.strike))
    return column(rows, 3), arrows


def pace_buttons(screen: Table) -> list[Part]:
    return [
        icon_button("debug-step-over", "Wait for me", partial(screen.set_pace, "wait"), caption="Steps"),
        icon_button("play", "Play on", partial(screen.set_pace, "play"), caption="Play"),
    ]


class StepsPanel(Panel):
    """`done` is the primary button's action on the last page."""

    def __init__(
        self, screen: Table, title: str, steps: list[Told], label: str, done: Action, then: str = ""
    ) -> None:
        super().__init__(screen)
        self.heading, self.steps, self.label, self.done, self.then = title, steps, label, done, then
        self.page = 0
        self.first = screen.session.to_do.done  # it opens at the page that holds this step
        self.with_offers = False

    def view(self) -> View:
        view, screen = self._page(), self.screen
        shown = [self.steps[part.number - 1] for part in view.card if isinstance(part, StepRow)]
        view.spoken = " ".join(map(spoken, shown))
        if any(map(takes_a_page, self.steps)):
            view.controls = pace_buttons(screen)
        return view

    def _page(self) -> View:
        screen = self.screen
        rows = step_rows(self.steps, self.width, screen.explain)
        title, then = self.title(self.heading), self.hint(self.then)
        room = screen.card_room - px(theme.GAP)
        pages = paginate(rows, room - title.height - (then.height + px(theme.GAP) if self.then else 0))
        head: Part = title
        if len(pages) > 1:
            pages = paginate(rows, room - px(theme.TARGET))
            self.page = min(self.page, len(pages) - 1)
            head = self._paged_title(len(pages))
        if self.first:
            self.page, self.first = (
                max(n for n, page in enumerate(pages) if not n or page[0].number <= self.first + 1),
                0,
            )
            head = self._paged_title(len(pages)) if len(pages) > 1 else head
        shown = pages[self.page]
        marks = Marks([row.arrow() for row in shown])
        if self.page < len(pages) - 1:
            return View(
                [head, *shown], "Next", partial(self._next, shown[-1].number), marks, offers=self.with_offers
            )
        foot = [then] if len(pages) == 1 else []
        if not self.steps and self.with_offers and self.game.prompt:
            offers = {offer.rule: offer for offer in self.game.prompt.offers if offer.stops}
            notes = (offer_paragraph(offer, self.width - px(4)) for offer in offers.values())
            return View([head, *notes], self.label, self.done, marks, foot)
        spare = room - title.height - sum(part.height + px(theme.GAP) for part in (*shown, then))
        if foot and any(told.step.why for told in self.steps) and spare > px(26):
            foot.insert(0, self.hint("Tap a step to see why."))
        return View([head, *shown], self.label, self.done, marks, foot, offers=self.with_offers)

    def _next(self, done: int) -> None:
        self.screen.session.to_do.did(done)
        self.set(page=self.page + 1)()

    def _paged_title(self, pages: int) -> Part:
        side = px(theme.TARGET)
        back = Button(
            "‹", side, self.set(page=self.page - 1) if self.page else None, size=26, name="Previous page"
        )
        room = self.width - side - px(theme.GAP)
        words = [
            Text(self.heading, room, 18, bold=True, fit=px(26)),
            Text(f"Page {self.page + 1} of {pages}", room, 14, theme.DIM),
        ]
        return row([column(words, 0), back])
