"""Gives the room of deleted games back to the disk, even a full one."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from tabletop.store import disk

RESERVE = "reserve"
RESERVE_BYTES = 1 << 20
PAGES_AT_ONCE = 32  # each takes room in the -wal file before any comes back


def keep_reserve(folder: Path) -> None:
    """Deleting is itself a write, so a little room is held for it. It takes half of what is free at most."""
    with suppress(OSError):
        file = folder / RESERVE
        held = file.stat().st_size if file.exists() else 0
        if more := min(RESERVE_BYTES - held, disk.free_bytes(folder) // 2):
            with file.open("ab") as out:
                out.write(bytes(more))


def spend_reserve(folder: Path) -> None:
    with suppress(OSError):
        (folder / RESERVE).unlink()


def shrink(connection: sqlite3.Connection, file: Path) -> None:
    def setting(name: str) -> int:
        return int(connection.execute(f"PRAGMA {name}").fetchone()[0])

    def empty_wal() -> None:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    empty_wal()
    if setting("auto_vacuum"):
        for _ in range(0, setting("freelist_count"), PAGES_AT_ONCE):
            connection.executescript(f"PRAGMA incremental_vacuum({PAGES_AT_ONCE})")
            if not disk.has_room(file.parent, disk.WAL_BYTES):
                empty_wal()
    elif disk.has_room(
        file.parent, 2 * (setting("page_count") - setting("freelist_count")) * setting("page_size")
    ):
        # A file of format 1 has to be written afresh, once. Until then, new saves fill its free pages.
        connection.execute(disk.SHRINKABLE)
        connection.execute("VACUUM")
    empty_wal()
