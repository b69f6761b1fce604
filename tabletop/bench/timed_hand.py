"""Plays in the app's window, and times every tap."""

import itertools
import time

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.graphics.opengl import glFinish

from tabletop.advice.workers import BATCH, TRIAL_WAVES, WORKERS
from tabletop.bench.answering import give
from tabletop.bench.bare_board import FRAME
from tabletop.bench.games import LARGEST, answers, start_session
from tabletop.bench.hand import Hand
from tabletop.bench.loop import run_loop
from tabletop.bench.outlooks import decisions
from tabletop.session.session import Session
from tabletop.ui.drawing.shapes import Point
from tabletop.ui.navigation import play

FIRST_LOOK = 1  # seconds between the first frame and the first tap


class TimedHand(Hand):
    """A tap lasts from the finger's landing until GL has finished the frame that answers it."""

    def __init__(self) -> None:
        super().__init__(Window.children[0])
        self.shell.change_settings(pace_in_practice="wait")  # so that every step is a tap
        self.seconds: list[float] = []
        self._finished = 0.0
        run_loop(FIRST_LOOK)
        Clock._max_fps = 0  # or each frame would first sleep until its turn, as in any Kivy window
        Window.bind(on_flip=self._finish_frame)

    def _finish_frame(self, *_: object) -> None:
        glFinish()
        self._finished = time.perf_counter()

    def touch_and_draw(self, point: Point) -> None:
        landed = time.perf_counter()
        super().touch_and_draw(point)
        if self._finished < landed:
            raise RuntimeError("a tap drew no frame")
        self.seconds.append(self._finished - landed)
        self.between_taps()

    def between_taps(self) -> None:
        Window.mainloop()
        EventLoop.idle()  # no finger is quick enough for the very next frame

    def start_game(self, seed: int, at_table: bool) -> None:
        play(self.shell, start_session(self.shell.database, seed, at_table))
        EventLoop.idle()
        self.between_taps()

    def play(self, most_inputs: int, seed: int = 1, at_random: bool = False) -> None:
        for key in itertools.islice(answers(self.screen.session, seed, at_random), most_inputs):
            give(self, key)


class HurriedHand(TimedHand):
    """It keeps every worker at trial waves, besides what the screens ask of them."""

    def __init__(self) -> None:
        super().__init__()
        self._build = next(decisions(LARGEST, 1))
        self._seeds = itertools.count(0, BATCH)
        self._asked: dict[str, Session] = {}

    def between_taps(self) -> None:
        adviser, session = self.shell.adviser, self.screen.session
        for topic in (f"busy-{number}" for number in range(2 * WORKERS)):
            if adviser.answer(topic) or self._asked.get(topic) is not session:
                first, self._asked[topic] = next(self._seeds), session
                adviser.ask(topic, self._build, TRIAL_WAVES, range(first, first + BATCH))
        super().between_taps()


class WatchingHand(TimedHand):
    """It lets each glide, slide and strike run to its end, and times the frames."""

    def __init__(self) -> None:
        super().__init__()
        self.frames: list[float] = []

    def between_taps(self) -> None:
        while self.shell.is_moving:
            self._now += FRAME
            time.sleep(FRAME)
            began = time.perf_counter()
            super().between_taps()
            if self._finished > began:
                self.frames.append(self._finished - began)
