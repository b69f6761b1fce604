"""A decision in a seat that the app holds. It answers by itself once a worker has thought about it."""

from tabletop.bots.planner import Suggestion
from tabletop.engine.prompts import Prompt, Question
from tabletop.rules.economy.market import offerings_to_learn
from tabletop.rules.wording import faction_name
from tabletop.store.inputs import PARTNER, Answer
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Text
from tabletop.ui.drawing.widgets import Button
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.view import View


def is_partners(screen: Table, prompt: Prompt) -> bool:
    """Dice, draws, what is done by hand and a decision that Undo has reopened stay with the player."""
    session = screen.session
    deciding = (prompt.kind == "choose" and prompt.question != Question.BY_HAND) or any(
        o.stops for o in prompt.offers
    )
    overruled = session.can_redo or screen.overruling == prompt.id or session.unruled
    return prompt.faction in session.history.seats and deciding and not overruled


class PartnerPanel(Panel):
    def __init__(self, screen: Table, prompt: Prompt) -> None:
        super().__init__(screen)
        self.prompt = prompt

    def view(self) -> View:
        screen, prompt = self.screen, self.prompt
        orders = screen.session.history.seats[prompt.faction]
        screen.shell.adviser.ask(
            PARTNER, self.game, "tabletop.bots.planner:suggest", screen.session.history.head.id, orders
        )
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
            "Thinking…",
            None,
            card_foot=[Button("I choose for it", self.width, self._overrule)],
            offers=False,
        )

    def _answer_if_ready(self) -> None:
        screen, adviser = self.screen, self.screen.shell.adviser
        found: Suggestion | None = adviser.answer(PARTNER)
        if self.prompt.question == Question.MARKET and (unknown := offerings_to_learn(self.game)):
            screen.fix(unknown)
        elif found:
            screen.submit(Answer(key=found.key, source=PARTNER, reason=found.reason), self.prompt.id)
        elif adviser.busy or adviser.answer(PARTNER):
            screen.playback.wait(self, 0, self._answer_if_ready)
        else:
            self._overrule()
            screen.shell.tell("The app could not decide this one. Choose for it.")

    def _overrule(self) -> None:
        self.screen.overruling = self.prompt.id
        self.screen.settle()
