"""The shapes of a scenario, its map, and the kit of facts that one game is played with."""

from typing import Annotated, Literal

from msgspec import Meta

from content.figures import Card, Chip, Count, Die, Fact, Fortress, Hex, Origin, Tile, TileHex

Rotation = Annotated[int, Meta(ge=0, le=5)]
CHART_ROWS = 9
ENDLESS_WAVES = 27  # a row of each of three opponents' charts in turn
ByWave = Annotated[tuple[Count, ...], Meta(min_length=ENDLESS_WAVES, max_length=ENDLESS_WAVES)]


class Placement(Fact, frozen=True, kw_only=True):
    tile: int
    at: Hex
    rotation: Rotation = 0


class Site(Fact, frozen=True, kw_only=True):
    name: str
    at: Hex
    rotation: Rotation = 0


class FortressPlacement(Fact, frozen=True, kw_only=True):
    faction: str
    at: Hex
    rotation: Rotation = 0
    wells: bool = True
    health: Count = 10
    sites: tuple[Site, ...] = ()  # every place that its player may choose, if there is a choice


class MapPiece(Fact, frozen=True, kw_only=True):
    """A piece placed at set-up. With a `back` it is a face-down landmark, whose `chip` may be unknown."""

    at: Hex
    chip: str = ""
    owner: str = ""
    back: str = ""
    promoted: bool = False
    health: Count | None = None
    upgrades: tuple[str, ...] | None = None


class Layout(Fact, frozen=True, kw_only=True):
    origin: Origin
    tiles: tuple[Placement, ...] = ()
    hexes: tuple[TileHex, ...] = ()  # loose hexes that form one isle, for positions
    fortresses: tuple[FortressPlacement, ...] = ()
    letters: dict[str, tuple[Hex, ...]] = {}
    pieces: tuple[MapPiece, ...] = ()


class MarkTerm(Fact, frozen=True, kw_only=True):
    """One candidate in a mark line: the pieces that match every field given."""

    piece: str = ""
    owner: str = ""
    chip: str = ""
    kind: Literal["", "gate", "hero", "minion", "spire"] = ""
    letter: str = ""
    damageable: bool = False
    joined: bool = False  # path and rifts lead to it from a gate of the marking faction
    nearest: str = ""  # "unit" (by route), "gate" (its own faction's), a hex letter, or a chip id


class MarkLine(Fact, frozen=True, kw_only=True):
    """`order` is a fall-back list. `who` is a chip id, a stack tag, "heroes", or empty for everyone."""

    faction: str
    order: tuple[MarkTerm, ...]
    who: str = ""
    either: bool = False  # "A OR B": the terms are one choice, not fall-backs
    each_move: bool = False  # every AI unit has a mark of its own, picked afresh before it moves
    text: str = ""
    origin: Origin = "printed"


class StackRow(Fact, frozen=True, kw_only=True):
    """An AI deployment stack, top first. `treed*` is promoted.

    An inner list is a group, or a hero with its equipment and upgrades.
    """

    faction: str
    units: tuple[str | tuple[str, ...], ...]
    tag: str = ""
    letter: str = ""  # deploys from this hex, not from the gate
    chip: str = ""  # deploys from this chip on the map, not from the gate


class BuildRow(Fact, frozen=True, kw_only=True):
    """An AI build: an upgrade for some of its spires, or an advancement."""

    faction: str
    upgrade: str = ""
    to: Literal["closest", "furthest", "choice", "all"] = "choice"
    advancement: str = ""
    origin: Origin = "printed"


class PurchaseRow(Fact, frozen=True, kw_only=True):
    """An AI market purchase. A unit joins the bottom of a stack this wave, and a spire is constructed."""

    faction: str
    kind: Literal["any", "unit", "hero", "minion", "spire", "equipment"] = "any"
    cost: Literal["highest", "lowest"] = "highest"
    tag: str = ""  # the stack that a unit joins
    near: str = ""  # a spire takes the empty well closest to this chip, or else to its faction's gate


