"""Settings that Kivy reads once, when it is first imported."""

import logging
import os
import signal
from typing import Any

from hardware import display

_DEFAULTS = {
    "KIVY_NO_ARGS": "1",  # or it would parse our command line
    "KIVY_LOG_MODE": "PYTHON",
    "KIVY_NO_CONFIG": "1",
    "KIVY_NO_FILELOG": "1",
    "KIVY_WINDOW": "sdl2",  # the legacy X11 fall-back exits the process when it fails
    "KCFG_GRAPHICS_MAXFPS": "30",
    "KCFG_GRAPHICS_MULTISAMPLES": "0",
    "KCFG_KIVY_EXIT_ON_ESCAPE": "0",
    "KCFG_KIVY_LOG_LEVEL": "error",
}
_ON_CONSOLE = {
    "KCFG_GRAPHICS_VSYNC": "1",  # unsynchronised flips garble the picture on a Pi 4
    "KCFG_GRAPHICS_SHOW_CURSOR": "0",
}


def configure(size: tuple[int, int], *, fullscreen: bool = False) -> None:
    console = display.on_console()
    for name, value in (_DEFAULTS | _ON_CONSOLE if console else _DEFAULTS).items():
        os.environ.setdefault(name, value)
    if driver := display.video_driver():
        os.environ["SDL_VIDEODRIVER"] = driver
    os.environ["KCFG_GRAPHICS_WIDTH"], os.environ["KCFG_GRAPHICS_HEIGHT"] = map(str, size)
    if fullscreen or console:
        os.environ["KCFG_GRAPHICS_FULLSCREEN"] = "auto"

    # A window that does not open is reported in our own words, and a desktop needs no touch library.
    noise = ("Window provider", "Unable to get a Window", "AudioSDL2", *(() if console else ("MTDev",)))
    logging.getLogger("kivy").addFilter(
        lambda record: not any(words in record.getMessage() for words in noise)
    )

    from kivy.config import Config

    # A desktop turns touches into clicks, and reading the panel too would double them.
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    Config.set("input", "mouse", "mouse,disable_multitouch")
    if console:
        Config.set("input", "%(name)s", "probesysfs,provider=mtdev,select_all=0")


def skip_widget_styles() -> None:
    """Kivy spends a fifth of its start on the looks of widgets that we never use. It finds them empty."""
    from kivy import kivy_data_dir, resources

    resources.Cache.append("kv.resourcefind", os.path.join(kivy_data_dir, "style.kv"), os.devnull)


def open_window() -> None:
    """Raises SystemExit if there is no display or no GL."""
    from kivy.base import EventLoop

    EventLoop.ensure_window()


def turn_window(rotation: int | None) -> None:
    """Turns the picture and the touches with it. None lays a full-screen portrait panel on its side."""
    from kivy.core.window import Window

    Window.unbind(on_resize=_lay_flat)
    if rotation is None:
        Window.bind(on_resize=_lay_flat)  # a desktop may give the full size only after the window opens
        _lay_flat(Window)
    else:
        _rotate(Window, rotation)


def _lay_flat(window: Any, *_: object) -> None:
    width, height = window.system_size
    fullscreen = os.environ.get("KCFG_GRAPHICS_FULLSCREEN") == "auto"
    _rotate(window, 90 if fullscreen and height > width else 0)


def _rotate(window: Any, rotation: int) -> None:
    if rotation != window.rotation:
        window.rotation = rotation
        window.update_viewport()  # Kivy does this by itself only when the size changes


def describe_gl() -> str:
    """Opens a hidden window, and names what draws in it."""
    os.environ["KCFG_GRAPHICS_WINDOW_STATE"] = "hidden"
    configure((100, 100))
    open_window()
    from kivy.graphics.opengl import GL_RENDERER, glGetString

    return str(glGetString(GL_RENDERER).decode(errors="replace"))


def close_on_sigterm() -> None:
    """Before the window opens. SDL would pass the signal on as a click on ✕, which unsaved play refuses."""
    from kivy.base import stopTouchApp
    from kivy.clock import Clock

    close = Clock.create_trigger(lambda _: stopTouchApp(), release_ref=False)
    signal.signal(signal.SIGTERM, lambda *_: close())
