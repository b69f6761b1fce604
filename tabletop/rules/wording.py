"""Names for pieces, factions and places. Real hexes bear no coordinates, so a place is what it is near."""

from collections.abc import Iterable
from itertools import groupby

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Option
from tabletop.engine.state import Piece


def faction_name(game: Game, faction: str) -> str:
    return game.kit.fortresses[faction].name


def is_you(game: Game, faction: str) -> bool:
    return game.people() == [faction]


def for_whom(game: Game, faction: str) -> str:
    return "" if is_you(game, faction) else f" for {faction_name(game, faction)}"


def whose(game: Game, faction: str) -> str:
    if is_you(game, faction):
        return "your"
    named = faction_name(game, faction)
    return f"{'' if named.startswith('The ') else 'the '}{named}’{'' if named.endswith('s') else 's'}"


def _chips_in_play(game: Game) -> list[str]:
    stacked = [game.piece(unit).chip for stack in game.state.stacks for unit in stack.units]
    return [piece.chip for piece in game.on_map()] + stacked


def twin_mark(game: Game, piece: Piece) -> str:
    """What tells it from another of the same chip in play, if there is one."""
    chips = game.cached("chips in play", lambda: _chips_in_play(game))
    if piece.back or chips.count(piece.chip) < 2 or game.chip(piece).kind == "gate":
        return ""
    return piece.id.rpartition("-")[2]


def name(game: Game, piece: Piece) -> str:
    if piece.back:
        return "face-down landmark" if piece.back == "any" else f"{piece.back} landmark"
    if game.chip(piece).kind == "gate":
        return f"{whose(game, piece.owner)} gate"
    twin = twin_mark(game, piece)
    return f"{game.chip(piece).name} ({twin})" if twin else game.chip(piece).name


def listed(words: Iterable[str]) -> str:
    *others, last = list(words) or ["nothing"]
    return f"{', '.join(others)} and {last}" if others else last


def in_order(words: Iterable[str]) -> str:
    """Joined by commas, with a long run of one word as a count."""
    runs = (list(run) for _, run in groupby(words))
    return ", ".join(f"{len(run)} × {run[0]}" if len(run) > 3 else ", ".join(run) for run in runs)


def plural(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 'es' if noun.endswith(('x', 'o')) else 's'}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def upgrade_name(game: Game, upgrade: str) -> str:
    unit = game.find(upgrade)
    return game.chip(unit).name if unit else upgrade


def place(game: Game, at: Hex, ignoring: Piece | None = None) -> str:
    """Such as "forest well next to Reetall"."""
    cell = game.board.cells.get(at)
    ground = f"{cell.terrain}{' well' if cell.well else ''}" if cell else "fortress well"
    others = [piece for piece in game.on_map() if piece is not ignoring and piece.at != at]
    if not others:
        return ground
    nearest = min(others, key=lambda piece: (distance(piece.at, at), bool(piece.back)))
    away = distance(nearest.at, at)
    landmark = f"a {name(game, nearest)}" if nearest.back else name(game, nearest)
    return f"{ground} next to {landmark}" if away == 1 else f"{ground}, {away} hexes from {landmark}"


def piece_option(game: Game, piece: Piece, detail: str = "") -> Option[Piece]:
    return Option(piece.id, piece, capital(name(game, piece)), detail, at=game.whereabouts(piece))


def piece_options(game: Game, pieces: Iterable[Piece]) -> list[Option[Piece]]:
    return [piece_option(game, piece) for piece in pieces]


def hex_options(hexes: Iterable[Hex]) -> list[Option[Hex]]:
    """They need no labels: the screen names a hex by its place."""
    return [Option(f"{at[0]},{at[1]}", at, at=at) for at in hexes]


def decline(label: str = "No thanks") -> Option[None]:
    return Option("no", None, label, closes=True)
