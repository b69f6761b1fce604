"""Everything that can move a game on: touch, buttons, a roller and the app's dice all become one."""

from msgspec import Struct

from content.entries import Entries
from tabletop.engine.state import Task

PROPOSAL = "proposal"  # an answer from this source takes every proposal for the minions, as one input
PARTNER = "partner"  # the source of an answer in a seat that the app holds


class _Input(Struct, tag=True, kw_only=True, omit_defaults=True):
    ties: dict[str, str] = {}  # the player's picks among the AI's ties that follow from it
    done: int = 0  # how many of the steps on screen had been done when it was given


class Begin(_Input):
    """The start of a game."""


class Answer(_Input):
    key: str
    source: str = "touch"
    reason: str = ""  # the app has given it, in a seat that it holds, and this is why
    keys: tuple[str, ...] = ()  # a proposal's answers. Format 1 did not keep them
    stepwise: bool = False  # a proposal's steps are still to be shown, one at a time


class Chance(_Input):
    """The app rolls or draws."""

    source: str = "touch"


class Fix(_Input):
    task: Task


class Overrule(_Input):
    """An earlier moment's input, played again with one of the AI's choices replaced in `ties`."""

    moment: int


class Habit(_Input):
    rule: str
    habit: str  # "always", "never", or nothing to be asked


class Correction(_Input):
    """Figures from the owner's box."""

    entries: Entries
    replays: bool = False  # the last input has yet to reach the table, so it is played again with them
    found: str = ""  # a chip or tile that turned up in `pile` without being listed
    pile: str = ""


Input = Begin | Answer | Chance | Fix | Overrule | Habit | Correction
