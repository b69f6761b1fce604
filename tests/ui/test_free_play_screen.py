"""Free play in a real window at 800×480, used only by touch."""

import secrets

import pytest
from kivy.base import EventLoop

from tabletop.rules.flow.waves import end_wave
from tabletop.session.session import Session
from tabletop.store.settings import BY_APP
from tabletop.ui.navigation import play
from tests.scenarios.test_free_play import prepared
from tests.ui.by_touch import play_by_touch
from tests.ui.test_playing import assert_tidy


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda _: 5)


def begin(player, mode, *factions):
    player.tap("New game", "Free play", *factions, f"Mode:{mode}")
    assert_tidy(player)
    while not hasattr(player.screen, "session"):
        player.tap("Primary")


def test_one_faction_alone_cannot_start(player):
    player.tap("New game", "Free play", "graft", "Primary")
    assert "A game needs at least two." in player.text()


@pytest.mark.parametrize(
    ("mode", "taps", "seats"),
    [
        ("At my table", ["uprising", "heirs"], ["graft", "heirs"]),
        ("Practice on screen", ["narora", "heirs"], ["uprising", "graft", "narora", "heirs"]),
    ],
)
def test_the_first_wave_is_played_by_touch_and_survives_a_restart(player, mode, taps, seats):
    begin(player, mode, *taps)
    play_by_touch(player, 1, until=lambda game: game.state.wave == 2)
    player.restart()
    assert (player.game.people(), player.game.state.wave) == (seats, 2)
    assert "Wave 2 of 4" in player.text()


def test_the_result_names_the_winner(player):
    game = prepared("uprising", "graft", wave=4)
    game.then(end_wave())
    play(player.shell, Session.start(player.database, game, BY_APP))
    EventLoop.idle()
    play_by_touch(player, 1)
    assert "Victory: The Uprising" in player.text()  # a gate of 10 against Nucleus's 7
    assert "The Graft · power 7" in player.text()
    assert_tidy(player)
