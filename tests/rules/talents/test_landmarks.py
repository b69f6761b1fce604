"""Landmark talents that reach beyond one turn, or that a position's outcome cannot show."""

import pytest

from tabletop.engine.hooks import Hooks
from tabletop.rules.economy.build_phase import build_round
from tabletop.rules.movement.routes import exits
from tabletop.rules.pieces.kinds import is_landmark_minion, opposes
from tabletop.rules.pieces.stats import amount
from tests.rules.lanes import FOE, HERO, MINION, RESERVE, begin, destinations, lane
from tests.support import answer, finish, keys, log, play_until, start

STILL = f"{MINION}, at: [2, 0], figures: {{movement: 0}}"


def offered(game, prefix):
    """Plays the turn as proposed, as far as such an offer."""
    play_until(game, lambda game: any(key.startswith(prefix) for key in keys(game)))
    return game.prompt is not None


@pytest.mark.parametrize(("chip", "forced"), [("traxxyr-loner", True), ("source-peddler", False)])
def test_foreboding_leaves_no_choice_but_to_reveal(chip, forced):
    game = begin(lane(STILL, f"id: l, chip: {chip}, at: [2, 1], facedown: true"))
    assert offered(game, "exploration")
    answer(game, "exploration")
    assert ("leave" not in keys(game), not game.piece("l").back) == (forced, forced)


def test_ai_land_1_the_ai_never_explores():
    game = lane(f"{FOE}, at: [3, 0]", "id: l, chip: traxxyr-loner, at: [2, 1], facedown: true")
    assert not offered(begin(game, "grovetenders"), "exploration")
    assert game.piece("l").back


def test_lookout_sees_within_its_number_and_reveals_nothing():
    scout = f"{MINION}, at: [1, 0], figures: {{talents: [Lookout 2]}}"
    near, far = (f"id: l{q}, chip: traxxyr-loner, at: [{q}, 1], facedown: true" for q in (2, 5))
    game = begin(lane(scout, near, far))
    assert [offer.at for offer in game.prompt.offers] == [(2, 1)]
    answer(game, "lookout")
    assert "It is Traxxyr Loner" in log(game)
    assert game.piece("l2").back  # Foreboding is not set off (LAND-11)
    assert not offered(game, "lookout")


def test_fountain_heals_both_sides_each_round_and_goes_with_the_wave():
    far = "id: b, chip: battleborn, owner: brawnen, at: [0, 0], health: 1"
    geyser = "id: l, chip: source-geyser, at: [2, 1]"
    game = lane(f"{MINION}, at: [2, 0], health: 2", f"{FOE}, at: [3, 0], health: 1", far, geyser)
    start(game, *game.reactions(Hooks.round_started))
    assert [game.piece(unit).health for unit in "axb"] == [3, 3, 1]
    start(game, *game.reactions(Hooks.wave_ended))
    assert game.pile("landmark-discard") == ["source-geyser"]


def test_r45_a_recruited_priest_moves_as_a_minion():
    game = begin(lane(STILL, "id: l, chip: wounded-priest, at: [2, 1]"))
    assert offered(game, "recruitable")
    assert finish(answer(game, "recruitable")).piece("l").at == (2, 1)
    assert finish(begin(game)).piece("l").at == (4, 0)  # off the water, then 1 more (LAND-10)


def test_r06_a_recruited_priest_still_pays_its_reward():
    priest = "id: l, chip: wounded-priest, owner: grovetenders, at: [3, 0], health: 1"
    game = begin(lane(STILL, priest))
    play_until(game, lambda game: game.prompt.question == "relic")
    assert answer(game, "sell").faction("brawnen").source == 4


@pytest.mark.parametrize(
    "priest",
    [
        "at: [5, 1]",  # not attacked
        "at: [2, 1], owner: grovetenders",
        "at: [2, 1], figures: {talents: [Recruitable, Untamed]}",
    ],
)
def test_who_cannot_be_recruited(priest):
    assert not offered(begin(lane(STILL, f"id: l, chip: wounded-priest, {priest}")), "recruitable")


