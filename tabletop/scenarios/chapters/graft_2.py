"""The Graft, solo chapter 2: The Current Always Wins."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat, Harm, Hit, Progress, worn_down
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act
from tabletop.engine.prompts import Option, Price
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, count
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import heal
from tabletop.rules.combat.defeat import defeat_group
from tabletop.rules.economy.build_phase import gain_advancement
from tabletop.rules.economy.resources import add_source
from tabletop.rules.flow.ending import end_scenario, played_out
from tabletop.rules.flow.waves import resolve_event
from tabletop.rules.movement.marks import mark_of, settle_mark
from tabletop.rules.pieces.kinds import gate_health, gates, is_hero, is_spire
from tabletop.rules.pieces.levelling import can_promote
from tabletop.rules.talents.nucleus import add_motility
from tabletop.rules.talents.rifts import Riftwalk
from tabletop.rules.terrain.landmarks import LANDMARKS
from tabletop.rules.wording import decline, piece_options, plural
from tabletop.scenarios.chapters.gateport_ends import GATEPORT, DeadEnd, gateport_on
from tabletop.scenarios.chapters.graft_1 import SPIRES_LEFT
from tabletop.scenarios.chapters.graft_2_3_shared import BRAWNEN
from tabletop.scenarios.chapters.graft_shared import PLAYER, Grafting, chips_under, weaken_by_event

GROVETENDERS = "grovetenders"
ENDING = "chapter-2-ending"  # for chapter 3
STRUCTURES_BY_ROLL = (
    *("Helminth Gut", "Graftport", "Cytoplasmic Abattoir"),
    *("Gene Shaper", "Mutagenic Furnace", "Membrane Barrier"),
)
_CHIPS_SPENT = "health-chips-spent"
_OVERLOADED = "ruins-overloaded"


def _ruins(game: Game) -> list[Piece]:
    return [piece for piece in game.on_map() if piece.chip == GATEPORT and not piece.back]


class GraftedAegises(Grafting):
    locked = ("grafted-joust", "grafted-aegis", "false-messiah", "graft-king-nestor")
    originals = {"aegis": "grafted-aegis"}


def _chips_left(game: Game) -> int:
    return count(game.state, SPIRES_LEFT) - count(game.state, _CHIPS_SPENT)


def _nudged(game: Game, rolled: int, meanings: dict[int, str]) -> int:
    """Asks whether to move a die with set-aside chips, spends them, and returns the result."""
    left = _chips_left(game)
    options = [Option("keep", rolled, f"Keep the {rolled}", meanings[rolled], closes=True)]
    for face, meaning in meanings.items():
        if 0 < (cost := abs(face - rolled)) <= left:
            options.append(
                Option(
                    f"to-{face}",
                    face,
                    f"Make it {face}",
                    meaning,
                    price=Price(cost, "chip" if cost == 1 else "chips"),
                )
            )
    hint = f"You have {plural(left, 'health chip')} set aside."
    result = game.choose("nudge", PLAYER, "Change the roll?", options, hint=hint)
    if cost := abs(result - rolled):
        game.tally(game.state, _CHIPS_SPENT, cost)
        game.say("The {} becomes a {}", rolled, result, kind="chosen", rule=SetAsideHealth.id)
        game.detail("Return {:#set-aside health chip}: {} left", cost, left - cost)
    return result


class SetAsideHealth(Rule, name="Set-Aside Health"):
    def before_market_stack(self, game: Game) -> None:
        if chips := _chips_left(game):
            game.say("Set {:#health chip} aside", chips)
            game.detail("One for each spire left from chapter 1")

    def instead_of_event(self, game: Game, result: int) -> bool:
        rows = game.kit.scenario.events
        meanings = {face: row.text for row in rows for face in range(row.low, row.high + 1)}
        game.then(resolve_event(_nudged(game, result, meanings)))
        return True

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if faction == PLAYER and count(game.state, SPIRES_LEFT):
            yield f"Health chips set aside: {_chips_left(game)}"

    def tallies(self, game: Game) -> dict[str, str]:
        return {_CHIPS_SPENT: "Health chips spent on dice"}


@task
def roll_for_structure(game: Game, number: int) -> None:
    """Roll for a free advancement."""
    meanings = dict(enumerate(STRUCTURES_BY_ROLL, start=1))
    legend = [(str(face), structure) for face, structure in meanings.items()]
    rolled = int(game.roll_face("d6", PLAYER, f"Free advancement {number} of 3", legend=legend))
    structure, owned = meanings[_nudged(game, rolled, meanings)], game.faction(PLAYER).advancements
    steps = [step for step in game.advancements(PLAYER) if step.structure == structure]
    if step := next((step for step in steps if step.id not in owned), None):
        game.then(gain_advancement(PLAYER, step.id))
    else:
        game.say("{} is complete", structure, kind="info")
        game.detail("This roll gains nothing")


class WornGateport(DeadEnd):
    warning = "is defeated by the gateport"

    def takes(self, game: Game, unit: Piece) -> bool:
        if is_hero(game, unit) and unit.owner == PLAYER:
            return True
        mark = mark_of(game, unit)
        return mark is not None and mark.chip == GATEPORT

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        if act == "use-rift":
            return "The ruins gateport leads nowhere."
        sealed = act == "be-overloaded" and piece.chip == GATEPORT and piece.health
        return "It still has health under it." if sealed else None

    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        return "Only a unit that moves onto it wears it down." if target.chip == GATEPORT else None

    def cancels(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> bool:
        return target.chip == GATEPORT

    def entered(self, game: Game, unit: Piece, at: Hex) -> None:
        if gateport := gateport_on(game, at):
            game.then(defeat_group(unit, Defeat(at)), wear_gateport(gateport, unit, unit.health))


@task
def wear_gateport(game: Game, gateport: Piece, unit: AnyPiece, health: int) -> None:
    """Take a defeated unit's health off the gateport. Nucleus is never defeated there."""
    if unit.zone != "map" and gateport.health:
        left = max(gateport.health - health, 0)
        game.update(gateport, health=left)


