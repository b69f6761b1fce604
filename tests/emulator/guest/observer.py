"""Loaded into the app in the emulated machine, as `usercustomize`. It changes nothing, and tells the host
what is on the screen and which touches have reached the window."""

import json
import os
import sys
import threading
import time
from pathlib import Path

REPORT = Path("/host/screen.json")


def watch():
    def running():
        app = getattr(sys.modules.get("kivy.app"), "App", None)
        return app and app.get_running_app() and app.get_running_app().root

    while not (shell := running()):
        time.sleep(1)
    from kivy.clock import Clock
    from kivy.core.window import Window

    touches, frames = [], []

    def report(_):
        game = getattr(getattr(shell.screen, "session", None), "game", None)
        seen = {
            "time": time.monotonic(),
            "frames": len(frames),
            "size": Window.size,
            "pointer": Window.show_cursor,
            "touches": touches,
            "buttons": {button.name: button.middle for button in shell.buttons() if button.action},
            "words": [part.plain for part in shell.uppermost().walk() if hasattr(part, "plain")],
            "turn": game and game.state.turn,
            "question": game and game.prompt and game.prompt.question,
        }
        REPORT.with_suffix(".part").write_text(json.dumps(seen))
        REPORT.with_suffix(".part").rename(REPORT)

    Window.bind(on_touch_down=lambda _, touch: touches.append(touch.pos), on_flip=frames.append)
    Clock.schedule_interval(report, 1)
    watch.kept = report  # Kivy's clock holds it weakly


if os.environ.get("TABLETOP_APPLIANCE"):
    threading.Thread(target=watch, daemon=True).start()
