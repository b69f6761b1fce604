"""Plays one seed of some chapters with each player. Prints whether each won, and its CPU time."""

import json
import sys
import time

from tabletop.bots.run import PLAYERS, kit_for, play_kit


def main(seed: int, chapters: list[str]) -> None:
    kits = [kit_for(chapter) for chapter in chapters]
    play_kit(kits[0], seed)  # a first game pays for what is worked out only once
    games = []
    for kit in kits:
        game: dict[str, object] = {"scenario": kit.scenario.id, "seed": seed}
        for player in PLAYERS:
            began = time.process_time()
            won = play_kit(kit, seed, player=player).result == "won"
            game[player] = {"won": won, "seconds": time.process_time() - began}
        games.append(game)
    print(json.dumps(games))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
