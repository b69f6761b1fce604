"""Says things aloud, and sounds a press. With no sound device or no speech engine it is silent."""

import math
import os
import time
import wave
from array import array
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from kivy.clock import Clock

if TYPE_CHECKING:
    from hardware.speech import Synthesiser

RATE = 22050
# Notes in hertz, each with its seconds: two rising for yes, and a low buzz for no.
TONES = {"accepted": ((880, 0.05), (1320, 0.07)), "refused": ((196, 0.12), (147, 0.2))}


class Voice:
    """Nothing is opened until `start`. `volume` gives the setting, in hundredths."""

    def __init__(self, folder: Path, volume: Callable[[], int]) -> None:
        self._folder, self._volume = folder, volume
        self._scratch: TemporaryDirectory[str] | None = None
        self._synthesiser: Synthesiser | None = None
        self._tones: dict[str, Any] = {}
        self._awaited = 0  # the ticket of the sentence that is being made
        self._sound: Any = None
        self._ends = 0.0
        self._missed = ""  # what was to be said before the start
        self.started = False

    @property
    def has_device(self) -> bool:
        return bool(self._tones)

    @property
    def engine(self) -> str:
        return self._synthesiser.engine if self._synthesiser else ""

    @property
    def speaking(self) -> bool:
        return bool(self._awaited) or time.monotonic() < self._ends

    def start(self) -> None:
        from hardware.speech import Synthesiser

        self.started, self._scratch = True, TemporaryDirectory(prefix="tabletop-voice-")
        scratch = Path(self._scratch.name)
        tones = {name: _load(_write_tone(scratch / f"{name}.wav", notes)) for name, notes in TONES.items()}
        if all(tones.values()):
            self._tones, self._synthesiser = tones, Synthesiser(self._folder, scratch, self._made)
            self.say(self._missed)

    def close(self) -> None:
        self.hush()
        if self._synthesiser:
            self._synthesiser.close()
        if self._scratch:
            self._scratch.cleanup()
        self._synthesiser, self._scratch, self._tones = None, None, {}

    def say(self, text: str) -> None:
        """It cuts short whatever is being said, and returns at once."""
        self.hush()
        self._missed = "" if self.started else text
        if text and self._synthesiser and self._synthesiser.engine and self._volume():
            self._awaited = self._synthesiser.say(text)

    def hush(self) -> None:
        if self._sound:
            self._sound.unload()
        self._sound, self._awaited, self._ends = None, 0, 0

    def sound(self, tone: str) -> None:
        if (sound := self._tones.get(tone)) and self._volume():
            sound.volume = self._volume() / 100
            sound.play()

    def _made(self, ticket: int, file: Path | None) -> None:
        Clock.schedule_once(lambda _: self._play(ticket, file))

    def _play(self, ticket: int, file: Path | None) -> None:
        if ticket == self._awaited:
            self._awaited, self._sound = 0, file and _load(file)
            if self._sound:
                self._sound.volume = self._volume() / 100
                self._sound.play()
                self._ends = time.monotonic() + self._sound.length
        if file:
            file.unlink(missing_ok=True)


def _load(file: Path) -> Any:
    os.environ.setdefault("KIVY_AUDIO", "sdl2")
    from kivy.core.audio import SoundLoader

    sound = SoundLoader.load(str(file))
    return sound if sound and sound.length else None


def _write_tone(file: Path, notes: tuple[tuple[int, float], ...]) -> Path:
    samples = array("h")
    for hertz, seconds in notes:
        length = int(RATE * seconds)
        swell = (math.sin(math.pi * n / length) for n in range(length))  # or it would click
        samples.extend(
            int(14000 * loud * math.sin(2 * math.pi * hertz * n / RATE)) for n, loud in enumerate(swell)
        )
    with wave.open(str(file), "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(samples)
    return file
