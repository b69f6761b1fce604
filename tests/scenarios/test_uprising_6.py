"""Count Me Out … In: Londil, his followers, its waves and its carryover, on the practice map."""

import pytest

from content.scenario import Placement
from tabletop.engine.events import Defeat
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.prep import entry_text
from tabletop.rules.flow.waves import next_wave, phase, play_round, resolve_event
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.pieces.kinds import units_in_play
from tabletop.rules.pieces.zones import discard, item_of
from tabletop.rules.talents.waygates import can_hold_waygate
from tabletop.rules.terrain.earthscapes import keeps_paths
from tabletop.rules.terrain.landmarks import face_down, identify, reveal
from tabletop.scenarios.chapters.uprising_6_followers import HEROES, MINIONS
from tests.scenarios.uprising_coop_support import (
    ends,
    move_to,
    offered,
    pick,
    prep,
    set_up,
    stacked,
    to_the_end,
    turn_of,
)
from tests.support import answer, blocked, keys, log, play_until, scenario, start, until
from tests.uprising_support import put

AI, B, C, D, E = "followers", (10, -5), (9, -1), (6, -2), (5, -5)
GEYSER = (4, 0)  # a well, with path at (4, -1) and (5, -1)


def prepared(minions=None, heroes=None, **choices):
    game = set_up(6, **choices)
    for pile, chips in ((MINIONS, minions), (HEROES, heroes)):
        if chips is not None:
            game.empty(pile)
            game.put(pile, *chips)
    return game


def at_table(game):
    game.update(game.state, at_table=True)
    return game


def fallen(game):
    """Londil lies face down on D, and a hero of his far away keeps the campfire off."""
    put(game, "lostomire", (12, -7), AI)
    return to_the_end(start(game, defeat(game.occupant(D), Defeat(D, faction="uprising"))))


def body(game):
    return next(piece for piece in game.state.pieces.values() if piece.chip == "face-down-londil")


def onslaught(game):
    return start(game, *phase("onslaught", play_round()))


def new_round(game):
    game.state.agenda.clear()
    start(game, play_round()).state.agenda.clear()
    return game


def take(game, label):
    play_until(game, lambda game: any(offer.label == label for offer in game.prompt.offers))
    return answer(game, next(offer.key for offer in game.prompt.offers if offer.label == label))


def labels(game):
    return [offer.label for offer in offered(game, "londils-fate")]


def test_the_carryover_sets_both_gates_and_splits_the_mercs():
    notes = {"uprising-gate-health": 4, "heirs-gate-health": 7, "mercs-through-gates": "baza,convict,kroob"}
    game = prepared(carryover=notes)
    chips = [*game.pile("market"), *(piece.chip for piece in game.pieces("uprising", "barracks"))]
    mercs = [game.kit.chips[chip] for chip in chips if game.kit.chips[chip].faction == "market"]

    assert (game.faction("uprising").gate_health, game.faction("heirs").gate_health) == (4, 7)
    assert sorted(chip.id for chip in mercs if chip.kind in ("hero", "minion")) == [
        "baza",
        "convict",
        "kroob",
    ]
    assert len(mercs) == 3 + 6 + 4  # with every spire and all the equipment
    assert game.pile(HEROES) == ["barybrund", "lostomire", "roa", "yewsel"]
    assert len(game.pile(MINIONS)) == 12 and "convict" not in game.pile(MINIONS)


def test_without_a_carryover_the_gates_are_whole_and_every_merc_follows_londil():
    game = prepared()

    assert (game.faction("uprising").gate_health, game.faction("heirs").gate_health) == (10, 10)
    assert (len(game.pile(MINIONS)), len(game.pile(HEROES))) == (13, 6)


def test_the_only_swamp_is_by_the_heirs_and_the_geyser_is_one_of_ten():
    game = at_table(prepared())
    assert sorted(mark.back for mark in face_down(game)) == ["any"] * 10 + ["swamp", "unique"]
    assert game.occupant((0, 0)).back == "swamp"

    bag = start(game, identify(game.occupant(GEYSER), "heirs")).prompt.bag
    assert bag.count("source-geyser") * 10 == len(bag)


def test_wave_1_has_no_event_and_no_market_and_the_heirs_get_4_cp():
    game = until(start(scenario("uprising-6")), "prep", "heirs")

    assert game.faction("heirs").cp == 4 and len(game.pile(HEROES)) == 5
    assert "Market Phase" not in log(game) and "Draft Phase" not in log(game)


