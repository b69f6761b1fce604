"""The Build Phase, spires, limited build options and gate repair."""

import pytest

from tabletop.rules.economy.build_phase import build_round, limited_builds_left
from tabletop.rules.economy.spires import construct, reward_spire, spire_limit
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import close_phase
from tabletop.rules.pieces.kinds import spires_of
from tests.support import answer, blocked, finish, keys, start, table

RISE = "{id: s, chip: high-rise, owner: heirs, at: [0, -1]}"
AI = "brawnen: {ai: true, gate: [8, 0]}"


def island(*pieces, heirs="source: 20", others=AI, options="{}"):
    """One isle with a road from gate to gate, and seven wells beside it."""
    return table(f"""
        hexes:
          path: {[[q, 0] for q in range(8)]}
          plains: {[[q, -1] for q in range(8)]}
        wells: {[[q, -1] for q in range(7)]}
        factions: {{heirs: {{gate: [-1, 0], {heirs}}}, {others}}}
        pieces: [{", ".join(pieces)}]
        turn: heirs
        options: {options}
    """)


def building(game):
    game.update(game.state, phase="build")
    return start(game, build_round())


def source(game, faction="heirs"):
    return game.faction(faction).source


def test_a_spire_is_paid_for_and_stacked_as_its_owner_likes_bld_4_r32():
    game = answer(building(island()), "construct:refuge", "2,-1", "fortification,attack")

    spire = game.occupant((2, -1))
    assert (spire.chip, spire.upgrades, source(game)) == ("refuge", ["fortification", "attack"], 17)


def test_a_well_with_a_chip_on_it_is_no_site_bld_5():
    hidden = "{id: l, chip: thoraxx, at: [1, -1], facedown: true}"
    game = building(island(RISE, hidden, "{id: d, chip: darb, owner: heirs, at: [2, -1]}"))

    assert keys(answer(game, "construct:refuge")) == ["3,-1", "4,-1", "5,-1", "6,-1"]


def test_an_advanced_spire_needs_its_advancement_in_use_bld_6_bld_13():
    game = building(island())
    assert blocked(game, "construct:minaret") == "It needs Graduation (Academy Peak 1)."

    answer(game, "advance:academy-peak-1")
    assert "construct:minaret" in keys(game)

    game.update(game.faction("heirs"), suspended=["graduation"])
    game.interrupt()
    assert blocked(game, "construct:minaret") == "Academy Peak cannot be used this wave."


def test_both_faces_of_a_chip_are_one_piece_of_supply_bld_8():
    refuges = [f"{{id: r{q}, chip: refuge, owner: heirs, at: [{q}, -1]}}" for q in range(4)]
    game = building(island(*refuges, heirs="source: 20, advancements: [academy-peak-1]"))

    offered = {key for key in keys(game) if key.startswith("construct:")}
    assert len(offered) == 2
    assert offered.isdisjoint({"construct:refuge", f"construct:{game.kit.chips['refuge'].reverse}"})


def test_a_merc_spire_costs_nothing_more_mkt_9():
    game = island(heirs="source: 0")
    game.create("the-bunker", "heirs")

    answer(building(game), "construct:the-bunker", "0,-1")

    assert game.occupant((0, -1)).upgrades == ["fortification"] * 3


@pytest.mark.parametrize(
    ("order", "options", "cost"),
    [
        (("attack", "fortification"), "{}", 3 + 2),
        (("fortification", "attack"), "{}", 2 + 4),
        (("attack", "fortification"), "{fortification-price: by-height}", 3 + 4),
    ],
)
def test_upgrades_are_priced_by_height_and_stop_at_capacity_bld_9_to_11(order, options, cost):
    game = answer(building(island(RISE, options=options)), *(f"upgrade:s:{kind}" for kind in order))

    assert (game.piece("s").upgrades, source(game)) == (["attack", "range", *order], 20 - cost)
    assert "capacity" in blocked(game, "upgrade:s:range")


def test_an_exhausted_upgrade_is_neither_sold_nor_given_at_the_start_lim_13():
    hoard = f"{{id: h, chip: siege-tower, owner: brawnen, at: [6, -1], upgrades: {['fortification'] * 12}}}"
    game = building(island(RISE, hoard))
    assert "no fortification upgrade left" in blocked(game, "upgrade:s:fortification")

    answer(game, "construct:refuge", "1,-1", "attack,fortification")
    assert game.occupant((1, -1)).upgrades == ["attack"]


def test_levels_are_bought_in_order_bld_12():
    game = building(island())
    assert "level before" in blocked(game, "advance:sanctuary-2")

    answer(game, "advance:sanctuary-1", "advance:sanctuary-2")
    assert (game.faction("heirs").advancements, source(game)) == (["sanctuary-1", "sanctuary-2"], 14)


@pytest.mark.parametrize(
    ("others", "limit"),
    [
        (AI, 6),
        (f"graft: {{}}, {AI}", 5),
        ("graft: {}", 6),
        ("graft: {}, brawnen: {}", 5),
        ("graft: {}, brawnen: {}, narora: {}", 4),
    ],
)
def test_the_spire_limit_lim_7_lim_8(others, limit):
    assert spire_limit(island(others=others)) == limit


