"""Runs the agenda until it needs an answer, and takes that answer. The one entry point for input."""

import itertools
import random
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from content.scenario import Kit
from tabletop.engine.board import Board
from tabletop.engine.effects import phrase
from tabletop.engine.hexes import NOWHERE, Hex
from tabletop.engine.journal import Journal
from tabletop.engine.lookup import Lookup
from tabletop.engine.prompts import Offer, Option, Prompt, Refused, keyed
from tabletop.engine.rule import HOOKS, RULES, Rule
from tabletop.engine.state import Piece, State, Task, Zone
from tabletop.engine.steps import Step
from tabletop.engine.tasks import TASKS, Signature

MAX_TASKS = 100_000  # for one input; far beyond any real turn
MAX_INPUTS = 20_000  # a game that the app plays by itself has stalled by then
IN_PLAY = ("map", "stack")
_NO_TASK = Task("", "")
_INTERRUPTED = "turn.interrupted"


class Suspend(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class Divert(Exception):
    """An offer is taken by habit, ahead of the task that made it."""

    def __init__(self, offer: Offer) -> None:
        self.offer = offer


class Unanswerable(ValueError):
    """A question has no legal answer. That is a rule's fault, unless a fix has changed the table under it."""


class Stalled(RuntimeError):
    """The agenda ran on and on without a prompt."""


class Agenda(Lookup):
    __slots__ = (
        "_asked",
        "_decided",
        "_queued",
        "_task",
        "before_task",
        "journal",
        "prompt",
        "prompt_ids",
        "tasks_run",
        "unread",
    )

    def __init__(
        self,
        kit: Kit,
        state: State,
        always: Sequence[type[Rule]],
        *,
        caching: bool = True,
        board: Board | None = None,
    ) -> None:
        super().__init__(kit, state, always, caching=caching, board=board)
        self.journal = Journal()
        self.prompt: Prompt | None = None
        self.prompt_ids: Iterator[int] = itertools.count(1)
        self.tasks_run = 0
        self.before_task: Callable[[], None] | None = None  # it may put another task first
        # With nobody to read the steps, they are told only as far as it takes to know that play must stop.
        self.unread = False
        self._task = _NO_TASK
        self._queued: list[Task] = []
        self._asked: dict[str, int] = {}
        self._decided = False  # the AI has made a choice in the running task
        state.agenda = [_revived(task) for task in state.agenda]

    def then(self, *tasks: Task) -> None:
        """Queues tasks to run, in the order given, as soon as the running one ends."""
        if cause := self._task.cause:
            for task in tasks:
                task.cause = task.cause or cause
        self._queued += tasks

    def run(self) -> None:
        """Plays on until there is a prompt or nothing is left to do."""
        self.prompt = None
        self.recorder.touched.clear()  # what was changed outside any task is the table as it is found
        agenda = self.state.agenda
        self.commit_queued()
        for _ in range(MAX_TASKS):
            if self.state.result:
                agenda.clear()
            if not agenda:
                return
            if self.before_task:
                self.before_task()
            task = self._task = agenda.pop()
            try:
                self._run_task(task)
                if self.recorder.touched:
                    self._finish_telling()
            except Suspend as pause:
                self._rewind(task)
                self.prompt = pause.prompt
                self.prompt.id = next(self.prompt_ids)
                return
            except Divert as habit:
                self._rewind(task)
                self._take(habit.offer)
                # Once a turn, or an offer that is never used up would be taken for ever.
                self.state.seen_offers = sorted([*self.state.seen_offers, habit.offer.key])
            except Unanswerable:
                if _INTERRUPTED not in self.state.notes:
                    raise
                self._rewind(task)
                lapsed = phrase("Skipped, as nothing is left to choose: {}", agenda.pop().about)
                self.journal.add(Step(kind="info", headline=lapsed))
            finally:
                self._task, self.recorder.on = _NO_TASK, True
            self._prepared.clear()
            if self._queued:
                self.commit_queued()
        raise Stalled(f"no prompt after {MAX_TASKS} tasks; the last was {task.name}")

    def answer(self, prompt_id: int, key: str, *, by_app: bool = False) -> None:
        """Answers the prompt with an option or an offer, and plays on. `by_app` is the app's own chance."""
        prompt = self.prompt
        if prompt is None or prompt.id != prompt_id:
            raise Refused("That question has already been answered.")
        offer, option = keyed(prompt.offers, key), keyed(prompt.options, key)
        if option is None and offer is None:
            raise Refused(f"“{key}” is not an answer to “{prompt.title}”.")
        if option and option.blocked:
            raise Refused(option.blocked)
        if not by_app:
            self.state.unconfirmed = False
        if offer:
            self._take(offer)
        elif option:
            self._record(prompt, option)
        self.run()

    def chance(self) -> str:
        """The app's own result for the awaited die or draw. It uses up one result of the game's seed."""
        prompt = self.prompt
        if prompt is None or prompt.kind not in ("roll", "draw"):
            raise Refused("Nothing is waiting to be rolled or drawn.")
        self.state.draws += 1
        self._prepared.clear()
        luck = random.Random(self.state.seed * 1_000_003 + self.state.draws)
        if prompt.kind == "draw":
            return luck.choice(prompt.bag)
        results = luck.choices(prompt.bag, k=prompt.dice)
        return results[0] if prompt.dice == 1 else str(sum(map(int, results)))

    def interrupt(self, *tasks: Task) -> None:
        """Runs tasks ahead of the prompt, then asks it afresh. A die already rolled is offered again."""
        if self.state.agenda:
            answers = self.state.agenda[-1].answers
            rolled = [(slot.split("#")[0], key) for slot, key in answers.items() if slot.startswith("roll:")]
            self.state.spare_roll = rolled[0] if rolled else self.state.spare_roll
            answers.clear()
        self.note(self.state, _INTERRUPTED)
        self.then(*map(_revived, tasks))
        self.run()

    def relocate(self, piece: Piece, zone: Zone, at: Hex = NOWHERE) -> None:
        left_play = piece.zone in IN_PLAY and zone not in IN_PLAY
        super().relocate(piece, zone, at)
        if left_play:
            # Now, not when they come up: by then the same chip may be back in play.
            for tasks in (self.state.agenda, self._queued):
                tasks[:] = [task for task in tasks if self._survives(task, piece)]

    def _survives(self, task: Task, piece: Piece) -> bool:
        if task.rule and task.rule.bearer == piece.id:
            return False
        return piece.id not in map(task.args.__getitem__, _signature(task).pieces_in_play)

    def _finish_telling(self) -> None:
        """Gives a step whatever the task has changed since its last headline."""
        raise NotImplementedError

    def _run_task(self, task: Task) -> None:
        self.changed = False
        self.tasks_run += 1
        self._asked, self._decided = {}, False
        if self.unread and self.state.unconfirmed:
            self.recorder.on = False
        else:
            self.journal.begin_task()
        rule, args, pieces = task.rule, task.args, self.state.pieces
        signature = TASKS[task.name] if rule is None else HOOKS[task.name]
        if signature.pieces:
            args = args.copy()
            for name in signature.pieces:
                piece = args[name] = pieces.get(args[name])
                if piece is None or (piece.zone not in IN_PLAY and name in signature.pieces_in_play):
                    return
        if rule is None:
            signature.function(self, **args)
        elif not rule.bearer or rule.bearer in pieces:
            getattr(self.rebuild(rule), task.name)(self, *map(args.__getitem__, signature.names))

    def _rewind(self, task: Task) -> None:
        if self.changed:
            raise RuntimeError(f"the task {task.name} asked a question after changing the game")
        self._queued = []
        self.journal.suspend_task()
        self.state.agenda.append(task)

    def commit_queued(self) -> None:
        """Moves the tasks queued by `then` onto the agenda, which is part of the state."""
        if self._queued:
            self.state.agenda.extend(reversed(self._queued))
            self._queued = []

    def _take(self, offer: Offer) -> None:
        self._prepared.clear()
        self.state.agenda[-1].answers.clear()
        self.state.seen_offers = [key for key in self.state.seen_offers if key != offer.key]
        self.state.agenda.extend(replace(task, answers={}) for task in reversed(offer.tasks))

    def _record(self, prompt: Prompt, option: Option[Any]) -> None:
        self.state.agenda[-1].answers[prompt.slot] = option.key
        if prompt.kind == "roll":
            self.state.spare_roll = None
            self.journal.add_roll(prompt, option, (self.state.wave, self.state.phase, self.state.turn))


def _signature(task: Task) -> Signature:
    return HOOKS[task.name] if task.rule else TASKS[task.name]


def _revived(task: Task) -> Task:
    """A loaded task with its argument types restored, or a note to finish it by hand."""
    try:
        if task.rule and (task.rule.id, task.rule.ai_form) not in RULES:
            raise KeyError(task.rule.id)
        task.args = _signature(task).revive(task.args)
    except (KeyError, TypeError):
        return Task("finish_by_hand", task.about, {"about": task.about})
    return task
