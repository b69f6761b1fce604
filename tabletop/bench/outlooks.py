"""A child process that times the wave's outlook, or checks its chances against what then happens."""

import json
import random
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count, cycle, islice
from queue import SimpleQueue

from tabletop.advice.outlook import Outlook, play_wave_out, trial_waves
from tabletop.advice.workers import OUTLOOK, Adviser
from tabletop.bench.games import LARGEST
from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.run import autoplay
from tabletop.engine.game import Game
from tabletop.engine.prompts import Question
from tabletop.scenarios.setup import Choices, new_game, practice_kit

CHAPTERS = [
    *(f"uprising-{n}" for n in range(1, 7)),
    *(f"graft-{n}" for n in (1, 2, 3, 4, "coop-1", "coop-2")),
]
CALLED = (0.65, 0.75)  # what is taken for "70% likely"


def decisions(scenario: str, seed: int) -> Iterator[Game]:
    """In each wave of a quick game, the first question in Build and the last in Prep."""
    game, player = new_game(practice_kit(scenario), Choices(seed=seed)), Autoplayer(random.Random(seed))
    game.run()
    built = 0
    while prompt := game.prompt:
        key = player.answer(game)
        if prompt.question == Question.BUILD and built < game.state.wave:
            built = game.state.wave
            yield game.copy()
        elif (prompt.question, key) == (Question.PREP, "done"):
            yield game.copy()
        game.journal.drain()
        game.answer(prompt.id, key)


def timed(trials: int, games: int) -> dict[str, object]:
    """Seconds for a quick game, and for the first and the last figures at each of the decisions of one."""
    asked = list(islice(decisions(LARGEST, 1), games))
    began = time.perf_counter()
    for seed in range(1, games + 1):
        autoplay(LARGEST, seed)
    quick, firsts, lasts = (time.perf_counter() - began) / games, [], []
    answers = SimpleQueue[float]()
    with closing(Adviser(lambda _: answers.put(time.perf_counter()))) as adviser:
        for game in asked:  # the first has to start the workers too
            began = time.perf_counter()
            adviser.ask_outlook(game, trials)
            firsts.append(answers.get() - began)
            while adviser.busy:
                time.sleep(0.01)
            lasts.append(time.perf_counter() - began)
            if adviser.answer(OUTLOOK).trials != trials:
                raise RuntimeError("a trial wave failed")
            time.sleep(0.01)  # for the last call back
            while not answers.empty():
                answers.get()
    return {"quick": quick, "first": firsts, "all": lasts}


def _played_on(game: Game, seed: int) -> Outlook:
    """The real game, not a blind copy, with dice that no trial has had."""
    twin = game.copy()
    twin.state.seed = seed
    return play_wave_out(twin, random.Random(seed))


def honesty(places: int, trials: int, sequels: int) -> list[tuple[float, float]]:
    """For each outcome called about 70% likely, that chance and the share of games in which it happened.

    A bar at 30% calls its opposite 70% likely.
    """
    games = (
        random.Random(seed).choice([*decisions(chapter, seed)])
        for seed, chapter in enumerate(cycle(CHAPTERS))
    )
    found, seeds = [], count(10**6)
    for game in islice(games, places):
        outlook = trial_waves(game, range(trials // 5))
        if not any(0.1 < bar.chance < 0.9 for bar in outlook.bars):
            continue  # more trials would hardly bring any to 70%
        bars = (outlook + trial_waves(game, range(trials // 5, trials))).bars
        called = [
            n for n, bar in enumerate(bars) if CALLED[0] <= max(bar.chance, 1 - bar.chance) <= CALLED[1]
        ]
        if called:
            real = sum((_played_on(game, seed) for seed in islice(seeds, sequels)), Outlook()).bars
            pairs = ((bars[n].chance, real[n].chance) for n in called)
            found += [(said, seen) if said > 0.5 else (1 - said, 1 - seen) for said, seen in pairs]
    return found


if __name__ == "__main__":
    numbers = map(int, sys.argv[2:])
    print(json.dumps(timed(*numbers) if sys.argv[1] == "time" else honesty(*numbers)))
