"""Seating 2 to 4 people for a standard game."""

from functools import partial

from content import library
from tabletop.engine.game import Game
from tabletop.engine.state import count
from tabletop.rules.talents.nucleus import FIRST_ISLE
from tabletop.scenarios.free_play import FEWEST, new_free_game
from tabletop.scenarios.setup import Choices, fresh_seed
from tabletop.store.box import owner_entries
from tabletop.ui import theme
from tabletop.ui.board.board_view import BoardView
from tabletop.ui.board.marks import Marks
from tabletop.ui.common.controls import rolling_rows, tick
from tabletop.ui.common.page import Page
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import Action, Button, choice_row, column, row, share
from tabletop.ui.lobby.partner_choice import with_partners
from tabletop.ui.lobby.settings_sheets import table_buttons
from tabletop.ui.lobby.starting import Play, start_game
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px


class FreePlayScreen(Page):
    def __init__(self, shell: Shell, back: Action, play: Play) -> None:
        super().__init__(shell)
        self.back, self.play = back, play
        self.seats = list(library.free_play().players[:FEWEST])
        self.partners: set[str] = set()  # the seats that the app takes

    def build(self) -> None:
        width, height = self.left_size
        game = self._game(seed=0) if len(self.seats) >= FEWEST else None
        prompt = Text("Tap 2 to 4 factions, in clockwise order. The app can play any.", width, 15, theme.DIM)
        top = column([prompt, self._factions(game, width), self._players(width)])
        left = column([top, self._map(game, width, height - top.height - px(6))], 6)
        self.frame("Free play", left, self._card(), self.back, "Start", self._start if game else None)

    def _factions(self, game: Game | None, width: float) -> Part:
        factions, buttons = library.free_play().players, []
        for faction in factions:
            seated = faction in self.seats
            detail = f"seat {self.seats.index(faction) + 1}" if seated else "not playing"
            if game and seated:
                detail += f" · isle {count(game.faction(faction), FIRST_ISLE)}"
            buttons.append(
                Button(
                    library.fortresses()[faction].name,
                    share(width, len(factions)),
                    partial(self._toggle, faction),
                    detail=detail,
                    height=px(60),
                    style="chosen" if seated else "plain",
                    size=16,
                    name=faction,
                )
            )
        return row(buttons)

    def _players(self, width: float) -> Part:
        factions = library.free_play().players
        cell = share(width, len(factions))
        return row(
            tick(
                "The app",
                faction in self.partners,
                cell,
                partial(self._hand_over, faction),
                f"{faction}:The app",
            )
            if faction in self.seats
            else Part(cell, 0)
            for faction in factions
        )

    def _hand_over(self, faction: str) -> None:
        self.partners ^= {faction}
        self.refresh()

    def _map(self, game: Game | None, width: float, height: float) -> Part:
        box = Box(width, height)
        if game is None:
            box.centre(Text("A game needs at least two.", width, 18, theme.DIM, align="center"))
            return box
        note = Text("◇ A practice map of ours: we lack the rules for building one.", width, 14, theme.DIM)
        board = BoardView(width, height - note.height, 0, lambda at: None)
        board.turns = self.shell.settings.seat
        box.put(board)
        board.show(game, Marks())
        box.put(note, 0, height - note.height)
        return box

    def _card(self) -> list[Part]:
        shell, width = self.shell, self.card_width
        at_table, modes = shell.settings.at_table, {True: "At my table", False: "Practice on screen"}
        words = "Four waves. The last gate standing wins, or else the most gate health plus advancements."
        about: Part = (
            rolling_rows(
                shell.settings.rolling, lambda to: shell.change_settings(rolling=to), width, ai=False
            )
            if at_table
            else Text(
                "The app rolls and draws. It has no event cards: apply yours with Fix.", width, 14, theme.DIM
            )
        )
        return [
            choice_row(width, modes, at_table, lambda at: shell.change_settings(at_table=at), "Mode"),
            Text(words, width, 14, theme.DIM),
            about,
            table_buttons(shell, width),
        ]

    def _toggle(self, faction: str) -> None:
        self.seats = (
            [f for f in self.seats if f != faction] if faction in self.seats else [*self.seats, faction]
        )
        self.refresh()

    def _game(self, seed: int) -> Game:
        settings = self.shell.settings
        choices = Choices(
            seed=seed,
            at_table=settings.at_table,
            options=settings.options,
            boxes=settings.boxes,
            entries=owner_entries(self.shell.database),
        )
        return new_free_game(self.seats, choices)

    def _start(self) -> None:
        start_game(self, with_partners(self.play, self.partners), partial(self._game, fresh_seed()))
