"""Backups, damaged files and rows, a second copy of the app, and saves from a newer release."""

import shutil
from contextlib import closing

import pytest

from tabletop.cli.main import main
from tabletop.fixes.flow import fix_end_scenario
from tabletop.session.session import Session
from tabletop.store import backups
from tabletop.store.database import Database, InUse, StoreError
from tabletop.store.history import delete_game, saved_games
from tabletop.store.inputs import Fix
from tabletop.store.settings import Settings, load_settings, save_settings
from tests.store.support import back_up, digest, edit, everything, full_disk, play, played, scribble


def numbers(database):
    database.backups.wait()
    return [int(file.stem[-6:]) for file in database.backups.files()]


def files_in(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}


def test_backups_wait_for_their_time_and_for_a_change_and_rotate(database):
    session, made = played(database, 1), []
    for now, inputs in [(0, 1), (30, 1), (329, 1), (330, 0), (700, 0), (701, 1), (1001, 1)]:
        play(session, inputs)
        database.tend(now)
        made.append(numbers(database))

    assert made == [[], [1], [1], [2, 1], [2, 1], [3, 2, 1], [4, 3, 2]]


def test_the_end_of_a_game_is_backed_up_at_once_but_not_by_its_tap(database):
    session = played(database, 1)
    session.submit(Fix(task=fix_end_scenario()))
    assert play(session, 3).game.state.result
    assert numbers(database) == []

    database.tend(0)

    assert numbers(database) == [1]


def test_a_backup_that_cannot_be_finished_leaves_the_others(database):
    session = played(database, 1)
    back_up(database)
    play(session, 1)

    with full_disk(8192):
        back_up(database)

    assert list(files_in(database.backups.folder)) == ["tabletop-000001.db"]
    assert not database.backups.damage


@pytest.mark.parametrize("harm", ["header", "pages", "emptied", "cut short", "deleted"])
def test_a_damaged_file_is_set_aside_with_its_wal_and_a_backup_is_offered(database, tmp_path, harm):
    session = played(database, 3)
    back_up(database)
    backed_up = everything(database)
    database.close()
    with closing(Database(tmp_path)) as database:
        save_settings(database, Settings(seat=1))
        home = shutil.copytree(tmp_path, tmp_path / "as if killed")
    file = home / "tabletop.db"
    if harm in ("header", "pages"):
        scribble(file, 0 if harm == "header" else 4096)
    elif harm == "deleted":
        file.unlink()
    else:
        file.write_bytes(file.read_bytes()[: 0 if harm == "emptied" else 5000])
    found = {name.replace("tabletop", "damaged-1"): held for name, held in files_in(home).items()}

    with closing(Database(home)) as database:
        if not database.damage:  # it is found by the first read that meets it
            with pytest.raises(StoreError, match="damaged"):
                Session.open(database, session.history.game)
        database.recover(database.newest_backup())

    assert "damaged-1.db-wal" in found
    assert found.items() <= files_in(home).items()
    with closing(Database(home)) as database:
        assert everything(database) == backed_up


@pytest.mark.parametrize(
    ("where", "byte"),
    [
        (b"ABLE maps", 0xFF),
        (b"k BLOB,  -- how far", ord("e")),
        (47, 9),  # SQLite's own format
        (60, 0xFF),  # ours
    ],
)
def test_one_wrong_byte_in_the_header_or_the_tables_is_damage(database, tmp_path, where, byte):
    database.close()
    data = bytearray(database.path.read_bytes())
    data[where if isinstance(where, int) else data.index(where)] = byte
    database.path.write_bytes(data)

    with closing(Database(tmp_path)) as database:
        assert "is damaged" in database.damage


def test_the_offer_stands_until_it_is_answered_and_no_damaged_file_replaces_another(database, tmp_path):
    played(database, 1)
    back_up(database)
    database.close()
    for number in (1, 2):
        database.path.write_bytes(b"rubbish %d" % number)
        Database(tmp_path).close()
        with closing(Database(tmp_path)) as again:
            with pytest.raises(StoreError, match="missing"):
                save_settings(again, Settings())
            again.recover(again.newest_backup())

    assert [(tmp_path / f"damaged-{n}.db").read_bytes() for n in (1, 2)] == [b"rubbish 1", b"rubbish 2"]


def test_a_damaged_backup_is_passed_over(database):
    session = played(database, 1)
    back_up(database)
    play(session, 1)
    back_up(database)

    scribble(database.backups.files()[0], 8192)

    assert database.newest_backup().file.name == "tabletop-000001.db"


