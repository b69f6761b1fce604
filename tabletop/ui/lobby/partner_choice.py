"""Giving a seat to the app before a game starts."""

from collections.abc import Callable, Iterable

from content import library
from content.scenario import Scenario
from tabletop.bots.orders import Orders
from tabletop.session.session import Session
from tabletop.ui.drawing.parts import Part
from tabletop.ui.drawing.widgets import choice_row
from tabletop.ui.lobby.starting import Play


def partner_row(scenario: Scenario, partner: str, pick: Callable[[str], object], width: float) -> Part:
    """For a co-op chapter: which seat the app takes, if any."""
    seats = {faction: library.fortresses()[faction].name for faction in scenario.players}
    return choice_row(
        width, {"": "No seat", **seats}, partner if partner in seats else "", pick, "The app plays"
    )


def with_partners(play: Play, factions: Iterable[str]) -> Play:
    """`play`, with the app in those of the factions' seats that the game has, unless it has only one."""

    def seat_and_play(session: Session) -> None:
        people = session.game.people()
        if people[1:] and (seats := {faction: Orders() for faction in factions if faction in people}):
            session.history.set_seats(seats)
        play(session)

    return seat_and_play
