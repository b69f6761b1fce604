"""Tells a new roll from a repeat or a stream, and notes which request it can answer."""

import math

from msgspec.structs import replace

from hardware import formats
from hardware.events import Line, Want
from hardware.formats import Shapes

REPEAT_SECONDS = 1.0  # the same line again within this is the same roll
TOGETHER_SECONDS = 0.05  # unless it comes this soon: then it is another die of the same throw
THROW_SECONDS = 0.3  # rolls this close are one throw, and one throw answers one question
MOST_DICE = 8  # in one throw; more rolls than this without a pause are a stream
STREAM_SECONDS = 1.0  # the pause that ends a stream, and how long a question is shown before one answers it
BANNER_SECONDS = 1.0  # a roll this soon after “starting” is the face that the die was resting on


class Sieve:
    def __init__(self, shapes: Shapes | None = None) -> None:
        self.shapes = shapes  # set from any thread
        self.greeted = False  # it speaks our protocol
        self._starting_until = -math.inf
        self._want, self._wanted_at = Want(), 0.0
        self._text, self._heard_at, self._copies = "", -math.inf, 0  # the latest roll line
        self._repeats = False  # this roller has been seen to repeat itself
        self._throw, self._rolled_at, self._unbroken = Want(), -math.inf, 0
        self._rejoined = False

    def expect(self, want: Want, now: float) -> None:
        if want.ticket != self._want.ticket:
            self._wanted_at = now
        self._want = want

    def requested(self) -> None:
        """The reply to a request is a new roll, however soon it comes and whatever it shows."""
        self._text, self._rolled_at, self._unbroken = "", -math.inf, 0

    def reconnected(self, starting_until: float = -math.inf) -> None:
        """A roller that repeats may come back still showing its last roll."""
        self._rejoined, self.greeted, self._starting_until = self._repeats, False, starting_until

    def is_starting(self, now: float) -> bool:
        return now < self._starting_until

    def judge(self, line: Line, now: float) -> Line:
        if line.ignored:
            return line
        own = formats.is_own_roll(line.text) and (self.greeted or not self.shapes)
        try:
            rolls = formats.read_dice(line.text, None if own else self.shapes)
        except TimeoutError:
            return replace(line, ignored="the pattern takes too long on it")
        if not rolls and formats.announces_start(line.text):
            self._starting_until = max(self._starting_until, now + BANNER_SECONDS)
        if self.is_starting(now) and not own:
            if rolls:
                self._is_repeat(line.text, now)  # it may go on repeating that face
            return replace(line, ignored="said while starting up", starting=True)
        if not rolls:
            if formats.in_motion(line.text):
                self._text = ""
            return replace(line, ignored="not a roll")
        line = replace(line, rolls=rolls, guessed=not (own or self.shapes))
        if self._is_repeat(line.text, now):
            return Line(line.text, ignored="a repeat")
        pause, self._rolled_at = now - self._rolled_at, now
        self._unbroken = self._unbroken + 1 if pause < STREAM_SECONDS else 1
        if self._unbroken > MOST_DICE:
            ready = self._want.eager and now - self._wanted_at >= STREAM_SECONDS
            return replace(line, ticket=self._want.ticket if ready else 0, streamed=True)
        if pause >= THROW_SECONDS:
            self._throw = self._want
        return replace(line, ticket=self._throw.ticket)

    def _is_repeat(self, text: str, now: float) -> bool:
        gap = now - self._heard_at
        same = text == self._text and (gap < REPEAT_SECONDS or self._rejoined)
        self._text, self._heard_at, self._rejoined = text, now, False
        self._copies = self._copies + 1 if same else 1
        if not same or formats.is_own_roll(text):
            return False
        if formats.known_to_repeat(text) or self._copies > MOST_DICE:
            self._repeats = True
        another_die = gap < TOGETHER_SECONDS or self._more_dice_due()
        return self._repeats or not another_die

    def _more_dice_due(self) -> bool:
        return self._throw.ticket == self._want.ticket and self._want.count > 0 and self._throw.count > 1
