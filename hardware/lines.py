"""Cuts a byte stream into whole lines. pyserial's `readline` returns fragments, and ignores a lone CR."""

import re

from hardware.events import Line

LONGEST = 200
_BREAK = re.compile(rb"[\r\n]")


class Splitter:
    def __init__(self, *, mid_line: bool = False) -> None:
        self._held = b""
        self._spoilt = "may be the end of a longer line" if mid_line else ""
        self._skipping = False  # through an endless line that has already been reported

    def feed(self, data: bytes) -> list[Line]:
        """The lines that `data` completes. One that cannot be trusted is marked as ignored."""
        *whole, self._held = _BREAK.split(self._held + data)
        lines = []
        for raw in whole:
            if (raw.strip() or len(raw) > LONGEST) and not self._skipping:
                lines.append(_line(raw, self._spoilt))
            self._spoilt, self._skipping = "", False
        if len(self._held) > LONGEST:
            if not self._skipping:
                lines.append(_line(self._held, ""))
            self._held, self._skipping = b"", True
        return lines


def _line(raw: bytes, spoilt: str) -> Line:
    text = raw[:LONGEST].decode(errors="replace").replace("\t", " ").strip(" ")
    shown = "".join(character if character.isprintable() else "\ufffd" for character in text)
    if len(raw) > LONGEST:
        return Line(f"{shown[:40]}…", ignored="too long", unreadable=True)
    fault = "garbled; check the baud rate" if "\ufffd" in shown else spoilt
    return Line(shown, ignored=fault, unreadable=bool(fault))
