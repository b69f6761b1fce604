"""Talents that react at the same moment: the current player picks their order (TIME-1).

The order seldom matters, so it is a tie like the AI's: play goes on, and the step lets it be changed.
"""

from __future__ import annotations

from itertools import takewhile
from typing import TYPE_CHECKING

from tabletop.engine.prompts import Option
from tabletop.engine.rule import RULES
from tabletop.engine.state import Task
from tabletop.engine.tasks import task

if TYPE_CHECKING:
    from tabletop.engine.game import Game

MOMENTS = frozenset({"round_started", "turn_started", "after_move", "after_attack", "turn_ended"})
QUESTION = "first-effect"


def in_any_order(reactions: list[Task]) -> list[Task]:
    talents = [reaction for reaction in reactions if reaction.rule and reaction.rule.bearer]
    if len(talents) < 2 or talents[0].name not in MOMENTS:
        return reactions
    for reaction in talents:
        reaction.simultaneous = True
    return [pick_first_effect(), *talents, *(other for other in reactions if not other.simultaneous)]


@task
def pick_first_effect(game: Game) -> None:
    """Pick which of several effects comes first."""
    agenda = game.state.agenda
    options = []
    for depth, rival in enumerate(takewhile(lambda pending: pending.simultaneous, reversed(agenda)), start=1):
        assert rival.rule is not None
        talent, bearer = RULES[rival.rule.id, rival.rule.ai_form], game.piece(rival.rule.bearer)
        label = f"{talent.name} of {game.chip(bearer).name}"
        options.append(Option(f"{rival.rule.id}:{rival.rule.bearer}", depth, label))
    if not options:
        game.journal.withdraw_ties(QUESTION)  # none of the effects did anything
        return
    first = agenda.pop(-game.tie(QUESTION, "Which effect comes first?", options))
    first.simultaneous = False
    game.then(first, pick_first_effect())
