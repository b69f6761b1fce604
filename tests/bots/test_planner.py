import pickle
import random

import pytest

from content import library
from tabletop.bots.aims import aims
from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.planner import Orders, Suggestion, suggest
from tabletop.bots.run import kit_for
from tabletop.engine.prompts import Offer, Refused
from tabletop.engine.state import fingerprint
from tabletop.rules.combat.step import attack_step
from tabletop.rules.economy.prep import stacks_of
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import phase_turn, play_round
from tabletop.rules.pieces.kinds import is_hero
from tabletop.rules.terrain.landmarks import LANDMARKS, SEEN, candidates, face_down
from tabletop.scenarios.free_play import new_free_game
from tabletop.scenarios.setup import Choices, new_game
from tests.support import keys, place, scenario, start, table, turn, until

LANE = """
hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0]]}
turn: heirs
factions:
  heirs: {gate: [-1, 0], mark: grovetenders, gate_health: %d}
  grovetenders: {ai: true, gate: [8, 0], mark: heirs}
pieces: %s
"""


def play(game, orders=Orders(), stop=lambda game: False, limit=200):  # noqa: B008
    """Returns the keys that the planner chose."""
    chosen = []
    for number in range(limit):
        if game.prompt is None or stop(game):
            break
        if game.prompt.kind in ("roll", "draw"):
            key = game.chance()
        else:
            suggestion = suggest(game, number, orders)
            assert suggestion.key in keys(game)
            assert 0 < len(suggestion.reason) < 110
            chosen.append(key := suggestion.key)
        game.answer(game.prompt.id, key)
    return chosen


def test_a_trial_finds_the_blow_that_saves_the_gate():
    # Either minion falls to one blow. The one at the gate is harmless; the other reaches it with 3 damage.
    pieces = """[
        {id: hero, chip: awsh, owner: heirs, at: [1, 0], figures: {movement: 0, talents: []}},
        {id: decoy, chip: war-briar, owner: grovetenders, at: [0, 0], health: 1, figures: {attack: 0}},
        {id: gun, chip: war-briar, owner: grovetenders, at: [2, 0], health: 1,
            figures: {attack: 3, talents: [3 Range]}}]"""
    game = start(table(LANE % (5, pieces)), take_turn("heirs"), take_turn("grovetenders"))

    assert Autoplayer(random.Random(1), whim=0).answer(game) == "hero>decoy"
    assert suggest(game, 1) == Suggestion(
        "hero>gun", "In my trials, attacking War Briar kept the gate safer."
    )


def test_it_groups_a_frail_minion_under_another():
    game = table(LANE % (10, "[]"))
    for unit in list(game.pieces("heirs", "barracks")):
        if unit.id not in ("joust-1", "harrier-1"):
            game.delete(unit)
    game.update(game.faction("heirs"), cp=9)

    play(start(game, phase_turn("heirs", "prep")))

    assert game.piece("joust-1").under == ["harrier-1"]


def test_it_never_takes_an_offer_that_could_be_taken_for_ever():
    game = start(table(LANE % (10, "[]")), phase_turn("heirs", "prep"))
    game.prompt.offers = [Offer("again", "Again", "quick-strike", ())]

    assert suggest(game, 1).key != "again"


def test_it_ends_a_stalemate_though_that_costs_it_a_minion():
    pieces = "[{id: stuck, chip: joust, owner: heirs, at: [1, 0], figures: {movement: 0}}]"
    game = start(table(LANE % (10, pieces)), play_round())

    assert play(game, limit=40).count("end") == 1
    assert game.prompt is None


def test_it_finishes_a_stack_whose_plan_wants_both_heroes_last():
    game = until(scenario("uprising-5"), "prep", "heirs")
    game.update(game.state, wave=2)  # for a second hero
    game.update(game.faction("heirs"), cp=20)
    game.run()

    play(game, stop=lambda game: game.prompt.faction != "heirs", limit=60)

    assert game.prompt.faction != "heirs"
    assert all(is_hero(game, game.piece(unit)) for unit in stacks_of(game, "heirs")[0].units[-2:])


def test_a_hero_before_the_gate_makes_way_for_its_minions():
    game = turn("""
hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0]], plains: [[0, 1]]}
turn: heirs
factions:
  heirs: {gate: [-1, 0], mark: grovetenders, stack: [{id: joust, chip: joust, figures: {movement: 1}}]}
  grovetenders: {ai: true, gate: [4, 0], mark: heirs}
pieces:
  - {id: hero, chip: awsh, owner: heirs, at: [0, 0]}
  - {id: far, chip: war-briar, owner: grovetenders, at: [3, 0], figures: {movement: 0}}
""")

    play(game)

    assert game.piece("hero").zone == "map"
    assert game.occupant((0, 0)).chip == "joust"


def test_a_gate_that_walks_does_not_trade_its_last_health_for_a_blow():
    # Any retaliation would end the game, and its own blow cannot fell the foe first.
    game = until(scenario("graft-1"), "build")
    game.state.agenda.clear()
    nucleus = next(piece for piece in game.on_map() if piece.chip == "nucleus")
    game.update(nucleus, health=1)
    place(
        game,
        "treed",
        "grovetenders",
        next(at for at in game.board.beside(nucleus.at) if not game.occupant(at)),
    )
    start(game, attack_step("graft"))

    assert any(key.startswith(f"{nucleus.id}>") for key in keys(game))
    assert not suggest(game, 1).key.startswith(f"{nucleus.id}>")


