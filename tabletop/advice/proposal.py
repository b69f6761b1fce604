"""The whole of what a person's units would do if every proposal were taken, worked out on a copy."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from msgspec import Struct

from tabletop.advice.falls import effects_of, fallen, side_of
from tabletop.bots.looking_ahead import blind_copy
from tabletop.engine.effects import Blow
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option, Prompt, Question
from tabletop.engine.rewinding import rewound
from tabletop.engine.state import Piece
from tabletop.engine.steps import Step
from tabletop.narration.steps import worded
from tabletop.rules.movement.walks import Walk, moves_as_hero
from tabletop.rules.pieces.kinds import is_hero, is_spire
from tabletop.rules.wording import capital, plain_name, plural

MOVES = (Question.MOVE, Question.OWN_MOVE)


class Turn(Struct, frozen=True):
    """What the search has found."""

    keys: tuple[str, ...]  # the answer to each move and attack, up to the first die
    why: str


class Proposal(Struct, frozen=True):
    keys: tuple[str, ...]  # the answers, in order
    steps: list[Step]  # what they do within this turn, in words; none if it is best not to attack
    then: str  # what it stops for, or nothing if the turn is over
    question: Prompt | None  # that stop, if it is a die or a plain either-or
    why: str
    losses: tuple[str, ...]  # my pieces that fall in those steps
    hazards: tuple[str, ...]  # what else it costs: health, a toll for water, a hero pushed aside
    game: Game  # the table after them, only fit to be looked at
    told: list[Step]  # the same steps without their words, to rewind `game` by


def is_searched(game: Game, prompt: Prompt) -> bool:
    """Whether it asks the person whose turn it is for a move or an attack."""
    mine = prompt.faction == game.state.turn and game.state.phase == "onslaught"
    return mine and prompt.question in (*MOVES, Question.TARGET)


def is_proposable(game: Game, prompt: Prompt) -> bool:
    return is_searched(game, prompt) and any(option.piece for option in prompt.legal())


def moves_hero(game: Game, option: Option[Any]) -> bool:
    unit = game.find(option.piece)
    return unit is not None and option.verb != "attack" and moves_as_hero(game, unit)


def usual_answer(prompt: Prompt) -> str:
    return prompt.default or prompt.legal()[0].key


def played_out(game: Game, turn: Turn) -> Proposal:
    """It runs up to a die, a real decision, a new optional ability or the end of the turn."""
    return game.prepared((turn, game.prompt and game.prompt.id), lambda: _played_out(game, turn))


def _played_out(game: Game, turn: Turn) -> Proposal:
    twin = blind_copy(game, 0)
    keys, hazards = _play(twin, turn.keys)
    everything = twin.journal.steps
    told = _this_turn(everything)
    end = rewound(twin, everything[len(told) :])
    side = side_of(game, game.state.turn)
    gone = (game.find(fallen(end, effect)) for effect in effects_of(told))
    losses = tuple(dict.fromkeys(piece.id for piece in gone if piece and piece.owner in side))
    then, question = _stop(twin, everything)
    hazards += tuple(_wounds(game, told, side, losses))
    return Proposal(keys, worded(end, told), then, question, turn.why, losses, hazards, end, told)


def _wounds(game: Game, steps: list[Step], side: set[str], losses: tuple[str, ...]) -> list[str]:
    """The health and upgrades that it costs the pieces of my side that stay in play."""
    lost = Counter[str]()
    for effect in effects_of(steps):
        if isinstance(effect, Blow) and effect.hit.target not in losses:
            lost[effect.hit.target] += effect.harm.health + effect.harm.upgrades
    hurt = (piece for piece in map(game.find, +lost) if piece and piece.owner in side)
    return [_wound(game, piece, lost[piece.id]) for piece in hurt]


def _wound(game: Game, piece: Piece, points: int) -> str:
    called = "your partner’s " * (piece.owner != game.state.turn) + plain_name(game, piece)
    loss = f"loses {plural(points, 'upgrade')}" if is_spire(game, piece) else f"takes {points} damage"
    return capital(f"{called} {loss}")


def _stop(game: Game, steps: list[Step]) -> tuple[str, Prompt | None]:
    if game.prompt is None or _turn_is_over(steps):
        return "", None
    if _has_new_offer(game, game.prompt):
        return "an optional ability", None
    return game.prompt.title, game.prompt if _is_plain(game.prompt) else None


def _is_plain(prompt: Prompt) -> bool:
    if prompt.kind == "roll":
        return not prompt.legend and prompt.is_numbered
    simple = not any(o.at or o.chip or o.blocked or o.rule or o.price for o in prompt.options)
    return prompt.kind == "choose" and len(prompt.options) == 2 and simple and not prompt.offers


def follow_proposal(game: Game, keys: Sequence[str]) -> None:
    """Gives a proposal's answers. Its steps have been read, so they are not shown again."""
    earlier = len(game.journal.steps)
    for place, key in enumerate(keys):
        prompt = game.prompt
        if prompt is None or (place and all(option.key != key for option in prompt.legal())):
            break  # it is being played again with corrected figures, so the rest is asked anew
        game.answer(prompt.id, key)
    steps = game.journal.steps[earlier:]
    read = _this_turn(steps)
    if _stop(game, steps)[0] and read and read[-1].kind == "info":
        read.pop()  # it announces what is asked next, such as a spire's shot
    for step in read:
        step.kind = "quiet" if step.kind == "quiet" else "read"


def _play(game: Game, answers: Sequence[str]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The answers that it gives, and the hazards of their moves."""
    keys, hazards, line = list[str](), list[str](), [*answers]
    while (prompt := game.prompt) and not _turn_is_over(game.journal.steps):
        if keys and not is_routine(game, prompt):
            break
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


def _this_turn(steps: list[Step]) -> list[Step]:
    return list(takewhile(lambda step: step.kind != "heading", steps))


def _turn_is_over(steps: list[Step]) -> bool:
    return any(step.kind == "heading" for step in steps)


def is_routine(game: Game, prompt: Prompt) -> bool:
    """Whether a proposal runs on through it."""
    if _has_new_offer(game, prompt):
        return False
    if prompt.kind == "confirm":
        news = ("declare_result", "declare_winners", "announce_objective")
        return all(pending.name not in news for pending in game.state.agenda)
    hero_may_move = any(moves_hero(game, option) for option in prompt.options)
    return is_proposable(game, prompt) and not hero_may_move


def _has_new_offer(game: Game, prompt: Prompt) -> bool:
    state = game.state
    return any(
        offer.stops and offer.key not in state.seen_offers and state.habits.get(offer.rule) != "never"
        for offer in prompt.offers
    )
