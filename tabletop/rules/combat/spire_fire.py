"""The Spires Fire step (FIRE, AI-SPIRE-4)."""

from tabletop.engine.game import Game
from tabletop.engine.prompts import Question
from tabletop.engine.state import Piece, Task, count
from tabletop.engine.tasks import task
from tabletop.rules.combat.attack import attack, attack_option
from tabletop.rules.combat.targets import also_hit, spire_targets
from tabletop.rules.pieces.kinds import spires_of
from tabletop.rules.pieces.zones import ATTACKED
from tabletop.rules.wording import name, piece_options


def gunners(game: Game, faction: str) -> list[str]:
    """The factions whose spires fire on this one, in turn order after it (FIRE-2)."""
    order = game.state.order
    start = order.index(faction)
    return [other for other in (*order[start + 1 :], *order[:start]) if faction in game.faction(other).foes]


def loaded(game: Game, gunner: str, faction: str) -> dict[Piece, list[Piece]]:
    """A faction's spires that have yet to fire, each with its targets."""
    unfired = (spire for spire in spires_of(game, gunner) if not count(spire, ATTACKED))
    return {spire: targets for spire in unfired if (targets := spire_targets(game, spire, faction))}


def under_fire(game: Game, faction: str) -> bool:
    return any(loaded(game, gunner, faction) for gunner in gunners(game, faction))


@task
def spires_fire(game: Game, gunner: str, faction: str) -> None:
    """Fire one faction's spires."""
    spires = loaded(game, gunner, faction)
    if not spires:
        return
    if game.is_ai(gunner):
        spire = game.choose("spire-order", gunner, "Which spire fires next?", piece_options(game, spires))
        spires = {spire: spires[spire]}
    game.then(_aim(game, gunner, spires), spires_fire(gunner, faction))


@task
def spire_fires(game: Game, spire: Piece, faction: str) -> None:
    """Fire one spire at a faction's units, whether or not it has fired this turn."""
    if targets := spire_targets(game, spire, faction):
        game.then(_aim(game, spire.owner, {spire: targets}))


def _real_choices(game: Game, spire: Piece, targets: list[Piece]) -> list[Piece]:
    """A shot that hits them all needs no choice of target (AI-SPIRE-7)."""
    return targets[:1] if set(targets[1:]) <= set(also_hit(game, spire, targets[0])) else targets


def _aim(game: Game, gunner: str, spires: dict[Piece, list[Piece]]) -> Task:
    options = [
        attack_option(game, spire, target)
        for spire, targets in spires.items()
        for target in _real_choices(game, spire, targets)
    ]
    options.sort(key=lambda option: (not option.value.harm.defeats, option.value.target.health))
    separate = len({option.value.target for option in options}) == len(options) == len(spires)
    if separate and not game.exhaustive:
        options = options[:1]  # each spire has a target to itself, so their order is no real decision
    first = options[0].value.attacker
    shot = game.choose(Question.SPIRE_TARGET, gunner, f"{name(game, first)} fires", options, piece=first)
    return attack(shot.attacker, shot.target)
