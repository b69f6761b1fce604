"""Lays the table screen out: the bar, the board on the left, and the card above its three buttons."""

from functools import partial

from tabletop.ui import theme
from tabletop.ui.drawing.parts import Box, Part, Text, scrolling
from tabletop.ui.drawing.widgets import Button, Tappable, column, repeating, row
from tabletop.ui.table.active_player import BANNER, decider, decider_banner
from tabletop.ui.table.fixing.fix_panel import FixPanel
from tabletop.ui.table.host import Table
from tabletop.ui.table.menu import sheet_opener
from tabletop.ui.table.overlay_buttons import overlay_buttons
from tabletop.ui.table.top_bar import top_bar
from tabletop.ui.table.tray import tray
from tabletop.ui.table.tutorial import Coach
from tabletop.ui.table.view import View
from tabletop.ui.theme import px


def lay_out(screen: Table, view: View, coach: Coach | None) -> None:
    game, margin, left_width = view.past or screen.session.game, px(theme.MARGIN), screen.left_width
    _left_side(screen, view, coach)
    bar = top_bar(game, screen.faction, screen.width, partial(sheet_opener, screen), screen.peek)
    for button in (part for part in bar.walk() if isinstance(part, Tappable)):
        repeating(button)
    screen.put(bar)
    screen.put(_card(screen, view), left_width + margin, px(theme.BAR) + margin)
    screen.put(_buttons(screen, view), left_width + margin, screen.height - margin - px(theme.FOOT))
    if coach and not view.cover and (advice := coach.advice(game, screen.current)):
        banner = Box(left_width - margin, px(30), theme.mix(theme.PANEL, theme.ACCENT, 0.16), theme.ACCENT)
        banner.centre(Text(advice, banner.width - px(12), 15, align="center", fit=px(22)))
        screen.put(banner, margin, px(theme.BAR + 4))


def _card(screen: Table, view: View) -> Part:
    game, pad = screen.session.game, px(theme.PADDING)
    card, top = Box(px(theme.CARD), screen.card_height, theme.PANEL), pad
    if screen.current is screen.panel and decider(game):
        card.put(decider_banner(game, card.width))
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
    square = partial(Button, height=height, size=20)
    return row(
        [
            repeating(
                square("↶", small, screen.undo if session.can_undo else None, detail="Undo", name="Undo")
            ),
            square(
                "✎",
                small,
                fix if session.game.prompt else None,
                detail="Fix",
                style="chosen" if fixing else "plain",
                name="Fix",
            ),
            Button(view.primary, wide, view.action, height=height, style="primary", size=19, name="Primary"),
        ]
    )


def _left_side(screen: Table, view: View, coach: Coach | None) -> None:
    game, board = screen.session.game, screen.board
    margin, side, width = px(theme.MARGIN), px(theme.TARGET), screen.left_width
    prompt = game.prompt if view.offers and game.prompt and game.prompt.offers else None
    controls = view.controls
    if view.cover:
        screen.put(view.cover, margin, px(theme.BAR) + margin)
    else:
        top = px(theme.BAR + (32 if coach and not coach.finished else 0))
        board.width, board.height, board.foot = width + margin, screen.height - top, side + margin
        screen.put(board, 0, top)
        view.marks.offered |= {offer.at for offer in prompt.offers if offer.at} if prompt else set()
        board.show(view.past or game, view.marks)
        controls = controls + _board_buttons(screen)
        shows = overlay_buttons(screen, width - px(62) - 2 * margin)
        screen.put(shows, width - shows.width, top + margin)
    left = row(controls) if controls else Box(0, 0)
    screen.put(left, margin, screen.height - margin - side)
    if prompt:
        offers = tray(screen, prompt, width - left.width - 2 * margin)
        screen.put(offers, width - offers.width, screen.height - margin - side)
    if screen.session.can_redo and not view.cover:
        redo = Button("↷", px(62), screen.redo, detail="Redo", size=18, name="Redo")
        screen.put(repeating(redo), margin, px(theme.BAR + (40 if coach else 0)) + margin)


def _board_buttons(screen: Table) -> list[Part]:
    side = px(theme.TARGET)
    buttons = [
        Button("+", side, partial(screen.board.step_zoom, 1), size=24, name="Zoom in"),
        Button("−", side, partial(screen.board.step_zoom, -1), size=24, name="Zoom out"),
        Button("↻", side, screen.turn_board, size=22, name="Turn the board"),
    ]
    return [repeating(button) for button in buttons]
