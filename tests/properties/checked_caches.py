"""A game that computes everything afresh, and fails if a cache would have given something else."""

from tabletop.advice.search import Search
from tabletop.engine.game import Game
from tabletop.engine.lookup import Lookup
from tabletop.engine.prompts import Offer, Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece
from tests.properties.broken import require


class CheckedGame(Game):
    def __init__(self, *args, **fields):
        self._fresh = None
        super().__init__(*args, **fields)

    def _afresh(self):
        """The same table, with nothing kept from before the latest change."""
        if self._fresh is None:
            self._fresh = Lookup(self.kit, self.state, self.book.always, board=self.board)
        return self._fresh

    def rules(self, piece):
        return _same(piece.id, super().rules(piece), self._afresh().rules(piece))

    def hooks(self, hook, subject=None):
        return _same((hook, subject), super().hooks(hook, subject), self._afresh().hooks(hook, subject))

    def note(self, *args, **fields):
        super().note(*args, **fields)
        self._fresh = None

    def _touch(self, *args, **fields):
        self._fresh = None
        super()._touch(*args, **fields)

    def _keep(self, cache, key, value):
        """Under another key, which is dropped when the real one would be, but is never a hit."""
        if key in ("in force", "makers"):  # `rules` and `hooks` check what comes of these
            return super()._keep(cache, key, value)
        _same(key, cache.setdefault(("checked", key), plain(value)), value)
        return value


def _same(key, kept, fresh):
    require(plain(kept) == plain(fresh), "a cache is stale", (key, plain(kept), plain(fresh)))
    return kept


def plain(value):
    """As it is now, in a form that compares by value."""
    match value:
        case Piece():
            return value.id
        case Rule():
            return value.ref()
        case Option():
            return value.key, value.label, value.price, value.blocked, value.path
        case Offer():
            return value.key, value.label
        case Search():  # it is worked out as it is asked
            return None
        case dict():
            return {plain(key): plain(entry) for key, entry in value.items()}
        case list() | tuple():
            return tuple(map(plain, value))
    return value
