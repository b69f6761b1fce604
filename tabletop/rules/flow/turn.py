"""One faction's Onslaught turn, step by step (TURN, END-1)."""

from tabletop.engine.events import Move
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import task
from tabletop.rules.combat.spire_fire import gunners, spires_fire, under_fire
from tabletop.rules.combat.step import attack_step, gates_answer
from tabletop.rules.flow.ending import review
from tabletop.rules.flow.offers import offers_at
from tabletop.rules.movement.step import movement_step
from tabletop.rules.pieces.kinds import is_hero, units_in_play, units_of
from tabletop.rules.wording import capital, whose

CAMPFIRE = "campfire"
_AT_CAMPFIRE = "wave.campfire"  # on the faction


def turn_name(game: Game, faction: str) -> str:
    return capital(f"{whose(game, faction).removeprefix('the ')} turn")


@task
def take_turn(game: Game, faction: str) -> None:
    """Take an Onslaught turn."""
    game.forget("turn")
    game.update(game.state, turn=faction, seen_offers=[])
    game.say("{:turn}", faction, kind="heading")
    if not any(units_in_play(game, foe) for foe in game.faction(faction).foes):
        game.note(game.faction(faction), _AT_CAMPFIRE)
    _rest_heroes(game, faction)
    game.then(
        *game.reactions(Hooks.turn_started, faction),
        movement_step(faction),
        end_movement(faction),
        *(spires_fire(gunner, faction) for gunner in gunners(game, faction)),
        attack_step(faction),
        gates_answer(faction),
        last_chance(faction),
        end_turn(faction),
    )


def cut_turn_short(game: Game) -> bool:
    """Drops the steps still to come, and says whether there were any. An effect under way is finished."""
    steps = (movement_step, end_movement, before_fire, spires_fire, attack_step, gates_answer, last_chance)
    dropped, agenda = {step.__name__ for step in (*steps, end_turn)}, game.state.agenda
    before = len(agenda)
    agenda[:] = [pending for pending in agenda if pending.rule or pending.name not in dropped]
    return len(agenda) < before


def _rest_heroes(game: Game, faction: str) -> None:
    heroes = [unit for unit in units_of(game, faction) if is_hero(game, unit)]
    if heroes and count(game.faction(faction), _AT_CAMPFIRE):
        for hero in heroes:
            game.update(hero, idle=CAMPFIRE)
        game.say("Campfire", piece=heroes[0], rule="END-1")


class Campfire(Rule, always=True):
    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        """A hero in a stack deploys before it rests, or it would hold up the minions below it (END-2)."""
        if unit.owner and count(game.faction(unit.owner), _AT_CAMPFIRE):
            _rest_heroes(game, unit.owner)


@task
def end_movement(game: Game, faction: str) -> None:
    """End the Movement step."""
    game.then(*game.reactions(Hooks.movement_ended, faction), before_fire(faction))


@task
def before_fire(game: Game, faction: str) -> None:
    """Offer what may be done before spires fire."""
    if (
        not game.is_ai(faction)
        and under_fire(game, faction)
        and (offers := offers_at(game, faction, "ready"))
    ):
        game.offer(faction, "Spires fire", "Opposing spires fire next.", offers)


@task
def last_chance(game: Game, faction: str) -> None:
    """Offer what may be done at the end of the turn."""
    if offers := offers_at(game, faction, "end"):
        game.confirm(faction, "End turn", offers=offers)


@task
def end_turn(game: Game, faction: str) -> None:
    """End the turn."""
    game.then(*game.reactions(Hooks.turn_ended, faction), review())
