"""How the scenario ended, the renown that it earned, and what it leaves for the next chapter."""

from functools import cached_property, partial

from tabletop.advice.carryover import note_buys, renown_buys
from tabletop.advice.story import Story
from tabletop.narration.speech import aloud
from tabletop.rules.flow.standard_game import winners
from tabletop.rules.wording import faction_name, listed
from tabletop.scenarios.campaign import Campaign
from tabletop.scenarios.wrap_up import note_lines, wrap_up
from tabletop.store.campaigns import attempt_of
from tabletop.ui import theme
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.parts import Part, Text, scrolling
from tabletop.ui.drawing.widgets import Button, column, row, share
from tabletop.ui.table.cards.chart import health_chart, story_of
from tabletop.ui.table.cards.objectives import objective_rows
from tabletop.ui.table.cards.score import score_card
from tabletop.ui.table.cards.standings import standings_card
from tabletop.ui.table.cards.story import figure_table, headline_figures
from tabletop.ui.table.menu import sheet_opener
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.retry_sheet import offer_retry
from tabletop.ui.table.view import View
from tabletop.ui.theme import px


class ResultPanel(Panel):
    page = "Result"

    @cached_property
    def story(self) -> Story:
        return story_of(self.screen.session)

    @property
    def won(self) -> bool:
        return self.game.state.result is not None and self.game.state.result.won

    def view(self) -> View:
        screen, half = self.screen, share(self.width, 2)
        attempt = attempt_of(screen.shell.database, screen.session.history.game)
        campaign = attempt.campaign if attempt else None
        retry = Button("Retry", half, partial(offer_retry, screen))
        foot = [row([retry, Button("Log", half, sheet_opener(screen, "log"))])]
        card = [*self._renown(campaign), *self._carryover(campaign)]
        view = View(card, "Home", screen.exits.leave, card_foot=foot)
        if campaign:
            view.primary, view.action = "Campaign", partial(screen.exits.show_campaign, campaign, None)
        view.controls = [
            Button(page, px(92), self.set(page=page), style="chosen" if page == self.page else "plain")
            for page in ("Result", "Story", "Map")
        ]
        view.cover = (
            None if self.page == "Map" else self._story() if self.page == "Story" else self._verdict()
        )
        view.spoken = aloud(self._word(), self.game.state.result.reason if self.game.state.result else "")
        return view

    def _word(self) -> str:
        best = listed(faction_name(self.game, faction) for faction in winners(self.game))
        return ("Victory" if self.won else "Defeat") + f": {best}" * bool(winners(self.game))

    def _verdict(self) -> Part:
        game, (wide, high) = self.game, self.screen.cover_size
        colour, result = theme.ACCENT if self.won else theme.HEALTH, game.state.result
        verdict = Text(self._word(), wide, 40, colour, bold=True, align="center", fit=px(50))
        reason = Text(result.reason if result else "", wide, 16, theme.DIM, align="center")
        parts: list[Part] = [column([verdict, reason], 0), headline_figures(game, self.story, wide)]
        if game.kit.scenario.objectives:
            parts.append(objective_rows(game, wide, self.story.won_in))
        else:
            parts.append(self._chart(column(parts).height))
        return scrolling(column(parts), high)

    def _story(self) -> Part:
        wide, high = self.screen.cover_size
        table = figure_table(self.game, self.story, wide)
        return scrolling(column([self._chart(table.height), table]), high)

    def _chart(self, taken: float) -> Part:
        wide, high = self.screen.cover_size
        return health_chart(self.game, self.story.readings, wide, max(high - taken - px(theme.GAP), px(132)))

    def _renown(self, campaign: Campaign | None) -> list[Part]:
        most, width = len(self.game.kit.scenario.objectives), self.width
        if self.game.kit.scenario.endless:
            return score_card(self.screen.session, width)
        if winners(self.game):
            return standings_card(self.game, width)
        if not most:
            return []
        earned = len(self.game.state.objectives) if self.won else 0
        stars = "★" * earned + "☆" * (most - earned)
        return [
            row(
                [
                    Text(stars, share(width, 2), 32, theme.ACCENT if earned else theme.FAINT, align="center"),
                    Text(f"{earned} renown", share(width, 2), 26, theme.RENOWN, bold=True),
                ]
            ),
            Text(self._effect(campaign), width, 14, theme.DIM, align="center"),
        ]

    def _effect(self, campaign: Campaign | None) -> str:
        """What the result means for the campaign."""
        if campaign is None:
            return "A practice game records none."
        if not self.won:
            return "A loss earns none and spends none. Your campaign is as it was."
        scenario = self.game.kit.scenario
        counted = campaign.counted.get(scenario.id)
        if counted is None or counted.game != self.screen.session.history.game:
            return "This win does not count now. See Wins, on the campaign screen."
        words = [f"{campaign.name} has {campaign.earned} in all."]
        if len(campaign.wins_of(scenario)) > 1:
            words.append("This win replaces your last; Wins can switch back.")
        if (following := campaign.next_chapter) and campaign.wins_of(following):
            words.append(f"Chapter {following.chapter} must be played again.")
        return " ".join(words)

    def _carryover(self, campaign: Campaign | None) -> list[Part]:
        """Each note for the next chapter with what it is good for, and what the renown can pay for."""
        if not self.won:
            return []
        scenario, width, notes = self.game.kit.scenario, self.width - px(4), wrap_up(self.game)
        parts: list[Part] = []
        for note, line in zip(scenario.wrap_up, note_lines(scenario.wrap_up, notes), strict=True):
            buys = Text(note_buys(note, notes[note.key]), width, 16, theme.OFFER)
            parts.append(column([Text(line, width, 16), buys], 0))
        if campaign and (following := campaign.next_chapter) and following.chapter > scenario.chapter:
            parts.append(Text(renown_buys(campaign, following), width, 16, theme.RENOWN))
        return [section("Carried over", width), *parts] if any(part.height for part in parts) else []
