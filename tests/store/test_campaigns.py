"""The ledger, and what a campaign makes of it (AI-REN)."""

import sqlite3

import pytest

from content import library
from tabletop.engine.prompts import Refused
from tabletop.rules.flow.ending import declare_result
from tabletop.scenarios.campaign import Campaign, OtherBoxes, Terms, Win
from tabletop.session.session import Session
from tabletop.store import history
from tabletop.store.campaigns import (
    Attempt,
    campaigns,
    delete_campaign,
    enter_wins,
    load_campaign,
    pick_win,
    set_other_boxes,
)
from tabletop.store.database import StoreError
from tabletop.store.history import delete_game, saved_games
from tabletop.store.inputs import Fix
from tabletop.store.settings import Rolling
from tests.support import scenario


def begin(database, campaign, chapter, *advantages, at_table=True):
    terms = campaign.terms(library.scenario(chapter), advantages)
    game = scenario(chapter, at_table=at_table, advantages=terms.advantages, carryover=terms.carryover)
    return Session.start(database, game, Rolling(), Attempt(campaign, terms))


def end(session, objectives, lost=False):
    session.game.update(session.game.state, objectives=objectives, unconfirmed=False)
    session.submit(Fix(task=declare_result("Over.", lost)))
    assert session.game.state.result


def play(database, campaign, chapter, objectives, *advantages, lost=False):
    end(begin(database, campaign, chapter, *advantages), objectives, lost)
    return campaigns(database)[0]


def on_paper(database, campaign, chapter, earned, notes=None):
    win = Win(scenario=chapter, earned=earned, terms=Terms(), notes=notes or {})
    return load_campaign(database, enter_wins(database, campaign, [win]))


def test_a_win_is_recorded_once_taken_back_by_undo_and_outlives_its_game(database):
    session = begin(database, Campaign("graft"), "graft-1")

    end(session, [1, 3])
    assert campaigns(database)[0].counted["graft-1"].objectives == (1, 3)
    session.undo()
    assert campaigns(database)[0].wins == ()
    session.redo()
    delete_game(database, session.history.game)

    assert [win.earned for win in campaigns(database)[0].wins] == [2]


def test_the_result_is_not_saved_without_its_renown(database, monkeypatch):
    def disk_full(*_, **__):
        raise sqlite3.OperationalError("database or disk is full")

    session = begin(database, Campaign("graft"), "graft-1")
    monkeypatch.setattr(history, "write_game_win", disk_full)

    with pytest.raises(StoreError, match="disk is full"):
        end(session, [1])

    assert (saved_games(database)[0].result, campaigns(database)[0].earned) == ("", 0)


def test_practice_never_touches_a_campaign(database):
    end(begin(database, Campaign("graft"), "graft-1", at_table=False), [1, 2, 3])

    assert campaigns(database) == []


def test_a_loss_earns_nothing_and_gives_back_what_was_spent(database):
    campaign = play(database, Campaign("graft"), "graft-1", [1, 2])

    campaign = play(database, campaign, "graft-2", [1], "rematerialize", lost=True)

    assert (campaign.earned, campaign.spent, campaign.next_chapter.id) == (2, 0, "graft-2")


def test_unspent_renown_carries_over_and_spending_does_not_lower_the_score(database):
    campaign = play(database, Campaign("graft"), "graft-1", [1, 2, 3])
    campaign = play(database, campaign, "graft-2", [1, 2], "ample-prey")  # 1
    campaign = play(database, campaign, "graft-3", [3], "ample-prey", "rematerialize")  # 1 + 2

    assert [campaign.purse(chapter) for chapter in campaign.chapters] == [0, 3, 4, 2]
    assert (campaign.earned, campaign.spent, campaign.score) == (6, 4, 6)


@pytest.mark.parametrize(
    ("chapter", "advantages", "reason"),
    [
        ("graft-1", ["ample-prey"], "you have 0"),
        ("graft-2", ["ample-prey", "rematerialize"], "costs 3 renown, and you have 2"),
        ("graft-2", ["waygate-hack"], "not on offer"),
        ("graft-3", [], "earlier chapters first"),
    ],
)
def test_terms_that_the_campaign_cannot_give_are_refused(database, chapter, advantages, reason):
    campaign = on_paper(database, Campaign("graft"), "graft-1", 2)

    with pytest.raises(Refused, match=reason):
        campaign.terms(library.scenario(chapter), advantages)


def test_co_op_has_no_advantages(database):
    campaign = on_paper(database, Campaign("uprising-coop"), "uprising-5", 3)

    with pytest.raises(Refused, match="not on offer"):
        campaign.terms(campaign.next_chapter, ["waygate-hack"])


def test_campaigns_side_by_side_share_nothing(database):
    play(database, Campaign("graft"), "graft-1", [1])
    play(database, Campaign("uprising"), "uprising-1", [1, 2])
    last = play(database, Campaign("graft"), "graft-1", [1, 2, 3])
    assert [(c.series, c.number, c.earned) for c in campaigns(database)] == [
        ("graft", 2, 3),
        ("uprising", 1, 2),
        ("graft", 1, 1),
    ]

    delete_campaign(database, last.id)

    assert [campaign.earned for campaign in campaigns(database)] == [2, 1]
    assert len(saved_games(database)) == 2


def test_objectives_from_two_attempts_do_not_add_up_and_either_can_count(database):
    campaign = play(database, Campaign("graft"), "graft-1", [1, 2])
    campaign = play(database, campaign, "graft-1", [3])
    assert campaign.earned == 1

    pick_win(database, campaign.wins[1])

    assert campaigns(database)[0].earned == 2


@pytest.mark.parametrize(
    ("earned", "spires", "stands"), [(2, 4, True), (3, 4, True), (1, 4, False), (2, 5, False)]
)
def test_a_later_chapter_stands_while_it_is_paid_for_and_its_notes_hold(database, earned, spires, stands):
    campaign = on_paper(database, Campaign("graft"), "graft-1", 2, notes={"spires-left": 4})
    campaign = play(database, campaign, "graft-2", [1], "rematerialize")

    campaign = on_paper(database, campaign, "graft-1", earned, notes={"spires-left": spires})

    assert campaign.next_chapter.id == ("graft-3" if stands else "graft-2")
    assert (campaign.earned, campaign.spent) == ((earned + 1, 2) if stands else (earned, 0))


def test_undoing_a_win_sets_later_chapters_aside_until_it_is_redone(database):
    first = begin(database, Campaign("graft"), "graft-1")
    end(first, [1])
    play(database, campaigns(database)[0], "graft-2", [1, 2])

    first.undo()
    assert campaigns(database)[0].earned == 0
    first.redo()

    assert campaigns(database)[0].earned == 3


def test_other_boxes_add_to_the_score_and_pick_the_column(database):
    campaign = on_paper(database, Campaign("graft"), "graft-1", 3)
    set_other_boxes(database, campaign, OtherBoxes(base=27))
    assert campaigns(database)[0].rank.title == "Nomad"  # 30, with one expansion

    set_other_boxes(database, campaign, OtherBoxes(base=27, expansions=1, renown=5))

    assert campaigns(database)[0].rank.title == "Burnout"  # 35, with two
