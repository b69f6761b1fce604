"""The hardware screen, and shutting down."""

import pytest
from kivy.core.window import Window

from hardware import machine
from hardware.config import BUILDS, load_config
from tabletop.ui.common import power
from tabletop.ui.environment import turn_window
from tests.hardware.table import game_with
from tests.ui.test_playing import assert_tidy


@pytest.fixture
def table(open_table):
    table = open_table(game_with("event"))
    table.tap("Menu", "Hardware")
    return table


def test_presses_and_lines_are_shown_and_do_not_reach_the_game(table):
    table.press("face-2")
    table.device.send(b"Rolling...\nYou rolled: 4\n")
    table.until(lambda: "“You rolled: 4” → 4" in table.text())
    assert "GPIO 6 → face-2" in table.text()
    assert "“Rolling...” · not a roll" in table.text()
    table.tap("Primary")
    assert table.game.prompt.die == "event"


def test_a_button_is_assigned_by_pressing_it(table):
    table.tap("roll-event")
    table.panel.push(17)
    table.until(lambda: "GPIO 17 → roll-event" in table.text())
    table.tap("undo", "Primary", "Primary")
    table.restart()
    table.panel.push(17)
    table.until(lambda: "Event die" in table.message())
    assert "undo" not in load_config(table.home).pins.values()


def test_the_wiring_and_the_port_are_picked_by_touch(table):
    for tab in ("Display", "Buttons"):
        table.tap(f"Tab:{tab}")
        assert_tidy(table)
    table.tap("Build:One per die", "Tab:Roller", "Baud:115200")
    assert_tidy(table)
    table.until(lambda: "at 115200 baud" in table.text())
    table.tap("Port:off")
    table.until(lambda: "turned off" in table.text())
    config = load_config(table.home)
    assert (config.pins, config.baud, config.port) == (BUILDS["named"], 115200, "off")


def test_the_picture_is_turned(table):
    try:
        table.tap("Tab:Display", "Turn:180°")
        assert (Window.rotation, load_config(table.home).rotation) == (180, 180)
    finally:
        turn_window(0)


def test_a_full_screen_portrait_panel_is_laid_on_its_side(table, monkeypatch):
    monkeypatch.setenv("KCFG_GRAPHICS_FULLSCREEN", "auto")
    try:
        turn_window(None)
        assert Window.rotation == 0
        Window.size = (720, 1280)
        table.until(lambda: (table.screen.width, table.screen.height) == (1280, 720))
        assert Window.rotation == 90
    finally:
        turn_window(0)


@pytest.mark.parametrize(
    ("appliance", "status", "calls", "stops"), [("", 0, 0, 0), ("1", 0, 1, 1), ("1", 1, 2, 0)]
)
def test_shutting_down_asks_the_system_and_then_closes_the_app(
    open_table, monkeypatch, tmp_path, appliance, status, calls, stops
):
    log, stopped = tmp_path / "calls", []
    log.touch()
    for name in ("systemctl", "sudo"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho "$*" >>{log}\necho denied >&2\nexit {status}\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))  # the stubs, and nothing else
    monkeypatch.setenv("TABLETOP_APPLIANCE", appliance)
    monkeypatch.setattr(machine, "pi_model", lambda: "")
    monkeypatch.setattr(power, "stopTouchApp", lambda: stopped.append(1))
    table = open_table(game_with("event"))

    table.tap("Menu", "Shut down", "Turn off the Pi")

    assert (log.read_text().count("poweroff"), len(stopped)) == (calls, stops)
    assert ("would not shut down: denied" in table.message()) == bool(status)
