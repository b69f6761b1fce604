"""Takes the manual's pictures. Run by scripts/screenshots."""

import sys
import tempfile
from pathlib import Path

import tests.ui.conftest  # noqa: F401  (it sets the window up before Kivy is imported)

# isort: split
from PIL import Image

from tabletop.bench.answering import read_steps
from tabletop.engine.prompts import Question
from tabletop.scenarios.demo import demo_game
from tabletop.ui.app import save_screenshot
from tabletop.ui.table.panels.step import StepPanel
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


def reach(player, question):
    while read_steps(player) or player.game.prompt.question != question:
        player.press_primary()
    player.await_advice()


def main(folder):
    with tempfile.TemporaryDirectory() as home:
        player = Player(Path(home), pace="wait", aids=True)
        player.open_game(demo_game(seed=1))
        film_turn(player, folder / "turn.gif")
        player.open_game(demo_game(seed=1))
        player.tap("Why?")
        player.screenshot(folder / "why.png")
        player.tap("Primary")
        reach(player, Question.MOVE)
        player.screenshot(folder / "reply.png")
        player.quit()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
