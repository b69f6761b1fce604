"""The Will of the Source, line by line, on its practice map."""

import pytest
from msgspec.structs import replace

from content.entries import Entries, corrected
from content.legend import legends
from tabletop.engine.events import Defeat, Hit
from tabletop.maps.checks import map_faults
from tabletop.rules.combat.attack import attack
from tabletop.rules.combat.damage import deal
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.combat.targets import unit_targets
from tabletop.rules.economy.market import EARTHSCAPES, MARKET
from tabletop.rules.flow.waves import play_wave
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.pieces.kinds import gate_health, spires_of
from tabletop.rules.pieces.zones import fetch, refresh
from tabletop.scenarios.setup import Choices, new_game, practice_kit
from tests.rules.factions.graft.lair import motility, prep, sides
from tests.scenarios.graft_solo import (
    clear_spires,
    close_wave,
    event,
    next_prep,
    nucleus,
    outcome,
    paused,
    stacks,
    to_onslaught,
    turn_of,
    your_turn,
)
from tests.support import (
    answer,
    blocked,
    do_nothing,
    finish,
    keys,
    log,
    place,
    play_until,
    scenario,
    start,
    until,
    wrap_up,
)

PORTAL = (8, -2)
BESIDE_GATEPORTS = {(4, 0): (3, 0), (3, -3): (2, -2), (6, -3): (7, -3)}
WELL_ON_EACH_ISLE = [(0, 0), (2, -4), (3, -1), (6, -3), (9, -4), (9, -5)]


def begun(**carryover):
    return start(scenario("graft-3", carryover=carryover))


def prepared(wave=2):
    game = paused(begun(**{"chapter-2-ending": "gate"}), wave)
    game.update(game.faction("graft"), marks={"": "brawnen-gate"})
    return game


def overload(game, gateports):
    """The Fury Worm explores and overloads one gateport a turn."""
    for at in list(BESIDE_GATEPORTS)[:gateports]:
        worm = game.piece("fury-worm-1")
        game.relocate(worm, "map", BESIDE_GATEPORTS[at])
        game.update(worm, health=4)
        game.update(game.faction("graft"), source=6)
        your_turn(game, "done", f"exploration:{game.occupant(at).id}", "reveal", "overload", "keep")
        finish(game)
    game.relocate(game.piece("awsh-1"), "barracks")
    return game


# Set-up and carryover


@pytest.mark.parametrize(
    ("carryover", "expected"),
    [
        ({"chapter-2-ending": "gate"}, (10, [], 10)),
        ({"chapter-2-ending": "gateport"}, (4, ["graftport-1", "graftport-2"], 10)),
        ({"chapter-2-ending": "neither"}, (4, [], 5)),
        ({}, (4, [], 5)),
    ],
)
def test_the_carryover(carryover, expected):
    game = until(begun(**carryover), "market")
    assert (motility(game), game.faction("graft").advancements, gate_health(game, "brawnen")) == expected


def test_the_brawnen_hold_the_markets_heroes_and_equipment_and_earthscape_14():
    game = until(begun(), "market")
    assert {game.kit.chips[chip].kind for chip in game.pile(MARKET)} == {"minion", "spire"}
    assert {"londil", "roa", "time-vials"} <= {piece.chip for piece in game.pieces("brawnen", "barracks")}
    assert (game.pile("brawnen-earthscapes"), "14" in game.pile(EARTHSCAPES)) == (["14"], False)
    assert all(option.chip for option in game.prompt.options if option.key != "pass")


def test_all_four_factions_oppose_each_other():
    factions = begun().state.factions
    assert all({name, *faction.foes} == set(factions) for name, faction in factions.items())


# Events


@pytest.mark.parametrize(("roll", "before", "after"), [(1, 5, 7), (2, 9, 10), (3, 8, 10)])
def test_event_1_to_3_gives_source_and_mends_the_brawnen_gate(roll, before, after):
    game = prepared()
    game.update(game.faction("brawnen"), gate_health=before)
    event(game, roll)
    assert (game.faction("graft").source, gate_health(game, "brawnen")) == (2, after)


@pytest.mark.parametrize("roll", [4, 5])
def test_event_4_or_5_explores_a_far_landmark(roll):
    game = prepared()
    gateport = game.occupant((6, -3))
    event(game, roll, gateport.id, "reveal")
    assert not gateport.back


