"""Every point at which a rule can take part in the game.

The first argument after `game` is the hook's subject. A talent hears only about its own bearer, or
about its bearer's faction; a faction's rule hears about that faction and its pieces; a scenario
rule hears everything. `@anyone` widens one hook to every subject.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NewType

from content.figures import Kind
from content.figures import Reward as Reward
from content.scenario import StackRow as StackRow
from tabletop.engine.events import Deal as Deal
from tabletop.engine.events import Defeat as Defeat
from tabletop.engine.events import Harm as Harm
from tabletop.engine.events import Hit as Hit
from tabletop.engine.events import Move as Move
from tabletop.engine.events import Progress as Progress
from tabletop.engine.hexes import Hex as Hex
from tabletop.engine.hooks.combat import CombatAct, CombatAmount, CombatHooks
from tabletop.engine.hooks.defeat import DefeatAct, DefeatHooks
from tabletop.engine.hooks.economy import EconomyAct, EconomyAmount, EconomyHooks
from tabletop.engine.hooks.flow import FlowAct, FlowAmount, FlowHooks
from tabletop.engine.hooks.movement import MovementAct, MovementHooks
from tabletop.engine.prompts import Offer
from tabletop.engine.prompts import Option as Option
from tabletop.engine.state import Phase as Phase
from tabletop.engine.state import Piece
from tabletop.engine.state import Task as Task
from tabletop.engine.tasks import AnyPiece as AnyPiece

if TYPE_CHECKING:
    from tabletop.engine.game import Game

Stat = Literal["health", "attack", "movement", "range", "capacity"]

# A window for optional abilities. The first five are the steps of an Onslaught turn.
Stage = Literal["start", "move", "ready", "attack", "end", "event", "market", "draft", "build", "prep"]

# An act or an amount that belongs to one talent or faction, and is named in its module.
Own = NewType("Own", str)

# What a piece may do, or may have done to it, where a rule can permit or forbid that.
Act = CombatAct | DefeatAct | EconomyAct | FlowAct | MovementAct | Own

# A faction's figure that a rule can change.
Amount = CombatAmount | EconomyAmount | FlowAmount | Own


class Hooks(CombatHooks, DefeatHooks, EconomyHooks, FlowHooks, MovementHooks):
    # Pure hooks: they never ask or change, so the AI and previews share them.

    def bonus(self, game: Game, piece: Piece, stat: Stat) -> int:
        return 0

    def override(self, game: Game, piece: Piece, stat: Stat, value: int) -> int:
        """Applies after every bonus."""
        return value

    def modify_kind(self, game: Game, piece: Piece, kind: Kind) -> Kind:
        return kind

    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        return value

    # Permissions. A prohibition returns its reason, and beats a permission (TIME-5).

    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return False

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return None

    # Optional abilities, for people only.

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        return ()

    def use(self, game: Game, choice: str) -> None:
        """Use an optional ability."""

    # Rules about rules. They may read what the piece and the chips beneath it are, but not health or notes.
    # Only `silences` may read other pieces, or where a unit stands, and only with `silences_by_place`.

    def grants(self, game: Game, piece: Piece) -> Iterable[str]:
        """Talents that it gains, as they would be printed."""
        return ()

    def silences(self, game: Game, piece: Piece, talent: str) -> bool:
        return False
