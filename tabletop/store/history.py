"""Saved games. Each is a tree of whole snapshots, with a pointer to the one that is on the table."""

import hashlib
import itertools
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from msgspec import Struct, msgpack
from msgspec.structs import replace

from content.scenario import Kit
from tabletop.bots.orders import Orders
from tabletop.engine.state import State, freeze, thaw
from tabletop.engine.steps import Step
from tabletop.scenarios.campaign import Terms, Win
from tabletop.scenarios.rulebook import build_game
from tabletop.scenarios.wrap_up import wrap_up
from tabletop.store.bookmarks import Bookmark, read_bookmark
from tabletop.store.box import follow_game
from tabletop.store.campaigns import Attempt, saved_id, touch, write_game_win
from tabletop.store.compression import pack, unpack
from tabletop.store.database import Database, StoreError, Transaction
from tabletop.store.inputs import Begin, Correction, Input
from tabletop.store.schema import GAME_FORMAT
from tabletop.store.scores import record_score
from tabletop.store.settings import Rolling

_inputs: msgpack.Decoder[Input] = msgpack.Decoder(Input)
_steps = msgpack.Decoder(list[Step])
_MOMENT = "id, parent, redo, input, label, steps"
MOST_LOST = 20  # damaged moments that opening a game will step back over


class SavedGame(Struct, frozen=True):
    id: int
    scenario: str
    name: str
    at_table: bool
    wave: int
    result: str  # "won", "lost", or nothing yet
    campaign: int | None
    played_at: int = 0  # in seconds since 1970; unknown for a game of format 1
    obstacle: str = ""  # why this release cannot open it


class Moment(Struct, frozen=True):
    """The game just after one input."""

    id: int
    parent: int | None
    redo: int | None
    input: Input
    label: str
    steps: list[Step]

    @property
    def replays(self) -> bool:
        """Whether its steps take the place of its parent's."""
        return isinstance(self.input, Correction) and self.input.replays


def saved_games(database: Database, most: int = -1) -> list[SavedGame]:
    """The most recently played first."""
    query = "SELECT id, scenario, name, at_table, wave, result, campaign, played_at, format FROM games"
    rows = database.rows(f"{query} ORDER BY played DESC LIMIT ?", most)
    return [replace(SavedGame(*row), obstacle=_obstacle(form)) for *row, form in rows]


def _obstacle(form: object) -> str:
    newer = isinstance(form, int) and form > GAME_FORMAT
    return f"saved by a newer release (format {form}); update the app" if newer else ""


def delete_game(database: Database, game: int) -> None:
    """Its renown stays in the ledger."""
    _refuse_if_newer(database, game)
    database.delete("DELETE FROM games WHERE id = ?", game)


def _refuse_if_newer(database: Database, game: int) -> None:
    for name, form in database.rows("SELECT name, format FROM games WHERE id = ?", game):
        if obstacle := _obstacle(form):
            raise StoreError(f"{name} was {obstacle}.")


class DamagedGame(StoreError):
    """One game's rows cannot be read. The others are not affected."""


