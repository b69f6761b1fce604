"""What the first frame of a resumed game does without."""

import os
import subprocess
import sys

from tabletop.bench.games import save_long_game

LATE = (
    "yaml",
    "serial",
    "gpiozero",
    "tabletop.bots.planner",
    "tabletop.advice.search",
    "tabletop.ui.lobby.home_screen",
    "tabletop.ui.maps.map_screen",
)
SCRIPT = f"""
import sys
from tabletop.cli.main import main
assert main(["--screenshot", sys.argv[1]]) == 0
from kivy.core.window import Window
from kivy.lang import Builder
assert Window.children[0].screen.session.resumed
print(len(Builder.match_rule_name("Button")), *(name for name in {LATE} if name in sys.modules))
"""


def test_resuming_parses_no_yaml_or_widget_styles_and_imports_no_other_screen(tmp_path):
    save_long_game(tmp_path / "home", 0, tmp_path / "scratch")
    env = {**os.environ, "TABLETOP_HOME": str(tmp_path / "home"), "SDL_VIDEODRIVER": "offscreen"}

    command = [sys.executable, "-c", SCRIPT, str(tmp_path / "table.png")]
    done = subprocess.run(command, env=env, capture_output=True, text=True)

    assert done.stdout.split() == ["0"], done.stderr
