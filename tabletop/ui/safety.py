"""Keeps the window usable when a rule or the disk fails, and says that it has."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.logger import Logger
from msgspec import Struct

from tabletop.engine.prompts import Refused
from tabletop.store.database import Database, StoreError
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.theme import px

TEND_SECONDS = 2


class Layer(Protocol):
    """A screen or a sheet."""

    children: list[tuple[Part, float, float]]

    def centre(self, part: Part) -> None: ...

    def refresh(self) -> None: ...

    def settle(self) -> None: ...

    def fall_back(self) -> bool: ...


class Guarded(Protocol):
    """The shell."""

    database: Database
    repaint: Callable[[], object]

    @property
    def screen(self) -> Layer | None: ...

    def refresh(self) -> None: ...

    def tell(self, text: str, edge: theme.Colour = ...) -> None: ...

    def refuse(self, why: str) -> None: ...

    def drop_sheet(self, layer: object) -> bool: ...


class Rescue(Struct, frozen=True):
    """The screens that come after a failure."""

    fault_card: Callable[[], Part]
    open_fault: Callable[[], None]
    offer_recovery: Callable[[], bool]  # returns whether that is news


class Safety:
    def __init__(self, shell: Guarded, rescue: Rescue) -> None:
        self.shell, self._rescue = shell, rescue
        self.error: Exception | None = None  # the latest, for a bug report
        self._unannounced = False
        self._seen: set[str] = set()
        self.sign: Box | None = None
        self._unsaved = ""  # as last shown
        self._timer = Clock.schedule_interval(lambda _: self.tend(), TEND_SECONDS)

    def release(self) -> None:
        self._timer.cancel()

    def tend(self) -> None:
        database = self.shell.database
        before = database.damage
        database.tend(time.monotonic())
        if (database.unsaved, database.damage) != (self._unsaved, before):
            self.shell.refresh()

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Around anything that the player does."""
        try:
            yield
        except Refused as refusal:
            self.shell.refuse(str(refusal))
        except Exception as error:
            self.note(error)
            if self.shell.screen and not self.shell.database.damage:
                with self.showing(self.shell.screen):
                    self.shell.screen.settle()

    @contextmanager
    def showing(self, layer: Layer) -> Iterator[None]:
        """Around building or painting a screen or a sheet."""
        try:
            yield
        except Exception as error:
            was_sheet = self.shell.drop_sheet(layer)
            self.note(error, again=was_sheet)
            if was_sheet:
                return
            if not self.shell.database.damage and layer.fall_back():
                layer.refresh()
            else:
                layer.children, self._unannounced = [], False
                layer.centre(self._rescue.fault_card())

    def note(self, error: Exception, *, again: bool = True) -> None:
        """It is announced before the next frame. Without `again`, only if it is new and hides no other."""
        if again or not (repr(error) in self._seen or self._unannounced):
            Logger.error(str(error), exc_info=None if isinstance(error, StoreError) else error)
            self.error, self._unannounced = error, True
            self._seen.add(repr(error))
        self.shell.repaint()

    def announce(self) -> None:
        """Before each painting, so that no change of screen can sweep the news away."""
        shell, database = self.shell, self.shell.database
        unannounced, self._unannounced = self._unannounced, False
        if database.damage and self._rescue.offer_recovery():
            self._unsaved, unannounced = "", False
        if unannounced:
            self._rescue.open_fault()
        if bool(database.unsaved) != bool(self._unsaved):
            if not database.unsaved:
                shell.tell("Saving has caught up. Everything is saved.", theme.GOOD)
            elif database.newer_games is None:
                shell.tell(f"{database.unsaved} Play goes on, and saving will catch up when it can.")
            else:
                shell.tell(f"{database.unsaved} You can play, but nothing is saved.")
        self._unsaved = database.unsaved

    def paint_sign(self) -> None:
        """It stands in the margin under the top bar, where it hides nothing and takes no taps."""
        self.sign = None
        if self._unsaved:
            reason = self._unsaved.split(" (")[0].rstrip(".")
            words = f"Not saved: {reason[0].lower()}{reason[1:]}"
            sign = self.sign = Box(px(30 + 6.4 * len(words)), px(18), theme.HEALTH, radius=9)
            sign.centre(Text(words, sign.width, 13, theme.SKY, bold=True, align="center", fit=px(18)))
            middle = (Window.width - px(theme.CARD)) / 2
            sign.paint(middle - sign.width / 2, Window.height - px(theme.BAR + 13))
