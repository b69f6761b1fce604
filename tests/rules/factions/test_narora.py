import pytest

from tabletop.engine.events import Defeat
from tabletop.rules.combat.damage import strip
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.build_phase import gain_advancement
from tabletop.rules.factions.narora import buried
from tabletop.rules.factions.narora_rings import ft_range, raise_ft_range, ring_tiles
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.pieces.stats import capacity
from tabletop.rules.pieces.zones import send_back
from tests.staging import chips_of, offering, owning, staged
from tests.support import answer, finish, keys, log, start, table, turn, until

ANVASSE = {"chip": "anvasse", "owner": "narora", "at": (3, 0), "promoted": True, "upgrades": ["attack"]}
BURNOUT = {"chip": "burnout", "owner": "narora", "at": (5, 0)}


def narora(*advancements, source=0, players=("narora",), **staging):
    return owning(staged({"cp": 9}, players=players, **staging), "narora", *advancements, source=source)


def fell(game, *pieces):
    game.interrupt(*(defeat(game.piece(piece), Defeat(game.piece(piece).at)) for piece in pieces))
    return game


def test_a_minion_is_selected_on_its_other_face_at_that_faces_cost():
    game = answer(until(narora(), "prep"), "two-faced-minions", "medium")
    assert chips_of(game, "narora", "stack") == ["medium"]
    assert (game.faction("narora").cp, chips_of(game, "narora", "barracks").count("conduit")) == (6, 2)


def test_r44_defeated_units_go_to_the_graves_and_cannot_be_selected():
    game = fell(until(narora(pieces=[ANVASSE, BURNOUT]), "prep"), "anvasse-1", "burnout-1")
    assert [unit.chip for unit in buried(game, "narora")] == ["anvasse", "burnout"]
    assert not {"add:anvasse-1", "add:burnout-1"} & {option.key for option in game.prompt.options}


def test_r44_naming_stones_brings_one_unit_back_basic_and_bare():
    game = until(narora("forgotten-graves-1", source=5, pieces=[ANVASSE, BURNOUT]), "prep")
    answer(fell(game, "anvasse-1", "burnout-1"), "naming-stones", "anvasse")
    hero = game.piece("anvasse-1")
    assert (hero.zone, hero.promoted, hero.upgrades) == ("barracks", False, [])
    assert game.faction("narora").source == 3
    assert "naming-stones" not in keys(game)


def test_naming_stones_comes_before_selecting():
    game = fell(until(narora("forgotten-graves-1", source=5, pieces=[BURNOUT]), "prep"), "burnout-1")
    assert "naming-stones" in keys(game)
    assert "naming-stones" not in keys(answer(game, "add:bishop"))


def test_source_loop_spares_minions_the_graves_and_says_that_it_is_a_stand_in():
    game = until(narora("forgotten-graves-3", pieces=[ANVASSE, BURNOUT]), "prep")
    fell(game, "anvasse-1", "burnout-1")
    assert (game.piece("burnout-1").zone, buried(game, "narora")) == ("barracks", [game.piece("anvasse-1")])
    assert log(game).count("Source Loop is a stand-in") == 1


@pytest.mark.parametrize("builds", [[], [{"faction": "narora", "advancement": "forgotten-graves-3"}]])
def test_ai_rwd_5_the_ai_narora_have_no_graves(builds):
    game = until(staged({"builds": builds}, opponents=("narora",), pieces=[ANVASSE, BURNOUT]), "prep")
    fell(game, "anvasse-1", "burnout-1")
    assert (game.piece("burnout-1").zone, game.piece("anvasse-1").zone) == ("barracks", "gone")
    assert ("Source Loop is a stand-in" in log(game)) == bool(builds)


@pytest.mark.parametrize(("reply", "first"), [("yes", "narora"), ("no", "heirs")])
def test_portal_amplification_may_go_ahead_of_the_first_player(reply, first):
    game = answer(until(narora("gateport-1", players=("heirs", "narora")), "portal-amplification"), reply)
    assert (game.prompt.question, game.prompt.faction) == ("market", first)


@pytest.mark.parametrize("face", [1, 2, 3, 4])
def test_the_scrambler_die_is_locked_and_adds_to_ft_range(face):
    game = table("""
        hexes: {path: [[0, 0]], forest: [[1, 1], [3, 1], [4, 1], [5, 1], [6, 1], [7, 1]]}
        factions: {narora: {gate: [-1, 0], counters: {ft-range: 1}}}
        pieces:
          - {id: p, chip: portal, owner: narora, at: [1, 1]}
          - {id: m2, chip: thoraxx, facedown: true, at: [3, 1]}
          - {id: m3, chip: cebyssa, facedown: true, at: [4, 1]}
          - {id: m4, chip: grail-wasps, facedown: true, at: [5, 1]}
          - {id: m5, chip: grail-wolves, facedown: true, at: [6, 1]}
          - {id: m6, chip: grail-vipers, facedown: true, at: [7, 1]}
        turn: narora
    """)
    finish(answer(start(game, gain_advancement("narora", "gateport-2")), face))
    answer(start(game, take_turn("narora")), "portal-scrambler:start")
    if face > 1:
        assert keys(game) == [f"m{away}" for away in range(2, face + 2)]
        answer(game, f"m{face + 1}")
    assert (game.piece("p").at, game.piece(f"m{face + 1}").at) == ((face + 2, 1), (1, 1))
    assert not [key for key in keys(game) if "scrambler" in key]


