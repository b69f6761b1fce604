"""A standard game, on its practice maps."""

import random

import pytest

from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.run import play_out
from tabletop.engine.events import Defeat
from tabletop.engine.prompts import Refused
from tabletop.fixes.flow import fix_end_wave
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.market import market_size
from tabletop.rules.economy.spires import spire_limit
from tabletop.rules.flow.standard_game import winners
from tabletop.rules.flow.waves import end_wave, play_wave
from tabletop.rules.pieces.kinds import gate_health, gates
from tabletop.rules.pieces.zones import fetch, send_back
from tabletop.scenarios.free_play import new_free_game
from tabletop.scenarios.setup import Choices
from tests.scenarios.graft_coop import fight
from tests.support import answer, finish, keys, place, play_until, start, until

ALL = ("heirs", "narora", "graft", "uprising")


def seated(*seats, **choices):
    return start(new_free_game(seats, Choices(seed=1, **choices)))


def prepared(*seats, wave=2):
    """Set up, with the first seat as first player and nothing on the agenda."""
    game = until(answer(seated(*seats), 1), "market")
    game.state.agenda.clear()
    game.update(game.state, wave=wave, phase="onslaught")
    for faction in game.state.factions.values():
        game.update(faction, source=0)
    return game


def strike_down(game, victim, by):
    """One attack on a gate that has 1 health left."""
    gate = gates(game, victim)[0]
    game.update(game.faction(victim), gate_health=1)
    game.update(gate, health=int(game.is_unit(gate)))
    beside = next(at for at in game.board.beside(gate.at) if not game.occupant(at))
    return fight(game, place(game, {"heirs": "joust", "narora": "bishop"}[by], by, beside), gate)


@pytest.mark.parametrize("seats", [["heirs"], ["heirs", "heirs"], ["heirs", "brawnen"], [*ALL, "brawnen"]])
def test_only_2_to_4_different_playable_factions_sit_down(seats):
    with pytest.raises(Refused):
        seated(*seats)


@pytest.mark.parametrize(("people", "offerings", "spires"), [(2, 3, 6), (3, 4, 5), (4, 5, 4)])
def test_the_market_and_the_spire_limit_follow_the_number_of_people(people, offerings, spires):
    game = seated(*ALL[:people])
    assert (market_size(game), spire_limit(game)) == (offerings, spires)
    assert game.faction("heirs").foes == list(ALL[1:people])


@pytest.mark.parametrize(
    ("people", "rolls", "first"), [(2, [3], 0), (2, [4], 1), (3, [5], 2), (4, [5, 6, 4], 3)]
)
def test_the_d6_picks_the_first_player_and_play_goes_clockwise(people, rolls, first):
    game = until(answer(seated(*ALL[:people]), *rolls), "market")
    assert game.state.order == [*ALL[first:people], *ALL[:first]]


def test_nucleus_starts_on_the_perimeter_path_of_its_first_isle():
    game = until(answer(seated("graft", "heirs"), 1), "gate-site")
    # Isle 8's other path hexes, (0, 0) and (1, 0), have ground on every side.
    assert set(keys(game)) == {"-1,-1", "-1,0", "1,1"}
    answer(game, "1,1")
    assert (gates(game, "graft")[0].at, gate_health(game, "graft")) == ((1, 1), 7)


def test_the_waygate_starts_beside_a_path_on_its_first_isle_and_may_take_a_well():
    game = until(answer(seated("uprising", "heirs"), 1), "gate-site")
    assert {game.board.cells[option.at].group for option in game.prompt.options} == {8}
    assert "1,-2" not in keys(game)  # no path touches it
    until(answer(game, "0,1"), "market")
    assert [gate.at for gate in gates(game, "uprising")] == [(0, 1)]
    assert [piece.chip for piece in game.on_map() if piece.at == (0, 1)] == ["waygate"]
    assert game.occupant((-1, 1)).back == "swamp"


@pytest.mark.parametrize("people", [2, 3, 4])
def test_every_seat_has_room_for_nucleus_and_for_a_waygate(people):
    others = ["graft", "uprising", "heirs", "narora"][:people]
    for shift in range(people):
        seats = others[shift:] + others[:shift]
        game = prepared(*seats)
        for faction in ("graft", "uprising"):
            cell = game.board.cells[gates(game, faction)[0].at]
            assert cell.group == game.faction(faction).notes["first-isle"]


def test_nucleus_re_forms_on_its_first_isle():
    game = prepared("graft", "heirs")
    nucleus = gates(game, "graft")[0]
    game.relocate(nucleus, "map", (5, -4))
    finish(start(game, send_back(nucleus)))
    assert game.board.cells[nucleus.at].group == 8


