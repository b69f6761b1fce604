"""Which walks the rules allow: progress, full movement, deploying and invalid hexes (MOVE, DEP, HERO)."""

from collections.abc import Iterable
from functools import cache

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance, hex_key
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Boost, Option, Verb
from tabletop.engine.state import Piece, count
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.movement.routes import NO_ROUTE, closed_wells, distances, is_free, steps_from
from tabletop.rules.movement.walks import Walk, Walker, is_home, moves_as_hero
from tabletop.rules.pieces.kinds import is_friend, is_minion, units_near
from tabletop.rules.pieces.stats import movement, terrains
from tabletop.rules.wording import name, plural

# Set when a group's top minion falls in mid-move: the next one has only these steps (GRP-8).
STEPS_LEFT = "turn.steps-left"


def steps_available(game: Game, unit: Piece) -> int:
    if game.forbids(unit, "move"):
        return 0
    return count(unit, STEPS_LEFT) or movement(game, unit)


def all_walks(game: Game, unit: Piece) -> list[Walk]:
    """Staying put, then every walk of every length, each measured against the mark."""
    walks = _limited(game, unit, _measured_walks(game, unit))
    swaps = _swaps(game, unit, walks)
    if swaps:
        swaps = [walk for walk in _limited(game, unit, [*walks, *swaps]) if walk.swaps]
    return swaps or walks


def _measured_walks(game: Game, unit: Piece) -> list[Walk]:
    stay = Walk(unit, (game.whereabouts(unit),))
    mark = mark_of(game, unit)
    routes = distances(game, unit, mark.at) if mark else {}
    walker, steps, free = Walker(game, unit), steps_available(game, unit), moves_as_hero(game, unit)
    if routes and unit.zone == "map" and unit.at not in routes and not free:
        return _escapes(walker, stay, steps, routes) or [stay]
    roams = free and not game.is_ai(unit.owner)
    walks = [stay, *walker.walks(stay, steps, any_length=roams)]
    if unit.zone == "stack" and steps:
        walks += _other_deployments(walker, stay, steps, routes if mark and not free else None)
    start = steps_from(routes, stay.end)
    for walk in walks:
        walk.before = steps_from(routes, walk.path[0]) if walk.elsewhere else start
        walk.after = routes.get(walk.path[-1], NO_ROUTE) if walk.steps else start
        for other, pushed_to in walk.displaced:
            if other is mark:
                walk.after = distances(game, unit, pushed_to).get(walk.end, NO_ROUTE)
    return walks


def _other_deployments(walker: Walker, stay: Walk, steps: int, routes: dict[Hex, int] | None) -> list[Walk]:
    game, unit, found = walker.game, walker.unit, []
    for rule in game.hooks(Hooks.deploys_from, unit):
        for at in rule.deploys_from(game, unit):
            found += walker.walks(Walk(unit, (at,), optional=True, elsewhere=True), steps)
    for rule in game.hooks(Hooks.deploys_to, unit):
        for at in rule.deploys_to(game, unit):
            walk = Walk(unit, (stay.end, at), steps, optional=True, elsewhere=True, teleports=True)
            valid = game.board.terrain(at) in walker.allowed and (routes is None or at in routes)
            if valid and is_free(game, at) and walker.can_stop(walk):
                found.append(walk)
    return found


def _limited(game: Game, unit: Piece, walks: list[Walk]) -> list[Walk]:
    for rule in game.hooks(Hooks.limit_walks, unit):
        kept = set(rule.limit_walks(game, unit, [walk.path for walk in walks]))
        walks = [walk for walk in walks if walk.path in kept] or walks
    return walks


def _is_stuck(walks: list[Walk]) -> bool:
    return not any(walk.steps and (walk.escape or walk.after <= walk.before) for walk in walks)


def _is_ahead(game: Game, unit: Piece, other: Piece) -> bool:
    mark = mark_of(game, unit)
    routes = distances(game, unit, mark.at) if mark else {}
    return routes.get(other.at, NO_ROUTE) < routes.get(unit.at, 0)


