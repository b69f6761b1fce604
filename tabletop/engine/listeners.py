"""Which of the rules in force hear about a subject, worked out for each hook when it is first asked."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from tabletop.engine.rule import Rule, Talent
from tabletop.engine.state import Piece

Hook = Callable[..., Any]
ByHook = dict[Hook, list[Rule]]


class InForce(ByHook):
    """By hook: the talents of the active pieces, and then the standing rules."""

    def __init__(self, talents: dict[str, list[Talent]], standing: ByHook) -> None:
        self.talents, self._standing = talents, standing
        every = [talent for own in talents.values() for talent in own]
        self._of_talents = by_hook(every)
        # Beside its own talents, this is all that a piece's listeners depend on.
        self.common = (id(standing), *[talent for talent in every if talent.wide_hooks])

    def __missing__(self, hook: Hook) -> list[Rule]:
        found = self[hook] = self._of_talents.get(hook, []) + self._standing.get(hook, [])
        return found


class Listeners(ByHook):
    """By hook, for one piece or faction. A piece that is not active still has `own` talents."""

    def __init__(
        self, in_force: InForce, key: Hashable, piece: str, owner: str, own: Sequence[Talent]
    ) -> None:
        self.key = key
        self._in_force, self._piece, self._owner, self._own = in_force, piece, owner, own

    def __missing__(self, hook: Hook) -> list[Rule]:
        name, rules = hook.__name__, self._in_force[hook]
        found = _heard(rules, name, self._piece, self._owner) if rules else rules
        if self._own:
            found = [talent for talent in self._own if name in talent.own_hooks] + found
        self[hook] = found
        return found


def heard_by(rules: list[Rule], name: str, piece: Piece) -> list[Rule]:
    return _heard(rules, name, piece.id, piece.owner)


def _heard(rules: list[Rule], name: str, piece: str, owner: str) -> list[Rule]:
    """With no piece, the subject is the faction."""
    return [
        rule
        for rule in rules
        if rule.is_global
        or name in rule.wide_hooks
        or (rule.bearer.id == piece if piece and isinstance(rule, Talent) else rule.faction == owner)
    ]


def by_hook(rules: Sequence[Rule]) -> ByHook:
    index: ByHook = {}
    for rule in rules:
        for hook in rule.hooked:
            index.setdefault(hook, []).append(rule)
    return index
