"""Which rules apply to what: talents as printed, worn, granted and silenced, and standing rules."""

from collections.abc import Callable, Hashable, Sequence
from typing import TYPE_CHECKING, Any, Concatenate, ParamSpec, TypeVar

from msgspec.structs import replace

from content.scenario import Kit
from tabletop.engine.board import Board
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act, Hooks
from tabletop.engine.listeners import InForce, Listeners, Standing, heard_by
from tabletop.engine.rule import RULES, Hook, Rule, Talent, parse_talent
from tabletop.engine.simultaneous import in_any_order
from tabletop.engine.state import Faction, Piece, RuleRef, State, Task
from tabletop.engine.table import Table

if TYPE_CHECKING:
    from tabletop.engine.game import Game

P = ParamSpec("P")
T = TypeVar("T")
MOST_LISTENERS = 400  # that are kept

Makers = tuple[list[Rule], list[Rule]]  # the rules that grant, and those that silence


class Lookup(Table):
    __slots__ = (
        "_always",
        "_by_place",
        "_hearing",
        "_held",
        "_listeners",
        "_makers",
        "_printed",
        "_samples",
        "_standing",
        "_talents",
    )

    def __init__(
        self,
        kit: Kit,
        state: State,
        always: Sequence[type[Rule]],
        *,
        caching: bool = True,
        board: Board | None = None,
    ) -> None:
        super().__init__(kit, state, caching=caching, board=board)
        self._always = always
        self._samples: dict[tuple[str, str], Piece] = {}
        # By piece id, until that piece or the makers change.
        self._printed: dict[str, list[Talent]] = {}
        self._held: dict[str, list[Talent]] = {}
        self._by_place: dict[str, tuple[Piece, list[Rule], bool]] = {}  # its silencers, and whether they do
        self._hearing: dict[str, tuple[Hashable, Listeners]] = {}  # with the `common` that they were for
        self._makers: Makers = [], []
        # These outlive the other caches, since their keys hold all that they depend on.
        self._talents: dict[tuple[Any, ...], list[Talent]] = {}
        self._standing: dict[tuple[Any, ...], Standing] = {}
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
        granters = heard_by(self._rule_makers()[0], Hooks.grants, piece)
        return [talent for rule in granters for talent in rule.grants(self._game, piece)]

    def rules(self, piece: Piece) -> list[Talent]:
        """The talents that a piece has now, in their AI form if the AI controls it."""
        makers = self._rule_cache.get("makers") or self._rule_makers()
        found = self._held.get(piece.id)
        if found is None:
            found = self._rules(piece, makers)
            if self.caching:
                self._held[piece.id] = found
        return found

    def has(self, piece: Piece, talent: type[Talent]) -> bool:
        for rule in self.rules(piece):  # noqa: SIM110 (a generator would take twice as long)
            if rule.id == talent.id:
                return True
        return False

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

    def hooks(self, hook: Hook, subject: Piece | str | None = None) -> Sequence[Rule]:
        """The rules that take part in a hook about a piece, a faction, or the game as a whole."""
        return (self._heard.get(subject) or self._listeners_of(subject))[hook]

    def _listeners_of(self, subject: Piece | str | None) -> Listeners:
        in_force: InForce = self._rule_cache.get("in force") or self.lasting("in force", self._in_force)
        if not isinstance(subject, Piece):
            found = in_force.listeners(subject)
        elif (kept := self._hearing.get(subject.id)) and kept[0] == in_force.common:
            found = kept[1]
        else:
            found = self._piece_listeners(subject, in_force)
        if self.caching:
            self._heard[subject] = found
        return found

    def _piece_listeners(self, piece: Piece, in_force: InForce) -> Listeners:
        own = self.rules(piece)
        if not self.caching:
            return in_force.listeners_of(piece, own)
        key = (piece.owner, piece.id in in_force.talents, in_force.common, *own)
        if key not in self._listeners:
            if len(self._listeners) >= MOST_LISTENERS:
                self._listeners.clear()
            self._listeners[key] = in_force.listeners_of(piece, own)
        self._hearing[piece.id] = in_force.common, self._listeners[key]
        return self._listeners[key]

    def reactions(
        self, hook: Callable[Concatenate[Any, "Game", P], None], /, *args: P.args, **_: P.kwargs
    ) -> list[Task]:
        """A task for each rule that reacts to an event, to be queued with `then`."""
        first = args[0] if args else None
        subject = first if isinstance(first, Piece) or first in self.state.factions else None
        tasks = []
        for rule in self.hooks(hook, subject):
            tasks.append(rule.reaction(hook, *args))
        return in_any_order(tasks) if len(tasks) > 1 else tasks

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

    def _rules(self, piece: Piece, makers: Makers) -> list[Talent]:
        granters, silencers = makers
        printed = self.printed_talents(piece)
        for rule in heard_by(granters, Hooks.grants, piece) if granters else ():
            printed += tuple(rule.grants(self._game, piece))
        talents = self._bind(piece, printed)
        if not (talents and silencers):
            return talents
        silencers = heard_by(silencers, Hooks.silences, piece)
        by_place = [rule for rule in silencers if rule.silences_by_place]
        if by_place:
            silenced = self._is_silenced(piece, "", by_place)
            if self.caching:
                self._by_place[piece.id] = piece, by_place, silenced
            if silenced:
                return []
        return [talent for talent in talents if not self._is_silenced(piece, talent.id, silencers)]

    def _is_silenced(self, piece: Piece, talent: str, silencers: list[Rule]) -> bool:
        game: Any = self
        for rule in silencers:  # noqa: SIM110 (a generator would take twice as long)
            if rule.silences(game, piece, talent):
                return True
        return False

    def _silenced_anew(self) -> list[Piece]:
        """Those that have lost or regained their talents through where pieces stand, or whose turn it is."""
        return [
            piece
            for piece, silencers, silenced in self._by_place.values()
            if self._is_silenced(piece, "", silencers) != silenced
        ]

    def _rules_still_hold(self) -> bool:
        return not (self._by_place and "makers" in self._rule_cache and self._silenced_anew())

    def _forget_rules(self, piece: Piece | None) -> None:
        # A chip beneath another may be its equipment, or its parasite.
        for kept in (self._printed, self._held, self._by_place, self._hearing):
            if piece is None or piece.zone == "under":
                kept.clear()
            else:
                kept.pop(piece.id, None)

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

    def _standing_rules(self) -> Standing:
        factions = self.state.factions.values()
        key = tuple([(f.id, *f.advancements, *f.borrows, "", *f.rules, "", *f.suspended) for f in factions])
        if key not in self._standing:
            rules = [kind() for kind in self._always]
            for faction in factions:
                for name in self.faction_rules(faction):
                    if kind := RULES.get((name, faction.ai)) or RULES.get((name, False)):
                        rules.append(kind(faction.id))
            rules += [RULES[name, False]() for name in self.kit.scenario.rules if (name, False) in RULES]
            self._standing[key] = Standing(rules)
        return self._standing[key]

    def _rule_makers(self) -> Makers:
        return self.lasting("makers", self._review_makers)

    def _review_makers(self) -> Makers:
        """Finds them after a change, and drops the pieces' rules that the change has put in doubt."""
        makers = self._find_makers()
        if makers != self._makers:
            self._makers = makers
            self._forget_rules(None)
        for piece in self._silenced_anew():
            self._forget_rules(piece)
        return makers

    def _find_makers(self) -> Makers:
        """Only printed talents can grant or silence, or it would be circular."""
        granters: list[Rule] = []
        silencers: list[Rule] = []
        grants, silences = Hooks.grants, Hooks.silences
        for piece in self._active():
            printed = self._printed.get(piece.id) if self.caching else None
            if printed is None:
                printed = self._printed[piece.id] = self._bind(piece, self.printed_talents(piece))
            for talent in printed:
                if grants in talent.hooked:
                    granters.append(talent)
                if silences in talent.hooked:
                    silencers.append(talent)
        standing = self._standing_rules().listeners(None)
        return [*granters, *standing[grants]], [*silencers, *standing[silences]]

    def _in_force(self) -> InForce:
        return InForce({piece.id: self.rules(piece) for piece in self._active()}, self._standing_rules())

    def _active(self) -> list[Piece]:
        return self.lasting(
            "active", lambda: [piece for piece in self.on_map() if not (piece.back or piece.idle)]
        )