@pytest.mark.parametrize("health", [2, 3])
def test_netorut_defeats_londil_only_from_2_health_and_earns_no_source(health):
    game = prepared()
    game.update(game.occupant(D), health=health)
    netorut = put(game, "netorut", (5, -1))
    to_the_end(answer(until(turn_of(game, "uprising"), "target"), f"{netorut.id}>londil"))

    assert game.state.objectives == ([1] if health == 2 else [])
    assert game.occupant(D).chip == ("face-down-londil" if health == 2 else "londil")
    assert game.faction("uprising").source == 0 and "londil" not in game.pile("market-discard")


def test_the_ais_londil_attacks_but_never_moves():
    game = prepared()
    defender = put(game, "militia-defender", (7, -2))

    assert to_the_end(turn_of(game, AI)).occupant(D).chip == "londil"
    assert defender.health == 3


def test_a_hero_picks_londil_up_after_its_move_and_not_in_passing():
    game = fallen(prepared())
    darb = put(game, "darb", (4, -1), "heirs")
    assert labels(until(turn_of(game, "heirs"), "move")) == []

    take(move_to(game, darb, (5, -1)), "Pick up Londil")
    assert item_of(game, darb).chip == "face-down-londil" and game.occupant(D) is None


def test_a_hero_already_beside_him_gives_up_its_move_to_take_him():
    game = fallen(prepared())
    darb = put(game, "darb", (5, -1), "heirs")
    assert labels(until(turn_of(game, "heirs"), "move")) == ["Stay and pick up Londil"]
    assert not offered(game, "items")

    assert not ends(take(game, "Stay and pick up Londil")) and item_of(game, darb)


def test_a_minion_cannot_pick_him_up():
    game = fallen(prepared())
    put(game, "militia-defender", (5, -1))

    assert play_until(turn_of(game, "uprising"), labels).prompt is None


@pytest.mark.parametrize(("at", "met"), [((5, 0), True), ((5, -2), False)])
def test_dropping_him_beside_the_geyser_meets_objective_2_and_raises_him(at, met):
    game = fallen(prepared())
    put(game, "source-geyser", GEYSER, "")
    put(game, "darb", (5, -1), "heirs")
    to_the_end(pick(take(take(turn_of(game, "heirs"), "Stay and pick up Londil"), "Drop Londil"), at))
    assert game.state.objectives == ([1, 2] if met else [1])

    there = new_round(game).occupant(at)
    assert (there.chip, there.owner, there.health) == (
        ("londil", "uprising", 3) if met else ("face-down-londil", "", 0)
    )


def test_a_face_down_geyser_raises_nobody():
    game = fallen(prepared())
    put(game, "source-geyser", GEYSER, "", back="ruins")
    game.relocate(body(game), "map", (5, 0))

    assert new_round(game).occupant((5, 0)).chip == "face-down-londil"


def test_a_defeated_bearer_drops_him():
    game = fallen(prepared())
    darb = put(game, "darb", (5, -1), "heirs")
    to_the_end(take(turn_of(game, "heirs"), "Stay and pick up Londil"))

    assert to_the_end(start(game, defeat(darb, Defeat(darb.at)))).occupant((5, -1)).chip == "face-down-londil"


def test_londil_is_outside_the_hero_limit():
    game = prepared(wave=2, minions=(), heroes=())
    game.update(game.occupant(D), owner="uprising")
    for hero in ("baza", "roa"):
        game.create(hero, "uprising")
    answer(until(prep(game), "prep", "uprising"), "add:netorut", "add:baza")

    assert "only 2 heroes" in blocked(game, "add:roa-1")


@pytest.mark.parametrize("slayer", ["londil", "netorut"])
def test_only_londil_slaying_the_traxxyr_meets_objective_3_and_ends_the_scenario(slayer):
    game = fallen(prepared())
    traxxyr = game.occupant(E)
    game.update(traxxyr, back="", health=1)
    hero = put(game, slayer, (5, -4))
    to_the_end(answer(until(turn_of(game, "uprising"), "target"), f"{hero.id}>{traxxyr.id}"))

    assert traxxyr.zone == "gone"
    assert game.state.objectives == ([1, 3] if slayer == "londil" else [1])
    assert (game.state.result and game.state.result.won) is (True if slayer == "londil" else None)


def test_the_traxxyr_does_not_prowl():
    game = prepared()
    traxxyr = game.occupant(E)
    to_the_end(onslaught(to_the_end(start(game, reveal(traxxyr, "heirs")))))

    assert (traxxyr.at, traxxyr.health) == (E, 8)


def test_losing_netorut_loses_in_spite_of_an_objective():
    game = prepared()
    game.update(game.state, objectives=[1])
    put(game, "netorut", (5, -1), health=1)

    assert not to_the_end(turn_of(game, AI)).state.result.won


