"""Thinking ahead: “What would you do?”, the way to the partner, and turning each aid off."""

from functools import partial
from typing import TYPE_CHECKING, Any

from tabletop.engine.prompts import Option, Prompt
from tabletop.rules.wording import capital, name, place
from tabletop.ui import theme
from tabletop.ui.common.controls import section, tick
from tabletop.ui.drawing.parts import Advisory, Box, Part, Text
from tabletop.ui.drawing.widgets import Button, column, icon_button, row, share
from tabletop.ui.table.host import AIDS, Table
from tabletop.ui.table.panels.board import BoardPanel
from tabletop.ui.table.seats import seats_sheet
from tabletop.ui.theme import px

if TYPE_CHECKING:
    from tabletop.bots.planner import Suggestion

HINT = "hint"
DIFFERS = "This plays for the whole game, and the proposal for this turn, so they may differ."


def aids_button(screen: Table) -> Part:
    if screen.session.history.trial_of:
        return Button("Back to my table", px(96), screen.exits.leave, style="offer", size=14)
    return icon_button("lightbulb-on-outline", "Ideas", partial(open_aids, screen), caption="Ideas")


def open_aids(screen: Table) -> None:
    screen.shell.close_sheets()
    screen.shell.open_sheet("Think ahead", partial(_sheet, screen), 620)


def _sheet(screen: Table, width: float) -> Part:
    shell, game, third = screen.shell, screen.session.game, share(width, 3)
    seats = partial(shell.open_sheet, "Who plays?", partial(seats_sheet, screen), 680)
    buttons = [
        Button(
            "Try it out",
            third,
            screen.try_out if screen.may_try_out else None,
            detail="in practice, from here",
            height=px(60),
        ),
        Button(
            "Partner",
            third,
            seats if game.people()[1:] else None,
            detail="the app takes a seat",
            height=px(60),
        ),
        Button(
            "Aids",
            third,
            partial(shell.open_sheet, "Aids", partial(_switches, screen), 560),
            detail="turn them on or off",
            height=px(60),
        ),
    ]
    return column([_hint(screen, width), row(buttons)], 12)


def describe(screen: Table, prompt: Prompt, key: str) -> str:
    game = screen.session.game
    option = next((option for option in prompt.options if option.key == key), None)
    if option is None:
        return next(offer.label for offer in prompt.offers if offer.key == key)
    actor = game.find(option.piece)
    label = f"Attack {option.label}" if option.verb == "attack" else option.label
    where = f"to the {place(game, option.at, actor)}" if option.at and option.verb in ("", "move") else ""
    parts = (name(game, actor) if actor else "", " ".join(filter(None, (label, where))), option.cost)
    return capital(" · ".join(filter(None, parts)))


def _hint(screen: Table, width: float) -> Part:
    """It keeps its height, so that the buttons below stay where they are."""
    holder, adviser, prompt = Box(width, px(150)), screen.shell.adviser, screen.session.game.prompt
    lines: list[Part] = [section("What would you do?", width)]
    if not screen.has_aid(HINT):
        lines.append(Text("This aid is turned off.", width, 16, theme.DIM))
    elif prompt is None or prompt.kind in ("roll", "draw") or screen.briefing:
        lines.append(Text("There is nothing to decide just now.", width, 16, theme.DIM))
    else:
        adviser.ask(HINT, screen.session.game, "tabletop.bots.planner:suggest", 0)
        thinking = adviser.awaits(HINT)
        found: Suggestion | None = adviser.answer(HINT)
        if found is None:
            lines.append(
                Advisory(
                    Text(
                        "Thinking…" if thinking else "The app has no answer to this one.",
                        width,
                        16,
                        theme.DIM,
                    )
                )
            )
        else:
            side = px(130)
            words = [
                Text(describe(screen, prompt, found.key), width - side - px(10), 19, bold=True),
                Text(found.reason, width - side - px(10), 16),
                Text(DIFFERS * _has_proposal(screen), width - side - px(10), 14, theme.DIM),
            ]
            take = Button("Do that", side, partial(screen.answer, prompt.id, found.key), style="offer")
            lines.append(row([column(words, 2), column([take, _showing(screen, found.key, side)])], 10))
    holder.put(column(lines))
    return holder


def _has_proposal(screen: Table) -> bool:
    return isinstance(screen.current, BoardPanel) and screen.current.proposal is not None


def _showing(screen: Table, key: str, width: float) -> Button | None:
    """The sheet hides the board, so a choice that is made there can be looked at first."""
    panel = screen.current
    if not isinstance(panel, BoardPanel):
        return None

    def show(option: Option[Any]) -> None:
        screen.shell.close_sheets()
        panel.set(actor=option.piece, selected=option, proposing=False)()

    option = next((option for option in panel.choices if option.key == key), None)
    return Button("Show me", width, partial(show, option)) if option else None


def _switches(screen: Table, width: float) -> Part:
    off = set(screen.shell.settings.aids_off)

    def turn_off(aids: set[str]) -> None:
        screen.shell.adviser.drop()
        screen.shell.change_settings(aids_off=tuple(sorted(aids)))
        screen.settle()

    ticks = [
        tick(label, aid not in off, width, partial(turn_off, off ^ {aid}), f"aid:{aid}")
        for aid, label in AIDS.items()
    ]
    both = [
        Button("All on", share(width, 2), partial(turn_off, set())),
        Button("All off", share(width, 2), partial(turn_off, set(AIDS))),
    ]
    return column([*ticks, row(both)])
