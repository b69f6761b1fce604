"""Turns sentences into WAV files, on a thread of its own: with Piper if it is there, or else espeak-ng."""

import importlib.util
import itertools
import os
import queue
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

PIPER_VOICE = "voice/en_US-ljspeech-medium.onnx"  # in the app's folder
WORDS_A_MINUTE = 165
PATIENCE = 20  # seconds for one sentence


def engine_for(folder: Path) -> str:
    """ "piper", "espeak-ng", or nothing."""
    if (folder / PIPER_VOICE).exists() and importlib.util.find_spec("piper"):
        return "piper"
    return "espeak-ng" if shutil.which("espeak-ng") else ""


class Synthesiser:
    """`ready` is called on the thread with a sentence's ticket and its file, or None if that failed."""

    def __init__(self, folder: Path, scratch: Path, ready: Callable[[int, Path | None], object]) -> None:
        self.engine = engine_for(folder)
        self._voice, self._scratch, self._ready = folder / PIPER_VOICE, scratch, ready
        self._wanted: queue.SimpleQueue[tuple[int, str] | None] = queue.SimpleQueue()
        self._tickets = itertools.count(1)
        self._piper: subprocess.Popen[str] | None = None
        self._thread = threading.Thread(target=self._work, name="speech", daemon=True)
        self._thread.start()

    def say(self, text: str) -> int:
        """Returns at once, with a ticket. A sentence that a later one overtakes is dropped."""
        ticket = next(self._tickets)
        self._wanted.put((ticket, " ".join(text.split())))
        return ticket

    def close(self) -> None:
        self._wanted.put(None)
        if piper := self._piper:
            piper.kill()
        self._thread.join(1)

    def _work(self) -> None:
        while wanted := self._wanted.get():
            if self._wanted.empty():
                ticket, text = wanted
                file = self._scratch / f"{ticket}.wav"
                made = (self.engine == "piper" and self._by_piper(text, file)) or _by_espeak(text, file)
                self._ready(ticket, file if made else None)
        self._stop_piper()

    def _by_piper(self, text: str, file: Path) -> bool:
        with suppress(OSError):
            if self._piper is None:
                command = [sys.executable, "-m", "hardware.piper_voice", str(self._voice)]
                quiet = {**os.environ, "ORT_DISABLE_TELEMETRY": "1"}
                pipe = subprocess.PIPE
                self._piper = subprocess.Popen(
                    command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, encoding="utf-8", env=quiet
                )
            assert self._piper.stdin and self._piper.stdout
            print(file, text, sep="\t", file=self._piper.stdin, flush=True)
            if self._piper.stdout.readline():
                return True
        self._stop_piper()
        self.engine = "espeak-ng"
        return False

    def _stop_piper(self) -> None:
        piper, self._piper = self._piper, None
        if piper:
            with suppress(OSError), piper:
                piper.kill()


def _by_espeak(text: str, file: Path) -> bool:
    command = ["espeak-ng", "-v", "en", "-s", str(WORDS_A_MINUTE), "-w", str(file), "--stdin"]
    try:
        return (
            subprocess.run(command, input=text.encode(), capture_output=True, timeout=PATIENCE).returncode
            == 0
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
