"""Stops a copy where a look ahead ends."""

from collections.abc import Callable
from contextlib import suppress

from tabletop.engine.game import Game
from tabletop.engine.state import Task


class _Arrived(Exception):
    pass


def answer_until(game: Game, key: str, stops: Callable[[Task], bool], *, by_app: bool = False) -> None:
    """Answers a copy's prompt. If a task that `stops` comes up, the copy is left there, with no prompt."""

    def watch() -> None:
        if stops(game.state.agenda[-1]):
            raise _Arrived

    assert game.prompt is not None
    game.before_task = watch
    with suppress(_Arrived):
        game.answer(game.prompt.id, key, by_app=by_app)
    game.before_task = None
