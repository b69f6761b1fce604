"""What an attack would come to. Chances are exact: every roll is played out on a copy."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from tabletop.advice.chances import falling, roll_chances
from tabletop.advice.proposal import usual_answer
from tabletop.bots.looking_ahead import blind_copy
from tabletop.engine.effects import Blow, Fall
from tabletop.engine.game import Game
from tabletop.engine.prompts import Prompt
from tabletop.engine.state import Piece, Task, freeze
from tabletop.narration.steps import told
from tabletop.rules.combat.attack import attack, attack_option
from tabletop.rules.combat.targets import unit_targets
from tabletop.rules.movement.walks import Walk
from tabletop.rules.pieces.kinds import health, is_spire, shares_gate_health
from tabletop.rules.wording import capital, listed, name

MOST_BRANCHES = 300  # beyond this the screen would lag, so no chance is given
_IN_PLAY = ("map", "stack", "under")
_FELL = "fell-in-preview"  # a note that only the copies carry

T = TypeVar("T")
Survivors = list[tuple[Fraction, frozenset[str]]]  # each chance, with the pieces that it leaves in play


def _settle(game: Game) -> Game:
    """Takes each usual answer, up to the next die or draw."""
    while game.prompt and game.prompt.kind not in ("roll", "draw"):
        game.answer(game.prompt.id, usual_answer(game.prompt))
    return game


def _note_falls(game: Game) -> None:
    """A fallen chip may stay on the table, under a spire or on another side, and a snapshot has no steps."""
    for effect in (effect for step in game.journal.steps for effect in step.effects):
        if isinstance(effect, Fall) and (piece := game.find(effect.piece)):
            piece.notes[_FELL] = 1


def outcomes(game: Game, look: Callable[[Game], T]) -> list[tuple[Fraction, T]] | None:
    """What `look` sees at each end that a copy's agenda can come to.

    None if there are too many, or a draw comes first. A game takes twenty times the memory of its snapshot,
    so only snapshots wait their turn.
    """
    waiting: dict[bytes, Prompt] = {}
    seen: dict[bytes, T] = {}
    chances: dict[bytes, Fraction] = defaultdict(Fraction)

    def reach(branch: Game, chance: Fraction) -> None:
        _note_falls(_settle(branch))
        snapshot = freeze(branch.state)  # rolls that come to the same are followed once
        chances[snapshot] += chance
        if branch.prompt:
            waiting[snapshot] = branch.prompt
        elif snapshot not in seen:
            seen[snapshot] = look(branch)

    reach(game, Fraction(1))
    branches = 0
    while waiting:
        snapshot = next(iter(waiting))
        prompt, chance = waiting.pop(snapshot), chances.pop(snapshot)
        if prompt.kind == "draw" or branches > MOST_BRANCHES:
            return None
        for result, share in roll_chances(prompt).items():
            branch = game.branch(snapshot, prompt)
            branch.answer(prompt.id, result)
            reach(branch, chance * share)
            branches += 1
    return [(chances[snapshot], sight) for snapshot, sight in seen.items()]


def only(game: Game, *tasks: Task) -> Game:
    twin = blind_copy(game, 0)
    twin.state.agenda.clear()
    twin.then(*tasks)
    twin.run()
    return twin


def in_play(game: Game) -> frozenset[str]:
    return frozenset(
        piece.id
        for piece in game.state.pieces.values()
        if piece.zone in _IN_PLAY and _FELL not in piece.notes
        if not shares_gate_health(game, piece) or health(game, piece)
    )


def chance_gone(ends: Survivors, piece: str) -> Fraction:
    return sum((chance for chance, left in ends if piece not in left), Fraction(0))


def chance_to_defeat(game: Game, attacker: Piece, target: Piece) -> Fraction | None:
    ends = outcomes(only(game, attack(attacker, target)), in_play)
    return None if ends is None else chance_gone(ends, target.id)


def attack_result(game: Game, attacker: Piece, target: Piece) -> list[str]:
    """Its damage and retaliation as they will be logged or, where a die decides, the chance of a defeat."""
    return game.prepared(("attack result", attacker, target), lambda: _attack_result(game, attacker, target))


def _attack_result(game: Game, attacker: Piece, target: Piece) -> list[str]:
    twin = only(game, attack(attacker, target))
    shown = [each for each in told(twin, twin.journal.steps) if each.step.is_visible]
    steps = [each.step for each in shown]
    lines = [str(line) for each in shown for line in (each.step.text, *each.lines)][1:]
    if twin.prompt and twin.prompt.kind == "roll":
        chance = chance_to_defeat(game, attacker, target)
        return [*lines, f"{capital(name(game, target))} {falling(chance)}"]
    if twin.prompt and twin.prompt.kind != "confirm":
        return [*lines, f"Then: {twin.prompt.title}"]
    blows = (effect for step in steps for effect in step.effects if isinstance(effect, Blow))
    answered = is_spire(game, attacker) or any(blow.hit.kind == "retaliation" for blow in blows)
    excused = any(reason.rule == "RET-1" for step in steps for reason in step.why)  # it has said why not
    return lines if answered or excused else [*lines, "No retaliation"]


def targets_from(game: Game, walk: Walk) -> str:
    """What a unit could attack from the end of a walk, as things stand now."""
    if walk.home or (walk.unit.zone == "stack" and not walk.steps):
        return ""
    unit = game.imagine(walk.unit, walk.end)
    options = [attack_option(game, unit, target) for target in unit_targets(game, unit)]
    return f"It can then attack {listed(f'{o.label} ({o.detail})' for o in options)}." if options else ""
