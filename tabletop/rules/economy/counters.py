"""The numbers that are kept on the table: a faction's trackers, and what a scenario counts."""

from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Faction, Holder, Piece, count
from tabletop.rules.economy.resources import RELICS


def counters(game: Game, faction: str) -> dict[str, str]:
    """The counters that a person keeps, by id, with their labels."""
    return {"source": "Source", "cp": "CP", **game.kit.fortresses[faction].counters, RELICS: "Relics"}


def counter(game: Game, faction: str, which: str) -> int:
    player = game.faction(faction)
    return {"source": player.source, "cp": player.cp}.get(which, count(player, which))


def tallies(game: Game, piece: Piece | None = None) -> dict[str, str]:
    """What the scenario counts on a piece, or else beside the map: notes, with their labels."""
    if piece:
        rules = game.hooks(Hooks.piece_tallies, piece)
        return {note: label for rule in rules for note, label in rule.piece_tallies(game, piece).items()}
    return {note: label for rule in game.hooks(Hooks.tallies) for note, label in rule.tallies(game).items()}


def counted(game: Game, holder: Holder) -> dict[str, str]:
    if isinstance(holder, Faction):
        return {} if holder.ai else counters(game, holder.id)
    if isinstance(holder, Piece):
        return tallies(game, holder) if game.find(holder.id) else {}
    return tallies(game)
