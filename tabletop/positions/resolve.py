"""Plays one turn of a position down every legal choice, and reports each distinct end state once."""

from dataclasses import dataclass

import msgspec

from content.reading import Document
from tabletop.engine.game import Game
from tabletop.engine.prompts import Prompt
from tabletop.engine.state import fingerprint
from tabletop.engine.steps import Step
from tabletop.positions.load import position_game
from tabletop.positions.report import Outcome, account_of, table_of
from tabletop.positions.schema import Position
from tabletop.rules.flow.turn import take_turn

MAX_OUTCOMES = 500
MAX_STATES = 50_000

Used = tuple[tuple[str, int], ...]  # how many results of each list of dice a branch has read


@dataclass
class Resolution:
    start: Outcome
    outcomes: list[Outcome]
    truncated: bool


def resolve(document: Document[Position]) -> Resolution:
    game = position_game(document)
    listed = {piece.id for piece in game.state.pieces.values() if piece.zone != "barracks"}
    start = table_of(game)
    game.then(take_turn(document.value.turn))
    game.run()
    outcomes: dict[bytes, Outcome] = {}
    seen: set[tuple[bytes, Used]] = set()
    branches: list[tuple[Game, Used, list[Step]]] = [(game, (), [])]
    while branches:
        game, used, log = branches.pop()
        log = [*log, *game.journal.drain()]
        prompt = game.prompt
        if prompt is None:
            outcome = table_of(game)
            key = _identity(outcome, listed)
            if key not in outcomes and len(outcomes) == MAX_OUTCOMES:
                return Resolution(start, list(outcomes.values()), True)
            if key not in outcomes:
                outcomes[key] = {**outcome, **account_of(game, log)}
            continue
        if (state := (fingerprint(game.state), used)) in seen:
            continue
        if len(seen) == MAX_STATES:
            return Resolution(start, list(outcomes.values()), True)
        seen.add(state)
        if prompt.kind == "roll":
            result, used = read_dice(document, prompt, used)
            game.answer(prompt.id, result)
            branches.append((game, used, log))
            continue
        answers = [*(option.key for option in prompt.legal()), *(offer.key for offer in prompt.offers)]
        for left, answer in reversed(list(enumerate(answers))):
            twin = game.branch() if left else game
            twin.answer(prompt.id, answer)
            branches.append((twin, used, log))
    return Resolution(start, list(outcomes.values()), False)


def _identity(outcome: Outcome, listed: set[str]) -> bytes:
    """New pieces are numbered in the order of their arrival, which does not make an end state distinct."""
    pieces = sorted(
        msgspec.json.encode([name if name in listed else "", piece])
        for name, piece in outcome["pieces"].items()
    )
    return b"".join([*pieces, msgspec.json.encode(outcome["factions"])])


def read_dice(document: Document[Position], prompt: Prompt, used: Used) -> tuple[str, Used]:
    dice = document.value.dice
    name = prompt.die if isinstance(dice, dict) else ""
    results = dice.get(name, ()) if isinstance(dice, dict) else dice
    start = dict(used).get(name, 0)
    rolled = [str(result) for result in results[start : start + prompt.dice]]
    if len(rolled) < prompt.dice:
        raise document.error(
            ("dice",), f"not enough dice: another {prompt.die} result is needed ({prompt.rolled_for})"
        )
    for index, result in enumerate(rolled, start):
        if result not in prompt.bag:
            faces = ", ".join(dict.fromkeys(prompt.bag))
            where = ("dice", name, index) if name else ("dice", index)
            raise document.error(where, f"the {prompt.die} die cannot show {result}; its faces are {faces}")
    total = rolled[0] if prompt.dice == 1 else str(sum(map(int, rolled)))
    return total, tuple(sorted({**dict(used), name: start + prompt.dice}.items()))
