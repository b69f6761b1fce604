"""My box, by touch alone."""

from pathlib import Path

import pytest

from content import library
from content.entries import split
from tabletop.rules.economy.market import EARTHSCAPE_ON_OFFER, EARTHSCAPES, deal_offering
from tabletop.store import transfer
from tabletop.store.box import owner_entries
from tabletop.store.maps import save_map
from tests.ui.by_touch import give, read_steps
from tests.ui.mapping import enter_map
from tests.ui.test_campaigns import prepare

BUDGET = 150


def asked(player):
    return player.shell.sheets[-1].title if "Later" in player.names() else ""


def entered(player):
    return owner_entries(player.database)


def lay_out(player):
    while not hasattr(player.screen, "session"):
        player.tap("Primary")


def start(player):
    save_map(player.database, "uprising-1", library.practice_map("uprising-1"))
    player.tap("New game", "uprising-1", "Mode:At my table", "Primary")
    lay_out(player)


def play_to(player, question):
    """Takes the first of whatever is drawn, and passes wherever it can."""
    while True:
        prompt = player.game.prompt
        if prompt.question == question:
            break
        give(player, next((option for option in prompt.legal() if option.closes), prompt.legal()[0]).key)
    if not asked(player):
        read_steps(player)


def pick(player, chip):
    player.tap(next(option.key for option in player.game.prompt.options if option.chip == chip))


def keys(player, *values):
    player.tap(*(f"={value}" for value in values))


def type_in(player, text):
    player.tap(*(f"key:{letter}" for letter in text))


def stacked(player, chip):
    return [
        piece for piece in player.game.state.pieces.values() if piece.chip == chip and piece.zone == "stack"
    ]


def test_a_stand_in_is_corrected_mid_game_and_undone(player):
    start(player)
    play_to(player, "prep")
    player.tap("Menu", "My box", "The Uprising", "chips:militia-ranger")
    keys(player, 4, 1, 6)  # cost, reward, health
    player.tap("Keep entry")
    read_steps(player)
    pick(player, "militia-ranger")
    assert [unit.health for unit in stacked(player, "militia-ranger")] == [6]
    assert player.game.faction("uprising").cp == 5 - 4
    assert entered(player).chips["militia-ranger"].origin == "owner"
    player.tap("Undo")
    read_steps(player)
    player.tap("Undo")
    assert player.game.kit.chips["militia-ranger"] == library.chips()["militia-ranger"]
    assert not entered(player).chips


def test_a_printed_chip_is_corrected_from_the_menu(player):
    start(player)
    play_to(player, "prep")
    player.tap(
        "Menu", "My box", "Grovetenders", "chips:war-briar", "basic:health", "Tens", "=12", "basic:talents"
    )
    type_in(player, "arm")
    player.tap("on:armored", "Done", "Keep entry")
    assert [unit.health for unit in stacked(player, "war-briar")] == [12, 12]
    assert "Armored" in player.game.printed_talents(stacked(player, "war-briar")[0])
    player.tap("Undo")
    assert player.game.kit.chips["war-briar"] == library.chips()["war-briar"]


def test_not_listed_adds_a_chip_and_draws_it(player):
    start(player)
    play_to(player, "starting-merc")
    player.tap("Not listed")
    type_in(player, "sky rat")
    player.tap("New chip")
    keys(player, 2, 1, 0)
    player.tap("Keep entry")
    assert "at least 1 health" in player.text()
    player.tap("basic:health", "=3", "Keep entry")
    assert "sky-rat" in [piece.chip for piece in player.game.pieces("uprising", "barracks")]
    chip = entered(player).chips["sky-rat"]
    assert (chip.name, chip.basic.cost, chip.basic.health) == ("Sky Rat", 2, 3)


def test_dice_tiles_icons_and_rows_are_entered_and_forgotten_from_home(player):
    player.tap("My box", "Dice", "dice:spire-capacity")
    keys(player, 1, 2, 2, 2, 3, 4)
    player.tap(
        "Keep entry", "Close", "Tiles", "tiles:1", "hex:0,-1", "=water", "Add well", "Keep entry", "Close"
    )
    player.tap("Wave tables", "The Graft 4", "icons:graft-4", "=range", "Keep entry", "Close")
    player.tap("The Graft 1", "waves:graft-1-wave-4", "order:graft", "stack:0", "Clear")
    player.tap("add:treed", "Group", "add:taproot", "Done", "unit:0:1", "Keep entry")
    box = entered(player)
    assert box.dice == {"spire-capacity": ("1", "2", "2", "2", "3", "4")}
    assert [(part.terrain, part.well) for part in box.tiles[1].hexes if part.at == (0, -1)] == [
        ("water", True)
    ]
    assert box.icons == {"graft-4": {1: "range"}}
    row = box.waves["graft-1-wave-4"]
    assert (row.order, row.stacks[0].units) == (("graft", "grovetenders"), (("treed", "taproot*"),))
    player.tap("waves:graft-1-wave-4", "Forget", "Forget it")
    assert not entered(player).waves


