"""Copies of a game that cannot know its future. All that looks ahead starts from one."""

from tabletop.engine.game import Game
from tabletop.engine.state import count
from tabletop.rules.terrain.landmarks import LANDMARKS, SEEN, UNKNOWN, face_down


def blind_copy(game: Game, seed: int) -> Game:
    """At the same prompt, with other dice, and with no face-down chip that the player has not seen."""
    twin = game.branch()
    twin.state.seed, twin.state.draws = seed, 0
    placed = {piece.chip for piece in game.kit.layout.pieces}  # whoever laid the table knows these
    for landmark in face_down(twin):
        if landmark.chip not in (UNKNOWN, *placed) and not count(landmark, SEEN):
            twin.put(LANDMARKS, landmark.chip)
            twin.update(landmark, chip=UNKNOWN)
    twin.take_changes()
    return twin
