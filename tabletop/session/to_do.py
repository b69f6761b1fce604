"""The steps that the real table has yet to catch up on. Each change is on this list once."""

from collections.abc import Sequence

from msgspec.structs import replace

from tabletop.engine.game import Game
from tabletop.engine.rewinding import rewound
from tabletop.engine.steps import Step, visible
from tabletop.store.bookmarks import Bookmark
from tabletop.store.history import History, Moment
from tabletop.store.inputs import Correction, Fix, Habit, Input


def interrupts(given: Input) -> bool:
    """Whether its steps are added to those that are still to do."""
    if isinstance(given, Correction):
        return not (given.replays or given.found)
    return isinstance(given, Fix | Habit)


def steps_at(history: History, moment: Moment) -> list[Step]:
    """What has happened since the last answer, without what was already done when a fix came."""
    chain = [moment]
    while interrupts(chain[-1].input) and chain[-1].parent is not None:
        chain.append(history.moment(chain[-1].parent))
    steps = list(chain.pop().steps)
    for later in reversed(chain):
        steps = [*(replace(step, ties=[]) for step in after(steps, later.input.done)), *later.steps]
    return steps


def after(steps: Sequence[Step], done: int) -> list[Step]:
    """From the first of the visible steps that is not done."""
    starts = [index for index, step in enumerate(steps) if step.is_visible]
    return list(steps[starts[done] :]) if done < len(starts) else []


class ToDo:
    """The put-back list, while there is one, and then the steps that led to the game as it stands."""

    def __init__(self, history: History) -> None:
        self._history = history

    @property
    def putting_back(self) -> bool:
        return self._history.bookmark.put_back is not None

    @property
    def done(self) -> int:
        """How many of the visible `steps` are on the table."""
        return self._history.bookmark.done

    @property
    def done_of_moment(self) -> int:
        return self._history.bookmark.then_done if self.putting_back else self.done

    def steps(self) -> list[Step]:
        put_back = self._history.bookmark.put_back
        return self.of_moment() if put_back is None else put_back

    def of_moment(self) -> list[Step]:
        steps = steps_at(self._history, self._history.head)
        return [replace(step, outright=True) for step in steps] if self._history.bookmark.again else steps

    def left(self) -> list[Step]:
        return visible(self.steps())[self.done :]

    def did(self, steps: int) -> None:
        bookmark = self._history.bookmark
        if self.putting_back and steps >= len(visible(self.steps())):
            self._history.mark(Bookmark(bookmark.moment, bookmark.then_done, again=bookmark.again))
        elif steps != self.done:
            self._history.mark(replace(bookmark, done=steps))

    def did_all(self) -> None:
        """Of the present list."""
        self.did(len(visible(self.steps())))

    def tables(self, game: Game) -> list[Game]:
        """What the real table may look like: with the steps that are left done, or not done."""
        unfinished = [after(self.of_moment(), self.done_of_moment)]
        unfinished += [after(self.steps(), self.done)] * self.putting_back
        return [game, *(rewound(game, steps) for steps in unfinished if steps)]
