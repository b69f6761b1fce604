"""The hooks of the market, building and Prep."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from content.scenario import Placement
from tabletop.engine.events import Deal
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Option
from tabletop.engine.state import Piece, Task
from tabletop.engine.tasks import AnyPiece

if TYPE_CHECKING:
    from tabletop.engine.game import Game

EconomyAct = Literal[
    "be-covered",
    "construct",
    "equip",
    "fill-hero-limit",
    "group",
    "hold-stack",
    "ignore-influence",
    "select",
    "stay-joined",
]
EconomyAmount = Literal["gear-limit", "hero-limit", "market-turns", "own-offerings"]


class EconomyHooks:
    # Pure hooks: they never ask or change, so the AI and previews share them.

    def modify_price(self, game: Game, faction: str, deal: Deal, price: int) -> int:
        return price

    def modify_wares(self, game: Game, faction: str, wares: list[Option[Task]]) -> list[Option[Task]]:
        """Changes the market chips that a faction can buy."""
        return wares

    def starting_upgrades(self, game: Game, spire: Piece, upgrades: list[str]) -> list[str]:
        return upgrades

    def extra_sites(self, game: Game, spire: Piece) -> Iterable[Hex]:
        """Hexes other than wells on which it can be constructed."""
        return ()

    def list_price(self, game: Game, spire: Piece, price: int) -> int:
        """Replaces what an upgrade to this spire costs before any discount."""
        return price

    def extra_upgrades(self, game: Game, spire: Piece) -> Iterable[Option[Task]]:
        """Other ways to upgrade it within a build option."""
        return ()

    def modify_goals(self, game: Game, faction: str, at: Hex, goals: list[Hex]) -> list[Hex]:
        """Changes the possible marks that path has to join to a new gate on this hex."""
        return goals

    # Permissions. A prohibition returns its reason, and beats a permission (TIME-5).

    def forbids_earthscape(self, game: Game, placement: Placement) -> str | None:
        return None

    def forbids_group(self, game: Game, unit: Piece, beneath: list[Piece]) -> str | None:
        """Why a person's stack entry, topped by `unit`, cannot go into play as it is."""
        return None

    def carries(self, game: Game, unit: Piece, passenger: Piece) -> bool:
        """Whether it may be grouped on `passenger` in spite of GRP-1 and GRP-2."""
        return False

    # Reactions. Each runs as a task of its own, so it may ask and then change.

    def constructed(self, game: Game, spire: Piece) -> None:
        """Resolve an effect of constructing a spire."""

    def purchased(self, game: Game, faction: str, piece: AnyPiece) -> None:
        """Resolve an effect of a market purchase."""

    def acquired(self, game: Game) -> None:
        """Resolve an advancement's effect on being gained."""

    def forfeited(self, game: Game) -> None:
        """Resolve an advancement's effect on being given up."""

    def gate_closed(self, game: Game, faction: str) -> None:
        """Resolve an effect of a faction losing one of several gates."""

    def gate_repaired(self, game: Game, faction: str) -> None:
        """Resolve an effect of repairing a fallen gate."""
