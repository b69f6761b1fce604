"""Entering numbers and wrap-up notes by touch."""

from collections.abc import Callable, Iterable
from functools import partial

from content import library
from content.scenario import WrapUpNote
from tabletop.engine.state import Notes
from tabletop.scenarios.wrap_up import chips_in, choices_for, in_words
from tabletop.ui import theme
from tabletop.ui.common.controls import tick
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column, grid, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

STRIDE = 5


def dial(name: str, value: int, limits: tuple[int, int], change: Callable[[int], object]) -> Part:
    """A number between its buttons. A long range has strides as well as steps."""
    (least, most), side = limits, px(theme.TARGET)

    def button(step: int) -> Part:
        label = ("−" if step < 0 else "+") + (str(STRIDE) if abs(step) > 1 else "")
        reached = min(max(value + step, least), most)
        action = partial(change, reached) if reached != value else None
        return Button(label, side, action, size=17 if abs(step) > 1 else 24, name=f"{name} {label}")

    steps = (1, STRIDE) if most - least > 2 * STRIDE else (1,)
    number = Text(str(value), px(36), 22, bold=True, align="center")
    return row([*(button(-step) for step in reversed(steps)), number, *map(button, steps)])


def labelled(label: str, control: Part, width: float) -> Part:
    return row([Text(label, width - control.width - px(theme.GAP), 15), control])


def note_editor(shell: Shell, wanted: Iterable[WrapUpNote], notes: Notes, width: float) -> Part:
    """Changes `notes` in place."""
    return column((_editor(shell, note, notes, width) for note in wanted), 10)


def _setter(shell: Shell, notes: Notes, key: str) -> Callable[[int | str], None]:
    def change(value: int | str) -> None:
        notes[key] = value
        shell.refresh()

    return change


def _editor(shell: Shell, note: WrapUpNote, notes: Notes, width: float) -> Part:
    value, change = notes[note.key], _setter(shell, notes, note.key)
    if note.kind == "number":
        control = dial(note.key, int(value), (0, note.most), change)
    elif note.kind == "choice":
        control = column(
            tick(label, key == value, width, partial(change, key), key) for key, label in note.choices.items()
        )
    else:
        pick = partial(shell.open_sheet, note.label, partial(_chips, shell, note, notes), 720)
        control = Button("Choose…", width, pick, detail=in_words(note, value), height=px(60), name=note.key)
    return column([Text(note.label, width, 15), control], 4)


def _chips(shell: Shell, note: WrapUpNote, notes: Notes, width: float) -> Part:
    held, change = chips_in(notes[note.key]), _setter(shell, notes, note.key)

    def button(chip: str, name: str) -> Part:
        """Each tap adds one, until there are no more in the box."""
        copies, number = library.chips()[chip].copies if chip in library.chips() else 1, held.count(chip)
        after = [*held, chip] if number < copies else [other for other in held if other != chip]
        label = f"{name} ×{number}" if number > 1 else name
        return tick(label, number > 0, share(width, 4), partial(change, ",".join(sorted(after))), chip)

    return grid([button(*choice) for choice in sorted(choices_for(note).items(), key=lambda c: c[1])], 4)
