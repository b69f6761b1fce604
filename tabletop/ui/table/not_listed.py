"""“Not listed”: a chip or tile has turned up that the picker does not show."""

from functools import partial
from itertools import count
from typing import Protocol, runtime_checkable

from msgspec.structs import replace

from content.entries import Entries
from content.figures import UPGRADES, Chip, Kind, Side
from content.spelling import slug
from tabletop.engine.prompts import Prompt
from tabletop.engine.table import UNIT_KINDS
from tabletop.rules.economy.market import EARTHSCAPES
from tabletop.rules.terrain.landmarks import ANY_BACK
from tabletop.store.inputs import Correction
from tabletop.ui import theme
from tabletop.ui.box.entry_chip import KINDS, ChipSheet
from tabletop.ui.box.entry_tables import TileSheet
from tabletop.ui.box.entry_talents import matching
from tabletop.ui.common.keyboard import capitalised, keyboard, typed_line
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column, grid, row, share
from tabletop.ui.table.host import Table
from tabletop.ui.theme import px

COLUMNS = 4
NOTE = "It joins this game and your box."


@runtime_checkable
class Selects(Protocol):
    def select(self, subject: str) -> None: ...


class NotListed:
    """It may be one that the app knows but did not expect, or one to enter."""

    def __init__(self, screen: Table, prompt: Prompt, pile: str) -> None:
        self.screen, self.shell, self.prompt, self.pile = screen, screen.shell, prompt, pile
        self.game, self.typed = screen.session.game, ""
        self.listed = [self.game.kit.chips[option.chip] for option in prompt.options if option.chip]

    def open(self) -> None:
        if self.pile == EARTHSCAPES or (self.prompt.kind == "draw" and not self.listed):
            self.shell.open_sheet("Which earthscape is it?", self._tiles)
        else:
            self.shell.open_sheet("What is the chip called?", self._chips, 760)

    def _found(self, key: str, entries: Entries) -> None:
        if not self.screen.submit(Correction(entries=entries, found=key, pile=self.pile)):
            return
        now = self.screen.session.game.prompt
        if self.prompt.kind != "draw":
            if isinstance(self.screen.panel, Selects):
                self.screen.panel.select(key)
        elif now and now.bag == self.prompt.bag and key in self.screen.session.game.pile(self.pile):
            self.shell.tell("It has joined the stack, but the rules do not let it be drawn here.")

    def _tiles(self, width: float) -> Part:
        tiles = [tile for tile in self.game.kit.tiles.values() if tile.kind == "earthscape"]
        laid = {placed.tile for placed in (*self.game.kit.layout.tiles, *self.game.state.earthscapes)}
        spare = [
            str(t.number) for t in tiles if t.number not in laid and str(t.number) not in self.prompt.bag
        ]
        buttons = [
            Button(key, share(width, COLUMNS), partial(self._found, key, Entries()), size=22) for key in spare
        ]
        fresh = replace(tiles[0], number=max(self.game.kit.tiles) + 1, box="base")
        sheet = TileSheet(self.shell, self.game.kit, fresh)
        enter = partial(
            sheet.open, partial(self._found, str(fresh.number)), {"Cancel": self.shell.close_sheet}, NOTE
        )
        return grid([*buttons, Button("A new one", share(width, COLUMNS), enter, style="offer")], COLUMNS)

    def _retype(self, text: str) -> None:
        self.typed = capitalised(text)
        self.shell.refresh()

    def _faction(self) -> str:
        return self.listed[0].faction if self.listed else "market"

    def _chips(self, width: float) -> Part:
        each, faction = share(width, COLUMNS), self._faction()
        names = {chip.id: chip.name for chip in self.game.kit.chips.values() if chip.faction == faction}
        known = [
            Button(
                names[key],
                each,
                partial(self._found, key, Entries()),
                size=15,
                style="offer",
                name=f"known:{key}",
            )
            for key in matching(self.typed, names)[:COLUMNS]
        ]
        tip = row(
            [
                Part(0, px(theme.TARGET)),
                Text("Chips that the app knows appear here.", width - px(8), 14, theme.DIM),
            ]
        )
        add = Button("New chip", each, self._ask_kind if slug(self.typed) else None, style="primary", size=19)
        line = row([typed_line(self.typed, width - each - px(theme.GAP), "Its name"), add])
        return column(
            [line, row(known) if known else tip, keyboard(self.typed, width, self._retype, digits=True)]
        )

    def _ask_kind(self) -> None:
        drawn = list(dict.fromkeys(chip.kind for chip in self.listed))
        kinds = (
            drawn if len(drawn) == 1 and self._faction() != "landmark" else KINDS.get(self._faction(), drawn)
        )
        if len(kinds) == 1:
            self._enter(kinds[0])
            return

        def body(width: float) -> Part:
            return row(
                Button(
                    kind.replace("-", " ").capitalize(),
                    share(width, len(kinds)),
                    partial(self._enter, kind),
                    height=px(64),
                )
                for kind in kinds
            )

        self.shell.open_sheet(f"What kind of chip is {self.typed.strip()}?", body)

    def _enter(self, kind: Kind) -> None:
        name, kit = self.typed.strip(), self.game.kit
        ids = (slug(name) + f"-{n}" * (n > 1) for n in count(1))
        piece = self.game.find(self.prompt.piece)
        back = piece.back if piece and piece.back != ANY_BACK else ""
        chip = Chip(
            id=next(key for key in ids if key not in kit.chips and key not in UPGRADES),
            name=name,
            short=name[:3],
            faction=self._faction(),
            kind=kind,
            box="base",  # in every game
            origin="owner",
            backs=(back,) if back else self.listed[0].backs if self.listed else (),
            basic=Side(health=1, attack=1, movement=1) if kind in UNIT_KINDS else Side(),
        )
        sheet = ChipSheet(self.shell, kit, chip)
        sheet.open(partial(self._found, chip.id), {"Cancel": self.shell.close_sheet}, NOTE)
