"""Steps that would mislead without their cause."""

import pytest

from tabletop.rules.combat.attack import attack
from tabletop.rules.economy.build_phase import gain_advancement
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import after_turn
from tabletop.rules.terrain.landmarks import explore
from tests.rules.factions.graft.lair import lair
from tests.rules.lanes import FOE, HERO, MINION, lane
from tests.support import finish, log, start, told
from tests.uprising_support import road


@pytest.mark.parametrize(
    ("at", "attack_stat", "attacks", "reason"),
    [
        (3, 1, 1, "the attacker is out of its range"),
        (2, 0, 1, "it has no attack"),
        (2, 1, 2, "it has no retaliation left this turn"),
    ],
)
def test_a_missing_retaliation_says_why(at, attack_stat, attacks, reason):
    game = lane(
        f"{MINION}, at: [1, 0], figures: {{attack: 1, talents: [2 Range]}}",
        f"{FOE}, at: [{at}, 0], figures: {{health: 5, attack: {attack_stat}, talents: []}}",
    )
    start(game, *(attack(game.piece("a"), game.piece("x")) for _ in range(attacks)))

    assert log(game).count("does not retaliate") == 1
    assert f"Grizzled Oak does not retaliate: {reason}" in log(game)


def test_back_to_the_future_names_itself_on_the_second_attack():
    game = lane(
        f"{MINION}, at: [1, 0], figures: {{health: 2, attack: 0}}",
        f"{FOE}, at: [2, 0], figures: {{attack: 1, movement: 0, talents: [Back to the Future]}}",
    )
    finish(start(game, take_turn("grovetenders")))

    first, second = (step for step in told(game) if step.strike)
    assert "By Back to the Future" in second.lines and "By Back to the Future" not in first.lines
    assert "Back to the Future: Grizzled Oak acts again" in log(game)


def test_a_forced_reveal_names_its_talent():
    game = lane(
        f"{HERO}, at: [2, 0]",
        "id: l, chip: thoraxx, at: [2, 1], facedown: true, figures: {talents: [Foreboding]}",
    )

    assert "Foreboding: it has to be revealed." in log(start(game, explore(game.piece("l"), "brawnen")))


def test_a_faction_without_units_is_not_announced_as_next():
    game = lane(f"{MINION}, at: [1, 0]")
    game.update(game.state, unconfirmed=True)

    assert start(game, after_turn(0)).prompt.hint == "Then: Your turn"


def test_an_infested_unit_that_falls_to_retaliation_leaves_no_step_about_its_worm_biting():
    game = lair(
        "id: g, chip: grafted-briar, owner: graft, at: [2, 0], health: 9",
        "id: b, chip: battleborn, owner: brawnen, at: [3, 0], health: 1, "
        "under: [{id: w, chip: rotten-worms}]",
    )
    finish(start(game, attack(game.piece("b"), game.piece("g"))))

    assert game.piece("b").zone == "barracks"
    assert "Infested" not in log(game) and "effect" not in log(game)


@pytest.mark.parametrize(
    ("advancement", "die"),
    [
        ("rogue-garrison-1", "signing bonus"),
        ("thieves-den-3", "reward"),
        ("reconstruction-labs-3", "spire capacity"),
    ],
)
def test_an_advancement_says_to_take_its_die(advancement, die):
    assert f"Take the {die} die" in log(start(road(), gain_advancement("uprising", advancement)))


def test_the_move_card_names_a_hero_that_can_move():
    game = lair(
        "id: w, chip: fury-worm, owner: graft, at: [2, 0]",
        "id: b, chip: battleborn, owner: brawnen, at: [5, 0]",
        nucleus="figures: {movement: 0}",
    )
    prompt = start(game, take_turn("graft")).prompt

    assert (prompt.title, prompt.piece) == ("Move Fury Worm", "w")


@pytest.mark.parametrize(
    ("advancement", "die"),
    [("sanctuary-1", "command"), ("stables-3", "joust"), ("kaze-roost-3", "angry heirs")],
)
def test_an_heir_advancement_says_to_take_its_die(advancement, die):
    assert f"Take the {die} die" in log(start(lane(me="heirs"), gain_advancement("heirs", advancement)))


def test_an_absorbed_minion_has_a_step_of_its_own():
    game = lair(
        "id: g, chip: grafted-briar, owner: graft, at: [2, 0], health: 1",
        "id: m, chip: mitochondria, owner: graft, at: [2, -1], upgrades: [attack]",
        "id: b, chip: battleborn, owner: brawnen, at: [3, 0]",
    )
    finish(start(game, attack(game.piece("b"), game.piece("g"))))

    assert told(game)[-1].text == "Mitochondria absorbs Grafted Briar"
