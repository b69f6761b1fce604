"""Who is against a faction in this wave, whether or not their stacks have been built yet."""

from collections import Counter

from msgspec import Struct

from content.figures import UPGRADES
from content.scenario import StackRow
from tabletop.engine.game import Game
from tabletop.engine.state import Piece, count
from tabletop.rules.flow.waves import HAD_TURN
from tabletop.rules.pieces.kinds import gates
from tabletop.scenarios.chapters.wave_table import planned_stacks


class Entry(Struct, frozen=True):
    top: Piece  # it need not be in the game
    beneath: int = 0


class Force(Struct, frozen=True):
    row: StackRow
    entries: list[Entry]


def force_of(game: Game, row: StackRow) -> Force:
    entries = []
    for number, entry in enumerate(row.units):
        parts = [part for part in ((entry,) if isinstance(entry, str) else entry) if part not in UPGRADES]
        units = [part for part in parts if game.kit.chips[part.removesuffix("*")].kind != "equipment"]
        for unit in units[:1]:
            chip = game.kit.chips[unit.removesuffix("*")]
            promoted = unit.endswith("*") and chip.promoted is not None
            piece = Piece(f"coming {row.faction} {number} {unit}", chip.id, row.faction, promoted=promoted)
            entries.append(Entry(piece, len(units) - 1))
    return Force(row, entries)


def against(game: Game, faction: str) -> list[Force]:
    """In the Prep Phase, in turn order. A person who has yet to choose is not listed."""
    forces = []
    for foe in (other for other in game.state.order if other in game.faction(faction).foes):
        forces += _built(game, foe)
        if game.is_ai(foe) and not count(game.faction(foe), HAD_TURN):
            forces += (force_of(game, row) for row in _still_to_build(game, foe))
    return [force for force in forces if force.entries]


def _built(game: Game, faction: str) -> list[Force]:
    forces = []
    for stack in (stack for stack in game.state.stacks if stack.owner == faction):
        tops = [game.piece(unit) for unit in stack.units]
        groups = tuple(tuple(_as_printed(game.piece(unit)) for unit in (top.id, *top.under)) for top in tops)
        row = StackRow(faction=faction, units=groups)
        forces.append(Force(row, [Entry(top, len(top.under)) for top in tops]))
    return forces


def _as_printed(unit: Piece) -> str:
    return unit.chip + "*" * unit.promoted


def _still_to_build(game: Game, faction: str) -> list[StackRow]:
    """Without the chips that the barracks lack, or the stacks of a gate that has fallen."""
    held = Counter(piece.chip for piece in game.pieces(faction, "barracks"))

    def is_there(part: str) -> bool:
        if part in UPGRADES:
            return True
        chip = game.kit.chips[part.removesuffix("*")]
        face = chip.id if held[chip.id] > 0 else chip.reverse
        held[face] -= 1
        return held[face] >= 0

    rows = []
    for row in planned_stacks(game, faction):
        if row.letter or row.chip or gates(game, faction):
            entries = (tuple(filter(is_there, (e,) if isinstance(e, str) else e)) for e in row.units)
            rows.append(StackRow(faction=faction, units=tuple(filter(None, entries))))
    return rows
