"""Which of the rules in force hear about a subject, as a table with an entry for every hook."""

from collections.abc import Sequence

from tabletop.engine.hooks import Hooks
from tabletop.engine.rule import HOOKS, Hook, Rule, Talent
from tabletop.engine.state import Piece

Listeners = dict[Hook, tuple[Rule, ...]]

_NOBODY: Listeners = {getattr(Hooks, name): () for name in HOOKS}


class Standing:
    """The base game's, the factions' and the scenario's rules, in that order."""

    def __init__(self, rules: list[Rule]) -> None:
        self._rules = rules
        self._by_owner: dict[str | None, Listeners] = {}

    def listeners(self, owner: str | None) -> Listeners:
        """For a faction and its pieces or, with None, for the game as a whole."""
        if owner not in self._by_owner:
            self._by_owner[owner] = _ahead_of(_NOBODY, self._rules, owner)
        return self._by_owner[owner]


class InForce:
    """The talents of the active pieces, which come before the standing rules."""

    def __init__(self, talents: dict[str, list[Talent]], standing: Standing) -> None:
        self.talents, self._standing = talents, standing
        self._every = [talent for own in talents.values() for talent in own]
        # Beside its own talents, this is all that a piece's listeners depend on.
        self.common = (standing, *[talent for talent in self._every if talent.wide_hooks])

    def listeners(self, faction: str | None) -> Listeners:
        return _ahead_of(self._standing.listeners(faction), self._every, faction)

    def listeners_of(self, piece: Piece, own: list[Talent]) -> Listeners:
        """A piece that is not active still has its `own` talents, but they hear about nothing else."""
        table, active = self._standing.listeners(piece.owner).copy(), piece.id in self.talents
        for talent in reversed(self._every):
            for hook in talent.hooked if talent in own else talent.wide_hooks:
                table[hook] = (talent, *table[hook])
        for talent in () if active else reversed(own):
            for hook in talent.own_hooks:
                table[hook] = (talent, *table[hook])
        return table


def _ahead_of(others: Listeners, rules: Sequence[Rule], faction: str | None) -> Listeners:
    table = others.copy()
    for rule in reversed(rules):
        hears_all = faction is None or rule.is_global or rule.faction == faction
        for hook in rule.hooked if hears_all else rule.wide_hooks:
            table[hook] = (rule, *table[hook])
    return table


def heard_by(rules: Sequence[Rule], hook: Hook, piece: Piece) -> list[Rule]:
    return [
        rule
        for rule in rules
        if rule.is_global
        or hook in rule.wide_hooks
        or (rule.bearer.id == piece.id if isinstance(rule, Talent) else rule.faction == piece.owner)
    ]
