"""Undo, Forget and import take nothing away that something else needs, and leave nothing stale."""

import pytest
from msgspec.structs import replace

from content import library
from content.entries import Entries
from content.reading import FileError
from content.scenario import MapPiece, StackRow
from tabletop.fixes.board import fix_objective
from tabletop.fixes.flow import fix_end_scenario
from tabletop.scenarios.campaign import Campaign, Win
from tabletop.session.session import Session
from tabletop.store.box import forget_entry, needed_by, owner_entries, save_entries
from tabletop.store.campaigns import Attempt, campaigns, enter_wins
from tabletop.store.inputs import Correction, Fix
from tabletop.store.maps import save_draft, save_map
from tabletop.store.settings import Rolling
from tabletop.store.transfer import gather, restore, write_box
from tabletop.validation.box_file import read_box
from tests.store.support import play
from tests.support import scenario

OGRE = replace(library.chips()["harrier"], id="ogre", name="Ogre", faction="market", origin="owner")
ADDED = Entries(chips={"ogre": OGRE})


def map_with_ogre():
    layout = library.practice_map("uprising-2")
    return replace(layout, pieces=(*layout.pieces, MapPiece(chip="ogre", at=layout.tiles[0].at)))


def row_with_ogre():
    stack = StackRow(faction="grovetenders", units=("ogre", "taproot", ("treed", "ogre")))
    return Entries(waves={"graft-1-wave-1": replace(library.scenario("graft-1").waves[0], stacks=(stack,))})


USES = {
    "map": lambda database: save_map(database, "uprising-2", map_with_ogre()),
    "draft": lambda database: save_draft(database, "uprising-2", [map_with_ogre()]),
    "row": lambda database: save_entries(database, row_with_ogre()),
}


def exported(database, folder):
    write_box(gather(database), folder / "box.yaml")
    return read_box(folder / "box.yaml")


@pytest.mark.parametrize("use", [*USES, None])
def test_undo_takes_an_added_chip_out_of_the_box_only_if_nothing_uses_it(database, use):
    session = Session.start(database, scenario("graft-1", at_table=True), Rolling())
    session.submit(Correction(entries=ADDED))
    if use:
        USES[use](database)
    assert bool(needed_by(database, "chips:ogre")) == bool(use)

    session.undo()

    assert "ogre" not in session.game.kit.chips
    assert ("ogre" in owner_entries(database).chips) == bool(use)


def test_a_box_that_has_already_lost_a_chip_is_exported_without_it(database, tmp_path):
    for use in USES.values():
        use(database)
    forget_entry(database, "chips:ogre")

    box = exported(database, tmp_path)

    assert box.maps["uprising-2"].pieces == library.practice_map("uprising-2").pieces
    assert box.waves["graft-1-wave-1"].stacks[0].units == ("taproot", ("treed",))


def win(database, chapter, renown, advantages=()):
    campaign = next(iter(campaigns(database)), Campaign("graft"))
    terms = campaign.terms(library.scenario(chapter), advantages)
    game = scenario(chapter, at_table=True, advantages=terms.advantages, carryover=terms.carryover)
    session = play(Session.start(database, game, Rolling(), Attempt(campaign, terms)), 2)
    for fix in (*map(fix_objective, range(1, renown + 1)), fix_end_scenario()):
        session.submit(Fix(task=fix))
    assert play(session, 5).game.state.result.won
    return session.history.game


def test_undo_then_redo_in_an_earlier_win_changes_nothing(database):
    first = win(database, "graft-1", 1)
    win(database, "graft-1", 3)
    dear = max(library.fortresses()["graft"].advantages, key=lambda offer: offer.cost * (offer.cost <= 3))
    win(database, "graft-2", 2, [dear.rule])
    before = campaigns(database)
    assert (before[0].earned, dear.cost > 1) == (5, True)

    session = Session.open(database, first)
    session.undo()
    session.redo()

    assert campaigns(database) == before


def test_undo_then_redo_does_not_put_an_old_figure_back_over_a_newer_one(database):
    session = Session.start(database, scenario("uprising-1", at_table=True), Rolling())
    session.submit(Correction(entries=Entries(costs={"uprising": {"thieves-den-1": 4}})))
    save_entries(database, newer := Entries(costs={"uprising": {"thieves-den-1": 5}}))
    session.undo()
    session.redo()
    assert owner_entries(database) == newer


def test_an_older_copy_of_a_campaign_is_recognised_and_another_campaign_is_not(database, tmp_path):
    win(database, "graft-1", 2)
    older = exported(database, tmp_path)
    win(database, "graft-2", 1)
    before = campaigns(database)

    assert (restore(database, older), campaigns(database)) == (1, before)

    other = replace(older.campaigns[0], wins=(Win(scenario="graft-1", earned=3),))
    assert restore(database, replace(older, campaigns=(*older.campaigns, other))) == 1
    assert [campaign.earned for campaign in campaigns(database)] == [3, 3]


def test_two_campaigns_that_began_alike_are_both_kept(database, tmp_path):
    enter_wins(database, Campaign("graft"), [Win(scenario="graft-1", earned=2)])
    box = exported(database, tmp_path)
    restore(database, replace(box, campaigns=box.campaigns * 2))
    assert len(campaigns(database)) == 2


def test_a_name_has_a_stated_limit_and_one_already_saved_is_cut_to_it(database, tmp_path):
    long = Entries(chips={"ogre": replace(OGRE, name="O" * 300)})
    write_box(replace(gather(database), chips=long.chips), tmp_path / "long.yaml")
    with pytest.raises(FileError, match=r"long.yaml:\d+: .* has 300 letters, and the most is 40"):
        read_box(tmp_path / "long.yaml")

    save_entries(database, long)
    assert exported(database, tmp_path).chips["ogre"].name == "O" * 40
