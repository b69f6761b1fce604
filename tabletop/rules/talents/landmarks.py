"""The talents of landmarks, and of those who scout or settle among them."""

from collections.abc import Iterable

from content.figures import Reward
from tabletop.engine.events import Defeat, Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.hooks import Act, Amount, Hooks, Stage, Stat
from tabletop.engine.prompts import Offer, Option, Price
from tabletop.engine.rule import Talent, anyone
from tabletop.engine.state import Piece, count, word
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.attack import ATTACKED_BY, attack
from tabletop.rules.combat.damage import heal
from tabletop.rules.combat.defeat import collect, defeat, defeat_group
from tabletop.rules.economy.resources import add_source, can_pay, pay
from tabletop.rules.flow.offers import TURN_STAGES
from tabletop.rules.movement.execute import start_walk
from tabletop.rules.movement.legal import distinct, longest, steps_available, walk_option
from tabletop.rules.movement.walks import Walk, Walker
from tabletop.rules.pieces.kinds import gates, is_gate, is_hero, pieces_near, spires_of, units_near
from tabletop.rules.pieces.zones import discard, go_home, leave_game
from tabletop.rules.terrain.landmarks import (
    EXPLORED,
    SEEN,
    face_down,
    face_of,
    hide,
    identify,
    report_look,
    reveal,
)
from tabletop.rules.wording import name, piece_options


def beside(game: Game, faction: str, landmark: Piece) -> list[Piece]:
    """A faction's active units next to a landmark."""
    return [unit for unit in units_near(game, landmark.at) if unit.owner == faction]


def take_control(game: Game, piece: Piece, faction: str) -> None:
    game.update(piece, owner=faction)
    game.say("{} joins {:whose} side", piece, faction, kind="chosen", piece=piece)


class Foreboding(Talent):
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "Foreboding: it has to be revealed." if act == "stay-hidden" else None


class Untamed(Talent):
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "Untamed: no faction can control it." if act == "be-controlled" else None


class Fountain(Talent):
    def round_started(self, game: Game) -> None:
        game.then(*(heal(unit, 2) for unit in units_near(game, self.bearer.at) if unit.owner))

    def wave_ended(self, game: Game) -> None:
        game.then(discard(self.bearer))


class Recruitable(Talent):
    @anyone
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        unit = self.bearer
        free = not unit.owner and not game.forbids(unit, "be-controlled")
        if stage == "end" and free and word(unit, ATTACKED_BY) == faction:
            yield self.offer("Recruit", faction, at=unit.at, about=name(game, unit))

    def use(self, game: Game, choice: str) -> None:
        take_control(game, self.bearer, choice)


class SourceLink(Talent):
    @anyone
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        link = self.bearer
        free = link.owner != faction and not game.forbids(link, "be-controlled")
        if stage in TURN_STAGES and free and beside(game, faction, link):
            yield self.offer("Take over", faction, at=link.at, about=name(game, link))

    def use(self, game: Game, choice: str) -> None:
        take_control(game, self.bearer, choice)

    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        return value + {"income": 5, "cp": 2}.get(amount, 0)


class Overload(Talent):
    @anyone
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        chip = self.bearer
        barred = game.is_unit(chip) and bool(chip.owner)  # it is an item in a hero's hands
        legal = stage in TURN_STAGES and not barred and can_pay(game, faction, 6)
        if legal and beside(game, faction, chip) and not game.forbids(chip, "be-overloaded"):
            yield self.offer(
                self.name,
                faction,
                at=chip.at,
                price=Price(6),
                about=name(game, chip),
                destroys=chip.owner == faction,
            )

    def use(self, game: Game, choice: str) -> None:
        chip = self.bearer
        pay(game, choice, 6)
        game.say("Overload {}", chip, kind="chosen", piece=chip)
        game.then(discard(chip), collect(choice, game.side(chip).reward, chip.at))
        game.then(*game.reactions(Hooks.overloaded, chip))


class UnstableRift(Talent):
    def revealed(self, game: Game, landmark: Piece, faction: str) -> None:
        for unit in units_near(game, landmark.at):
            game.then(defeat_group(unit, Defeat(unit.at)), drain(unit, faction, unit.health))
        game.then(collapse(landmark))


