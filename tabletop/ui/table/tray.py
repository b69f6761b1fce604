"""The tray: optional abilities that are legal now, and how each should be handled."""

from functools import partial

from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Offer, Prompt
from tabletop.rules.wording import capital, place
from tabletop.ui import theme
from tabletop.ui.board.marks import Marks
from tabletop.ui.common.chip_card import offer_paragraph
from tabletop.ui.drawing.parts import Part
from tabletop.ui.drawing.widgets import Button, choice_row, column, row, share
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

HABITS = {"": "Stop for it", "always": "Always", "never": "Never stop"}


def by_label(prompt: Prompt) -> list[list[Offer]]:
    """Offers that read the same share a button, and are told apart on the board."""
    grouped: dict[str, list[Offer]] = {}
    for offer in sorted(prompt.offers, key=lambda offer: not offer.stops):
        grouped.setdefault(offer.label, []).append(offer)
    return list(grouped.values())


def _button(screen: Table, prompt: Prompt, offers: list[Offer], width: float) -> Button:
    def take() -> None:
        if len({offer.at for offer in offers}) > 1:
            screen.open_aside(WherePanel(screen, prompt, offers))
        else:
            screen.answer(prompt.id, offers[0].key)

    first = offers[0]
    detail = str(first.price or first.note)
    return Button(first.label, width, take, detail=detail, style="offer", size=14, name=first.key)


def tray(screen: Table, prompt: Prompt, width: float) -> Part:
    groups, side = by_label(prompt), px(theme.TARGET)
    room = width - side - px(theme.GAP)
    shown = groups[: max(int(room // px(128)), 1)]
    each = min(share(room, len(shown)), px(270))
    hidden = len(groups) - len(shown)
    everything = partial(screen.shell.open_sheet, "Optional abilities", partial(_sheet, screen), 640)
    more = Button(
        f"+{hidden}" if hidden else "⋯",
        side,
        everything,
        style="offer" if hidden else "plain",
        name="Abilities",
    )
    return row([*(_button(screen, prompt, offers, each) for offers in shown), more])


def _sheet(screen: Table, width: float) -> Part:
    game, parts = screen.session.game, list[Part]()
    for offers in by_label(game.prompt) if game.prompt else ():
        assert game.prompt is not None
        rule, half = offers[0].rule, share(width, 2) - px(40)
        habit = partial(screen.set_habit, rule)
        habits = choice_row(
            width - half - px(theme.GAP), HABITS, game.state.habits.get(rule, ""), habit, rule
        )
        words = offer_paragraph(offers[0], width)
        parts.append(column([row([_button(screen, game.prompt, offers, half), habits]), words], 3))
    return column(parts, 12)


class WherePanel(Panel):
    def __init__(self, screen: Table, prompt: Prompt, offers: list[Offer]) -> None:
        super().__init__(screen)
        self.prompt, self.offers = prompt, {offer.at: offer for offer in offers if offer.at}

    def view(self) -> View:
        label = next(iter(self.offers.values())).label
        buttons = (
            Button(
                capital(place(self.game, at)),
                self.width,
                partial(self.tap, at),
                size=14,
                align="left",
                name=offer.key,
            )
            for at, offer in self.offers.items()
        )
        card = [self.title(label), self.hint("Which one? Tap it on the board."), *buttons]
        return View(card, "Back", self.screen.close_aside, Marks(targets=set(self.offers)), offers=False)

    def tap(self, at: Hex) -> bool:
        if at in self.offers:
            self.screen.answer(self.prompt.id, self.offers[at].key)
        return at in self.offers
