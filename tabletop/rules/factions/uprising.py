"""The Uprising's own rules: waygates, the Draft Phase, and an army of mercs."""

from collections.abc import Iterable

from tabletop.engine.events import Deal
from tabletop.engine.game import Game
from tabletop.engine.hooks import Stage
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, Task
from tabletop.engine.tasks import task
from tabletop.rules.combat.attack import attack, attack_option
from tabletop.rules.combat.step import ATTACKING, has_attack_left, is_compelled
from tabletop.rules.combat.targets import in_reach, is_armed
from tabletop.rules.economy.market import (
    MARKET,
    chip_options,
    close_turn,
    discard_offerings,
    earthscape_price,
    refill_market,
)
from tabletop.rules.factions.uprising_advantages import TURNS_IN_DRAFT, HerosWelcome
from tabletop.rules.flow.offers import offers_at
from tabletop.rules.flow.waves import phase
from tabletop.rules.pieces.kinds import gates, units_of
from tabletop.rules.pieces.stats import amount
from tabletop.rules.pieces.zones import send_back
from tabletop.rules.talents.waygates import DESTROYED, place_waygate, restore_waygate, waygates
from tabletop.rules.terrain.influence import gates_stay_joined, reaches_every_mark
from tabletop.rules.wording import hex_options

STARTING_MERCS = ("minion", "minion", "hero", "spire", "spire", "equipment")
DRAFT_TURNS = 3
DRAFT_HINT = "In each turn of the Draft, take one of the market’s chips for nothing, or deal new offerings."


class Waygates(Rule):
    def game_started(self, game: Game) -> None:
        """The first waygate, unless the map has placed it or given the faction a gate. The AI places none."""
        if gates(game, self.faction) or game.is_ai(self.faction):
            return
        cells = game.board.cells
        empty = (at for at in cells if not game.occupant(at) and reaches_every_mark(game, self.faction, at))
        sites = [
            at for at in empty if cells[at].terrain != "path" or gates_stay_joined(game, frozenset([at]))
        ]
        if sites:
            title, hint = "Place your first waygate", "On your first isle, next to a path."
            at = game.choose(
                "waygate-site", self.faction, title, hex_options(sites), hint=hint, propose=False
            )
            place_waygate(game, self.faction, at)

    def gate_fell(self, game: Game, faction: str) -> None:
        lost = waygates(game, faction)
        for waygate in lost:
            game.update(waygate, chip=DESTROYED)
        if lost:
            game.also("The connection is lost")
        stranded = (stack for stack in game.state.stacks if game.find(stack.gate) in lost)
        for top in [game.piece(unit) for stack in stranded for unit in stack.units]:
            game.then(*(send_back(game.piece(unit)) for unit in (top.id, *top.under)))

    def gate_repaired(self, game: Game, faction: str) -> None:
        game.then(restore_waygate(faction))


class Draft(Rule):
    def phase_ended(self, game: Game, ended: Phase) -> None:
        if ended == "market" and not game.is_ai(self.faction):
            game.then(*phase("draft", draft_turn(self.faction, 1)))


@task
def draft_turn(game: Game, faction: str, number: int) -> None:
    """Take a turn in the Draft Phase."""
    if game.state.turn != faction:
        game.update(game.state, turn=faction)
        game.then(draft_turn(faction, number))
        return
    turns = amount(game, faction, TURNS_IN_DRAFT, DRAFT_TURNS)
    options: list[Option[Task | None]] = [Option("pass", None, "End the draft", closes=True)]
    options += [*chip_options(game, faction), Option("refresh", redeal_offerings(), "New offerings")]
    title = f"Draft {number} of {turns}" + (": what did you take?" if game.state.at_table else "")
    if chosen := game.choose(
        Question.MARKET, faction, title, options, hint=DRAFT_HINT, offers=offers_at(game, faction, "draft")
    ):
        game.then(
            chosen,
            draft_turn(faction, number + 1) if number < turns else close_turn(faction, "End the draft"),
        )


@task
def redeal_offerings(game: Game) -> None:
    """Discard and refill the market's chips."""
    discard_offerings(game)
    game.say("Discard and refill the market chips", kind="chosen", rule=Draft.id)
    game.then(refill_market())


class MercenaryArmy(Rule):
    """Nothing is paid at the market, and everything when it is put to use."""

    def game_started(self, game: Game) -> None:
        if game.is_ai(self.faction):
            return
        if game.state.at_table:
            hero = "" if game.rule_of(self.faction, HerosWelcome) else "1 hero, "
            game.say("Draw from the market stack")
            game.detail("Keep the first 2 minions, {}2 spires and 1 equipment", hero)
            game.detail("Shuffle the others back")
        game.then(*(draw_starting_merc(self.faction, kind) for kind in STARTING_MERCS))

    def modify_price(self, game: Game, faction: str, deal: Deal, price: int) -> int:
        chip = game.kit.chips.get(deal.item)
        if deal.purpose == "buy":
            return 0
        if deal.purpose == "earthscape":
            return earthscape_price(game)
        return (chip.basic.cost or 0) if chip and chip.faction == "market" else price


@task
def draw_starting_merc(game: Game, faction: str, kind: str) -> None:
    """Draw one of the starting mercs."""
    if bag := [chip for chip in game.pile(MARKET) if game.kit.chips[chip].kind == kind]:
        if kind == "hero" and game.rule_of(faction, HerosWelcome):
            heroes = [Option(hero, hero, game.kit.chips[hero].name, chip=hero) for hero in dict.fromkeys(bag)]
            chip = game.choose(
                HerosWelcome.id, faction, "Hero’s Welcome: take any hero", heroes, propose=False
            )
        else:
            chip = game.draw("starting-merc", faction, f"Which starting {kind}?", bag)
        game.take(MARKET, chip)
        piece = game.create(chip, faction)
        game.say("{} joins your barracks", piece, kind="chosen", rule=MercenaryArmy.id)


class Infighting(Rule):
    """Its units may attack each other, but never have to."""

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "attack" and self._attacks(game):
            yield self.offer("Attack your own unit", destroys=True)

    def use(self, game: Game, choice: str) -> None:
        options = [attack_option(game, unit, friend) for unit, friend in self._attacks(game)]
        if options:
            chosen = game.choose(Question.TARGET, self.faction, "Attack your own unit", options, always=True)
            game.note(game.faction(self.faction), ATTACKING)
            game.then(attack(chosen.attacker, chosen.target))

    def _attacks(self, game: Game) -> list[tuple[Piece, Piece]]:
        units = units_of(game, self.faction)
        return [
            (unit, friend)
            for unit in units
            if len(units) > 1 and has_attack_left(game, unit)
            for friend in in_reach(game, unit, units)
            if is_armed(game, unit, friend) and not is_compelled(game, unit)
        ]
