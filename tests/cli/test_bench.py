"""The benchmarks run and report. What they find is never asserted."""

import json

from tabletop.cli.main import main

ROWS = ["start", "tap", "frame", "ai-turn", "autoplay", "idle", "memory", "memory-flat", "memory-workers"]
ROWS += ["history-start", "history-tap", "history-undo"]
ROWS += ["proposals", "outlook", "outlook-first", "honesty", "planner-wins", "planner-time"]


def test_every_row_is_reported_and_the_owners_folder_is_left_alone(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "offscreen")

    assert main(["bench", "--quick", "--json"]) == 0

    report = json.loads(capsys.readouterr().out)
    # The last row needs a clone with the old commit in it.
    assert [row["id"] for row in report["measures"]] in (ROWS, [*ROWS, "quick-speed"])
    for row in report["measures"]:
        assert row["figure"] > 0 or row["id"] in ("proposals", "honesty", "planner-wins")
        assert row["budget"] > 0
        assert (row["baseline"] is None) == (
            row["id"] in ("ai-turn", "autoplay", "memory-workers", "honesty")
        )
        assert isinstance(row["holds"], bool)
    assert all(report["hardware"].values())
    assert not (tmp_path / "home").exists()


def test_one_measure_runs_alone(capsys):
    assert main(["bench", "--quick", "--only", "autoplay"]) == 0

    out, progress = capsys.readouterr()
    assert "Autoplay of uprising-1" in out
    assert "of 1 hold" in out
    assert progress == "[1/1] measuring autoplay\n"


def test_a_window_that_cannot_open_is_one_plain_line(capsys, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    assert main(["bench", "--quick", "--only", "start"]) == 2

    assert "cannot open a window" in capsys.readouterr().err.splitlines()[-1]
