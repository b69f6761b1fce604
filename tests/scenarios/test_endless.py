import json
import random

import pytest

from content.entries import Entries
from content.reading import FileError
from tabletop.bots.heuristic import Autoplayer
from tabletop.cli.main import main
from tabletop.engine.events import Defeat
from tabletop.engine.state import count
from tabletop.rules.combat.damage import strip
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.income import give_cp
from tabletop.rules.flow.turn import end_turn
from tabletop.rules.flow.waves import phase_turn, play_wave
from tabletop.rules.movement.marks import mark_of, settle_mark
from tabletop.rules.pieces.kinds import units_in_play
from tabletop.rules.pieces.zones import fetch, in_barracks
from tabletop.rules.terrain.influence import gates_stay_joined, reaches_every_mark
from tabletop.scenarios.corrections import amended
from tabletop.scenarios.doubts import chapter_doubts
from tabletop.scenarios.endless import SCORE, endless_file, endless_kit
from tabletop.scenarios.setup import Choices, new_game
from tabletop.validation.box_file import read_box
from tabletop.validation.files import check_file, endless_mode
from tests.support import answer, finish, log, place, play_until, start

MODE = endless_mode()
AGAINST = {"player": "heirs", "opponents": ("brawnen", "narora", "uprising")}
THE_FIFTEEN = """anarchist fashioner convict nomad elite-duelist kroob yewsel infiltrator combatant
    zerker-rebel omen-rider ankarcheologist fyreie emissary source-sniper""".split()  # noqa: SIM905


def new(player="uprising", opponents=(), **choices):
    return new_game(endless_kit(MODE, player, opponents), Choices(seed=1, **choices))


def prepared(wave=1, **sides):
    """The map laid out in a given wave, with nothing on the agenda."""
    game = new(**sides)
    game.commit_queued()
    game.update(game.state, agenda=[], wave=wave)
    return game


def deployed(wave, faction, **sides):
    game = finish(start(prepared(wave, **sides), phase_turn(faction, "prep")))
    tops = units_in_play(game, faction)
    return game, [[top.chip, *(game.piece(unit).chip for unit in top.under)] for top in tops]


def test_the_opponents_take_a_wave_each_from_their_own_gateport():
    stacks = [row.stacks for row in endless_kit(MODE, **AGAINST).scenario.waves]
    turns = [[(stack.faction, stack.letter) for stack in wave] for wave in stacks]
    assert turns == [[("brawnen", "A")], [("narora", "B")], [("uprising", "C")]] * 9


def test_the_uprisings_group_grows_row_by_row():
    assert deployed(3, "uprising", **AGAINST)[1] == [["militia-ranger"]]
    first_three = ["militia-ranger", "infiltrator", "militia-defender"]
    assert deployed(6, "uprising", **AGAINST)[1] == [first_three]
    assert deployed(12, "uprising", **AGAINST)[1] == [[*first_three, "combatant", "zerker-rebel"]]


@pytest.mark.parametrize(("wave", "hero", "group"), [(9, "netorut", 3), (18, "kroob", 8), (27, "yewsel", 15)])
def test_every_third_row_brings_a_hero_above_the_group(wave, hero, group):
    game, entries = deployed(wave, "uprising", **AGAINST)
    assert (entries[0], len(entries[1])) == ([hero], group)
    assert "attack" in units_in_play(game, "uprising")[0].upgrades


def test_later_waves_repeat_wave_27():
    assert deployed(29, "uprising", **AGAINST)[1] == deployed(27, "uprising", **AGAINST)[1]
    assert deployed(28, "brawnen", **AGAINST)[1] == []


@pytest.mark.parametrize(("wave", "cp"), [(27, 9), (28, 8), (29, 7), (33, 3), (34, 3), (60, 3)])
def test_cp_declines_after_wave_27_but_not_below_3(wave, cp):
    assert start(prepared(wave), give_cp()).faction("uprising").cp == cp


def test_an_ai_uprising_takes_its_fifteen_mercs_out_of_the_market_and_places_no_waygate():
    game = new(**AGAINST, boxes=("base", "uprising"))
    play_until(start(game), lambda game: game.state.wave == 1)
    mercs = [
        piece.chip for piece in game.pieces("uprising", "barracks") if game.chip(piece).faction == "market"
    ]
    assert sorted(mercs) == sorted(THE_FIFTEEN)
    assert not set(THE_FIFTEEN) & {*game.pile("market"), *game.pile("offerings")}
    assert not list(game.pieces("uprising", "map"))


