"""The Kivy application."""

from io import BytesIO
from pathlib import Path

from kivy.app import App
from kivy.base import EventLoop
from kivy.core.image import Image
from kivy.core.window import Window
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
from kivy.graphics.texture import Texture

from tabletop.store.database import Database
from tabletop.ui import navigation
from tabletop.ui.common.power import may_close
from tabletop.ui.drawing.parts import Part
from tabletop.ui.hardware_link import HardwareLink
from tabletop.ui.housekeeping import Housekeeping
from tabletop.ui.safety import Rescue
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px


class TabletopApp(App):
    title = "Cloudspire Tabletop"

    def __init__(self, database: Database) -> None:
        super().__init__()
        self.database = database

    def build(self) -> Shell:
        return open_shell(self.database, advice_waits=True)

    def on_start(self) -> None:
        self.housekeeping = Housekeeping(self.root)
        Window.bind(on_request_close=lambda *_, **__: not may_close(self.root))

    def on_stop(self) -> None:
        self.housekeeping.stop()
        self.root.release()

    def open_settings(self, *_: object) -> bool:
        """Kivy would show its own settings on F1."""
        return False


def _rescue(shell: Shell) -> Rescue:
    """Their modules are loaded when something fails, which keeps the start quick."""

    def card() -> Part:
        from tabletop.ui.fault_sheet import fault_card

        return fault_card(shell, px(560), stranded=True)

    def sheet() -> None:
        from tabletop.ui.fault_sheet import open_fault

        open_fault(shell)

    def recovery() -> bool:
        from tabletop.ui.recovery_screen import RecoveryScreen

        if news := not isinstance(shell.screen, RecoveryScreen):
            shell.show(RecoveryScreen(shell))
        return news

    return Rescue(card, sheet, recovery)


def open_shell(database: Database, *, advice_waits: bool = False) -> Shell:
    shell = Shell(database, _rescue)
    if advice_waits:  # for the first frame
        shell.adviser.may_start.clear()
    shell.hardware = HardwareLink(shell)
    navigation.start(shell)
    return shell


def photograph(database: Database, file: Path) -> None:
    """Saves the screen that the app would open on."""
    Window.add_widget(open_shell(database))
    save_screenshot(file)


def save_screenshot(file: Path) -> None:
    """Draws whatever is in the window, and saves it as PNG."""
    for _ in range(2):
        EventLoop.idle()
    Window.dispatch("on_draw")
    width, height = Window.size[::-1] if Window.rotation % 180 else Window.size
    pixels = bytearray(glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE))
    pixels[3::4] = b"\xff" * (width * height)  # blending leaves the edges of text see-through
    picture = Texture.create(size=(width, height), colorfmt="rgba")
    picture.blit_buffer(bytes(pixels), colorfmt="rgba")
    png = BytesIO()
    Image(picture).save(png, flipped=True, fmt="png")
    file.write_bytes(png.getvalue())
