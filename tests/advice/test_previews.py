"""Proposals, exact chances, refusals and overlays. The spire die is 0, 1, 1, 1, 1, 2."""

from fractions import Fraction

import pytest

from content import library
from content.reference import search
from tabletop.advice.best_turn import propose
from tabletop.advice.dangers import danger_lines, dangers
from tabletop.advice.odds import attack_result, chance_to_defeat
from tabletop.advice.overlays import influence_areas, routes_to_marks, spire_ranges
from tabletop.advice.why_not import why_not
from tabletop.engine.state import fingerprint
from tabletop.rules.economy.spires import construct
from tests.advice.lanes import LANE, spire, unit, walk_to
from tests.support import start, table, turn


@pytest.mark.parametrize(
    ("health", "talents", "spires", "chance"),
    [
        (1, "", ["attack"], Fraction(5, 6)),  # anything but the 0
        (2, "", ["attack"], Fraction(1, 6)),
        (3, "", ["attack"], 0),
        # Two dice make 0 to 4 in 1, 8, 18, 8 and 1 ways of 36.
        (2, "", ["attack, attack"], Fraction(27, 36)),
        (2, "Armored", ["attack, attack"], Fraction(9, 36)),  # it takes a 3 or a 4
        (2, "", ["attack", "attack"], Fraction(27, 36)),
        (2, "Armored", ["attack", "attack"], Fraction(1, 36)),  # each shot loses 1, so both must be 2
    ],
)
def test_the_chance_that_a_mover_falls(health, talents, spires, chance):
    towers = [spire(f"s{n}", (3 + n, -1), upgrades) for n, upgrades in enumerate(spires)]
    game = turn(LANE + unit("a", (2, 1), health, talents) + "".join(towers))
    before = fingerprint(game.state)

    [danger] = dangers(game, walk_to(game, (3, 0)))

    assert (danger.unit, len(danger.spires), danger.falls) == ("a", len(spires), chance)
    assert dangers(game, walk_to(game, (3, 1))) == []
    assert fingerprint(game.state) == before


def test_the_chance_follows_the_die_in_my_book():
    game = turn(LANE + unit("a", (2, 1)) + spire("s", (3, -1), "attack"))
    game.state.options["spire-die"] = "0,0,1,1,2,2"

    [danger] = dangers(game, walk_to(game, (3, 0)))

    assert danger_lines(game, [danger]) == ["Shrubbery reaches Battleborn: it falls 1 time in 3"]


def test_a_fortification_counts_towards_a_spires_chance():
    game = table(LANE + unit("a", (3, 0)) + spire("s", (3, -1), "attack, attack"))
    game.update(game.piece("a"), upgrades=["fortification"])

    assert chance_to_defeat(game, game.piece("s"), game.piece("a")) == Fraction(9, 36)


def test_an_attack_shows_its_damage_and_retaliation():
    foes = unit("b", (3, 0), 3, owner="grovetenders") + unit("c", (1, 0), 1, owner="grovetenders")
    game = table(LANE + unit("a", (2, 0)) + foes)
    a, b, c = map(game.piece, "abc")

    hit, answer = attack_result(game, a, b)

    assert ": take 1 off" in hit and hit.endswith("2 left")
    assert answer.endswith("1 left; retaliation")
    assert attack_result(game, a, c)[-1] == "No retaliation"
    assert (a.health, b.health, c.zone) == (2, 3, "map")


def test_a_proposal_holds_every_move_and_attack():
    foe = unit("c", (4, 0), 5, owner="grovetenders")
    game = turn(LANE + unit("a", (2, 1), 3) + unit("b", (0, 1)) + foe)

    proposal = propose(game)

    assert [(step.piece, step.strike) for step in proposal.steps] == [("a", False), ("b", False), ("a", True)]
    assert game.piece("a").at == (2, 1)


def test_a_proposal_stops_at_a_die():
    game = turn(LANE + unit("a", (2, 1)) + spire("s", (3, -1), "attack, range"))

    proposal = propose(game)

    assert (len(proposal.keys), proposal.then) == (1, "Roll the spire die")


def test_a_proposal_leaves_a_hero_to_the_player():
    hero = "  - {id: h, chip: awsh, owner: brawnen, at: [0, 0], figures: {talents: []}}\n"
    game = turn(LANE + unit("a", (2, 1)) + hero + unit("b", (6, 0), owner="grovetenders"))

    proposal = propose(game)

    assert ([step.piece for step in proposal.steps], proposal.then) == (["a"], "Move Awsh")


def test_a_refused_target_says_why():
    foes = [
        unit(name, at, owner="grovetenders") for name, at in (("b", (3, 0)), ("c", (1, 0)), ("d", (5, 0)))
    ]
    game = turn(LANE + unit("a", (2, 0), movement=0) + "".join(foes) + unit("e", (0, 1), movement=0))

    def reason(at):
        return why_not(game, game.prompt, game.piece("a"), at)

    assert "3 hexes away" in reason((5, 0))
    assert "not an opponent" in reason((0, 1))
    assert "nothing to attack" in reason((4, 0))


def test_a_refused_site_says_why():
    game = table(LANE.replace("[4, -1]]\nfac", "[4, -1], [6, -1]]\nfac") + spire("s", (3, -1), "attack"))
    start(game, construct("brawnen", "dispatch-platform"))

    assert why_not(game, game.prompt, None, (3, -1)) == "Shrubbery is on that hex."
    assert "source well" in why_not(game, game.prompt, None, (2, 0))


def test_ranges_influence_and_routes():
    game = turn(LANE + unit("a", (2, 1)) + spire("s", (3, -1), "attack"))

    assert [area.hexes for area in spire_ranges(game)] == [{(3, -1), (4, -1), (2, 0), (3, 0)}]
    assert [area.hexes for area in influence_areas(game)] == [set(game.board.cells)] * 2  # all one isle
    ours, theirs = routes_to_marks(game)
    assert (ours.path[0], ours.path[2:]) == ((2, 1), ((4, 0), (5, 0), (6, 0), (7, 0)))
    assert theirs.path == tuple((q, 0) for q in range(7, -2, -1))


def test_the_reference_holds_everything_and_puts_names_first():
    assert {entry.id for entry in search("")} == set(library.texts())
    assert search("ARMOR")[0].id == "armored"
    assert "armored" in [entry.id for entry in search("less damage retaliation")]
    assert search("zzz") == []