def test_losing_another_hero_does_not():
    game = prepared()
    darb = put(game, "darb", (5, -1), "heirs")

    assert to_the_end(start(game, defeat(darb, Defeat(darb.at)))).state.result is None


def test_the_last_wave_ends_in_victory_with_an_objective():
    game = fallen(prepared(wave=3))

    assert to_the_end(start(game, next_wave())).state.result.won


def mustered(*minions):
    game = at_table(prepared(minions, ()))
    return answer(prep(game), minions[0]) if minions[1:] else prep(game)


def group(game):
    return next(unit for unit in units_in_play(game, AI) if game.chip(unit).kind == "minion")


def test_each_minion_is_asked_for_as_it_is_revealed_and_returns_next_wave():
    game = to_the_end(mustered("nomad", "convict", "emissary", "fashioner"))
    top = group(game)
    assert [game.piece(unit).chip for unit in top.under] == ["hidden-minion"] * 3

    to_the_end(turn_of(game, AI))
    at = top.at
    start(game, defeat(top, Defeat(at)))
    assert keys(game) == ["convict", "emissary", "fashioner"]

    revealed = answer(game, "emissary").occupant(at)
    assert (revealed.chip, revealed.health, len(revealed.under)) == ("emissary", 4, 2)
    to_the_end(answer(start(game, discard(revealed)), "convict"))
    assert game.pile(MINIONS) == ["emissary", "nomad"] and game.pile("market-discard") == []

    game.update(game.state, wave=2)
    to_the_end(answer(prep(game), "nomad"))
    assert stacked(game, AI) == ["nomad"] and game.occupant(at).chip == "convict"
    assert (
        keys(start(game, defeat(game.occupant(at), Defeat(at)))) == []
        and game.occupant(at).chip == "fashioner"
    )


def test_the_stack_is_described_without_its_order():
    game = to_the_end(mustered("nomad", "convict", "emissary", "fashioner", "fyreie"))

    assert entry_text(game, group(game)) == "Nomad ♥3 on 4 × Hidden minion"


def test_a_defeated_hero_of_his_goes_neither_to_his_stack_nor_to_the_market():
    game = prepared(heroes=())
    baza = put(game, "baza", (8, -1), AI)
    to_the_end(start(game, defeat(baza, Defeat(baza.at))))

    assert (game.pile(HEROES), game.pile("market-discard")) == ([], [])


def test_a_merc_that_entered_no_gate_is_kept_out_of_the_market_however_it_got_there():
    game = prepared(minions=(), carryover={"mercs-through-gates": "nomad"})
    game.put("market-discard", "baza", "convict", "nomad", "time-vials")  # as an older save may have it
    game.put("market", "roa")
    to_the_end(start(game, *phase("market")))

    assert (game.pile("market-discard"), game.pile(MINIONS)) == (["nomad", "time-vials"], ["convict"])
    assert "roa" not in game.pile("market")


def test_wave_1_skips_the_draft_along_with_the_market_and_nobody_says_that_londil_marches():
    game = play_until(start(scenario("uprising-6")), lambda game: game.state.phase == "onslaught")

    assert "Draft" not in log(game) and "Londil will march" not in log(game)
    assert "Wave 2 · Draft Phase" in log(start(prepared(wave=2), *phase("market")))


@pytest.mark.parametrize(("wave", "ruins", "heroes"), [(1, 1, 1), (2, 0, 1), (2, 1, 2), (3, 2, 3)])
def test_hex_c_gets_a_hero_and_from_wave_2_one_more_for_each_destroyed_waygate(wave, ruins, heroes):
    game = prepared(minions=(), wave=wave)
    for at in [(2, -2), (2, 0)][:ruins]:
        put(game, "destroyed-waygate", at)
    to_the_end(prep(game))

    assert len(stacked(game, AI)) == heroes and game.stack_hex(game.state.stacks[0]) == C


def test_prep_clears_the_deployment_hexes_and_an_undeployed_group_is_shuffled_back():
    game = to_the_end(mustered("nomad", "convict"))
    darb = put(game, "darb", C, "heirs")
    game.update(game.state, wave=2)
    play_until(prep(game), lambda game: game.prompt.kind == "draw")

    assert keys(game) == ["convict", "nomad"]
    assert darb.at in [(8, -1), (9, -2)]


def test_a_waiting_stack_blocks_its_hex_until_it_has_deployed():
    game = to_the_end(mustered("nomad"))
    put(game, "darb", (10, -4), "heirs")
    assert B not in ends(until(turn_of(game, "heirs"), "move"))

    to_the_end(turn_of(game, AI))
    assert game.occupant(B) is None


