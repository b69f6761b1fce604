import pytest

from tabletop.engine.events import Defeat
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.resources import add_source
from tabletop.rules.flow.waves import play_round
from tests.staging import chips_of, owning, staged
from tests.support import answer, finish, keys, log, play_until, start, table, told, until

ROAD = "hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0], [7, 0]], forest: [[1, -1]]}"
CO_OP = {"players": ("heirs", "narora")}


def onslaught(pieces, options="{}", heirs=""):
    """The Heirs' turn, then the Brawnen's, and so on until the wave ends."""
    game = table(f"""
        {ROAD}
        factions: {{heirs: {{gate: [-1, 0], {heirs}}}, brawnen: {{ai: true, gate: [8, 0]}}}}
        pieces: [{pieces}]
        turn: heirs
        options: {options}
    """)
    return start(game, play_round())


def headings(game):
    return [step.text for step in told(game) if step.kind == "heading"]


def test_wave_1_phases_come_in_order_and_a_skipped_market_is_left_out():
    game = staged({}, {"market": False})
    game.run()
    finish(game)
    phases = [text.split()[3] for text in headings(game) if text.endswith("Phase")]
    first = ["Event", "Income", "Market", "Build", "Prep", "Onslaught"]
    assert phases == [*first, *(phase for phase in first if phase != "Market")]


def test_ai_wave_2_a_single_name_is_the_first_player():
    game = until(staged({"order": ["brawnen"]}), "prep")
    assert game.state.order == ["brawnen", "heirs"]


def test_the_event_window_comes_before_the_event_die():
    game = owning(staged({"event_rolls": 2}, players=("narora",)), "narora", "pavilion-1")
    game.exhaustive = True  # so that an offer which only waits in the tray shows its window
    game.run()
    assert (game.state.phase, keys(game)) == ("event", ["done", "lumia-delegation"])
    answer(game, "done", 3)
    assert game.prompt.die == "event"


def test_ai_wave_4_income_counts_spires_and_stops_at_20():
    spire = {"chip": "refuge", "owner": "heirs", "at": (2, -1)}
    game = until(staged({"income": 5, "income_per_spire": 2}, pieces=[spire]), "market")
    assert (game.faction("heirs").source, game.faction("brawnen").source) == (7, 0)
    add_source(game, "heirs", 15)
    assert game.faction("heirs").source == 20


def test_coop_3_each_player_has_the_whole_income_and_cp():
    game = until(staged({"income": 3, "cp": 5}, **CO_OP), "prep")
    assert [(game.faction(f).source, game.faction(f).cp) for f in game.people()] == [(3, 5), (3, 5)]


def test_coop_3_setting_divides_the_income():
    game = staged({"income": 3, "cp": 5}, **CO_OP, choices={"options": {"coop-income": "shared"}})
    until(answer(until(game, "share"), 0), "prep")
    assert [(game.faction(f).source, game.faction(f).cp) for f in game.people()] == [(0, 5), (3, 5)]


def test_coop_3_setting_divides_the_cp():
    game = staged({"income": 3, "cp": 5}, **CO_OP, choices={"options": {"coop-cp": "shared"}})
    until(answer(until(game, "share"), 4), "prep")
    assert [(game.faction(f).source, game.faction(f).cp) for f in game.people()] == [(3, 4), (3, 1)]


def test_cp_printed_for_each_player_is_never_divided():
    game = staged({"cp": {"heirs": 4, "narora": 9}}, **CO_OP, choices={"options": {"coop-cp": "shared"}})
    until(game, "prep")
    assert [game.faction(faction).cp for faction in game.people()] == [4, 9]


LAST_MINION = """{id: j, chip: joust, owner: heirs, at: [6, 0], health: 1, figures: {talents: []}},
    {id: h, chip: awsh, owner: heirs, at: [2, 0]},
    {id: k, chip: kram-the-mighty, owner: brawnen, at: [3, 0]}"""


def joust_dies_on_the_gate(options):
    game = until(onslaught(LAST_MINION, options), "target")
    return answer(game, "j")


def test_r15_end_6_the_turn_is_finished_and_the_wave_ends_without_campfire():
    game = joust_dies_on_the_gate("{}")
    assert any(key.startswith("h") for key in keys(game))
    finish(game)
    assert headings(game) == ["Your turn"]
    assert not game.piece("h").idle and not game.piece("k").idle


def test_end_6_setting_stops_the_turn_as_the_last_minion_falls():
    game = joust_dies_on_the_gate("{wave-end: at-once}")
    assert game.prompt.kind == "confirm"
    finish(game)
    assert game.piece("j").zone == "barracks"
    assert (game.piece("k").health, game.piece("h").health, game.faction("brawnen").gate_health) == (5, 3, 8)


def test_end_5_a_minion_in_a_stack_keeps_the_wave_going():
    game = onslaught(
        "{id: k, chip: kram-the-mighty, owner: brawnen, at: [0, 0]}", heirs="stack: [{id: j, chip: joust}]"
    )
    play_until(game, lambda g: g.state.turn == "brawnen")
    assert game.state.turn == "brawnen"
    assert game.piece("j").zone == "stack"


