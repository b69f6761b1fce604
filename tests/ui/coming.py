"""Puts a game on the table screen at the moment that a test is about."""

from kivy.base import EventLoop

from tabletop.session.session import Session
from tabletop.store.inputs import Answer, Chance
from tabletop.store.settings import Rolling
from tabletop.ui.navigation import play
from tests.ui.by_touch import read_steps


def sit_down(player, game, attempt=None):
    """The app rolls and draws."""
    play(player.shell, Session.start(player.database, game, Rolling(True, True, True), attempt))
    EventLoop.idle()


def skip_to(player, stop):
    """Takes each proposal, off the screen, until `stop(game)` holds."""
    session = player.screen.session
    while (prompt := session.game.prompt) and not stop(session.game):
        by_chance = prompt.kind in ("roll", "draw")
        session.submit(Chance() if by_chance else Answer(key=prompt.default or prompt.legal()[0].key))
    player.screen.settle()
    EventLoop.idle()
    read_steps(player)


def fix(player, task):
    player.screen.fix(task)
    EventLoop.idle()


def in_prep(game):
    return game.prompt.question == "prep"
