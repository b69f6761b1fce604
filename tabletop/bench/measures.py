"""Each measure, with its baseline and its budget. `MEASURES` in `cli/main.py` lists them by name."""

import math
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import cycle, islice
from statistics import fmean, median

from content import library
from tabletop.bench.workbench import Workbench
from tabletop.bots.run import PLAYERS
from tabletop.scenarios.setup import fresh_seed

WHOLE_GAME = 20_000  # more inputs than any game has
OLD_COMMIT = "82e6ca3"  # the baseline for the quick player's speed


@dataclass(frozen=True)
class Samples:
    """How much is measured."""

    history: int = 2_000
    starts: int = 7
    boards: int = 30
    inputs: int = WHOLE_GAME
    watched: int = 20  # inputs whose animations are watched to the end
    ai_games: int = 8
    autoplay_games: int = 20
    settling_seconds: int = 5  # the greeting has gone by then
    idle_seconds: int = 8
    window_games: int = 10
    history_inputs: int = 20
    history_rounds: int = 4
    skirmishes: int = 300
    trial_waves: int = 100
    outlook_games: int = 8
    outlooks: int = 48
    sequels: int = 20  # games played on from each outlook that calls something 70% likely
    chapters: tuple[str, ...] = ()  # all of them
    planner_seeds: int = 40
    speed_seeds: int = 10


QUICK = Samples(
    history=600,
    starts=1,
    boards=1,
    inputs=3,
    watched=2,
    ai_games=1,
    autoplay_games=1,
    settling_seconds=0,
    idle_seconds=1,
    window_games=2,
    history_inputs=2,
    history_rounds=1,
    skirmishes=1,
    trial_waves=2,
    outlook_games=1,
    outlooks=1,
    sequels=1,
    chapters=("uprising-1",),
    planner_seeds=1,
    speed_seeds=1,
)


@dataclass(frozen=True)
class Row:
    id: str
    name: str
    unit: str
    figure: float
    baseline: float | None
    budget: float
    rule: str  # how the budget comes about
    samples: int
    at_least: bool = False
    median: float | None = None  # beside a figure that is a p99
    remark: str = ""

    @property
    def holds(self) -> bool:
        return self.figure >= self.budget if self.at_least else self.figure <= self.budget


def p99(values: Sequence[float]) -> float:
    return sorted(values)[math.ceil(len(values) * 0.99) - 1]


def _medians(rounds: int, *starts: Callable[[], float]) -> list[float]:
    """In turns, so that a busy moment costs each alike. A first round fills the disk cache."""
    taken = [[start() for start in starts] for _ in range(rounds + 1)]
    return [1000 * median(column) for column in zip(*taken[1:], strict=True)]


def start(bench: Workbench, samples: Samples) -> Iterator[Row]:
    home = bench.long_game("resumed", samples.history)
    app, bare = _medians(
        samples.starts, lambda: bench.app(home, "start")["start"], lambda: bench.bare("start")["start"]
    )
    name = "Start to first frame, resuming"
    yield Row("start", name, "ms", app, bare, 1.65 * bare, "1.65 × bare Kivy", samples.starts)


def tap(bench: Workbench, samples: Samples) -> Iterator[Row]:
    taps = bench.app(bench.long_game("played", samples.history), "taps", samples.inputs)["taps"]
    redraws = bench.bare("redraw", samples.boards)
    bare, own = (1000 * median(redraws[style]) for style in ("plain", "own"))
    row = Row(
        "tap",
        "Tap to finished frame, p99",
        "ms",
        1000 * p99(taps),
        bare,
        5 * bare,
        "5 × bare redraw",
        len(taps),
    )
    remark = (
        f"The app's own board redraws in {own:.1f} ms; the p99 of a tap is {row.figure / own:.1f} × that."
    )
    yield replace(row, median=1000 * median(taps), remark=remark)


def frame(bench: Workbench, samples: Samples) -> Iterator[Row]:
    frames = bench.app(bench.long_game("watched", samples.history), "frames", samples.watched)["frames"]
    bare, usual = 1000 * median(bench.bare("redraw", samples.boards)["plain"]), 1000 * median(frames)
    name, remark = "A frame of animation, median", f"The p99 of a frame is {1000 * p99(frames):.1f} ms."
    yield Row("frame", name, "ms", usual, bare, 1.5 * bare, "1.5 × bare redraw", len(frames), remark=remark)


def ai_turn(bench: Workbench, samples: Samples) -> Iterator[Row]:
    turns = bench.run("tabletop.bench.ai_turns", samples.ai_games)
    name, usual = "A whole AI turn, p99", 1000 * median(turns)
    yield Row("ai-turn", name, "ms", 1000 * p99(turns), None, 16, "at most", len(turns), median=usual)


def autoplay(bench: Workbench, samples: Samples) -> Iterator[Row]:
    games = samples.autoplay_games
    rate = games / bench.run("tabletop", "autoplay", "uprising-1", "--games", games, "--json")["seconds"]
    yield Row("autoplay", "Autoplay of uprising-1", "games/s", rate, None, 5, "at least", games, True)


def idle(bench: Workbench, samples: Samples) -> Iterator[Row]:
    home, times = (
        bench.long_game("resumed", samples.history),
        (samples.settling_seconds, samples.idle_seconds),
    )
    with ThreadPoolExecutor() as pool:  # side by side, as both are asleep nearly all the time
        windows = pool.submit(bench.app, home, "idle", *times), pool.submit(bench.bare, "idle", *times)
        app, bare = (100 * window.result()["cpu"] for window in windows)
    yield Row("idle", "Idle CPU", "%", app, bare, 1.5 * bare, "1.5 × bare Kivy", 1)


