"""Parses the command line. Each command's module is imported only when it runs, to keep start-up short."""

import argparse
import importlib
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from content.reading import FileError

BAD_INPUT = 2
# Each names a function in `bench/measures.py`, which is too slow to import for a list of choices.
MEASURES = (
    "start",
    "tap",
    "frame",
    "ai-turn",
    "autoplay",
    "idle",
    "memory",
    "history",
    "proposals",
    "outlook",
    "honesty",
    "planner",
    "quick-speed",
)


class UsageError(Exception):
    """Something the user can put right. The message is ready to show."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see `{self.prog} --help`)")


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{3,4})\s*[x×]\s*(\d{3,4})", text.strip().lower())
    if not match:
        raise argparse.ArgumentTypeError(f"expected a size such as 800x480, not `{text}`")
    return int(match[1]), int(match[2])


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, not `{text}`")
    return int(text)


def _parser() -> _Parser:
    parser = _Parser(
        prog="tabletop", description="A touchscreen companion for Cloudspire. Bare, it opens the app."
    )
    parser.add_argument("--size", type=_size, default=(800, 480), metavar="WxH", help="window size (800x480)")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument(
        "--screenshot", type=Path, metavar="FILE", help="draw the screen, save it as PNG, exit"
    )
    parser.add_argument("--rotate", type=int, choices=(0, 90, 180, 270), help="turn the picture, in degrees")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, does: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=does, description=does)
        sub.add_argument("--json", action="store_true", help="print JSON and nothing else")
        return sub

    resolve = command("resolve", "Play one Onslaught turn of a position and explain it.")
    resolve.add_argument("file", type=Path, metavar="FILE")
    advise = command("advise", "Play a person's turn of a position as the app would propose it.")
    advise.add_argument("file", type=Path, metavar="FILE")
    autoplay = command("autoplay", "Play whole games without a screen.")
    autoplay.add_argument("scenario", metavar="SCENARIO")
    autoplay.add_argument("--games", type=_positive, default=1, metavar="N", help="how many games (1)")
    autoplay.add_argument("--seed", type=int, default=1, metavar="S", help="the first game's seed (1)")
    autoplay.add_argument(
        "--player",
        choices=("quick", "planner"),
        default="quick",
        help="by rules of thumb, or looking ahead as the app's partner does (quick)",
    )
    autoplay.add_argument(
        "--wave", type=_positive, default=1, metavar="N", help="start Endless here, from a prepared position"
    )
    check = command(
        "check", "Validate files, or all content and your box, and report what is still stand-in."
    )
    check.add_argument("files", type=Path, nargs="*", metavar="FILE")
    for name, does in (("export", "Write your box, maps and campaigns to"), ("import", "Read them from")):
        transfer = command(name, f"{does} one file.")
        transfer.add_argument(
            "file", type=Path, nargs="?", metavar="FILE", help="or a folder (the current one)"
        )
        transfer.add_argument("--no-campaigns", action="store_true", help="the box and the maps alone")
    _add_dice_options(command("dice", "Print each roll or button press as it arrives, or set them up."))
    command("doctor", "Check the buttons, the roller and the display, and say how to fix them.")
    bench = command("bench", "Measure speed and memory against their budgets. Your games are not touched.")
    bench.add_argument("--only", action="append", choices=MEASURES, help="one measure alone; may be repeated")
    bench.add_argument("--quick", action="store_true", help="few samples, to see that it runs")
    return parser


def _add_dice_options(dice: argparse.ArgumentParser) -> None:
    dice.add_argument("--serial", metavar="PORT", help="the roller's port, auto or off (auto)")
    dice.add_argument("--baud", type=_positive, metavar="N", help="its baud rate (9600)")
    dice.add_argument("--pattern", metavar="REGEX", help="matches a whole roll line; its groups are the dice")
    like = "takes only lines that end so, each # being a die; may be repeated"
    dice.add_argument("--like", action="append", metavar="TEXT", help=like)
    dice.add_argument("--request", action=argparse.BooleanOptionalAction, help="it rolls only when asked")
    dice.add_argument("--build", choices=("nine", "named", "single", "none"), help="a standard button wiring")
    dice.add_argument("--save", action="store_true", help="keep these options for the app, and exit")
    dice.add_argument("--assign", metavar="ACTION", help="give ACTION to the next button pressed, and exit")
    dice.add_argument("--ports", action="store_true", help="list the USB serial ports, and exit")


def main(argv: Sequence[str] | None = None) -> int:
    try:
        args = _parser().parse_args(argv)
        module = "transfer" if args.command in ("export", "import") else args.command or "window"
        return int(importlib.import_module(f"tabletop.cli.{module}").run(args))
    except (UsageError, FileError) as error:
        print(f"tabletop: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, such as `head`, has gone. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
