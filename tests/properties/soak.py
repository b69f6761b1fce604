"""Plays many random games of each mode, goes on after a failure, and groups the failures by kind."""

import argparse
import gc
import json
import sys
import time
import traceback
from dataclasses import asdict
from pathlib import Path
from statistics import mean

from tests.properties.broken import Broken
from tests.properties.openings import MODES
from tests.properties.playthrough import play
from tests.support import told

SEEDS_SHOWN = 4


def kind_of(error):
    """A broken invariant, or else the type of the first error and the function that raised it."""
    while error.__cause__:
        error = error.__cause__
    if isinstance(error, Broken):
        return error.kind
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {Path(frame.filename).name}:{frame.name}"


def record_of(mode, seed, **how):
    started = time.process_time()
    try:
        outcome = asdict(play(mode, seed, **how))
    except Exception as error:
        outcome = {"failure": kind_of(error), "detail": str(error)[:200]}
    return {"mode": mode, "seed": seed, "seconds": round(time.process_time() - started, 3), **outcome}


def summary(records):
    lines = [f"{'':14}games failed inputs  fixes  undos  waves  last wave  seconds"]
    for mode in dict.fromkeys(record["mode"] for record in records):
        games = [record for record in records if record["mode"] == mode]
        whole = [game for game in games if "failure" not in game]
        inputs, fixes, undos, waves, last, seconds = (
            mean(game[figure] for game in whole) if whole else 0
            for figure in ("inputs", "fixes", "undos", "waves", "reached_last_wave", "seconds")
        )
        lines.append(
            f"{mode:14}{len(games):5}{len(games) - len(whole):7}{inputs:7.0f}{fixes:7.1f}{undos:7.1f}"
            f"{waves:7.1f}{last:11.0%}{seconds:9.2f}"
        )
    failures = {}
    for record in (record for record in records if "failure" in record):
        failures.setdefault(record["failure"], []).append(record)
    for kind, games in sorted(failures.items(), key=lambda item: -len(item[1])):
        lines.append(f"\n{len(games)} × {kind}")
        lines += [f"  {game['mode']} {game['seed']}: {game['detail']}" for game in games[:SEEDS_SHOWN]]
    return "\n".join(lines)


def trace(mode, seed):
    """Prints each step and input of one game, and lets its failure through."""

    def show(game, given):
        for step in told(game):
            print("   ", " | ".join((step.text, *step.lines)))
        print(f"{game.prompt.title} [{game.prompt.question}] {given}")

    print(play(mode, seed, show))


def soak(modes, seeds, log, **how):
    """The record of each game. One that the log has as passed is not played again."""
    logged = map(json.loads, log.read_text().splitlines()) if log and log.exists() else ()
    passed = {(record["mode"], record["seed"]): record for record in logged if "failure" not in record}
    for seed in seeds:
        for mode in modes:
            record = passed.get((mode, seed)) or record_of(mode, seed, **how)
            if log and (mode, seed) not in passed:
                with log.open("a") as file:
                    print(json.dumps(record), file=file)
            yield record


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="scripts/soak", description=__doc__)
    parser.add_argument("modes", nargs="*", metavar="mode", help=f"{', '.join(MODES)} (default: all)")
    parser.add_argument("--games", type=int, default=10, help="of each mode (default: 10)")
    parser.add_argument("--seed", type=int, default=1, help="the first seed (default: 1)")
    parser.add_argument("--log", type=Path, help="a line for each game; a rerun skips those that passed")
    parser.add_argument("--trace", action="store_true", help="print the first seed's game, input by input")
    parser.add_argument("--check-caches", action="store_true", help="recompute every cache hit (slow)")
    args = parser.parse_args(arguments)
    if unknown := [mode for mode in args.modes if mode not in MODES]:
        parser.error(f"unknown mode {unknown[0]}; choose from {', '.join(MODES)}")
    modes = args.modes or MODES
    if args.trace:
        trace(modes[0], args.seed)
        return 0
    records = list(
        soak(modes, range(args.seed, args.seed + args.games), args.log, check_caches=args.check_caches)
    )
    print(summary(records))
    return int(any("failure" in record for record in records))


if __name__ == "__main__":
    gc.set_threshold(50_000)  # less time in the collector
    sys.exit(main())
