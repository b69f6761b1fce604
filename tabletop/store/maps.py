"""The maps that the owner has copied from their books, and those that they are still entering."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec
from msgspec import msgpack
from msgspec.structs import replace

from content.scenario import Layout
from tabletop.store.database import Database, Reader, StoreError, Transaction

T = TypeVar("T")


def owner_maps(database: Reader) -> dict[str, Layout]:
    """By scenario."""
    rows = database.rows("SELECT scenario, layout FROM maps ORDER BY scenario")
    return {scenario_id: _decoded(scenario_id, layout, Layout) for scenario_id, layout in rows}


def entered_maps(database: Database) -> set[str]:
    return {scenario_id for (scenario_id,) in database.rows("SELECT scenario FROM maps")}


def owner_map(database: Database, scenario_id: str) -> Layout | None:
    rows = database.rows("SELECT layout FROM maps WHERE scenario = ?", scenario_id)
    return _decoded(scenario_id, rows[0][0], Layout) if rows else None


def save_map(database: Database, scenario_id: str, layout: Layout) -> None:
    """New games use it from now on. It replaces any draft."""
    with database.transaction() as db:
        write_map(db, scenario_id, layout)


def write_map(db: Transaction, scenario_id: str, layout: Layout) -> None:
    """`save_map`, as part of a caller's transaction."""
    db.execute(
        "REPLACE INTO maps VALUES (?, ?)", (scenario_id, msgpack.encode(replace(layout, origin="owner")))
    )
    db.execute("DELETE FROM map_drafts WHERE scenario = ?", (scenario_id,))


def forget_map(database: Database, scenario_id: str) -> None:
    """Back to the practice map."""
    with database.transaction() as db:
        db.execute("DELETE FROM maps WHERE scenario = ?", (scenario_id,))
        db.execute("DELETE FROM map_drafts WHERE scenario = ?", (scenario_id,))


def load_draft(database: Database, scenario_id: str) -> list[Layout]:
    """The versions of a map that is being entered, the latest last. Empty if there is no draft."""
    rows = database.rows("SELECT versions FROM map_drafts WHERE scenario = ?", scenario_id)
    return _decoded(scenario_id, rows[0][0], list[Layout]) if rows else []


def drafts(database: Reader) -> dict[str, Layout]:
    """The latest version of each, by scenario."""
    rows = database.rows("SELECT scenario, versions FROM map_drafts ORDER BY scenario")
    return {name: last for name, stored in rows for last in _decoded(name, stored, list[Layout])[-1:]}


def save_draft(database: Database, scenario_id: str, versions: Sequence[Layout]) -> None:
    with database.transaction() as db:
        db.execute("REPLACE INTO map_drafts VALUES (?, ?)", (scenario_id, msgpack.encode(versions)))


def _decoded(scenario_id: str, stored: bytes, shape: type[T]) -> T:
    try:
        return msgpack.decode(stored, type=shape)
    except msgspec.DecodeError as error:
        raise StoreError(f"Your map for {scenario_id} is damaged: {error}.") from error
