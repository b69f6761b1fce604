"""The tray: optional abilities that are legal now, and how each should be handled."""

from functools import partial

from tabletop.advice.offers import abilities, best_first
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Offer, Prompt
from tabletop.ui import theme
from tabletop.ui.common.chip_card import offer_paragraph
from tabletop.ui.common.controls import section
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Button, choice_row, column, grid, row, share
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.offers import take_one_of
from tabletop.ui.theme import px

HABITS = {"": "Stop for it", "always": "Always", "never": "Never stop"}
SLOT = 133  # two fit even beside Redo, so that no button changes its size or its place


def _button(screen: Table, prompt: Prompt, offers: list[Offer], width: float) -> Button:
    first = offers[0]
    if len(offers) > 1:
        same_price = all(offer.price == first.price for offer in offers)
        details = [str(first.price or "") * same_price, f"{len(offers)} choices"]
    else:
        details = [str(first.price or ""), first.note, first.about]
    one_line = Text("Ag", width, 14).height
    # Whatever does not fit is left out, never squeezed: the board shows which piece it is.
    detail = next((d for d in details if d and Text(d, width - px(8), 14).height <= one_line), "")
    take = partial(take_one_of, screen, prompt, offers)
    return Button(first.label, width, take, detail=detail, style="offer", name=first.key)


def _in_their_places(screen: Table, shown: list[list[Offer]], slots: int) -> list[list[Offer] | None]:
    """Within a turn, an ability stays in the slot where it first appeared."""
    state = screen.session.game.state
    turn, by_ability = (state.wave, state.phase, state.turn), {(o[0].rule, o[0].label): o for o in shown}
    earlier = screen.tray_places.get(turn, [])
    places = [ability if ability in by_ability else None for ability in (*earlier, *[None] * slots)][:slots]
    for ability in by_ability:
        if ability not in places:
            places[places.index(None)] = ability
    screen.tray_places = {turn: places}
    return [by_ability[ability] if ability else None for ability in places]


def tray(screen: Table, prompt: Prompt, width: float) -> Part:
    side, gap = px(theme.TARGET), px(theme.GAP)
    groups = abilities(prompt) if screen.session.unruled else best_first(screen.session.game, prompt)
    slots, each = max(int((width - side + 2) // (px(SLOT) + gap)), 1), min(px(SLOT), width - side - gap)
    hidden = max(len(groups) - slots, 0)
    everything = partial(screen.shell.open_sheet, "Optional abilities", partial(_sheet, screen), 640)
    more = Button(
        f"+{hidden}" if hidden else "⋯",
        side,
        everything,
        style="offer" if hidden else "plain",
        name="Abilities",
    )
    placed = _in_their_places(screen, groups[:slots], slots)
    return row(
        [*(_button(screen, prompt, offers, each) if offers else Part(each, side) for offers in placed), more]
    )


def _sheet(screen: Table, width: float) -> Part:
    game, parts = screen.session.game, list[Part]()
    for offers in best_first(game, game.prompt) if game.prompt else ():
        assert game.prompt is not None
        rule, half = offers[0].rule, share(width, 2) - px(40)
        risky = any(offer.destroys for offer in offers)
        allowed = {habit: label for habit, label in HABITS.items() if not (risky and habit == "always")}
        now = game.state.habits.get(rule, "")
        habits = choice_row(
            width - half - px(theme.GAP),
            allowed,
            now if now in allowed else "",
            partial(screen.set_habit, rule),
            rule,
        )
        words = offer_paragraph(offers[0], width)
        parts.append(column([row([_button(screen, game.prompt, offers, half), habits]), words], 3))
    return column(parts, 12)


def abilities_on(screen: Table, at: Hex, width: float) -> Part | None:
    """What the piece on a hex can do now, or have done to it."""
    game, prompt = screen.session.game, screen.session.game.prompt
    if prompt is None or screen.current is not screen.panel:
        return None
    here = {
        p.id for p in game.state.pieces.values() if p.zone in ("map", "stack") and game.whereabouts(p) == at
    }
    own = ([o for o in offers if o.piece in here or o.at == at] for offers in abilities(prompt))
    buttons = [_button(screen, prompt, offers, share(width, 2)) for offers in own if offers]
    return column([section("You can now", width), grid(buttons, 2)], 2) if buttons else None
