"""An on-screen keyboard made of our own buttons, since the table has no other."""

from collections.abc import Callable
from functools import partial

from tabletop.ui import theme
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import Button, column, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

ROWS = ("qwertyuiop", "asdfghjkl'", "zxcvbnm")
DIGITS = "1234567890"
LONGEST = 28


def keyboard(
    text: str, width: float, change: Callable[[str], object], *, digits: bool = False, longest: int = LONGEST
) -> Part:
    """The keys alone, each calling `change` with the new text. They need a width of 534 at 800×480."""
    side = share(width, len(DIGITS))

    def key(letter: str) -> Part:
        typed = partial(change, (text + letter)[:longest])
        return Button(letter.upper(), side, typed, size=20, name=f"key:{letter}")

    spaced = partial(change, f"{text.rstrip()} ".lstrip()[:longest])
    rows = [[key(letter) for letter in letters] for letters in (DIGITS,) * digits + ROWS]
    rows[-1].append(Button("Space", 2 * side + px(theme.GAP), spaced, name="key: "))
    rows[-1].append(Button("←", side, partial(change, text[:-1]), size=22, name="key:erase"))
    return column(map(row, rows))


def typed_line(text: str, width: float, placeholder: str = "") -> Part:
    """What has been typed so far."""
    box = Box(width, px(theme.TARGET), theme.SKY, theme.RAISED)
    shown, colour = (f"{text}|", theme.TEXT) if text else (placeholder, theme.FAINT)
    box.centre(Text(shown, width - px(24), 20, colour, fit=px(30)), px(12))
    return box


def capitalised(text: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in text.split(" "))


def ask_name(shell: Shell, title: str, done: Callable[[str], object], text: str = "") -> None:
    """Opens a sheet for typing a name, in which each word gets a capital."""

    def change(typed: str) -> None:
        nonlocal text
        text = capitalised(typed)
        shell.refresh()

    def finish() -> None:
        shell.close_sheet()
        done(text.strip())

    def body(width: float) -> Part:
        ok = Button("OK", px(130), finish if text.strip() else None, style="primary", size=19)
        line = typed_line(text, width - ok.width - px(theme.GAP), "Its name")
        return column([row([line, ok]), keyboard(text, width, change, digits=True)])

    shell.open_sheet(title, body, 720)
