"""The SQLite file that holds every game and campaign, the renown ledger and the settings.

When the disk refuses a write, a copy in memory takes the file's place, and the transactions that the
file has missed are made again once it accepts them. So no caller has to think about a full disk.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec import Struct
from platformdirs import user_data_path

from tabletop.store import disk, room
from tabletop.store.backups import Rotation
from tabletop.store.replay_log import Changes, Statement, Values, fresh_stamp, stamp_of
from tabletop.store.schema import NewerFormat, Unsound, format_of

FILE_NAME = "tabletop.db"


class StoreError(Exception):
    """Saved games cannot be read or written. The message is ready to show."""


class InUse(StoreError):
    """Another copy of the app has the folder."""


class Backup(Struct, frozen=True):
    file: Path
    made: float
    loses_nothing: bool  # everything since is still in memory


def home() -> Path:
    return Path(os.environ.get("TABLETOP_HOME") or user_data_path("cloudspire-tabletop"))


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.unsaved = ""  # why it is being kept in memory, ready to show
        self.damage = ""  # what became of the file; nothing can be written until `recover`
        self.newer_games: list[str] | None = None  # their names, if the file is from a newer release
        self.backups = Rotation(self.path)
        self._changes = Changes()
        self._lock: int | None = None
        self._spoiled = False  # the file is damaged, and has yet to be set aside
        self._connection = disk.in_memory()
        try:
            with self._explained("open"):
                self._open()
        except StoreError:
            if not self.damage:
                self._release()
                raise
        if not (self.unsaved or self.damage):
            room.keep_reserve(folder)

    def rows(self, query: str, *values: Any) -> list[Any]:
        with self._explained("read"):
            return self._connection.execute(query, values).fetchall()

    @contextmanager
    def transaction(self) -> Iterator["Transaction"]:
        """On disk when the block ends, unless `unsaved` says why not."""
        if self.unsaved:
            self.catch_up()
        if self.damage:
            raise StoreError(self.damage)
        transaction, stamp = Transaction(self._run), fresh_stamp()
        with self._explained("write to"):
            try:
                yield transaction
                transaction.execute("UPDATE stamp SET stamp = ?", (stamp,))
                self._run(transaction.statements, "COMMIT")
            except BaseException:
                self._connection.rollback()
                raise
        self._changes.add(transaction.statements, stamp)
        if not self.unsaved:
            self._changes.trim()

    def tend(self, now: float) -> None:
        """To be called every few seconds: saving catches up, and backups are made."""
        if self.damage:
            return
        if self.backups.damage:
            self._lose(self.backups.damage)
        elif self.catch_up():
            self.backups.start_if_due(now, self._changes.stamp)

    def catch_up(self) -> bool:
        """Tries to put on disk whatever is only in memory. Returns whether everything is saved."""
        if self.unsaved and not self.damage:
            try:
                self._return_to_disk()
            except (NewerFormat, StoreError) as error:
                self.unsaved = str(error)
            except (sqlite3.Error, OSError) as error:
                if not disk.is_damage(error):
                    self.unsaved = disk.refusal_in_words(error, self.path.parent)
                elif self.path.exists():
                    self._spoiled = True  # the copy in memory will replace it
                else:
                    self._lose(disk.cause(error))
        return not (self.unsaved or self.damage)

    def delete(self, query: str, *values: Any) -> None:
        """Deletes rows, and gives their room back to the disk."""
        folder = self.path.parent
        self.backups.stop()
        full = folder.exists() and not disk.has_room(folder, room.RESERVE_BYTES)
        if full:
            room.spend_reserve(folder)
            self.backups.keep_only_newest()
        with self.transaction() as db:
            db.execute(query, values)
            db.execute("DELETE FROM kits WHERE digest NOT IN (SELECT kit FROM games)")
        if self.catch_up():
            with suppress(sqlite3.Error):  # nothing is lost by it, and saving reports a failing disk
                room.shrink(self._connection, self.path)
        if full:
            room.keep_reserve(folder)

    def newest_backup(self) -> Backup | None:
        """The newest that is sound."""
        for file in self.backups.files():
            with suppress(sqlite3.Error, OSError, NewerFormat), closing(disk.open_to_read(file)) as backup:
                disk.check(backup)
                return Backup(file, file.stat().st_mtime, self._changes.follow_on_from(stamp_of(backup)))
        return None

    def recover(self, backup: Backup | None) -> None:
        """After damage, goes on from a backup, or else from nothing."""
        with self._explained("restore"):
            if backup:
                with closing(disk.open_to_read(backup.file)) as source:
                    self._use(disk.in_memory(source))
            if not (backup and self._changes.replay(self._connection)):
                self._changes = Changes(stamp_of(self._connection))
        self.damage, self.unsaved = "", "Not written yet."
        self.catch_up()

    def close(self) -> None:
        self.catch_up()
        self._release()

    def _release(self) -> None:
        self.backups.stop()
        self._connection.close()
        if self._lock is not None:
            os.close(self._lock)
        self._lock, self.unsaved = None, ""

    def _open(self) -> None:
        with suppress(OSError):  # a folder that cannot be made yet is claimed when it can
            self._claim()
        if not os.path.exists(self.path):
            if os.path.exists(disk.wal_of(self.path)) or self.backups.files():
                self._lose("")
            else:
                self.recover(None)
            return
        if not self.path.stat().st_size:
            raise Unsound("it is empty")  # SQLite would delete its -wal file
        self._use(disk.open_to_read(self.path))
        try:
            disk.check_tables(self._connection)
        except NewerFormat as newer:
            self.unsaved, self.newer_games = str(newer), _names_in(self._connection)
            self._use(disk.in_memory())
            return
        self._changes = Changes(stamp_of(self._connection))
        self._connection.close()
        try:
            self._connection = disk.open_to_write(self.path)
        except sqlite3.Error as error:
            self._connection = disk.open_to_read(self.path)
            self._move_to_memory(error)

    def _claim(self) -> None:
        try:
            self._lock = disk.lock(self.path.parent) if self._lock is None else self._lock
        except BlockingIOError as error:
            raise InUse(f"The app is already open with the games in {self.path.parent}.") from error

    def _use(self, connection: sqlite3.Connection) -> None:
        self.backups.stop()
        self._connection.close()
        self._connection = connection

    def _run(self, earlier: list[Statement], query: str, values: Values = ()) -> sqlite3.Cursor:
        """If the disk refuses it, the transaction begins again in memory, with its `earlier` statements."""
        try:
            if not self._connection.in_transaction:
                for statement in (("BEGIN IMMEDIATE", ()), *earlier):
                    self._connection.execute(*statement)
            return self._connection.execute(query, values)
        except sqlite3.Error as error:
            self._move_to_memory(error)
        return self._run(earlier, query, values)

    def _move_to_memory(self, error: sqlite3.Error) -> None:
        if self.unsaved or not disk.is_refusal(error):
            raise error
        self._connection.rollback()
        words = disk.refusal_in_words(error, self.path.parent)
        self._use(disk.in_memory(self._connection))
        self.unsaved = words

    def _return_to_disk(self) -> None:
        self._claim()
        if self._spoiled or (not self.path.exists() and disk.wal_of(self.path).exists()):
            self._set_aside()
        if self.path.exists():
            with closing(disk.open_to_read(self.path)) as found:
                format_of(found)
                if not self._changes.follow_on_from(stamp_of(found)):
                    raise StoreError("Another program has changed the saved games.")
        else:
            disk.write_copy(self._connection, self.path)
        connection = disk.open_to_write(self.path)
        try:
            self._changes.replay(connection)
        except BaseException:
            connection.close()
            raise
        self._use(connection)
        self.unsaved, self.newer_games = "", None

    def _lose(self, cause: str) -> None:
        """The file is moved before it is closed, or SQLite would write its -wal file into it."""
        self.backups.stop()
        self._spoiled = os.path.exists(self.path) or os.path.exists(disk.wal_of(self.path))
        self.damage = f"{FILE_NAME} is damaged ({cause})." if cause else f"{FILE_NAME} is missing."
        with suppress(OSError):  # on a read-only disk it waits where it is
            if self._spoiled:
                self.damage += f" What is left is kept as {self._set_aside()}."
        self._use(disk.in_memory())
        self.unsaved = self.backups.damage = ""

    def _set_aside(self) -> Path:
        aside, self._spoiled = disk.set_aside(self.path), False
        for newest in self.backups.files()[:1]:
            with suppress(OSError):  # out of the rotation's reach, in case the player starts afresh
                os.link(newest, aside.with_suffix(".backup.db"))
        return aside

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            if disk.is_damage(error):
                self._lose(disk.cause(error))
                raise StoreError(self.damage) from error
            raise StoreError(f"Cannot {verb} {self.path}: {disk.cause(error)}.") from error


class Transaction:
    """Its statements may be run again, so none may depend on the clock or on chance."""

    def __init__(self, run: Callable[[list[Statement], str, Values], sqlite3.Cursor]) -> None:
        self._run = run
        self.statements: list[Statement] = []

    def rows(self, query: str, *values: Any) -> list[Any]:
        return self.execute(query, values).fetchall()

    def execute(self, query: str, values: Values = ()) -> sqlite3.Cursor:
        cursor = self._run(self.statements, query, values)
        if cursor.description is None:  # it was no mere query
            self.statements.append((query, values))
        return cursor


Reader = Database | Transaction


def _names_in(newer: sqlite3.Connection) -> list[str]:
    with suppress(sqlite3.Error):
        return [str(name) for (name,) in newer.execute("SELECT name FROM games ORDER BY played DESC")]
    return []
