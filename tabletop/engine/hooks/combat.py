"""The hooks of attacks and damage."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal

from tabletop.engine.events import Harm, Hit
from tabletop.engine.hexes import Hex
from tabletop.engine.state import Piece, Task
from tabletop.engine.tasks import AnyPiece

if TYPE_CHECKING:
    from tabletop.engine.game import Game

CombatAct = Literal[
    "attack",
    "fight-unarmed",  # a unit attacks and retaliates though it has no attack stat
    "fire-unarmed",  # a spire fires though it has no attack dice
    "fly",
    "lie-hidden",  # the board marks it
    "retaliate",
    "roll-singly",
    "strike-first",
    "use-range",
]
CombatAmount = Literal["gate-damage"]


class CombatHooks:
    # Pure hooks: they never ask or change, so the AI and previews share them.

    def attack_against(self, game: Game, unit: Piece, foe: Piece) -> int | None:
        """An attack stat for this foe alone."""
        return None

    def foresee(self, game: Game, attacker: Piece, target: Piece) -> Harm | None:
        """What its attack will do, if the rule is sure to replace that attack."""
        return None

    def foresee_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> Harm:
        """Adds to a forecast what the target's own reactions are sure to do to it (AI-ATK-10)."""
        return harm

    def other_action(self, game: Game, unit: Piece) -> Task | None:
        """What an AI unit does in place of its attack. The task has to use the attack up."""
        return None

    def also_hits(self, game: Game, attacker: Piece, target: Piece) -> Iterable[Piece]:
        """Other pieces that take the same attack's damage. They do not retaliate."""
        return ()

    def prefers_target(self, game: Game, attacker: Piece, target: Piece) -> bool:
        """Breaks an AI tie between targets (AI-SPIRE-3)."""
        return False

    def spares_target(self, game: Game, attacker: Piece, target: Piece) -> bool:
        """Whether an AI unit attacks this target only if it has no other (AI-ATK-9)."""
        return False

    # The stages of damage, in order. They are pure too.

    def strips(self, game: Game, attacker: Piece, spire: Piece) -> int:
        """How many bottom upgrades an attack removes before its damage."""
        return 0

    def add_damage(self, game: Game, source: Piece, hit: Hit) -> int:
        return 0

    def reduce_damage(self, game: Game, target: Piece, hit: Hit) -> int:
        return 0

    def cap_damage(self, game: Game, target: Piece, hit: Hit) -> int | None:
        return None

    def convert_loss(self, game: Game, source: Piece, hit: Hit, health: int) -> int:
        """Changes the health that a unit is about to lose, after fortifications. It may be 0."""
        return health

    def limit_change(self, game: Game, unit: Piece, health: int) -> int:
        """Limits the health lost or recovered at once."""
        return health

    def cancels(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        return False

    # Permissions. A prohibition returns its reason, and beats a permission (TIME-5).

    def forbids_attack(self, game: Game, attacker: Piece, target: Piece) -> str | None:
        return None

    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        return None

    def forbids_retaliation(self, game: Game, unit: Piece, attacker: Piece) -> str | None:
        """Why a unit, a gate or the top of a stack does not strike back at this attacker."""
        return None

    def compels(self, game: Game, target: Piece, attacker: Piece) -> bool:
        return False

    # Replacements. One may ask; it changes nothing unless it returns True, which ends the event.

    def instead_of_attack(self, game: Game, attacker: Piece, target: Piece) -> bool:
        """Replaces the damage. The target still retaliates."""
        return False

    def instead_of_retaliation(self, game: Game, unit: Piece, attacker: Piece) -> bool:
        return False

    def instead_of_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        return False

    # Reactions. Each runs as a task of its own, so it may ask and then change.

    def before_attack(self, game: Game, attacker: Piece, target: Piece) -> None:
        """Resolve an effect of attacking, before the damage."""

    def attacked(self, game: Game, target: Piece, attacker: Piece) -> None:
        """Resolve an effect of being attacked, before the damage."""

    def while_attacking(self, game: Game, attacker: Piece, target: AnyPiece, at: Hex) -> None:
        """Resolve an effect that comes with an attack's damage, before any retaliation."""

    def averted(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> None:
        """Resolve the effect of cancelling harm. Only the rule that cancelled it is told."""

    def harmed(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> None:
        """Resolve an effect of surviving harm, before any retaliation."""

    def after_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> None:
        """Resolve an effect of surviving harm, after any retaliation."""

    def after_hit(self, game: Game, source: Piece, hit: Hit, harm: Harm) -> None:
        """Resolve an effect of dealing damage, after any retaliation."""

    def after_attack(self, game: Game, attacker: Piece, target: AnyPiece) -> None:
        """Resolve an effect that follows a whole attack."""

    def upgrade_lost(self, game: Game, spire: AnyPiece, upgrade: str, by: str) -> None:
        """Resolve an effect of a faction removing a spire's upgrade."""
