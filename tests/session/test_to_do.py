"""Each change is on the to-do list once, whatever is fixed, undone or corrected."""

from msgspec.structs import replace

from content.entries import Entries
from tabletop.fixes.board import fix_counter, fix_move
from tabletop.fixes.chips import fix_health
from tabletop.rules.economy.income import pay_income
from tabletop.rules.economy.spires import add_upgrade
from tabletop.rules.flow.by_hand import unknown_rules_notice
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import catch_up
from tabletop.session.session import Session
from tabletop.store.inputs import PROPOSAL, Answer, Correction, Fix
from tabletop.store.settings import Rolling
from tests.support import on_screen, put_back, scenario, steps_of, table

LANE = """
hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]], plains: [[5, -1]]}
wells: [[5, -1]]
factions:
  brawnen: {ai: true, gate: [6, 0], mark: heirs}
  heirs: {gate: [-1, 0], mark: brawnen, source: 5}
pieces:
  - {id: a, chip: battleborn, owner: brawnen, at: [4, 0], figures: {movement: 1}}
  - {id: b, chip: joust, owner: heirs, at: [0, 0], figures: {movement: 1}}
  - {id: s, chip: refuge, owner: heirs, at: [5, -1], upgrades: [fortification]}
turn: brawnen
"""


def at_the_table(database, *tasks, game=None):
    game = game or table(LANE)
    game.update(game.state, at_table=True)
    game.then(*(task(game) if callable(task) else task for task in tasks))
    return Session.start(database, game, Rolling())


def left(session):
    shown = [step for step in on_screen(session) if step.is_visible]
    return [step.text for step in shown[session.to_do.done_of_moment :] if step.is_owed]


def two_turns(database):
    return at_the_table(database, take_turn("brawnen"), catch_up(), take_turn("brawnen"), catch_up())


def test_a_fix_does_not_bring_back_finished_steps(database):
    session = two_turns(database)
    assert left(session) == ["Move Battleborn 1 hex"]
    session.to_do.did_all()

    session.submit(Fix(task=fix_counter("heirs", "source", 4)))

    assert left(session) == left(Session.open(database, 1)) == []


def test_undo_brings_back_the_steps_that_done_took_away(database):
    session = two_turns(database)
    session.submit(Answer(key="done"))

    session.undo()

    for resumed in (session, Session.open(database, 1)):
        assert [step.path for step in put_back(resumed)] == [((2, 0), (3, 0))]
        assert left(resumed) == ["Move Battleborn 1 hex"]


def test_a_second_undo_keeps_what_the_first_has_yet_to_put_back(database):
    session = two_turns(database)
    session.to_do.did_all()
    session.submit(Fix(task=fix_counter("heirs", "source", 9)))
    session.submit(Fix(task=fix_move(session.game.piece("b"), (1, 0))))

    session.undo()
    session.undo()

    lines = [line for step in put_back(session) for line in step.lines]
    assert "Source: set to 5" in lines
    assert ((1, 0), (0, 0)) in [step.path for step in put_back(session)]


def test_redo_tells_the_steps_again_once_the_table_has_been_put_back(database):
    session = two_turns(database)
    session.to_do.did_all()
    session.submit(Answer(key="done"))
    session.undo()
    session.to_do.did_all()

    session.redo()

    assert (put_back(session), left(session)) == ([], ["Move Battleborn 1 hex"])


def test_a_change_of_nothing_is_no_step(database):
    game = scenario("graft-1")
    game.commit_queued()
    game.update(game.state, agenda=[], wave=1)
    game.update(game.faction("graft"), source=20)
    game.state.unconfirmed = True
    session = at_the_table(database, pay_income(), catch_up(), game=game)
    nucleus = next(piece for piece in session.game.on_map() if piece.chip == "nucleus")

    session.submit(Fix(task=fix_health(nucleus, nucleus.health)))

    assert not [step for step in on_screen(session) if step.is_visible]


def test_a_paid_upgrade_is_owed_with_its_price(database):
    session = at_the_table(database, lambda game: add_upgrade(game.piece("s"), "attack", 2))

    (step,) = on_screen(session)

    assert step.is_owed
    assert step.lines == ["Refuge: add 1 attack upgrade · at the bottom", "Pay 2 Source · now 3"]


def test_a_confirmed_proposal_leaves_its_outcome_in_the_log(database):
    game = table(LANE)
    game.relocate(game.piece("a"), "map", (2, 0))
    game.create("joust", "heirs", zone="map", at=(4, 0), health=2)
    session = at_the_table(database, take_turn("heirs"), catch_up(), game=game)

    session.submit(Answer(key=session.game.prompt.default, source=PROPOSAL))

    read = [step for step in steps_of(session, session.history.head) if step.kind == "read"]
    assert any(line.startswith("Battleborn: take") for step in read for line in step.lines)


def test_a_corrected_health_is_a_step_for_the_chips_that_are_laid_out(database):
    session = two_turns(database)
    joust = session.game.kit.chips["joust"]
    stronger = replace(joust, basic=replace(joust.basic, health=joust.basic.health + 2))

    session.submit(Correction(entries=Entries(chips={"joust": stronger})))

    assert on_screen(session)[-1].lines == [f"Joust: set to ♥{joust.basic.health + 2}"]


def test_a_rule_that_is_no_longer_known_is_reported():
    game = scenario("graft-1")
    assert unknown_rules_notice(game) == ""
    game.update(game.faction("graft"), rules=["lost-art"])
    assert "no longer knows Lost Art" in unknown_rules_notice(game)
