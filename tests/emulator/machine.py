"""The emulated machine while it runs: its shell, its touchscreen, its picture and its USB port."""

import json
import shutil
import subprocess
import time

PANEL = (720, 1280)
PATIENCE = 600  # seconds; an emulated processor is slow


class Failure(Exception):
    pass


class Machine:
    def __init__(self, folder):
        self.folder, self.shared, self._orders = folder, folder / "shared", 0
        shutil.rmtree(self.shared, ignore_errors=True)
        self.shared.mkdir()
        self.shared.chmod(0o777)
        options = f"""
            -machine virt -cpu cortex-a72 -smp 2 -m 2048 -nic none -display none -no-reboot
            -kernel kernel -initrd initramfs.cpio -serial file:console.log -qmp stdio
            -drive file=disk.img,format=raw,if=virtio,cache=unsafe
            -virtfs local,path=shared,mount_tag=host,security_model=none
            -device virtio-gpu-pci,xres={PANEL[0]},yres={PANEL[1]} -device qemu-xhci -device usb-kbd"""
        command = ["qemu-system-aarch64", *options.split(), "-append", "console=ttyAMA0 quiet"]
        self._qemu = subprocess.Popen(
            command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.monitor("qmp_capabilities")

    def close(self):
        self._qemu.kill()
        self._qemu.communicate()

    def monitor(self, command, **arguments):
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._qemu.stdin, flush=True)
        for reply in map(json.loads, self._qemu.stdout):
            if "error" in reply:
                raise Failure(reply["error"]["desc"])
            if "return" in reply:
                return
        raise Failure("the emulator has stopped")

    def wait_for(self, what, condition, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not (found := condition()):
            if time.monotonic() > deadline or self._qemu.poll() is not None:
                raise Failure(f"gave up waiting for {what}; see {self.folder / 'console.log'}")
            time.sleep(0.3)
        return found

    def _order(self, patience=PATIENCE, **order):
        self._orders += 1
        (self.shared / "order.part").write_text(json.dumps(order))
        (self.shared / "order.part").rename(self.shared / f"order-{self._orders}.json")
        reply = self.shared / f"reply-{self._orders}.json"
        self.wait_for(order, reply.exists, patience)
        return json.loads(reply.read_text())

    def run(self, command, patience=PATIENCE):
        status, printed = self._order(patience, run=command)
        if status:
            raise Failure(f"`{command}` failed:\n{printed}")
        return printed.strip()

    def touch(self, x, y):
        """In the panel's own pixels, from its top left."""
        self._order(tap=(x, y))

    def screen(self):
        """What the observer in the app has last reported."""
        report = self.shared / "screen.json"
        return json.loads(report.read_text()) if report.exists() else None

    def photograph(self, name):
        self.monitor("screendump", filename=name, format="png")

    def _pixels(self):
        self.monitor("screendump", filename="screen.ppm")
        return (self.folder / "screen.ppm").read_bytes()[-3 * PANEL[0] * PANEL[1] :]

    def shows(self, colour):
        return bytes(colour) in self._pixels()

    def colour_at(self, x, y):
        return tuple(self._pixels()[3 * (y * PANEL[0] + x) :][:3])

    def type(self, letters):
        for letter in letters:
            self.monitor("send-key", keys=[{"type": "qcode", "data": letter}])
            time.sleep(0.3)

    def plug_in(self, stick):
        self.monitor("blockdev-add", driver="file", filename=str(stick), **{"node-name": "stick"})
        self.monitor("device_add", driver="usb-storage", drive="stick")
