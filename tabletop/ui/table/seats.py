"""Who plays each seat, and the partner's orders."""

from functools import partial

from msgspec.structs import replace

from tabletop.bots.orders import Orders
from tabletop.rules.pieces.kinds import opposes
from tabletop.rules.terrain.influence import all_gates
from tabletop.rules.wording import faction_name, name
from tabletop.ui import theme
from tabletop.ui.common.controls import section, tick
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import choice_row, column, grid, row, share
from tabletop.ui.table.host import Table
from tabletop.ui.theme import px


def seats_sheet(screen: Table, width: float) -> Part:
    game, seats = screen.session.game, screen.session.history.seats
    parts: list[Part] = []
    for faction in game.people():
        called = faction_name(game, faction)
        who = choice_row(
            width - px(206),
            {False: "I do", True: "The app"},
            faction in seats,
            partial(_hand_over, screen, faction),
            called,
        )
        parts.append(row([Text(called, px(200), 18, theme.faction_colour(faction), bold=True), who]))
        if faction in seats:
            parts.append(_orders(screen, faction, seats[faction], width))
    return column(parts, 10)


def _hand_over(screen: Table, faction: str, to_app: bool) -> None:
    if (orders := screen.session.history.seats.get(faction)) is not None:
        screen.last_orders[faction] = orders
    if to_app and (prompt := screen.session.game.prompt) and prompt.faction == faction:
        screen.overruling = {prompt.id: False}
    _seat(screen, faction, screen.last_orders.get(faction, Orders()) if to_app else None)


def _seat(screen: Table, faction: str, orders: Orders | None) -> None:
    others = {seat: given for seat, given in screen.session.history.seats.items() if seat != faction}
    screen.session.history.set_seats(others if orders is None else {**others, faction: orders})
    screen.settle()
    screen.shell.refresh()


def _orders(screen: Table, faction: str, orders: Orders, width: float) -> Part:
    game, give = screen.session.game, partial(_seat, screen, faction)
    goals = [
        tick(
            f"{number}. {text}",
            orders.objective == number,
            width,
            partial(give, replace(orders, objective=number * (orders.objective != number))),
            f"{faction}:objective {number}",
        )
        for number, text in enumerate(game.kit.scenario.objectives, start=1)
        if number not in game.state.objectives
    ]
    marks = [
        tick(
            f"Minions’ mark: {name(game, gate)}",
            orders.mark == gate.id,
            share(width, 2),
            partial(give, replace(orders, mark=gate.id * (orders.mark != gate.id))),
            f"{faction}:{gate.id}",
        )
        for gate in all_gates(game)
        if opposes(game, faction, gate)
    ]
    return column([section("Go for (with no tick, it picks for itself)", width), *goals, grid(marks, 2)], 4)