@task
def drain(game: Game, unit: AnyPiece, faction: str, health: int) -> None:
    """Gain Source for the health of a unit that a rift has destroyed."""
    if unit.zone != "map":
        add_source(game, faction, health)


@task
def collapse(game: Game, landmark: Piece) -> None:
    """Remove a landmark from the game."""
    leave_game(game, landmark)


class Awaken(Talent):
    def revealed(self, game: Game, landmark: Piece, faction: str) -> None:
        for other in face_down(game):
            if other.back != "anomaly":
                game.then(identify(other, faction), wake(other, faction, "Awaken reveals every landmark."))
        game.then(discard(landmark))


@task
def wake(game: Game, landmark: Piece, faction: str, forced_by: str = "") -> None:
    """Reveal a landmark that nobody is exploring, if it can be."""
    barred = "anomaly" in game.chip(landmark).backs or game.forbids(face_of(landmark), "be-revealed")
    game.then(report_look(landmark) if barred else reveal(landmark, faction, forced_by))


class HerosQuest(Talent, name="Hero's Quest"):
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        explorers = beside(game, game.state.turn, piece) if count(piece, EXPLORED) else []
        if act == "be-revealed" and not any(is_hero(game, unit) for unit in explorers):
            return "Hero’s Quest: only a hero can reveal it."
        if act == "stay-hidden" and explorers and all(is_hero(game, unit) for unit in explorers):
            return "Hero’s Quest: a hero has to reveal it."
        return None

    def revealed(self, game: Game, landmark: Piece, faction: str) -> None:
        heroes = [unit for unit in beside(game, faction, landmark) if is_hero(game, unit)]
        if not heroes:
            return
        hero = game.choose("quest-hero", faction, "Which hero explored it?", piece_options(game, heroes))
        options = [
            Option("home", True, "Go home", "gain 4 Source"),
            Option("fall", False, "Be defeated", "gain 2 relics and 6 Source"),
        ]
        if game.choose("quest", faction, self.name, options, piece=hero):
            add_source(game, faction, 4)
            game.say("Turn {} face down", landmark, piece=landmark)
            hide(game, landmark)
            game.then(go_home(hero))
        else:
            prize = collect(faction, Reward(source=6, relic=2), landmark.at)
            game.then(defeat(hero, Defeat(hero.at)), discard(landmark), prize)


class Lookout(Talent):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        for landmark in face_down(game) if stage == "start" else ():
            if distance(landmark.at, self.bearer.at) <= self.value and not count(landmark, SEEN):
                yield self.offer(self.name, landmark.id, at=landmark.at, note="see a landmark")

    def use(self, game: Game, choice: str) -> None:
        game.then(identify(game.piece(choice), self.faction), report_look(game.piece(choice)))


class Prowl(Talent):
    def override(self, game: Game, piece: Piece, stat: Stat, value: int) -> int:
        return 2 if stat == "movement" else value

    def round_started(self, game: Game) -> None:
        unit, mover = self.bearer, self._mover(game)
        walks = distinct(
            longest(Walker(game, unit).walks(Walk(unit, (unit.at,)), steps_available(game, unit)))
        )
        prey = [gate.at for foe in game.faction(mover).foes for gate in gates(game, foe)]
        if walks and prey and game.is_ai(mover):  # AI-MOVE-16
            away = [min(distance(walk.end, at) for at in prey) for walk in walks]
            walks = [walk for walk, hexes in zip(walks, away, strict=True) if hexes == min(away)]
        if options := [walk_option(game, walk) for walk in walks]:
            start_walk(game, game.choose("prowl", mover, f"{name(game, unit)} prowls", options, piece=unit))

    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        if near := [piece for piece in pieces_near(game, unit.at) if is_gate(game, piece)]:
            options = piece_options(game, near)
            game.then(attack(unit, game.choose("prowl-gate", self._mover(game), "Which gate?", options)))

    def _mover(self, game: Game) -> str:
        return min(reversed(game.state.order), key=lambda faction: len(spires_of(game, faction)))
