"""Home: continue, a new game, the campaigns, or a minute's tour."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial

from content.figures import Hex
from tabletop.engine.game import Game
from tabletop.scenarios.campaign import Campaign
from tabletop.scenarios.rulebook import build_game
from tabletop.store.history import History, SavedGame, delete_game, saved_games
from tabletop.ui import theme
from tabletop.ui.board.ground_art import draw_cliff, draw_hex, draw_sky
from tabletop.ui.board.miniature import draw_miniature, flat
from tabletop.ui.board.tags import square
from tabletop.ui.box.box_browser import BoxBrowser
from tabletop.ui.common.controls import confirm
from tabletop.ui.common.power import open_power
from tabletop.ui.common.reference_screen import open_reference
from tabletop.ui.devices.hardware_screen import open_hardware
from tabletop.ui.drawing.batch import in_view
from tabletop.ui.drawing.icons import draw_icon
from tabletop.ui.drawing.parts import Drawing, Part, Text
from tabletop.ui.drawing.shapes import Point, ring
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column, row, share
from tabletop.ui.lobby.campaign_screen import CampaignScreen
from tabletop.ui.lobby.campaign_sheets import campaigns_sheet
from tabletop.ui.lobby.new_game_screen import NewGameScreen
from tabletop.ui.lobby.starting import Play
from tabletop.ui.shell import Screen, Shell
from tabletop.ui.theme import px

# The isle on the title page: its hexes, and the chips that stand on some.
_ISLE = {
    **dict.fromkeys(((-2, 1), (-1, 1), (0, 0), (1, 0), (2, -1)), "path"),
    **dict.fromkeys(((-1, 0), (0, 1)), "forest"),
    **dict.fromkeys(((0, -1), (2, 0)), "mountain"),
    **dict.fromkeys(((-2, 0), (1, -1)), "plains"),
    (1, 1): "water",
}
_CHIPS = {(-1, 1): "uprising", (1, 0): "graft"}
_FAR_ISLES = (
    ((-165, -62), 13, ("plains", "forest", "path")),
    ((152, 92), 10, ("mountain", "water", "plains")),
)
RECENT = 20  # the games among which Continue looks for an unfinished one


def _draw_isle(hexes: dict[Hex, str], middle: Point, side: float) -> dict[Hex, Point]:
    spots = {at: (middle[0] + flat(at, 0)[0] * side, middle[1] + flat(at, 0)[1] * side) for at in hexes}
    for spot in spots.values():
        draw_cliff(spot, side)
    for at, terrain in hexes.items():
        draw_hex(spots[at], side, terrain, well=at == (1, -1))
    return spots


def _draw_emblem(middle: Point) -> None:
    for (across, up), side, terrains in _FAR_ISLES:
        hexes = dict(zip(((0, 0), (1, 0), (0, 1)), terrains, strict=True))
        _draw_isle(hexes, (middle[0] + px(across), middle[1] + px(up)), px(side))
    spots = _draw_isle(_ISLE, (middle[0], middle[1] + px(20)), px(34))
    for at, faction in _CHIPS.items():
        colour = theme.faction_colour(faction)
        ring("disc", spots[at], px(24), px(3), colour, theme.mix(colour, theme.TEXT, 0.72))
        draw_icon(theme.FACTION_PICTURES[faction], spots[at], px(32), theme.mix(colour, theme.SKY, 0.72))


def when(seconds: int) -> str:
    if not seconds:
        return ""
    then = datetime.fromtimestamp(seconds)
    day = {0: "today", 1: "yesterday"}.get((date.today() - then.date()).days, f"{then.day} {then:%B %Y}")
    return f"{day}, {then:%H:%M}"


def summary(game: SavedGame) -> str:
    if game.obstacle:
        return game.obstacle
    standing = {"won": "won", "lost": "lost"}.get(game.result, f"wave {game.wave}" if game.wave else "set-up")
    return f"{standing}{'' if game.at_table else ' · practice'}"


class HomeScreen(Screen):
    def __init__(self, shell: Shell, play: Play, resume: Callable[[int], object], show_me: Action) -> None:
        super().__init__(shell)
        self.play, self.resume, self.show_me = play, resume, show_me
        self._boards: dict[SavedGame, Game | None] = {}

    def draw(self) -> None:
        draw_sky(self.edges)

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
                Drawing(width, px(250), _draw_emblem),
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
                    self._saved(game, width - side - px(theme.GAP)),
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

    def _saved(self, game: SavedGame, width: float) -> Part:
        side = px(76)
        tile, inner = (
            Tappable(f"Open {game.id}", width, side, partial(self.resume, game.id)),
            width - side - px(30),
        )
        tile.centre(Drawing(side, side, partial(self._draw_board, game)), px(8))
        lines = [Text(game.name, inner, 18, bold=True, fit=px(24)), Text(summary(game), inner, 14, theme.DIM)]
        tile.centre(column([*lines, Text(when(game.played_at), inner, 14, theme.DIM)], 0), side + px(20))
        return tile

    def _draw_board(self, game: SavedGame, middle: Point) -> None:
        """A game is read when it first scrolls into view."""
        edges = square(middle, px(38))
        if not in_view(edges):
            return
        if game not in self._boards:
            self._boards[game] = None
            with suppress(Exception):  # whatever is wrong with it is said when it is opened
                history = History(self.shell.database, game.id)
                self._boards[game] = build_game(history.kit, history.state(history.head.id))
        if board := self._boards[game]:
            draw_miniature(board, self.shell.settings.seat, edges)

    def _ask_to_delete(self, game: SavedGame) -> None:
        words = f"This game ({summary(game)}) cannot be brought back. Renown that it earned is kept."
        delete = partial(delete_game, self.shell.database, game.id)
        confirm(self.shell, f"Delete {game.name}?", words, "Keep it", "Delete it", delete)
