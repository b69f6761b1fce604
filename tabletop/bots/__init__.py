"""Stand-ins for the player, so that whole games can be played without one. No rule depends on them."""

from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.random_player import RandomPlayer

__all__ = ["Autoplayer", "RandomPlayer"]
