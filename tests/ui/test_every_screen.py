"""Every screen, sheet and panel at both display sizes: no small button, no clipped or covered text."""

import secrets

import pytest
from kivy.base import EventLoop
from kivy.core.window import Window

from tabletop.engine.prompts import Offer, Question
from tabletop.fixes.board import fix_objective
from tabletop.fixes.halt import halt
from tabletop.rules.flow.ending import declare_result
from tabletop.ui.devices.teach_screen import open_teaching
from tabletop.ui.drawing.parts import Box, Text
from tabletop.ui.drawing.widgets import Button
from tabletop.ui.shell import Screen
from tabletop.ui.table.fixing.adding_pages import AddPage
from tabletop.ui.table.fixing.fix_panel import FixPanel
from tabletop.ui.table.panel import Panel
from tabletop.ui.table.panels.offers import WherePanel
from tests.ui.by_touch import play_by_touch, read_steps
from tests.ui.driver import Player
from tests.ui.layout import NINE_MM, faults
from tests.ui.tables import shot, sit_down
from tests.ui.test_playing import begin
from tests.uprising_support import piece, road

pytestmark = pytest.mark.usefixtures("unseen")

# Taps from Home. Each sheet that a stop has a button for is opened as well.
FROM_HOME = [
    ["Shut down"],
    ["My box", "The Uprising", "chips:netorut", "basic:terrain", "promoted:talents", "key:r"],
    ["My box", "The Uprising", "chips:rubble-rouser"],
    ["My box", "Landmarks", "chips:rogue-gunner"],
    ["My box", "Costs", "costs:uprising", "Cancel", "costs:narora", "Cancel", "advantages:graft"],
    ["My box", "Dice", "dice:reward", "Cancel", "Close", "Tiles", "tiles:2"],
    ["My box", "Wave tables", "The Graft 3", "waves:graft-3-wave-4", "stack:0", "Done", "Add…"],
    ["My box", "Wave tables", "Graft co-op 1", "icons:graft-coop-1"],
    ["My box", "Relics", "relics:", "key:a", "card:text", "key:b"],
    ["My box", "Naroran cards", "advancements:pavilion-2"],
    ["My box", "The Graft", "chips:nucleus", "Picture", "key:s", "picture:sd"],
    ["My box", "Export…"],
    ["Reference", "Next page", "key:a", "key:r", "key:m", "rule:armored", "Close", "key:z"],
    ["New game", "graft-3", "Mode:Practice on screen", "Mode:At my table"],
    ["New game", "uprising-6"],
    ["New game", "Endless", "My tracks and charts", "tracks:cp", "Cancel", "charts:uprising", "stack:2"],
    ["New game", "Free play"],
    ["New game", "graft-4", "Primary"],
    ["Campaigns", "The Graft", "graft-2", "Primary", "Back", "graft-1", "Primary"],
    ["New game", "graft-1", "Map", "Tile 5", "Other"],
]
# Taps from a game in progress.
FROM_THE_TABLE = [
    ["Show", "Influence", "Routes", "Whose", "Hide"],
    *(["Menu", entry] for entry in ("Factions", "Log", "Dice", "Retry")),
    ["Briefing", "Rules", "Marks", "Events", "Waves"],
    ["Menu", "Stacks"],
    ["Menu", "Rebuild my table", "Primary", "Primary"],
]
NOT_PAGES = ("Export", "Primary", "Undo", "Redo", "Fix", "Menu", "Zoom", "Turn the", "Show", "Abilities")


