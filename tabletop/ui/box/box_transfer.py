"""Exporting and importing the box by touch."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from content.entries import Entries
from content.reading import FileError
from tabletop.store.transfer import (
    files_at,
    gather,
    left_out,
    places,
    restore,
    summary,
    unused_name,
    write_box,
)
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column, committing, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px
from tabletop.validation.box_file import BoxFile, read_box

Correct = Callable[[Entries], object] | None
LONGEST_FAULT = 400


def _report(shell: Shell, title: str, words: str) -> None:
    shell.open_sheet(
        title,
        lambda width: column(
            [Text(words, width, 16), Button("OK", width, shell.close_sheet, style="primary")], 12
        ),
    )


def _look_again(shell: Shell, width: float) -> Part:
    return Button("Look again", width, shell.refresh, detail="after plugging in a USB stick", style="offer")


def open_export(shell: Shell) -> None:
    def write(folder: Path) -> str:
        box, file = gather(shell.database), unused_name(folder)
        write_box(box, file)
        return f"{summary(box)}, to {file}."

    choose_place(shell, "Export to", write)


def choose_place(shell: Shell, title: str, write: Callable[[Path], str]) -> None:
    """Offers each USB stick and the home folder. `write` returns what to tell the player."""

    def export(folder: Path) -> None:
        try:
            words = write(folder)
        except FileError as error:
            _report(shell, "Nothing was exported", str(error))
            return
        shell.close_sheet()
        _report(shell, "Exported", words)

    def body(width: float) -> Part:
        buttons = [
            Button(label, width, partial(export, folder), detail=str(folder), height=px(56), align="left")
            for folder, label in places().items()
        ]
        return column([*buttons, _look_again(shell, width)])

    shell.open_sheet(title, body)


def open_import(shell: Shell, correct: Correct) -> None:
    """`correct` passes the entries on to a running game."""

    def body(width: float) -> Part:
        buttons = [
            Button(
                file.name,
                width,
                partial(_offer, shell, file, correct),
                detail=label,
                height=px(56),
                align="left",
            )
            for folder, label in places().items()
            for file in files_at(folder)
        ]
        none = Text(
            "There is no .yaml file at the top of a USB stick or in the home folder.", width, 15, theme.DIM
        )
        return column([*buttons, None if buttons else none, _look_again(shell, width)])

    shell.open_sheet("Import from", body)


def _offer(shell: Shell, file: Path, correct: Correct) -> None:
    try:
        box = read_box(file)
    except FileError as error:
        _report(shell, "Nothing was imported", str(error)[:LONGEST_FAULT])
        return

    def take(wanted: BoxFile) -> None:
        with shell.reporting():
            copies = restore(shell.database, wanted)
            shell.close_sheets()
            shell.refresh()
            if correct and wanted.entries != Entries():
                correct(wanted.entries)
            _report(shell, "Imported", f"{summary(wanted)}.{left_out(copies)}")

    def body(width: float) -> Part:
        words = f"It holds {summary(box)}. Its entries and maps replace yours for the same things."
        choices = {"Box and maps": replace(box, campaigns=())} if box.campaigns else {}
        choices["Import all"] = box
        each = share(width, len(choices))
        buttons = row(
            committing(Button(label, each, partial(take, part), style="primary" if part is box else "plain"))
            for label, part in choices.items()
        )
        return column([Text(words, width, 16), buttons], 12)

    shell.open_sheet(file.name, body)
