"""The words that say what a choice will come to, before it is confirmed."""

from typing import Any

from tabletop.advice.odds import attack_result, targets_from
from tabletop.engine.prompts import Option
from tabletop.rules.combat.attack import Attack
from tabletop.rules.movement.walks import Walk
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Advisory, Part, Text
from tabletop.ui.drawing.widgets import column
from tabletop.ui.table.host import Table

FIRE = "fire"


class Preview:
    def __init__(self, screen: Table, width: int) -> None:
        self.screen, self.width = screen, width

    def of(self, option: Option[Any]) -> Part:
        game, value = self.screen.session.game, option.value
        if isinstance(value, Attack):
            lines = attack_result(game, value.attacker, value.target)
            return column((Text(line, self.width, 14) for line in lines), 1)
        if isinstance(value, Walk) and not option.blocked:
            targets = Text(targets_from(game, value), self.width, 14, theme.OFFER)
            return column([self.fire(option.key, value.unit.id), targets], 1)
        return Part(0, 0)

    def fire(self, key: str, unit: str = "", lead: str = "") -> Part:
        """The spire fire that follows an answer, on one unit or on all, unless the reply tells of it."""
        screen, adviser = self.screen, self.screen.shell.adviser
        if screen.shows_reply or screen.session.unruled:
            return Part(0, 0)
        adviser.ask(FIRE, screen.session.game, "tabletop.advice.dangers:fire_after", key, unit)
        if adviser.awaits(FIRE):
            return Advisory(Text("Working out the spires’ fire…", self.width, 14, theme.DIM))
        lines: list[str] | None = adviser.answer(FIRE)
        if lines is None:
            return Advisory(Text("The spires’ fire cannot be foretold here.", self.width, 14, theme.DIM))
        words = "\n".join(lines) or f"No spire reaches {'it' if unit else 'your units'}."
        return Advisory(Text(lead + words, self.width, 14, theme.HEALTH if lines else theme.GOOD))
