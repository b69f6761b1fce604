"""Turns a typed function into plain data for the agenda, and back.

A task asks first and changes afterwards: when it asks, it is suspended, and it runs again from its
top once the answer is in. A `Piece` argument must stay in play or the task is dropped; an
`AnyPiece` may be anywhere.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import cache, wraps
from typing import TYPE_CHECKING, Annotated, Any, Concatenate, ParamSpec, get_type_hints

import msgspec

from tabletop.engine.state import Piece, Task

if TYPE_CHECKING:
    from tabletop.engine.game import Game

P = ParamSpec("P")
AnyPiece = Annotated[Piece, "in play or not"]
RETIRED_ARGUMENTS = frozenset({"quietly"})  # saves of format 1 may hold them


class Signature:
    """How a task's or a reaction's arguments are stored."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function
        self.about = (function.__doc__ or function.__name__.replace("_", " ")).strip().splitlines()[0]
        # Read as they are written, since resolving every signature would slow the start.
        written = function.__annotations__
        self.names = [name for name in written if name not in ("game", "return")]
        self.pieces_in_play = [name for name in self.names if written[name] in (Piece, "Piece")]
        self.pieces = [name for name in self.names if written[name] in (Piece, AnyPiece, "Piece", "AnyPiece")]

    @property
    def types(self) -> dict[str, Any]:
        return _resolved(self.function)[0]

    @property
    def required(self) -> frozenset[str]:
        return _resolved(self.function)[1]

    def store(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
        given, names, index = kwargs, self.names, 0
        for value in args:
            given[names[index]] = value
            index += 1  # noqa: SIM113 (`enumerate` would take twice as long)
        for name in self.pieces:
            given[name] = given[name].id
        return given

    def revive(self, stored: dict[str, Any]) -> dict[str, Any]:
        """Gives a loaded task's arguments their types back. Raises TypeError if they no longer fit."""
        stored = {name: value for name, value in stored.items() if name not in RETIRED_ARGUMENTS}
        if not self.required <= stored.keys() <= self.types.keys():
            raise TypeError(f"{self.function.__name__} does not take {', '.join(stored)}")
        try:
            return {
                name: value if name in self.pieces else msgspec.convert(value, self.types[name])
                for name, value in stored.items()
            }
        except msgspec.ValidationError as error:
            raise TypeError(str(error)) from error


@cache
def _resolved(function: Callable[..., Any]) -> tuple[dict[str, Any], frozenset[str]]:
    """The types of its stored arguments, and those of them that have no default."""
    hints = get_type_hints(function, localns={"Game": Any}, include_extras=True)
    parameters = inspect.signature(function).parameters
    types = {name: hints[name] for name in parameters if name not in ("self", "game")}
    return types, frozenset(name for name in types if parameters[name].default is inspect.Parameter.empty)


TASKS: dict[str, Signature] = {}


def task(function: Callable[Concatenate[Game, P], None]) -> Callable[P, Task]:
    """Calling the decorated function builds a `Task` for `game.then`. Its name is part of saves."""
    name = function.__name__
    if name in TASKS:
        raise ValueError(f"two tasks are called {name}")
    signature = TASKS[name] = Signature(function)

    @wraps(function)
    def build(*args: P.args, **kwargs: P.kwargs) -> Task:
        return Task(name, signature.about, signature.store(args, kwargs))

    return build
