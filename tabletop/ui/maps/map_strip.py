"""The strip under the map editor's board: what is selected, and the buttons that change it."""

from collections.abc import Callable, Sequence
from functools import partial

from content.figures import UPGRADES
from content.legend import Entry
from content.scenario import MapPiece
from tabletop.engine.hexes import Hex
from tabletop.maps.legend import fortress_name, hexes_of, piece_name, seated
from tabletop.rules.pieces.kinds import health
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Drawing, Part
from tabletop.ui.drawing.shapes import Point
from tabletop.ui.drawing.widgets import Action, Button, Tappable, grid, row, share
from tabletop.ui.maps.editor import Editor
from tabletop.ui.maps.map_view import draw_small_fortress, draw_small_tile
from tabletop.ui.theme import px

HEIGHT = 62
MOST_HEALTH = 39
Key = tuple[str, str, str, Action]  # name, label, detail


class Strip:
    def __init__(self, screen: Editor, width: float) -> None:
        self.screen, self.draft, self.kit, self.width = screen, screen.draft, screen.draft.kit, width

    def build(self) -> tuple[str, Part | None]:
        """What is selected, in words, and its buttons."""
        selected, draft = self.screen.selected, self.draft
        if isinstance(selected, int) and (laid := draft.tile(selected)):
            art = partial(draw_small_tile, self.kit, selected)
            remove: Key = ("Remove", "✕", "Remove", partial(self.screen.remove, selected))
            return "", self._row([remove], laid.rotation, art, partial(draft.turn_tile, selected))
        if not isinstance(selected, tuple) or not draft.holds(selected):
            return "", None
        remove = ("Remove", "✕", "Remove", partial(self.screen.remove, selected))
        if found := draft.gate(selected):
            fortress, site = found
            art = partial(draw_small_fortress, fortress.faction)
            keys: list[Key] = [self._health(selected, fortress.health), remove]
            buttons = self._row(keys, site.rotation, art, partial(draft.turn_fortress, selected))
            return fortress_name(self.kit, fortress.faction), buttons
        letters = ", ".join(draft.letters(selected))
        if piece := draft.piece(selected):
            called = piece_name(self.kit, piece.chip, piece.back) + (f" on {letters}" if letters else "")
            stack = "" if self._has_own_stack(piece) else ", ".join(draft.stack(piece))
            return called + (f" · top first: {stack}" if stack else ""), self._row(
                [*self._keys(piece), remove]
            )
        return f"Hex {letters}", self._row([remove])

    def _row(
        self,
        keys: Sequence[Key],
        rotation: int = 0,
        art: Callable[[int, float, Point], None] | None = None,
        turn: Callable[[int], None] | None = None,
    ) -> Part:
        each, height = min(share(self.width, len(keys) + 6 * bool(art)), px(92)), px(HEIGHT)
        parts: list[Part] = []
        for way in range(6):
            if art and turn:
                act = self.screen.editing(partial(turn, way))
                button = Tappable(f"Turn {way}", each, height, act, "chosen" if way == rotation else "plain")
                room = min(each, height) - px(6)
                button.centre(Drawing(room, room, partial(art, (way + self.screen.board.turns) % 6, room)))
                parts.append(button)
        parts += [
            Button(label, each, act, detail=more, height=height, name=name) for name, label, more, act in keys
        ]
        return row(parts)

    def _has_own_stack(self, piece: MapPiece) -> bool:
        entries: Sequence[Entry] = self.screen.legend.entries
        return any(entry.own_stack and piece.at in hexes_of(entry, self.kit.layout) for entry in entries)

    def _keys(self, piece: MapPiece) -> list[Key]:
        if not piece.chip or self._has_own_stack(piece):
            return []
        chip, at, keys = self.kit.chips[piece.chip], piece.at, list[Key]()

        def change(**changes: object) -> Action:
            return self.screen.editing(partial(self.draft.alter, at, **changes))

        if chip.kind in ("spire", "hero"):
            for upgrade in UPGRADES:
                add = self.screen.editing(partial(self.draft.add_upgrade, at, upgrade))
                short = "fortify" if upgrade == "fortification" else upgrade
                keys.append((f"Add {upgrade}", f"+{theme.UPGRADE[upgrade][1]}", short, add))
            keys.append(("Empty", "Empty", "stack", change(upgrades=())))
        shown = self.screen.preview.occupant(at)
        if shown and chip.kind not in ("spire", "token", "equipment") and not piece.back:
            keys.append(self._health(at, health(self.screen.preview, shown)))
        if chip.promoted:
            label, side = ("★", "promoted") if piece.promoted else ("☆", "basic")
            keys.append(("Side", label, side, change(promoted=not piece.promoted)))
        if chip.backs:
            back = _after(piece.back, ("", *dict.fromkeys(chip.backs)))
            keys.append(("Face", "Down" if piece.back else "Up", piece.back or "face", change(back=back)))
        elif chip.faction not in seated(self.kit):
            owner = self.kit.fortresses[piece.owner].name.split()[-1][:7] if piece.owner else "nobody"
            keys.append(("Owner", "Owner", owner, change(owner=_after(piece.owner, ("", *seated(self.kit))))))
        return keys

    def _health(self, at: Hex, now: int) -> Key:
        shell = self.screen.shell

        def pick(value: int) -> None:
            shell.close_sheet()
            self.screen.editing(partial(self.draft.set_health, at, value))()

        def numbers(width: float) -> Part:
            buttons = [
                Button(str(n), share(width, 10), partial(pick, n), style="chosen" if n == now else "plain")
                for n in range(MOST_HEALTH + 1)
            ]
            return grid(buttons, 10)

        return "Health", f"♥{now}", "health", partial(shell.open_sheet, "Health at the start", numbers, 640)


def _after(current: str, among: Sequence[str]) -> str:
    return among[(among.index(current) + 1) % len(among)] if current in among else among[0]
