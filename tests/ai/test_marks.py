"""Marks and their fall-backs (AI-MARK, PREP-2)."""

from msgspec.structs import replace

from content.scenario import MarkLine, MarkTerm
from tabletop.rules.movement.execute import take_move
from tabletop.rules.movement.marks import mark_of, settle_mark
from tabletop.rules.pieces.zones import lift
from tests.support import answer, finish, keys, start, table

GATE = MarkTerm(owner="heirs", kind="gate")
NEAREST_HERO = MarkTerm(kind="hero", nearest="unit")
WEAK_SPIRE = MarkTerm(kind="spire", damageable=True, nearest="unit")


def lane(*lines, options="{}"):
    game = table(f"""
        hexes:
          path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0], [8, 0], [9, 0], [4, 3]]
          water: [[2, -1], [8, -1]]
        factions:
          brawnen: {{ai: true, gate: [-1, 0]}}
          heirs: {{gate: [10, 0]}}
        pieces:
          - {{id: minion, chip: battleborn, owner: brawnen, at: [5, 0]}}
          - {{id: awsh, chip: awsh, owner: brawnen, at: [3, 0]}}
          - {{id: kram, chip: kram-the-mighty, owner: brawnen, at: [6, 0]}}
          - {{id: west, chip: barybrund, owner: heirs, at: [0, 0]}}
          - {{id: east, chip: londil, owner: heirs, at: [9, 0]}}
          - {{id: marooned, chip: roa, owner: heirs, at: [4, 3]}}
          - {{id: walled, chip: refuge, owner: heirs, at: [2, -1], upgrades: [attack, fortification]}}
          - {{id: open, chip: minaret, owner: heirs, at: [8, -1], upgrades: [attack]}}
        turn: brawnen
        options: {options}
    """)
    game.kit = replace(game.kit, scenario=replace(game.kit.scenario, marks=lines))
    return game


def line(*order, **fields):
    return MarkLine(faction="brawnen", order=order, **fields)


def mark(game, unit):
    start(game, settle_mark(game.piece(unit)))
    found = mark_of(game, game.piece(unit))
    return found and found.id


def test_ai_mark_1_the_most_specific_line_wins():
    game = lane(
        line(GATE), line(MarkTerm(piece="west"), who="heroes"), line(MarkTerm(piece="open"), who="awsh")
    )
    assert [mark(game, unit) for unit in ("minion", "kram", "awsh")] == ["heirs-gate", "west", "open"]


def test_ai_mark_2_a_term_that_is_not_in_play_is_passed_over():
    assert mark(lane(line(MarkTerm(chip="nucleus"), MarkTerm(piece="east"), GATE)), "minion") == "east"


def test_ai_mark_2_a_term_with_no_route_is_passed_over():
    assert mark(lane(line(MarkTerm(piece="marooned"), GATE)), "minion") == "heirs-gate"


def test_ai_mark_3_either_is_the_players_choice():
    game = lane(line(GATE, MarkTerm(piece="west"), either=True))
    start(game, settle_mark(game.piece("minion")))
    assert (game.prompt.faction, keys(game)) == ("heirs", ["heirs-gate", "west"])
    assert mark_of(answer(game, "west"), game.piece("minion")).id == "west"


def test_ai_mark_4_a_lost_mark_falls_back_and_the_new_one_holds():
    game = lane(line(MarkTerm(piece="east"), GATE))
    assert mark(game, "minion") == "east"
    lift(game, game.piece("east"))
    assert mark(game, "minion") == "heirs-gate"
    game.relocate(game.piece("east"), "map", (9, 0))
    assert mark(game, "minion") == "heirs-gate"


def test_ai_mark_5_each_hero_has_its_own_closest():
    game = lane(line(GATE), line(NEAREST_HERO, who="heroes"))
    assert [mark(game, "awsh"), mark(game, "kram")] == ["west", "east"]


def test_ai_mark_5_a_hero_whose_line_has_no_route_uses_its_factions():
    game = lane(line(GATE), line(MarkTerm(piece="marooned"), who="heroes"))
    assert mark(game, "awsh") == "heirs-gate"


def _mark_after_a_nearer_hero_arrives(options):
    game = lane(line(GATE), line(NEAREST_HERO, who="heroes"), options=options)
    assert mark(game, "awsh") == "west"
    game.relocate(game.piece("east"), "map", (4, 0))
    finish(start(game, take_move(game.piece("awsh"))))
    return mark_of(game, game.piece("awsh")).id


def test_ai_mark_5_a_heros_mark_holds_unless_the_book_says_otherwise():
    assert _mark_after_a_nearer_hero_arrives("{}") == "west"
    assert _mark_after_a_nearer_hero_arrives("{ai-hero-marks: every-move}") == "east"


def test_ai_mark_6_a_hero_without_a_line_uses_its_factions():
    assert mark(lane(line(GATE)), "awsh") == "heirs-gate"


def test_ai_mark_7_closest_to_a_gate_is_counted_from_the_gate():
    assert mark(lane(line(MarkTerm(kind="hero", nearest="gate"))), "kram") == "west"


def test_ai_mark_8_a_spire_must_be_one_that_it_can_damage():
    game = lane(line(GATE), line(WEAK_SPIRE, who="heroes"))
    assert mark(game, "awsh") == "open"  # its 1 damage cannot break the nearer spire's fortification
    game.update(game.piece("open"), upgrades=["attack", "fortification"])
    assert mark(game, "awsh") == "heirs-gate"


def test_ai_mark_9_an_inactive_hero_is_no_mark():
    game = lane(line(NEAREST_HERO, GATE))
    game.update(game.piece("east"), idle="campfire")
    assert mark(game, "minion") == "west"


def test_ai_end_6_with_no_mark_left_a_minion_stands_still():
    game = lane(line(GATE))
    game.update(game.faction("heirs"), gate_health=0)
    finish(start(game, take_move(game.piece("kram"))))
    assert game.piece("kram").at == (6, 0)
