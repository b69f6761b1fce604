import pytest

from content import library
from tabletop.rules.economy.market import market_size
from tabletop.rules.pieces.stats import full_health
from tests.staging import WELLS, chips_of, offering, staged
from tests.support import answer, log, until


def stack(game):
    """The only stack, top first: each entry's chips, with a star on a promoted one."""
    (only,) = game.state.stacks
    groups = ([game.piece(unit) for unit in (top, *game.piece(top).under)] for top in only.units)
    return [[unit.chip + "*" * unit.promoted for unit in group] for group in groups]


def deploying(*units, faction="brawnen", tag="", **row):
    """A wave in which the AI goes first."""
    return {"order": [faction], "stacks": [{"faction": faction, "units": units, "tag": tag}], **row}


def test_ai_wave_6_to_8_stacks_are_as_printed_whatever_the_grouping_rules():
    game = until(staged(deploying(["battleborn*", "aegis*"], "drang*", "dispatch")), "prep")
    assert stack(game) == [["battleborn*", "aegis*"], ["drang*"], ["dispatch"]]
    assert [game.piece(top).health for top in game.state.stacks[0].units] == [3, 4, 3]


def test_ai_wave_12_a_missing_unit_is_skipped_and_its_group_stays_grouped():
    game = until(staged(deploying("source-siege", ["source-siege", "aegis", "dispatch"])), "prep")
    assert stack(game) == [["source-siege"], ["aegis", "dispatch"]]
    assert "Leave out Source Siege" in log(game)


def test_ai_wave_7_a_naroran_minion_has_no_promoted_side_and_comes_on_either_face():
    game = until(staged(deploying("medium*", "conduit", faction="narora"), opponents=("narora",)), "prep")
    assert stack(game) == [["medium"], ["conduit"]]
    assert chips_of(game, "narora", "barracks").count("conduit") == 1


def test_ai_wave_9_a_bracket_with_equipment_is_an_equipped_hero():
    game = staged(deploying(["londil", "mini-harvester"]), barracks={"brawnen": ["londil", "mini-harvester"]})
    assert not {"londil", "mini-harvester"} & set(game.pile("market"))
    assert stack(until(game, "prep")) == [["londil"]]
    assert game.printed_talents(game.piece("londil-1")) == ("Leech", "Reap")
    assert "Mini Harvester" in log(game)


def test_equipment_stays_in_the_barracks_if_its_hero_is_missing():
    game = until(staged(deploying(["roa", "time-vials"]), barracks={"brawnen": ["time-vials"]}), "prep")
    assert (game.state.stacks, game.piece("time-vials-1").zone) == ([], "barracks")


@pytest.mark.parametrize(("to", "gained"), [("closest", [0, 1]), ("furthest", [1, 0]), ("all", [1, 1])])
def test_ai_bld_2_an_upgrade_goes_to_the_bottom_of_the_named_spires_past_capacity(to, gained):
    spires = [{"chip": "drilling-outpost", "owner": "brawnen", "at": at} for at in WELLS]
    game = staged({"builds": [{"faction": "brawnen", "upgrade": "range", "to": to}]}, pieces=spires)
    until(game, "prep")
    assert [game.occupant(at).upgrades for at in WELLS] == [["fortification", *["range"] * n] for n in gained]


def ai_heirs(advancement, *units):
    row = deploying(*units, faction="heirs", builds=[{"faction": "heirs", "advancement": advancement}])
    return staged(row, players=("brawnen",), opponents=("heirs",))


def test_ai_bld_3_the_ai_heirs_buy_harrier_training():
    game = until(ai_heirs("stables-1", "harrier"), "prep")
    assert game.piece("harrier-1").health == 3


def test_ai_bld_3_the_ai_heirs_buy_joust_training_alone_and_roll_its_die():
    game = answer(until(ai_heirs("stables-3", "joust", "harrier"), "joust"), "health-2")
    answer(until(game, "prep"), "done", "done")
    assert game.faction("heirs").advancements == ["stables-3"]
    assert (game.piece("joust-1").health, full_health(game, game.piece("joust-1"))) == (5, 3)
    assert game.piece("harrier-1").health == 2


