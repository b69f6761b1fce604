"""Campaigns by touch, from the first chapter to the rank."""

import itertools
import secrets

import pytest
from kivy.base import EventLoop

from tabletop.engine.state import count
from tabletop.fixes.board import fix_counter
from tabletop.rules.flow.ending import end_scenario
from tabletop.rules.pieces.kinds import gate_health, gates
from tabletop.store.campaigns import campaigns
from tabletop.store.history import saved_games
from tests.ui.by_touch import give, play_by_touch, read_steps
from tests.ui.test_playing import assert_tidy, begin


@pytest.fixture(autouse=True)
def known_seeds(monkeypatch):
    seeds = itertools.count(5)
    monkeypatch.setattr(secrets, "randbelow", lambda _: next(seeds))


def lay_out(player):
    while not hasattr(player.screen, "session"):
        assert_tidy(player)
        player.tap("Primary")


def prepare(player, *tasks):
    for task in tasks:
        assert player.screen.fix(task)
    EventLoop.idle()


def end(player, objectives, lost=False):
    """The objectives are given. The result, the notes and the ledger are the app's own."""
    player.game.update(player.game.state, objectives=objectives)
    prepare(player, end_scenario("Over.", lost))
    play_by_touch(player, seed=1)
    assert_tidy(player)


def carried_in(player):
    return player.screen.session.history.first_state().notes


def test_the_campaign_screen_shows_chapters_objectives_and_renown(player):
    begin(player, "uprising-1")
    end(player, [2])

    player.tap("Primary")

    assert_tidy(player)
    assert "The Uprising · campaign 1" in player.text()
    assert "★ Defeat 3 spires from a water hex." in player.text()
    assert "☆ Have 3 working waygates in play at once." in player.text()
    assert "1\nRenown earned\n0\nSpent\n1\nUnspent" in player.text()
    assert (player.screen.chapter.id, player.primary()) == ("uprising-2", "Start")


def test_looking_and_practising_make_no_campaign(player):
    player.tap("Campaigns", "The Graft", "Primary", "Back", "Back")
    begin(player, "graft-1", "Practice on screen")

    end(player, [1])

    assert "records none" in player.text()
    assert campaigns(player.database) == []


def test_an_advantage_is_bought_within_the_purse_and_used(player):
    begin(player, "graft-1")
    end(player, [1, 2, 3])

    player.tap("Primary", "Advantages", "ample-prey", "sentient-mutation", "rematerialize")
    assert "0 of 3 renown left" in player.text()
    player.tap("Close")
    lay_out(player)
    assert player.game.faction("graft").rules == ["ample-prey", "rematerialize"]
    assert gate_health(player.game, "graft") == 8

    def offered(game):
        return [offer.key for offer in game.prompt.offers if offer.rule == "rematerialize"]

    play_by_touch(player, seed=1, until=offered)
    (nucleus,) = gates(player.game, "graft")
    give(player, offered(player.game)[0])
    target = next(option for option in player.game.prompt.legal() if option.at not in (None, nucleus.at))
    give(player, target.key)
    assert player.game.piece(nucleus.id).at == target.at

    end(player, [1])
    player.tap("Primary")
    assert "4\nRenown earned\n3\nSpent\n1\nUnspent" in player.text()


def test_retry_is_two_taps_and_keeps_the_advantages_and_the_carryover(player):
    player.tap("Campaigns", "The Graft", "graft-2", "Primary", "spires-left +", "Primary")
    player.tap("Advantages", "ample-prey", "Close")
    lay_out(player)
    end(player, [], lost=True)
    seed = player.game.state.seed

    player.tap("Retry", "Start again")

    assert (player.game.state.result, player.game.kit.scenario.id) == (None, "graft-2")
    assert player.game.state.seed != seed
    assert (gate_health(player.game, "graft"), carried_in(player)["spires-left"]) == (8, 1)
    end(player, [1, 2])
    assert [(campaign.earned, campaign.spent) for campaign in campaigns(player.database)] == [(3, 1)]


def test_retry_in_mid_game_keeps_that_game(player):
    begin(player, "graft-1")
    player.tap("Menu", "Retry")
    assert "stays in Saved games" in player.text()

    player.tap("Set-up list first")
    lay_out(player)

    assert [(game.id, game.campaign) for game in saved_games(player.database)] == [(2, 1), (1, 1)]


def test_a_game_in_play_is_continued_or_given_up_from_its_campaign(player):
    begin(player, "graft-1")
    to_campaign = ("Menu", "Home", "Campaigns", "The Graft · campaign 1")

    player.tap(*to_campaign, "Primary")
    assert player.screen.session.history.game == 1
    player.tap(*to_campaign, "Give up", "Delete it")

    assert (player.primary(), saved_games(player.database)) == ("Start", [])


def test_a_replay_says_what_it_does_to_later_chapters_and_can_be_switched_back(player):
    begin(player, "uprising-1")
    end(player, [1, 2])
    player.tap("Primary", "Advantages", "waygate-hack", "Close")
    lay_out(player)
    end(player, [1])

    player.tap("Primary", "uprising-1", "Primary")
    assert "Later chapters must be played again if" in player.text()
    player.tap("Replay")
    lay_out(player)
    end(player, [3])  # too little for Waygate Hack
    assert "Chapter 2 must be played again" in player.text()
    player.tap("Primary")
    assert "1\nRenown earned" in player.text()
    player.tap("uprising-1", "Wins", "Win 1", "Close")

    assert "3\nRenown earned\n2\nSpent" in player.text()


def test_a_paper_campaign_is_joined_at_its_fourth_chapter(player):
    player.tap("New game", "graft-4", "Primary")
    assert player.primary() == "Start here"

    player.tap("Primary", "Earned 1 +", "Earned 1 +", "Earned 2 +", *["Spent 2 +"] * 4, "Spent 3 +")
    assert_tidy(player)
    player.tap("heroes-left", "awsh", "Close", "Primary")

    assert "6\nRenown earned\n4\nSpent\n2\nUnspent" in player.text()  # only 3 could be spent in chapter 2
    lay_out(player)
    assert carried_in(player)["heroes-left"] == "awsh"


def test_practice_takes_any_carryover_and_advantages(player):
    player.tap("New game", "graft-3", "Mode:Practice on screen", "Carryover", "gate", "Close")

    player.tap("Renown advantages", "unstable-graft", "ample-prey", "Close", "Primary")

    assert player.game.faction("graft").rules == ["ample-prey", "unstable-graft"]
    assert count(player.game.faction("graft"), "motility") >= 10


def test_co_op_shows_whose_decision_it_is_and_either_persons_counters(player):
    begin(player, "graft-coop-1", "Practice on screen")
    play_by_touch(player, 1, until=lambda g: (g.prompt.question, g.prompt.faction) == ("prep", "narora"))
    prepare(player, fix_counter("narora", "source", 17), fix_counter("graft", "source", 13))
    read_steps(player)
    assert "The Narora’s decision" in player.text()
    assert "17\nSource" in player.text()

    player.tap("Whose counters")
    assert "The Narora’s decision" in player.text()
    assert "13\nSource" in player.text()
    player.tap("Fix", "Counters", "Source, The Graft", "14")

    assert [player.game.faction(faction).source for faction in ("graft", "narora")] == [14, 17]
    assert "14\nSource" in player.text()


def test_the_tour_can_be_retried(player):
    player.tap("Show me", "Menu", "Retry", "Start again")

    assert (player.screen.session.history.game, player.game.state.wave) == (2, 3)
