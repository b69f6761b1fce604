"""I'm the Vessel: its rules, AI, events, marks, objectives and wrap-up, on the practice map."""

import pytest

from tabletop.engine.hooks import Hooks
from tabletop.engine.state import count
from tabletop.rules.combat.attack import attack, attack_option
from tabletop.rules.combat.targets import unit_targets
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import end_wave, phase_turn, play_wave, prolongs_wave
from tabletop.rules.pieces.kinds import is_hero, is_landmark_minion, is_minion, spires_of
from tabletop.scenarios.chapters.uprising_2 import COLLECTED, EVENT_DIE, aspects
from tests.scenarios.uprising_solo_support import ai_stack, disarm, event_phase, mark, set_up, strike
from tests.support import answer, finish, log, play_until, start, until
from tests.uprising_support import our_turn, put, us

AI = "narora"


def prepared(**settings):
    game = disarm(set_up("uprising-2", **settings))
    put(game, "drift", (8, -6), AI)  # far away, to keep the campfire off
    return game


def holding(*chips, wave=2, **settings):
    game = prepared(wave=wave, **settings)
    for aspect, held in zip(aspects(game), chips, strict=True):
        game.note(aspect, COLLECTED, held)
    return game


def heights(game):
    return [len(aspect.upgrades) for aspect in aspects(game)]


@pytest.mark.parametrize(("event", "chips"), [(1, 2), (2, 2), (3, 1), (6, 1)])
def test_a_damaged_aspect_collects_health_and_keeps_its_upgrades(event, chips):
    game = prepared(event=event)
    netorut, aspect = put(game, "netorut", (0, 0)), game.occupant((1, 0))
    game.update(aspect, upgrades=["range"])

    option = next(o for o in until(our_turn(game), "target").prompt.options if o.at == aspect.at)
    finish(answer(game, option.key))

    assert option.detail.startswith(f"{chips} health chip")
    assert (count(aspect, COLLECTED), aspect.upgrades, netorut.health) == (chips, ["range"], 4)


def test_a_blow_that_a_fortification_stops_adds_no_health():
    game = prepared()
    aspect = game.occupant((1, 0))
    game.update(aspect, upgrades=["fortification"])
    defender = put(game, "militia-defender", (0, 0))

    finish(start(game, attack(defender, aspect)))

    assert "its fortification holds" in log(game)
    assert count(aspect, COLLECTED) == 0


def test_assault_is_not_damage_so_it_still_takes_an_upgrade():
    game = prepared()
    duelist, aspect = put(game, "elite-duelist", (0, 0)), game.occupant((1, 0))
    game.update(aspect, upgrades=["range", "range"])
    assert attack_option(game, duelist, aspect).detail == "loses range, 1 health chip under it"

    finish(start(game, attack(duelist, aspect)))

    assert (aspect.upgrades, count(aspect, COLLECTED)) == (["range"], 1)


def test_other_spires_lose_upgrades_as_usual():
    game = prepared()
    netorut, monolant = put(game, "netorut", (7, -5)), game.occupant((8, -5))

    finish(strike(our_turn(game), netorut, monolant))

    assert (len(monolant.upgrades), count(monolant, COLLECTED)) == (1, 0)


def test_the_player_picks_the_upgrade_that_each_aspect_loses():
    game = answer(event_phase(holding(1, 1, 1, 1), 3), "fortification", "range", "range", "range")

    assert [aspect.upgrades for aspect in aspects(game)] == [
        ["fortification", "range"],
        *[["fortification", "fortification"]] * 3,
    ]


@pytest.mark.parametrize(
    ("chips", "left", "objectives"),
    [
        ((2, 2, 2, 2), 1, [1]),
        ((5, 2, 2, 1), 2, []),  # one short of objective 1; it discards 4, 1, 1 and 0
        ((1, 1, 1, 0), 3, [2]),
        ((2, 1, 2, 2), 2, [2]),
        ((3, 3, 2, 3), 1, [1, 2]),
        ((1, 1, 2, 0), 3, []),
        ((1, 1, 0, 0), 3, []),
    ],
)
def test_objectives_1_and_2_come_from_what_an_event_phase_drains_and_discards(chips, left, objectives):
    game = finish(event_phase(holding(*chips), 3))

    assert (heights(game), game.state.objectives) == ([left] * 4, objectives)
    assert not any(count(aspect, COLLECTED) for aspect in aspects(game))


def test_one_upgrade_in_each_of_two_event_phases_is_not_objective_1():
    game = finish(event_phase(holding(1, 1, 1, 1), 3))
    game.forget("wave")
    for aspect in aspects(game):
        game.note(aspect, COLLECTED)

    assert (heights(finish(event_phase(game, 3))), game.state.objectives) == ([1] * 4, [])


@pytest.mark.parametrize(("last", "standing", "objectives"), [(3, 0, [1, 3]), (2, 1, [1])])
def test_objective_3_is_all_four_aspects_and_each_pays_its_reward(last, standing, objectives):
    game = holding(3, 3, 3, 3)
    game.update(aspects(game)[3], upgrades=["range"] * (6 - last))

    finish(event_phase(game, 3))

    assert (len(aspects(game)), game.state.objectives) == (standing, objectives)
    assert us(game).source == 3 * (4 - standing)


def test_the_draining_goes_on_without_an_aspect_that_has_fallen():
    game = holding(1, 2, 2, 2)
    game.update(aspects(game)[0], upgrades=["range"])

    assert (heights(finish(event_phase(game, 3))), game.state.objectives) == ([1, 1, 1], [])


