"""Home: continue, a new game, the campaigns, or a minute's tour."""

from collections.abc import Callable
from functools import partial

from tabletop.engine.hexes import within
from tabletop.scenarios.campaign import Campaign
from tabletop.store.history import SavedGame, delete_game, saved_games
from tabletop.ui import theme
from tabletop.ui.box.box_browser import BoxBrowser
from tabletop.ui.common.controls import confirm
from tabletop.ui.common.power import open_power
from tabletop.ui.common.reference_screen import open_reference
from tabletop.ui.devices.hardware_screen import open_hardware
from tabletop.ui.drawing.parts import Drawing, Part, Text
from tabletop.ui.drawing.shapes import ROOT3, Point, blot, ring, write
from tabletop.ui.drawing.widgets import Action, Button, column, row, share
from tabletop.ui.lobby.campaign_screen import CampaignScreen
from tabletop.ui.lobby.campaign_sheets import campaigns_sheet
from tabletop.ui.lobby.new_game_screen import NewGameScreen
from tabletop.ui.lobby.starting import Play
from tabletop.ui.shell import Screen, Shell
from tabletop.ui.theme import px

_EMBLEM = ("forest", "path", "water", "path", "mountain", "path", "plains")
RECENT = 20  # the games among which Continue looks for an unfinished one


def _draw_emblem(middle: Point) -> None:
    side = px(38)
    for (q, r), terrain in zip(within((0, 0), 1), _EMBLEM, strict=True):
        colour, sign = theme.TERRAIN[terrain]
        centre = (middle[0] + 1.5 * side * q, middle[1] - ROOT3 * side * (r + q / 2))
        blot("hex", centre, side, colour)
        if (q, r) == (0, 0):
            ring("disc", centre, side * 0.36, side * 0.07, theme.TEXT, theme.SOURCE)
        elif sign:
            write(sign, centre, side * 0.7, theme.mix(colour, theme.SKY, 0.75))


def summary(game: SavedGame) -> str:
    if game.obstacle:
        return game.obstacle
    standing = {"won": "won", "lost": "lost"}.get(game.result, f"wave {game.wave}" if game.wave else "set-up")
    return f"{standing}{'' if game.at_table else ' · practice'}"


class HomeScreen(Screen):
    def __init__(self, shell: Shell, play: Play, resume: Callable[[int], object], show_me: Action) -> None:
        super().__init__(shell)
        self.play, self.resume, self.show_me = play, resume, show_me

    def build(self) -> None:
        shell, width, height = self.shell, px(320), px(76)
        games = saved_games(shell.database, RECENT)
        going = next((game for game in games if not (game.result or game.obstacle)), None)
        buttons: list[Part] = []
        if going:
            detail = f"{going.name} · {summary(going)}"
            buttons.append(
                Button(
                    "Continue",
                    width,
                    partial(self.resume, going.id),
                    detail=detail,
                    height=height,
                    style="primary",
                    size=22,
                )
            )
        buttons.append(
            Button(
                "New game",
                width,
                self._new_game,
                detail="at my table, or practice on screen",
                height=height,
                style="plain" if going else "primary",
                size=22,
            )
        )
        buttons.append(
            Button(
                "Show me",
                width,
                self.show_me,
                detail="a one-minute taste; no box needed",
                height=height,
                size=22,
            )
        )
        listing = partial(campaigns_sheet, shell, self._campaign)
        sheets = {"Campaigns": listing} | (
            {"Saved games": self._saves} if games or shell.database.newer_games else {}
        )
        openers: dict[str, Action] = {"My box": BoxBrowser(shell).open}
        openers |= {title: partial(shell.open_sheet, title, body, 620) for title, body in sheets.items()}
        buttons.append(row(Button(title, share(width, len(openers)), act) for title, act in openers.items()))
        machine = {"Reference": open_reference, "Hardware": open_hardware, "Shut down": open_power}
        buttons.append(
            row(
                Button(title, share(width, len(machine)), partial(opener, shell))
                for title, opener in machine.items()
            )
        )
        self.centre(column(buttons, 10), self.width / 2 + px(40))
        self.centre(self._title(), self.width / 2 - px(380))

    def _title(self) -> Part:
        width = px(380)
        return column(
            [
                Drawing(width, px(206), _draw_emblem),
                Text("Cloudspire Tabletop", width, 34, bold=True, align="center"),
                Text("The Uprising · The Graft", width, 18, theme.ACCENT, align="center"),
                Text(
                    "An unofficial fan tool. It needs the physical game.",
                    width,
                    14,
                    theme.DIM,
                    align="center",
                ),
            ]
        )

    def _new_game(self) -> None:
        self.shell.show(NewGameScreen(self.shell, partial(self.shell.show, self), self.play))

    def _campaign(self, campaign: Campaign) -> None:
        self.shell.show(CampaignScreen(self.shell, campaign, partial(self.shell.show, self), self.play))

    def _saves(self, width: float) -> Part:
        shell, side = self.shell, px(90)
        rows = [
            row(
                [
                    Button(
                        game.name,
                        width - side - px(theme.GAP),
                        partial(self.resume, game.id),
                        detail=summary(game),
                        align="left",
                        name=f"Open {game.id}",
                    ),
                    Button(
                        "Delete",
                        side,
                        None if game.obstacle else partial(self._ask_to_delete, game),
                        size=14,
                        name=f"Delete {game.id}",
                    ),
                ]
            )
            for game in saved_games(shell.database)
        ]
        for name in shell.database.newer_games or ():
            detail = "saved by a newer release; update the app"
            rows.append(Button(name, width, None, detail=detail, align="left"))
        return column(rows or [Text("There are none.", width, 15, theme.DIM)])

    def _ask_to_delete(self, game: SavedGame) -> None:
        words = f"This game ({summary(game)}) cannot be brought back. Renown that it earned is kept."
        delete = partial(delete_game, self.shell.database, game.id)
        confirm(self.shell, f"Delete {game.name}?", words, "Keep it", "Delete it", delete)
