"""What a piece is, and whose side it is on (TERM)."""

from content.figures import Kind
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, around, distance
from tabletop.engine.hooks import Hooks
from tabletop.engine.state import Piece, word

FRIEND = "play.friend"  # on a landmark minion: the one faction that it does not oppose
_SHORT_RANGE = 3  # up to here, a set of the hexes in range is quicker than measuring to each piece


def kind_of(game: Game, piece: Piece) -> Kind:
    kind = game.kit.chips[piece.chip].kind
    if piece.back:
        return "landmark"
    for rule in game.hooks(Hooks.modify_kind, piece):
        kind = rule.modify_kind(game, piece, kind)
    return kind


def is_hero(game: Game, piece: Piece) -> bool:
    return kind_of(game, piece) == "hero"


def is_minion(game: Game, piece: Piece) -> bool:
    """A faction's minion, which a recruited landmark minion is too."""
    return bool(piece.owner) and kind_of(game, piece) in ("minion", "landmark-minion")


def is_landmark_minion(game: Game, piece: Piece) -> bool:
    return not piece.owner and kind_of(game, piece) in ("minion", "landmark-minion")


def is_landmark(game: Game, piece: Piece) -> bool:
    return not piece.owner or game.chip(piece).kind == "landmark"


def is_spire(game: Game, piece: Piece) -> bool:
    return game.kit.chips[piece.chip].kind == "spire"


def is_merc(game: Game, piece: Piece) -> bool:
    return game.chip(piece).faction == "market"


def is_gate(game: Game, piece: Piece) -> bool:
    """A fortress gate, or a chip that serves as one, and that has not fallen."""
    return game.kit.chips[piece.chip].gate and health(game, piece) > 0


def shares_gate_health(game: Game, piece: Piece) -> bool:
    return game.kit.chips[piece.chip].gate and not game.is_unit(piece)


def health(game: Game, piece: Piece) -> int:
    return game.state.factions[piece.owner].gate_health if shares_gate_health(game, piece) else piece.health


def gate_chips(game: Game) -> list[Piece]:
    """Those on the map, fallen or not."""
    return game.lasting("gates", lambda: [p for p in game.on_map() if game.kit.chips[p.chip].gate])


def gates(game: Game, faction: str) -> list[Piece]:
    return [piece for piece in gate_chips(game) if piece.owner == faction and health(game, piece) > 0]


def gate_health(game: Game, faction: str) -> int:
    standing = gates(game, faction)
    return health(game, standing[0]) if standing else game.faction(faction).gate_health


def opposes(game: Game, faction: str, piece: Piece) -> bool:
    """Whether a faction treats a piece as opposing. A neutral piece opposes whatever a faction owns."""
    if not faction:
        return bool(piece.owner)
    if piece.owner:
        return piece.owner in game.state.factions[faction].foes
    return game.is_unit(piece) and word(piece, FRIEND) != faction


def is_friend(game: Game, faction: str, piece: Piece) -> bool:
    if piece.owner:
        return bool(faction) and piece.owner not in game.faction(faction).foes
    return bool(faction) and word(piece, FRIEND) == faction


def active_units(game: Game) -> list[Piece]:
    return game.lasting("active units", lambda: [unit for unit in game.units_on_map() if not unit.idle])


def units_of(game: Game, faction: str) -> list[Piece]:
    """A faction's active units."""
    return [unit for unit in game.units_on_map() if unit.owner == faction and not unit.idle]


def units_in_play(game: Game, faction: str) -> list[Piece]:
    """Its units on the map, active or not, and in its stacks. Of a group, the top one."""
    units = [unit for unit in game.units_on_map() if unit.owner == faction]
    for stack in game.state.stacks:
        if stack.owner == faction:
            units += map(game.state.pieces.__getitem__, stack.units)
    return units


def spires_of(game: Game, faction: str) -> list[Piece]:
    spires = game.lasting("spires", lambda: [piece for piece in game.on_map() if is_spire(game, piece)])
    return [spire for spire in spires if spire.owner == faction]


def units_near(game: Game, at: Hex, radius: int = 1) -> list[Piece]:
    """The active units within `radius` of a hex, but not on it."""
    return near_to(active_units(game), at, radius)


def pieces_near(game: Game, at: Hex, radius: int = 1) -> list[Piece]:
    """Everything within `radius` of a hex, but not on it."""
    return near_to(game.on_map(), at, radius)


def near_to(pieces: list[Piece], at: Hex, radius: int) -> list[Piece]:
    """Those of them within `radius` of a hex, but not on it."""
    if radius > _SHORT_RANGE:
        return [piece for piece in pieces if 0 < distance(piece.at, at) <= radius]
    near = around(at, radius)
    return [piece for piece in pieces if piece.at in near]


def foes_near(game: Game, piece: Piece, radius: int = 1) -> list[Piece]:
    return [unit for unit in units_near(game, piece.at, radius) if opposes(game, piece.owner, unit)]


def adjacent(a: Piece, b: Piece) -> bool:
    return distance(a.at, b.at) == 1
