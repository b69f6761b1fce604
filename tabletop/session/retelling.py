"""Steps that the player has not chosen one by one: the partner's, and those of a proposal."""

from collections.abc import Iterator
from itertools import takewhile

from tabletop.engine.effects import needs_a_hand, phrase
from tabletop.engine.prompts import Prompt, Question, keyed
from tabletop.engine.state import Phase
from tabletop.engine.steps import Reason, Step
from tabletop.store.history import History
from tabletop.store.inputs import PARTNER, Answer

MOST_REASONS = 3  # on one step, the earliest first: which spire matters more than how it is stacked


def partners_reasons(step: Step) -> list[str]:
    return [reason.text for reason in step.why if reason.rule == PARTNER]


def retell(steps: list[Step], asked: Prompt | None) -> None:
    """They are news to the table."""
    in_prep = asked is not None and asked.question == Question.PREP  # the finished stack is told as a whole
    for step in steps:
        if step.kind == "chosen" or (step.kind == "read" and not in_prep):
            step.kind = "do" if step.strike or any(map(needs_a_hand, step.effects)) else "info"


def untold_reasons(history: History, moment: int | None) -> Iterator[str]:
    """Of the partner's answers up to this one that only led to another question, the latest first."""
    while moment is not None:
        found = history.moment(moment)
        given = found.input
        if not (isinstance(given, Answer) and given.reason) or any(map(partners_reasons, found.steps)):
            return
        yield given.reason
        moment = found.parent


def give_reasons(
    steps: list[Step], given: Answer, asked: Prompt, untold: list[str], when: tuple[int, Phase, str]
) -> None:
    """They go on the step that the partner's answer leads to. Doing nothing gets a step of its own."""
    option = keyed(asked.options, given.key)
    if option and option.closes and asked.kind == "choose" and asked.question != Question.PREP:
        steps.insert(
            0, Step(kind="info", headline=phrase("{:faction}: {}", asked.faction, option.label), when=when)
        )
    own = takewhile(lambda step: step.kind != "heading", steps)
    if first := next((step for step in own if step.is_visible), None):
        reasons = list(dict.fromkeys([*untold[::-1], given.reason]))[:MOST_REASONS]
        first.why[:0] = [Reason(PARTNER, reason) for reason in reasons]