@pytest.mark.parametrize(
    ("sides", "owner", "chip", "returns"),
    [
        ({}, "uprising", "nomad", True),
        ({}, "uprising", "roa", False),
        (AGAINST, "uprising", "nomad", True),
        (AGAINST, "uprising", "yewsel", True),
        (AGAINST, "heirs", "convict", False),
    ],
)
def test_which_defeated_mercs_return_to_the_barracks(sides, owner, chip, returns):
    game = prepared(**sides)
    unit = place(game, chip, owner, (2, -1))
    finish(start(game, defeat(unit, Defeat(unit.at))))
    assert (in_barracks(game, owner, chip) is unit) == returns
    assert (chip in game.pile("market-discard")) != returns


@pytest.mark.parametrize("chip", ["infiltrator", "kroob"])
def test_a_spliced_unit_comes_out_into_its_barracks(chip):
    game = prepared(player="graft", opponents=AGAINST["opponents"])
    golgi, unit = place(game, "golgi-apparatus", "graft", (2, -1)), fetch(game, "uprising", chip)
    game.relocate(unit, "under")
    game.update(golgi, upgrades=["attack", unit.id])
    finish(start(game, strip(golgi, -1, "", "brawnen")))
    assert in_barracks(game, "uprising", chip) is unit


def test_minions_mark_the_waygate_closest_to_any_gateport():
    game = prepared()
    place(game, "waygate", "uprising", (4, -5))  # 2 from A, the minion's own gateport
    beside_c = place(game, "waygate", "uprising", (3, 1))
    minion = place(game, "battleborn", "brawnen", (7, -5))
    assert mark_of(start(game, settle_mark(minion)), minion) is beside_c


def test_a_hero_marks_the_closest_spire_it_can_damage_or_else_the_closest_waygate():
    game = prepared()
    waygate, hero = place(game, "waygate", "uprising", (4, -5)), place(game, "awsh", "brawnen", (4, -3))
    spire = place(game, "rebuilt-ruins", "uprising", (1, 0))
    game.update(spire, upgrades=["attack", "fortification"])  # too strong for an attack of 1
    assert mark_of(finish(start(game, settle_mark(hero))), hero) is waygate
    game.update(spire, upgrades=["attack"])
    game.update(game.faction("brawnen"), marks={})
    assert mark_of(finish(start(game, settle_mark(hero))), hero) is spire


def test_the_player_marks_any_gateport_and_none_has_its_talents():
    game = prepared()
    minion = place(game, "militia-ranger", "uprising", (0, 0))
    start(game, settle_mark(minion))
    assert sorted(option.at for option in game.prompt.options) == [(3, 0), (6, -5), (8, -4)]
    assert not any(game.rules(game.piece(option.key)) for option in game.prompt.options)


def test_path_must_keep_joining_the_gateports_to_the_gate():
    game = prepared()
    assert not gates_stay_joined(game, frozenset([(4, -1)]))  # the only way to C
    assert gates_stay_joined(game, frozenset([(3, -5)]))
    assert reaches_every_mark(game, "uprising", (1, 0))
    assert not reaches_every_mark(game, "uprising", (1, -12))


@pytest.mark.parametrize(
    ("foe", "left"), [("battleborn", ["far", "near"]), ("awsh", ["far"]), ("", [])], ids=str
)
def test_the_players_minions_stand_down_when_the_attack_is_over(foe, left):
    game = prepared()
    minions = {
        "far": place(game, "militia-ranger", "uprising", (0, 0)),
        "near": place(game, "militia-defender", "uprising", (4, -1)),
    }
    if foe:
        place(game, foe, "brawnen", (7, -5))
    answer(start(game, settle_mark(minions["far"])), game.occupant((3, 0)).id)
    finish(start(game, end_turn("uprising")))
    assert [which for which, minion in minions.items() if minion.zone == "map"] == left


def test_an_undefended_gate_falls_and_the_score_is_the_waves_before():
    game = prepared(4, **AGAINST)
    game.note(game.state, SCORE, 4)
    game.update(game.faction("heirs"), gate_health=1)
    play_until(start(game, play_wave()), lambda game: False)
    assert (game.state.wave, count(game.state, SCORE), game.state.result.won) == (5, 4, False)


