"""The Arduino sketch, compiled and run on a simulated Uno that is wired to our reader."""

import os
import re
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from hardware.config import Config
from hardware.events import Line, Press, Want
from hardware.roller import Roller
from tests.hardware.bench import wait_for

HERE = Path(__file__).parent
SKETCH = HERE.parents[1] / "hardware/firmware/roller/roller.ino"
NEEDED = (Path("/usr/share/arduino/hardware/arduino/avr"), Path("/usr/include/simavr/sim_avr.h"))
INSTALLED = all(map(shutil.which, ("arduino-builder", "gcc"))) and all(path.exists() for path in NEEDED)

pytestmark = pytest.mark.skipif(
    not (INSTALLED or os.environ.get("TABLETOP_REQUIRE_FIRMWARE")),
    reason="the Arduino tools and simavr are not installed: run `scripts/setup firmware`",
)


def build(folder):
    folder.mkdir()
    builder = (
        "arduino-builder -compile -hardware /usr/share/arduino/hardware -hardware /usr/share/arduino-builder "
        "-tools /usr/bin -fqbn arduino:avr:uno "
        "-prefs compiler.cpp.extra_flags=-DDECIMAL_DIG=__DECIMAL_DIG__"  # Debian 12's core fails without it
    )
    subprocess.run([*builder.split(), "-build-path", folder, SKETCH], check=True)
    subprocess.run(
        ["gcc", "-O1", "-o", folder / "simulator", HERE / "simulator.c", "-lsimavr", "-lelf"], check=True
    )
    return [folder / "simulator", folder / "roller.ino.elf"]


def test_the_sketch_speaks_the_protocol(tmp_path, device):
    command, events = build(tmp_path / "build"), []
    pins, finger = os.pipe()
    log = tmp_path / "simulator.log"

    def heard(act):
        count = len(events)
        act()
        wait_for(lambda: len(events) > count)
        return events[count]

    def press(pin):
        return heard(lambda: os.write(finger, str(pin).encode()))

    def lights():
        return "".join(re.findall(r"LED (\d)", log.read_text()))

    def expect(want):
        roller.want = want
        wait_for(lambda: roller._told == want)

    with closing(Roller(Config(port=str(device.path)), events.append)) as roller, log.open("w") as errors:
        heard(roller.start)
        with subprocess.Popen(
            [*command, str(pins)], stdin=device.wire, stdout=device.wire, stderr=errors, pass_fds=[pins]
        ) as uno:
            try:
                wait_for(
                    lambda: Line("HELLO tabletop-roller 1", ignored="a greeting", starting=True) in events
                )
                assert len(press(2).rolls) == 1
                expect(Want(7, "spire", 3))
                roller.refuse("roll")
                wait_for(lambda: lights() == "1" + "01" * 3)
                throws = [press(2).rolls for _ in range(4)]
                expect(Want())
                assert len(press(2).rolls) == 1
                assert [press(3), press(4)] == [Press("next"), Press("undo")]
            finally:
                uno.kill()
                os.close(pins)
                os.close(finger)
    assert [len(throw) for throw in throws] == [3] * 4
    numbers = {number for throw in throws for number in throw}
    assert len(numbers) > 1 and numbers <= {1, 2, 3, 4, 5, 6}
    assert len(events) == 2 + 8  # connected, greeted, and one line for each press
