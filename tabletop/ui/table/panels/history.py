"""Getting back in step with the table: a past moment, the stacks, and the recap on resuming."""

from functools import partial

from tabletop.advice.put_back import put_back
from tabletop.advice.rebuild_checklist import stacks
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.steps import Step, visible
from tabletop.narration.steps import told, worded, worded_together
from tabletop.rules.flow.turn import turn_name
from tabletop.rules.wording import plural
from tabletop.store.history import Moment
from tabletop.ui import theme
from tabletop.ui.board.marks import Arrow, Marks
from tabletop.ui.common.chip_card import chip_card
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, icon_button, row, share
from tabletop.ui.table.cards.step import step_card
from tabletop.ui.table.cards.step_marks import step_marks
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.panels.why import WhyPanel
from tabletop.ui.table.rebuild_screen import open_rebuild
from tabletop.ui.table.sheets import LogSheet
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

RECAP_STEPS = 3
RECAP_INPUTS = 8


def step_text(step: Step, width: float) -> Part:
    lines = (Text(line, width, 14, theme.DIM) for line in step.lines)
    return column([Text(step.text, width, 16, bold=True), *lines], 0)


def log_sheet(screen: Table) -> LogSheet:
    def look(moment: Moment, index: int) -> None:
        with screen.shell.reporting():
            screen.open_aside(MomentPanel(screen, moment, index, reopen))

    def reopen() -> None:
        screen.close_aside()
        screen.shell.open_sheet("Log, newest first", log, 620)

    log = LogSheet(screen.shell, screen.session, look)
    return log


class MomentPanel(Panel):
    """A step from the log, with the board as it was."""

    def __init__(self, screen: Table, moment: Moment, index: int, back: Action) -> None:
        super().__init__(screen)
        self.moment, self.index, self.back = moment, index, back
        self.then = screen.session.look_back(moment.id)
        self.steps = told(self.then, moment.steps)
        self.changes = visible(worded_together(self.then, put_back([self.game], self.then)))

    def view(self) -> View:
        screen, told, width = self.screen, self.steps[self.index], self.width - px(7)
        is_now = self.moment.id == screen.session.history.head.id
        card = step_card(told, width, screen.card_room - px(theme.TARGET + theme.GAP))
        if not is_now:
            card.append(section("To rewind, put back" if self.changes else "Nothing to put back", width))
            card += [step_text(change, width) for change in self.changes]
        rewind, half = None if is_now else partial(screen.rewind, self.moment.id), share(self.width, 2)
        why = partial(screen.open_aside, WhyPanel(screen, told, partial(screen.open_aside, self)))
        foot = [row([Button("Why?", half, why), Button("Rewind to here", half, rewind, style="offer")])]
        shown = [n for n, each in enumerate(self.steps) if each.step.is_visible or each.step.kind == "read"]
        earlier, later = [n for n in shown if n < self.index], [n for n in shown if n > self.index]
        controls: list[Part] = [
            icon_button("skip-previous", "Back a step", self.set(index=earlier[-1]) if earlier else None),
            icon_button("skip-next", "On a step", self.set(index=later[0]) if later else None),
        ]
        marks = step_marks(told, (self, self.index))
        return View(
            card,
            "Back to log",
            self.back,
            marks,
            foot,
            controls=controls,
            offers=False,
            past=told.scene.after,
        )


class StacksPanel(Panel):
    """Every pile of chips on the map. A tap on the board narrows it to one hex."""

    at: Hex | None = None

    def tap(self, at: Hex) -> bool:
        self.set(at=at if at != self.at and stacks(self.game, at) else None)()
        return True

    def view(self) -> View:
        rows = []
        for step in stacks(self.game, self.at):
            words = step_text(step, self.width - px(24))
            height = max(words.height + px(10), px(theme.TARGET))
            rows.append(
                Tappable(f"Stack: {step.text}", self.width - px(4), height, partial(self.tap, step.path[0]))
            )
            rows[-1].centre(words)
        advice = "Tap it again for all of them." if self.at else "Tap a hex to see only what is there."
        marks = Marks(chosen={self.at} if self.at else set())
        card = [self.title("Stacks"), self.hint(advice), *rows]
        return View(card, "Back", self.screen.close_aside, marks, offers=False)


def standing(screen: Table) -> str:
    game = screen.session.game
    state = game.state
    parts = [f"Wave {state.wave}, {state.phase.title()} Phase" if state.wave else "Set-up"]
    parts += [turn_name(game, state.turn)] if state.turn else []
    if most := len(game.kit.scenario.objectives):
        parts.append(f"{len(state.objectives)} of {most} objectives")
    return " · ".join(parts)


class RecapPanel(Panel):
    """Where a resumed game stands, and what the table has yet to catch up on."""

    def view(self) -> View:
        screen, width, prompt = self.screen, self.width - px(4), self.game.prompt
        session, to_do = screen.session, screen.session.to_do
        words = worded_together if to_do.putting_back else worded
        left = visible(words(self.game, to_do.steps()))[to_do.done :]
        owed = [step for step in left if step.is_owed]
        earlier: list[Step] = []
        for moment in session.lately(RECAP_INPUTS):
            steps = reversed(worded(session.look_back(moment.id), moment.steps))
            earlier += [step for step in steps if step.is_visible or step.kind == "read"]
            if len(visible(earlier)) >= len(left) + RECAP_STEPS:
                break
        unseen = visible(earlier)[: 0 if to_do.putting_back else len(left)]
        done = [step for step in earlier if not any(step is other for other in unseen)]
        card: list[Part] = [self.title("Where you were"), self.hint(standing(screen))]
        if done:
            lately = "\n".join(step.text for step in reversed(done[:RECAP_STEPS]))
            card += [section("Lately", width), Text(lately, width, 14)]
        card.append(
            section(f"Still to do: {plural(len(owed), 'step')}" if owed else "No steps left to do", width)
        )
        card += [step_text(step, width) for step in owed]
        if prompt and prompt.kind != "confirm":
            card.append(self.hint(f"Then: {prompt.title}"))
        rebuild = Button(
            "Rebuild my table", self.width, partial(open_rebuild, screen), detail="if it was packed away"
        )
        marks = Marks([Arrow(step.path, strike=step.strike) for step in owed])
        return View(card, "Carry on", screen.close_aside, marks, [rebuild], offers=False)


def hex_card(game: Game, at: Hex, width: float) -> Part:
    """The card of the piece on top of a hex, and then all else that is there."""
    top = game.occupant(at)
    others = [step_text(step, width) for step in stacks(game, at) if not (top and step.piece in ("", top.id))]
    also = [section("Also on this hex", width)] if top and others else []
    return column([chip_card(game, top, width) if top else None, *also, *others], 8)
