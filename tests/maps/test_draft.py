import pytest

from content import library
from content.legend import Entry, legends
from content.scenario import Layout, Placement
from tabletop.engine.board import Board
from tabletop.engine.prompts import Refused
from tabletop.maps.checks import map_faults
from tabletop.maps.draft import BLANK, MapDraft
from tabletop.maps.legend import extras
from tabletop.maps.snapping import gate_turn, isle_spots
from tabletop.scenarios.setup import Choices, new_game, practice_kit


def draft_of(scenario_id, layout=None):
    kit = practice_kit(scenario_id)
    return MapDraft(kit, [layout or kit.layout])


def faults(draft):
    return [fault.text for fault in map_faults(draft.kit, legends()[draft.kit.scenario.id])]


@pytest.mark.parametrize("scenario_id", library.scenario_ids())
def test_every_practice_map_meets_its_legend(scenario_id):
    assert faults(draft_of(scenario_id)) == []


@pytest.mark.parametrize("scenario_id", library.scenario_ids())
def test_every_letter_that_a_scenario_names_is_in_its_legend(scenario_id):
    scenario = library.scenario(scenario_id)
    named = {stack.letter for row in scenario.waves for stack in row.stacks}
    named |= {term.letter for line in scenario.marks for term in line.order}
    assert named - {""} <= {entry.letter for entry in legends()[scenario_id].entries}


def test_a_lone_isle_has_twelve_ways_to_interlock():
    draft = draft_of("graft-1", BLANK)
    draft.lay(8, (0, 0))
    family_a = {(1, 3), (-3, 4), (-4, 1), (-1, -3), (3, -4), (4, -1)}
    family_b = {(3, 1), (-1, 4), (-4, 3), (-3, -1), (1, -4), (4, -3)}
    assert isle_spots(draft.kit, 4) == family_a | family_b
    draft.lay(4, (1, 3))
    assert isle_spots(draft.kit, 1).isdisjoint({(1, 3), (3, 1), (-1, 4)})


def test_a_gate_in_a_notch_faces_its_isle():
    board = Board(draft_of("graft-1", Layout(origin="owner", tiles=(Placement(tile=1, at=(0, 0)),))).kit)
    notches = [(0, 2), (-2, 2), (-2, 0), (0, -2), (2, -2), (2, 0)]
    assert [gate_turn(board, notch) for notch in notches] == [0, 1, 2, 3, 4, 5]


def test_an_earthscape_turns_about_its_well_and_stays_on_top_of_a_later_isle():
    draft = draft_of("graft-1", BLANK)
    draft.lay(13, (0, 1))
    draft.turn_tile(13, 2)
    draft.lay(8, (0, 0))
    assert draft.layout.tiles == (Placement(tile=8, at=(0, 0)), Placement(tile=13, at=(1, 1), rotation=2))


def test_a_unique_chip_moves_and_a_spire_multiplies():
    draft = draft_of("graft-1")
    draft.put(Entry(chip="nucleus", owner="graft"), (0, 0))
    draft.put(Entry(chip="reetall", owner="grovetenders"), (-1, 0))
    assert [piece.at for piece in draft.layout.pieces if piece.chip == "nucleus"] == [(0, 0)]
    assert [piece.at for piece in draft.layout.pieces if piece.chip == "reetall"] == [(8, -6), (-1, 0)]


@pytest.mark.parametrize(
    ("entry", "at", "why"),
    [
        (Entry(letter="B"), (20, 20), "no ground"),
        (Entry(back="swamp"), (-1, 2), "taken"),
        (Entry(fortress="grovetenders"), (0, 0), "beside the tiles"),
    ],
)
def test_a_refused_change_changes_nothing(entry, at, why):
    draft = draft_of("graft-1")
    with pytest.raises(Refused, match=why):
        draft.put(entry, at)
    assert not draft.can_undo


def test_the_warnings_name_what_is_wrong():
    draft = draft_of("graft-2")
    draft.alter((5, -2), health=None)
    assert faults(draft) == ["letter A · Ruins gateport needs the health that the map shows"]
    draft.clear((5, -2))
    assert faults(draft) == ["letter A · Ruins gateport is missing"]
    draft = draft_of("uprising-3")
    draft.lift(13)
    assert "earthscape 13 is missing" in faults(draft)
    draft = draft_of("uprising-5")
    draft.clear((1, 5))
    assert faults(draft) == ["Heirs’ 3 gate options: only 2 of 3 are placed"]


def test_any_extra_piece_can_be_previewed_and_played():
    draft = draft_of("graft-1")
    for entry in (entry for shelf in extras(draft.kit).values() for entry in shelf if not entry.fortress):
        draft.put(entry, (0, 0))
        assert draft.preview().board.letters == draft.layout.letters
        game = new_game(draft.kit, Choices(seed=1))
        game.run()
        assert game.prompt, entry
        draft.undo()


def test_only_an_area_for_a_later_earthscape_may_be_in_the_sky():
    draft = draft_of("graft-coop-2")
    draft.put(next(entry for entry in legends()["graft-coop-2"].entries if entry.letter == "E"), (0, 2))
    assert faults(draft) == []
    draft = draft_of("graft-1")
    draft.lift(4)
    assert "there is no ground under letter A · Wave 4’s gateport" in faults(draft)


def test_what_belongs_to_an_absent_faction_is_left_off():
    draft = draft_of("graft-1", library.practice_map("graft-2"))  # which has the Brawnen as well
    assert [fortress.faction for fortress in draft.layout.fortresses] == ["grovetenders"]
    assert {piece.chip for piece in draft.preview().on_map()} == {
        "fortress-gate",
        "nucleus",
        "gateport",
        "reetall",
    }
