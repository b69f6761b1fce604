"""The game behind "Show me": a practice game in mid-wave, just before an AI turn."""

from importlib.resources import files

from msgspec.structs import replace

from content import library
from content.reading import read
from content.scenario import MapPiece
from tabletop.engine.game import Game
from tabletop.rules.flow.waves import close_phase, end_wave, play_round, settle_marks
from tabletop.scenarios.setup import Choices, new_game

SCENARIO, WAVE = "uprising-1", 3


def demo_game(seed: int) -> Game:
    scenario, layout = library.scenario(SCENARIO), library.practice_map(SCENARIO)
    extra = read(files("content") / "demo.yaml", tuple[MapPiece, ...]).value
    game = new_game(library.kit(scenario, replace(layout, pieces=layout.pieces + extra)), Choices(seed=seed))
    game.commit_queued()
    game.update(
        game.state, agenda=[], wave=WAVE, phase="onslaught", order=list(scenario.waves[WAVE - 1].order)
    )
    game.update(game.faction(scenario.players[0]), source=1)
    game.then(settle_marks())
    game.run()
    game.journal.drain()
    game.then(play_round(), close_phase("onslaught"), end_wave())
    return game
