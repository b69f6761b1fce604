"""Collects the steps that one input causes, and hangs effects and the AI's reasons on them."""

from collections.abc import Sequence
from typing import Any

from tabletop.engine.effects import Effect, Heading, PieceChange, StackChange, needs_a_hand, phrase
from tabletop.engine.prompts import Option, Prompt
from tabletop.engine.state import Phase
from tabletop.engine.steps import Reason, Step, Tie


class Journal:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self._reasons: list[Reason] = []
        self._ties: list[Tie] = []
        self.grounds: list[str] = []  # the rules that the running task has cited
        self._task_start = (0, 0)
        self._own: Step | None = None  # the latest that the running task has added

    def branch(self) -> "Journal":
        """With no steps, but with the reasons that still wait for one."""
        twin = Journal()
        twin._reasons, twin._ties = [*self._reasons], [*self._ties]
        return twin

    def begin_task(self) -> None:
        self._task_start, self._own = (len(self._reasons), len(self._ties)), None
        self.grounds = []

    def suspend_task(self) -> None:
        """The task will decide again when it is rerun, so what it decided this time is dropped."""
        del self._reasons[self._task_start[0] :], self._ties[self._task_start[1] :]

    def explain(self, reasons: list[Reason], tie: Tie | None = None) -> None:
        """These go with the next step."""
        self._reasons += reasons
        if tie:
            self._ties.append(tie)

    def withdraw_ties(self, question: str) -> None:
        """Drops the ties over a question that no step has come of."""
        self._ties = [tie for tie in self._ties if question not in tie.id]

    def add(self, step: Step) -> None:
        if step.kind not in ("quiet", "heading"):
            self._claim(step)
            self._own = step
        self.steps.append(step)

    def add_changes(self, changes: Sequence[Effect], why: list[Reason]) -> bool:
        """For those that no headline has come after. Returns whether the table has to catch up on them."""
        if not any(map(needs_a_hand, changes)):
            if not self.steps:
                self.steps.append(Step(kind="quiet"))
            self.steps[-1].effects += changes
            return False
        step = self._latest()
        if step and ((step is self._own and step.kind != "info") or _is_its_walk(step, changes)):
            step.effects += changes
            step.why += [reason for reason in why if reason not in step.why and step is self._own]
            return False
        self.add_consequences(changes, why)
        return True

    def add_consequences(self, effects: Sequence[Effect], why: list[Reason]) -> None:
        """To the latest step, or to one with no headline if there is none that they can belong to."""
        step = self._latest()
        if step is None or (step.kind == "read" and step is not self._own):
            self.steps.append(step := Step())
        step.effects += effects
        step.kind = "do"
        step.why += [reason for reason in why if reason not in step.why]
        self._claim(step)

    def add_roll(self, prompt: Prompt, result: Option[Any], when: tuple[int, Phase, str]) -> None:
        """A roll for the attack just announced joins that step. Any other is a step of its own."""
        step = self.steps[-1] if self.steps else None
        if step is None or not step.announces(prompt.piece):
            step = Step(kind="info", piece=prompt.piece, headline=phrase("{}", prompt.rolled_for), when=when)
            self.add(step)
        step.roll = (prompt.die, result.key)

    def drain(self) -> list[Step]:
        steps, self.steps = self.steps, []
        return steps

    def _latest(self) -> Step | None:
        """Effects stay in their order, so one that follows a quiet step's takes those along."""
        quiet: list[Step] = []
        for step in reversed(self.steps):
            if step.kind != "quiet":
                if step.kind == "heading":
                    return None
                for later in reversed(quiet):
                    step.effects, later.effects = step.effects + later.effects, []
                return step
            quiet.append(step)
        return None

    def _claim(self, step: Step) -> None:
        step.why = self._reasons + step.why
        for tie in self._ties:
            (step.choices if tie.ruled else step.ties).append(tie)
        self._reasons, self._ties, self._task_start = [], [], (0, 0)


def _is_its_walk(step: Step, changes: Sequence[Effect]) -> bool:
    """Whether they only carry out the move that the step has announced, riders and all."""
    moves = (
        isinstance(change, StackChange)
        or (
            isinstance(change, PieceChange)
            and change.after
            and step.piece in (change.piece, change.after.host)
            and change.after.at in step.path
        )
        for change in changes
        if needs_a_hand(change)
    )
    return any(isinstance(effect, Heading) for effect in step.effects) and all(moves)
