"""The whole of what a person's units would do if every proposal were taken, worked out on a copy."""

from itertools import takewhile

from msgspec import Struct

from tabletop.advice.candidates import MOVES, is_searched, moves_hero
from tabletop.advice.reasons import why
from tabletop.advice.search import Search, searched
from tabletop.bots.looking_ahead import blind_copy
from tabletop.engine.game import Game
from tabletop.engine.prompts import Prompt, Refused
from tabletop.engine.rewinding import rewound
from tabletop.engine.steps import Step
from tabletop.narration.steps import worded
from tabletop.rules.movement.walks import Walk
from tabletop.rules.pieces.kinds import is_hero
from tabletop.rules.wording import plain_name


class Proposal(Struct, frozen=True):
    keys: tuple[str, ...]  # the answers, in order
    steps: list[Step]  # what they do within this turn, in words; none if it is best not to attack
    then: str  # what it stops for, or nothing if the turn is over
    question: Prompt | None  # that stop, if it is a die or a plain either-or
    why: str
    losses: tuple[str, ...]  # my pieces that fall in those steps
    hazards: tuple[str, ...]  # what the moves would cost, such as a toll for water or a hero pushed aside
    game: Game  # the table after them, only fit to be looked at
    told: list[Step]  # the same steps without their words, to rewind `game` by


def propose(game: Game) -> Proposal | None:
    """It runs up to a die, a real decision, a new optional ability or the end of the turn.

    Where a hero goes is left to the player, unless a move wins or saves something outright.
    """
    prompt = game.prompt
    if prompt is None or not is_searched(game, prompt) or not _has_actor(prompt):
        return None
    return game.prepared("proposal", lambda: _proposal(game, prompt, searched(game)))


def _proposal(game: Game, prompt: Prompt, search: Search) -> Proposal | None:
    first = next(option for option in prompt.options if option.key == search.keys[0])
    if prompt.question in MOVES and first.key == prompt.default and (first.closes or moves_hero(game, first)):
        return None
    twin = blind_copy(game, 0)
    keys, hazards = _play(twin, search.keys)
    told, everything = _this_turn(twin), twin.journal.steps
    end = rewound(twin, everything[len(told) :])
    losses = tuple(dict.fromkeys(piece for kind, piece in search.stakes.events(end, told) if kind == "loss"))
    then, question = _stop(twin)
    reason = why(game, search, first)
    return Proposal(keys, worded(end, told), then, question, reason, losses, hazards, end, told)


def _stop(twin: Game) -> tuple[str, Prompt | None]:
    if twin.prompt is None or _turn_is_over(twin):
        return "", None
    if _has_new_offer(twin, twin.prompt):
        return "an optional ability", None
    return twin.prompt.title, twin.prompt if _is_plain(twin.prompt) else None


def _is_plain(prompt: Prompt) -> bool:
    if prompt.kind == "roll":
        return not prompt.legend and prompt.is_numbered
    simple = not any(o.at or o.chip or o.blocked or o.rule or o.price for o in prompt.options)
    return prompt.kind == "choose" and len(prompt.options) == 2 and simple and not prompt.offers


def follow_proposal(game: Game) -> None:
    """Does what `propose` has shown. Those steps have been read, so they are not shown again."""
    if (proposal := propose(game)) is None:
        raise Refused("Nothing is proposed now.")
    earlier = len(game.journal.steps)
    for key in proposal.keys:
        assert game.prompt is not None
        game.answer(game.prompt.id, key)
    read = game.journal.steps[earlier : earlier + len(proposal.told)]
    if proposal.then and read and read[-1].kind == "info":
        read.pop()  # it announces what is asked next, such as a spire's shot
    for step in read:
        step.kind = "quiet" if step.kind == "quiet" else "read"


def _play(game: Game, line: list[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The answers that it gives, and the hazards of their moves."""
    keys, hazards, line = list[str](), list[str](), [*line]
    while (prompt := game.prompt) and not _turn_is_over(game) and (not keys or _is_routine(game, prompt)):
        keys.append(prompt.default if prompt.kind == "confirm" else line.pop(0))
        walk = next((option.value for option in prompt.options if option.key == keys[-1]), None)
        hazards += _hazards(game, walk) if isinstance(walk, Walk) else []
        game.answer(prompt.id, keys[-1])
    return tuple(keys), tuple(hazards)


def _hazards(game: Game, walk: Walk) -> list[str]:
    mover = plain_name(game, walk.unit)
    pushed = (other for other, _ in walk.displaced if is_hero(game, other))
    return [
        *(f"{mover}: {hazard}" for hazard in walk.hazards),
        *(f"{mover} displaces {plain_name(game, hero)}" for hero in pushed),
    ]


def _this_turn(game: Game) -> list[Step]:
    return list(takewhile(lambda step: step.kind != "heading", game.journal.steps))


def _turn_is_over(game: Game) -> bool:
    return any(step.kind == "heading" for step in game.journal.steps)


def _has_actor(prompt: Prompt) -> bool:
    return any(option.piece for option in prompt.legal())


def _is_routine(game: Game, prompt: Prompt) -> bool:
    if _has_new_offer(game, prompt):
        return False
    if prompt.kind == "confirm":
        news = ("declare_result", "declare_winners", "announce_objective")
        return all(pending.name not in news for pending in game.state.agenda)
    hero_may_move = any(moves_hero(game, option) for option in prompt.options)
    return is_searched(game, prompt) and _has_actor(prompt) and not hero_may_move


def _has_new_offer(game: Game, prompt: Prompt) -> bool:
    state = game.state
    return any(
        offer.stops and offer.key not in state.seen_offers and state.habits.get(offer.rule) != "never"
        for offer in prompt.offers
    )
