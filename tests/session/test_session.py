import pytest

from tabletop.engine.prompts import Refused
from tabletop.engine.state import fingerprint
from tabletop.engine.tasks import task
from tabletop.fixes.board import fix_counter, fix_move
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import catch_up
from tabletop.session.session import RuleFault, Session
from tabletop.store.inputs import Answer, Fix
from tabletop.store.settings import BY_APP, Rolling
from tests.support import on_screen, put_back, scenario, table

# The AI minion's one step reaches either of two hexes that are equally near its mark.
FORK = """
    hexes: {path: [[0, 0], [1, 0], [1, -1], [2, -1], [3, -1]]}
    factions:
      brawnen: {ai: true, gate: [4, -1], mark: heirs}
      heirs: {gate: [-1, 0], mark: brawnen}
    pieces:
      - {id: a, chip: battleborn, owner: brawnen, at: [2, -1], figures: {movement: 1}}
    turn: brawnen
"""


def begun(database, game, *tasks, rolling=BY_APP):
    game.then(*tasks)
    return Session.start(database, game, rolling)


def test_a_prompt_id_is_not_reused_after_undo(database):
    session = Session.start(database, scenario("graft-1"), Rolling())
    first = session.game.prompt.id
    session.submit(Answer(key="1"), first)
    session.undo()

    with pytest.raises(Refused, match="already been answered"):
        session.submit(Answer(key="1"), first)


@pytest.mark.parametrize(
    ("rolling", "rolled_by_hand"),
    [(Rolling(), {"heirs", "brawnen"}), (Rolling(mine=True), {"brawnen"}), (Rolling(ai=True), {"heirs"})],
)
def test_my_dice_and_the_ais_are_chosen_separately(database, rolling, rolled_by_hand):
    game = table("""
        hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]], forest: [[1, -1], [4, -1]]}
        factions:
          brawnen: {ai: true, gate: [6, 0]}
          heirs: {gate: [-1, 0]}
        pieces:
          - {id: a, chip: battleborn, owner: brawnen, at: [1, 0], figures: {movement: 0}}
          - {id: b, chip: joust, owner: heirs, at: [4, 0], figures: {movement: 0, talents: []}}
          - {id: ours, chip: high-rise, owner: heirs, at: [1, -1]}
          - {id: theirs, chip: lance-launcher, owner: brawnen, at: [4, -1]}
        turn: brawnen
    """)
    session = begun(database, game, take_turn("brawnen"), take_turn("heirs"), rolling=rolling)
    by_hand = set()

    while prompt := session.game.prompt:
        by_hand |= {prompt.faction} if prompt.kind == "roll" else set()
        session.submit(Answer(key=prompt.default or "0"))

    assert by_hand == rolled_by_hand


def test_a_tie_does_not_stop_play_and_can_be_changed(database):
    session = begun(database, table(FORK), take_turn("brawnen"), catch_up())
    (tie,) = [tie for step in on_screen(session) for tie in step.ties]
    (other,) = [option for option in tie.options if option.key != tie.chosen]
    assert {option.at for option in tie.options} == {(1, 0), (1, -1)}

    session.change_tie(tie.id, other.key)

    assert Session.open(database, session.history.game).game.piece("a").at == other.at


def test_undo_lists_the_chips_to_put_back(database):
    game = table(FORK)
    game.update(game.state, at_table=True)
    session = begun(database, game, take_turn("brawnen"), catch_up())
    session.to_do.did_all()
    stood = session.game.piece("a").at
    session.submit(Fix(task=fix_move(session.game.piece("a"), (3, -1))))

    session.undo()
    (step,) = put_back(session)

    assert (step.text, step.path) == ("Battleborn", ((3, -1), stood))


def test_a_fix_keeps_the_steps_that_were_still_to_do(database):
    session = begun(database, table(FORK), take_turn("brawnen"), catch_up())

    session.submit(Fix(task=fix_counter("heirs", "source", 4)))

    texts = [step.text for step in on_screen(session)]
    assert texts[-2:] == ["Move Battleborn 1 hex", "Fix: Source"]


@task
def change_and_crash(game) -> None:
    game.update(game.faction("heirs"), source=9)
    raise ZeroDivisionError


def test_a_rule_that_crashes_changes_nothing(database):
    session = begun(database, table(FORK), take_turn("brawnen"), catch_up())
    before, prompt = fingerprint(session.game.state), session.game.prompt.id

    with pytest.raises(RuleFault, match="ZeroDivisionError"):
        session.submit(Fix(task=change_and_crash()))

    assert (fingerprint(session.game.state), session.game.prompt.id) == (before, prompt)
