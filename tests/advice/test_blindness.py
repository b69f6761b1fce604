"""No advice changes with the real game's seed, or with a face-down chip."""

import random

import pytest

from tabletop.advice.best_turn import propose
from tabletop.advice.dangers import dangers
from tabletop.advice.outlook import trial_waves
from tabletop.advice.reply import reply
from tabletop.advice.trying_out import practice_fork
from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.looking_ahead import blind_copy
from tabletop.bots.run import play_out
from tabletop.engine.state import fingerprint
from tabletop.rules.economy.market import OFFERINGS, market_size
from tabletop.rules.terrain.landmarks import LANDMARKS, SEEN, UNKNOWN, candidates, face_down, hide, reveal
from tabletop.session.session import Session
from tabletop.store.inputs import Answer
from tabletop.store.settings import BY_APP
from tests.support import scenario, start, until


def with_secrets(game, seed):
    """The same to look at, with other dice to come and every landmark dealt."""
    twin, luck = game.copy(), random.Random(seed)
    twin.state.seed, twin.state.draws = seed, seed
    for landmark in face_down(twin):
        if landmark.chip == UNKNOWN:
            chip = luck.choice(candidates(twin, landmark))
            twin.take(LANDMARKS, chip)
            twin.update(landmark, chip=chip)
    return start(twin)


def advice_on(game):
    found = [fingerprint(blind_copy(game, 1).state), fingerprint(practice_fork(game, 1).state)]
    if game.prompt.question in ("build", "prep"):
        found.append(trial_waves(game, [1]))
    if proposal := propose(game):
        found += [proposal.keys, proposal.steps, proposal.why, proposal.losses, reply(game, proposal.keys, 1)]
        found += [dangers(game, proposal.keys[0])] if game.prompt.question == "move" else []
    return found


@pytest.mark.parametrize("chapter", ["uprising-5", "graft-4"])
def test_nothing_changes_with_the_seed_or_a_face_down_chip(chapter):
    game, player = until(scenario(chapter), "prep"), Autoplayer(random.Random(1))
    assert any(landmark.chip == UNKNOWN for landmark in face_down(game))
    proposals = 0
    for number in range(45):
        if number % 3 == 0:
            assert advice_on(game) == advice_on(with_secrets(game, 100 + number))
            proposals += bool(propose(game))
        game.answer(game.prompt.id, player.answer(game))
    assert proposals


def test_a_copy_cannot_foretell_the_dice():
    game = until(scenario("graft-1"), "event")
    foretold = sum(blind_copy(game, seed).chance() == game.chance() for seed in range(2, 122))

    assert foretold < 40  # 20 by luck


def test_what_the_player_has_seen_stays_known():
    game = with_secrets(until(scenario("graft-3"), "prep"), 1)
    named = {shown.at for shown in game.kit.layout.pieces if shown.chip and shown.back}
    looked, turned, *others = (piece for piece in face_down(game) if piece.at not in named)
    game.note(looked, SEEN)
    reveal.__wrapped__(game, turned, "graft")
    hide(game, turned)

    copy = blind_copy(game, 1)

    assert named
    assert [piece.id for piece in face_down(copy) if piece.chip == UNKNOWN] == [piece.id for piece in others]


@pytest.mark.parametrize("chapter", ["uprising-1", "graft-coop-1"])
def test_a_fork_plays_on_from_every_kind_of_question(chapter, database):
    game, player = start(scenario(chapter, at_table=True)), Autoplayer(random.Random(1))
    tried = set()
    while game.prompt:
        if (kind := (game.state.phase, game.prompt.question)) not in tried:
            tried.add(kind)
            before = fingerprint(game.state)
            session = Session.start(database, practice_fork(game, 5), BY_APP)
            fork, other = session.game, Autoplayer(random.Random(2))
            assert not fork.state.at_table
            if game.prompt.question == "market":
                assert len(fork.pile(OFFERINGS)) == market_size(fork)
            elif game.prompt.kind == "choose":
                assert fork.prompt.question == game.prompt.question
            for _ in range(5):
                if session.game.prompt:
                    session.submit(Answer(key=other.answer(session.game)))
            assert fingerprint(game.state) == before
        game.answer(game.prompt.id, player.answer(game))
    assert len(tried) > 8


def test_a_fork_has_dice_of_its_own():
    game = until(scenario("graft-1", at_table=True), "build")
    ends = set()
    for seed in range(3):
        fork = practice_fork(game, seed)
        play_out(fork, Autoplayer(random.Random(1)))
        fork.state.seed = 0
        ends.add(fingerprint(fork.state))

    assert len(ends) == 3
