"""The frame shared by the screens that come before a game."""

from tabletop.ui import theme
from tabletop.ui.drawing.parts import Box, Part, Scroller, Text, scrolling
from tabletop.ui.drawing.shapes import gradient
from tabletop.ui.drawing.widgets import Action, Button, column, row
from tabletop.ui.shell import Screen
from tabletop.ui.theme import px


class Page(Screen):
    """A title bar, a card on the right, and Back and the primary button where the game has them."""

    primary: Action | None = None
    _card_view: Part | None = None

    @property
    def card_width(self) -> int:
        return px(theme.CARD - 2 * theme.PADDING)

    @property
    def card_room(self) -> int:
        return int(self.height) - px(theme.BAR + theme.FOOT + 3 * theme.MARGIN + 2 * theme.PADDING)

    @property
    def left_size(self) -> tuple[int, int]:
        return int(self.width) - px(theme.CARD + 3 * theme.MARGIN), int(self.height) - px(
            theme.BAR + 2 * theme.MARGIN
        )

    def draw(self) -> None:
        gradient(self.edges, theme.mix(theme.SKY, theme.HORIZON, 0.55), theme.SKY)

    def frame(
        self, title: str, left: Part, card: list[Part], back: Action, primary: str, action: Action | None
    ) -> None:
        margin, top, self.primary = px(theme.MARGIN), px(theme.BAR + theme.MARGIN), action
        self.put(left, margin, top)
        bar = Box(self.width, px(theme.BAR), theme.PANEL, radius=0)
        bar.centre(Text(title, self.width - px(28), 21, bold=True, fit=px(30)), px(14))
        self.put(bar)
        panel = Box(px(theme.CARD), self.card_room + px(2 * theme.PADDING), theme.PANEL)
        scrolled = self._card_view.offset if isinstance(self._card_view, Scroller) else 0
        self._card_view = scrolling(column(card), self.card_room, scrolled)
        panel.put(self._card_view, px(theme.PADDING), px(theme.PADDING))
        self.put(panel, self.width - panel.width - margin, top)
        height = px(theme.FOOT)
        buttons = [Button("‹ Back", px(130), back, height=height, name="Back")]
        buttons.append(
            Button(
                primary, px(theme.CARD - 136), action, height=height, style="primary", size=19, name="Primary"
            )
        )
        self.put(row(buttons), self.width - panel.width - margin, self.height - margin - height)

    def on_key(self, key: str) -> None:
        if key == "enter" and self.primary:
            self.primary()
