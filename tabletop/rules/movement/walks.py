"""Every way in which a unit could walk this turn, before any rule about progress."""

from msgspec import Struct
from msgspec.structs import replace

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, neighbours
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Boost
from tabletop.engine.state import Piece
from tabletop.rules.movement.routes import NO_ROUTE, admits, closed_wells, exits, is_item
from tabletop.rules.pieces.kinds import is_friend, is_gate, is_hero
from tabletop.rules.pieces.stats import terrains
from tabletop.rules.terrain.influence import cuts_off

TELEPORTED = "turn.teleported"
EVERY_WAY_UP_TO = 4  # steps; the ways multiply by up to five with each one more
MOST_WAYS = 400  # that are followed further than that


class Walk(Struct):
    unit: Piece
    path: tuple[Hex, ...]
    steps: int = 0
    displaced: tuple[tuple[Piece, Hex], ...] = ()  # each with the hex that it is pushed to
    hazards: tuple[str, ...] = ()
    jumps: tuple[int, ...] = ()
    crossed: tuple[Hex, ...] = ()  # where it passes through a unit
    host: Piece | None = None  # it ends as this piece's rider
    home: bool = False
    optional: bool = False  # it needs a talent, which a person need not use (R12)
    elsewhere: bool = False  # it deploys from another hex than its stack's, or by teleport
    teleports: bool = False  # the whole move is one teleport
    swaps: bool = False  # it ends a deadlock (COOP-6)
    escape: bool = False  # it starts on an invalid hex (MOVE-11)
    before: int = NO_ROUTE  # distances to the mark
    after: int = NO_ROUTE
    boost: Boost | None = None  # what has to be paid for it

    @property
    def end(self) -> Hex:
        return self.path[-1]

    @property
    def progresses(self) -> bool:
        return self.after < self.before

    def outcome(self) -> tuple[object, ...]:
        """Two walks with the same outcome are the same choice."""
        return self.path[-1], self.displaced, self.hazards, self.crossed, self.host, self.steps > 0


class Entry(Struct):
    """One way of stepping onto a hex."""

    displaces: Piece | None = None
    crosses: bool = False
    host: Piece | None = None
    home: bool = False
    optional: bool = False
    exits: tuple[Hex, ...] = ()
    once: tuple[str, ...] = ()  # hazards that count once however often they are met
    each_time: tuple[str, ...] = ()


_OPEN_GROUND = Entry()


def moves_as_hero(game: Game, unit: Piece) -> bool:
    return is_hero(game, unit) or game.permits(unit, "move-as-hero")


def can_displace(game: Game, unit: Piece, other: Piece) -> bool:
    return gives_way(game, unit, other) or (
        forces_aside(game, unit, other) and not game.forbids(other, "be-displaced")
    )


def gives_way(game: Game, unit: Piece, other: Piece) -> bool:
    """Whether `unit` can displace `other` without a talent of its own (DISP-1, DISP-6)."""
    if is_hero(game, other) and is_friend(game, unit.owner, other) and not moves_as_hero(game, unit):
        return not game.forbids(other, "be-displaced")
    return game.permits(other, "be-displaced")


def forces_aside(game: Game, unit: Piece, other: Piece) -> bool:
    rules = game.hooks(Hooks.may_displace, unit)
    return bool(rules) and any(rule.may_displace(game, unit, other) for rule in rules)


def is_home(game: Game, hero: Piece, fixture: Piece | None) -> bool:
    """Whether a hero that lands on this chip has gone home (HERO-5)."""
    if fixture is None or fixture.owner != hero.owner or not is_gate(game, fixture):
        return False
    return is_hero(game, hero) and not game.forbids(hero, "go-home")


def announced(game: Game, unit: Piece, at: Hex) -> bool:
    """Whether entering a hex sets off a reaction."""
    rules = game.hooks(Hooks.entered, unit)
    return bool(rules) and any(rule.hazard(game, unit, at) for rule in rules)