@pytest.mark.parametrize(("owner", "after"), [("heirs", 6), ("brawnen", 7)])
def test_no_effect_takes_a_person_past_the_spire_limit_r31(owner, after):
    six = [f"{{id: b{q}, chip: slingshot, owner: {owner}, at: [{q}, -1]}}" for q in range(6)]

    game = finish(start(island(*six), construct(owner, "the-bunker", (6, -1), free=True)))

    assert len(spires_of(game, owner)) == after


def test_people_alternate_one_option_each_and_a_pass_is_final_bld_1_bld_2():
    game = building(island(RISE, others="brawnen: {gate: [8, 0], source: 9}"))

    answer(game, "upgrade:s:attack", "upgrade:s:fortification")
    assert game.prompt.faction == "brawnen"
    answer(game, "pass", "advance:sanctuary-1")
    assert game.prompt.faction == "heirs"
    assert answer(game, "pass").prompt is None


@pytest.mark.parametrize("setting", ["separate", "shared"])
def test_a_teammates_spire_is_upgraded_only_if_the_book_allows_coop_7(setting):
    theirs = "{id: t, chip: lance-launcher, owner: brawnen, at: [5, -1]}"
    game = building(
        island(theirs, others="brawnen: {gate: [8, 0]}", options=f"{{teammate-spires: {setting}}}")
    )

    assert ("upgrade:t:attack" in keys(game)) == (setting == "shared")
    if setting == "shared":
        answer(game, "upgrade:t:attack", "upgrade:t:fortification")
        assert (len(game.piece("t").upgrades), source(game), source(game, "brawnen")) == (4, 15, 0)


@pytest.mark.parametrize(
    ("setting", "at", "gate", "offered"),
    [
        ("well", (3, -1), (-9, 0), True),
        ("well", (7, -1), (-1, 0), False),
        ("influence", (3, -1), (-1, 0), True),
        ("influence", (3, -1), (-9, 0), False),
        ("any-hex", (7, -1), (-1, 0), True),
        ("any-hex", (3, 0), (-1, 0), False),
    ],
)
def test_where_a_spire_reward_can_be_taken_def_10(setting, at, gate, offered):
    game = island(heirs="source: 0", options=f"{{spire-reward: {setting}}}")
    game.relocate(game.piece("heirs-gate"), "map", gate)

    start(game, reward_spire("heirs", at))

    assert ("construct:refuge" in keys(game)) == offered
    if offered:
        assert finish(answer(game, "construct:refuge")).occupant(at).chip == "refuge"
        assert limited_builds_left(game, "heirs") == 2


def test_two_limited_builds_may_share_a_turn_and_one_adds_several_upgrades_lbo_1_to_4():
    game = start(island(RISE), take_turn("heirs"))
    assert [offer.key for offer in game.prompt.offers] == ["limited-build:construct", "limited-build:upgrade"]

    answer(game, "limited-build:upgrade", "upgrade:s:attack", "upgrade:s:range")
    answer(game, "limited-build:construct", "construct:refuge", "1,-1", "attack,fortification")

    assert (source(game), limited_builds_left(game, "heirs")) == (20 - 3 - 4 - 3, 0)
    assert not any(key.startswith("limited-build") for key in keys(game))


def test_a_book_with_one_limited_build_a_turn_keeps_the_other_for_the_next_lbo_4():
    game = start(island(options="{limited-builds: one-a-turn}"), take_turn("heirs"))

    answer(game, "limited-build:construct", "construct:refuge", "1,-1", "attack,fortification")
    assert "limited-build:construct" not in keys(game)

    assert "limited-build:construct" in keys(start(finish(game), take_turn("heirs")))


def test_limited_builds_end_with_the_first_move_lbo_1():
    heroes = [
        f"{{id: {chip}, chip: {chip}, owner: heirs, at: [{q}, 0]}}" for q, chip in ((0, "darb"), (5, "keem"))
    ]
    game = start(island(*heroes, "{id: e, chip: awsh, owner: brawnen, at: [7, -1]}"), take_turn("heirs"))
    assert "limited-build:construct" in keys(game)

    answer(game, next(option.key for option in game.prompt.legal() if option.at == (1, 0)))

    assert game.prompt.question == "move"
    assert "limited-build:construct" not in keys(game)


def after_income(heirs, others=AI):
    return start(island(heirs=heirs, others=others), close_phase("income"))


def test_a_fallen_gate_is_repaired_with_the_highest_advancements_first_gate_12():
    owned = "[sanctuary-1, sanctuary-2, sanctuary-3, stables-1, stables-2]"
    game = after_income(f"gate_health: 0, source: 9, advancements: {owned}")
    assert keys(game) == ["sanctuary-2", "stables-2"]

    heirs = answer(game, "stables-2").faction("heirs")

    assert (heirs.advancements, heirs.source, heirs.gate_health) == (["sanctuary-1", "stables-1"], 9, 3)


@pytest.mark.parametrize(("have", "left"), [(9, 5), (1, 0)])
def test_source_repairs_what_advancements_cannot_gate_12(have, left):
    heirs = after_income(f"gate_health: 0, source: {have}, advancements: [stables-1]").faction("heirs")

    assert (heirs.advancements, heirs.source, heirs.gate_health) == ([], left, 3)


def test_neither_a_damaged_gate_nor_the_ais_is_repaired_gate_13():
    game = after_income("gate_health: 1, source: 9", "brawnen: {ai: true, gate: [8, 0], gate_health: 0}")

    assert [(f.gate_health, f.source) for f in game.state.factions.values()] == [(1, 9), (0, 0)]
