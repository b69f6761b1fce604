"""The narora of The Graft's chapter 3: they come through a portal, and their blows heal The Graft."""

from collections.abc import Iterable

from msgspec.structs import replace

from content.scenario import StackRow
from tabletop.engine.events import Defeat, Harm, Hit
from tabletop.engine.game import Game
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count
from tabletop.rules.combat.damage import heal
from tabletop.rules.flow.ending import withdraw
from tabletop.rules.movement.execute import take_walk
from tabletop.rules.movement.legal import all_walks, lateral, progressing
from tabletop.rules.pieces.zones import leave_game
from tabletop.scenarios.chapters.gateport_ends import GATEPORT
from tabletop.scenarios.chapters.graft_shared import PLAYER

NARORA = "narora"
GATEPORTS_HELD = "gateports-under-portal"


def _is_portal(game: Game, piece: Piece) -> bool:
    return piece.chip == "portal" and piece.at in game.board.letters.get("F", ())


class PortalSpire(Rule):
    def game_started(self, game: Game) -> None:
        narora = game.faction(NARORA)
        game.update(narora, rules=[*narora.rules, NarrowPortal.id])

    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        return "The portal on hex F cannot be attacked." if _is_portal(game, target) else None

    def cancels(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        return _is_portal(game, target)

    def instead_of_defeat(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        return _is_portal(game, victim)

    def instead_of_return(self, game: Game, unit: Piece) -> bool:
        if unit.chip != GATEPORT:
            return False
        game.tally(game.state, GATEPORTS_HELD)
        path = (unit.at, *game.board.letters.get("F", ())[:1])
        game.say("Put the gateport under the portal", path=path, rule=self.id)
        game.detail("It now holds {:#gateport}", count(game.state, GATEPORTS_HELD))
        leave_game(game, unit)
        return True

    def modify_stacks(self, game: Game, faction: str, stacks: list[StackRow]) -> list[StackRow]:
        room = count(game.state, GATEPORTS_HELD)
        return [replace(stack, units=stack.units[:room]) for stack in stacks] if faction == NARORA else stacks

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if _is_portal(game, piece):
            yield f"Gateports under it: {count(game.state, GATEPORTS_HELD)}."

    def tallies(self, game: Game) -> dict[str, str]:
        return {GATEPORTS_HELD: "Gateports under the portal"}


class NarrowPortal(Rule):
    """The narora's alone: as a scenario rule, it would add a tap before each of the player's moves."""

    def instead_of_move(self, game: Game, unit: Piece) -> bool:
        if unit.zone != "stack" or progressing(walks := all_walks(game, unit)):
            return False
        if sideways := [walk for walk in lateral(walks) if walk.steps]:
            take_walk(game, sideways)
        else:
            game.say("{} cannot leave the portal", unit, kind="info", piece=unit, rule=self.id)
            game.then(*withdraw(game, [unit]))
        return True


class NaroranBalm(Rule):
    def _heals(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        source = game.find(hit.source)
        naroran = source is not None and source.owner == NARORA and game.is_unit(source)
        return naroran and target.owner == PLAYER and bool(harm.health)

    def foresee_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> Harm:
        return replace(harm, health=0, defeats=False) if self._heals(game, target, hit, harm) else harm

    def instead_of_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        if not self._heals(game, target, hit, harm):
            return False
        game.also("{} gains health instead of losing it", target, rule=self.id)
        if harm.upgrades:
            game.update(target, upgrades=target.upgrades[: -harm.upgrades])
        # A deadly blow is worth all its damage, not only the health that was left.
        gained = max(harm.health, harm.damage - harm.upgrades) if harm.defeats else harm.health
        game.then(heal(target, gained, beyond=True))
        return True
