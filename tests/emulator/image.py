"""Makes the disk, kernel and initramfs of a Debian arm64 machine. Its packages are only unpacked."""

import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parents[2]
GUEST = Path(__file__).parent / "guest"
PYTHONS = {"bookworm": "3.11", "trixie": "3.13"}
# fmt: off
PACKAGES = [
    "base-files", "base-passwd", "bash", "dash", "coreutils", "grep", "sed", "util-linux", "mount",
    "libc-bin", "login", "passwd", "sudo", "systemd", "systemd-sysv", "udev", "dbus", "kmod",
    "busybox-static", "linux-image-arm64", "python3", "python3-venv", "python3-evdev",
    "libgl1", "libegl1", "libgl1-mesa-dri", "libgles2", "libgbm1", "libmtdev1", "espeak-ng",
]
# fmt: on
EARLY_MODULES = ("virtio_pci", "virtio_blk", "crc32c_generic", "ext4", "9pnet_virtio", "9p", "uinput")
INIT = """#!/bin/busybox sh
/bin/busybox --install -s /bin
mount -t devtmpfs dev /dev
for module in $(cat /order); do insmod /modules/$module; done
until [ -e /dev/vda ]; do sleep 0.1; done
mount -t ext4 /dev/vda /new
mount -t 9p -o trans=virtio,version=9p2000.L host /new/host
exec switch_root /new /lib/systemd/systemd
"""
ACCOUNTS = {
    "etc/passwd": "player:x:1000:1000::/home/player:/bin/bash\n",
    "etc/group": "player:x:1000:\ninput:x:900:\nrender:x:901:\n",
    "etc/shadow": "root:*:::::::\nplayer:*:::::::\n",
    "etc/hosts": "127.0.0.1 localhost\n",
    "etc/sudoers.d/player": "player ALL=(ALL) NOPASSWD: ALL\n",
    "etc/pam.d/common-auth": "auth required pam_permit.so\n",
    "etc/pam.d/common-account": "account required pam_permit.so\n",
    "etc/pam.d/common-password": "password required pam_permit.so\n",
    "etc/pam.d/common-session": "session required pam_permit.so\n",
    "etc/pam.d/common-session-noninteractive": "session required pam_permit.so\n",
    "boot/firmware/cmdline.txt": "console=tty1\n",
}


def output(*command, **options):
    return subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE, **options).stdout


def build(folder, suite):
    """Downloads are kept in `folder` for the next time. All else is made afresh."""
    root = folder / "root"
    shutil.rmtree(root, ignore_errors=True)
    _unpack(_download(folder / "apt", suite), root)
    _settle(root)
    _add_project(root, folder / "wheels", PYTHONS[suite])
    _boot_files(root, folder)
    (folder / "disk.img").unlink(missing_ok=True)
    output("mke2fs", "-q", "-t", "ext4", "-d", root, folder / "disk.img", "3G")
    shutil.rmtree(root)


def _download(state, suite):
    targets = output("apt-get", "indextargets", "--format", "$(REPO_URI)", "Label: Debian", text=True).split()
    if not targets:
        sys.exit("This needs a Debian mirror in apt's sources. Run `sudo apt-get update` first.")
    for name in ("lists/partial", "archives/partial"):
        (state / name).mkdir(parents=True, exist_ok=True)
    (state / "status").touch()
    keys = "/usr/share/keyrings/debian-archive-keyring.gpg"
    (state / "sources.list").write_text(f"deb [signed-by={keys}] {targets[0]} {suite} main\n")
    settings = {
        "Dir::State::Lists": state / "lists",
        "Dir::State::status": state / "status",
        "Dir::Cache": state,
        "Dir::Etc::SourceList": state / "sources.list",
        "Dir::Etc::SourceParts": "/dev/null",
        "APT::Architecture": "arm64",
        "APT::Architectures": "arm64",
        "APT::Sandbox::User": "root",
        "APT::Install-Recommends": "0",
    }
    # With no configuration of the host's, whose hooks would act on the host's own cache.
    (state / "apt.conf").write_text('Dir::Etc::Parts "/dev/null";\n')
    apt = ["env", f"APT_CONFIG={state / 'apt.conf'}", "apt-get", "-qq"]
    apt += [f"-o{name}={value}" for name, value in settings.items()]
    output(*apt, "update")
    output(*apt, "-dy", "install", *PACKAGES)
    output(*apt, "autoclean")
    return sorted((state / "archives").glob("*.deb"))


