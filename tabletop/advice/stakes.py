"""What a turn stands to win and to lose, and what each thing is worth to the person who plays it."""

from collections.abc import Iterable
from typing import Literal

from tabletop.advice.falls import effects_of, fallen, side_of
from tabletop.bots.plans import plan_for
from tabletop.engine.effects import Look, PieceChange
from tabletop.engine.game import Game
from tabletop.engine.state import Piece
from tabletop.engine.steps import Step
from tabletop.rules.flow.ending import objectives
from tabletop.rules.pieces.kinds import health, is_spire

# Objectives, then no losses, then kills, then levels. Health only decides between turns that tie on those.
OBJECTIVE, PROGRESS, LOSS, KILL, LEVEL = 1000, 300, 100, 30, 15
GATE = 5000
LEAVING = 10  # out of the wave without falling, as a hero is that is pushed home
HURT = 0.8  # a point of my own health, to one of theirs

Event = tuple[Literal["loss", "kill", "level"], str]  # with the piece


class Stakes:
    """`game` is the table before the turn's choices, and must stay as it is."""

    def __init__(self, game: Game, faction: str) -> None:
        self.game, self.side = game, side_of(game, faction)
        self._plan = plan_for(game, faction)

    def events(self, after: Game, steps: Iterable[Step]) -> list[Event]:
        """Those in the steps that led to a copy."""
        found: list[Event] = []
        for effect in effects_of(steps):
            if gone := fallen(after, effect):
                if piece := self.piece(gone, after):
                    found.append(("loss" if piece.owner in self.side else "kill", gone))
            elif isinstance(effect, PieceChange) and self._is_level(effect.before, effect.after):
                found.append(("level", effect.piece))
        return found

    def piece(self, piece_id: str, after: Game) -> Piece | None:
        """As it was, since a fallen chip may change hands. One that has come into play since, as it is."""
        old = self.game.find(piece_id)
        return old if old and old.zone in ("map", "stack", "under") else after.find(piece_id) or old

    def _is_level(self, before: Look | None, after: Look | None) -> bool:
        if not (before and after and after.zone == "map" and after.owner in self.side):
            return False
        grew = (after.promoted, len(after.upgrades)) > (before.promoted, len(before.upgrades))
        return grew and before.zone == "map" and self.game.kit.chips[after.chip].kind == "hero"

    def worth(self, event: Event, after: Game) -> float:
        kind, piece = event[0], self.piece(event[1], after)
        return LEVEL if kind == "level" or piece is None else self.of_fall(piece)

    def of_fall(self, piece: Piece) -> float:
        chip = self.game.chip(piece)
        if piece.owner in self.side:
            vital = chip.gate or piece.chip in self._plan.vital
            return -(GATE if vital else 2 * LOSS if chip.kind == "hero" else LOSS)
        if chip.gate:
            return PROGRESS
        lasting = chip.kind in ("hero", "spire")  # a minion would be gone by the end of the wave anyway
        return KILL + 5 * lasting + self.game.side(piece).reward.source / 2

    def of_health(self, piece: Piece) -> float:
        """What one point of it, or one upgrade, is worth to me."""
        chip = self.game.chip(piece)
        if piece.owner in self.side:
            return HURT * (4 if chip.gate else 1.1 if chip.kind == "hero" else 1)
        dear = chip.gate or chip.kind == "spire"
        return -(2 if dear else 1 if piece.owner else 0.9) - (self._plan.bounty(piece) > 0)

    def of_table(self, after: Game) -> float:
        """All that `events` leaves out, up to a constant."""
        worth: float = OBJECTIVE * len(after.state.objectives) + PROGRESS * sum(self.progress(after))
        for piece in after.state.pieces.values():
            if piece.zone in ("map", "stack", "under") and not piece.back:
                points = len(piece.upgrades) + (0 if is_spire(after, piece) else health(after, piece))
                worth += points * self.of_health(piece) + LEAVING * (piece.owner in self.side)
        return worth

    def progress(self, game: Game) -> list[int]:
        """For each objective that was still open, how many of the deeds that it asks for are done."""
        met = self.game.state.objectives
        return [0 if number in met else each.done for number, each in enumerate(objectives(game), start=1)]