def memory(bench: Workbench, samples: Samples) -> Iterator[Row]:
    home, games = bench.long_game("ten-games", samples.history), samples.window_games
    bench.app(home, "start")  # compiling takes memory too
    found = bench.app(home, "games", games, samples.inputs)
    peaks, bare = found["memory"], bench.bare("idle", 0, 1)["memory"]
    name = f"Peak memory in {games} games"
    yield Row("memory", name, "MB", peaks[-1], bare, bare + 90, "bare Kivy + 90", games)
    name = "The same, beside the first two"
    yield Row("memory-flat", name, "MB", peaks[-1], peaks[1], peaks[1] + 5, "flat: + 5", games)
    name = "The same, with its workers"
    yield Row("memory-workers", name, "MB", peaks[-1] + found["children"], None, 500, "at most", games)


def history(bench: Workbench, samples: Samples) -> Iterator[Row]:
    most = 10 * samples.history
    long, usual = (bench.long_game("resumed", inputs) for inputs in (most, samples.history))

    def row(what: str, slow: float, fast: float, count: int) -> Row:
        name, rule = f"{what.title()} after {most:,} inputs", f"1.2 × after {samples.history:,}"
        return Row(f"history-{what}", name, "ms", slow, fast, 1.2 * fast, rule, count)

    slow, fast = _medians(
        samples.starts, lambda: bench.app(long, "start")["start"], lambda: bench.app(usual, "start")["start"]
    )
    yield row("start", slow, fast, samples.starts)
    homes = islice(cycle((long, usual, usual, long)), 2 * samples.history_rounds)  # neither always leads
    runs = [(home, bench.app(home, "taps_and_undos", samples.history_inputs)) for home in homes]
    for what in ("tap", "undo"):
        slower, faster = (
            [1000 * each for home, run in runs if home == which for each in run[f"{what}s"]]
            for which in (long, usual)
        )
        yield row(what, fmean(slower), fmean(faster), len(slower))


def proposals(bench: Workbench, samples: Samples) -> Iterator[Row]:
    beaten = bench.run("tabletop.bench.skirmishes", samples.skirmishes)
    ours, first = (100 * fmean(column) for column in zip(*beaten, strict=True))
    remark = "The baseline for proposals is the first legal answer, in the same skirmishes."
    name = "Proposals beaten outright"
    yield Row("proposals", name, "%", ours, first, 1, "at most", len(beaten), remark=remark)


def outlook(bench: Workbench, samples: Samples) -> Iterator[Row]:
    found = bench.run("tabletop.bench.outlooks", "time", samples.trial_waves, samples.outlook_games)
    quick, waves = 1000 * found["quick"], len(found["all"])
    name = f"{samples.trial_waves} trial waves, at the slowest"
    yield Row("outlook", name, "ms", 1000 * max(found["all"]), quick, 25 * quick, "25 quick games", waves)
    name, first = "Their first figures, at the slowest", 1000 * max(found["first"])
    yield Row("outlook-first", name, "ms", first, quick, 5 * quick, "5 quick games", waves)


def honesty(bench: Workbench, samples: Samples) -> Iterator[Row]:
    numbers = samples.outlooks, samples.trial_waves, samples.sequels
    called = bench.run("tabletop.bench.outlooks", "honesty", *numbers)
    happened = 100 * fmean(seen for _, seen in called) if called else 0
    remark = f"Of {len(called)} outcomes called 65–75% likely, {happened:.1f}% happened in play."
    remark = remark if called else "No outcome was called 70% likely, so the outlook's honesty is unknown."
    name, count = "Outlook's 70%, off by", len(called) * samples.sequels
    yield Row("honesty", name, "points", abs(happened - 70), None, 10, "60–80% happen", count, remark=remark)


def planner(bench: Workbench, samples: Samples) -> Iterator[Row]:
    chapters, first = samples.chapters or library.scenario_ids(), fresh_seed()
    seeds = range(first, first + samples.planner_seeds)
    games = [game for seed in seeds for game in bench.run("tabletop.bench.players", seed, *chapters)]
    wins, seconds = (
        {player: fmean(game[player][what] for game in games) for player in PLAYERS}
        for what in ("won", "seconds")
    )
    ours, quick = 100 * wins["planner"], 100 * wins["quick"]
    name, remark = "The planner's wins", f"Both players played seeds {seeds[0]} to {seeds[-1]}."
    rule = "quick player + 20"
    yield Row("planner-wins", name, "%", ours, quick, quick + 20, rule, len(games), True, remark=remark)
    name, ours, quick = "A whole game by the planner", 1000 * seconds["planner"], 1000 * seconds["quick"]
    yield Row("planner-time", name, "ms", ours, quick, 30 * quick, "30 × quick player", len(games))


def quick_speed(bench: Workbench, samples: Samples) -> Iterator[Row]:
    chapters = samples.chapters or library.scenario_ids()
    found = bench.run("tabletop.bench.old_code", OLD_COMMIT, samples.speed_seeds, *chapters)
    if found is None:
        print(f"quick-speed is left out: it needs a clone that has commit {OLD_COMMIT}", file=sys.stderr)
        return
    games = len(found["new"])
    (seconds, inputs), (old_seconds, old_inputs) = (
        map(sum, zip(*found[age], strict=True)) for age in ("new", "old")
    )
    each = (old_seconds / old_inputs) / (seconds / inputs)
    remark = f"Input for input, the quick player is {each:.2f} × as fast as at {OLD_COMMIT}."
    name, rate, old = "Whole games by the quick player", games / seconds, games / old_seconds
    rule = f"1.5 × at {OLD_COMMIT}"
    yield Row("quick-speed", name, "games/s", rate, old, 1.5 * old, rule, games, True, remark=remark)
