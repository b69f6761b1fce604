"""A chip's talents: tap one to take it off, or type a few letters to add one."""

import re
from collections.abc import Callable
from functools import cache, partial

from content import library
from content.spelling import slug
from tabletop.engine.rule import RULES, Talent, parse_talent
from tabletop.ui import theme
from tabletop.ui.common.keyboard import capitalised, keyboard, typed_line
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, column, grid, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px

COLUMNS = 5


@cache
def known_talents() -> dict[str, str]:
    """Each as it is printed, with 1 for any number."""
    texts = library.texts()
    found = {
        rule.id: rule.name + " 1" * (rule.id in texts and "#" in texts[rule.id].text)
        for rule in RULES.values()
        if issubclass(rule, Talent)
    }
    sides = (side for chip in library.chips().values() for side in (chip.basic, chip.promoted) if side)
    found |= {
        parse_talent(talent)[0]: re.sub(r"\d+", "1", talent) for side in sides for talent in side.talents
    }
    return dict(sorted(found.items()))


def matching(typed: str, names: dict[str, str]) -> list[str]:
    """The keys whose names have the letters, those that start with them first."""
    wanted = slug(typed)
    found = [key for key, name in names.items() if wanted and wanted in slug(name)]
    return sorted(found, key=lambda key: not parse_talent(names[key])[0].startswith(wanted))


def open_talents(
    shell: Shell, held: Callable[[], tuple[str, ...]], change: Callable[[tuple[str, ...]], object]
) -> None:
    typed = ""

    def retype(text: str) -> None:
        nonlocal typed
        typed = text
        shell.refresh()

    def toggle(talent: str) -> None:
        change(tuple(t for t in held() if t != talent) if talent in held() else (*held(), talent))
        retype("")

    def body(width: float) -> Part:
        each, names = share(width, COLUMNS), known_talents()
        borne = {parse_talent(talent)[0] for talent in held()}
        worn = [
            Button(f"{t} ✕", each, partial(toggle, t), size=14, style="chosen", name=f"off:{t}")
            for t in held()
        ]
        found = [key for key in matching(typed, names) if key not in borne]
        offers = [
            Button(
                re.sub(r"\d+", "#", names[key]),
                each,
                partial(toggle, names[key]),
                size=14,
                style="offer",
                name=f"on:{key}",
            )
            for key in found[:COLUMNS]
        ]
        if typed.strip() and len(offers) < COLUMNS and slug(typed) not in {*names, *borne}:
            offers.append(
                Button(
                    "As typed",
                    each,
                    partial(toggle, capitalised(typed.strip())),
                    detail="played by hand",
                    size=14,
                )
            )
        side = px(theme.TARGET)
        tip = row([Part(0, side), Text("The talents that match appear here.", width - px(8), 14, theme.DIM)])
        done = Button("Done", each, shell.close_sheet, style="primary", size=19)
        line = row(
            [typed_line(typed, width - each - px(theme.GAP), "Type a few letters to add a talent"), done]
        )
        return column(
            [
                grid(worn, COLUMNS) if worn else Part(0, side),
                line,
                row(offers) if offers else tip,
                keyboard(typed, width, retype),
            ]
        )

    shell.open_sheet("Talents", body, 760)
