"""Following a turn one step at a time."""

import random
import re

import pytest
from kivy.base import EventLoop

from content import library
from tabletop.bench.answering import read_steps
from tabletop.bench.hand import Finger
from tabletop.bots.heuristic import Autoplayer
from tabletop.engine.effects import PieceChange, net
from tabletop.engine.prompts import Question
from tabletop.scenarios.demo import demo_game
from tabletop.store.inputs import Answer, Chance
from tabletop.store.settings import Rolling
from tabletop.ui.board.tags import overlap, square
from tabletop.ui.drawing.parts import Scroller, Text
from tabletop.ui.table.host import AIDS
from tabletop.ui.table.panels.step import StepPanel
from tabletop.ui.theme import px
from tests.properties.follower import Follower
from tests.support import scenario
from tests.ui.driver import Player
from tests.ui.layout import NINE_MM, faults

OURS = re.compile(r"\(\d+\)|\b[A-Z]{2,}(-[A-Z]+)?-\d+\b|\bR\d\d\b")  # a twin's number, or a rule id


@pytest.fixture
def follower(tmp_path):
    player = Player(tmp_path, pace=None)
    yield player
    player.quit()


def headline(player):
    return player.screen.current.told.step.text


def wait(player, seconds):
    player.look(seconds)
    player.screen.playback.tick()
    player.shell.paint_if_due()


def check_step(player, table):
    screen, board = player.screen, player.screen.board
    told = screen.current.told
    player.come_to_rest()
    where = f"{told.step.text}: "
    table.compare(board.game)
    touched = {effect.piece for effect in told.step.effects if isinstance(effect, PieceChange)} | {
        told.step.piece
    }
    hexes = {p.at for game in (told.scene.before, told.scene.after) for p in game.on_map() if p.id in touched}
    covers = [*(edges for _, edges in board.tags), *[board.inset_edges] * board.has_inset]
    covers += [button.edges for button in player.shell.buttons()]
    for chip in (square(board.locate(at), board.side * 0.6) for at in hexes & set(board.marks.focus())):
        assert overlap(chip, board.room) == pytest.approx((board.side * 1.2) ** 2), where + "out of view"
        assert not any(overlap(chip, cover) for cover in covers), where + "covered"
    seen = {p.id for game in (told.scene.before, told.scene.after) for p in game.on_map() if not p.back}
    for effect in net(told.step.effects):
        if (
            isinstance(effect, PieceChange)
            and effect.piece in seen
            and effect.after
            and effect.after.zone == "map"
        ):
            assert (
                effect.after.at in board.marks.focus()
                or not told.lines
                or effect.before.at == effect.after.at
            ), where
    if focus := board.marks.focus():
        assert board.side >= min(px(34), board._fitted(focus)[1]), where + "too small"
    texts = [part for part in screen.walk() if isinstance(part, Text) and part.height]
    sizes = {text.plain: text.paragraph.label.options["font_size"] for text in texts}
    assert min(sizes.values()) >= px(14), (where, min(sizes, key=sizes.get))
    assert max(t.paragraph.label.options["font_size"] for t in texts if t.plain == told.step.text) >= px(22)
    assert all(sizes[line.text[0].upper() + line.text[1:]] >= px(16) for line in told.lines), where
    assert not OURS.search("\n".join(sizes)), where
    assert faults(player.shell) == [], where


@pytest.mark.parametrize("size", NINE_MM)
@pytest.mark.parametrize("chapter", library.scenario_ids())
def test_every_step_of_a_whole_game_can_be_followed(tmp_path, unseen, chapter, size):
    player, game = Player(tmp_path, size, pace="wait"), scenario(chapter)
    table, brain, steps = Follower(game), Autoplayer(random.Random(1)), 0
    try:
        player.shell.change_settings(aids_off=tuple(AIDS))  # the autoplayer would take no advice
        player.open_game(game, at_table=False)
        screen = player.screen
        while True:
            pending = list(screen.session.history.head.steps)
            while isinstance(panel := screen.current, StepPanel):
                while pending:
                    table.do(step := pending.pop(0))
                    if step.effects is panel.told.step.effects:
                        break
                check_step(player, table)
                steps += 1
                if panel.is_last:
                    break
                panel.onward()
            for step in pending:
                table.do(step)
            if not (prompt := player.game.prompt):
                break
            screen.submit(
                Chance() if prompt.kind in ("roll", "draw") else Answer(key=brain.answer(player.game))
            )
            player.shell.close_sheets()
            screen.close_aside()
    finally:
        player.quit()
    assert steps > 10


def test_a_table_waits_for_me_and_resumes_at_the_same_step(follower):
    follower.open_game(demo_game(1), Rolling(draws=True))
    assert headline(follower) == "Move War Briar 2 hexes"
    wait(follower, 60)
    assert headline(follower) == "Move War Briar 2 hexes"
    follower.tap("Primary")

    follower.restart()
    follower.tap("Primary")

    assert headline(follower) == "Move Taproot 2 hexes"
    follower.tap("Back a step")
    assert headline(follower) == "Move War Briar 2 hexes"


