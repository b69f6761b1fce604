"""The shapes of a box's contents: chips, tiles, dice and fortresses."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Hex = tuple[int, int]
Count = Annotated[int, Meta(ge=0, le=99)]
Origin = Literal["printed", "reconstructed", "stand-in", "owner"]
Terrain = Literal["path", "plains", "forest", "mountain", "water"]
Kind = Literal[
    "hero", "minion", "spire", "equipment", "landmark", "landmark-minion", "landmark-unit", "gate", "token"
]

TERRAINS: tuple[Terrain, ...] = ("path", "plains", "forest", "mountain", "water")
LONGEST_NAME = 40  # letters; more would not fit on a button
LONGEST_TEXT = 300  # letters of a card
UPGRADES = ("attack", "range", "fortification")


class Fact(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something read from a file: never changed, and strict about unknown keys."""


class Reward(Fact, frozen=True, kw_only=True):
    source: Count = 0
    relic: Count = 0
    spire: Count = 0


class Side(Fact, frozen=True, kw_only=True):
    """One face of a chip. None means that nothing is printed there, which is not a printed 0."""

    health: Count | None = None
    attack: Count | None = None
    movement: Count | None = None
    cost: Count | None = None
    reward: Reward = Reward()
    terrain: Terrain = "path"
    capacity: Count = 0
    upgrades: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()


class Figures(Fact, frozen=True, kw_only=True):
    """Figures that replace the printed ones on both sides of one piece."""

    health: Count | None = None
    attack: Count | None = None
    movement: Count | None = None
    terrain: Terrain | None = None
    capacity: Count | None = None
    talents: tuple[str, ...] | None = None


class Chip(Fact, frozen=True, kw_only=True):
    id: str
    name: str
    short: str
    faction: str
    kind: Kind
    box: str
    origin: Origin
    stand_ins: tuple[str, ...] = ()  # the figures that are ours, on a chip that is otherwise printed
    copies: Count = 1
    reverse: str = ""  # the chip on the other face; the two share their copies
    backs: tuple[str, ...] = ()
    gate: bool = False
    needs: str = ""  # the advancement that unlocks it
    basic: Side = Side()
    promoted: Side | None = None
    picture: str = ""  # the name of a Material Design icon
    word: str = ""  # shown on the chip, if the last word of its name will not do


class Box(Fact, frozen=True, kw_only=True):
    """A product whose market chips and landmarks the owner can play with or leave out."""

    id: str
    name: str


class TileHex(Fact, frozen=True, kw_only=True):
    at: Hex
    terrain: Terrain
    well: bool = False


class Tile(Fact, frozen=True, kw_only=True):
    number: int
    kind: Literal["isle", "earthscape"]
    box: str
    origin: Origin
    hexes: tuple[TileHex, ...]


class Die(Fact, frozen=True, kw_only=True):
    id: str
    name: str
    origin: Origin
    faces: Annotated[tuple[str, ...], Meta(min_length=6, max_length=6)]
    labels: dict[str, str] = {}


class Advancement(Fact, frozen=True, kw_only=True):
    id: str
    structure: str
    level: str
    name: str
    rule: str
    cost: Count
    origin: Origin
    after: str = ""  # the level that must be bought first


class Card(Fact, frozen=True, kw_only=True):
    """A relic or an advancement, in the words that its owner has copied from it."""

    name: str
    text: str = ""


class Advantage(Fact, frozen=True, kw_only=True):
    rule: str
    name: str
    cost: Count
    origin: Origin


class Fortress(Fact, frozen=True, kw_only=True):
    """What is fixed about a faction."""

    id: str
    name: str
    rules: tuple[str, ...] = ()
    counters: dict[str, str] = {}  # id to label: shown in the top bar
    advancements: tuple[Advancement, ...] = ()
    advantages: tuple[Advantage, ...] = ()


class RuleText(Fact, frozen=True, kw_only=True):
    id: str
    name: str
    text: str
    origin: Origin
    ai: str = ""  # the AI form, where it differs


class BookOption(Fact, frozen=True, kw_only=True):
    """A point on which our rules may differ from the printed book. The first choice is the default."""

    id: str
    name: str
    rule: str
    choices: dict[str, str]