class Tour:
    def __init__(self, player):
        self.player, self.faults, self.kinds, self.opened = player, set(), set(), set()

    def look(self):
        shell, screen = self.player.shell, self.player.screen
        shown = [*type(screen).__bases__, type(screen)]
        shown += [type(screen.current)] if hasattr(screen, "current") else []
        if isinstance(fix := getattr(screen, "aside", None), FixPanel) and fix.page:
            shown.append(type(fix.page))
        self.kinds |= {*shown, *map(type, shell.sheets)}
        where = shell.sheets[-1].title if shell.sheets else shown[-1].__name__
        self.faults |= {f"{where}: {fault}" for fault in faults(shell)}

    def look_around(self):
        self.look()
        shell, depth = self.player.shell, len(self.player.shell.sheets)
        for button in shell.buttons():
            opens = getattr(button.action, "func", None) == shell.open_sheet
            if opens and (kind := button.name.split(":")[0]) not in self.opened:
                self.opened.add(kind)
                self.player.tap(button.name)
                self.look_around()
                self.player.tap(*["Close"] * (len(shell.sheets) - depth))

    def follow(self, taps):
        for name in taps:
            self.player.tap(name)
            self.look_around()

    def explore_fix(self, most=20):
        """Taps the buttons of Fix's open page, goes on into any new page, and undoes any change."""
        player, table = self.player, self.player.screen
        fix, page, history = table.aside, table.aside.page, table.session.history
        for name in [name for name in player.names() if not name.startswith(NOT_PAGES)][:most]:
            head, known = history.head.id, set(self.kinds)
            if name in player.names():
                player.tap(name)
            self.look()
            if table.aside is fix and fix.page and type(fix.page) not in known:
                self.explore_fix(most=9 if isinstance(fix.page, AddPage) else 2)
            if history.head.id != head:
                table.undo()
            table.briefing, fix.page, fix.happened = None, page, False
            table.open_aside(fix)
            EventLoop.idle()

    def return_to(self, screen):
        screen.aside = None
        self.player.shell.show(screen)
        EventLoop.idle()


def _kinds(base):
    """Those that are shown themselves, and not only as the base of another."""
    for kind in base.__subclasses__():
        if kind.__name__ not in (
            "Page",
            "EntrySheet",
            "CardSheet",
            "PromptPanel",
            "FixPage",
            "ShelfPage",
            "AboutPiece",
        ) and kind.__module__.startswith("tabletop"):
            yield kind
        yield from _kinds(kind)


def _before_a_game(tour):
    player, home = tour.player, tour.player.screen
    tour.look_around()
    for taps in FROM_HOME:
        tour.follow(taps)
        tour.return_to(home)
    tour.follow(["New game", "graft-1", "Mode:At my table", "Primary"])  # its map is half entered by now
    player.says_later = False
    tour.follow(["Practice map", "Start", "Later", "Later", "Later"])
    player.says_later = True
    tour.return_to(home)
    tour.follow(["Hardware"])
    tour.follow([name for name in player.names() if name.startswith("Tab:")])
    open_teaching(player.shell)
    EventLoop.idle()
    tour.follow(["1", "2", "3"])
    tour.return_to(home)


def _in_the_largest_game(tour):
    player = tour.player
    tour.follow(["New game", "graft-3", "Mode:Practice on screen", "Primary"])
    play_by_touch(player, seed=1, until=lambda game: game.state.wave > 1, watch=tour.look)
    table = player.screen
    for taps in FROM_THE_TABLE:
        tour.follow(taps)
        tour.return_to(table)
    tour.follow(["Menu", "Home"])


def _fixing(tour):
    player = tour.player
    tour.follow(["Show me", "Fix"])
    tour.explore_fix()
    for fixed in ("netorut-1", "reetall-1"):
        player.tap_hex(player.game.piece(fixed).at)
        tour.look()
        tour.explore_fix()
        tour.return_to(player.screen)
        player.tap("Fix")
    tour.return_to(player.screen)
    tour.follow(["Menu", "Log", "Log: Move Taproot 2 hexes"])
    tour.return_to(player.screen)
    tour.follow(["Menu", "Home"])


