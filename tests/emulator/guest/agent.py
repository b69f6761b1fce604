"""Runs in the emulated machine, as root: it is the touchscreen, and carries out the host's orders."""

import itertools
import json
import subprocess
import time
from pathlib import Path

from evdev import AbsInfo, UInput
from evdev import ecodes as e

HOST = Path("/host")
WIDTH, HEIGHT, FINGERS = 720, 1280, 5


def touchscreen():
    axes = {e.ABS_X: WIDTH, e.ABS_Y: HEIGHT, e.ABS_MT_POSITION_X: WIDTH, e.ABS_MT_POSITION_Y: HEIGHT}
    axes |= {e.ABS_MT_SLOT: FINGERS, e.ABS_MT_TRACKING_ID: 1 << 16}
    ranges = [(axis, AbsInfo(0, 0, size - 1, 0, 0, 0)) for axis, size in axes.items()]
    abilities = {e.EV_KEY: [e.BTN_TOUCH], e.EV_ABS: ranges}
    return UInput(abilities, name="Simulated touchscreen", input_props=[e.INPUT_PROP_DIRECT])


def tap(screen, number, x, y):
    down = {
        e.ABS_MT_TRACKING_ID: number,
        e.ABS_MT_POSITION_X: x,
        e.ABS_MT_POSITION_Y: y,
        e.ABS_X: x,
        e.ABS_Y: y,
    }
    for touching, axes in ((1, down), (0, {e.ABS_MT_TRACKING_ID: -1})):
        for axis, value in axes.items():
            screen.write(e.EV_ABS, axis, value)
        screen.write(e.EV_KEY, e.BTN_TOUCH, touching)
        screen.syn()
        time.sleep(0.08)


def main():
    screen = touchscreen()
    subprocess.run(["systemd-notify", "--ready"], check=True)
    for number in itertools.count(1):
        while not (file := HOST / f"order-{number}.json").exists():
            time.sleep(0.2)
        order, status, printed = json.loads(file.read_text()), 0, ""
        if "tap" in order:
            tap(screen, number, *order["tap"])
        else:
            done = subprocess.run(
                ["bash", "-c", f"exec 2>&1; {order['run']}"], stdout=subprocess.PIPE, text=True
            )
            status, printed = done.returncode, done.stdout
        (HOST / "reply.part").write_text(json.dumps([status, printed]))
        (HOST / "reply.part").rename(HOST / f"reply-{number}.json")


if __name__ == "__main__":
    main()
