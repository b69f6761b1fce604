"""A grid of choices in the board's place: chips, advancements or numbers."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tabletop.engine.game import Game
from tabletop.engine.prompts import Option
from tabletop.engine.state import Piece
from tabletop.scenarios.corrections import is_stand_in
from tabletop.ui import theme
from tabletop.ui.board.chip_art import portrait
from tabletop.ui.common.chip_card import figures_line
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.text import lettering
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
from tabletop.ui.theme import Colour, px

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


def _picture(game: Game, option: Option[Any], side: float) -> Part | None:
    if not option.chip:
        return None
    chip = game.kit.chips[option.chip]
    owner = "" if chip.faction == "landmark" or game.prompt is None else game.prompt.faction
    shown = Piece(f"card {owner} {chip.id} {option.promoted}", chip.id, owner, promoted=option.promoted)
    return portrait(game, shown, side)


def _price(option: Option[Any], colour: Colour, short: bool) -> Part:
    def words(text: str) -> Text:
        return Text(text, px(8.6 * len(text) + 2), 14, colour, bold=True, align="right")

    if short and option.price and option.price.unit == "Source" and option.price.amount:
        return row([icon("diamond-stone", 14, colour), words(str(option.price.amount))], 0)
    return words(option.cost) if option.cost else Part(0, 0)


def unbroken_size(label: str, width: float) -> int:
    """The largest type in which its longest word stays whole."""
    longest = max(label.split(), key=len, default="")
    return next((size for size in range(16, 11, -1) if lettering(longest, px(size), True).width < width), 11)


def option_tile(
    game: Game, option: Option[Any], width: float, height: float, action: Action, chosen: bool
) -> Tappable:
    style: Style = "chosen" if chosen else "muted" if option.blocked else "plain"
    if option.label.isdigit() and not option.detail:
        return Button(option.label, width, action, height=height, style=style, size=22, name=option.key)
    tile, narrow = Tappable(option.key, width, height, action, style), width < px(200)
    picture = _picture(game, option, 32 if narrow else 44)
    left = picture.width + px(6) if picture else px(8)
    inner = width - left - px(4)
    figures, talents = _second_line(game, option)
    extras = ("★" * option.promoted, option.detail if option.chip else "", "◇" * has_stand_in(game, option))
    price = _price(option, tile.ink if option.blocked else theme.SOURCE, narrow)
    small = [(text, tile.soft_ink) for text in (figures, talents) if text]
    if talents and not figures and price.width and not option.flag:  # beside the price they would be tiny
        small.insert(0, ("", tile.soft_ink))
    if flag := option.flag:
        small.insert(0, (flag.word, theme.GOOD if flag.good else theme.HEALTH))
    label = " ".join(filter(None, (option.label, *extras)))
    lines: list[Part] = [
        Text(
            label,
            inner,
            unbroken_size(label, inner),
            tile.ink,
            bold=True,
            fit=height - px(17 if option.cost else 4),
        )
    ]
    text, colour = small[0] if small else ("", tile.ink)
    lines.append(row([Text(text, inner - price.width, 14, colour, fit=px(18)), price], 0))
    lines += [Text(text, inner, 14, colour) for text, colour in small[1:]]
    while stacked_height(lines, 0) > height and len(lines) > 1:
        lines.pop()
    if picture:
        tile.centre(picture, px(3))
    tile.centre(column(lines, 0), left)
    return tile


class Picker:
    """Lays options out in as few pages as the space allows, under a tab for each of their groups."""

    def __init__(self, redraw: Action) -> None:
        self.redraw, self.page = redraw, 0
        self.tab: str | None = None
        self.sought = ""  # the key of an option whose page is to be shown next
        self.groups: list[str] = []
        self._places: dict[str | None, list[str]] = {}  # the keys of each tab, in order
        self._earlier: dict[str | None, list[str]] = {}

    def carry_on_from(self, earlier: "Picker") -> None:
        self.tab, self.page, self.groups = earlier.tab, earlier.page, earlier.groups
        self._earlier, self._places = dict(earlier._places), dict(earlier._places)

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
        self.groups = list(dict.fromkeys((*self.groups, *(option.group for option in options))))
        tabs = None
        if len(self.groups) > 1:
            self.tab = self.tab if self.tab in self.groups else self.groups[0]
            tabs = row(self._tab(group, options, share(width, len(self.groups))) for group in self.groups)
            height -= tabs.height + px(theme.GAP)
            options = [option for option in options if option.group == self.tab]
        placed = self._in_their_places(options)
        most_rows = int((height + px(theme.GAP)) // px(theme.TARGET + 6 + theme.GAP))
        columns = 2 if len(placed) <= 2 * most_rows else 3
        columns = 5 if all(option.label.isdigit() for option in options) else columns
        pages = max(math.ceil(len(placed) / (columns * most_rows)), 1)
        if self.sought in (keys := [option and option.key for option in placed]):
            self.page, self.sought = keys.index(self.sought) // (columns * most_rows), ""
        self.page %= pages
        rows = max(min(math.ceil(len(placed) / columns), most_rows), 1)
        wide, tall = share(width, columns), min(share(height, rows), px(TALLEST))
        tiles = [
            option_tile(game, o, wide, tall, partial(pick, o), o.key == chosen) if o else Part(wide, tall)
            for o in placed[self.page * columns * rows :][: columns * rows]
        ]
        more = Button(
            "More ›", px(100), self._next_page, detail=f"{self.page + 1} of {pages}", name="Next page"
        )
        return column([tabs, grid(tiles, columns)], width=width), [repeating(more)] if pages > 1 else []

    def _in_their_places(self, options: Sequence[Option[Any]]) -> list[Option[Any] | None]:
        """One that has gone since the earlier grid leaves a gap, which a new one fills."""
        by_key = {option.key: option for option in options}
        earlier = self._earlier.get(self.tab, [])
        new = (key for key in by_key if key not in earlier)
        self._places[self.tab] = [*(key if key in by_key else next(new, key) for key in earlier), *new]
        return [by_key.get(key) for key in self._places[self.tab]]

    def _tab(self, group: str, options: Sequence[Option[Any]], width: float) -> Button:
        def show() -> None:
            self.tab, self.page = group, 0
            self.redraw()

        bonus = next((o.flag.word for o in options if o.group == group and o.flag and o.flag.good), "")
        style: Style = "chosen" if group == self.tab else "plain"
        return Button(
            group or "Other", width, show, detail=bonus, style=style, size=16 if width > px(100) else 14
        )

    def _next_page(self) -> None:
        self.page += 1
        self.redraw()
