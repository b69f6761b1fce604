"""A chip's picture: tap one of those shown, or type a few letters to look through the whole icon font."""

from collections.abc import Callable
from functools import cache, partial

from content import library
from content.figures import Chip
from content.spelling import slug
from tabletop.ui import theme
from tabletop.ui.common.keyboard import keyboard, typed_line
from tabletop.ui.drawing.icons import icon, icon_names, picture_of
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import Button, Style, Tappable, column, grid, repeating, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

COLUMNS, ROWS = 10, 3
_all_names = cache(icon_names)


def pictures_for(chip: Chip, typed: str) -> list[str]:
    """Until something is typed, those that the app's own chips wear, beginning with its kind's."""
    if wanted := slug(typed):
        found = (name for name in _all_names() if wanted in name)
        return sorted(found, key=lambda name: (not name.startswith(wanted), len(name), name))
    shipped = sorted(
        library.chips().values(), key=lambda other: (other.id != chip.id, other.kind != chip.kind)
    )
    return list(dict.fromkeys(map(picture_of, shipped)))


def open_pictures(shell: Shell, chip: Chip, take: Callable[[str], object]) -> None:
    typed, page, size = "", 0, COLUMNS * ROWS

    def show(text: str, number: int = 0) -> None:
        nonlocal typed, page
        typed, page = text, number
        shell.refresh()

    def choose(name: str) -> None:
        shell.close_sheet()
        take(name)

    def tile(name: str, width: float) -> Part:
        style: Style = "chosen" if name == picture_of(chip) else "plain"
        button = Tappable(f"picture:{name}", width, px(theme.TARGET), partial(choose, name), style)
        button.centre(icon(name, 34, theme.faction_colour(chip.faction)))
        return button

    def body(width: float) -> Part:
        names, each = pictures_for(chip, typed), share(width, COLUMNS)
        pages = max(-(-len(names) // size), 1)
        shelf = Box(width, ROWS * px(theme.TARGET) + (ROWS - 1) * px(theme.GAP))
        if names:
            shelf.put(grid([tile(name, each) for name in names[page * size :][:size]], COLUMNS))
        else:
            shelf.centre(Text("No picture has that in its name.", width, 16, theme.DIM, align="center"))
        turn = partial(show, typed, (page + 1) % pages) if pages > 1 else None
        more = Button("More ›", px(130), turn, detail=f"{page + 1} of {pages}", name="Next page")
        line = typed_line(typed, width - more.width - px(theme.GAP), "Type to search: sword, bird, tower…")
        return column([shelf, row([line, repeating(more)]), keyboard(typed, width, show)])

    shell.open_sheet(f"A picture for {chip.name}", body, 760)
