"""What happens to pieces, as plain data that tasks and hooks pass around."""

from typing import Literal

from msgspec import Struct

from tabletop.engine.hexes import NOWHERE, Hex


class Hit(Struct, frozen=True, omit_defaults=True):
    """Damage on its way. A "loss" of health is not damage, so it passes fortifications by."""

    target: str
    amount: int
    kind: Literal["attack", "retaliation", "effect", "loss"] = "effect"
    source: str = ""  # the piece that deals it
    faction: str = ""  # who earns the reward
    shielded: bool = False  # taken by the top of a stack, which has no talents for it (GATE-7)

    @property
    def is_attack(self) -> bool:
        return self.kind == "attack"


class Term(Struct, frozen=True, array_like=True):
    """One rule's part in a sum of damage: it adds `value`, or `sets` the damage to that."""

    rule: str
    value: int
    sets: bool = False


class Harm(Struct, frozen=True, omit_defaults=True):
    """What a hit comes to, after every stage."""

    damage: int = 0
    health: int = 0
    upgrades: int = 0
    defeats: bool = False
    sum: tuple[Term | str, ...] = ()  # how the damage was reached; format 1 has it in words

    @property
    def hurts(self) -> bool:
        return bool(self.health or self.upgrades)


class Defeat(Struct, frozen=True, omit_defaults=True):
    at: Hex
    victor: str = ""
    faction: str = ""
    by_damage: bool = False  # it ran out of health or upgrades
    rewarded: bool = True
    source_only: bool = False  # a relic or spire on the chip is not earned
    victor_at: Hex = NOWHERE


class Move(Struct, frozen=True, omit_defaults=True):
    """A unit's own move. `path` starts where it stood, and is all there is if it stayed."""

    path: tuple[Hex, ...]
    was_beside: tuple[str, ...] = ()
    jumps: tuple[int, ...] = ()  # the places in `path` that a rift leads to


class Deal(Struct, frozen=True):
    """Something with a price: `item` is a chip id, upgrade type, tile number or advancement id."""

    purpose: Literal["buy", "construct", "select", "equip", "earthscape", "upgrade", "advancement"]
    item: str
    piece: str = ""


class Progress(Struct, frozen=True):
    """How far along an objective is."""

    met: bool
    text: str
    done: int = 0  # if it asks for a number of deeds, how many are done
    share: float = 0  # how much of the way there it is; 1 or more if it would be met as things stand
    lost: bool = False  # nothing can meet it any more


def counted(done: int, wanted: int, called: str) -> Progress:
    """For an objective that asks for a number of deeds."""
    return Progress(done >= wanted, f"{done} of {wanted} {called}", done, done / wanted)


def worn_down(health: int, full: int = 10) -> float:
    """The share of the way to bringing something down, such as a gate."""
    return max(1 - health / full, 0)