@pytest.mark.parametrize(("chips", "won"), [((1, 1, 1, 0), True), ((1, 1, 0, 0), False)])
def test_wave_5_is_an_event_phase_with_no_roll_and_then_the_source_is_noted(chips, won):
    game = finish(start(holding(*chips, wave=4, source=11), play_wave()))

    assert (game.state.wave, game.state.phase, game.state.result.won) == (5, "event", won)
    assert [rule.wrap_up(game) for rule in game.hooks(Hooks.wrap_up)] == [{"source-left": 11}]


def test_the_first_burnouts_are_landmark_minions_that_only_the_player_fights():
    game = prepared()
    burnout = game.occupant((1, -2))
    ours, theirs = put(game, "militia-defender", (1, -1)), put(game, "bishop", (2, -3), AI)

    assert is_landmark_minion(game, burnout)
    assert burnout in unit_targets(game, ours)
    assert unit_targets(game, theirs) == []
    assert finish(start(game, take_turn(AI))).occupant((1, -2)) is burnout


@pytest.mark.parametrize(("at", "owner"), [((1, -2), ""), ((0, 0), AI)])
def test_a_defeated_burnout_tops_the_next_stack_only(at, owner):
    game = prepared()
    burnout = put(game, "burnout", at, AI) if owner else game.occupant(at)
    game.update(burnout, health=2)
    netorut = put(game, "netorut", (1, -1))

    finish(strike(our_turn(game), netorut, burnout))
    later = game.copy()
    game.update(game.state, wave=2)
    later.update(later.state, wave=3)

    assert (ai_stack(game), ai_stack(later)) == ("burnout conduit medium", "bishop+bishop")


def test_a_burnout_that_defeats_itself_returns_too_and_pays_nothing():
    game = prepared()
    netorut = put(game, "netorut", (1, -1))
    game.update(game.occupant((1, -2)), health=4)  # 2 attack and Hunter leave exactly 1

    finish(start(game, attack(netorut, game.occupant((1, -2)))))
    game.update(game.state, wave=2)

    assert (netorut.health, us(game).source, ai_stack(game)) == (4 - 2, 0, "burnout conduit medium")


@pytest.mark.parametrize(("roll", "health"), [(4, 3), (5, 5), (6, 5)])
def test_event_5_or_6_adds_two_health_to_every_burnout(roll, health):
    game = finish(event_phase(prepared(), roll))

    assert [piece.health for piece in game.on_map() if piece.chip == "burnout"] == [health] * 3


def deploying(event):
    game = disarm(set_up("uprising-2", wave=2, event=event))
    ai_stack(game)
    return play_until(start(game, take_turn(AI)), lambda game: game.prompt.question == "event-die")


@pytest.mark.parametrize(("event", "choice", "chip"), [(3, "yes", "conduit"), (4, "no", "medium")])
def test_event_3_or_4_puts_the_die_on_one_unit_as_it_deploys_until_the_wave_ends(event, choice, chip):
    game = finish(answer(deploying(event), choice))

    def carriers():
        return {piece.chip: count(piece, EVENT_DIE) for piece in game.on_map() if count(piece, EVENT_DIE)}

    assert carriers() == {chip: event}
    start(game, end_wave())
    assert carriers() == {}


@pytest.mark.parametrize("event", [2, 5])
def test_other_events_leave_the_die_alone(event):
    assert deploying(event).prompt is None


@pytest.mark.parametrize(("chip", "source"), [("netorut", 2 + 4), ("militia-ranger", 2)])
def test_only_a_hero_earns_the_number_on_the_event_die(chip, source):
    game = finish(answer(deploying(4), "yes"))
    conduit = next(piece for piece in game.on_map() if piece.chip == "conduit")
    game.relocate(conduit, "map", (-1, 0))
    game.update(conduit, health=1)

    finish(start(game, attack(put(game, chip, (-2, 1)), conduit)))

    assert (conduit.zone, us(game).source) == ("barracks", source)


def test_naroran_heroes_are_minions():
    game = prepared()
    anjebin, netorut = put(game, "anjebin", (-1, 0), AI, health=2), put(game, "netorut", (-2, 1))

    assert (is_minion(game, anjebin), prolongs_wave(game, anjebin), is_hero(game, netorut)) == (True,) * 3
    finish(strike(our_turn(game), netorut, anjebin))
    assert anjebin.zone == "barracks"


@pytest.mark.parametrize(
    ("wave", "stack"),
    [(1, "conduit"), (2, "conduit medium"), (3, "bishop+bishop"), (4, "anjebin* anvasse* bydra-graam")],
)
def test_the_wave_table(wave, stack):
    game = start(set_up("uprising-2", wave=wave), phase_turn(AI, "build"))

    assert ai_stack(game) == stack
    assert sum(len(spire.upgrades) for spire in spires_of(game, AI)) == 4 * 3 + 2 + 5 * (wave == 4)


def test_the_stand_in_marks_are_the_gate_and_the_nearest_waygate():
    game = prepared()
    near = put(game, "waygate", (4, -5))

    assert mark(game, game.occupant((8, -6))) is near
    assert "stand-in" in [reason.rule for reason in game.journal.steps[-1].why]
    assert mark(game, put(game, "militia-ranger", (0, 0))).id == "narora-gate"


def test_it_is_the_burnout_that_is_said_to_top_their_stack():
    game = prepared()
    burnout = put(game, "burnout", (1, -1), AI, health=1)
    play_until(start(game, attack(put(game, "netorut", (0, 0)), burnout)), lambda game: False)

    assert "Burnout goes on top of the Narora’s next stack" in log(game)
