"""What a panel may ask of the table screen. Every input to a game passes through `Table.submit`."""

from collections.abc import Callable
from typing import Any, Protocol

from msgspec import Struct

from content.figures import Hex
from content.scenario import Scenario
from tabletop.advice.workers import OUTLOOK
from tabletop.bots.orders import Orders
from tabletop.bots.patience import Patience
from tabletop.engine.prompts import Option
from tabletop.engine.state import Task
from tabletop.narration.steps import Told
from tabletop.scenarios.campaign import Campaign
from tabletop.scenarios.setup import fresh_seed
from tabletop.session.session import Session
from tabletop.session.to_do import interrupts
from tabletop.store.inputs import Answer, Chance, Fix, Habit, Input
from tabletop.store.settings import Pace
from tabletop.ui import theme
from tabletop.ui.board.board_view import BoardView
from tabletop.ui.drawing.parts import Part
from tabletop.ui.drawing.widgets import Action
from tabletop.ui.shell import Screen, Shell
from tabletop.ui.table.active_player import BANNER, decider
from tabletop.ui.table.cards.outlook import outlook_bars
from tabletop.ui.table.playback import Playback
from tabletop.ui.table.second_press import SecondPress
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

AIDS = {
    "proposals": "Proposals for my whole turn",
    "reply": "The AI’s reply, before I confirm",
    "outlook": "The wave’s outlook, in Build and Prep",
    "hint": "What would you do?",
    "try": "Try it out",
}


class Shown(Protocol):
    def view(self) -> View: ...

    def tap(self, at: Hex) -> bool: ...


class Exits(Struct, frozen=True):
    """Where the table screen leads."""

    leave: Action
    play: Callable[[Session], object]
    show_campaign: Callable[[Campaign, Scenario | None], object]


