"""Steps and questions as they are said aloud: plain words, digits and punctuation."""

import re

from tabletop.engine.prompts import Prompt
from tabletop.narration.line import Line
from tabletop.narration.steps import Told
from tabletop.rules.wording import capital

_SIGNS = (
    (r"♥(\d+)", r"\1 health"),
    (r"(\d+) × ", r"\1 "),
    (r"×(\d+)", r"times \1"),
    (r"(\d)–(\d)", r"\1 to \2"),
    ("★", ", promoted"),
    (r"\+(?=\d)", "plus "),
    ("−", "minus "),
    ("→", "to"),
    ("%", " percent"),
    ("&", "and"),
    (r" [·–—] ", ", "),
    ("’", "'"),
    (r"\bCP\b", "command points"),
    (r"\s*\([^)]*\)", ""),
    (r"[^\w\s.,:;!?'-]|_", ""),
    (r"\s+", " "),
)


def aloud(*sentences: str) -> str:
    text = " ".join(capital(s.strip()) + "." * (s.strip()[-1] not in ".?!") for s in sentences if s.strip())
    for sign, words in _SIGNS:
        text = re.sub(sign, words, text)
    return text


def spoken(told: Told) -> str:
    """All that the hand needs, and nothing of how it came about."""
    headline, lines = told.step.text, list(told.lines)
    actor = told.scene.name(told.step.piece)
    if told.subtitle and actor in headline:
        headline = headline.replace(actor, f"the {actor} {told.subtitle.removeprefix('the one ')}", 1)
    if lines and lines[0].sign in ("move", "towards") and not lines[0].piece:
        headline += f", {_said(lines.pop(0))}"
    return aloud(headline, *map(_said, lines))


def _said(line: Line) -> str:
    return ", ".join(filter(None, (line.text, f"the one {line.which}" * bool(line.which), line.detail)))


def asked(prompt: Prompt) -> str:
    if prompt.kind == "roll":
        return aloud(prompt.hint if prompt.die != "event" else "", prompt.title)
    return aloud(prompt.title)
