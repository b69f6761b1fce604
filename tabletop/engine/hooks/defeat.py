"""The hooks of defeat, rewards and levels."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from content.figures import Reward
from tabletop.engine.events import Defeat
from tabletop.engine.state import Piece
from tabletop.engine.tasks import AnyPiece

if TYPE_CHECKING:
    from tabletop.engine.game import Game

DefeatAct = Literal["gain-range", "keep-side", "leave-as-defeated"]


class DefeatHooks:
    # Pure hooks: they never ask or change, so the AI and previews share them.

    def modify_reward(self, game: Game, victim: Piece, defeat: Defeat, reward: Reward) -> Reward:
        return reward

    # Replacements. One may ask; it changes nothing unless it returns True, which ends the event.

    def instead_of_defeat(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        return False

    def claims(self, game: Game, victor: Piece, victim: Piece) -> bool:
        """Takes a defeated chip off the map to somewhere of the victor's."""
        return False

    def instead_of_leaving(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        """Takes an unclaimed defeated chip off the map to somewhere other than its usual place."""
        return False

    def instead_of_level(self, game: Game, unit: Piece) -> bool:
        return False

    # Reactions. Each runs as a task of its own, so it may ask and then change.

    def defeated(self, game: Game, victim: Piece, defeat: Defeat) -> None:
        """Resolve an effect of a defeat, while the chip is still on its hex."""

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        """Resolve an effect of a defeat, once the chip has gone."""

    def after_victory(self, game: Game, victor: Piece, victim: AnyPiece, defeat: Defeat) -> None:
        """Resolve an effect of defeating something."""
