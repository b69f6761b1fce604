"""Covert Ops: missions that last one wave."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.prompts import Offer, Option
from tabletop.engine.rule import Rule, anyone
from tabletop.engine.state import Piece
from tabletop.rules.economy.build_phase import lose_advancement
from tabletop.rules.economy.resources import NEXT_CP
from tabletop.rules.pieces.kinds import adjacent, gates, is_hero, is_minion
from tabletop.rules.pieces.stats import full_health
from tabletop.rules.pieces.zones import leave_game
from tabletop.rules.wording import faction_name, name

# Piles of "faction/structure": those picked in this wave, and those out of use in it.
INFILTRATED, OUT_OF_USE = "structures-infiltrated", "structures-out-of-use"


class CovertOp(Rule, abstract=True):
    def wave_ended(self, game: Game) -> None:
        if game.rule_of(self.faction, type(self)):
            self.unpeg(game)
            game.say("{} is over", self.name)

    def unpeg(self, game: Game) -> None:
        step = next(step for step in game.advancements(self.faction) if step.rule == self.id)
        lose_advancement(game, self.faction, step.id)


class RiskOp(CovertOp, abstract=True):
    """A mission that pays CP for one kind of victory."""

    pays = 0

    def qualifies(self, game: Game, victor: Piece, victim: Piece) -> bool:
        raise NotImplementedError

    @anyone
    def defeated(self, game: Game, victim: Piece, defeat: Defeat) -> None:
        victor = game.find(defeat.victor)
        ours = victor and defeat.faction == self.faction and game.rule_of(self.faction, type(self))
        if victor and ours and game.is_unit(victor) and self.qualifies(game, victor, victim):
            game.tally(game.faction(self.faction), NEXT_CP, self.pays)
            game.also("{}: +{} CP in the next Prep Phase", self.name, self.pays)
            self.unpeg(game)


class LowRiskOp(RiskOp):
    pays = 1

    def qualifies(self, game: Game, victor: Piece, victim: Piece) -> bool:
        return game.is_unit(victim) and full_health(game, victim) > full_health(game, victor)


class HighRiskOp(RiskOp):
    pays = 3

    def qualifies(self, game: Game, victor: Piece, victim: Piece) -> bool:
        return is_minion(game, victor) and is_hero(game, victim)


class InfiltrationOp(CovertOp):
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        opposing = (gate for foe in game.faction(self.faction).foes for gate in gates(game, foe))
        if moved and is_minion(game, unit) and any(adjacent(unit, gate) for gate in opposing):
            yield self.offer("Infiltrate", unit.id, about=name(game, unit), by=unit, destroys=True)

    def use(self, game: Game, choice: str) -> None:
        unit, options = game.piece(choice), self._structures(game)
        picked = game.choose("structure", self.faction, "Shut down a structure", options) if options else ""
        game.say("{} infiltrates", unit, piece=unit)
        leave_game(game, unit)
        if picked:
            game.put(INFILTRATED, picked)
            foe, _, structure = picked.partition("/")
            game.also("{:whose} {} is shut next wave", foe, structure)

    def _structures(self, game: Game) -> list[Option[str]]:
        options: dict[str, Option[str]] = {}
        for foe in game.faction(self.faction).foes:
            for step in game.advancements(foe):
                key = f"{foe}/{step.structure}"
                option = options.setdefault(key, Option(key, key, step.structure, faction_name(game, foe)))
                if step.id in game.faction(foe).advancements:
                    option.detail = f"{faction_name(game, foe)}, at level {step.level}"
        return [option for key, option in options.items() if key not in game.pile(INFILTRATED)]


class Infiltrated(Rule):
    """The effect of Infiltration Op, which outlasts the advancement by a wave."""

    def wave_ended(self, game: Game) -> None:
        if not (game.pile(OUT_OF_USE) or game.pile(INFILTRATED)):
            return
        for entry in game.empty(OUT_OF_USE):
            self._switch(game, entry, shut=False)
        for entry in game.empty(INFILTRATED):
            game.put(OUT_OF_USE, entry)
            self._switch(game, entry, shut=True)

    @anyone
    def status(self, game: Game, faction: str) -> Iterable[str]:
        for pile, when in ((OUT_OF_USE, "this"), (INFILTRATED, "next")):
            for foe, _, structure in (entry.partition("/") for entry in game.pile(pile)):
                if foe == faction:
                    yield f"{structure} is shut {when} wave"

    def _switch(self, game: Game, entry: str, shut: bool) -> None:
        foe, _, structure = entry.partition("/")
        rules = [step.rule for step in game.advancements(foe) if step.structure == structure]
        others = [rule for rule in game.faction(foe).suspended if rule not in rules]
        game.update(game.faction(foe), suspended=[*others, *rules] if shut else others)
        game.say(
            "{:whose} {} " + ("is shut for a wave" if shut else "works again"), foe, structure, kind="info"
        )
