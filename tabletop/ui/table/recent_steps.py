"""Fits the latest steps into a question's own card, which saves a page of them."""

from tabletop.engine.prompts import Question
from tabletop.engine.steps import Step
from tabletop.narration.speech import spoken
from tabletop.ui.drawing.parts import Part
from tabletop.ui.drawing.widgets import stacked_height
from tabletop.ui.table.cards.step import needs_checking
from tabletop.ui.table.host import Table
from tabletop.ui.table.panels.steps import close_lines, pace_buttons, step_rows
from tabletop.ui.table.view import View
from tabletop.ui.theme import card_width


def recent_steps_fit(screen: Table, view: View) -> bool:
    steps = [told.step for told in screen.recent]
    state, prompt = screen.session.game.state, screen.session.game.prompt
    shopping = prompt is not None and prompt.question in (Question.MARKET, Question.BUILD)
    if shopping and any(step.is_owed and step.when and step.when[1] != state.phase for step in steps):
        return False  # what is left of an earlier phase is not what this card is for
    if view.cover is not None and any(step.path and step.kind == "do" for step in steps):
        return False  # their arrows would be hidden
    rows = step_rows(screen.recent, card_width(), screen.explain)
    return _has_room(screen, view, *rows) or _fit_closely(screen, view, steps)


def add_recent_steps(screen: Table, view: View) -> None:
    """Puts as many as there is room for above the question."""
    if view.alone:
        return
    rows = step_rows(screen.recent, card_width(), screen.explain)
    steps = [told.step for told in screen.recent]
    if screen.pace == "all" and view.cover is None and any(step.path and step.kind == "do" for step in steps):
        view.controls = [*view.controls, *pace_buttons(screen)]
    view.spoken = " ".join(
        [*(spoken(told) for told in screen.recent if told.step.is_owed), view.spoken]
    ).strip()
    if not _has_room(screen, view, *rows) and _fit_closely(screen, view, steps):
        lines, arrows = close_lines(steps, 1, card_width())
        view.card, view.marks.arrows[:0] = [lines, *view.card], arrows
        return
    while rows and not _has_room(screen, view, *rows):
        rows.remove(next((row for row in rows if not row.step.is_owed), rows[0]))
    view.card = [*rows, *view.card]
    view.marks.arrows[:0] = [row.arrow() for row in rows]


def _has_room(screen: Table, view: View, *above: Part) -> bool:
    parts = [part for part in (*above, *view.card, *view.card_foot) if part.height]
    return stacked_height(parts) <= screen.card_room


def _fit_closely(screen: Table, view: View, steps: list[Step]) -> bool:
    """Close lines save a page but cannot be tapped, so the AI's steps are never set that way."""
    game = screen.session.game
    ours = game.state.phase == "onslaught" and game.state.turn in game.people()
    plain = not any(step.ties or needs_checking(step) for step in steps)
    return ours and plain and _has_room(screen, view, close_lines(steps, 1, card_width())[0])
