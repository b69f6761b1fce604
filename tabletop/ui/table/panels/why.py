"""“Why?”: the AI's choice beside its nearest rivals, with each rule as a line and the one that decided."""

from functools import partial
from string import ascii_lowercase

from content import library
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Question
from tabletop.engine.steps import Alternative, Reason, Tie
from tabletop.narration.steps import Told
from tabletop.rules.movement.routes import NO_ROUTE
from tabletop.rules.wording import capital, place
from tabletop.session.retelling import partners_reasons, untold_reasons
from tabletop.store.inputs import PARTNER
from tabletop.ui import theme
from tabletop.ui.board.marks import Arrow, Spot
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, row
from tabletop.ui.table.cards.step_marks import step_marks
from tabletop.ui.table.fixing.choice_pages import INPUTS_BACK, ChoicePage
from tabletop.ui.table.fixing.fix_panel import FixPanel
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

SIGNS = (("star", theme.ACCENT), ("rhombus", theme.TEXT), ("triangle", theme.SOURCE))  # the choice first
COLUMN = 32
_TITLES: dict[str, str] = {
    Question.MOVE: "Why this hex?",
    Question.TARGET: "Why this target?",
    Question.MARK: "Why this mark?",
}
_ORIGINS = {
    "reconstructed": "This rule is reconstructed. Your book may differ, and Fix can overrule it.",
    "stand-in": "◇ This is a stand-in of ours, not a printed rule.",
}


def rule_in_words(reason: Reason, width: float, *, ai: bool = False) -> Part:
    text = library.texts().get(reason.rule)
    full = ((text.ai if ai and text.ai else text.text) if text else "").replace("#", "its number of")
    origin = _ORIGINS.get(text.origin, "") if text and text.id not in ("stand-in", "unconfirmed") else ""
    return column(
        [
            Text(reason.text, width, 18, bold=True),
            Text(full, width, 16),
            Text(origin, width, 16, theme.OFFER),
        ],
        8,
    )


def label_of(reason: Reason) -> str:
    text = library.texts().get(reason.rule)
    return reason.label or reason.text or (text.name if text else "")


