"""Each kind of fix is made by touch within five taps, the Fix button included, and is undone by one."""

import json
from argparse import Namespace

import pytest

from tabletop.cli import resolve
from tabletop.engine.state import count, fingerprint
from tabletop.rules.movement.marks import mark_of
from tabletop.store import transfer
from tests.support import on_screen, steps_of
from tests.ui.by_touch import give, play_by_touch, read_steps
from tests.ui.test_playing import assert_tidy, begin, to_my_move

HERO, SPIRE, EMPTY = "netorut-1", "reetall-1", (2, -3)
HAPPENED = "This happened"


def fix(player, *taps):
    """A tap is a hex, a piece on the board, or a button. "~" finds the shelf that holds the next button."""
    start = player.taps
    player.tap("Fix")
    for index, tap in enumerate(taps):
        if isinstance(tap, tuple):
            player.tap_hex(tap)
        elif piece := player.game.find(tap):
            player.tap_hex(piece.at)
        elif tap == "~":
            shelves = player.screen.aside.page.shelves().items()
            player.tap(
                next(s for s, items in shelves if taps[index + 1] in [i.key or i.label for i in items])
            )
        else:
            player.tap(tap)
        assert_tidy(player)
    assert player.taps - start <= 5


def hero(game):
    return game.piece(HERO)


def us(game):
    return game.faction("uprising")


FIXES = {
    "move": ((HERO, "Move", EMPTY), lambda game: hero(game).at == EMPTY),
    "move to barracks": ((HERO, "Move", "To the barracks"), lambda game: hero(game).zone == "barracks"),
    "add": ((EMPTY, HAPPENED, "Grovetenders", "treed"), lambda game: game.occupant(EMPTY).health == 4),
    "add a merc": (
        ("Add a piece", "~", "the-bunker", EMPTY),
        lambda g: g.occupant(EMPTY).owner == "uprising",
    ),
    "add to a stack": (
        ("Add a piece", "Grovetenders", "treed", "grovetenders-gate"),
        lambda game: game.piece(game.state.stacks[-1].units[-1]).chip == "treed",
    ),
    "remove": ((SPIRE, "Remove"), lambda game: (game.piece(SPIRE).zone, us(game).source) == ("barracks", 1)),
    "health": ((HERO, HAPPENED, "Health", "1"), lambda game: hero(game).health == 1),
    "gate health": (
        ("grovetenders-gate", "Health", "2"),
        lambda g: g.faction("grovetenders").gate_health == 2,
    ),
    "upgrade": ((HERO, "Upgrades", "Add attack"), lambda game: hero(game).upgrades == ["attack"]),
    "side": ((HERO, "Flip"), lambda game: hero(game).promoted),
    "owner": ((SPIRE, "Owner", "The Uprising"), lambda game: game.piece(SPIRE).owner == "uprising"),
    "talent": ((HERO, "Talents", "~", "Armored"), lambda g: "armored" in [r.id for r in g.rules(hero(g))]),
    "counter": (("Counters", HAPPENED, "Source", "17"), lambda game: us(game).source == 17),
    "scenario counter": (
        (HAPPENED, "Counters", "Spires defeated from water", "3"),
        lambda game: (count(game.state, "spires-from-water"), game.state.objectives) == (3, [2]),
    ),
    "advancement": (
        ("Fortress pegs", "headquarters-1"),
        lambda game: (us(game).advancements, us(game).source) == (["headquarters-1"], 1),
    ),
    "faction mark": (
        ("Marks", "Grovetenders", HERO),
        lambda game: mark_of(game, game.piece("taproot-1")) is hero(game),
    ),
    "unit mark": ((HERO, "Mark", SPIRE), lambda game: mark_of(game, hero(game)).id == SPIRE),
    "objective": (("Objectives", "Objective 3"), lambda game: game.state.objectives == [3]),
    "skip": (("Skip the pending effect",), lambda game: game.prompt.question != "move"),
    "end the turn": (("End now", "End the turn"), lambda game: game.state.turn == "grovetenders"),
    "end the wave": (
        ("End now", "End the wave"),
        lambda game: (game.piece("taproot-1").zone, game.state.turn) == ("barracks", ""),
    ),
    "end the scenario": (("End now", "End as a loss"), lambda game: game.state.result.won is False),
}


