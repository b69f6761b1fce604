"""A finished game in figures."""

from tabletop.advice.story import DAMAGE, FIGURES, SOURCE, UNITS_LOST, Story
from tabletop.engine.game import Game
from tabletop.ui import theme
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import column, row, share
from tabletop.ui.theme import px


def headline_figures(game: Game, story: Story, width: float) -> Part:
    people = game.people()
    foes = [faction for faction in game.state.factions if faction not in people]
    figures = {
        "rounds played": story.rounds,
        "damage dealt": story.total(DAMAGE, people),
        **({"foes defeated": story.total(UNITS_LOST, foes)} if foes else {}),
        "units lost": story.total(UNITS_LOST, people),
    }
    tiles = []
    for label, value in figures.items():
        tile = Box(share(width, len(figures)), px(52), theme.PANEL)
        number = Text(str(value), tile.width, 24, bold=True, align="center")
        tile.centre(column([number, Text(label, tile.width, 14, theme.DIM, align="center")], -2))
        tiles.append(tile)
    return row(tiles)


def figure_table(game: Game, story: Story, width: float) -> Part:
    """A column for each faction, under its picture."""
    factions, labels = list(game.state.factions), px(130)
    each, head = (width - labels - px(20)) / len(factions), list[Part]([Box(labels, 1)])
    for faction in factions:
        head.append(cell := Box(each, px(24)))
        cell.centre(icon(theme.FACTION_PICTURES.get(faction, "account"), 22, theme.faction_colour(faction)))
    lines: list[Part] = [row(head, 0)]
    for figure in FIGURES:
        values = (
            "–" if figure == SOURCE and game.is_ai(f) else str(story.figures[figure][f]) for f in factions
        )
        cells = (Text(value, each, 18, bold=True, align="center") for value in values)
        lines.append(row([Text(figure, labels, 16, theme.DIM), *cells], 0))
    for chip, damage in story.hitters.most_common(1):
        best = f"Hardest hitter: {game.kit.chips[chip].name}, {damage} damage"
        lines.append(Text(best, width - px(20), 16, theme.ACCENT, bold=True))
    words = column(lines, 2)
    table = Box(width, words.height + px(12), theme.PANEL)
    table.centre(words, px(10))
    return table
