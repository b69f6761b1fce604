"""`tabletop resolve`."""

import json
from argparse import Namespace
from typing import Any

from tabletop.positions.resolve import Resolution, resolve
from tabletop.positions.schema import read_position


def run(args: Namespace) -> int:
    document = read_position(args.file)
    report(resolve(document), document.value.about, args.json)
    return 0


def report(resolution: Resolution, about: str, as_json: bool) -> None:
    if as_json:
        print(json.dumps(vars(resolution)))
        return
    if about:
        print(about.strip())
    for number, outcome in enumerate(resolution.outcomes, start=1):
        print(f"\nOutcome {number} of {len(resolution.outcomes)}")
        for line in outcome["log"] or ["Nothing happens."]:
            print(f"  - {line}")
        for why in outcome.get("why", ()):
            print(f"  Why: {why}")
        print("  Afterwards:")
        for name, figures in (*outcome["pieces"].items(), *outcome["factions"].items()):
            print(f"    {name}: {_in_words(figures)}")
    if resolution.truncated:
        print("\nThere are more possibilities than these; the search stopped at its limit.")


def _in_words(figures: dict[str, Any]) -> str:
    words = []
    for key, value in figures.items():
        if key == "chip":
            words.append(value)
        elif key == "upgrades" and value:
            words.append(f"upgrades {'/'.join(value)}")
        elif value is True:
            words.append(key)
        elif value is not None and value is not False and value != []:
            words.append(f"{key.replace('_', ' ')} {value}")
    return ", ".join(words)
