"""What the player is told after an error, and the ways round it."""

from functools import partial

from tabletop.session.session import RuleFault
from tabletop.store.database import StoreError
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, column, row, share
from tabletop.ui.navigation import go_home
from tabletop.ui.shell import Shell
from tabletop.ui.table.bug_report_sheet import open_bug_report
from tabletop.ui.table.fixing.fix_panel import FixPanel
from tabletop.ui.table.table_screen import TableScreen
from tabletop.ui.theme import px

TITLE = "That did not work"
LONGEST_CAUSE = 240


def open_fault(shell: Shell) -> None:
    shell.sheets = [sheet for sheet in shell.sheets if sheet.title != TITLE]
    shell.open_sheet(TITLE, partial(fault_card, shell))


def fault_card(shell: Shell, width: float, stranded: bool = False) -> Part:
    """`stranded` is for when it is all that the screen can show."""
    error, screen = shell.safety.error, shell.screen
    cause = str(error) if isinstance(error, RuleFault | StoreError) else f"Something failed: {error!r}."
    ways: list[tuple[str, str, Action | None]] = []
    advice = ""
    if isinstance(screen, TableScreen) and (stranded or not isinstance(error, StoreError)):
        session, fix = screen.session, partial(screen.open_aside, FixPanel(screen))
        advice = "The game is as it last was. If you skip an effect, do it by hand with Fix."
        ways = [
            ("Undo", "the last input", screen.undo if session.can_undo else None),
            ("Fix", "change the game", fix if session.game.prompt else None),
            (
                "Skip",
                "what failed" if isinstance(error, RuleFault) else "this question",
                screen.skip if session.can_skip else None,
            ),
        ]
    ways.append(("Bug report", "to a file", partial(open_bug_report, shell)))
    if stranded:
        ways.append(("Home", "", partial(go_home, shell)))
    buttons = row(
        Button(label, share(width, len(ways)), action, detail=detail, height=px(theme.FOOT))
        for label, detail, action in ways
    )
    return column(
        [Text(cause[:LONGEST_CAUSE], width, 16, theme.HEALTH), Text(advice, width, 15), buttons], 12
    )
