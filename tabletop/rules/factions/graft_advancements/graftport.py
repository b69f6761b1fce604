"""Graftport: other people's units, under The Graft's control."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hooks import Act, Stage
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Rule, anyone
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.economy.prep import (
    cp_cost,
    deployment_gates,
    deselect,
    join_group,
    select_unit,
    stacks_of,
)
from tabletop.rules.movement.routes import is_free, nearest_empty
from tabletop.rules.pieces.kinds import is_hero, is_merc, opposes
from tabletop.rules.pieces.stats import full_health
from tabletop.rules.pieces.zones import lift
from tabletop.rules.talents.graft_spires import WORMS
from tabletop.rules.wording import hex_options, name

_BROKEN = "mindbroken"  # on a defeated hero that is about to change sides

# The talents whose text names a faction, or chips or dice that only one faction has.
FACTION_TALENTS = frozenset(
    {
        *("build-waygate", "devoted"),
        *("builder", "neglected", "unruly"),
        *("cover", "evoke", "summon"),
        *("elfin", "precious", "rally", "roost"),
        *("entropy", "naroran-rift", "quantum-dark"),
        *("dig", "exposure", "spawn", "toxic-fumes", "toxic-secretion"),
        *("morale", "rigging", "translocate"),
    }
)


class NeurochemicalHijack(Rule):
    def carries(self, game: Game, unit: Piece, passenger: Piece) -> bool:
        return is_merc(game, unit) and passenger.chip == WORMS

    def forbids_group(self, game: Game, unit: Piece, beneath: list[Piece]) -> str | None:
        if is_merc(game, unit) and [other.chip for other in beneath] != [WORMS]:
            return f"{game.chip(unit).name} needs one Rotten Worms under it, and nothing else."
        return None

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        stranded = act == "select" and is_merc(game, piece) and not self._spare_worms(game)
        return "It needs a Rotten Worms to go under it." if stranded else None

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        """One tap for what would otherwise take a selection, some reordering and a grouping."""
        for merc in self._lone_units(game) if stage == "prep" else ():
            if is_merc(game, merc):
                called = game.chip(merc).name
                label = f"Put worms under {called}" if self._spare_worms(game) else f"Put {called} back"
                yield self.offer(label, merc.id)

    def use(self, game: Game, choice: str) -> None:
        merc, worms = game.piece(choice), self._spare_worms(game)
        if worms is None:
            game.then(deselect(merc))
            return
        if worms.zone == "barracks":
            game.then(select_unit(worms, deployment_gates(game, self.faction)[0], cp_cost(game, worms)))
        game.then(join_group(worms, merc))

    def _lone_units(self, game: Game) -> list[Piece]:
        tops = (game.piece(unit) for stack in stacks_of(game, self.faction) for unit in stack.units)
        return [top for top in tops if not top.under]

    def _spare_worms(self, game: Game) -> Piece | None:
        """The cheapest that can be paid for, or else one that is already in the stack."""
        waiting = [unit for unit in game.pieces(self.faction, "barracks") if unit.chip == WORMS]
        waiting = waiting if deployment_gates(game, self.faction) else []
        waiting = [unit for unit in waiting if cp_cost(game, unit) <= game.faction(self.faction).cp]
        waiting.sort(key=lambda unit: cp_cost(game, unit))
        return next((unit for unit in (*waiting, *self._lone_units(game)) if unit.chip == WORMS), None)


class Mindbreaker(Rule):
    """The hero waits off the map, still an opponent, until everything else that its defeat causes is over."""

    def claims(self, game: Game, victor: Piece, victim: Piece) -> bool:
        able = game.chip(victor).gate or (is_merc(game, victor) and is_hero(game, victor))
        prey = victim.zone == "map" and is_hero(game, victim) and opposes(game, self.faction, victim)
        if not (able and prey and full_health(game, victim) // 2) or game.forbids(victim, "be-controlled"):
            return False
        game.because(self.id)
        lift(game, victim)
        game.note(victim, _BROKEN)
        return True

    @anyone
    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        if not count(victim, _BROKEN):
            return
        hexes = [defeat.at] if is_free(game, defeat.at) else nearest_empty(game, defeat.at) or [defeat.at]
        at = game.choose(self.id, self.faction, f"Where does {name(game, victim)} go?", hex_options(hexes))
        for piece in (victim, *map(game.piece, victim.gear)):
            game.update(piece, owner=self.faction)
        game.relocate(victim, "map", at)
        game.update(victim, health=full_health(game, victim) // 2)
        game.note(victim, _BROKEN, 0)
        game.say("{} joins The Graft", victim, piece=victim)

    def silences(self, game: Game, piece: Piece, talent: str) -> bool:
        chip = game.chip(piece)
        return (
            talent in FACTION_TALENTS and chip.kind == "hero" and chip.faction not in (piece.owner, "market")
        )