def _swaps(game: Game, unit: Piece, walks: list[Walk]) -> list[Walk]:
    """Two friendly minions that stand in each other's way, with nowhere else to go, swap (COOP-6)."""
    if unit.zone != "map" or not _is_stuck(walks) or not steps_available(game, unit):
        return []
    found = []
    for other in units_near(game, unit.at):
        minions = all(is_minion(game, u) and not (u.host or moves_as_hero(game, u)) for u in (unit, other))
        if not (minions and is_friend(game, unit.owner, other)) or game.forbids(other, "be-displaced"):
            continue
        facing = _is_ahead(game, unit, other) and _is_ahead(game, other, unit)
        if facing and _is_stuck(_measured_walks(game, other)):
            swap = Walk(unit, (unit.at, other.at), 1, ((other, unit.at),), swaps=True)
            swap.before, swap.after = walks[0].before, walks[0].before - 1
            found.append(swap)
    return found


def _awake(walks: Iterable[Walk]) -> list[Walk]:
    """Those that displace no inactive unit."""
    return [walk for walk in walks if not (walk.displaced and any(other.idle for other, _ in walk.displaced))]


def progressing(walks: list[Walk]) -> list[Walk]:
    """Those that end nearer the mark. An inactive unit is displaced only as a last resort (DISP-5)."""
    nearer = [walk for walk in walks if walk.after < walk.before]
    return _awake(nearer) or nearer


def longest(walks: list[Walk]) -> list[Walk]:
    most = max([walk.steps for walk in walks]) if walks else 0
    return [walk for walk in walks if walk.steps == most]


def lateral(walks: list[Walk]) -> list[Walk]:
    """Staying, and the walks that end no farther from the mark (MOVE-8)."""
    level = (walk for walk in walks if not walk.steps or walk.after == walk.before != NO_ROUTE)
    return distinct(_awake(level))


def distinct(walks: list[Walk]) -> list[Walk]:
    found: dict[tuple[object, ...], Walk] = {}
    for walk in walks:
        found.setdefault(walk.outcome(), walk)
    return list(found.values())


def must_deploy(game: Game, unit: Piece, walks: list[Walk]) -> bool:
    """A hero leaves the stack if any open hex leads to its mark (DEP-4)."""
    leads_on = any(walk.steps and walk.after != NO_ROUTE and not walk.optional for walk in walks)
    return unit.zone == "stack" and leads_on and moves_as_hero(game, unit)


def player_moves(game: Game, unit: Piece) -> list[Walk]:
    """A person's legal moves for one unit, the one to propose first."""
    return game.prepared(("walks", unit), lambda: _player_moves(game, unit))


def _player_moves(game: Game, unit: Piece) -> list[Walk]:
    walks = all_walks(game, unit)
    if moves_as_hero(game, unit):
        awake = _awake(walks)
        stay = [] if must_deploy(game, unit, awake) else [walk for walk in awake if not walk.steps]
        free = distinct([*stay, *sorted((walk for walk in awake if walk.steps), key=_merit)]) or walks
        return [*free, *_boosted_walks(game, unit, free)]
    if walks[0].escape:
        return sorted(walks, key=_merit)
    legal = _minion_moves([walk for walk in walks if not walk.elsewhere])
    if any(walk.optional for walk in walks):
        legal += _minion_moves([walk for walk in walks if not walk.optional])
        legal += [walk for walk in walks if walk.teleports]
        for start in dict.fromkeys(walk.path[0] for walk in walks if walk.elsewhere and not walk.teleports):
            legal += _minion_moves([walk for walk in walks if walk.path[0] == start])
    # Pushing a hero into its gate takes it out of the wave, so that is proposed last.
    return sorted(distinct(legal), key=lambda walk: bool(_sent_home(game, walk))) or walks


def boosts_of(game: Game, unit: Piece) -> list[Boost]:
    rules = game.hooks(Hooks.boosts, unit)
    if not rules or game.is_ai(unit.owner) or game.forbids(unit, "move") or count(unit, STEPS_LEFT):
        return []
    return [boost for rule in rules for boost in rule.boosts(game, unit)]