def test_every_kind_of_fix_takes_five_taps_at_most_and_is_undone(player):
    to_my_move(player)
    before = fingerprint(player.game.state)

    for kind, (taps, holds) in FIXES.items():
        fix(player, *taps)
        assert holds(player.game), kind
        player.tap("Undo")
        assert fingerprint(player.game.state) == before, kind


def test_a_chip_in_the_barracks_can_be_promoted(player):
    to_my_move(player)
    treed = [piece for piece in player.game.pieces("grovetenders", "barracks") if piece.chip == "treed"][-1]

    fix(player, "Off the map", "Grovetenders", f"piece:{treed.id}", "Flip")

    assert player.game.piece(treed.id).promoted


def test_a_defeat_that_happened_pays_its_reward_and_levels_the_hero_up(player):
    to_my_move(player)
    game, victim = player.game, player.game.piece("taproot-1")
    reward = game.side(victim).reward.source
    beside = next(at for at in game.board.beside(victim.at) if not game.occupant(at))
    fix(player, HERO, "Move", beside)
    player.tap("Fix")

    fix(player, victim.id, HAPPENED, "Remove")
    read_steps(player)
    give(player, HERO)

    assert (us(player.game).source, player.game.prompt.question) == (1 + reward, "level-up")


@pytest.mark.parametrize(
    ("taps", "warning"),
    [
        ((HERO, "Move", (0, 0)), "share a hex"),
        (("grovetenders-gate", "Health", "0"), "counts as fallen"),
        (("Counters", "Source", "30"), "more than 20 Source"),
    ],
)
def test_an_illegal_state_is_allowed_with_a_warning(player, taps, warning):
    to_my_move(player)

    fix(player, *taps)

    assert warning in player.text()
    player.tap("Fix")
    play_by_touch(player, 1, until=lambda game: game.state.turn == "grovetenders")


def test_an_objective_that_was_struck_off_stays_off(player):
    to_my_move(player)
    fix(player, HAPPENED, "Counters", "Spires defeated from water", "3")
    read_steps(player)

    fix(player, "Objectives", HAPPENED, "Objective 2")

    assert player.game.state.objectives == []


def test_the_ais_move_is_replaced_even_after_later_answers(player):
    to_my_move(player)
    before, moved_to = fingerprint(player.game.state), player.game.piece("taproot-1").at
    moments = player.screen.session.lately(5)
    path = next(
        step.path
        for moment in moments
        for step in steps_of(player.screen.session, moment)
        if step.text == "Move Taproot 2 hexes"
    )

    fix(player, "AI’s choice", "Choice: Move Taproot", path[1])

    assert player.game.piece("taproot-1").at == path[1] != moved_to
    player.tap("Undo")
    assert fingerprint(player.game.state) == before


def test_a_replaced_choice_can_be_replaced_again(player):
    player.tap("Show me")
    path = next(step.path for step in on_screen(player.screen.session) if step.text == "Move Taproot 2 hexes")
    fix(player, "AI’s choice", "Choice: Move Taproot", path[1])
    player.restart()

    fix(player, "AI’s choice", "Choice: Move Taproot", path[2])

    assert player.game.piece("taproot-1").at == path[2]


def test_a_skipped_die_is_not_rolled(player):
    begin(player, "graft-1")
    play_by_touch(player, 1, until=lambda game: game.prompt.die == "event")

    fix(player, "Skip the pending effect")

    assert (count(player.game.state, "wave.event"), player.game.prompt.die) == (0, "")


def test_an_exported_position_is_resolved(player, capsys):
    player.tap("Show me")

    fix(player, "Export position")

    (file,) = (player.home / "positions").iterdir()
    assert str(file) in player.text()
    assert "Left out" not in file.read_text()
    assert resolve.run(Namespace(file=file, json=True)) == 0
    outcome = json.loads(capsys.readouterr().out)["outcomes"][0]
    assert outcome["pieces"][SPIRE]["at"] == list(player.game.piece(SPIRE).at)


def test_a_position_goes_to_a_usb_stick_if_there_is_one(player, monkeypatch):
    stick = player.home / "media" / "stick"
    stick.mkdir(parents=True)
    monkeypatch.setattr(transfer, "MEDIA", stick.parent)
    monkeypatch.setattr(transfer.os.path, "ismount", lambda folder: folder == stick)
    player.tap("Show me")

    fix(player, "Export position")

    assert [file.name for file in stick.iterdir()] == [f"uprising-1-wave-{player.game.state.wave}.yaml"]
