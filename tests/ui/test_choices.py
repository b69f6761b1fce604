"""Choices are where the player looks: in the tray, on the board, and in the same place as last time."""

import pytest

from tabletop.engine.hexes import distance
from tabletop.rules.economy.build_phase import build_round, gain_advancement
from tabletop.rules.economy.market import market_turns
from tabletop.rules.factions.uprising import draft_turn
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import EVENT, phase
from tabletop.rules.pieces.kinds import gate_health
from tabletop.rules.talents.waygates import waygates
from tabletop.ui.drawing.parts import Drawing, Text
from tabletop.ui.theme import px
from tests.rules.factions.graft.lair import lair, motility, pegged
from tests.support import place, scenario
from tests.ui.by_touch import give, read_steps
from tests.ui.layout import faults
from tests.ui.tables import moment, places, shot, sit_down, words_on
from tests.uprising_support import piece, road, stock

pytestmark = pytest.mark.usefixtures("unseen")

FAR_FOE = "id: b, chip: battleborn, owner: brawnen, at: [5, 0], figures: {movement: 0}"
BUILDER = piece("h", "netorut", (1, 0), movement=1, talents=["Build Waygate"])
HARRIER = piece("e", "harrier", (5, 0), "heirs")


def tray(player):
    return [
        words_on(player, b.name)[0]
        for b in player.shell.buttons()
        if b.style == "offer" and b.name != "Abilities"
    ]


def with_a_spare_waygate(*pieces, **rest):
    game = road(piece("v", "waygate", (6, -2)), BUILDER, *pieces, **rest)
    game.create("waygate", "uprising")
    return game


# The tray


def test_what_does_something_comes_before_what_only_destroys(player):
    game = with_a_spare_waygate(HARRIER, uprising="source: 9")
    game.create("rubble-rouser", "uprising")
    sit_down(player, game)

    assert tray(player) == ["Build Waygate", "Construct a spire"]
    assert words_on(player, "Abilities") == ["+1"]  # both waygates' Unstable


def test_blowing_up_comes_first_when_it_defeats_a_foe(player):
    sit_down(player, with_a_spare_waygate(piece("e", "harrier", (6, -1), "heirs")))

    assert tray(player) == ["Blow up", "Build Waygate"]


def uprising_1(hero_at, **fields):
    game = scenario("uprising-1")
    game.commit_queued()
    game.state.agenda.clear()
    game.update(game.state, wave=1, phase="onslaught", turn="uprising", order=list(game.state.factions))
    hero = place(game, "netorut", "uprising", hero_at(game), **fields)
    foe = next(f for f in game.state.factions if f != "uprising")
    gate = next(p for p in game.on_map() if p.owner == foe and game.chip(p).gate)
    path = next(at for at in game.board.beside(gate.at) if game.board.terrain(at) == "path")
    place(game, "taproot", foe, path)
    return game, hero


def test_an_ability_that_gains_on_an_objective_comes_first(player):
    def beside_a_well(game):
        well = next(piece.at for piece in game.on_map() if piece.back)
        game.delete(game.occupant(well))
        return next(at for at in game.board.beside(well) if not game.occupant(at))

    game, hero = uprising_1(beside_a_well, promoted=True)
    ruin = max(game.board.wells(), key=lambda at: distance(at, hero.at))
    place(game, "waygate", "uprising", ruin)
    place(
        game, "taproot", "grovetenders", next(at for at in game.board.beside(ruin) if not game.occupant(at))
    )
    sit_down(player, game, take_turn("uprising"))

    assert tray(player) == ["Build Waygate", "Blow up"]  # the third waygate is an objective


