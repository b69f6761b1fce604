"""What can be settled before a game: rule readings, boxes and advantages."""

from functools import partial

from content import library
from content.figures import Advantage, BookOption
from content.scenario import Scenario
from tabletop.scenarios.campaign import advantages_for, cost
from tabletop.store.box import advantage_prices
from tabletop.ui import theme
from tabletop.ui.common.chip_card import rule_paragraph
from tabletop.ui.common.controls import tick
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, Style, column, grid, row, share
from tabletop.ui.shell import Shell
from tabletop.ui.theme import px


def book_sheet(shell: Shell, width: float) -> Part:
    about = "Our base rules are partly reconstructed. Where your book differs, say so before a new game."
    buttons = []
    for option in library.book_options().values():
        chosen = option.choices.get(shell.settings.options.get(option.id, ""))
        ask = partial(shell.open_sheet, option.name, partial(_book_choices, shell, option))
        detail = chosen or next(iter(option.choices.values()))
        style: Style = "chosen" if detail != next(iter(option.choices.values())) else "plain"
        buttons.append(
            Button(
                option.name,
                share(width, 2),
                ask,
                detail=detail,
                height=px(62),
                style=style,
                size=15,
                align="left",
                name=option.id,
            )
        )
    return column([Text(about, width, 14, theme.DIM), grid(buttons, 2)])


def _book_choices(shell: Shell, option: BookOption, width: float) -> Part:
    current = shell.settings.options.get(option.id, next(iter(option.choices)))

    def pick(choice: str) -> None:
        shell.close_sheet()
        shell.change_settings(options={**shell.settings.options, option.id: choice})

    text = library.texts().get(option.rule)
    ours = Text(f"Our reading ({option.rule}): {text.text}" if text else "", width, 14, theme.DIM)
    buttons = (
        tick(label, key == current, width, partial(pick, key), key) for key, label in option.choices.items()
    )
    return column([ours, *buttons])


def boxes_sheet(shell: Shell, width: float) -> Part:
    chosen = shell.settings.boxes

    def toggle(box: str) -> None:
        shell.change_settings(boxes=tuple(sorted(set(chosen) ^ {box})))

    about = "The market chips and landmarks that you shuffle in. The base game is always in, "
    about += "and so is The Uprising in its own campaigns."
    buttons = (
        tick(box.name, box.id in chosen, width, partial(toggle, box.id), box.id)
        for box in library.boxes().values()
        if box.id != "base"
        and any(c.box == box.id and c.faction in ("market", "landmark") for c in library.chips().values())
    )
    return column([Text(about, width, 14, theme.DIM), *buttons])


def advantages_sheet(
    shell: Shell, scenario: Scenario, chosen: set[str], purse: int | None, width: float
) -> Part:
    """Without a `purse` they are free."""
    prices = advantage_prices(shell.database)
    left = None if purse is None else purse - cost(scenario, chosen, prices)

    def toggle(rule: str) -> None:
        chosen.symmetric_difference_update({rule})
        shell.refresh()

    def line(offer: Advantage) -> Part:
        held = offer.rule in chosen
        action = partial(toggle, offer.rule) if held or left is None or offer.cost <= left else None
        price = f"{offer.cost} renown{' ◇' * (offer.origin == 'stand-in')}"
        return row(
            [tick(price, held, px(136), action, offer.rule), rule_paragraph(offer.rule, width - px(146))], 10
        )

    offers = advantages_for(scenario, prices)
    about = f"{left} of {purse} renown left. They last for this chapter, and do not lower your score."
    guessed = "◇ is a stand-in cost." if any(offer.origin == "stand-in" for offer in offers) else ""
    heading = f"{'They are free in practice.' if purse is None else about} {guessed}"
    return column([Text(heading, width, 15, theme.RENOWN, fit=px(20)), *map(line, offers)])


def table_buttons(shell: Shell, width: float) -> Part:
    book = partial(shell.open_sheet, "Rules as in my book", partial(book_sheet, shell), 680)
    boxes = partial(shell.open_sheet, "Boxes in the market", partial(boxes_sheet, shell), 480)
    half = share(width, 2)
    return row(
        [
            Button("Rules as in my book", half, book, size=14),
            Button("Boxes in the market", half, boxes, size=14),
        ]
    )
