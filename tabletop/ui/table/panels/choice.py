"""Which panel suits a prompt."""

from tabletop.engine.prompts import Prompt, Question
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.board import BoardPanel
from tabletop.ui.table.panels.fault import FaultPanel
from tabletop.ui.table.panels.prep import PrepPanel
from tabletop.ui.table.panels.prompts import GroupsPanel, ListPanel, PickerPanel, PromptPanel, RollPanel

MOST_BUTTONS = 4


def panel_for(screen: Table, prompt: Prompt) -> PromptPanel:
    choices = [option for option in prompt.options if not option.closes]
    kind: type[PromptPanel] = ListPanel
    if screen.session.unruled or prompt.question == Question.HALTED:
        kind = FaultPanel
    elif prompt.kind == "roll":
        kind = RollPanel
    elif prompt.question == Question.PREP:
        kind = PrepPanel
    elif prompt.question == Question.BUILD:
        kind = GroupsPanel
    elif any(option.at is not None for option in choices):
        kind = BoardPanel
    elif (
        prompt.kind == "draw"
        or len(choices) > MOST_BUTTONS
        or (choices and all(o.chip for o in choices))
        or prompt.question == Question.MARKET
    ):
        kind = PickerPanel
    return kind(screen, prompt)
