"""The voice, through the real espeak-ng and into SDL's file driver."""

import os
import re
import subprocess
import sys
import time
from array import array
from pathlib import Path

from hardware import speech
from tabletop.narration.speech import aloud

ROOT = Path(__file__).parents[2]


def spoken_turn(home, **audio):
    """SDL picks its sound device once, so each run has a process of its own."""
    command = [sys.executable, "-m", "tests.ui.spoken_turn", str(home)]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | audio, capture_output=True, text=True, timeout=120
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def test_an_ai_turn_is_said_aloud_and_play_on_waits_for_each_sentence(tmp_path):
    heard = tmp_path / "heard.raw"

    lines = spoken_turn(tmp_path, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(heard))

    said = [line.split("\t") for line in lines if "\t" in line]
    assert (
        said[0][0]
        == "Move War Briar 2 hexes, next to Militia Defender. Militia Defender: take 1 off, 3 left."
    )
    assert said[1][0].startswith("Move Taproot 2 hexes, towards")
    assert said[-1][0] == "Rubble Rouser fires at War Briar. Roll the spire die."
    assert [state for _, state in said] == ["after the last one"] * 3
    assert "Next cuts it short" in lines
    samples = array("h", heard.read_bytes())
    assert sum(abs(sample) > 500 for sample in samples) > 2 * 44100


def test_with_no_sound_device_the_turn_plays_on_in_silence(tmp_path):
    assert "no device, and a die is wanted" in spoken_turn(tmp_path, SDL_AUDIODRIVER="absent")


def test_signs_are_said_in_words():
    said = aloud("Put Treed★ ♥4 on 3 × Taproot (2)", "Motility −1 · now 4", "+2 CP")
    assert (
        said == "Put Treed, promoted 4 health on 3 Taproot. Motility minus 1, now 4. plus 2 command points."
    )
    assert re.fullmatch(r"[\w .,:;!?'-]*", aloud("◇ Londil’s ⚔1 → ☆"))


def test_a_piper_that_fails_gives_way_to_espeak(tmp_path, monkeypatch):
    monkeypatch.setattr(speech, "engine_for", lambda _: "piper")  # but it has no model
    made = []
    synthesiser = speech.Synthesiser(tmp_path, tmp_path, lambda _, file: made.append(file))
    synthesiser.say("Move Treed.")
    deadline = time.monotonic() + 30
    while not made and time.monotonic() < deadline:
        time.sleep(0.02)
    synthesiser.close()

    assert made[0].read_bytes().startswith(b"RIFF")
    assert synthesiser.engine == "espeak-ng"
