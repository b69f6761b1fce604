"""Carries out a move: the walk, displacement, rifts and teleports (MOVE, DISP)."""

from msgspec.structs import replace

from tabletop.engine.effects import Heading
from tabletop.engine.events import Defeat, Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Question
from tabletop.engine.state import Piece, Task, count
from tabletop.engine.steps import StepKind
from tabletop.engine.tasks import task
from tabletop.rules.combat.defeat import defeat_group
from tabletop.rules.movement.legal import (
    STEPS_LEFT,
    all_walks,
    distinct,
    player_moves,
    steps_available,
    walk_option,
)
from tabletop.rules.movement.marks import mark_of, reconsider_mark, settle_mark
from tabletop.rules.movement.routes import is_free, is_item
from tabletop.rules.movement.walks import TELEPORTED, Walk, announced, can_displace, is_home, moves_as_hero
from tabletop.rules.pieces.kinds import opposes, pieces_near, units_near
from tabletop.rules.pieces.riders import mount, release, riders_of, step_aside
from tabletop.rules.pieces.stats import terrains
from tabletop.rules.pieces.zones import MOVED, go_home
from tabletop.rules.terrain.influence import cuts_off, nearest_room
from tabletop.rules.wording import hex_options, name

BEGAN = "turn.began-move"
TRAVELLED = "turn.travelled"  # it left its hex by its own move
DISMOUNTED = "turn.dismounted"  # it left its host
LAST_MOVER = "turn.last-mover"  # on the faction


@task
def take_move(game: Game, unit: Piece) -> None:
    """Move a unit."""
    reconsider_mark(game, unit)
    game.then(settle_mark(unit), *before_move(game, unit), pick_move(unit))


def before_move(game: Game, unit: Piece) -> list[Task]:
    """The reactions that have yet to come before its move."""
    if count(unit, BEGAN):
        return []
    game.note(unit, BEGAN)
    return game.reactions(Hooks.before_move, unit)


@task
def pick_move(game: Game, unit: Piece) -> None:
    """Choose where a unit moves."""
    if count(unit, MOVED):
        return
    if any(rule.instead_of_move(game, unit) for rule in game.hooks(Hooks.instead_of_move, unit)):
        game.note(unit, MOVED)
        return
    walks = all_walks(game, unit) if game.is_ai(unit.owner) else player_moves(game, unit)
    options = [walk_option(game, walk) for walk in walks]
    start_walk(game, game.choose(Question.MOVE, unit.owner, f"Move {name(game, unit)}", options, piece=unit))


def take_walk(game: Game, walks: list[Walk]) -> None:
    """For a rule that has narrowed `all_walks` by itself: settles any tie, and sets off."""
    unit, options = walks[0].unit, [walk_option(game, walk) for walk in distinct(walks)]
    start_walk(
        game, game.choose(Question.OWN_MOVE, unit.owner, f"Move {name(game, unit)}", options, piece=unit)
    )


def move_from(game: Game, path: tuple[Hex, ...], jumps: tuple[int, ...] = ()) -> Move:
    return Move(path, tuple(other.id for other in units_near(game, path[0])), jumps)


def start_walk(game: Game, walk: Walk, kind: StepKind | None = None) -> None:
    unit, kind = walk.unit, kind or game.as_told()
    move = move_from(game, walk.path, walk.jumps)
    if not walk.steps:
        game.say(
            "{} waits in the stack" if unit.zone == "stack" else "{} stays", unit, kind="info", piece=unit
        )
        game.then(finish_move(unit, move))
        return
    game.note(unit, STEPS_LEFT, steps_available(game, unit) + (walk.boost.hexes if walk.boost else 0))
    if walk.boost:
        game.then(replace(walk.boost.payment, answers={}))
    game.note(unit, TRAVELLED)
    game.update(game.state, moving=unit.id)
    if walk.teleports:
        game.then(teleport(unit, walk.end), finish_move(unit, move))
    elif walk.swaps:
        other = walk.displaced[0][0]
        game.say("{} swaps with {}", unit, other, kind=kind, piece=unit, path=walk.path, rule="COOP-6")
        game.detail("They block each other")
        game.then(swap_places(unit, other), finish_move(unit, move))
    else:
        game.then(walk_leg(unit, move, 0, kind, walk.crossed, walk.host.id if walk.host else ""))


