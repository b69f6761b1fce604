"""A proposal does not leave a hero where the reply would fell it. The spire die is 0, 1, 1, 1, 1, 2."""

from tabletop.advice.best_turn import propose
from tabletop.advice.reply import reply
from tests.advice.lanes import foe, hero, rounds, unit


def end_of(proposal):
    return proposal.game.piece("hero").at


def bait(health):
    """From (2, 0) or (2, 1) the hero can defeat the weak one. The strong one then walks up and hits for 2."""
    weak, strong = (
        foe("weak", (3, 0), 1, attack=0, movement=0),
        foe("strong", (5, 0), 5, attack=2, movement=2),
    )
    return rounds(hero((1, 0), health), weak, strong)


def test_a_hero_is_not_moved_to_a_kill_that_the_reply_would_avenge():
    assert propose(bait(1)) is None


def test_one_that_can_bear_the_reply_takes_the_kill():
    proposal = propose(bait(5))

    assert proposal.why.startswith("Defeats Taproot")


def test_a_hero_that_would_fall_where_it_stands_is_moved_out_of_reach():
    # The foe comes as far as (4, 0), which is beside (3, 0) and (3, 1), but not beside (2, 0) or (2, 1).
    game = rounds(hero((3, 0), 1, attack=0), foe("foe", (5, 0), 5))

    proposal = propose(game)

    assert end_of(proposal) in ((2, 0), (2, 1))
    assert proposal.why == "Keeps Awsh safer from their reply"
    assert reply(game, proposal.keys, 1).losses == ()


def test_the_reply_to_a_minions_move_allows_for_the_retreat_that_will_be_proposed():
    game = rounds(unit("a", (0, 1)), hero((3, 0), 1, attack=0), foe("foe", (5, 0), 5))

    assert reply(game, [game.prompt.default], 1).losses == ()


def test_a_hero_that_is_safe_is_left_to_the_player():
    assert propose(rounds(hero((3, 0), 3, attack=0), foe("foe", (5, 0), 5))) is None
