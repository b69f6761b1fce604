"""Sheets for Endless Mode's tracks and deployment charts."""

from functools import partial

from msgspec.structs import replace

from content.endless import GATEPORTS, TRACKS
from content.entries import Entries
from content.figures import UPGRADES
from content.scenario import ChartRow, Kit, StackRow
from tabletop.ui import theme
from tabletop.ui.box.entry_sheet import EntrySheet, Figure
from tabletop.ui.box.entry_stack import StackEditor, groups_of, unit_buttons
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import column, grid, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px
from tabletop.validation.endless import chart_faults

WAVES_ACROSS = 9
UNITS_ACROSS = 5
LABEL = 96


class TrackSheet(EntrySheet):
    def __init__(self, shell: Shell, kit: Kit, track: str) -> None:
        super().__init__(shell, kit, f"Endless · {TRACKS[track]}")
        self.track, self.by_wave = track, list(kit.scenario.tracks[track].by_wave)

    def entries(self) -> Entries:
        return Entries(tracks={self.track: tuple(self.by_wave)})

    def figures(self) -> list[Figure]:
        return [
            Figure(f"wave:{n + 1}", f"Wave {n + 1}", figure, partial(self.by_wave.__setitem__, n))
            for n, figure in enumerate(self.by_wave)
        ]

    def face(self, width: float, height: float) -> Part:
        each = share(width, WAVES_ACROSS)
        return grid([self.cell(figure.name, each, px(88)) for figure in self.figures()], WAVES_ACROSS)


class ChartSheet(EntrySheet):
    """Each row is edited as a stack: its hero with any upgrades, then the minions that it adds."""

    def __init__(self, shell: Shell, kit: Kit, faction: str) -> None:
        super().__init__(shell, kit, f"{kit.fortresses[faction].name} · chart")
        self.faction = faction
        self.rows = [replace(line, origin=None) for line in kit.scenario.charts[faction].rows]

    def entries(self) -> Entries:
        return Entries(charts={self.faction: tuple(self.rows)})

    def figures(self) -> list[Figure]:
        return []

    def doubt(self) -> str:
        if self.kit.scenario.charts[self.faction].origin == "stand-in":
            return "We lack this chart, so it is ours."
        return "Our copy has lost the heroes’ upgrades."

    def fault(self) -> str:
        faults = chart_faults(self.kit.chips, self.faction, tuple(self.rows))
        return next((f"{_waves(index)}: {fault}." for index, fault in faults), "")

    def keys(self, width: float) -> Part:
        tip = "Each row’s minions join the group for good. Tap a unit to promote it (★)."
        return row([Part(px(2), px(theme.TARGET)), Text(tip, width - px(8), 15, theme.DIM)])

    def face(self, width: float, height: float) -> Part:
        return column((self._line(index, width) for index in range(len(self.rows))), width=width)

    def _line(self, index: int, width: float) -> Part:
        line, change = self.rows[index], partial(self._change, index)
        hero = [(line.hero, *line.upgrades)] if line.hero else []
        stack = StackRow(faction=self.faction, units=(*hero, *line.minions))
        editor = StackEditor(self, stack, change, f"{_waves(index)}: the units, top first")
        label = Text(_waves(index), px(LABEL), 14, theme.DIM, bold=True, fit=px(theme.TARGET))
        return row([label, unit_buttons(editor, index, width - px(LABEL + theme.GAP), UNITS_ACROSS)])

    def _change(self, index: int, stack: StackRow | None) -> None:
        parts = [part for group in (groups_of(stack) if stack else ()) for part in group]
        kinds = {part: self.kit.chips[part.removesuffix("*")].kind for part in parts if part not in UPGRADES}
        hero = next((part for part in parts if kinds.get(part) == "hero"), "")
        self.rows[index] = ChartRow(
            minions=tuple(part for part in parts if kinds.get(part) == "minion"),
            hero=hero,
            upgrades=tuple(part for part in parts if part in UPGRADES and hero),
        )


def _waves(index: int) -> str:
    return f"Waves {index * len(GATEPORTS) + 1}–{(index + 1) * len(GATEPORTS)}"
