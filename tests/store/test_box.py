"""The owner's entries, in new games and in running ones."""

import pytest
from msgspec.structs import replace

from content import library
from content.entries import Entries, corrected
from tabletop.rules.economy.market import MARKET
from tabletop.scenarios.corrections import pile_behind, stand_ins
from tabletop.scenarios.setup import Choices, new_game, practice_kit
from tabletop.session.session import Session
from tabletop.store.box import forget_entry, owner_entries, save_entries
from tabletop.store.database import Database
from tabletop.store.history import delete_game
from tabletop.store.inputs import Answer, Chance, Correction
from tabletop.store.settings import Rolling
from tests.support import steps_of


@pytest.fixture
def database(tmp_path):
    database = Database(tmp_path)
    yield database
    database.close()


def begin(database, scenario="uprising-1"):
    choices = Choices(seed=1, at_table=True, entries=owner_entries(database))
    return Session.start(database, new_game(practice_kit(scenario), choices), Rolling())


def play_to(session, question):
    while (prompt := session.game.prompt).question != question:
        closing = next((option for option in prompt.legal() if option.closes), prompt.legal()[0])
        session.submit(Chance() if prompt.kind in ("roll", "draw") else Answer(key=closing.key))


def with_figures(chip_id, **figures):
    chip = library.chips()[chip_id]
    return Entries(chips={chip_id: replace(chip, basic=replace(chip.basic, **figures))})


def on_table(session, chip):
    pieces = session.game.state.pieces.values()
    return [piece for piece in pieces if piece.chip == chip and piece.zone in ("map", "stack")]


def test_entries_win_in_a_new_game_until_they_are_forgotten(database):
    save_entries(database, with_figures("war-briar", health=9))
    save_entries(database, Entries(dice={"spire": ("0", "0", "0", "2", "2", "2")}))
    game = begin(database).game
    assert (game.kit.chips["war-briar"].basic.health, game.kit.chips["war-briar"].origin) == (9, "owner")
    assert list(game.faces("spire")) == ["0", "0", "0", "2", "2", "2"]
    forget_entry(database, "chips:war-briar")
    assert begin(database).game.kit.chips["war-briar"] == library.chips()["war-briar"]


def test_undo_and_redo_reach_the_game_and_the_box(database):
    save_entries(database, with_figures("war-briar", health=6))
    session = begin(database)
    play_to(session, "prep")
    session.submit(Correction(entries=with_figures("war-briar", health=8)))
    assert [unit.health for unit in on_table(session, "war-briar")] == [8, 8]
    assert session.history.kit.chips["war-briar"].basic.health == 6
    session.undo()
    assert [unit.health for unit in on_table(session, "war-briar")] == [6, 6]
    assert owner_entries(database).chips["war-briar"].basic.health == 6
    session.redo()
    delete_game(database, session.history.game)
    assert owner_entries(database).chips["war-briar"].basic.health == 8


def test_a_row_corrected_when_asked_replaces_what_it_had_begun(database):
    session = begin(database)
    play_to(session, "event")
    assert "waves:uprising-1-wave-1" in stand_ins(session.game.kit)
    session.submit(Answer(key="3"))
    assert session.game.faction("uprising").source == 6
    row = replace(session.game.kit.scenario.waves[0], income=2)
    session.submit(Correction(entries=Entries(waves={"uprising-1-wave-1": row}), replays=True))
    assert session.game.faction("uprising").source == 2
    assert "waves:uprising-1-wave-1" not in stand_ins(session.game.kit)
    log = [
        step.text
        for moment in session.history.leading_to(session.history.head.id, 9)
        for step in steps_of(session, moment)
    ]
    assert log.count("Income") == 1
    session.undo()
    assert session.game.faction("uprising").source == 6


def test_a_choice_that_the_real_cost_rules_out_is_asked_again(database):
    session = begin(database)
    play_to(session, "prep")
    session.submit(Answer(key=next(o.key for o in session.game.prompt.legal() if o.chip == "militia-ranger")))
    session.submit(Correction(entries=with_figures("militia-ranger", cost=6), replays=True))
    assert (session.game.prompt.question, session.game.faction("uprising").cp) == ("prep", 5)
    assert not on_table(session, "militia-ranger")


def test_a_saved_game_takes_up_what_was_entered_at_home(database):
    game = begin(database).history.game
    save_entries(database, Entries(costs={"uprising": {"thieves-den-1": 7}}))
    session = Session.open(database, game)
    assert [step.cost for step in session.game.advancements("uprising") if step.id == "thieves-den-1"] == [7]
    assert Session.open(database, game).history.head.id == session.history.head.id


def test_an_unlisted_chip_is_drawn_and_joins_later_markets(database):
    session = begin(database)
    play_to(session, "starting-merc")
    like = session.game.kit.chips[session.game.prompt.bag[0]]
    entries = Entries(chips={"promo": replace(like, id="promo", name="Promo", copies=1)})
    session.submit(
        Correction(entries=entries, found="promo", pile=pile_behind(session.game, session.game.prompt))
    )
    assert "promo" in [piece.chip for piece in session.game.pieces("uprising", "barracks")]
    assert "promo" not in session.game.pile(MARKET)
    assert begin(database).game.pile(MARKET).count("promo") == 1


def test_copies_and_other_faces_follow_a_correction(database):
    session = begin(database)
    chips = library.chips()
    more = {"militia-ranger": replace(chips["militia-ranger"], copies=4)}
    fewer = {"rubble-rouser": replace(chips["rubble-rouser"], copies=2)}
    session.submit(Correction(entries=Entries(chips=more | fewer)))
    held = [piece.chip for piece in session.game.pieces("uprising", "barracks")]
    assert (held.count("militia-ranger"), held.count("rubble-rouser") + held.count("rebuilt-ruins")) == (4, 2)
    assert session.game.kit.chips["rebuilt-ruins"].copies == 2


def test_a_tile_changes_the_running_board(database):
    session = begin(database)
    tile = library.tiles()[7]
    hexes = tuple(replace(part, terrain="mountain") if part.at == (0, 0) else part for part in tile.hexes)
    session.submit(Correction(entries=Entries(tiles={7: replace(tile, hexes=hexes)})))
    assert session.game.board.terrain((0, 0)) == "mountain"


def test_an_events_icon_decides_the_upgrade(database):
    assert "icons:graft-coop-1" in stand_ins(practice_kit("graft-coop-1"))
    icons = Entries(icons={"graft-coop-1": dict.fromkeys(range(1, 7), "range")})
    assert "icons:graft-coop-1" not in stand_ins(corrected(practice_kit("graft-coop-1"), icons))
    save_entries(database, icons)
    session = begin(database, "graft-coop-1")
    play_to(session, "event")
    before = on_table(session, "reetall")[0].upgrades.count("range")
    session.submit(Answer(key="3"))
    assert on_table(session, "reetall")[0].upgrades.count("range") == before + 1
