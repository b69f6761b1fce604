"""The bare `tabletop` command: opens the app."""

import gc
import os
import sys
from argparse import Namespace
from contextlib import closing

from hardware import display
from hardware.config import Config, ConfigError, load_config
from tabletop.cli.main import UsageError
from tabletop.store.database import Database, StoreError, home
from tabletop.ui.environment import close_on_sigterm, configure, open_window, skip_widget_styles, turn_window


def run(args: Namespace) -> int:
    if args.screenshot and display.on_console() and not os.environ.get("SDL_VIDEODRIVER"):
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    if not display.has_display():
        raise UsageError("there is no display to open a window on; run it from the desktop, or set DISPLAY")
    try:
        with closing(Database(home())) as database:
            _open(args, database)
            database.catch_up()
            if database.unsaved:
                print(f"tabletop: the latest play was not saved. {database.unsaved}", file=sys.stderr)
    except StoreError as error:
        raise UsageError(str(error)) from error
    finally:
        gc.enable()
    return 0


def _open(args: Namespace, database: Database) -> None:
    try:
        config = load_config(home())
    except ConfigError:
        config = Config()  # the app says what is wrong once it is open
    if not args.screenshot:
        gc.disable()  # the start makes little garbage; housekeeping turns it on after the first frame
    configure(args.size, fullscreen=args.fullscreen)
    skip_widget_styles()
    if not args.screenshot:
        close_on_sigterm()
    try:
        open_window()
    except SystemExit as error:  # how Kivy reports that it has no window
        raise UsageError(f"cannot open a window: {_window_advice()}") from error
    turn_window(config.rotation if args.rotate is None else args.rotate)
    from tabletop.ui.app import TabletopApp, photograph

    if not args.screenshot:
        TabletopApp(database).run()
        return
    try:
        photograph(database, args.screenshot)
    except OSError as error:
        raise UsageError(f"{args.screenshot}: cannot be written: {error.strerror}") from error


def _window_advice() -> str:
    if display.on_console():
        return (
            "another program has the screen, or this user may not draw on it. "
            "If a desktop is running, put DISPLAY=:0 before the command; otherwise run `tabletop doctor`"
        )
    return "check the display, and install the GL libraries: sudo apt-get install libgl1 libegl1"
