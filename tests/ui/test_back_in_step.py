"""The log's past boards, the stacks, the recap and the rebuild, by touch."""

from kivy.base import EventLoop
from msgspec.structs import replace

from tabletop.advice.rebuild_checklist import rebuild_list
from tabletop.engine.state import fingerprint
from tabletop.fixes.board import fix_tally
from tabletop.scenarios.chapters.uprising_2 import COLLECTED, aspects
from tabletop.scenarios.demo import demo_game
from tabletop.session.session import Session
from tabletop.store.settings import BY_APP
from tabletop.ui import navigation
from tabletop.ui.table.panels.steps import StepRow
from tests.support import scenario, start
from tests.ui.by_touch import give, read_steps
from tests.ui.test_fix import EMPTY, HERO, SPIRE, fix
from tests.ui.test_playing import assert_tidy, to_my_move


def at_the_table(player, game):
    game.state.at_table = True
    navigation.play(player.shell, Session.start(player.database, game, replace(BY_APP, draws=True)))
    EventLoop.idle()


def steps_shown(player):
    return [part.step.text for part in player.shell.buttons() if isinstance(part, StepRow)]


def test_a_log_entry_shows_its_board_and_rewinds_to_it(player):
    at_the_table(player, demo_game(5))
    player.screen.table_rebuilt()
    then, stood = fingerprint(player.game.state), player.game.piece(HERO).at
    fix(player, HERO, "Move", EMPTY)
    player.tap("Health", "1", "Fix")

    player.tap("Menu", "Log", "Log: Move Taproot 2 hexes")

    assert (player.screen.board.game.piece(HERO).at, player.game.piece(HERO).at) == (stood, EMPTY)
    assert "TO REWIND, PUT BACK\nNetorut" in player.text()
    assert_tidy(player)
    player.tap("Rewind to here")
    assert fingerprint(player.game.state) == then
    assert ("Put the table back" in player.text(), steps_shown(player)) == (True, ["Netorut"])
    player.restart()
    assert "STILL TO DO: 1 STEP\nNetorut" in player.text()
    player.tap("Primary", "Redo", "Redo")
    assert (player.game.piece(HERO).at, player.game.piece(HERO).health) == (EMPTY, 1)


def test_any_stack_is_two_taps_away(player):
    to_my_move(player)
    gate = player.game.piece("grovetenders-gate")
    fix(player, "Add a piece", "Grovetenders", "treed", gate.at)
    player.tap("Fix")
    upgrades = ", ".join(player.game.piece(SPIRE).upgrades)

    player.tap("Menu", "Stacks")

    assert "Waiting on the Grovetenders’ gate\n1. Treed (♥4)" in player.text()
    assert f"\nUpgrades, top first: {upgrades}" in player.text()
    player.tap_hex(gate.at)
    assert ("Treed" in player.text(), "Reetall" in player.text()) == (True, False)


def test_a_tap_on_a_hex_shows_all_that_is_on_it(player):
    to_my_move(player)
    at = player.game.piece(SPIRE).at
    fix(player, "taproot-1", "Move", at)
    player.tap("Fix")

    player.tap_hex(at)

    assert "ALSO ON THIS HEX\nReetall" in player.text()


def test_resuming_recaps_and_remembers_which_pages_were_done(player):
    at_the_table(player, scenario("graft-3"))
    while player.primary() != "Next" or len(player.screen.session.to_do.left()) < 4:
        read_steps(player)
        prompt = player.game.prompt
        give(player, prompt.default or prompt.legal()[0].key)
    first_page = steps_shown(player)
    player.tap("Primary")
    second_page = steps_shown(player)

    player.restart()

    lately, _, to_do = player.text().partition("STILL TO DO")
    assert "Where you were\nWave 1" in lately
    assert first_page[-1] in lately
    assert any(step in to_do for step in second_page)
    assert_tidy(player)
    player.tap("Primary")
    assert steps_shown(player) == second_page


def test_rebuilding_walks_through_the_whole_table(player):
    at_the_table(player, demo_game(5))
    treed = [piece for piece in player.game.pieces("grovetenders", "barracks") if piece.chip == "treed"][-1]
    fix(player, "Off the map", "Grovetenders", f"piece:{treed.id}", "Flip")
    player.tap("Fix")
    fix(player, "Fortress pegs", "headquarters-1")
    player.tap("Fix")
    fix(player, player.game.board.letters["E"][0], "Health chips under it", "7")
    player.restart()

    player.tap("Rebuild my table")
    pages = [player.text()]
    while player.primary() == "Next":
        assert_tidy(player)
        player.tap("Primary")
        pages.append(player.text())
    player.tap("Primary")

    listed = "\n".join(pages)
    assert all(f" {placed.tile}\nTurned as shown" in listed for placed in player.game.kit.layout.tiles)
    assert "\nUpgrades, top first" in listed
    assert "barracks, promoted\nTreed★" in listed
    assert "Your pegs\nHeadquarters 1" in listed
    assert "7 of 10 health chips are under it." in listed
    assert "Source 1" in listed
    player.restart()
    assert "NO STEPS LEFT TO DO" in player.text()


def test_a_rebuild_lists_an_aspects_health_chips_and_what_is_set_aside():
    game = start(scenario("uprising-2"))
    aspect = aspects(game)[0]
    game.interrupt(fix_tally(aspect.id, COLLECTED, 2))
    game.relocate(next(p for p in game.pieces("uprising", "barracks") if p.chip == "netorut"), "aside")

    steps = rebuild_list(game)

    assert "Health chips under it: 2" in next(step.lines for step in steps if step.piece == aspect.id)
    assert "Netorut" in next(step.lines[0] for step in steps if step.text == "Set aside")
