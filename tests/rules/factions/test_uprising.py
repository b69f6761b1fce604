"""The Uprising's faction rules: its mercs, the Draft Phase and its waygates."""

from collections import Counter

import pytest
from msgspec.structs import replace

from content import library
from content.scenario import StackRow
from tabletop.rules.economy.market import EARTHSCAPE_ON_OFFER, MARKET, OFFERINGS
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import close_phase
from tabletop.rules.movement.marks import settle_mark
from tabletop.rules.pieces.kinds import gates
from tabletop.rules.terrain.earthscapes import held_earthscapes
from tabletop.scenarios.setup import Choices, new_game, practice_kit
from tests.support import answer, blocked, finish, keys, log, play_until, scenario, start
from tests.uprising_support import (
    build_phase,
    market_phase,
    mercs,
    our_turn,
    piece,
    prep_phase,
    road,
    stock,
    us,
)

SECOND = piece("v", "waygate", (4, -1))


@pytest.mark.parametrize("at_table", [False, True])
def test_six_starting_mercs_come_out_of_the_market_stack(at_table):
    game = answer(start(scenario("uprising-1", at_table=at_table)), "babel")
    play_until(game, lambda game: game.prompt.die == "event")

    drawn = [chip for chip in mercs(game) if chip != "babel"]
    assert Counter(game.kit.chips[chip].kind for chip in drawn) == {
        "minion": 2,
        "hero": 1,
        "spire": 2,
        "equipment": 1,
    }
    assert ("Keep the first 2 minions, 1 hero" in log(game)) == at_table
    assert set(drawn).isdisjoint(game.pile(MARKET))
    assert [p.chip for p in game.pieces("uprising", "barracks")].count("waygate") == 3


def test_a_map_without_a_waygate_asks_for_the_first_beside_a_path():
    kit = practice_kit("uprising-1")
    layout = replace(kit.layout, pieces=tuple(p for p in kit.layout.pieces if p.chip != "waygate"))
    game = answer(start(new_game(replace(kit, layout=layout), Choices(seed=1))), "babel")

    assert {"-1,2", "-1,0"} <= set(keys(game))
    assert "8,-5" not in keys(game)  # it touches no path
    assert [gate.at for gate in gates(answer(game, "-1,2"), "uprising")] == [(-1, 2)]


def test_the_market_is_free_and_the_draft_gives_three_more_turns():
    game = market_phase(stock(road()))

    answer(game, "buy:babel", "nomad", "done")
    assert (game.state.phase, game.prompt.title) == ("draft", "Draft 1 of 3")
    answer(game, "buy:nomad", "roa", "buy:roa", "londil", "buy:baza", "slingshot", "done")

    assert (game.prompt, us(game).source) == (None, 0)
    assert mercs(game) == ["babel", "baza", "nomad", "roa"]
    assert game.pile(OFFERINGS) == ["convict", "londil", "slingshot"]


def test_a_draft_turn_may_replace_the_chips_but_not_touch_the_earthscape():
    game = answer(market_phase(stock(road())), "pass")
    assert "buy:12" not in keys(game)

    answer(game, "refresh", "nomad", "roa", "londil")

    assert game.prompt.title == "Draft 2 of 3"
    assert game.pile("market-discard") == ["babel", "baza", "convict"]
    assert game.pile(EARTHSCAPE_ON_OFFER) == ["12"]
    assert answer(game, "pass").prompt is None


def test_a_draft_at_a_table_asks_for_nothing_but_what_was_taken():
    game = market_phase(stock(road(), at_table=True))

    answer(game, "buy:12", "buy:roa", "refresh", "buy:babel", "done")

    assert (game.prompt, mercs(game)) == (None, ["babel", "roa"])
    assert game.pile(held_earthscapes("uprising")) == ["12"]


def test_a_merc_spire_and_an_earthscape_are_paid_for_when_built():
    game = road(uprising="source: 9")
    game.create("the-bunker", "uprising")
    game.put(held_earthscapes("uprising"), "12")

    assert us(answer(build_phase(game), "construct:the-bunker", "1,-1")).source == 6
    assert us(answer(game, "earthscape:12", "4,-2/0")).source == 4


def test_a_merc_costs_cp_and_equipment_source_until_they_are_put_back():
    game = prep_phase(road(uprising="source: 4"), "roa", "elite-duelist", "time-vials", cp=7)

    answer(game, "add:roa", "equip-time-vials")
    assert (us(game).cp, us(game).source) == (2, 1)
    assert blocked(game, "add:elite-duelist-1") == "It costs 6 CP; you have 2."

    answer(game, "remove:roa")
    assert (us(game).cp, us(game).source, game.piece("time-vials-1").zone) == (7, 4, "barracks")


def test_units_are_split_among_the_working_waygates():
    game = prep_phase(road(SECOND, piece("x", "destroyed-waygate", (5, -1))))

    answer(game, "add:militia-defender", "add:militia-ranger", "to-v:militia-ranger")

    assert {s.gate: s.units for s in game.state.stacks} == {
        "w": ["militia-defender-1"],
        "v": ["militia-ranger-1"],
    }
    assert not any(key.startswith("to-x") for key in keys(game))


def test_a_person_whose_marked_waygate_is_blown_up_chooses_again_at_once():
    game = road(SECOND, piece("x", "waygate", (0, -1)), piece("e", "joust", (2, 0), "heirs"), heirs="")
    answer(start(game, settle_mark(game.piece("e"))), "v")

    answer(our_turn(game), "unstable:v")

    assert (game.prompt.faction, keys(game)) == ("heirs", ["w", "x"])


def lose_connection():
    waiting = "gate_health: 1, source: 6, stack: [{id: d, chip: militia-defender, waygate: v}]"
    return finish(
        start(road(SECOND, piece("e", "joust", (0, 0), "heirs"), uprising=waiting), take_turn("heirs"))
    )


def test_a_lost_connection_strands_the_units_that_had_yet_to_deploy():
    game = lose_connection()

    assert (gates(game, "uprising"), game.piece("d").zone, game.state.stacks) == ([], "barracks", [])


def test_a_repair_brings_back_one_waygate_of_the_players_choice_gate_12():
    game = answer(start(lose_connection(), close_phase("income")), "v")

    assert (us(game).gate_health, us(game).source) == (3, 0)
    assert (game.piece("v").chip, game.piece("w").chip) == ("waygate", "destroyed-waygate")


def test_as_an_ai_it_stacks_on_its_waygate_and_neither_draws_mercs_nor_drafts():
    chapter = library.scenario("uprising-1")
    stacks = (StackRow(faction="uprising", units=("netorut", "militia-ranger")),)
    reversed_roles = replace(
        chapter,
        players=chapter.opponents,
        opponents=chapter.players,
        rules=(),
        marks=(),
        waves=(replace(chapter.waves[0], stacks=stacks, builds=()),),
    )
    game = start(new_game(library.kit(reversed_roles, library.practice_map("uprising-1")), Choices(seed=1)))

    play_until(game, lambda game: game.state.stacks)

    assert [(s.gate, s.units) for s in game.state.stacks] == [
        ("waygate-1", ["netorut-1", "militia-ranger-1"])
    ]
    assert mercs(game) == []
    assert "Draft" not in log(game)
