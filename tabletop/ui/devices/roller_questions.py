"""Asked once about a roller: whether a port is one, and whether a roll was read rightly."""

from functools import partial

from msgspec.structs import replace

from hardware.events import Line, Port
from tabletop.rules.wording import listed
from tabletop.ui import theme
from tabletop.ui.devices.link import Link
from tabletop.ui.devices.teach_screen import open_teaching
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, column, committing, row, share
from tabletop.ui.theme import px


def ask_about_ports(link: Link, ports: list[Port]) -> None:
    """One at a time, until one is chosen."""
    port, *others = ports

    def decline() -> None:
        link.change(replace(link.config, not_rollers=(*link.config.not_rollers, port.path)))
        if others:
            ask_about_ports(link, others)

    words = f"{port.description} is plugged in. Opening it may reset it, so the app asks first."
    use = partial(link.choose_port, port.path)
    _ask(link, "Is this your dice roller?", words, ("No, leave it alone", decline), ("Yes, use it", use))


def ask_about_guess(link: Link, line: Line) -> None:
    def take() -> None:
        if line.text not in ("0", "1"):  # a button's flag looks the same, so the next roll is asked about too
            link.change(replace(link.config, guesses_confirmed=True))
        link.roll(line)

    numbers = listed(map(str, line.rolls))
    title = f"Was that {numbers}?" if line.rolls[1:] else f"Was that a {numbers}?"
    words = f"The roller sent “{line.text}”. If the app has read it rightly, it will not ask again."
    _ask(link, title, words, ("No, teach it", partial(open_teaching, link.shell)), ("Yes, it was", take))


def _ask(link: Link, title: str, words: str, *answers: tuple[str, Action]) -> None:
    shell = link.shell

    def give(action: Action) -> None:
        shell.close_sheet()
        action()

    def body(width: float) -> Part:
        no, yes = (
            Button(label, share(width, 2), partial(give, action), height=px(theme.FOOT), size=18)
            for label, action in answers
        )
        return column([Text(words, width, 16), row([no, committing(yes)])], 12)

    shell.open_sheet(title, body, 480)
