"""A card shows the figures that the rules would use."""

from tests.rules.factions.graft.lair import lair
from tests.support import place, scenario


def words(card):
    return [part.plain for part in card.walk() if hasattr(part, "plain")]


def test_an_organelle_spire_shows_the_upgrades_that_it_would_copy(player):
    from tabletop.ui.common.chip_card import sample_card

    shown = words(sample_card(lair(nucleus="upgrades: [attack]"), "mitochondria", "graft", False, 300))

    assert shown[shown.index("Dice") - 1] == "1"


def test_a_unit_shows_the_terrain_and_the_kind_that_the_scenario_gives_it(player):
    from tabletop.ui.common.chip_card import chip_card

    game = scenario("uprising-1")
    briar = place(game, "war-briar", "grovetenders", (0, 0), tag="water")
    assert "Terrain: path and water" in words(chip_card(game, briar, 300))

    game = scenario("graft-4")
    assert "Heirs · hero" in words(chip_card(game, place(game, "windrush", "heirs", (2, 0)), 300))


def test_a_silenced_talent_is_marked(player):
    from tabletop.ui.common.chip_card import chip_card

    game = lair("id: a, chip: aegis, owner: brawnen, at: [1, 0]", graft="advancements: [membrane-barrier-1]")
    game.update(game.state, turn="graft", phase="onslaught")

    assert any(
        text.startswith("Armored · ignored now") for text in words(chip_card(game, game.piece("a"), 300))
    )
