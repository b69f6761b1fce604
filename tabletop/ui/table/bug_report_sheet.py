"""Writing a bug report, with the game that is on screen."""

from pathlib import Path

from tabletop.session.bug_report import report_of, write_report
from tabletop.session.session import RuleFault
from tabletop.ui.box.box_transfer import choose_place
from tabletop.ui.shell import Shell
from tabletop.ui.table.host import Table


def open_bug_report(shell: Shell) -> None:
    error, screen = shell.safety.error, shell.screen
    history = screen.session.history if isinstance(screen, Table) else None
    if isinstance(error, RuleFault) and history is None:
        history = error.history  # of a game that would not open

    def write(folder: Path) -> str:
        file = write_report(report_of(error, history), folder)
        return f"{file}\n\nSend this file to the app’s maintainers. It holds the game and the latest error."

    choose_place(shell, "Write a bug report to", write)
