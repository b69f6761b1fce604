"""The Graft's advancements, where a position's outcome does not show them."""

import pytest

from tabletop.fixes.board import fix_remove
from tabletop.rules.economy.build_phase import build_turn, gain_advancement
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import after_turn, open_phase
from tabletop.rules.pieces.stats import attack_stat
from tabletop.rules.pieces.zones import go_home
from tabletop.rules.terrain.landmarks import LANDMARKS, UNKNOWN
from tests.rules.factions.graft.lair import fight, lair, motility, pegged, prep, sides, status
from tests.support import answer, blocked, finish, keys, log, start

WORMS = "id: g, chip: rotten-worms, owner: graft, at: [3, 0]"
RANCOR = pegged("cytoplasmic-abattoir", 1)
WORM_UNDER = "under: [{id: w, chip: rotten-worms}]"


def foe(chip, more="", at=1):
    return f"id: b, chip: {chip}, owner: brawnen, at: [{at}, 0], {more}"


def talents(game, piece):
    return [talent.id for talent in game.rules(game.piece(piece))]


def build(game, chip):
    return answer(start(game, build_turn("graft")), f"construct:{chip}", "2,-1")


@pytest.mark.parametrize(("chip", "before", "after"), [("awsh", 0, 1), ("awsh", 5, 5), ("battleborn", 0, 0)])
def test_rancor_rises_when_a_hero_defeats_a_unit(chip, before, after):
    game = lair(WORMS, foe(chip, at=4), graft=f"{RANCOR}, counters: {{rancor: {before}}}")
    assert f"Rancor die: {after}" in status(fight(game, "b", "g"))


def test_rancor_rises_when_a_spire_defeats_a_unit():
    game = lair(WORMS, "id: s, chip: lance-launcher, owner: brawnen, at: [4, -1]", graft=RANCOR)
    assert "Rancor die: 1" in status(answer(fight(game, "s", "g"), 1))


def test_rancor_does_not_rise_for_a_lost_spire():
    spire = "id: s, chip: cytosol, owner: graft, at: [4, -1], upgrades: [attack]"
    game = fight(lair(spire, foe("awsh", at=4), graft=RANCOR), "b", "s")
    assert game.piece("s").zone == "barracks"
    assert "Rancor die: 0" in status(game)


@pytest.mark.parametrize(
    ("advancement", "die"), [("cytoplasmic-abattoir-1", "rancor"), ("gene-shaper-4", "module")]
)
def test_a_die_is_handed_over_with_its_advancement(advancement, die):
    assert f"Take the {die} die" in log(start(lair(), gain_advancement("graft", advancement)))


def test_spent_rancor_is_gone_and_lasts_one_turn():
    game = lair(foe("kram-the-mighty"), graft=f"{RANCOR}, counters: {{rancor: 3}}")
    answer(fight(game, "n", "b"), 2)
    assert "Rancor die: 1" in status(game)
    assert attack_stat(game, game.piece("n")) == 3
    assert attack_stat(start(game, take_turn("brawnen")), game.piece("n")) == 1


def test_blood_pact_a_hero_stays_infested_at_home():
    game = lair(foe("awsh", WORM_UNDER), graft=pegged("cytoplasmic-abattoir", 2))
    hero = start(game, go_home(game.piece("b"))).piece("b")
    assert (hero.zone, game.piece("w").zone) == ("barracks", "under")
    game.relocate(hero, "map", (5, 0))
    assert "infested" in talents(game, "b")


@pytest.mark.parametrize("advancement", ["helminth-gut-1", "helminth-gut-2"])
def test_helminth_gut_promotes_one_rotten_worms_on_purchase(advancement):
    game = answer(start(lair(), gain_advancement("graft", advancement)), "yes")
    assert sides(game, "rotten-worms") == [False, False, False, True]


def hijack(cp, *mercs):
    return prep(lair(graft=pegged("graftport", 1)), cp, *mercs)


@pytest.mark.parametrize("merc", ["baza", "nomad"])
def test_hijack_a_merc_needs_worms_under_it_though_they_are_slower(merc):
    game = answer(hijack(1, merc), f"add:{merc}")
    assert "needs one Rotten Worms" in blocked(game, "done")
    answer(game, "add:rotten-worms", "group:rotten-worms", "done")
    assert game.piece(f"{merc}-1").under == ["rotten-worms-1"]


def test_hijack_allows_no_second_worms():
    game = answer(hijack(2, "nomad"), "add:nomad", *["add:rotten-worms", "group:rotten-worms"] * 2)
    assert "needs one Rotten Worms" in blocked(game, "done")


def test_hijack_selects_and_groups_the_worms_in_one_tap():
    game = answer(hijack(3, "baza"), "add:baza", "neurochemical-hijack")
    assert (game.piece("baza-1").under, game.faction("graft").cp) == (["rotten-worms-1"], 2)
    assert "done" in keys(game)


def test_hijack_puts_back_a_merc_that_can_have_no_worms():
    game = answer(hijack(2, "baza"), "add:baza", "add:grafted-briar", "neurochemical-hijack")
    assert "needs a Rotten Worms" in blocked(game, "add:baza-1")
    assert "done" in keys(game)


