"""Closing the app, and shutting the Pi down."""

from functools import partial

from kivy.base import stopTouchApp

from hardware import machine
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column, committing, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px


def open_power(shell: Shell) -> None:
    shell.database.catch_up()
    shell.close_sheets()
    shell.open_sheet("Shut down", partial(_sheet, shell), 480)


def may_close(shell: Shell) -> bool:
    """For the window's own close button. Unsaved play is warned of first, and a second click closes."""
    shell.database.catch_up()
    if not shell.database.unsaved or any(sheet.title == "Shut down" for sheet in shell.sheets):
        return True
    open_power(shell)
    return False


def _sheet(shell: Shell, width: float) -> Part:
    allowed, half, height = machine.may_power_off(), share(width, 2), px(66)
    unsaved = shell.database.unsaved
    advice = "Wait until the Pi’s green light has stopped flashing before you pull the plug."
    standing = Text(f"{'Everything is saved. ' * (not shell.database.damage)}{advice * allowed}", width, 15)
    if unsaved:
        warning = f"{unsaved} If you stop now, you lose all that was done since “Not saved” appeared."
        standing = Text(warning, width, 16, theme.HEALTH)
    buttons = [
        Button("Close the app", half, stopTouchApp, detail="unsaved" * bool(unsaved), height=height, size=18),
        Button(
            "Turn off the Pi",
            half,
            partial(_shut_down, shell) if allowed else None,
            detail="unsaved" * bool(unsaved) if allowed else "this computer is not one",
            height=height,
            style="plain" if unsaved else "primary",
            size=18,
        ),
    ]
    again = Button(
        "Try saving again", width, partial(open_power, shell), height=height, style="primary", size=18
    )
    return column([standing, again if unsaved else None, row(map(committing, buttons))], 12)


def _shut_down(shell: Shell) -> None:
    shell.database.catch_up()  # the system may end the app before it can close the database
    if refusal := machine.power_off():
        shell.tell(f"The Pi would not shut down: {refusal}")
    else:
        stopTouchApp()  # a clean exit closes the database, and is not restarted
