"""The Prep Phase: the barracks on the left, and the stack being built on the right."""

import math
from functools import partial
from typing import Any

from tabletop.advice.opposition import Entry
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Option, Prompt
from tabletop.engine.state import Piece, Stack
from tabletop.narration.speech import aloud
from tabletop.rules.economy.prep import cp_cost, deployment_gates, entry_text, group_of, stacks_of
from tabletop.rules.pieces.stats import pays_nothing
from tabletop.rules.wording import capital, name
from tabletop.ui import theme
from tabletop.ui.board.marks import Marks, Tag
from tabletop.ui.common.chip_card import chip_card
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import Button, Style, Tappable, column, grid, repeating, share
from tabletop.ui.table.briefing_sheet import open_briefing
from tabletop.ui.table.cards.army import STRIP, against_strip, against_words, unit_card
from tabletop.ui.table.cards.forces import entry_chip
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.prompts import PickerPanel
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

ROWS = 4
Kind = tuple[str, bool, int]  # a chip, its side and its cost: units of one kind share a card


class PrepPanel(PickerPanel):
    def __init__(self, screen: Table, prompt: Prompt) -> None:
        super().__init__(screen, prompt)
        self.turn = prompt.faction, self.game.state.wave
        self.doors = deployment_gates(self.game, prompt.faction)
        self.gate = next((stack.gate for stack in reversed(stacks_of(self.game, prompt.faction))), "")
        self.page, self.places = 0, list[Kind]()
        earlier = getattr(screen, "panel", None)
        if isinstance(earlier, PrepPanel) and earlier.turn == self.turn:  # nothing moves under the finger
            self.gate, self.page, self.places = earlier.gate, earlier.page, earlier.places
        if self.gate not in (door.id for door in self.doors):
            self.gate = ""

    @property
    def asks_where(self) -> bool:
        return len(self.doors) > 1 and not self.gate

    def gate_for(self, option: Option[Any]) -> str:
        """Where a selection would put its unit."""
        return option.group or self.doors[0].id

    def offered(self) -> list[Option[Any]]:
        selections = (option for option in self.choices if not option.piece)
        return [option for option in selections if not self.gate or self.gate_for(option) == self.gate]

    def pick(self, option: Option[Any]) -> None:
        self.give(option)()

    def tap(self, at: Hex) -> bool:
        door = next((door for door in self.doors if door.at == at), None)
        if door and self.asks_where:
            self.set(gate=door.id)()
            return True
        return False

    def view(self) -> View:
        if self.asks_where:
            return self._where()
        view, faction = self.overview(), self.prompt.faction
        toggle = self.set(showing_map=not self.showing_map)
        view.controls = [Button("Chips" if self.showing_map else "Map", px(64), toggle)]
        if len(self.doors) > 1:
            door, change = self.game.piece(self.gate), self.set(gate="", showing_map=False)
            called = capital(name(self.game, door))
            view.controls.append(Button("Deploy at…", px(150), change, detail=called, name="Deploy at"))
            view.marks.chosen = {door.at}
        if not self.showing_map:
            view.cover, more = self._barracks()
            view.controls += more
        coming = against_words(self.game, faction)
        view.spoken = aloud(self.prompt.title, *["Against you:"] * bool(coming), *coming)
        view.spoken *= not stacks_of(self.game, faction)  # once, and not at each unit
        return view

    def _where(self) -> View:
        game, title, first = self.game, "Where do your units deploy?", self.doors[0]
        tip = "Tap a waygate on the map. You can send other units elsewhere afterwards."
        card: list[Part] = [Text(title, self.width, 22, bold=True), Text(tip, self.width, 16, theme.DIM)]
        for door in self.doors:
            style: Style = "chosen" if door is first else "plain"
            card.append(
                Button(
                    capital(name(game, door)),
                    self.width,
                    self.set(gate=door.id),
                    style=style,
                    align="left",
                    name=f"gate:{door.id}",
                )
            )
        marks = Marks(targets={door.at for door in self.doors}, chosen={first.at})
        marks.tags.append(Tag(first.at, "flag", "Here?", theme.ACCENT))
        return View(card, "Deploy here", self.set(gate=first.id), marks, spoken=aloud(title))

    def _kind(self, unit: Piece) -> Kind:
        return unit.chip, unit.promoted, cp_cost(self.game, unit)

    def _barracks(self) -> tuple[Part, list[Part]]:
        """The cards, and any button that turns their pages."""
        game, faction, (wide, high) = self.game, self.prompt.faction, self.screen.cover_size
        options = {self._kind(game.piece(option.subject)): option for option in self.offered()}
        tops = (game.piece(top) for stack in stacks_of(game, faction) for top in stack.units)
        units = {self._kind(unit): unit for top in tops for unit in group_of(game, top)}
        units |= {kind: game.piece(option.subject) for kind, option in options.items()}
        fresh = [kind for kind in units if kind not in self.places]
        fresh.sort(key=lambda kind: (bool(game.forbids(units[kind], "select")), kind[2], kind[0]))
        vacant = {place[0]: index for index, place in enumerate(self.places) if place not in units}
        for kind in fresh:  # a chip whose price or side has changed stays where it was
            index = vacant.pop(kind[0], len(self.places))
            self.places[index : index + 1] = [kind]
        columns = 2 if len(self.places) <= 2 * ROWS else 3
        pages = max(math.ceil(len(self.places) / (columns * ROWS)), 1)
        size = share(wide, columns), share(high - px(STRIP + theme.GAP), ROWS)
        cards = [
            self._card(units[kind], options.get(kind), size) if kind in units else Part(*size)
            for kind in self.places[self.page % pages * columns * ROWS :][: columns * ROWS]
        ]
        cover = Box(wide, high)
        cover.put(
            grid(cards, columns), 0, px(STRIP + theme.GAP)
        )  # first, so that the buttons' numbers start here
        cover.put(against_strip(game, faction, wide, self._name_them))
        detail = f"{self.page % pages + 1} of {pages}"
        more = Button("More ›", px(84), self.set(page=self.page + 1), detail=detail, name="Next page")
        return cover, [repeating(more)] if pages > 1 else []

    def _card(self, unit: Piece, option: Option[Any] | None, size: tuple[float, float]) -> Part:
        none_left = partial(self.screen.shell.refuse, "It is in your stack. Tap it there to put it back.")
        card = unit_card(self.game, unit, option, size, partial(self._touch, option) if option else none_left)
        sends = f"{self.prompt.faction} sends {self.game.chip(unit).name}"
        return repeating(card, sends) if option else card  # two quick taps send two

    def _name_them(self) -> None:
        def body(width: float) -> Part:
            lines = [Text(line, width, 18) for line in against_words(self.game, self.prompt.faction)]
            return column(
                [*lines, Button("All waves", width, partial(open_briefing, self.screen, "Waves"))], 10
            )

        self.screen.shell.open_sheet("Against you, top first", body)

    def overview(self) -> View:
        game, faction, width = self.game, self.prompt.faction, self.width - px(4)
        stacks, cp = stacks_of(game, faction), game.faction(faction).cp
        left = "unlimited CP" if pays_nothing(game, faction, "select") else f"{cp} CP left"
        card: list[Part] = [self.title(f"Your stack · {left}")]
        card += [self._stack(stack, width) for stack in stacks]
        edited = filter(None, map(game.find, dict.fromkeys(option.piece for option in self.choices)))
        if in_play := [self._entry(unit) for unit in edited if unit.zone == "map"]:
            card += [section("In play", width), grid(in_play, 5)]
        assert self.closing is not None
        tip = "Tap one to reorder, group or equip it." if stacks else "Tap units on the left."
        card += [
            Text(self.closing.blocked, width, 16, theme.HEALTH) if self.closing.blocked else self.hint(tip)
        ]
        card.append(self.screen.outlook_card(width))
        sent = sum(len(group_of(game, game.piece(top))) for stack in stacks for top in stack.units)
        view = View(card, f"Deploy {sent}" if sent else "Send nobody", self.give(self.closing))
        if not sent and any(not option.blocked for option in self.offered()):
            view.risky = f"You would send nobody, with {f'{cp} CP to spend' if cp else 'free units waiting'}."
        return view

    def _stack(self, stack: Stack, width: float) -> Part:
        game, tops = self.game, [self.game.piece(unit) for unit in stack.units]
        where = f"On {name(game, game.piece(stack.gate))}" if stack.gate and len(self.doors) > 1 else ""
        order = Text(f"Top first: {'; '.join(entry_text(game, top) for top in tops)}", width, 16, theme.DIM)
        chips = grid([self._entry(top) for top in tops], 5)
        return column([Text(where, width, 16, bold=True), chips, order], 2)

    def _entry(self, top: Piece) -> Part:
        edit = partial(self.screen.shell.open_sheet, name(self.game, top), partial(self._edits, top))
        side = px(theme.TARGET)
        entry = Tappable(f"entry:{top.id}", side, side, edit, "bare")
        entry.centre(entry_chip(self.game, Entry(top, len(group_of(self.game, top)) - 1), 48))
        return entry

    def _edits(self, top: Piece, width: float) -> Part:
        buttons = [
            Button(
                option.label,
                share(width, 3),
                self.give(option),
                detail=option.cost,
                style="muted" if option.blocked else "plain",
                name=option.key,
            )
            for option in self.choices
            if option.piece == top.id
        ]
        return column([grid(buttons, 3), chip_card(self.game, top, width)], 10)
