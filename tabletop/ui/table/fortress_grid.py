"""Advancements as they stand on the fortress: a row for each structure, in order of level."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from tabletop.engine.game import Game
from tabletop.engine.prompts import Option
from tabletop.rules.economy.resources import wants_only_source
from tabletop.ui import theme
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import Action, Tappable, column, row, share
from tabletop.ui.table.picker import has_stand_in, unbroken_size
from tabletop.ui.theme import Colour, px

NAMES = 98  # the column of structures


def _standing(game: Game, faction: str, option: Option[Any]) -> tuple[str, str, Colour]:
    """A picture, a word and a colour, so that none of them is the only signal."""
    if option.owned:
        return "check-bold", "Owned", theme.GOOD
    if not option.blocked:
        return "diamond-stone", option.cost or "free", theme.SOURCE
    if wants_only_source(game, faction, option):
        return "diamond-outline", option.cost, theme.DIM
    return "lock", "Locked", theme.DIM


def _tile(
    game: Game, faction: str, option: Option[Any], size: tuple[int, int], pick: Action, chosen: bool
) -> Part:
    tile = Tappable(option.key, *size, pick, "chosen" if chosen else "muted" if option.blocked else "plain")
    picture, word, colour = _standing(game, faction, option)
    if not (chosen or option.blocked):
        tile.outline = theme.SOURCE
    inner, ink = tile.width - px(8), theme.DIM if option.blocked and not option.owned else theme.TEXT
    state = row([icon(picture, 14, colour), Text(word, inner - px(16), 14, colour)], 2)
    label = option.label + " ◇" * has_stand_in(game, option)
    tile.centre(
        column(
            [
                Text(label, inner, unbroken_size(label, inner), ink, fit=tile.height - state.height + px(1)),
                state,
            ],
            -1,
        ),
        px(5),
    )
    return tile


def fortress_grid(
    game: Game,
    faction: str,
    options: Sequence[Option[Any]],
    size: tuple[float, float],
    pick: Callable[[Option[Any]], object],
    chosen: str,
) -> Part:
    by_id, structures = {option.subject: option for option in options}, dict[str, list[Option[Any]]]()
    for step in (step for step in game.advancements(faction) if step.id in by_id):
        structures.setdefault(step.structure, []).append(by_id[step.id])
    height, rows = min(int(size[1] / len(structures)) - px(3), px(72)), []
    for structure, levels in structures.items():
        called = Box(px(NAMES), height)
        called.centre(Text(structure, called.width, 14, theme.DIM))
        each = share(size[0] - called.width + px(6), max(len(levels), 3))
        tiles = (_tile(game, faction, o, (each, height), partial(pick, o), o.key == chosen) for o in levels)
        rows.append(row([called, *tiles], 3))
    return column(rows, 3)


def fits_a_fortress(game: Game, faction: str, options: Sequence[Option[Any]], height: float) -> bool:
    """Not when a faction borrows so many structures that a row would be thinner than a finger."""
    if not (options and faction and all(option.verb == "advance" for option in options)):
        return False
    structures = {step.id: step.structure for step in game.advancements(faction)}
    rows = {structures.get(option.subject) for option in options}
    return None not in rows and len(rows) * (px(theme.TARGET) + px(3)) <= height