@pytest.mark.parametrize(
    ("answers", "expected"),
    [(("mitochondria", "attack"), (["range"], 6)), (("no",), (["attack", "range"], 5))],
)
def test_event_6_may_trade_an_upgrade_for_health(answers, expected):
    game = prepared()
    game.update(nucleus(game), health=5)
    spire = place(game, "mitochondria", "graft", (0, 0), upgrades=["attack", "range"])
    event(game, 6, *answers)
    assert (spire.upgrades, nucleus(game).health) == expected


# The wave table and marks


@pytest.mark.parametrize(
    ("wave", "income", "cp", "heirs", "brawnen"),
    [
        (1, 5, 6, "joust windrush+harrier+harrier*", []),
        (2, 3, 8, "joust joust windrush+harrier+harrier", ["battleborn battleborn londil+mini-harvester"]),
        (
            *(3, 3, 10, "joust joust humminger+harrier windrush+harrier+harrier"),
            ["battleborn dispatch* source-siege+aegis roa+time-vials"],
        ),
    ],
)
def test_the_printed_rows_with_one_spire(wave, income, cp, heirs, brawnen):
    game = prepared(wave - 1)
    place(game, "mitochondria", "graft", (0, 0), upgrades=["attack"])
    player = next_prep(game, *((4, "no") if wave > 1 else ())).faction("graft")
    assert ("Event\nRolled" in log(game)) is (wave > 1)
    assert (player.source, player.cp) == (income, cp)
    to_onslaught(game)
    assert (stacks(game, "heirs"), stacks(game, "brawnen"), stacks(game, "narora")) == ([heirs], brawnen, [])
    assert game.state.order == ["graft", "heirs", "brawnen", "narora"]


@pytest.mark.parametrize(
    ("wave", "faction", "bought"), [(1, "narora", "forgotten-graves-3"), (2, "heirs", "stables-1")]
)
def test_the_ai_buys_its_advancements(wave, faction, bought):
    assert until(start(prepared(wave - 1), play_wave()), "prep").faction(faction).advancements == [bought]


def test_in_the_stand_in_wave_4_the_brawnen_lay_their_earthscape():
    game = next_prep(prepared(3), 4, "no")
    assert [placement.tile for placement in game.state.earthscapes] == [14]
    cells = game.board.cells
    built = [s.chip for s in spires_of(game, "brawnen") if s.at in cells and cells[s.at].tile == 14]
    assert built == ["siege-tower"]


def test_the_owners_wave_4_row_brings_no_earthscape_and_no_tower():
    kit = practice_kit("graft-3")
    kit = corrected(kit, Entries(waves={"graft-3-wave-4": replace(kit.scenario.waves[3], cp=11)}))
    game = paused(start(new_game(kit, Choices(seed=1))), 3)
    spires = spires_of(game, "brawnen")

    next_prep(game, 4, "no")

    assert (game.state.earthscapes, spires_of(game, "brawnen")) == ([], spires)
    assert "The Brawnen still hold earthscape 14" in log(game)


def test_the_marks():
    game = next_prep(overload(clear_spires(prepared(1)), 1), 4, "no")
    assert keys(until(answer(game, "done"), "mark")) == ["heirs-gate", "brawnen-gate"]
    to_onslaught(game)
    marks = [mark_of(game, game.piece(unit)).id for unit in ("joust-1", "londil-1", "burnout-1")]
    assert marks == ["brawnen-gate", "heirs-gate", "brawnen-gate"]


def test_the_brawnen_turn_on_nucleus_once_the_heirs_gate_is_down():
    game = prepared()
    game.update(game.faction("heirs"), gate_health=0)
    unit = place(game, "battleborn", "brawnen", (4, -4))
    assert mark_of(finish(turn_of(game, "brawnen")), unit) is nucleus(game)


# The narora


@pytest.mark.parametrize(
    ("gateports", "units"), [(1, "bishop"), (2, "bishop burnout"), (3, "bishop burnout messiah")]
)
def test_one_naroran_unit_deploys_from_the_portal_for_each_gateport_under_it(gateports, units):
    game = to_onslaught(next_prep(overload(clear_spires(prepared()), gateports), 4, "no"))
    assert stacks(game, "narora") == [units]
    assert game.whereabouts(game.piece("bishop-1")) == PORTAL
    assert "gateport" not in game.pile("landmark-discard")