def shopping(*chips, pieces=(), choices=None, **purchase):
    row = deploying("aegis", tag="watchers", purchases=[{"faction": "brawnen", **purchase}])
    return offering(staged(row, pieces=pieces, choices=choices), *chips)


@pytest.mark.parametrize(("cost", "bought"), [("lowest", "nomad"), ("highest", "roa")])
def test_ai_mkt_2_a_bought_unit_joins_the_bottom_of_its_stack(cost, bought):
    game = until(shopping("nomad", "roa", "babel", kind="unit", cost=cost, tag="watchers"), "prep")
    assert stack(game) == [["aegis"], [bought]]
    assert game.piece(f"{bought}-1").tag == "watchers"
    assert len(game.pile("offerings")) == 3  # AI-MKT-3


def test_ai_mkt_2_with_no_match_the_ai_buys_nothing():
    game = until(shopping("nomad", "roa", "babel", kind="equipment"), "prep")
    assert game.pile("offerings") == ["babel", "nomad", "roa"]


def test_a_bought_spire_takes_the_empty_well_closest_to_the_named_chip():
    darb = {"chip": "darb", "owner": "heirs", "at": (0, 0)}
    game = shopping(
        "slingshot", "babel", "anarchist", kind="spire", cost="lowest", near="darb", pieces=[darb]
    )
    for at in WELLS:
        game.delete(game.occupant(at))
    spire = until(game, "prep").occupant((2, -1))
    assert (spire.chip, spire.owner, spire.upgrades) == ("slingshot", "brawnen", ["attack", "range", "range"])


def test_at_a_table_the_app_asks_what_is_on_offer_before_the_ai_buys():
    game = until(shopping(kind="minion", tag="watchers", choices={"at_table": True}), "offering")
    until(answer(game, "nomad", "convict", "babel"), "prep")
    assert stack(game) == [["aegis"], ["convict"]]


def boxes_in(game, pile):
    return {game.kit.chips[chip].box for chip in game.pile(pile)}


def test_ai_set_9_the_chosen_boxes_fill_the_market_and_the_landmarks():
    base, everything = staged(), staged(choices={"boxes": tuple(library.boxes())})
    assert (len(base.pile("market")), len(base.pile("landmarks"))) == (20, 18)  # the Ancient Traxxyr waits
    assert boxes_in(everything, "market") == {"base", "uprising", "other"}
    assert boxes_in(everything, "landmarks") == {"base", "other"}


def test_a_scenario_can_rule_boxes_out():
    game = staged(choices={"boxes": ("uprising", "other")}, boxes=["uprising"])
    assert boxes_in(game, "market") == {"base", "uprising"}


def test_set_3_set_5_swamps_lie_nearest_the_gates_and_co_op_offers_four_chips():
    game = staged(players=("heirs", "narora"))
    assert [game.occupant(at).back for at in WELLS] == ["swamp", "swamp"]
    assert (market_size(staged()), market_size(game)) == (3, 4)


def test_lim_13_a_hero_is_deployed_without_the_upgrades_that_the_supply_lacks():
    hoard = {"chip": "siege-tower", "owner": "brawnen", "at": WELLS[1], "upgrades": ["attack"] * 17}
    game = staged(deploying(["drang", "fortification", "attack", "attack"]), pieces=[hoard])
    assert until(game, "prep").piece("drang-1").upgrades == ["attack", "fortification"]


def test_a_stack_for_a_letter_that_the_map_lacks_goes_on_the_gate():
    wave = {"order": ["brawnen"], "stacks": [{"faction": "brawnen", "units": ["aegis"], "letter": "A"}]}
    assert [stack.gate for stack in until(staged(wave), "prep").state.stacks] == ["brawnen-gate"]
