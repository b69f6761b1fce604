"""Database files: locking, opening, copying and setting aside, and what the disk's errors mean."""

import errno
import fcntl
import itertools
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from tabletop.store.schema import Unsound, format_of, migrate

SPARE_BYTES = 1 << 16  # with less free than this, a disk counts as full
WAL_BYTES = 5 << 20  # what the -wal file grows to before SQLite empties it
SHRINKABLE = "PRAGMA auto_vacuum = INCREMENTAL"
_SMALL_CACHE = "PRAGMA cache_size = -256"  # KB; play reads the latest rows only, and a check each page once
_REFUSALS = (
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_BUSY,
)


class _Connection(sqlite3.Connection):
    def execute(self, query: str, values: Any = (), /) -> sqlite3.Cursor:
        try:
            return super().execute(query, values)
        except UnicodeDecodeError as error:  # SQLite's complaint quotes the damaged bytes
            raise Unsound(error.object.decode(errors="replace")) from error


def is_damage(error: Exception) -> bool:
    return isinstance(error, Unsound) or _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_refusal(error: Exception) -> bool:
    """Whether the same write could succeed on a better disk."""
    return _code(error) in _REFUSALS


def cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def refusal_in_words(error: Exception, folder: Path) -> str:
    """SQLite says "disk I/O error" for most things, so the disk itself is asked as well."""
    code, number = _code(error), getattr(error, "errno", 0)
    nearest = next(place for place in (folder, *folder.absolute().parents) if os.path.exists(place))
    if code == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES) or not _writable(nearest):
        return "The disk is read-only."
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT) or not has_room(nearest, 0):
        return "The disk is full."
    if code == sqlite3.SQLITE_BUSY:
        return "Another program has the saved games open."
    return f"The disk is full or cannot be written to ({cause(error)})."


def _writable(folder: Path) -> bool:
    return os.access(folder, os.W_OK, effective_ids=True)


def has_room(folder: Path, size: int) -> bool:
    return free_bytes(folder) >= size + SPARE_BYTES


def free_bytes(folder: Path) -> int:
    return shutil.disk_usage(folder).free


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def lock(folder: Path) -> int:
    """Held until the descriptor is closed or the process dies. Raises BlockingIOError if it is taken.

    It is on the folder itself, since a lock file could not be made on a full or read-only disk.
    """
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(descriptor)
        raise
    return descriptor


def wal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


@contextmanager
def _connecting(address: str) -> Iterator[sqlite3.Connection]:
    """Closed only if the block fails."""
    connection = sqlite3.connect(address, uri=True, isolation_level=None, timeout=0, factory=_Connection)
    connection.text_factory = lambda text: text.decode(errors="replace")  # one bad name stops no list
    try:
        yield connection
    except BaseException:
        connection.close()
        raise


def open_to_read(path: Path) -> sqlite3.Connection:
    """Writes nothing and needs no room. It takes no lock either, so nobody else may be writing."""
    how = "mode=ro&vfs=unix-none" if wal_of(path).exists() else "immutable=1"
    with _connecting(f"{path.absolute().as_uri()}?{how}") as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # so that it makes no -shm file
    return connection


def open_alongside(path: Path) -> sqlite3.Connection:
    """Shared with this process alone. That needs no mapped -shm file, which a failing disk makes fatal."""
    with _connecting(f"{path.absolute().as_uri()}?mode=rw&vfs=unix-excl") as connection:
        return connection


def open_to_write(path: Path) -> sqlite3.Connection:
    connection = open_alongside(path)
    try:
        # FULL syncs every commit, so a power cut cannot take back an input that was shown as done.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(_SMALL_CACHE)
        connection.execute("PRAGMA secure_delete = OFF")  # or deleting a game would need as much room again
        if not has_room(path.parent, WAL_BYTES):  # or the -wal file would take what the database needs
            connection.execute("PRAGMA wal_autocheckpoint = 16")
        migrate(connection)
        connection.execute("BEGIN IMMEDIATE")  # a read-only file opens without complaint, but refuses this
        connection.rollback()
    except BaseException:
        connection.close()
        raise
    return connection


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    """A copy of `source`, or an empty database, in the current format."""
    with _connecting(":memory:") as connection:
        connection.execute("PRAGMA temp_store = MEMORY")
        if source:
            source.backup(connection)
        else:
            connection.execute(SHRINKABLE)
        migrate(connection)
    return connection


def check_tables(connection: sqlite3.Connection) -> None:
    """Takes no longer for a large file. To SQLite, a column whose name is damaged is merely another."""
    query = """SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table'"""
    with closing(in_memory()) as blank:
        try:
            current = format_of(connection) == format_of(blank)
            found = set(connection.execute(query))
        except sqlite3.Error as error:
            raise Unsound(str(error)) if _code(error) == sqlite3.SQLITE_ERROR else error from None
        if not format_of(connection) or (current and not found.issuperset(blank.execute(query))):
            raise Unsound("its tables are not the app’s")


def check(connection: sqlite3.Connection) -> None:
    """Reads every page."""
    check_tables(connection)
    connection.execute(_SMALL_CACHE)
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Unsound(verdict.splitlines()[-1])


def write_copy(source: sqlite3.Connection, file: Path) -> None:
    """The file appears whole, checked and synced, or not at all."""
    draft = file.with_name(".copy.part")
    ((pages,), (page_size,)) = (source.execute(f"PRAGMA page_{n}").fetchone() for n in ("count", "size"))
    _discard(draft)
    if not has_room(file.parent, pages * page_size):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    try:
        source.execute("VACUUM INTO ?", (str(draft.absolute()),))
        with closing(open_to_read(draft)) as copy:
            try:
                check(copy)
            except sqlite3.DatabaseError as error:
                raise OSError(errno.EIO, "the copy did not read back") from error
        sync(draft)
        draft.replace(file)
    finally:
        _discard(draft)
    sync(file.parent)


def _discard(draft: Path) -> None:
    for file in (draft, draft.with_name(f"{draft.name}-journal")):
        if file.exists():
            file.unlink()


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def set_aside(path: Path) -> Path:
    """Renames a database and its -wal file, and never over earlier ones."""
    names = (path.with_name(f"damaged-{number}.db") for number in itertools.count(1))
    aside = next(name for name in names if not (os.path.lexists(name) or os.path.lexists(wal_of(name))))
    for old, new in ((path, aside), (wal_of(path), wal_of(aside))):
        if old.exists():
            old.rename(new)
    sync(path.parent)
    return aside
