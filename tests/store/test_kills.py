"""The app is killed at random moments. KILLS=200 does it that often; every second one is in the window."""

import os
import random
import shutil
import signal
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from tabletop.session.session import Session
from tabletop.store import disk
from tabletop.store.database import Database
from tabletop.store.history import saved_games
from tests.store.support import digest

KILLS = int(os.environ.get("KILLS", "3"))
LONGEST_ACTION = {"session": 0.01, "window": 0.1}  # seconds, roughly


def said_until_killed(home, number):
    luck, way = random.Random(number), ("session", "window")[number % 2]
    command = [sys.executable, "-m", "tests.store.victim", str(home), str(number), way]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True) as child:
        try:
            lines = [child.stdout.readline() for _ in range(luck.randint(4, 24 if way == "window" else 80))]
            time.sleep(luck.uniform(0, LONGEST_ACTION[way]))
        finally:
            child.kill()
        lines += child.stdout.readlines()
    assert child.returncode == -signal.SIGKILL, "it ended by itself"
    return [line.split() for line in lines]


def assert_holds_what_was_shown(database, said):
    """It may be one action further on: the one that was saved, but not yet shown."""
    shown = [(int(words[1]), int(words[2]), words[3]) for words in said if words[0] == "shown"]
    histories = {game: Session.open(database, game).history for game in {game for game, _, _ in shown}}
    for game, moment, state in shown:
        assert digest(histories[game].state(moment)) == state
    (game, moment, _), begun = shown[-1], said[-1][0]
    head = histories[game].head
    undone = begun == "undo" and head.id == histories[game].moment(moment).parent
    assert head.id == moment or undone or (begun == "answer" and head.parent == moment)
    assert saved_games(database)[0].id == game or begun == "start"


def test_a_killed_app_reopens_with_every_input_that_it_had_shown(tmp_path):
    home, copy, expected = tmp_path / "home", tmp_path / "copy", None
    for number in range(KILLS):
        said = said_until_killed(home, number)
        assert expected in (None, said[0][:3])

        # A copy is examined, so that the next run meets the files as the kill left them.
        with closing(Database(shutil.copytree(home, copy))) as database:
            assert not (database.damage or database.unsaved)
            assert database.rows("PRAGMA integrity_check") == [("ok",)]
            assert_holds_what_was_shown(database, said)
            for file in database.backups.files():
                with closing(disk.open_to_read(file)) as backup:
                    disk.check(backup)
            latest = Session.open(database, saved_games(database)[0].id)
            resumes = ["shown", str(latest.history.game), str(latest.history.head.id)]
            expected = resumes if latest.game.prompt else None
        shutil.rmtree(copy)