@pytest.mark.parametrize(
    ("blockers", "zone"), [([(8, -3), (9, -3), (9, -2)], "barracks"), ([(9, -2)], "map")]
)
def test_a_naroran_unit_that_cannot_leave_the_portal_goes_back(blockers, zone):
    game = clear_spires(prepared())
    for at in blockers:
        place(game, "rotten-worms", "graft", at)
    bishop = fetch(game, "narora", "bishop")
    game.enstack(bishop, at=PORTAL)
    refresh(game, bishop)
    finish(turn_of(game, "narora"))
    assert bishop.zone == zone


def test_the_portal_cannot_be_attacked_harmed_or_defeated():
    game = prepared()
    portal = game.occupant(PORTAL)
    assert portal not in unit_targets(game, place(game, "fury-worm", "graft", (8, -3)))
    start(game, deal(portal, Hit(portal.id, 3)), defeat(portal, Defeat(PORTAL)))
    assert (portal.at, portal.upgrades) == (PORTAL, ["fortification"])


@pytest.mark.parametrize(
    ("chip", "owner", "fields", "health"),
    [
        ("rotten-worms", "graft", {}, 1 + 2),
        ("fury-worm", "graft", {"upgrades": ["fortification"]}, 4 + 1),
        ("joust", "heirs", {}, 3 - 2),
    ],
)
def test_a_naroran_blow_of_2_heals_only_the_graft(chip, owner, fields, health):
    game = prepared()
    target = place(game, chip, owner, (8, -3), **fields)
    finish(start(game, attack(place(game, "bishop", "narora", (9, -3)), target)))
    assert (target.health, target.upgrades) == (health, [])


@pytest.mark.parametrize(("choice", "expected"), [(0, (8, 4)), (1, (7, 6))])
def test_it_heals_nucleus_by_1_or_the_unit_that_shields_it(choice, expected):
    game = prepared()
    worm = game.piece("fury-worm-1")
    game.enstack(worm, "nucleus-1")
    refresh(game, worm)
    until(start(game, attack(place(game, "bishop", "narora", (0, 1)), nucleus(game))), "shield")
    finish(answer(game, keys(game)[choice]))
    assert (nucleus(game).health, worm.health) == expected


def test_a_burnouts_entropy_heals_too():
    game = prepared()
    worm = place(game, "fury-worm", "graft", (8, -3))
    finish(start(game, attack(worm, place(game, "burnout", "narora", (9, -3)))))
    assert worm.health == 4 + 2


# Grafting


@pytest.mark.parametrize(
    ("original", "owner", "copy", "other"),
    [
        ("joust", "heirs", "grafted-joust", "false-messiah"),
        ("messiah", "narora", "false-messiah", "grafted-joust"),
    ],
)
def test_a_golgi_defeating_an_original_unlocks_its_copy(original, owner, copy, other):
    game = prepared()
    golgi = place(game, "golgi-apparatus", "graft", (0, 0), upgrades=["attack"])
    finish(answer(start(game, attack(golgi, place(game, original, owner, (1, 0), health=1))), 1, "yes"))
    assert all(sides(game, copy))
    assert {f"add:{copy}-1", "add:grafted-aegis-1"} <= set(keys(prep(game, 20)))
    assert blocked(game, f"add:{other}-1")
    assert blocked(game, "add:graft-king-nestor-1")


# The brawnen


def equipped(game, hero, gear, at):
    worn = fetch(game, "brawnen", gear)
    game.relocate(worn, "under")
    return place(game, hero, "brawnen", at, gear=[worn.id])


def test_the_brawnen_never_reap():
    game = prepared()
    equipped(game, "londil", "mini-harvester", (1, -1))
    assert "reap" not in log(finish(turn_of(game, "brawnen"))).lower()


def test_the_missile_hits_the_opposing_unit_with_the_most_health():
    game = clear_spires(prepared())
    equipped(game, "lostomire", "stave-of-anvasse", (2, -2))
    weak, strong = place(game, "joust", "heirs", (6, -2)), place(game, "fury-worm", "graft", (4, -1))
    finish(turn_of(game, "brawnen"))
    assert (weak.health, strong.health) == (3, 3)


