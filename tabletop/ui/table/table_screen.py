"""The screen on which a game is played: it picks the panel that says what to do now, and takes input."""

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial

from content.scenario import Scenario
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Prompt
from tabletop.engine.state import Task
from tabletop.engine.steps import Step
from tabletop.rules.wording import capital, name
from tabletop.scenarios.campaign import Campaign
from tabletop.store.inputs import Answer, Chance, Fix, Habit, Input
from tabletop.store.session import Session, interrupts
from tabletop.ui import theme
from tabletop.ui.board.board_view import BoardView
from tabletop.ui.box.box_questions import BoxQuestions
from tabletop.ui.drawing.parts import Text
from tabletop.ui.drawing.widgets import Action, Button, column
from tabletop.ui.fixing.fix_panel import FixPanel
from tabletop.ui.shell import Screen, Shell
from tabletop.ui.table import table_layout
from tabletop.ui.table.board_panel import BoardPanel
from tabletop.ui.table.catching_up import CatchingUp
from tabletop.ui.table.coach import Coach
from tabletop.ui.table.foresight import look_ahead
from tabletop.ui.table.looking_back import RecapPanel, hex_card
from tabletop.ui.table.panel_choice import panel_for
from tabletop.ui.table.recent_steps import add_recent_steps, recent_steps_fit
from tabletop.ui.table.result_panel import ResultPanel
from tabletop.ui.table.steps_panel import StepsPanel, visible
from tabletop.ui.table.view import Panel, View
from tabletop.ui.table.why_panel import WhyPanel

TO_DO = "Do this on the table"


