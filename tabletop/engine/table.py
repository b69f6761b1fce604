"""The model of the table: what is where, and the only ways to change it. Each of them is recorded."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from content.figures import Advancement, Chip, Side
from content.scenario import Kit, Placement
from tabletop.engine.board import Board
from tabletop.engine.hexes import NOWHERE, Hex
from tabletop.engine.listeners import Listeners
from tabletop.engine.recorder import COUNTER_FIELDS, Recorder
from tabletop.engine.state import Faction, Holder, Piece, Stack, State, Zone

T = TypeVar("T")

UNIT_KINDS = ("hero", "minion", "landmark-minion", "landmark-unit")
# Changing these cannot move a piece or alter which rules apply, so the caches outlive it.
_PLAIN_FIELDS = frozenset({"health", "gate_health", "source", "cp", "upgrades", "marks", "objectives"})
# Nor can these, unless a rule is silenced by where a piece stands, or by whether it is moving.
_TURN_FIELDS = frozenset({"moving", "turn", "phase", "order", "seen_offers"})


class Table:
    # A game has too many attributes for Python to find them quickly without slots.
    __slots__ = (
        "__weakref__",
        "_cache",
        "_heard",
        "_prepared",
        "_rule_cache",
        "board",
        "caching",
        "changed",
        "kit",
        "recorder",
        "state",
    )

    def __init__(self, kit: Kit, state: State, *, caching: bool = True, board: Board | None = None) -> None:
        self.kit = kit
        self.board = board or Board(kit, state.earthscapes)
        self.state = state
        self.caching = caching
        self.changed = False  # since the running task began
        self.recorder = Recorder(state)
        self._cache: dict[Hashable, Any] = {}
        self._rule_cache: dict[Hashable, Any] = {}
        self._heard: dict[Piece | str | None, Listeners] = {}  # for as long as `_rule_cache`
        self._prepared: dict[Hashable, Any] = {}

    # Reading

    def cached(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Keeps a result until a piece moves, flips or changes hands. It must not read health or notes."""
        return self._cache[key] if key in self._cache else self._keep(self._cache, key, compute())

    def lasting(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Like `cached`, for a result that reads no unit's hex, nor the zone of a piece off the map."""
        kept = self._rule_cache
        return kept[key] if key in kept else self._keep(kept, key, compute())

    def prepared(self, key: Hashable, compute: Callable[[], T]) -> T:
        """Keeps a result for as long as the prompt waits, and for the rerun of the task that is asking."""
        return self._prepared[key] if key in self._prepared else self._keep(self._prepared, key, compute())

    def _keep(self, cache: dict[Hashable, Any], key: Hashable, value: T) -> T:
        if self.caching:
            cache[key] = value
        return value

    def piece(self, piece_id: str) -> Piece:
        return self.state.pieces[piece_id]

    def find(self, piece_id: str) -> Piece | None:
        return self.state.pieces.get(piece_id)

    def faction(self, faction_id: str) -> Faction:
        return self.state.factions[faction_id]

    def is_ai(self, faction_id: str) -> bool:
        faction = self.state.factions.get(faction_id)
        return faction is not None and faction.ai

    def plays(self, option: str, choice: str) -> bool:
        """Whether this game's book has the given choice, which should not be the option's default."""
        return self.state.options.get(option) == choice

    def people(self) -> list[str]:
        return [faction.id for faction in self.state.factions.values() if not faction.ai]

    def advancements(self, faction_id: str) -> list[Advancement]:
        """The advancements that a faction can own: those of its fortress, and of any that it borrows."""
        fortresses = (faction_id, *self.faction(faction_id).borrows)
        return [step for name in fortresses for step in self.kit.fortresses[name].advancements]

    def chip(self, piece: Piece) -> Chip:
        return self.kit.chips[piece.chip]

    def side(self, piece: Piece) -> Side:
        """The figures that face up."""
        chip = self.kit.chips[piece.chip]
        side = chip.promoted if piece.promoted and chip.promoted else chip.basic
        if piece.figures is None:
            return side
        return replace(
            side, **{name: value for name, value in asdict(piece.figures).items() if value is not None}
        )

    def is_unit(self, piece: Piece) -> bool:
        return not piece.back and self.kit.chips[piece.chip].kind in UNIT_KINDS

    def is_active(self, piece: Piece) -> bool:
        """On the map, face up, and not resting at a campfire or otherwise idle (TERM-5)."""
        return piece.zone == "map" and not piece.back and not piece.idle

    def on_map(self) -> list[Piece]:
        # The commonest lookups try the cache first, which saves making a function on every call.
        return self._rule_cache.get("on map") or self.lasting(
            "on map", lambda: [p for p in self.state.pieces.values() if p.zone == "map"]
        )

    def pieces(self, owner: str, zone: Zone) -> list[Piece]:
        return [piece for piece in self.state.pieces.values() if piece.zone == zone and piece.owner == owner]

    def units_by_hex(self) -> dict[Hex, Piece]:
        return self._cache.get("units") or self.cached(
            "units", lambda: {p.at: p for p in self.units_on_map() if not p.host}
        )

    def units_on_map(self) -> list[Piece]:
        return self._rule_cache.get("units") or self.lasting(
            "units", lambda: [p for p in self.on_map() if self.is_unit(p)]
        )

    def fixtures_by_hex(self) -> dict[Hex, Piece]:
        """Spires, gates and landmarks that are not units. A unit may stand on some of them."""
        return self._rule_cache.get("fixtures") or self.lasting(
            "fixtures", lambda: {p.at: p for p in self.on_map() if not self.is_unit(p) and not p.host}
        )

    def occupant(self, at: Hex) -> Piece | None:
        return self.units_by_hex().get(at) or self.fixtures_by_hex().get(at)

    def pile(self, name: str) -> list[str]:
        return self.state.piles.get(name, [])

    def stack_of(self, unit: Piece) -> Stack | None:
        for stack in self.state.stacks:
            if unit.id in stack.units:
                return stack
        return None

    def stack_hex(self, stack: Stack) -> Hex:
        return self.piece(stack.gate).at if stack.gate else stack.at

    def whereabouts(self, piece: Piece) -> Hex:
        """Its hex, or that of the stack it waits in."""
        stack = self.stack_of(piece) if piece.zone == "stack" else None
        return self.stack_hex(stack) if stack else piece.at

    # Changing

    def update(self, holder: Holder | Stack, **fields: Any) -> None:
        if self.recorder.on:
            self._watch(holder, fields)
        altered = []
        for name, value in fields.items():
            if name not in _PLAIN_FIELDS:
                old = getattr(holder, name)
                if old != value or (
                    old is value and type(value) is list
                ):  # it may have been changed in place
                    altered.append(name)
            setattr(holder, name, value)
        if _TURN_FIELDS.issuperset(altered):
            self._touch(layout=bool(altered) and not self._rules_still_hold())
        else:
            self._forget_rules(holder if isinstance(holder, Piece) else None)
            self._touch(layout=True)

    def _watch(self, holder: Holder | Stack, fields: Iterable[str]) -> None:
        if isinstance(holder, Piece):
            self.recorder.piece(holder.id)
        elif isinstance(holder, Stack):
            self.recorder.stacks()
        else:
            for name in fields:
                if name in COUNTER_FIELDS:
                    self.recorder.counter(holder, name)
                elif name == "advancements" and isinstance(holder, Faction):
                    self.recorder.pegs(holder)
                elif name == "objectives":
                    self.recorder.objectives()

    def note(self, holder: Holder, name: str, value: int | str = 1) -> None:
        """Writes a note. Zero or an empty word erases it."""
        if self.recorder.on and not name.startswith("turn."):
            self.recorder.counter(holder, name)
        if value:
            holder.notes[name] = value
        else:
            holder.notes.pop(name, None)
        self.changed = True
        self._prepared.clear()

    def tally(self, holder: Holder, name: str, change: int = 1) -> None:
        self.note(holder, name, int(holder.notes.get(name, 0)) + change)

    def forget(self, lifetime: str, *holders: Holder) -> None:
        """Erases the notes of one lifetime, on the given holders or everywhere."""
        state, prefix = self.state, f"{lifetime}."
        for holder in holders or (state, *state.factions.values(), *state.pieces.values()):
            if holder.notes:
                for name in [*holder.notes]:
                    if name.startswith(prefix):
                        if lifetime != "turn":
                            self.recorder.counter(holder, name)
                        del holder.notes[name]
        self._touch(layout=False)

    def create(self, chip: str, owner: str = "", **fields: Any) -> Piece:
        number = 1
        while f"{chip}-{number}" in self.state.pieces:
            number += 1
        piece = Piece(fields.pop("id", f"{chip}-{number}"), chip, owner, **fields)
        self.recorder.piece(piece.id)
        self.state.pieces[piece.id] = piece
        self._forget_rules(piece)
        self._touch(layout=True, only_moved=piece.zone != "map")
        return piece

    def delete(self, piece: Piece) -> None:
        self.relocate(piece, "gone")
        del self.state.pieces[piece.id]
        self._forget_rules(piece)  # its id may be used again
        self._touch(layout=True)

    def relocate(self, piece: Piece, zone: Zone, at: Hex = NOWHERE) -> None:
        """Puts a piece in a zone, taking it out of any stack. Riders go along across the map."""
        self.recorder.piece(piece.id)
        if stack := (self.stack_of(piece) if piece.zone == "stack" else None):
            self.recorder.stacks()
            stack.units.remove(piece.id)
            if not stack.units:
                self.state.stacks.remove(stack)
        if piece.zone == "map":
            for rider in [other for other in self.on_map() if other.host == piece.id]:
                self.recorder.piece(rider.id)
                rider.at, rider.host = (at, piece.id) if zone == "map" else (rider.at, "")
        marched = piece.zone == zone == "map" and bool(piece.owner) and self.is_unit(piece)
        only_moved = marched or "map" not in (piece.zone, zone)
        piece.zone, piece.at, piece.host = zone, at, ""
        if not only_moved:
            self._forget_rules(piece)
        self._touch(layout=True, only_moved=only_moved)

    def enstack(self, unit: Piece, gate: str = "", at: Hex = NOWHERE, index: int | None = None) -> None:
        """Puts a unit in its owner's stack on a gate or hex, at the bottom unless `index` says where."""
        self.relocate(unit, "stack")
        self.recorder.stacks()
        wanted = (unit.owner, gate, at)
        stack = next((s for s in self.state.stacks if (s.owner, s.gate, s.at) == wanted), None)
        if stack is None:
            stack = Stack(*wanted)
            self.state.stacks.append(stack)
        stack.units.insert(len(stack.units) if index is None else index, unit.id)

    def put(self, pile: str, *entries: str) -> None:
        self.recorder.pile(pile)
        self.state.piles[pile] = sorted([*self.pile(pile), *entries])
        self._touch(layout=False)

    def take(self, pile: str, entry: str) -> None:
        self.recorder.pile(pile)
        self.state.piles[pile].remove(entry)
        self._touch(layout=False)

    def empty(self, pile: str) -> list[str]:
        self.recorder.pile(pile)
        self._touch(layout=False)
        return self.state.piles.pop(pile, [])

    def lay(self, earthscape: Placement) -> None:
        self.recorder.ground()
        self.state.earthscapes.append(earthscape)
        self.board = Board(self.kit, self.state.earthscapes)
        self._forget_rules(None)
        self._touch(layout=True)

    def _touch(self, layout: bool, only_moved: bool = False) -> None:
        self.changed = True
        self._prepared.clear()
        if layout:
            self._cache = {}
            if not (only_moved and self._rules_still_hold()):
                self._rule_cache, self._heard = {}, {}

    def _rules_still_hold(self) -> bool:
        """Whether the rules that were looked up are the same after a move."""
        return True

    def _forget_rules(self, piece: Piece | None) -> None:
        """Drops what has been looked up about one piece, or about all."""
