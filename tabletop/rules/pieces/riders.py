"""Riders: units that share the hex of a host, and travel with it (R51)."""

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.state import Piece
from tabletop.engine.tasks import task
from tabletop.rules.movement.routes import is_item
from tabletop.rules.terrain.influence import nearest_room
from tabletop.rules.wording import hex_options, name

PINNED = "pinned"  # why a host is idle, for as long as it has a rider


def riders_of(game: Game, host: Piece) -> list[Piece]:
    return [piece for piece in game.on_map() if piece.host == host.id]


def mount(game: Game, rider: Piece, host: Piece) -> None:
    game.relocate(rider, "map", host.at)
    game.update(rider, host=host.id)


def release(game: Game, host_id: str) -> None:
    """Wakes a pinned unit once its last rider has gone."""
    host = game.find(host_id)
    if host and host.idle == PINNED and not riders_of(game, host):
        game.update(host, idle="")


def strand(game: Game, riders: list[Piece], at: Hex) -> None:
    """Their host has left play. One stays on its hex if that is free, and the others go beside it."""
    taken = any(p.at == at and p not in riders and not is_item(game, p) for p in game.on_map())
    staying = 0 if taken or at not in game.board.cells else 1
    game.then(*(step_aside(rider) for rider in riders[staying:]))


@task
def step_aside(game: Game, unit: Piece) -> None:
    """Move a unit off a hex that cannot hold it, to the nearest empty one."""
    if options := hex_options(nearest_room(game, unit)):
        to = game.choose("step-aside", unit.owner, f"Where does {name(game, unit)} go?", options, piece=unit)
        game.say("{} steps aside", unit, piece=unit, path=(unit.at, to))
        game.detail("Two chips cannot share its hex")
        game.relocate(unit, "map", to)
