"""The Graft's renown advantages (AI-REN-6)."""

from collections.abc import Iterable

from msgspec.structs import replace

from content.figures import Reward
from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hooks import Amount, Stage, Stat
from tabletop.engine.prompts import Offer, Option, Price
from tabletop.engine.rule import Rule, anyone, parse_talent
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import heal, recoverable
from tabletop.rules.combat.defeat import defeat_group
from tabletop.rules.economy.prep import cp_cost, equip, group_of, stacks_of
from tabletop.rules.economy.resources import add_source
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.pieces.kinds import gates, units_near
from tabletop.rules.pieces.levelling import can_promote
from tabletop.rules.talents.graft_spires import barracks_minions
from tabletop.rules.talents.nucleus import MOTILITY_GAIN
from tabletop.rules.wording import decline, hex_options

EVOLUTION_CP = 4
REMATERIALIZE_HEXES = 4
_DEVOURING = "turn.devouring"  # on Nucleus, while Unstable Graft's defeats are resolved


class OneUse(Rule, abstract=True):
    def status(self, game: Game, faction: str) -> Iterable[str]:
        yield f"{self.name}: {'one use left' if self.ready(game) else 'used'}"

    def ready(self, game: Game) -> bool:
        return self.unspent(game.faction(self.faction), "game")

    def use_up(self, game: Game) -> None:
        game.note(game.faction(self.faction), self.spent("game"))

    def active_nucleus(self, game: Game) -> Piece | None:
        return next((nucleus for nucleus in gates(game, self.faction) if game.is_active(nucleus)), None)


class AmplePrey(Rule):
    def bonus(self, game: Game, piece: Piece, stat: Stat) -> int:
        return 1 if stat == "health" and game.chip(piece).gate else 0


class TailAugmentation(Rule):
    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        return value + 2 if amount == MOTILITY_GAIN else value


class ForcedEvolution(OneUse):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        at_start = stage == "prep" and not stacks_of(game, faction)
        if at_start and self.ready(game) and _promotable(game, faction, EVOLUTION_CP):
            yield self.offer("Forced Evolution", stops=False, note="one use")

    def use(self, game: Game, choice: str) -> None:
        self.use_up(game)
        game.then(evolve(self.faction, EVOLUTION_CP))


def _promotable(game: Game, faction: str, most_cp: int) -> list[Option[Piece]]:
    return [option for option in barracks_minions(game, faction, most_cp) if can_promote(game, option.value)]


@task
def evolve(game: Game, faction: str, cp_left: int) -> None:
    """Promote minions in the barracks, up to a total CP cost."""
    options: list[Option[Piece | None]] = [*_promotable(game, faction, cp_left)]
    for option in options:
        option.price = Price(cp_cost(game, option.value), "CP") if option.value else None
    options += [decline("That is all")] if cp_left < EVOLUTION_CP else []
    if unit := game.choose("evolve", faction, f"Promote a minion ({cp_left} CP left)", options):
        game.then(evolve(faction, cp_left - cp_cost(game, unit)))
        game.update(unit, promoted=True)
        game.say("Promote one {:chip}", unit, kind="chosen")


class Rematerialize(OneUse):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        nucleus = self.active_nucleus(game) if stage == "start" and self.ready(game) else None
        if nucleus and valid_hexes(game, nucleus, nucleus.at, REMATERIALIZE_HEXES):
            yield self.offer("Rematerialize", nucleus.id, stops=False, note="one use", by=nucleus)

    def use(self, game: Game, choice: str) -> None:
        nucleus = game.piece(choice)
        options = hex_options(valid_hexes(game, nucleus, nucleus.at, REMATERIALIZE_HEXES))
        to = game.choose(
            self.id, self.faction, "Where does Nucleus go?", options, piece=nucleus, propose=False
        )
        self.use_up(game)
        game.say("Place Nucleus", piece=nucleus, path=(nucleus.at, to))
        game.relocate(nucleus, "map", to)


class SentientMutation(OneUse):
    def purchased(self, game: Game, faction: str, piece: AnyPiece) -> None:
        chip, nucleus = game.chip(piece), self.active_nucleus(game)
        winged = any(parse_talent(talent)[0] == "flying" for talent in chip.basic.talents)
        fits = chip.kind == "equipment" and not winged and self.ready(game)
        hint = "Sentient Mutation can be used once."
        if (
            nucleus
            and fits
            and game.may(self.id, faction, f"Give {chip.name} to Nucleus?", hint, piece=nucleus)
        ):
            self.use_up(game)
            game.then(equip(nucleus, piece, 0))


class UnstableGraft(OneUse):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        nucleus = self.active_nucleus(game) if stage == "start" and self.ready(game) else None
        if nucleus and units_near(game, nucleus.at):
            yield self.offer("Unstable Graft", nucleus.id, note="one use", by=nucleus, destroys=True)

    def use(self, game: Game, choice: str) -> None:
        nucleus = game.piece(choice)
        prey = units_near(game, nucleus.at)
        self.use_up(game)
        game.note(nucleus, _DEVOURING)
        game.say("Nucleus devours {}", prey, piece=nucleus)
        add_source(game, self.faction, sum(unit.health for unit in prey))
        game.then(*(defeat_group(unit, Defeat(unit.at, nucleus.id, self.faction)) for unit in prey))
        game.then(digest(nucleus, sum(len(group_of(game, unit)) for unit in prey)))

    @anyone
    def modify_reward(self, game: Game, victim: Piece, defeat: Defeat, reward: Reward) -> Reward:
        victor = game.find(defeat.victor)
        return replace(reward, source=0) if victor and count(victor, _DEVOURING) else reward

    def instead_of_level(self, game: Game, unit: Piece) -> bool:
        return bool(count(unit, _DEVOURING))


@task
def digest(game: Game, nucleus: Piece, units: int) -> None:
    """Recover 1 health for each unit that was devoured."""
    health = recoverable(game, nucleus, units, limited=False)
    if health and game.may("digest", nucleus.owner, f"Nucleus recovers {health} health?", piece=nucleus):
        game.then(heal(nucleus, health, limited=False))
    game.note(nucleus, _DEVOURING, 0)
