"""What the briefing adds to the rules. No game stores a copy, so a save of any age is briefed alike."""

from functools import cache
from importlib.resources import files

from content.figures import Fact
from content.reading import read


class Briefings(Fact, frozen=True, kw_only=True):
    losses: dict[str, tuple[str, ...]]  # by scenario, beyond its gates and its objectives
    meanings: dict[str, str]  # by rule: what it means for the player


@cache
def briefings() -> Briefings:
    return read(files("content") / "briefings.yaml", Briefings).value
