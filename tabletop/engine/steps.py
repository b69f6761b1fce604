"""What the player is told: steps to do on the table, each with its reasons."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from tabletop.engine.effects import Effect, Heading, Phrase, needs_a_hand
from tabletop.engine.hexes import Hex
from tabletop.engine.state import Phase

# do: change the table. chosen: a change that the player has just asked for, so play does not stop for it.
# read: a change that was on the card on which it was chosen. info: nothing to change.
# heading: a new wave, phase or turn. quiet: for the log alone.
StepKind = Literal["do", "chosen", "read", "info", "heading", "quiet"]


class Alternative(Struct, frozen=True, omit_defaults=True):
    key: str
    label: str = ""
    at: Hex | None = None
    verb: str = ""


class Reason(Struct, frozen=True, omit_defaults=True):
    rule: str
    text: str = ""
    passed_over: tuple[Alternative, ...] = ()
    about: str = ""  # the question that it helped to answer
    label: str = ""  # the rule in a few words
    figure: int | None = None  # what the chosen option came to, if the rule measures something
    figures: dict[str, int] = {}  # and what each of the others did, by key
    levels: tuple[str, ...] = ()  # a priority list, in which the figures are places


class Tie(Struct, frozen=True):
    """A choice that the AI rules leave to the player. Play went on with `chosen`."""

    id: str
    title: str
    chosen: str
    options: tuple[Alternative, ...]
    ruled: bool = False  # it lists every legal option, whatever the AI rules say, for a fix to pick from


class Step(Struct, omit_defaults=True):
    """The engine fills in `headline` and `effects`. `text` and `lines` are their words, made to be shown."""

    text: str = ""
    kind: StepKind = "do"
    lines: list[str] = []
    piece: str = ""
    path: tuple[Hex, ...] = ()  # drawn as a numbered arrow; one hex is a numbered spot
    strike: bool = False  # the arrow is an attack, not a move
    roll: tuple[str, str] | None = None  # die and result
    why: list[Reason] = []
    ties: list[Tie] = []
    choices: list[Tie] = []  # every choice of the AI's that led to it
    headline: Phrase | None = None
    effects: list[Effect] = []
    outright: bool = False  # it states figures, since the table may show either the old or the new
    rolled_from: str = ""  # the buttons, the roller or the keyboard
    rolled_by_app: bool = False
    when: tuple[int, Phase, str] | None = None  # the wave, the phase and whose turn it was

    def announces(self, shooter: str) -> bool:
        """Whether it is that piece's attack, with its dice still to roll."""
        return self.strike and self.piece == shooter and not self.roll

    @property
    def is_visible(self) -> bool:
        """Whether it is for the card, and not for the log alone."""
        return self.kind in ("do", "chosen", "info")

    @property
    def is_owed(self) -> bool:
        """Whether it may not go unshown. A fix may, and so may a move that was just picked on the board."""
        if (
            self.kind != "chosen"
            or self.outright
            or any(isinstance(effect, Heading) for effect in self.effects)
        ):
            return self.kind == "do"
        return any(map(needs_a_hand, self.effects))


def visible(steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if step.is_visible]
