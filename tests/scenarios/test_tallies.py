"""What an objective counts can be put right with Fix."""

import pytest

from tabletop.fixes.board import fix_tally
from tabletop.rules.economy.counters import tallies
from tabletop.rules.flow.ending import objectives
from tests.support import scenario, start


@pytest.mark.parametrize(
    ("scenario_id", "label", "progress"),
    [
        ("uprising-1", "Spires defeated from water", "1 of 3 spires"),
        ("uprising-3", "Forsaken defeated by Netorut", "1 of 2 forsaken"),
        ("uprising-4", "Forsaken defeated", "1 of "),
        ("graft-3", "Gateports overloaded", "1 of "),
        ("graft-coop-1", "Infested units defeated", "1 of "),
        ("graft-coop-2", "Infested units defeated", "1 of 8"),
    ],
)
def test_a_corrected_count_shows_in_its_objective(scenario_id, label, progress):
    game = start(scenario(scenario_id))

    def shown():
        return any(line.text.startswith(progress) for line in objectives(game))

    (note,) = (note for note, called in tallies(game).items() if called == label)
    assert not shown()
    game.interrupt(fix_tally("", note, 1))
    assert shown()
