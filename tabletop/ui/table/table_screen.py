"""The screen on which a game is played: it picks the panel that says what to do now, and takes input."""

from functools import partial
from typing import Any

from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Option, Prompt, Question
from tabletop.narration.speech import asked
from tabletop.narration.steps import Told, told, told_together
from tabletop.rules.flow.waves import after_turn
from tabletop.rules.pieces.kinds import units_of
from tabletop.rules.wording import capital, name
from tabletop.session.session import Session
from tabletop.store.database import StoreError
from tabletop.store.inputs import Answer
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Text
from tabletop.ui.drawing.widgets import Action, Button, column
from tabletop.ui.shell import Sheet, Shell
from tabletop.ui.table import table_layout
from tabletop.ui.table.awaited_die import answer_die, awaited_die
from tabletop.ui.table.box_questions import BoxQuestions
from tabletop.ui.table.cards.reply import add_reply
from tabletop.ui.table.cards.step_marks import step_marks
from tabletop.ui.table.fixing.fix_panel import FixPanel
from tabletop.ui.table.host import Exits, Table
from tabletop.ui.table.numbers import Numbers
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.panels.board import BoardPanel
from tabletop.ui.table.panels.choice import panel_for
from tabletop.ui.table.panels.history import RecapPanel, hex_card
from tabletop.ui.table.panels.news import news_panel
from tabletop.ui.table.panels.partner import PartnerPanel, add_hand_back, is_partners
from tabletop.ui.table.panels.result import ResultPanel
from tabletop.ui.table.panels.step import StepPanel, takes_a_page
from tabletop.ui.table.panels.steps import StepsPanel
from tabletop.ui.table.panels.why import WhyPanel
from tabletop.ui.table.recent_steps import add_recent_steps, recent_steps_fit
from tabletop.ui.table.tray import abilities_on
from tabletop.ui.table.tutorial import Coach
from tabletop.ui.table.view import THINKING, View

TO_DO, PUT_BACK = "Do this on the table", "Put the table back"