def test_damage_in_play_is_found_by_the_next_check_and_loses_nothing(database):
    session = played(database, 3)
    back_up(database)
    held = everything(play(session, 5).history.database)
    database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    scribble(database.path)

    back_up(database)
    database.tend(1)

    assert "damaged-1.db" in database.damage
    assert numbers(database) == [1]
    assert database.newest_backup().loses_nothing
    database.recover(database.newest_backup())
    assert (everything(database), database.unsaved) == (held, "")


def test_starting_afresh_cannot_rotate_the_last_good_backup_away(database, tmp_path):
    played(database, 1)
    back_up(database)
    good = database.backups.files()[0].read_bytes()
    database.close()
    scribble(database.path, 0)

    with closing(Database(tmp_path)) as database:
        database.recover(None)
        for seat in range(backups.KEPT):
            save_settings(database, Settings(seat=seat))
            back_up(database)
        assert (saved_games(database), numbers(database)) == ([], [4, 3, 2])

    assert (tmp_path / "damaged-1.backup.db").read_bytes() == good


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE history SET snapshot = x'00' WHERE game = 1",
        "UPDATE history SET steps = 7 WHERE game = 1",
        "DELETE FROM history WHERE game = 1",
        "UPDATE games SET head = NULL, name = CAST(x'ff' AS TEXT) WHERE id = 1",
        "UPDATE games SET rolling = x'c1' WHERE id = 1",
        "UPDATE kits SET kit = substr(kit, 1, 99) WHERE digest = (SELECT kit FROM games WHERE id = 1)",
    ],
)
def test_one_damaged_game_stops_no_other(database, tmp_path, statement):
    played(database, 1)
    shown = digest(played(database, 1, "graft-2").game.state)
    database.close()
    edit(tmp_path, statement)

    with closing(Database(tmp_path)) as database:
        with pytest.raises(StoreError, match="Saved game 1 is damaged"):
            Session.open(database, 1)
        assert len(saved_games(database)) == 2
        assert digest(Session.open(database, 2).game.state) == shown
        assert played(database, 1).game.prompt


def test_a_game_whose_last_snapshot_is_damaged_opens_one_input_earlier(database, tmp_path):
    session = played(database, 3)
    earlier = digest(session.game.state)
    last = play(session, 1).history.head.id
    save_settings(database, Settings(seat=1))
    database.close()
    edit(tmp_path, "UPDATE history SET snapshot = substr(snapshot, 1, 30) WHERE id = ?", (last,))
    edit(tmp_path, "UPDATE games SET bookmark = x'c1'")
    edit(tmp_path, "UPDATE settings SET value = x'c1'")

    with closing(Database(tmp_path)) as database:
        session = Session.open(database, 1)
        assert (session.history.lost, digest(session.game.state), session.can_redo) == (1, earlier, False)
        assert load_settings(database) == Settings()
        play(session, 1)
        assert Session.open(database, 1).history.lost == 0


def test_a_second_copy_can_export_but_not_write(database, tmp_path, monkeypatch, capsys):
    session = played(database, 2)
    held, file = everything(database), tmp_path / "box.yaml"
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path))

    with pytest.raises(InUse, match="already open"):
        Database(tmp_path)
    assert main(["export", str(file)]) == 0
    assert main(["import", str(file)]) == 2

    assert "already open" in capsys.readouterr().err
    assert everything(database) == held
    assert not play(session, 1).history.database.unsaved


def test_a_game_from_a_newer_release_is_listed_and_left_alone(database, tmp_path):
    played(database, 1)
    database.close()
    edit(tmp_path, "UPDATE games SET format = 99")

    with closing(Database(tmp_path)) as database:
        held = everything(database)
        assert "newer release (format 99)" in saved_games(database)[0].obstacle
        for use in (Session.open, delete_game):
            with pytest.raises(StoreError, match="newer release"):
                use(database, 1)
        assert everything(database) == held


def test_a_file_from_a_newer_release_is_never_written_to(database, tmp_path, monkeypatch, capsys):
    name = played(database, 1).game.kit.scenario.name
    database.rows("PRAGMA user_version = 99")
    home = shutil.copytree(tmp_path, tmp_path / "as if killed")
    before = files_in(home)

    with closing(Database(home)) as database:
        played(database, 2)
        back_up(database)
        assert "newer release (format 99)" in database.unsaved
        assert database.newer_games == [name]
    monkeypatch.setenv("TABLETOP_HOME", str(home))

    assert main(["export", str(tmp_path)]) == 2
    assert "newer release" in capsys.readouterr().err
    assert files_in(home) == before
