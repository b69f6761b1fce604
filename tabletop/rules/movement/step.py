"""The Movement step: who moves next (MOVE-1, HERO-2, HERO-3, DEP-6, AI-MOVE-17)."""

from tabletop.engine.events import Move
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Offer, Option, Question
from tabletop.engine.state import Piece, count, word
from tabletop.engine.tasks import task
from tabletop.rules.flow.offers import offers_around_move, offers_at
from tabletop.rules.movement.execute import BEGAN, LAST_MOVER, before_move, finish_move, start_walk, take_move
from tabletop.rules.movement.legal import STEPS_LEFT, player_moves, walk_option
from tabletop.rules.movement.marks import distance_to_mark, needs_mark, settle_mark
from tabletop.rules.movement.walks import Walk, moves_as_hero
from tabletop.rules.pieces.kinds import active_units, units_of
from tabletop.rules.pieces.zones import MOVED
from tabletop.rules.wording import name, piece_options

# On the faction.
UNDER_WAY = "turn.movement-began"
MINIONS_MOVING = "turn.minions-moving"
HEROES_WENT = "turn.heroes-moved-first"
AS_PROPOSED = "turn.move-as-proposed"

Choice = Walk | Piece | str  # a move, a unit to start moving, "advance" or "done"


def _waiting(game: Game, faction: str) -> tuple[list[Piece], list[Piece]]:
    """Its units that have yet to move: those on the map, and the tops of its stacks."""
    tops = [game.piece(stack.units[0]) for stack in game.state.stacks if stack.owner == faction]
    on_map = [unit for unit in units_of(game, faction) if not count(unit, MOVED)]
    if resuming := [unit for unit in on_map if count(unit, STEPS_LEFT)]:  # GRP-7
        return resuming, []
    return on_map, [unit for unit in tops if not count(unit, MOVED) and not unit.idle]


def _leading(game: Game, units: list[Piece]) -> list[Piece]:
    if len(units) < 2:
        return units
    away = {unit: distance_to_mark(game, unit) for unit in units}
    least = min(away.values())
    return [unit for unit in units if away[unit] == least]


@task
def movement_step(game: Game, faction: str) -> None:
    """Move a faction's units."""
    on_map, tops = _waiting(game, faction)
    if lost := game.prepared(("unmarked", faction), lambda: _unmarked(game, faction, [*on_map, *tops])):
        game.then(settle_mark(lost), movement_step(faction))
    elif not game.is_ai(faction):
        _player_moves(game, faction, on_map, tops)
    elif units := on_map or tops:
        unit = game.choose(Question.MOVER, faction, "Which unit moves next?", piece_options(game, units))
        game.then(take_move(unit), movement_step(faction))


def _unmarked(game: Game, faction: str, units: list[Piece]) -> Piece | None:
    """A deadlock with an ally's minion depends on that minion's mark too (COOP-6)."""
    others = ("", faction, *game.faction(faction).foes)
    allies = [unit for unit in active_units(game) if unit.owner not in others]
    return next((unit for unit in (*units, *allies) if needs_mark(game, unit)), None)


def _player_moves(game: Game, faction: str, on_map: list[Piece], tops: list[Piece]) -> None:
    player = game.faction(faction)
    heroes, due = game.prepared(("movers", faction), lambda: _free_and_due(game, faction, on_map, tops))
    proposing = bool(due and count(player, AS_PROPOSED)) and not moves_as_hero(game, due[0])
    options = game.prepared(("moves", faction), lambda: _move_options(game, faction, heroes, due, proposing))
    offers = game.prepared(("move offers", faction), lambda: _offers(game, faction, [*due, *heroes]))
    able = {option.piece for option in options}
    mover = min((*due, *heroes), key=lambda unit: unit.id not in able, default=None)
    title = f"Move {name(game, mover)}" if mover else "Your move" if offers else ""
    choice = game.choose(Question.MOVE, faction, title, options, piece=mover, offers=offers)

    game.note(player, UNDER_WAY)
    if choice == "done":
        for hero in heroes:
            game.then(*before_move(game, hero), finish_move(hero, Move((hero.at,))))
        return
    if choice == "advance":
        game.note(player, AS_PROPOSED)
    elif not isinstance(choice, str):
        unit = choice.unit if isinstance(choice, Walk) else choice
        if not moves_as_hero(game, unit):
            game.note(player, MINIONS_MOVING)
        elif unit.zone == "map" and not count(player, MINIONS_MOVING):
            game.note(player, HEROES_WENT)
        if isinstance(choice, Walk):
            game.note(unit, BEGAN)
            start_walk(game, choice, "do" if proposing else None)
        else:
            game.then(take_move(unit))
    game.then(movement_step(faction))


