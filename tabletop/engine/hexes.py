"""Axial hex geometry: flat-topped hexes, q to the right and r downward."""

from collections.abc import Iterator
from functools import lru_cache

from content.figures import Hex as Hex

NOWHERE: Hex = (999, 999)  # the place of a piece that is off the map; out of every range
DIRECTIONS: tuple[Hex, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


@lru_cache(maxsize=4096)
def neighbours(at: Hex) -> tuple[Hex, ...]:
    q, r = at
    return tuple((q + dq, r + dr) for dq, dr in DIRECTIONS)


def distance(a: Hex, b: Hex) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    # Spelt out, since calls to `abs` and `max` would take twice as long.
    if dq < 0:
        dq, dr = -dq, -dr
    return dq + dr if dr >= 0 else dq if dq > -dr else -dr


def placed(offset: Hex, origin: Hex, rotation: int) -> Hex:
    """Where a tile's hex lands after `rotation` clockwise 60° turns and a shift to `origin`."""
    q, r = offset
    for _ in range(rotation % 6):
        q, r = -r, q + r
    return q + origin[0], r + origin[1]


def within(at: Hex, radius: int) -> Iterator[Hex]:
    for dq in range(-radius, radius + 1):
        for dr in range(max(-radius, -radius - dq), min(radius, radius - dq) + 1):
            yield at[0] + dq, at[1] + dr


@lru_cache(maxsize=1024)
def around(at: Hex, radius: int) -> frozenset[Hex]:
    """The hexes within `radius`, but not the hex itself."""
    return frozenset(within(at, radius)) - {at}


@lru_cache(maxsize=4096)
def hex_key(at: Hex) -> str:
    return f"{at[0]},{at[1]}"
