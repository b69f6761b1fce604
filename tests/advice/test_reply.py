"""The AI's reply. The spire die is 0, 1, 1, 1, 1, 2."""

import random
from fractions import Fraction

import pytest

from tabletop.advice import reply as replies
from tabletop.advice.best_turn import propose
from tabletop.advice.proposal import follow_proposal, usual_answer
from tabletop.advice.reply import Line, reply
from tabletop.bots.heuristic import Autoplayer
from tabletop.engine.effects import Fall
from tabletop.engine.state import fingerprint
from tests.advice.lanes import foe, hero, rounds, spire, unit, walk_to
from tests.support import scenario, start


def test_it_is_exact_without_dice_and_follows_the_hex():
    game = rounds(hero((2, 0), 1, attack=0), foe("foe", (6, 0), movement=2))
    before = fingerprint(game.state)

    near, far = (reply(game, [walk_to(game, at)], 1) for at in ((3, 0), (1, 0)))

    assert near.exact
    assert near.moves == far.moves == (("foe", ((6, 0), (5, 0), (4, 0))),)
    assert (near.strikes, near.losses) == ((("foe", (4, 0), (3, 0)),), (("hero", 1),))
    assert near.lines == (Line("awsh", "Awsh is sure to fall", "Taproot attacks it", True, "hero"),)
    assert (far.strikes, far.losses) == ((), ())
    assert far.lines == (Line("taproot", "Taproot moves", "2 hexes", False),)
    assert "as proposed" in far.assumes
    assert fingerprint(game.state) == before


def test_a_spires_die_and_the_attack_after_it_add_up():
    # With 3 health it falls to the foe's 1 damage only after the spire's 2.
    game = rounds(hero((2, 1), 3, attack=0), spire("s", (3, -1), "attack"), foe("foe", (5, 0)))

    found = reply(game, [walk_to(game, (3, 0))], 1)

    assert (found.exact, found.losses) == (False, (("hero", Fraction(1, 6)),))
    assert [(line.headline, line.detail) for line in found.lines] == [
        ("Awsh falls 1 time in 6", "Taproot attacks it"),
        ("Shrubbery fires at Awsh", "1 damage, usually"),
    ]
    assert found.strikes == (("s", (3, -1), (3, 0)), ("foe", (4, 0), (3, 0)))


def test_two_blows_of_one_piece_add_up():
    # Both hexes of the walk are next to the foe, and each costs 1.
    toxic = foe("foe", (3, 1), movement=0, attack=0, talents="Toxic Secretion")
    game = rounds(hero((2, 0), 5, attack=0, movement=2), toxic)

    found = reply(game, [walk_to(game, (4, 0))], 1)

    assert ("Taproot hurts Awsh", "2 damage") in [(line.headline, line.detail) for line in found.lines]


def test_the_rest_of_my_turn_goes_as_proposed():
    # Beside the foe the hero defeats it, so nothing is left to reply.
    game = rounds(hero((2, 0), 1), foe("foe", (4, 0), 1), unit("a", (0, 1), movement=0))

    assert reply(game, [walk_to(game, (3, 0))], 1).losses == ()


def test_a_summons_that_follows_a_retaliation_is_told():
    # The hero strikes back for 1, which leaves the Taproot on 1 health: the AI's cue to summon.
    game = rounds(hero((2, 0), 5), foe("foe", (5, 0), 2, talents="Summon"))
    game.create("grizzled-oak", "grovetenders")

    found = reply(start(game), [walk_to(game, (3, 0)), "done"], 1)

    assert Line("grizzled-oak", "Grizzled Oak comes in", "A new chip of theirs", True) in found.lines


def test_too_many_dice_are_sampled_without_bias(monkeypatch):
    monkeypatch.setattr(replies, "WORK", 0)
    towers = spire("s", (3, -1), "attack, attack"), spire("t", (4, -1), "attack, attack")
    game = rounds(hero((2, 1), 5, attack=0), *towers, foe("far", (6, 0), movement=0))

    found = [reply(game, [walk_to(game, (3, 0))], seed) for seed in range(20)]

    # Four dice make 5, 6, 7 and 8 in 304, 100, 16 and 1 ways of 1,296.
    mean = sum(dict(each.losses).get("hero", 0) for each in found) / len(found)
    assert mean == pytest.approx(421 / 1296, abs=0.03)
    assert "estimates" in found[0].assumes


@pytest.mark.parametrize("chapter", ["uprising-2", "graft-1"])
def test_an_exact_reply_comes_true(chapter):
    game, player, checked = start(scenario(chapter)), Autoplayer(random.Random(1)), 0
    while game.prompt and checked < 6:
        if (proposal := propose(game)) and (found := reply(game, proposal.keys, 1)).exact:
            steps = until_my_next_turn(game.copy())
            fell = {effect.piece for step in steps for effect in step.effects if isinstance(effect, Fall)}
            assert {piece for piece, _ in found.losses} == {
                piece for piece in fell if game.find(piece) and game.piece(piece).owner in game.people()
            }
            assert set(found.moves) <= {(step.piece, step.path) for step in steps}
            checked += 1
        game.answer(game.prompt.id, player.answer(game))
    assert checked == 6


def until_my_next_turn(game):
    def ends(step):
        return step.kind == "heading" and not any(game.is_ai(blank) for blank in step.headline.blanks)

    while game.prompt and not any(map(ends, game.journal.steps)):
        if proposal := propose(game):
            follow_proposal(game, proposal.keys)
        else:
            game.answer(game.prompt.id, usual_answer(game.prompt))
    steps = game.journal.steps
    return steps[: next((place for place, step in enumerate(steps) if ends(step)), None)]


def test_a_die_that_is_rolled_again_and_again_comes_to_an_end():
    # Relentless rolls until it is not a 1. Only a first 0 spares the attacker.
    game = rounds(unit("a", (2, 1), 1), foe("foe", (3, -1), 4, talents="Relentless", attack=0, movement=0))

    [(piece, chance)] = reply(game, [walk_to(game, (3, 0))], 1).losses

    assert (piece, chance) == ("a", pytest.approx(5 / 6))
    assert propose(game).keys[0] == walk_to(game, (3, 1))
    assert propose(game).why == "Spares Battleborn this turn"
