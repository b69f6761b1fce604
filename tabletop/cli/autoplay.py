"""`tabletop autoplay`."""

import json
import sys
import time
from argparse import Namespace
from dataclasses import asdict

from content import library
from content.spelling import near_miss
from tabletop.bots.run import Report, kit_for, play_kit
from tabletop.cli.main import UsageError
from tabletop.scenarios.endless import ENDLESS
from tabletop.store.database import home

BAR_WIDTH = 30


def run(args: Namespace) -> int:
    known = [*library.scenario_ids(), ENDLESS]
    if args.scenario not in known:
        hint = near_miss(args.scenario, known)
        raise UsageError(f"unknown scenario `{args.scenario}`{hint}; choose from {', '.join(known)}")
    if args.wave > 1 and args.scenario != ENDLESS:
        raise UsageError(f"only `{ENDLESS}` can start at a later wave")
    kit = kit_for(args.scenario, home())
    started, reports = time.perf_counter(), list[Report]()
    for seed in range(args.seed, args.seed + args.games):
        try:
            reports.append(play_kit(kit, seed, args.wave, args.player))
        except Exception as error:  # any fault in a rule; the seed is what reproduces it
            print(f"\ntabletop: {args.scenario} failed with seed {seed}: {error!r}", file=sys.stderr)
            return 1
        _progress(len(reports), args.games)
    seconds = round(time.perf_counter() - started, 2)
    if args.json:
        print(json.dumps({"games": [asdict(report) for report in reports], "seconds": seconds}))
        return 0
    for report in reports:
        met = ", ".join(map(str, report.objectives)) or "none"
        outcome = f"{report.result} in wave {report.waves}"
        outcome += "" if kit.scenario.endless else f"; objectives {met}"
        print(f"seed {report.seed}: {outcome}; {report.inputs} inputs")
    if kit.scenario.endless:
        print(f"Best score {max(report.waves for report in reports) - 1} in {seconds} s.")
    else:
        print(f"Won {sum(report.result == 'won' for report in reports)} of {len(reports)} in {seconds} s.")
    return 0


def _progress(done: int, total: int) -> None:
    """Redrawn in place on a terminal; elsewhere, a line for each tenth."""
    filled = BAR_WIDTH * done // total
    bar = f"[{'#' * filled}{'.' * (BAR_WIDTH - filled)}] {done}/{total}"
    if sys.stderr.isatty():
        print(f"\r{bar}", end="\n" if done == total else "", file=sys.stderr, flush=True)
    elif done * 10 // total > (done - 1) * 10 // total:
        print(bar, file=sys.stderr, flush=True)
