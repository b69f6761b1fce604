"""Choosing a chapter, and how it will be played."""

from functools import partial

from content.scenario import Scenario
from tabletop.scenarios.campaign import SERIES, Campaign, Terms, advantages_for, before, chapters
from tabletop.scenarios.setup import practice_kit
from tabletop.scenarios.wrap_up import filled_in, note_lines, passed_on
from tabletop.store.campaigns import best_renown, campaigns
from tabletop.store.maps import entered_maps
from tabletop.ui import theme
from tabletop.ui.common.campaign_words import advantage_names
from tabletop.ui.common.controls import rolling_rows
from tabletop.ui.common.page import Page
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Part, Text, scrolling
from tabletop.ui.drawing.widgets import Action, Button, choice_row, column, row, share
from tabletop.ui.lobby.campaign_screen import CampaignScreen
from tabletop.ui.lobby.campaign_sheets import sides, standing
from tabletop.ui.lobby.endless_screen import EndlessScreen
from tabletop.ui.lobby.free_play_screen import FreePlayScreen
from tabletop.ui.lobby.note_editor import note_editor
from tabletop.ui.lobby.partner_choice import partner_row, with_partners
from tabletop.ui.lobby.settings_sheets import advantages_sheet, table_buttons
from tabletop.ui.lobby.starting import Play, edit_map, start_chapter
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

ACROSS = 6  # a faction's solo and co-op chapters


