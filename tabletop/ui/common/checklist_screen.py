"""The checklist for laying a scenario out on the table."""

from functools import partial

from tabletop.advice.setup_checklist import checklist
from tabletop.engine.game import Game
from tabletop.engine.steps import Step
from tabletop.ui import theme
from tabletop.ui.board.board_view import BoardView
from tabletop.ui.board.marks import Marks
from tabletop.ui.common.page import Page
from tabletop.ui.drawing.parts import Box, Text
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, paginate
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px


class SetupScreen(Page):
    heading, last_word = "Set-up", "Begin"

    def __init__(
        self, shell: Shell, game: Game, back: Action, begin: Action, edit: Action | None = None
    ) -> None:
        super().__init__(shell)
        self.game, self.back, self.begin, self.edit = game, back, begin, edit
        self.items, self.tiles = self.checklist()
        self.ticked: set[int] = set()
        self.page, self.shown = 0, -1

    def checklist(self) -> tuple[list[Step], int]:
        """The items, and how many of the first are tiles."""
        return checklist(self.game), len(self.game.kit.layout.tiles)

    def build(self) -> None:
        pages = paginate(
            [self._row(index, item) for index, item in enumerate(self.items)], self.card_room - px(30)
        )
        self.page = min(self.page, len(pages) - 1)
        rows, last = pages[self.page], self.page == len(pages) - 1
        title = Text(f"Lay out the table · {self.page + 1} of {len(pages)}", self.card_width, 18, bold=True)
        first = sum(map(len, pages[: self.page]))
        indices = range(first, first + len(rows))
        next_up = (
            self.shown if self.shown in indices else next((i for i in indices if i not in self.ticked), -1)
        )
        hexes = set(self.items[next_up].path) if next_up >= 0 else set()
        whole_tile = next_up < self.tiles
        left = self._map(Marks(spotlight=hexes) if whole_tile else Marks(chosen=hexes))
        back = partial(self._turn_to, self.page - 1) if self.page else self.back
        onward = self.begin if last else partial(self._turn_to, self.page + 1)
        self.frame(
            f"{self.heading} · {self.game.kit.scenario.name}",
            left,
            [title, *rows],
            back,
            self.last_word if last else "Next",
            onward,
        )

    def _map(self, marks: Marks) -> Box:
        left, side = Box(*self.left_size), px(theme.TARGET)
        board = BoardView(*self.left_size, side, lambda at: None)
        board.turns = self.shell.settings.seat
        left.put(board)
        board.show(self.game, marks)
        turn = partial(self.shell.change_settings, seat=(board.turns + 1) % 6)
        left.put(Button("↻", side, turn, size=22, name="Turn the board"), 0, left.height - side)
        note = "Turn the board to match your seat."
        if self.game.kit.layout.origin == "stand-in":
            note += "\n◇ This is a practice map of ours, not the printed one."
        taken = px(96) if self.edit else 0
        if self.edit:
            left.put(Button("Edit map", taken, self.edit, size=15), left.width - taken, left.height - side)
        words = Text(note, left.width - side - px(10) - taken, 14, theme.DIM, fit=side)
        left.put(words, side + px(10), left.height - (side + words.height) / 2)
        return left

    def _row(self, index: int, item: Step) -> Tappable:
        inner, done = self.card_width - px(48), index in self.ticked
        title = Text(item.text, inner, 15, theme.DIM if done else theme.TEXT, bold=bool(item.lines))
        words = column([title, *(Text(line, inner, 13, theme.DIM) for line in item.lines)], 0)
        height = max(words.height + px(10), px(theme.TARGET))
        row = Tappable(f"Item {index + 1}", self.card_width, height, partial(self._tick, index))
        row.centre(
            Text("☑" if done else "☐", px(40), 22, theme.GOOD if done else theme.DIM, align="center"), 0
        )
        row.centre(words, px(40))
        return row

    def _tick(self, index: int) -> None:
        self.ticked ^= {index}
        self.shown = -1 if index in self.ticked else index
        self.refresh()

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.refresh()
