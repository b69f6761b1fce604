"""Buttons, and ways of arranging parts."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Literal, TypeVar

from tabletop.ui import theme
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.shapes import Point
from tabletop.ui.theme import Colour, px

P = TypeVar("P", bound=Part)
T = TypeVar("T", bound="Tappable")
Action = Callable[[], object]
Style = Literal["plain", "primary", "risky", "armed", "chosen", "offer", "muted", "bare"]

# Fill, outline and text.
_STYLES: dict[Style, tuple[Colour | None, Colour | None, Colour]] = {
    "plain": (theme.RAISED, None, theme.TEXT),
    "primary": (theme.ACCENT, None, theme.SKY),
    "risky": (theme.PANEL, theme.HEALTH, theme.TEXT),
    "armed": (theme.HEALTH, None, theme.SKY),
    "chosen": (theme.mix(theme.RAISED, theme.ACCENT, 0.14), theme.ACCENT, theme.TEXT),
    "offer": (theme.mix(theme.PANEL, theme.OFFER, 0.14), theme.OFFER, theme.TEXT),
    "muted": (theme.mix(theme.PANEL, theme.RAISED, 0.45), None, theme.FAINT),
    "bare": (None, None, theme.TEXT),
}


def column(given: Iterable[Part | None], gap: float = theme.GAP, width: float = 0) -> Box:
    parts = [part for part in given if part is not None and part.height]
    box = Box(width or max((part.width for part in parts), default=0), stacked_height(parts, gap))
    top = 0.0
    for part in parts:
        box.put(part, 0, top)
        top += part.height + px(gap)
    return box


def stacked_height(given: Sequence[Part], gap: float = theme.GAP) -> float:
    return max(sum(part.height + px(gap) for part in given) - px(gap), 0)


def row(given: Iterable[Part], gap: float = theme.GAP) -> Box:
    parts = list(given)
    box = Box(sum(part.width + px(gap) for part in parts) - px(gap), max(part.height for part in parts))
    left = 0.0
    for part in parts:
        box.centre(part, left)
        left += part.width + px(gap)
    return box


def grid(given: Sequence[Part], columns: int) -> Box:
    return column(row(given[start : start + columns]) for start in range(0, len(given), columns))


def share(width: float, parts: int) -> int:
    """The width of each of `parts` things side by side."""
    return int((width - px(theme.GAP) * (parts - 1)) // parts)


def paginate(given: Sequence[P], height: float) -> list[list[P]]:
    pages: list[list[P]] = [[]]
    for part in given:
        if pages[-1] and stacked_height([*pages[-1], part]) > height:
            pages.append([])
        pages[-1].append(part)
    return pages


class Tappable(Box):
    """A panel that does something when it is tapped. `name` is how keys and tests find it."""

    repeats = ""  # what it means, if that outlasts whatever it changes; then quick taps on it all count
    commits = False  # it is the yes of a confirmation, which never opens under the finger

    def __init__(
        self, name: str, width: float, height: float, action: Action | None, style: Style = "plain"
    ) -> None:
        fill, outline, self.ink = _STYLES[style]
        super().__init__(width, height, fill, outline)
        self.name, self.action, self.style = name, action, style
        self.soft_ink = theme.DIM if self.ink == theme.TEXT else self.ink

    def pressed(self, down: bool) -> bool:
        fill = _STYLES[self.style][0]
        if fill and self.action:
            self.fill = theme.mix(fill, theme.TEXT, 0.2 if down else 0)
        return True

    def tapped(self, point: Point) -> bool:
        if self.action:
            self.action()
        return True


class Button(Tappable):
    def __init__(
        self,
        label: str,
        width: float,
        action: Action | None,
        *,
        detail: str = "",
        height: float = 0,
        style: Style = "plain",
        size: float = 16,
        align: str = "center",
        name: str = "",
    ) -> None:
        height = height or px(theme.TARGET)
        super().__init__(name or label, width, height, action, style if action else "muted")
        inner = width - px(20 if align == "left" else 8)
        below = Text(detail, inner, 14, self.soft_ink, align=align, fit=height * 0.5) if detail else None
        room = height - px(4) - (below.height if below else 0)
        self.centre(column([Text(label, inner, size, self.ink, bold=True, align=align, fit=room), below], 0))


def icon_button(
    picture: str,
    name: str,
    action: Action | None,
    *,
    caption: str = "",
    width: float = 0,
    height: float = 0,
    style: Style = "plain",
) -> Tappable:
    side = px(theme.TARGET)
    button = Tappable(name, width or side, height or side, action, style if action else "muted")
    drawn = Box(button.width, px(24 if caption else 28))
    drawn.centre(icon(picture, 24 if caption else 28, button.ink))
    button.centre(column([drawn, Text(caption, button.width, 14, button.soft_ink, align="center")], 0))
    return button


def repeating(button: T, meaning: str = "") -> T:
    button.repeats = meaning or button.name
    return button


def committing(button: T) -> T:
    button.commits = True
    return button


def choice_row(
    width: float, choices: dict[Any, str], current: Any, pick: Callable[[Any], object], name: str
) -> Box:
    """Buttons side by side, of which the current one is marked."""
    return row(
        Button(
            f"✓ {label}" if value == current else label,
            share(width, len(choices)),
            partial(pick, value),
            style="chosen" if value == current else "plain",
            size=14,
            name=f"{name}:{label}",
        )
        for value, label in choices.items()
    )
