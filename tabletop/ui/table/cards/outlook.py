"""A few bars that say how this wave is likely to go."""

from typing import TYPE_CHECKING

from tabletop.rules.wording import plural
from tabletop.ui import theme
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.parts import Advisory, Box, Part, Text
from tabletop.ui.drawing.widgets import column, row
from tabletop.ui.theme import px

if TYPE_CHECKING:
    from tabletop.advice.outlook import Bar, Outlook

FEW = 20  # trials, below which a percentage would claim too much
HEIGHT = 146  # whatever has come in, so that nothing around it moves


def _bar(bar: "Bar", trials: int, width: float) -> Part:
    colour, figure = theme.GOOD if bar.good else theme.HEALTH, px(68)
    chance = f"{bar.chance:.0%}" if trials >= FEW else f"{round(bar.chance * trials)} of {trials}"
    track = Box(width, px(5), theme.RAISED, radius=2)
    if bar.chance:
        track.put(Box(max(width * bar.chance, px(5)), px(5), colour, radius=2))
    words = [
        Text(bar.label, width - figure, 16, fit=px(20)),
        Text(chance, figure, 16, colour, bold=True, align="right"),
    ]
    return column([row(words, 0), track], 0)


def outlook_bars(outlook: "Outlook | None", width: float, working: bool, phase: str) -> Part:
    title = "This wave, with the app’s army" if phase == "build" else "This wave, with this stack"
    holder = Box(width, px(HEIGHT))
    waiting = "Playing trial waves…" if working else "No trial wave came to an end."
    basis = f"From {plural(outlook.trials, 'trial wave')}, played by the app" if outlook else waiting
    bars = [_bar(bar, outlook.trials, width) for bar in outlook.bars] if outlook else []
    holder.put(column([section(title, width), *bars, Text(basis, width, 14, theme.DIM)], 3))
    return Advisory(holder)
