"""The tables, and the migrations that bring an older file up to date. See docs/saving.md."""

import sqlite3
from collections.abc import Callable

# Of a game's kit, inputs, steps and snapshots. Raise it when an older release would misread them.
GAME_FORMAT = 2

_FORMAT_1 = """
CREATE TABLE kits (digest TEXT PRIMARY KEY, kit BLOB NOT NULL);
CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    series TEXT NOT NULL,
    number INTEGER NOT NULL,
    other_boxes BLOB NOT NULL,
    played INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    format INTEGER NOT NULL,  -- the GAME_FORMAT of the release that last played it
    kit TEXT NOT NULL REFERENCES kits,
    scenario TEXT NOT NULL,
    name TEXT NOT NULL,
    at_table INTEGER NOT NULL,
    rolling BLOB NOT NULL,
    campaign INTEGER REFERENCES campaigns ON DELETE CASCADE,
    terms BLOB,
    head INTEGER,
    bookmark BLOB,  -- how far the table has caught up
    wave INTEGER NOT NULL DEFAULT 0,
    result TEXT NOT NULL DEFAULT '',
    played INTEGER NOT NULL DEFAULT 0  -- a counter, since a Pi's clock can jump
);
CREATE INDEX games_by_play ON games (played);
CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    parent INTEGER,
    redo INTEGER,
    input BLOB NOT NULL,
    label TEXT NOT NULL,
    steps BLOB NOT NULL,  -- packed
    snapshot BLOB NOT NULL  -- packed, and primed with the game's first snapshot
);
CREATE INDEX history_by_game ON history (game);
CREATE TABLE renown (
    id INTEGER PRIMARY KEY,
    game INTEGER UNIQUE,  -- none for a chapter played on paper; the line outlives a deleted game
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    scenario TEXT NOT NULL,
    earned INTEGER NOT NULL,
    win BLOB NOT NULL,
    picked INTEGER NOT NULL
);
CREATE TABLE scores (
    game INTEGER PRIMARY KEY,  -- the line outlives a deleted game
    faction TEXT NOT NULL,
    at_table INTEGER NOT NULL,
    score INTEGER NOT NULL
);
CREATE TABLE maps (scenario TEXT PRIMARY KEY, layout BLOB NOT NULL);
CREATE TABLE map_drafts (scenario TEXT PRIMARY KEY, versions BLOB NOT NULL);
CREATE TABLE box (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    subject TEXT NOT NULL,
    game INTEGER NOT NULL,  -- in which it was entered, or 0; the row outlives a deleted game
    entry BLOB,  -- none once it is forgotten
    UNIQUE (game, subject)
);
CREATE TABLE put_off (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    subject TEXT NOT NULL,
    PRIMARY KEY (game, subject)
);
CREATE TABLE settings (key TEXT PRIMARY KEY, value BLOB NOT NULL);
CREATE TABLE stamp (
    stamp INTEGER NOT NULL  -- each transaction leaves a new one
);
INSERT INTO stamp VALUES (0);
"""


def _format_1(db: sqlite3.Connection) -> None:
    for statement in _FORMAT_1.split(";\n"):
        db.execute(statement)


def _format_2(db: sqlite3.Connection) -> None:
    """A line that Undo takes back keeps its place, so that Redo cannot move it ahead of later ones."""
    for table in ("renown", "box"):
        db.execute(f"ALTER TABLE {table} ADD COLUMN undone INTEGER NOT NULL DEFAULT 0")
    db.execute("ALTER TABLE games ADD COLUMN seats BLOB")  # those that the app holds, with their orders
    db.execute("ALTER TABLE games ADD COLUMN trial_of INTEGER")  # the game that it was forked from
    db.execute("ALTER TABLE games ADD COLUMN played_at INTEGER NOT NULL DEFAULT 0")  # to show; `played` sorts


# Each takes a file from the format before it to its own. Add to the end, and never edit a released one.
MIGRATIONS: list[Callable[[sqlite3.Connection], None]] = [_format_1, _format_2]


class NewerFormat(Exception):
    """The message is ready to show."""


class Unsound(sqlite3.DatabaseError):
    """Damage that a check has found."""


def format_of(db: sqlite3.Connection) -> int:
    """Raises NewerFormat unless this release can read it."""
    (found,) = db.execute("PRAGMA user_version").fetchone()
    if not 0 <= found < 1 << 16:
        raise Unsound("its format number makes no sense")
    if found > len(MIGRATIONS):
        raise NewerFormat(f"The saved games are from a newer release (format {found}). Update the app.")
    return int(found)


def migrate(db: sqlite3.Connection) -> None:
    """All the way, or not at all."""
    if due := MIGRATIONS[format_of(db) :]:
        db.execute("PRAGMA foreign_keys = OFF")  # or rebuilding a table would delete what refers to it
        db.execute("BEGIN IMMEDIATE")
        with db:
            for migration in due:
                migration(db)
            db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    db.execute("PRAGMA foreign_keys = ON")
