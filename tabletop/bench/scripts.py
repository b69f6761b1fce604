"""What a probe does in an open window. Those for a bare window must not import the app."""

import os
import resource
import subprocess
import sys
import time
from typing import Any

from tabletop.bench.loop import run_loop

Found = dict[str, Any]


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def children_megabytes() -> float:
    """Of the workers, and whatever else this process has started. Shared pages count in each."""
    listed = subprocess.run(["ps", "-A", "-o", "ppid=,rss="], capture_output=True, text=True, check=True)
    sizes = (map(int, line.split()) for line in listed.stdout.splitlines())
    return sum(size for parent, size in sizes if parent == os.getpid()) * 1024 / 1e6


def idle(settling: int, seconds: int) -> Found:
    """The share of one core that every thread takes together."""
    from kivy.core.window import Window

    run_loop(settling)
    while (adviser := getattr(Window.children[0], "adviser", None)) and adviser.busy:
        run_loop(1)
    began, used = time.monotonic(), time.process_time()
    run_loop(seconds)
    return {"cpu": (time.process_time() - used) / (time.monotonic() - began), "memory": peak_megabytes()}


def redraw(boards: int) -> Found:
    from tabletop.bench.bare_board import time_redraws

    return time_redraws(boards)


def taps(most_inputs: int) -> Found:
    """The resumed game to its end, and then a practice game, in which one tap can set off several turns."""
    from tabletop.bench.timed_hand import HurriedHand

    hand = HurriedHand()
    hand.play(most_inputs)
    hand.start_game(seed=2, at_table=False)
    hand.play(most_inputs)
    return {"taps": hand.seconds}


def frames(most_inputs: int) -> Found:
    from tabletop.bench.timed_hand import WatchingHand

    hand = WatchingHand()
    hand.shell.change_settings(aids_off=("outlook", "reply"))  # an answer coming in is no frame of animation
    hand.play(most_inputs)
    return {"frames": hand.frames}


def taps_and_undos(inputs: int) -> Found:
    """It leaves the game where it was."""
    from tabletop.bench.timed_hand import TimedHand

    hand = TimedHand()
    history = hand.screen.session.history
    start = history.head.id
    hand.play(inputs)
    tapped, hand.seconds = hand.seconds, []
    while history.head.id != start:
        hand.tap("Undo")
    return {"taps": tapped, "undos": hand.seconds}


def games(count: int, most_inputs: int) -> Found:
    """After the first two they are played at random, which is over sooner and opens other screens."""
    from tabletop.bench.timed_hand import TimedHand

    hand, peaks, children = TimedHand(), [], []
    for seed in range(1, count + 1):
        hand.start_game(seed, at_table=False)
        hand.play(most_inputs, seed, at_random=seed > 2)
        peaks.append(peak_megabytes())
        children.append(children_megabytes())
    return {"memory": peaks, "children": max(children)}
