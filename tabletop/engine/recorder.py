"""Turns changes to the state into effects, by comparing each thing with what it was when first touched."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import partial

from tabletop.engine.effects import (
    Change,
    CounterChange,
    GroundChange,
    Look,
    ObjectiveChange,
    PegChange,
    PieceChange,
    PileChange,
    StackChange,
    look_of,
)
from tabletop.engine.hexes import Hex
from tabletop.engine.state import Faction, Holder, Piece, State

COUNTER_FIELDS = {"source": "Source", "cp": "CP", "gate_health": "Gate health"}

Labels = Callable[[Holder], Mapping[str, str]]  # the notes that a holder counts on the table
Stacks = dict[tuple[str, str, Hex], tuple[str, ...]]
_Comparison = Callable[[Labels, str], Iterable[Change]]


class Recorder:
    """`Table` calls one of these methods just before each change."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.on = True
        self.touched: dict[Hashable, _Comparison] = {}

    def take(self, labels: Labels, cause: str = "") -> list[Change]:
        """What has changed since the last call. Something that has been changed back has not."""
        touched, self.touched = self.touched, {}
        return [change for compare in touched.values() for change in compare(labels, cause)]

    def piece(self, piece_id: str) -> None:
        if self.on and piece_id not in self.touched:
            self.touched[piece_id] = partial(self._piece, piece_id, _look(self._state, piece_id))

    def stacks(self) -> None:
        if self.on and ("stacks",) not in self.touched:
            self.touched["stacks",] = partial(self._stacks, _stacks(self._state))

    def counter(self, holder: Holder, name: str) -> None:
        if self.on:
            self.touched.setdefault(
                (holder, name), partial(self._counter, holder, name, value_of(holder, name))
            )

    def pegs(self, faction: Faction) -> None:
        if self.on:
            self.touched.setdefault((faction,), partial(self._pegs, faction, [*faction.advancements]))

    def pile(self, name: str) -> None:
        if self.on:
            self.touched.setdefault(
                ("pile", name), partial(self._pile, name, [*self._state.piles.get(name, ())])
            )

    def ground(self) -> None:
        if self.on:
            self.touched.setdefault(("ground",), partial(self._ground, len(self._state.earthscapes)))

    def objectives(self) -> None:
        if self.on:
            self.touched.setdefault(("objectives",), partial(self._objectives, [*self._state.objectives]))

    def _piece(self, piece_id: str, before: Look | None, _: Labels, cause: str) -> Iterator[Change]:
        if (after := _look(self._state, piece_id)) != before:
            yield PieceChange(piece_id, before, after, cause=cause)

    def _stacks(self, before: Stacks, _: Labels, cause: str) -> Iterator[Change]:
        return _stack_changes(before, _stacks(self._state))

    def _counter(
        self, holder: Holder, name: str, before: int, labels: Labels, cause: str
    ) -> Iterator[Change]:
        if (after := value_of(holder, name)) != before:
            own = isinstance(holder, Faction) and COUNTER_FIELDS.get(name)
            if label := own or labels(holder).get(name):
                yield _counter_change(holder, name, before, after, label, cause)

    def _pegs(self, faction: Faction, before: list[str], _: Labels, cause: str) -> Iterator[Change]:
        return _peg_changes(faction.id, before, faction.advancements)

    def _pile(self, name: str, before: list[str], _: Labels, cause: str) -> Iterator[Change]:
        return _pile_change(name, before, self._state.piles.get(name, []))

    def _ground(self, before: int, _: Labels, cause: str) -> Iterator[Change]:
        return map(GroundChange, self._state.earthscapes[before:])

    def _objectives(self, before: list[int], _: Labels, cause: str) -> Iterator[Change]:
        return _objective_changes(before, self._state.objectives)


def changes_between(now: State, wanted: State, labels: Labels) -> Iterator[Change]:
    """Those that turn one table into another. `labels` is asked about the holders in `wanted`."""
    yield from (GroundChange(tile, False) for tile in now.earthscapes[::-1] if tile not in wanted.earthscapes)
    yield from (GroundChange(tile) for tile in wanted.earthscapes if tile not in now.earthscapes)
    for piece_id in now.pieces | wanted.pieces:
        if (before := _look(now, piece_id)) != (after := _look(wanted, piece_id)):
            yield PieceChange(piece_id, before, after)
    yield from _stack_changes(_stacks(now), _stacks(wanted))
    holders: list[tuple[Holder, Holder]] = [(now, wanted)]
    holders += [(now.factions[faction.id], faction) for faction in wanted.factions.values()]
    holders += [(now.pieces.get(piece.id) or Piece("", ""), piece) for piece in wanted.pieces.values()]
    for old, new in holders:
        counted = labels(new) if old.notes != new.notes else {}
        for name, label in ({**counted, **COUNTER_FIELDS} if isinstance(new, Faction) else counted).items():
            if value_of(old, name) != value_of(new, name):
                yield _counter_change(new, name, value_of(old, name), value_of(new, name), label)
    for faction in wanted.factions.values():
        yield from _peg_changes(faction.id, now.factions[faction.id].advancements, faction.advancements)
    for pile in now.piles | wanted.piles:
        yield from _pile_change(pile, now.piles.get(pile, []), wanted.piles.get(pile, []))
    yield from _objective_changes(now.objectives, wanted.objectives)


def value_of(holder: Holder, name: str) -> int:
    value = getattr(holder, name) if name in COUNTER_FIELDS else holder.notes.get(name, 0)
    return value if isinstance(value, int) else 0


def _look(state: State, piece_id: str) -> Look | None:
    piece = state.pieces.get(piece_id)
    return look_of(piece) if piece else None


def _stacks(state: State) -> Stacks:
    found: Stacks = {}
    for stack in state.stacks:  # two that have come to lie on one hex are one pile of chips
        place = stack.owner, stack.gate, stack.at
        found[place] = (*found.get(place, ()), *stack.units)
    return found


def _stack_changes(before: Stacks, after: Stacks) -> Iterator[Change]:
    for place in before | after:
        if before.get(place, ()) != after.get(place, ()):
            yield StackChange(*place, before.get(place, ()), after.get(place, ()))


def _counter_change(
    holder: Holder, name: str, before: int, after: int, label: str, cause: str = ""
) -> Change:
    faction = holder.id if isinstance(holder, Faction) else ""
    piece = holder.id if isinstance(holder, Piece) else ""
    return CounterChange(name, before, after, faction, piece, label, cause=cause)


def _peg_changes(faction: str, before: list[str], after: list[str]) -> Iterator[Change]:
    yield from (PegChange(faction, step, False) for step in before if step not in after)
    yield from (PegChange(faction, step, True) for step in after if step not in before)


def _pile_change(pile: str, before: list[str], after: list[str]) -> Iterator[Change]:
    if before != after:
        old, new = Counter(before), Counter(after)
        yield PileChange(pile, tuple((new - old).elements()), tuple((old - new).elements()))


def _objective_changes(before: list[int], after: list[int]) -> Iterator[Change]:
    return (ObjectiveChange(number, number in after) for number in sorted({*before} ^ {*after}))
