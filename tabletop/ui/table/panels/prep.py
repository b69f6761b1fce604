"""The Prep Phase: the barracks on the left, and the stack being built on the right."""

from functools import partial
from typing import Any

from tabletop.engine.prompts import Option
from tabletop.engine.state import Piece
from tabletop.rules.economy.prep import entry_text, stacks_of
from tabletop.rules.wording import capital, name
from tabletop.ui import theme
from tabletop.ui.common.chip_card import chip_card
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, Tappable, column, grid, repeating, share
from tabletop.ui.table.panels.prompts import PickerPanel
from tabletop.ui.table.view import View
from tabletop.ui.theme import px


class PrepPanel(PickerPanel):
    def offered(self) -> list[Option[Any]]:
        return [option for option in self.choices if not option.piece]

    def pick(self, option: Option[Any]) -> None:
        self.give(option)()

    def view(self) -> View:
        view = super().view()
        units = {option.key: f"{self.prompt.faction} sends {option.label}" for option in self.offered()}
        for part in view.cover.walk() if view.cover else ():
            if isinstance(part, Tappable) and part.name in units:
                repeating(part, units[part.name])  # two quick taps send two
        return view

    def overview(self) -> View:
        game, faction, width = self.game, self.prompt.faction, self.width - px(4)
        stacks = stacks_of(game, faction)
        card: list[Part] = [self.title(f"Your stack · {game.faction(faction).cp} CP left")]
        for stack in stacks:
            if len(stacks) > 1 and stack.gate:
                card.append(self.hint(capital(f"on {name(game, game.piece(stack.gate))}")))
            card += [
                self._entry(game.piece(unit), f"{n}. ", width) for n, unit in enumerate(stack.units, start=1)
            ]
        edited = filter(None, map(game.find, dict.fromkeys(option.piece for option in self.choices)))
        card += [self._entry(unit, "In play: ", width) for unit in edited if unit.zone == "map"]
        theirs = (stack for stack in game.state.stacks if stack.owner in game.faction(faction).foes)
        coming = [entry_text(game, game.piece(unit)) for stack in theirs for unit in stack.units]
        if coming and not stacks:
            card.append(self.hint("\n".join(["Against you, top first:", *coming])))
        tip = (
            "Top deploys first. Tap one to reorder, group or equip it."
            if stacks
            else "Tap units on the left."
        )
        assert self.closing is not None
        foot = (
            Text(self.closing.blocked, self.width, 14, theme.HEALTH)
            if self.closing.blocked
            else self.hint(tip)
        )
        return View(card, "Done" if stacks else "Send nobody", self.give(self.closing), card_foot=[foot])

    def _entry(self, top: Piece, prefix: str, width: float) -> Part:
        gear = ", ".join(self.game.chip(self.game.piece(worn)).name for worn in top.gear)
        edit = partial(self.screen.shell.open_sheet, name(self.game, top), partial(self._edits, top))
        label = prefix + entry_text(self.game, top)
        return Button(label, width, edit, detail=gear, size=15, align="left", name=f"entry:{top.id}")

    def _edits(self, top: Piece, width: float) -> Part:
        buttons = [
            Button(
                option.label,
                share(width, 3),
                self.give(option),
                detail=option.cost,
                style="muted" if option.blocked else "plain",
                size=15,
                name=option.key,
            )
            for option in self.choices
            if option.piece == top.id
        ]
        return column([grid(buttons, 3), chip_card(self.game, top, width)], 10)