def _boosted_walks(game: Game, unit: Piece, free: list[Walk]) -> list[Walk]:
    """Each at its lowest price. Nothing is paid for a hex that can be reached as safely for less."""
    found: list[Walk] = []
    for boost in boosts_of(game, unit):
        cheaper = sorted((*free, *found), key=lambda walk: -len(walk.hazards))
        safest = {walk.path[-1]: len(walk.hazards) for walk in cheaper}
        stay, steps = Walk(unit, (game.whereabouts(unit),)), steps_available(game, unit) + boost.hexes
        walks = Walker(game, unit, boost).walks(stay, steps, any_length=True)
        for walk in _awake(_limited(game, unit, [stay, *walks])):
            needless = walk.path[-1] in safest and safest[walk.path[-1]] <= len(walk.hazards)
            if walk.steps and not needless:
                walk.boost = boost
                found.append(walk)
    return found


def _sent_home(game: Game, walk: Walk) -> list[Piece]:
    return [other for other, to in walk.displaced if is_home(game, other, game.fixtures_by_hex().get(to))]


def _minion_moves(walks: list[Walk]) -> list[Walk]:
    return sorted(longest(progressing(walks)), key=_merit) or lateral(walks)


def _merit(walk: Walk) -> tuple[int, int, int]:
    return walk.after + len(walk.hazards), len(walk.hazards), len(walk.displaced)


def _escapes(walker: Walker, stay: Walk, steps: int, routes: dict[Hex, int]) -> list[Walk]:
    """Across as few empty hexes as possible to a valid one, then on towards the mark (MOVE-11)."""
    game = walker.game
    paths, seen = [stay.path], {stay.end}
    while paths and not any(path[-1] in routes for path in paths):
        paths = [
            (*path, at)
            for path in paths
            for at in game.board.beside(path[-1])
            if at not in seen and is_free(game, at)
        ]
        paths = list({(path[-1], path[: steps + 1][-1]): path for path in paths}.values())
        seen.update(path[-1] for path in paths)
    found = []
    for path in (path for path in paths if path[-1] in routes and steps):
        short = path[: steps + 1]
        out = Walk(stay.unit, short, len(short) - 1, escape=True)
        out.after = routes[path[-1]] + len(path) - len(short)
        onward = walker.walks(out, steps - out.steps)
        for walk in onward:
            walk.before, walk.after = out.after, routes.get(walk.end, NO_ROUTE)
        found += longest(progressing(onward)) or [out]
    return distinct(found)


def valid_hexes(game: Game, unit: Piece, near: Hex, radius: int = 1) -> list[Hex]:
    """The empty hexes near one on which a unit could be put (MOVE-10)."""
    allowed, closed = terrains(game, unit), closed_wells(game)
    mark = None if moves_as_hero(game, unit) else mark_of(game, unit)
    routes = distances(game, unit, mark.at) if mark else game.board.cells
    stop_rules = game.hooks(Hooks.forbids_stop, unit)
    return [
        at
        for at, cell in game.board.cells.items()
        if distance(at, near) <= radius and cell.terrain in allowed and at in routes and is_free(game, at)
        if at not in closed and not any(rule.forbids_stop(game, unit, at) for rule in stop_rules)
    ]


def walk_option(game: Game, walk: Walk) -> Option[Walk]:
    path = walk.path[not walk.elsewhere :]
    hexes = [hex_key(at) + "~" * (at in walk.crossed) for at in path] if walk.crossed else map(hex_key, path)
    key = f"{walk.unit.id}:{'!' * walk.teleports}{';'.join(hexes) or 'stay'}"
    label = _distance_label(walk.steps)
    if walk.host:
        key, label = f"{key}@{walk.host.id}", f"Land on {name(game, walk.host)}"
    label = "Go home" if walk.home else "Teleport" if walk.teleports else label
    effects = _effects(game, walk) if walk.displaced or walk.hazards or walk.crossed else ""
    verb: Verb = "go-home" if walk.home else "move" if walk.steps else "stay"
    option = Option(key, walk, label, effects, walk.unit.id, walk.path[-1], walk.path)
    option.verb, option.subject, option.price = verb, walk.unit.id, walk.boost.price if walk.boost else None
    return option


@cache
def _distance_label(steps: int) -> str:
    return f"Move {plural(steps, 'hex')}" if steps else "Stay"


def _effects(game: Game, walk: Walk) -> str:
    home = _sent_home(game, walk)
    effects = [f"displaces {name(game, other)}{' home' * (other in home)}" for other, _ in walk.displaced]
    effects += walk.hazards
    effects += [f"passes through {name(game, game.units_by_hex()[at])}" for at in walk.crossed]
    return ", ".join(effects)
