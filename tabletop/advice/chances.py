"""The chances of a roll or a draw, and odds as people say them."""

from collections import Counter
from fractions import Fraction
from itertools import product

from tabletop.engine.prompts import Prompt

ALMOST_CERTAIN, VERY_UNLIKELY = "almost certain", "very unlikely"
_SAYABLE = sorted(
    {Fraction(times, of) for of in (2, 3, 4, 5, 6) for times in range(1, of)}
    | {Fraction(1, of) for of in (8, 10, 12, 15, 20)}
    | {Fraction(9, 10)}
)


def roll_chances(prompt: Prompt) -> dict[str, Fraction]:
    """Each result of the awaited roll or draw."""
    if prompt.dice == 1:
        return {result: Fraction(ways, len(prompt.bag)) for result, ways in Counter(prompt.bag).items()}
    faces, totals = Counter(map(int, prompt.bag)), Counter({0: 1})
    for _ in range(prompt.dice):
        before, totals = totals, Counter()
        for total, face in product(before, faces):
            totals[total + face] += before[total] * faces[face]
    every = totals.total()
    return {str(total): Fraction(ways, every) for total, ways in sorted(totals.items())}


def in_words(chance: Fraction | float) -> str:
    """Such as "1 time in 6", "about 3 times in 4" or "almost certain". Only 0 and 1 are said to be sure."""
    if chance in (0, 1):
        return "certain" if chance else "never"
    if not 0.04 <= chance <= 0.95:
        return ALMOST_CERTAIN if chance > 0.5 else VERY_UNLIKELY
    near = min(_SAYABLE, key=lambda simple: abs(float(simple) - float(chance)))
    about = "about " * (abs(float(near) - float(chance)) > 1e-9)
    return f"{about}{near.numerator} time{'s' * (near.numerator > 1)} in {near.denominator}"


def falling(chance: Fraction | None) -> str:
    """What follows a piece's name."""
    if chance is None:
        return "faces too many dice to work out"
    if chance in (0, 1):
        return "is sure to fall" if chance else "cannot fall"
    words = in_words(chance)
    return f"is {words} to fall" if words in (ALMOST_CERTAIN, VERY_UNLIKELY) else f"falls {words}"
