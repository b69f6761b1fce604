import pytest
from gpiozero import Device
from gpiozero.pins.mock import MockFactory

from hardware import buttons, ports, roller
from tests.hardware.bench import FakeRoller, Panel
from tests.ui.conftest import unseen  # noqa: F401  (it also prepares the window)


@pytest.fixture(autouse=True)
def no_real_ports(monkeypatch):
    """A test never opens a device that happens to be plugged in."""
    monkeypatch.setattr(ports, "_scan", list)
    monkeypatch.setattr(roller, "RETRY_SECONDS", 0.05)
    monkeypatch.setattr(roller, "START_SECONDS", 0)


@pytest.fixture
def panel(monkeypatch):
    factory = MockFactory()
    monkeypatch.setattr(Device, "pin_factory", factory)
    yield Panel(factory)
    factory.close()


@pytest.fixture
def device(tmp_path):
    device = FakeRoller(tmp_path / "roller")
    yield device
    device.unplug()


@pytest.fixture
def open_table(tmp_path, panel, device):
    """Opens the app with the buttons and the roller attached."""
    from tests.hardware.table import Table

    opened = []

    def open_it(game=None, **settings):
        opened.append(Table(tmp_path, panel, device, **settings))
        if game:
            opened[0].play(game)
        return opened[0]

    yield open_it
    for table in opened:
        table.quit()


@pytest.fixture
def quick_fingers(monkeypatch):
    """For many presses, none of which bounces."""
    monkeypatch.setattr(buttons, "QUIET_SECONDS", 0)
