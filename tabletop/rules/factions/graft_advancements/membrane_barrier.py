"""Membrane Barrier: the snare around Nucleus, and minions built into spires."""

from collections.abc import Iterator

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act
from tabletop.engine.rule import RULES, Rule, Talent, anyone, parse_talent
from tabletop.engine.state import Piece
from tabletop.rules.pieces.kinds import adjacent, foes_near, gate_chips, opposes
from tabletop.rules.talents.graft_spires import START_WITH_MINION
from tabletop.rules.talents.reach import Flying


class GraftedSnare(Rule):
    silences_by_place = True

    @anyone
    def silences(self, game: Game, piece: Piece, talent: str) -> bool:
        return self._snares(game, piece)

    # Nucleus's moves are listed while it still snares, but it makes them with the snare lifted.

    def may_displace(self, game: Game, unit: Piece, other: Piece) -> bool:
        """Whether the other unit will give way, once it has its talents back (DISP-6)."""
        for talent in self._lifted(game, unit):
            flying = isinstance(talent, Flying) and talent.aloft(game) and not game.forbids(other, "fly")
            if talent.bearer is other and (flying or talent.permits(game, other, "be-displaced")):
                return True
        return False

    def hazard(self, game: Game, unit: Piece, at: Hex) -> str | None:
        for talent in self._lifted(game, unit):
            if warning := talent.hazard(game, unit, at):
                return warning
        return None

    def _snares(self, game: Game, piece: Piece) -> bool:
        state = game.state
        if state.turn != self.faction or state.phase != "onslaught" or piece.owner == self.faction:
            return False
        for gate in gate_chips(game):
            if gate.owner == self.faction and gate.id != state.moving and adjacent(gate, piece):
                return game.is_unit(piece) and opposes(game, self.faction, piece)
        return False

    def _lifted(self, game: Game, mover: Piece) -> list[Talent]:
        """The talents that come back when this unit starts to move."""
        if not game.chip(mover).gate:
            return []
        return game.prepared((self.id, self.faction, mover), lambda: [*self._snared_by(game, mover)])

    def _snared_by(self, game: Game, gate: Piece) -> Iterator[Talent]:
        for foe in foes_near(game, gate):
            for talent, value in map(
                parse_talent, game.printed_talents(foe) if self._snares(game, foe) else ()
            ):
                kind = RULES.get((talent, game.is_ai(foe.owner))) or RULES.get((talent, False))
                if kind and issubclass(kind, Talent):
                    yield kind(foe, value)


class Cytokinesis(Rule):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == START_WITH_MINION