class History:
    def __init__(self, database: Database, game: int) -> None:
        self.database, self.game = database, game
        self.lost = 0  # how many of the latest moments were damaged
        _refuse_if_newer(database, game)
        rows = database.rows(
            "SELECT kit, rolling, head, bookmark, seats, trial_of FROM games WHERE id = ?", game
        )
        if not rows:
            raise StoreError(f"There is no saved game {game}.")
        digest, rolling, head, bookmark, seats, trial_of = rows[0]
        self.trial_of: int | None = trial_of
        with self._decoding():
            kit = database.rows("SELECT kit FROM kits WHERE digest = ?", digest)[0][0]
            self.kit = msgpack.decode(unpack(kit), type=Kit)
            self.rolling = msgpack.decode(rolling, type=Rolling)
            self.seats = msgpack.decode(seats, type=dict[str, Orders]) if seats else {}
            query = "SELECT id, snapshot FROM history WHERE game = ? ORDER BY id LIMIT 1"
            self.root, first = database.rows(query, game)[0]
            self._first = unpack(first)
            self.head = self._latest_sound(head)
        self.bookmark = read_bookmark(bookmark, self.head.id)

    def _latest_sound(self, moment: int) -> Moment:
        while True:
            try:
                self.state(moment)
                return replace(self.moment(moment), redo=None) if self.lost else self.moment(moment)
            except DamagedGame:
                parents = self.database.rows("SELECT parent FROM history WHERE id = ?", moment)
                if not parents or self.lost == MOST_LOST:
                    raise
                moment, self.lost = parents[0][0], self.lost + 1

    @classmethod
    def create(
        cls,
        database: Database,
        kit: Kit,
        state: State,
        rolling: Rolling,
        attempt: Attempt | None = None,
        trial_of: int | None = None,
    ) -> "History":
        """A game whose only moment is its root: set up, but not yet begun."""
        encoded = msgpack.encode(kit)
        digest = hashlib.sha256(encoded).hexdigest()
        with database.transaction() as db:
            # Written even if it is there, so that a damaged copy is mended and not handed on.
            query = "INSERT INTO kits VALUES (?, ?) ON CONFLICT (digest) DO UPDATE SET kit = excluded.kit"
            db.execute(query, (digest, pack(encoded)))
            values = (digest, kit.scenario.id, kit.scenario.name, state.at_table, msgpack.encode(rolling))
            columns = "format, kit, scenario, name, at_table, rolling, trial_of"
            query = f"INSERT INTO games ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)"
            game = db.execute(query, (GAME_FORMAT, *values, trial_of)).lastrowid or 0
            if attempt and state.at_table:
                place = (saved_id(db, attempt.campaign), msgpack.encode(attempt.terms), game)
                db.execute("UPDATE games SET campaign = ?, terms = ? WHERE id = ?", place)
            root = _insert(db, game, None, Begin(), "", pack(msgpack.encode([])), pack(freeze(state)))
            _point(db, game, root, kit, state, anew=True)
        return cls(database, game)

    def moment(self, moment: int) -> Moment:
        with self._decoding():
            return _moment(self.database.rows(f"SELECT {_MOMENT} FROM history WHERE id = ?", moment)[0])

    def state(self, moment: int) -> State:
        with self._decoding():
            packed = self.database.rows("SELECT snapshot FROM history WHERE id = ?", moment)[0][0]
            return thaw(unpack(packed, self._first))

    def first_state(self) -> State:
        """Set up, but not yet begun."""
        with self._decoding():
            return thaw(self._first)

    def leading_to(self, moment: int, most: int) -> list[Moment]:
        """A moment and those before it, the latest first."""
        query = f"""
            WITH RECURSIVE line(id) AS (
                VALUES (?) UNION ALL SELECT parent FROM history JOIN line USING (id) LIMIT ?
            ) SELECT {_MOMENT} FROM history JOIN line USING (id) ORDER BY id DESC"""
        with self._decoding():
            line = [_moment(row) for row in self.database.rows(query, moment, most)]
        return line[:1] + [
            replace(earlier, steps=[]) if later.replays else earlier
            for later, earlier in itertools.pairwise(line)
        ]

    def append(
        self,
        parent: int,
        given: Input,
        label: str,
        steps: list[Step],
        state: State,
        bookmark: Bookmark | None = None,
    ) -> None:
        """`bookmark` is given the new moment's id."""
        snapshot, logged = freeze(state), msgpack.encode(steps)
        thaw(snapshot)  # a rule that has left a value of the wrong type must fail now, not at the next start
        _steps.decode(logged)
        with self.database.transaction() as db:
            moment = _insert(db, self.game, parent, given, label, pack(logged), pack(snapshot, self._first))
            db.execute("UPDATE history SET redo = ? WHERE id = ?", (moment, parent))
            _point(db, self.game, moment, self.kit, state, anew=True)
            bookmark = self._write(db, replace(bookmark or Bookmark(0), moment=moment))
        self.head, self.bookmark = Moment(moment, parent, None, given, label, steps), bookmark
        if state.result:
            self.database.backups.hurry()

    def move_to(self, bookmark: Bookmark, state: State) -> None:
        head = self.moment(bookmark.moment)
        with self.database.transaction() as db:
            _point(db, self.game, head.id, self.kit, state, anew=False)
            self._write(db, bookmark)
        self.head, self.bookmark = head, bookmark

    def mark(self, bookmark: Bookmark) -> None:
        with self.database.transaction() as db:
            self.bookmark = self._write(db, bookmark)

    def _write(self, db: Transaction, bookmark: Bookmark) -> Bookmark:
        db.execute("UPDATE games SET bookmark = ? WHERE id = ?", (msgpack.encode(bookmark), self.game))
        return bookmark

    def set_seats(self, seats: dict[str, Orders]) -> None:
        with self.database.transaction() as db:
            db.execute("UPDATE games SET seats = ? WHERE id = ?", (msgpack.encode(seats), self.game))
        self.seats = seats

    def set_rolling(self, rolling: Rolling) -> None:
        with self.database.transaction() as db:
            db.execute("UPDATE games SET rolling = ? WHERE id = ?", (msgpack.encode(rolling), self.game))
        self.rolling = rolling

    @contextmanager
    def _decoding(self) -> Iterator[None]:
        try:
            yield
        except (msgspec.DecodeError, zlib.error, UnicodeError, TypeError, IndexError) as error:
            cause = "a part of it is missing" if isinstance(error, IndexError) else error
            raise DamagedGame(f"Saved game {self.game} is damaged: {cause}.") from error


