"""A worker that dies or is slow costs only its own advice, and none outlives the app."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tabletop.advice import workers
from tabletop.advice.outlook import trial_waves
from tabletop.advice.workers import OUTLOOK, Adviser
from tests.support import scenario, until

APP = """
import sys, time
from pathlib import Path
from tabletop.advice.workers import Adviser
from tests.support import scenario, until

Adviser().ask("slow", until(scenario("graft-1"), "prep"), "tests.advice.errands:dawdle", Path(sys.argv[1]))
time.sleep(600)
"""


@pytest.fixture
def game():
    return until(scenario("graft-1", seed=77), "prep")


def soon(condition):
    for _ in range(6000):
        if found := condition():
            return found
        time.sleep(0.01)
    raise AssertionError("it never happened")


def answered(adviser, game, function, *args, topic="topic"):
    adviser.ask(topic, game, function, *args)
    soon(lambda: not adviser.busy)
    return adviser.answer(topic)


def is_gone(pid):
    found = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True, check=False)
    return found.stdout.strip()[:1] in ("", "Z")


def pid_in(file):
    soon(file.exists)
    return int(file.read_text())


def test_answers_come_from_a_quiet_blind_process_that_ends_on_closing(game):
    heard = []
    with closing(Adviser(heard.append, workers=1)) as adviser:
        about = answered(adviser, game, "tests.advice.errands:about")
        assert about["pid"] != os.getpid()
        assert about["nice"] >= 15
        assert (about["kivy"], about["seed"]) == (False, 0)

        assert answered(adviser, game, "tests.advice.errands:echo", "a") == ("a", "prep")
        adviser.ask("topic", game, "tests.advice.errands:echo", "a")
        assert (adviser.busy, adviser.answer("topic")) == (False, ("a", "prep"))

        adviser.drop()
        assert adviser.answer("topic") is None
    assert set(heard) == {"topic"}
    assert is_gone(about["pid"])


def test_the_outlook_sharpens(game):
    sizes = []
    with closing(Adviser(lambda topic: sizes.append(adviser.answer(topic).trials), workers=1)) as adviser:
        adviser.ask_outlook(game, 10)
        soon(lambda: len(sizes) == 3)

        assert sizes == [4, 8, 10]
        assert adviser.answer(OUTLOOK) == trial_waves(game, range(10))


def test_a_death_or_an_error_costs_one_answer(game):
    with closing(Adviser(workers=1)) as adviser:
        assert answered(adviser, game, "tests.advice.errands:die") is None
        assert answered(adviser, game, "tests.advice.errands:fail") is None

        os.kill(
            answered(adviser, game, "tests.advice.errands:about")["pid"], signal.SIGKILL
        )  # while it is idle

        assert answered(adviser, game, "tests.advice.errands:echo", "a") == ("a", "prep")


def test_a_slow_worker_holds_up_no_other_and_ends_on_closing(game, tmp_path):
    with closing(Adviser(workers=2)) as adviser:
        adviser.ask("slow", game, "tests.advice.errands:dawdle", tmp_path / "pid")
        slow = pid_in(tmp_path / "pid")
        adviser.ask("quick", game, "tests.advice.errands:echo", "a")

        assert soon(lambda: adviser.answer("quick")) == ("a", "prep")
        assert (adviser.busy, adviser.answer("slow")) == (True, None)
    assert is_gone(slow)


@pytest.mark.parametrize("dropped", [True, False])
def test_a_slow_worker_is_replaced(game, tmp_path, monkeypatch, dropped):
    monkeypatch.setattr(workers, "GRACE", 0)
    with closing(Adviser(workers=1, patience=600 if dropped else 3)) as adviser:
        adviser.ask("slow", game, "tests.advice.errands:dawdle", tmp_path / "pid")
        slow = pid_in(tmp_path / "pid")
        if dropped:
            adviser.drop()

        assert answered(adviser, game, "tests.advice.errands:echo", "a") == ("a", "prep")
        assert is_gone(slow)


def test_no_worker_outlives_a_killed_app(tmp_path):
    command = [sys.executable, "-c", APP, str(tmp_path / "pid")]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stderr=subprocess.DEVNULL) as app:
        try:
            worker = pid_in(tmp_path / "pid")
        finally:
            app.kill()

    soon(lambda: is_gone(worker))
