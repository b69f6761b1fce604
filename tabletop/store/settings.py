"""What the player has chosen for new games."""

from contextlib import suppress
from typing import Literal

import msgspec
from msgspec import Struct

from tabletop.store.database import Database, StoreError


class Rolling(Struct, frozen=True):
    """Which chance the app decides by itself."""

    mine: bool = False
    ai: bool = False
    draws: bool = False


BY_APP = Rolling(mine=True, ai=True, draws=True)


Pace = Literal["wait", "play", "all"]  # wait for me, play on, all at once


class Settings(Struct, frozen=True):
    at_table: bool = True
    rolling: Rolling = Rolling()  # at the table
    options: dict[str, str] = {}
    boxes: tuple[str, ...] = ("base",)
    seat: int = 0  # the board's turns of 60°
    pace_at_table: Pace = "wait"
    pace_in_practice: Pace = "play"
    step_seconds: float = 2.5  # for which "play on" shows a step
    aids_off: tuple[str, ...] = ()
    volume: int = 70  # in hundredths


def load_settings(database: Database) -> Settings:
    """Damage here must not keep the app from opening."""
    with suppress(StoreError, msgspec.DecodeError, UnicodeError, TypeError):
        for (saved,) in database.rows("SELECT value FROM settings WHERE key = 'play'"):
            return msgspec.json.decode(saved, type=Settings)
    return Settings()


def save_settings(database: Database, settings: Settings) -> None:
    with database.transaction() as db:
        db.execute("REPLACE INTO settings VALUES ('play', ?)", (msgspec.json.encode(settings),))
