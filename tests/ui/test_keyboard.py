from kivy.base import EventLoop

from tabletop.ui.common.keyboard import ask_name


def test_a_name_is_typed_by_touch(player):
    names = []
    ask_name(player.shell, "Name", names.append)
    EventLoop.idle()
    player.tap(*(f"key:{key}" for key in [*" war  bx", "erase", *"riar 2 "]), "OK")
    assert names == ["War Briar 2"]
    assert not player.shell.sheets
