"""What the wires say, as small values that are safe to hand between threads."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct


class Press(Struct, frozen=True):
    action: str  # nothing for a pin that has yet to be assigned
    pin: int | None = None  # None for a button on the roller


class Line(Struct, frozen=True):
    """One line from the roller: its dice, or why it is not a roll."""

    text: str
    rolls: tuple[int, ...] = ()
    ignored: str = ""
    ticket: int = 0  # of the `Want` that stood when it was rolled
    streamed: bool = False  # the roller has not paused for a long while
    guessed: bool = False  # it is neither in our protocol nor in a shape that the owner gave
    starting: bool = False  # the roller said it as it started up
    unreadable: bool = False  # it is garbled, cut or too long


class Port(Struct, frozen=True):
    path: str
    description: str


class Status(Struct, frozen=True):
    device: Literal["buttons", "roller"]
    state: Literal["ready", "off", "absent", "broken"]
    text: str
    pins: frozenset[int] = frozenset()  # those that work
    unchosen: tuple[Port, ...] = ()  # plugged in, but left alone until the owner says which is the roller


class Want(Struct, frozen=True):
    """The dice that the app is waiting for. Ticket 0 means none."""

    ticket: int = 0
    die: str = ""
    count: int = 0
    eager: bool = False  # a roll may be requested, or taken from a stream


Refusable = Literal["roll", "button"]  # the kinds of line that the app may turn down
Event = Press | Line | Status
Sink = Callable[[Event], None]  # called on a device's own thread, so it should only enqueue
