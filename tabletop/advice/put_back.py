"""What to change on the table to turn one moment of a game into another."""

from collections.abc import Hashable, Iterable, Sequence

from tabletop.engine.effects import (
    Change,
    GroundChange,
    PieceChange,
    StackChange,
    needs_a_hand,
    net,
    phrase,
    subject_of,
)
from tabletop.engine.game import Game
from tabletop.engine.recorder import changes_between
from tabletop.engine.steps import Step, visible


def put_back(tables: Iterable[Game], wanted: Game, coming: Sequence[Step] = ()) -> list[Step]:
    """The real table is any mix of `tables`. What the `coming` steps will change anyway is left to them."""
    told = {
        _key(effect): effect for effect in net(effect for step in visible(coming) for effect in step.effects)
    }
    changes: dict[Hashable, tuple[Game, Change]] = {}
    for table in tables:
        for change in filter(needs_a_hand, changes_between(table.state, wanted.state, wanted.counted)):
            if not _is_same(change, told.get(_key(change))):
                changes.setdefault(_key(change), (table, change))
    steps: list[Step] = []
    stacks = Step(headline=phrase("Deployment stacks"), outright=True)
    trackers = Step(headline=phrase("Trackers"), outright=True)
    for table, change in changes.values():
        if isinstance(change, GroundChange):
            headline = phrase("Earthscape {}", change.earthscape.tile)
            steps.append(
                Step(path=(change.earthscape.at,), headline=headline, effects=[change], outright=True)
            )
        elif isinstance(change, PieceChange) and not _joins_a_stack(change):
            steps.append(_piece_step(table, wanted, change))
        else:
            (stacks if isinstance(change, StackChange | PieceChange) else trackers).effects.append(change)
    moves_stacked_chips = any(_adds_or_reorders(e) for e in stacks.effects if isinstance(e, StackChange))
    stacks.kind = "do" if moves_stacked_chips else "quiet"
    return steps + [step for step in (stacks, trackers) if step.effects]


def _key(effect: object) -> Hashable:
    return subject_of(effect) or repr(effect)


def _is_same(change: Change, told: object) -> bool:
    ends = ("before", "after")
    return told is not None and all(getattr(change, end, None) == getattr(told, end, None) for end in ends)


def _joins_a_stack(change: PieceChange) -> bool:
    before, after = change.before, change.after
    return bool(after and after.zone == "stack" and not (before and before.zone == "stack"))


def _adds_or_reorders(change: StackChange) -> bool:
    """A chip that only leaves a stack has a step of its own."""
    return [unit for unit in change.before if unit in change.after] != list(change.after)


def _piece_step(table: Game, wanted: Game, change: PieceChange) -> Step:
    before, after = change.before, change.after
    if before and before.chip not in wanted.kit.chips:  # it was entered in the inputs that are undone
        return Step(headline=phrase("Put back {}", table.kit.chips[before.chip].name))
    path = tuple(dict.fromkeys(look.at for look in (before, after) if look and look.zone == "map"))
    headline = phrase("{}", wanted.find(change.piece) or table.piece(change.piece))
    return Step(piece=change.piece, path=path, headline=headline, effects=[change], outright=True)
