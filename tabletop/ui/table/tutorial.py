"""One line of guidance at a time, for the first minute of "Show me"."""

from tabletop.engine.game import Game
from tabletop.engine.prompts import Question
from tabletop.ui.table.fixing.fix_panel import FixPanel
from tabletop.ui.table.panels.step import StepPanel
from tabletop.ui.table.panels.steps import StepsPanel
from tabletop.ui.table.panels.why import WhyPanel


class Coach:
    def __init__(self) -> None:
        self.asked_why = self.moved = self.finished = False

    def advice(self, game: Game, panel: object) -> str:
        prompt = game.prompt
        self.finished |= self.moved and (prompt is None or prompt.question != Question.MOVE)
        if self.finished or prompt is None or isinstance(panel, FixPanel):
            return ""
        if isinstance(panel, WhyPanel):
            self.asked_why = True
            return "The star is what it chose, beside its rivals. The amber line decided it. Tap Back."
        if isinstance(panel, StepPanel):
            if panel.told.step.why and not self.asked_why:
                return (
                    "The app plays the Grovetenders one step at a time, and aloud. "
                    "Tap “Why?” for its reasons."
                )
            return "Copy each step with your chips. Amber turns the page; ▶ plays on by itself."
        if isinstance(panel, StepsPanel) and prompt.kind != "confirm":
            return (
                "Now tap the amber button."
                if self.asked_why
                else "The app just moved the Grovetenders. Tap a step to ask why."
            )
        if prompt.kind == "roll":
            return "Your spire fires: tap what your die shows, or Roll for me."
        if prompt.kind == "choose" and prompt.question != Question.MOVE:
            return "Your choice. The amber button takes the one proposed."
        if prompt.question == Question.MOVE:
            self.moved = True
            return (
                "Your turn; the light chips are yours. Dotted lines are the AI’s reply. "
                "Amber takes the proposal."
            )
        return "At a real table you would now move the chips. Tap Done."
