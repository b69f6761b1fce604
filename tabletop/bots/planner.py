"""The player that takes a person's seat: rules of thumb pick a few answers, and trials pick among them."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from tabletop.bots import reasons
from tabletop.bots.heuristic import judge, ratings, seat_asked, wants
from tabletop.bots.orders import Orders, UnderOrders
from tabletop.bots.plan import Plan
from tabletop.bots.trials import Trials, average
from tabletop.engine.game import Game
from tabletop.engine.prompts import Offer, Option, Prompt, Question, Refused
from tabletop.rules.combat.attack import Attack
from tabletop.rules.movement.walks import Walk, moves_as_hero

__all__ = ["Orders", "Planner", "Suggestion", "suggest"]

CANDIDATES = 4  # options that are tried, with the usual one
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

    def answer(self, game: Game) -> str:
        assert game.prompt is not None
        if game.prompt.kind in ("roll", "draw"):
            return game.chance()
        self._answers += 1
        return suggest(game, self._answers).key


def suggest(game: Game, seed: int, orders: Orders = NO_ORDERS) -> Suggestion:
    """An answer to the game's prompt. `seed` is for the dice of its trials. The game is left as it is."""
    prompt = game.prompt
    if prompt is None or prompt.kind in ("roll", "draw"):
        raise Refused("There is nothing to decide.")
    trials = Trials(game, seat_asked(game, prompt), orders)
    plan = trials.plan(game, trials.seat)
    wanted = [(offer, wants(plan, offer)) for offer in prompt.offers]
    for offer, is_wanted in wanted:
        if is_wanted and trials.does_something(offer, seed):
            return Suggestion(offer.key, reasons.for_offer(plan, offer))
    legal = prompt.legal()
    rated = ratings(plan, prompt, legal) if legal[1:] else [0]
    ranked = [legal[index] for index in sorted(range(len(legal)), key=lambda index: -rated[index])]
    untried = [offer for offer, is_wanted in wanted if is_wanted is None]
    offers = [offer for offer in untried if offer.key not in game.state.seen_offers][:MOST_OFFERS]
    rivals: list[Option[Any] | Offer] = [*_rivals(plan, prompt, ranked), *offers]
    better = _best_by_trial(trials, seed, ranked[0], rivals) if rivals else None
    return better or Suggestion(ranked[0].key, reasons.for_option(plan, prompt, ranked[0]))


def _rivals(plan: Plan, prompt: Prompt, ranked: list[Option[Any]]) -> list[Option[Any]]:
    """The other options that are worth a trial."""
    first, *others = ranked
    if not others or (isinstance(plan, UnderOrders) and plan.steers(prompt.question, first)):
        return []
    if prompt.question in (Question.MOVE, Question.OWN_MOVE):
        return _other_moves(plan, first, others)[: CANDIDATES - 1]
    if prompt.question == Question.TARGET:
        return _other_attacks(first, others)[: CANDIDATES - 1]
    if prompt.question not in _SETTLED and judge(plan, prompt, first) is None:
        # Backing out of an offer would only bring the offer round again.
        return [option for option in others if not option.closes][: CANDIDATES - 1]
    return []


def _other_moves(plan: Plan, first: Option[Any], others: list[Option[Any]]) -> list[Option[Any]]:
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
    trials: Trials, seed: int, usual: Option[Any], rivals: Sequence[Option[Any] | Offer]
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
            return Suggestion(
                rival.key, reasons.for_gain(average(played[rival.key]), average(played[usual.key]))
            )
    return None
