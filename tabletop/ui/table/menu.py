"""The menu of a game in progress."""

from collections.abc import Callable
from functools import partial

from tabletop.store.settings import Rolling
from tabletop.ui.common.controls import rolling_rows
from tabletop.ui.common.power import open_power
from tabletop.ui.common.reference_screen import open_reference
from tabletop.ui.devices.hardware_screen import open_hardware
from tabletop.ui.drawing.parts import Part
from tabletop.ui.drawing.widgets import Action, Button, grid, share
from tabletop.ui.table.aids import open_aids
from tabletop.ui.table.briefing_sheet import open_briefing
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.history import StacksPanel, log_sheet
from tabletop.ui.table.rebuild_screen import open_rebuild
from tabletop.ui.table.retry_sheet import offer_retry
from tabletop.ui.table.sheets import fortress_sheet
from tabletop.ui.table.sound_sheet import open_sound
from tabletop.ui.theme import px


def sheet_opener(screen: Table, which: str) -> Action:
    shell, session = screen.shell, screen.session

    def open_it() -> None:
        sheets: dict[str, tuple[str, Callable[[float], Part], int]] = {
            "menu": ("Menu", partial(_menu, screen), 770),
            "fortress": ("Factions", lambda width: fortress_sheet(session.game, width), 620),
            "log": ("Log, newest first", log_sheet(screen), 620),
            "dice": ("Who rolls and draws", partial(_dice, screen), 480),
        }
        shell.close_sheets()
        if which == "briefing":
            open_briefing(screen)
        else:
            shell.open_sheet(*sheets[which])

    return open_it


def _menu(screen: Table, width: float) -> Part:
    entries: list[tuple[str, str, Action | None]] = [
        ("Briefing", "goals, rules and waves", sheet_opener(screen, "briefing")),
        ("Factions", "advancements and barracks", sheet_opener(screen, "fortress")),
        ("Log", "everything so far", sheet_opener(screen, "log")),
        ("Reference", "every rule and talent", partial(open_reference, screen.shell)),
        ("Stacks", "what is under each chip", lambda: screen.open_aside(StacksPanel(screen))),
        ("Rebuild my table", "after packing it away", partial(open_rebuild, screen)),
        ("My box", "check or correct any figure", screen.browse_box),
        ("Dice", "who rolls and draws", sheet_opener(screen, "dice")),
        ("Think ahead", "a partner, and the aids", partial(open_aids, screen)),
        ("Sound", "and the speed of steps", partial(open_sound, screen.shell)),
        ("Redo", "what you last undid", screen.redo if screen.session.can_redo else None),
        ("Retry", "from the set-up", partial(offer_retry, screen)),
        (
            "Home",
            "the game is kept" if screen.shell.database.unsaved else "the game is saved",
            screen.exits.leave,
        ),
        ("Hardware", "buttons, roller and display", partial(open_hardware, screen.shell)),
        ("Bug report", "this game, to a file", partial(_bug_report, screen)),
        ("Shut down", "or close the app", partial(open_power, screen.shell)),
    ]
    buttons = [
        Button(label, share(width, 4), act, detail=detail, height=px(76), size=18)
        for label, detail, act in entries
    ]
    return grid(buttons, 4)


def _bug_report(screen: Table) -> None:
    from tabletop.ui.table.bug_report_sheet import open_bug_report

    open_bug_report(screen.shell)


def _dice(screen: Table, width: float) -> Part:
    def change(rolling: Rolling) -> None:
        with screen.shell.reporting():
            screen.session.history.set_rolling(rolling)
        screen.shell.refresh()

    return rolling_rows(screen.session.history.rolling, change, width)
