"""What each kind of input does to a game, and the dice and draws that the app then takes by itself."""

from msgspec import msgpack

from tabletop.advice.proposal import follow_proposal
from tabletop.engine.agenda import Stalled
from tabletop.engine.game import Game
from tabletop.engine.prompts import Prompt, Refused
from tabletop.engine.state import Task
from tabletop.store.inputs import PROPOSAL, Answer, Begin, Chance, Fix, Habit, Input
from tabletop.store.settings import Rolling

MOST_CHANCES = 2000  # that the app rolls or draws for one input


def apply_input(game: Game, given: Input) -> str:
    """Returns a label for the history."""
    prompt = game.prompt
    if isinstance(given, Begin):
        game.run()
        return "Start"
    if isinstance(given, Fix):
        game.interrupt(msgpack.decode(msgpack.encode(given.task), type=Task))  # a copy: running alters it
        return "Fix"
    if isinstance(given, Habit):
        habits = {**game.state.habits, given.rule: given.habit}
        game.update(game.state, habits={rule: habit for rule, habit in habits.items() if habit})
        game.run()
        return "Habit"
    if prompt is None:
        raise Refused("The game is over.")
    assert isinstance(given, Answer | Chance)
    if isinstance(given, Answer) and given.source == PROPOSAL:
        follow_proposal(game, given.keys or _proposed_now(game))
        return f"{prompt.title}, as proposed"
    game.answer(prompt.id, given.key if isinstance(given, Answer) else game.chance())
    return prompt.title


def _proposed_now(game: Game) -> tuple[str, ...]:
    from tabletop.advice.best_turn import propose  # the search is no part of the start

    if (proposal := propose(game)) is None:
        raise Refused("Nothing is proposed now.")
    return proposal.keys


def credit_roll(game: Game, given: Input | None, asked: Prompt | None) -> None:
    """Says in the log where the roll that was asked for came from, unless that was the screen."""
    if asked and asked.kind == "roll" and isinstance(given, Answer | Chance) and given.source != "touch":
        roll = next(step for step in game.journal.steps if step.roll)
        roll.rolled_from, roll.rolled_by_app = given.source, isinstance(given, Chance)


def take_chances(game: Game, rolling: Rolling) -> None:
    for _ in range(MOST_CHANCES):
        if not (game.prompt and _is_left_to_app(game, game.prompt, rolling)):
            return
        game.answer(game.prompt.id, game.chance(), by_app=True)
    raise Stalled(f"still rolling or drawing after {MOST_CHANCES} results")


def _is_left_to_app(game: Game, prompt: Prompt, rolling: Rolling) -> bool:
    if prompt.kind not in ("roll", "draw") or prompt.default:
        return False
    if prompt.kind == "draw":
        return rolling.draws
    return rolling.mine if prompt.faction in game.people() else rolling.ai
