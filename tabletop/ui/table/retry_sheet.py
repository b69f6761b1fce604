"""Playing a scenario again from its set-up, with fresh luck."""

from functools import partial

from tabletop.engine.game import Game
from tabletop.scenarios.corrections import amended
from tabletop.scenarios.rulebook import build_game
from tabletop.scenarios.setup import fresh_seed
from tabletop.session.session import Session
from tabletop.store.box import owner_entries
from tabletop.store.campaigns import Attempt, attempt_of
from tabletop.ui import theme
from tabletop.ui.common.campaign_words import advantage_names, replay_warning
from tabletop.ui.common.checklist_screen import SetupScreen
from tabletop.ui.drawing.parts import Part, Text
from tabletop.ui.drawing.widgets import Action, Button, column, committing, row, share
from tabletop.ui.table.host import Table
from tabletop.ui.theme import px


def offer_retry(screen: Table) -> None:
    shell, history = screen.shell, screen.session.history
    with shell.reporting():
        body = partial(_sheet, screen, attempt_of(shell.database, history.game))
        shell.close_sheets()
        shell.open_sheet(f"Retry {history.kit.scenario.name}", body, 520)


def _sheet(screen: Table, attempt: Attempt | None, width: float) -> Part:
    game, scenario = screen.session.game, screen.session.game.kit.scenario
    if attempt and not attempt.campaign.allows(scenario, attempt.terms):
        words = "The earlier chapters have changed since this game began. Start it from its campaign."
        onward = Button("Campaign", width, partial(screen.exits.show_campaign, attempt.campaign, scenario))
        return column([Text(words, width, 15), onward], 12)
    lines = ["It starts again from the same set-up."]
    if attempt:
        bought = advantage_names(scenario, attempt.terms.advantages)
        lines += [bought and f"You keep {bought}, and pay only once."]
        lines += [replay_warning(attempt.campaign, scenario)]
    lines += [] if game.state.result else ["The game that you are playing stays in Saved games."]
    others: dict[str, Action] = {}
    if game.state.at_table:
        others["Set-up list first"] = partial(_lay_out, screen, attempt)
    if attempt and game.state.result and attempt.campaign.solo and attempt.campaign.purse(scenario):
        others["Other advantages"] = partial(screen.exits.show_campaign, attempt.campaign, scenario)
    buttons = [Button(label, share(width, len(others)), action) for label, action in others.items()]
    again = partial(_begin, screen, attempt)
    return column(
        [
            *(Text(line, width, 15) for line in lines),
            row(buttons) if buttons else None,
            committing(Button("Start again", width, again, height=px(theme.FOOT), style="primary", size=19)),
        ],
        10,
    )


def _set_up_again(session: Session) -> Game:
    state = session.history.first_state()
    state.seed = fresh_seed()
    game = build_game(session.history.kit, state)
    return amended(game, owner_entries(session.history.database))


def _lay_out(screen: Table, attempt: Attempt | None) -> None:
    shell = screen.shell
    with shell.reporting():
        game = _set_up_again(screen.session)
        shell.show(SetupScreen(shell, game, partial(shell.show, screen), partial(_begin, screen, attempt)))


def _begin(screen: Table, attempt: Attempt | None) -> None:
    shell, old = screen.shell, screen.session
    with shell.reporting():
        screen.exits.play(Session.start(shell.database, _set_up_again(old), old.history.rolling, attempt))
