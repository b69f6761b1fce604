"""What a move or an attack would come to. Chances are exact: every roll is played out on a copy."""

from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import TypeVar

from msgspec import Struct

from tabletop.advice.candidates import MOVES, is_searched
from tabletop.advice.chances import falling, roll_chances
from tabletop.advice.search import Search, searched, usual_answer
from tabletop.bots.looking_ahead import blind_copy
from tabletop.engine.effects import Blow, Fall
from tabletop.engine.game import Game
from tabletop.engine.prompts import Prompt
from tabletop.engine.state import Piece, Task, freeze
from tabletop.narration.steps import told
from tabletop.rules.combat.attack import attack, attack_option
from tabletop.rules.combat.spire_fire import gunners, loaded, spires_fire
from tabletop.rules.combat.targets import unit_targets
from tabletop.rules.movement.walks import Walk
from tabletop.rules.pieces.kinds import health, is_spire, shares_gate_health
from tabletop.rules.wording import capital, listed, name

MOST_BRANCHES = 300  # beyond this the screen would lag, so no chance is given
_IN_PLAY = ("map", "stack", "under")
_FELL = "fell-in-preview"  # a note that only the copies carry

T = TypeVar("T")
Survivors = list[tuple[Fraction, frozenset[str]]]  # each chance, with the pieces that it leaves in play


class Danger(Struct, frozen=True):
    unit: str
    spires: tuple[str, ...]  # those that reach it
    falls: Fraction | None  # None if it cannot be worked out


class _Volley(Struct):
    shots: list[tuple[str, str]]  # each spire with each unit that it reaches
    standing: frozenset[str]  # the pieces in play before it
    ends: Survivors | None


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


def _only(game: Game, *tasks: Task) -> Game:
    twin = blind_copy(game, 0)
    twin.state.agenda.clear()
    twin.then(*tasks)
    twin.run()
    return twin


def _in_play(game: Game) -> frozenset[str]:
    return frozenset(
        piece.id
        for piece in game.state.pieces.values()
        if piece.zone in _IN_PLAY and _FELL not in piece.notes
        if not shares_gate_health(game, piece) or health(game, piece)
    )


def _chance_gone(ends: Survivors, piece: str) -> Fraction:
    return sum((chance for chance, left in ends if piece not in left), Fraction(0))


def dangers(game: Game, key: str) -> list[Danger] | None:
    """The coming spire fire, if a move prompt gets this answer and the rest move as proposed.

    None means that it hangs on something drawn on the way."""
    return game.prepared(("dangers", key), lambda: _dangers(game, key))


def _dangers(game: Game, key: str) -> list[Danger] | None:
    assert game.prompt is not None
    faction, twin = game.state.turn, blind_copy(game, 0)
    agenda = twin.state.agenda
    fire = [index for index, pending in enumerate(agenda) if pending.name == spires_fire.__name__]
    if not fire:
        return []
    del agenda[: fire[-1] + 1]
    moves = moves_after(game, key)
    twin.answer(game.prompt.id, key)
    while moves and (prompt := twin.prompt) and prompt.kind not in ("roll", "draw"):
        twin.answer(prompt.id, moves.pop(0) if is_searched(twin, prompt) else usual_answer(prompt))
    if (volleys := outcomes(twin, partial(_volley, faction))) is None:
        return None
    reach: dict[str, dict[str, None]] = {}
    for spire, target in (shot for _, volley in volleys for shot in volley.shots):
        reach.setdefault(target, {})[spire] = None
    return [Danger(unit, tuple(spires), _falls(volleys, unit)) for unit, spires in reach.items()]


def moves_after(game: Game, key: str) -> list[str]:
    """The best answers to the moves and attacks that follow an answer, if there are more moves to choose."""
    assert game.prompt is not None
    if is_searched(game, game.prompt) and (best := searched(game).keys)[0] == key:
        return best[1:]
    twin = blind_copy(game, 0)
    twin.answer(game.prompt.id, key)
    while (prompt := twin.prompt) and twin.state.turn == game.state.turn and prompt.kind == "choose":
        if is_searched(twin, prompt):
            return Search(twin).keys if prompt.question in MOVES else []
        twin.answer(prompt.id, usual_answer(prompt))
    return []


def _volley(faction: str, position: Game) -> _Volley:
    foes = gunners(position, faction)
    aims = (aim for foe in foes for aim in loaded(position, foe, faction).items())
    shots = [(spire.id, target.id) for spire, targets in aims for target in targets]
    if not shots:
        return _Volley(shots, frozenset(), [])
    firing = _only(position, *(spires_fire(foe, faction) for foe in foes))
    return _Volley(shots, _in_play(position), outcomes(firing, _in_play))


def _falls(volleys: list[tuple[Fraction, _Volley]], unit: str) -> Fraction | None:
    total = Fraction(0)
    for chance, volley in volleys:
        if volley.ends is None:
            return None
        if unit in volley.standing:
            total += chance * _chance_gone(volley.ends, unit)
    return total


def chance_to_defeat(game: Game, attacker: Piece, target: Piece) -> Fraction | None:
    ends = outcomes(_only(game, attack(attacker, target)), _in_play)
    return None if ends is None else _chance_gone(ends, target.id)


def attack_result(game: Game, attacker: Piece, target: Piece) -> list[str]:
    """Its damage and retaliation as they will be logged or, where a die decides, the chance of a defeat."""
    return game.prepared(("attack result", attacker, target), lambda: _attack_result(game, attacker, target))


def _attack_result(game: Game, attacker: Piece, target: Piece) -> list[str]:
    twin = _only(game, attack(attacker, target))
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


def danger_lines(game: Game, found: list[Danger]) -> list[str]:
    """One for each unit. Those that the same spires reach but cannot fell share one."""
    groups: dict[tuple[object, ...], list[Danger]] = {}
    for danger in found:
        groups.setdefault((danger.spires, danger.falls == 0 or danger.unit), []).append(danger)
    return [_danger_line(game, group) for group in groups.values()]


def _danger_line(game: Game, group: list[Danger]) -> str:
    def called(piece_id: str) -> str:
        return name(game, piece) if (piece := game.find(piece_id)) else "a new piece"

    first, units = group[0], listed(called(danger.unit) for danger in group)
    reach = f"{listed(map(called, first.spires))} {'reaches' if len(first.spires) == 1 else 'reach'}"
    return f"{reach} {units}: {'it' if len(group) == 1 else 'they'} {falling(first.falls)}"


def targets_from(game: Game, walk: Walk) -> str:
    """What a unit could attack from the end of a walk, as things stand now."""
    if walk.home or (walk.unit.zone == "stack" and not walk.steps):
        return ""
    unit = game.imagine(walk.unit, walk.end)
    options = [attack_option(game, unit, target) for target in unit_targets(game, unit)]
    return f"It can then attack {listed(f'{o.label} ({o.detail})' for o in options)}." if options else ""
