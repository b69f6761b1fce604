"""A grid of choices in the board's place: chips, advancements or numbers."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tabletop.engine.game import Game
from tabletop.engine.prompts import Option
from tabletop.scenarios.corrections import is_stand_in
from tabletop.ui import theme
from tabletop.ui.common.chip_card import figures_line
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import (
    Action,
    Button,
    Style,
    Tappable,
    column,
    grid,
    repeating,
    row,
    share,
    stacked_height,
)
from tabletop.ui.theme import px

COLUMNS = 3
TALLEST = 86
LONGEST_DETAIL = 14


def _second_line(game: Game, option: Option[Any]) -> tuple[str, str]:
    """Its figures, and its talents."""
    if option.rule:  # an advancement: "Reconstruction Labs 2" has room only as "Labs 2"
        words = option.detail.split()
        return " ".join(words[-2:]) if len(option.detail) > LONGEST_DETAIL else option.detail, ""
    if not option.chip:
        return option.detail, ""
    chip = game.kit.chips[option.chip]
    side = chip.promoted if option.promoted and chip.promoted else chip.basic
    talents = ", ".join(side.talents)
    return (figures_line(side), talents) if figures_line(side) else (talents, "")


def has_stand_in(game: Game, option: Option[Any]) -> bool:
    if option.chip:
        return is_stand_in(game.kit.chips[option.chip])
    steps = (step for fortress in game.kit.fortresses.values() for step in fortress.advancements)
    return bool(option.rule) and any(step.rule == option.rule and step.origin == "stand-in" for step in steps)


def option_tile(
    game: Game, option: Option[Any], width: float, height: float, action: Action, chosen: bool
) -> Tappable:
    style: Style = "chosen" if chosen else "muted" if option.blocked else "plain"
    if option.label.isdigit() and not option.detail:
        return Button(option.label, width, action, height=height, style=style, size=22, name=option.key)
    tile, inner = Tappable(option.key, width, height, action, style), width - px(16)
    figures, talents = _second_line(game, option)
    extras = ("★" * option.promoted, option.detail if option.chip else "", "◇" * has_stand_in(game, option))
    label = " ".join(filter(None, (option.label, *extras)))
    price = Text(
        option.cost,
        px(62),
        13,
        tile.ink if option.blocked else theme.SOURCE,
        bold=True,
        align="right",
        fit=px(18),
    )
    beside = Text(
        figures,
        inner - (price.width if option.cost else 0),
        13,
        tile.soft_ink,
        fit=px(30 if height > px(64) and not talents else 18),
    )
    lines: list[Part] = [Text(label, inner, 15, tile.ink, bold=True, fit=px(20))]
    lines.append(row([beside, price], 0) if option.cost else beside)
    if talents and (room := height - px(46)) >= px(14):
        lines.append(Text(talents, inner, 14, tile.soft_ink, fit=room))
    if stacked_height(lines, 1) > height:
        lines = lines[:2]
    words = column(lines, 1)
    tile.put(words, px(8), min((height - words.height) / 2, px(10)))
    return tile


class Picker:
    """Lays options out in as few pages as the space allows, under a tab for each of their groups."""

    def __init__(self, redraw: Action) -> None:
        self.redraw, self.page = redraw, 0
        self.tab: str | None = None
        self.sought = ""  # the key of an option whose page is to be shown next

    def build(
        self,
        game: Game,
        options: Sequence[Option[Any]],
        size: tuple[float, float],
        pick: Callable[[Option[Any]], object],
        chosen: str = "",
    ) -> tuple[Part, list[Part]]:
        """Returns the grid, and any buttons that turn its pages."""
        width, height = size
        groups = list(dict.fromkeys(option.group for option in options))
        tabs = None
        if len(groups) > 1:
            self.tab = self.tab if self.tab in groups else groups[0]
            tabs = row(self._tab(group, share(width, len(groups))) for group in groups)
            height -= tabs.height + px(theme.GAP)
            options = [option for option in options if option.group == self.tab]
        columns = 5 if all(option.label.isdigit() for option in options) else COLUMNS
        most_rows = int((height + px(theme.GAP)) // px(theme.TARGET + 2 + theme.GAP))
        pages = max(math.ceil(len(options) / (columns * most_rows)), 1)
        if self.sought in (keys := [option.key for option in options]):
            self.page, self.sought = keys.index(self.sought) // (columns * most_rows), ""
        self.page %= pages
        rows = max(min(math.ceil(len(options) / columns), most_rows), 1)
        tall = min(share(height, rows), px(TALLEST))
        shown = options[self.page * columns * rows :][: columns * rows]
        tiles = [
            option_tile(game, o, share(width, columns), tall, partial(pick, o), o.key == chosen)
            for o in shown
        ]
        more = Button(
            "More ›", px(100), self._next_page, detail=f"{self.page + 1} of {pages}", name="Next page"
        )
        return column([tabs, grid(tiles, columns)], width=width), [repeating(more)] if pages > 1 else []

    def _tab(self, group: str, width: float) -> Button:
        def show() -> None:
            self.tab, self.page = group, 0
            self.redraw()

        return Button(
            group or "Other", width, show, style="chosen" if group == self.tab else "plain", size=14
        )

    def _next_page(self) -> None:
        self.page += 1
        self.redraw()
