"""One campaign: its chapters, objectives and renown on the left, and the chosen chapter on the right."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from content import library
from content.scenario import Scenario
from tabletop.scenarios.campaign import Campaign, OtherBoxes, Win, before, cost
from tabletop.scenarios.wrap_up import note_lines, passed_on
from tabletop.session.session import Session
from tabletop.store.box import advantage_prices
from tabletop.store.campaigns import load_campaign, pick_win, set_other_boxes
from tabletop.store.history import SavedGame, delete_game, saved_games
from tabletop.ui import theme
from tabletop.ui.board.ground_art import draw_cliff
from tabletop.ui.box.box_browser import ask_about_advantages
from tabletop.ui.common.campaign_words import advantage_names, replay_warning
from tabletop.ui.common.controls import confirm, rolling_rows, section
from tabletop.ui.common.page import Page
from tabletop.ui.drawing.icons import draw_icon
from tabletop.ui.drawing.parts import Box, Drawing, Part, Text, scrolling
from tabletop.ui.drawing.shapes import Point, blot
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, row, share
from tabletop.ui.lobby.campaign_sheets import rank_sheet, sides, wins_sheet
from tabletop.ui.lobby.paper_screen import PaperScreen
from tabletop.ui.lobby.partner_choice import partner_row, with_partners
from tabletop.ui.lobby.settings_sheets import advantages_sheet, table_buttons
from tabletop.ui.lobby.starting import Play, start_chapter
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px


def _draw_foe(chapter: Scenario, won: bool, middle: Point) -> None:
    """A chapter's opponent, on an isle of its own."""
    foe = next(iter(chapter.opponents), "")
    draw_cliff(middle, px(24))
    blot(
        "hex", middle, px(24), theme.ACCENT if won else theme.mix(theme.SKY, theme.faction_colour(foe), 0.45)
    )
    draw_icon(
        "trophy" if won else theme.FACTION_PICTURES.get(foe, "sword"),
        middle,
        px(26),
        theme.SKY if won else theme.TEXT,
    )


