"""What runs in a worker process. It imports the game only once it has made way for the screen."""

import multiprocessing
import os
import signal
import threading
from functools import lru_cache
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from content.scenario import Kit

NICENESS = 15


def begin() -> None:
    os.nice(NICENESS)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group; the app decides
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """The wait ends when the app's end of a pipe closes, which even a killed app's does."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def load_rules() -> None:
    import tabletop.advice.best_turn
    import tabletop.advice.outlook
    import tabletop.advice.reply
    import tabletop.scenarios.rulebook  # noqa: F401


@lru_cache(maxsize=1)
def _kit(encoded: bytes) -> "Kit":
    from msgspec import msgpack

    from content.scenario import Kit

    return msgpack.decode(encoded, type=Kit)


def work(kit: bytes, snapshot: bytes, function: str, args: tuple[Any, ...]) -> Any:
    from tabletop.engine.game import Game
    from tabletop.engine.state import thaw
    from tabletop.scenarios.rulebook import BOOK

    game = Game(_kit(kit), thaw(snapshot), BOOK)
    game.run()
    return resolve_name(function)(game, *args)
