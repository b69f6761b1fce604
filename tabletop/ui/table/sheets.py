"""The sheets that can be opened during a game: the factions and the log."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from tabletop.engine.game import Game
from tabletop.engine.hooks import Hooks
from tabletop.engine.steps import Step
from tabletop.narration.steps import worded
from tabletop.rules.economy.counters import counter, counters
from tabletop.rules.wording import faction_name
from tabletop.session.session import Session
from tabletop.store.history import Moment
from tabletop.ui import theme
from tabletop.ui.common.chip_card import rule_paragraph
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

LOG_PAGE = 12  # inputs


def fortress_sheet(game: Game, width: float) -> Part:
    parts: list[Part] = []
    for faction in game.state.factions.values():
        parts.append(
            Text(faction_name(game, faction.id), width, 18, theme.faction_colour(faction.id), bold=True)
        )
        tracks = [] if faction.ai else counters(game, faction.id).items()
        lines = [" · ".join(f"{label} {counter(game, faction.id, which)}" for which, label in tracks)]
        lines += [
            line for rule in game.hooks(Hooks.status, faction.id) for line in rule.status(game, faction.id)
        ]
        held = Counter(f"{game.chip(p).name}{'★' * p.promoted}" for p in game.pieces(faction.id, "barracks"))
        lines.append("Barracks: " + ", ".join(f"{chip} ×{n}" if n > 1 else chip for chip, n in held.items()))
        parts += [Text(line, width, 16) for line in lines]
        parts += [
            rule_paragraph(rule, width, ai=faction.ai, card=game.kit.cards.get(rule))
            for rule in reversed(game.faction_rules(faction))
        ]
    return column(parts, 8)


class LogSheet:
    """The newest entries first. Tapping one calls `look`."""

    def __init__(self, shell: Shell, session: Session, look: Callable[[Moment, int], object]) -> None:
        self.shell, self.session, self.history, self.look = shell, session, session.history, look
        self.starts = [self.history.head.id]

    def __call__(self, width: float) -> Part:
        moments = self.history.leading_to(self.starts[-1], LOG_PAGE + 1)
        older = moments.pop().id if len(moments) > LOG_PAGE else None
        entries = [
            self._entry(step, partial(self.look, moment, index), width)
            for moment in moments
            for index, step in reversed(
                list(enumerate(worded(self.session.look_back(moment.id), moment.steps)))
            )
        ]
        newer = Button(
            "‹ Newer", share(width, 2), partial(self._turn, None) if len(self.starts) > 1 else None
        )
        turning = row(
            [newer, Button("Older ›", share(width, 2), partial(self._turn, older) if older else None)]
        )
        return column([turning, *entries], 4)

    def _turn(self, start: int | None) -> None:
        self.starts = [*self.starts, start] if start else self.starts[:-1]
        self.shell.sheets[-1].view = None
        self.shell.refresh()

    def _entry(self, step: Step, look: Action, width: float) -> Part:
        if step.kind == "heading":
            return Text(f"↑ {step.text}", width, 14, theme.ACCENT, bold=True)
        if step.kind == "quiet":
            return Text(step.text, width, 14, theme.FAINT)
        inner = width - px(24)
        words = column(
            [Text(step.text, inner, 15, bold=True), Text(" · ".join(step.lines), inner, 14, theme.DIM)], 0
        )
        entry = Tappable(f"Log: {step.text}", width, max(words.height + px(10), px(theme.TARGET)), look)
        entry.centre(words)
        return entry
