"""The Grovetenders' ways of calling up minions."""

from collections.abc import Iterable

from tabletop.engine.events import Harm, Hit, Move
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Offer, Price
from tabletop.engine.rule import Talent
from tabletop.engine.state import Piece, Task
from tabletop.engine.tasks import task
from tabletop.rules.economy.income import wave_row
from tabletop.rules.economy.resources import can_pay, pay
from tabletop.rules.movement.execute import arrive, finish_move
from tabletop.rules.movement.routes import nearest_empty
from tabletop.rules.pieces.zones import MOVED, fetch, hand_over, in_barracks, refresh
from tabletop.rules.wording import hex_options

PRICES = {"war-briar": 3, "vineherald": 4, "treed": 5}
FALLBACKS = ("grizzled-oak", "ogregrowth", "treed", "vineherald", "war-briar")


def scripted_summon(game: Game, faction: str) -> str | None:
    """The wave's named unit, or the next that is in the barracks (AI-WAVE-10)."""
    named = wave_row(game).summon
    order = FALLBACKS[FALLBACKS.index(named) :] if named in FALLBACKS else (named, *FALLBACKS)
    return next((chip for chip in order if chip and in_barracks(game, faction, chip)), None)


class Summon(Talent):
    def call(self, chip: str, cost: int) -> Task:
        return summon_onto(self.bearer, chip, cost)

    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        for chip, cost in PRICES.items() if not (moved or unit.under) else ():
            if in_barracks(game, unit.owner, chip) and can_pay(game, unit.owner, cost):
                yield self.offer(self.name, chip, price=Price(cost), about=game.kit.chips[chip].name)

    def use(self, game: Game, choice: str) -> None:
        game.then(self.call(choice, PRICES[choice]))


class AiSummon(Summon, ai_form_of=Summon):
    def after_harm(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> None:
        if harm.health and target.health == 1 and (chip := scripted_summon(game, target.owner)):
            game.then(self.call(chip, 0))


class Evoke(Summon):
    def call(self, chip: str, cost: int) -> Task:
        return summon_beside(self.bearer, chip, cost)

    def use(self, game: Game, choice: str) -> None:
        game.then(self.call(choice, PRICES[choice]), finish_move(self.bearer, Move((self.bearer.at,))))


class AiEvoke(Evoke, AiSummon, ai_form_of=Evoke):
    """It has the trigger of the AI's Summon."""


@task
def summon_beside(game: Game, hero: Piece, chip: str, cost: int = 0) -> None:
    """Put a basic minion on the path hex nearest its summoner."""
    if hexes := nearest_empty(game, hero.at, "path"):
        called = game.kit.chips[chip].name
        at = game.choose("evoke-hex", hero.owner, f"Where does {called} go?", hex_options(hexes), piece=hero)
        unit = fetch(game, hero.owner, chip)
        game.update(unit, promoted=False, tag=hero.tag)
        game.note(unit, MOVED)
        refresh(game, unit)
        pay(game, hero.owner, cost)
        arrive(game, unit, at)
        game.say("{} evokes {:chip}", hero, unit, piece=hero, path=(at,))


@task
def summon_onto(game: Game, taproot: Piece, chip: str, cost: int = 0) -> None:
    """Put a promoted minion on top of its summoner."""
    at, unit = taproot.at, fetch(game, taproot.owner, chip)
    hand_over(game, taproot, unit)
    game.note(unit, MOVED)
    if game.state.moving == taproot.id:  # it was hurt in the middle of its move, which ends here
        game.update(game.state, moving="")
    game.update(unit, promoted=True, under=[taproot.id, *taproot.under])
    game.relocate(taproot, "under")
    game.update(taproot, promoted=True, under=[], health=0)
    game.relocate(unit, "map", at)
    refresh(game, unit)
    pay(game, unit.owner, cost)
    game.say("{} summons {:chip}", taproot, unit, piece=unit)
    game.then(*game.reactions(Hooks.became_active, unit))
