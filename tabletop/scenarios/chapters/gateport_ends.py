"""Gateports at which a unit's journey ends, in The Graft's chapters 2 and 4."""

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece
from tabletop.rules.movement.marks import mark_of

GATEPORT = "gateport"


def gateport_on(game: Game, at: Hex) -> Piece | None:
    fixture = game.fixtures_by_hex().get(at)
    return fixture if fixture and fixture.chip == GATEPORT and not fixture.back else None


class DeadEnd(Rule, abstract=True):
    """A subclass resolves `entered`, and bars the units that it takes from using Riftwalk."""

    warning = ""

    def takes(self, game: Game, unit: Piece) -> bool:
        raise NotImplementedError

    def admits(self, game: Game, fixture: Piece, unit: Piece) -> bool:
        return fixture.chip == GATEPORT and self.takes(game, unit)

    def hazard(self, game: Game, unit: Piece, at: Hex) -> str | None:
        return self.warning if gateport_on(game, at) and self.takes(game, unit) else None

    def limit_walks(self, game: Game, unit: Piece, paths: list[tuple[Hex, ...]]) -> list[tuple[Hex, ...]]:
        """Nothing walks on past it, and the AI does not circle it to use up its movement."""
        if not self.takes(game, unit):
            return paths
        paths = [path for path in paths if not any(gateport_on(game, at) for at in path[1:-1])]
        mark = mark_of(game, unit) if game.is_ai(unit.owner) else None
        arrivals = [path for path in paths if path[1:] and mark and gateport_on(game, path[-1]) is mark]
        return arrivals or paths