def test_one_ability_is_one_button_and_its_pieces_are_chosen_on_the_board(player):
    worms = (f"id: w{q}, chip: rotten-worms, owner: graft, at: [{q}, 0]" for q in (1, 3))
    hosts = (f"id: b{q}, chip: battleborn, owner: brawnen, at: [{q}, 0]" for q in (2, 4))
    sit_down(player, lair(*worms, *hosts))
    assert tray(player) == ["Infest"]

    player.tap(next(name for name in player.names() if name.startswith("infest:")))
    player.tap_hex((2, 0))
    assert not faults(player.shell)
    player.tap_hex((3, 0))

    assert player.game.piece("b2").under == ["w3"]


def test_a_tap_on_my_unit_shows_what_it_can_do(player):
    sit_down(player, with_a_spare_waygate(HARRIER))

    player.tap_hex((1, 0))
    assert player.shell.sheets
    assert tray(player) == ["Build Waygate"]
    assert not faults(player.shell)
    player.tap("build-waygate:h", "Primary")

    assert len(waygates(player.game, "uprising")) == 3


def test_an_ability_keeps_its_place_when_another_leaves_the_tray(player):
    game = with_a_spare_waygate(HARRIER, uprising="source: 9")
    game.create("rubble-rouser", "uprising")
    sit_down(player, game)
    before = places(player, "build-waygate:h", "Abilities")

    give(player, "h:2,0")
    read_steps(player)
    assert tray(player) == ["Build Waygate"]
    assert places(player, "build-waygate:h:after", "Abilities") == before

    player.tap("Undo")
    read_steps(player)
    assert places(player, "build-waygate:h", "Abilities") == before


def test_labels_are_whole_and_large_enough_whatever_the_pieces_are_called(player):
    worm = "id: w, chip: rotten-worms, owner: graft, at: [1, 0]"
    twins = (f"id: b{q}, chip: battleborn, owner: brawnen, at: [{q}, 0]" for q in (2, 4))
    sit_down(player, lair(worm, *twins))

    button = player.button(player.game.prompt.offers[0].key)
    label, *details = (part for part in button.walk() if isinstance(part, Text))

    assert (label.plain, label.paragraph.label.options["font_size"]) == ("Infest", px(16))
    assert all(text.paragraph.label.options["font_size"] == px(14) for text in details)


# Moves that cost something


def prices(player):
    return {spot.at: spot.text for spot in player.screen.board.marks.spots}


def test_nucleus_shows_what_motility_would_reach_and_pays_for_the_hex_chosen(player):
    sit_down(player, lair(FAR_FOE, graft="motility: 4"))

    # It moves 1. Each further hex is 2, and forest is 1 more.
    assert prices(player) == {(2, 0): "2", (3, 0): "4", (2, -1): "3"}
    assert not tray(player)
    player.tap_hex((2, -1))
    assert player.primary() == "Pay 3 Motility"
    assert not faults(player.shell)
    player.tap("Primary")

    assert (player.game.piece("n").at, motility(player.game)) == ((2, -1), 1)


def test_motility_is_never_spent_for_nothing(player):
    sit_down(player, lair(FAR_FOE, graft="motility: 10"))

    player.tap_hex((1, 0))
    assert "Another way" not in player.names()
    player.tap("Primary")

    assert (player.game.piece("n").at, motility(player.game)) == ((1, 0), 10)


@pytest.mark.parametrize(("event", "toll"), [(1, 1), (5, 2)])
def test_a_move_through_water_shows_its_cost(player, event, toll):
    def beside_water(game):
        dry = (
            at for at, cell in game.board.cells.items() if cell.terrain == "path" and not game.occupant(at)
        )
        return next(
            at for at in dry if any(game.board.terrain(near) == "water" for near in game.board.beside(at))
        )

    game, hero = uprising_1(beside_water)
    game.note(game.state, EVENT, event)
    water = next(at for at in game.board.beside(hero.at) if game.board.terrain(at) == "water")
    sit_down(player, game, take_turn("uprising"))

    assert prices(player)[water] == "!"
    player.tap_hex(water)
    assert f"Water costs {toll} Source or {toll} damage" in player.text()


