"""Which rules apply to what: talents as printed, worn, granted and silenced, and standing rules."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from msgspec.structs import replace

from content.scenario import Kit
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act, Hooks
from tabletop.engine.listeners import ByHook, InForce, Listeners, by_hook, heard_by
from tabletop.engine.rule import RULES, Rule, Talent, parse_talent
from tabletop.engine.simultaneous import in_any_order
from tabletop.engine.state import Faction, Piece, RuleRef, State, Task
from tabletop.engine.table import Table

if TYPE_CHECKING:
    from tabletop.engine.game import Game

P = ParamSpec("P")
T = TypeVar("T")
MOST_LISTENERS = 1000  # that are kept


class Lookup(Table):
    def __init__(self, kit: Kit, state: State, always: Sequence[type[Rule]], *, caching: bool = True) -> None:
        super().__init__(kit, state, caching=caching)
        self._always = always
        self._samples: dict[tuple[str, str], Piece] = {}
        # These outlive the other caches, since their keys hold all that they depend on.
        self._talents: dict[tuple[Any, ...], list[Talent]] = {}
        self._standing: dict[tuple[Any, ...], ByHook] = {}
        self._listeners: dict[Hashable, Listeners] = {}

    @property
    def _game(self) -> "Game":
        """Not an attribute: a game that referred to itself would stay in memory until the collector ran."""
        return self  # type: ignore[return-value]

    def printed_talents(self, piece: Piece) -> tuple[str, ...]:
        """The talents on its face and on what it wears."""
        if piece.back:
            return ()
        printed = self.side(piece).talents
        for gear in piece.gear:
            printed += self.side(self.piece(gear)).talents
        return printed

    def granted_talents(self, piece: Piece) -> list[str]:
        granters = heard_by(self._rule_makers()[0], "grants", piece)
        return [talent for rule in granters for talent in rule.grants(self._game, piece)]

    def rules(self, piece: Piece) -> list[Talent]:
        """The talents that a piece has now, in their AI form if the AI controls it."""
        key = "rules", piece.id
        found: list[Talent] | None = self._rule_cache.get(key)
        return self._keep(self._rule_cache, key, self._rules(piece)) if found is None else found

    def has(self, piece: Piece, talent: type[Talent]) -> bool:
        return talent.id in [rule.id for rule in self.rules(piece)]

    def rule_of(self, faction: str, rule: type[Rule]) -> bool:
        """Whether a faction has a rule, such as an advancement, in force."""
        return faction in self.state.factions and rule.id in self.faction_rules(self.faction(faction))

    def faction_rules(self, faction: Faction) -> list[str]:
        fortress = self.kit.fortresses[faction.id]
        pegged = [step.rule for step in self.advancements(faction.id) if step.id in faction.advancements]
        return [rule for rule in (*fortress.rules, *pegged, *faction.rules) if rule not in faction.suspended]

    def unknown_rules(self) -> list[str]:
        """Those that a saved game names and this release does not have."""
        held = (rule for faction in self.state.factions.values() for rule in self.faction_rules(faction))
        return [
            rule for rule in dict.fromkeys((*self.kit.scenario.rules, *held)) if (rule, False) not in RULES
        ]

    def hooks(self, hook: Callable[..., Any], subject: Piece | str | None = None) -> Sequence[Rule]:
        """The rules that take part in a hook about a piece, a faction, or the game as a whole."""
        if subject in self._heard:
            return self._heard[subject][hook]
        return self._keep(self._heard, subject, self._listeners_of(subject))[hook]

    def _listeners_of(self, subject: Piece | str | None) -> ByHook:
        in_force: InForce | None = self._rule_cache.get("in force")
        if in_force is None:
            in_force = self.lasting("in force", self._in_force)
        if subject is None:
            return in_force
        if isinstance(subject, str):
            return Listeners(in_force, subject, "", subject, ())
        active = in_force.talents.get(subject.id)
        own = self.rules(subject) if active is None else active
        key = (subject.id, subject.owner, active is None, in_force.common, *own)
        found = self._listeners.get(key)
        if found is None:
            if len(self._listeners) >= MOST_LISTENERS or not self.caching:
                self._listeners.clear()
            found = Listeners(in_force, key, subject.id, subject.owner, own if active is None else ())
            self._listeners[key] = found
        return found

    def reactions(
        self, hook: Callable[Concatenate[Any, "Game", P], None], /, *args: P.args, **_: P.kwargs
    ) -> list[Task]:
        """A task for each rule that reacts to an event, to be queued with `then`."""
        first = args[0] if args else None
        subject = first if isinstance(first, Piece) or first in self.state.factions else None
        rules = self.hooks(hook, subject)
        return in_any_order([rule.reaction(hook, *args) for rule in rules]) if rules else []

    def permits(self, piece: Piece, act: Act) -> bool:
        game: Any = self
        for rule in self.hooks(Hooks.permits, piece):
            if rule.permits(game, piece, act):
                return not self.forbids(piece, act)
        return False

    def forbids(self, piece: Piece, act: Act) -> str:
        """The reason why a rule forbids this, or nothing."""
        game: Any = self
        for rule in self.hooks(Hooks.forbids, piece):
            if reason := rule.forbids(game, piece, act):
                return reason
        return ""

    def rebuild(self, ref: RuleRef) -> Rule:
        kind = RULES[ref.id, ref.ai_form]
        return kind(self.piece(ref.bearer), ref.value) if issubclass(kind, Talent) else kind(ref.faction)

    def imagine(self, unit: Piece, at: Hex) -> Piece:
        """A copy of a unit as if it stood elsewhere, for asking what it could do from there."""
        self.rules(unit)
        return replace(unit, zone="map", at=at)

    def sample(self, chip: str, owner: str) -> Piece:
        """A chip that is not in the game, for asking what it would be like."""
        if (chip, owner) not in self._samples:
            self._samples[chip, owner] = Piece(f"sample {owner} {chip}", chip, owner)
        return self._samples[chip, owner]

    def _rules(self, piece: Piece) -> list[Talent]:
        granters, silencers = self._rule_makers()
        printed = self.printed_talents(piece)
        for rule in heard_by(granters, "grants", piece) if granters else ():
            printed += tuple(rule.grants(self._game, piece))
        if not printed:
            return []
        talents = self._bind(piece, printed)
        if not (talents and silencers):
            return talents
        silencers = heard_by(silencers, "silences", piece)
        kept = self._unsilenced(piece, talents, silencers)
        for rule in silencers if self.caching else ():
            if rule.silences_by_place:
                self._rule_cache.setdefault("silenced", []).append((piece, talents, silencers, kept))
                break
        return kept

    def _unsilenced(self, piece: Piece, talents: list[Talent], silencers: list[Rule]) -> list[Talent]:
        game, kept = self._game, []
        for talent in talents:
            for rule in silencers:
                if rule.silences(game, piece, talent.id):
                    break
            else:
                kept.append(talent)
        return kept

    def _rules_still_hold(self) -> bool:
        for piece, talents, silencers, kept in self._rule_cache.get("silenced", ()):
            if self._unsilenced(piece, talents, silencers) != kept:
                return False
        return True

    def _bind(self, piece: Piece, printed: tuple[str, ...]) -> list[Talent]:
        key = (piece, piece.owner, printed)
        found = self._talents.get(key)
        if found is None:
            values: dict[str, int] = {}
            for talent, value in map(parse_talent, printed):
                values[talent] = max(value, values.get(talent, 0))
            ai = self.is_ai(piece.owner)
            kinds = (
                (RULES.get((name, ai)) or RULES.get((name, False)), value) for name, value in values.items()
            )
            found = self._talents[key] = [
                kind(piece, value) for kind, value in kinds if kind and issubclass(kind, Talent)
            ]
        return found

    def _standing_rules(self) -> ByHook:
        """The base game's, the factions' and the scenario's rules by hook, in that order."""
        factions = self.state.factions.values()
        key = tuple([(f.id, *f.advancements, *f.borrows, "", *f.rules, "", *f.suspended) for f in factions])
        if key not in self._standing:
            rules = [kind() for kind in self._always]
            for faction in factions:
                for name in self.faction_rules(faction):
                    if kind := RULES.get((name, faction.ai)) or RULES.get((name, False)):
                        rules.append(kind(faction.id))
            rules += [RULES[name, False]() for name in self.kit.scenario.rules if (name, False) in RULES]
            self._standing[key] = by_hook(rules)
        return self._standing[key]

    def _rule_makers(self) -> tuple[list[Rule], list[Rule]]:
        """Those that grant, and those that silence. Only printed talents can, or it would be circular."""
        return self._rule_cache.get("makers") or self.lasting("makers", self._find_rule_makers)

    def _find_rule_makers(self) -> tuple[list[Rule], list[Rule]]:
        talents: list[Talent] = []
        for piece in self._active():
            if printed := self.printed_talents(piece):
                talents += self._bind(piece, printed)
        standing = self._standing_rules()
        granters, silencers = (
            [*[talent for talent in talents if hook in talent.hooked], *standing.get(hook, ())]
            for hook in (Hooks.grants, Hooks.silences)
        )
        return granters, silencers

    def _in_force(self) -> InForce:
        return InForce({piece.id: self.rules(piece) for piece in self._active()}, self._standing_rules())

    def _active(self) -> list[Piece]:
        return [piece for piece in self.on_map() if not (piece.back or piece.idle)]
