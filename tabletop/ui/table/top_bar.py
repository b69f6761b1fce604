"""The strip along the top: where the game stands, and the player's counters."""

from collections.abc import Callable
from functools import partial

from tabletop.engine.game import Game
from tabletop.engine.state import count
from tabletop.rules.flow.turn import turn_name
from tabletop.rules.pieces.kinds import gate_health, gates
from tabletop.rules.wording import faction_name
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Box, Text
from tabletop.ui.drawing.widgets import Action, Button, Tappable, column
from tabletop.ui.theme import Colour, px


def _standing(game: Game) -> tuple[str, str, Colour]:
    state, waves = game.state, len(game.kit.scenario.waves)
    of = f" of {waves}" if state.wave <= waves and not game.kit.scenario.endless else ""
    where = f"Wave {state.wave}{of} · {state.phase.title()}" if state.wave else "Set-up"
    if state.turn and (state.phase == "onslaught" or len(game.people()) > 1):
        return where, turn_name(game, state.turn), theme.faction_colour(state.turn)
    return where, game.kit.scenario.name, theme.TEXT


def _counters(game: Game, faction: str) -> list[tuple[str, str, Colour]]:
    player, own_gates = game.faction(faction), gates(game, faction)
    gate = game.chip(own_gates[0]).name if own_gates and game.is_unit(own_gates[0]) else "Gate"
    counters = [(str(player.source), "Source", theme.SOURCE), (str(player.cp), "CP", theme.ACCENT)]
    counters.append((str(gate_health(game, faction)), gate, theme.HEALTH))
    own = list(game.kit.fortresses[faction].counters.items())[:1]
    return counters + [
        (str(count(player, which)), label, theme.faction_colour(faction)) for which, label in own
    ]


def _tile(value: str, label: str, colour: Colour, action: Action) -> Tappable:
    tile = Tappable(label, px(76), px(theme.BAR), action, "bare")
    number = Text(value, tile.width, 25, colour, bold=True, align="center")
    tile.centre(column([number, Text(label, tile.width, 13, theme.DIM, align="center", fit=px(18))], -1))
    return tile


def _switch(game: Game, faction: str, action: Action) -> Box:
    holder = Box(px(112), px(theme.BAR))
    tile = Tappable("Whose counters", px(108), px(theme.TARGET), action)
    colour = theme.faction_colour(faction)
    name = Text(faction_name(game, faction), tile.width, 16, colour, bold=True, align="center", fit=px(22))
    tile.centre(column([name, Text("⇄ counters", tile.width, 13, theme.DIM, align="center")], 0))
    holder.centre(tile)
    return holder


def top_bar(
    game: Game, faction: str, width: float, open_sheet: Callable[[str], Action], peek: Callable[[str], object]
) -> Box:
    """`open_sheet` gives the action for "fortress", "scenario" or "menu". `peek` switches counters."""
    bar = Box(width, px(theme.BAR), theme.PANEL, radius=0)
    tiles: list[Box] = [_tile(*counter, open_sheet("fortress")) for counter in _counters(game, faction)]
    if len(people := game.people()) > 1:
        # The switch stays under the finger, however many counters each person has.
        spare = max(len(_counters(game, person)) for person in people) - len(tiles)
        following = people[(people.index(faction) + 1) % len(people)]
        tiles = [_switch(game, faction, partial(peek, following)), *tiles, Box(spare * px(76), 0)]
    if objectives := len(game.kit.scenario.objectives):
        tiles.append(
            _tile(
                f"{len(game.state.objectives)}/{objectives}", "Renown", theme.RENOWN, open_sheet("scenario")
            )
        )
    left = width - px(64) - sum(tile.width for tile in tiles)
    where, who, colour = _standing(game)
    room = left - px(18)
    bar.centre(
        column(
            [
                Text(where, room, 14, theme.DIM, fit=px(20)),
                Text(who, room, 19, colour, bold=True, fit=px(26)),
            ],
            0,
        ),
        px(14),
    )
    for tile in tiles:
        bar.put(tile, left)
        left += tile.width
    bar.put(
        Button("☰", px(60), open_sheet("menu"), height=bar.height, style="bare", size=24, name="Menu"),
        left + px(2),
    )
    return bar
