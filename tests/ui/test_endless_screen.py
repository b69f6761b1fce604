from tabletop.engine.state import count
from tabletop.rules.flow.ending import gate_falls
from tabletop.rules.pieces.kinds import units_in_play
from tabletop.scenarios.endless import SCORE
from tests.ui.by_touch import play_by_touch, read_steps


def test_a_first_wave_by_touch_sets_a_best_score(player):
    player.tap("New game", "Endless", "Mode:Practice on screen", "Primary")
    play_by_touch(player, 1, until=lambda game: game.state.wave == 2)
    assert count(player.game.state, SCORE) == 1

    player.screen.fix(gate_falls("uprising"))
    player.restart()
    play_by_touch(player, 1)
    read_steps(player)
    assert "wave survived\n★ A new best score" in player.text()

    player.restart()
    player.tap("New game", "Endless")
    assert "best: 1" in player.text()
    player.tap("Mode:At my table")
    assert "best: 1" not in player.text()


def test_the_sides_are_chosen_and_no_faction_is_on_both(player):
    player.tap("New game", "Endless", "Mode:Practice on screen", "As heirs")
    assert player.screen.opponents == ["brawnen", "grovetenders", "uprising"]
    player.tap("Gateport A", "Against uprising", "Gateport B", "Against narora", "Primary")
    scenario = player.game.kit.scenario
    assert (scenario.players, scenario.opponents) == (("heirs",), ("uprising", "narora", "brawnen"))


def test_a_fault_in_the_owners_file_is_shown(player):
    (player.home / "endless.yaml").write_text("charts: {}\n")
    player.tap("New game", "Endless")
    assert "endless.yaml:1: `income` is missing" in player.text()


def test_a_track_and_a_chart_are_entered_by_touch_and_played(player):
    player.tap("New game", "Endless", "Mode:Practice on screen", "My tracks and charts")
    player.tap("tracks:cp", "=6", "=7", "Keep entry")
    player.tap("charts:brawnen", "stack:0", "Clear", "Done", "Keep entry")
    assert "Waves 1–3: the first row needs a minion." in player.text()
    player.tap("stack:0", "add:battleborn", "Done", "unit:0:0", "Keep entry", "Close")
    assert "not printed: income, map, chart rows." in player.text()

    player.restart()
    player.tap("New game", "Endless", "Gateport A", "Against brawnen", "Primary")
    play_by_touch(player, 1, until=lambda game: game.prompt.question == "prep")
    assert player.game.faction("uprising").cp == 6
    assert [wave.cp for wave in player.game.kit.scenario.waves[:3]] == [6, 7, 3]
    play_by_touch(player, 1, until=lambda game: units_in_play(game, "brawnen"))
    assert [(unit.chip, unit.promoted) for unit in units_in_play(player.game, "brawnen")] == [
        ("battleborn", True)
    ]
