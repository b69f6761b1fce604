"""Takes the manual's pictures. Run by scripts/screenshots."""

import sys
import tempfile
from pathlib import Path

import tests.ui.conftest  # noqa: F401  (it sets the window up before Kivy is imported)

# isort: split
from PIL import Image

from tabletop.bench.answering import give, read_steps
from tabletop.bench.games import answers
from tabletop.engine.prompts import Question
from tabletop.scenarios.demo import demo_game
from tabletop.ui.app import save_screenshot
from tabletop.ui.drawing.parts import Scroller
from tabletop.ui.table.panels.step import StepPanel
from tests.support import scenario
from tests.ui.driver import Player

FRAME_MS, READING_MS = 80, 1800


def film_step(player):
    """Yields each frame with its milliseconds, until the step has come to rest."""
    file = player.home / "frame.png"
    while True:
        save_screenshot(file)
        with Image.open(file) as frame:
            yield frame.convert("RGB"), FRAME_MS if player.shell.is_moving else READING_MS
        if not player.shell.is_moving:
            return
        player.look(FRAME_MS / 1000)
        player.shell.repaint()


def film_turn(player, file):
    filmed, turn = [], player.game.state.turn
    player.look(0)
    while player.game.state.turn == turn and isinstance(player.screen.current, StepPanel):
        filmed += film_step(player)
        player.tap("Primary")
    frames, times = zip(*filmed, strict=True)
    frames = [frame.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE) for frame in frames]
    frames[0].save(file, save_all=True, append_images=frames[1:], duration=times, loop=0, optimize=True)


def play_until(player, is_time):
    """By the quick player's answers, with the advice on screen."""
    for key in answers(player.screen.session, 1, at_random=False):
        read_steps(player)
        if player.game.prompt.question in (Question.PREP, Question.MOVE):
            player.await_advice()
            if is_time(player):
                return
        give(player, key)
    raise LookupError("the game ended first")


def has_a_full_stack(player):
    return player.game.state.phase == "prep" and not player.game.faction("graft").cp


def risks_a_unit(player):
    fits = not any(isinstance(part, Scroller) for part in player.screen.walk())
    return fits and any(tag.text.endswith("%") for tag in player.screen.board.marks.tags)


def main(folder):
    with tempfile.TemporaryDirectory() as home:
        player = Player(Path(home), pace="wait", aids=True)
        player.open_game(demo_game(seed=1))
        film_turn(player, folder / "turn.gif")
        player.open_game(demo_game(seed=1))
        player.tap("Why?")
        player.screenshot(folder / "why.png")
        player.open_game(scenario("graft-1"), at_table=False)
        for name, is_time in (("outlook", has_a_full_stack), ("reply", risks_a_unit)):
            play_until(player, is_time)
            player.screenshot(folder / f"{name}.png")
        player.quit()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
