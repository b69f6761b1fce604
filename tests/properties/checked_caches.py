"""A game that computes everything afresh, and fails if a cache would have given something else."""

from tabletop.engine.game import Game
from tabletop.engine.listeners import InForce, Listeners
from tabletop.engine.prompts import Offer, Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece
from tests.properties.broken import require


class CheckedGame(Game):
    def __init__(self, *args, **fields):
        self._settled = {}
        super().__init__(*args, **fields)

    def lasting(self, key, compute):
        """Every hook asks for the rules in force, so those are checked once after each change."""
        if key not in ("in force", "makers"):
            return super().lasting(key, compute)
        if key not in self._settled:
            self._settled[key] = super().lasting(key, compute)
        return self._settled[key]

    def note(self, *args, **fields):
        super().note(*args, **fields)
        self._settled = {}

    def _touch(self, *args, **fields):
        self._settled = {}
        super()._touch(*args, **fields)

    def _keep(self, cache, key, value):
        """Under another key, which is dropped when the real one would be, but is never a hit."""
        kept = cache.setdefault(("checked", key), plain(value))
        require(kept == plain(value), "a cache is stale", (key, kept, plain(value)))
        return value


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
        case InForce():
            return plain(value.talents), plain(value.common)
        case Listeners():
            return plain(value.key)
        case dict():
            return {plain(key): plain(entry) for key, entry in value.items()}
        case list() | tuple():
            return tuple(map(plain, value))
    return value
