"""What does not happen, or happens out of sight, is said too."""

from tabletop.advice.best_turn import propose
from tabletop.engine.prompts import Question
from tabletop.rules.economy.income import pay_income
from tests.support import scenario, told, turn


def income_steps(game, wave):
    game.commit_queued()
    game.update(game.state, agenda=[], wave=wave)
    game.then(pay_income())
    game.journal.drain()
    game.run()
    return [step.text for step in told(game)]


def test_a_wave_without_income_says_so():
    assert income_steps(scenario("uprising-1"), 2) == ["The wave table gives no income this wave"]


def test_income_by_the_spire_says_why_there_is_none():
    assert income_steps(scenario("graft-1"), 2) == ["No income: it comes from spires"]


def test_a_proposal_says_that_it_pushes_my_hero_aside():
    game = turn("""
        hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0], [6, 0]]}
        factions:
          heirs: {gate: [-1, 0], mark: brawnen}
          brawnen: {ai: true, gate: [7, 0], mark: heirs}
        pieces:
          - {id: hero, chip: darb, owner: heirs, at: [1, 0], figures: {movement: 2}}
          - {id: minion, chip: harrier, owner: heirs, at: [0, 0], figures: {movement: 1, talents: []}}
          - {id: foe, chip: battleborn, owner: brawnen, at: [6, 0]}
        turn: heirs
    """)

    assert game.prompt.question == Question.MOVE
    assert propose(game).hazards == ("Harrier displaces Darb",)
