"""Each campaign from its first chapter to its rank, with the app restarted between chapters."""

import secrets

import pytest

from tabletop.engine.state import count
from tabletop.fixes.board import fix_add, fix_counter
from tabletop.fixes.chips import fix_health
from tabletop.rules.pieces.kinds import gate_health, gates, is_spire
from tests.support import on_screen
from tests.ui.by_touch import play_by_touch
from tests.ui.test_campaigns import end, lay_out, prepare
from tests.ui.test_playing import assert_tidy


@pytest.fixture(autouse=True)
def fixed_seed(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda _: 5)


def reopen(player, name):
    player.restart()
    player.tap("Campaigns", f"{name} · campaign 1")
    assert_tidy(player)


def next_chapter(player, name, *advantages):
    reopen(player, name)
    if advantages:
        player.tap("Advantages", *advantages, "Close")
    lay_out(player)


def to_wave_1(player):
    play_by_touch(player, seed=1, until=lambda game: game.state.wave == 1)


def add(player, chip, owner):
    game = player.game
    at = next(at for at, cell in game.board.cells.items() if cell.terrain == "path" and not game.occupant(at))
    prepare(player, fix_add(chip, owner, at))


def set_gate(player, faction, health):
    prepare(player, fix_health(gates(player.game, faction)[0], health))


def rank_with(player, name, base):
    """What the rank sheet says once the base game's renown is entered, and the app restarted."""
    reopen(player, name)
    player.tap("Rank")
    assert "No rank · " in player.text()
    player.tap(*["base +5"] * (base // 5), *["base +"] * (base % 5))
    reopen(player, name)
    player.tap("Rank")
    return player.text()


def test_the_uprising(player):
    player.tap("Campaigns", name := "The Uprising")
    lay_out(player)
    end(player, [1, 2, 3])

    next_chapter(player, name, "waygate-hack")  # 2 of 3
    to_wave_1(player)
    prepare(player, fix_counter("uprising", "source", 14))
    end(player, [1, 3])

    next_chapter(player, name)
    assert player.game.faction("uprising").rules == []
    assert count(player.game.state, "source-left") == 14
    end(player, [1, 2])

    next_chapter(player, name, "heros-welcome")  # 5 of 1 + 2 + 2
    assert "heros-welcome" in player.game.faction("uprising").rules
    end(player, [2])

    assert "Elite Duelist · score 40" in rank_with(player, name, base=32)
    assert "8\nRenown earned\n7\nSpent\n1\nUnspent" in player.text()


def test_the_graft(player):
    player.tap("Campaigns", name := "The Graft")
    lay_out(player)
    to_wave_1(player)
    assert not [piece for piece in player.game.pieces("graft", "map") if is_spire(player.game, piece)]
    add(player, "golgi-apparatus", "graft")
    add(player, "golgi-apparatus", "graft")
    end(player, [1])

    next_chapter(player, name, "ample-prey")
    assert "Set 2 health chips aside" in [step.text for step in on_screen(player.screen.session)]
    player.game.update(player.game.faction("grovetenders"), gate_health=0)
    end(player, [2, 3])

    next_chapter(player, name)
    assert gate_health(player.game, "graft") == 7
    assert count(player.game.faction("graft"), "motility") >= 10
    add(player, "fury-worm", "graft")
    end(player, [1, 2, 3])

    next_chapter(player, name)
    to_wave_1(player)
    assert player.game.occupant(player.game.board.letters["B"][0]).chip == "fury-worm"
    end(player, [1, 2, 3])

    assert "Hero of Ankar · score 50" in rank_with(player, name, base=41)
    assert "“Last Gasp”, in another box" in player.text()


def test_the_uprising_with_the_heirs(player):
    player.tap("Campaigns", name := "Uprising co-op")
    lay_out(player)
    to_wave_1(player)
    set_gate(player, "uprising", 6)
    set_gate(player, "heirs", 4)
    end(player, [1, 2])

    next_chapter(player, name)
    assert [gate_health(player.game, faction) for faction in ("uprising", "heirs")] == [6, 4]
    end(player, [3])

    assert "Burnout · score 14" in rank_with(player, name, base=11)


def test_the_graft_with_the_narora(player):
    player.tap("Campaigns", name := "Graft co-op")
    lay_out(player)
    set_gate(player, "narora", 3)
    end(player, [1, 2, 3])

    next_chapter(player, name)
    assert gate_health(player.game, "narora") == 3
    end(player, [1, 2, 3])

    assert "Hero of Ankar · score 30" in rank_with(player, name, base=24)
    assert "A perfect score" in player.text()
