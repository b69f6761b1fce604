"""Doing an outcome's steps to `start` gives that outcome, for a reader that knows only docs/positions.md."""

import copy
import re
from pathlib import Path

import pytest

from tabletop.positions.resolve import resolve
from tabletop.positions.schema import read_position

FIELDS = ("chip", "at", "health", "upgrades", "promoted")


def follow(start, steps):
    table = copy.deepcopy(start)
    pieces = table["pieces"]
    for effect in (effect for step in steps for effect in step["effects"]):
        match effect["do"]:
            case "place":
                pieces[effect["piece"]] = {name: effect[name] for name in FIELDS}
            case "move":
                assert effect["path"][0] == pieces[effect["piece"]]["at"]
                pieces[effect["piece"]]["at"] = effect["path"][-1]
            case "change":
                pieces[effect["piece"]] |= {name: effect[name] for name in FIELDS if name in effect}
            case "remove":
                del pieces[effect["piece"]]
            case "counter":
                table["factions"][effect["faction"]] |= {
                    n: v for n, v in effect.items() if n not in ("do", "faction")
                }
    return table


@pytest.mark.parametrize(
    "folder",
    sorted({file.parent for file in Path(__file__).parent.glob("*/*.yaml")}),
    ids=lambda folder: folder.name,
)
def test_the_steps_lead_from_the_start_to_each_outcome(folder):
    for file in folder.glob("*.yaml"):
        resolution = resolve(read_position(file))
        for outcome in resolution.outcomes:
            assert all(re.fullmatch(r"[A-Za-z0-9 .,:;!?'-]+", step["spoken"]) for step in outcome["steps"])
            assert follow(resolution.start, outcome["steps"]) == {
                part: outcome[part] for part in ("pieces", "factions")
            }, file.name
