"""Two ways to play with undo: through the app's own `Session`, or much faster on snapshots in memory."""

from tabletop.engine.prompts import Refused
from tabletop.engine.state import freeze, thaw
from tabletop.scenarios.rulebook import build_game
from tabletop.session.apply_input import apply_input
from tabletop.session.session import Session
from tabletop.store.settings import Rolling
from tests.properties.checked_caches import CheckedGame
from tests.properties.follower import Follower


def reloaded(kit, snapshot, *, caching=True, checked=False):
    game = build_game(kit, thaw(snapshot), caching=caching)
    game = CheckedGame(game.kit, game.state, game.book) if checked else game
    game.run()
    return game


class InMemory:
    def __init__(self, game, *, checked=False):
        game.commit_queued()
        self._kit, self._checked, self._follower = game.kit, checked, Follower(game)
        game = self.game = reloaded(game.kit, freeze(game.state), checked=checked)
        self._follower.follow(game, game.journal.steps)
        self._snapshots, self._head = [freeze(game.state)], 0

    def submit(self, given):
        self.game.journal.drain()
        try:
            apply_input(self.game, given)
        except Refused:
            self.move(0)
            raise
        self._follower.follow(self.game, self.game.journal.steps)
        self._head += 1
        self._snapshots[self._head :] = [freeze(self.game.state)]

    def move(self, inputs):
        """Undoes some inputs or, if positive, redoes them."""
        self._head += inputs
        self.game = reloaded(self._kit, self._snapshots[self._head], checked=self._checked)
        self._follower = Follower(self.game)


class OnDisk:
    def __init__(self, game, database):
        self._follower = Follower(game)
        self._session = Session.start(database, game, Rolling())
        self._catch_up()

    @property
    def game(self):
        return self._session.game

    def submit(self, given):
        self._session.submit(given)
        self._catch_up()

    def _catch_up(self):
        self._follower.follow(self.game, self._session.history.head.steps)
        self._session.to_do.did_all()

    def move(self, inputs):
        for _ in range(abs(inputs)):
            self._session.redo() if inputs > 0 else self._session.undo()
        if self.game.state.at_table:
            self._follower.put_back(self.game, self._session.to_do)
        else:
            self._follower = Follower(self.game)