class TableScreen(Table):
    panel: Panel

    def __init__(self, shell: Shell, session: Session, exits: Exits, coach: Coach | None = None) -> None:
        super().__init__(shell, session, exits)
        self.coach, self.guided = coach, bool(coach)
        self.primary: Action | None = None
        self.is_thinking = False
        self._title_room = self.width
        self._said: object = None
        self.box = BoxQuestions(self)
        self.numbers = Numbers(self)
        self.panel = Panel(self)
        self._take_stock()
        if session.resumed and session.game.state.at_table and session.game.prompt:
            self.aside = RecapPanel(self)

    # What is shown

    def _take_stock(self) -> None:
        """It shows less rather than nothing when a rule fails."""
        if fault := self.session.take_fault():
            self.shell.safety.note(fault, again=False)
        try:
            self._pick_panels()
        except StoreError:
            raise
        except Exception as error:
            self.shell.safety.note(error, again=False)
            if not self.session.unruled:
                self.session.set_rules_aside()
                self._take_stock()

    def _pick_panels(self) -> None:
        game, prompt, to_do = self.session.game, self.session.game.prompt, self.session.to_do
        steps = [each for each in told(game, to_do.of_moment()) if each.step.is_visible]
        left = steps[to_do.done_of_moment :]
        self.briefing, self.recent = None, left
        self.box.due = not (to_do.putting_back or self.session.can_redo)
        if prompt is None:
            self.panel, self.recent = ResultPanel(self), []
        elif news := news_panel(game):
            self.panel, self.recent = news(self, prompt), [each for each in left if each.step.is_owed]
        elif is_partners(self, prompt):
            self.panel = PartnerPanel(self, prompt)
        elif len(prompt.options) == 1 and prompt.options[0].closes and prompt.question != Question.PREP:
            self.panel, self.recent = self._confirmation(prompt, steps if left else [], left), []
        else:
            self.panel = panel_for(self, prompt)
        if isinstance(self.panel, BoardPanel) and self.panel.proposal:  # its steps are numbered after these
            self.recent = [each for each in self.recent if each.step.is_owed or each.step.ties]
        if to_do.putting_back:
            changes = [each for each in told_together(game, to_do.steps()) if each.step.is_visible]
            self.briefing = self._steps_panel(PUT_BACK, changes, "Done", self._end_briefing)
        elif prompt and any(each.step.is_owed for each in self.recent) and not self._fit_in_the_card():
            label = "Done" if self.pace == "all" else "Next"
            self.briefing = self._steps_panel(
                self._to_do(), steps, label, self._end_briefing, f"Then: {prompt.title}"
            )
            self.recent = []
        if prompt and prompt.question == Question.BY_HAND and self.box.due and not self.aside:
            self.aside = FixPanel(self, f"{prompt.title}. {prompt.hint}")

    def _fit_in_the_card(self) -> bool:
        """One at a time, only the counters and the player's own purchases go without a page."""
        if isinstance(self.panel, PartnerPanel):  # it would be gone before it was read
            return False
        on_the_board = any(each.step.kind == "do" and step_marks(each).close for each in self.recent)
        return (self.pace == "all" or not on_the_board) and recent_steps_fit(self, self.panel.view())

    def _steps_panel(
        self, title: str, steps: list[Told], label: str, done: Action, then: str = ""
    ) -> StepPanel | StepsPanel:
        if self.pace == "all" or not any(map(takes_a_page, steps)):
            return StepsPanel(self, title, steps, label, done, then)
        return StepPanel(self, steps, label, done, then, title=title * (title == PUT_BACK))

    def settle(self) -> None:
        self._take_stock()
        self.refresh()

    def fall_back(self) -> bool:
        if not self.session.unruled:
            self.session.set_rules_aside()
            self._take_stock()
        elif self.aside:
            self.aside = None
        else:
            return False
        return True

    def _to_do(self) -> str:
        return TO_DO if self.session.game.state.at_table else "What happened"

    def _confirmation(self, prompt: Prompt, steps: list[Told], left: list[Told]) -> Panel:
        title = self._to_do() if any(each.step.kind == "do" for each in steps) else prompt.title
        hint = prompt.hint
        if prompt.offers:
            title = "Anything else?" if title == TO_DO and not steps else title
            hint = f"Optional abilities wait in the tray, below the board. {hint}".strip()
        title = self._to_do() if title == TO_DO else title
        done, label = partial(self.answer, prompt.id, prompt.options[0].key), prompt.options[0].label
        panel = self._steps_panel(
            title, steps if self.pace == "all" or any(map(takes_a_page, left)) else left, label, done, hint
        )
        panel.with_offers = True
        if isinstance(panel, StepPanel):
            between_turns = any(
                task.name == after_turn.__name__ for task in self.session.game.state.agenda[-1:]
            )
            panel.ends_by_itself = between_turns and not any(offer.stops for offer in prompt.offers)
        return panel

    def refresh(self) -> None:
        super().refresh()
        self.box.ask_if_due()

    def build(self) -> None:
        self.playback.stop()
        self._take_proposal()
        view, prompt = self.current.view(), self.session.game.prompt
        if self.current is self.panel:
            if prompt and not isinstance(self.panel, StepPanel | StepsPanel | PartnerPanel):
                view.spoken = view.spoken or asked(prompt)
            self._add_cancel(view)
            add_hand_back(self, view, self.panel.width)
            add_recent_steps(self, view)
            self._add_reply(view)  # last, since it can be cut to fit
        self.second_press.guard(view)
        self.primary, self.is_thinking = view.action, view.primary == THINKING
        self._title_room = table_layout.lay_out(self, view, self.coach)
        self.numbers.put_on_table(view)
        said = view.spoken, view.marks.close, prompt and prompt.id
        if not (self.aside or self.is_thinking) and said != self._said:
            self._said = said
            self.shell.voice.say(view.spoken)

    def _take_proposal(self) -> None:
        panel = self.panel
        if isinstance(panel, BoardPanel) and panel.thinking:
            untouched = panel.proposing and not self.briefing
            panel.look_for_proposal()
            if untouched and not panel.thinking:
                self._take_stock()  # the latest steps may no longer fit in the card

    def _add_reply(self, view: View) -> None:
        """To whatever is being considered for my units: the proposal, a hex, a target, or staying."""
        panel, game = self.panel, self.session.game
        if not (isinstance(panel, BoardPanel) and self.shows_reply):
            return
        if panel.proposal and panel.proposing:
            moved = {unit.id: unit.at for unit in units_of(panel.proposal.game, game.state.turn)}
            add_reply(self, view, panel.proposal.keys, moved, panel.proposal.losses)
        elif panel.prompt.question in (Question.MOVE, Question.TARGET) and not panel.proposing:
            option = panel.selected or panel.closing
            if option and not option.blocked and option in panel.prompt.options:
                ends = {option.piece: option.at} if option.verb == "move" and option.at else {}
                add_reply(self, view, [option.key], ends)

    def title_room(self) -> float:
        return self._title_room

    def question(self) -> object:
        prompt = self.session.game.prompt
        if self.aside:  # Fix stays the same from one correction to the next
            return self.aside, getattr(self.aside, "page", None).__class__
        return self.briefing, prompt and prompt.id

    def _add_cancel(self, view: View) -> None:
        """A way out of a question that the last tap only opened, such as where a spire goes."""
        head = self.session.history.head
        if view.action is None and not view.card_foot and isinstance(head.input, Answer) and not head.steps:
            view.card_foot = [Button("Cancel", self.panel.width, self.undo)]

    # What the player does

    def browse_box(self) -> None:
        self.box.browse()

    def asks_about_price(self, option: Option[Any]) -> bool:
        return self.box.about_price(option)

    def explain(self, told: Told) -> None:
        self.open_aside(WhyPanel(self, told))

    def _end_briefing(self) -> None:
        self.session.to_do.did_all()
        self._take_stock()
        self.refresh()

    def _tap(self, at: Hex) -> None:
        game, panel = self.board.game or self.session.game, self.current
        if panel.tap(at):
            return
        refusal = panel.refusal(at) if isinstance(panel, BoardPanel) else ""
        piece = game.occupant(at)
        if piece or any(game.stack_hex(stack) == at for stack in game.state.stacks):
            self.shell.open_sheet(
                capital(name(game, piece)) if piece else "Deployment stack",
                lambda width: column(
                    [
                        Text(refusal, width, 15, theme.HEALTH),
                        abilities_on(self, at, width),
                        hex_card(game, at, width),
                    ]
                ),
                480,
            )
        elif refusal:
            self.shell.refuse(refusal)

    def on_key(self, key: str) -> None:
        if key == "enter" and self.primary:
            self.primary()
        elif key == "u":
            self.undo()
        elif key == "r":
            self.redo()
        elif key == "escape" and self.aside:
            self.close_aside()
        elif key.isdecimal():
            with self.shell.reporting():
                self._on_number(int(key))

    def _on_number(self, number: int) -> None:
        if self.numbers.pick(number):
            return
        if number == 0 and self.numbers.uppermost.has_more:
            self.numbers.turn_page()
        elif (die := awaited_die(self)) and not self.numbers.uppermost.at:
            answer_die(self, die, Answer(key=die.face_for(number), source="keyboard"))
        else:
            raise self.numbers.refusal(f"Key {number}")

    def sheet_built(self, sheet: Sheet) -> None:
        self.numbers.put_on_sheet(sheet)
