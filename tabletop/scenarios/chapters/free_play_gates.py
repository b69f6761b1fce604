"""Gates that stand on the map in a competitive game: where they start, and how a fallen one returns."""

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, Zone, count
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.flow.ending import withdraw
from tabletop.rules.flow.standard_game import pick_first_player
from tabletop.rules.pieces.zones import refresh
from tabletop.rules.talents.nucleus import FIRST_ISLE
from tabletop.rules.terrain.influence import gates_stay_joined, reaches_every_mark
from tabletop.rules.terrain.landmarks import cover_wells
from tabletop.rules.wording import hex_options, name


def _gate_chip(game: Game, faction: str, zone: Zone) -> Piece | None:
    return next((piece for piece in game.pieces(faction, zone) if game.chip(piece).gate), None)


def _sites(game: Game, gate: Piece) -> list[Hex]:
    """A gate that walks takes a path hex on the perimeter, or the closest; any other, a hex beside a path."""
    board, faction = game.board, gate.owner
    isle = board.hexes_of(count(game.faction(faction), FIRST_ISLE))
    free = [at for at in board.cells if not game.occupant(at) and reaches_every_mark(game, faction, at)]
    if game.is_unit(gate):
        rim = [at for at in isle if len(board.beside(at)) < 6] or isle
        valid = (at for at in free if board.terrain(at) == "path")
        away = {at: min(distance(at, edge) for edge in rim) for at in valid}
        return [at for at in away if away[at] == min(away.values())]
    return [
        at
        for at in free
        if at in isle and any(board.terrain(near) == "path" for near in board.beside(at))
        if board.terrain(at) != "path" or gates_stay_joined(game, frozenset([at]))
    ]


@task
def site_gate(game: Game, gate: AnyPiece) -> None:
    """Put a gate on its owner's first isle."""
    if game.state.turn != gate.owner:
        game.update(game.state, turn=gate.owner)
        game.then(site_gate(gate))
    elif options := hex_options(_sites(game, gate)):
        hint = f"On your first isle, {'at the edge of the map' if game.is_unit(gate) else 'next to a path'}."
        at = game.choose("gate-site", gate.owner, f"Place {name(game, gate)}", options, hint=hint)
        game.relocate(gate, "map", at)
        if game.is_unit(gate) and not gate.health:
            refresh(game, gate)
        game.say("Place {}", gate, piece=gate)


@task
def lay_landmarks(game: Game) -> None:
    """Cover the wells."""
    game.update(game.state, turn="")
    cover_wells(game)
    game.say("Lay the landmarks face down", rule="SET-4")
    game.detail("A swamp goes on the well nearest each gate, and a random landmark on each other well")


class IslandSetUp(Rule, name="Island Set-Up"):
    def before_market_stack(self, game: Game) -> None:
        """A gate that walks blocks no path, so it goes first and the others must leave it joined."""
        waiting = filter(None, (_gate_chip(game, faction, "barracks") for faction in game.people()))
        placing = sorted(waiting, key=lambda gate: not game.is_unit(gate))
        game.then(pick_first_player(), *map(site_gate, placing), lay_landmarks())


class Regrowth(Rule):
    def gate_fell(self, game: Game, faction: str) -> None:
        gate = _gate_chip(game, faction, "gone")
        if gate and game.is_unit(gate):
            stranded = [unit for stack in game.state.stacks if stack.gate == gate.id for unit in stack.units]
            game.also("Keep {} at hand: it regrows if play goes on", gate, rule=self.id)
            game.then(*withdraw(game, [game.piece(unit) for unit in stranded]))

    def gate_repaired(self, game: Game, faction: str) -> None:
        gate = _gate_chip(game, faction, "gone")
        if gate and game.is_unit(gate):
            game.update(gate, health=game.faction(faction).gate_health)
            game.then(site_gate(gate))
