"""The app in a window of its own, with a hand to touch it."""

from kivy.base import EventLoop
from kivy.core.window import Window

from tabletop.bench.hand import Hand
from tabletop.store.database import Database
from tabletop.ui.app import open_shell, save_screenshot
from tabletop.ui.drawing.parts import Text


class Player(Hand):
    def __init__(self, home, size=(800, 480)):
        super().__init__(None)
        EventLoop.ensure_window()
        Window.size = size
        self.home = home
        self.expects_errors = False
        self.launch()

    def launch(self):
        EventLoop.idle()
        self.database = Database(self.home)
        self.shell = open_shell(self.database)
        Window.add_widget(self.shell)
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
        EventLoop.idle()

    def text(self):
        """Everything that can be read."""
        layers = filter(None, (self.screen, *self.shell.sheets, self.shell.safety.sign, self.shell.message))
        return "\n".join(part.plain for layer in layers for part in layer.walk() if isinstance(part, Text))

    def screenshot(self, file):
        save_screenshot(file)