@pytest.mark.parametrize(("health", "left"), [(2, 0), (3, 2)])
def test_back_to_the_future_is_used_only_for_a_defeat(health, left):
    game = clear_spires(prepared())
    equipped(game, "roa", "time-vials", (3, -4))
    joust = place(game, "joust", "heirs", (7, -5), health=health)
    finish(turn_of(game, "brawnen"))
    assert joust.health == left


def test_a_siege_tower_waits_to_be_provoked():
    game = prepared()
    worm = place(game, "fury-worm", "graft", (7, -5))
    game = until(your_turn(game), "target")
    assert worm.health == 4
    finish(answer(game, f"{worm.id}>siege-tower", 2))
    assert worm.health == 2


def test_the_brawnen_attack_an_heir_rather_than_nucleus():
    game = prepared()
    place(game, "battleborn", "brawnen", (-1, 1))
    joust = place(game, "joust", "heirs", (-1, 0))
    place(game, "rotten-worms", "graft", (0, 1))
    finish(turn_of(game, "brawnen"))
    assert (nucleus(game).health, joust.health) == (7, 2)


# Objectives and wrap-up


@pytest.mark.parametrize(("gateports", "objectives"), [(3, [1]), (2, [])])
def test_objective_1_needs_all_three_overloads(gateports, objectives):
    assert outcome(overload(clear_spires(prepared()), gateports)) == (objectives, None)


@pytest.mark.parametrize(("last", "objectives"), [((9, -5), [2]), ((4, 0), [])])
def test_objective_2_needs_a_spire_on_each_isle(last, objectives):
    """The sixth spire is built in wave 5, on the sixth isle or on one that has a spire already."""
    game = prepared(4)
    for at, chip in zip(WELL_ON_EACH_ISLE[:5], ["mitochondria"] * 4 + ["cytosol"], strict=True):
        place(game, chip, "graft", at, upgrades=["fortification"])
    game.delete(game.occupant(last))
    game.update(nucleus(game), upgrades=["attack"])
    answer(until(answer(start(game, play_wave()), 4, "no"), "build"), "construct:endoplasmic")
    until(game, "prep").state.agenda.clear()
    assert (game.occupant(last).owner, game.state.objectives) == ("graft", [])
    game.state.stacks.clear()
    assert outcome(close_wave(game)) == (objectives, bool(objectives))


@pytest.mark.parametrize(("health", "expected"), [(2, ([3], True)), (3, ([], None))])
def test_objective_3_ends_the_scenario(health, expected):
    game = clear_spires(prepared())
    game.update(game.faction("brawnen"), gate_health=health)
    place(game, "grafted-aegis", "graft", (3, -5))
    assert outcome(finish(your_turn(game))) == expected


def test_the_wrap_up_lists_the_heroes_in_play_but_not_nucleus():
    game = prepared()
    assert wrap_up(game) == {"heroes-left": ""}
    for chip, at in (("roa", (1, 0)), ("fury-worm", (0, 1)), ("rotten-worms", (-1, 1))):
        place(game, chip, "graft", at)
    assert wrap_up(game) == {"heroes-left": "fury-worm,roa"}


def test_tiles_without_wells_are_named_by_the_map_check_and_still_play():
    kit = practice_kit("graft-3")
    tiles = {
        n: replace(t, hexes=tuple(replace(h, well=False) for h in t.hexes)) for n, t in kit.tiles.items()
    }
    kit = corrected(kit, Entries(tiles=tiles))
    assert [fault.text for fault in map_faults(kit, legends()["graft-3"])] == [
        "no tile has a Source well: check the tiles in My box",
        "earthscape 14 needs a Source well: check it in My box",
    ]

    game = new_game(kit, Choices(seed=1))
    for faction in game.state.factions.values():
        faction.gate_health = 60
    game.run()
    assert play_until(game, lambda _: False).state.wave >= 4


def test_a_player_who_does_nothing_rarely_wins():
    assert sum(do_nothing(start(scenario("graft-3", seed=seed))).won for seed in range(1, 21)) <= 2
