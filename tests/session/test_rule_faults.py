"""A rule that raises changes nothing, and there is always a way past it."""

import json
from contextlib import closing

import pytest

from tabletop.cli.main import main
from tabletop.engine import agenda
from tabletop.engine.prompts import Question
from tabletop.engine.tasks import TASKS
from tabletop.fixes.board import fix_counter
from tabletop.fixes.flow import fix_end_scenario, fix_skip
from tabletop.session import apply_input as playing
from tabletop.session.bug_report import report_of, write_report
from tabletop.session.session import RuleFault, Session
from tabletop.store.database import Database
from tabletop.store.inputs import Answer, Fix
from tabletop.store.settings import BY_APP
from tests.store.support import break_task, crash, digest, play, played
from tests.support import on_screen, scenario


def play_to_fault(session):
    with pytest.raises(RuleFault) as caught:
        play(session, 500)
    return caught.value


def at_the_market(database):
    session = played(database, 0)
    while session.game.prompt.question != "market":
        play(session, 1)
    return session


def skipped(session):
    fixes = (step.text for step in on_screen(session) if step.text.startswith("Fix: skipped"))
    return [text.removeprefix("Fix: skipped “").replace("”", ".") for text in fixes]


def test_skip_drops_the_task_that_fails_and_keeps_the_rest_of_the_input(database, monkeypatch):
    def change_and_crash(game, **_):
        game.update(game.faction("graft"), source=19)
        crash()

    break_task(monkeypatch, "end_turn", change_and_crash)
    session = played(database, 0)
    fault = play_to_fault(session)
    assert digest(session.game.state) == digest(session.history.state(session.history.head.id))

    session.skip()

    assert session.history.moment(session.history.head.parent).input == fault.given
    assert set(skipped(session)) == {TASKS["end_turn"].about}
    assert session.game.faction("graft").source != 19
    assert session.game.state.turn != session.history.state(session.history.head.parent).turn


@pytest.mark.parametrize("name", ["take_turn", "after_turn", "pick_move", "build_turn", "play_round"])
def test_a_game_can_be_finished_whichever_task_always_fails(database, monkeypatch, name):
    break_task(monkeypatch, name)
    session = Session.start(database, scenario("graft-1"), BY_APP)
    play_to_fault(session)

    session.skip()
    assert session.game.prompt or session.game.state.result
    if session.game.prompt:
        session.submit(Fix(task=fix_end_scenario()))

    assert play(session, 3).game.state.result


@pytest.mark.parametrize("way", [Answer(key="skip"), Fix(task=fix_skip())])
def test_a_prompt_that_cannot_be_rebuilt_halts_with_undo_fix_and_skip(database, monkeypatch, way):
    session = at_the_market(database)
    pending = session.game.state.agenda[-1]
    break_task(monkeypatch, pending.name)

    session = Session.open(database, 1)
    assert session.game.prompt.question == Question.HALTED
    assert "ZeroDivisionError" in str(session.take_fault())
    session.submit(Fix(task=fix_counter("graft", "source", 4)))
    assert (session.game.faction("graft").source, session.game.prompt.question) == (4, Question.HALTED)
    session.undo()
    assert session.game.prompt.question == Question.HALTED
    session.submit(Answer(key="again"))
    assert session.game.prompt.question == Question.HALTED
    session.submit(way)

    assert pending.about in skipped(session)
    assert session.game.prompt.question != Question.HALTED


def test_a_halted_game_goes_on_once_the_rule_is_mended(database, monkeypatch):
    session = at_the_market(database)
    asked = session.game.prompt.title
    with monkeypatch.context() as broken:
        break_task(broken, session.game.state.agenda[-1].name)
        Session.open(database, 1).submit(Fix(task=fix_counter("graft", "source", 4)))

    session = Session.open(database, 1)
    session.submit(Answer(key="again"))

    assert session.game.prompt.title == asked


def test_a_set_up_that_fails_still_opens(database, monkeypatch):
    game = scenario("graft-1")
    game.commit_queued()
    break_task(monkeypatch, game.state.agenda[-1].name)

    session = Session.start(database, game, BY_APP)

    assert session.game.prompt.question == Question.HALTED
    assert session.take_fault()


@pytest.mark.parametrize("loop", ["alone", "with others", "growing", "rolling"])
def test_play_that_runs_on_and_on_can_be_halted_and_left_with_fix(database, monkeypatch, loop):
    def for_ever(game, **args):
        if loop == "rolling":
            game.roll("d6", "graft", "Again")
        again, other = agenda.Task("end_turn", "Loop.", args), fix_counter("graft", "source", 19)
        game.then(*{"with others": [other, again], "growing": [again, other]}.get(loop, [again]))

    for module, limit in ((agenda, "MAX_TASKS"), (playing, "MOST_CHANCES")):
        monkeypatch.setattr(module, limit, 300)
    break_task(monkeypatch, "end_turn", for_ever)
    session = Session.start(database, scenario("graft-1"), BY_APP)
    assert "Stalled" in str(play_to_fault(session))

    session.skip()
    session.submit(Fix(task=fix_end_scenario()))

    assert play(session, 3).game.state.result


def test_a_state_that_could_not_be_loaded_again_is_not_saved(database, monkeypatch):
    break_task(monkeypatch, "fix_counter", lambda game, **_: game.update(game.faction("graft"), source=1.5))
    session = played(database, 2)

    with pytest.raises(RuleFault, match="source"):
        session.submit(Fix(task=fix_counter("graft", "source", 4)))

    assert Session.open(database, 1).history.lost == 0


def test_a_bug_report_brings_the_fault_to_a_maintainer(database, monkeypatch, tmp_path, capsys):
    break_task(monkeypatch, "end_turn")
    session = played(database, 0)
    fault = play_to_fault(session)
    file = write_report(report_of(fault, session.history), tmp_path)
    monkeypatch.setenv("TABLETOP_HOME", str(tmp_path / "maintainer"))

    assert main(["import", str(file)]) == 0

    assert "in crash" in capsys.readouterr().out
    assert json.loads(file.read_text())["version"]
    with closing(Database(tmp_path / "maintainer")) as theirs:
        loaded = Session.open(theirs, 1)
        assert digest(loaded.game.state) == digest(session.game.state)
        with pytest.raises(RuleFault, match="ZeroDivisionError"):
            loaded.submit(fault.given)
        loaded.undo()
    file.write_text(file.read_text()[:-99])
    assert main(["import", str(file)]) == 2
    assert "is not a whole bug report" in capsys.readouterr().err
