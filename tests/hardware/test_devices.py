"""The real gpiozero Button on mock pins, and real pyserial on a pseudo-terminal."""

import re
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
from gpiozero import Button

from hardware import buttons as buttons_module
from hardware import machine, ports
from hardware.buttons import Buttons
from hardware.config import FILE, Config, ConfigError, load_config, save_config
from hardware.events import Line, Press, Status, Want
from hardware.rig import MOST_WAITING, Rig
from hardware.roller import Roller, open_port
from tests.hardware.bench import wait_for


def test_a_press_that_bounces_at_both_ends_and_is_held_is_one_press(panel):
    events, now = [], [0.0]
    with closing(Buttons(events.append, clock=lambda: now[0])) as buttons:
        buttons.watch({5: "next"})
        pin = panel.factory.pin(5)
        for now[0], down in [(0, 1), (0.002, 0), (0.005, 1), (9, 0), (9.003, 1), (9.006, 0)]:
            pin.drive_low() if down else pin.drive_high()
        assert events == [Press("next", 5)]
        now[0] = 9.2
        pin.drive_low()
        assert events == [Press("next", 5)] * 2


def test_a_busy_pin_is_reported_and_the_others_work(panel):
    events = []
    with Button(5), closing(Buttons(events.append)) as buttons:
        status = buttons.watch({5: "next", 6: "undo"})
        panel.push(6)
    assert (status.state, status.pins, events) == ("broken", {6}, [Press("undo", 6)])
    assert "GPIO 5" in status.text


def test_a_pi_without_lgpio_is_broken_and_another_computer_has_no_pins(monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    monkeypatch.setattr(machine, "pi_model", lambda: "")
    assert Buttons(print).watch({5: "next"}).state == "absent"
    monkeypatch.setattr(machine, "pi_model", lambda: "Raspberry Pi 5")
    status = Buttons(print).watch({5: "next"})
    assert status.state == "broken"
    assert "lgpio" in status.text


def running(config, **how):
    events = []
    roller = Roller(config, events.append, **how)
    roller.start()
    wait_for(lambda: events)
    return closing(roller), events


def test_a_usb_roller_is_found_among_other_ports(monkeypatch, device, tmp_path):
    found = [
        SimpleNamespace(device=str(tmp_path / "uart"), vid=None, description="built in"),
        SimpleNamespace(device=str(tmp_path / "modem"), vid=0x1234, description="modem", serial_number="1"),
        SimpleNamespace(device=str(device.path), vid=0x2341, description="Arduino Uno", serial_number="1"),
    ]
    monkeypatch.setattr(ports, "_scan", lambda: found)
    assert [port.description for port in ports.usb_ports()] == ["Arduino Uno", "modem"]
    roller, events = running(Config(), probing=True)
    with roller:
        device.send(b"4\n")
        wait_for(lambda: Line("4", (4,), guessed=True) in events)


def test_a_port_in_use_is_reported(device):
    with open_port(str(device.path), 9600):
        roller, events = running(Config(port=str(device.path)))
        with roller:
            assert events == [Status("roller", "broken", f"Another program is using {device.path}.")]


def test_nothing_is_written_to_a_roller_until_it_greets_us(device):
    closer, events = running(Config(port=str(device.path)))
    with closer as roller:
        roller.want = Want(1, "spire", 2, eager=True)
        wait_for(lambda: events)
        roller.refuse("roll")
        device.send(b"hello\n")
        wait_for(lambda: len(events) == 2 and not roller._refused)
        assert device.take() == b""
        device.send(b"HELLO tabletop-roller 1\r\n")
        assert wait_for(device.take) == b"WANT spire 2\r\n"
        roller.want = Want()
        assert wait_for(device.take) == b"IDLE\r\n"


def test_a_flood_of_chatter_neither_piles_up_nor_crowds_out_a_roll(device):
    woken = []
    with closing(Rig(Config(pins={}, port=str(device.path)), lambda: woken.append(1))) as rig:
        wait_for(lambda: len(woken) == 2)
        device.send(b"noise\n" * 5000 + b"4\n")
        wait_for(lambda: len(woken) == MOST_WAITING + 1)
        events = rig.drain()
    assert (len(events), events[-1].rolls) == (MOST_WAITING, (4,))


def test_settings_are_kept(tmp_path):
    config = Config(port="/dev/ttyACM0", pattern=r"W(\d)").assigning("undo", 5)
    save_config(tmp_path, config)
    assert load_config(tmp_path) == config
    assert (config.pins[5], 27 in config.pins) == ("undo", False)


def test_settings_read_as_people_type_them(tmp_path):
    typed = '{\r\n\t"Pins": {"17": "Roll Event"},\r\n\t"baud": "115200",\r\n\t"port": "Off"\r\n}'
    (tmp_path / FILE).write_bytes(typed.encode("utf-16"))
    assert load_config(tmp_path) == Config(pins={17: "roll-event"}, baud=115200, port="off")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"pins": {"40": "next"}}', "no GPIO 40"),
        ('{"pins": {"5": "jump"}}', "unknown action"),
        ('{"pattern": "("}', "not a regular expression"),
        ('{"speed": 1}', "unknown key `speed`"),
        ('{"pattern": "(?:(?:a{200}){200}){200}"}', "repeats more often"),
        ('{"like": ["Final value"]}', "needs one # for each die"),
        (r'{"pattern": "W=(\d+)"}', re.escape(r'typed twice: "W=(\\d+)"')),
        (r'{"pattern": "\bW"}', re.escape(r"type \\b for \b")),
        ("{", "not valid"),
    ],
)
def test_bad_settings_name_the_file_and_the_cause(tmp_path, text, cause):
    (tmp_path / FILE).write_text(text)
    with pytest.raises(ConfigError, match=rf"{FILE}:\d: .*{cause}"):
        load_config(tmp_path)


def test_the_gpio_chip_is_found_by_its_label(monkeypatch, tmp_path):
    labels = {11: "gpio-brcmstb@107d508500", 12: None, 14: "pinctrl-rp1", 15: "gpio-brcmstb@107d517c00"}
    opened = set()

    def open_chip(number):
        if labels[number] is None:
            raise PermissionError
        opened.add(number)
        return number

    lgpio = SimpleNamespace(error=PermissionError, gpiochip_open=open_chip, gpiochip_close=opened.remove)
    lgpio.gpio_get_chip_info = lambda number: [0, 54, f"gpiochip{number}", labels[number]]
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    monkeypatch.setitem(sys.modules, "gpiozero.pins.lgpio", SimpleNamespace(LGPIOFactory=dict))
    monkeypatch.setattr(buttons_module, "CHIPS", tmp_path)
    for number in labels:
        (tmp_path / f"gpiochip{number}").touch()

    assert (Buttons(print)._factory(), opened) == ({"chip": 14}, set())
    assert Buttons(print, chip=3)._factory() == {"chip": 3}
