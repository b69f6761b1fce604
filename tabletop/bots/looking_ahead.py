"""Copies of a game that cannot know its future. All that looks ahead starts from one."""

from tabletop.engine.game import Game
from tabletop.engine.state import Piece, count, word
from tabletop.rules.terrain.landmarks import LANDMARKS, SEEN, UNKNOWN


def blind_copy(game: Game, seed: int) -> Game:
    """At the same prompt, with other dice, and with no face-down chip that the player has not seen.

    Piles need no shuffling: they are kept sorted, and a chip is picked only as it is drawn.
    """
    twin = game.branch()
    twin.state.seed, twin.state.draws = seed, 0
    hidden = [piece for piece in twin.state.pieces.values() if piece.back and _is_secret(game, piece)]
    for landmark in hidden:
        twin.put(LANDMARKS, landmark.chip)
        twin.update(landmark, chip=UNKNOWN)
    if hidden and game.prompt:
        twin.run()  # the borrowed prompt was made with those chips out of the bag
        if twin.prompt:
            twin.prompt.id = game.prompt.id
    twin.take_changes()
    return twin


def _is_secret(game: Game, landmark: Piece) -> bool:
    was_face_up = word(landmark, "back")
    if landmark.chip == UNKNOWN or landmark.zone != "map" or count(landmark, SEEN) or was_face_up:
        return False
    # Whoever laid the table knows what the map names.
    return all((shown.chip, shown.at) != (landmark.chip, landmark.at) for shown in game.kit.layout.pieces)
