"""`tabletop bench`."""

import json
import os
import platform
import re
import sys
import tempfile
import time
from argparse import Namespace
from contextlib import suppress
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path
from typing import Any

from hardware.display import has_display
from hardware.machine import pi_model
from tabletop.bench import measures
from tabletop.bench.games import LARGEST
from tabletop.bench.measures import QUICK, Row, Samples
from tabletop.bench.workbench import BenchError, Workbench
from tabletop.cli.main import MEASURES, UsageError
from tabletop.store.database import StoreError

ON_DISK = "/var/tmp"  # /tmp is often in memory, where a save would cost nothing


def run(args: Namespace) -> int:
    names = list(dict.fromkeys(args.only or MEASURES))
    began, rows = time.monotonic(), list[Row]()
    parent = ON_DISK if "TMPDIR" not in os.environ and os.access(ON_DISK, os.W_OK) else None
    try:
        with tempfile.TemporaryDirectory(prefix="tabletop-bench-", dir=parent) as folder:
            bench = Workbench(Path(folder), offscreen=not has_display())
            for number, name in enumerate(names, start=1):
                print(f"[{number}/{len(names)}] measuring {name}", file=sys.stderr, flush=True)
                measure = getattr(measures, name.replace("-", "_"))
                rows += measure(bench, QUICK if args.quick else Samples())
    except (BenchError, StoreError, OSError) as error:
        raise UsageError(str(error)) from error
    hardware, seconds = _hardware(bench.gl), round(time.monotonic() - began)
    if args.json:
        found = [_as_json(row) for row in rows]
        report = {"scenario": LARGEST, "quick": args.quick, "hardware": hardware, "measures": found}
        print(json.dumps(report | {"seconds": seconds}))
        return 0
    _print_table(rows)
    print(f"\n{sum(row.holds for row in rows)} of {len(rows)} hold, on {LARGEST}, measured in {seconds} s.")
    for row in (row for row in rows if row.remark):
        print(row.remark)
    print("{machine}, {cores} cores, {system}, Python {python}, Kivy {kivy}.".format(**hardware))
    if bench.gl:
        print(f"GL: {bench.gl}.")
    if args.quick:
        print("A quick run takes too few samples to judge by.")
    return 0


def _as_json(row: Row) -> dict[str, Any]:
    fields = {
        key: round(value, 2) if isinstance(value, float) else value for key, value in asdict(row).items()
    }
    return fields | {"holds": row.holds}


def _print_table(rows: list[Row]) -> None:
    print(f"{'Measure':41}{'Figure':>7}{'':8}{'Baseline':>9}{'Budget':>8}")
    for row in rows:
        digits = 2 if row.unit == "%" else 1
        figure, baseline, budget = (
            "" if value is None else f"{value:.{digits}f}" for value in (row.figure, row.baseline, row.budget)
        )
        verdict = "holds" if row.holds else "MISSED"
        name = row.name if row.median is None else f"{row.name} (median {row.median:.1f})"
        print(f"{name:41}{figure:>7} {row.unit:7}{baseline:>9}{budget:>8}  {row.rule:19}{verdict}")


def _hardware(gl: str) -> dict[str, Any]:
    return {
        "machine": pi_model() or _processor(),
        "cores": os.cpu_count(),
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
        "kivy": version("kivy"),
        "gl": gl or None,
    }


def _processor() -> str:
    with suppress(OSError):
        if named := re.search(r"^model name\s*: (.+)", Path("/proc/cpuinfo").read_text(), re.MULTILINE):
            return named[1]
    return platform.processor() or "Unknown processor"
