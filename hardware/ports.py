"""Finds serial ports that could be a roller."""

import os
import sys
from pathlib import Path
from typing import Any

from hardware.events import Port

# Arduino (two), Raspberry Pi, Adafruit, SparkFun and Espressif; then the CH340, CP210x and FTDI bridges.
_LIKELY_VENDORS = (0x2341, 0x2A03, 0x2E8A, 0x239A, 0x1B4F, 0x303A, 0x1A86, 0x10C4, 0x0403)
_USB_DEVICES = ("ttyUSB", "ttyACM", "ttyXRUSB")
_LINKS = (Path("/dev/serial/by-id"), Path("/dev/serial/by-path"))


def usb_ports() -> list[Port]:
    """The likeliest first. Built-in UARTs have no vendor, and are left out."""
    try:
        found = [port for port in _scan() if port.vid is not None]
    except (OSError, TypeError, ValueError):  # a device left while its details were being read
        return []
    rank = {vendor: place for place, vendor in enumerate(_LIKELY_VENDORS)}
    found.sort(key=lambda port: (rank.get(port.vid or 0, len(rank)), port.device))
    return [Port(_lasting_name(port), port.description) for port in found]


def _scan() -> list[Any]:
    # This runs every second while no roller is in, and pyserial's search is most of the app's idle time.
    if sys.platform == "linux" and not any(name.startswith(_USB_DEVICES) for name in os.listdir("/dev")):
        return []
    from serial.tools import list_ports

    return list(list_ports.comports())


def _lasting_name(port: Any) -> str:
    """ttyACM0 may come back as ttyACM1, but its link keeps its name.

    Without a serial number, a roller and a 3D printer can have the same id, so it goes by its socket.
    """
    folders = _LINKS if port.serial_number else _LINKS[::-1]
    links = (link for folder in folders for link in sorted(folder.glob("*")))
    return next((str(link) for link in links if link.resolve() == Path(port.device)), str(port.device))
