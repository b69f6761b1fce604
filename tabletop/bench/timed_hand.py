"""Plays in the app's window, and times every tap."""

import itertools
import time

from kivy.base import EventLoop
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.graphics.opengl import glFinish

from tabletop.bench.answering import give
from tabletop.bench.games import answers, start_session
from tabletop.bench.hand import Hand
from tabletop.bench.loop import run_loop
from tabletop.ui.drawing.shapes import Point
from tabletop.ui.navigation import play

FIRST_LOOK = 1  # seconds between the first frame and the first tap


class TimedHand(Hand):
    """A tap lasts from the finger's landing until GL has finished the frame that answers it."""

    def __init__(self, pause: float = 0) -> None:
        super().__init__(Window.children[0])
        self.pause = pause  # seconds between taps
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
        self._think()

    def _think(self) -> None:
        end = time.monotonic() + self.pause
        while True:
            Window.mainloop()
            EventLoop.idle()  # no finger is quick enough for the very next frame
            if time.monotonic() >= end:
                return

    def start_game(self, seed: int, at_table: bool) -> None:
        play(self.shell, start_session(self.shell.database, seed, at_table))
        EventLoop.idle()
        self._think()

    def play(self, most_inputs: int, seed: int = 1, at_random: bool = False) -> None:
        for key in itertools.islice(answers(self.screen.session, seed, at_random), most_inputs):
            give(self, key)
