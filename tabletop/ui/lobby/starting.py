"""From a chosen chapter to its game, by way of the map editor, the check of the box and the set-up list."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from content.entries import Entries, corrected
from content.legend import legends
from content.scenario import Kit, Layout, Scenario
from tabletop.engine.game import Game
from tabletop.maps.checks import map_faults
from tabletop.maps.legend import lost_from, on_map
from tabletop.scenarios.campaign import Campaign, Terms
from tabletop.scenarios.setup import Choices, campaign_boxes, fresh_seed, new_game, practice_kit
from tabletop.session.session import Session
from tabletop.store.box import owner_entries, save_entries
from tabletop.store.campaigns import Attempt
from tabletop.store.maps import owner_map
from tabletop.store.settings import BY_APP
from tabletop.ui.box.sitting import Sitting
from tabletop.ui.common.checklist_screen import SetupScreen
from tabletop.ui.drawing.widgets import Action
from tabletop.ui.maps.map_screen import MapScreen
from tabletop.ui.shell import Screen

Play = Callable[[Session], object]


def start_chapter(
    origin: Screen, play: Play, scenario: Scenario, terms: Terms, campaign: Campaign | None = None
) -> None:
    """At the table if it is for a campaign, and otherwise in practice."""
    settings = origin.shell.settings
    choices = Choices(
        seed=fresh_seed(),
        at_table=campaign is not None,
        options=settings.options,
        boxes=campaign_boxes(scenario, settings.boxes) if campaign else settings.boxes,
        advantages=terms.advantages,
        carryover=terms.carryover or {},
    )
    attempt = Attempt(campaign, terms) if campaign else None
    start_on_map(origin, play, scenario.id, practice_kit(scenario.id), choices, attempt)


def start_on_map(
    origin: Screen, play: Play, map_id: str, kit: Kit, choices: Choices, attempt: Attempt | None = None
) -> None:
    """On the owner's map, which a game at the table first asks for. `kit` has the practice map."""
    shell = origin.shell

    def start_on(layout: Layout) -> None:
        start_game(origin, play, partial(owners_game, origin, on_map(kit, layout), choices), attempt, edit)

    def start_on_mine() -> None:
        start_on(owner_map(shell.database, map_id) or kit.layout)

    def edit() -> None:
        edit_map(origin, map_id, kit, start_on_mine, partial(start_on, kit.layout))

    with shell.reporting():
        kit = corrected(kit, owner_entries(shell.database))  # their map may use chips that they added
        mine = owner_map(shell.database, map_id)
        faults = map_faults(on_map(kit, mine), legends()[map_id]) if mine else []
        unentered = choices.at_table and not mine and kit.layout.origin == "stand-in"
        if unentered or (mine and lost_from(kit, mine)) or any(fault.fatal for fault in faults):
            edit()
        else:
            start_on(mine or kit.layout)


def owners_game(origin: Screen, kit: Kit, choices: Choices) -> Game:
    return new_game(kit, replace(choices, entries=owner_entries(origin.shell.database)))


def edit_map(
    origin: Screen, map_id: str, kit: Kit, done: Action | None = None, practice: Action | None = None
) -> None:
    """Back returns to `origin`, and so does Done unless it is given."""
    shell, back = origin.shell, partial(origin.shell.show, origin)
    with shell.reporting():
        kit = corrected(kit, owner_entries(shell.database))
        shell.show(MapScreen(shell, map_id, kit, back, done or back, practice))


def start_game(
    origin: Screen,
    play: Play,
    make: Callable[[], Game],
    attempt: Attempt | None = None,
    edit: Action | None = None,
) -> None:
    """Nothing is saved until the table is laid. Back returns to `origin`.

    `make` sets the game up from the box as it stands, and is called again after each answer about the box.
    """
    shell, game = origin.shell, make()

    def lay_out() -> None:
        shell.show(SetupScreen(shell, game, partial(shell.show, origin), begin, edit))

    def save(entries: Entries) -> bool:
        nonlocal game
        with shell.reporting():
            save_entries(shell.database, entries)
            game = make()
            lay_out()
            return True
        return False

    def begin() -> None:
        rolling = shell.settings.rolling if game.state.at_table else BY_APP
        with shell.reporting():
            play(Session.start(shell.database, game, rolling, attempt))

    if game.state.at_table:
        lay_out()
        Sitting(shell, lambda: game, shell.settings.rolling, save).open()
    else:
        begin()