@task
def walk_leg(
    game: Game,
    unit: Piece,
    move: Move,
    start: int,
    kind: StepKind,
    crossed: tuple[Hex, ...] = (),
    host: str = "",
) -> None:
    """Walk on, as far as the next hex that sets something off."""
    path = move.path
    if not count(unit, STEPS_LEFT) and start + 1 not in move.jumps:
        game.then(finish_move(unit, move))
        return
    ahead = range(start + 1, len(path))
    stop = next((index for index in ahead if announced(game, unit, path[index])), ahead[-1])
    steps = sum(index not in move.jumps for index in range(start + 1, stop + 1))
    verb = "Deploy" if unit.zone == "stack" else "Move"
    doors = [game.fixtures_by_hex().get(path[index - 1]) for index in move.jumps if start < index <= stop]
    perch = game.find(host) if stop == ahead[-1] else None
    heading = Heading(onto=perch.id) if perch else _heading(game, unit, path[stop])
    headline = verb + (" {} {:#hex}" if steps else " {} on")
    game.say(headline, unit, steps, kind=kind, piece=unit, path=path[start : stop + 1])
    game.attach(replace(heading, through=tuple(door.id for door in doors if door)))
    # Every change of hex rebuilds the rule caches, so open ground is covered in one stride.
    clear = not any(game.occupant(at) for at in path[start + 1 : stop + 1]) and steps == stop - start
    if clear:
        game.tally(unit, STEPS_LEFT, 1 - steps)
    for index in range(stop if clear else start + 1, stop + 1):
        origin, to = path[index - 1], path[index]
        if index in move.jumps:
            game.then(jump(unit, origin, to))
        elif to in crossed:
            game.then(cross(unit, to))
        else:
            game.then(board_host(unit, perch) if perch and index == stop else step(unit, origin, to))
    more = stop < ahead[-1]
    game.then(walk_leg(unit, move, stop, "do", crossed, host) if more else finish_move(unit, move))


def _heading(game: Game, unit: Piece, end: Hex) -> Heading:
    if game.unread:
        return Heading()
    if (gate := game.fixtures_by_hex().get(end)) and is_home(game, unit, gate):
        return Heading(onto=gate.id)
    mark = mark_of(game, unit)
    if mark and mark.at == end and not game.is_unit(mark):
        return Heading(onto=mark.id)
    foes = [piece for piece in pieces_near(game, end) if opposes(game, unit.owner, piece)]
    if foes:
        return Heading(beside=(mark if mark and mark in foes else foes[0]).id)
    if mark and (game.is_ai(unit.owner) or not moves_as_hero(game, unit)):
        return Heading(towards=mark.id)
    return Heading()


@task
def step(game: Game, unit: Piece, origin: Hex, to: Hex) -> None:
    """Step onto a hex."""
    if not count(unit, STEPS_LEFT):
        return
    if is_home(game, unit, game.fixtures_by_hex().get(to)):
        game.then(*_vacating(game, unit), go_home(unit))
        return
    if other := game.units_by_hex().get(to):
        if not can_displace(game, unit, other):  # something has changed since it set off
            game.also("{} stops short: {} is in the way", unit, other, rule="MOVE-6")
            game.note(unit, STEPS_LEFT, 0)
            return
        displace(game, unit, other, origin)
    game.tally(unit, STEPS_LEFT, -1)
    arrive(game, unit, to)


@task
def cross(game: Game, unit: Piece, at: Hex) -> None:
    """Pass through a unit."""
    if count(unit, STEPS_LEFT):
        game.tally(unit, STEPS_LEFT, -1)
        if other := game.units_by_hex().get(at):
            game.then(*game.reactions(Hooks.crossed, unit, other))
        game.then(*_entering(game, unit, at))


@task
def board_host(game: Game, unit: Piece, host: Piece) -> None:
    """End a move as a rider."""
    if count(unit, STEPS_LEFT):
        game.note(unit, STEPS_LEFT, 0)
        arrive(game, unit, host.at)
        mount(game, unit, host)


@task
def swap_places(game: Game, unit: Piece, other: Piece) -> None:
    """Swap two friendly minions."""
    here, there = unit.at, other.at
    game.note(unit, STEPS_LEFT, 0)
    arrive(game, other, here)
    arrive(game, unit, there)


