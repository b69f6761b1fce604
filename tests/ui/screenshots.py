"""Takes the manual's pictures. Run by scripts/screenshots."""

import sys
import tempfile
from pathlib import Path

import tests.ui.conftest  # noqa: F401  (it sets the window up before Kivy is imported)

# isort: split
from kivy.base import EventLoop

from tabletop.scenarios.demo import demo_game
from tabletop.session.session import Session
from tabletop.store.settings import Rolling
from tabletop.ui.navigation import play
from tests.ui.driver import Player


def main(folder):
    with tempfile.TemporaryDirectory() as home:
        player, game = Player(Path(home)), demo_game(seed=1)
        game.update(game.state, at_table=True)
        play(player.shell, Session.start(player.database, game, Rolling()))
        EventLoop.idle()
        player.put_off_questions()
        player.screenshot(folder / "table.png")
        player.tap("Step 1")
        player.screenshot(folder / "why.png")
        player.quit()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