class WaveRow(Fact, frozen=True, kw_only=True):
    order: tuple[str, ...]
    origin: Origin = "printed"
    unconfirmed: bool = False  # our copy of the row may have lost promotion marks
    event_rolls: Count = 1
    income: Count = 0
    income_per_spire: Count = 0
    market: bool = True
    purchases: tuple[PurchaseRow, ...] = ()
    builds: tuple[BuildRow, ...] = ()
    cp: Count | dict[str, Count] = 0
    stacks: tuple[StackRow, ...] = ()
    summon: str = ""


class EventRow(Fact, frozen=True, kw_only=True):
    low: int
    high: int
    text: str
    upgrade: str = ""  # what an icon in the row stands for; the text has the same word
    origin: Origin = "printed"


class Loan(Fact, frozen=True, kw_only=True):
    """Structures of another faction's fortress, whose advancements `faction` can buy."""

    faction: str
    fortress: str
    structures: tuple[str, ...]

    @property
    def id(self) -> str:
        return f"{self.fortress}-for-{self.faction}"


class WrapUpNote(Fact, frozen=True, kw_only=True):
    """Something that a chapter records at its end. The next chapter starts with it as a note on the state.

    A number is an int. A choice is one key of `choices`. Chips are ids joined by commas, from `choices`
    or, if that is empty, from the chips whose kind is in `kinds` and whose faction is in `factions`.
    """

    key: str
    label: str
    kind: Literal["number", "choice", "chips"] = "number"
    most: Count = 20
    default: int | str = 0  # for a chapter played without the one before it
    choices: dict[str, str] = {}
    kinds: tuple[str, ...] = ()
    factions: tuple[str, ...] = ()
    elsewhere: str = ""  # the chapter that reads it, if that is in another box


class Track(Fact, frozen=True, kw_only=True):
    """A figure for each wave of Endless Mode."""

    origin: Origin
    by_wave: ByWave


class ChartRow(Fact, frozen=True, kw_only=True):
    """Three waves. `minions` join the bottom of the group for good; a `hero` comes for this row only."""

    minions: tuple[str, ...] = ()
    hero: str = ""
    upgrades: tuple[str, ...] = ()  # the hero's
    origin: Origin | None = None  # where it is not the chart's


ChartRows = Annotated[tuple[ChartRow, ...], Meta(min_length=CHART_ROWS, max_length=CHART_ROWS)]


class Chart(Fact, frozen=True, kw_only=True):
    origin: Origin
    rows: ChartRows
    summon: str = ""


class Scenario(Fact, frozen=True, kw_only=True):
    id: str
    name: str
    campaign: str = ""
    chapter: int = 0
    players: tuple[str, ...] = ()
    opponents: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    endless: bool = False  # the last wave repeats for ever
    earthscapes: bool = True  # whether the market offers them
    relics: bool = True  # whether there is a relic deck
    boxes: tuple[str, ...] = ()  # if given, the only boxes that the owner may add
    needs_boxes: tuple[str, ...] = ()  # always in the game, beside the base game
    swamps: tuple[str, ...] | None = None  # if given, the only factions with a swamp nearest their gate
    barracks: dict[str, tuple[str, ...]] = {}  # market chips that a faction starts with
    loans: tuple[Loan, ...] = ()
    set_aside: tuple[str, ...] = ()  # landmarks taken out before the wells are covered
    setup: tuple[str, ...] = ()
    objectives: tuple[str, ...] = ()
    marks: tuple[MarkLine, ...] = ()
    events: tuple[EventRow, ...] = ()
    waves: tuple[WaveRow, ...] = ()
    wrap_up: tuple[WrapUpNote, ...] = ()
    tracks: dict[str, Track] = {}  # Endless Mode's waves are made from these and the charts
    charts: dict[str, Chart] = {}


class Kit(Fact, frozen=True, kw_only=True):
    """Every figure that one game uses. It is saved with the game, so a new release cannot change it."""

    chips: dict[str, Chip]
    tiles: dict[int, Tile]
    dice: dict[str, Die]
    fortresses: dict[str, Fortress]
    scenario: Scenario
    layout: Layout
    relics: dict[str, Card] = {}  # those that the owner has typed in
    cards: dict[str, Card] = {}  # and the advancements, by rule