class TableScreen(Screen):
    """`leave` goes back to wherever the game was started from, and `play` goes on to another game."""

    def __init__(
        self,
        shell: Shell,
        session: Session,
        leave: Action,
        coach: Coach | None = None,
        *,
        play: Callable[[Session], object],
        show_campaign: Callable[[Campaign, Scenario | None], object],
    ) -> None:
        super().__init__(shell)
        self.session, self.leave, self.coach = session, leave, coach
        self.play, self.show_campaign = play, show_campaign
        self.peeking = ""  # the person whose counters were asked for, until the next input
        self.board = BoardView(1, 1, 0, self._tap)
        self.board.turns = shell.settings.seat
        self.primary: Action | None = None
        self.box = BoxQuestions(self)
        self.aside: Panel | None = None  # Why?, Fix or the tray, over the prompt
        self.briefing: Panel | None = None  # steps to do before the prompt
        self.panel: Panel = Panel(self)
        self.recent: list[Step] = []  # steps shown in the prompt's own card
        self.catching_up = CatchingUp(shell, session)
        self._take_stock(self.catching_up.bookmark.put_back)
        if session.resumed and session.game.state.at_table and session.game.prompt:
            self.aside = RecapPanel(self)

    # What is shown

    @property
    def faction(self) -> str:
        """The person whose counters are shown."""
        game = self.session.game
        people = game.people()
        wanted = (self.peeking, game.prompt.faction if game.prompt else "", game.state.turn)
        return next((faction for faction in wanted if faction in people), people[0])

    @property
    def card_room(self) -> int:
        return table_layout.card_room(self)

    @property
    def cover_size(self) -> tuple[int, int]:
        return table_layout.cover_size(self)

    @property
    def current(self) -> Panel:
        return self.aside or self.briefing or self.panel

    def _take_stock(self, changes: list[Step] | None = None) -> None:
        """Picks the panels for the prompt. `changes` is what undo or redo asks of the table."""
        game, prompt = self.session.game, self.session.game.prompt
        steps = visible(self.session.steps())
        self.briefing, self.recent = None, steps if changes is None else []
        self.box.due = changes is None
        if prompt is None:
            self.panel, self.recent = ResultPanel(self), []
        elif len(prompt.options) == 1 and prompt.options[0].closes and prompt.question != "prep":
            self.panel, self.recent = self._confirmation(prompt, steps), []
        else:
            self.panel = panel_for(self, prompt)
        if (
            isinstance(self.panel, BoardPanel) and self.panel.proposal
        ):  # its own steps are numbered after these
            self.recent = [step for step in self.recent if step.kind == "do" or step.ties]
        if not self.catching_up.unread():
            self.recent = [] if self.catching_up.bookmark.done else self.recent
        elif changes and game.state.at_table:
            self.briefing = StepsPanel(self, "Put the table back", changes, "Done", self._end_briefing)
        elif self.recent and self.catching_up.still_to_do() and not recent_steps_fit(self, self.panel.view()):
            then = f"Then: {prompt.title}" if prompt else ""
            self.briefing = StepsPanel(self, self._to_do(), steps, "Done", self._end_briefing, then)
            self.recent = []
        if prompt and prompt.question == "by-hand" and changes is None and not self.aside:
            self.aside = FixPanel(self, f"{prompt.title}. {prompt.hint}")

    def _to_do(self) -> str:
        return TO_DO if self.session.game.state.at_table else "What happened"

    def _confirmation(self, prompt: Prompt, steps: list[Step]) -> Panel:
        title = self._to_do() if any(step.kind == "do" for step in steps) else prompt.title
        hint = prompt.hint
        if prompt.offers:
            title = "Anything else?" if title == TO_DO and not steps else title
            hint = f"Optional abilities wait in the tray, below the board. {hint}".strip()
        done = partial(self.answer, prompt.id, prompt.options[0].key)
        panel = StepsPanel(self, title, steps, prompt.options[0].label, done, hint)
        panel.with_offers = True
        return panel

    def refresh(self) -> None:
        super().refresh()
        self.box.ask_if_due()

    def build(self) -> None:
        view = self.current.view()
        if self.current is self.panel:
            self._add_cancel(view)
            add_recent_steps(self, view)
        self.primary = view.action
        table_layout.lay_out(self, view)

    def question(self) -> object:
        prompt = self.session.game.prompt
        if self.aside:  # Fix stays the same from one correction to the next
            return self.aside, getattr(self.aside, "page", None).__class__
        return self.briefing, prompt and prompt.id

    def work_ahead(self) -> Iterator[None]:
        return look_ahead(self)

    def understudy(self, session: Session) -> "TableScreen":
        """This screen as it would open on another session."""
        other = TableScreen(self.shell, session, self.leave, play=self.play, show_campaign=self.show_campaign)
        other.aside, other.board = None, copy(self.board)
        return other

    def _add_cancel(self, view: View) -> None:
        """A way out of a question that the last tap only opened, such as where a spire goes."""
        head = self.session.history.head
        if view.action is None and not view.card_foot and isinstance(head.input, Answer) and not head.steps:
            view.card_foot = [Button("Cancel", self.panel.width, self.undo)]

    # What the player does

    def submit(self, given: Input, prompt_id: int | None = None) -> bool:
        """Every input, from touch, keys or hardware, comes through here. Returns whether it was taken."""
        return self._change(
            lambda: self.session.submit(given, prompt_id),
            keep_aside=isinstance(given, Fix | Habit),
            adds=interrupts(given),
        )

    def answer(self, prompt_id: int, key: str) -> None:
        self.submit(Answer(key=key), prompt_id)

    def chance(self, prompt_id: int) -> None:
        self.submit(Chance(), prompt_id)

    def fix(self, task: Task) -> bool:
        return self.submit(Fix(task=task))

    def set_habit(self, rule: str, habit: str) -> None:
        self.submit(Habit(rule=rule, habit=habit))

    def change_tie(self, tie: str, key: str) -> None:
        self._change(lambda: self.session.change_tie(tie, key))

    def overrule(self, moment: int, choice: str, key: str) -> None:
        self._change(lambda: self.session.overrule(moment, choice, key))

    def rewind(self, moment: int) -> None:
        self._change(lambda: self.session.rewind(moment))

    def table_rebuilt(self) -> None:
        """The table now matches the record, so no step is left to do."""
        self.catching_up.did_everything()
        self.aside = None
        self._take_stock(self.catching_up.bookmark.put_back)

    def undo(self) -> None:
        self._change(self.session.undo)

    def redo(self) -> None:
        self._change(self.session.redo)

    def _change(
        self, act: Callable[[], list[Step] | None], keep_aside: bool = False, adds: bool = False
    ) -> bool:
        with self.shell.reporting():
            earlier = len(visible(self.session.steps())) if keep_aside or adds else None
            changes = act()
            self.catching_up.moved_on(changes, earlier)
            prompt = self.session.game.prompt
            if not (keep_aside and prompt):
                self.aside, self.peeking = None, ""
            if not (keep_aside and prompt and prompt.offers):
                self.shell.close_sheets()
            self._take_stock(changes)
            self.shell.refresh()
            return True
        return False

    def peek(self, faction: str) -> None:
        self.peeking = faction
        self.refresh()

    def explain(self, step: Step, number: int) -> None:
        self.open_aside(WhyPanel(self, step, number))

    def open_aside(self, panel: Panel | None) -> None:
        self.aside = panel
        self.shell.close_sheets()
        self.shell.clear_message()
        self.refresh()

    def close_aside(self) -> None:
        self.peeking = ""
        self.open_aside(None)

    def _end_briefing(self) -> None:
        self.catching_up.did_everything()
        self.briefing = None
        self.refresh()

    def turn_board(self) -> None:
        self.board.turn()
        self.shell.change_settings(seat=self.board.turns)

    def _tap(self, at: Hex) -> None:
        game, panel = self.board.game or self.session.game, self.current
        if panel.tap(at):
            return
        refusal = panel.refusal(at) if isinstance(panel, BoardPanel) else ""
        piece = game.occupant(at)
        if piece or any(game.stack_hex(stack) == at for stack in game.state.stacks):
            self.shell.open_sheet(
                capital(name(game, piece)) if piece else "Deployment stack",
                lambda width: column([Text(refusal, width, 15, theme.HEALTH), hex_card(game, at, width)]),
                480,
            )
        elif refusal:
            self.shell.tell(refusal)

    def on_key(self, key: str) -> None:
        prompt = self.session.game.prompt
        if key == "enter" and self.primary:
            self.primary()
        elif key == "u":
            self.undo()
        elif key == "r":
            self.redo()
        elif key.isdecimal() and prompt and prompt.kind == "roll" and self.current is self.panel:
            with self.shell.reporting():
                self.submit(Answer(key=prompt.face_for(int(key)), source="keyboard"), prompt.id)
