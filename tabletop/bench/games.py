"""The games that are measured."""

import itertools
import random
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.random_player import RandomPlayer
from tabletop.engine.game import Game
from tabletop.engine.state import State
from tabletop.scenarios.doubts import drawn_doubts
from tabletop.scenarios.rulebook import build_game
from tabletop.scenarios.setup import Choices, new_game, practice_kit
from tabletop.session.session import Session
from tabletop.store.box import put_off
from tabletop.store.database import Database
from tabletop.store.history import History, Moment
from tabletop.store.inputs import Answer
from tabletop.store.settings import BY_APP, Rolling

LARGEST = "uprising-5"  # 90 hexes and five factions: no other has more of either


def largest_game(seed: int, at_table: bool = False) -> Game:
    return new_game(practice_kit(LARGEST), Choices(seed=seed, at_table=at_table))


def start_session(database: Database, seed: int, at_table: bool) -> Session:
    """With the app's own settings: dice by hand at the table, and by the app in practice."""
    return Session.start(database, largest_game(seed, at_table), Rolling() if at_table else BY_APP)


def answers(session: Session, seed: int, at_random: bool = False) -> Iterator[str]:
    """The autoplayer's answer to each prompt in turn, up to the result."""
    player = (RandomPlayer if at_random else Autoplayer)(random.Random(seed))
    for number in itertools.count():
        if (game := session.game).prompt is None:
            return
        if game.prompt.kind in ("roll", "draw"):  # the table's own luck, which leaves the game untouched
            game = game.branch()
            game.state.draws += number
        yield player.answer(game)


@cache
def _played_game(scratch: Path) -> list[tuple[Moment, State]]:
    with closing(Database(scratch)) as database:
        session = start_session(database, seed=1, at_table=True)
        history = session.history
        played = [(history.head, history.state(history.head.id))]
        for key in answers(session, seed=1):
            session.submit(Answer(key=key))
            played.append((history.head, history.state(history.head.id)))
        return played


def save_long_game(home: Path, inputs: int, scratch: Path) -> None:
    """Saves a game that stands where its map is fullest, after one unbroken line of `inputs` or more.

    No real game is that long, so the line goes through one game's moments again and again.
    """
    played = _played_game(scratch)
    middle = played[len(played) // 4 : len(played) * 3 // 4]
    fullest = max(middle, key=lambda each: sum(piece.zone == "map" for piece in each[1].pieces.values()))
    opening = played[: played.index(fullest) + 1]
    with closing(Database(home)) as database:
        database.rows("PRAGMA synchronous = OFF")  # for this connection, which is not measured
        game = largest_game(seed=1, at_table=True)
        game.commit_queued()
        history = History.create(database, game.kit, game.state, Rolling())
        rows = [_append(history, history.head.id, *each) for each in played[:-1]]
        last = _repeat(database, rows[1:], inputs - len(rows) - len(opening) + 1)
        for each in opening[1:]:
            last = _append(history, last, *each)
        # So that it opens on the board, and not on a question about the owner's box.
        asked = drawn_doubts(build_game(history.kit, fullest[1]))
        put_off(database, history.game, asked)


def _append(history: History, parent: int, moment: Moment, state: State) -> int:
    history.append(parent, moment.input, moment.label, moment.steps, state)
    return history.head.id


def _repeat(database: Database, rows: list[int], count: int) -> int:
    """Adds copies of the rows, in turn, after the last of them. Returns the new last row."""
    columns, last = "input, label, steps, snapshot", rows[-1]
    copy = (
        f"INSERT INTO history (game, parent, {columns}) SELECT game, ?, {columns} FROM history WHERE id = ?"
    )
    with database.transaction() as db:
        for row in itertools.islice(itertools.cycle(rows), max(count, 0)):
            last = db.execute(copy, (last, row)).lastrowid or 0
    return last
