"""Progress, an objective's own moment, the wave's summary and the result, by touch."""

import pytest

from content import library
from tabletop.advice.carryover import note_buys
from tabletop.advice.story import SOURCE
from tabletop.engine.hexes import distance
from tabletop.fixes.board import fix_add, fix_defeat, fix_objective, fix_tally
from tabletop.fixes.chips import fix_health
from tabletop.fixes.flow import fix_end_scenario, fix_end_wave
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.pieces.kinds import gates, spires_of
from tabletop.scenarios.campaign import Campaign
from tabletop.scenarios.chapters.graft_4 import HEIR_SOURCE
from tabletop.scenarios.chapters.uprising_1 import SPIRES_FROM_WATER
from tabletop.store.campaigns import Attempt
from tabletop.ui.table.panels.news import ObjectivePanel, SummaryPanel
from tests.support import place, scenario, until
from tests.ui.by_touch import give, read_steps
from tests.ui.coming import fix, in_prep, sit_down, skip_to
from tests.ui.layout import faults

pytestmark = pytest.mark.usefixtures("unseen")


def taproots(game):
    return [piece for piece in game.pieces("grovetenders", "map") if piece.chip == "taproot"]


def test_the_step_that_earns_progress_says_so(player):
    sit_down(player, scenario("uprising-1"))
    skip_to(player, lambda game: game.prompt.question == "market")
    stockpile = next(each for each in player.game.prompt.offers if each.rule == "stockpile")

    give(player, stockpile.key)
    give(player, "2")

    assert "2 of 10 health" in player.text()


@pytest.mark.parametrize(("earlier", "stops"), [(0, False), (2, True)])
def test_a_spire_defeated_from_water_counts_and_play_stops_for_the_third(player, earlier, stops):
    game = until(scenario("uprising-1"), "prep")
    spire, water = next(
        (spire, at)
        for spire in spires_of(game, "grovetenders")
        for at in game.board.cells
        if distance(at, spire.at) == 1 and game.board.terrain(at) == "water"
    )
    place(game, "netorut", "uprising", water)
    game.update(spire, upgrades=["range"])
    game.note(game.state, SPIRES_FROM_WATER, earlier)
    game.update(game.state, phase="onslaught")
    game.then(take_turn("uprising"))
    sit_down(player, game)
    while not any(option.verb == "attack" for option in player.game.prompt.options):
        give(player, next(o.key for o in player.game.prompt.legal() if o.closes or o.verb == "stay"))
    read_steps(player)

    player.tap("then:no")  # confirms the attack, and declines the promotion that it earns

    assert f"{earlier + 1} of 3 spires" in player.text()
    assert isinstance(player.screen.panel, ObjectivePanel) == stops


@pytest.mark.parametrize(
    ("which", "note", "value", "news"),
    [("uprising-1", SPIRES_FROM_WATER, 3, "Objective won"), ("graft-4", HEIR_SOURCE, 10, "Objective lost")],
)
def test_an_objective_has_a_moment_of_its_own_once(player, which, note, value, news):
    sit_down(player, scenario(which))
    skip_to(player, in_prep)

    fix(player, fix_tally("", note, value, True))
    read_steps(player)

    assert isinstance(player.screen.current, ObjectivePanel)
    assert f"{news}\n{player.game.kit.scenario.objectives[1]}" in player.text()
    assert not faults(player.shell)
    player.tap("Primary")
    assert in_prep(player.game)
    fix(player, fix_tally("", note, value + 1, True))
    assert in_prep(player.game)


def test_a_wave_ends_on_its_summary(player):
    sit_down(player, scenario("graft-1"))
    skip_to(player, taproots)
    fix(player, fix_health(gates(player.game, "grovetenders")[0], 6))
    fix(player, fix_defeat(taproots(player.game)[0]))
    fix(player, fix_end_wave())
    skip_to(player, lambda game: game.prompt.title == "Wave 1 is over")

    panel, text = player.screen.current, player.text()
    assert isinstance(panel, SummaryPanel)
    assert [panel.story.readings[n].health["grovetenders"] for n in (0, -1)] == [10, 6]
    expected = ["HEALTH, ROUND BY ROUND", "Their gate 6", "0 of 3 taproots", "1 of theirs defeated"]
    expected += ["Coming in wave 2", "Grovetenders first, then you", "5 CP", "2 × Taproot, promoted Treed"]
    assert [words for words in expected if words not in text] == []
    assert not faults(player.shell)
    player.tap("Primary")
    assert player.game.state.wave == 2


def test_the_result_tells_the_story_and_what_the_carryover_buys(player):
    campaign, game = Campaign("graft"), scenario("graft-1", at_table=True)
    sit_down(player, game, Attempt(campaign, campaign.terms(game.kit.scenario)))
    skip_to(player, taproots)
    fix(player, fix_add("golgi-apparatus", "graft", player.game.board.wells()[0]))
    fix(player, fix_defeat(taproots(player.game)[0]))
    fix(player, fix_objective(3))
    fix(player, fix_end_scenario())
    skip_to(player, lambda game: False)

    expected = [
        "Victory",
        "1\nfoes defeated",
        "Met in wave 1",
        "1 health chip in chapter 2",
        "1 renown to spend",
    ]
    assert [words for words in expected if words not in player.text()] == []
    assert not faults(player.shell)
    player.tap("Story")
    assert "Units lost\n0\n1\nSpires built\n1\n0" in player.text()
    assert player.screen.panel.story.figures[SOURCE]["graft"] >= 7  # the first wave's income
    assert not faults(player.shell)


def test_every_note_that_the_next_chapter_reads_says_what_it_buys():
    notes = [note for which in library.scenario_ids() for note in library.scenario(which).wrap_up]

    assert [note.key for note in notes if not (note.elsewhere or note_buys(note, note.default))] == []
