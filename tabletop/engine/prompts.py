"""Questions for the player: choices, dice, draws and confirmations, with the tray of offers."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct

from content.figures import Card
from content.scenario import Placement
from tabletop.engine.hexes import Hex
from tabletop.engine.state import Task
from tabletop.engine.steps import Alternative, Reason

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


class Refused(Exception):
    """An input that cannot be taken. The message says why, and nothing has changed."""


class Question(StrEnum):
    """The questions that more than one layer knows. Any other is a plain name."""

    ATTACKER = "attacker"
    BUILD = "build"
    BY_HAND = "by-hand"
    HALTED = "halted"
    LEVEL_UP = "level-up"
    LIMITED_BUILD = "limited-build"
    MARK = "mark"
    MARKET = "market"
    MORE_UPGRADES = "more-upgrades"
    MOVE = "move"
    MOVER = "mover"
    OWN_MOVE = "own-move"
    PREP = "prep"
    RELIC = "relic"
    REVEAL = "reveal"
    REWARD_SPIRE = "reward-spire"
    SHIELD = "shield"
    SITE = "site"
    SPIRE_TARGET = "spire-target"
    TARGET = "target"
    WHICH_RELIC = "which-relic"


Verb = Literal[
    "",
    "move",
    "stay",
    "go-home",
    "begin-move",
    "attack",
    "all",
    "buy",
    "construct",
    "upgrade",
    "advance",
    "lay",
    "select",
    "select-elsewhere",
    "equip",
    "up",
    "down",
    "group",
    "split",
    "send",
    "remove",
]


class Price(Struct, frozen=True):
    amount: int
    unit: str = "Source"

    def __str__(self) -> str:
        return "free" if self == Price(0) else f"{self.amount} {self.unit}"


class Boost(Struct, frozen=True):
    """Something that a person can pay for to move farther, or over other ground."""

    price: Price
    hexes: int
    terrains: frozenset[str]
    payment: Task


class Flag(Struct, frozen=True):
    """Something to know before choosing: a word or two for a grid, and a sentence for the card."""

    word: str
    sentence: str
    good: bool


class Option(Struct, Generic[T_co]):
    """One answer. `at` puts it on the board, and `chip` shows it as a chip card."""

    key: str
    value: T_co
    label: str = ""
    detail: str = ""
    piece: str = ""  # the piece that acts
    at: Hex | None = None
    path: tuple[Hex, ...] = ()
    tile: Placement | None = None  # previewed on the board
    rule: str = ""  # a rule whose text explains it
    chip: str = ""
    promoted: bool = False
    group: str = ""  # options of one group share a button that opens them
    verb: Verb = ""
    subject: str = ""  # what the verb is done to or with: a piece, a chip, an upgrade or an advancement
    price: Price | None = None
    owned: bool = False
    blocked: str = ""  # why it cannot be chosen now; it is still shown
    closes: bool = False  # "done", "pass" or "no": it belongs on the primary button
    flag: Flag | None = None
    destroys: bool = False  # something of the chooser's own, so it is never on the primary button

    @property
    def cost(self) -> str:
        return "owned" if self.owned else str(self.price or "")

    def alternative(self) -> Alternative:
        return Alternative(self.key, self.label, self.at, self.verb)


class Offer(Struct):
    """An optional ability that is legal now. Those of one rule with one `label` are one ability."""

    key: str
    label: str
    rule: str
    tasks: tuple[Task, ...]
    piece: str = ""
    at: Hex | None = None
    stops: bool = True  # False for what is legal all game long: it waits in the tray at other stops
    subject: str = ""  # what its rule is asked to do, or to do it to
    price: Price | None = None
    note: str = ""  # such as "one use"
    card: Card | None = None  # what it plays, if the owner has typed that in
    about: str = ""  # tells it from the ability's other offers: usually the name of a piece
    destroys: bool = False  # something of the player's own, so it is never taken by habit

    @property
    def verb(self) -> str:
        """What an offer does is its rule."""
        return self.rule


Keyed = TypeVar("Keyed", bound=Option[Any] | Offer)


def keyed(answers: Iterable[Keyed], key: str) -> Keyed | None:
    for answer in answers:
        if answer.key == key:
            return answer
    return None


class Prompt(Struct):
    kind: Literal["choose", "roll", "draw", "confirm"]
    question: str
    faction: str
    title: str
    options: list[Option[Any]]
    hint: str = ""
    default: str = ""  # the proposed answer
    offers: list[Offer] = []
    piece: str = ""
    die: str = ""
    dice: int = 1
    rolled_for: str = ""
    bag: list[str] = []  # a die's faces, or a draw's chips with every copy
    legend: list[tuple[str, str]] = []  # what a die's results mean
    id: int = 0
    slot: str = ""  # where the suspended task keeps the answer

    def legal(self) -> list[Option[Any]]:
        return [option for option in self.options if not option.blocked]

    @property
    def is_numbered(self) -> bool:
        return all(option.key.isdigit() and option.label == option.key for option in self.options)

    def face_for(self, number: int) -> str:
        """The result that a number key means: that result on a numbered die, or else that face of the six."""
        if all(option.key.isdigit() for option in self.options):
            if any(option.key == str(number) for option in self.options):
                return str(number)
        elif 1 <= number <= len(self.bag):
            return self.bag[number - 1]
        raise Refused(f"This roll cannot come to {number}.")


class Verdict(Struct, Generic[T]):
    """The AI's answer: the options left, best first, and the rules that removed the others."""

    kept: list[Option[T]]
    reasons: list[Reason] = []
