"""Grafted Snare against the talents with which an opposing unit can answer The Graft's turn."""

from typing import Any, NamedTuple

import pytest

from tabletop.engine.rule import RULES, Talent
from tabletop.rules.combat.attack import attack
from tabletop.rules.combat.targets import unit_targets
from tabletop.rules.flow.turn import take_turn
from tests.rules.factions.graft.lair import lair, pegged
from tests.support import answer, finish, start

SNARE = f"source: 5, {pegged('membrane-barrier', 1)}"


def snared(talent, moment, *, health=4, attacker_health=9, rival="ai: true"):
    """In a row: Nucleus, the bearer `b` (attack 1), our `g` (attack 2, Range 2), their `v` (health 1)."""
    figures = f"figures: {{health: 4, talents: [{talent}]}}"
    game = lair(
        f"id: b, chip: treed, owner: grovetenders, at: [1, 0], health: {health}, {figures}",
        f"id: g, chip: spitting-worm, owner: graft, at: [2, 0], health: {attacker_health}, promoted: true,"
        " upgrades: [attack]",
        "id: v, chip: harrier, owner: grovetenders, at: [3, 0], health: 1",
        graft=SNARE,
        ai="grovetenders",
        rival=rival,
    )
    game.update(game.state, turn="grovetenders" if moment == "their turn" else "graft")
    game.update(game.state, moving="n" if moment == "Nucleus moving" else "")
    return game


def health(piece):
    return lambda game: game.piece(piece).health


def source(faction):
    return lambda game: game.faction(faction).source


def units(game):
    return len(game.units_by_hex())


class Case(NamedTuple):
    talent: str
    observe: Any
    working: Any
    ignored: Any
    setting: dict = {}
    target: str = "b"
    answers: tuple = ()


A_PERSON = {"rival": "source: 5"}
CASES = [
    Case("Armored", health("b"), 3, 2),
    Case("Evasive", health("b"), 3, 2),
    Case("Peaceful", health("b"), 4, 2),
    Case("Hidden Armor", health("b"), 4, 2),
    Case("Leech", health("b"), 3, 2),
    Case("Dodge", health("b"), 2, 0, {"health": 2}),
    Case("Quick Counter", health("b"), 4, 2, {"attacker_health": 1}),
    Case("Sourcefield", health("b"), 4, 2, A_PERSON),
    Case("Channel", source("grovetenders"), 7, 5, A_PERSON),
    Case("Relentless", health("g"), 6, 8, answers=(1, 2)),
    Case("Fair Fight", health("g"), 7, 8),
    Case("Poison", health("g"), 5, 8),
    Case("Entropy", health("g"), 7, 8, {"health": 3}),
    Case("Swindle", source("graft"), 4, 5),
    Case("Prophesy", source("graft"), 3, 7, {"health": 2}),
    Case("Assimilate", source("graft"), 5, 7, target="v"),
    Case("Summon", lambda game: game.piece("b").zone, "under", "map", {"health": 3}),
    Case("Evoke", units, 5, 4, {"health": 3}),
    Case("Capture", lambda game: game.piece("g").zone, "aside", "barracks", {"attacker_health": 1}),
    Case("Rally", lambda game: game.piece("v").promoted, True, False, {"attacker_health": 1}),
]
MOMENTS = ["our turn", "Nucleus moving", "their turn"]


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case.talent)
def test_a_reaction_is_ignored_only_on_our_turn_with_nucleus_at_rest(case, moment):
    game, ignored = snared(case.talent, moment, **case.setting), moment == "our turn"
    start(game, attack(game.piece("g"), game.piece(case.target)))
    finish(answer(game, *(() if ignored else case.answers)))
    assert case.observe(game) == (case.ignored if ignored else case.working)


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize(
    ("talent", "observe", "working", "ignored"),
    [
        ("Dispirit", lambda game: game.piece("o").promoted, False, True),
        ("Assist", lambda game: game.piece("b").upgrades, ["attack"], []),
    ],
)
def test_so_is_a_reaction_to_a_victory(talent, observe, working, ignored, moment):
    """Our minion falls to a retaliation: the bearer's own for Dispirit, its neighbour's for Assist."""
    game = snared(talent, moment, attacker_health=1)
    game.create("grafted-briar", "graft", id="o", zone="map", at=(0, 1), health=3, promoted=True)
    game.relocate(game.piece("v"), "map", (2, -1))
    game.update(game.piece("v"), health=9)
    game.update(game.piece("b"), chip="ybanthe")
    finish(start(game, attack(game.piece("g"), game.piece("b" if talent == "Dispirit" else "v"))))
    assert observe(game) == (ignored if moment == "our turn" else working)


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize(("talent", "working"), [("Engage", "b"), ("Challenge", "b"), ("Flying", "v")])
def test_so_is_a_talent_that_narrows_our_targets(talent, working, moment):
    game = snared(talent, moment)
    game.update(game.piece("g"), chip="fury-worm")
    targets = "".join(target.id for target in unit_targets(game, game.piece("g")))
    assert targets == ("bv" if moment == "our turn" else working)


def test_no_talent_escapes_the_snare():
    names = sorted({kind.name for kind in RULES.values() if issubclass(kind, Talent)})
    game = snared(", ".join(f'"{name}"' for name in names), "our turn")
    assert game.printed_talents(game.piece("b"))
    assert game.rules(game.piece("b")) == []
    assert [talent.id for talent in game.rules(game.piece("n"))] == ["range", "bio-indefinite", "motility"]


def beside_thoraxx(*pieces):
    """Thoraxx is next to Nucleus on (0, 0) or (0, 1), and to the hex (2, 0)."""
    far = "id: far, chip: battleborn, owner: brawnen, at: [5, 0]"
    game = lair("id: t, chip: thoraxx, at: [1, 0]", far, *pieces, graft=pegged("membrane-barrier", 1))
    return start(game, take_turn("graft"))


def test_toxic_secretion_spares_a_unit_that_moves_while_nucleus_rests():
    game = answer(beside_thoraxx("id: f, chip: fury-worm, owner: graft, at: [3, 0]"), "f:2,0")
    assert (game.piece("f").at, game.piece("f").health) == ((2, 0), 4)


def test_toxic_secretion_hurts_nucleus_as_it_moves_and_the_move_warns_of_it():
    game = beside_thoraxx()
    assert "toxic" in next(option.detail for option in game.prompt.options if option.key == "n:0,1")
    assert answer(game, "n:0,1").piece("n").health == 6
    assert game.rules(game.piece("t")) == []
