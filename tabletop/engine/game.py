"""What a task can do beyond reading and changing the table: ask, roll, draw and tell."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from content.scenario import Kit
from tabletop.engine.agenda import Agenda, Divert, Suspend, Unanswerable
from tabletop.engine.board import Board
from tabletop.engine.effects import Change, Effect, Remark, Word, needs_a_hand, phrase
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Offer, Option, Prompt, Question, Verdict, keyed
from tabletop.engine.rule import RULES, Rule
from tabletop.engine.state import Holder, Piece, State, freeze, thaw
from tabletop.engine.steps import Reason, Step, StepKind, Tie
from tabletop.engine.tasks import task

T = TypeVar("T")
Decider = Callable[["Game", list[Option[Any]]], Verdict[Any]]


class Rulebook(Struct, frozen=True):
    always: Sequence[type[Rule]]  # base rules that use hooks
    deciders: Mapping[str, Decider]  # the AI, by question
    counted: Callable[["Game", Holder], Mapping[str, str]]  # a holder's notes that are on the table, labelled


class Game(Agenda):
    """With `exhaustive`, every legal choice is a prompt, AI ties too, and nothing needs confirming."""

    __slots__ = ("book", "exhaustive", "keeps_choices", "tie_choices")

    def __init__(
        self,
        kit: Kit,
        state: State,
        book: Rulebook,
        *,
        exhaustive: bool = False,
        caching: bool = True,
        board: Board | None = None,
    ) -> None:
        super().__init__(kit, state, book.always, caching=caching, board=board)
        self.book = book
        self.exhaustive = exhaustive
        self.keeps_choices = False  # whether steps list all that the AI could have chosen
        self.tie_choices: Mapping[
            str, str
        ] = {}  # a tie's id to the player's pick, while an input is replayed

    def copy(self) -> "Game":
        """The same game at the same prompt, to try things on."""
        twin = self.branch()
        twin.run()
        if twin.prompt and self.prompt:
            twin.prompt.id = self.prompt.id
        return twin

    def branch(self, snapshot: bytes = b"", prompt: Prompt | None = None) -> "Game":
        """A copy that is only fit to be answered: it borrows a prompt instead of asking again.

        It stands where this game does, or else at another moment's snapshot and prompt.
        """
        twin = self.showing(thaw(snapshot or freeze(self.state)))
        twin.exhaustive = self.exhaustive
        twin.prompt, twin.journal = prompt or self.prompt, self.journal.branch()
        return twin

    def showing(self, state: State) -> "Game":
        """Another table of the same game, to look at."""
        same_ground = state.earthscapes == self.state.earthscapes
        return Game(self.kit, state, self.book, board=self.board if same_ground else None)

    # Asking

    def choose(
        self,
        question: str,
        faction: str,
        title: str,
        options: Sequence[Option[T]],
        *,
        hint: str = "",
        piece: Piece | None = None,
        offers: Sequence[Offer] = (),
        propose: bool = True,
        always: bool = False,
    ) -> T:
        """A faction's choice. The first legal option is proposed; a forced one is asked only if `always`."""
        legal = [option for option in options if not option.blocked]
        if not legal:
            raise Unanswerable(f"the question {question} has no legal answer")
        slot = self._slot(question)
        if self.is_ai(faction):
            return self._decide(question, slot, faction, title, legal).value
        if answered := self._answered(slot, legal):
            return answered.value
        if not self._worth_a_stop(offers) and len(legal) == 1 and not (always and not self.exhaustive):
            return legal[0].value
        prompt = Prompt("choose", question, faction, title, list(options), hint, slot=slot)
        prompt.default = legal[0].key if propose else ""
        prompt.offers, prompt.piece = list(offers), piece.id if piece else ""
        raise Suspend(prompt)

    def tie(self, question: str, title: str, options: list[Option[T]]) -> T:
        """A choice of the current player's that is not worth a stop. The first option is taken."""
        return self._decide(question, self._slot(question), self.state.turn, title, options).value

    def may(
        self,
        question: str,
        faction: str,
        title: str,
        hint: str = "",
        *,
        piece: Piece | None = None,
        destroys: bool = False,
    ) -> bool:
        """An optional reaction. The AI always takes it; a person is asked, unless it is a habit."""
        habit = self.state.habits.get(question)
        if self.is_ai(faction) or (habit and not (destroys and habit == "always")):
            return habit != "never" or self.is_ai(faction)
        options = [Option("yes", True, "Yes", destroys=destroys), Option("no", False, "No")]
        return self.choose(question, faction, title, options, hint=hint, piece=piece)

    def confirm(
        self,
        faction: str,
        label: str = "Done",
        hint: str = "",
        offers: Sequence[Offer] = (),
        *,
        always: bool = False,
    ) -> None:
        """Stops for the table to catch up, if it has anything to catch up on, or for a new offer."""
        slot = self._slot("confirm")
        if slot in self._task.answers:
            return
        if self._worth_a_stop(offers) or ((always or self.state.unconfirmed) and not self.exhaustive):
            options = [Option("done", None, label, closes=True)]
            prompt = Prompt("confirm", "confirm", faction, "Do this on the table", [*options], hint, "done")
            prompt.offers, prompt.slot = list(offers), slot
            raise Suspend(prompt)

    def announce(self, faction: str, title: str, label: str) -> None:
        """Stops for news, even if the table has nothing to catch up on."""
        slot = self._slot("confirm")
        if slot not in self._task.answers and not self.exhaustive:
            options: list[Option[Any]] = [Option("done", None, label, closes=True)]
            raise Suspend(Prompt("confirm", "confirm", faction, title, options, default="done", slot=slot))

    def offer(self, faction: str, label: str, hint: str, offers: Sequence[Offer]) -> None:
        """Stops for a new offer, and for nothing else."""
        if self._worth_a_stop(offers):
            self.confirm(faction, label, hint, offers)

    def roll(self, die: str, faction: str, reason: str, *, dice: int = 1, piece: Piece | None = None) -> int:
        """The total of some numbered dice."""
        return int(self.roll_face(die, faction, reason, dice=dice, piece=piece))

    def roll_face(
        self,
        die: str,
        faction: str,
        reason: str,
        *,
        dice: int = 1,
        piece: Piece | None = None,
        legend: Iterable[tuple[str, str]] = (),
    ) -> str:
        """The face that a die shows. `reason` says what it is rolled for."""
        slot = self._slot(f"roll:{die}")
        kind, faces = self.kit.dice[die], self.faces(die)
        results = list(dict.fromkeys(faces))
        if dice > 1:
            values = [int(face) for face in results]
            results = [str(total) for total in range(min(values) * dice, max(values) * dice + 1)]
        if self._task.answers.get(slot) in results:
            return self._task.answers[slot]
        if len(results) == 1:
            return results[0]
        title = f"Roll the {kind.name}" if dice == 1 else f"Roll {dice} {kind.name.replace(' die', ' dice')}"
        options: list[Option[Any]] = [Option(face, face, kind.labels.get(face, face)) for face in results]
        prompt = Prompt("roll", die, faction, title, options, reason, die=die, dice=dice, slot=slot)
        prompt.rolled_for, prompt.bag, prompt.legend = reason, list(faces), list(legend)
        prompt.piece = piece.id if piece else ""
        spare = self.state.spare_roll
        prompt.default = spare[1] if spare and spare[0] == f"roll:{die}" and spare[1] in results else ""
        raise Suspend(prompt)

    def faces(self, die: str) -> Sequence[str]:
        """A die's six faces, as the owner entered them or else as this game's book has them."""
        chosen = self.state.options.get(f"{die}-die")
        kind = self.kit.dice[die]
        return chosen.split(",") if chosen and kind.origin != "owner" else kind.faces

    def draw(
        self, question: str, faction: str, title: str, bag: Sequence[str], *, piece: Piece | None = None
    ) -> str:
        """One of `bag`, which holds chip ids or tile numbers. The caller takes it from its pile."""
        slot = self._slot(question)
        if self._task.answers.get(slot) in bag:
            return self._task.answers[slot]
        if len(set(bag)) == 1:
            return bag[0]
        chips = self.kit.chips
        options: list[Option[Any]] = [
            Option(entry, entry, chips[entry].name, chip=entry)
            if entry in chips
            else Option(entry, entry, f"Earthscape {entry}")
            for entry in dict.fromkeys(bag)
        ]
        prompt = Prompt("draw", question, faction, title, options, bag=list(bag), slot=slot)
        prompt.piece = piece.id if piece else ""
        raise Suspend(prompt)

    def as_told(self) -> StepKind:
        """The kind of step for what the running task does: the player's own choice needs no confirming."""
        asked = any(not slot.startswith("roll:") for slot in self._task.answers)
        return "chosen" if asked and not self._decided else "do"

    def _slot(self, question: str) -> str:
        occurrence = self._asked[question] = self._asked.get(question, 0) + 1
        return f"{question}#{occurrence}"

    def _answered(self, slot: str, options: Sequence[Option[T]]) -> Option[T] | None:
        key = self._task.answers.get(slot)
        return None if key is None else keyed(options, key)

    def _worth_a_stop(self, offers: Sequence[Offer]) -> bool:
        if self.exhaustive or not offers:
            return bool(offers)
        habits, seen = self.state.habits, self.state.seen_offers
        fresh = [offer for offer in offers if offer.key not in seen and habits.get(offer.rule) != "never"]
        for offer in fresh:
            if habits.get(offer.rule) == "always" and not offer.destroys:
                raise Divert(offer)
        return any(offer.stops for offer in fresh)

    def _record(self, prompt: Prompt, option: Option[Any]) -> None:
        super()._record(prompt, option)
        if prompt.offers and not self.exhaustive:
            self.state.seen_offers = sorted(
                {*self.state.seen_offers, *(offer.key for offer in prompt.offers)}
            )

    def _decide(
        self, question: str, slot: str, faction: str, title: str, options: list[Option[T]]
    ) -> Option[T]:
        self._decided = True
        if len(options) == 1 and not self.recorder.on:
            return options[0]
        decider = self.book.deciders.get(question)
        verdict: Verdict[T] = decider(self, options) if decider else Verdict(options)
        kept, tie = verdict.kept, None
        chosen = self._answered(slot, options)
        if len(kept) > 1 and self.exhaustive and not chosen:
            raise Suspend(Prompt("choose", question, faction, title, list(kept), slot=slot))
        chosen, tie_id = chosen or kept[0], f"{self.tasks_run}:{slot}"
        if picked := self.tie_choices.get(tie_id):
            chosen = next((option for option in options if option.key == picked), chosen)
        if self.keeps_choices and len(options) > 1:
            every = tuple(option.alternative() for option in options)
            self.journal.explain([], Tie(tie_id, title, chosen.key, every, ruled=True))
        if all(option is not chosen for option in kept):
            self._task.answers[slot] = chosen.key
            self.journal.explain([Reason("Fix", "You replaced the AI’s choice.")])
            return chosen
        if len(kept) > 1:
            self._task.answers[slot] = chosen.key
            tie = Tie(tie_id, title, chosen.key, tuple(option.alternative() for option in kept))
        self.journal.explain(verdict.reasons, tie)
        return chosen

    # Telling. A rule gives a headline and a reason. What it changes is recorded, and worded when it is shown.

    def say(
        self,
        headline: str,
        *words: Word,
        kind: StepKind = "do",
        piece: Piece | None = None,
        path: Sequence[Hex] = (),
        strike: bool = False,
        rule: str = "",
        if_changed: bool = False,
        outright: bool = False,
    ) -> None:
        """Adds a step, with what the task has changed since its last one. Later changes join it too.

        `words` fill the headline's blanks. Without a `path`, it points at its piece.
        """
        if not self.recorder.on:
            self.changed |= not if_changed
            return
        if self.unread and kind == "do" and not (if_changed or self.exhaustive):
            self._stop_telling()
            return
        changes: list[Effect] = [] if kind in ("heading", "quiet") else [*self.take_changes()]
        if if_changed and not any(map(needs_a_hand, changes)):
            self.journal.add_changes(changes, [])
            return
        if not path and piece and piece.zone in ("map", "stack"):
            path = (self.whereabouts(piece),)
        if kind == "info" and any(map(needs_a_hand, changes)):
            kind = "chosen"
        step = Step("", kind, [], piece.id if piece else "", tuple(path), strike)
        step.effects, step.outright = changes, outright
        if not self.unread:
            step.headline, step.why = phrase(headline, *words), self._why(rule)
            step.when = self.state.wave, self.state.phase, self.state.turn
        self.journal.add(step)
        self._told(kind == "do")

    def detail(self, remark: str, *words: Word) -> None:
        """Adds a line to the step just said."""
        if not self.unread:
            self.attach(Remark(phrase(remark, *words)))

    def attach(self, effect: Effect) -> None:
        if self.recorder.on:
            self.journal.steps[-1].effects.append(effect)

    def because(self, rule: str) -> None:
        """Gives a reason for what the running task changes, when that needs no words of its own."""
        self.journal.grounds.append(rule)

    def also(self, remark: str, *words: Word, rule: str = "") -> None:
        """Adds a consequence that is no change to a piece or a counter, such as a die to put down."""
        self.report(Remark(phrase(remark, *words)), rule=rule)

    def report(self, *effects: Effect, rule: str = "") -> None:
        """Adds the task's changes so far to the latest step, as its consequences, with a reason for them."""
        if not self.recorder.on:
            self.changed = True
            return
        if self.unread and not self.exhaustive:
            self._stop_telling()
            return
        cause = self._cause(rule)
        told = [*self.take_changes(cause), *(replace(effect, cause=cause) for effect in effects)]
        self.journal.add_consequences(told, self._why(rule))
        self._told(True)

    def take_changes(self, cause: str = "") -> list[Change]:
        return self.recorder.take(self.counted, cause or self._cause()) if self.recorder.touched else []

    @property
    def cause(self) -> str:
        """The rule that set the running task in motion."""
        return self._task.cause

    def _cause(self, *rules: str) -> str:
        for rule in (*rules, *self.journal.grounds):
            if (rule, False) in RULES:
                return rule
        return self._task.cause

    def counted(self, holder: Holder) -> Mapping[str, str]:
        return self.book.counted(self, holder)

    def _finish_telling(self) -> None:
        if changes := self.take_changes():
            self._told(self.journal.add_changes(changes, [] if self.unread else self._why("")))

    def _why(self, rule: str) -> list[Reason]:
        return [
            Reason(name) for name in dict.fromkeys((self._task.cause, rule, *self.journal.grounds)) if name
        ]

    def _stop_telling(self) -> None:
        """That play must stop is all that matters about a step that nobody reads."""
        self.recorder.on = False
        self.recorder.touched.clear()
        self._told(True)

    def _told(self, on_table: bool) -> None:
        self.changed = True
        if on_table and not self.exhaustive:
            self.state.unconfirmed = True


@task
def finish_by_hand(game: Game, about: str) -> None:
    """Finish an effect by hand."""
    hint = f"This version no longer knows a pending effect: “{about}” Apply it with Fix."
    game.choose(
        Question.BY_HAND,
        "",
        "Finish by hand",
        [Option("done", None, "Done", closes=True)],
        hint=hint,
        always=True,
    )