def test_his_minions_mark_the_waygate_nearest_b_and_his_heroes_the_heirs():
    game = prepared(("nomad",), ("baza",))
    near = put(game, "waygate", (6, -4))
    to_the_end(prep(game))
    marks = {unit.chip: mark_of(game, unit) for unit in units_in_play(game, AI)}

    assert (marks["nomad"], marks["baza"]) == (near, game.piece("heirs-gate"))


def test_the_players_march_on_the_group_before_and_after_it_deploys():
    game = to_the_end(answer(until(mustered("nomad"), "prep", "uprising"), "add:militia-defender"))
    defender = units_in_play(game, "uprising")[0]
    assert mark_of(game, defender).at == B

    to_the_end(turn_of(to_the_end(turn_of(game, AI)), "uprising"))
    assert mark_of(game, defender).chip == "nomad" and defender.zone == "map"


@pytest.mark.parametrize(("side", "chip"), [("uprising", "militia-defender"), ("heirs", "joust")])
def test_a_player_may_change_mark_at_the_start_of_a_turn_if_there_are_several(side, chip):
    game = prepared()
    minion, first = put(game, chip, (3, -1), side), put(game, "nomad", (9, -3), AI)
    assert not offered(turn_of(game, side), "hunting-followers")

    second = put(game, "convict", (8, -6), AI)
    game.update(game.faction(side), marks={"": first.id})
    assert mark_of(answer(take(turn_of(game, side), "Change your mark"), second.id), minion) is second


def test_the_wave_stops_with_londils_last_minion_and_the_others_stay():
    game = prepared()
    put(game, "convict", (3, -1), AI, health=1)
    ranger, joust = put(game, "militia-ranger", (2, -1)), put(game, "joust", (-1, 0), "heirs")
    to_the_end(onslaught(game))

    assert game.occupant((3, -1)) is None
    assert (ranger.zone, joust.at) == ("map", (-1, 0))  # the Heirs got no turn


def test_the_wave_stops_in_mid_turn_with_the_players_last_minion():
    game = prepared()
    harrier = put(game, "harrier", (3, -1), "heirs", health=1)
    duelist, netorut = put(game, "elite-duelist", (4, -1), AI), put(game, "netorut", (5, -1))
    game.update(game.state, order=["heirs", "uprising", AI])
    until(onslaught(game), "target")
    to_the_end(game)

    assert (harrier.zone, duelist.at, netorut.health) == ("barracks", (4, -1), 4)
    assert "The Uprising’s turn" not in log(game)


def test_one_players_last_minion_does_not_stop_the_wave():
    game = prepared()
    put(game, "harrier", (3, -1), "heirs", health=1)
    put(game, "elite-duelist", (4, -1), AI)
    put(game, "militia-defender", (-1, 0))
    game.update(game.state, order=["heirs", "uprising", AI])

    assert "The Uprising’s turn" in log(to_the_end(onslaught(game)))


@pytest.mark.parametrize("isle", range(1, 7))
def test_every_event_puts_a_hero_on_a_valid_hex_of_the_isle_rolled(isle):
    game = answer(start(at_table(prepared(wave=2)), resolve_event(isle)), "lostomire")
    hexes = [option.at for option in game.prompt.legal()]
    cells = game.board.cells
    wanted = [at for at, cell in cells.items() if cell.tile == isle and cell.terrain in ("path", "plains")]

    assert sorted(hexes) == sorted(at for at in wanted if not game.occupant(at))
    hero = pick(game, hexes[0]).occupant(hexes[0])
    assert (hero.chip, hero.owner, hero.health) == ("lostomire", AI, 6)
    assert "lostomire" not in game.pile(HEROES)


def test_an_event_with_no_hero_left_does_nothing():
    game = start(prepared(heroes=()), resolve_event(1))

    assert game.prompt is None and [unit.chip for unit in units_in_play(game, AI)] == ["londil"]


def test_earthscapes_and_waygates_keep_to_the_path_from_hex_b():
    game = prepared()

    assert not keeps_paths(game, Placement(tile=12, at=B))
    assert not keeps_paths(game, Placement(tile=12, at=(10, -4)))  # it cuts the only path
    assert keeps_paths(game, Placement(tile=12, at=(6, 1)))
    assert can_hold_waygate(game, "uprising", (2, -2))
    game.lay(Placement(tile=12, at=(6, 1)))
    assert not can_hold_waygate(game, "uprising", (6, 1))
