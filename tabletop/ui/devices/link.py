"""How the buttons and the roller are set up and how they are doing, for the screens that show it."""

from collections import deque
from typing import TYPE_CHECKING

from msgspec.structs import replace

from hardware.config import Config, ConfigError, load_config, save_config, set_config_aside
from hardware.events import Line, Press, Status
from tabletop.engine.prompts import Prompt
from tabletop.ui.shell import Shell

if TYPE_CHECKING:
    from hardware.rig import Rig

REMEMBERED = 12


class Link:
    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.statuses: dict[str, Status] = {}
        self.heard: deque[Press | Line] = deque(maxlen=REMEMBERED)
        self.unplugged = False  # a roller that was working has gone
        self.streaming = False
        self.unread = ""  # a line with a number in it, from a roller that has yet to be understood
        self._rig: Rig | None = None
        self._folder = shell.database.path.parent
        self._asked_for = 0  # the prompt for which the player asked the roller
        self._fault = ""
        try:
            self.config = load_config(self._folder)
        except ConfigError as error:
            self.config, self._fault = Config(), f"{error}. The default wiring is in use."

    def entered(self, prompt: Prompt) -> list[str]:
        """Of several dice, those that have come in so far."""
        raise NotImplementedError

    def roll(self, line: Line) -> None:
        raise NotImplementedError

    def change(self, config: Config) -> None:
        self.config, self.unread = config, ""
        self.listen()
        if self._fault:
            self._fault = ""
            set_config_aside(self._folder)
        try:
            save_config(self._folder, config)
        except ConfigError as error:
            self.shell.tell(str(error))

    def choose_port(self, path: str) -> None:
        config = self.config
        confirmed = config.guesses_confirmed and path == config.port
        others = tuple(other for other in config.not_rollers if other != path)
        self.change(replace(config, port=path, guesses_confirmed=confirmed, not_rollers=others))

    def listen(self, *, every_pin: bool = False) -> None:
        if self._rig:
            self._rig.change(self.config, every_pin=every_pin)

    def is_ready(self, device: str) -> bool:
        return device in self.statuses and self.statuses[device].state == "ready"

    def wired(self) -> set[str]:
        """The actions that have a button."""
        status = self.statuses.get("buttons")
        return {action for pin, action in self.config.pins.items() if status and pin in status.pins}

    def _held_back(self, prompt: Prompt) -> bool:
        """After Undo, a roller that needs no hand would roll again at once, and bar the way further back."""
        session = getattr(self.shell.screen, "session", None)
        return bool(prompt.default or (session and session.can_redo)) and prompt.id != self._asked_for

    def waits_to_be_asked(self, prompt: Prompt) -> bool:
        return self.is_ready("roller") and (self.config.request or self.streaming) and self._held_back(prompt)

    def ask(self, prompt: Prompt) -> None:
        self._asked_for = prompt.id
        self.shell.refresh()


def link_of(shell: Shell) -> Link | None:
    return shell.hardware if isinstance(shell.hardware, Link) else None
