"""How this machine is wired: `hardware.json`, beside the saved games."""

import math
import os
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from content.reading import FileError, read
from content.spelling import near_miss

FILE = "hardware.json"
MOST_REPEATS = 10_000
AUTO, OFF = "auto", "off"
FACES = tuple(f"face-{number}" for number in range(1, 7))
NAMED_ROLLS = ("roll-event", "roll-signing-bonus", "roll-reward", "roll-module")
ACTIONS = (
    *FACES,
    "face-0",
    "roll",
    *NAMED_ROLLS,
    "roll-spire-capacity",
    "next",
    "undo",
    "back",
    "pause",
    "again",
)
BUILDS: dict[str, dict[int, str]] = {
    "nine": dict(zip((5, 6, 16, 22, 23, 24, 25, 26, 27), (*FACES, "roll", "next", "undo"), strict=True)),
    "named": dict(zip((5, 6, 16, 22, 26, 27), (*NAMED_ROLLS, "next", "undo"), strict=True)),
    "single": {26: "next"},
    "none": {},
}
# Watched while a button is being assigned: every pin but those of the EEPROM, I2C, SPI0 and the UART.
FREE_PINS = (4, 5, 6, 12, 13, *range(16, 28))


class ConfigError(Exception):
    """The message is ready to show."""


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    pins: dict[int, str] = msgspec.field(default_factory=BUILDS["nine"].copy)  # BCM number to action
    gpio_chip: Annotated[int, Meta(ge=0)] | None = None
    port: Annotated[str, Meta(min_length=1)] = AUTO
    baud: int = 9600
    pattern: str = ""
    like: tuple[str, ...] = ()
    guesses_confirmed: bool = False  # the owner has said that a guessed roll was read rightly
    not_rollers: tuple[str, ...] = ()  # ports that the owner has said to leave alone
    request: bool = False  # the roller rolls only when it is sent a line
    rotation: Literal[0, 90, 180, 270] | None = None  # None turns a portrait panel on its side
    touch: Literal["mouse", "mtdev"] = "mouse"  # has no effect, but files that hold it must load

    def __post_init__(self) -> None:
        for pin, action in self.pins.items():
            if not 0 <= pin <= 27:
                raise ValueError(f"there is no GPIO {pin}; use BCM numbers, 0 to 27")
            if action not in ACTIONS:
                choices = ", ".join(ACTIONS)
                raise ValueError(
                    f"unknown action `{action}`{near_miss(action, ACTIONS)}; choose from {choices}"
                )
        if not 50 <= self.baud <= 4_000_000:
            raise ValueError(f"{self.baud} is not a baud rate; 9600 and 115200 are usual")
        _check_pattern(self.pattern)
        for shape in self.like:
            if "#" not in shape or "##" in shape:
                raise ValueError(f"`{shape}` needs one # for each die, as in `Final value: #`")

    def assigning(self, action: str, pin: int | None) -> "Config":
        """With `action` on that pin and no other."""
        pins = {other: does for other, does in self.pins.items() if does != action}
        return replace(self, pins=pins if pin is None else {**pins, pin: action})


def _check_pattern(pattern: str) -> None:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        raise ValueError(f"the pattern `{pattern}` is not a regular expression: {error}") from None
    if "\b" in pattern:
        raise ValueError(r"the pattern holds a backspace: in double quotes, type \\b for \b")
    # Compiling writes every compulsory repeat out in full.
    counts, of_groups = (
        [*map(int, re.findall(rf"{start}\{{(\d+)", pattern))] for start in (r"(?<!\))", r"\)")
    )
    if max(counts, default=1) * math.prod(filter(None, of_groups)) > MOST_REPEATS:
        raise ValueError(f"the pattern `{pattern}` repeats more often than a line of 200 characters can")


def load_config(folder: Path) -> Config:
    file = folder / FILE
    if not os.path.lexists(file):
        return Config()
    try:
        config = read(file, Config).value  # JSON is YAML too, and this reader forgives typing
    except FileError as error:
        raise ConfigError(str(error)) from error
    return replace(config, port=config.port.lower()) if config.port.lower() in (AUTO, OFF) else config


def save_config(folder: Path, config: Config) -> None:
    """A power cut leaves either the old file or the new one."""
    file, draft = folder / FILE, folder / f"{FILE}.new"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as out:
            out.write(msgspec.json.format(msgspec.json.encode(config)) + b"\n")
            out.flush()
            os.fsync(out.fileno())
        draft.replace(file)
    except OSError as error:
        raise ConfigError(f"{file}: cannot be written: {error.strerror}") from error


def set_config_aside(folder: Path) -> None:
    """Keeps a file that could not be read from being written over."""
    with suppress(OSError):
        (folder / FILE).replace(folder / f"{FILE}.unread")
