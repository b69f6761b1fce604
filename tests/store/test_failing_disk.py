"""A full or read-only disk: everything goes on, and is saved once it can be."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from content import library
from content.entries import Entries
from tabletop.rules.flow.ending import declare_result
from tabletop.scenarios.campaign import Campaign, Terms
from tabletop.session.session import Session
from tabletop.store.box import owner_entries, save_entries
from tabletop.store.campaigns import Attempt, campaigns
from tabletop.store.database import Database
from tabletop.store.inputs import Fix
from tabletop.store.maps import entered_maps, save_map
from tabletop.store.replay_log import BATCH
from tabletop.store.settings import Rolling, Settings, load_settings, save_settings
from tests.store.support import digest, edit, everything, full_disk, play, played, read_only
from tests.support import scenario

ENTRIES = Entries(costs={"uprising": {"thieves-den-1": 5}})


def do_one_of_everything(database):
    game = scenario("graft-1", at_table=True)
    session = play(Session.start(database, game, Rolling(), Attempt(Campaign("graft"), Terms())), 8)
    session.undo()
    session.redo()
    session.game.update(session.game.state, objectives=[1, 2], unconfirmed=False)
    session.submit(Fix(task=declare_result("Over.", False)))
    save_settings(database, Settings(seat=2))
    save_entries(database, ENTRIES)
    save_map(database, "graft-1", library.practice_map("graft-1"))

    assert len(session.history.leading_to(session.history.head.id, 99)) == 11
    assert (campaigns(database)[0].earned, load_settings(database).seat) == (2, 2)
    assert (owner_entries(database), entered_maps(database)) == (ENTRIES, {"graft-1"})


def assert_catches_up(database):
    held = everything(database)
    database.tend(0)
    assert not database.unsaved
    database.close()
    with closing(Database(database.path.parent)) as reopened:
        assert everything(reopened) == held


@pytest.mark.parametrize("room", [0, 300_000, 400_000])
def test_the_disk_fills_in_play(database, room):
    played(database, 3)

    with full_disk(room):
        do_one_of_everything(database)
        play(Session.open(database, 1), 10 if room else 0)
        assert room or "full" in database.unsaved

    assert_catches_up(database)


@pytest.mark.parametrize("earlier_inputs", [0, 3])
def test_the_disk_is_full_at_the_start(tmp_path, earlier_inputs):
    if earlier_inputs:
        with closing(Database(tmp_path)) as database:
            played(database, earlier_inputs)

    with full_disk():
        database = Database(tmp_path)
        do_one_of_everything(database)
        assert not database.catch_up()

    assert_catches_up(database)


@pytest.mark.parametrize("left", ["nothing", "closed", "killed"])
def test_the_disk_is_read_only_at_the_start(database, left):
    do_one_of_everything(database)  # first, while every module and content file can still be read
    shown = digest(played(database, 3).game.state)
    if left == "closed":
        database.close()
    with tempfile.TemporaryDirectory() as name:  # pytest's own folders are closed to other users
        folder = Path(name)
        for file in database.path.parent.iterdir() if left != "nothing" else ():
            shutil.copy(file, folder)

        with read_only(folder):
            locked = Database(folder)
            assert locked.unsaved == "The disk is read-only."
            assert left == "nothing" or digest(Session.open(locked, 2).game.state) == shown
            do_one_of_everything(locked)

        assert_catches_up(locked)


def test_the_next_input_catches_up_without_the_timer(database):
    session = played(database, 1)
    with full_disk():
        for _ in range(BATCH):
            session.undo()
            session.redo()

    play(session, 1)

    assert not database.unsaved
    assert_catches_up(database)


def test_closing_tries_once_more(database, tmp_path):
    with full_disk():
        shown = digest(played(database, 3).game.state)

    database.close()

    with closing(Database(tmp_path)) as reopened:
        assert digest(Session.open(reopened, 1).game.state) == shown


def test_a_file_that_something_else_has_changed_is_not_written_over(database, tmp_path):
    with full_disk():
        played(database, 1)
    edit(tmp_path, "UPDATE stamp SET stamp = 5")
    before = database.path.read_bytes()

    assert not database.catch_up()
    assert (database.unsaved, database.path.read_bytes()) == (
        "Another program has changed the saved games.",
        before,
    )