def test_when_hurried_it_takes_the_way_out():
    game = until(scenario("graft-1"), "build")

    assert suggest(game, 1).key != "pass"
    assert {suggest(game, seed, hurried=True).key for seed in range(3)} == {"pass"}


def test_a_die_is_not_its_to_answer():
    game = until(scenario("graft-1"), "event")
    while game.prompt.kind != "roll":
        game.answer(game.prompt.id, game.prompt.default)

    with pytest.raises(Refused):
        suggest(game, 1)


def test_a_mark_sends_a_hero_the_other_way():
    pieces = """[{id: hero, chip: awsh, owner: heirs, at: [3, 0]},
        {id: far, chip: war-briar, owner: grovetenders, at: [7, 0], figures: {movement: 0, attack: 0}},
        {id: near, chip: war-briar, owner: grovetenders, at: [0, 0], figures: {movement: 0, attack: 0}}]"""
    ends = []
    for orders in (Orders(), Orders(mark="far")):
        play(game := turn(LANE % (10, pieces)), orders)
        ends.append(game.piece("hero").at)

    assert ends[0][0] < 3 < ends[1][0]


def test_its_minions_march_on_the_mark_that_it_is_given():
    game = until(scenario("graft-2"), "mark", "graft")

    assert len(keys(game)) > 1
    assert [suggest(game, 1, Orders(mark=mark)).key for mark in keys(game)] == keys(game)


def test_an_objective_decides_what_it_builds():
    # Objective 3 needs a Golgi Apparatus, and that needs Advanced Biology.
    game = until(scenario("graft-1"), "build")

    assert suggest(game, 1).key != "advance:gene-shaper-1"
    assert suggest(game, 1, Orders(objective=3)).key == "advance:gene-shaper-1"


def test_an_objective_decides_what_it_attacks():
    game = until(scenario("uprising-4"), "build")
    game.state.agenda.clear()
    forsaken = next(piece for piece in game.on_map() if piece.chip == "forsaken")
    beside, *others = (at for at in game.board.beside(forsaken.at) if not game.occupant(at))
    place(game, "militia-ranger", "uprising", beside)
    outpost = next(piece for piece in game.on_map() if piece.chip == "drilling-outpost")
    game.relocate(outpost, "map", next(at for at in game.board.beside(beside) if at in others))
    for landmark in face_down(game):  # or it would explore first
        game.delete(landmark)
    start(game, attack_step("uprising"))

    targets = [suggest(game, 1, Orders(objective=number)).key.partition(">")[2] for number in (1, 2)]

    assert game.piece(targets[0]).chip == "forsaken"
    assert targets[1] == outpost.id


@pytest.mark.parametrize("scenario_id", library.scenario_ids())
def test_it_knows_what_every_objective_takes(scenario_id):
    game = start(scenario(scenario_id))
    player = Autoplayer(random.Random(1))
    while game.prompt.question != "move":
        game.answer(game.prompt.id, player.answer(game))

    assert len(aims(game)) == len(game.kit.scenario.objectives)
    for number, aim in enumerate(aims(game), start=1):
        assert aim.nearness(game) <= 1.5
        assert suggest(game, 1, Orders(number, "no-such-piece")).key in keys(game)


def test_it_knows_neither_the_real_dice_nor_a_face_down_chip():
    game, player, compared = start(scenario("uprising-1")), Autoplayer(random.Random(1)), 0
    while game.state.wave < 3 and game.prompt:
        if game.prompt.question in ("move", "target") and game.prompt.kind == "choose":
            other = game.branch()
            other.state.seed += 1
            for landmark in (piece for piece in face_down(other) if SEEN not in piece.notes):
                chip = candidates(other, landmark)[-1]
                other.take(LANDMARKS, chip)
                other.update(landmark, chip=chip)
                compared += 1
            other.run()
            before = fingerprint(game.state)
            assert suggest(other, 7) == suggest(game, 7)
            assert fingerprint(game.state) == before
        game.answer(game.prompt.id, player.answer(game))
    assert compared


def test_what_it_takes_and_gives_can_go_to_a_worker():
    suggestion = suggest(until(scenario("graft-1"), "build"), 1)

    for value in (suggest, Orders(2, "a"), suggestion):
        assert pickle.loads(pickle.dumps(value)) == value


@pytest.mark.parametrize("seats", [("graft", "heirs"), ("narora", "uprising")])
def test_it_plays_a_wave_of_free_play_in_any_seat(seats):
    game = start(new_free_game(seats, Choices(seed=1)))

    chosen = play(game, stop=lambda game: game.state.wave == 2)

    assert game.state.wave == 2
    assert any(key.startswith("add:") for key in chosen)


def test_it_plays_a_wave_of_endless_mode():
    game = start(new_game(kit_for("endless"), Choices(seed=1)))

    play(game, stop=lambda game: game.state.wave == 2)

    assert game.state.wave == 2
