import pytest

from content import library
from tabletop.bots.run import autoplay


@pytest.mark.parametrize("scenario_id", library.scenario_ids())
def test_ten_seeds_play_to_a_result(scenario_id):
    for seed in range(1, 11):
        report = autoplay(scenario_id, seed)
        assert report.result in ("won", "lost")
        assert report.objectives or report.result == "lost"
