"""The owner's entries. The latest row for a subject counts, so taking one back uncovers the one before."""

import msgspec
from msgspec import msgpack
from msgspec.structs import replace

from content.entries import Entries, merged, split
from content.figures import LONGEST_NAME
from tabletop.maps.lost_chips import known_subjects, mended_entries, used_in_entries, used_on_map
from tabletop.store.database import Database, Reader, StoreError, Transaction
from tabletop.store.maps import drafts, owner_maps

NO_GAME = 0


def owner_entries(database: Reader) -> Entries:
    entries = mended_entries(_as_entered(database))
    # An earlier release let longer names in.
    chips = {
        key: replace(c, name=c.name[:LONGEST_NAME], short=c.short[:LONGEST_NAME])
        for key, c in entries.chips.items()
    }
    known = known_subjects(entries) if entries.pictures else set()
    pictures = {key: name for key, name in entries.pictures.items() if f"chips:{key}" in known}
    return replace(entries, chips=chips, pictures=pictures)


def _as_entered(database: Reader) -> Entries:
    latest = "SELECT max(id) FROM box WHERE NOT undone GROUP BY subject"
    rows = database.rows(f"SELECT subject, entry FROM box WHERE id IN ({latest}) ORDER BY id")
    return merged(_decoded(subject, entry) for subject, entry in rows if entry)


def advantage_prices(database: Database) -> dict[str, int]:
    return {
        rule: cost for costs in owner_entries(database).advantages.values() for rule, cost in costs.items()
    }


def save_entries(database: Database, entries: Entries) -> None:
    with database.transaction() as db:
        write_entries(db, entries)


def forget_entry(database: Database, subject: str) -> None:
    """New games go back to the app's own figures."""
    with database.transaction() as db:
        _write(db, subject, NO_GAME, None)


def _users(database: Reader) -> dict[str, str]:
    """Each chip or tile that something of the owner's names, and one thing that does."""
    maps = [(f"your map for {name}", layout) for name, layout in owner_maps(database).items()]
    maps += [(f"the map that you are entering for {name}", draft) for name, draft in drafts(database).items()]
    uses = [*((user, used_on_map(layout)) for user, layout in maps), *used_in_entries(_as_entered(database))]
    return {subject: user for user, subjects in reversed(uses) for subject in subjects}


def needed_by(database: Reader, subject: str) -> str:
    """What else of the owner's names a chip or tile that they added, and would break without it."""
    return "" if subject in known_subjects(Entries()) else _users(database).get(subject, "")


def lost_subjects(database: Reader) -> dict[str, str]:
    """Chips and tiles that are named but are no longer in the box, each with something that names it."""
    known = known_subjects(_as_entered(database))
    return {subject: user for subject, user in _users(database).items() if subject not in known}


def put_off(database: Database, game: int, subjects: list[str]) -> None:
    """They are not asked about again in this game."""
    with database.transaction() as db:
        for subject in subjects:
            db.execute("INSERT OR IGNORE INTO put_off VALUES (?, ?)", (game, subject))


def settled(database: Database, game: int) -> set[str]:
    """The subjects that this game has no need to ask about."""
    later = database.rows("SELECT subject FROM put_off WHERE game = ?", game)
    return {subject for (subject,) in later} | set(split(owner_entries(database)))


# These take part in a caller's transaction.


def write_entries(db: Transaction, entries: Entries) -> None:
    for subject, entry in split(entries).items():
        _write(db, subject, NO_GAME, msgpack.encode(entry))


def follow_game(db: Transaction, game: int, corrections: Entries | None, *, anew: bool) -> None:
    """Keeps a game's rows equal to its corrections, so that undo and redo reach the box too.

    Only what is entered `anew` goes ahead of the other entries for its subject.
    """
    held = dict(db.rows("SELECT subject, entry FROM box WHERE game = ? AND NOT undone", game))
    wanted = {subject: msgpack.encode(entry) for subject, entry in split(corrections).items()}
    taken_back = {subject: entry for subject, entry in held.items() if subject not in wanted}
    for subject in taken_back:
        db.execute("UPDATE box SET undone = 1 WHERE subject = ? AND game = ?", (subject, game))
    for subject, entry in wanted.items():
        redo = "UPDATE box SET entry = ?, undone = 0 WHERE subject = ? AND game = ?"
        if held.get(subject) != entry and (anew or not db.execute(redo, (entry, subject, game)).rowcount):
            _write(db, subject, game, entry)
    while taken_back and (still_used := taken_back.keys() & lost_subjects(db).keys()):
        for subject in sorted(still_used):  # it leaves the game, but stays in the box
            _write(db, subject, NO_GAME, taken_back.pop(subject))


def _write(db: Transaction, subject: str, game: int, entry: bytes | None) -> None:
    db.execute("REPLACE INTO box (subject, game, entry) VALUES (?, ?, ?)", (subject, game, entry))


def _decoded(subject: str, entry: bytes) -> Entries:
    try:
        return msgpack.decode(entry, type=Entries)
    except msgspec.DecodeError as error:
        raise StoreError(f"Your entry for {subject} is damaged: {error}.") from error
