"""The Movement step's prompt, going home, riders, and the hooks that other rules build on."""

import pytest

from tabletop.engine.events import Defeat
from tabletop.engine.rule import RULES, Talent
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.pieces.riders import mount
from tabletop.rules.pieces.zones import go_home
from tests.rules.lanes import FOE, HERO, MINION, RESERVE, begin, destinations, lane
from tests.support import answer, blocked, finish, keys, start, turn


@pytest.fixture(autouse=True)
def _forget_trial_talents():
    known = set(RULES)
    yield
    for key in set(RULES) - known:
        del RULES[key]


def test_advance_moves_every_minion_as_proposed_and_leaves_the_heroes():
    pieces = (f"{MINION}, at: [3, 0]", "id: b, chip: battleborn, owner: brawnen, at: [2, 0]")
    game = begin(lane(*pieces, f"{HERO}, at: [0, 0]", theirs=RESERVE))
    first, move = game.prompt.options[:2]
    assert (first.key, first.closes) == ("advance", True)
    assert (move.piece, move.at, move.path) == ("a", (5, 0), ((3, 0), (4, 0), (5, 0)))
    answer(game, "advance")
    assert [game.piece(unit).at for unit in "abh"] == [(5, 0), (4, 0), (0, 0)]
    assert keys(game)[0] == "done"


@pytest.mark.parametrize(
    ("choice", "promoted", "upgrades"), [("all", True, ["attack"]), ("bare", True, []), ("basic", False, [])]
)
def test_hero_6_what_a_hero_keeps_on_going_home(choice, promoted, upgrades):
    hero = f"{HERO}, at: [0, 0], promoted: true, upgrades: [attack], equipment: [time-vials]"
    game = lane(hero, options=f"going-home: {choice}")
    hero = start(game, go_home(game.piece("h"))).piece("h")
    assert (hero.zone, hero.promoted, hero.upgrades) == ("barracks", promoted, upgrades)
    assert hero.gear == ["time-vials-1"]  # R43


def _with_riders(host):
    riders = [
        f"id: {name}, chip: battleborn, owner: brawnen, at: [{q}, 0]" for name, q in (("r", 6), ("s", 7))
    ]
    game = lane(f"{host}, at: [2, 0]", *riders)
    for rider in "rs":
        mount(game, game.piece(rider), game.piece("a"))
    return game


def test_one_rider_stays_where_its_host_fell_and_the_other_goes_beside_it():
    game = _with_riders(MINION)
    start(game, defeat(game.piece("a"), Defeat((2, 0))))
    assert destinations(game) == [(1, 0), (2, 1), (3, 0)]
    answer(game, "3,0")
    assert [(game.piece(rider).at, game.piece(rider).host) for rider in "rs"] == [((2, 0), ""), ((3, 0), "")]


def test_riders_make_way_for_the_next_minion_of_the_group():
    game = _with_riders(f"{MINION}, under: [{{id: b, chip: battleborn}}]")
    answer(start(game, defeat(game.piece("a"), Defeat((2, 0)))), "1,0", "3,0")
    assert [game.piece(unit).at for unit in "brs"] == [(2, 0), (1, 0), (3, 0)]


def test_a_minion_that_moves_as_a_hero_can_land_on_a_host_and_is_carried():
    class Percher(Talent):
        def permits(self, game, piece, act):
            return act == "move-as-hero"

        def may_ride(self, game, unit, host):
            return game.is_unit(host)

    rider = "id: r, chip: battleborn, owner: brawnen, at: [1, 0], figures: {talents: [Percher]}"
    game = begin(lane(rider, f"{MINION}, at: [3, 0]"))
    assert destinations(game) == [(0, 0), (2, 0), (3, 0), (5, 0)]
    answer(game, "r:2,0;3,0@a")
    assert (game.piece("r").at, game.piece("r").host) == ((5, 0), "a")


@pytest.mark.parametrize("faction", ["brawnen", "grovetenders"])
def test_a_rule_can_narrow_a_minions_walks(faction):
    class Plodder(Talent):
        def limit_walks(self, game, unit, paths):
            return [path for path in paths if len(path) <= 2]

    game = lane(f"id: a, chip: battleborn, owner: {faction}, at: [3, 0], figures: {{talents: [Plodder]}}")
    assert finish(begin(game, faction)).piece("a").at == ((4, 0) if faction == "brawnen" else (2, 0))


def test_a_hero_that_may_not_stay_holds_the_step_open():
    class Restless(Talent):
        def limit_walks(self, game, unit, paths):
            return [path for path in paths if len(path) > 1]

    game = begin(lane(f"{HERO}, at: [3, 0], figures: {{talents: [Restless]}}", theirs=RESERVE))
    assert blocked(game, "done") == "Awsh has to move."


def test_a_stacked_minion_may_deploy_from_elsewhere_or_by_teleport():
    class Sapper(Talent):
        def deploys_from(self, game, unit):
            return [(2, 1)]

        def deploys_to(self, game, unit):
            return [(6, 0), (5, 1), (7, 0)]  # the water and the occupied hex are not valid

    stack = "stack: [{id: a, chip: battleborn, figures: {talents: [Sapper]}}]"
    game = begin(lane(f"{FOE}, at: [7, 0]", mine=stack))
    assert destinations(game) == [(1, 0), (3, 0), (4, 0), (6, 0)]
    assert answer(game, "a:!").piece("a").at == (6, 0)


def test_a_route_that_pushes_a_hero_home_is_not_the_one_proposed():
    game = turn("""
        hexes: {path: [[0, 0], [1, 0], [-1, 1], [2, 0]]}
        factions:
          heirs: {gate: [-1, 0], stack: [{id: m, chip: joust}]}
          brawnen: {ai: true, gate: [3, 0], stack: [{id: x, chip: battleborn}]}
        pieces: [{id: h, chip: darb, owner: heirs, at: [0, 0]}]
        turn: heirs
    """)

    details = {option.key: option.detail for option in game.prompt.options}
    assert (game.prompt.default, details["m:0,0;1,0"]) == ("m:-1,1;0,0", "displaces Darb home")
