"""The running app with hardware attached, and games that stand at each die."""

import time

from kivy.base import EventLoop

from hardware.config import BUILDS, Config, save_config
from hardware.sieve import THROW_SECONDS
from tabletop.rules.economy.market import market_turns
from tabletop.rules.flow.turn import take_turn
from tabletop.scenarios.corrections import stand_ins
from tabletop.session.session import Session
from tabletop.store.box import put_off
from tabletop.store.settings import Rolling
from tabletop.ui import theme
from tabletop.ui.navigation import play
from tabletop.ui.table.numbers import Badge
from tests.hardware.bench import wait_for
from tests.staging import staged
from tests.support import table
from tests.ui.driver import Player
from tests.uprising_support import piece, road, stock

DEFENDER = piece("d", "militia-defender", (2, 0))
ROUSER = piece("s", "rubble-rouser", (1, -1), extra="upgrades: [attack]")
SPIRE_FIRES = """
hexes: {{path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]], forest: [[1, -1]]}}
wells: [[1, -1]]
factions:
  brawnen: {{ai: true, gate: [5, 0], mark: graft}}
  graft: {{mark: brawnen, advancements: [{advancement}]}}
pieces:
  - {{id: n, chip: nucleus, owner: graft, at: [0, 0], upgrades: []}}
  - {{id: s, chip: mitochondria, owner: graft, at: [1, -1], upgrades: [{upgrades}]}}
  - {{id: b, chip: battleborn, owner: brawnen, at: [1, 0], figures: {{health: 9, movement: 0, attack: 0}}}}
turn: brawnen
"""


def queued(game, task):
    game.then(task)
    return game


def spire_fires(dice=1, *, modular=False):
    advancement = "gene-shaper-4" if modular else ""
    text = SPIRE_FIRES.format(upgrades=", ".join(["attack"] * dice or ["range"]), advancement=advancement)
    return queued(table(text), take_turn("brawnen"))


def game_with(die, rolls=1):
    """A game that comes to this die, or to the offer of it, with no choice on the way."""
    if die == "event":
        return staged(
            {"event_rolls": rolls}, events=[{"low": n, "high": n, "text": f"Event {n}"} for n in range(1, 7)]
        )
    if die == "signing-bonus":
        return queued(
            stock(road(uprising="advancements: [rogue-garrison-1]"), at_table=True), market_turns("uprising")
        )
    if die == "reward":
        return queued(
            road(DEFENDER, piece("e", "harrier", (5, 0), "heirs"), uprising="advancements: [thieves-den-3]"),
            take_turn("uprising"),
        )
    return spire_fires(0, modular=True)


class Table(Player):
    def __init__(self, home, panel, device, build="nine", pace="all", **settings):
        self.panel, self.device = panel, device
        if panel:
            panel.pins = BUILDS[build]
        save_config(
            home,
            Config(pins=BUILDS[build], **{"port": str(device.path), "guesses_confirmed": True, **settings}),
        )
        super().__init__(home, pace=pace)

    def launch(self):
        super().launch()
        self.link = self.shell.hardware
        self.link.start()
        self.until(lambda: len(self.link.statuses) == 2)

    def until(self, condition):
        result = wait_for(condition, EventLoop.idle)
        EventLoop.idle()
        return result

    def play(self, game):
        session = Session.start(self.database, game, Rolling())
        put_off(self.database, session.history.game, stand_ins(session.game.kit))
        play(self.shell, session)
        EventLoop.idle()

    @property
    def head(self):
        return self.screen.session.history.head

    def message(self):
        return "".join(part.plain for part, _, _ in self.shell.message.children) if self.shell.message else ""

    def press(self, *actions, bounces=0):
        for action in actions:
            self.look()
            self.panel.press(action, bounces)
            EventLoop.idle()
            EventLoop.idle()

    def step_until(self, condition):
        for _ in range(30):
            if not self.screen.briefing and condition(self.game.prompt):
                return
            self.press("next")
        raise AssertionError(self.text())

    def send(self, *chunks):
        """A new throw. Returns once the app has dealt with all of it."""
        time.sleep(THROW_SECONDS * 1.2)
        self.link.heard.clear()
        for chunk in chunks:
            self.device.send(chunk)
            time.sleep(0.15 if len(chunks) > 1 else 0)

        def last_line_heard():
            self.device.send(b"over\n")  # again and again, since a flood's chatter is dropped
            return any(getattr(event, "text", "") == "over" for event in self.link.heard)

        self.until(last_line_heard)

    def numbers(self):
        """What each number on screen is on: a button's name, or a hex."""
        shown = {}
        if not self.shell.sheets and self.screen.board in self.screen.walk():
            spots = (spot for spot in self.screen.board.marks.spots if spot.colour == theme.OFFER)
            shown = {int(spot.text): spot.at for spot in spots if spot.text.isdigit()}
        for button in self.shell.buttons():
            shown |= {part.number: button.name for part, _, _ in button.children if isinstance(part, Badge)}
        return shown

    def choose(self, *wanted):
        """Pages with `roll` until one of these has a number, and presses that."""
        for _ in range(20):
            if found := [number for number, what in self.numbers().items() if what in wanted]:
                return self.press(f"face-{found[0]}")
            self.press("roll")
        raise AssertionError(f"{wanted} has no number, among {self.numbers()} on {self.text()}")
