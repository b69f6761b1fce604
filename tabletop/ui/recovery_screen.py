"""Shown when the database is damaged: it offers the newest backup."""

import time
from functools import partial

from tabletop.store.database import Backup
from tabletop.store.settings import load_settings
from tabletop.ui import navigation, theme
from tabletop.ui.common.controls import confirm
from tabletop.ui.common.power import open_power
from tabletop.ui.drawing.parts import Text
from tabletop.ui.drawing.widgets import Button, column, row, share
from tabletop.ui.shell import Screen, Shell
from tabletop.ui.theme import px


class RecoveryScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.backup = shell.database.newest_backup()

    def build(self) -> None:
        width, height, backup = px(660), px(66), self.backup
        third = share(width, 3)
        buttons = [
            Button("Shut down", third, partial(open_power, self.shell), height=height, size=18),
            Button("Start afresh", third, self._ask_to_start_afresh, height=height, size=18),
            Button(
                "Restore the backup",
                third,
                partial(self._recover, backup) if backup else None,
                height=height,
                style="primary",
                size=18,
            ),
        ]
        parts = [
            Text("The saved games cannot be read", width, 28, bold=True),
            Text(self.shell.database.damage, width, 15, theme.DIM, fit=px(110)),
            Text(self._offer(), width, 18),
            row(buttons),
        ]
        self.centre(column(parts, 20))

    def _offer(self) -> str:
        if self.backup is None:
            return "There is no backup. If you have exported your box, you can import it again from My box."
        made = time.strftime("%d %B at %H:%M", time.localtime(self.backup.made)).lstrip("0")
        if self.backup.loses_nothing:
            return f"The backup of {made} is sound, and the app remembers all since. Nothing will be lost."
        return f"The newest sound backup is of {made}. Anything played since then has to be entered again."

    def _ask_to_start_afresh(self) -> None:
        words = "You go on with no games, campaigns, maps or box. The damaged file is not deleted."
        confirm(
            self.shell, "Start afresh?", words, "Back", "Start with nothing", partial(self._recover, None)
        )

    def _recover(self, backup: Backup | None) -> None:
        shell = self.shell
        shell.database.recover(backup)
        shell.settings = load_settings(shell.database)
        navigation.start(shell)
