"""A dice roller on a serial port, read on a thread of its own and reopened whenever it goes away."""

import errno
import math
import threading
import time
from collections import deque
from contextlib import suppress

import serial
from msgspec.structs import replace

from hardware import ports
from hardware.config import ACTIONS, AUTO, OFF, Config
from hardware.events import Line, Press, Refusable, Sink, Status, Want
from hardware.formats import Shapes
from hardware.lines import Splitter
from hardware.sieve import Sieve

POLL_SECONDS = 0.1
RETRY_SECONDS = 1.0
ASK_AGAIN_SECONDS = 2.0  # a board that resets when it is opened misses the first request
START_SECONDS = 2.5  # a board that resets when it is opened has said its piece by then
MOST_REFUSALS = 3  # at a time, which with a WANT fit an Uno's 64-byte buffer
GREETING = "HELLO tabletop-roller"


class Roller:
    """For a game, it opens only the chosen port, and takes no throw while the board may still be starting.

    With `probing`, as from a shell, "auto" means the first USB port that opens, and throws count at once.
    """

    def __init__(self, config: Config, sink: Sink, *, probing: bool = False) -> None:
        self.want = Want()  # set from any thread
        self._config, self._sink, self._probing = config, sink, probing
        self._sieve = Sieve(Shapes(config.pattern, config.like))
        self._status: Status | None = None
        self._told: Want | None = None
        self._asked_at = -math.inf
        self._refused: deque[Refusable] = deque(maxlen=MOST_REFUSALS)
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="roller", daemon=True)

    def read_as(self, config: Config) -> None:
        self._sieve.shapes = Shapes(config.pattern, config.like)

    def refuse(self, kind: Refusable) -> None:
        """From any thread."""
        self._refused.append(kind)

    def start(self) -> None:
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        if self._thread.is_alive():
            self._thread.join(2)

    def _run(self) -> None:
        if self._config.port == OFF:
            self._report(Status("roller", "off", "The roller is turned off."))
            return
        while not self._stopping.is_set():
            if port := self._open():
                try:
                    self._listen(port)
                except Exception:  # SerialException, OSError or termios.error, depending on the call
                    self._report(Status("roller", "absent", "The roller is unplugged."))
                with suppress(Exception):
                    port.close()
            self._stopping.wait(RETRY_SECONDS)

    def _open(self) -> serial.Serial | None:
        chosen, status = self._config.port, None
        paths = [chosen] if chosen != AUTO else [p.path for p in ports.usb_ports()] if self._probing else []
        for path in paths:
            try:
                return open_port(path, self._config.baud)
            except Exception as error:
                status = status or explain(path, error)
        if status is None or status.state == "absent":
            unchosen = () if self._probing else tuple(ports.usb_ports())
            text = "No port has been chosen." if unchosen else "No USB roller is plugged in."
            status = replace(status or Status("roller", "absent", text), unchosen=unchosen)
        before = self._status
        if not (before and before.state == status.state == "absent" and before.unchosen == status.unchosen):
            self._report(status)
        return None

    def _listen(self, port: serial.Serial) -> None:
        # Bytes that arrive at once may be the tail of a line: the 7 of "total= 17".
        data = port.read(1)
        splitter = Splitter(mid_line=bool(data))
        self._told = None
        self._refused.clear()
        self._sieve.reconnected(time.monotonic() + (0 if self._probing else START_SECONDS))
        self._report(Status("roller", "ready", f"Connected to {port.port} at {port.baudrate} baud."))
        while not self._stopping.is_set():
            now, want = time.monotonic(), self.want
            self._sieve.expect(want, now)
            for line in splitter.feed(data):
                self._hear(line, now)
            self._speak(port, want, now)
            data = port.read(max(port.in_waiting, 1))

    def _hear(self, line: Line, now: float) -> None:
        word, _, action = line.text.partition(" ")
        if not line.ignored and word == "BUTTON" and action in ACTIONS:
            self._sink(Press(action))
        elif not line.ignored and line.text.startswith(GREETING):
            self._sieve.greeted, self._told = True, None
            self._sink(Line(line.text, ignored="a greeting", starting=True))
        else:
            self._sink(self._sieve.judge(line, now))

    def _speak(self, port: serial.Serial, want: Want, now: float) -> None:
        """Writes only to a roller that has greeted us, or that is set to roll on request."""
        changed, self._told = want != self._told, want
        refused = [self._refused.popleft() for _ in range(len(self._refused))]
        if self._sieve.greeted:
            for kind in refused:
                _send(port, f"REFUSED {kind}")
            if changed or refused:  # a roller may forget what is wanted once it has rolled
                _send(port, f"WANT {want.die} {want.count}" if want.ticket else "IDLE")
        elif self._sieve.is_starting(now):
            self._told = None
        elif self._config.request and want.eager and (changed or now - self._asked_at >= ASK_AGAIN_SECONDS):
            self._asked_at = now
            self._sieve.requested()
            _send(port, "")

    def _report(self, status: Status) -> None:
        if status != self._status:
            self._status = status
            self._sink(status)


def _send(port: serial.Serial, text: str) -> None:
    with suppress(serial.SerialTimeoutException):  # a roller need not read
        port.write(f"{text}\r\n".encode())


def open_port(path: str, baud: int) -> serial.Serial:
    return serial.Serial(path, baud, timeout=POLL_SECONDS, write_timeout=POLL_SECONDS, exclusive=True)


def explain(path: str, error: Exception) -> Status:
    """Why a port would not open."""
    number = getattr(error, "errno", None)
    if number in (errno.ENOENT, errno.ENODEV, errno.ENXIO):
        return Status("roller", "absent", f"Nothing is plugged in at {path}.")
    if number == errno.EACCES:
        return Status("roller", "broken", f"No permission to open {path}: join the dialout group.")
    if number in (errno.EBUSY, errno.EAGAIN):
        return Status("roller", "broken", f"Another program is using {path}.")
    return Status("roller", "broken", f"{path} does not open as a serial port: {error}.")
