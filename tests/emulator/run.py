"""Builds an emulated ARM machine, runs the installer on it, reboots, and plays "Show me" by touch."""

import argparse
import math
import os
import sys
from contextlib import closing
from pathlib import Path

from tests.emulator import image
from tests.emulator.machine import PANEL, Failure, Machine

AMBER = (0xF5, 0xB8, 0x42)
MOST_TAPS = 30
SERVICE = "cloudspire-tabletop.service"
AS_PLAYER = "setpriv --reuid 1000 --regid 1000 --init-groups env -C /home/player/tabletop HOME=/home/player"


def expect(holds, what):
    if not holds:
        raise Failure(f"not so: {what}")
    print(f"ok  {what}", flush=True)


def install(machine):
    """As an owner would, except that the wheels are on the disk and the machine only claims to be a Pi."""
    machine.run("ldconfig && chown -R player: /home/player && printf 'Raspberry Pi (emulated)' >/run/model")
    machine.run("mount --bind /run/model /proc/device-tree/model")
    offline = "PIP_NO_INDEX=1 PIP_FIND_LINKS=/opt/wheels PIP_NO_COMPILE=1"
    printed = machine.run(f"{AS_PLAYER} {offline} scripts/appliance && sync", patience=3600)
    expect("Done." in printed, "the installer says Done")


class Player:
    def __init__(self, machine):
        self.machine, self.taps = machine, 0
        machine.wait_for("the app to open", machine.screen)
        # The observer reports as soon as the screen is built, which is before any of it is on the panel.
        machine.wait_for("the first frame", lambda: machine.shows(AMBER))
        self.settle()

    def settle(self):
        """Until two reports in a row say the same, which is also long enough for a tap to be meant."""

        def next_report():
            return self.machine.wait_for(
                "a report", lambda: (now := self.machine.screen()) != self.seen and now
            )

        self.seen = self.machine.screen()
        while True:
            before, self.seen = self.seen, next_report()
            if before["frames"] == self.seen["frames"]:
                return

    def on_panel(self, name, beside=0):
        """The picture lies on its side. This is worked out apart from the app's own turning."""
        x, y = self.seen["buttons"][name]
        return round(PANEL[0] - y), round(PANEL[1] - x - beside)

    def tap(self, name):
        before, self.taps = self.seen, self.taps + 1
        self.machine.touch(*self.on_panel(name))
        self.machine.wait_for(
            f"the tap on {name}", lambda: len(self.machine.screen()["touches"]) >= self.taps, 60
        )
        self.settle()
        touches = self.seen["touches"]
        expect(
            len(touches) == self.taps
            and math.dist(touches[-1], before["buttons"][name]) < 4
            and self.seen["words"] != before["words"],
            f"tap {self.taps}, on {name}, arrives once, in place, and is acted on",
        )


def play(machine):
    player = Player(machine)
    machine.photograph("home.png")
    expect(player.seen["size"] == [PANEL[1], PANEL[0]], "the portrait panel is laid on its side")
    expect(not player.seen["pointer"], "there is no pointer")
    player.tap("Show me")
    expect(player.seen["turn"] == "grovetenders", "the AI's turn is on screen")
    expect(
        machine.colour_at(*player.on_panel("Primary", 105)) == AMBER,
        "the amber button is drawn where it is hit",
    )
    machine.photograph("ai-turn.png")
    while player.seen["question"] != "move" and player.taps < MOST_TAPS:
        player.tap("Primary")
    expect(player.seen["turn"] == "uprising", "the AI's turn has been played, and it is the player's")
    machine.photograph("my-turn.png")


def check_system(machine):
    machine.type("zqzq")
    expect("zq" not in machine.run("cat /dev/vcs1"), "keys do not reach the console")
    expect(
        machine.run("systemctl is-active getty@tty1 || true") == "inactive", "no login prompt is listening"
    )

    stick = machine.folder / "stick.img"
    stick.unlink(missing_ok=True)
    image.output("mkfs.vfat", "-C", stick, 8192)
    machine.plug_in(stick)
    machine.wait_for("the stick to mount", lambda: machine.run("grep /media/ /proc/mounts || true"), 120)
    printed = machine.run(f"{AS_PLAYER} .venv/bin/tabletop export /media/sda")
    expect("/media/sda" in printed, "a USB stick mounts, and the player can export to it")

    machine.run(f"systemctl stop {SERVICE}")
    expect(machine.run(f"systemctl show -P Result {SERVICE}") == "success", "SIGTERM closes the app")
    printed = machine.run(f"{AS_PLAYER} .venv/bin/tabletop doctor || true")
    expect("Simulated touchscreen, read from" in printed, "doctor finds the touchscreen")


def main():
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cloudspire-tabletop"
    parser = argparse.ArgumentParser(prog="scripts/emulate", description=__doc__)
    parser.add_argument(
        "--suite", choices=image.PYTHONS, default="trixie", help="the Debian release (trixie)"
    )
    parser.add_argument("--folder", type=Path, default=cache, help="for downloads, the disk and pictures")
    parser.add_argument("--again", action="store_true", help="boot the disk that the last run installed on")
    args = parser.parse_args()
    folder = args.folder.absolute() / args.suite
    if os.geteuid():
        sys.exit("Run this as root: the disk's files need their owners.")
    try:
        if not args.again:
            print(f"Building in {folder}", flush=True)
            image.build(folder, args.suite)
            with closing(Machine(folder)) as machine:
                install(machine)
        with closing(Machine(folder)) as machine:
            play(machine)
            check_system(machine)
    except Failure as failure:
        sys.exit(f"FAILED  {failure}")
    print(f"Passed. The pictures are in {folder}.")


if __name__ == "__main__":
    main()
