import pytest

from tabletop.rules.economy.resources import gain_relic
from tabletop.rules.flow.by_hand import by_hand_talents
from tests.staging import staged
from tests.support import answer, keys, log, turn, until

TYPED_IN = """
    hexes: {path: [[0, 0], [1, 0], [7, 0]], forest: [[4, -1]]}
    factions: {heirs: {gate: [-1, 0]}, brawnen: {ai: true, gate: [8, 0]}}
    pieces:
      - {id: a, chip: joust, owner: heirs, at: [0, 0], figures: {talents: [2 Range, Juggle 3]}}
      - {id: b, chip: aegis, owner: brawnen, at: [7, 0], figures: {talents: [Reserves]}}
      - {id: m, chip: thoraxx, at: [4, -1], figures: {talents: [Whistle]}}
    turn: """


def test_a_talent_without_a_rule_is_by_hand_even_if_an_advancement_has_its_name():
    game = turn(TYPED_IN + "heirs")
    assert [by_hand_talents(game, game.piece(piece)) for piece in "ab"] == [["Juggle 3"], ["Reserves"]]


@pytest.mark.parametrize(("faction", "due"), [("heirs", ["Juggle 3", "Whistle"]), ("brawnen", ["Reserves"])])
def test_the_reminder_comes_at_the_start_of_the_owners_turn(faction, due):
    lines = log(turn(TYPED_IN + faction)).splitlines()
    assert [line.split(":")[0] for line in lines if "by hand" in line] == due


def with_relic(reply):
    game = until(staged(), "prep")
    game.interrupt(gain_relic("heirs"))
    return answer(game, reply)


def test_r46_a_relic_is_sold_for_4_source_as_it_is_drawn():
    game = with_relic("sell")
    assert (game.faction("heirs").source, game.prompt.offers) == (4, [])


@pytest.mark.parametrize(("afterwards", "held"), [("discard", False), ("keep", True)])
def test_a_kept_relic_waits_in_the_tray_and_is_applied_by_hand(afterwards, held):
    game = with_relic("keep")
    assert [offer.stops for offer in game.prompt.offers] == [False]
    answer(game, "relics")
    assert (game.prompt.question, keys(game)) == ("by-hand", ["done"])
    answer(game, "done", afterwards)
    assert bool(game.prompt.offers) == held


def test_always_takes_an_offer_that_is_never_used_up_once_a_turn():
    game = with_relic("keep")
    game.update(game.state, habits={"relics": "always"}, seen_offers=[])
    game.run()
    answer(game, "done", "keep")
    assert (game.prompt.question, [offer.rule for offer in game.prompt.offers]) == ("prep", ["relics"])
