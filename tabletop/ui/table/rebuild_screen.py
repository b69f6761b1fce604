"""“Rebuild my table”: the checklist for laying out a game that was packed away."""

from functools import partial

from tabletop.advice.rebuild_checklist import rebuild_list, tiles
from tabletop.engine.steps import Step
from tabletop.ui.common.checklist_screen import SetupScreen
from tabletop.ui.table.host import Table


class RebuildScreen(SetupScreen):
    heading, last_word = "Rebuild my table", "Play on"

    def checklist(self) -> tuple[list[Step], int]:
        return rebuild_list(self.game), len(tiles(self.game))


def open_rebuild(screen: Table) -> None:
    shell = screen.shell

    def done() -> None:
        screen.table_rebuilt()
        shell.show(screen)

    shell.show(RebuildScreen(shell, screen.session.game, partial(shell.show, screen), done))
