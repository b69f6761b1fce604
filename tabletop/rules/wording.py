"""Names for pieces, factions and places. Real hexes bear no coordinates, so a place is what it is near."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.prompts import Option
from tabletop.engine.state import Piece
from tabletop.rules.terrain.islands import island_at

_DEPTHS = ("on top of", "second in", "third in", "fourth in", "fifth in", "sixth in")
# Pieces that the app needs and the box does not have: a hex that holds a stack, and a minion not yet seen.
HEX_MARKERS, HIDDEN = {"B": "hex-b", "C": "hex-c"}, "hidden-minion"
_PILES = {
    "market": "the market stack",
    "landmarks": "the landmark stack",
    "earthscapes": "the earthscape stack",
    "landmarks-discard": "the landmark discard",
    "earthscapes-discard": "the earthscape discard",
    "londils-minions": "the stack of Londil’s Minions",
    "londils-heroes": "the stack of Londil’s Heroes",
}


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


def is_hex_marker(chip: str) -> bool:
    return chip in HEX_MARKERS.values()


def pile_name(game: Game, pile: str) -> str:
    owner, _, rest = pile.partition("-")
    if owner in game.state.factions:
        return f"{whose(game, owner)} {rest}"
    if pile.startswith("londils-group-"):
        return f"Londil’s group of wave {pile.rpartition('-')[2]}"
    return _PILES.get(pile, f"the {pile.replace('-', ' ')}")


def plain_name(game: Game, piece: Piece) -> str:
    """What it is called for as long as it is in play, whatever becomes of its twins."""
    chip = game.kit.chips[piece.chip]
    if piece.back:
        return "face-down landmark" if piece.back == "any" else f"{piece.back} landmark"
    if chip.kind == "gate":
        return f"{whose(game, piece.owner)} gate"
    if is_hex_marker(chip.id):
        return f"hex {chip.short}"
    if chip.id == HIDDEN and piece.zone in ("map", "stack"):
        return "the next minion"
    if game.is_unit(piece):
        from_a_stack = piece.tag.isalpha() and chip.copies > 1 and piece.tag not in chip.name.lower()
        return f"{piece.tag.title()} {chip.name}" if from_a_stack else chip.name
    letter = chip.gate and _own_letter(game, piece.at)
    return f"{chip.name} {letter}" if letter else chip.name


def _own_letter(game: Game, at: Hex) -> str:
    """A letter that several hexes share tells none of them apart."""
    return next((key for key, hexes in game.board.letters.items() if list(hexes) == [at]), "")


def name(game: Game, piece: Piece) -> str:
    """With what tells it from a twin, if it has one."""
    apart = "" if game.unread else which(game, piece)
    return f"{plain_name(game, piece)} {apart}" if apart else plain_name(game, piece)


def which(game: Game, piece: Piece) -> str:
    """Such as "in front" or "beside Reetall". Real twins bear no numbers."""
    alike = game.cached("chips in play", lambda: _by_chip(game)).get(piece.chip, ())
    if len(alike) < 2 or piece.back or piece.zone not in ("map", "stack"):
        return ""
    apart = game.cached(("which", piece.id, piece.at), lambda: _apart(game, piece, alike))
    if apart is None:  # the health is read afresh, since no cache knows when it changes
        alone = piece.health and [other.health for other in alike].count(piece.health) == 1
        return f"with {piece.health} health" if alone else "in the middle"
    return apart


def _apart(game: Game, piece: Piece, alike: Sequence[Piece]) -> str | None:
    called = plain_name(game, piece)
    twins = [other for other in alike if other.id != piece.id and plain_name(game, other) == called]
    if not twins:
        return ""
    if piece.owner and all(twin.owner != piece.owner for twin in twins):
        return f"on {whose(game, piece.owner)} side"
    if " " in piece.tag:  # such as "brawnen island", which is too long to be part of its name
        twins = [twin for twin in twins if twin.tag == piece.tag]
        if not twins:
            return f"from the {capital(piece.tag)}"
    if (stack := game.stack_of(piece)) and piece.zone == "stack":
        depth = stack.units.index(piece.id)
        return f"{_DEPTHS[depth]} the stack" if depth < len(_DEPTHS) else "low in the stack"
    if (letter := _own_letter(game, piece.at)) and not game.is_unit(piece):
        return f"on {letter}"
    twins = [twin for twin in twins if twin.zone == "map"]
    if not twins:
        return "on the map"
    return (game.chip(piece).gate and _own_island(game, piece, twins)) or _where_it_stands(game, piece, twins)


def _own_island(game: Game, piece: Piece, twins: list[Piece]) -> str:
    """An island goes by the name of the AI whose fortress is on it."""
    ground = island_at(game.board, piece.at)
    gates = (gate for gate in game.on_map() if game.chip(gate).kind == "gate" and game.is_ai(gate.owner))
    hosts = [gate.owner for gate in gates if ground.intersection(game.board.beside(gate.at))]
    alone = len(hosts) == 1 and not any(twin.at in ground for twin in twins)
    return f"on {whose(game, hosts[0])} island" if alone else ""


def _by_chip(game: Game) -> dict[str, list[Piece]]:
    found: dict[str, list[Piece]] = {}
    for piece in (*game.on_map(), *(game.piece(unit) for stack in game.state.stacks for unit in stack.units)):
        found.setdefault(piece.chip, []).append(piece)
    return found


def _where_it_stands(game: Game, piece: Piece, twins: list[Piece]) -> str | None:
    others = [other for other in game.on_map() if not (other.back or other.host or other.chip == piece.chip)]
    homes = [other.at for other in others if other.owner == piece.owner and game.chip(other).gate]
    if homes and game.is_unit(piece):
        own, *theirs = (min(distance(unit.at, home) for home in homes) for unit in (piece, *twins))
        if own > max(theirs) or own < min(theirs):
            return "in front" if own > max(theirs) else "at the back"
    names = [plain_name(game, other) for other in others]
    nearer = [
        (away, called)
        for other, called in zip(others, names, strict=True)
        if (away := distance(piece.at, other.at)) < min(distance(twin.at, other.at) for twin in twins)
        if names.count(called) == 1
    ]
    if nearer and min(nearer)[0] <= 1:
        return f"beside {min(nearer)[1]}"
    terrain = game.board.terrain(piece.at)
    if terrain and all(game.board.terrain(twin.at) != terrain for twin in twins):
        return f"on the {terrain}"
    return f"nearest {min(nearer)[1]}" if nearer else None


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
    others = [
        piece for piece in game.on_map() if piece.at != at and not (ignoring and piece.id == ignoring.id)
    ]
    if not others:
        return ground
    nearest = min(others, key=lambda piece: (distance(piece.at, at), bool(piece.back)))
    away = distance(nearest.at, at)
    landmark = f"a {plain_name(game, nearest)}" if nearest.back else plain_name(game, nearest)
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