def test_portal_abduction_takes_4_off_and_forces_a_swap():
    game = narora("gateport-3", source=3, players=("narora", "heirs"))
    offering(owning(game, "heirs", source=2), "babel", "nomad", "roa", "convict")
    answer(until(game, "market"), "buy:babel")
    answer(until(game, "market", "heirs"), "buy:nomad")
    answer(until(game, "portal-abduction"), "nomad")
    assert game.faction("narora").source == 1
    assert (game.piece("nomad-1").owner, game.piece("babel-1").owner) == ("narora", "heirs")


def test_portal_abduction_does_not_reach_what_is_drafted_after_the_market():
    game = owning(staged({"cp": 9}, players=("uprising", "narora")), "narora", "gateport-3", source=3)
    offering(game, "babel", "nomad", "roa", "convict")
    answer(until(game, "market", "uprising"), "buy:nomad")
    answer(until(game, "market", "narora"), "buy:babel")
    assert until(game, "market", "uprising").state.phase == "draft"
    answer(until(answer(game, "buy:roa"), "market", "uprising"), "pass")
    assert keys(until(game, "portal-abduction")) == ["no", "nomad"]


@pytest.mark.parametrize("chip", ["burnout", "anvasse"])
@pytest.mark.parametrize("way_out", [lambda spire: strip(spire, -1, "", ""), send_back])
def test_a_spliced_unit_comes_out_into_the_forgotten_graves(chip, way_out):
    golgi = {"chip": "golgi-apparatus", "owner": "graft", "at": (2, -1), "upgrades": ["attack"]}
    game = until(narora(players=("narora", "graft"), pieces=[golgi]), "prep")
    spire, unit = game.occupant((2, -1)), game.piece(f"{chip}-1")
    game.relocate(unit, "under")
    game.update(spire, upgrades=["attack", unit.id])
    game.interrupt(way_out(spire))
    assert buried(game, "narora") == [unit]


@pytest.mark.parametrize(("levels", "limit"), [(0, 0), (1, 2), (2, 4), (3, 6)])
def test_each_fanatic_tower_level_raises_ft_range_and_its_limit(levels, limit):
    game = until(narora(), "prep")
    game.interrupt(*(gain_advancement("narora", f"fanatic-tower-{n + 1}") for n in range(levels)))
    assert ft_range(game, "narora") == levels
    game.interrupt(*(raise_ft_range("narora") for _ in range(7)))
    assert ft_range(game, "narora") == limit
    assert ("is a stand-in" in log(game)) == bool(levels)


def test_a_loan_adds_only_the_named_structures():
    loan = {"faction": "heirs", "fortress": "narora", "structures": ["Power Rings", "Fanatic Tower"]}
    game = until(owning(staged(loans=[loan]), "heirs", source=9), "build")
    assert len(game.advancements("heirs")) == 16 + 5
    assert ft_range(answer(game, "advance:fanatic-tower-1"), "heirs") == 1


def test_portal_ring_is_once_a_wave_with_a_reminder_and_remembers_the_tile():
    game = turn("""
        hexes: {path: [[0, 0], [5, 0]], forest: [[3, 0]]}
        factions:
          narora: {gate: [-1, 0], advancements: [power-rings-2], counters: {ft-range: 3}}
          brawnen: {ai: true, gate: [6, 0], stack: [{id: b, chip: battleborn}]}
        pieces: [{id: h, chip: anvasse, owner: narora, at: [0, 0]}]
        turn: narora
    """)
    answer(game, "portal-ring")
    assert (game.piece("h").at, ring_tiles(game, "narora")) == ((3, 0), [0])
    assert "stand-in" in log(game)
    assert not [key for key in keys(game) if "portal-ring" in key]


@pytest.mark.parametrize(
    "step",
    [
        "forgotten-graves-2",
        "power-rings-1",
        "pavilion-1",
        "pavilion-2",
        *(f"azure-temple-{n}" for n in "123"),
    ],
)
def test_an_advancement_without_text_is_applied_by_hand(step):
    game = until(narora(step), "market")
    (offer,) = game.prompt.offers
    answer(game, offer.key)
    assert not offer.stops
    assert (game.prompt.question, [(o.key, o.closes) for o in game.prompt.options]) == (
        "by-hand",
        [("done", True)],
    )
    assert answer(game, "done").prompt.question == "market"


@pytest.mark.parametrize(("aspects", "room"), [(1, 2), (3, 4), (5, 5)])
def test_connected_adds_1_capacity_for_each_other_such_spire_up_to_5(aspects, room):
    spires = [{"chip": "aspect", "owner": "narora", "at": (q, 0)} for q in range(aspects)]
    game = narora(pieces=[*spires, {"chip": "monolant", "owner": "narora", "at": (7, 0)}])
    assert capacity(game, game.occupant((0, 0))) == room
