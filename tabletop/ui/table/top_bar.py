"""The strip along the top: where the game stands, and the player's counters."""

from collections.abc import Callable
from functools import partial

from tabletop.engine.game import Game
from tabletop.engine.state import count
from tabletop.rules.flow.turn import turn_name
from tabletop.rules.flow.waves import sum_up_wave
from tabletop.rules.pieces.kinds import gate_health, gates
from tabletop.ui import theme
from tabletop.ui.drawing.icons import draw_icon, icon
from tabletop.ui.drawing.parts import Box, Drawing, Part, Text
from tabletop.ui.drawing.shapes import Point, blot
from tabletop.ui.drawing.text import lettering
from tabletop.ui.drawing.widgets import Action, Tappable, column, icon_button, repeating, row
from tabletop.ui.table.host import Table
from tabletop.ui.theme import Colour, px

TILE, PITCH = 72, 23


def _standing(game: Game) -> tuple[str, str, Colour]:
    state, waves = game.state, len(game.kit.scenario.waves)
    of = f" of {waves}" if state.wave <= waves and not game.kit.scenario.endless else ""
    where = f"Wave {state.wave}{of} · {state.phase.title()}" if state.wave else "Set-up"
    if state.result:
        return f"Ended in wave {state.wave}{of}", game.kit.scenario.name, theme.TEXT
    if state.agenda and state.agenda[-1].name == sum_up_wave.__name__ and not state.turn:
        return game.kit.scenario.name, f"Wave {state.wave} is over", theme.TEXT
    if state.turn and (state.phase == "onslaught" or len(game.people()) > 1):
        return where, turn_name(game, state.turn), theme.faction_colour(state.turn)
    return where, game.kit.scenario.name, theme.TEXT


def _counters(game: Game, faction: str) -> list[tuple[str, str, str, Colour]]:
    player, own_gates = game.faction(faction), gates(game, faction)
    gate = game.chip(own_gates[0]).name if own_gates and game.is_unit(own_gates[0]) else "Gate"
    counters = [
        ("diamond-stone", str(player.source), "Source", theme.SOURCE),
        ("flag", str(player.cp), "CP", theme.ACCENT),
        ("heart", str(gate_health(game, faction)), gate, theme.HEALTH),
    ]
    own = list(game.kit.fortresses[faction].counters.items())[:1]
    return counters + [
        ("run-fast", str(count(player, which)), label, theme.faction_colour(faction)) for which, label in own
    ]


def _tile(picture: str, value: str, label: str, colour: Colour, action: Action) -> Tappable:
    tile = Tappable(label, px(TILE), px(theme.BAR), action, "bare")
    wide = lettering(value, px(23), True).width + px(2) if value else 0
    figure = Box(tile.width, px(29))
    figure.centre(
        row([icon(picture, 18 if value else 24, colour), Text(value, wide, 23, colour, bold=True)], 3)
    )
    tile.centre(column([figure, Text(label, tile.width, 14, theme.DIM, align="center")], -1))
    return repeating(tile)


def _switch(game: Game, faction: str, action: Action) -> Tappable:
    picture = theme.FACTION_PICTURES.get(faction, "account")
    tile = Tappable("Whose counters", px(TILE - 6), px(theme.BAR), action, "bare")
    sign = Box(tile.width, px(29))
    sign.centre(icon(picture, 24, theme.faction_colour(faction)))
    tile.centre(column([sign, Text("⇄ Whose", tile.width, 14, theme.DIM, align="center")], -1))
    return repeating(tile)


def _draw_turn_order(game: Game, middle: Point) -> None:
    """Left to right, with the one whose turn it is filled in."""
    order = game.state.order
    for index, faction in enumerate(order):
        spot, colour = (
            (middle[0] + (index - (len(order) - 1) / 2) * px(PITCH), middle[1]),
            theme.faction_colour(faction),
        )
        now = faction == game.state.turn
        blot("disc", spot, px(10), colour if now else theme.RAISED)
        draw_icon(theme.FACTION_PICTURES.get(faction, "account"), spot, px(14), theme.SKY if now else colour)


def top_bar(screen: Table, game: Game, open_sheet: Callable[[str], Action]) -> tuple[Part, float]:
    """With the width of its title. `open_sheet` gives the action for "fortress", "briefing" or "menu"."""
    bar = Box(screen.width, px(theme.BAR), theme.PANEL, radius=0)
    follows_step = game is not screen.session.game and game.state.turn in game.people() and not screen.peeking
    faction = game.state.turn if follows_step else screen.faction
    tiles: list[Part] = [_tile(*counter, open_sheet("fortress")) for counter in _counters(game, faction)]
    if len(people := game.people()) > 1:
        # The switch stays under the finger, however many counters each person has.
        spare = max(len(_counters(game, person)) for person in people) - len(tiles)
        following = people[(people.index(faction) + 1) % len(people)]
        tiles = [_switch(game, faction, partial(screen.peek, following)), *tiles, Box(spare * px(TILE), 0)]
    objectives = len(game.kit.scenario.objectives)
    picture, met = (
        ("star", f"{len(game.state.objectives)}/{objectives}") if objectives else ("script-text", "")
    )
    tiles.append(_tile(picture, met, "Briefing", theme.RENOWN, open_sheet("briefing")))
    counters = row(tiles, 0)
    left = screen.width - px(theme.MENU) - counters.width
    where, who, colour = _standing(game)
    caption: list[Part] = [Text(where, lettering(where, px(14), False).width + px(4), 14, theme.DIM)]
    if game.state.phase == "onslaught" and game.state.turn and not game.state.result:
        caption.append(Drawing(len(game.state.order) * px(PITCH), px(20), partial(_draw_turn_order, game)))
    bar.centre(column([row(caption), Text(who, left - px(14), 19, colour, bold=True, fit=px(26))], 0), px(12))
    bar.put(screen.shell.beside_message(counters), left)
    menu = icon_button(
        "menu", "Menu", open_sheet("menu"), width=px(theme.MENU - 4), height=bar.height, style="bare"
    )
    bar.put(repeating(menu), screen.width - menu.width - px(2))
    return bar, left
