"""Objectives, fallen gates and the end of a scenario (WIN, AI-END)."""

from tabletop.engine.events import Progress
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option
from tabletop.engine.state import Piece, Result, Task, count
from tabletop.engine.tasks import task
from tabletop.rules.pieces.kinds import gates, is_spire
from tabletop.rules.pieces.zones import send_back
from tabletop.rules.wording import capital, whose

LAST_WAVE_OVER = "last-wave-over"
_ENDING = "ending"


def objectives(game: Game) -> list[Progress]:
    return [progress for rule in game.hooks(Hooks.progress) for progress in rule.progress(game)]


def denied(number: int) -> str:
    """The note that says the player has struck an objective off, although it looks met."""
    return f"objective-{number}-denied"


def _given_up(number: int) -> str:
    return f"objective-{number}-lost"


def played_out(game: Game) -> bool:
    """Whether the last wave has ended, which is when "at the end of" objectives are checked."""
    return bool(count(game.state, LAST_WAVE_OVER))


def is_ending(game: Game) -> bool:
    """Whether the scenario is ending, early or not, other than by a loss condition."""
    return bool(count(game.state, _ENDING))


@task
def review(game: Game) -> None:
    """Check the objectives. One that is met stays met (AI-END-7)."""
    for number, progress in enumerate(objectives(game), start=1):
        if progress.met and number not in game.state.objectives and not count(game.state, denied(number)):
            game.update(game.state, objectives=sorted([*game.state.objectives, number]))
            game.say("Objective {} complete", number, kind="info", rule="AI-END-7")
            game.detail("{}", game.kit.scenario.objectives[number - 1])
            game.then(announce_objective(number))
        lost = progress.lost and number not in game.state.objectives
        if lost != bool(count(game.state, _given_up(number))):  # a fix can bring it back within reach
            game.note(game.state, _given_up(number), int(lost))
            if lost:
                game.say("Objective {} is lost", number, kind="info")
                game.detail("{}", game.kit.scenario.objectives[number - 1])
                game.then(announce_objective(number))
    game.then(*game.reactions(Hooks.reviewed))


@task
def announce_objective(game: Game, number: int) -> None:
    """Show that an objective is won or lost."""
    won = number in game.state.objectives
    if won or count(game.state, _given_up(number)):
        game.announce(game.people()[0], f"Objective {'won' if won else 'lost'}", "Play on")


@task
def end_scenario(game: Game, reason: str, lost: bool = False) -> None:
    """End the scenario."""
    game.note(game.state, _ENDING, int(not lost))
    game.then(review(), declare_result(reason, lost))


@task
def declare_result(game: Game, reason: str, lost: bool) -> None:
    """Show the result."""
    game.confirm(game.people()[0], "See the result", reason)
    won = bool(game.state.objectives) and not lost
    game.update(game.state, result=Result(won, reason if won or lost else f"{reason} No objective was met."))
    game.say("Victory" if won else "Defeat", kind="heading")
    game.detail("{}", reason)


def withdraw(game: Game, tops: list[Piece]) -> list[Task]:
    """Sends whole groups back to their barracks."""
    return [send_back(game.piece(unit)) for top in tops for unit in (top.id, *top.under)]


def _lost_with_gate(game: Game, faction: str) -> list[Piece]:
    """What an AI faction takes back when its gate falls (AI-END-6)."""
    if game.plays("fallen-ai-gate", "faction-leaves"):
        in_play = (*game.pieces(faction, "stack"), *game.pieces(faction, "map"))
        return [piece for piece in in_play if game.is_unit(piece) or is_spire(game, piece)]
    stacks = (stack for stack in game.state.stacks if stack.owner == faction and stack.gate)
    on_gate = (stack for stack in stacks if game.chip(game.piece(stack.gate)).gate)
    return [game.piece(unit) for stack in on_gate for unit in stack.units]


@task
def gate_falls(game: Game, faction: str) -> None:
    """Resolve the defeat of a gate."""
    in_scenario = bool(game.kit.scenario.players and game.kit.scenario.opponents)
    rule = "AI-END-6" if game.is_ai(faction) else "AI-END-5" if in_scenario else "GATE-10"
    game.also("{:whose} gate has fallen", faction, rule=rule)
    if in_scenario and not game.is_ai(faction):
        game.then(end_scenario(capital(f"{whose(game, faction)} gate has fallen."), lost=True))
        return
    if game.is_ai(faction):
        game.then(*withdraw(game, _lost_with_gate(game, faction)))
    game.then(*game.reactions(Hooks.gate_fell, faction), review())
    if in_scenario and not any(gates(game, other) for other in game.state.factions if game.is_ai(other)):
        game.then(play_on_or_end())


@task
def play_on_or_end(game: Game) -> None:
    """Choose whether to play on after the last AI gate."""
    options = [Option("play-on", False, "Play on"), Option("end", True, "End the scenario now")]
    hint = "Objectives that are checked at the end of the last wave fail if you stop early."
    ends = game.plays("fallen-ai-gate", "scenario-ends")
    if ends or game.choose("last-gate", game.people()[0], "No opposing gate stands", options, hint=hint):
        game.then(end_scenario("The last opposing gate has fallen."))
