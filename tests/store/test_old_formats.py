"""What every earlier release saved opens whole and plays on. docs/saving.md says what to do if not."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tabletop.bots.orders import Orders
from tabletop.engine.prompts import Question
from tabletop.session.session import Session
from tabletop.store import schema
from tabletop.store.box import owner_entries, settled
from tabletop.store.campaigns import attempt_of, campaigns
from tabletop.store.database import Database, StoreError
from tabletop.store.history import History, saved_games
from tabletop.store.maps import load_draft, owner_maps
from tabletop.store.settings import Rolling, Settings, load_settings
from tabletop.store.transfer import contents, gather, restore
from tabletop.validation.box_file import read_box
from tests.fixtures.stored_names import broken_promises
from tests.store.support import digest, full_disk, play
from tests.support import steps_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAMES = ["graft-1", "graft-2", "uprising-1", "graft-coop-1", "endless"]


@pytest.fixture(params=range(1, len(schema.MIGRATIONS) + 1))
def fixtures(request):
    return FIXTURES / f"format-{request.param}"


@pytest.fixture
def old_home(fixtures, tmp_path):
    return shutil.copytree(fixtures, tmp_path / "old")


@pytest.fixture
def old(old_home):
    with closing(Database(old_home)) as database:
        yield database


def test_no_name_that_a_save_holds_has_changed(fixtures):
    assert list(broken_promises((fixtures / "names.txt").read_text())) == []


def test_a_changed_name_is_noticed():
    promised = "task long_gone:\ntask fix_move: piece! whither!\n"

    assert list(broken_promises(promised)) == [
        "task long_gone is gone",
        "task fix_move has lost whither",
        "task fix_move now needs to!",
    ]


def test_the_tables_are_those_of_a_new_file(old, database):
    def shape(of):
        names = of.rows("SELECT type, name FROM sqlite_master ORDER BY name")
        return [(name, of.rows(f"PRAGMA {kind}_info({name})")) for kind, name in names]

    assert shape(old) == shape(database)


@pytest.mark.parametrize("game", range(1, len(GAMES) + 1), ids=GAMES)
def test_a_game_opens_whole_and_plays_on(old, game):
    session = Session.open(old, game)
    history = session.history
    assert (history.kit.scenario.id, history.lost) == (GAMES[game - 1], 0)
    for (moment,) in old.rows("SELECT id FROM history WHERE game = ?", game):
        names = [task.name for task in history.state(moment).agenda]
        assert [task.name for task in session.look_back(moment).state.agenda] == names  # none is now unknown
        assert history.moment(moment).id == moment

    opened = digest(session.game.state)
    session.undo()
    session.redo()
    assert digest(session.game.state) == opened
    if session.game.prompt:
        assert session.game.prompt.question != Question.HALTED
        endless, head = history.kit.scenario.endless, history.head.id
        assert play(session, 30 if endless else 3000).game.state.result or endless
        assert history.head.id > head


def test_the_partner_keeps_its_seat_and_orders_from_format_2_on(fixtures, old):
    seats = {} if fixtures.name == "format-1" else {"narora": Orders(objective=2)}

    assert History(old, 4).seats == seats


def test_an_undone_line_can_be_redone(old):
    session = Session.open(old, 3)

    session.redo()
    session.redo()

    assert not session.can_redo


def test_the_campaigns_the_box_the_maps_and_the_settings_are_whole(old):
    graft, uprising = campaigns(old)
    entries = owner_entries(old)

    assert [game.result for game in saved_games(old)] == ["", "", "", "", "won"]
    assert (graft.earned, graft.next_chapter.id, uprising.earned, uprising.other_boxes.base) == (
        2,
        "graft-2",
        2,
        9,
    )
    assert attempt_of(old, 2).terms.advantages == ("ample-prey",)
    assert (entries.chips["netorut"].basic.health, entries.dice["spire-capacity"][-1]) == (7, "4")
    assert (list(owner_maps(old)), len(load_draft(old, "graft-2"))) == (["graft-1"], 1)
    assert load_settings(old) == Settings(rolling=Rolling(ai=True), seat=2)
    assert History(old, 2).bookmark.done == 1
    assert "icons:graft-2" in settled(old, 2)


def test_the_exported_file_imports_as_what_the_database_holds(fixtures, old, database):
    box = read_box(fixtures / "tabletop-box.yaml")

    restore(database, box)

    assert contents(box) == {"entries": 7, "maps": 1, "campaigns": 2}
    assert gather(database) == gather(old)


def add_a_table(db):
    db.execute("CREATE TABLE later (name TEXT)")
    db.execute("INSERT INTO later SELECT name FROM games")


def insist_on_no_names(db):
    db.execute("UPDATE games SET name = NULL")


def test_a_migration_runs_once_and_waits_for_a_full_disk(old_home, monkeypatch):
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_a_table])
    with full_disk():
        database = Database(old_home)
        shown = digest(play(Session.open(database, 3), 1).game.state)
    database.close()

    with closing(Database(old_home)) as database:
        assert len(database.rows("SELECT * FROM later")) == len(GAMES)
        assert digest(Session.open(database, 3).game.state) == shown


def test_a_migration_that_fails_changes_nothing(old_home, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, add_a_table, insist_on_no_names])
        with pytest.raises(StoreError, match="NOT NULL"):
            Database(old_home)

    with closing(Database(old_home)) as database:
        assert database.rows("SELECT name FROM sqlite_master WHERE name = 'later'") == []
        assert len(saved_games(database)) == len(GAMES)


def test_the_log_of_an_old_game_still_reads(old):
    session = Session.open(old, 2)
    steps = [step for moment in session.lately(99) for step in steps_of(session, moment) if step.is_visible]
    assert steps
    assert all(step.text for step in steps)
    assert any(line.startswith("Gain") for step in steps for line in step.lines)