def test_play_goes_on_past_wave_28():
    game = prepared(26, **AGAINST)
    for at in ((-1, 1), (1, 0), (3, -2), (2, -4)):
        game.update(place(game, "minaret", "heirs", at), upgrades=["attack"] * 4 + ["range"] * 2)
    game.update(game.faction("heirs"), gate_health=99)
    player = Autoplayer(random.Random(1))
    start(game, play_wave())
    while count(game.state, SCORE) < 29:
        game.answer(game.prompt.id, player.answer(game))
    assert game.state.result is None
    assert log(game).count("Militia Ranger ♥3 on Infiltrator") == 3
    assert "29 waves survived" in log(game)


@pytest.mark.parametrize("player", ["uprising", "graft", "heirs", "narora"])
def test_each_faction_plays_three_waves_at_a_table(player):
    others = [faction for faction in ("uprising", "narora", "heirs", "brawnen") if faction != player]
    game, brain = start(new(player, others[:3], at_table=True)), Autoplayer(random.Random(1))
    game.update(game.faction(player), gate_health=30)
    while game.prompt and game.state.wave < 4:
        game.answer(game.prompt.id, brain.answer(game))
    assert count(game.state, SCORE) == 3


def owners_file(home, old, new):
    text = endless_file().read_text()
    assert old in text
    (home / "endless.yaml").write_text(text.replace(old, new, 1))
    return home


def test_the_owners_file_wins_and_is_no_longer_a_stand_in(tmp_path):
    owners_file(tmp_path, "origin: stand-in\n  by_wave: [8,", "origin: owner\n  by_wave: [11,")
    assert endless_kit(endless_mode(tmp_path)).scenario.waves[0].income == 11
    assert "endless: the income track" in check_file(endless_file())
    assert "endless: the income track" not in check_file(endless_file(tmp_path))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[8, 3,", "[8,", r":8: by_wave: expected a list of length 27, got 26"),
        ("[militia-ranger]", "[militia-rangr]", r":19: .*did you mean militia-ranger"),
        ("[militia-ranger]", "[harrier]", "not a minion of uprising"),
        ("[militia-ranger]", "[nomad]", "more than the 1 nomad"),
        ("[militia-ranger]", "[]", "first row needs a minion"),
        ("upgrades: [attack]", "upgrades: [atack]", "unknown upgrade"),
        ("  brawnen:", "  brawn:", "unknown faction"),
        ("    C: [[3, 0]]\n", "", "needs a hex of its own"),
        ("C: [[3, 0]]", "C: [[30, 0]]", "C is not on empty ground"),
        ("C: [[3, 0]]", "C: [[0, 1]]", "C is not on empty ground"),
        ("tile: 5,", "tile: 55,", r":\d\d: unknown tile"),
        ("owner: graft", "owner: grafty", "unknown faction `grafty`"),
    ],
)
def test_a_faulty_file_is_refused_with_its_line(tmp_path, old, new, cause):
    with pytest.raises(FileError, match=cause):
        endless_mode(owners_file(tmp_path, old, new))


def test_the_commands_use_the_owners_file(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path))
    assert main(["autoplay", "endless", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"][0]["waves"] > 1
    owners_file(tmp_path, "[militia-ranger]", "[militia-rangr]")
    for command in (["check"], ["autoplay", "endless"]):
        assert main(command) == 2
        assert f"{tmp_path / 'endless.yaml'}:19:" in capsys.readouterr().err


def test_autoplay_goes_past_wave_28_from_a_prepared_position(capsys):
    assert main(["autoplay", "endless", "--wave", "26", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"][0]["waves"] > 28
    assert main(["autoplay", "graft-1", "--wave", "2"]) == 2
    assert "only `endless`" in capsys.readouterr().err


def test_a_table_is_asked_about_the_tracks_and_the_attackers_chart_until_they_are_entered():
    game = prepared(2, **AGAINST)

    def asked():
        doubts = chapter_doubts(game, rolls_mine=False, rolls_ais=False)
        return [s for s in doubts if s.startswith(("tracks", "charts:narora"))]

    assert asked() == ["tracks:income", "tracks:cp", "charts:narora"]

    game = amended(game, Entries(tracks={"income": (1,) * 27}, charts={"narora": MODE.charts["narora"].rows}))
    assert asked() == ["tracks:cp"]
    assert game.kit.scenario.waves[1].income == 1


def test_a_chart_in_an_exported_box_is_checked(tmp_path):
    rows = "".join(f"    - minions: [{unit}]\n" for unit in ("battleborn", "treed", *[""] * 7))
    (tmp_path / "box.yaml").write_text(f"tabletop_box: 1\ncharts:\n  brawnen:\n{rows}")
    with pytest.raises(FileError, match=r"box.yaml:5: `treed` is not a minion of brawnen"):
        read_box(tmp_path / "box.yaml")