# Dice


@pytest.mark.parametrize("pace", ["all", None])
def test_the_module_die_is_declared_and_entered_with_the_spires_dice(player, pace):
    player.pace = pace
    player.restart()
    sit_down(player, shot(2, module=True))
    keys = places(player, "motility", "0", "3")

    player.tap("motility")
    assert places(player, "motility", "0", "3") == keys
    assert not faults(player.shell)
    player.tap("3")

    assert (player.game.piece("b").health, motility(player.game)) == (9 - 3, 1)


def test_a_total_alone_declines_the_module_die(player):
    sit_down(player, shot(module=True))

    player.tap("2")

    assert (player.game.piece("b").health, motility(player.game)) == (9 - 2, 0)


def test_a_spire_without_dice_rolls_the_module_die_in_one_tap(player):
    sit_down(player, shot(0, module=True))

    player.tap("motility")

    assert motility(player.game) == 1


def test_a_number_has_one_key_however_many_dice_are_rolled(player):
    found = []
    for dice in (1, 2, 3):
        sit_down(player, shot(dice))
        found.append(places(player, "0", "1", "2"))

    assert found[0] == found[1] == found[2]


def test_a_roll_that_can_change_nothing_is_not_asked(player):
    game = shot(target="health: 9, talents: [Armored]")
    game.update(game.state, options={**game.state.options, "spire-die": "0,0,0,1,1,1"})
    sit_down(player, game)

    assert player.game.prompt is None or player.game.prompt.kind != "roll"
    assert player.game.piece("b").health == 9


def test_a_turn_with_nothing_but_a_useless_ability_is_not_asked(player):
    sit_down(player, road(piece("v", "waygate", (6, -2)), HARRIER))

    assert player.game.prompt is None


# The market and the fortress


def test_the_market_keeps_its_tab_and_its_chips_their_places(player):
    game = stock(road(), at_table=True)
    sit_down(player, game, draft_turn("uprising", 1))
    minions = [f"buy:{o.chip}" for o in player.game.prompt.options if o.group == "Minions"]
    player.tap("Minions")
    before = places(player, "Minions", *minions[1:])

    player.tap(minions[0], "Primary")

    assert player.button("Minions").style == "chosen"
    assert places(player, "Minions", *minions[1:]) == before
    assert any(isinstance(part, Drawing) for part in player.button(minions[1]).walk())


def test_the_market_card_is_about_the_market_and_a_chips_card_about_the_chip(player):
    game = stock(road(), at_table=True)
    sit_down(
        player, game, *phase("market", market_turns("uprising")), *phase("draft", draft_turn("uprising", 1))
    )
    give(player, "buy:baza")
    give(player, "done")
    give(player, "buy:londil")
    assert "Take Londil" in player.text()

    player.tap("Minions", "buy:convict")

    assert "Take Londil" not in player.text()


def test_what_is_left_of_an_earlier_phase_has_its_own_page(player):
    game = stock(road(), at_table=True)
    gift = gain_advancement("uprising", "headquarters-1")
    sit_down(player, game, *phase("event", gift), *phase("market", market_turns("uprising")))

    assert "What did you buy?" in player.text()
    assert "Almlew" not in player.text()


def test_the_market_marks_what_the_signing_bonus_pays_for(player):
    sit_down(
        player,
        stock(road(uprising="advancements: [rogue-garrison-1]"), at_table=True),
        market_turns("uprising"),
    )

    player.tap("signing-bonus", "minion")
    read_steps(player)
    assert "Bonus +1 CP" in words_on(player, "Minions")
    assert "Bonus +1 CP" not in words_on(player, "buy:baza")
    player.tap("Minions")

    assert "Bonus +1 CP" in words_on(player, "buy:convict")
    assert not faults(player.shell)


