"""Reads the dice in a roller's line. Only a whole line can match: digits are never picked out of chatter."""

import re
from functools import cached_property
from typing import Any

from msgspec import Struct

HIGHEST = 100  # no die shows more
PATIENCE_SECONDS = 0.05  # for the owner's pattern on one line

NUMBER = r"(?:0|[1-9]\d{0,2})"
_DICE = rf"{NUMBER}(?:(?: ?[,;+&] ?|,? and | ){NUMBER})*"
_TOTAL = r"(?: ?= ?\d+|[,;]? \(?(?:total|sum)(?: is)? ?[:=]? ?\d+\)?)?"
_RESULT = rf"[\[(]?(?P<dice>{_DICE})[\])]?"
_SUBJECT = r"(?:(?:the|your|new|final) )?(?:dice|die|d6|roll|result|face)(?:[ _](?:roll|result|value|face))?"
_ROLLED = r"(?:(?:you|i|(?:the )?(?:dice|die)) )?(?:have )?(?:rolled|threw|landed on|shows|you got)(?: an?)?"
_IS = r"(?: (?:is|was))? ?(?::|=|->|=>) ?| (?:is|was) "
_ONE_OF_SEVERAL = rf"(?:roll|die|dice) ?#?\d{{1,2}} ?[:=] ?({NUMBER})"
_DECORATION = r"[^\w#]*"


def _whole(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


_FORMATS = [
    _whole(pattern)
    for pattern in (
        rf"(?P<dice>{_DICE}){_TOTAL}",
        rf"\[(?P<dice>{_DICE})\]",
        rf"(?P<dice>{_DICE}),? so the (?:lowest|highest) is:? \d+",
        rf"(?:roll|d6) (?P<dice>{_DICE})",
        rf"{_DECORATION}(?:{_SUBJECT}|dice number)(?:{_IS}){_RESULT}{_TOTAL}[.!* ]*",
        rf"{_DECORATION}{_ROLLED}(?: ?[:=] ?| ){_RESULT}{_TOTAL}[.!* ]*",
        rf"roll state: ON_FACE value: (?P<dice>{NUMBER})",
        rf'\{{ ?"(?:rolls?|dice|die|result)" ?: ?{_RESULT} ?\}}',
    )
]
_NUMBERED = _whole(rf"{_ONE_OF_SEVERAL}(?:(?: ?[,;|] ?| ){_ONE_OF_SEVERAL})*{_TOTAL}")
_IN_MOTION = _whole(r"\b(?:rolling|handling|shaking)\b")
_KNOWN_TO_REPEAT = _whole(r"dice result: \d+")
_STARTING = _whole(
    r"\b(?:(?:re)?start(?:ing|ed|up|-up)|(?:re)?boot(?:ing|ed)?|initiali[sz]\w+|power(?:ed)?[ -](?:on|up))\b"
)
_OF_A_ROLL = _whole(r"\b(?:roll|rolling|throw)\b")
_OWN_ROLL = re.compile(r"ROLL(?: \d+)+")


class Shapes(Struct, frozen=True, dict=True):
    """The lines that the owner has said are rolls. With none, the known formats are guessed at."""

    pattern: str = ""  # matches a whole line, and its groups hold the dice
    like: tuple[str, ...] = ()  # ends a line, and each # is a die

    def __bool__(self) -> bool:
        return bool(self.pattern or self.like)

    @cached_property
    def _compiled(self) -> list[Any]:
        import regex

        return [regex.compile(text) for text in (self.pattern, *map(_ending, self.like)) if text]

    def numbers_in(self, text: str) -> list[str]:
        """Raises TimeoutError for a pattern that backtracks without end. Other threads run meanwhile."""
        matches = (p.fullmatch(text, timeout=PATIENCE_SECONDS, concurrent=True) for p in self._compiled)
        match = next(filter(None, matches), None)
        found = " ".join(filter(None, match.groups() or [match[0]])) if match else ""
        return re.split(r"[ ,;+]+", found.strip())


def _ending(like: str) -> str:
    die = rf"(?<!\d|\d\.|(?<!\S)-)({NUMBER})"  # not the tail of 12, 0.2 or -2
    return ".*" + " +".join(die.join(map(re.escape, word.split("#"))) for word in like.split())


def read_dice(text: str, shapes: Shapes | None = None) -> tuple[int, ...]:
    """Nothing if the line is not a roll."""
    numbers = shapes.numbers_in(text) if shapes else _known(" ".join(text.split()))
    if all(number.isascii() and number.isdecimal() and int(number) <= HIGHEST for number in numbers):
        return tuple(map(int, numbers))
    return ()


def _known(text: str) -> list[str]:
    if _NUMBERED.fullmatch(text):
        return _whole(_ONE_OF_SEVERAL).findall(text)
    match = next(filter(None, (known.fullmatch(text) for known in _FORMATS)), None)
    return re.findall(r"\d+", match["dice"]) if match else []


def in_motion(text: str) -> bool:
    """The line says that a die is moving, so the next result is new even if it is the same."""
    return bool(_IN_MOTION.search(text))


def announces_start(text: str) -> bool:
    return bool(_STARTING.search(text)) and not _OF_A_ROLL.search(text)


def known_to_repeat(text: str) -> bool:
    return bool(_KNOWN_TO_REPEAT.fullmatch(text))


def is_own_roll(text: str) -> bool:
    """Our own protocol sends each roll exactly once."""
    return bool(_OWN_ROLL.fullmatch(text))
