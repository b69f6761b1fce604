"""Plays until it is killed, and prints what it has shown and what it is about to do.

python -m tests.store.victim HOME SEED session|window
"""

import itertools
import os
import random
import sys
from pathlib import Path

from content import library
from tabletop.bots.random_player import RandomPlayer
from tabletop.session.session import Session
from tabletop.store.database import Database
from tabletop.store.history import saved_games
from tabletop.store.settings import Rolling
from tests.store.support import digest, step_on
from tests.support import scenario


def say(*words):
    os.write(1, f"{' '.join(map(str, words))}\n".encode())


class ThroughSession:
    def __init__(self, home):
        self.database = Database(home)
        latest = saved_games(self.database, 1)
        self.session = Session.open(self.database, latest[0].id) if latest else None

    def start(self, game):
        self.session = Session.start(self.database, game, Rolling())

    def answer(self, luck):
        step_on(self.session, RandomPlayer(luck))

    def undo(self):
        self.session.undo()


class ThroughWindow:
    def __init__(self, home):
        from tabletop.ui.environment import configure

        os.environ.update(SDL_VIDEODRIVER="offscreen", KCFG_GRAPHICS_MAXFPS="0")
        configure((800, 480))
        from tests.ui.driver import Player

        self.player = Player(home)
        self.database = self.player.database

    @property
    def session(self):
        return getattr(self.player.screen, "session", None)

    def start(self, game):
        from kivy.base import EventLoop

        from tabletop.ui.navigation import play

        play(self.player.shell, Session.start(self.database, game, Rolling()))
        EventLoop.idle()

    def answer(self, luck):
        from tests.ui.by_touch import give

        game = self.session.game
        chance = game.prompt.kind in ("roll", "draw")
        give(self.player, luck.choice(game.prompt.legal()).key if chance else RandomPlayer(luck).answer(game))

    def undo(self):
        self.player.tap("Undo")


def main(home, seed, way):
    luck, app = random.Random(seed), {"session": ThroughSession, "window": ThroughWindow}[way](Path(home))
    for turn in itertools.count():
        session = app.session
        if session:
            say("shown", session.history.game, session.history.head.id, digest(session.game.state))
        if not (session and session.game.prompt):
            say("start")
            name = luck.choice(library.scenario_ids())
            app.start(scenario(name, seed=luck.randrange(1000), at_table=luck.random() < 0.5))
        elif session.can_undo and luck.random() < 0.15:
            say("undo")
            app.undo()
        else:
            say("answer")
            app.answer(luck)
        app.database.tend(turn * 30)  # a fast clock, so that kills meet backups too


if __name__ == "__main__":
    main(*sys.argv[1:])
