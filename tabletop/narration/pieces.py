"""What the hand does to a piece or a stack, given how it looked before a step and how it looks after."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from content.figures import UPGRADES
from tabletop.engine.effects import Look, PileChange, StackChange
from tabletop.engine.hexes import NOWHERE
from tabletop.narration.line import Line, health_line, joined
from tabletop.narration.phrases import Scene
from tabletop.rules.economy.prep import entry_text
from tabletop.rules.wording import (
    HIDDEN,
    capital,
    in_order,
    is_hex_marker,
    listed,
    name,
    pile_name,
    place,
    plural,
    whose,
)

IN_PLAY = ("map", "stack")
_IDLE = {"": "is active again", "campfire": "rests at a campfire", "pinned": "is pinned, and inactive"}


class PieceLines:
    """With `outright`, figures are stated rather than changed. `piles` say where discarded chips go."""

    def __init__(self, scene: Scene, piles: Sequence[PileChange], outright: bool) -> None:
        self.scene, self.game, self.piles, self.outright = scene, scene.after, piles, outright

    def of(self, piece: str, before: Look | None, after: Look | None) -> list[Line]:
        some = after or before
        assert some is not None
        old, new = (look or Look(some.chip, zone="gone") for look in (before, after))
        if old.zone == new.zone == "gone":
            return []
        if is_hex_marker(some.chip):
            lines = self._marked_hex(piece, new)
        elif new.zone == "map" and (old.zone != "map" or (old.at, old.host) != (new.at, new.host)):
            lines = self._arrival(piece, old, new)
        elif new.zone != old.zone or (
            new.zone == "under" and self._holder(piece, True) != self._holder(piece)
        ):
            lines = self._departure(piece, old, new)
        else:
            lines = self.on_the_spot(piece, old, new)
        return [replace(line, piece=piece) for line in lines]

    def stack(self, change: StackChange, *, placed: bool) -> Iterator[Line]:
        """Units that leave a stack have lines of their own. `placed` means that the step says where it is."""
        where = "" if placed else f"in the stack on {self._stack_place(change)}"
        for number, unit in enumerate(change.after, start=1):
            if unit not in change.before and (top := self.game.find(unit)):
                worn = f"wearing {listed(map(self.scene.chip_name, top.gear))}" * bool(top.gear)
                detail = joined(where, self._upgrades(top.upgrades), worn)
                yield Line("place", f"{number}. {entry_text(self.game, top)}", detail, unit)
        stayed = [unit for unit in change.before if unit in change.after]
        if stayed != [unit for unit in change.after if unit in change.before]:
            order = in_order(map(self.scene.chip_name, change.after))
            yield Line("move", f"Reorder the stack on {self._stack_place(change)}", f"top first: {order}")

    def _stack_place(self, change: StackChange) -> str:
        return self.scene.name(change.gate) if change.at == NOWHERE else f"the {place(self.game, change.at)}"

    def _holder(self, piece: str, before: bool = False) -> str:
        pieces = (self.scene.before if before else self.game).state.pieces.values()
        return next((p.id for p in pieces if piece in (*p.under, *p.upgrades, *p.gear)), "")

    def _upgrades(self, upgrades: Sequence[str]) -> str:
        return f"upgrades, top first: {in_order(map(self.scene.chip_name, upgrades))}" * bool(upgrades)

    def _marked_hex(self, piece: str, new: Look) -> Iterator[Line]:
        """There is no chip to place or remove, only the stack, which has lines of its own."""
        called = self.scene.name(piece)
        if new.zone != "map":
            yield Line("note", f"{capital(called)} is open", "no stack waits there now")
        elif self.outright:
            yield Line("note", f"A stack waits on {called}")

    def _source(self, piece: str) -> str:
        """Where to find a chip that lay under another."""
        before = self.scene.before
        if (holder := before.find(self._holder(piece, before=True))) is None:
            return ""
        return f"from {'under ' * (piece not in holder.gear)}{name(before, holder)}"

    def _dismount(self, piece: str, old: Look) -> Line:
        called = capital(self.scene.name(piece))
        if any(p.at == old.at and p.id != piece and self.game.is_unit(p) for p in self.game.on_map()):
            return Line("note", f"{called} is no longer on {self.scene.name(old.host)}")
        return Line("note", f"{called} stays on its hex")

    def _arrival(self, piece: str, old: Look, new: Look) -> Iterator[Line]:
        called, scene = self.scene.name(piece), self.scene
        ground = f"the {place(self.game, new.at, self.game.find(piece))}"
        where = scene.name(new.host) if new.host else ground
        if old.zone in IN_PLAY:
            if old.zone == "map" and old.at == new.at and not new.host:
                yield self._dismount(piece, old)
            else:
                yield Line("move", f"Move {called}", f"{'onto' if new.host else 'to'} {where}")
            yield from self.on_the_spot(piece, old, new)
            return
        top = scene.before.find(self._holder(piece, before=True))
        uncovered = top is not None and piece in top.under and top.at == new.at and not self.outright
        lower = filter(None, map(scene.before.find, new.under))
        if covered := next((unit for unit in lower if (unit.zone, unit.at) == ("map", new.at)), None):
            where = f"top of {name(scene.before, covered)}"
        brought = new.under and not (uncovered or covered)
        beneath = f"with {in_order(map(scene.chip_name, new.under))} beneath it" * bool(brought)
        figures = ("promoted side up" * new.promoted, f"with ♥{new.health}" * bool(new.health))
        detail = joined(*figures, self._upgrades(new.upgrades), beneath) if not new.back else "unseen"
        if uncovered:
            yield Line("place", f"Uncover {called}", detail)
        else:
            yield Line(
                "place",
                f"Place {'a ' * bool(new.back)}{called}",
                joined(self._source(piece), f"on {where}", detail),
            )

    def _departure(self, piece: str, old: Look, new: Look) -> Iterator[Line]:
        called, scene = self.scene.name(piece), self.scene
        if new.zone == "stack":
            return  # the stack's own line has it
        if new.zone == "under":
            holder = self.game.find(self._holder(piece))
            if holder and piece in holder.gear:
                yield Line("place", f"Give {called} to {scene.name(holder.id)}")
                return
            chips = [*holder.under, *holder.upgrades] if holder else [piece]
            depth = "at the bottom" if chips[-1] == piece else f"number {chips.index(piece) + 1} from the top"
            health = f"with its ♥{new.health}" if new.health else "without its health" * bool(old.health)
            text = f"Put {called} under {scene.name(holder.id)}" if holder else f"Put {called} underneath"
            yield Line("place", text, joined(depth * bool(chips[1:]), health, self._side(old, new)))
            return
        kept = (
            "with its upgrades" if new.upgrades else "without its upgrades" * bool(old.upgrades and new.gear)
        )
        detail = joined(self._destination(new), self._side(old, new), kept)
        if old.zone in (*IN_PLAY, "under"):
            yield Line("remove", f"Remove {called}", joined(self._source(piece), detail))
        elif old.zone == "barracks":
            yield Line("remove", f"Take {called} from {self._barracks(old)}", detail)
        else:
            yield Line("place", f"Take {called}", detail)

    def _side(self, old: Look, new: Look) -> str:
        turned = old.promoted != new.promoted and new.zone != "gone"
        return f"{'promoted' if new.promoted else 'basic'} side up" * turned

    def _barracks(self, look: Look) -> str:
        return f"{whose(self.game, look.owner)} barracks" if look.owner else "the side"

    def _destination(self, new: Look) -> str:
        if new.zone == "barracks":
            return f"to {self._barracks(new)}"
        if new.zone == "aside":
            return "set it aside"
        pile = next((change.pile for change in self.piles if new.chip in change.added), "")
        return (
            f"to {pile_name(self.game, pile)}"
            if pile
            else "back where it came from"
            if self.outright
            else "out of the game"
        )

    def on_the_spot(self, piece: str, old: Look, new: Look) -> Iterator[Line]:
        """All that has changed about it, apart from where it is."""
        scene, chips = self.scene, self.game.kit.chips
        called = capital(scene.name(piece))
        if old.owner != new.owner and new.zone == "barracks":
            yield Line("move", f"Move {called}", f"to {self._barracks(new)}")
        elif old.owner != new.owner and new.owner:
            yield Line("flip", f"{called} is now on {whose(self.game, new.owner)} side")
        elif old.owner != new.owner:
            wild = "minion" in chips[new.chip].kind
            yield Line("note", f"{called} {'is a landmark minion' if wild else 'belongs to nobody'} now")
        held = f"in {self._barracks(new)}" * (new.zone == "barracks")
        if new.back or old.back:
            if new.back != old.back:
                health = f"give it ♥{new.health}" * bool(new.health)
                yield Line("flip", f"Turn {called} face {'down' if new.back else 'up'}", health)
            return
        if new.chip == HIDDEN != old.chip:
            yield Line("note", f"{called} has yet to be revealed", "take its health off")
            return
        if old.chip == HIDDEN:  # the chip was face up all along, and only the app learns which it is
            called = chips[new.chip].name
        elif old.chip != new.chip:
            yield Line("flip", f"Flip {called} to {chips[new.chip].name}", held)
        if old.promoted != new.promoted:
            yield Line("flip", f"Flip {called} to its {'promoted' if new.promoted else 'basic'} side", held)
        if old.upgrades != new.upgrades:
            yield from self._restacked(called, old.upgrades, new.upgrades, chips[new.chip].kind == "spire")
        if old.health != new.health:
            yield health_line(called, old.health, new.health, outright=self.outright or old.chip != new.chip)
        stayed = [unit for unit in old.under if unit in new.under]
        if stayed != [unit for unit in new.under if unit in old.under]:
            yield Line("move", f"Reorder what is under {called}", in_order(map(scene.chip_name, new.under)))
        if old.idle != new.idle:
            yield Line("note", f"{called} {_IDLE.get(new.idle, 'is inactive')}")
        if old.figures != new.figures:
            yield Line("note", f"Talents of {called}", listed(self.game.side(self.game.piece(piece)).talents))

    def _restacked(self, called: str, old: Sequence[str], new: Sequence[str], spire: bool) -> Iterator[Line]:
        """A unit that goes under a spire, or comes out, has a line of its own."""
        lost, gained = (
            Counter(kind for kind in (Counter(a) - Counter(b)).elements() if kind in (*UPGRADES, "health"))
            for a, b in ((old, new), (new, old))
        )
        now = self._upgrades(new) or "no upgrades"
        at_bottom = tuple(old[: len(new)]) == tuple(new[: len(old)])
        if self.outright or (lost and gained) or (spire and not at_bottom and not (lost or gained)):
            yield Line("upgrade", f"Restack {called}", now)
        elif lost or gained:
            chips = listed(
                plural(n, f"{kind} {'chip' if kind == 'health' else 'upgrade'}")
                for kind, n in (lost or gained).items()
            )
            where = (
                ""
                if not spire
                else f"{'from' if lost else 'at'} the bottom"
                if at_bottom
                else f"leaving {now}"
            )
            yield Line(
                "harm" if lost else "upgrade", f"{called}: {'remove' if lost else 'add'} {chips}", where
            )