def test_practice_plays_on_by_itself_until_it_is_paused(follower):
    follower.look()
    follower.open_game(demo_game(1), at_table=False)
    wait(follower, 1)
    assert headline(follower) == "Move War Briar 2 hexes"
    wait(follower, 4)
    assert headline(follower) == "Move Taproot 2 hexes"
    follower.tap("Pause")
    wait(follower, 60)
    assert headline(follower) == "Move Taproot 2 hexes"

    follower.tap("Play on")
    for _ in range(3):
        wait(follower, 10)

    assert follower.game.prompt.question == Question.MOVE


def test_play_on_does_not_undo_an_undo(follower):
    follower.open_game(demo_game(1), at_table=False)
    for _ in range(4):
        wait(follower, 10)
    follower.tap("Undo")
    undone = follower.screen.session.history.head.id

    wait(follower, 60)

    assert follower.screen.session.history.head.id == undone


def test_each_pace_is_one_tap_from_the_others(follower):
    follower.open_game(demo_game(1))
    for button, pace in (
        ("All at once", "all"),
        ("Play on", "play"),
        ("Pause", "wait"),
        ("Play on", "play"),
        ("All at once", "all"),
        ("Wait for me", "wait"),
    ):
        follower.tap(button)
        assert follower.screen.pace == pace
        assert isinstance(follower.screen.current, StepPanel) == (pace != "all")


def test_a_chip_slides_and_then_the_screen_is_still(follower):
    follower.open_game(demo_game(1))
    board, frames = follower.screen.board, follower.shell._next_frame
    follower.come_to_rest()
    frames.cancel()
    follower.shell._paint()
    assert not frames.is_triggered

    follower.tap("Again")

    assert frames.is_triggered
    assert (board._slid(), board.tags) == (0, [])
    follower.come_to_rest()
    assert [tag.text for tag, _ in board.tags] == ["−1"]


def test_a_defeated_chip_stays_on_its_hex_until_its_step_is_done(follower):
    follower.open_game(demo_game(1), Rolling(draws=True))
    read_steps(follower)
    stood = next(piece.at for piece in follower.game.on_map() if piece.chip == "war-briar")

    follower.tap("2")

    marks = follower.screen.board.marks
    assert [(piece.chip, piece.at) for piece in marks.fallen] == [("war-briar", stood)]
    assert [(tag.text, tag.at) for tag in marks.tags] == [("Remove", stood)]


def test_my_proposal_is_shown_a_step_at_a_time_once_it_is_confirmed(follower):
    follower.open_game(demo_game(1))
    while follower.primary() != "Confirm":
        follower.tap("Primary")

    follower.tap("Primary")

    assert follower.screen.current.told.scene.after.state.turn == "uprising"
    assert follower.game.piece(follower.screen.current.told.step.piece).owner == "uprising"


def test_why_sets_the_hex_beside_its_rivals_and_says_which_rule_decided(follower):
    follower.open_game(demo_game(1))
    chosen = follower.screen.current.told.step.path[-1]

    follower.tap("Why?")

    spots = follower.screen.board.marks.spots
    assert (spots[0].at, len({spot.at for spot in spots})) == (chosen, 3)
    (decided,) = [line for line in follower.shell.buttons() if line.style == "chosen"]
    assert decided.name == "Rule: Fewest hexes from Waygate E"
    assert not OURS.search(follower.text())
    follower.tap(decided.name)
    assert library.texts()["AI-MOVE-4"].text in follower.text()
    assert ("reconstructed" in follower.text()) == (library.texts()["AI-MOVE-4"].origin == "reconstructed")
    follower.tap("Close", "Overrule it")
    assert "Tap what it should have chosen." in follower.text()


@pytest.mark.parametrize("words", ["That hex is not one of the choices.", "The roller is unplugged. " * 5])
def test_a_message_covers_neither_the_map_nor_a_control(follower, words):
    follower.open_game(demo_game(1))
    follower.shell.tell(words)
    EventLoop.idle()

    message = follower.shell.message.edges
    assert not [
        part for part in (follower.screen.board, *follower.shell.buttons()) if overlap(message, part.edges)
    ]


def test_a_flung_list_coasts_to_a_stop(follower):
    follower.open_game(demo_game(1))
    follower.tap("Menu", "Factions")
    (view,) = [part for part in follower.shell.uppermost().walk() if isinstance(part, Scroller)]
    x, y = view.middle
    finger = Finger((x, y))
    for step in range(1, 4):
        follower.look(0.02)
        finger.slide((x, y + 20 * step))
    finger.lift()
    let_go = view.offset

    follower.come_to_rest()
    follower.come_to_rest()

    assert view.offset > let_go + 10
    assert not view.speed


def test_a_saved_game_shows_its_board_and_when_it_was_played(follower):
    follower.open_game(demo_game(1))
    follower.tap("Menu", "Home", "Saved games")

    assert re.search(r"today, \d\d:\d\d", follower.text())
    assert [board.kit.scenario.id for board in follower.screen._boards.values()] == ["uprising-1"]


def test_show_me_waits_for_its_reader_until_told_to_play_on(tmp_path):
    player = Player(tmp_path, pace=None)
    player.tap("Show me")
    assert (player.screen.pace, "Tap “Why?”" in player.text()) == ("wait", True)

    player.tap("Why?", "Primary", "Primary")
    assert (player.screen.pace, "plays on by itself" in player.text()) == ("wait", True)
    player.tap("Play on")

    assert player.screen.pace == "play"
    player.quit()
