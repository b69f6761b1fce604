"""Plays whole games without a screen, through the same entry point as a person."""

import random
from dataclasses import dataclass
from pathlib import Path

from content.scenario import Kit
from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.planner import Planner
from tabletop.engine.agenda import MAX_INPUTS, Stalled
from tabletop.engine.game import Game
from tabletop.rules.economy.resources import SOURCE_LIMIT
from tabletop.scenarios.endless import ENDLESS, SCORE, endless_kit
from tabletop.scenarios.setup import Choices, new_game, practice_kit
from tabletop.validation.files import endless_mode

PLAYERS = ("quick", "planner")
PREPARED_GATE = 150


@dataclass(frozen=True)
class Report:
    seed: int
    result: str
    waves: int
    objectives: list[int]
    inputs: int


def play_out(game: Game, player: Autoplayer | Planner) -> int:
    """Plays to the result, and returns the number of inputs."""
    game.unread = True
    for inputs in range(MAX_INPUTS):
        game.journal.drain()
        if game.prompt is None:
            if game.state.result is None:
                raise Stalled("the game stopped without a result")
            return inputs
        game.answer(game.prompt.id, player.answer(game))
    raise Stalled(f"no result after {MAX_INPUTS} inputs, in wave {game.state.wave}")


def kit_for(scenario_id: str, home: Path | None = None) -> Kit:
    return endless_kit(endless_mode(home)) if scenario_id == ENDLESS else practice_kit(scenario_id)


def autoplay(scenario_id: str, seed: int) -> Report:
    return play_kit(kit_for(scenario_id), seed)


def _prepare_late_start(game: Game, wave: int) -> None:
    """Endless Mode as if the earlier waves had been survived. A strong gate stands in for their defences."""
    game.update(game.state, wave=wave - 1)
    game.note(game.state, SCORE, wave - 1)
    game.update(game.faction(game.people()[0]), gate_health=PREPARED_GATE, source=SOURCE_LIMIT)


def play_kit(kit: Kit, seed: int, first_wave: int = 1, player: str = "quick") -> Report:
    game = new_game(kit, Choices(seed=seed))
    if first_wave > 1:
        _prepare_late_start(game, first_wave)
    game.run()
    inputs = play_out(game, Planner() if player == "planner" else Autoplayer(random.Random(seed)))
    won = game.state.result is not None and game.state.result.won
    return Report(seed, "won" if won else "lost", game.state.wave, list(game.state.objectives), inputs)
