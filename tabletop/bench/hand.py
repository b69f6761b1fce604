"""Uses the app as a person does: by looking at the window and touching it. The tests use it too."""

import time
from typing import Any

from kivy.base import EventLoop
from kivy.core.window import Window
from kivy.input.motionevent import MotionEvent

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.ui.drawing.parts import Scroller, Text
from tabletop.ui.drawing.shapes import Point
from tabletop.ui.drawing.widgets import Tappable
from tabletop.ui.shell import Shell
from tabletop.ui.table.briefing_sheet import BriefingSheet


class Finger(MotionEvent):
    """Touches the window as it is made."""

    def __init__(self, point: Point) -> None:
        super().__init__("finger", 1, point, is_touch=True, type_id="touch")
        self.profile = ["pos"]
        EventLoop.post_dispatch_input("begin", self)

    def depack(self, point: Point) -> None:
        self.sx, self.sy = point[0] / (Window.width - 1), point[1] / (Window.height - 1)
        super().depack(point)

    def slide(self, point: Point) -> None:
        self.move(point)
        EventLoop.post_dispatch_input("update", self)

    def lift(self) -> None:
        EventLoop.post_dispatch_input("end", self)


class Hand:
    def __init__(self, shell: Shell) -> None:
        self.shell, self.taps = shell, 0
        self.says_later = True  # to every "does yours say this?", without counting the taps
        self.skips_briefing = True  # the one that opens a game, without counting the tap
        self._now = time.monotonic() + 3600  # later than all that is painted before the first look

    def look(self, seconds: float = 1) -> None:
        """Takes the screen in before acting. This alone moves the slip guard's clock, and at once."""
        self.shell.slips.clock = lambda: self._now
        self.shell.paint_if_due()
        self._now += seconds

    @property
    def screen(self) -> Any:
        return self.shell.screen

    @property
    def game(self) -> Game:
        game: Game = self.screen.session.game
        return game

    def touch(self, x: float, y: float) -> None:
        assert 0 <= x < Window.width
        assert 0 <= y < Window.height
        self.look()
        self.touch_and_draw((x, y))
        self.taps += 1
        self.put_off_questions()

    def touch_and_draw(self, point: Point) -> None:
        Finger(point).lift()
        EventLoop.idle()

    def await_proposal(self) -> float:
        """Returns for how many seconds the amber button has had to wait for it."""
        began = waited = time.perf_counter()
        while self.screen.is_thinking:
            time.sleep(0.005)
            EventLoop.idle()
            waited = time.perf_counter()
        return waited - began

    def put_off_questions(self) -> None:
        top = self.shell.uppermost()
        if isinstance(top, BriefingSheet) and top.opening and self.skips_briefing:
            EventLoop.idle()
            self.touch(*next(button for button in self.shell.buttons() if button.name == "Close").middle)
            self.taps -= 1
        exits = [button for button in self.shell.buttons() if button.name in ("Later", "All later")]
        if exits and self.says_later:
            EventLoop.idle()
            self.touch(*exits[-1].middle)
            self.taps -= 1

    def drag(self, start: Point, end: Point) -> None:
        finger = Finger(start)
        for share in (0.25, 0.5, 0.75, 1):
            finger.slide((start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share))
        finger.lift()
        EventLoop.idle()

    def names(self) -> list[str]:
        self.put_off_questions()
        return [button.name for button in self.shell.buttons()]

    def button(self, name: str) -> Tappable:
        self.put_off_questions()
        found = [button for button in self.shell.buttons() if button.name == name]
        assert found, f"no button {name!r} among {self.names()}"
        return found[0]

    def tap(self, *names: str) -> None:
        for name in names:
            button = self.button(name)
            self.scroll_to(button)
            self.touch(*button.middle)

    def press_primary(self) -> None:
        """Twice, if it asks for that."""
        if self.button("Primary").style == "risky":
            self.tap("Primary")
        self.tap("Primary")

    def scroll_to(self, button: Tappable) -> None:
        parts = self.shell.uppermost().walk()
        view = next((part for part in parts if isinstance(part, Scroller) and button in part.walk()), None)
        if view is None:
            return
        for _ in range(100):
            x, y = view.middle
            if view.contains(button.middle):
                return
            pull = view.height / 3 * (1 if button.middle[1] < y else -1)
            self.drag((x, y - pull), (x, y + pull))

    def tap_hex(self, at: Hex) -> None:
        self.put_off_questions()
        self.touch(*self.screen.board.locate(at))

    def primary(self) -> str:
        return next(part.plain for part in self.button("Primary").walk() if isinstance(part, Text))
