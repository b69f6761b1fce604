"""scripts/appliance and scripts/kiosk, on a pretend Pi: a folder of files, and stubs for its commands."""

import shutil
import subprocess
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parents[2] / "scripts"
HARMLESS = "bash cat chmod dirname grep mkdir mktemp mv rm sed tee touch"
AUTOSTART = "home/.config/labwc/autostart"
UNIT = "etc/systemd/system/cloudspire-tabletop.service"
LIGHTDM = "etc/lightdm/lightdm.conf"
CMDLINE = "boot/firmware/cmdline.txt"
RASPI_CONFIG = """
case $2 in
get_boot_cli) grep -c 'B[34]' "$TABLETOP_SYSROOT/boot_behaviour" ;;
get_autologin) grep -c 'B[13]' "$TABLETOP_SYSROOT/boot_behaviour" ;;
get_blanking) cat "$TABLETOP_SYSROOT/$2" ;;
do_blanking) echo "$3" >"$TABLETOP_SYSROOT/get_blanking" ;;
do_boot_behaviour) echo "$3" >"$TABLETOP_SYSROOT/boot_behaviour" ;;
esac"""


class Pi:
    """Its PATH holds nothing that could reach the real system."""

    def __init__(self, folder):
        self.root, self.bin, self.project = folder / "pi", folder / "bin", folder / "my games"
        self.log = folder / "log"
        files = {
            "proc/device-tree/model": "Raspberry Pi 5 Model B\0",
            CMDLINE: "console=tty1 rootwait\n",
            AUTOSTART: "kanshi &\n",
            "get_blanking": "0\n",
            "boot_behaviour": "B3\n",
            LIGHTDM: "[Seat:*]\nautologin-session=rpd-labwc\n",
            "dev/dri/card1": "",
        }
        for name, text in files.items():
            self.write(self.root / name, text)
        for name in ("etc/systemd/system", "etc/sudoers.d", "etc/udev/rules.d"):
            (self.root / name).mkdir(parents=True)
        shutil.copytree(SCRIPTS, self.project / "scripts")
        self.stub(self.project / "scripts/setup")
        self.stub(self.project / ".venv/bin/python")
        for name in ("systemctl", "usermod", "apt-get", "apt-cache", "getent", "sleep"):
            self.stub(self.bin / name, f'echo {name} "$@" >>"{self.log}"')
        self.stub(self.bin / "sudo", 'exec "$@"')
        self.stub(self.bin / "raspi-config", RASPI_CONFIG)
        self.stub(
            self.bin / "id",
            "case $1 in -u) echo 1000;; -un) echo pat;; *) echo pat video input render;; esac",
        )
        for name in HARMLESS.split():
            (self.bin / name).symlink_to(shutil.which(name))

    def write(self, file, text):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)

    def stub(self, file, body=""):
        self.write(file, f"#!/bin/sh\n{body}\n")
        file.chmod(0o755)

    def shell(self, *command):
        env = {"PATH": str(self.bin), "HOME": str(self.root / "home"), "TABLETOP_SYSROOT": str(self.root)}
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)

    def appliance(self, *args, status=0):
        done = self.shell(self.project / "scripts/appliance", *args)
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    def files(self):
        return {str(f.relative_to(self.root)): f.read_text() for f in self.root.rglob("*") if f.is_file()}


@pytest.fixture
def pi(tmp_path):
    return Pi(tmp_path)


@pytest.mark.parametrize("mode", ["--desktop", "--console"])
def test_a_dry_run_changes_nothing_twice_is_once_and_uninstall_puts_it_back(pi, mode):
    before = pi.files()
    assert "scripts/kiosk" in pi.appliance(mode, "--dry-run")
    assert pi.files() == before
    assert not any(word in pi.log.read_text() for word in ("systemctl", "usermod", "apt-get"))

    pi.appliance(mode)
    installed = pi.files()
    assert installed != before
    pi.appliance(mode)
    pi.appliance("--uninstall", "--dry-run")
    assert pi.files() == installed

    for _ in range(2):
        pi.appliance("--uninstall")
        assert pi.files() == before


