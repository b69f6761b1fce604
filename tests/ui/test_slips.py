"""A double tap, a slide, or a touch that a roll overtakes costs nothing."""

import secrets
import shutil

import pytest
from kivy.base import EventLoop

from content import library
from tabletop.bench.hand import Finger
from tabletop.fixes.halt import halt
from tabletop.rules.flow.ending import declare_result
from tabletop.scenarios.campaign import Campaign, Win
from tabletop.store import transfer
from tabletop.store.box import owner_entries, save_entries
from tabletop.store.campaigns import enter_wins
from tabletop.store.history import saved_games
from tabletop.store.inputs import Chance
from tabletop.store.maps import save_map
from tabletop.ui.board.board_view import BoardView
from tabletop.ui.devices.teach_screen import open_teaching
from tabletop.ui.drawing.widgets import Tappable
from tabletop.ui.shell import Sheet
from tests.store.test_failing_disk import ENTRIES
from tests.ui.by_touch import play_by_touch, read_steps
from tests.ui.driver import Player
from tests.ui.test_every_screen import FROM_HOME, FROM_THE_TABLE
from tests.ui.test_playing import begin

pytestmark = pytest.mark.usefixtures("unseen")

QUICK = 0.15  # seconds between the two halves of a double tap


@pytest.fixture(autouse=True)
def same_luck_and_no_way_out(monkeypatch, tmp_path):
    monkeypatch.setattr(secrets, "randbelow", lambda _: 5)
    monkeypatch.setattr("tabletop.ui.common.power.stopTouchApp", lambda: None)
    monkeypatch.setenv("HOME", str(tmp_path))  # where an export goes


def tap_again(player, point, after=QUICK):
    player.look(after)
    Finger(point).lift()
    EventLoop.idle()


def head(player):
    return player.screen.session.history.head.id


def at_a_roll(player):
    player.tap("Show me")
    read_steps(player)
    assert player.game.prompt.kind == "roll"


def test_a_double_tap_on_amber_answers_one_question_and_a_later_tap_the_next(player):
    at_a_roll(player)
    amber = player.button("Primary").middle
    player.touch(*amber)
    once, shown = head(player), player.text()

    tap_again(player, amber)
    assert (head(player), player.text()) == (once, shown)
    tap_again(player, amber, after=0.25)
    assert (head(player), player.text()) != (once, shown)


def test_enter_is_guarded_as_amber_is(player):
    at_a_roll(player)
    player.press_key("\r")
    once, shown = head(player), player.text()
    player.look = lambda: None
    player.press_key("\r")
    assert (head(player), player.text()) == (once, shown)


@pytest.mark.parametrize("finger_first", [False, True])
def test_a_touch_that_a_roll_overtakes_does_nothing(player, finger_first):
    at_a_roll(player)
    amber = player.button("Primary").middle
    player.look()
    finger = Finger(amber) if finger_first else None
    player.screen.submit(Chance(source="roller"))
    EventLoop.idle()
    rolled, shown = head(player), player.text()

    player.look(2 if finger_first else QUICK)
    (finger or Finger(amber)).lift()
    EventLoop.idle()
    assert (head(player), player.text()) == (rolled, shown)


def test_sliding_across_a_button_is_not_a_tap_but_a_wobble_is(player):
    home, (x, y) = player.screen, player.button("New game").middle
    player.look()
    player.drag((x - 60, y), (x + 60, y))
    assert player.screen is home
    player.drag((x, y), (x + 6, y))
    assert player.screen is not home


def test_quick_repeats_on_a_key_that_stays_the_same_all_count(player):
    player.tap("Reference", "key:l")
    tap_again(player, player.button("key:l").middle)
    assert "ll|" in player.text().lower()

    player.tap("Back")
    at_a_roll(player)
    start = head(player)
    play_by_touch(player, seed=1, until=lambda _: head(player) >= start + 3)
    for _ in range(head(player) - start):
        tap_again(player, player.button("Undo").middle)
    assert head(player) == start


def test_two_quick_taps_on_a_unit_send_two(player):
    player.tap("New game", "graft-1", "Mode:Practice on screen", "Primary")
    play_by_touch(player, seed=1, until=lambda game: game.prompt.question == "prep")
    worms = next(option.key for option in player.game.prompt.options if option.chip == "rotten-worms")
    point = player.button(worms).middle
    player.touch(*point)
    tap_again(player, point)
    assert [piece.chip for piece in player.game.pieces("graft", "stack")] == ["rotten-worms"] * 2