class OppositeMarks(Rule):
    def phase_turn_ended(self, game: Game, faction: str, phase: Phase) -> None:
        if (faction, phase) == (PLAYER, "prep"):
            game.then(*(settle_mark(nucleus) for nucleus in gates(game, PLAYER)), take_other_mark())


@task
def take_other_mark(game: Game) -> None:
    """Give the brawnen the mark that The Graft did not take."""
    taken = game.faction(PLAYER).marks.get("")
    for mark in [mark for mark in (*gates(game, GROVETENDERS), *_ruins(game)) if mark.id != taken][:1]:
        game.update(game.faction(BRAWNEN), marks={"": mark.id})
        game.say("The Brawnen will march on {}", mark, kind="info", piece=mark)


class TheCurrentAlwaysWins(Rule):
    def before_market_stack(self, game: Game) -> None:
        rifts = [chip for chip in game.pile(LANDMARKS) if game.has(game.sample(chip, ""), Riftwalk)]
        for chip in rifts:
            game.take(LANDMARKS, chip)
        if rifts:
            game.say("The other Riftwalk landmarks are out", kind="quiet")
            game.detail("{:chip}", dict.fromkeys(rifts))

    def game_started(self, game: Game) -> None:
        game.then(*(roll_for_structure(number) for number in (1, 2, 3)))

    def event_rolled(self, game: Game, result: int) -> None:
        if result <= 3:
            self._strip_a_spire(game)
        elif result <= 5:
            options: list[Option[str | None]] = [
                Option("motility", "motility", "2 Motility"),
                Option("health", "health", "Nucleus recovers 1 health"),
                decline("Neither"),
            ]
            boon = game.choose("event", PLAYER, "Event: take one", options)
            if boon == "motility":
                add_motility(game, PLAYER, 2)
                game.say("Event", kind="chosen", if_changed=True)
            elif boon:
                game.then(*(heal(nucleus, 1) for nucleus in gates(game, PLAYER)))
        else:
            add_source(game, PLAYER, 4)

    def _strip_a_spire(self, game: Game) -> None:
        spires = [piece for piece in game.on_map() if is_spire(game, piece) and piece.upgrades]
        if not spires:
            return
        title = "Which spire loses its bottom upgrade?"
        spire = game.choose("event", PLAYER, title, piece_options(game, spires), propose=False)
        game.then(weaken_by_event(spire))
        if (minion := game.find(spire.upgrades[-1])) and game.chip(minion).faction == PLAYER:
            game.then(return_promoted(minion))

    def overloaded(self, game: Game, landmark: AnyPiece) -> None:
        if landmark.chip == GATEPORT:
            game.note(game.state, _OVERLOADED)
            game.then(end_scenario("The ruins gateport is overloaded."))

    def gate_fell(self, game: Game, faction: str) -> None:
        if faction == BRAWNEN:
            game.then(end_scenario("The Brawnen’s gate had to stand.", lost=True))
        elif faction == GROVETENDERS:
            game.then(end_scenario("The Grovetenders’ gate has fallen."))

    def wrap_up(self, game: Game) -> dict[str, int | str]:
        if count(game.state, _OVERLOADED):
            return {ENDING: "gateport"}
        return {ENDING: "neither" if gate_health(game, GROVETENDERS) else "gate"}

    def progress(self, game: Game) -> list[Progress]:
        nucleus, gate = gate_health(game, PLAYER), gate_health(game, GROVETENDERS)
        gateport = sum(piece.health for piece in _ruins(game))
        total = gate + gate_health(game, BRAWNEN) + gateport
        ours, theirs = chips_under(game, PLAYER), chips_under(game, BRAWNEN, GROVETENDERS)
        return [
            Progress(
                played_out(game) and nucleus > total,
                f"Nucleus {nucleus}, the three {total}",
                share=nucleus / (total + 1),
            ),
            Progress(
                played_out(game) and ours > theirs, f"{ours} of {theirs + 1} chips", share=ours / (theirs + 1)
            ),
            Progress(
                not gate or bool(count(game.state, _OVERLOADED)),
                f"Gate {gate}, gateport {gateport}",
                share=worn_down(min(gate, gateport)),
            ),
        ]


@task
def return_promoted(game: Game, minion: AnyPiece) -> None:
    """Promote a minion that the event took from under a spire."""
    called = game.chip(minion).name
    if can_promote(game, minion) and game.may("return-promoted", PLAYER, f"Promote that {called}?"):
        game.update(minion, promoted=True)
        game.say("Promote that {:chip}", minion, kind="chosen")