def test_hijack_has_no_worms_to_select_once_there_is_no_gate():  # PREP-9
    game = answer(hijack(3, "baza"), "add:baza")
    game.interrupt(fix_remove(game.piece("n")))
    assert answer(game, "neurochemical-hijack").piece("baza-1").zone == "barracks"


def test_hijack_worms_under_a_hero_do_not_prolong_the_wave():
    game = lair(f"id: m, chip: baza, owner: graft, at: [1, 0], {WORM_UNDER}", graft=pegged("graftport", 1))
    assert start(game, after_turn(0)).prompt is None
    assert "turn" not in log(game)


def mindbreak(chip, more=""):
    game = lair(foe(chip, f"health: 1, {more}"), graft=pegged("graftport", 2))
    return finish(fight(game, "n", "b"))


def test_mindbreaker_takes_the_hero_with_its_equipment_and_frees_its_worm():
    game = mindbreak("drang", f"equipment: [time-vials], {WORM_UNDER}")
    hero = game.piece("b")
    assert (hero.owner, hero.health, hero.gear, hero.under) == ("graft", 2, ["time-vials-1"], [])
    assert game.piece("w").zone == "barracks"
    assert game.piece("n").health == 7  # the hero does not retaliate for the blow that felled it


def test_mindbreaker_ignores_only_the_talents_of_the_old_faction():
    game = mindbreak("ybanthe", "figures: {talents: [Summon, Hunter]}")
    assert talents(game, "b") == ["hunter"]


def test_mindbreaker_exceeds_the_hero_limit():
    heroes = ("fury-worm", "graft-king-nestor")
    others = (f"id: {chip}, chip: {chip}, owner: graft, at: [{q}, 0]" for q, chip in enumerate(heroes, 3))
    game = lair(foe("awsh", "health: 1"), *others, graft=pegged("graftport", 2))
    assert finish(fight(game, "n", "b")).piece("b").owner == "graft"


def test_mindbreaker_cannot_raise_a_hero_to_0_health():
    assert mindbreak("awsh", "figures: {health: 1}").piece("b").zone == "gone"


def test_mindbreaker_cannot_take_an_untamed_hero():
    assert mindbreak("awsh", "figures: {talents: [Untamed]}").piece("b").zone == "gone"


def test_a_mindbroken_hero_was_an_opponent_for_assist():
    helper = f"id: m, chip: lostomire, owner: graft, at: [0, 1], {WORM_UNDER}"
    game = finish(fight(lair(foe("awsh", "health: 1"), helper, graft=pegged("graftport", 2)), "n", "b"))
    assert (game.piece("b").owner, game.piece("m").upgrades) == ("graft", ["attack"])


def test_a_hero_mindbroken_through_a_rift_makes_room():  # MOVE-15
    ports = [f"id: p{q}, chip: gateport, at: [{q}, 0]" for q in (1, 4)]
    game = lair(*ports, foe("awsh", at=4), graft=pegged("graftport", 2))
    answer(start(game, take_turn("graft")), "n:1,0", "no", "5,0")
    assert (game.piece("n").at, game.piece("b").at, game.piece("b").owner) == ((4, 0), (5, 0), "graft")


def test_a_mindbroken_hero_can_be_defeated_again():
    game = mindbreak("awsh")
    game.create("battleborn", "brawnen", id="c", zone="map", at=(2, 0), health=3)
    assert fight(game, "c", "b").piece("b").zone == "gone"


@pytest.mark.parametrize("chip", ["golgi-apparatus", "cytosol"])
def test_advanced_biology_unlocks_two_spires(chip):
    game = start(lair(graft="source: 9", nucleus="upgrades: [attack]"), build_turn("graft"))
    assert blocked(game, f"construct:{chip}") == "It needs Advanced Biology (Gene Shaper 1)."
    answer(game, "advance:gene-shaper-1")
    assert f"construct:{chip}" in keys(start(game, build_turn("graft")))


@pytest.mark.parametrize(("chip", "health"), [("golgi-apparatus", 4), ("cytosol", 4), ("mitochondria", 3)])
def test_reconstruct_heals_nucleus_for_an_advanced_spire(chip, health):
    game = lair(graft=f"source: 5, {pegged('gene-shaper', 2)}", nucleus="health: 3, upgrades: [attack]")
    assert finish(build(game, chip)).piece("n").health == health


def test_glial_cells_adds_one_paid_upgrade_past_capacity():
    game = lair(graft=f"source: 9, {pegged('gene-shaper', 3)}", nucleus="upgrades: [attack]")
    answer(build(game, "mitochondria"), "upgrade:mitochondria-1:range")
    assert game.piece("mitochondria-1").upgrades == ["attack", "range"]
    assert (game.faction("graft").source, game.prompt) == (9 - 2 - 2, None)


