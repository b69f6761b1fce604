"""`tabletop dice`: shows presses and rolls as they arrive, and sets the hardware up from a shell."""

import json
import queue
import sys
from argparse import Namespace
from contextlib import closing

from msgspec.structs import asdict

from hardware import ports
from hardware.buttons import Buttons
from hardware.config import BUILDS, FILE, FREE_PINS, Config, ConfigError, load_config, save_config
from hardware.events import Event, Line, Press, Status, Want
from hardware.roller import Roller
from tabletop.cli.main import UsageError
from tabletop.store.database import home

MOST_WAITING = 1000


def run(args: Namespace) -> int:
    if args.ports:
        _list_ports(args.json)
        return 0
    try:
        config = _with_options(load_config(home()), args)
        if args.assign:
            config = _assign(config, args.assign)
        if args.save or args.assign:
            save_config(home(), config)
            print(f"Saved in {home() / FILE}.", file=sys.stderr)
        else:
            _watch(config, args.json)
    except ConfigError as error:
        raise UsageError(str(error)) from error
    return 0


def _with_options(config: Config, args: Namespace) -> Config:
    given = {"port": args.serial, "baud": args.baud, "request": args.request}
    if args.like or args.pattern is not None:  # either replaces all that was saved about the lines
        given |= {"pattern": args.pattern or "", "like": tuple(args.like or ())}
    given["pins"] = BUILDS[args.build] if args.build else None
    if args.serial == "":
        raise UsageError("--serial needs a port, auto or off")
    try:
        return Config(**asdict(config) | {key: value for key, value in given.items() if value is not None})
    except ValueError as error:
        raise UsageError(str(error)) from error


def _list_ports(as_json: bool) -> None:
    found = ports.usb_ports()
    if as_json:
        print(json.dumps({"ports": [asdict(port) for port in found]}))
    else:
        print("\n".join(f"{port.path}  {port.description}" for port in found) or "No USB serial ports.")


def _assign(config: Config, action: str) -> Config:
    try:
        Config(pins={FREE_PINS[0]: action})
    except ValueError as error:
        raise UsageError(str(error)) from error
    presses = queue.Queue[Event]()
    with closing(Buttons(presses.put, config.gpio_chip)) as buttons:
        status = buttons.watch(config.pins, FREE_PINS)
        if status.state != "ready":
            raise UsageError(f"{status.text} See `tabletop doctor`.")
        print(f"Press the button for {action}.", file=sys.stderr, flush=True)
        press = presses.get()
    assert isinstance(press, Press)
    print(f"GPIO {press.pin} is now {action}.", file=sys.stderr)
    return config.assigning(action, press.pin)


def _watch(config: Config, as_json: bool) -> None:
    events = queue.Queue[Event](MOST_WAITING)  # when full it holds the roller back, so no line is lost
    with (
        closing(Buttons(events.put, config.gpio_chip)) as buttons,
        closing(Roller(config, events.put, probing=True)) as roller,
    ):
        roller.want = Want(1, "d6", 1, eager=True)
        roller.start()
        _print(buttons.watch(config.pins), as_json)
        while True:
            _print(events.get(), as_json)


def _print(event: Event, as_json: bool) -> None:
    if isinstance(event, Status):
        print(f"{event.device.capitalize()}: {event.text}", file=sys.stderr, flush=True)
        return
    for record, words in _records(event):
        print(json.dumps(record) if as_json else words, flush=True)


def _records(event: Press | Line) -> list[tuple[dict[str, object], str]]:
    if isinstance(event, Press):
        place = "on the roller" if event.pin is None else f"GPIO {event.pin}"
        return [({"button": event.action}, f"button  {event.action}  ({place})")]
    if event.ignored:
        return [({"ignored": event.text}, f"ignored {event.text}  ({event.ignored})")]
    return [({"roll": roll}, f"roll    {roll}  ({event.text})") for roll in event.rolls]
