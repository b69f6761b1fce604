"""The amber button is pressed without looking, so whatever throws something away takes two presses."""

from tabletop.ui.shell import Shell
from tabletop.ui.table.view import View


class SecondPress:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.awaited = False  # the first press is the last thing that happened on the screen
        self._pressed = False

    def guard(self, view: View) -> None:
        """Called for each view that is shown. Anything else that redraws the screen takes a press back."""
        self.awaited, self._pressed = self._pressed and bool(view.risky), False
        if view.risky and view.action and not self.awaited:
            warning = f"{view.risky} Press again if you mean it."
            view.action = lambda: self._warn(warning)

    def keep(self) -> None:
        """The next redraw is none of the player's doing, so a first press still stands."""
        self._pressed = self.awaited

    def _warn(self, warning: str) -> None:
        self._pressed = True
        self.shell.refresh()
        self.shell.refuse(warning)
