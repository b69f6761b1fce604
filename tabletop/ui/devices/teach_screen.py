"""“Teach it my roller”: the owner rolls a few times, and taps what the die showed."""

from collections import deque
from functools import partial

from msgspec.structs import replace

from hardware.events import Line
from hardware.formats import Shapes
from hardware.teaching import FEWEST_THROWS, MOST_THROWS, Throw, learn, prints_rolls
from tabletop.ui import theme
from tabletop.ui.common.page import Page
from tabletop.ui.devices.link import Link, link_of
from tabletop.ui.drawing.dice import draw_face
from tabletop.ui.drawing.parts import Drawing, Part, Text, scrolling
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, grid, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

TITLE = "Teach it my roller"
MOST_LINES = 60  # of one throw; only the last of a flood are kept
LINES_SHOWN = 8


def open_teaching(shell: Shell) -> None:
    """Over whatever is on screen, to which Back returns."""
    if (link := link_of(shell)) and shell.screen:
        shell.show(TeachScreen(shell, link, partial(shell.show, shell.screen)))


class TeachScreen(Page):
    """While it is open, the roller's lines do nothing else."""

    def __init__(self, shell: Shell, link: Link, back: Action) -> None:
        super().__init__(shell)
        self.link, self.back = link, back
        self.throws: list[Throw] = []
        self.lines: deque[str] = deque(maxlen=MOST_LINES)
        self.garbled = False
        self.learnt: Shapes | None = None
        self.failure = ""

    def hear(self, line: Line) -> None:
        self.garbled = line.unreadable
        if not (line.unreadable or line.starting):
            self.lines.append(line.text)

    def question(self) -> object:
        return len(self.throws)

    reading = question

    def build(self) -> None:
        width, height = self.left_size
        if self.learnt:
            left = self._verdict("✓ It has learnt your roller", theme.GOOD, _described(self.learnt), width)
            self.frame(TITLE, left, self._so_far(), self.back, "Done", self.back)
        elif self.failure:
            left = self._verdict("Nothing was learnt", theme.HEALTH, self.failure, width)
            self.frame(TITLE, left, self._so_far(), self.back, "Try again", self._start_over)
        else:
            self.frame(TITLE, scrolling(self._asking(width), height), self._heard(), self.back, "Done", None)

    def _asking(self, width: float) -> Part:
        number = len(self.throws) + 1
        count = (
            f"Roll {number} of {FEWEST_THROWS}" if number <= FEWEST_THROWS else "One more roll, to be sure"
        )
        faces = [self._face(face, share(width, 3)) for face in range(1, 7)]
        slips = [
            Button("I missed that roll", share(width, 2), self._skip if self.lines else None),
            Button("Start over", share(width, 2), self._start_over if self.throws else None),
        ]
        ask = "Roll one die on your roller. When it has stopped, tap what it shows."
        return column(
            [Text(count, width, 22, bold=True), Text(ask, width, 16), grid(faces, 3), grid(slips, 2)], 10
        )

    def _face(self, face: int, width: float) -> Part:
        key = Tappable(str(face), width, px(92), partial(self._showed, face))
        key.put(Drawing(width, key.height, partial(draw_face, "d6", str(face), radius=px(30))))
        return key

    def _verdict(self, title: str, colour: theme.Colour, words: str, width: float) -> Part:
        return column([Text(title, width, 24, colour, bold=True), Text(words, width, 18, fit=px(300))], 12)

    def _heard(self) -> list[Part]:
        width = self.card_width
        if not self.link.is_ready("roller"):
            return [
                Text("No roller is connected. Plug it in and choose it in Hardware.", width, 16, theme.HEALTH)
            ]
        if self.garbled:
            return [
                Text("What it sends is garbled. Try another baud rate in Hardware.", width, 16, theme.HEALTH)
            ]
        said = [Text(f"“{text[:60]}”", width, 14, theme.DIM) for text in list(self.lines)[-LINES_SHOWN:]]
        return [Text("It has just said" if said else "Waiting for the roller", width, 16, bold=True), *said]

    def _so_far(self) -> list[Part]:
        faces = ", ".join(str(throw.face) for throw in self.throws)
        return [Text("You rolled", self.card_width, 16, bold=True), Text(faces, self.card_width, 18)]

    def _showed(self, face: int) -> None:
        self.throws.append(Throw(tuple(self.lines), face))
        self.lines.clear()
        self.learnt = learn(self.throws)
        if self.learnt:
            self.link.change(replace(self.link.config, pattern=self.learnt.pattern, like=self.learnt.like))
        elif len(self.throws) >= FEWEST_THROWS:
            self.failure = self._obstacle()
        self.refresh()

    def _obstacle(self) -> str:
        """Nothing while another throw could settle it."""
        if not any(throw.lines for throw in self.throws):
            return "The roller sent nothing. Check its port and its baud rate in Hardware."
        if sum(not prints_rolls([throw]) for throw in self.throws) > 1:
            return (
                "This roller does not print its rolls, so the app cannot read them. Tap each result instead."
            )
        if len(self.throws) >= MOST_THROWS:
            return "No one line always gives the result. If a tap was wrong, try again."
        return ""

    def _skip(self) -> None:
        self.lines.clear()
        self.refresh()

    def _start_over(self) -> None:
        self.throws, self.failure = [], ""
        self._skip()


def _described(shapes: Shapes) -> str:
    if shapes.pattern:
        return "From now on it takes only lines shaped like the ones that gave your results."
    endings = " or ".join(f"“{shape}”" for shape in shapes.like)
    return f"From now on it takes only lines that end in {endings}, where # is the die."