def test_r05_forsaken_and_a_landmark_minion_do_not_keep_the_wave_going():
    game = finish(
        onslaught("{id: f, chip: forsaken, owner: brawnen, at: [6, 0]}, {id: m, chip: thoraxx, at: [1, -1]}")
    )
    assert headings(game) == ["Your turn"]
    assert game.piece("f").at == (6, 0)


def test_a_minion_beneath_a_forsaken_keeps_the_wave_going():
    game = onslaught(
        "{id: f, chip: forsaken, owner: brawnen, at: [6, 0], under: [{id: b, chip: battleborn}]}"
    )
    assert until(game, "forsaken").state.turn == "brawnen"


def test_end_3_end_8_a_hero_wakes_from_campfire_where_it_stood_with_its_wounds():
    hero = {"chip": "darb", "owner": "heirs", "at": (4, 0), "health": 1}
    game = staged({}, {}, pieces=[hero])
    game.run()
    play_until(game, lambda g: g.piece("darb-1").idle)
    assert game.state.wave == 1
    darb = until(game, "prep").piece("darb-1")
    assert (game.state.wave, darb.idle, darb.at, darb.health) == (2, "", (4, 0), 1)


def test_end_9_a_hero_left_in_the_stack_goes_home():
    blocker = {"chip": "awsh", "owner": "brawnen", "at": (0, 0)}
    game = answer(until(staged({}, {}, pieces=[blocker]), "prep"), "add:darb", "done")
    play_until(game, lambda g: g.state.wave == 2)
    assert "darb" in chips_of(game, "heirs", "barracks")
    assert not game.state.stacks


def stuck():
    """A spire across the road leaves the battleborn no route."""
    wall = "{id: s, chip: drilling-outpost, owner: brawnen, at: [3, 0]}"
    return until(onslaught(f"{wall}, {{id: b, chip: battleborn, owner: brawnen, at: [6, 0]}}"), "stalemate")


def test_end_10_a_stalemate_sends_the_minions_back_without_reward():
    game = finish(answer(stuck(), "end"))
    assert (game.piece("b").zone, game.faction("heirs").source) == ("barracks", 0)


def test_end_10_the_player_may_play_on_and_is_asked_again():
    game = until(answer(stuck(), "play-on"), "stalemate")
    assert game.piece("b").zone == "map"


def test_ai_end_4_a_scenario_with_no_objective_met_is_lost():
    game = staged()
    game.run()
    assert not finish(game).state.result.won


def topple(game, faction):
    gate = game.piece(f"{faction}-gate")
    game.update(game.faction(faction), gate_health=0)
    game.interrupt(defeat(gate, Defeat(gate.at, by_damage=True)))
    return game


@pytest.mark.parametrize("faction", ["heirs", "narora"])
def test_ai_coop_6_either_players_gate_loses_the_scenario_despite_objectives(faction):
    game = until(staged(**CO_OP), "prep")
    game.update(game.state, objectives=[1])
    assert not finish(topple(game, faction)).state.result.won


def besieged(choice, opponents=("brawnen",)):
    """The Brawnen's gate falls in wave 1, with a stack on it and a spire and a minion on the map."""
    row = {"order": ["brawnen"], "stacks": [{"faction": "brawnen", "units": [["aegis", "dispatch"]]}]}
    pieces = [
        {"chip": "siege-tower", "owner": "brawnen", "at": (7, -1)},
        {"chip": "battleborn", "owner": "brawnen", "at": (1, 0)},
    ]
    options = {"options": {"fallen-ai-gate": choice}}
    game = until(staged(row, row, opponents=opponents, pieces=pieces, choices=options), "prep")
    game.update(game.state, objectives=[1])
    return topple(game, "brawnen")


def test_ai_end_6_a_fallen_ai_gate_loses_its_stack_and_deploys_no_more():
    game = besieged("play-on")
    assert (game.prompt.question, game.state.stacks) == ("last-gate", [])
    assert chips_of(game, "brawnen", "map") == ["battleborn", "fortress-gate", "siege-tower"]
    assert {"aegis", "dispatch"} <= set(chips_of(game, "brawnen", "barracks"))
    answer(game, "play-on")
    play_until(game, lambda g: g.state.wave == 2 and g.prompt.question == "prep")
    assert (game.state.wave, game.state.stacks) == (2, [])


def test_ai_end_6_the_player_may_stop_after_the_last_gate():
    game = finish(answer(besieged("play-on"), "end"))
    assert (game.state.result.won, game.state.wave) == (True, 1)


def test_ai_end_6_play_simply_goes_on_while_another_ai_gate_stands():
    assert besieged("scenario-ends", ("brawnen", "grovetenders")).prompt.question == "prep"


def test_ai_end_6_setting_clears_the_faction_from_the_map():
    assert chips_of(besieged("faction-leaves"), "brawnen", "map") == ["fortress-gate"]


def test_ai_end_6_setting_ends_the_scenario_with_the_last_gate():
    game = finish(besieged("scenario-ends"))
    assert (game.state.result.won, game.state.wave) == (True, 1)
    assert "The last opposing gate has fallen." in log(game)