def test_source_link_adds_to_its_controllers_income_and_cp():
    game = begin(lane(STILL, "id: l, chip: source-spring, at: [2, 1]"))
    assert amount(game, "brawnen", "income", 1) == 1
    answer(game, "source-link")
    assert [amount(game, "brawnen", what, 1) for what in ("income", "cp")] == [6, 3]
    assert amount(game, "grovetenders", "income", 1) == 1


def test_overload_takes_the_gateports_relic():
    game = begin(lane(STILL, "id: l, chip: gateport, at: [2, 1]", mine="source: 7"))
    answer(game, "overload", "sell")
    assert (game.piece("l").zone, game.faction("brawnen").source) == ("gone", 7 - 6 + 4)


@pytest.mark.parametrize("misplaced", ["l", "far"])
def test_secret_passage_knows_no_isle_for_a_chip_on_a_fortress(misplaced):  # MAP-3
    caverns, far = "id: l, chip: lost-caverns, at: [2, 1], health: 0", "id: far, chip: cebyssa, at: [5, 1]"
    game = lane(f"{HERO}, at: [2, 0]", caverns, f"{far}, facedown: true")
    game.relocate(game.piece(misplaced), "map", (-1, 1))
    assert exits(game, game.piece("l"), game.piece("h")) == ()


def test_secret_passage_swaps_with_a_landmark_on_the_next_isle():
    same_isle = "id: near, chip: thoraxx, at: [0, 0], facedown: true"
    next_isle = "id: far, chip: cebyssa, at: [5, 1], facedown: true"
    caverns = "id: l, chip: lost-caverns, at: [2, 1], health: 0"
    game = lane(f"{HERO}, at: [2, 0]", caverns, same_isle, next_isle, theirs=RESERVE)
    cells = game.board.cells
    cells.update({at: type(cell)(cell.terrain, cell.well, 1, 1) for at, cell in cells.items() if at[0] > 3})
    begin(game)
    through = {key for key in keys(game) if key.startswith("h:2,1")}
    assert through == {"h:2,1;5,1", "h:2,1;5,1;5,0", "h:2,1;5,1;6,0"}
    answer(game, "h:2,1;5,1;6,0")
    assert [game.piece(piece).at for piece in ("h", "l", "far")] == [(6, 0), (5, 1), (2, 1)]
    assert game.piece("l").health == 1


TRAXXYR = "id: l, chip: ancient-traxxyr"


def test_ai_move_16_on_a_tie_the_later_faction_prowls_it_to_a_gate():
    game = lane(f"{TRAXXYR}, at: [2, 0]")
    finish(start(game, *game.reactions(Hooks.round_started)))
    traxxyr = game.piece("l")
    assert (traxxyr.at, traxxyr.health, game.faction("brawnen").gate_health) == ((0, 0), 8 - 1, 10 - 3)


def test_prowl_is_moved_2_hexes_by_the_person_with_fewer_spires():
    game = lane(f"{TRAXXYR}, at: [5, 0]", "id: s, chip: reetall, owner: grovetenders, at: [5, 1]")
    start(game, *game.reactions(Hooks.round_started))
    assert (game.prompt.faction, destinations(game)) == ("brawnen", [(3, 0), (7, 0)])


def test_devoted_settles_as_a_landmark_minion_and_makes_way_for_a_spire():
    devotee = "id: a, chip: ankarcheologist, owner: uprising, at: [2, 0]"
    game = lane(devotee, me="uprising", mine="source: 20", wells="[2, 1]")
    unit = finish(answer(begin(game, "uprising"), "devoted")).piece("a")
    assert is_landmark_minion(game, unit)
    assert (opposes(game, "uprising", unit), opposes(game, "grovetenders", unit)) == (False, True)
    game.update(game.state, phase="build")
    answer(start(game, build_round()), "devoted", "construct:rubble-rouser")
    play_until(game, lambda game: game.prompt.question == "build")
    assert (unit.zone, unit.owner, game.occupant((2, 1)).chip) == ("barracks", "uprising", "rubble-rouser")