def _moment(row: tuple[int, int | None, int | None, bytes, str, bytes]) -> Moment:
    return Moment(row[0], row[1], row[2], _inputs.decode(row[3]), row[4], _steps.decode(unpack(row[5])))


def _insert(
    db: Transaction,
    game: int,
    parent: int | None,
    given: Input,
    label: str,
    steps: bytes,
    snapshot: bytes,
) -> int:
    query = "INSERT INTO history (game, parent, input, label, steps, snapshot) VALUES (?, ?, ?, ?, ?, ?)"
    values = (game, parent, msgpack.encode(given), label, steps, snapshot)
    return db.execute(query, values).lastrowid or 0


def _point(db: Transaction, game: int, moment: int, kit: Kit, state: State, *, anew: bool) -> None:
    """Moves the pointer to a moment, new or not, and keeps the renown ledger and the box true to it."""
    result = "" if state.result is None else "won" if state.result.won else "lost"
    query = "UPDATE games SET head = ?, wave = ?, result = ?, played = (SELECT max(played) + 1 FROM games)"
    values = (moment, state.wave, result, GAME_FORMAT, int(time.time()), game)
    db.execute(f"{query}, format = ?, played_at = ? WHERE id = ?", values)
    if db.execute("SELECT trial_of FROM games WHERE id = ?", (game,)).fetchone()[0]:
        return  # nothing that is only tried out counts
    record_score(db, game, state)
    follow_game(db, game, state.corrections, anew=anew)
    if result != "won":
        db.execute("UPDATE renown SET undone = 1 WHERE game = ? AND NOT undone", (game,))
    campaign, terms = db.execute("SELECT campaign, terms FROM games WHERE id = ?", (game,)).fetchone()
    if campaign is None:
        return
    touch(db, campaign)
    if result == "won":
        notes = {}
        with suppress(Exception):  # a failing rule must not cost the win; the result screen reports it
            notes = wrap_up(build_game(kit, state))
        win = Win(
            scenario=kit.scenario.id,
            earned=len(state.objectives),
            terms=msgpack.decode(terms, type=Terms),
            notes=notes,
            objectives=tuple(state.objectives),
            game=game,
        )
        write_game_win(db, campaign, win, anew=anew)
