"""The buttons and the roller together, behind one queue that a flood cannot fill."""

import threading
from collections import deque
from collections.abc import Callable

from hardware.buttons import Buttons
from hardware.config import FREE_PINS, Config
from hardware.events import Event, Line, Press, Refusable, Want
from hardware.roller import Roller

MOST_WAITING = 200


class Rig:
    """`wake` is called, on any thread, when there is something to `drain`."""

    def __init__(self, config: Config, wake: Callable[[], object]) -> None:
        self._config, self._wake = config, wake
        self._events: deque[Event] = deque()
        self._lock = threading.Lock()
        self._buttons = Buttons(self._put, config.gpio_chip)
        self._roller = Roller(config, self._put)
        # gpiozero is slow to import, and the first frame should not wait for it.
        self._starting = threading.Thread(target=self._watch, name="buttons", daemon=True)
        self._starting.start()
        self._roller.start()

    def change(self, config: Config, *, every_pin: bool = False) -> None:
        """The port is reopened only if it has to be, since that resets many boards."""
        before, self._config = self._config, config
        self._starting.join()
        self._watch(every_pin)
        self._roller.read_as(config)
        if _serial_settings(config) != _serial_settings(before):
            self._roller.close()
            self._roller = Roller(config, self._put)
            self._roller.start()

    def expect(self, want: Want) -> None:
        self._roller.want = want

    def refuse(self, kind: Refusable) -> None:
        self._roller.refuse(kind)

    def drain(self) -> list[Event]:
        with self._lock:
            events = list(self._events)
            self._events.clear()
        return events

    def close(self) -> None:
        self._starting.join()
        self._buttons.close()
        self._roller.close()

    def _watch(self, every_pin: bool = False) -> None:
        self._put(self._buttons.watch(self._config.pins, FREE_PINS if every_pin else ()))

    def _put(self, event: Event) -> None:
        from_roller = isinstance(event, Line) or (isinstance(event, Press) and event.pin is None)
        with self._lock:
            if from_roller and len(self._events) >= MOST_WAITING:
                if isinstance(event, Line) and event.ignored:
                    return
                # Chatter makes way, so that it cannot crowd out a roll.
                chatter = next((old for old in self._events if isinstance(old, Line) and old.ignored), None)
                if chatter is None:
                    return
                self._events.remove(chatter)
            self._events.append(event)
        self._wake()


def _serial_settings(config: Config) -> tuple[object, ...]:
    return config.port, config.baud, config.request
