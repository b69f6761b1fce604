"""How the scenario ended, the renown that it earned, and what it leaves for the next chapter."""

from functools import partial

from tabletop.rules.flow.standard_game import winners
from tabletop.rules.wording import faction_name, listed
from tabletop.scenarios.campaign import Campaign
from tabletop.scenarios.wrap_up import note_lines, wrap_up
from tabletop.store.campaigns import attempt_of
from tabletop.ui import theme
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.parts import Box, Part, Text, scrolling
from tabletop.ui.drawing.widgets import Button, column, row, share
from tabletop.ui.table.cards.score import score_card
from tabletop.ui.table.cards.standings import standings_card
from tabletop.ui.table.menu import sheet_opener
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.retry_sheet import offer_retry
from tabletop.ui.table.sheets import objective_rows
from tabletop.ui.table.view import View
from tabletop.ui.theme import px


class ResultPanel(Panel):
    showing_map = False

    @property
    def won(self) -> bool:
        return self.game.state.result is not None and self.game.state.result.won

    def view(self) -> View:
        screen, half = self.screen, share(self.width, 2)
        attempt = attempt_of(screen.shell.database, screen.session.history.game)
        campaign = attempt.campaign if attempt else None
        retry = Button("Retry", half, partial(offer_retry, screen))
        foot = [row([retry, Button("Log", half, sheet_opener(screen, "log"))])]
        view = View([*self._renown(campaign), *self._notes()], "Home", screen.exits.leave, card_foot=foot)
        if campaign:
            view.primary, view.action = "Campaign", partial(screen.exits.show_campaign, campaign, None)
        toggle = self.set(showing_map=not self.showing_map)
        view.controls = [Button("Result" if self.showing_map else "Map", px(76), toggle)]
        view.cover = None if self.showing_map else self._verdict()
        return view

    def _verdict(self) -> Part:
        (wide, high), result = self.screen.cover_size, self.game.state.result
        word, colour = ("Victory", theme.ACCENT) if self.won else ("Defeat", theme.HEALTH)
        if best := winners(self.game):
            word += f": {listed(faction_name(self.game, faction) for faction in best)}"
        verdict = Text(word, wide, 44, colour, bold=True, align="center")
        reason = Text(result.reason if result else "", wide, 16, theme.DIM, align="center")
        return scrolling(column([verdict, reason, Box(wide, px(6)), objective_rows(self.game, wide)]), high)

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
            Text(stars, width, 46, theme.ACCENT if earned else theme.FAINT, align="center"),
            Text(f"{earned} renown", width, 28, theme.RENOWN, bold=True, align="center"),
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

    def _notes(self) -> list[Part]:
        lines = note_lines(self.game.kit.scenario.wrap_up, wrap_up(self.game)) if self.won else []
        return [section("Wrap-up", self.width), Text("\n".join(lines), self.width, 14)] if lines else []
