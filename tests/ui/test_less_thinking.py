"""Proposals, previews, refusals and the reference, by touch."""

from kivy.base import EventLoop

from tabletop.engine.state import fingerprint
from tabletop.rules.flow.turn import take_turn
from tabletop.session.session import Session
from tabletop.store.settings import Rolling
from tabletop.ui.navigation import play
from tests.advice.test_previews import LANE, spire, unit
from tests.support import table


def open_turn(player, pieces):
    game = table(LANE + pieces)
    game.state.at_table = True
    game.then(take_turn("brawnen"))
    play(player.shell, Session.start(player.database, game, Rolling()))
    EventLoop.idle()


def test_moves_and_attacks_are_one_tap_and_one_undo(player):
    open_turn(player, unit("a", (2, 1), 3) + unit("b", (0, 1)) + unit("c", (4, 0), 5, owner="grovetenders"))
    before = fingerprint(player.game.state)
    assert all(words in player.text() for words in ("take 1 off", "4 left", "2 left; retaliation"))
    game, undone = player.game, player.screen.session.history.head.id

    player.tap("Primary")

    assert [game.piece(piece).health for piece in "ac"] == [2, 4]
    assert (game.piece("a").at, game.piece("b").at[0]) == ((3, 0), 1)
    player.tap("Undo")
    assert (player.screen.session.history.head.id, fingerprint(player.game.state)) == (undone, before)


def test_the_chance_is_shown_and_the_die_confirms_the_move(player):
    open_turn(player, unit("a", (2, 1)) + spire("s", (3, -1), "attack, range"))
    assert "falls 1 time in 6" in player.text()

    player.tap("then:1")

    assert player.game.piece("a").health == 1


def test_a_tap_on_a_target_out_of_reach_says_why(player):
    foes = [unit(f"x{q}", (q, 0), 5, owner="grovetenders") for q in (1, 3, 5)]
    open_turn(player, unit("a", (2, 0), movement=0) + "".join(foes))

    player.tap_hex((5, 0))

    assert "is 3 hexes away" in player.text()


def test_the_reference_is_searched_from_a_game_and_leads_back_to_it(player):
    player.tap("Show me", "Menu", "Reference", *(f"key:{letter}" for letter in "armor"), "rule:armored")
    assert "Attacks deal it 1 less damage" in player.text()

    player.tap("Close", "Back")

    assert "Undo" in player.names()
