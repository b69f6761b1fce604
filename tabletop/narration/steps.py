"""Words a step: its headline, and a line for each thing that it changes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from tabletop.engine.effects import (
    Blow,
    CounterChange,
    Effect,
    Fall,
    GroundChange,
    Heading,
    PegChange,
    PieceChange,
    PileChange,
    Remark,
    StackChange,
    needs_a_hand,
    net,
)
from tabletop.engine.events import Term
from tabletop.engine.game import Game
from tabletop.engine.rewinding import at_step, rewound, tables_around
from tabletop.engine.rule import RULES
from tabletop.engine.steps import Step
from tabletop.narration.line import Line, health_line, joined
from tabletop.narration.phrases import Scene, rule_name
from tabletop.narration.pieces import PieceLines
from tabletop.narration.progress import progress_lines
from tabletop.rules import wording
from tabletop.rules.economy.resources import SOURCE_LIMIT
from tabletop.rules.pieces.kinds import is_spire
from tabletop.rules.wording import capital, for_whom, place, whose

UNTITLED = "On the table"


class Told(Struct):
    """A step in words, with the table just before it and just after."""

    step: Step  # its `text` and `lines` are filled in
    subtitle: str
    lines: list[Line]
    scene: Scene


def told(game: Game, steps: Sequence[Step]) -> list[Told]:
    """`steps` are the latest, and led to `game`."""
    tables = pairwise(tables_around(game, steps))
    return [
        told_in(scene := Scene(before, at_step(after, step)), step, progress_lines(scene, step))
        for (before, after), step in zip(tables, steps, strict=True)
    ]


def told_together(game: Game, steps: Sequence[Step]) -> list[Told]:
    """For steps that have no order of their own, as in a put-back list."""
    scene = Scene(rewound(game, steps), game)
    return [told_in(scene, step) for step in steps]


def told_in(scene: Scene, step: Step, earned: Sequence[Line] = ()) -> Told:
    if step.text:  # a save of format 1 holds its words, and no effects
        return Told(step, "", [Line("note", line) for line in step.lines], scene)
    telling = Telling(scene, step)
    lines, apart = [*telling.lines(), *earned], scene.which(step.piece) if step.headline else ""
    in_a_stack = any(isinstance(effect, StackChange) for effect in step.effects)
    headline = telling.headline()
    is_needed = apart and not in_a_stack and f"{scene.name(step.piece)} {apart}" not in headline
    subtitle = f"the {scene.chip_name(step.piece)} {apart}" if is_needed else ""
    words = replace(step, text=headline, lines=[*map(str, lines), *[subtitle] * bool(subtitle)])
    return Told(words, subtitle, lines, scene)


def worded(game: Game, steps: Sequence[Step]) -> list[Step]:
    return [each.step for each in told(game, steps)]


def worded_together(game: Game, steps: Sequence[Step]) -> list[Step]:
    return [each.step for each in told_together(game, steps)]


def rolled(game: Game, step: Step) -> str:
    if step.roll is None:
        return ""
    die, face = step.roll
    source = f", from the {step.rolled_from}" * bool(step.rolled_from)
    return f"Rolled {game.kit.dice[die].labels.get(face, face)}{' by the app' * step.rolled_by_app}{source}"


class Telling:
    def __init__(self, scene: Scene, step: Step) -> None:
        self.scene, self.game, self.step = scene, scene.after, step
        self.effects = net(step.effects)
        piles = [effect for effect in self.effects if isinstance(effect, PileChange)]
        self.pieces = PieceLines(scene, piles, step.outright)
        self.changed = {effect.piece: effect for effect in self.effects if isinstance(effect, PieceChange)}

    def headline(self) -> str:
        if self.step.headline:
            return self.scene.say(self.step.headline)
        causes = (self._cause(effect) for effect in self.effects)
        return "" if self.step.kind == "quiet" else next(filter(None, causes), UNTITLED)

    def lines(self) -> list[Line]:
        effects = sorted(self.effects, key=lambda effect: not isinstance(effect, Heading))
        found = [
            *[Line("roll", rolled(self.game, self.step))] * bool(self.step.roll),
            *(line for effect in effects for line in self.lines_for(effect)),
        ]
        headline = self.headline()
        for line in (line for line in found if line.text == headline and line.detail):
            line.text, line.detail = capital(line.detail), ""  # the headline has said the rest
        return [line for line in found if not _repeats(line, headline)]

    def lines_for(self, effect: Effect) -> list[Line]:
        """A change that needs a hand has none only if the line of another tells it."""
        match effect:
            case PieceChange() if needs_a_hand(effect):
                return self._piece(effect)
            case StackChange():
                hex_of_stack = self.game.piece(effect.gate).at if self.game.find(effect.gate) else effect.at
                return list(self.pieces.stack(effect, placed=self.step.path == (hex_of_stack,)))
            case CounterChange() if needs_a_hand(effect):
                return list(self._counter(effect))
            case PegChange(faction, advancement, pegged):
                step = next(step for step in self.game.advancements(faction) if step.id == advancement)
                whose_fortress = f"on {whose(self.game, faction)} fortress"
                return [
                    Line(
                        "peg", f"{'Peg' if pegged else 'Unpeg'} {step.structure} {step.level}", whose_fortress
                    )
                ]
            case GroundChange(tile, laid):
                return [
                    Line(
                        "place" if laid else "remove",
                        f"{'Place' if laid else 'Take off'} earthscape {tile.tile}",
                    )
                ]
            case Blow(hit, harm) if not harm.hurts:
                target = self.scene.find(hit.target)
                held = harm.damage and target and is_spire(*target)
                outcome = "its fortification holds" if held else "no damage"
                text = f"{capital(self.scene.name(hit.target))}: {outcome}"
                return [Line("note", text, "", hit.target, self._which(hit.target), self._how(effect))]
            case Heading():
                return [self._heading(effect)]
            case Remark(says):
                return [Line("note", self.scene.say(says))]
        return []

    def _piece(self, change: PieceChange) -> list[Line]:
        piece, old, new = change.piece, change.before, change.after
        if self._is_told_with_another(change):
            return []
        walks = piece == self.step.piece and any(isinstance(effect, Heading) for effect in self.effects)
        if old and new and old.zone in ("map", "stack") and walks and new.at in self.step.path[-1:]:
            lines = [replace(line, piece=piece) for line in self.pieces.on_the_spot(piece, old, new)]
            if old.zone == "stack":
                lines.insert(0, Line("place", "From the top of the stack", piece=piece))
        else:
            lines = self.pieces.of(piece, old, new)
        if lines:
            fell = "defeated" * any(isinstance(e, Fall) and e.piece == piece for e in self.effects)
            lines[-1].cause = joined(fell, self._blows_to({piece}) or self._cause(change))
            lines[0].which = self._which(piece) * (piece != self.step.piece)
        return lines

    def _which(self, piece: str) -> str:
        """What tells it from its twins, unless the headline has said that."""
        apart, headline = self.scene.which(piece), self.step.headline
        said = apart and headline and f"{self.scene.name(piece)} {apart}" in self.scene.say(headline)
        return "" if said else apart

    def _is_told_with_another(self, change: PieceChange) -> bool:
        """It comes into play inside a group, rides along, or is the other face of a flipped chip."""
        old, new = change.before, change.after
        if old and new is None:
            reverse = self.game.kit.chips[old.chip].reverse
            return any(
                c.before is None and c.after and c.after.chip == reverse for c in self.changed.values()
            )
        if old and new and old.host and old.host == new.host:
            return replace(old, at=new.at) == new
        return (
            bool(new and new.zone == "under")
            and any(
                c.after
                and c.after.zone in ("map", "stack")
                and not (c.before and c.before.zone in ("map", "stack"))
                for c in self.changed.values()
                if c.after
                and change.piece
                in (c.after.under if c.after.zone == "map" else (*c.after.under, *c.after.gear))
            )
            and not (old and old.zone in ("map", "stack"))
        )

    def _counter(self, change: CounterChange) -> Iterator[Line]:
        game, before, after, outright = self.game, change.before, change.after, self.step.outright
        if change.name == "gate_health":
            gates = [piece for piece in game.state.pieces.values() if piece.owner == change.faction]
            gates = [piece for piece in gates if game.chip(piece).gate or piece.id in self.changed]
            # A gate that walks has its own health, so the counter matters only while it is off the map.
            walker = next((gate for gate in gates if game.chip(gate).gate and game.is_unit(gate)), None)
            has_own_line = walker and walker.zone == "map" and walker.id in self.changed
            if walker and not has_own_line and after > before == 0:
                text = f"Count out {after} health for {self.scene.name(walker.id)}"
                yield Line("heal", text, "it returns to the map")
            elif not walker:
                line = health_line(
                    capital(f"{whose(game, change.faction)} gate"), before, after, outright=outright
                )
                struck = {gate.id for gate in gates if not game.is_unit(gate) and not is_spire(game, gate)}
                line.cause = self._blows_to(struck) or self._cause(change)
                yield line
            return
        whom = for_whom(game, change.faction) if change.faction else ""
        label = f"{capital(self.scene.name(change.piece))} · {change.label}" if change.piece else change.label
        if outright:
            yield Line("counter", f"{label}{whom}: set to {after}", "", change.piece)
        elif change.name == "source":
            now = f"now {after}{', the most you can hold' * (after == SOURCE_LIMIT)}"
            verb = "Gain" if after > before else "Lose" if self._cause(change) else "Pay"
            text = f"{verb} {abs(after - before)} Source{whom}"
            yield Line("counter", text, now, cause=self._cause(change))
        else:
            text = f"{label}{whom} {'+' if after > before else '−'}{abs(after - before)}"
            yield Line("counter", text, f"now {after}", change.piece, cause=self._cause(change))

    def _heading(self, heading: Heading) -> Line:
        def name(piece: str) -> str:
            found = self.scene.find(piece)
            called = wording.name(*found) if found else "the chip"
            by_the_mover = called.endswith(f" {self.scene.name(self.step.piece)}")  # which would say nothing
            return self.scene.name(piece) if by_the_mover else called

        through = "".join(f"through {name(door)}, " for door in heading.through)
        ground = place(self.game, self.step.path[-1], self.game.find(self.step.piece))
        if heading.towards:
            return Line(
                "towards",
                f"{through}towards {name(heading.towards)}",
                f"to the {ground}" * bool(self.step.ties),
            )
        where = (
            f"onto {name(heading.onto)}"
            if heading.onto
            else f"next to {name(heading.beside)}" * bool(heading.beside)
        )
        return Line("move", through + (where or f"to the {ground}"))

    def _blows_to(self, pieces: set[str]) -> str:
        blows = (e for e in self.effects if isinstance(e, Blow) and e.hit.target in pieces and e.harm.hurts)
        return joined(*dict.fromkeys(map(self._how, blows)))

    def _how(self, blow: Blow) -> str:
        """What dealt it, unless that is the attack itself, and any sum that led to its damage."""
        source = (
            "retaliation" if blow.hit.kind == "retaliation" else self._cause(blow) * (not blow.hit.is_attack)
        )
        working = ", ".join([f"{blow.hit.amount} damage", *map(_term, blow.harm.sum)]) * bool(blow.harm.sum)
        return joined(source, working)

    def _cause(self, effect: Effect) -> str:
        """A rule that the player would know by name, unless the headline has named it."""
        kind, headline = RULES.get((effect.cause, False)), self.step.headline
        if kind is None or kind.always or kind.id in self.game.kit.scenario.rules:
            return ""
        return "" if headline and kind.name in self.scene.say(headline) else kind.name


def _repeats(line: Line, headline: str) -> bool:
    return line.text == headline or (not line.small_print and headline.startswith(f"{line.text} "))


def _term(term: Term | str) -> str:
    if isinstance(term, str):
        return term
    called = rule_name(term.rule)
    return (
        f"{called} makes it {term.value}"
        if term.sets
        else f"{term.value:+} {called}".replace("-", "−", 1 * (term.value < 0))
    )
