"""One row of a wave table. A tap on a unit promotes it, or takes its promotion back."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from content.entries import Entries, wave_key
from content.figures import UPGRADES
from content.scenario import BuildRow, Kit, PurchaseRow, StackRow
from tabletop.scenarios.doubts import lost_icons
from tabletop.ui import theme
from tabletop.ui.box.entry_sheet import UPGRADE_KEYS, EntrySheet, Figure
from tabletop.ui.box.entry_stack import StackEditor, part_name, unit_buttons
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, column, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

LABEL = 96
SPIRES = {"closest": "Closest", "furthest": "Furthest", "choice": "Your choice", "all": "All"}
WARES = {kind: kind.title() for kind in ("any", "unit", "hero", "minion", "spire", "equipment")}
NUMBERS = {"event_rolls": "Event dice", "income": "Income", "income_per_spire": "+ each spire"}


class WaveSheet(EntrySheet):
    def __init__(self, shell: Shell, kit: Kit, number: int) -> None:
        super().__init__(shell, kit, f"Wave {number}")
        self.number, self.row = number, kit.scenario.waves[number - 1]
        lost = lost_icons(self.row)
        self.cursor = f"builds:{lost[0]}:upgrade" if lost else "" if self.row.origin == "stand-in" else "none"

    def entries(self) -> Entries:
        builds = tuple(replace(build, origin="owner") for build in self.row.builds)
        entered = replace(self.row, origin="owner", unconfirmed=False, builds=builds)
        return Entries(waves={wave_key(self.kit.scenario.id, self.number): entered})

    def doubt(self) -> str:
        return "We lack this row of the book, so it is ours."

    def _set(self, field: str, value: Any) -> None:
        self.row = replace(self.row, **{field: value})

    def _put(self, field: str, index: int, line: Any) -> None:
        """Replaces one build, purchase or stack, or with None removes it."""
        lines = getattr(self.row, field)
        self._set(field, (*lines[:index], *([line] if line else []), *lines[index + 1 :]))

    def _then_show(self, action: Action) -> None:
        action()
        self.shell.refresh()

    def _name(self, faction: str) -> str:
        return self.kit.fortresses[faction].name.removeprefix("The ")

    def figures(self) -> list[Figure]:
        lines = (
            f
            for field in ("purchases", "builds")
            for n in range(len(getattr(self.row, field)))
            for f in self.line(field, n)
        )
        return [*self._numbers(), *lines]

    def _numbers(self) -> list[Figure]:
        found = [
            Figure(field, label, getattr(self.row, field), partial(self._set, field))
            for field, label in NUMBERS.items()
        ]
        found.append(
            Figure(
                "market", "Market", self.row.market, partial(self._set, "market"), {True: "Yes", False: "No"}
            )
        )
        cp = self.row.cp
        if isinstance(cp, int):
            return [*found, Figure("cp", "CP", cp, partial(self._set, "cp"))]

        def change(faction: str, value: int) -> None:
            self._set("cp", cp | {faction: value})

        return found + [
            Figure(f"cp:{f}", f"{self._name(f)} CP", n, partial(change, f)) for f, n in cp.items()
        ]

    def line(self, field: str, index: int) -> list[Figure]:
        line = getattr(self.row, field)[index]

        def figure(part: str, label: str, choices: dict[str, str]) -> Figure:
            def change(value: str) -> None:
                self._put(field, index, replace(line, **{part: value}))

            return Figure(f"{field}:{index}:{part}", label, getattr(line, part), change, choices)

        if field == "purchases":
            return [
                figure("kind", "Buys", WARES),
                figure("cost", "Cost", {"highest": "Highest", "lowest": "Lowest"}),
            ]
        return (
            [figure("upgrade", "Adds", UPGRADE_KEYS), figure("to", "To which spire", SPIRES)]
            if line.upgrade
            else []
        )

    def face(self, width: float, height: float) -> Part:
        room, numbers = width - px(LABEL + theme.GAP), self._numbers()

        def labelled(label: str, part: Part, colour: theme.Colour = theme.DIM) -> Part:
            return row([Text(label, px(LABEL), 14, colour, bold=True, fit=px(theme.TARGET)), part])

        order = row(
            Button(
                f"{n + 1}. {self._name(f)}",
                share(room, max(len(self.row.order), 4)),
                partial(self._sooner, n),
                size=14,
                name=f"order:{f}",
            )
            for n, f in enumerate(self.row.order)
        )
        lines = [
            labelled("Order (tap to go sooner)", order),
            labelled("Phases", self.cells((f.name for f in numbers), share(room, len(numbers)))),
        ]
        for field in ("purchases", "builds"):
            for n, line in enumerate(getattr(self.row, field)):
                parts: list[Part] = [self.cell(figure.name, px(160)) for figure in self.line(field, n)]
                steps = self.kit.fortresses[line.faction].advancements
                parts += [
                    Text(f"Gains {s.name}", px(200), 15)
                    for s in steps
                    if s.id == getattr(line, "advancement", "")
                ]
                remove = partial(self._then_show, partial(self._put, field, n, None))
                parts.append(Button("✕", px(theme.TARGET), remove, name=f"{field}:{n}:remove"))
                lines.append(
                    labelled(self._name(line.faction), row(parts), theme.faction_colour(line.faction))
                )
        for n, stack in enumerate(self.row.stacks):
            where = f"hex {stack.letter}" if stack.letter else f"{stack.tag} stack".strip()
            lines.append(
                labelled(
                    f"{self._name(stack.faction)}\n{where}",
                    unit_buttons(self.editor(n), n, room),
                    theme.faction_colour(stack.faction),
                )
            )
        tip = "Stacks read top first, and ↳ is beneath the one before. Tap a unit to promote it (★)."
        if self.row.summon:
            summoned = Button(
                part_name(self.kit, self.row.summon), px(160), self._ask_summon, size=14, name="summon"
            )
            lines.append(labelled("Summons", summoned))
        return column([*lines, Text(tip, width, 14, theme.DIM) if self.row.stacks else None], width=width)

    def editor(self, index: int) -> StackEditor:
        return StackEditor(self, self.row.stacks[index], partial(self._put, "stacks", index))

    def _sooner(self, index: int) -> None:
        order = list(self.row.order)
        order.insert(index - 1 if index else len(order), order.pop(index))
        self._then_show(partial(self._set, "order", tuple(order)))

    def _ask_summon(self) -> None:
        minions = (
            c
            for c in self.kit.chips.values()
            if c.faction in self.kit.scenario.opponents and c.kind == "minion"
        )
        parts = [part for chip in minions for part in (chip.id, f"{chip.id}*")[: 1 + bool(chip.promoted)]]
        self.pick(
            "What is summoned?",
            {"": "Nothing"} | {p: part_name(self.kit, p) for p in parts},
            partial(self._set, "summon"),
        )

    def tools(self) -> dict[str, Action]:
        kinds = {"stacks": "stack", "builds": "upgrade", "purchases": "purchase", "gains": "advancement"}
        choices = {
            f"{field}:{f}": f"{self._name(f)} {label}"
            for f in self.kit.scenario.opponents
            for field, label in kinds.items()
            if field != "gains" or self.kit.fortresses[f].advancements
        }
        return {
            "Add…": partial(self.pick, "Add to this row", choices | {"summon:": "Summoned unit"}, self._add)
        }

    def _add_advancement(self, faction: str, step: str) -> None:
        self._put("builds", len(self.row.builds), BuildRow(faction=faction, advancement=step))

    def _add(self, choice: str) -> None:
        field, faction = choice.split(":")
        if field == "summon":
            self._ask_summon()
            return
        if field == "gains":
            steps = {s.id: f"{s.structure} {s.level}" for s in self.kit.fortresses[faction].advancements}
            self.pick("Which advancement?", steps, partial(self._add_advancement, faction))
            return
        lines = {
            "stacks": StackRow(faction=faction, units=()),
            "builds": BuildRow(faction=faction, upgrade=UPGRADES[0]),
            "purchases": PurchaseRow(faction=faction),
        }
        index = len(getattr(self.row, field))
        self._put(field, index, lines[field])
        if field == "stacks":
            self.editor(index).open()
        else:
            self.cursor = self.line(field, index)[0].name
