from contextlib import closing

import pytest

from tabletop.store import transfer
from tabletop.store.database import Database


@pytest.fixture(autouse=True)
def no_real_usb_stick(monkeypatch, tmp_path_factory):
    monkeypatch.setattr(transfer, "MEDIA", tmp_path_factory.getbasetemp() / "no-media")


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened
