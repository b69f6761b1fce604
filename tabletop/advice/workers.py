"""Works advice out in other processes, so that a tap never waits for it."""

import logging
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from msgspec import msgpack

from content.scenario import Kit
from tabletop.bots.looking_ahead import blind_copy
from tabletop.engine.game import Game
from tabletop.engine.state import freeze

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

OUTLOOK = "outlook"
TRIAL_WAVES = "tabletop.advice.outlook:trial_waves"
TRIALS = 120
BATCH = 4  # small batches bring the first figures soon, and leave little to wait for when dropped
WORKERS = min(os.cpu_count() or 1, 2)
PATIENCE = 120.0  # seconds for an answer, on the slowest Pi
GRACE = 2.0  # seconds to finish what is no longer wanted, which is cheaper than a new worker
_GLANCE = 0.1

_log = logging.getLogger(__name__)


@dataclass(eq=False)
class _Ask:
    topic: str
    table: tuple[bytes, bytes]  # the kit and the state
    function: str
    batches: list[tuple[Any, ...]]  # the arguments of each call. Their results are added up
    started: int = 0
    finished: int = 0
    result: Any = None


class Adviser:
    """Each worker has a pool and a thread to itself, so that its death breaks no other's work.

    `on_answer` is called with the topic, from one of those threads, when work on it has ended, even in vain.
    """

    def __init__(
        self,
        on_answer: Callable[[str], object] = lambda topic: None,
        *,
        workers: int = WORKERS,
        patience: float = PATIENCE,
    ) -> None:
        self._on_answer, self._most, self._patience = on_answer, workers, patience
        self._asks: dict[str, _Ask] = {}
        self._changed = threading.Condition()
        self._threads: list[threading.Thread] = []
        self._working = 0
        self._closed = False
        self._kit: tuple[Kit, bytes] | None = None
        self.may_start = threading.Event()  # while it is clear, no worker is started
        self.may_start.set()

    def ask(self, topic: str, game: Game, function: str, *args: Any) -> None:
        """Has `function(game, *args)` called on a blind copy. It is named as `module:function`, so that
        the app need not import what only the workers run.

        It replaces the topic's last question and its answer. Asking the same again changes nothing.
        """
        self._ask(topic, game, function, [args])

    def ask_outlook(self, game: Game, trials: int = TRIALS) -> None:
        """The answer to `OUTLOOK` rests on more trials each time that it comes."""
        batches = [(range(first, min(first + BATCH, trials)),) for first in range(0, trials, BATCH)]
        self._ask(OUTLOOK, game, TRIAL_WAVES, [*batches])

    def answer(self, topic: str) -> Any:
        """None until it has come, and if it failed."""
        ask = self._asks.get(topic)
        return ask.result if ask else None

    def awaits(self, topic: str) -> bool:
        """Whether work on it has yet to end. Once it has, `answer` is final."""
        ask = self._asks.get(topic)
        return ask is not None and ask.finished < len(ask.batches)

    @property
    def busy(self) -> bool:
        with self._changed:
            return any(map(self.awaits, self._asks))

    def drop(self) -> None:
        """Forgets every question and answer."""
        with self._changed:
            self._asks = {}

    def close(self) -> None:
        with self._changed:
            self._asks, self._closed = {}, True
            self._changed.notify_all()
        self.may_start.set()
        for thread in self._threads:
            thread.join()

    def _ask(self, topic: str, game: Game, function: str, batches: list[tuple[Any, ...]]) -> None:
        if self._kit is None or self._kit[0] is not game.kit:
            self._kit = game.kit, msgpack.encode(game.kit)
        key = "blind", game.prompt and game.prompt.id  # one task may ask several questions
        table = self._kit[1], game.prepared(key, lambda: freeze(blind_copy(game, 0).state))
        with self._changed:
            last = self._asks.get(topic)
            if self._closed or (
                last and (last.table, last.function, last.batches) == (table, function, batches)
            ):
                return
            self._asks[topic] = _Ask(topic, table, function, batches)
            jobs = self._working + sum(len(ask.batches) - ask.started for ask in self._asks.values())
            while len(self._threads) < min(jobs, self._most):
                self._threads.append(threading.Thread(target=self._serve, name="adviser", daemon=True))
                self._threads[-1].start()
            self._changed.notify_all()

    def _next(self) -> tuple[_Ask, tuple[Any, ...]] | None:
        """A single question goes ahead of the outlook's many."""
        with self._changed:
            while not self._closed:
                if waiting := [ask for ask in self._asks.values() if ask.started < len(ask.batches)]:
                    ask = min(waiting, key=lambda ask: len(ask.batches))
                    ask.started += 1
                    self._working += 1
                    return ask, ask.batches[ask.started - 1]
                self._changed.wait()
        return None

    def _is_wanted(self, ask: _Ask) -> bool:
        return self._asks.get(ask.topic) is ask

    def _serve(self) -> None:
        self.may_start.wait()
        process = _Process(self._patience, lambda: self._closed)
        while job := self._next():
            ask, args = job
            result = None
            try:
                result = process.work(ask, args, self._is_wanted)
            except Exception:
                if self._is_wanted(ask):
                    _log.warning("No advice on %s", ask.topic, exc_info=True)
            with self._changed:
                if result is not None:
                    ask.result = result if ask.result is None else ask.result + result
                ask.finished += 1
                self._working -= 1
            if self._is_wanted(ask):
                self._on_answer(ask.topic)
        process.end()


class _Process:
    """One worker, started when it is first needed, and again after it has died or been given up on."""

    def __init__(self, patience: float, closed: Callable[[], bool]) -> None:
        self._patience, self._closed = patience, closed
        self._pool: ProcessPoolExecutor | None = None
        self._pid = 0

    def work(self, ask: _Ask, args: tuple[Any, ...], is_wanted: Callable[[_Ask], bool]) -> Any:
        # Imported here, as they would add to the app's start.
        from concurrent.futures import BrokenExecutor

        from tabletop.advice import worker

        may_have_died_idle = self._pool is not None
        try:
            pool = self._pool or self._start()
            if not is_wanted(ask):
                return None
            return self._wait(
                pool.submit(worker.work, *ask.table, ask.function, args), lambda: is_wanted(ask)
            )
        except BrokenExecutor:
            self._pid = 0
            self.end()
            if not may_have_died_idle:
                raise
        return self.work(ask, args, is_wanted)

    def _start(self) -> "ProcessPoolExecutor":
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        from tabletop.advice import worker

        # A forked worker would inherit the window, the database's lock and the roller's port.
        self._pool = pool = ProcessPoolExecutor(1, get_context("spawn"), worker.begin)
        self._pid = pool.submit(os.getpid).result(PATIENCE)
        self._wait(pool.submit(worker.load_rules), lambda: True, PATIENCE)
        return pool

    def _wait(self, future: "Future[Any]", wanted: Callable[[], bool], patience: float = 0) -> Any:
        from concurrent.futures import wait

        deadline = time.monotonic() + (patience or self._patience)
        while not wait([future], _GLANCE).done:
            if not wanted():
                deadline = min(deadline, time.monotonic() + GRACE)
            if self._closed() or time.monotonic() > deadline:
                self.end()
                raise TimeoutError("the worker took too long")
        return future.result()

    def end(self) -> None:
        from multiprocessing import active_children

        if any(child.pid == self._pid for child in active_children()):
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        self._pool, self._pid = None, 0
