"""What the window is opened with on a desktop and on the console, and what `doctor` says about touch."""

import json
import os
import subprocess
import sys

import pytest

from hardware import checks, display
from hardware.config import FILE, load_config

SETTINGS = """
import json, os
from tabletop.ui.environment import configure
configure((800, 480))
from kivy.config import Config
providers = [Config.get("input", name).split(",")[0] for name in Config.options("input")]
graphics = [Config.get("graphics", name) for name in ("vsync", "show_cursor")]
print(json.dumps([os.environ["SDL_VIDEODRIVER"], providers, *graphics]))
"""
DISPLAY_SETTINGS = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")


def python(*args, **settings):
    env = {name: value for name, value in os.environ.items() if name not in DISPLAY_SETTINGS} | settings
    return subprocess.run([sys.executable, *args], env=env, capture_output=True, text=True, timeout=60)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"DISPLAY": ":0"}, ["x11", ["mouse"], "", "1"]),
        ({}, ["kmsdrm", ["mouse", "probesysfs"], "1", "0"]),
        ({"SDL_VIDEODRIVER": "KMSDRM", "DISPLAY": ":0"}, ["KMSDRM", ["mouse", "probesysfs"], "1", "0"]),
    ],
)
def test_the_video_driver_decides_how_touches_are_read(settings, expected):
    assert json.loads(python("-c", SETTINGS, **settings).stdout) == expected


def test_with_a_display_that_does_not_open_the_app_says_so(tmp_path):
    done = python("-m", "tabletop", TABLETOP_HOME=str(tmp_path), DISPLAY="not a display")
    assert done.returncode == 2
    assert done.stderr.startswith("tabletop: cannot open a window")


def test_an_old_touch_setting_still_loads(tmp_path):
    (tmp_path / FILE).write_text('{"touch": "mtdev", "baud": 19200}')
    assert load_config(tmp_path).baud == 19200


@pytest.mark.parametrize(
    ("axes", "readable", "level", "words"),
    [
        ("660800000000003", True, "ok", "Panel, read from"),
        ("660800000000003", False, "fault", "may not read Panel"),
        ("3", True, "fault", "No touchscreen"),
    ],
)
def test_doctor_checks_touch_on_the_console(monkeypatch, tmp_path, axes, readable, level, words):
    (tmp_path / "event0/device/capabilities").mkdir(parents=True)
    (tmp_path / "event0/device/capabilities/abs").write_text(f"{axes}\n")
    (tmp_path / "event0/device/name").write_text("Panel\n")
    (tmp_path / "card0").touch()
    for name in ("INPUTS", "CARDS"):
        monkeypatch.setattr(display, name, tmp_path)
    monkeypatch.setattr(display, "DEVICES", tmp_path if readable else tmp_path / "closed")
    monkeypatch.setattr(checks, "_loads", lambda _: True)
    monkeypatch.setenv("SDL_VIDEODRIVER", "kmsdrm")
    (finding,) = checks.check_touch()
    assert (finding.level, words in finding.text) == (level, True)