def test_a_double_tap_on_retry_starts_nothing_and_retry_keeps_the_old_game(player):
    at_a_roll(player)
    old = player.screen.session.history.game
    player.tap("Menu")
    point = player.button("Retry").middle
    player.touch(*point)
    tap_again(player, point)
    assert [game.id for game in saved_games(player.database)] == [old]

    player.tap("Start again")
    assert [game.id for game in saved_games(player.database)] == [old + 1, old]


# Confirmations


def with_things_to_lose(player):
    for _ in range(6):
        enter_wins(player.database, Campaign("graft"), [Win(scenario="graft-1", earned=1)])
        player.tap("Show me", "Menu", "Home")
    save_entries(player.database, ENTRIES)
    save_map(player.database, "graft-1", library.practice_map("graft-1"))
    transfer.write_box(transfer.gather(player.database), player.home / "tabletop-box.yaml")


def assert_no_yes_opens_under_it(player, opener):
    """Wherever on the opener the finger lands, and however slowly it taps again."""
    button, sheets = player.button(opener), list(player.shell.sheets)
    player.scroll_to(button)
    for across, up in [(a, u) for a in (0.02, 0.25, 0.5, 0.75, 0.98) for u in (0.05, 0.5, 0.95)]:
        point = button.x + across * button.width, button.y + up * button.height
        if button not in player.shell.uppermost().under(point):
            continue  # scrolled out of sight
        player.touch(*point)
        yeses = [other for other in player.shell.buttons() if other.commits]
        assert yeses, opener
        assert not any(yes.contains(point) for yes in yeses), (opener, across, up)
        player.shell.sheets = list(sheets)
        player.shell.repaint()
        EventLoop.idle()


@pytest.mark.parametrize("size", [(800, 480), (1280, 720)])
@pytest.mark.parametrize(
    ("path", "openers"),
    [
        ([], ["Shut down"]),
        (["Saved games"], [f"Delete {n}" for n in range(1, 7)]),
        (["Campaigns"], [f"Delete The Graft · campaign {n}" for n in range(1, 7)]),
        (["My box", "Costs", "costs:uprising"], ["Forget"]),
        (["My box", "Import…"], ["tabletop-box.yaml"]),
        (["New game", "graft-1", "Map", "Other", "Start again"], ["Forget my map"]),
        (["New game", "graft-2", "Map", "Tile 1", "Primary"], ["Primary"]),
        (["Continue", "Menu"], ["Retry", "Shut down"]),
    ],
)
def test_no_confirmation_opens_its_yes_under_the_finger(tmp_path, size, path, openers):
    player = Player(tmp_path, size)
    try:
        with_things_to_lose(player)
        player.tap(*path)
        for opener in openers:
            assert_no_yes_opens_under_it(player, opener)
    finally:
        player.quit()


def test_starting_afresh_does_not_open_its_yes_under_the_finger(player):
    player.quit()
    player.database.path.write_bytes(b"damaged")
    player.launch()
    assert_no_yes_opens_under_it(player, "Start afresh")


def test_amber_tapped_over_and_over_saves_no_stand_in_as_the_owners(player):
    player.says_later = False
    player.tap("New game", "uprising-2", "Mode:At my table", "Primary")
    while "Start" not in player.names():
        player.tap("Primary")
    amber, asked = player.shell.finger, 0
    player.tap("Start")
    for _ in range(25):
        player.touch(*amber)
        asked += "does yours say this?" in player.text()
    assert asked > 1
    assert owner_entries(player.database).chips == {}


# Every button of every screen


