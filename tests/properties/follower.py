"""Someone who knows no rules, and only does what the steps say. Their table has to end as the app's."""

from tabletop.engine.effects import (
    CounterChange,
    GroundChange,
    PegChange,
    PieceChange,
    StackChange,
    needs_a_hand,
    net,
)
from tabletop.narration.steps import worded, worded_together
from tests.properties.broken import require

FIGURES = ("chip", "owner", "zone", "at", "promoted", "health", "host")
HELD = ("upgrades", "under", "gear")


def seen(piece):
    """What can be seen of a piece, or of an effect's picture of one."""
    if piece is None or piece.zone == "gone":
        return None
    if piece.back:
        return piece.zone, piece.at, piece.back
    return (*(getattr(piece, name) for name in FIGURES), *(tuple(getattr(piece, name)) for name in HELD))


def table_of(game):
    """Pieces wherever they are, stacks, pegs, earthscapes and counters. What is nothing is left out."""
    state = game.state
    table = {piece.id: seen(piece) for piece in state.pieces.values()}
    for stack in state.stacks:
        place = "stack", stack.owner, stack.gate, stack.at
        table[place] = (*table.get(place, ()), *stack.units)
    for faction in state.factions.values():
        table |= {("peg", faction.id, step): True for step in faction.advancements}
        table |= {(name, faction.id, ""): getattr(faction, name) for name in ("source", "gate_health")}
        own = () if faction.ai else ("relics", *game.kit.fortresses[faction.id].counters)
        table |= {(name, faction.id, ""): faction.notes.get(name) for name in own}
    table |= {("earthscape", tile): True for tile in state.earthscapes}
    return {what: value for what, value in table.items() if value}


def instruction(effect):
    """The thing, what it should be now, and what it becomes."""
    match effect:
        case PieceChange():
            return effect.piece, seen(effect.before), seen(effect.after)
        case StackChange():
            return ("stack", effect.owner, effect.gate, effect.at), effect.before, effect.after
        case CounterChange() if effect.faction and effect.name != "cp":
            return (effect.name, effect.faction, ""), effect.before, effect.after
        case PegChange():
            return ("peg", effect.faction, effect.advancement), not effect.pegged, effect.pegged
        case GroundChange():
            return ("earthscape", effect.earthscape), not effect.laid, effect.laid
    return None


class Follower:
    def __init__(self, game):
        self.table = table_of(game)

    def follow(self, game, steps):
        """The steps of one input."""
        for step in worded(game, steps):
            changes = [effect for effect in net(step.effects) if needs_a_hand(effect)]
            if changes:
                require(step.kind in ("do", "chosen", "read"), "a change is not shown", (step.text, changes))
                require(step.lines or step.piece or step.path, "a change has no words", (step.text, changes))
            require(step.text or step.kind == "quiet", "a step has no words", step)
            require("{" not in "".join([step.text, *step.lines]), "a blank is not filled in", step.text)
            self.do(step)
        self.compare(game)

    def put_back(self, game, to_do):
        """After an undo or a redo. These steps state figures, so it does not matter what is there."""
        for _ in range(1 + to_do.putting_back):
            for step in worded_together(game, to_do.left()):
                self.do(step, exactly=False)
            for step in to_do.steps() if to_do.putting_back else ():
                if not step.is_visible:  # a stack that chips have only left
                    self.do(step, exactly=False)
            to_do.did_all()
        self.compare(game)

    def do(self, step, exactly=True):
        for what, before, after in filter(None, map(instruction, step.effects)):
            found = self.table.get(what)
            fits = (found or None) == (before or None) or not exactly
            require(fits, "a step does not fit the table", (step.text, what, found, before))
            self.table[what] = after

    def compare(self, game):
        real, recorded = self.table, table_of(game)
        odd = {what: (real.get(what), recorded.get(what)) for what in real | recorded}
        odd = {what: pair for what, pair in odd.items() if (pair[0] or None) != pair[1]}
        require(not odd, "the steps do not lead to the app's table", odd)
