"""The objectives, each with a bar for how far along it is."""

from collections.abc import Mapping

from tabletop.engine.events import Progress
from tabletop.engine.game import Game
from tabletop.rules.flow.ending import objectives
from tabletop.rules.wording import capital
from tabletop.ui import theme
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.text import lettering
from tabletop.ui.drawing.widgets import column, row
from tabletop.ui.theme import px


def objective_rows(game: Game, width: float, won_in: Mapping[int, int] | None = None) -> Part:
    """`won_in` is the wave in which each was met."""
    pairs = enumerate(zip(game.kit.scenario.objectives, objectives(game), strict=False), start=1)
    waves = won_in or {}
    return column(
        _objective(f"{number}. {text}", progress, number in game.state.objectives, waves.get(number), width)
        for number, (text, progress) in pairs
    )


def _objective(text: str, progress: Progress, met: bool, wave: int | None, width: float) -> Part:
    if met:
        picture, colour, words = "star", theme.ACCENT, f"Met in wave {wave}" if wave else "Complete"
    elif progress.lost:
        picture, colour, words = "star-off", theme.HEALTH, f"Lost · {progress.text}"
    else:
        picture, colour, words = "star-outline", theme.RENOWN, capital(progress.text)
    inner = width - px(54)
    figure = Text(words, lettering(words, px(16), True).width + px(4), 16, colour, bold=True, align="right")
    bar = Box(inner - max(figure.width + px(8), px(130)), px(8), theme.SKY, radius=4)
    if share := 1 if met else 0 if progress.lost else min(progress.share, 1):
        bar.put(Box(max(bar.width * share, px(8)), px(8), colour, radius=4))
    gap = Box(inner - bar.width - figure.width, 1)
    lines = column([Text(text, inner, 16), row([bar, gap, figure], 0)], 0)
    box = Box(width, lines.height + px(8), theme.RAISED)
    box.centre(icon(picture, 28, colour), px(9))
    box.centre(lines, px(46))
    return box