class WhyPanel(Panel):
    def __init__(self, screen: Table, told: Told, back: Action | None = None) -> None:
        super().__init__(screen)
        self.told, self.step, self.back = told, told.step, back or screen.close_aside
        self.about = next((reason.about for reason in reversed(self.step.why) if reason.about in _TITLES), "")
        self.compared = [
            reason for reason in self.step.why if self.about and reason.about == self.about and reason.label
        ]
        self.tied = [
            (tie, option) for tie in self.step.ties for option in tie.options if option.key != tie.chosen
        ]
        self.rivals = self._nearest_rivals()

    def _nearest_rivals(self) -> list[Alternative]:
        """Those that lasted longest, and of them the ones with the closest figures."""
        weighed = {key for reason in self.compared for key in reason.figures}
        found = [option for _, option in self.tied if option.key in weighed]
        for reason in reversed(self.compared):
            found += sorted(
                reason.passed_over,
                key=lambda option: abs(reason.figures.get(option.key, 0) - (reason.figure or 0)),
            )
        by_hex: dict[Hex | None, Alternative] = {}
        for option in found:
            if option.at and option.at not in self.step.path[-1:]:
                by_hex.setdefault(option.at, option)
        return list(by_hex.values())[: len(SIGNS) - 1]

    def view(self) -> View:
        width = self.width - px(7)
        title = Text(_TITLES.get(self.about, "Why?"), width - px(COLUMN) * len(self.columns), 19, bold=True)
        card: list[Part] = [
            row([title, *(self._cell(icon(*sign[:1], 22, sign[1])) for sign in self.columns)], 0)
        ]
        card += [self._line(reason, width) for reason in self.compared]
        card += [
            self._alternative(tie, option, index, width) for index, (tie, option) in enumerate(self.tied)
        ]
        others = [reason for reason in self.step.why if reason not in self.compared and label_of(reason)]
        card += [self._line(reason, width) for reason in others if reason.rule != PARTNER]
        said = [Text(reason, width, 16, theme.OFFER) for reason in partners_reasons(self.step)]
        hint = "Tap a line to read the rule." if card[1:] else "" if said else self._nothing_decided()
        card = [card[0], *said, *card[1:], self.hint(hint)]
        overrule = self._overrule()
        foot = [Button("Overrule it", self.width, overrule)] if overrule else []
        marks, game = step_marks(self.told, self), self.told.scene.after
        if self.compared:
            game, chosen = self.told.scene.before, self.step.path[-1:]
            marks.tags, marks.fallen, marks.slides, marks.spotlight, marks.close = [], [], [], set(), self
            places = [*chosen, *(rival.at for rival in self.rivals if rival.at)]
            marks.spots = [
                Spot(at, colour, picture) for at, (picture, colour) in zip(places, SIGNS, strict=False)
            ]
            marks.chosen, marks.targets = set(chosen), set(places)
            marks.arrows = [Arrow(self.step.path, strike=self.step.strike)]
        return View(card, "Back", self.back, marks, foot, offers=False, past=game)

    @property
    def columns(self) -> tuple[tuple[str, theme.Colour], ...]:
        return SIGNS[: 1 + len(self.rivals)] if self.compared else ()

    def _cell(self, content: Part | None) -> Part:
        cell = Box(px(COLUMN), px(22))
        if content:
            cell.centre(content)
        return cell

    def _verdict(self, reason: Reason, rival: Alternative | None) -> Part:
        """A rival that an earlier rule has removed gets none."""
        earlier = self.compared[: self.compared.index(reason)]
        if rival and any(rival in other.passed_over for other in earlier):
            return self._cell(None)
        failed = rival in reason.passed_over
        colour = theme.HEALTH if failed else theme.GOOD
        figure = reason.figures.get(rival.key) if rival else reason.figure
        if figure is None or figure >= NO_ROUTE:
            return self._cell(icon("close" if failed else "check", 22, colour))
        return self._cell(Text(f"{'✗' * failed}{figure}", px(COLUMN), 16, colour, bold=True, align="center"))

    def _priorities(self, reason: Reason, width: float) -> Part:
        places = [reason.figure, *(reason.figures.get(rival.key) for rival in self.rivals)]
        rows = []
        for number, words in enumerate(reason.levels[: max(filter(None, places))], start=1):
            ticks = (
                icon("check", 20, theme.GOOD if number == reason.figure else theme.DIM)
                if at == number
                else None
                for at in places
            )
            ink = theme.TEXT if number in places else theme.FAINT
            label = Text(
                f"{number}. {capital(words)}",
                width - px(COLUMN) * len(places),
                16 if number == reason.figure else 14,
                ink,
            )
            rows.append(row([label, *map(self._cell, ticks)], 0))
        return column(rows, 1)

    def _line(self, reason: Reason, width: float) -> Part:
        inner = width - px(8)
        if reason.levels:
            words = self._priorities(reason, inner)
        else:
            cells = (
                [self._verdict(reason, rival) for rival in (None, *self.rivals)]
                if reason in self.compared
                else []
            )
            words = row([Text(label_of(reason), inner - px(COLUMN) * len(cells), 16), *cells], 0)
        decided = next((other for other in reversed(self.compared) if other.passed_over), None)
        line = Tappable(
            f"Rule: {label_of(reason)}",
            width,
            max(words.height + px(10), px(theme.TARGET)),
            partial(self._read, reason),
            "chosen" if reason is decided else "plain",
        )
        line.centre(words, px(8))
        return line

    def _read(self, reason: Reason) -> None:
        actor = self.game.find(self.step.piece)
        ai = actor is not None and self.game.is_ai(actor.owner)
        text = library.texts().get(reason.rule)
        self.screen.shell.open_sheet(text.name if text else "The rule", partial(rule_in_words, reason, ai=ai))

    def _alternative(self, tie: Tie, option: Alternative, index: int, width: float) -> Part:
        sign = dict(zip(self.rivals, "◆▲", strict=False)).get(option, "")
        on_a_hex = option.at and (option.verb in ("move", "stay") or not option.label)
        where = (
            place(self.told.scene.before, option.at, self.game.find(self.step.piece))
            if on_a_hex and option.at
            else tie.title
        )
        change = partial(self.screen.change_tie, tie.id, option.key)
        label = f"A tie: {sign or option.label or 'there'} instead"
        return Button(
            label,
            width,
            change,
            detail=where,
            height=px(56),
            style="offer",
            align="left",
            name=f"Tie {ascii_lowercase[index % 26]}",
        )

    def _nothing_decided(self) -> str:
        piece = self.game.find(self.step.piece)
        if piece and piece.owner in self.screen.session.history.seats:
            return "Your partner had no choice to make here."
        if piece and piece.owner in self.game.people():
            return "No rule decided this: it is your own piece. Undo lets you choose again."
        return "No rule had a choice to make here."

    def _overrule(self) -> Action | None:
        reasons = partners_reasons(self.step)
        if reasons and reasons in map(partners_reasons, self.screen.session.history.head.steps):
            return self._reopen
        choice = next(iter(self.step.choices[-1:]), None)
        for later, moment in enumerate(self.screen.session.lately(INPUTS_BACK) if choice else ()):
            if choice and any(choice in step.choices for step in moment.steps):
                return partial(self._open_fix, moment.id, choice, later)
        return None

    def _reopen(self) -> None:
        """Undo hands a decision to the player: a spire from its start, but a stack as the partner left it."""
        screen, history = self.screen, self.screen.session.history
        untold = len([*untold_reasons(history, history.head.parent)])
        screen.undo()
        if (prompt := screen.session.game.prompt) and prompt.question != Question.PREP:
            for _ in range(untold):
                screen.undo()

    def _open_fix(self, moment: int, choice: Tie, later: int) -> None:
        fix = FixPanel(self.screen)
        fix.page = ChoicePage(fix, moment, choice, later)
        self.screen.open_aside(fix)

    def tap(self, at: Hex) -> bool:
        for tie, option in self.tied:
            if option.at == at and option.verb in ("move", "stay"):
                self.screen.change_tie(tie.id, option.key)
                return True
        return False
