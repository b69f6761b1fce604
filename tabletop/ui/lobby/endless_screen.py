"""Setting Endless Mode up: who plays, who attacks and in what order, and the scores to beat."""

from functools import partial

from content import library
from content.endless import GATEPORTS, Endless
from content.legend import legends
from content.reading import FileError
from content.scenario import ENDLESS_WAVES
from tabletop.scenarios.endless import ENDLESS, endless_kit, playable, rivals, with_entries
from tabletop.scenarios.setup import Choices, fresh_seed
from tabletop.store.box import owner_entries
from tabletop.store.maps import entered_maps
from tabletop.store.scores import best_scores
from tabletop.ui import theme
from tabletop.ui.box.box_browser import BoxBrowser
from tabletop.ui.common.controls import rolling_rows, section
from tabletop.ui.common.page import Page
from tabletop.ui.drawing.parts import Part, Text, scrolling
from tabletop.ui.drawing.widgets import Action, Button, choice_row, column, row, share
from tabletop.ui.lobby.settings_sheets import table_buttons
from tabletop.ui.lobby.starting import Play, owners_game, start_game, start_on_map
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px
from tabletop.validation.files import endless_mode


def _name(faction: str) -> str:
    return library.fortresses()[faction].name


class EndlessScreen(Page):
    def __init__(self, shell: Shell, back: Action, play: Play) -> None:
        super().__init__(shell)
        self.back, self.play = back, play
        self.folder, self.fault = shell.database.path.parent, ""
        try:
            self.mode: Endless = endless_mode(self.folder)
        except FileError as error:
            self.mode, self.fault = endless_mode(), str(error)
        self.player = playable(self.mode)[0]
        self.opponents = rivals(self.mode, self.player)[: len(GATEPORTS)]

    def build(self) -> None:
        width, height = self.left_size
        width -= px(8)
        about = "Hold your gate for as many waves as you can. Three opponents take a wave each, in turn."
        fault = f"Your own file has a fault, so ours is used.\n{self.fault}" if self.fault else ""
        parts = [
            Text(fault, width, 14, theme.HEALTH),
            Text(about, width, 15),
            column([section("You play", width), self._players(width)], 4),
            column([section("Against · tap to change", width), self._opponents(width)], 4),
            row(
                [
                    Button("My tracks and charts", px(190), BoxBrowser(self.shell).open_endless, size=15),
                    Text(self._stand_ins(), width - px(190 + theme.GAP), 13, theme.RENOWN),
                ]
            ),
        ]
        left = scrolling(column(parts, 14), height)
        self.frame("Endless Mode", left, self._card(), self.back, "Start", self._start)

    def _players(self, width: float) -> Part:
        factions, best = playable(self.mode), best_scores(self.shell.database, self.shell.settings.at_table)
        return row(
            Button(
                _name(faction),
                share(width, len(factions)),
                partial(self._play_as, faction),
                detail=f"best: {best[faction]}" if faction in best else "no score yet",
                height=px(68),
                style="chosen" if faction == self.player else "plain",
                size=15,
                name=f"As {faction}",
            )
            for faction in factions
        )

    def _opponents(self, width: float) -> Part:
        seats = len(GATEPORTS)
        return row(
            Button(
                _name(faction),
                share(width, seats),
                partial(
                    self.shell.open_sheet, f"Who attacks from {letter}?", partial(self._sheet, seat), 420
                ),
                detail=f"{letter} · waves {seat + 1}, {seat + 1 + seats}… {ENDLESS_WAVES - seats + seat + 1}"
                + ("+" if letter == GATEPORTS[-1] else ""),
                height=px(68),
                name=f"Gateport {letter}",
            )
            for seat, (letter, faction) in enumerate(zip(GATEPORTS, self.opponents, strict=True))
        )

    def _sheet(self, seat: int, width: float) -> Part:
        return column(
            Button(
                _name(faction),
                width,
                partial(self._seat, seat, faction),
                style="chosen" if faction == self.opponents[seat] else "plain",
                name=f"Against {faction}",
            )
            for faction in rivals(self.mode, self.player)
        )

    def _stand_ins(self) -> str:
        mode = self._owners_mode()
        charts = (mode.charts[faction] for faction in self.opponents)
        rows = {row.origin or chart.origin for chart in charts for row in chart.rows}
        parts = {"income": {mode.income.origin}, "CP": {mode.cp.origin}, "map": {mode.map.origin}}
        if f"{ENDLESS}-{self.player}" in entered_maps(self.shell.database):
            del parts["map"]
        ours = [part for part, origins in (parts | {"chart rows": rows}).items() if "stand-in" in origins]
        return f"◇ Stand-ins of ours, not printed: {', '.join(ours)}." if ours else ""

    def _owners_mode(self) -> Endless:
        return with_entries(self.mode, owner_entries(self.shell.database))

    def _card(self) -> list[Part]:
        shell, width = self.shell, self.card_width
        modes, at_table = {True: "At my table", False: "Practice on screen"}, shell.settings.at_table
        words = "No box needed. The app rolls and draws everything. Practice has best scores of its own."
        return [
            choice_row(width, modes, at_table, lambda at: shell.change_settings(at_table=at), "Mode"),
            rolling_rows(shell.settings.rolling, lambda to: shell.change_settings(rolling=to), width)
            if at_table
            else Text(words, width, 15, theme.DIM),
            table_buttons(shell, width),
        ]

    def _play_as(self, faction: str) -> None:
        self.player = faction
        spare = (other for other in rivals(self.mode, faction) if other not in self.opponents)
        self.opponents = [next(spare) if other == faction else other for other in self.opponents]
        self.refresh()

    def _seat(self, seat: int, faction: str) -> None:
        """One that already has a gateport swaps with this one's."""
        self.opponents = [self.opponents[seat] if other == faction else other for other in self.opponents]
        self.opponents[seat] = faction
        self.shell.close_sheet()
        self.refresh()

    def _start(self) -> None:
        settings = self.shell.settings
        choices = Choices(
            seed=fresh_seed(),
            at_table=settings.at_table,
            options=settings.options,
            boxes=settings.boxes,
        )
        kit, map_id = (
            endless_kit(self._owners_mode(), self.player, self.opponents),
            f"{ENDLESS}-{self.player}",
        )
        if map_id in legends():
            start_on_map(self, self.play, map_id, kit, choices)
        else:  # a faction that only the owner's own file makes playable
            start_game(self, self.play, partial(owners_game, self, kit, choices))
