"""The whole of what a person's minions would do if every proposal were taken, worked out on a copy."""

from itertools import takewhile

from msgspec import Struct

from tabletop.engine.game import Game
from tabletop.engine.prompts import Prompt, Question, Refused
from tabletop.engine.steps import Step
from tabletop.narration.steps import worded
from tabletop.rules.combat.attack import Attack
from tabletop.rules.movement.walks import moves_as_hero


class Proposal(Struct, frozen=True):
    keys: tuple[str, ...]  # the answers, in order
    steps: list[Step]  # what they do within this turn, in words
    then: str  # what it stops for, or nothing if the turn is over
    question: Prompt | None  # that stop, if it is a die or a plain either-or


def propose(game: Game) -> Proposal | None:
    """It runs up to a die, a real decision, a new optional ability or the end of the turn."""
    if game.prompt is None or not _can_propose(game, game.prompt):
        return None
    return game.prepared("proposal", lambda: _play_proposal(game.branch()))


def _play_proposal(twin: Game) -> Proposal:
    keys = _take_proposals(twin)
    steps = worded(twin, twin.journal.steps)[: len(_this_turn(twin))]
    if twin.prompt is None or _turn_is_over(twin):
        return Proposal(keys, steps, "", None)
    if _has_new_offer(twin, twin.prompt):
        return Proposal(keys, steps, "an optional ability", None)
    return Proposal(keys, steps, twin.prompt.title, twin.prompt if _is_plain(twin.prompt) else None)


def _is_plain(prompt: Prompt) -> bool:
    if prompt.kind == "roll":
        return not prompt.legend and prompt.is_numbered
    simple = not any(o.at or o.chip or o.blocked or o.rule or o.price for o in prompt.options)
    return prompt.kind == "choose" and len(prompt.options) == 2 and simple and not prompt.offers


def follow_proposal(game: Game) -> None:
    """Does what `propose` has shown. Those steps have been read, so they are not shown again."""
    if game.prompt is None or not _can_propose(game, game.prompt):
        raise Refused("Nothing is proposed now.")
    _take_proposals(game)
    read = _this_turn(game)
    if game.prompt and not _turn_is_over(game) and read and read[-1].kind == "info":
        read.pop()  # it announces what is asked next, such as a spire's shot
    for step in read:
        step.kind = "quiet" if step.kind == "quiet" else "read"


def _take_proposals(game: Game) -> tuple[str, ...]:
    keys = list[str]()
    while game.prompt and not _turn_is_over(game) and (not keys or _is_routine(game, game.prompt)):
        keys.append(game.prompt.default)
        game.answer(game.prompt.id, keys[-1])
    return tuple(keys)


def _this_turn(game: Game) -> list[Step]:
    return list(takewhile(lambda step: step.kind != "heading", game.journal.steps))


def _turn_is_over(game: Game) -> bool:
    return any(step.kind == "heading" for step in game.journal.steps)


def _can_propose(game: Game, prompt: Prompt) -> bool:
    """Whether the proposed answer is a minion's move or an attack. Where a hero goes is never proposed."""
    option = next((option for option in prompt.options if option.key == prompt.default), None)
    if (
        option is None
        or prompt.question not in (Question.MOVE, Question.TARGET)
        or prompt.faction != game.state.turn
    ):
        return False
    if option.verb == "all":
        return True
    unit = game.find(option.piece)
    if unit is None:
        return False
    if prompt.question == Question.MOVE:
        return not moves_as_hero(game, unit)
    return not any(other.closes for other in prompt.options) or _is_worth_it(option.value)


def _is_worth_it(strike: object) -> bool:
    """An attack that may be left is proposed only if it does harm."""
    return isinstance(strike, Attack) and strike.harm.hurts


def _is_routine(game: Game, prompt: Prompt) -> bool:
    if _has_new_offer(game, prompt):
        return False
    if prompt.kind == "confirm":
        return all(pending.name not in ("declare_result", "declare_winners") for pending in game.state.agenda)
    actors = filter(None, (game.find(option.piece) for option in prompt.options))
    hero_may_move = prompt.question == Question.MOVE and any(moves_as_hero(game, actor) for actor in actors)
    return _can_propose(game, prompt) and not hero_may_move


def _has_new_offer(game: Game, prompt: Prompt) -> bool:
    state = game.state
    return any(
        offer.stops and offer.key not in state.seen_offers and state.habits.get(offer.rule) != "never"
        for offer in prompt.offers
    )