@pytest.mark.parametrize(("wave", "figure"), [(1, 5), (2, 7), (3, 9), (4, 11)])
def test_income_and_cp_rise_by_2_a_wave(wave, figure):
    game = until(start(prepared("heirs", "narora", wave=wave - 1), play_wave()), "prep")
    assert [(f.source, f.cp) for f in game.state.factions.values()] == [(figure, figure)] * 2


def test_rivals_never_divide_their_income():
    game = until(answer(seated("heirs", "narora", options={"coop-income": "shared"}), 1), "market")
    assert [faction.source for faction in game.state.factions.values()] == [5, 5]


def test_from_wave_2_the_first_player_passes_left_and_draws_an_event_card():
    game = play_until(answer(seated(*ALL[:3]), 1), lambda game: game.prompt.question == "by-hand")
    assert (game.state.wave, game.state.phase, game.prompt.faction) == (2, "event", "narora")
    assert game.state.order == ["narora", "graft", "heirs"]


def test_every_mark_is_declared_before_any_unit_is_selected():
    game = until(answer(seated(*ALL[:3]), 3), "mark")
    for faction, mark in (("narora", "heirs-gate"), ("graft", "narora-gate"), ("heirs", "nucleus-1")):
        assert (game.prompt.question, game.prompt.faction, len(keys(game))) == ("mark", faction, 2)
        answer(game, mark)
    assert (game.prompt.question, game.state.turn) == ("prep", "narora")
    assert game.faction("graft").marks == {"": "narora-gate"}


@pytest.mark.parametrize("loser", ["narora", "graft", "uprising"])
def test_with_two_people_a_fallen_gate_ends_the_game(loser):
    assert winners(strike_down(prepared("heirs", loser), loser, "heirs")) == ["heirs"]


def test_with_three_play_goes_on_until_one_gate_stands():
    game = strike_down(prepared(*ALL[:3]), "graft", "heirs")
    assert game.state.result is None
    assert winners(strike_down(game, "heirs", "narora")) == ["narora"]


@pytest.mark.parametrize("loser", ["narora", "graft", "uprising"])
def test_a_fallen_gate_is_repaired_after_the_next_income(loser):
    game = strike_down(prepared(*ALL), loser, "heirs")
    assert gates(game, loser) == []
    until(start(game, play_wave()), "market")
    assert (len(gates(game, loser)), gate_health(game, loser), game.faction(loser).source) == (1, 3, 9 - 6)


def test_gate_12_giving_up_metabolic_energy_lowers_motility_to_10():
    game = prepared(*ALL[:3])
    game.update(game.faction("graft"), advancements=["mutagenic-furnace-3"])
    game.note(game.faction("graft"), "motility", 15)
    until(start(strike_down(game, "graft", "heirs"), play_wave()), "market")
    assert game.faction("graft").notes["motility"] == 10


def test_a_fallen_nucleus_gives_its_stack_back_though_the_wave_is_ended_first():
    game = prepared(*ALL[:3])
    game.enstack(fetch(game, "graft", "rotten-worms"), "nucleus-1")
    game.update(game.state, turn="heirs")
    start(game, defeat(game.piece("nucleus-1"), Defeat((0, 0), "", "heirs", by_damage=True)), end_wave())
    until(game, "by-hand").interrupt(fix_end_wave())
    assert game.state.stacks == []


def test_a_fallen_nucleus_gives_its_stack_back():
    game = prepared(*ALL[:3])
    worms = fetch(game, "graft", "rotten-worms")
    game.enstack(worms, "nucleus-1")
    strike_down(game, "graft", "heirs")
    assert (worms.zone, game.state.stacks) == ("barracks", [])


@pytest.mark.parametrize(
    ("health", "source", "best"),
    [(8, 9, ["heirs"]), (9, 1, ["narora"]), (9, 0, ["heirs", "narora"]), (10, 0, ["narora"])],
)
def test_after_wave_4_fortress_power_wins_and_then_source(health, source, best):
    game = prepared("heirs", "narora", wave=4)
    game.update(game.faction("narora"), gate_health=health, source=source, advancements=["gateport-1"])
    assert winners(finish(start(game, end_wave()))) == best


@pytest.mark.parametrize("seats", [ALL[2:], ALL[1:], ALL])
def test_a_whole_game_has_a_winner(seats):
    game = seated(*seats)
    play_out(game, Autoplayer(random.Random(1)))
    assert winners(game)
