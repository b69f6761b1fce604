"""Which panel suits a prompt."""

from tabletop.engine.prompts import Prompt, Question
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.board import BoardPanel
from tabletop.ui.table.panels.dice import ModulePanel, RollPanel, is_module_shot
from tabletop.ui.table.panels.fault import FaultPanel
from tabletop.ui.table.panels.prep import PrepPanel
from tabletop.ui.table.panels.prompts import GroupsPanel, ListPanel, PickerPanel, PromptPanel

MOST_BUTTONS = 4


def panel_for(screen: Table, prompt: Prompt) -> PromptPanel:
    choices = [option for option in prompt.options if not option.closes]
    kind: type[PromptPanel] = ListPanel
    if screen.session.unruled or prompt.question == Question.HALTED:
        kind = FaultPanel
    elif is_module_shot(screen.session.game, prompt) and not screen.session.history.rolling.mine:
        kind = ModulePanel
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
    panel, earlier = kind(screen, prompt), screen.panel
    if (
        isinstance(panel, PickerPanel)
        and isinstance(earlier, PickerPanel)
        and _same_market(earlier.prompt, prompt)
    ):
        panel.carry_on_from(earlier)
    return panel


def _same_market(earlier: Prompt, prompt: Prompt) -> bool:
    return earlier.question == prompt.question == Question.MARKET and earlier.faction == prompt.faction
