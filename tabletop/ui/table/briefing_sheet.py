"""The briefing, over the whole table: all that the scenario's page in the book would say."""

from functools import partial

from tabletop.advice.briefing import ways_to_lose, ways_to_win
from tabletop.narration.speech import aloud
from tabletop.ui import theme
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Box, Part, Scroller, Text, scrolling
from tabletop.ui.drawing.shapes import block
from tabletop.ui.drawing.widgets import Button, Tappable, column, row, stacked_height
from tabletop.ui.shell import Sheet
from tabletop.ui.table.briefing_pages import PAGES
from tabletop.ui.table.host import Table
from tabletop.ui.theme import px

RAIL = 150


class BriefingSheet(Sheet):
    """At a game's `opening`, the amber button leads through every page."""

    opaque = True

    def __init__(self, screen: Table, page: str, opening: bool) -> None:
        super().__init__(screen.shell, "Briefing", lambda width: Part(0, 0), 0)
        self.screen, self.page, self.opening = screen, page, opening

    def build(self) -> None:
        game, margin, bar = self.screen.session.game, px(theme.MARGIN), px(theme.BAR)
        scenario, rail = game.kit.scenario, self.width - px(RAIL) - margin
        caption = f"Briefing · chapter {scenario.chapter}" if scenario.chapter else "Briefing"
        head = Box(self.width, bar, theme.PANEL, radius=0)
        title = [Text(caption, rail, 14, theme.DIM), Text(scenario.name, rail, 20, bold=True)]
        head.centre(column(title, 0), px(12))
        close = Button("✕", px(theme.MENU - 4), self._close, height=bar, style="bare", size=20, name="Close")
        head.put(close, self.width - close.width - px(2))
        self.put(head)
        parts = PAGES[self.page][1](game, rail - 2 * margin - px(8))
        earlier = parts[: max(game.state.wave - 1, 0)] if self.page == "Waves" else []
        offset = self.view.offset if isinstance(self.view, Scroller) else stacked_height(earlier)
        self.view = scrolling(column(parts), self.height - bar - 2 * margin, offset)
        self.put(self.view, margin, bar + margin)
        self.put(column(map(self._tab, PAGES)), rail, bar + margin)
        self.put(self._amber(), rail, self.height - margin - px(theme.FOOT))

    def draw(self) -> None:
        block((0, 0, self.width, self.height), theme.SKY)

    def tapped(self, point: tuple[float, float]) -> bool:
        return True  # it has no outside

    def question(self) -> object:
        return self.page

    def _tab(self, page: str) -> Part:
        chosen = page == self.page
        tab = Tappable(page, px(RAIL), px(56), partial(self._turn, page), "chosen" if chosen else "plain")
        picture = icon(PAGES[page][0], 24, theme.ACCENT if chosen else theme.DIM)
        tab.centre(row([picture, Text(page, px(RAIL - 56), 18, bold=True)], 10), px(14))
        return tab

    def _amber(self) -> Part:
        amber = partial(
            Button, width=px(RAIL), height=px(theme.FOOT), style="primary", size=19, name="Primary"
        )
        following = list(PAGES)[list(PAGES).index(self.page) + 1 :]
        if self.opening and following:
            return amber("Next", action=partial(self._turn, following[0]))
        return amber("Begin" if self.opening else "Back", action=self._close)

    def _turn(self, page: str) -> None:
        self.page, self.view = page, None
        self.shell.voice.hush()
        self.refresh()

    def _close(self) -> None:
        self.shell.close_sheet()
        if self.opening:
            self.shell.voice.hush()
            self.screen.refresh()


def open_briefing(screen: Table, page: str = "Goals", *, opening: bool = False) -> None:
    shell, game = screen.shell, screen.session.game
    shell.clear_message()
    shell.sheets.append(sheet := BriefingSheet(screen, page, opening))
    sheet.refresh()
    if opening:
        scenario = game.kit.scenario
        goals = (*ways_to_win(game), *scenario.objectives, "You lose if:", *ways_to_lose(game))
        shell.voice.say(aloud(scenario.name, *goals))
