"""Looks for what would stop the buttons, the roller or the screen from working, and says how to fix it."""

import ctypes
import getpass
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from hardware import display, machine, ports
from hardware.buttons import Buttons
from hardware.config import AUTO, OFF, Config
from hardware.roller import explain, open_port

GROUPS = {
    "gpio": "buttons",
    "dialout": "a roller",
    "input": "touch",
    "video": "the screen",
    "render": "fast GL",
}
_BACK_END_FIX = (
    "Run `sudo apt-get install python3-lgpio`, and make .venv with --system-site-packages, as scripts/setup "
    "does; never install lgpio with pip. If a pin is busy, close the app or choose another pin."
)


@dataclass(frozen=True)
class Finding:
    topic: str
    level: Literal["ok", "note", "fault"]
    text: str
    fix: str = ""


def check_groups() -> Iterator[Finding]:
    if sys.platform != "linux":
        return
    import grp

    needed = GROUPS if machine.pi_model() else {"dialout": GROUPS["dialout"]}
    held = {*os.getgroups(), os.getegid()}
    missing = [
        group.gr_name for group in grp.getgrall() if group.gr_name in needed and group.gr_gid not in held
    ]
    if not missing or os.geteuid() == 0:
        yield Finding("Groups", "ok", "This user may use the devices.")
        return
    text = f"This user is not in {', '.join(f'{group} (for {needed[group]})' for group in missing)}."
    fix = f"Run `sudo usermod -aG {','.join(missing)} {getpass.getuser()}`, then log in again."
    yield Finding("Groups", "fault" if machine.pi_model() else "note", text, fix)


def check_buttons(config: Config) -> Iterator[Finding]:
    if machine.pi_model() and not os.access(".", os.W_OK):
        text = "lgpio needs to make a pipe in the current folder, which cannot be written."
        yield Finding("Buttons", "fault", text, "Start from your home folder.")
    buttons = Buttons(lambda _: None, config.gpio_chip)
    try:
        status, held = buttons.watch(config.pins), buttons.held()
    finally:
        buttons.close()
    if status.state == "broken":
        yield Finding("Buttons", "fault", status.text, _BACK_END_FIX)
    elif status.state == "ready":
        wiring = ", ".join(f"{pin} {action}" for pin, action in sorted(config.pins.items()))
        yield Finding("Buttons", "ok", f"GPIO {wiring}. `tabletop dice` shows each press.")
    else:
        yield Finding("Buttons", "note", f"{status.text} Touch does everything that buttons do.")
    for pin in held:
        fix = "Use the switch's normally open contacts; on a four-legged one, two diagonal legs."
        yield Finding("Buttons", "fault", f"GPIO {pin} ({config.pins[pin]}) is held down.", fix)


def check_roller(config: Config) -> Iterator[Finding]:
    if config.port == OFF:
        yield Finding("Roller", "note", "It is turned off.", "Run `tabletop dice --serial auto --save`.")
        return
    if config.port == AUTO:  # opening a stranger's port could reset it
        if found := ", ".join(f"{port.path} ({port.description})" for port in ports.usb_ports()):
            fix = "If one is a roller, choose it in the app, or run `tabletop dice --serial PORT --save`."
            yield Finding("Roller", "note", f"No port has been chosen among {found}.", fix)
        else:
            fix = "If there is one, try another cable: some carry only power."
            yield Finding("Roller", "note", "No USB roller is plugged in.", fix)
        return
    try:
        open_port(config.port, config.baud).close()
    except Exception as error:
        status = explain(config.port, error)
        fix = "Close the app if it is open, or pick a port: `tabletop dice --serial PORT --save`."
        yield Finding("Roller", "note" if status.state == "absent" else "fault", status.text, fix)
    else:
        text = f"{config.port} opens at {config.baud} baud. `tabletop dice` shows its lines."
        yield Finding("Roller", "ok", text)


def check_gl_libraries() -> Iterator[Finding]:
    needed = (
        {"libGL.so.1": "libgl1 libgl1-mesa-dri", "libEGL.so.1": "libegl1"} if sys.platform == "linux" else {}
    )
    for library, packages in needed.items():
        if not _loads(library):
            yield Finding("GL", "fault", f"{library} is missing.", f"Run `sudo apt-get install {packages}`.")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def check_touch() -> Iterator[Finding]:
    screens = display.touchscreens()
    if not (display.on_console() and display.has_display()):
        if screens:
            yield Finding("Touch", "ok", f"{', '.join(screens.values())}, read through the desktop.")
        else:
            yield Finding("Touch", "note", "No touchscreen was found. A mouse does the same.")
        return
    if not screens:
        fix = "Check the display’s cable, and its USB lead if it has one. Then start the app again."
        yield Finding("Touch", "fault", "No touchscreen was found, and the console shows no pointer.", fix)
    elif not _loads("libmtdev.so.1"):
        fix = "Run `sudo apt-get install libmtdev1t64` (libmtdev1 on Bookworm)."
        yield Finding("Touch", "fault", "The console needs libmtdev.so.1 to read touches.", fix)
    else:
        for device, name in screens.items():
            if os.access(device, os.R_OK):
                yield Finding("Touch", "ok", f"{name}, read from {device}.")
            else:
                fix = f"Run `sudo usermod -aG input {getpass.getuser()}`, then log in again."
                yield Finding("Touch", "fault", f"This user may not read {name} at {device}.", fix)


def check_storage(folder: Path) -> Iterator[Finding]:
    existing = next(path for path in (folder, *folder.absolute().parents) if os.path.exists(path))
    if not (existing.is_dir() and os.access(existing, os.W_OK)):
        fix = "Make it yours, or set TABLETOP_HOME to another folder."
        yield Finding("Saves", "fault", f"{folder} cannot be written.", fix)
    elif machine.pi_model() and "overlayroot=tmpfs" in Path("/proc/cmdline").read_text():
        fix = "Turn it off in `sudo raspi-config`, under Performance Options."
        yield Finding("Saves", "fault", "The overlay file system loses every save at power-off.", fix)
    else:
        yield Finding("Saves", "ok", f"They are kept in {folder}.")
