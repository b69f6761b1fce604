"""Checks the database and keeps a few rotating backups, on a thread that no tap waits for."""

import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from tabletop.store import disk
from tabletop.store.replay_log import BLANK, stamp_of

KEPT = 3
FIRST_AFTER = 30  # seconds, so that start-up has the disk to itself
INTERVAL = 300
BYTES_AN_HOUR = 50_000_000  # a larger file is copied less often, to spare the SD card
SMALL = BYTES_AN_HOUR * INTERVAL // 3600  # up to this size, the interval alone keeps to that
STEPS_BETWEEN_LOOKS = 5000  # of SQLite's, before it asks whether to stop


class Rotation:
    def __init__(self, database: Path) -> None:
        self.database, self.folder = database, database.parent / "backups"
        self.damage = ""  # what the latest check found
        self._due: float | None = None
        self._copied: float | None = None  # when the newest backup was begun
        self._covered: int | None = None  # the stamp that has been checked and backed up
        self._thread: threading.Thread | None = None
        self._stopping = False

    def files(self) -> list[Path]:
        """The newest first, by number, since a Pi's clock can jump."""
        return sorted(self.folder.glob(f"tabletop-{'[0-9]' * 6}.db"), reverse=True)

    def hurry(self) -> None:
        self._due = float("-inf")

    def start_if_due(self, now: float, stamp: int) -> None:
        if self._due is None:
            self._due = now + FIRST_AFTER
        idle = not (self._thread and self._thread.is_alive())
        if idle and now >= self._due and stamp not in (BLANK, self._covered):
            copying = now >= self._next_copy(now)
            if copying or self._covered is None:  # the check after the start is never put off
                self._due = now + INTERVAL
                self._thread = threading.Thread(target=self._run, args=(copying, now), name="backup")
                self._thread.start()

    def _next_copy(self, now: float) -> float:
        with suppress(OSError, IndexError):
            if self._copied is None and (age := time.time() - self.files()[0].stat().st_mtime) >= 0:
                self._copied = now - age
            if self._copied is not None and (size := self.database.stat().st_size) > SMALL:
                return self._copied + 3600 * size / BYTES_AN_HOUR
        return now

    def keep_only_newest(self) -> None:
        for old in self.files()[1:]:
            with suppress(OSError):
                old.unlink()

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def stop(self) -> None:
        """Abandons a backup that is under way."""
        self._stopping = True
        self.wait()
        self._stopping = False

    def _run(self, copying: bool, now: float) -> None:
        try:
            with closing(disk.open_alongside(self.database)) as source:
                source.set_progress_handler(lambda: self._stopping, STEPS_BETWEEN_LOOKS)
                stamp = stamp_of(source)
                disk.check(source)
                if copying:
                    self._back_up(source, stamp, now)
                self._covered = stamp if copying else BLANK
        except (sqlite3.Error, OSError) as error:
            # Anything but damage waits for the next turn: a failing disk is reported by saving itself.
            self.damage = disk.cause(error) if disk.is_damage(error) else ""

    def _back_up(self, source: sqlite3.Connection, stamp: int, now: float) -> None:
        files = self.files()
        if files and _holds(files[0], stamp):
            return
        self.folder.mkdir(exist_ok=True)
        if not disk.has_room(self.folder, 2 * self.database.stat().st_size):
            return  # the last of the room is for play
        number = int(files[0].stem.removeprefix("tabletop-")) + 1 if files else 1
        disk.write_copy(source, self.folder / f"tabletop-{number:06}.db")
        self._copied = now
        for old in files[KEPT - 1 :]:
            old.unlink()


def _holds(file: Path, stamp: int) -> bool:
    with suppress(sqlite3.Error), closing(disk.open_to_read(file)) as backup:
        return stamp_of(backup) == stamp
    return False
