"""Any question, asked without consulting a rule: for when one fails, or play has halted in front of one."""

from functools import partial
from typing import Any

from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Option, Question
from tabletop.rules.wording import capital, name
from tabletop.ui import theme
from tabletop.ui.board.marks import Marks
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button
from tabletop.ui.table.panels.prompts import PromptPanel
from tabletop.ui.table.view import View


class FaultPanel(PromptPanel):
    at: Hex | None = None  # the hex whose options are listed

    def view(self) -> View:
        from tabletop.ui.table.bug_report_sheet import open_bug_report

        legal = [option for option in self.choices if not option.blocked]
        targets = {option.at for option in legal if option.at is not None}
        warning = "A rule has failed, so there are no previews, and figures are as printed."
        card: list[Part] = [
            *self.heading(),
            Text(warning * (self.prompt.question != Question.HALTED), self.width, 14, theme.HEALTH),
            self.hint("Tap a marked hex." * bool(targets)),
            *(self._button(option) for option in legal if option.at in (None, self.at)),
        ]
        report = Button("Bug report", self.width, partial(open_bug_report, self.screen.shell))
        marks = Marks(targets=targets, chosen={self.at} if self.at else set())
        if self.prompt.kind in ("roll", "draw") and not self.closing:
            label, action = "The app decides", partial(self.screen.chance, self.prompt.id)
            return View(card, label, action, marks, [report])
        if self.closing:
            return View(card, self.closing.label, self.give(self.closing), marks, [report])
        return View(card, "Choose", None, marks, [report])

    def _button(self, option: Option[Any]) -> Button:
        actor = self.game.find(option.piece)
        details = (
            capital(name(self.game, actor)) if actor else "",
            option.group,
            option.detail,
            option.cost,
        )
        detail = " · ".join(filter(None, details))
        label = option.label or "Here"
        return Button(label, self.width, self.give(option), detail=detail, align="left", name=option.key)

    def tap(self, at: Hex) -> bool:
        if all(option.at != at for option in self.prompt.legal()):
            return False
        self.set(at=at)()
        return True
