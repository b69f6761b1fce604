"""A line names what is on the real table, and asks for nothing that the hand need not do."""

import pytest

from tabletop.advice.put_back import put_back
from tabletop.advice.rebuild_checklist import rebuild_list
from tabletop.engine.events import Defeat
from tabletop.narration.steps import worded_together
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.gate_repair import repair_gate
from tabletop.rules.economy.prep import select_units
from tabletop.rules.flow.waves import play_wave
from tabletop.rules.pieces.riders import mount
from tabletop.rules.pieces.zones import fetch, leave_game
from tabletop.rules.talents.summoning import summon_onto
from tabletop.rules.wording import pile_name
from tests.scenarios import test_graft_coop_2, test_uprising_6
from tests.scenarios.uprising_coop_support import set_up, to_the_end, turn_of
from tests.support import answer, keys, place, scenario, start, table, told, until

LANE = """
hexes: {path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]], forest: [[1, -1]], mountain: [[4, -1]]}
factions:
  grovetenders: {ai: true, gate: [6, 0], mark: graft}
  narora: {ai: true, gate: [3, 1], mark: graft}
  graft: {mark: grovetenders}
pieces:
  - {id: nucleus, chip: nucleus, owner: graft, at: [0, 0]}
turn: graft
"""


def lines(game):
    return [line for step in told(game) for line in (step.text, *step.lines)]


def saying(game, words):
    return [line for line in lines(game) if words in line]


def staged(game):
    """What has been put out so far is not told."""
    game.take_changes()
    game.journal.drain()
    return game


def followers():
    return to_the_end(test_uprising_6.mustered("nomad", "convict", "emissary"))


def test_a_hex_that_holds_a_stack_is_no_chip():
    game = followers()
    assert saying(game, "Group Londil’s Minions on hex B")
    assert [step.text for step in rebuild_list(game) if "ex B" in step.text] == ["Waiting on hex B"]

    to_the_end(turn_of(game, "followers"))
    assert saying(game, "Hex B is open")
    assert not [line for line in lines(game) if line.lower().startswith(("place hex", "remove hex"))]


def test_the_next_minion_of_londils_group_is_uncovered_and_never_flipped():
    game = to_the_end(turn_of(followers(), "followers"))
    top = test_uprising_6.group(staged(game))
    unseen = start(game, defeat(top, Defeat(top.at))).copy()
    answer(game, "emissary")

    assert saying(game, "Remove Nomad · to the stack of Londil’s Minions")
    assert saying(game, "Uncover the next minion") and saying(game, "Emissary: set to ♥4")
    undone = [line for step in worded_together(unseen, put_back([game], unseen)) for line in step.lines]
    assert undone and not [line for line in lines(game) + undone if "Flip" in line or "Hidden" in line]


@pytest.mark.parametrize(
    ("pile", "called"),
    [
        ("market", "the market stack"),
        ("market-discard", "the market discard"),
        ("defeated-heroes", "the defeated heroes"),
        ("londils-heroes", "the stack of Londil’s Heroes"),
        ("londils-group-2", "Londil’s group of wave 2"),
        ("heirs-earthscapes", "the Heirs’ earthscapes"),
    ],
)
def test_a_pile_has_a_name(pile, called):
    assert pile_name(scenario("uprising-6"), pile) == called


def test_a_rider_whose_host_falls_stays_put():
    game = table(LANE)
    host, conduit = place(game, "rotten-worms", "graft", (2, 0)), place(game, "conduit", "narora", (3, 0))
    mount(game, conduit, host)
    start(staged(game), defeat(host, Defeat(host.at)))

    assert saying(game, "Conduit stays on its hex") and not saying(game, "Move Conduit")


def test_a_chip_is_removed_from_under_a_named_spire():
    game = table(LANE)
    spire, _ = (place(game, "cytosol", "graft", at) for at in ((4, -1), (1, -1)))
    worms = fetch(game, "graft", "rotten-worms")
    game.relocate(worms, "under")
    game.update(spire, upgrades=[worms.id])
    start(staged(game), defeat(spire, Defeat(spire.at)))

    assert saying(game, "Remove Rotten Worms · from under Cytosol on the mountain; to your barracks")


def test_a_summoned_minion_goes_on_top_of_its_summoner():
    game = table(LANE)
    taproot = place(game, "taproot", "grovetenders", (3, 0))
    start(staged(game), summon_onto(taproot, "war-briar"))

    (placed,) = saying(game, "Place War Briar")
    assert placed.startswith("Place War Briar · on top of Taproot;") and placed.count("Taproot") == 1


def test_a_line_does_not_repeat_the_start_of_its_headline():
    game = answer(start(test_graft_coop_2.prepared(1, at_table=True), play_wave()), 10)

    assert saying(answer(game, keys(game)[0]), "Place earthscape") == ["Place earthscape 10 on E"]


def test_a_minion_that_leaves_every_side_is_a_landmark_minion():
    game = until(start(scenario("uprising-2")), "market")

    assert saying(game, "Burnout is a landmark minion now") and not saying(game, "no side")


@pytest.mark.parametrize(
    ("faction", "line"),
    [("graft", "Count out 3 health for Nucleus"), ("narora", "The Narora’s gate: add 3 health")],
)
def test_a_repaired_gate_has_a_line_for_its_health(faction, line):
    game = table(LANE)
    leave_game(game, game.piece("nucleus"))
    game.update(game.faction(faction), gate_health=0)

    assert saying(start(staged(game), repair_gate(faction)), line)


@pytest.mark.parametrize(
    ("chapter", "faction", "headline"),
    [(1, "uprising", "Put your stack on"), (6, "heirs", "Put the Heirs’ stack on")],
)
def test_a_stack_is_yours_only_with_one_player(chapter, faction, headline):
    game = until(start(set_up(chapter), select_units(faction)), "prep")
    free = next(option for option in game.prompt.legal() if option.verb == "select")

    assert saying(answer(game, free.key, "done"), headline)
