"""Exported positions, kept as files on a USB stick or else beside the saved games."""

from contextlib import suppress
from pathlib import Path

from content.reading import FileError
from tabletop.engine.game import Game
from tabletop.positions.export import position_text
from tabletop.store.database import Database, StoreError
from tabletop.store.transfer import sticks, unused_name, write_synced


def export_position(database: Database, game: Game) -> Path:
    """Writes a new file, and never over an earlier one."""
    folder = next(iter(sticks()), database.path.parent / "positions")
    with suppress(OSError):  # the write then says why
        folder.mkdir(exist_ok=True)
    file = unused_name(folder, f"{game.kit.scenario.id}-wave-{game.state.wave}")
    try:
        write_synced(position_text(game), file)
    except FileError as error:
        raise StoreError(str(error)) from error
    return file
