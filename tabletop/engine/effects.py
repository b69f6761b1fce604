"""What a step does to the table, as data. A change holds the value before and after, so it can be undone."""

from collections.abc import Hashable, Iterable
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from content.figures import Figures
from content.scenario import Placement
from tabletop.engine.events import Harm, Hit
from tabletop.engine.hexes import NOWHERE, Hex
from tabletop.engine.state import Piece, Zone


class Look(Struct, frozen=True, omit_defaults=True):
    """All that can be seen of a piece. The fields are those of `Piece`."""

    chip: str
    owner: str = ""
    zone: Zone = "barracks"
    at: Hex = NOWHERE
    promoted: bool = False
    health: int = 0
    host: str = ""
    back: str = ""
    idle: str = ""
    figures: Figures | None = None
    upgrades: tuple[str, ...] = ()
    under: tuple[str, ...] = ()
    gear: tuple[str, ...] = ()


_single_values = attrgetter(*Look.__struct_fields__[:-3])


def look_of(piece: Piece) -> Look:
    return Look(*_single_values(piece), tuple(piece.upgrades), tuple(piece.under), tuple(piece.gear))  # type: ignore[call-arg]


class Named(Struct, frozen=True):
    """Pieces in a phrase, by id."""

    pieces: tuple[str, ...]


Word = int | str | Piece | Iterable[int | str | Piece]


class Phrase(Struct, frozen=True, array_like=True):
    """A sentence that has yet to be made. `narration/phrases.py` lists what its blanks can be."""

    template: str
    blanks: tuple[int | str | Named | tuple[int | str, ...], ...] = ()


def phrase(template: str, *words: Word) -> Phrase:
    return Phrase(template, tuple(map(_blank, words)))


def _blank(word: Word) -> int | str | Named | tuple[int | str, ...]:
    if isinstance(word, int | str):
        return word
    several = [word] if isinstance(word, Piece) else list(word)
    plain = tuple(part for part in several if not isinstance(part, Piece))
    return plain or Named(tuple(part.id for part in several if isinstance(part, Piece)))


class _Effect(Struct, frozen=True, tag=True, omit_defaults=True, kw_only=True):
    cause: str = ""  # the rule that brought it about


class PieceChange(_Effect, frozen=True):
    """A piece is placed, moved, changed or removed. None is a piece that is not in the game."""

    piece: str
    before: Look | None
    after: Look | None


class StackChange(_Effect, frozen=True):
    """The units of a deployment stack, top first."""

    owner: str
    gate: str
    at: Hex
    before: tuple[str, ...]
    after: tuple[str, ...]


class CounterChange(_Effect, frozen=True):
    """`name` is a field of the faction, or a note on it, on the piece, or else on the state."""

    name: str
    before: int
    after: int
    faction: str = ""
    piece: str = ""
    label: str = ""


class PegChange(_Effect, frozen=True):
    faction: str
    advancement: str
    pegged: bool


class PileChange(_Effect, frozen=True):
    pile: str
    added: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()


class GroundChange(_Effect, frozen=True):
    earthscape: Placement
    laid: bool = True


class ObjectiveChange(_Effect, frozen=True):
    number: int
    met: bool


# These change nothing. They say what happened, and how the changes beside them came about.


class Blow(_Effect, frozen=True):
    hit: Hit
    harm: Harm


class Fall(_Effect, frozen=True):
    """A defeat, wherever the chip then goes."""

    piece: str


class Heading(_Effect, frozen=True):
    """Where the step's own piece is heading. Each field is a piece."""

    through: tuple[str, ...] = ()
    onto: str = ""
    beside: str = ""
    towards: str = ""


class Remark(_Effect, frozen=True):
    says: Phrase


Change = PieceChange | StackChange | CounterChange | PegChange | PileChange | GroundChange | ObjectiveChange
Effect = Change | Blow | Fall | Heading | Remark


def needs_a_hand(effect: Effect) -> bool:
    """Whether it has to be done on the table. CP, objectives and face-down things are only recorded."""
    if isinstance(effect, PieceChange):
        return _seen(effect.before) != _seen(effect.after)
    if isinstance(effect, CounterChange):
        return effect.name != "cp"
    return isinstance(effect, StackChange | PegChange | GroundChange)


def _seen(look: Look | None) -> object:
    if look is None or look.zone == "gone":
        return None
    return (look.zone, look.at, look.back) if look.back else look


def subject_of(effect: object) -> Hashable:
    """Equal for two changes to the same thing. None for an effect that has no before and after."""
    match effect:
        case PieceChange(piece):
            return piece
        case StackChange(owner, gate, at):
            return "stack", owner, gate, at
        case CounterChange(name, _, _, faction, piece):
            return "counter", name, faction, piece
    return None


def net(effects: Iterable[Effect]) -> list[Effect]:
    """With all the changes to one thing as one, in the place of the first, unless they cancel out."""
    merged: dict[Hashable, Any] = {}
    for index, effect in enumerate(effects):
        key = subject_of(effect) or index
        first = merged.get(key)
        merged[key] = replace(first, after=effect.after) if first else effect  # type: ignore[union-attr]
    return [effect for key, effect in merged.items() if isinstance(key, int) or effect.before != effect.after]
