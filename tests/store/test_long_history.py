"""Starting, an input and undo do the same work however long the history is. It is counted, not timed."""

import sqlite3
from contextlib import closing

from tabletop.session.session import Session
from tabletop.store.database import Database
from tabletop.store.history import saved_games
from tabletop.store.settings import load_settings
from tests.store.support import play, played


def sqlite_steps(folder, games, monkeypatch):
    with closing(Database(folder)) as database:
        database.rows("PRAGMA synchronous = OFF")
        for _ in range(games):
            session = played(database, 2)
        history = session.history
        for _ in range(games * 30):
            history.append(history.head.id, history.head.input, "", [], session.game.state)
    steps, connect = [], sqlite3.connect

    def counting(*args, **options):
        connection = connect(*args, **options)
        connection.set_progress_handler(lambda: steps.append(1), 1)
        return connection

    with monkeypatch.context() as patched:
        patched.setattr(sqlite3, "connect", counting)
        with closing(Database(folder)) as database:
            load_settings(database)
            session = play(Session.open(database, saved_games(database, 1)[0].id), 1)
            session.history.leading_to(session.history.head.id, 12)
            session.undo()
            session.redo()
    return len(steps)


def test_ten_times_the_history_is_no_more_work(tmp_path, monkeypatch):
    short, long = (sqlite_steps(tmp_path / str(games), games, monkeypatch) for games in (2, 20))

    assert 0 < long <= short
