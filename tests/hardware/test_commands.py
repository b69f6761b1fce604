"""`tabletop dice`, `tabletop doctor`, and the app as a process of its own."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import closing, contextmanager

import pytest
from gpiozero import Button

from hardware import checks, machine
from hardware.config import Config, load_config, save_config
from tabletop.cli.main import main
from tabletop.session.session import Session
from tabletop.store.database import Database
from tabletop.store.inputs import Answer
from tabletop.store.settings import Rolling
from tests.hardware.bench import wait_for
from tests.hardware.table import game_with
from tests.store.support import edit


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path))
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")


@contextmanager
def running(*args):
    command, env = [sys.executable, "-m", "tabletop", *args], os.environ | {"KCFG_GRAPHICS_MAXFPS": "30"}
    with subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        watchdog = threading.Timer(60, process.kill)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            process.kill()


@pytest.fixture
def interruptible():
    """A background job ignores Ctrl-C, and its children would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_dice_prints_json_lines_as_they_arrive(device, interruptible):
    with running("dice", "--serial", str(device.path), "--json") as process:
        assert any("Connected" in line for line in process.stderr)
        device.send(b"Rolling...\r\nYou rolled 3 and 5\r\nBUTTON undo\r\n")
        printed = [json.loads(process.stdout.readline()) for _ in range(4)]
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate()[1]
    assert printed == [{"ignored": "Rolling..."}, {"roll": 3}, {"roll": 5}, {"button": "undo"}]
    assert process.returncode == 130


def test_dice_takes_only_lines_like_those_given(device):
    likes = ("--like", "Final value: #", "--like", "Both: # #")
    with running("dice", "--serial", str(device.path), *likes, "--json") as process:
        assert any("Connected" in line for line in process.stderr)
        device.send(b"3\r\nDone. Final value: 4\r\nBoth: 1 6\r\n")
        printed = [json.loads(process.stdout.readline()) for _ in range(4)]
    assert printed == [{"ignored": "3"}, {"roll": 4}, {"roll": 1}, {"roll": 6}]


def test_sigterm_closes_the_app_even_while_it_cannot_save(device, tmp_path):
    save_config(tmp_path, Config(port=str(device.path)))
    Database(tmp_path).close()
    edit(tmp_path, "PRAGMA user_version = 99")  # a newer release's file is never written to
    with running() as process:
        wait_for(lambda: device.send(b"HELLO tabletop-roller 1\n") or b"IDLE" in device.take())
        process.terminate()
        assert "was not saved" in process.communicate()[1]
    assert process.returncode == 0


def test_the_app_itself_takes_a_roll_and_saves_it(device, tmp_path):
    save_config(tmp_path, Config(port=str(device.path)))
    with closing(Database(tmp_path)) as database:
        game = Session.start(database, game_with("event"), Rolling()).history.game
    with running():
        wait_for(lambda: device.send(b"HELLO tabletop-roller 1\n") or b"WANT event 1" in device.take())
        device.send(b"ROLL 6\n")
        wait_for(lambda: b"IDLE" in device.take())
    with closing(Database(tmp_path)) as database:
        assert Session.open(database, game).history.head.input == Answer(key="6", source="roller")


@pytest.mark.parametrize(
    "options",
    [["--pattern", "("], ["--baud", "1"], ["--assign", "jump"], ["--serial", ""], ["--build", "ten"]],
)
def test_a_bad_option_is_one_plain_line(capsys, options):
    assert main(["dice", *options]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_dice_saves_options_and_assigns_a_button(panel, tmp_path):
    assert main(["dice", "--build", "single", "--baud", "115200", "--pattern", r"W(\d)", "--save"]) == 0
    done = threading.Event()

    def press():
        wait_for(lambda: len(panel.factory._reservations) > 1)
        while not done.is_set():
            panel.push(17)

    finger = threading.Thread(target=press)
    finger.start()
    status = main(["dice", "--assign", "undo"])
    done.set()
    finger.join()
    assert status == 0
    assert load_config(tmp_path) == Config(pins={26: "next", 17: "undo"}, baud=115200, pattern=r"W(\d)")


def test_doctor_reports_each_part_and_how_to_fix_a_fault(panel, device, tmp_path, capsys):
    save_config(tmp_path, Config(port=str(device.path)))
    with Button(5):
        assert main(["doctor", "--json"]) == 1
    findings = {finding["topic"]: finding for finding in json.loads(capsys.readouterr().out)["findings"]}
    assert [findings[topic]["level"] for topic in ("Buttons", "Roller", "Display")] == ["fault", "ok", "ok"]
    assert "GPIO 5" in findings["Buttons"]["text"]
    assert "python3-lgpio" in findings["Buttons"]["fix"]
    assert "Drawing is done" in findings["GL"]["text"]
    assert "spoken by espeak-ng" in findings["Voice"]["text"]


def test_doctor_names_the_groups_to_join(monkeypatch):
    import grp

    groups = [
        grp.struct_group((name, "x", gid, [])) for gid, name in enumerate(("gpio", "video", "render"), 900)
    ]
    monkeypatch.setattr(grp, "getgrall", lambda: groups)
    monkeypatch.setattr(machine, "pi_model", lambda: "Raspberry Pi 5")
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(os, "getgroups", lambda: [901])
    (finding,) = checks.check_groups()
    assert finding.level == "fault"
    assert "usermod -aG gpio,render" in finding.fix
