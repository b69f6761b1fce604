"""The market, in a practice game and at a table, where the app is not told the offerings."""

import pytest

from tabletop.rules.economy.market import (
    EARTHSCAPE_ON_OFFER,
    EARTHSCAPES,
    MARKET,
    OFFERINGS,
    market_size,
    market_turns,
    refresh_market,
)
from tabletop.rules.terrain.earthscapes import held_earthscapes
from tests.support import answer, blocked, keys, log, play_until, start, table

STOCK = ("babel", "baza", "convict", "nomad", "roa", "slingshot", "time-vials")
OTHERS = ("heirs", "grovetenders", "brawnen", "narora")


def market(*, source=5, wave=2, at_table=False, options="{}", offered=("baza", "convict", "babel")):
    game = table(f"""
        hexes: {{path: [[0, 0]]}}
        factions:
          heirs: {{gate: [-1, 0], source: {source}}}
          brawnen: {{ai: true, gate: [1, 0]}}
        turn: heirs
        wave: {wave}
        options: {options}
    """)
    game.update(game.state, phase="market", at_table=at_table)
    shown = () if at_table else offered
    game.put(MARKET, *(chip for chip in STOCK if chip not in shown))
    game.put(OFFERINGS, *shown)
    game.put(EARTHSCAPES, "10", "11")
    game.put(EARTHSCAPES if at_table else EARTHSCAPE_ON_OFFER, "9")
    return game


def held(game):
    return [piece.chip for piece in game.pieces("heirs", "barracks") if piece.chip in STOCK]


@pytest.mark.parametrize(("people", "ais", "size"), [(1, 1, 3), (2, 2, 4), (2, 0, 3), (4, 0, 5)])
def test_the_number_of_offerings_set_5(people, ais, size):
    factions = ", ".join(f"{name}: {{ai: {n >= people}}}" for n, name in enumerate(OTHERS[: people + ais]))
    assert market_size(table(f"{{hexes: {{path: [[0, 0]]}}, factions: {{{factions}}}, turn: heirs}}")) == size


def test_a_purchase_is_paid_kept_and_replaced_and_ends_the_turn_mkt_3_to_5():
    game = answer(start(market(), market_turns("heirs")), "buy:convict", "nomad", "done")

    assert game.prompt is None
    assert (game.faction("heirs").source, held(game)) == (2, ["convict"])
    assert game.pile(OFFERINGS) == ["babel", "baza", "nomad"]


def test_only_the_offerings_that_can_be_paid_for_are_legal_lim_4():
    game = start(market(), market_turns("heirs"))

    assert sorted(keys(game)) == ["buy:9", "buy:baza", "buy:convict", "pass"]
    assert blocked(game, "buy:babel") == "It costs 6 Source; you have 5."


@pytest.mark.parametrize(
    ("options", "left"), [("{}", 3), *((f"{{earthscape-price: '{n}'}}", 5 - n) for n in (1, 3, 4))]
)
def test_an_earthscape_is_bought_at_the_books_price_mkt_6(options, left):
    game = answer(start(market(options=options), market_turns("heirs")), "buy:9", "11")

    assert game.faction("heirs").source == left
    assert (game.pile(held_earthscapes("heirs")), game.pile(EARTHSCAPE_ON_OFFER)) == (["9"], ["11"])


def test_wave_1_keeps_its_offerings_mkt_1():
    game = start(market(wave=1), refresh_market())

    assert (game.prompt, game.pile(OFFERINGS)) == (None, ["babel", "baza", "convict"])


def test_a_later_wave_replaces_the_chips_and_the_earthscape_mkt_2():
    game = answer(start(market(), refresh_market()), "nomad", "roa", "slingshot", "10")

    assert game.pile(OFFERINGS) == ["nomad", "roa", "slingshot"]
    assert game.pile("market-discard") == ["babel", "baza", "convict"]
    assert (game.pile(EARTHSCAPE_ON_OFFER), game.pile("earthscapes-discard")) == (["10"], ["9"])


def test_an_empty_stack_is_remade_from_its_discards_r47():
    game = market(offered=STOCK[:6])
    start(game, refresh_market())

    assert game.pile(OFFERINGS) == ["time-vials"]
    assert sorted(keys(game)) == list(STOCK[:6])
    play_until(game, lambda game: False)
    assert (len(game.pile(OFFERINGS)), len(game.pile(MARKET)), game.pile("market-discard")) == (3, 4, [])


def test_a_table_is_asked_only_what_was_bought():
    game = start(market(at_table=True), refresh_market(), market_turns("heirs"))

    assert "deal 3 chips and an earthscape" in log(game)
    assert game.prompt.title == "What did you buy?"
    assert {option.chip for option in game.prompt.options} == {"", *STOCK}
    answer(game, "buy:roa", "done")
    assert (game.prompt, held(game), game.faction("heirs").source) == (None, ["roa"], 0)
    assert "roa" not in game.pile(MARKET)
    assert "Deal a new chip in its place" in log(game)


def test_at_a_table_a_discarded_chip_may_have_been_shuffled_back():
    game = market(at_table=True)
    game.put("market-discard", "anarchist")

    answer(start(game, market_turns("heirs")), "buy:anarchist")

    assert "anarchist" not in game.pile(MARKET) + game.pile("market-discard")
    assert game.faction("heirs").source == 4


def test_a_table_is_not_asked_when_nothing_can_be_paid_for():
    assert start(market(source=0, at_table=True), market_turns("heirs")).prompt is None
