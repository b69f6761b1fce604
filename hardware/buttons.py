"""Push buttons between GPIO pins and ground."""

import math
import os
import sys
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from hardware import machine
from hardware.events import Press, Sink, Status

HOLD_SECONDS = 0.02  # lgpio reports a level once it has held this long
QUIET_SECONDS = 0.08  # a press counts only after the contact has been still for this long
CHIPS = Path("/dev")


class Buttons:
    """One press is one `Press`, however it bounces and however long it is held."""

    def __init__(self, sink: Sink, chip: int | None = None, clock: Callable[[], float] = time.monotonic):
        self._sink, self._chip, self._clock = sink, chip, clock
        self._actions: Mapping[int, str] = {}
        self._devices: dict[int, Any] = {}  # an unreferenced Button stops working
        self._last_edge: dict[int, float] = {}
        self._own_factory: Any = None

    def watch(self, actions: Mapping[int, str], spare: Iterable[int] = ()) -> Status:
        """Listens to these pins and no others. A `spare` pin has no action, and may be unavailable."""
        self._actions = dict(actions)
        wanted = {*actions, *spare}
        for pin in set(self._devices) - wanted:
            self._release(pin)
        if not wanted:
            return Status("buttons", "off", "No buttons are assigned.")
        if not (_factory_is_chosen() or machine.pi_model()):
            return Status("buttons", "absent", "This computer has no GPIO pins.")
        try:
            factory = self._factory()
        except Exception as error:  # each back end has errors of its own, with no common base
            return Status("buttons", "broken", f"The GPIO back end does not start: {error}.")
        faults = []
        for pin in sorted(wanted - set(self._devices)):
            try:
                self._claim(pin, factory)
            except Exception as error:
                faults += [f"GPIO {pin} cannot be used: {error}."] * (pin in actions)
        working = frozenset(self._devices) & frozenset(actions)
        if faults:
            more = f" Nor can {len(faults) - 1} more." if faults[1:] else ""
            return Status("buttons", "broken", faults[0] + more, working)
        return Status("buttons", "ready", f"Listening to {len(actions)} of the GPIO pins.", working)

    def held(self) -> list[int]:
        return [pin for pin, device in self._devices.items() if device.is_pressed]

    def close(self) -> None:
        for pin in list(self._devices):
            self._release(pin)
        if self._own_factory:
            with suppress(Exception):
                self._own_factory.close()
            self._own_factory = None

    def _factory(self) -> Any:
        """lgpio unless another was asked for: gpiozero's silent fall-backs lose presses."""
        if _factory_is_chosen():
            from gpiozero import Device

            Device.ensure_pin_factory()
            return Device.pin_factory
        if self._own_factory is None:
            from gpiozero.pins.lgpio import LGPIOFactory

            self._own_factory = LGPIOFactory(chip=_header_chip() if self._chip is None else self._chip)
        return self._own_factory

    def _claim(self, pin: int, factory: Any) -> None:
        from gpiozero import Button

        device = self._devices[pin] = Button(pin, bounce_time=HOLD_SECONDS, pin_factory=factory)
        device.when_pressed = partial(self._edge, pin, True)
        device.when_released = partial(self._edge, pin, False)

    def _release(self, pin: int) -> None:
        with suppress(Exception):  # a pin that will not close must not keep the others open
            self._devices.pop(pin).close()

    def _edge(self, pin: int, down: bool) -> None:
        now = self._clock()
        still = now - self._last_edge.get(pin, -math.inf)
        self._last_edge[pin] = now
        if down and still >= QUIET_SECONDS:
            with suppress(Exception):  # one exception would end lgpio's only callback thread
                self._sink(Press(self._actions.get(pin, ""), pin))


def _header_chip() -> int | None:
    """The chip of the 40-pin header. Its number varies with the kernel, but its label does not."""
    import lgpio

    for number in sorted(int(file.name.removeprefix("gpiochip")) for file in CHIPS.glob("gpiochip[0-9]*")):
        with suppress(lgpio.error):  # another chip may be closed to this user
            handle = lgpio.gpiochip_open(number)
            try:
                if lgpio.gpio_get_chip_info(handle)[3].startswith("pinctrl-"):
                    return number
            finally:
                lgpio.gpiochip_close(handle)
    return None


def _factory_is_chosen() -> bool:
    """Found without importing gpiozero, which a computer with no pins need never load."""
    device = getattr(sys.modules.get("gpiozero"), "Device", None)
    return bool(os.environ.get("GPIOZERO_PIN_FACTORY") or (device and device.pin_factory))
