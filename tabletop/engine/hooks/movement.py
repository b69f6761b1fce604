"""The hooks of moving and exploring."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from tabletop.engine.events import Move
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Boost, Offer
from tabletop.engine.state import Piece
from tabletop.engine.tasks import AnyPiece

if TYPE_CHECKING:
    from tabletop.engine.game import Game

MovementAct = Literal[
    "be-carried",
    "be-controlled",
    "be-displaced",
    "be-moved",
    "be-overloaded",
    "be-picked-up",
    "be-revealed",
    "go-home",
    "move",
    "move-as-hero",
    "stay-hidden",
    "use-rift",
]


class MovementHooks:
    # Pure hooks: they never ask or change, so the AI and previews share them.

    def modify_terrain(self, game: Game, unit: Piece, allowed: frozenset[str]) -> frozenset[str]:
        return allowed

    def boosts(self, game: Game, unit: Piece) -> Iterable[Boost]:
        """What a person's hero could pay for with this move, the cheapest first."""
        return ()

    def hazard(self, game: Game, unit: Piece, at: Hex) -> str | None:
        """Names what entering a hex sets off, so that routes which differ in it are told apart."""
        return None

    def prefers_route(self, game: Game, unit: Piece, path: tuple[Hex, ...]) -> bool:
        """Breaks an AI unit's tie between moves (AI-MOVE-5)."""
        return False

    def leads_to(self, game: Game, fixture: Piece, unit: Piece) -> Iterable[Piece]:
        """The chips to which a unit that enters this one is teleported."""
        return ()

    def limit_walks(self, game: Game, unit: Piece, paths: list[tuple[Hex, ...]]) -> list[tuple[Hex, ...]]:
        """The walks that it may take, before the rules of progress. Staying is a path of one hex.

        Keeping none leaves them all.
        """
        return paths

    def deploys_from(self, game: Game, unit: Piece) -> Iterable[Hex]:
        """Other hexes from which a unit in a stack may set out, as if its stack stood there."""
        return ()

    def deploys_to(self, game: Game, unit: Piece) -> Iterable[Hex]:
        """Hexes to which a unit in a stack may teleport as its whole move. Invalid ones are ignored."""
        return ()

    def modify_landmarks(self, game: Game, landmark: Piece, bag: list[str]) -> list[str]:
        """Changes the chips that a face-down landmark could be. A likelier one is listed more often."""
        return bag

    # Permissions. A prohibition returns its reason, and beats a permission (TIME-5).

    def forbids_stop(self, game: Game, unit: Piece, at: Hex) -> str | None:
        return None

    def may_displace(self, game: Game, unit: Piece, other: Piece) -> bool:
        return False

    def may_cross(self, game: Game, unit: Piece, other: Piece) -> bool:
        """Whether it can pass through `other` without stopping there."""
        return False

    def may_enter(self, game: Game, unit: Piece, fixture: Piece) -> bool:
        """Whether it can stand on a spire, landmark or gate."""
        return False

    def may_ride(self, game: Game, unit: Piece, host: Piece) -> bool:
        """Whether it can end its move on a unit or spire, as its rider."""
        return False

    def admits(self, game: Game, fixture: Piece, unit: Piece) -> bool:
        """Whether `unit` can enter this chip as if it were path."""
        return False

    # Replacements. One may ask; it changes nothing unless it returns True, which ends the event.

    def instead_of_move(self, game: Game, unit: Piece) -> bool:
        return False

    def instead_of_jump(self, game: Game, fixture: Piece, unit: Piece, to: Hex) -> bool:
        """Takes a unit that has entered this chip to the far hex in some other way."""
        return False

    def instead_of_return(self, game: Game, unit: Piece) -> bool:
        """Replaces being discarded or sent back to the fortress."""
        return False

    # Reactions. Each runs as a task of its own, so it may ask and then change.

    def uncovered(self, game: Game, unit: Piece) -> None:
        """Resolve an effect of reaching the top of a group, on the map or in a stack, before any other."""

    def became_active(self, game: Game, unit: Piece) -> None:
        """Resolve an effect of deploying or of reaching the top of a group."""

    def before_move(self, game: Game, unit: Piece) -> None:
        """Resolve an effect before a unit's move."""

    def entered(self, game: Game, unit: Piece, at: Hex) -> None:
        """Resolve an effect of entering a hex. Only hexes with a `hazard` are announced."""

    def displaced(self, game: Game, unit: Piece, other: Piece) -> None:
        """Resolve an effect of displacing a unit."""

    def crossed(self, game: Game, unit: Piece, other: Piece) -> None:
        """Resolve an effect of passing through a unit."""

    def vacated(self, game: Game, fixture: Piece) -> None:
        """Resolve an effect of a unit moving off a chip."""

    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        """Resolve an effect after a unit's move."""

    def movement_ended(self, game: Game, faction: str) -> None:
        """Resolve an effect that follows all movement."""

    def going_home(self, game: Game, hero: Piece) -> None:
        """Resolve an effect of a hero's return, while it still holds its item."""

    def revealed(self, game: Game, landmark: Piece, faction: str) -> None:
        """Resolve an effect of revealing a landmark."""

    def overloaded(self, game: Game, landmark: AnyPiece) -> None:
        """Resolve an effect of overloading a landmark, once it has gone."""

    # Optional abilities, for people only.

    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        """Abilities tied to the unit's own move: before it, or after it if `moved` (TIME-3)."""
        return ()