def _spread(walks: list[Walk]) -> list[Walk]:
    """As many as can be followed, shared evenly among the hexes that they have reached."""
    by_end: dict[Hex, list[Walk]] = {}
    for walk in sorted(walks, key=lambda walk: len(walk.hazards) + len(walk.displaced) + len(walk.crossed)):
        by_end.setdefault(walk.end, []).append(walk)
    each = max(MOST_WAYS // len(by_end), 2)
    return [walk for ways in by_end.values() for walk in ways[:: -(-len(ways) // each)]]


class Walker:
    def __init__(self, game: Game, unit: Piece, boost: Boost | None = None) -> None:
        self.game, self.unit = game, unit
        self.allowed = terrains(game, unit) | boost.terrains if boost else terrains(game, unit)
        # A unit's walkers share what they find: it has one more for each boost.
        self._onto: dict[Hex, list[tuple[Hex, Entry]]] = game.prepared(("onto", unit, self.allowed), dict)
        self._ways: dict[Hex, list[tuple[Hex, Entry]]] = game.prepared(("ways", unit, self.allowed), dict)
        self._stops: dict[Hex, bool] = game.prepared(("stops", unit), dict)
        self._fixtures, self._units = game.fixtures_by_hex(), game.units_by_hex()
        self._open = game.board.ground(self.allowed)
        if closed := closed_wells(game):
            self._open -= frozenset(closed)
        self._hazards = game.hooks(Hooks.hazard, unit)
        self._reacting = game.hooks(Hooks.entered, unit)
        self._riding = game.hooks(Hooks.may_ride, unit)
        self._stop_rules = game.hooks(Hooks.forbids_stop, unit)

    def walks(self, start: Walk, steps: int, *, any_length: bool = False) -> list[Walk]:
        """The walks that go on from `start` for 1 to `steps` steps. No hex is entered twice (MOVE-5).

        With `any_length` only the outcome matters, so a longer way to the same outcome is left out.
        """
        found: dict[tuple[object, ...], Walk] = {}
        layer = [start]
        for taken in range(steps):
            if taken >= EVERY_WAY_UP_TO and len(layer) > MOST_WAYS:
                layer = _spread(layer)
            extended, layer = self._extensions(layer), []
            for walk in extended:
                key = walk.outcome() if any_length else (walk.outcome(), walk.steps)
                first = found.setdefault(key, walk)
                if (first is walk or not any_length) and not (walk.home or walk.host):
                    layer.append(walk)
        if self._stop_rules:
            return [walk for walk in found.values() if self.can_stop(walk)]
        return [walk for walk in found.values() if walk.path[-1] not in walk.crossed]

    def can_stop(self, walk: Walk) -> bool:
        at = walk.path[-1]
        if at in walk.crossed:
            return False
        if at not in self._stops:
            self._stops[at] = not any(
                rule.forbids_stop(self.game, self.unit, at) for rule in self._stop_rules
            )
        return self._stops[at]

    def _ways_onto(self, at: Hex) -> list[tuple[Hex, Entry]]:
        entries = self._classify(at) if at in self._units or at in self._fixtures else [_OPEN_GROUND]
        for rule in self._hazards if entries else ():
            if hazard := rule.hazard(self.game, self.unit, at):
                kind = "each_time" if rule in self._reacting else "once"
                entries = [replace(entry, **{kind: (*getattr(entry, kind), hazard)}) for entry in entries]
        ways = self._onto[at] = [(at, entry) for entry in entries] if entries else []
        return ways

    def _classify(self, at: Hex) -> list[Entry]:
        """The ways onto a hex that holds a chip."""
        game, unit = self.game, self.unit
        fixture, other = self._fixtures.get(at), self._units.get(at)
        if (
            fixture
            and fixture.owner == unit.owner
            and not game.is_ai(unit.owner)
            and is_home(game, unit, fixture)
        ):
            return [Entry(home=True)]
        found = []
        if self._riding:
            hosts = (host for host in (other, fixture) if host and host is not unit)
            found = [Entry(host=h) for h in hosts if any(r.may_ride(game, unit, h) for r in self._riding)]
        ground = self._ground(at, fixture)
        if ground is None:
            return found
        if other is None or other is unit:
            return [*found, ground]
        if can_displace(game, unit, other):
            ground.displaces = other
            ground.optional |= not gives_way(game, unit, other)
            found.append(ground)
        crossers = game.hooks(Hooks.may_cross, unit)
        if crossers and any(rule.may_cross(game, unit, other) for rule in crossers):
            found.append(Entry(crosses=True, optional=True))
        return found

    def _ground(self, at: Hex, fixture: Piece | None) -> Entry | None:
        """How the hex could be entered if no unit stood on it."""
        game, unit = self.game, self.unit
        if fixture and admits(game, fixture, unit):
            return Entry(exits=() if TELEPORTED in unit.notes else exits(game, fixture, unit))
        if fixture is None or is_item(game, fixture):
            return Entry() if at in self._open else None
        for rule in game.hooks(Hooks.may_enter, unit):
            if rule.may_enter(game, unit, fixture):
                return Entry(optional=True)
        return None

    def _ways_from(self, start: Hex) -> list[tuple[Hex, Entry]]:
        ways = []
        for at in neighbours(start):
            if at in self._onto:
                ways += self._onto[at]
            elif at in self._units or at in self._fixtures or (self._hazards and at in self._open):
                ways += self._ways_onto(at)
            elif at in self._open:
                ways.append((at, _OPEN_GROUND))
        self._ways[start] = ways
        return ways

    def _extensions(self, walks: list[Walk]) -> list[Walk]:
        longer, unit = [], self.unit
        for walk in walks:
            path, steps = walk.path, walk.steps + 1
            for at, entry in self._ways.get(path[-1]) or self._ways_from(path[-1]):
                if at in path or (entry.displaces and cuts_off(self.game, entry.displaces, path[-1])):
                    continue
                step = Walk(unit, (*path, at), steps, walk.displaced, walk.hazards, walk.jumps, walk.crossed)
                if walk.optional or walk.escape or walk.elsewhere:
                    step.optional, step.escape, step.elsewhere = walk.optional, walk.escape, walk.elsewhere
                if entry is _OPEN_GROUND:
                    longer.append(step)
                else:
                    longer += self._entered(step, entry)
        return longer

    def _entered(self, step: Walk, entry: Entry) -> list[Walk]:
        """Adds what comes of its last hex. Through a rift, it is one walk for each far side."""
        step.host, step.home, step.optional = entry.host, entry.home, step.optional or entry.optional
        if entry.crosses:
            step.crossed = (*step.crossed, step.end)
        if entry.displaces:
            step.displaced = (*step.displaced, (entry.displaces, step.path[-2]))
        if entry.once or entry.each_time:
            new = (hazard for hazard in entry.once if hazard not in step.hazards)
            step.hazards = tuple(sorted((*step.hazards, *new, *entry.each_time)))
        if entry.exits and not step.jumps:  # one teleport a turn (MOVE-12)
            return [self._jump(step, far) for far in entry.exits]
        return [step]

    def _jump(self, walk: Walk, far: Hex) -> Walk:
        crushed = self.game.units_by_hex().get(far)
        hazards = [f"defeats {self.game.chip(crushed).name}"] if crushed and crushed is not self.unit else []
        jumps = (*walk.jumps, len(walk.path))
        return replace(walk, path=(*walk.path, far), jumps=jumps, hazards=(*walk.hazards, *hazards))
