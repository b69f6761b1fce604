"""Setting up buttons, the roller and the display by touch, with whatever they send shown live."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from hardware import ports
from hardware.config import ACTIONS, AUTO, BUILDS, OFF
from hardware.events import Line, Press
from tabletop.ui import theme
from tabletop.ui.common.page import Page
from tabletop.ui.devices.link import Link, link_of
from tabletop.ui.devices.teach_screen import TITLE, open_teaching
from tabletop.ui.drawing.parts import Part, Text, scrolling
from tabletop.ui.drawing.widgets import Action, Button, choice_row, column, grid, share, stacked_height
from tabletop.ui.environment import turn_window
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

TABS = ("Buttons", "Roller", "Display")
BAUDS = (9600, 19200, 38400, 57600, 115200)
_SHORT = {"roll-signing-bonus": "roll bonus", "roll-spire-capacity": "capacity", "roll-module": "module"}
_BUILD_NAMES = {"nine": "Nine buttons", "named": "One per die", "single": "One button", "none": "None"}
_STATES = {
    "ready": ("✓", theme.GOOD),
    "off": ("–", theme.DIM),
    "absent": ("–", theme.DIM),
    "broken": ("⚠", theme.HEALTH),
}


def open_hardware(shell: Shell) -> None:
    """Over whatever is on screen, to which Back returns."""
    if (link := link_of(shell)) and shell.screen:
        shell.show(HardwareScreen(shell, link, partial(shell.show, shell.screen)))


class HardwareScreen(Page):
    """While it is open, presses and rolls are shown and do nothing else."""

    def __init__(self, shell: Shell, link: Link, back: Action) -> None:
        super().__init__(shell)
        self.link, self.back = link, back
        self.tab, self.assigning, self.last_action = TABS[0], "", ""
        self.ports = ports.usb_ports()
        self._roller_status = link.statuses.get("roller")
        self._body: Part | None = None

    def build(self) -> None:
        width, height = self.left_size
        tabs = choice_row(width, {tab: tab for tab in TABS}, self.tab, self._open_tab, "Tab")
        parts = {"Buttons": self._buttons, "Roller": self._roller, "Display": self._display}[self.tab]
        scrolled = getattr(self._body, "offset", 0)
        self._body = scrolling(column(parts(width - px(8))), height - tabs.height - px(10), scrolled)
        left = column([tabs, self._body], 10)
        if self.assigning:
            clear = partial(self._assign, None)
            self.frame("Hardware", left, self._monitor(), partial(self._await_press, ""), "No button", clear)
        else:
            self.frame("Hardware", left, self._monitor(), self.back, "Done", self.back)

    def reading(self) -> object:
        """Not the live lines, which may never stand still."""
        return self.assigning

    def pressed_button(self, press: Press) -> None:
        self.last_action = press.action
        if self.assigning and press.pin is not None:
            self.last_action = self.assigning
            self.link.heard[-1] = Press(self.assigning, press.pin)
            self._assign(press.pin)

    def _open_tab(self, tab: str) -> None:
        self.tab, self._body, self.ports = tab, None, ports.usb_ports()
        self._await_press("")

    def _set(self, field: str, value: Any) -> None:
        self.assigning = ""
        self.link.change(replace(self.link.config, **{field: value}))
        self.refresh()

    def _note(self, text: str, width: float) -> Text:
        return Text(text, width, 14, theme.DIM)

    # Buttons

    def _await_press(self, action: str) -> None:
        self.assigning = action
        self.link.listen(every_pin=bool(action))
        self.refresh()

    def _assign(self, pin: int | None) -> None:
        action, self.assigning = self.assigning, ""
        self.link.change(self.link.config.assigning(action, pin))
        self.refresh()

    def _buttons(self, width: float) -> list[Part]:
        pins = self.link.config.pins
        build = next((name for name, wiring in BUILDS.items() if wiring == pins), "")
        cells = []
        for action in ACTIONS:
            wired = ", ".join(str(pin) for pin, does in sorted(pins.items()) if does == action)
            waiting = action == self.assigning
            cells.append(
                Button(
                    _SHORT.get(action, action).replace("-", " ").capitalize(),
                    share(width, 5),
                    partial(self._await_press, "" if waiting else action),
                    detail="press it now" if waiting else f"GPIO {wired}" if wired else "no button",
                    style="chosen" if waiting else "offer" if action == self.last_action else "plain",
                    size=14,
                    name=action,
                )
            )
        return [
            self._note("Tap an action, then press its button.", width),
            grid(cells, 5),
            self._note("Or use a standard wiring:", width),
            choice_row(width, _BUILD_NAMES, build, lambda name: self._set("pins", BUILDS[name]), "Build"),
        ]

    # The roller

    def _roller(self, width: float) -> list[Part]:
        config, status = self.link.config, self.link.statuses.get("roller")
        if status != self._roller_status:
            self._roller_status, self.ports = status, ports.usb_ports()
        choices = {AUTO: "Ask when one is plugged in", OFF: "No roller"}
        choices |= {port.path: port.description for port in self.ports}
        choices.setdefault(config.port, "The saved port")
        cells = [
            Button(
                f"✓ {label}" if path == config.port else label,
                share(width, 2),
                partial(self._choose_port, path),
                detail="" if path in (AUTO, OFF) else _tail(path, 28),
                style="chosen" if path == config.port else "plain",
                size=14,
                name=f"Port:{path}",
            )
            for path, label in choices.items()
        ]
        cells.append(Button("↻ Look again", share(width, 2), partial(self._open_tab, self.tab), size=14))
        bauds = {baud: str(baud) for baud in sorted({*BAUDS, config.baud})}
        asking = {False: "It rolls by hand", True: "It rolls when asked"}
        teach = partial(open_teaching, self.shell) if self.link.is_ready("roller") else None
        parts: list[Part] = [
            grid(cells, 2),
            Button(TITLE, width, teach, detail="if its rolls are ignored or misread", style="offer"),
            self._note("Baud rate", width),
            choice_row(width, bauds, config.baud, partial(self._set, "baud"), "Baud"),
            choice_row(width, asking, config.request, partial(self._set, "request"), "Request"),
        ]
        if shapes := " or ".join(filter(None, (*config.like, config.pattern))):
            parts.append(Button("Forget what it was taught", width, self._forget, detail=_tail(shapes, 60)))
        return parts

    def _choose_port(self, path: str) -> None:
        self.link.choose_port(path)
        self.refresh()

    def _forget(self) -> None:
        self.link.change(replace(self.link.config, pattern="", like=(), guesses_confirmed=False))
        self.refresh()

    # The display

    def _display(self, width: float) -> list[Part]:
        config = self.link.config
        turns = {None: "Auto", 0: "0°", 90: "90°", 180: "180°", 270: "270°"}
        return [
            self._note("Turn the picture. Auto lays a full-screen portrait panel on its side.", width),
            choice_row(width, turns, config.rotation, self._turn, "Turn"),
        ]

    def _turn(self, rotation: int | None) -> None:
        turn_window(rotation)
        self._set("rotation", rotation)

    # What is coming in

    def _monitor(self) -> list[Part]:
        width, parts = self.card_width, list[Part]()
        for device, status in sorted(self.link.statuses.items()):
            sign, colour = _STATES[status.state]
            parts.append(Text(f"{sign} {device.capitalize()}: {status.text}", width, 14, colour, fit=px(70)))
        parts.append(Text("Live, newest first", width, 16, bold=True))
        if not self.link.heard:
            parts.append(self._note("Press a button or roll a die.", width))
        for event in reversed(self.link.heard):
            entry = _entry(event, width)
            if stacked_height([*parts, entry]) > self.card_room:
                break
            parts.append(entry)
        return parts


def _entry(event: Press | Line, width: float) -> Part:
    if isinstance(event, Press):
        place = "Roller button" if event.pin is None else f"GPIO {event.pin}"
        return Text(f"{place} → {event.action or 'not assigned'}", width, 14, theme.OFFER)
    text = event.text if len(event.text) <= 60 else f"{event.text[:59]}…"
    if event.ignored:
        return Text(f"“{text}” · {event.ignored}", width, 14, theme.DIM)
    return Text(f"“{text}” → {', '.join(map(str, event.rolls))}", width, 14, theme.ACCENT)


def _tail(text: str, most: int) -> str:
    return text if len(text) <= most else f"…{text[1 - most :]}"
