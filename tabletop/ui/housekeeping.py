"""Work that waits until a frame is on screen, so that neither the start nor a tap has to wait for it."""

import gc
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from importlib import import_module

from kivy.clock import Clock
from kivy.core.window import Window

from content import library
from tabletop.ui.drawing.atlas import atlas
from tabletop.ui.shell import Shell

SLICE_SECONDS = 0.02  # of chores between two looks at the touchscreen

# A full garbage collection takes longer than a tap may, so it is done after a frame instead of inside one.
NEVER = 1 << 30
DUE, OVERDUE = 20, 60  # partial collections since the last full one

# Whatever the first frame can do without is imported where it is used.
LATE_MODULES = (
    "content.parsing",
    "tabletop.ui.table.not_listed",
    "tabletop.ui.box.box_browser",
    "tabletop.ui.lobby.home_screen",
    "tabletop.session.position_file",
)


def _warming_up() -> list[Callable[[], object]]:
    """What a tap would otherwise load when it first needed it."""
    return [
        *(partial(import_module, name) for name in LATE_MODULES),
        *(partial(library.texts_in, file.name) for file in library.files_in("texts")),
        library.chips,
    ]


class Housekeeping:
    """Once the chores are done, it runs only after a new frame."""

    def __init__(self, shell: Shell) -> None:
        self._shell, self._frames = shell, 0
        self._cleared_at = 0
        self._chores: deque[Callable[[], object]] = deque()
        self._after_frame = Clock.create_trigger(lambda _: self._tidy())
        self._next_slice = Clock.create_trigger(lambda _: self._do_chores())
        self._thresholds = gc.get_threshold()
        gc.set_threshold(*self._thresholds[:2], NEVER)
        Window.bind(on_flip=self._flipped)

    def stop(self) -> None:
        gc.set_threshold(*self._thresholds)
        Window.unbind(on_flip=self._flipped)
        self._after_frame.cancel()
        self._next_slice.cancel()

    def _flipped(self, *_: object) -> None:
        self._after_frame()

    def _tidy(self) -> None:
        self._frames += 1
        if self._frames == 1:
            self._begin()
            return
        # A screen that crowds the atlas all by itself must not be painted for ever.
        if atlas().crowded and self._frames > self._cleared_at + 1:
            self._cleared_at = self._frames
            atlas().clear()
            self._shell.repaint()
        if gc.get_count()[2] > (OVERDUE if self._shell.is_moving else DUE):
            gc.collect()

    def _begin(self) -> None:
        gc.enable()
        self._shell.adviser.may_start.set()
        if self._shell.hardware:
            self._chores.append(self._shell.hardware.start)
        # What the start has made lasts, so the collector need never look it over.
        self._chores.extend([self._shell.voice.start, *_warming_up(), gc.freeze])
        self._do_chores()

    def _do_chores(self) -> None:
        end = time.monotonic() + SLICE_SECONDS
        while self._chores and time.monotonic() < end:
            with self._shell.safety.acting():
                self._chores.popleft()()
        if self._chores:
            self._next_slice()
