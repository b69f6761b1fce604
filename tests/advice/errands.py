"""Work for the workers, which have to be able to import it."""

import os
import sys
import time


def about(game):
    return {"pid": os.getpid(), "nice": os.nice(0), "kivy": "kivy" in sys.modules, "seed": game.state.seed}


def echo(game, word):
    return word, game.prompt.question


def die(game):
    os._exit(1)


def fail(game):
    raise ValueError("a rule failed")


def dawdle(game, file):
    file.with_suffix(".new").write_text(str(os.getpid()))
    file.with_suffix(".new").rename(file)
    time.sleep(600)
