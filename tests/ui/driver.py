"""The app in a window of its own, with a hand to touch it."""

import time
from unittest.mock import patch

from kivy.base import EventLoop
from kivy.core.window import Window
from msgspec.structs import replace

from tabletop.advice.worker import work
from tabletop.advice.workers import Adviser
from tabletop.bench.hand import Hand
from tabletop.session.session import Session
from tabletop.store.database import Database
from tabletop.store.settings import BY_APP, load_settings
from tabletop.ui import navigation, shell
from tabletop.ui.app import open_shell, save_screenshot
from tabletop.ui.drawing.parts import Text


class AtOnce(Adviser):
    """Answers as it is asked, in this process."""

    def __init__(self, on_answer):
        super().__init__(on_answer, workers=0)

    def _ask(self, topic, game, function, batches):
        super()._ask(topic, game, function, batches)
        ask = self._asks[topic]
        if self.awaits(topic):
            first, *others = (work(*ask.table, function, args) for args in batches)
            ask.result, ask.finished = sum(others, first), len(batches)


class Player(Hand):
    def __init__(self, home, size=(800, 480), pace="all", aids=False):
        """`pace` is for both table and practice. None leaves the app's own defaults.

        Without `aids`, the outlook and the reply are off, and no worker is started.
        """
        super().__init__(None)
        EventLoop.ensure_window()
        Window.size = size
        self.home, self.pace, self.aids = home, pace, aids
        self.expects_errors = False
        self.launch()

    def launch(self):
        EventLoop.idle()
        self.database = Database(self.home)
        adviser = Adviser if self.aids else AtOnce
        with patch.multiple(shell, load_settings=self._settings, Adviser=adviser):
            self.shell = open_shell(self.database)
        Window.add_widget(self.shell)
        EventLoop.idle()
        self.put_off_questions()

    def _settings(self, database):
        settings = load_settings(database)
        settings = settings if self.aids else replace(settings, aids_off=("outlook", "reply"))
        return (
            replace(settings, pace_at_table=self.pace, pace_in_practice=self.pace) if self.pace else settings
        )

    def open_game(self, game, rolling=BY_APP, *, at_table=True):
        game.update(game.state, at_table=at_table)
        navigation.play(self.shell, Session.start(self.database, game, rolling))
        EventLoop.idle()
        self.put_off_questions()

    def touch(self, x, y):
        super().touch(x, y)
        self.raise_any_error()

    def raise_any_error(self):
        """The app outlives an error, but a test should not."""
        if self.shell.safety.error and not self.expects_errors:
            self.expects_errors = True
            raise self.shell.safety.error

    def quit(self):
        self.shell.release()
        Window.remove_widget(self.shell)
        self.database.close()
        self.raise_any_error()

    def restart(self):
        self.quit()
        self.launch()

    def press_key(self, key):
        self.look()
        Window.dispatch("on_key_down", ord(key), 0, key, [])
        Window.dispatch("on_key_up", ord(key), 0)
        EventLoop.idle()

    def text(self):
        """Everything that can be read."""
        layers = filter(None, (self.screen, *self.shell.sheets, self.shell.safety.sign, self.shell.message))
        return "\n".join(part.plain for layer in layers for part in layer.walk() if isinstance(part, Text))

    def screenshot(self, file):
        self.come_to_rest()
        save_screenshot(file)

    def await_advice(self):
        deadline = time.monotonic() + 120
        while True:  # a proposal that comes in raises the question of the reply
            self.screen.advised()
            EventLoop.idle()
            if not self.shell.adviser.busy:
                break
            while self.shell.adviser.busy:
                assert time.monotonic() < deadline
                time.sleep(0.02)
        self.screen.advised()
        EventLoop.idle()

    def come_to_rest(self):
        """Lets whatever moves arrive."""
        for _ in range(3):
            self.look(0.7)
            self.shell.repaint()
        self.shell.paint_if_due()
