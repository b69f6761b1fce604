from msgspec.structs import replace

from content import library
from tabletop.ui.drawing.icons import is_icon, picture_of


def test_every_chip_has_a_picture_that_the_font_knows():
    assert [
        chip.id for chip in library.chips().values() if not (chip.picture and is_icon(chip.picture))
    ] == []


def test_a_chip_without_a_picture_borrows_ours_or_else_that_of_its_kind():
    treed = replace(library.chips()["treed"], picture="")
    assert (picture_of(treed), picture_of(replace(treed, id="mine"))) == ("tree", "account")
