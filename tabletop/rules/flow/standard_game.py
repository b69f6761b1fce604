"""A competitive game: the first player, event cards, marks and the winner (SET-8, WAVE-5, PREP-1, WIN)."""

from collections.abc import Iterable

from tabletop.engine.game import Game
from tabletop.engine.prompts import Question
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Result, word
from tabletop.engine.tasks import task
from tabletop.rules.flow.by_hand import apply_by_hand
from tabletop.rules.pieces.kinds import gate_health, gates, opposes
from tabletop.rules.terrain.influence import all_gates
from tabletop.rules.wording import faction_name, piece_options

FIRST_PLAYER = "first-player"
WINNERS = "winners"  # factions, joined by commas
D6 = 6


def winners(game: Game) -> list[str]:
    """Who won a competitive game. More than one share a tie."""
    return [faction for faction in word(game.state, WINNERS).split(",") if faction]


def fortress_power(game: Game, faction: str) -> int:
    return gate_health(game, faction) + len(game.faction(faction).advancements)


def _lead_with(game: Game, first: str) -> None:
    seats = game.people()
    index = seats.index(first)
    game.note(game.state, FIRST_PLAYER, first)
    game.update(game.state, order=[*seats[index:], *seats[:index]])


@task
def pick_first_player(game: Game) -> None:
    """Roll for the first player."""
    seats = game.people()
    each = D6 // len(seats)
    faces = [f"{n * each + 1}–{(n + 1) * each}" if each > 1 else str(n + 1) for n in range(len(seats))]
    legend = [(face, faction_name(game, seat)) for face, seat in zip(faces, seats, strict=True)]
    legend += [(f"{each * len(seats) + 1}–{D6}", "Roll again")] if D6 % len(seats) else []
    index = (int(game.roll_face("d6", seats[0], "First player", legend=legend)) - 1) // each
    if index >= len(seats):
        game.then(pick_first_player())
        return
    _lead_with(game, seats[index])
    game.say("First player: {:faction}", seats[index], rule="SET-8")
    game.detail("Play goes clockwise")


@task
def declare_mark(game: Game, faction: str) -> None:
    """Declare a mark."""
    if game.state.turn != faction:
        game.update(game.state, turn=faction)
        game.then(declare_mark(faction))
    elif options := piece_options(game, (gate for gate in all_gates(game) if opposes(game, faction, gate))):
        hint = "All your minions march on it this wave."
        mark = game.choose(Question.MARK, faction, "Declare your mark", options, hint=hint)
        game.update(game.faction(faction), marks={"": mark.id})
        game.say("{:whose} units will march on {}", faction, mark, kind="info", piece=mark, rule="PREP-1")


@task
def resume_turn(game: Game, faction: str) -> None:
    """Give the turn back to a faction."""
    game.update(game.state, turn=faction)


@task
def declare_winners(game: Game, best: tuple[str, ...], reason: str) -> None:
    """Show who has won."""
    game.confirm(best[0], "See the result", reason)
    game.note(game.state, WINNERS, ",".join(best))
    game.update(game.state, result=Result(True, reason))
    game.say("Victory: {:faction}", best, kind="heading")
    game.detail("{}", reason)


@task
def compare_fortresses(game: Game) -> None:
    """Find the most fortress power, and then the most Source."""
    scores = {f: (fortress_power(game, f), game.faction(f).source) for f in game.people()}
    power, source = max(scores.values())
    best = tuple(faction for faction, score in scores.items() if score == (power, source))
    reason = f"The most fortress power: {power}."
    if len(best) > 1:
        reason = f"Level on fortress power, {power}, and on Source, {source}."
    elif sum(score[0] == power for score in scores.values()) > 1:
        reason = f"Level on fortress power, {power}, with the most Source: {source}."
    game.then(declare_winners(best, reason))


class StandardGame(Rule):
    def phase_started(self, game: Game, phase: Phase) -> None:
        if phase != "event":
            return
        seats = game.people()
        first = word(game.state, FIRST_PLAYER) or seats[0]
        if game.state.wave > 1:
            first = seats[(seats.index(first) + 1) % len(seats)]
            game.say("First player: {:faction}", first, rule="WAVE-5")
            game.detail("Discard spent cards")
            game.detail("Clear the limited-build markers")
            game.then(apply_by_hand(first, "Draw an event card"))
        _lead_with(game, first)

    def phase_turn(self, game: Game, faction: str, phase: Phase) -> None:
        if phase == "prep" and faction == game.state.order[0]:
            game.then(*map(declare_mark, game.state.order), resume_turn(faction))

    def gate_fell(self, game: Game, faction: str) -> None:
        standing = tuple(other for other in game.people() if gates(game, other))
        if len(standing) > 1:
            game.say("Play goes on", kind="info", rule="GATE-10")
            game.detail("The gate is repaired after the next income")
            game.then(apply_by_hand(faction, f"Pillage {faction_name(game, faction)}", "rulebook"))
        else:
            game.then(
                declare_winners(standing, "The last gate standing.") if standing else compare_fortresses()
            )

    def wave_ended(self, game: Game) -> None:
        if game.state.wave == len(game.kit.scenario.waves):
            game.then(compare_fortresses())

    def status(self, game: Game, faction: str) -> Iterable[str]:
        yield f"Fortress power: {fortress_power(game, faction)}"
