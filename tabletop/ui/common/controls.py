"""Small controls that several screens share."""

from collections.abc import Callable

from msgspec.structs import replace

from tabletop.store.settings import Rolling
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, choice_row, column, committing, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px


def tick(label: str, on: bool, width: float, action: Action | None, name: str) -> Button:
    label = f"{'☑' if on else '☐'} {label}"
    return Button(label, width, action, style="chosen" if on else "plain", size=15, align="left", name=name)


def confirm(shell: Shell, title: str, words: str, no: str, yes: str, action: Action) -> None:
    def agree() -> None:
        shell.close_sheet()
        with shell.reporting():
            action()
        shell.refresh()

    def body(width: float) -> Part:
        half = share(width, 2)
        buttons = row([Button(no, half, shell.close_sheet), committing(Button(yes, half, agree))])
        return column([Text(words, width, 15), buttons], 12)

    shell.open_sheet(title, body, 440)


def section(title: str, width: float) -> Text:
    return Text(title.upper(), width, 14, theme.DIM, bold=True)


def rolling_rows(
    rolling: Rolling, change: Callable[[Rolling], object], width: float, ai: bool = True
) -> Part:
    def line(field: str, label: str, by_hand: str) -> Part:
        def pick(by_app: bool) -> None:
            change(replace(rolling, **{field: by_app}))

        choices = choice_row(
            width - px(106), {False: by_hand, True: "The app"}, getattr(rolling, field), pick, label
        )
        return row([Text(label, px(100), 15), choices])

    return column(
        [
            line("mine", "My dice", "I roll"),
            line("ai", "The AI’s dice", "I roll") if ai else None,
            line("draws", "Draws", "I draw"),
        ]
    )
