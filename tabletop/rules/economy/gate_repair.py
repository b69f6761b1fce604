"""Repairing a person's fallen gate after the next income, in a game that goes on (GATE-12)."""

from string import ascii_lowercase

from content.figures import Advancement
from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.prompts import Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase
from tabletop.engine.tasks import task
from tabletop.rules.economy.build_phase import lose_advancement, own_effect
from tabletop.rules.economy.resources import pay
from tabletop.rules.pieces.kinds import shares_gate_health

REPAIRED_HEALTH = 3
SOURCE_PER_HEALTH = 2


class FallenGate(Rule, always=True):
    def phase_ended(self, game: Game, phase: Phase) -> None:
        if phase == "income":
            game.then(*(repair_gate(faction) for faction in game.people() if _needs_repair(game, faction)))


def _needs_repair(game: Game, faction: str) -> bool:
    """A gate that has left the map comes back only if its faction's rules say how."""
    stands = any(shares_gate_health(game, piece) for piece in game.pieces(faction, "map"))
    return not game.faction(faction).gate_health and bool(stands or game.hooks(Hooks.gate_repaired, faction))


def _level(step: Advancement) -> int:
    return int(step.level.rstrip(ascii_lowercase) or 0)


@task
def repair_gate(game: Game, faction: str, restored: int = 0) -> None:
    """Repair a fallen gate: with advancements, highest level first, and then with Source."""
    player = game.faction(faction)
    owned = [step for step in game.advancements(faction) if step.id in player.advancements]
    if owned and restored < REPAIRED_HEALTH:
        highest = [step for step in owned if _level(step) == max(map(_level, owned))]
        options = [Option(s.id, s, s.name, f"{s.structure} {s.level}", rule=s.rule) for s in highest]
        hint = f"Each gives your gate 1 health: {restored} of {REPAIRED_HEALTH} so far."
        step = game.choose("repair", faction, "Give up an advancement", options, hint=hint)
        lose_advancement(game, faction, step.id)
        game.say("Give up {}", step.name, rule="GATE-12")
        game.detail("It repairs 1 gate health")
        game.then(*own_effect(game, faction, step.rule, Hooks.forfeited), repair_gate(faction, restored + 1))
        return
    cost = min((REPAIRED_HEALTH - restored) * SOURCE_PER_HEALTH, player.source)
    game.update(player, gate_health=REPAIRED_HEALTH)
    pay(game, faction, cost)
    game.say("Repair {:whose} gate", faction, rule="GATE-12")
    game.then(*game.reactions(Hooks.gate_repaired, faction))
