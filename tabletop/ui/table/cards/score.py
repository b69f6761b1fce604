"""The result of a game that is played for a score."""

from tabletop.engine.state import count
from tabletop.scenarios.endless import SCORE
from tabletop.session.session import Session
from tabletop.store.scores import best_scores
from tabletop.ui import theme
from tabletop.ui.drawing.parts import Part, Text


def score_card(session: Session, width: float) -> list[Part]:
    game, history = session.game, session.history
    score = count(game.state, SCORE)
    best = best_scores(history.database, game.state.at_table, but=history.game).get(game.people()[0], 0)
    verdict = "★ A new best score" if score > best else f"Your best is {best}." if best else ""
    return [
        Text(str(score), width, 64, theme.ACCENT, bold=True, align="center"),
        Text(f"wave{'' if score == 1 else 's'} survived", width, 22, bold=True, align="center"),
        Text(verdict, width, 17, theme.RENOWN, align="center"),
    ]
