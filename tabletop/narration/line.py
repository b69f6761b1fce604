"""One thing for the hand to do, or for the player to know."""

from typing import Literal

from msgspec import Struct

Sign = Literal[
    "place",
    "move",
    "towards",
    "remove",
    "harm",
    "heal",
    "flip",
    "upgrade",
    "counter",
    "peg",
    "roll",
    "progress",
    "note",
]


class Line(Struct):
    sign: Sign
    text: str
    detail: str = ""
    piece: str = ""  # that it is done to
    which: str = ""  # tells that piece from its twins
    cause: str = ""  # how it came about, which the hand need not know

    def __str__(self) -> str:
        return f"{self.text} · {self.small_print}" if self.small_print else self.text

    @property
    def small_print(self) -> str:
        return joined(f"the one {self.which}" * bool(self.which), self.detail, self.cause)


def joined(*parts: str) -> str:
    return "; ".join(filter(None, parts))


def health_line(called: str, before: int, after: int, *, outright: bool = False) -> Line:
    """`outright` gives the new figure alone, for when the table may show either."""
    if outright:
        return Line("harm" if after < before else "heal", f"{called}: set to ♥{after}")
    if after < before:
        return Line("harm", f"{called}: take {before - after} off", f"{after or 'none'} left")
    return Line("heal", f"{called}: add {after - before} health", f"now {after}")
