"""Everything that changes during a game, as plain data. A snapshot of `State` is a whole save."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from content.entries import Entries
from content.figures import Figures
from content.scenario import Placement
from tabletop.engine.hexes import NOWHERE, Hex

Zone = Literal["map", "stack", "under", "barracks", "aside", "gone"]
Phase = Literal["setup", "event", "income", "market", "draft", "build", "prep", "onslaught"]

# A note's name starts with its lifetime: "turn.moved", "wave.reap", "play.falling" (until the
# piece leaves play), or anything else for the whole game.
Notes = dict[str, int | str]


class Piece(Struct, omit_defaults=True, eq=False):
    id: str
    chip: str
    owner: str = ""
    zone: Zone = "barracks"
    at: Hex = NOWHERE
    promoted: bool = False
    health: int = 0
    upgrades: list[str] = []  # top to bottom; under a spire, also "health" or a unit's id
    under: list[str] = []  # the rest of its group, top first
    gear: list[str] = []  # equipment and items
    host: str = ""  # the piece whose hex it shares and rides on
    back: str = ""  # set while it is a face-down landmark
    idle: str = ""  # why it is inactive on the map, such as "campfire"
    tag: str = ""  # the named stack it came from
    figures: Figures | None = None
    notes: Notes = {}


class Stack(Struct, omit_defaults=True):
    """A deployment stack, on a gate piece or else on a bare hex."""

    owner: str
    gate: str = ""
    at: Hex = NOWHERE
    units: list[str] = []


class Faction(Struct, omit_defaults=True, eq=False):
    id: str
    ai: bool = False
    foes: list[str] = []
    source: int = 0
    cp: int = 0
    gate_health: int = 10
    advancements: list[str] = []
    borrows: list[str] = []  # other fortresses whose advancements it can buy
    rules: list[str] = []  # advantages, and rules that a scenario gives this faction alone
    suspended: list[str] = []  # rules of its own that it cannot use for now
    marks: dict[str, str] = {}  # a mark line's `who` to a piece id
    notes: Notes = {}


class RuleRef(Struct, frozen=True, omit_defaults=True):
    """Enough to rebuild a rule that a pending reaction belongs to."""

    id: str
    bearer: str = ""
    faction: str = ""
    value: int = 0
    ai_form: bool = False


class Task(Struct, omit_defaults=True):
    name: str
    about: str  # shown if a later release no longer knows the task
    args: dict[str, Any] = {}
    rule: RuleRef | None = None
    cause: str = ""  # the rule that set it in motion
    simultaneous: bool = False  # it may swap places with its like beside it on the agenda
    answers: dict[str, str] = {}


class Result(Struct, omit_defaults=True):
    won: bool
    reason: str


class State(Struct, omit_defaults=True, eq=False):
    seed: int = 0
    draws: int = 0  # how many random results the seed has given
    at_table: bool = False
    options: dict[str, str] = {}  # "Rules as in my book"
    habits: dict[str, str] = {}  # rule id to "always" or "never", for optional abilities
    wave: int = 0
    phase: Phase = "setup"
    turn: str = ""
    moving: str = ""  # the unit that is in the middle of its move
    order: list[str] = []
    factions: dict[str, Faction] = {}
    pieces: dict[str, Piece] = {}
    stacks: list[Stack] = []
    piles: dict[str, list[str]] = {}  # unordered chips or tiles: the market stack, discards, offerings
    earthscapes: list[Placement] = []
    objectives: list[int] = []
    result: Result | None = None
    notes: Notes = {}
    agenda: list[Task] = []  # the last task runs next
    seen_offers: list[str] = []
    unconfirmed: bool = False  # steps have been shown that nobody has acknowledged
    spare_roll: tuple[str, str] | None = None  # a die and result that a fix interrupted
    corrections: Entries | None = None  # from the owner's box, over the kit that the game began with


Holder = Piece | Faction | State

_encoder = msgspec.msgpack.Encoder()
_decoder = msgspec.msgpack.Decoder(State)


def freeze(state: State) -> bytes:
    return _encoder.encode(state)


def thaw(snapshot: bytes) -> State:
    return _decoder.decode(snapshot)


def fingerprint(state: State) -> bytes:
    """Equal for equal states, whatever order their entries were made in."""
    plain = msgspec.to_builtins(state, str_keys=True) if state.corrections else state  # only text keys sort
    return msgspec.msgpack.encode(plain, order="deterministic")


def count(holder: Holder, name: str) -> int:
    return int(holder.notes[name]) if name in holder.notes else 0


def word(holder: Holder, name: str) -> str:
    return str(holder.notes[name]) if name in holder.notes else ""