def _unpack(packages, root):
    for name in ("bin", "lib", "sbin"):
        (root / "usr" / name).mkdir(parents=True)
        (root / name).symlink_to(f"usr/{name}")
    for package in packages:
        files = output("dpkg-deb", "--fsys-tarfile", package)
        output("tar", "-xC", root, "--keep-directory-symlink", "--exclude=./usr/share/doc", input=files)


def _settle(root):
    """What the packages' own scripts would have done, and the player's account."""
    for name in ("passwd", "group"):
        shutil.copy(root / f"usr/share/base-passwd/{name}.master", root / "etc" / name)
    for name, text in ACCOUNTS.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        with (root / name).open("a") as file:
            file.write(text)
    authorities = sorted((root / "usr/share/ca-certificates").rglob("*.crt"))  # pip will not start without
    (root / "etc/ssl/certs/ca-certificates.crt").write_bytes(b"".join(map(Path.read_bytes, authorities)))
    (root / "etc/machine-id").write_text("0123456789abcdef" * 2 + "\n")
    for name in ("host", "media", "etc/systemd/system/multi-user.target.wants"):
        (root / name).mkdir(parents=True, exist_ok=True)
    units = root / "etc/systemd/system"
    (units / "systemd-firstboot.service").symlink_to("/dev/null")
    (units / "multi-user.target.wants/getty@tty1.service").symlink_to("/lib/systemd/system/getty@.service")
    shutil.copytree(GUEST, root / "opt/guest", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(GUEST / "agent.service", units)
    (units / "multi-user.target.wants/agent.service").symlink_to("../agent.service")


def _add_project(root, wheels, python):
    home = root / "home/player"
    names = output("git", "-C", PROJECT, "ls-files", "-co", "--exclude-standard", text=True).splitlines()
    for name in (name for name in names if (PROJECT / name).exists() and not name.startswith("tests/")):
        (home / "tabletop" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PROJECT / name, home / "tabletop" / name)
    needs = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
    pip = [sys.executable, "-m", "pip", "download", "-q", "--only-binary=:all:", "--python-version", python]
    platforms = ("manylinux_2_28", "manylinux_2_17", "manylinux2014")
    pip += [f"--platform={name}_aarch64" for name in platforms]
    output(*pip, "-d", wheels, *needs, "hatchling", "editables")
    shutil.copytree(wheels, root / "opt/wheels")
    site = home / f".local/lib/python{python}/site-packages"
    site.mkdir(parents=True)
    shutil.copy(GUEST / "observer.py", site / "usercustomize.py")


def _boot_files(root, folder):
    (kernel,) = (root / "boot").glob("vmlinuz-*")
    version, early = kernel.name.removeprefix("vmlinuz-"), folder / "initramfs"
    shutil.copy(kernel, folder / "kernel")
    output("depmod", "-b", root, version)
    shutil.rmtree(early, ignore_errors=True)
    for name in ("bin", "dev", "new", "modules"):
        (early / name).mkdir(parents=True)
    shutil.copy(root / "bin/busybox", early / "bin")
    plan = output("modprobe", "-d", root, "-S", version, "--show-depends", "-a", *EARLY_MODULES, text=True)
    files = dict.fromkeys(Path(line.split()[1]) for line in plan.splitlines() if line.startswith("insmod"))
    for file in files:
        shutil.copy(file, early / "modules")
    (early / "order").write_text("\n".join(file.name for file in files))
    (early / "init").write_text(INIT)
    (early / "init").chmod(0o755)
    listing = "\n".join(str(file.relative_to(early)) for file in early.rglob("*")).encode()
    (folder / "initramfs.cpio").write_bytes(
        output("cpio", "-oH", "newc", "--quiet", input=listing, cwd=early)
    )
