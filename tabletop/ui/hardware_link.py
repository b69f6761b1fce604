"""Brings the buttons' and the roller's events onto Kivy's thread, and reports how the devices are."""

import re

from kivy.clock import Clock

from hardware.events import Line, Press, Status, Want
from tabletop.engine.prompts import Prompt
from tabletop.ui import theme
from tabletop.ui.devices.hardware_screen import HardwareScreen
from tabletop.ui.devices.link import Link
from tabletop.ui.devices.roller_questions import ask_about_guess, ask_about_ports
from tabletop.ui.devices.teach_screen import TeachScreen
from tabletop.ui.shell import Shell
from tabletop.ui.table.remote import Remote

TEST_TICKET = -1


class HardwareLink(Link):
    """Nothing is opened until `start`, and nothing runs on Kivy's thread until a device speaks."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.remote = Remote(shell)
        self._understood = False
        self._offered: set[str] = set()  # ports that have been asked about since the start
        self._wake = Clock.create_trigger(lambda _: self._drain())

    def entered(self, prompt: Prompt) -> list[str]:
        return self.remote.entered(prompt)

    def roll(self, line: Line) -> None:
        self.remote.roll(line.rolls, line.ticket)

    def start(self) -> None:
        from hardware.rig import Rig

        self._rig = Rig(self.config, self._wake)
        self.announce_want()

    def close(self) -> None:
        if self._rig:
            self._rig.close()
        self._rig = None
        self._wake.cancel()

    # What the roller is asked for

    def announce_want(self) -> None:
        """Called whenever the screen has changed."""
        screen, prompt = self.shell.screen, self.remote.awaited()
        want = Want()
        if prompt:
            due = prompt.dice - len(self.remote.entered(prompt))
            # A roller that needs no hand must not confirm a proposal.
            eager = not (self._held_back(prompt) or self.remote.is_proposed(prompt))
            want = Want(prompt.id, prompt.die, due, eager)
        elif isinstance(screen, HardwareScreen) and screen.tab == "Roller":
            want = Want(TEST_TICKET, "d6", 1, eager=True)
        elif isinstance(screen, TeachScreen) and not screen.lines:
            want = Want(TEST_TICKET - len(screen.throws), "d6", 1, eager=True)
        if self._rig:
            self._rig.expect(want)

    # What the devices say

    def _drain(self) -> None:
        events = self._rig.drain() if self._rig else []
        for event in events:
            if isinstance(event, Status):
                self._note(event)
            else:
                self.heard.append(event)
                self._take(event)
        if events and isinstance(self.shell.screen, HardwareScreen | TeachScreen):
            self.shell.screen.refresh()

    def _take(self, event: Press | Line) -> None:
        screen = self.shell.screen
        if isinstance(screen, HardwareScreen):
            if isinstance(event, Press):
                screen.pressed_button(event)
        elif isinstance(event, Press):
            if event.action:
                self._take_press(event)
        elif isinstance(screen, TeachScreen):
            screen.hear(event)
        elif event.rolls:
            self._take_roll(event)
        elif not (self._understood or self.unread or event.starting) and re.search("[1-6]", event.text):
            self._note_unread(event)

    def _take_press(self, press: Press) -> None:
        taken = False
        with self.shell.reporting():
            taken = self.remote.press(press.action)
        if self._rig and press.pin is None and not taken:
            self._rig.refuse("button")

    def _take_roll(self, line: Line) -> None:
        self._understood, self.unread = True, ""
        refusals, unwanted = self.shell.refusals, self._is_unwanted_stream(line)
        if not unwanted:
            self._use_roll(line)
        if self._rig and (unwanted or self.shell.refusals != refusals):
            self._rig.refuse("roll")

    def _use_roll(self, line: Line) -> None:
        with self.shell.reporting():
            if line.guessed and not self.config.guesses_confirmed:
                self.remote.faces_rolled(line.rolls, line.ticket)  # or the question would be for nothing
                ask_about_guess(self, line)
            else:
                self.remote.roll(line.rolls, line.ticket)

    def _note_unread(self, line: Line) -> None:
        if self.remote.awaited():
            self.unread = line.text
            self.shell.refresh()

    def _is_unwanted_stream(self, line: Line) -> bool:
        """A stream is refused in one message, not in one for each of its lines."""
        began, self.streaming = line.streamed and not self.streaming, line.streamed
        if began:
            self.shell.refresh()
            self.shell.tell(
                "The roller is sending without a pause. Rolls that are not asked for are dropped."
            )
        prompt = self.remote.awaited()
        return line.streamed and not (prompt and prompt.id == line.ticket)

    def _note(self, status: Status) -> None:
        starting, before = len(self.statuses) < 2, self.statuses.get(status.device)
        self.statuses[status.device] = status
        if status == before:
            return
        lost = status.device == "roller" and before and before.state == "ready" and status.state == "absent"
        if status.device == "roller":
            self.unplugged = bool(lost) or (self.unplugged and status.state in ("absent", "broken"))
        if self.remote.awaited() or status.pins != (before.pins if before else frozenset()):
            self.shell.refresh()
        self._understood &= status.device != "roller"
        self._offer_ports(status)
        if starting:
            if len(self.statuses) == 2:
                self._greet()
        elif isinstance(self.shell.screen, HardwareScreen):
            return
        elif status.state == "ready" and status.device == "roller":
            self.shell.tell("The roller is connected.", theme.GOOD)
        elif lost:
            self.shell.tell("The roller is unplugged. Plug it back in, or carry on by touch.")
        elif status.state == "broken":
            self.shell.tell(f"{status.text} Touch still works.")

    def _offer_ports(self, status: Status) -> None:
        known = {*self._offered, *self.config.not_rollers}
        fresh = [port for port in status.unchosen if port.path not in known]
        self._offered.update(port.path for port in fresh)
        if fresh and not isinstance(self.shell.screen, HardwareScreen):  # which lists them itself
            ask_about_ports(self, fresh)

    def _greet(self) -> None:
        """The one message at start-up."""
        statuses = self.statuses.values()
        faults = [self._fault, *(status.text for status in statuses if status.state == "broken")]
        states = {status.state for status in statuses}
        if any(faults):
            self.shell.tell(" ".join([*filter(None, faults), "Touch still works."]))
        elif self.is_ready("roller"):
            self.shell.tell("The roller is connected.", theme.GOOD)
        elif "absent" in states and "ready" not in states and not self._offered:
            self.shell.tell("No buttons or roller found. Everything works by touch.", theme.DIM)
