"""`tabletop doctor`."""

import json
import os
import platform
import subprocess
import sys
from argparse import Namespace
from collections.abc import Iterator

from hardware import checks, machine
from hardware.checks import Finding
from hardware.config import Config, ConfigError, load_config
from hardware.display import has_display
from hardware.speech import engine_for
from tabletop.store.database import home

# In a process of its own, since a broken driver can crash whatever loads it.
_PROBE = "from tabletop.ui.environment import describe_gl; print(describe_gl())"
_MARKS = {"ok": "ok", "note": "note", "fault": "FAULT"}


def run(args: Namespace) -> int:
    findings = list(_examine())
    faults = sum(finding.level == "fault" for finding in findings)
    if args.json:
        print(json.dumps({"ok": not faults, "findings": [vars(finding) for finding in findings]}))
    else:
        for finding in findings:
            print(f"{_MARKS[finding.level]:6}{finding.topic:10}{finding.text}")
            if finding.fix:
                print(f"{'':16}Fix: {finding.fix}")
        print(f"\nFaults to fix: {faults}." if faults else "\nNo faults.")
    return 1 if faults else 0


def _examine() -> Iterator[Finding]:
    computer = machine.pi_model() or f"{platform.system()} {platform.machine()}, not a Raspberry Pi"
    yield Finding("Computer", "ok", f"{computer}; Python {platform.python_version()}.")
    yield from checks.check_storage(home())
    try:
        config = load_config(home())
    except ConfigError as error:
        config = Config()
        yield Finding("Settings", "fault", str(error), "Correct the file, or delete it to get the defaults.")
    yield from checks.check_groups()
    yield from checks.check_buttons(config)
    yield from checks.check_roller(config)
    yield from checks.check_gl_libraries()
    yield from _check_window()
    yield from checks.check_touch()
    yield _check_voice()


def _check_voice() -> Finding:
    if engine := engine_for(home()):
        return Finding("Voice", "ok", f"Steps are spoken by {engine}, if there is a speaker.")
    return Finding("Voice", "note", "Nothing can speak the steps.", "Run `sudo apt-get install espeak-ng`.")


def _check_window() -> Iterator[Finding]:
    display = has_display()
    if not display:
        fix = "Run it from the desktop. Over SSH, put DISPLAY=:0 before the command."
        yield Finding("Display", "note", "There is none in this shell.", fix)
    renderer = _renderer({} if display else {"SDL_VIDEODRIVER": "offscreen"})
    if display and renderer:
        yield Finding("Display", "ok", "A window opens.")
    elif display:
        fix = (
            "Close the app, and check DISPLAY. "
            "With no desktop, join the video and render groups and install libgles2 libgbm1."
        )
        yield Finding("Display", "fault", "A window does not open.", fix)
        renderer = _renderer({"SDL_VIDEODRIVER": "offscreen"})
    if not renderer:
        fix = "Run `sudo apt-get install libgl1 libegl1 libgl1-mesa-dri`."
        yield Finding("GL", "fault", "OpenGL does not start.", fix)
    elif any(name in renderer for name in ("llvmpipe", "softpipe")):
        fix = "On a Pi, join the render group and keep dtoverlay=vc4-kms-v3d in config.txt."
        yield Finding("GL", "note", f"Drawing is done in software, by {renderer}.", fix)
    else:
        yield Finding("GL", "ok", f"Drawing is done by {renderer}.")


def _renderer(settings: dict[str, str]) -> str:
    command, env = [sys.executable, "-c", _PROBE], os.environ | settings
    try:
        done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60, check=False)
    except subprocess.TimeoutExpired:
        return ""
    return done.stdout.strip() if done.returncode == 0 else ""
