"""What a scenario's map must show: the checklist of the map editor."""

from functools import cache
from importlib.resources import files

from content.figures import Count, Fact, Origin
from content.reading import read


class Entry(Fact, frozen=True, kw_only=True):
    """A fortress, a piece, a lettered hex, or a piece on a lettered hex."""

    fortress: str = ""  # its faction
    letter: str = ""
    chip: str = ""
    owner: str = ""
    back: str = ""
    label: str = ""  # where the chip's or faction's name will not do
    least: Count = 1  # for a fortress, more than 1 are places to choose from
    many: bool = False  # the text speaks of several, without a number
    needed: bool = False  # the scenario cannot run without it; gates always are
    road: bool = False  # units set out from it or make for it, so path must reach it
    area: bool = False  # an earthscape goes there later, so it may be open sky
    health: Count | None = None
    asks_health: bool = False  # only the map gives its health
    own_stack: bool = False  # the scenario's rules say what lies under it


class Legend(Fact, frozen=True, kw_only=True):
    id: str
    origin: Origin
    entries: tuple[Entry, ...]
    isles: Count = 0  # how many there are, if the text says
    tiles: tuple[int, ...] = ()  # those that the text names as on the map
    spare: tuple[int, ...] = ()  # those that the text puts elsewhere
    with_well: tuple[int, ...] = ()  # tiles on whose well the scenario builds
    islands: bool = False  # it is in parts that no path joins


@cache
def legends() -> dict[str, Legend]:
    return {legend.id: legend for legend in read(files("content") / "legends.yaml", list[Legend]).value}
