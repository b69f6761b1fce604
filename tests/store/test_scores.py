from tabletop.bots.run import kit_for
from tabletop.rules.flow.waves import end_wave
from tabletop.scenarios.setup import Choices, new_game
from tabletop.session.session import Session
from tabletop.store.history import delete_game
from tabletop.store.inputs import Fix
from tabletop.store.scores import best_scores
from tabletop.store.settings import BY_APP


def survive(database, wave, at_table=False):
    """A session whose last input ended a wave."""
    game = new_game(kit_for("endless"), Choices(seed=1, at_table=at_table))
    game.update(game.state, wave=wave - 1)
    session = Session.start(database, game, BY_APP)
    session.submit(Fix(end_wave()))
    return session


def test_the_best_score_is_kept_apart_for_practice_and_the_table(database):
    best = survive(database, 7)
    survive(database, 4)
    survive(database, 2, at_table=True)
    assert best_scores(database, at_table=False) == {"uprising": 7}
    assert best_scores(database, at_table=False, but=best.history.game) == {"uprising": 4}
    assert best_scores(database, at_table=True) == {"uprising": 2}


def test_undo_takes_a_score_back_and_deleting_the_game_does_not(database):
    session = survive(database, 7)
    session.undo()
    assert best_scores(database, at_table=False) == {}
    session.redo()
    delete_game(database, session.history.game)
    assert best_scores(database, at_table=False) == {"uprising": 7}
