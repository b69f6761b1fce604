"""What the roll card says about buttons and the roller."""

from functools import partial

from tabletop.engine.prompts import Prompt
from tabletop.ui import theme
from tabletop.ui.devices.link import Link
from tabletop.ui.devices.physical_dice import buttons_for
from tabletop.ui.devices.teach_screen import TITLE, open_teaching
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button


def face_hint(link: Link | None, prompt: Prompt, face: str, *, narrow: bool = False) -> str:
    """For a face on the card: the buttons that give it."""
    buttons = _buttons(link, prompt, face) if link and prompt.dice == 1 else ""
    return f"{'key' if narrow else 'button'} {buttons}" if buttons else ""


def roll_hints(link: Link | None, prompt: Prompt, width: float) -> list[Part]:
    if link is None:
        return []
    lines = [_button_key(link, prompt), _roller_key(prompt) if link.is_ready("roller") else ""]
    parts: list[Part] = [Text(" ".join(filter(None, lines)), width, 14, theme.OFFER)]
    if entered := link.entered(prompt):
        progress = f"So far {' + '.join(entered)}. Now die {len(entered) + 1} of {prompt.dice}."
        parts.insert(0, Text(progress, width, 16, theme.ACCENT, bold=True))
    if link.unplugged:
        parts.append(Text("⚠ The roller is unplugged.", width, 14, theme.HEALTH))
    if link.unread:
        parts.append(
            Text(f"The roller sent “{link.unread[:40]}”, which was not read.", width, 14, theme.HEALTH)
        )
        parts.append(Button(TITLE, width, partial(open_teaching, link.shell)))
    if link.waits_to_be_asked(prompt):
        parts.append(Button("Ask the roller", width, partial(link.ask, prompt)))
    return parts


def _buttons(link: Link, prompt: Prompt, face: str) -> str:
    return " or ".join(map(str, buttons_for(prompt, face, link.wired())))


def _is_plain(prompt: Prompt) -> bool:
    return prompt.bag == list("123456")


def _button_key(link: Link, prompt: Prompt) -> str:
    """Where the faces on the card cannot say it themselves."""
    keys = {face: buttons for face in prompt.bag if (buttons := _buttons(link, prompt, face))}
    if keys and prompt.dice > 1:
        odd = "".join(f"; button {buttons} is {face}" for face, buttons in keys.items() if buttons != face)
        return f"On the buttons, press each die in turn{odd}."
    return "Or press its number." if keys and _is_plain(prompt) else ""


def _roller_key(prompt: Prompt) -> str:
    if _is_plain(prompt) or not all(face.isdigit() for face in prompt.bag):
        return "The roller is ready."
    return f"The roller’s 1 to 6 count as {', '.join(prompt.bag)}."
