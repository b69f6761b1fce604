"""Who falls in some steps, and whose loss that is."""

from collections.abc import Iterable, Iterator

from tabletop.engine.effects import Blow, Effect, Fall
from tabletop.engine.game import Game
from tabletop.engine.steps import Step
from tabletop.rules.pieces.kinds import shares_gate_health


def effects_of(steps: Iterable[Step]) -> Iterator[Effect]:
    return (effect for step in steps for effect in step.effects)


def fallen(game: Game, effect: Effect) -> str:
    """The piece that an effect defeats, if any. A gate that shares its faction's health stays on the map."""
    if isinstance(effect, Blow) and effect.harm.defeats:
        target = game.find(effect.hit.target)
        return target.id if target and shares_gate_health(game, target) else ""
    return effect.piece if isinstance(effect, Fall) else ""


def side_of(game: Game, faction: str) -> set[str]:
    """With its partners. Against the AI those are all the people, even if a chapter makes them fight."""
    foes, people = game.faction(faction).foes, game.people()
    together = len(people) < len(game.state.factions)
    return {other for other in people if together or other not in foes} | {faction}
