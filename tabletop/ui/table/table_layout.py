"""Lays the table screen out: the bar, the board on the left, and the card above its three buttons."""

from functools import partial

from tabletop.ui import theme
from tabletop.ui.drawing.parts import Box, Part, Text, scrolling
from tabletop.ui.drawing.widgets import Button, column, icon_button, repeating, row
from tabletop.ui.table.active_player import BANNER, decider, decider_banner
from tabletop.ui.table.aids import aids_button
from tabletop.ui.table.fixing.fix_panel import FixPanel
from tabletop.ui.table.host import Table
from tabletop.ui.table.map_tools import map_button, map_tools
from tabletop.ui.table.menu import sheet_opener
from tabletop.ui.table.panels.partner import is_taken_over
from tabletop.ui.table.sound_sheet import sound_button
from tabletop.ui.table.top_bar import top_bar
from tabletop.ui.table.tray import tray
from tabletop.ui.table.tutorial import Coach
from tabletop.ui.table.view import View
from tabletop.ui.theme import px

COACH = 46  # the strip above the board in "Show me"


def lay_out(screen: Table, view: View, coach: Coach | None) -> float:
    """Returns the width of the top bar's title."""
    game, margin, left_width = view.past or screen.session.game, px(theme.MARGIN), screen.left_width
    advice = coach.advice(screen.session.game, screen.current) if coach and not view.cover else ""
    _left_side(screen, view, px(theme.BAR + COACH * bool(coach and not coach.finished)))
    bar, title_room = top_bar(screen, game, partial(sheet_opener, screen))
    screen.put(bar)
    screen.put(_card(screen, view), left_width + margin, px(theme.BAR) + margin)
    screen.put(_buttons(screen, view), left_width + margin, screen.height - margin - px(theme.FOOT))
    if advice:
        banner = Box(
            left_width - margin, px(COACH - 4), theme.mix(theme.PANEL, theme.ACCENT, 0.16), theme.ACCENT
        )
        banner.centre(Text(advice, banner.width - px(12), 16, align="center", fit=banner.height))
        screen.put(banner, margin, px(theme.BAR + 2))
    return title_room


def _card(screen: Table, view: View) -> Part:
    game, pad = screen.session.game, px(theme.PADDING)
    card, top = Box(px(theme.CARD), screen.card_height, theme.PANEL), pad
    if screen.session.history.trial_of:
        banner = Box(card.width, px(BANNER), theme.OFFER)
        banner.centre(
            Text("Trying it out: not your table", card.width, 16, theme.SKY, bold=True, align="center")
        )
        card.outline = theme.OFFER
        card.put(banner)
        top += px(BANNER)
    elif screen.current is screen.panel and decider(game):
        card.put(decider_banner(game, card.width, is_taken_over(screen)))
        top += px(BANNER)
    foot = column(view.card_foot)
    room = card.height - top - pad - (foot.height + px(theme.GAP) if foot.height else 0)
    card.put(scrolling(column(view.card), room), pad, top)
    card.put(foot, pad, card.height - pad - foot.height)
    return card


def _buttons(screen: Table, view: View) -> Part:
    session, small, height = screen.session, px(62), px(theme.FOOT)
    fixing = isinstance(screen.aside, FixPanel)
    fix = screen.close_aside if fixing else lambda: screen.open_aside(FixPanel(screen))
    wide = px(theme.CARD) - 2 * (small + px(theme.GAP))
    square = partial(icon_button, width=small, height=height)
    return row(
        [
            repeating(square("undo", "Undo", screen.undo if session.can_undo else None, caption="Undo")),
            square(
                "pencil",
                "Fix",
                fix if session.game.prompt else None,
                caption="Fix",
                style="chosen" if fixing else "plain",
            ),
            _primary(screen, view, wide, height),
        ]
    )


def _primary(screen: Table, view: View, width: float, height: float) -> Part:
    button = partial(Button, view.primary, width, view.action, height=height, name="Primary")
    if not (view.risky and view.action):
        return button(style="primary", size=19)
    if screen.second_press.awaited:
        return button(style="armed", size=18, detail="Press again")
    return button(style="risky", size=18, detail="Press twice")


def _left_side(screen: Table, view: View, top: int) -> None:
    """Every button is in the strip along the bottom, so that none covers the map."""
    game, board = screen.session.game, screen.board
    margin, side, width = px(theme.MARGIN), px(theme.TARGET), screen.left_width
    prompt = game.prompt if view.offers and game.prompt and game.prompt.offers else None
    controls, strip = list(view.controls), screen.height - margin - side
    if view.cover:
        screen.put(view.cover, margin, px(theme.BAR) + margin)
    else:
        board.width, board.height, board.foot = width + margin / 2, screen.height - top, side + margin
        screen.put(board, 0, top)
        view.marks.offered |= {offer.at for offer in prompt.offers if offer.at} if prompt else set()
        board.show(view.past or game, view.marks)
        if screen.map_tools:
            screen.put(map_tools(screen, width - margin), margin, strip)
            return
        controls.append(map_button(screen))
    deciding = screen.current is screen.panel and game.prompt is not None and game.prompt.kind == "choose"
    if deciding or screen.session.history.trial_of:
        controls.append(aids_button(screen))
    if screen.session.can_redo and not view.cover:
        controls.append(repeating(icon_button("redo", "Redo", screen.redo, caption="Redo")))
    left, right = row(controls) if controls else Box(0, 0), width
    screen.put(left, margin, strip)
    if prompt:  # at the very end, so that no button that comes or goes moves it
        offers = tray(screen, prompt, width - left.width - margin - px(theme.GAP))
        screen.put(offers, width - offers.width, strip)
        right -= int(offers.width) + px(theme.GAP)
    if not view.cover and right - side >= margin + left.width:
        screen.put(sound_button(screen.shell), right - side, strip)
