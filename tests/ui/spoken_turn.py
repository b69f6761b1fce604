"""Lets "Show me" play on in real time, and prints what is said. Run by test_voice.py."""

import sys
import time
from pathlib import Path

import tests.ui.conftest  # noqa: F401  (it sets the window up before Kivy is imported)

# isort: split
from kivy.base import EventLoop

from tabletop.scenarios.demo import demo_game
from tabletop.session.session import Session
from tabletop.store.settings import Rolling
from tabletop.ui.navigation import play
from tests.ui.driver import Player


def run_until(done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline
        EventLoop.idle()
        time.sleep(0.02)


def main(home):
    player = Player(home, pace="play")
    shell, voice = player.shell, player.shell.voice
    shell.change_settings(step_seconds=0.1)
    voice.start()
    say = voice.say

    def report(text):
        print(text, "over the last one" if voice.speaking else "after the last one", sep="\t")
        say(text)

    voice.say = report
    play(shell, Session.start(player.database, demo_game(1), Rolling(draws=True)))
    run_until(lambda: not shell.screen.briefing)
    voice.say = say
    if not voice.has_device:
        print("no device, and a die is wanted" * (player.game.prompt.kind == "roll"))
    else:
        play(shell, Session.start(player.database, demo_game(1), Rolling(draws=True)))
        run_until(lambda: voice._sound)
        first = voice._sound
        player.tap("Primary")
        print("Next cuts it short" * (first.state == "stop" and voice._sound is not first))
    player.quit()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
