"""How much is written to the disk, and getting room back."""

import os
import shutil
import subprocess
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tabletop.session.session import Session
from tabletop.store import backups, disk
from tabletop.store.database import Database
from tabletop.store.history import delete_game, saved_games
from tabletop.store.settings import Settings, save_settings
from tests.store.support import digest, play, played

FINISHED_GAME = 680_000  # bytes
FORMAT_1 = Path(__file__).parents[1] / "fixtures/format-1/tabletop.db"


def pad(database, game, size):
    """Makes a game as large as a long one, with a moment that nothing leads to."""
    with database.transaction() as db:
        query = (
            "INSERT INTO history (game, input, label, steps, snapshot) VALUES (?, '', '', '', zeroblob(?))"
        )
        db.execute(query, (game, size))


def used(folder):
    return sum(file.stat().st_size for file in folder.glob("tabletop.db*"))


@pytest.mark.parametrize("games", [5, 50, 100])
def test_an_hours_backups_come_to_under_100_mb_with_a_restart_and_finished_games(
    tmp_path, monkeypatch, games
):
    with closing(Database(tmp_path)) as database:
        pad(database, played(database, 1).history.game, games * FINISHED_GAME)
    copies, now = [], 0

    def copy(_, file):
        copies.append(games * FINISHED_GAME)
        file.touch()
        os.utime(file, (now, now))

    monkeypatch.setattr(disk, "write_copy", copy)
    monkeypatch.setattr(disk, "check", lambda _: None)
    monkeypatch.setattr(backups, "_holds", lambda *_: False)
    monkeypatch.setattr(backups.time, "time", lambda: now)
    for start in (0, 1800):
        with closing(Database(tmp_path)) as database:
            for now in range(start, start + 1800, 30):
                save_settings(database, Settings(seat=now % 6))
                if now % 1200 == 0:
                    database.backups.hurry()
                database.tend(now - start)
                database.backups.wait()

    assert 0 < sum(copies) < 100_000_000


@pytest.mark.parametrize("old", [False, True], ids=["new", "format 1"])
def test_deleting_a_game_shrinks_the_file(tmp_path, old):
    if old:
        shutil.copy(FORMAT_1, tmp_path)
    with closing(Database(tmp_path)) as database:
        game = played(database, 1).history.game
        pad(database, game, 3_000_000)
    before = used(tmp_path)
    with closing(Database(tmp_path)) as database:
        delete_game(database, game)
        assert used(tmp_path) < before - 2_900_000


@pytest.fixture
def small_disk(tmp_path):
    if subprocess.run(
        ["mount", "-t", "tmpfs", "-o", "size=12m", "small", tmp_path], capture_output=True
    ).returncode:
        pytest.skip("only root may mount a small disk")
    yield tmp_path
    subprocess.run(["umount", "--lazy", tmp_path], check=True)


@pytest.mark.parametrize("old", [False, True], ids=["new", "format 1"])
def test_on_a_full_disk_deleting_games_lets_saving_catch_up_and_go_on(small_disk, old):
    if old:
        shutil.copy(FORMAT_1, small_disk)
    with closing(Database(small_disk)) as database:
        finished = [played(database, 1).history.game for _ in range(3)]
        for game in finished:
            pad(database, game, FINISHED_GAME)
    with closing(Database(small_disk)) as database:
        session = played(database, 1)
        with suppress(OSError):
            (small_disk / "film").write_bytes(bytes(20_000_000))
        play(session, 30)
        assert database.unsaved == "The disk is full."

        for game in finished[:2]:
            delete_game(database, game)
        assert not database.unsaved
        play(session, 60)
        assert database.catch_up()
    with closing(Database(small_disk)) as database:
        assert digest(Session.open(database, session.history.game).game.state) == digest(session.game.state)
        assert [game.id for game in saved_games(database) if game.id in finished] == finished[2:]