@pytest.fixture
def stick(tmp_path, monkeypatch):
    folder = tmp_path / "media" / "pi" / "STICK"
    folder.mkdir(parents=True)
    monkeypatch.setattr(transfer, "MEDIA", tmp_path / "media")
    monkeypatch.setattr("os.path.ismount", lambda path: Path(path) == folder)
    monkeypatch.setenv("HOME", str(tmp_path))
    return folder


def test_the_box_goes_to_a_stick_and_back(player, stick):
    player.tap("My box", "Dice", "dice:reward", "Keep entry", "Close", "Export…", "USB stick STICK", "OK")
    player.tap("Dice", "dice:reward", "Forget", "Forget it")
    (stick / "bad.yaml").write_text((stick / "tabletop-box.yaml").read_text().replace("relic", "relick"))
    player.tap("Import…", "bad.yaml")
    assert "did you mean relic?" in player.text()
    assert not entered(player).dice
    player.tap("OK", "tabletop-box.yaml", "Import all")
    assert list(entered(player).dice) == ["reward"]


def copy_from_the_box(player):
    """Every figure on a chip or a fortress differs, and a minion has a talent more. So does a lost icon."""
    if not asked(player):
        return False
    sheet = player.shell.sheets[-1]
    if sheet.title.startswith("Wave"):
        keys(player, *["range"] * 4)
    while sheet.cursor:
        figure = next(figure for figure in sheet.figures() if figure.name == sheet.cursor)
        keys(player, "plains" if figure.choices else 2 if figure.value == 1 else 1)
    if sheet.title.startswith("Militia"):
        player.tap("basic:talents", "key:a", "on:armored", "Done")
    player.tap("Keep entry")
    return True


def test_from_first_launch_to_the_first_move_within_the_budget(player):
    player.says_later = False
    player.tap("New game", "uprising-1", "Mode:At my table", "Primary")
    while not hasattr(player.screen, "draft"):
        player.tap("Primary")
    enter_map(player, library.practice_map("uprising-1"))
    player.tap("Start")
    while copy_from_the_box(player):
        pass
    lay_out(player)
    player.says_later = True  # to the mercs that it happens to draw
    play_to(player, "prep")
    for chip in ("netorut", "militia-defender", "militia-ranger"):
        pick(player, chip)
    play_to(player, "move")
    player.tap("Primary")
    assert list(player.game.pieces("uprising", "map")) != [player.game.piece("waygate-1")]
    assert len(split(entered(player))) == 10  # five chips, the costs and four rows
    assert player.taps <= BUDGET


def test_the_box_lists_only_real_chips_and_tells_like_names_apart(player):
    player.tap("My box")
    assert "Followers" not in player.names()
    player.tap("Heirs")
    assert "Elfinkaze Glidebomb" in player.text() and "Elfinkaze Save" in player.text()


def test_show_me_asks_nothing_about_the_box(player):
    player.says_later = False
    player.tap("Show me", "Primary")
    assert (asked(player), player.game.state.wave) == ("", 3)


def test_not_listed_puts_a_new_chip_in_the_market(player):
    start(player)
    play_to(player, "market")
    player.tap("Not listed")
    type_in(player, "sky rat")
    player.tap("New chip", "Minion", "basic:health", "=3", "Keep entry")
    assert entered(player).chips["sky-rat"].basic.health == 3
    assert player.button("buy:sky-rat").style == "chosen"
    player.tap("Primary")
    assert "sky-rat" in [piece.chip for piece in player.game.pieces("uprising", "barracks")]


def test_not_listed_adds_an_earthscape(player):
    start(player)
    play_to(player, "market")
    prepare(player, deal_offering(EARTHSCAPES, EARTHSCAPE_ON_OFFER, 1))
    read_steps(player)
    player.tap("Not listed", "A new one", "Keep entry")
    assert list(entered(player).tiles) == [27]
    assert player.game.prompt.kind != "draw"


def test_a_stand_in_renown_cost_is_asked_about_once(player):
    player.says_later = False
    player.tap("Campaigns", "The Graft", "graft-2", "Primary", "Primary", "Advantages")
    assert "does yours say this?" in player.text()
    player.tap("Keep entry", "Close", "Advantages")
    assert not asked(player)
