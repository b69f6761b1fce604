"""The one module that imports every rule and task, and builds a game from them."""

import importlib
import pkgutil

from content.entries import corrected
from content.scenario import Kit
from tabletop.ai.marks import choose_attacker, choose_mark, choose_mover
from tabletop.ai.movement import choose_move
from tabletop.ai.targeting import choose_spire_target, choose_target
from tabletop.engine.game import Game, Rulebook
from tabletop.engine.prompts import Question
from tabletop.engine.rule import RULES
from tabletop.engine.state import State
from tabletop.rules.economy.counters import counted
from tabletop.scenarios.sites import sited

# A rule or task registers itself on import, so a new module needs no entry here.
for _name in ("tabletop.rules", "tabletop.fixes", "tabletop.scenarios.chapters"):
    for _module in pkgutil.walk_packages(importlib.import_module(_name).__path__, f"{_name}."):
        importlib.import_module(_module.name)

# The rules of every game, in the order in which they are heard.
ALWAYS = (
    *("exploration", "limited-build", "by-hand", "relics", "campfire", "wave-end", "items", "fallen-gate"),
    *("captives", "unwilling-mercs", "possession", "wave-table"),
)

BOOK = Rulebook(
    always=sorted((kind for kind in RULES.values() if kind.always), key=lambda kind: ALWAYS.index(kind.id)),
    counted=counted,
    deciders={
        Question.MARK: choose_mark,
        Question.MOVER: choose_mover,
        Question.MOVE: choose_move,
        Question.ATTACKER: choose_attacker,
        Question.TARGET: choose_target,
        Question.SPIRE_TARGET: choose_spire_target,
    },
)


def build_game(kit: Kit, state: State, *, exhaustive: bool = False, caching: bool = True) -> Game:
    """A game that has yet to `run`."""
    kit = sited(corrected(kit, state.corrections), state)
    return Game(kit, state, BOOK, exhaustive=exhaustive, caching=caching)