class Doubler:
    """Opens a saved home afresh for each button of a screen, and taps that button twice."""

    def __init__(self, folder, monkeypatch):
        self.folder, self.faults, self.kinds, self.done, self.hit = folder, [], set(), set(), []
        for kind in (Tappable, BoardView, Sheet):
            monkeypatch.setattr(kind, "tapped", self._spy(kind.tapped))

    def _spy(self, tapped):
        return lambda part, point: self.hit.append(part) or tapped(part, point)

    def open(self, home, taps):
        shutil.rmtree(self.folder / "trial", ignore_errors=True)
        player = Player(shutil.copytree(home, self.folder / "trial"))
        player.tap(*["Primary"] * (hasattr(player.screen, "session") and player.primary() == "Carry on"))
        for tap in taps:
            player.tap(tap) if isinstance(tap, str) else tap(player)
        return player

    def double_tap_each(self, home, taps):
        player = self.open(home, taps)
        self.kinds |= {type(player.screen), type(getattr(player.screen, "current", None))}
        self.kinds |= set(map(type, player.shell.sheets))
        shown = where(player)[0]
        fresh = [
            (n, b.name) for n, b in enumerate(player.shell.buttons()) if (shown, b.name) not in self.done
        ]
        self.done |= {(shown, name) for _, name in fresh}
        for index, name in fresh:
            before = where(player), player.text()
            player.says_later = False
            self._double_tap(player, player.shell.buttons()[index])
            if (where(player), player.text()) != before or len(player.shell.buttons()) <= fresh[-1][0]:
                player.quit()
                player = self.open(home, taps)
            assert where(player)[0] == shown, name
        player.quit()

    def _double_tap(self, player, button):
        player.scroll_to(button)
        point, before = button.middle, where(player)
        player.touch(*point)
        after = where(player)
        under = player.shell.uppermost().under(point)
        if after != before and any(getattr(part, "commits", False) for part in under):
            self.faults.append(f"{before[0]}: {button.name} opens a yes under the finger")
        self.hit.clear()
        tap_again(player, point)
        twin = self.hit and button.repeats and getattr(self.hit[0], "repeats", "") == button.repeats
        if self.hit and not twin and getattr(self.hit[0], "name", None) != button.name:
            self.faults.append(
                f"{before[0]}: {button.name} went on to {getattr(self.hit[0], 'name', self.hit[0])}"
            )
        elif self.hit and after != before and not may_repeat(button, before, after):
            self.faults.append(f"{before[0]}: {button.name} was taken twice")


def where(player):
    """What is on show, and how far the game has got."""
    shell, screen = player.shell, player.screen
    panel = getattr(screen, "current", None)
    page = getattr(panel, "page", None)
    kinds = [type(part).__name__ for part in (screen, panel, page, *shell.sheets)]
    title = shell.sheets[-1].title if shell.sheets and type(shell.sheets[-1]) is Sheet else ""
    return (*kinds, title), panel and head(player), page if isinstance(page, int) else None


def may_repeat(button, before, after):
    in_prep = "PrepPanel" in before[0] and "PrepPanel" in after[0] and button.name != "Primary"
    in_fix = "FixPanel" in before[0] and before[0] == after[0]
    return button.name in ("Undo", "Redo") or in_prep or in_fix


@pytest.fixture
def doubler(tmp_path, monkeypatch):
    doubler = Doubler(tmp_path, monkeypatch)
    yield doubler
    assert doubler.done
    assert not doubler.faults, "\n".join(doubler.faults)


def each_start(paths):
    return list(dict.fromkeys(tuple(path[:n]) for path in paths for n in range(len(path) + 1)))


def test_a_double_tap_on_every_button_before_a_game(tmp_path, doubler):
    (home := tmp_path / "home").mkdir()
    hardware = [["Hardware", "Tab:Roller"], ["Hardware", lambda player: open_teaching(player.shell)]]
    for taps in each_start([*FROM_HOME, *hardware]):
        doubler.double_tap_each(home, taps)


def test_a_double_tap_on_every_button_of_a_game(tmp_path, doubler):
    homes, player = {}, Player(tmp_path / "home")

    def keep():
        panel = player.screen.panel
        kind = type(panel), type(player.screen.current), getattr(panel, "proposing", False)
        if kind not in homes:
            homes[kind] = shutil.copytree(tmp_path / "home", tmp_path / f"home-{len(homes)}")

    begin(player, "uprising-1")
    play_by_touch(player, seed=1, until=lambda game: game.state.wave > 1, watch=keep)
    player.screen.fix(halt("Move a faction’s units."))
    keep()
    player.screen.undo()
    player.screen.fix(declare_result("It is over.", False))
    EventLoop.idle()
    play_by_touch(player, seed=1)
    player.quit()

    for home in homes.values():
        doubler.double_tap_each(home, [])
    doubler.double_tap_each(tmp_path / "home", ["Saved games"])
    doubler.double_tap_each(tmp_path / "home", ["Saved games", "Open 1"])
    (empty := tmp_path / "empty").mkdir()
    pages = ("Add a piece", "Off the map", "Counters", "Fortress pegs", "Marks", "AI’s choice", "End now")
    on_a_piece = lambda player: player.tap_hex(player.game.piece("netorut-1").at)  # noqa: E731
    paths = [
        *FROM_THE_TABLE,
        ["Step 1"],
        [on_a_piece],
        ["Fix", on_a_piece],
        *(["Fix", page] for page in pages),
    ]
    for taps in each_start(paths):
        doubler.double_tap_each(empty, ["Show me", *taps])