def test_glial_cells_is_for_a_merc_spire_too():
    game = lair(graft=f"source: 9, {pegged('gene-shaper', 3)}")
    game.create("the-bunker", "graft")
    assert build(game, "the-bunker").prompt.question == "glial-cells"


def test_the_module_die_has_each_result_twice():
    assert sorted(lair().faces("module")) == ["health", "health", "motility", "motility", "move", "move"]


def haruspicy(reservoir, attacker="n"):
    game = lair(
        foe("battleborn", "health: 1", at=2),
        WORMS,
        graft=f"motility: {reservoir}, {pegged('mutagenic-furnace', 1)}",
    )
    game.create(UNKNOWN, id="l", zone="map", at=(4, -1), back="swamp")
    game.put(LANDMARKS, "source-peddler")
    return fight(game, attacker, "b")


def test_haruspicy_looks_at_a_landmark_and_explores_it_for_1_motility():
    game = answer(haruspicy(2), "no", "l")
    assert "It is Source Peddler" in log(game)
    assert game.piece("l").back
    answer(game, "explore", "reveal")
    assert (game.piece("l").back, game.piece("l").health, motility(game)) == ("", 5, 1)


def test_haruspicy_only_looks_without_motility():
    game = answer(haruspicy(0), "no", "l")
    assert (game.prompt, game.piece("l").chip, game.piece("l").back) == (None, "source-peddler", "swamp")


def test_haruspicy_is_for_nucleus_alone():
    game = haruspicy(2, attacker="g")
    assert (game.piece("b").zone, game.prompt) == ("barracks", None)


def autophagy(to="n:1,0"):
    spire = "id: s, chip: mitochondria, owner: graft, at: [2, -1], upgrades: [grafted-briar, grafted-joust]"
    graft = f"motility: 9, {pegged('mutagenic-furnace', 2)}"
    game = lair(spire, foe("battleborn", at=5), graft=graft, nucleus="health: 3, figures: {movement: 3}")
    return answer(start(game, take_turn("graft")), to, "autophagy")


@pytest.mark.parametrize(("choice", "health", "promoted"), [("promote", 3, True), ("recover", 4, False)])
def test_autophagy_either_promotes_or_heals(choice, health, promoted):
    game = answer(autophagy(), choice)
    assert sides(game, "grafted-briar") == sides(game, "grafted-joust") == [False, promoted]
    assert (game.piece("n").health, motility(game)) == (health, 6)
    assert sides(game, "rotten-worms") == [False] * 4  # no Powerhouse: the spire was not defeated


def test_autophagy_reaches_a_spire_that_nucleus_passed():
    assert answer(autophagy(to="n:1,0;2,0;3,0"), "recover").piece("s").zone == "barracks"


def test_metabolic_energy_gives_4_at_once_and_raises_the_limit_to_15():
    game = start(lair(graft="motility: 9"), gain_advancement("graft", "mutagenic-furnace-3"))
    assert motility(game) == 13
    assert motility(start(game, open_phase("event"))) == 15


def test_autotomy_cannot_shed_the_fortification_that_the_hit_removes():
    graft = f"motility: 1, {pegged('mutagenic-furnace', 4)}"
    game = lair(foe("aegis"), graft=graft, nucleus="upgrades: [range, fortification]")
    assert keys(fight(game, "b", "n")) == ["no", "range"]
    nucleus = answer(game, "range", "0,1").piece("n")
    assert (nucleus.health, nucleus.upgrades, nucleus.at) == (7, [], (0, 1))


CYTOKINESIS = "advancements: [membrane-barrier-1, membrane-barrier-2"


def test_cytokinesis_adds_a_cheap_minion_anywhere_in_the_stack():  # R32
    game = build(lair(graft=f"source: 2, {CYTOKINESIS}]", nucleus="upgrades: [attack]"), "mitochondria")
    offered = {option.chip for option in game.prompt.options if option.chip}
    assert offered == {"rotten-worms", "grafted-briar", "grafted-joust", "grafted-aegis"}
    answer(game, "grafted-aegis", 0)
    assert game.piece("mitochondria-1").upgrades == ["grafted-aegis-1", "attack"]
    assert sides(game, "grafted-aegis") == [False]


def test_cytokinesis_needs_organelle():
    game = lair(graft=f"source: 4, {CYTOKINESIS}, gene-shaper-1]")
    assert answer(build(game, "cytosol"), "attack,").prompt is None


def test_cytokinesis_does_not_stand_in_for_nucleus_upgrades():
    game = start(lair(graft=f"source: 2, {CYTOKINESIS}]"), build_turn("graft"))
    assert blocked(game, "construct:mitochondria") == "It would have no upgrades."


def test_the_cytokinesis_minion_counts_in_the_price_of_glial_cells():  # BLD-10
    graft = f"source: 9, {CYTOKINESIS}, gene-shaper-1, gene-shaper-2, gene-shaper-3]"
    game = build(lair(graft=graft, nucleus="upgrades: [attack]"), "mitochondria")
    answer(game, "rotten-worms", 1, "upgrade:mitochondria-1:range")
    assert game.faction("graft").source == 9 - 2 - 3