class CampaignScreen(Page):
    def __init__(
        self,
        shell: Shell,
        campaign: Campaign,
        back: Action,
        play: Play,
        chapter: Scenario | None = None,
        partner: str = "",
    ) -> None:
        super().__init__(shell)
        self.campaign, self.back, self.play = campaign, back, play
        # A game hands over its own copy of the chapter, with that game's corrections in it.
        chapter = chapter and library.scenario(chapter.id)
        self.chapter = chapter or campaign.next_chapter or campaign.chapters[-1]
        self.advantages: set[str] = set()
        self.partner = partner  # the seat that the app takes in a co-op chapter
        self.going: dict[str, SavedGame] = {}
        self._asked = False  # whether the stand-in costs of advantages have been put to the owner

    def build(self) -> None:
        self.campaign = replace(self.campaign, prices=advantage_prices(self.shell.database))
        campaign, (width, height) = self.campaign, self.left_size
        games = reversed(saved_games(self.shell.database))
        latest = {game.scenario: game for game in games if game.campaign == campaign.id}
        self.going = {chapter: game for chapter, game in latest.items() if not game.result}
        left = column([self._totals(width), *(self._row(chapter, width) for chapter in campaign.chapters)])
        self.frame(campaign.name, scrolling(left, height), self._card(), self.back, *self._onward())

    def _open_advantages(self, sheet: Callable[[float], Part]) -> None:
        self.shell.open_sheet("Renown advantages", sheet, 740)
        if not self._asked:
            self._asked = True
            ask_about_advantages(self.shell, self.chapter.players[0])

    def _totals(self, width: float) -> Part:
        campaign = self.campaign
        figures = {"Renown earned": campaign.earned}
        if campaign.solo:
            figures |= {"Spent": campaign.spent, "Unspent": campaign.earned - campaign.spent}
        tiles: list[Part] = []
        for label, value in figures.items():
            tile = Box(share(width - px(176), len(figures)), px(theme.TARGET))
            number = Text(str(value), tile.width, 25, theme.RENOWN, bold=True, align="center")
            tile.centre(column([number, Text(label, tile.width, 13, theme.DIM, align="center")], -1))
            tiles.append(tile)
        finished = campaign.next_chapter is None
        rank = Button(
            (finished and campaign.rank.title) or "Rank",
            px(170),
            partial(self.shell.open_sheet, f"{'Solo' if campaign.solo else 'Co-op'} rank", self._rank, 640),
            detail=f"score {campaign.score}" if campaign.rank.title else "add your other boxes",
            style="offer" if finished else "plain",
            name="Rank",
        )
        return row([*tiles, rank])

    def _status(self, chapter: Scenario) -> str:
        win, going = self.campaign.counted.get(chapter.id), self.going.get(chapter.id)
        if win:
            spent = f" · {win.terms.spent} spent" if win.terms.spent else ""
            return f"{'★' * win.earned}{' on paper' * (win.game is None)}{spent}"
        if going:
            return f"in play, wave {going.wave}" if going.wave else "in play"
        if self.campaign.wins_of(chapter):
            return "to play again"
        return "next" if self.campaign.is_open(chapter) else ""

    def _row(self, chapter: Scenario, width: float) -> Part:
        win, inner, side = self.campaign.counted.get(chapter.id), width - px(74), px(150)
        ink = theme.TEXT if self.campaign.is_open(chapter) else theme.DIM
        name = Text(f"{chapter.chapter} · {chapter.name}", inner - side, 16, ink, bold=True, fit=px(22))
        status = Text(self._status(chapter), side, 14, theme.ACCENT, align="right")
        lines: list[Part] = [row([name, status], 0)]
        for number, text in enumerate(chapter.objectives, 1):
            met = win is not None and (number in win.objectives or win.earned == len(chapter.objectives))
            colour = theme.TEXT if met else theme.DIM
            sign = "★" if met else "–" if win and not win.objectives else "☆"  # paper does not say which
            lines.append(Text(f"{sign} {text}", inner, 14, colour))
        words = column(lines, 1)
        pick, height = partial(self._pick, chapter), max(words.height + px(10), px(84))
        tile = Tappable(chapter.id, width, height, pick, "chosen" if chapter == self.chapter else "plain")
        tile.centre(Drawing(px(48), px(60), partial(_draw_foe, chapter, bool(win))), px(8))
        tile.centre(words, px(64))
        return tile

    def _card(self) -> list[Part]:
        shell, campaign, chapter, width = self.shell, self.campaign, self.chapter, self.card_width
        card: list[Part] = [Text(f"Chapter {chapter.chapter}", width, 19, bold=True)]
        card.append(Text(sides(chapter), width, 14, theme.DIM))
        if campaign.is_open(chapter):
            if chapter.players[1:] and chapter.id not in self.going:
                seats = partner_row(chapter, self.partner, self._seat, width)
                card.append(column([section("The app plays", width), seats], 1))
            card += self._notes()
        else:
            words = (
                "Chapters are won in order. If you played the earlier ones on paper, "
                "tap Start here and enter their renown and notes."
            )
            card.append(Text(words, width, 15))
        if going := self.going.get(chapter.id):
            words = "The game in play is deleted, and any renown that you spent on it comes back."
            delete = partial(delete_game, shell.database, going.id)
            ask = partial(confirm, shell, "Give this game up?", words, "Keep it", "Delete it", delete)
            card.append(Button("Give up", width, ask, detail="the game that is in play"))
        elif campaign.is_open(chapter) and campaign.solo and (purse := campaign.purse(chapter)):
            sheet = partial(advantages_sheet, shell, chapter, self.advantages, purse)
            won, left = (
                chapter.id in campaign.counted,
                purse - cost(chapter, self.advantages, campaign.prices),
            )
            card.append(
                Button(
                    f"{'For a replay' if won else 'Advantages'} · {left} renown to spend",
                    width,
                    partial(self._open_advantages, sheet),
                    detail=advantage_names(chapter, self.advantages) or "no advantage bought",
                    height=px(60),
                    style="plain" if won else "offer",
                    name="Advantages",
                )
            )
        wins = partial(shell.open_sheet, f"Wins of chapter {chapter.chapter}", self._wins, 620)
        settings = partial(shell.open_sheet, "At my table", self._settings, 480)
        half = share(width, 2)
        card.append(
            row(
                [
                    Button("Wins", half, wins, detail="pick, or enter one"),
                    Button("Settings", half, settings, detail="dice, rules, boxes"),
                ]
            )
        )
        return card

    def _notes(self) -> list[Part]:
        campaign, chapter, width = self.campaign, self.chapter, self.card_width
        win = campaign.counted.get(chapter.id)
        sections = {
            "Carried in": note_lines(passed_on(before(chapter)), campaign.carryover(chapter)),
            "Noted at its end": note_lines(chapter.wrap_up, win.notes) if win else [],
        }
        if not campaign.id:
            sections["Begun on paper?"] = ["Tap the chapter that you have reached."]
        if not win and campaign.wins_of(chapter):
            sections["Set aside"] = ["Your win here no longer follows from the earlier chapters."]
        return [
            column([section(title, width), Text("\n".join(lines), width, 14)], 1)
            for title, lines in sections.items()
            if lines
        ]

    def _onward(self) -> tuple[str, Action]:
        campaign, chapter = self.campaign, self.chapter
        if going := self.going.get(chapter.id):
            return "Continue", partial(self._resume, going.id)
        if warning := replay_warning(campaign, chapter):
            title = f"Replay chapter {chapter.chapter}?"
            return "Replay", partial(confirm, self.shell, title, warning, "Not now", "Replay", self._start)
        if campaign.is_open(chapter):
            return "Start", self._start
        return "Start here", partial(self._enter, before(chapter) or chapter)

    def _wins(self, width: float) -> Part:
        return wins_sheet(self.campaign, self.chapter, self._count, partial(self._enter, self.chapter), width)

    def _rank(self, width: float) -> Part:
        return rank_sheet(self.campaign, self._set_other_boxes, width)

    def _settings(self, width: float) -> Part:
        shell = self.shell
        dice = rolling_rows(shell.settings.rolling, lambda to: shell.change_settings(rolling=to), width)
        return column([dice, table_buttons(shell, width)])

    def _pick(self, chapter: Scenario) -> None:
        if chapter != self.chapter:
            self.chapter, self.advantages = chapter, set()
        self.refresh()

    def _seat(self, partner: str) -> None:
        self.partner = partner
        self.refresh()

    def _reload(self, campaign: int) -> None:
        self.campaign = load_campaign(self.shell.database, campaign)
        self.shell.refresh()

    def _count(self, win: Win) -> None:
        with self.shell.reporting():
            pick_win(self.shell.database, win)
            self._reload(self.campaign.id)

    def _set_other_boxes(self, other_boxes: OtherBoxes) -> None:
        with self.shell.reporting():
            self._reload(set_other_boxes(self.shell.database, self.campaign, other_boxes))

    def _enter(self, last: Scenario) -> None:
        def done(campaign: int) -> None:
            self._reload(campaign)
            self.shell.show(self)

        self.shell.show(PaperScreen(self.shell, self.campaign, last, partial(self.shell.show, self), done))

    def _resume(self, game: int) -> None:
        with self.shell.reporting():
            self.play(Session.open(self.shell.database, game))

    def _start(self) -> None:
        with self.shell.reporting():
            terms = self.campaign.terms(self.chapter, self.advantages)
            start_chapter(self, with_partners(self.play, [self.partner]), self.chapter, terms, self.campaign)
