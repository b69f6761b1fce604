"""The player that takes a person's seat: rules of thumb pick a few answers, and trials pick among them."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from tabletop.bots import reasons
from tabletop.bots.habits import Habits
from tabletop.bots.heuristic import judge, ratings, seat_asked, wants
from tabletop.bots.obeying import UnderOrders
from tabletop.bots.orders import Orders
from tabletop.bots.patience import Patience, way_out
from tabletop.bots.trials import Trials, average
from tabletop.engine.game import Game
from tabletop.engine.prompts import Offer, Option, Prompt, Question, Refused
from tabletop.engine.state import Piece
from tabletop.rules.combat.attack import Attack
from tabletop.rules.economy.prep import stacks_of
from tabletop.rules.movement.walks import Walk, moves_as_hero
from tabletop.rules.pieces.kinds import is_gate, is_hero, units_in_play

__all__ = ["Orders", "Planner", "Suggestion", "suggest"]

CANDIDATES = 4  # options that are tried, with the usual one
ESCAPES = 6
MOST_OFFERS = 3
FINALISTS = 2
SAMPLES = 3  # trials of each finalist, and of the usual answer
MARGIN = 0.04  # by which trials must favour another answer
NEAR = 2  # hexes beyond an opposing unit's reach, within which a hero's move is worth trials
# The proposal settles these. Trials hardly ever better it, and they would play on in a stalemate for ever,
# to keep the minions.
_SETTLED = (
    "stalemate",
    "absorb",
    "drain-aspect",
    "minion-depth",
    "promote-worms",
    "reconstruct",
    "upgrade-order",
)
NO_ORDERS = Orders()


class Suggestion(Struct, frozen=True):
    key: str
    reason: str


class Planner:
    """Plays every person's seat."""

    def __init__(self) -> None:
        self._answers = 0
        self._patience = Patience()

    def answer(self, game: Game) -> str:
        assert game.prompt is not None
        if game.prompt.kind in ("roll", "draw"):
            return game.chance()
        self._answers += 1
        self._patience.spend(game)
        return suggest(game, self._answers, hurried=self._patience.has_run_out(game)).key


def suggest(game: Game, seed: int, orders: Orders = NO_ORDERS, hurried: bool = False) -> Suggestion:
    """An answer to the game's prompt. `seed` is for the dice of its trials. The game is left as it is.

    When `hurried`, it only looks for the end of its turn.
    """
    prompt = game.prompt
    if prompt is None or prompt.kind in ("roll", "draw"):
        raise Refused("There is nothing to decide.")
    if hurried:
        return Suggestion(way_out(prompt, seed).key, reasons.HURRIED)
    trials = Trials(game, seat_asked(game, prompt), orders)
    plan = trials.plan(game, trials.seat)
    wanted = [(offer, wants(plan, offer)) for offer in prompt.offers]
    for offer, is_wanted in wanted:
        if is_wanted and trials.does_something(offer, seed):
            return Suggestion(offer.key, reasons.for_offer(plan, offer))
    legal = prompt.legal()
    rated = ratings(plan, prompt, legal) if legal[1:] else [0]
    ranked = [legal[index] for index in sorted(range(len(legal)), key=lambda index: -rated[index])]
    if clear := _out_of_the_way(trials, seed, plan, ranked):
        return clear
    untried = [offer for offer, is_wanted in wanted if is_wanted is None]
    offers = [offer for offer in untried if offer.key not in game.state.seen_offers][:MOST_OFFERS]
    rivals: list[Option[Any] | Offer] = [*_rivals(plan, prompt, ranked), *offers]
    better = _best_by_trial(trials, seed, plan, ranked[0], rivals) if rivals else None
    return better or Suggestion(ranked[0].key, reasons.for_option(plan, prompt, ranked[0]))


def _out_of_the_way(trials: Trials, seed: int, plan: Habits, ranked: list[Option[Any]]) -> Suggestion | None:
    """Another move, if after the usual one its minions would push a hero back into a gate."""
    game = plan.game
    walks = [option for option in ranked if isinstance(option.value, Walk) and not option.value.home]
    heroes = _in_the_way(plan) if walks and ranked[1:] else []
    pushed = trials.sent_home(ranked[0].key, seed, heroes) if heroes else []
    if not pushed:
        return None
    own = [option for option in walks if option.value.unit in pushed]
    # It can be pushed along a path, but a minion seldom leaves one.
    aside = [option for option in own if game.board.terrain(option.value.end) != "path"]
    farthest = sorted(own, key=lambda option: -plan.from_home(option.value.end))
    others = [option for option in walks if not moves_as_hero(game, option.value.unit)]
    tries = {option.key: option for option in (*own[:2], *aside[:2], *farthest[:2], *others[:3])}
    for option in tries.values():
        if option is not ranked[0] and len(trials.sent_home(option.key, seed, heroes)) < len(pushed):
            return Suggestion(option.key, reasons.for_making_way(plan, option.value, pushed[0]))
    return None


