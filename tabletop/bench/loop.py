"""Kivy's main loop, run by hand."""

import time

from kivy.base import EventLoop


def run_loop(seconds: float) -> None:
    """Kivy's own loop, at its own pace."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        EventLoop.idle()
        EventLoop.window.mainloop()
