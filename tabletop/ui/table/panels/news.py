"""The stops that ask nothing: an objective is won or lost, or a wave is over."""

from functools import cached_property, partial

from tabletop.advice import briefing
from tabletop.advice.opposition import force_of
from tabletop.advice.story import SOURCE, UNITS_LOST, Story
from tabletop.engine.game import Game
from tabletop.narration.speech import aloud
from tabletop.rules.flow.ending import announce_objective, objectives
from tabletop.rules.flow.waves import sum_up_wave
from tabletop.rules.wording import capital, plural
from tabletop.session.printed_only import Unruled
from tabletop.ui import theme
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Box, Part, Text, scrolling
from tabletop.ui.drawing.widgets import Button, column, row, share
from tabletop.ui.table.briefing_sheet import open_briefing
from tabletop.ui.table.cards.chart import health_chart, story_of
from tabletop.ui.table.cards.forces import chip_row
from tabletop.ui.table.cards.objectives import objective_rows
from tabletop.ui.table.cards.step import big_line
from tabletop.ui.table.cards.story import figure_table
from tabletop.ui.table.panels.prompts import PromptPanel
from tabletop.ui.table.rebuild_screen import open_rebuild
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

WAVES_CHARTED, LOWEST_CHART = 5, 132


class ObjectivePanel(PromptPanel):
    def view(self) -> View:
        game, (wide, high) = self.game, self.screen.cover_size
        scenario, number = game.kit.scenario, game.state.agenda[-1].args["number"]
        won, text = number in game.state.objectives, scenario.objectives[number - 1]
        colour, inner = theme.ACCENT if won else theme.HEALTH, wide - px(48)
        star = Box(inner, px(130))
        star.centre(icon("star" if won else "star-off", 120, colour))
        words = [
            Text(self.prompt.title, inner, 40, colour, bold=True, align="center"),
            Text(text, inner, 22, align="center"),
            Text(capital(objectives(game)[number - 1].text), inner, 18, theme.RENOWN, align="center"),
        ]
        cover = Box(wide, high, theme.mix(theme.PANEL, colour, 0.1), colour, 14)
        cover.centre(column([star, *words], 8))
        held = f"{len(game.state.objectives)} of {len(scenario.objectives)} objectives"
        after = "It stays won, and is worth 1 renown if you win the chapter."
        after = after if won else "It can no longer be met. The others still count."
        card = [big_line("star", theme.RENOWN, held, "", self.width, 22), Text(after, self.width, 16)]
        for other, progress in enumerate(objectives(game), start=1):
            if other not in (number, *game.state.objectives) and not progress.lost:
                still = Text(scenario.objectives[other - 1], self.width, 16, theme.DIM)
                card.append(column([section(f"Still open · {progress.text}", self.width), still], 0))
        assert self.closing is not None
        spoken = aloud(self.prompt.title, text)
        return View(card, self.closing.label, self.give(self.closing), cover=cover, spoken=spoken)


class SummaryPanel(PromptPanel):
    showing_map = False

    @cached_property
    def story(self) -> Story:
        return story_of(self.screen.session, max(self.game.state.wave - WAVES_CHARTED + 1, 1))

    @cached_property
    def wave(self) -> Story:
        return (
            self.story if self.game.state.wave == 1 else story_of(self.screen.session, self.game.state.wave)
        )

    def view(self) -> View:
        screen, half = self.screen, share(self.width, 2)
        card, said = self._coming()
        assert self.closing is not None
        view = View(card, self.closing.label, self.give(self.closing), spoken=aloud(self.prompt.title, *said))
        check = Button("Check my table", half, partial(open_rebuild, screen))
        view.card_foot = [row([Button("All waves", half, partial(open_briefing, screen, "Waves")), check])]
        toggle = self.set(showing_map=not self.showing_map)
        view.controls = [Button("Summary" if self.showing_map else "Map", px(92), toggle)]
        if not self.showing_map:
            view.cover = self._cover()
            view.controls.append(Text(self._figures(), screen.cover_size[0] - px(104), 16, theme.DIM))
        return view

    def _figures(self) -> str:
        game, wave, people = self.game, self.wave, self.game.people()
        foes = [faction for faction in game.state.factions if faction not in people]
        fallen = [f"{wave.total(UNITS_LOST, foes)} of theirs defeated"] * bool(foes)
        fallen.append(f"{plural(wave.total(UNITS_LOST, people), 'unit')} lost")
        course = f"{plural(wave.rounds, 'round')} · {wave.total(SOURCE, people)} Source gained"
        return f"{course}\n{' · '.join(fallen)}"

    def _cover(self) -> Part:
        game, (wide, high) = self.game, self.screen.cover_size
        if game.kit.scenario.objectives:
            below = objective_rows(game, wide, self.story.won_in)
        else:
            below = figure_table(game, self.wave, wide)
        room = high - below.height - px(theme.GAP)
        chart = health_chart(self.game, self.story.readings, wide, max(room, px(LOWEST_CHART)))
        return scrolling(column([chart, below]), high)

    def _coming(self) -> tuple[list[Part], list[str]]:
        """The next row of the wave table, and what is said of it."""
        game, width = self.game, self.width - px(4)
        rows, number = game.kit.scenario.waves, game.state.wave + 1
        wave = rows[min(number, len(rows)) - 1]
        said = [f"Coming in wave {number}", briefing.turn_order(game, wave), briefing.allowance(game, wave)]
        card: list[Part] = [
            Text(said[0], width, 22, bold=True),
            column([Text(said[1], width, 16), Text(said[2], width, 16, theme.SOURCE)], 0),
        ]
        stacks = [stack for stack in wave.stacks if stack.units]
        for stack in stacks:
            title, units = briefing.stack_title(game, stack), briefing.stack_words(game, stack)
            chips = chip_row(game, force_of(game, stack).entries, width, 42 if stacks[1:] else 54)
            card.append(column([section(title, width), chips, Text(units, width, 16)], 1))
            said.append(f"{title}: {units}")
        card.append(Text("\n".join(briefing.preparations(game, wave)), width, 16))
        return [*card, Text(briefing.doubt(wave), width, 14, theme.RENOWN)], said


def news_panel(game: Game) -> type[PromptPanel] | None:
    """The panel for the game's present stop, if that is for news."""
    panels = {announce_objective.__name__: ObjectivePanel, sum_up_wave.__name__: SummaryPanel}
    return (
        panels.get(game.state.agenda[-1].name)
        if game.state.agenda and not isinstance(game, Unruled)
        else None
    )