def test_the_desktop_logs_in_stays_awake_and_starts_the_app_again_after_a_crash(pi):
    pi.appliance("--rotate", "180")
    files = pi.files()
    assert (files["boot_behaviour"], files["get_blanking"]) == ("B4\n", "1\n")
    assert files[AUTOSTART].startswith("kanshi &\n")
    assert "usermod -aG gpio pat\n" in pi.log.read_text()
    assert "usermod -aG video" not in pi.log.read_text()

    runs = pi.root / "runs"
    crash_twice = f'echo "$TABLETOP_APPLIANCE $*" >>"{runs}"; [ "$(grep -c . "{runs}")" = 3 ]'
    pi.stub(pi.project / ".venv/bin/python", crash_twice)
    pi.shell("bash", "-c", f'. "{pi.root / AUTOSTART}"; wait')
    assert runs.read_text() == "1 -m tabletop --fullscreen --rotate 180\n" * 3


def test_without_a_desktop_a_service_takes_the_place_of_the_autostart_line(pi):
    pi.appliance()
    (pi.root / LIGHTDM).unlink()
    pi.appliance()
    files = pi.files()
    assert (files[AUTOSTART], files[CMDLINE]) == ("kanshi &\n", "console=tty1 rootwait consoleblank=0\n")
    assert {"User=pat", f'ExecStart="{pi.project}/scripts/kiosk"'} <= set(files[UNIT].splitlines())
    assert {"TTYPath=/dev/tty1", "Conflicts=getty@tty1.service"} <= set(files[UNIT].splitlines())
    assert "--owner=pat $devnode /media/%k" in files["etc/udev/rules.d/99-cloudspire-tabletop.rules"]
    assert "systemctl enable cloudspire-tabletop.service" in pi.log.read_text()


def test_it_refuses_bad_options_root_and_other_computers(pi):
    assert "Usage" in pi.appliance("--rotate", "45", status=2)
    pi.stub(pi.bin / "id", "echo 0")
    assert "without sudo" in pi.appliance(status=2)
    (pi.root / "proc/device-tree/model").unlink()
    assert "not a Raspberry Pi" in pi.appliance(status=2)


@pytest.mark.parametrize(("mode", "before", "during"), [("--desktop", "B2", "B4"), ("--console", "B4", "B1")])
def test_the_pi_is_made_to_boot_into_what_the_app_needs_and_put_back(pi, mode, before, during):
    pi.write(pi.root / "boot_behaviour", f"{before}\n")
    pi.appliance(mode)
    assert pi.files()["boot_behaviour"] == f"{during}\n"
    pi.appliance("--uninstall")
    assert pi.files()["boot_behaviour"] == f"{before}\n"


def test_trixie_gets_its_own_name_for_the_touch_library(pi):
    pi.stub(pi.project / ".venv/bin/python", f'grep -qs "apt-get install" "{pi.log}"')
    pi.appliance("--console")
    assert " libmtdev1t64\n" in pi.log.read_text()


@pytest.mark.parametrize(
    ("mode", "spoil", "cause"),
    [
        ("--desktop", lambda pi: pi.write(pi.root / LIGHTDM, "autologin-session=rpd-x\n"), "labwc"),
        ("--desktop", lambda pi: pi.stub(pi.bin / "raspi-config"), "does not log in"),
        ("--desktop", lambda pi: pi.stub(pi.project / ".venv/bin/python", "exit 1"), "does not open"),
        ("--console", lambda pi: pi.stub(pi.bin / "raspi-config"), "desktop still starts"),
        ("--console", lambda pi: (pi.root / "dev/dri/card1").unlink(), "no display driver"),
        ("--console", lambda pi: pi.stub(pi.bin / "systemctl", '[ "$2" != is-enabled ]'), "not be enabled"),
    ],
)
def test_it_never_says_done_when_the_app_will_not_start_at_boot(pi, mode, spoil, cause):
    spoil(pi)
    printed = pi.appliance(mode, status=2)
    assert cause in printed
    assert "Done" not in printed
