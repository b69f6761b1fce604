"""The far ends of the wires: switches on gpiozero's mock pins, and a roller on a pseudo-terminal."""

import os
import pty
import select
import time
import tty

from hardware import buttons
from hardware.config import BUILDS

PATIENCE = 30  # only a failing test waits this long


def wait_for(condition, step=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
        step()
    return result


class Panel:
    def __init__(self, factory):
        self.factory, self.pins = factory, BUILDS["nine"]

    def push(self, pin, bounces=0):
        time.sleep(buttons.QUIET_SECONDS * 1.2)
        contact = self.factory.pin(pin)
        for _ in range(bounces + 1):
            contact.drive_low()
            contact.drive_high()

    def press(self, action, bounces=0):
        self.push(next(pin for pin, does in self.pins.items() if does == action), bounces)


class FakeRoller:
    """Like a link in /dev/serial/by-id, `path` exists only while it is plugged in."""

    def __init__(self, path):
        self.path, self._ends = path, ()
        self.plug()

    def plug(self):
        self._ends = pty.openpty()
        tty.setraw(self._ends[1])
        self.path.symlink_to(os.ttyname(self._ends[1]))

    @property
    def wire(self):
        return self._ends[0]

    def unplug(self):
        self.path.unlink(missing_ok=True)
        for end in self._ends:
            os.close(end)
        self._ends = ()

    def send(self, data):
        while data:
            data = data[os.write(self._ends[0], data) :]

    def take(self):
        """What the host has written since this was last called."""
        data = b""
        while select.select([self._ends[0]], [], [], 0)[0]:
            data += os.read(self._ends[0], 4096)
        return data
