"""A decision in a seat that the app holds. It answers by itself once a worker has thought about it."""

from functools import partial
from typing import TYPE_CHECKING

from tabletop.engine.prompts import Prompt, Question, keyed
from tabletop.rules.economy.market import offerings_to_learn
from tabletop.rules.wording import faction_name
from tabletop.store.inputs import PARTNER, Answer
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Text
from tabletop.ui.drawing.widgets import Button
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.view import THINKING, View

if TYPE_CHECKING:
    from tabletop.bots.planner import Suggestion


def _is_seats_decision(screen: Table, prompt: Prompt) -> bool:
    """Dice, draws and what is done by hand stay with the player."""
    choosing = prompt.kind == "choose" and prompt.question != Question.BY_HAND
    deciding = choosing or any(offer.stops for offer in prompt.offers)
    return deciding and prompt.faction in screen.session.history.seats and not screen.session.unruled


def is_partners(screen: Table, prompt: Prompt) -> bool:
    """A decision that Undo has reopened is the player's, until they hand it back."""
    if not _is_seats_decision(screen, prompt):
        return False
    if prompt.id in screen.overruling:
        return not screen.overruling[prompt.id]
    return not (screen.session.can_redo or _is_half_made(screen, prompt))


def _is_half_made(screen: Table, prompt: Prompt) -> bool:
    """The player has begun it for the seat, as with a stack or a spire, and nothing has come of it yet."""
    head = screen.session.history.head
    if not isinstance(head.input, Answer) or head.input.source == PARTNER or head.parent is None:
        return False
    if (
        any(step.is_visible or step.kind == "heading" for step in head.steps)
        and prompt.question != Question.PREP
    ):
        return False
    before = screen.session.look_back(head.parent)
    before.run()
    if (asked := before.prompt) is None or (asked.faction, asked.kind) != (prompt.faction, "choose"):
        return False
    return not any(option.closes and option.key == head.input.key for option in asked.options)


def is_taken_over(screen: Table) -> bool:
    prompt = screen.session.game.prompt
    return prompt is not None and _is_seats_decision(screen, prompt) and not is_partners(screen, prompt)


def add_hand_back(screen: Table, view: View, width: float) -> None:
    if is_taken_over(screen):
        view.card_foot = [
            *view.card_foot,
            Button("Hand it back to the app", width, partial(_take_over, screen, False)),
        ]


def _take_over(screen: Table, mine: bool) -> None:
    if prompt := screen.session.game.prompt:
        screen.overruling = {prompt.id: mine}
        screen.settle()


class PartnerPanel(Panel):
    def __init__(self, screen: Table, prompt: Prompt) -> None:
        super().__init__(screen)
        self.prompt = prompt

    def view(self) -> View:
        screen, prompt = self.screen, self.prompt
        orders = screen.session.history.seats[prompt.faction]
        seed, hurried = screen.session.history.head.id, screen.patience.has_run_out(self.game)
        screen.shell.adviser.ask(PARTNER, self.game, "tabletop.bots.planner:suggest", seed, orders, hurried)
        screen.playback.wait(self, 0, self._answer_if_ready)
        who = Text(
            f"{faction_name(self.game, prompt.faction)}, played by the app",
            self.width,
            19,
            theme.faction_colour(prompt.faction),
            bold=True,
        )
        card = [who, Text("It will show what it chose, and why.", self.width, 16, theme.DIM)]
        return View(
            card,
            THINKING,
            None,
            card_foot=[Button("I choose for it", self.width, partial(_take_over, screen, True))],
            offers=False,
        )

    def _answer_if_ready(self) -> None:
        screen, adviser = self.screen, self.screen.shell.adviser
        waiting = adviser.awaits(PARTNER)
        found: Suggestion | None = adviser.answer(PARTNER)
        if self.prompt.question == Question.MARKET and (unknown := offerings_to_learn(self.game)):
            screen.fix(unknown)
        elif found:
            self._give(found)
        elif waiting:
            screen.playback.wait(self, 0, self._answer_if_ready)
        else:
            _take_over(screen, True)
            screen.shell.tell("The app could not decide this one. Choose for it.")

    def _give(self, found: "Suggestion") -> None:
        screen, prompt = self.screen, self.prompt
        who, option = faction_name(self.game, prompt.faction), keyed(prompt.options, found.key)
        screen.patience.spend(self.game)
        if not screen.submit(Answer(key=found.key, source=PARTNER, reason=found.reason), prompt.id):
            _take_over(screen, True)  # the message says why
        elif option and option.closes and prompt.question in (Question.MARKET, Question.BUILD):
            # The next card may have no room for a step with nothing to do.
            screen.shell.tell(f"{who}: {option.label}. {found.reason}", theme.OFFER)
