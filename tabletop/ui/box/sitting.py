"""“Check my box”: every stand-in that a chapter will use, asked about in one sitting."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from content.entries import Entries, split
from content.scenario import Kit
from tabletop.engine.game import Game
from tabletop.rules.wording import plural
from tabletop.scenarios.doubts import chapter_doubts, doubtful_costs
from tabletop.store.settings import Rolling
from tabletop.ui import theme
from tabletop.ui.box.entry_doubts import LINES, MarksSheet, NumbersSheet
from tabletop.ui.box.entry_sheet import EntrySheet
from tabletop.ui.box.entry_tables import CostsSheet
from tabletop.ui.box.subjects import entry_sheet
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, column, grid, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

T = TypeVar("T")
TITLE = "Check my box"
COLUMNS = 4
_WHERE = {
    "chips": "on the chip",
    "costs": "faction sheet",
    "dice": "on the die",
    "waves": "scenario book",
    "icons": "scenario book",
    "tracks": "scenario book",
    "charts": "scenario book",
}


def _filled(make: Callable[[Sequence[T]], NumbersSheet | MarksSheet], things: list[T]) -> list[EntrySheet]:
    """As few sheets as show them all without scrolling."""
    pages: list[list[T]] = []
    for thing in things:
        if pages and make([*pages[-1], thing]).lines() <= LINES:
            pages[-1].append(thing)
        else:
            pages.append([thing])
    return [make(page) for page in pages]


def chip_questions(shell: Shell, kit: Kit, subjects: list[str]) -> list[EntrySheet]:
    """A chip that is all ours is shown whole, and of any other only the figures that are."""
    chips = [kit.chips[subject.removeprefix("chips:")] for subject in subjects]
    whole = [entry_sheet(shell, kit, f"chips:{chip.id}") for chip in chips if chip.origin == "stand-in"]
    partly = [
        chip for chip in chips if chip.origin != "stand-in" and NumbersSheet(shell, kit, [chip]).figures()
    ]
    return whole + _filled(partial(NumbersSheet, shell, kit), partly)


def questions(shell: Shell, game: Game, rolling: Rolling) -> list[EntrySheet]:
    """In the order that keeps one thing in the owner's hand: chips, faction sheets, dice, then the book."""
    kit, subjects = game.kit, chapter_doubts(game, rolls_mine=rolling.mine, rolls_ais=rolling.ai)

    def on(*shelves: str) -> list[str]:
        return [subject for subject in subjects if subject.partition(":")[0] in shelves]

    numbers = [int(subject.rpartition("-")[2]) for subject in on("waves")]
    partly = [n for n in numbers if kit.scenario.waves[n - 1].origin != "stand-in"]
    whole = [subject for subject, n in zip(on("waves"), numbers, strict=True) if n not in partly]
    return [
        *chip_questions(shell, kit, on("chips")),
        *(CostsSheet(shell, kit, kit.fortresses[key], steps) for key, steps in doubtful_costs(game).items()),
        *(entry_sheet(shell, kit, subject) for subject in on("dice")),
        *_filled(partial(MarksSheet, shell, kit), partly),
        *(entry_sheet(shell, kit, subject) for subject in (*whole, *on("icons", "tracks", "charts"))),
    ]


class Sitting:
    """`save` keeps an answer, brings `game` up to date and closes every sheet, or else returns False."""

    def __init__(
        self, shell: Shell, game: Callable[[], Game], rolling: Rolling, save: Callable[[Entries], bool]
    ) -> None:
        self.shell, self.game, self.rolling, self.save = shell, game, rolling, save
        self._passed: set[str] = set()

    def left(self) -> list[EntrySheet]:
        """Made afresh, since an answer can change the rest: a wave row may bring in another chip."""
        sheets = questions(self.shell, self.game(), self.rolling)
        return [sheet for sheet in sheets if self._passed.isdisjoint(split(sheet.entries()))]

    def open(self) -> None:
        self._passed.clear()
        if sheets := self.left():
            self.shell.close_sheets()
            self.shell.open_sheet(TITLE, partial(self._list, sheets), 760)

    def _list(self, sheets: list[EntrySheet], width: float) -> Part:
        each = share(width, COLUMNS)
        words = (
            f"We lack some numbers that this game uses, so ours stand in (◇). Copy yours once, on "
            f"{plural(len(sheets), 'page')}. Or play with ours, and come back from My box in the menu."
        )
        start = Button(
            "Copy mine", each, partial(self._ask, sheets[0]), style="primary", size=19, name="Start"
        )
        head = row([Text(words, width - each - px(120 + 2 * theme.GAP), 16), self._all_later(), start])
        buttons = [
            Button(
                sheet.title,
                each,
                partial(self._ask, sheet),
                detail=_WHERE[next(iter(split(sheet.entries()))).partition(":")[0]],
                height=px(56),
                name=f"ask:{sheet.title}",
            )
            for sheet in sheets
        ]
        return column([head, grid(buttons, COLUMNS)], 10)

    def _all_later(self) -> Part:
        return Button("All later", px(120), self.shell.close_sheets)

    def _ask(self, sheet: EntrySheet) -> None:
        more = len(self.left()) - 1
        exits: dict[str, Action] = {"Later": partial(self._pass, sheet)}
        if more:
            exits["All later"] = self.shell.close_sheets
        self.shell.close_sheets()
        note = f"◇ {sheet.doubt()}" + f" {more} more after this." * bool(more)
        sheet.open(partial(self._answer, sheet), exits, note, asking=True)

    def _answer(self, sheet: EntrySheet, entries: Entries) -> None:
        if not self.save(entries):
            return
        if entries == sheet.extras():  # a picture alone, so its figures are still to be asked about
            self._ask(next(again for again in self.left() if again.title == sheet.title))
        else:
            self._pass(sheet)

    def _pass(self, sheet: EntrySheet) -> None:
        self._passed.update(split(sheet.entries()))
        self.shell.close_sheets()
        if sheets := self.left():
            self._ask(sheets[0])
        elif not questions(self.shell, self.game(), self.rolling):
            self.shell.tell("Your box is checked for this game.", theme.GOOD)
