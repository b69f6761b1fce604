"""Times the quick player here and at an old commit, game by game in turns. Prints null outside a clone."""

import json
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

ROOT = Path(__file__).parents[2]

# It runs in both trees, so it uses only what both have.
_TIMER = """
import sys, time
from tabletop.cli.autoplay import kit_for, play_kit
for line in sys.stdin:
    chapter, seed = line.split()
    kit, began = kit_for(chapter), time.process_time()
    inputs = play_kit(kit, int(seed)).inputs
    print(time.process_time() - began, inputs, flush=True)
"""


def unpack(commit: str, folder: str) -> bool:
    try:
        archive = subprocess.run(["git", "-C", ROOT, "archive", commit], capture_output=True, check=True)
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    except (OSError, subprocess.CalledProcessError):
        return False
    return True


def _play(timer: subprocess.Popen[str], chapter: str, seed: int) -> tuple[float, int]:
    assert timer.stdin
    assert timer.stdout
    print(chapter, seed, file=timer.stdin, flush=True)
    seconds, inputs = timer.stdout.readline().split()
    return float(seconds), int(inputs)


def compare(commit: str, seeds: int, chapters: list[str]) -> dict[str, list[tuple[float, int]]] | None:
    with ExitStack() as stack:
        old = stack.enter_context(tempfile.TemporaryDirectory(prefix="tabletop-old-"))
        if not unpack(commit, old):
            return None
        command, pipe = [sys.executable, "-c", _TIMER], subprocess.PIPE
        timers = {
            age: stack.enter_context(subprocess.Popen(command, cwd=tree, stdin=pipe, stdout=pipe, text=True))
            for age, tree in (("old", Path(old)), ("new", ROOT))
        }
        found: dict[str, list[tuple[float, int]]] = {age: [] for age in timers}
        for timer in timers.values():
            _play(timer, chapters[0], 0)  # a first game pays for what is worked out only once
        for chapter in chapters:
            for seed in range(1, seeds + 1):
                for age, timer in timers.items():
                    found[age].append(_play(timer, chapter, seed))
        return found


if __name__ == "__main__":
    print(json.dumps(compare(sys.argv[1], int(sys.argv[2]), sys.argv[3:])))