class NewGameScreen(Page):
    def __init__(self, shell: Shell, back: Action, play: Play) -> None:
        super().__init__(shell)
        self.back, self.play = back, play
        self.partner = ""  # the seat that the app takes in a co-op chapter
        self.campaigns = campaigns(shell.database)
        going = (campaign.next_chapter for campaign in self.campaigns if shell.settings.at_table)
        self._choose(next(filter(None, going), chapters(next(iter(SERIES)))[0]))

    def _choose(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.advantages: set[str] = set()
        self.carryover = filled_in(passed_on(before(scenario)), {})
        waiting = [campaign for campaign in self.campaigns if campaign.next_chapter == scenario]
        later = [c for c in self.campaigns if c.series == scenario.campaign and before(scenario)]
        self.campaign = [*waiting, *later, Campaign(scenario.campaign)][0]

    def build(self) -> None:
        width, height = self.left_size
        top = column([self._tabs(width), self._shelves(width)], 10)
        left = column([top, scrolling(self._about(width - px(8)), height - top.height - px(10))], 10)
        primary = "Next" if self._needs_campaign_screen() else "Start"
        self.frame("New game", left, self._card(), self.back, primary, self._start)

    def _tabs(self, width: float) -> Part:
        tabs: dict[str, Action | None] = {
            "Chapters": self.refresh,
            "Endless": self._endless,
            "Free play": self._free_play,
        }
        return row(
            Button(label, share(width, len(tabs)), action, style="chosen" if label == "Chapters" else "plain")
            for label, action in tabs.items()
        )

    def _free_play(self) -> None:
        self.shell.show(FreePlayScreen(self.shell, partial(self.shell.show, self), self.play))

    def _endless(self) -> None:
        self.shell.show(EndlessScreen(self.shell, partial(self.shell.show, self), self.play))

    def _shelves(self, width: float) -> Part:
        renown, cell = best_renown(self.shell.database), share(width, ACROSS)
        shelves: dict[str, list[Part]] = {}
        for series, name in SERIES.items():
            if found := chapters(series):
                tiles = row(self._tile(scenario, renown.get(scenario.id, 0), cell) for scenario in found)
                faction = found[0].players[0]
                colour = theme.faction_colour(faction)
                words = Text(name, tiles.width - px(22), 14, colour, bold=True, fit=px(18))
                label = row([icon(theme.FACTION_PICTURES[faction], 18, colour), words], 4)
                shelves.setdefault(faction, []).append(column([label, tiles], 3))
        return column(map(row, shelves.values()))

    def _tile(self, scenario: Scenario, best: int, width: float) -> Part:
        return Button(
            str(scenario.chapter),
            width,
            partial(self._pick, scenario),
            detail="★" * best,
            height=px(52),
            style="chosen" if scenario == self.scenario else "plain",
            size=22,
            name=scenario.id,
        )

    def _about(self, width: float) -> Part:
        scenario, side = self.scenario, px(120)
        whose = "yours" if scenario.id in entered_maps(self.shell.database) else "◇ enter yours"
        edit = Button(
            "Map", side, lambda: edit_map(self, scenario.id, practice_kit(scenario.id)), detail=whose
        )
        return column(
            [
                row(
                    [Text(scenario.name, width - side - px(theme.GAP), 22, bold=True, fit=edit.height), edit]
                ),
                *self._partner(width),
                Text(
                    f"{sides(scenario)}\nTo win, meet an objective and do not lose. Each earns 1 renown.",
                    width,
                    14,
                    theme.DIM,
                ),
                *(Text(f"☆ {text}", width, 15) for text in scenario.objectives),
            ],
            5,
        )

    def _partner(self, width: float) -> list[Part]:
        if not self.scenario.players[1:]:
            return []
        label = Text("The app plays", px(120), 16, bold=True)
        seats = partner_row(self.scenario, self.partner, self._seat, width - label.width - px(theme.GAP))
        return [row([label, seats])]

    def _seat(self, partner: str) -> None:
        self.partner = partner
        self.refresh()

    def _card(self) -> list[Part]:
        shell, width = self.shell, self.card_width
        modes = {True: "At my table", False: "Practice on screen"}
        at_table = shell.settings.at_table
        return [
            choice_row(width, modes, at_table, lambda at: shell.change_settings(at_table=at), "Mode"),
            *(self._at_table(width) if at_table else self._in_practice(width)),
            table_buttons(shell, width),
        ]

    def _at_table(self, width: float) -> list[Part]:
        shell, campaign = self.shell, self.campaign
        choose = partial(shell.open_sheet, "Which campaign is it for?", self._campaigns, 480)
        detail = standing(campaign) if campaign.id else "keeps your renown and notes"
        return [
            Button(campaign.name, width, choose, detail=detail, size=15, name="Campaign"),
            rolling_rows(shell.settings.rolling, lambda to: shell.change_settings(rolling=to), width),
        ]

    def _in_practice(self, width: float) -> list[Part]:
        shell, scenario = self.shell, self.scenario
        words = "No box needed. The app rolls and draws everything, and no campaign is changed."
        card: list[Part] = [Text(words, width, 15, theme.DIM)]
        if advantages_for(scenario):
            sheet = partial(advantages_sheet, shell, scenario, self.advantages, None)
            choose = partial(shell.open_sheet, "Renown advantages", sheet, 740)
            detail = advantage_names(scenario, self.advantages) or "free in practice"
            card.append(Button("Renown advantages", width, choose, detail=detail, height=px(60)))
        if notes := passed_on(before(scenario)):
            editor = partial(note_editor, shell, notes, self.carryover)
            edit = partial(shell.open_sheet, "Notes from the chapter before", editor, 480)
            detail = " · ".join(note_lines(notes, self.carryover))
            card.append(Button("Carryover", width, edit, detail=detail, height=px(68)))
        return card

    def _campaigns(self, width: float) -> Part:
        def pick(campaign: Campaign) -> None:
            self.campaign = campaign
            self.shell.close_sheet()
            self.refresh()

        series = self.scenario.campaign
        return column(
            Button(
                campaign.name,
                width,
                partial(pick, campaign),
                detail=standing(campaign) if campaign.id else "",
                style="chosen" if campaign == self.campaign else "plain",
            )
            for campaign in (*self.campaigns, Campaign(series))
            if campaign.series == series
        )

    def _pick(self, scenario: Scenario) -> None:
        self._choose(scenario)
        self.refresh()

    def _needs_campaign_screen(self) -> bool:
        """Only a first chapter that is yet to be won has nothing to buy, enter or be warned of."""
        return self.shell.settings.at_table and bool(before(self.scenario) or self.campaign.counted)

    def _start(self) -> None:
        shell, scenario, campaign = self.shell, self.scenario, self.campaign
        play = with_partners(self.play, [self.partner])
        if self._needs_campaign_screen():
            shell.show(CampaignScreen(shell, campaign, self._come_back, self.play, scenario, self.partner))
        elif shell.settings.at_table:
            start_chapter(self, play, scenario, campaign.terms(scenario), campaign)
        else:
            terms = Terms(advantages=tuple(sorted(self.advantages)), carryover=self.carryover)
            start_chapter(self, play, scenario, terms)

    def _come_back(self) -> None:
        self.campaigns = campaigns(self.shell.database)
        self._choose(self.scenario)
        self.shell.show(self)
