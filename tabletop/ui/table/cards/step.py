"""A step on the card: who acts, and a line in large type for each thing that the hand must do."""

from collections.abc import Sequence

from tabletop.engine.steps import Step
from tabletop.narration.line import Line, joined
from tabletop.narration.steps import Told
from tabletop.rules.wording import capital
from tabletop.session.retelling import partners_reasons
from tabletop.ui import theme
from tabletop.ui.board.chip_art import portrait
from tabletop.ui.drawing.icons import icon
from tabletop.ui.drawing.parts import Box, Part, Text
from tabletop.ui.drawing.widgets import column, row, stacked_height
from tabletop.ui.theme import Colour, px

DOUBTS = {"stand-in": "◇ A stand-in: check your book", "unconfirmed": "◇ Your book may show some promoted"}
_SIGNS: dict[str, tuple[str, Colour]] = {
    "place": ("tray-arrow-down", theme.ACCENT),
    "move": ("arrow-right-bold", theme.ACCENT),
    "towards": ("arrow-right-bold", theme.ACCENT),
    "remove": ("skull", theme.HEALTH),
    "harm": ("heart-minus", theme.HEALTH),
    "heal": ("heart-plus", theme.GOOD),
    "flip": ("flip-vertical", theme.ACCENT),
    "upgrade": ("shield-plus", theme.ACCENT),
    "counter": ("diamond-stone", theme.SOURCE),
    "peg": ("pin", theme.ACCENT),
    "roll": ("dice-multiple", theme.TEXT),
    "progress": ("star", theme.RENOWN),
    "note": ("information-outline", theme.TEXT),
}


def needs_checking(step: Step) -> bool:
    return any(reason.rule in DOUBTS for reason in step.why)


def big_line(
    picture: str, colour: Colour, text: str, small: str, width: float, size: float = 19, cause: str = ""
) -> Part:
    roomy = size > 16
    sign = icon(picture, 28 if roomy else 20, colour)
    inner = width - sign.width - px(20)
    words = column(
        [
            Text(text, inner, size, colour, bold=True),
            Text(small, inner, 16 if roomy else 14),
            Text(cause, inner, 14, theme.DIM),
        ],
        0,
    )
    box = Box(width, max(words.height, sign.height) + px(10 if roomy else 4), theme.RAISED)
    box.centre(sign, px(7))
    box.centre(words, sign.width + px(14))
    return box


def _line(line: Line, width: float, size: float) -> Part:
    picture, colour = _SIGNS[line.sign]
    small = joined(f"the one {line.which}" * bool(line.which), line.detail)
    size = min(size, 17) if line.sign in ("note", "progress") else size
    if size <= 16:
        return big_line(picture, colour, capital(line.text), joined(small, line.cause), width, size)
    return big_line(picture, colour, capital(line.text), small, width, size, line.cause)


def heading(told: Told, width: float) -> Part:
    found = told.scene.find(told.step.piece)
    inner = width - px(54) if found else width
    words = column([Text(told.step.text, inner, 22, bold=True), Text(told.subtitle, inner, 16, theme.DIM)], 0)
    return row([portrait(*found, 46), words], 8) if found else words


def _aside(note: Told) -> str:
    words = "; ".join([note.step.text, *map(str, note.lines)])
    return ". ".join([words, *(reason.removesuffix(".") for reason in partners_reasons(note.step))])


def step_card(told: Told, width: float, room: float, notes: Sequence[Told] = ()) -> list[Part]:
    """In the largest type that fits `room`. `notes` are steps with nothing to do, which need no page."""
    step, head = told.step, heading(told, width)
    asides = dict.fromkeys(map(_aside, notes))
    flags = [DOUBTS[reason.rule] for reason in step.why if reason.rule in DOUBTS]
    flags += partners_reasons(step)[:1]
    flags += ["The rules leave you a choice: see “Why?”"] * bool(step.ties)
    small = [Text("\n".join(flags), width, 14, theme.OFFER), Text(". ".join(asides), width, 14, theme.DIM)]
    small = [text for text in small if text.height]
    for size in (22, 19, 16):
        lines = column((_line(line, width, size) for line in told.lines), 4)
        if stacked_height([head, lines, *small]) <= room:
            break
    return [head, lines, *small]
