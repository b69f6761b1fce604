"""The Uprising's renown advantages (AI-REN-6)."""

import pytest

from tabletop.rules.flow.waves import before_event
from tabletop.rules.movement.marks import mark_of
from tests.support import answer, finish, keys, play_until, scenario, start
from tests.uprising_support import build_phase, market_phase, mercs, our_turn, piece, road, stock


def holding(advantage, *pieces, more=""):
    return road(*pieces, uprising=f"advantages: [{advantage}], {more}")


def event_phase(game):
    game.update(game.state, phase="event", seen_offers=[])
    return start(game, before_event("uprising"))


def test_waygate_hack_gives_two_purchases_and_four_draft_turns_once():
    game = answer(market_phase(stock(holding("waygate-hack"), at_table=True)), "waygate-hack", "buy:roa")
    assert game.state.phase == "market"

    answer(game, "buy:baza", "buy:nomad", "buy:babel", "buy:convict", "buy:londil", "done")
    assert (game.prompt, len(mercs(game))) == (None, 6)

    game.forget("wave")
    assert market_phase(game).prompt.offers == []
    assert answer(game, "buy:slingshot", "done").prompt.title.startswith("Draft 1 of 3")


@pytest.mark.parametrize(
    ("chip", "order"),
    [
        ("rubble-rouser", "attack,range,range"),
        ("rebuilt-ruins", "attack,range,fortification"),
        ("plaguebringer", "attack,fortification"),
    ],
)
def test_spirit_of_jawl_adds_range_to_the_factions_own_spires(chip, order):
    game = finish(answer(event_phase(holding("spirit-of-jawl", more="source: 4")), "spirit-of-jawl"))
    game.create("plaguebringer", "uprising")

    answer(build_phase(game), f"construct:{chip}", "1,-1", order)

    assert game.occupant((1, -1)).upgrades == order.split(",")


def test_spirit_of_jawl_lasts_for_the_wave_in_which_it_is_declared():
    game = finish(answer(event_phase(holding("spirit-of-jawl", more="source: 4")), "spirit-of-jawl"))
    game.forget("wave")

    assert event_phase(game).prompt is None
    assert keys(answer(build_phase(game), "construct:rubble-rouser", "1,-1")) == [
        "attack,range",
        "range,attack",
    ]


def test_this_is_the_waygate_promotes_netorut_once_without_healing_him_lvl_5():
    game = holding("this-is-the-waygate", piece("n", "netorut", (1, 0), extra="health: 2"))

    netorut = finish(answer(event_phase(game), "this-is-the-waygate")).piece("n")
    assert (netorut.promoted, netorut.health) == (True, 2)

    game.update(netorut, promoted=False)
    assert event_phase(game).prompt is None


def test_this_is_the_waygate_needs_netorut_in_play():
    assert event_phase(holding("this-is-the-waygate")).prompt is None


def test_de_solate_restores_one_waygate():
    game = holding(
        "de-solate", *(piece(name, "destroyed-waygate", (q, -1)) for name, q in (("x", 3), ("y", 4)))
    )

    answer(our_turn(game), "de-solate", "y")

    assert (game.piece("x").chip, game.piece("y").chip) == ("destroyed-waygate", "waygate")
    assert "de-solate" not in keys(game)


def three_waygates(declare):
    """Chapter 1 at the player's first turn. From the Grovetenders' gate the waygates are 7, 8 and 10 away."""
    game = scenario("uprising-1", advantages=("misdirection",))
    for name, at in (("near", (2, -1)), ("middle", (3, 1))):
        game.delete(game.occupant(at))
        game.create("waygate", "uprising", id=name, zone="map", at=at)
    play_until(start(game), lambda game: "misdirection" in keys(game))
    answer(game, "misdirection" if declare else "done", "3")
    play_until(game, lambda game: "unstable:near" in keys(game))
    return game, next(unit for unit in game.state.pieces.values() if unit.tag == "land")


@pytest.mark.parametrize(("declare", "mark"), [(False, "near"), (True, "waygate-1")])
def test_misdirection_sends_the_ai_to_the_furthest_waygate(declare, mark):
    game, land_unit = three_waygates(declare)

    assert mark_of(game, land_unit).id == mark


def test_misdirection_also_governs_a_mark_chosen_in_mid_wave():
    game, land_unit = three_waygates(declare=True)

    assert mark_of(answer(game, "unstable:waygate-1"), land_unit).id == "middle"


def test_heros_welcome_chooses_the_starting_hero():
    game = start(scenario("uprising-1", advantages=("heros-welcome",)))

    play_until(answer(game, "babel"), lambda game: game.prompt.kind == "choose")
    assert sorted(keys(game)) == ["barybrund", "baza", "londil", "lostomire", "roa"]

    play_until(answer(game, "londil"), lambda game: game.prompt.die == "event")
    assert [chip for chip in mercs(game) if game.kit.chips[chip].kind == "hero"] == ["londil"]
