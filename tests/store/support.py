"""Playing through a session, and the mishaps that can befall its disk."""

import hashlib
import os
import random
import resource
import sqlite3
from contextlib import closing, contextmanager
from functools import wraps

from tabletop.bots.random_player import RandomPlayer
from tabletop.engine.state import freeze
from tabletop.engine.tasks import TASKS
from tabletop.session.session import Session
from tabletop.store.inputs import Answer, Chance
from tabletop.store.settings import Rolling
from tests.support import scenario

NOBODY = 65534


def step_on(session, brain):
    chance = session.game.prompt.kind in ("roll", "draw")
    session.submit(Chance() if chance else Answer(key=brain.answer(session.game)))


def play(session, inputs, seed=1):
    brain = RandomPlayer(random.Random(seed))
    for _ in range(inputs):
        if session.game.prompt:
            step_on(session, brain)
    return session


def played(database, inputs, scenario_id="graft-1"):
    return play(Session.start(database, scenario(scenario_id), Rolling()), inputs)


def digest(state):
    return hashlib.sha256(freeze(state)).hexdigest()[:16]


def everything(database):
    tables = database.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {table: sorted(database.rows(f"SELECT * FROM {table}")) for (table,) in tables}


def back_up(database):
    database.backups.hurry()
    database.tend(0)
    database.backups.wait()


def edit(folder, *statement):
    """Changes the file behind the app's back."""
    with closing(sqlite3.connect(folder / "tabletop.db", isolation_level=None)) as db:
        db.execute(*statement)


def scribble(file, start=4096):
    """Overwrites all from `start`, in place. By default the header survives, as after a power cut."""
    with file.open("r+b") as stream:
        stream.seek(start)
        stream.write(b"\xff" * (file.stat().st_size - start))


@contextmanager
def full_disk(room=0):
    """The kernel refuses this process any write past `room` bytes into a file."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so root acts as nobody meanwhile."""
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    as_root = os.geteuid() == 0
    for path in modes:
        path.chmod(0o555 if path.is_dir() else 0o444)
    if as_root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if as_root:
            os.seteuid(0)
        for path, mode in modes.items():
            path.chmod(mode)


def crash(*_, **__):
    raise ZeroDivisionError


def break_task(monkeypatch, name, instead=crash):
    signature = TASKS[name]
    broken = wraps(signature.function)(lambda *args, **kwargs: instead(*args, **kwargs))  # it keeps the types
    monkeypatch.setattr(signature, "function", broken)
