"""Sets up a standard game for 2 to 4 people."""

from collections.abc import Sequence

from msgspec.structs import replace

from content import library
from content.scenario import Kit, Layout
from tabletop.engine.game import Game
from tabletop.engine.prompts import Refused
from tabletop.rules.talents.nucleus import FIRST_ISLE
from tabletop.rules.terrain.landmarks import face_down
from tabletop.scenarios.setup import Choices, new_game

FEWEST, MOST = 2, 4
_FOR_PARTNERS = ("coop-income", "coop-cp")  # book options that would have two rivals divide a figure


def seating_map(people: int) -> Layout:
    """The practice map, with a fortress at every seat."""
    return library.practice_map(f"{library.free_play().id}-{people}")


def has_fortress_gate(faction: str) -> bool:
    return not any(chip.gate and chip.faction == faction for chip in library.chips().values())


def free_play_kit(seats: Sequence[str]) -> Kit:
    """`seats` are the factions, clockwise."""
    standard = library.free_play()
    if not FEWEST <= len(seats) <= MOST or len(set(seats) & set(standard.players)) < len(seats):
        raise Refused(f"Free play needs {FEWEST} to {MOST} different factions that a person can play.")
    layout = seating_map(len(seats))
    fortresses = tuple(
        replace(seat, faction=faction)
        for seat, faction in zip(layout.fortresses, seats, strict=True)
        if has_fortress_gate(faction)
    )
    return library.kit(replace(standard, players=tuple(seats)), replace(layout, fortresses=fortresses))


def new_free_game(seats: Sequence[str], choices: Choices) -> Game:
    """A game that has yet to `run`. It has no landmarks, since a gate may yet take a well."""
    options = {name: value for name, value in choices.options.items() if name not in _FOR_PARTNERS}
    game = new_game(free_play_kit(seats), replace(choices, options=options))
    for faction, seat in zip(seats, seating_map(len(seats)).fortresses, strict=True):
        player = game.faction(faction)
        game.update(player, foes=[other for other in seats if other != faction])
        game.note(player, FIRST_ISLE, min(game.board.groups_touching([seat.at])))
    for landmark in face_down(game):
        game.delete(landmark)
    return game
