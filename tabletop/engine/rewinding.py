"""The table as it was before some steps, from their effects alone."""

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from tabletop.engine.effects import (
    CounterChange,
    Effect,
    GroundChange,
    ObjectiveChange,
    PegChange,
    PieceChange,
    PileChange,
    StackChange,
)
from tabletop.engine.game import Game
from tabletop.engine.recorder import COUNTER_FIELDS
from tabletop.engine.state import Piece, Stack, State, freeze, thaw
from tabletop.engine.steps import Step


def rewound(game: Game, steps: Sequence[Step]) -> Game:
    """`steps` are the latest, and led to `game`. What it returns is only fit to be looked at."""
    effects = [effect for step in steps for effect in step.effects]
    if not effects:
        return game
    state = thaw(freeze(game.state))
    state.agenda = []
    for effect in reversed(effects):
        _take_back(state, effect)
    return game.showing(state)


def tables_around(game: Game, steps: Sequence[Step]) -> list[Game]:
    """The table before the first of the latest steps, and then after each."""
    tables = [game]
    for step in reversed(steps):
        tables.append(rewound(tables[-1], [step]))
    return tables[::-1]


def _take_back(state: State, effect: Effect) -> None:
    match effect:
        case PieceChange(piece_id, None):
            state.pieces.pop(piece_id, None)
        case PieceChange(piece_id, before) if before:
            piece = state.pieces.setdefault(piece_id, Piece(piece_id, before.chip))
            for name, value in asdict(before).items():
                setattr(piece, name, list(value) if name in ("upgrades", "under", "gear") else value)
        case StackChange(owner, gate, at, units):
            others = [
                stack for stack in state.stacks if (stack.owner, stack.gate, stack.at) != (owner, gate, at)
            ]
            state.stacks = others + [Stack(owner, gate, at, list(units))] * bool(units)
        case CounterChange(name, value, faction=faction) if name in COUNTER_FIELDS:
            setattr(state.factions[faction], name, value)
        case CounterChange(name, value, _, faction, piece_id):
            holder = state.pieces.get(piece_id) if piece_id else state.factions.get(faction, state)
            if holder:
                holder.notes[name] = value
        case PegChange(faction, step, pegged):
            pegs = [other for other in state.factions[faction].advancements if other != step]
            state.factions[faction].advancements = pegs if pegged else [*pegs, step]
        case PileChange(name, added, taken):
            pile = state.piles.setdefault(name, [])
            for entry in added:
                if entry in pile:
                    pile.remove(entry)
            state.piles[name] = sorted([*pile, *taken])
        case GroundChange(tile, laid):
            state.earthscapes = [other for other in state.earthscapes if other != tile] + [tile] * (not laid)
        case ObjectiveChange(number, met):
            state.objectives = sorted({*state.objectives} - {number} if met else {*state.objectives, number})


def at_step(game: Game, step: Step) -> Game:
    """The same table, in the wave, phase and turn in which the step was told."""
    state = game.state
    if step.when is None or step.when == (state.wave, state.phase, state.turn):
        return game
    wave, phase, turn = step.when
    return game.showing(replace(state, wave=wave, phase=phase, turn=turn))