def displace(game: Game, unit: Piece, other: Piece, vacated: Hex) -> None:
    """Pushes `other` onto the hex that `unit` leaves, or beside its own if that is taken (DISP-1 to 4)."""
    if is_home(game, other, game.fixtures_by_hex().get(vacated)):
        game.also("{} is displaced into its gate", other, rule="DISP-4")
        game.then(*_vacating(game, other), go_home(other))
        return
    staying = (p for p in game.on_map() if p.at == vacated and unit.id not in (p.id, p.host))
    to = vacated
    if not all(is_item(game, piece) for piece in staying):
        empty = [
            at for at in game.board.beside(other.at) if is_free(game, at) and not cuts_off(game, other, at)
        ]
        legal = [at for at in empty if game.board.terrain(at) in terrains(game, other)]
        title = f"Where is {name(game, other)} displaced to?"
        options = hex_options(legal or empty or nearest_room(game, other))
        to = game.choose("displace", game.state.turn, title, options, piece=other)
        if len(options) > 1:  # the question may have ended the step that the move began in
            game.say("{} displaces {}", unit, other, piece=unit)
    game.because("DISP-1")
    arrive(game, other, to)
    game.then(*game.reactions(Hooks.displaced, unit, other))


def arrive(game: Game, unit: Piece, to: Hex) -> None:
    """Puts a unit on a hex, with all that entering it sets off."""
    was_off_map, host = unit.zone != "map", unit.host
    game.then(*_vacating(game, unit))
    game.relocate(unit, "map", to)
    if host:
        game.note(unit, DISMOUNTED)
        release(game, host)
    if was_off_map:
        game.then(*game.reactions(Hooks.became_active, unit))
    game.then(*_entering(game, unit, to))


def _entering(game: Game, unit: Piece, at: Hex) -> list[Task]:
    return game.reactions(Hooks.entered, unit, at) if announced(game, unit, at) else []


def _vacating(game: Game, unit: Piece) -> list[Task]:
    fixture = None if unit.host else game.fixtures_by_hex().get(unit.at)
    return game.reactions(Hooks.vacated, fixture) if fixture else []


@task
def jump(game: Game, unit: Piece, origin: Hex, to: Hex) -> None:
    """Go through a rift, defeating whatever stands on the far side (MOVE-15)."""
    door = game.fixtures_by_hex().get(origin)
    if unit.at != origin or door is None:
        game.note(unit, STEPS_LEFT, 0)
        return
    if any(rule.instead_of_jump(game, door, unit, to) for rule in game.hooks(Hooks.instead_of_jump, door)):
        return
    if other := game.units_by_hex().get(to):
        cause = Defeat(to, unit.id, unit.owner)
        game.then(*(defeat_group(victim, cause) for victim in (*riders_of(game, other), other)))
    game.then(land(unit, to))


@task
def land(game: Game, unit: Piece, to: Hex) -> None:
    """Arrive by teleport."""
    if (survivor := game.units_by_hex().get(to)) and survivor is not unit:
        game.then(step_aside(survivor))
    game.note(unit, TELEPORTED)
    arrive(game, unit, to)


@task
def teleport(game: Game, unit: Piece, to: Hex) -> None:
    """Teleport a unit (MOVE-12)."""
    path = (game.whereabouts(unit), to)
    game.say("Teleport {}", unit, piece=unit, path=path)
    game.attach(Heading())
    game.then(land(unit, to))


def can_teleport(game: Game, unit: Piece) -> bool:
    return not count(unit, TELEPORTED) and not game.forbids(unit, "be-moved")


@task
def finish_move(game: Game, unit: Piece, move: Move) -> None:
    """End a unit's move."""
    game.note(unit, MOVED)
    game.note(unit, STEPS_LEFT, 0)
    if game.state.moving:
        game.update(game.state, moving="")
    if unit.zone != "map":
        return
    if unit.at != move.path[-1] and unit.at in move.path:  # it was stopped on the way
        move = Move(move.path[: move.path.index(unit.at) + 1], move.was_beside, move.jumps)
    if unit.owner:
        game.note(game.faction(unit.owner), LAST_MOVER, unit.id)
    game.then(*game.reactions(Hooks.after_move, unit, move))
