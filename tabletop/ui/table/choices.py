"""What can be chosen on a built table screen or sheet, in the order in which numbers are given out."""

from collections.abc import Iterable
from functools import partial

from msgspec import Struct

from tabletop.bots.onslaught import standing
from tabletop.bots.plans import plan_for
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Question
from tabletop.rules.movement.walks import moves_as_hero
from tabletop.ui.drawing.parts import Part
from tabletop.ui.drawing.widgets import Action, Button, Tappable
from tabletop.ui.shell import Sheet
from tabletop.ui.table.awaited_die import THEN, die_on_card
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.board import BoardPanel
from tabletop.ui.table.panels.dice import ModulePanel
from tabletop.ui.table.panels.step import StepPanel
from tabletop.ui.table.panels.steps import StepRow, StepsPanel
from tabletop.ui.table.view import View

NEXT_PAGE = "Next page"
UNNUMBERED = (NEXT_PAGE, "Against you")  # one is turned by `roll`, and the other chooses nothing


class Choice(Struct):
    """A button, a hex, or a button that stands for a hex."""

    name: str
    take: Action | None  # without one it only keeps its number from the others
    button: Tappable | None = None
    at: Hex | None = None


def shows_steps(screen: Table) -> bool:
    return isinstance(screen.current, StepPanel | StepsPanel)


def on_table(screen: Table, view: View) -> list[Choice]:
    offers = _tray(screen, view)
    if shows_steps(screen):  # a result pressed too early must not open Why?
        return offers
    card = _buttons([*view.card, *view.card_foot])
    if isinstance(screen.current, ModulePanel):  # its other keys are dice
        return [choice for choice in card if choice.name in ("yes", "no")]
    if die_on_card(screen):
        others = [choice for choice in card if not choice.name.startswith(THEN)]
        return sorted([*others, *offers], key=lambda choice: choice.name != "Change")
    prompt, hexes = screen.session.game.prompt, [] if view.cover else _hexes(screen, view)
    places = {o.key: o.at for given in (prompt.options, prompt.offers) for o in given} if prompt else {}
    for choice in card:
        choice.at = places.get(choice.name) if places.get(choice.name) in hexes else None
    listed = {choice.at for choice in card}
    board = [Choice(str(at), partial(screen.current.tap, at), at=at) for at in hexes if at not in listed]
    cover = _buttons([view.cover] if view.cover else [], idle=True)  # so that its cards keep their numbers
    controls = [choice for choice in _buttons(view.controls) if isinstance(choice.button, Button)]
    buttons = [*offers, *card] if isinstance(screen.current, BoardPanel) else [*cover, *card, *offers]
    return [*board, *buttons, *controls]


def on_sheet(sheet: Sheet) -> list[Choice]:
    """None on a form, where a number would be taken for a figure or a letter."""
    choices = _buttons([sheet.view] if sheet.view and not sheet.opaque else [])
    return [] if any(choice.name.startswith("key:") for choice in choices) else choices


def _buttons(holders: Iterable[Part], idle: bool = False) -> list[Choice]:
    return [
        Choice(part.name, part.action, part)
        for holder in holders
        for part in holder.walk()
        if isinstance(part, Tappable) and (part.action or idle)
        if part.name not in UNNUMBERED and not isinstance(part, StepRow)  # which has its step's number
    ]


def _tray(screen: Table, view: View) -> list[Choice]:
    prompt = screen.session.game.prompt
    keys = {offer.key for offer in prompt.offers} if prompt else set()
    holders = [*view.card, *view.card_foot, *view.controls, *filter(None, [view.cover])]
    elsewhere = {part for holder in holders for part in holder.walk()}
    return [
        choice
        for choice in _buttons([screen])
        if choice.button and choice.button not in elsewhere
        if choice.name in keys or choice.button.style == "offer"
    ]


def _hexes(screen: Table, view: View) -> list[Hex]:
    panel, game = screen.current, screen.session.game
    if not isinstance(panel, BoardPanel):
        return sorted(view.marks.targets)
    if panel.proposing:  # its arrows have numbers of their own
        return []
    options = sorted(panel.reachable(), key=lambda option: option.key != panel.prompt.default)
    free = list(dict.fromkeys(option.at for option in options if option.at and not option.price))
    farther = sorted(view.marks.targets.difference(free))
    unit = game.find(panel.actor or panel.prompt.piece)
    if unit and panel.prompt.question in (Question.MOVE, Question.OWN_MOVE) and moves_as_hero(game, unit):
        return [*_most_useful(game, unit.id, free), *_most_useful(game, unit.id, farther)]
    return [*free, *farther]


def _most_useful(game: Game, hero: str, hexes: list[Hex]) -> list[Hex]:
    piece = game.piece(hero)
    plan = game.prepared(f"plan:{piece.owner}", lambda: plan_for(game, piece.owner))
    return sorted(hexes, key=lambda at: -standing(plan, piece, at))
