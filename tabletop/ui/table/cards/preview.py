"""The words that say what a choice will come to, before it is confirmed."""

from typing import Any

from tabletop.advice.odds import attack_result, danger_lines, dangers, targets_from
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option
from tabletop.rules.combat.attack import Attack
from tabletop.rules.movement.walks import Walk
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import column


class Preview:
    def __init__(self, game: Game, width: int) -> None:
        self.game, self.width = game, width

    def of(self, option: Option[Any]) -> Part:
        value = option.value
        if isinstance(value, Attack):
            lines = attack_result(self.game, value.attacker, value.target)
            return column((Text(line, self.width, 14) for line in lines), 1)
        if isinstance(value, Walk) and not option.blocked:
            targets = Text(targets_from(self.game, value), self.width, 14, theme.OFFER)
            return column([self.fire(option.key, value.unit.id), targets], 1)
        return Part(0, 0)

    def fire(self, key: str, unit: str = "", lead: str = "") -> Part:
        """The spire fire that follows an answer, on one unit or on all."""
        found = dangers(self.game, key)
        if found is None:
            return Text("Spire fire depends on what turns up on the way.", self.width, 14, theme.DIM)
        lines = danger_lines(self.game, [danger for danger in found if unit in ("", danger.unit)])
        if not lines:
            return Text(
                f"{lead}No spire reaches {'it' if unit else 'your units'}.", self.width, 14, theme.GOOD
            )
        lines[0] = lead + lines[0]
        return column((Text(line, self.width, 14, theme.HEALTH) for line in lines), 1)