class Table(Screen):
    panel: Shown  # the prompt's own

    def __init__(self, shell: Shell, session: Session, exits: Exits) -> None:
        super().__init__(shell)
        self.session, self.exits = session, exits
        self.peeking = ""  # the person whose counters were asked for, until the next input
        self.board = BoardView(1, 1, 0, self._tap)
        self.board.turns = shell.settings.seat
        self.map_tools = False  # they have the strip below the board
        self.overruling: dict[int, bool] = {}  # a prompt of the partner's: taken over, or handed back
        self.last_orders: dict[str, Orders] = {}  # for a seat that is handed back to the app
        self.patience = Patience()  # the partner's
        self.aside: Shown | None = None  # Why?, Fix or the tray, over the prompt
        self.briefing: Shown | None = None  # steps to do before the prompt
        self.recent: list[Told] = []  # steps shown in the prompt's own card
        self.playback = Playback(shell, lambda: shell.screen is self)
        self.tray_places: dict[object, list[tuple[str, str] | None]] = {}  # this turn's, by rule and label
        self.second_press = SecondPress(shell)
        self.held = session.resumed  # "play on" waits for the player, as it does after Undo
        self.guided = False  # "Show me" waits until a pace is chosen, so that its hints can be read

    # What the screen itself supplies

    def _take_stock(self) -> None:
        raise NotImplementedError

    def _tap(self, at: Hex) -> None:
        raise NotImplementedError

    def explain(self, told: Told) -> None:
        raise NotImplementedError

    def browse_box(self) -> None:
        raise NotImplementedError

    def asks_about_price(self, option: Option[Any]) -> bool:
        raise NotImplementedError

    def has_aid(self, aid: str) -> bool:
        return aid not in self.shell.settings.aids_off and not self.session.unruled

    def outlook_card(self, width: float) -> Part:
        """How this wave is likely to go, or nothing."""
        adviser, game = self.shell.adviser, self.session.game
        if not (self.has_aid("outlook") and game.prompt and game.state.phase in ("build", "prep")):
            return Part(0, 0)
        adviser.ask_outlook(game)
        return outlook_bars(adviser.answer(OUTLOOK), width, adviser.awaits(OUTLOOK), game.state.phase)

    @property
    def shows_reply(self) -> bool:
        game = self.session.game
        state, people = game.state, game.people()
        mine = state.phase == "onslaught" and state.turn in people
        return mine and self.has_aid("reply") and len(people) < len(state.factions)

    @property
    def may_try_out(self) -> bool:
        return self.has_aid("try") and bool(self.session.game.prompt) and not self.session.history.trial_of

    def try_out(self) -> None:
        with self.shell.reporting():
            self.exits.play(self.session.fork(fresh_seed()))

    def advised(self) -> None:
        self.second_press.keep()
        self.shell.refresh()

    # The room that there is

    @property
    def left_width(self) -> int:
        return int(self.width) - px(theme.CARD + 2 * theme.MARGIN)

    @property
    def card_height(self) -> int:
        return int(self.height) - px(theme.BAR + theme.FOOT + 3 * theme.MARGIN)

    @property
    def card_room(self) -> int:
        return self.card_height - px(
            2 * theme.PADDING + BANNER * bool(decider(self.session.game) or self.session.history.trial_of)
        )

    @property
    def cover_size(self) -> tuple[int, int]:
        height = int(self.height) - px(theme.BAR + theme.TARGET + 3 * theme.MARGIN)
        return self.left_width - px(theme.MARGIN), height

    @property
    def faction(self) -> str:
        """The person whose counters are shown."""
        game = self.session.game
        people = game.people()
        wanted = (self.peeking, game.prompt.faction if game.prompt else "", game.state.turn)
        return next((faction for faction in wanted if faction in people), people[0])

    @property
    def pace(self) -> Pace:
        settings = self.shell.settings
        pace = settings.pace_at_table if self.session.game.state.at_table else settings.pace_in_practice
        return "wait" if self.guided and pace == "play" else pace

    def set_pace(self, pace: Pace) -> None:
        self.held = self.guided = False
        self.shell.change_settings(
            **{"pace_at_table" if self.session.game.state.at_table else "pace_in_practice": pace}
        )
        self._take_stock()
        self.refresh()

    @property
    def current(self) -> Shown:
        return self.aside or self.briefing or self.panel

    def submit(self, given: Input, prompt_id: int | None = None) -> bool:
        """Every input, from touch, keys or hardware, comes through here. Returns whether it was taken."""

        def act() -> None:
            if self.recent and not self.briefing and interrupts(given):  # they have been on the card
                self.session.to_do.did_all()
            self.session.submit(given, prompt_id)

        return self._change(act, keep_aside=isinstance(given, Fix | Habit))

    def skip(self) -> None:
        self._change(self.session.skip)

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
        for _ in range(1 + self.session.to_do.putting_back):
            self.session.to_do.did_all()
        self.aside = None
        self._take_stock()

    def undo(self) -> None:
        self._change(self.session.undo)

    def redo(self) -> None:
        self._change(self.session.redo)

    def _change(self, act: Callable[[], None], keep_aside: bool = False) -> bool:
        with self.shell.reporting():
            act()
            self.shell.adviser.drop()
            self.map_tools, self.board.overlay = False, ""
            self.held = keep_aside or self.session.can_redo
            prompt = self.session.game.prompt
            if not (keep_aside and prompt):
                self.aside, self.peeking = None, ""
            if not (keep_aside and prompt and prompt.offers):
                self.shell.close_sheets()
            self._take_stock()
            self.shell.refresh()
            return True
        return False

    def peek(self, faction: str) -> None:
        self.peeking = faction
        self.refresh()

    def open_aside(self, panel: Shown | None) -> None:
        self.aside = panel
        self.shell.close_sheets()
        self.shell.clear_message()
        self.refresh()

    def close_aside(self) -> None:
        self.peeking = ""
        self.open_aside(None)

    def turn_board(self) -> None:
        self.board.turn()
        self.shell.change_settings(seat=self.board.turns)
