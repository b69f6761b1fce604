"""Sheets that show only what is in doubt about chips and wave rows that are otherwise printed."""

from collections.abc import Sequence
from functools import partial

from content.entries import Entries, merged
from content.figures import Chip
from content.scenario import Kit
from tabletop.scenarios.doubts import lost_icons, lost_marks
from tabletop.ui import theme
from tabletop.ui.box.entry_chip import ChipSheet
from tabletop.ui.box.entry_sheet import EntrySheet, Figure
from tabletop.ui.box.entry_stack import StackEditor, groups_of, part_name
from tabletop.ui.box.entry_wave import WaveSheet
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column, grid, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

LINES = 6  # of figures, that fit without scrolling
ACROSS = 5
CHIP_LABEL, WAVE_LABEL = 150, 76
_SPIRES = {"closest": "closest spire", "furthest": "furthest spire", "choice": "a spire", "all": "all spires"}


def _lines(cells: int) -> int:
    return -(-cells // ACROSS)


def _labelled(label: str, room: float, cells: Sequence[Part]) -> Part:
    return row([Text(label, px(room), 16, bold=True, fit=px(theme.TARGET)), grid(cells, ACROSS)])


class NumbersSheet(EntrySheet):
    """A line for each chip."""

    def __init__(self, shell: Shell, kit: Kit, chips: Sequence[Chip]) -> None:
        super().__init__(shell, kit, chips[0].name + f" and {len(chips) - 1} more" * (len(chips) > 1))
        self.chips = [ChipSheet(shell, kit, chip) for chip in chips]

    def lines(self) -> int:
        return sum(_lines(len(chip.doubtful())) for chip in self.chips)

    def entries(self) -> Entries:
        return merged(chip.entries() for chip in self.chips)

    def doubt(self) -> str:
        return "Only these figures are ours. ★ is the promoted side."

    def fault(self) -> str:
        return next((f"{chip.title}: {chip.fault()}" for chip in self.chips if chip.fault()), "")

    def _figures_of(self, sheet: ChipSheet) -> list[Figure]:
        figures = sheet.doubtful()
        for figure in figures:
            figure.label += " ★" * figure.name.startswith("promoted")
            figure.name = f"{sheet.chip.id}:{figure.name}"
        return figures

    def figures(self) -> list[Figure]:
        return [figure for chip in self.chips for figure in self._figures_of(chip)]

    def face(self, width: float, height: float) -> Part:
        each = share(width - px(CHIP_LABEL + theme.GAP), ACROSS)
        return column(
            (
                _labelled(chip.title, CHIP_LABEL, [self.cell(f.name, each) for f in self._figures_of(chip)])
                for chip in self.chips
            ),
            width=width,
        )


class MarksSheet(EntrySheet):
    """A line for each wave: its lost upgrade icons, and the units that may have lost a promotion mark."""

    def __init__(self, shell: Shell, kit: Kit, numbers: Sequence[int]) -> None:
        span = f"Wave {numbers[0]}" if len(numbers) == 1 else f"Waves {numbers[0]}–{numbers[-1]}"
        super().__init__(shell, kit, span)
        self.waves = [WaveSheet(shell, kit, number) for number in numbers]

    def lines(self) -> int:
        return sum(_lines(len(lost_icons(w.row)) + len(lost_marks(self.kit, w.row))) for w in self.waves)

    def entries(self) -> Entries:
        return merged(wave.entries() for wave in self.waves)

    def doubt(self) -> str:
        marks = any(lost_marks(self.kit, wave.row) for wave in self.waves)
        icons = ["The upgrade icons are ours."] * bool(self.figures())
        return " ".join(icons + ["Tap a unit to change its ★."] * marks)

    def _icons(self, wave: WaveSheet) -> list[Figure]:
        figures = []
        for index in lost_icons(wave.row):
            figure = wave.line("builds", index)[0]
            figure.name, figure.label = f"wave:{wave.number}:{index}", _SPIRES[wave.row.builds[index].to]
            figures.append(figure)
        return figures

    def figures(self) -> list[Figure]:
        return [figure for wave in self.waves for figure in self._icons(wave)]

    def tip(self) -> str:
        marks = any(lost_marks(self.kit, wave.row) for wave in self.waves)
        return (
            "Our copy may have lost ★s. Mark the units that your book promotes." if marks else super().tip()
        )

    def _unit(self, wave: WaveSheet, stack: int, place: int, part: str, width: float) -> Part:
        editor: StackEditor = wave.editor(stack)
        spots = [(g, p) for g, group in enumerate(groups_of(editor.stack)) for p in range(len(group))]
        return Button(
            part_name(self.kit, part),
            width,
            partial(editor.flip, *spots[place]),
            style="chosen" if part.endswith("*") else "plain",
            name=f"unit:{wave.number}:{stack}:{place}",
        )

    def face(self, width: float, height: float) -> Part:
        each, lines = share(width - px(WAVE_LABEL + theme.GAP), ACROSS), []
        for wave in self.waves:
            cells: list[Part] = [self.cell(figure.name, each) for figure in self._icons(wave)]
            cells += [self._unit(wave, *part, each) for part in lost_marks(self.kit, wave.row)]
            lines.append(_labelled(wave.title, WAVE_LABEL, cells))
        return column(lines, width=width)
