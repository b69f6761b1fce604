"""Turns a typed function into plain data for the agenda, and back.

A task asks first and changes afterwards: when it asks, it is suspended, and it runs again from its
top once the answer is in. A `Piece` argument must stay in play or the task is dropped; an
`AnyPiece` may be anywhere.
"""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import cached_property, wraps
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

    @cached_property
    def names(self) -> list[str]:
        return [name for name in inspect.signature(self.function).parameters if name not in ("self", "game")]

    @cached_property
    def types(self) -> dict[str, Any]:
        hints = get_type_hints(self.function, localns={"Game": Any}, include_extras=True)
        return {name: hints[name] for name in self.names}

    @cached_property
    def required(self) -> frozenset[str]:
        parameters = inspect.signature(self.function).parameters
        return frozenset(name for name in self.names if parameters[name].default is inspect.Parameter.empty)

    @cached_property
    def pieces(self) -> frozenset[str]:
        return frozenset(name for name, kind in self.types.items() if kind in (Piece, AnyPiece))

    @cached_property
    def pieces_in_play(self) -> frozenset[str]:
        return frozenset(name for name, kind in self.types.items() if kind is Piece)

    def store(self, args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[str, Any]:
        given, names = kwargs, self.names
        for index, value in enumerate(args):
            given[names[index]] = value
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
