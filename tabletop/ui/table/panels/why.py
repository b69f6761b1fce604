"""“Why?”: the rules behind a step, what they passed over, and any tie that the player may change."""

from functools import partial
from string import ascii_lowercase

from content import library
from tabletop.engine.hexes import Hex
from tabletop.engine.steps import Alternative, Reason, Step, Tie
from tabletop.rules.wording import listed, place, plural
from tabletop.ui import theme
from tabletop.ui.board.board_art import Arrow, Marks
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.view import View

_ORIGINS = {"reconstructed": " · reconstructed rule", "stand-in": " · a stand-in"}


def _is_move(option: Alternative) -> bool:
    return option.verb in ("move", "stay")


def reason_paragraph(reason: Reason, width: float, *, ai: bool = False) -> Part:
    text = library.texts().get(reason.rule)
    cited = reason.rule if reason.rule.isupper() or text is None else text.name
    origin = _ORIGINS.get(text.origin, "") if text and text.id not in ("stand-in", "unconfirmed") else ""
    full = ((text.ai if ai and text.ai else text.text) if text else "").replace("#", "its number of")
    parts = [Text(reason.text or full, width, 14), Text(cited + origin, width, 12, theme.ACCENT)]
    if moves := {option.at for option in reason.passed_over if _is_move(option)}:
        parts.insert(1, Text(f"Passed over: {plural(len(moves), 'other hex')} ✗", width, 13, theme.DIM))
    elif reason.passed_over:
        names = listed(dict.fromkeys(option.label for option in reason.passed_over))
        parts.insert(1, Text(f"Passed over: {names}", width, 13, theme.DIM))
    return column(parts, 1)


class WhyPanel(Panel):
    def __init__(self, screen: Table, step: Step, number: int) -> None:
        super().__init__(screen)
        self.step, self.number = step, number

    def view(self) -> View:
        step, width = self.step, self.width - theme.px(4)
        actor = self.game.find(step.piece)
        ai = actor is not None and self.game.is_ai(actor.owner)
        card: list[Part] = [Text(f"Why? {step.text}", width, 17, bold=True)]
        marks = Marks([Arrow(step.path, str(self.number), step.strike)])
        letters = iter(ascii_lowercase * 9)
        for tie in step.ties:
            card.append(
                Text(
                    f"The rules leave a tie, so it is your pick. {tie.title}",
                    width,
                    14,
                    theme.OFFER,
                )
            )
            for option in tie.options:
                if option.key != tie.chosen:
                    card.append(self._alternative(tie, option, next(letters), marks, width))
        card += [reason_paragraph(reason, width, ai=ai) for reason in step.why]
        if not step.why and not step.ties:
            card.append(self.hint("No rule had a choice to make here."))
        ends = {
            option.at
            for reason in step.why
            for option in reason.passed_over
            if option.at and _is_move(option)
        }
        marks.rejected = ends - set(step.path) - marks.targets
        return View(card, "Back", self.screen.close_aside, marks, offers=False)

    def _alternative(self, tie: Tie, option: Alternative, letter: str, marks: Marks, width: float) -> Part:
        label, detail = option.label or "There", ""
        if option.at and (_is_move(option) or not option.label):
            marks.arrows.append(Arrow((option.at,), letter))
            marks.targets.add(option.at)
            label, detail = f"{letter}: {label}", place(self.game, option.at, self.game.find(self.step.piece))
        change = partial(self.screen.change_tie, tie.id, option.key)
        return Button(
            f"{label} instead",
            width,
            change,
            detail=detail,
            style="offer",
            size=15,
            align="left",
            name=f"Tie {letter}",
        )

    def tap(self, at: Hex) -> bool:
        for tie in self.step.ties:
            for option in tie.options:
                if option.at == at and option.key != tie.chosen and _is_move(option):
                    self.screen.change_tie(tie.id, option.key)
                    return True
        return False
