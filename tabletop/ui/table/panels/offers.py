"""Between a tap on an ability and its use: which piece it is for, and what it will destroy."""

from functools import partial

from tabletop.advice.offers import foresee
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Offer, Prompt
from tabletop.rules.wording import capital, name, place
from tabletop.ui import theme
from tabletop.ui.board.marks import Marks
from tabletop.ui.common.chip_card import offer_paragraph
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button
from tabletop.ui.table.cards.step import step_card
from tabletop.ui.table.cards.step_marks import step_marks
from tabletop.ui.table.host import Table
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.view import View
from tabletop.ui.theme import px


def take_one_of(screen: Table, prompt: Prompt, offers: list[Offer]) -> None:
    if len(offers) > 1:
        screen.open_aside(WherePanel(screen, prompt, offers))
    elif offers[0].destroys:
        screen.open_aside(WarningPanel(screen, prompt, offers[0]))
    else:
        screen.answer(prompt.id, offers[0].key)


def _hexes(game: Game, offer: Offer) -> set[Hex]:
    """Where the piece that acts stands, and what it acts on."""
    piece = game.find(offer.piece)
    actor = game.whereabouts(piece) if piece and piece.zone in ("map", "stack") else None
    return {at for at in (actor, offer.at) if at}


class WherePanel(Panel):
    def __init__(self, screen: Table, prompt: Prompt, offers: list[Offer]) -> None:
        super().__init__(screen)
        self.prompt, self.offers = prompt, offers
        hexes = [_hexes(self.game, offer) for offer in offers]
        self.shared = set.intersection(*hexes)
        self.telling = set.union(*hexes) - self.shared

    def view(self) -> View:
        hint = "Which one? Tap it on the board." if self.telling else "Which one?"
        card = [self.title(self.offers[0].label), Text(hint, self.width, 16), *map(self._button, self.offers)]
        marks = Marks(targets=set(self.telling), offered=set(self.shared))
        return View(card, "Back", self.screen.close_aside, marks, offers=False)

    def _button(self, offer: Offer) -> Button:
        game, actor = self.game, self.game.find(offer.piece)
        label = offer.about or (
            place(game, offer.at) if offer.at else name(game, actor) if actor else offer.label
        )
        several = len({other.piece for other in self.offers}) > 1
        by = f"by {name(game, actor)}" if actor and several and name(game, actor) != label else ""
        detail = " · ".join(filter(None, (by, str(offer.price or ""))))
        take = partial(take_one_of, self.screen, self.prompt, [offer])
        return Button(capital(label), self.width, take, detail=detail, align="left", name=offer.key)

    def tap(self, at: Hex) -> bool:
        """Where two units could act on one target, a second tap settles it."""
        if at in self.telling:
            take_one_of(self.screen, self.prompt, [o for o in self.offers if at in _hexes(self.game, o)])
        return at in self.telling


class WarningPanel(Panel):
    """Shows what an ability will destroy. The amber button is the way back."""

    def __init__(self, screen: Table, prompt: Prompt, offer: Offer) -> None:
        super().__init__(screen)
        self.prompt, self.offer, self.foreseen = prompt, offer, foresee(self.game, offer)

    def view(self) -> View:
        offer, width, steps = self.offer, self.width - px(4), self.foreseen.steps
        card: list[Part] = [self.title(f"{offer.label}: this will happen")]
        marks = Marks(chosen=_hexes(self.game, offer))
        for told in steps:
            card += [Text(told.step.text, width, 16, bold=True), *step_card(told, width, 0)[1:]]
            marks.tags += step_marks(told).tags
        if self.foreseen.then or not steps:
            card.append(offer_paragraph(offer, width))
            card.append(Text(self.foreseen.then and f"Next: {self.foreseen.then}", width, 16, theme.DIM))
        take = partial(self.screen.answer, self.prompt.id, offer.key)
        go_on = Button(
            offer.label, self.width, take, detail=str(offer.price or ""), style="risky", name=offer.key
        )
        return View(card, "Back", self.screen.close_aside, marks, [go_on], offers=False)
