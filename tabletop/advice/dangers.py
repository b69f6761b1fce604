"""The spire fire that would follow a move, with the exact chance of each fall."""

from fractions import Fraction
from functools import partial

from msgspec import Struct

from tabletop.advice.caution import careful_search
from tabletop.advice.chances import falling
from tabletop.advice.odds import Survivors, chance_gone, in_play, only, outcomes
from tabletop.advice.proposal import MOVES, is_searched, usual_answer
from tabletop.bots.looking_ahead import blind_copy
from tabletop.engine.game import Game
from tabletop.rules.combat.spire_fire import gunners, loaded, spires_fire
from tabletop.rules.wording import listed, name


class Danger(Struct, frozen=True):
    unit: str
    spires: tuple[str, ...]  # those that reach it
    falls: Fraction | None  # None if it cannot be worked out


class _Volley(Struct):
    shots: list[tuple[str, str]]  # each spire with each unit that it reaches
    standing: frozenset[str]  # the pieces in play before it
    ends: Survivors | None


def dangers(game: Game, key: str) -> list[Danger] | None:
    """The coming spire fire, if a move prompt gets this answer and the rest move as proposed.

    None means that it hangs on something drawn on the way."""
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
    if is_searched(game, game.prompt) and (best := careful_search(game)[0].keys)[0] == key:
        return best[1:]
    twin = blind_copy(game, 0)
    twin.answer(game.prompt.id, key)
    while (prompt := twin.prompt) and twin.state.turn == game.state.turn and prompt.kind == "choose":
        if is_searched(twin, prompt):
            return careful_search(twin)[0].keys if prompt.question in MOVES else []
        twin.answer(prompt.id, usual_answer(prompt))
    return []


def _volley(faction: str, position: Game) -> _Volley:
    foes = gunners(position, faction)
    aims = (aim for foe in foes for aim in loaded(position, foe, faction).items())
    shots = [(spire.id, target.id) for spire, targets in aims for target in targets]
    if not shots:
        return _Volley(shots, frozenset(), [])
    firing = only(position, *(spires_fire(foe, faction) for foe in foes))
    return _Volley(shots, in_play(position), outcomes(firing, in_play))


def _falls(volleys: list[tuple[Fraction, _Volley]], unit: str) -> Fraction | None:
    total = Fraction(0)
    for chance, volley in volleys:
        if volley.ends is None:
            return None
        if unit in volley.standing:
            total += chance * chance_gone(volley.ends, unit)
    return total


def fire_after(game: Game, key: str, unit: str) -> list[str] | None:
    """`dangers` in words, for one unit or for all."""
    found = dangers(game, key)
    return None if found is None else danger_lines(game, [each for each in found if unit in ("", each.unit)])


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
