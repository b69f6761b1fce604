"""From one screen to another. Only the table is imported at once, since the app mostly opens on it."""

from functools import partial

from content.scenario import Scenario
from tabletop.rules.flow.by_hand import unknown_rules_notice
from tabletop.rules.wording import plural
from tabletop.scenarios.campaign import Campaign
from tabletop.scenarios.setup import fresh_seed
from tabletop.session.session import Session
from tabletop.store.history import delete_game, saved_games
from tabletop.store.settings import Rolling
from tabletop.ui.drawing.parts import Text
from tabletop.ui.shell import Shell
from tabletop.ui.table.briefing_sheet import open_briefing
from tabletop.ui.table.host import Exits
from tabletop.ui.table.table_screen import TableScreen
from tabletop.ui.table.tutorial import Coach


def go_home(shell: Shell) -> None:
    from tabletop.ui.lobby.home_screen import HomeScreen

    shell.show(HomeScreen(shell, partial(begin, shell), partial(resume, shell), partial(_show_me, shell)))


def play(shell: Shell, session: Session, coach: Coach | None = None) -> None:
    history = session.history
    leave = (
        partial(_end_trial, shell, history.game, history.trial_of)
        if history.trial_of
        else partial(go_home, shell)
    )
    exits = Exits(leave, partial(begin, shell), partial(show_campaign, shell))
    shell.show(TableScreen(shell, session, exits, coach))


def begin(shell: Shell, session: Session) -> None:
    """A new game opens on its briefing."""
    play(shell, session)
    if isinstance(shell.screen, TableScreen) and not (session.resumed or session.history.trial_of):
        open_briefing(shell.screen, opening=True)


def _end_trial(shell: Shell, trial: int, game: int) -> None:
    with shell.reporting():
        delete_game(shell.database, trial)
        if all(saved.id != game for saved in saved_games(shell.database)):
            go_home(shell)
            return
        session = Session.open(shell.database, game)
        session.resumed = False  # the player has not been away, so there is nothing to recap
        play(shell, session)


def _show_me(shell: Shell) -> None:
    from tabletop.scenarios.demo import demo_game

    with shell.reporting():
        play(
            shell,
            Session.start(shell.database, demo_game(fresh_seed()), Rolling(ai=True, draws=True)),
            Coach(),
        )


def show_campaign(shell: Shell, campaign: Campaign, chapter: Scenario | None = None) -> None:
    from tabletop.ui.lobby.campaign_screen import CampaignScreen

    shell.show(CampaignScreen(shell, campaign, partial(go_home, shell), partial(begin, shell), chapter))


def resume(shell: Shell, game: int) -> None:
    with shell.reporting():
        session = Session.open(shell.database, game)
        play(shell, session)
        if notice := unknown_rules_notice(session.game):
            shell.open_sheet("A rule is missing", lambda width: Text(notice, width, 16))
        if lost := session.history.lost:
            words = f"It has gone back {plural(lost, 'input')}. Rebuild my table, in the menu, shows where."
            shell.open_sheet("The end of this save is damaged", lambda width: Text(words, width, 16))


def start(shell: Shell) -> None:
    """Opens the game that was last being played, or else Home."""
    before = shell.screen
    with shell.reporting():
        for latest in saved_games(shell.database, 1):
            if not (latest.result or latest.obstacle):
                resume(shell, latest.id)
    if shell.screen is before:
        go_home(shell)
