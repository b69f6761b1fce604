"""Replacing one of the AI's latest choices with any other that was legal."""

from collections.abc import Sequence
from functools import partial
from itertools import islice

from tabletop.engine.hexes import Hex
from tabletop.engine.steps import Alternative, Tie
from tabletop.rules.wording import place, plural
from tabletop.ui.board.marks import Marks
from tabletop.ui.drawing.parts import Part
from tabletop.ui.table.fixing.pages import Fixing, FixPage, Item, ShelfPage, item_grid, shelved
from tabletop.ui.table.view import View

INPUTS_BACK = 12
MOST_CHOICES = 18
MOST_BUTTONS = 4


class ChoicesPage(ShelfPage):
    def top(self) -> list[Part]:
        advice = "Its latest choices, newest first. Play goes on afresh from the one that you replace."
        return [self.heading("The AI’s choice"), self.hint(advice)]

    def shelves(self) -> dict[str, Sequence[Item]]:
        items = (
            Item(
                choice.title,
                partial(self.fix.open, ChoicePage, moment.id, choice, later),
                next(option.label for option in choice.options if option.key == choice.chosen),
                key=f"Choice: {choice.title}",
            )
            for later, moment in enumerate(self.screen.session.lately(INPUTS_BACK))
            for step in reversed(moment.steps)
            for choice in reversed(step.choices)
        )
        return shelved("", list(islice(items, MOST_CHOICES)))


class ChoicePage(FixPage):
    def __init__(self, fix: Fixing, moment: int, choice: Tie, later: int) -> None:
        super().__init__(fix)
        self.moment, self.choice, self.later = moment, choice, later
        self.others = [option for option in choice.options if option.key != choice.chosen]
        self.on_board = {option.at: option for option in reversed(self.others) if option.at}

    def view(self) -> View:
        listed = len(self.others) <= MOST_BUTTONS
        items = [
            Item(option.label or "There", partial(self._pick, option), self._where(option), key=option.key)
            for option in self.others
            if listed or option.at is None
        ]
        advice = "Tap what it should have chosen."
        advice += f" This takes back {plural(self.later, 'later answer')}." if self.later else ""
        chosen = {
            option.at for option in self.choice.options if option.key == self.choice.chosen and option.at
        }
        card = [self.title(self.choice.title), self.hint(advice), item_grid(items, self.width, 1)]
        return View(card, "Back", self.back, Marks(targets=set(self.on_board), chosen=chosen))

    def _where(self, option: Alternative) -> str:
        return place(self.game, option.at) if option.at in self.game.board.cells and option.at else ""

    def _pick(self, option: Alternative) -> None:
        self.screen.overrule(self.moment, self.choice.id, option.key)

    def tap(self, at: Hex) -> bool:
        if at in self.on_board:
            self._pick(self.on_board[at])
        return True
