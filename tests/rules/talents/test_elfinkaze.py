from tabletop.engine.events import Defeat
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.pieces.riders import riders_of
from tabletop.rules.pieces.stats import movement
from tests.staging import chips_of, staged
from tests.support import answer, play_until, until

LOOKOUT = {"chip": "regal-lookout", "owner": "heirs", "at": (2, -1)}
JAELANA = {"chip": "jaelana-nestor", "owner": "heirs", "at": (0, 0), "promoted": True}
MARCHER = {"chip": "battleborn", "owner": "brawnen", "at": (9, 0)}


def aboard(game, perch):
    return [rider.chip for rider in riders_of(game, game.piece(perch))]


def test_elfin_asks_for_each_elfinkaze_and_its_face_as_the_onslaught_starts():
    game = until(staged(pieces=[JAELANA, MARCHER]), "elfin")
    assert game.state.phase == "onslaught"
    answer(game, "elfinkaze-save", "elfinkaze-glidebomb")
    assert sorted(aboard(game, "jaelana-nestor-1")) == ["elfinkaze-glidebomb", "elfinkaze-save"]
    assert chips_of(game, "heirs", "barracks").count("elfinkaze-glidebomb") == 2


def test_r47_elfin_gives_nothing_once_the_barracks_have_no_elfinkaze():
    game = staged(pieces=[JAELANA, MARCHER])
    for spare in [piece for piece in game.pieces("heirs", "barracks") if "elfinkaze" in piece.chip][1:]:
        game.delete(spare)
    assert answer(until(game, "elfin"), "elfinkaze-save").prompt.question != "elfin"


def test_an_ai_spire_takes_its_elfinkaze_glidebomb_side_up():
    game = staged(players=("brawnen",), opponents=("heirs",), pieces=[LOOKOUT])
    game.run()
    play_until(game, lambda g: g.state.phase == "onslaught")
    assert aboard(game, "regal-lookout-1") == ["elfinkaze-glidebomb"]


def test_r49_r50_a_unit_in_the_stack_has_no_elfinkaze_to_send_ahead_until_it_deploys():
    game = answer(until(staged({"cp": 4}, pieces=[MARCHER]), "prep"), "add:humminger", "done")
    assert until(game, "elfin").piece("humminger-1").zone == "map"
    assert not [chip for chip in chips_of(game, "heirs", "map") if "elfinkaze" in chip]


def test_r52_an_elfinkaze_keeps_the_movement_of_a_perch_that_is_defeated():
    game = answer(until(staged(pieces=[LOOKOUT, MARCHER]), "elfin"), "elfinkaze-glidebomb")
    game.interrupt(defeat(game.piece("regal-lookout-1"), Defeat((2, -1))))
    elfinkaze = game.occupant((2, -1))
    assert (elfinkaze.chip, elfinkaze.host, movement(game, elfinkaze)) == ("elfinkaze-glidebomb", "", 3)


def test_r54_elfinkaze_alone_end_the_wave_and_go_back_to_the_barracks():
    game = answer(until(staged({}, {}, pieces=[LOOKOUT]), "elfin"), "elfinkaze-glidebomb")
    play_until(game, lambda g: g.state.wave == 2 or g.state.turn == "brawnen")
    assert (game.state.wave, aboard(game, "regal-lookout-1")) == (2, [])
    assert chips_of(game, "heirs", "barracks").count("elfinkaze-glidebomb") == 4