def _in_the_way(plan: Habits) -> list[Piece]:
    """The fit heroes that stand before a gate, or are about to, while minions wait to come out of it."""
    game = plan.game
    stacked = (game.piece(unit) for stack in stacks_of(game, plan.faction) for unit in stack.units)
    waiting = sum(not moves_as_hero(game, unit) for unit in stacked)
    units = (unit for faction in plan.side for unit in units_in_play(game, faction)) if waiting else ()
    heroes = (unit for unit in units if is_hero(game, unit) and not is_gate(game, unit))
    return [h for h in heroes if not plan.is_spent(h) and plan.from_home(game.whereabouts(h)) <= waiting + 1]


def _rivals(plan: Habits, prompt: Prompt, ranked: list[Option[Any]]) -> list[Option[Any]]:
    """The other options that are worth a trial."""
    first, *others = ranked
    if not others or (isinstance(plan, UnderOrders) and plan.steers(prompt.question, first)):
        return []
    if prompt.question in (Question.MOVE, Question.OWN_MOVE):
        return _escapes(plan, first, others) or _other_moves(plan, first, others)[: CANDIDATES - 1]
    if prompt.question == Question.TARGET:
        return _other_attacks(first, others)[: CANDIDATES - 1]
    if prompt.question not in _SETTLED and judge(plan, prompt, first) is None:
        # Backing out of an offer would only bring the offer round again.
        return [option for option in others if not option.closes][: CANDIDATES - 1]
    return []


def _escapes(plan: Habits, first: Option[Any], others: list[Option[Any]]) -> list[Option[Any]]:
    """For a gate in danger, more hexes are tried, and before the movement can end without it."""
    walks = [option for option in others if isinstance(option.value, Walk)]
    ends: dict[object, Option[Any]] = {}
    for option in walks:
        gate = option.value.unit
        is_next = first.key == "done" or first.piece == gate.id
        if is_next and plan.is_in_danger(gate) and plan.is_threatened(gate.at, NEAR):
            ends.setdefault(option.at, option)
    staying = [option for option in others if option.key == "done" and ends]
    return [*list(ends.values())[:ESCAPES], *staying]


def _other_moves(plan: Habits, first: Option[Any], others: list[Option[Any]]) -> list[Option[Any]]:
    game = plan.game
    walks = [option for option in (first, *others) if isinstance(option.value, Walk)]
    hero = walks[0].value.unit if walks and (first.key == "done" or first is walks[0]) else None
    if hero is None or not moves_as_hero(game, hero):
        return []
    if not any(plan.is_threatened(at, NEAR) for at in (game.whereabouts(hero), first.at) if at):
        return []
    ends: dict[object, Option[Any]] = {first.at: first}
    for option in others:
        if option.key == "done" or (option.piece == hero.id and isinstance(option.value, Walk)):
            ends.setdefault(option.at, option)
    return list(ends.values())[1:]


def _other_attacks(first: Option[Any], others: list[Option[Any]]) -> list[Option[Any]]:
    attacker = first.value.attacker if isinstance(first.value, Attack) else None
    return [
        option
        for option in others
        if option.key == "done"
        or (isinstance(option.value, Attack) and attacker in (None, option.value.attacker))
    ]


def _best_by_trial(
    trials: Trials, seed: int, plan: Habits, usual: Option[Any], rivals: Sequence[Option[Any] | Offer]
) -> Suggestion | None:
    """The rival that does clearly better than the usual answer, if one does. All meet the same dice."""
    played = {answer.key: [trials.play(answer.key, seed * SAMPLES)] for answer in (usual, *rivals)}

    def lead(rival: Option[Any] | Offer) -> float:
        return sum(average(played[rival.key]).values()) - sum(average(played[usual.key]).values())

    # Most rivals fall at the first trial, so only the best are tried with other dice.
    finalists = sorted((rival for rival in rivals if lead(rival) > MARGIN), key=lead)[-FINALISTS:]
    for answer in (usual, *finalists) if finalists else ():
        if played[answer.key][0].by_chance:
            played[answer.key] += [trials.play(answer.key, seed * SAMPLES + n) for n in range(1, SAMPLES)]
    for rival in sorted(finalists, key=lead, reverse=True):
        if lead(rival) > MARGIN and (not isinstance(rival, Offer) or trials.is_used_up(rival, seed)):
            heroes = _in_the_way(plan) if isinstance(rival, Option) and rival.verb == "move" else []
            if heroes and trials.sent_home(rival.key, seed, heroes):
                continue
            gain = reasons.greatest_gain(average(played[rival.key]), average(played[usual.key]))
            return Suggestion(rival.key, reasons.for_trial(plan, rival, usual, gain))
    return None
