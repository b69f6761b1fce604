"""“Play on”: turns to the next step by itself, once this one has been shown and said."""

from collections.abc import Callable

from kivy.clock import Clock

from tabletop.ui.drawing.widgets import Action
from tabletop.ui.shell import Shell

LOOK_SECONDS = 0.1
BREATH = 0.5  # after the voice


class Playback:
    def __init__(self, shell: Shell, is_on_show: Callable[[], bool]) -> None:
        self._shell, self._is_on_show = shell, is_on_show
        self._page: object = None
        self._onward: Action | None = None
        self._due = 0.0
        self._look = Clock.create_trigger(lambda _: self.tick(), LOOK_SECONDS)

    def wait(self, page: object, seconds: float, onward: Action) -> None:
        """The time runs from when `page` was first given."""
        if page != self._page:
            self._page, self._due = page, self._shell.now() + seconds
        self._onward = onward
        self._look()

    def stop(self) -> None:
        self._onward = None
        self._look.cancel()

    def tick(self) -> None:
        shell = self._shell
        if self._onward is None or not self._is_on_show():
            self._page = None
            return
        if shell.voice.speaking or shell.sheets:
            self._due = max(self._due, shell.now() + BREATH * (1 + 3 * bool(shell.sheets)))
        if shell.now() < self._due:
            self._look()
            return
        onward, self._onward = self._onward, None
        with shell.safety.acting():
            onward()
