"""A game that can be looked at though one of its rules fails whenever it is consulted."""

from collections.abc import Callable, Sequence
from typing import Any

from tabletop.engine.game import Game
from tabletop.engine.rule import Rule, Talent
from tabletop.engine.state import Piece


class Unruled(Game):
    """The same state and prompt, with every piece as printed. It is never played."""

    def __init__(self, game: Game) -> None:
        super().__init__(game.kit, game.state, game.book, board=game.board)
        self.prompt = game.prompt

    def hooks(self, hook: Callable[..., Any], subject: Piece | str | None = None) -> Sequence[Rule]:
        return ()

    def granted_talents(self, piece: Piece) -> list[str]:
        return []

    def rules(self, piece: Piece) -> list[Talent]:
        return self._bind(piece, self.printed_talents(piece))
