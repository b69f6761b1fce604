"""A game in progress: takes inputs, saves after each one, and undoes and redoes them."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from tabletop.advice.put_back import put_back
from tabletop.advice.trying_out import practice_fork
from tabletop.engine.agenda import Stalled
from tabletop.engine.effects import phrase
from tabletop.engine.game import Game
from tabletop.engine.prompts import Prompt, Question, Refused
from tabletop.engine.state import State
from tabletop.engine.steps import Step, visible
from tabletop.fixes.flow import fix_skip, pending_effect
from tabletop.fixes.halt import SKIP, halt, halt_before
from tabletop.scenarios.corrections import amended
from tabletop.scenarios.rulebook import build_game
from tabletop.session.apply_input import apply_input, credit_roll, take_chances
from tabletop.session.corrections import corrected_game, missing_from, replayed
from tabletop.session.printed_only import Unruled
from tabletop.session.retelling import give_reasons, retell, untold_reasons
from tabletop.session.to_do import ToDo, after, interrupts, steps_at
from tabletop.store.bookmarks import ALL, Bookmark
from tabletop.store.campaigns import Attempt
from tabletop.store.database import Database, StoreError
from tabletop.store.history import History, Moment
from tabletop.store.inputs import Answer, Begin, Correction, Fix, Input, Overrule
from tabletop.store.settings import BY_APP, Rolling

# Shared by every game and kept across undo, so that an id is never reused.
_prompt_ids = itertools.count(1)
LATEST_HALT = 500  # play that runs on and on is halted after this many tasks


class RuleFault(Exception):
    """A rule raised an error, which is its cause. The game is at its last saved moment."""

    def __init__(self, error: Exception, history: History, given: Input | None = None) -> None:
        super().__init__(f"A rule failed: {error!r}.")
        self.__cause__, self.history, self.given = error, history, given


class Session:
    def __init__(self, history: History) -> None:
        self.history = history
        self.resumed = history.head.parent is not None
        self._fault: RuleFault | None = None  # one that halted play without being raised
        self._failed: Callable[[], None] | None = None  # the last try, if a rule broke it
        self._halt_at = 0
        self.to_do = ToDo(history)
        self.game = self._resumed_at(history.head.id)
        if not self.resumed:
            try:
                self.submit(Begin())
            except RuleFault as fault:
                self._attempt(partial(self._play, history.head.id, Begin()), Begin(), halting=True)
                self._fault = fault

    @classmethod
    def start(
        cls, database: Database, game: Game, rolling: Rolling, attempt: Attempt | None = None
    ) -> "Session":
        """Saves and begins a game that has yet to run."""
        game.commit_queued()
        return cls(History.create(database, game.kit, game.state, rolling, attempt))

    def fork(self, seed: int) -> "Session":
        """A practice game from this moment on, which is saved beside this one until it is deleted."""
        game, history = practice_fork(self.game, seed), self.history
        trial = History.create(history.database, history.kit, game.state, BY_APP, trial_of=history.game)
        trial.set_seats(history.seats)
        return Session(trial)

    @classmethod
    def open(cls, database: Database, game: int) -> "Session":
        session = cls(History(database, game))
        with suppress(RuleFault, StoreError):  # the game still opens, with the figures that it had
            if entries := missing_from(session.history, session.game):
                session.submit(Correction(entries=entries))
        return session

    def submit(self, given: Input, prompt_id: int | None = None) -> None:
        """The one way in. The input is saved when this returns; if it raises, nothing has changed."""
        prompt = self.game.prompt
        if prompt_id is not None and (prompt is None or prompt.id != prompt_id):
            raise Refused("That question has already been answered.")
        if self.halted and isinstance(given, Fix) and given.task.name == fix_skip.__name__:
            given = Answer(key=SKIP)  # what is pending is the halt itself
        given = replace(given, done=self.to_do.done_of_moment)
        self._attempt(partial(self._play, self.history.head.id, given), given, halting=self.halted)

    @property
    def halted(self) -> bool:
        return self.game.prompt is not None and self.game.prompt.question == Question.HALTED

    @property
    def can_skip(self) -> bool:
        return bool(self._failed or pending_effect(self.game))

    def skip(self) -> None:
        """Skips the task that has just failed, or else what is being asked."""
        if self._failed is None:
            self.submit(Fix(task=fix_skip()))
            return
        self._attempt(self._failed, None, halting=True)
        if self.halted:
            with suppress(Refused):  # play cannot do without it, so it stays halted
                self.submit(Answer(key=SKIP))

    def take_fault(self) -> RuleFault | None:
        """Why play has just halted, once."""
        fault, self._fault = self._fault, None
        return fault

    @property
    def unruled(self) -> bool:
        return isinstance(self.game, Unruled)

    def set_rules_aside(self) -> None:
        """For a screen that a rule keeps from being drawn. They are back for the next input."""
        self._reload()
        self.game = Unruled(self.game)

    def change_tie(self, tie: str, key: str) -> None:
        """Plays the last input again with another pick for one of the AI's ties."""
        head = self.history.head
        ties = [made for step in head.steps for made in step.ties]
        if head.parent is None or tie not in (made.id for made in ties):
            raise Refused("That step can no longer be changed. Undo back to it.")
        self._attempt(partial(self._replay, head, tie, key, head.parent), head.input)

    def overrule(self, moment: int, choice: str, key: str) -> None:
        """Replaces a choice of the AI's. Any later inputs are lost."""
        made_in = self.history.moment(moment)
        if choice not in (made.id for step in made_in.steps for made in step.choices):
            raise Refused("The AI made no such choice.")
        replay = partial(self._replay, made_in, choice, key, self.history.head.id)
        self._attempt(replay, Overrule(moment=moment, ties={choice: key}))

    def _replay(self, moment: Moment, choice: str, key: str, parent: int) -> None:
        """The new moment follows `parent`, which is where Undo then leads."""
        choices = (made for step in moment.steps for made in step.choices)
        earlier = itertools.takewhile(lambda made: made.id != choice, choices)
        picks = {**{made.id: made.chosen for made in earlier}, choice: key}
        first = self._first_played(moment)
        assert first.parent is not None
        corrections, tables = self.game.state.corrections, self.to_do.tables(self.game)
        shown = (
            visible(moment.steps)[: self.to_do.done_of_moment] if moment.id == self.history.head.id else None
        )

        def bookmark(steps: list[Step]) -> Bookmark:
            if shown is None:
                return self._bookmark(0, ALL, tables, self.game, [])
            same = itertools.takewhile(
                lambda pair: pair[0].effects == pair[1].effects, zip(shown, visible(steps), strict=False)
            )
            done = len(list(same))
            return self._bookmark(0, done, tables[1:] or tables, self.game, after(steps, done))

        self.game = self._resumed_at(first.parent)
        if corrections and corrections != self.game.state.corrections:
            self.game = amended(self.game, corrections)  # they outlast the inputs that are lost
            if not isinstance(first.input, Begin):
                self.game.run()
        saved = None if parent == first.parent else Overrule(moment=first.id, ties=picks)
        self._play(parent, replace(first.input, ties=picks), saved, first.parent, bookmark)

    def _first_played(self, moment: Moment) -> Moment:
        return self.history.moment(moment.input.moment) if isinstance(moment.input, Overrule) else moment

    def lately(self, most: int) -> Iterator[Moment]:
        """The latest moments, newest first, without those that an overruling or a correction replaced."""
        moment = self.history.head
        for _ in range(most):
            yield moment
            while (first := self._first_played(moment)).replays and first.parent is not None:
                moment = self.history.moment(first.parent)
            if (parent := first.parent) is None:
                return
            moment = self.history.moment(parent)

    def look_back(self, moment: int) -> Game:
        """The game as it was, to look at."""
        return self._game_at(moment)

    def rewind(self, moment: int) -> None:
        """Undoes everything since a moment."""
        self._go_to(moment, ALL)

    @property
    def can_undo(self) -> bool:
        return not isinstance(self.history.head.input, Begin)

    @property
    def can_redo(self) -> bool:
        return self.history.head.redo is not None

    def undo(self) -> None:
        """Takes the last input back. The steps that were still on screen when it was given return."""
        head = self.history.head
        if not self.can_undo or head.parent is None:
            raise Refused("This is the start of the game.")
        self._go_to(head.parent, head.input.done)

    def redo(self) -> None:
        if self.history.head.redo is None:
            raise Refused("There is nothing to redo.")
        self._go_to(self.history.head.redo, 0, again=self.to_do.putting_back)

    def _play(
        self,
        parent: int,
        given: Input,
        saved_as: Input | None = None,
        at: int = 0,
        bookmark: Callable[[list[Step]], Bookmark] | None = None,
    ) -> None:
        """`at` is the moment that the game stands at, if that is not `parent`."""
        self.game.journal.drain()
        played: Input | None = given
        if isinstance(given, Correction):
            last = replayed(self.history, at or parent) if given.replays else None
            given = replace(given, replays=last is not None)
            self.game, played = corrected_game(self.game, given, last, self._game_at)
        game, asked = self.game, self.game.prompt
        when = game.state.wave, game.state.phase, game.state.turn
        game.tasks_run, game.tie_choices = 0, given.ties or (played.ties if played else {})
        if self._halt_at:
            halt_before(game, self._halt_at)
        label = apply_input(game, played) if played else "Correction"
        take_chances(game, self.history.rolling)
        game.tie_choices, game.before_task = {}, None
        if asked and asked.question == Question.HALTED and not (game.prompt or game.state.result):
            raise Stalled("what was skipped was the game’s only way on")
        credit_roll(game, played, asked)
        steps = game.journal.drain()
        if isinstance(played, Answer) and (played.stepwise or played.reason):
            retell(steps, asked)
        if isinstance(played, Answer) and played.reason and asked:
            give_reasons(steps, played, asked, [*untold_reasons(self.history, parent)], when)
        if saved_as:
            steps.insert(
                0, Step(kind="quiet", headline=phrase("Fix: played again, with the AI’s choice replaced"))
            )
        mark = bookmark(steps) if bookmark else self._carried_past(given)
        self.history.append(parent, saved_as or given, label, steps, game.state, mark)

    def _carried_past(self, given: Input) -> Bookmark | None:
        """A fix leaves a put-back list as it was."""
        bookmark = self.history.bookmark
        if not interrupts(given):
            return None
        return replace(bookmark, then_done=0) if self.to_do.putting_back else replace(bookmark, done=0)

    def _go_to(self, moment: int, done: int, *, again: bool = True) -> None:
        game = self._resumed_at(moment)
        coming = after(steps_at(self.history, self.history.moment(moment)), done)
        bookmark = self._bookmark(moment, done, self.to_do.tables(self.game), game, coming)
        self.history.move_to(replace(bookmark, again=bookmark.again and again), game.state)
        self.game, self._failed = game, None

    def _bookmark(
        self, moment: int, done: int, tables: list[Game], wanted: Game, coming: list[Step]
    ) -> Bookmark:
        if not wanted.state.at_table:
            return Bookmark(moment, done)
        changes = _put_back(tables, wanted, coming)
        return (
            Bookmark(moment, 0, changes, done, True)
            if visible(changes)
            else Bookmark(moment, done, again=True)
        )

    def _game_at(self, moment: int) -> Game:
        state: State = self.history.state(moment)
        game = build_game(self.history.kit, state)
        game.prompt_ids, game.keeps_choices = _prompt_ids, True
        return game

    def _resumed_at(self, moment: int) -> Game:
        """Asking what it asked then, or else halted in front of the task that now fails to."""
        try:
            game = self._game_at(moment)
        except StoreError:
            raise
        except Exception as error:
            raise RuleFault(error, self.history) from error
        try:
            if moment != self.history.root:
                game.run()
        except Exception as error:
            game, self._fault = self._game_at(moment), RuleFault(error, self.history)
            game.then(halt(game.state.agenda[-1].about))
            game.run()
        return game

    def _reload(self, asked: Prompt | None = None) -> None:
        """Back to the saved moment. Its prompt keeps its id, so that the buttons on screen still work."""
        asked = asked or self.game.prompt
        self.game = self._resumed_at(self.history.head.id)
        if asked and self.game.prompt and asked.question == self.game.prompt.question:
            self.game.prompt.id = asked.id

    def _attempt(self, play: Callable[[], None], given: Input | None, *, halting: bool = False) -> None:
        """All of `play`, or nothing. With `halting`, it is played as far as a task that fails."""
        reload = partial(self._reload, self.game.prompt)
        if self.unruled:
            reload()
        self._failed = None
        try:
            play()
        except Exception as error:
            failed_at = min(self.game.tasks_run, LATEST_HALT)
            if not self.history.database.damage:
                reload()
            if isinstance(error, Refused | StoreError):
                raise
            if not (halting and failed_at):
                self._failed = play
                raise RuleFault(error, self.history, given) from error
            self._halt_at = failed_at
            self._attempt(play, given)
        finally:
            self._halt_at = 0


def _put_back(tables: list[Game], wanted: Game, coming: list[Step]) -> list[Step]:
    """Undo is the way out of a failing rule, so it must not need one."""
    for game in (wanted, Unruled(wanted)):
        with suppress(Exception):
            return put_back(tables, game, coming)
    return [Step(headline=phrase("Check the whole table against the screen"))]