@pytest.mark.parametrize(("level", "marked"), [(0, True), (1, False)])
def test_the_market_marks_what_the_graft_cannot_deploy(player, level, marked):
    sit_down(
        player,
        stock(lair(graft=f"source: 20, {pegged('graftport', level)}"), at_table=True),
        market_turns("graft"),
    )

    assert ("Cannot deploy" in words_on(player, "buy:baza")) == marked
    player.tap("Spires")
    assert "Cannot deploy" not in player.text()


@pytest.mark.parametrize("faction", ["graft", "uprising"])
def test_advancements_stand_by_structure_in_order_of_level(player, faction):
    game = lair(graft="source: 5") if faction == "graft" else road(uprising="source: 5")
    sit_down(player, game, build_round())

    player.tap("Buy an advancement")

    rows = {}
    for step in game.advancements(faction):
        rows.setdefault(step.structure, []).append(player.button(f"advance:{step.id}"))
    assert all(structure in player.text() for structure in rows)
    assert len({tile.y for tiles in rows.values() for tile in tiles}) == len(rows)
    for tiles in rows.values():
        assert len({tile.y for tile in tiles}) == 1
        assert [tile.x for tile in tiles] == sorted(tile.x for tile in tiles)
    assert not faults(player.shell)


def test_owned_affordable_dear_and_locked_are_told_apart(player):
    game = lair(graft=pegged("gene-shaper", 1))
    costs = {step.id: step.cost for step in game.advancements("graft") if not step.after}
    del costs["gene-shaper-1"]
    cheap, dear = min(costs, key=costs.get), max(costs, key=costs.get)
    game.update(game.faction("graft"), source=costs[cheap])
    sit_down(player, game, build_round())

    player.tap("Buy an advancement")

    assert "Owned" in words_on(player, "advance:gene-shaper-1")
    assert "Locked" in words_on(player, "advance:gene-shaper-3")
    for step in (cheap, dear):
        assert f"{costs[step]} Source" in words_on(player, f"advance:{step}")
    assert player.button(f"advance:{cheap}").outline
    assert not player.button(f"advance:{dear}").outline


def test_a_group_that_is_too_dear_gives_its_cheapest_price(player):
    game = road(piece("s", "rubble-rouser", (1, -1), extra="upgrades: [attack]"), uprising="source: 2")
    sit_down(player, game, build_round())
    give(player, "upgrade:s:attack")
    read_steps(player)

    cheapest = min(step.cost for step in game.advancements("uprising") if not step.after)
    assert f"It costs {cheapest}" in words_on(player, "Buy an advancement")


# Fix


def test_in_fix_a_chip_can_be_dragged(player):
    sit_down(player, lair(FAR_FOE))
    locate = player.screen.board.locate

    player.look()
    player.drag(locate((0, 0)), locate((1, 0)))
    assert player.game.piece("n").at == (0, 0)  # only in Fix

    player.tap("Fix")
    player.come_to_rest()
    player.drag(locate((5, 0)), locate((3, 0)))
    assert player.game.piece("b").at == (3, 0)

    player.come_to_rest()
    before = moment(player)
    player.drag(locate((3, 0)), player.button("Fix").middle)
    player.drag(locate((2, 0)), locate((4, 0)))
    assert moment(player) == before


def test_the_gates_are_among_the_counters(player):
    sit_down(player, with_a_spare_waygate(HARRIER))

    player.tap("Fix", "Counters", "Gate", "7", "Gate, Heirs", "4")

    assert (gate_health(player.game, "uprising"), gate_health(player.game, "heirs")) == (7, 4)


def test_playing_a_relic_opens_fix_on_this_happened(player):
    game = lair(FAR_FOE)
    game.note(game.faction("graft"), "relics", 1)
    sit_down(player, game)

    player.tap("relics:graft")
    assert player.button("This happened").style == "chosen"
    player.tap_hex((5, 0))
    player.tap("Remove")

    assert player.game.faction("graft").source == game.kit.chips["battleborn"].basic.reward.source