def _move_options(
    game: Game, faction: str, heroes: list[Piece], due: list[Piece], proposing: bool
) -> list[Option[Choice]]:
    options = [option for unit in due for option in _unit_options(game, unit)]
    if proposing:
        return options[:1]
    options += [option for hero in heroes for option in _unit_options(game, hero) if option.verb != "stay"]
    if not due:
        bound = next((f"{name(game, hero)} has to move." for hero in heroes if _must_move(game, hero)), "")
        return [Option("done", "done", "End movement", blocked=bound, closes=True), *options]
    choice_of_minion_moves = len(options) > 1 and not moves_as_hero(game, due[0])
    if choice_of_minion_moves and not game.exhaustive and _minions_left(game, faction) > 1:
        first = options[0]
        options.insert(
            0,
            Option(
                "advance",
                "advance",
                "Advance minions",
                first.detail,
                path=first.path,
                verb="all",
                closes=True,
            ),
        )
    return options


def _free_and_due(
    game: Game, faction: str, on_map: list[Piece], tops: list[Piece]
) -> tuple[list[Piece], list[Piece]]:
    """The heroes that may move now, and the units of which one has to move before the step can end."""
    heroes = [unit for unit in on_map if moves_as_hero(game, unit)]
    minions = [unit for unit in on_map if unit not in heroes]
    stacked_heroes = {top: player_moves(game, top) for top in tops if moves_as_hero(game, top)}
    next_out = _leading(
        game, [top for top in tops if top not in stacked_heroes or stacked_heroes[top][0].steps]
    )
    hero_out = [top for top in next_out if top in stacked_heroes]
    heroes += [top for top, walks in stacked_heroes.items() if not walks[0].steps and len(walks) > 1]
    player = game.faction(faction)
    if not count(player, MINIONS_MOVING):
        return heroes, hero_out or _leading(game, minions) or next_out
    due = _leading(game, minions) or next_out
    if game.plays("hero-order", "together") and count(player, HEROES_WENT):
        heroes = [hero for hero in heroes if _must_move(game, hero)]
    between_minions = bool(due) and not moves_as_hero(game, due[0])
    return ([] if between_minions and not game.plays("hero-order", "any-time") else heroes), due


def _must_move(game: Game, hero: Piece) -> bool:
    return bool(game.hooks(Hooks.limit_walks, hero)) and player_moves(game, hero)[0].steps > 0


def _minions_left(game: Game, faction: str) -> int:
    stacked = [
        game.piece(unit) for stack in game.state.stacks if stack.owner == faction for unit in stack.units
    ]
    return sum(
        not moves_as_hero(game, unit) and not count(unit, MOVED)
        for unit in (*units_of(game, faction), *stacked)
    )


def _unit_options(game: Game, unit: Piece) -> list[Option[Choice]]:
    """Its moves or, if something happens before it moves, the option to begin."""
    prelude = game.hooks(Hooks.before_move, unit) or game.hooks(Hooks.instead_of_move, unit)
    if prelude and not count(unit, BEGAN):
        return [
            Option(
                f"{unit.id}:begin",
                unit,
                "Start its move",
                piece=unit.id,
                at=game.whereabouts(unit),
                verb="begin-move",
            )
        ]
    return [walk_option(game, walk) for walk in player_moves(game, unit)]


def _offers(game: Game, faction: str, about_to_move: list[Piece]) -> list[Offer]:
    player = game.faction(faction)
    around = [offer for unit in about_to_move for offer in offers_around_move(game, unit, False)]
    if (last := game.find(word(player, LAST_MOVER))) and last.owner == faction:
        for offer in offers_around_move(game, last, True):
            offer.key += ":after"
            around.append(offer)
    minions = {unit.id for unit in about_to_move if not moves_as_hero(game, unit)}
    for offer in around:
        offer.tasks = (begin_movement(faction, offer.piece in minions), *offer.tasks)
    return [*offers_at(game, faction, "move" if count(player, UNDER_WAY) else "start"), *around]


@task
def resume_move(game: Game, faction: str) -> None:
    """Finish a move made outside the Movement step, if a group's top fell on the way (GRP-7)."""
    if unit := next((unit for unit in units_of(game, faction) if count(unit, STEPS_LEFT)), None):
        game.note(unit, MOVED, 0)
        game.then(take_move(unit), resume_move(faction))


@task
def begin_movement(game: Game, faction: str, by_minion: bool = False) -> None:
    """Close the Start of Turn step."""
    game.note(game.faction(faction), UNDER_WAY)
    if by_minion:
        game.note(game.faction(faction), MINIONS_MOVING)
