"""Piper's own process. For each line of `FILE<tab>TEXT` it writes the file and answers with a line."""

import os
import sys
import wave

if __name__ == "__main__":
    from piper import PiperVoice

    os.nice(5)  # a tap comes first
    voice = PiperVoice.load(sys.argv[1])
    for line in sys.stdin:
        file, _, text = line.partition("\t")
        with wave.open(file, "wb") as sound:
            voice.synthesize_wav(text, sound)
        print("done", flush=True)
