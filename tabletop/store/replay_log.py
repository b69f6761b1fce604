"""The latest transactions, kept so that a file which lacks them can be brought up to date."""

import itertools
import os
import sqlite3
from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct

from tabletop.store.schema import Unsound

Values = Sequence[Any] | Mapping[str, Any]
Statement = tuple[str, Values]

BLANK = 0  # the stamp of a database that nothing has been saved in
KEPT_WHEN_SAVED = 1000  # an hour or two of play, which is what the newest backup may lack
BATCH = 50  # to a commit: few syncs, and little work lost when the disk fills again


class _Change(Struct, frozen=True):
    before: int  # the stamp of the database that it was made in
    statements: list[Statement]


def stamp_of(db: sqlite3.Connection) -> int:
    """Two databases with the same stamp hold the same things."""
    known = db.execute("SELECT 1 FROM sqlite_master WHERE name = 'stamp'").fetchone()
    row = db.execute("SELECT stamp FROM stamp").fetchone() if known else None
    if row is None:
        raise Unsound("it holds no saved games")
    return int(row[0])


def fresh_stamp() -> int:
    return int.from_bytes(os.urandom(7)) + 1


class Changes:
    def __init__(self, stamp: int = BLANK) -> None:
        self.stamp = stamp  # after the last of them
        self._made: deque[_Change] = deque()

    def add(self, statements: list[Statement], stamp: int) -> None:
        self._made.append(_Change(self.stamp, statements))
        self.stamp = stamp

    def trim(self) -> None:
        """Only for when they are all on disk."""
        while len(self._made) > KEPT_WHEN_SAVED:
            self._made.popleft()

    def follow_on_from(self, stamp: int) -> bool:
        return stamp == self.stamp or any(change.before == stamp for change in self._made)

    def replay(self, db: sqlite3.Connection) -> bool:
        """Makes those that `db` lacks. False, with nothing made, if they do not follow on from it."""
        stamp = stamp_of(db)
        due = list(itertools.dropwhile(lambda change: change.before != stamp, self._made))
        for start in range(0, len(due), BATCH):
            db.execute("BEGIN IMMEDIATE")
            with db:
                for change in due[start : start + BATCH]:
                    for statement in change.statements:
                        db.execute(*statement)
        return bool(due) or stamp == self.stamp