def _at_the_table(tour):
    player = tour.player
    tour.follow(["Show me", "Wait for me", "All at once", "Step 1", "Primary"])
    read_steps(player, tour.look)
    table, prompt = player.screen, player.game.prompt
    table.open_aside(WherePanel(table, prompt, [Offer(f"{q}", "Explore", "", (), at=(q, 0)) for q in (0, 1)]))
    EventLoop.idle()
    tour.follow(["Show", "Turn the board", "Hide", "Primary", "Sound", "Close"])
    player.tap_hex(player.game.piece("taproot-1").at)
    tour.look()
    tour.follow(["Close", "Menu", "Home"])
    tap = player.tap
    player.tap = lambda *names: [(tap(name), tour.look()) for name in names]
    begin(player, "uprising-1")
    player.tap = tap
    play_by_touch(player, seed=1, until=lambda game: game.state.wave > 1, watch=tour.look)
    player.restart()
    tour.look()
    tour.return_to(player.screen)
    player.screen.fix(fix_objective(1, True))
    EventLoop.idle()
    read_steps(player, tour.look)
    tour.look()
    player.screen.fix(declare_result("The tour is over.", False))
    EventLoop.idle()
    play_by_touch(player, seed=1, watch=tour.look)
    tour.follow(["Story"])


def _thinking_ahead(tour):
    player = tour.player
    tour.follow(["Menu", "Home", "New game", "uprising-5", "Mode:Practice on screen", "Primary"])
    play_by_touch(player, seed=1, until=lambda game: game.prompt.question == Question.MARKET)
    read_steps(player)
    shopper = player.game.kit.fortresses[player.game.prompt.faction].name
    tour.follow(["Menu", "Think ahead", "Aids", "Close", "Partner", f"{shopper}:The app", "Close", "Close"])
    tour.follow(["I choose for it"])


def _abilities_and_dice(tour):
    player, home = tour.player, tour.player.screen
    sit_down(player, road(piece("v", "waygate", (2, -1)), piece("e", "harrier", (2, 0), "heirs")))
    tour.follow(["unstable:w", "unstable:v"])
    sit_down(player, shot(3, module=True))
    tour.follow(["Primary", "motility"])
    tour.return_to(home)


def _after_mishaps(tour):
    player = tour.player
    tour.follow(["Menu", "Home", "Show me"])
    read_steps(player)
    player.screen.fix(halt("Move a faction’s units."))
    EventLoop.idle()
    read_steps(player)
    tour.follow(["Bug report", "Close"])
    player.quit()
    player.database.path.write_bytes(b"damaged")
    player.launch()
    tour.look()
    tour.follow(["Start afresh"])


@pytest.mark.parametrize("size", NINE_MM)
def test_every_screen_is_laid_out_soundly(tmp_path, monkeypatch, size):
    monkeypatch.setattr(secrets, "randbelow", lambda _: 5)
    tour = Tour(Player(tmp_path, size))
    try:
        assert tuple(Window.size) == size
        _before_a_game(tour)
        _in_the_largest_game(tour)
        _fixing(tour)
        _at_the_table(tour)
        _thinking_ahead(tour)
        _abilities_and_dice(tour)
        _after_mishaps(tour)
    finally:
        tour.player.quit()

    missed = [
        f"{kind.__name__}: not visited"
        for kind in {*_kinds(Screen), *_kinds(Panel)} - tour.kinds
        if not kind.__subclasses__()
    ]
    found = sorted([*tour.faults, *missed])
    assert not found, "\n".join(found)


def test_the_check_finds_each_kind_of_fault(player):
    def body(width):
        box = Box(width, 100)
        box.put(Button("Small", 47, None), 300)
        box.put(Text("One", 100))
        box.put(Text("Two", 100), 5, 5)
        box.put(Text("Low", 100), 0, 95)
        box.put(Text("Unbreakable", 40), 150)
        return box

    player.shell.open_sheet("Faults", body)
    EventLoop.idle()

    assert set(faults(player.shell)) >= {
        "button 'Small' is 47×48",
        "text 'One' overlaps text 'Two'",
        "text 'Low' is clipped",
        "text 'Unbreakable' breaks a word",
    }
