"""Movement talents that reach beyond one turn, or into Prep."""

import pytest

from tabletop.engine.events import Defeat, Hit
from tabletop.engine.hooks import Hooks
from tabletop.fixes.flow import fix_skip
from tabletop.rules.combat.damage import deal
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.market import EARTHSCAPES
from tabletop.rules.economy.prep import select_units
from tabletop.rules.pieces.zones import send_back
from tests.rules.lanes import FOE, HERO, RESERVE, begin, lane
from tests.support import answer, blocked, finish, keys, play_until, start, table

GRAVES = "aside"  # where a person’s defeated Naroran units go


def prep(*chips):
    stack = ", ".join(f"{{id: u{index}, chip: {chip}}}" for index, chip in enumerate(chips))
    return start(lane(mine=f"stack: [{stack}]"), select_units("brawnen"))


@pytest.mark.parametrize(("side", "talent"), [("false", "Stubborn"), ("true", "Lone Wolf")])
def test_a_forsaken_cannot_be_grouped(side, talent):
    assert blocked(prep("battleborn", f"forsaken, promoted: {side}"), "group:u1").startswith(talent)


@pytest.mark.parametrize("side", ["false", "true"])
def test_r55_the_ai_can_group_a_forsaken(side):
    game = lane(f"id: x, chip: forsaken, owner: grovetenders, at: [3, 0], promoted: {side}")
    assert not game.forbids(game.piece("x"), "group")


def test_transport_needs_exactly_one_passenger_who_may_be_slower():
    game = prep("source-siege", "aegis, promoted: true", "battleborn")
    assert "exactly 1 minion" in blocked(game, "done")
    assert not blocked(answer(game, "group:u1"), "done")
    assert "exactly 1 minion" in blocked(answer(game, "group:u2"), "done")


def test_the_ai_needs_no_passenger_for_transport():
    game = lane("id: x, chip: source-siege, owner: grovetenders, at: [3, 0]")
    assert not game.hooks(Hooks.forbids_group, game.piece("x"))


def test_transport_carries_no_hero():
    assert blocked(prep("source-siege", "awsh"), "group:u1")


def test_back_to_the_future_is_once_a_wave():
    game = begin(lane(f"{HERO}, at: [0, 0], equipment: [time-vials]", theirs=RESERVE))
    finish(answer(game, "done", "back-to-the-future"))
    play_until(begin(game), lambda game: game.prompt.offers)
    assert game.prompt is None


def test_spire_shot_makes_the_spire_inactive():
    spire = "id: s, chip: lance-launcher, owner: brawnen, at: [2, 1]"
    drang = "id: h, chip: drang, owner: brawnen, at: [2, 1], promoted: true"
    game = lane(drang, spire, f"{FOE}, at: [4, 0]")
    finish(begin(game, "grovetenders"))  # which fails if the spire rolls
    assert (game.piece("s").upgrades, game.piece("h").health) == (["attack", "range"], 4 - 2)
    assert not game.rules(game.piece("s"))


def seized(chip, talent):
    unit = f"id: a, chip: {chip}, owner: narora, at: [2, 0], figures: {{health: 3, attack: 0, movement: 2}}"
    game = begin(lane(unit, f"{FOE}, at: [3, 0]", me="narora"), "narora")
    return finish(answer(game, talent))


def hurt(game, unit, damage):
    return finish(start(game, deal(game.piece(unit), Hit(unit, damage))))


def test_a_possessed_minion_marches_for_its_new_side():
    game = seized("medium", "possess")
    assert finish(begin(game, "narora")).piece("x").at == (4, 0)


def test_the_host_reverts_unhurt_when_its_possessor_runs_out_of_health():
    game = hurt(seized("medium", "possess"), "x", 2)
    host, possessor = game.piece("x"), game.piece("a")
    assert (host.owner, host.health, possessor.health) == ("narora", 6, 1)
    hurt(game, "x", 9)
    assert (host.owner, host.health, host.at, possessor.zone) == ("grovetenders", 6, (3, 0), GRAVES)


def test_the_hosts_defeat_falls_on_its_possessor():
    game = seized("medium", "possess")
    finish(start(game, defeat(game.piece("x"), Defeat((3, 0)))))
    assert [game.piece(unit).zone for unit in "xa"] == ["map", GRAVES]


def test_a_host_that_is_sent_back_goes_to_its_own_barracks():
    game = seized("medium", "possess")
    finish(start(game, send_back(game.piece("x"))))
    found = [(game.piece(unit).owner, game.piece(unit).zone) for unit in "xa"]
    assert found == [("grovetenders", "barracks"), ("narora", "barracks")]


def test_stasis_holds_a_minion_for_one_turn_and_cannot_be_used_on_stepping_off():
    game = seized("conduit", "stasis")
    assert finish(begin(game, "grovetenders")).piece("x").at == (3, 0)
    game.create("treed", "grovetenders", zone="map", at=(5, 0), health=4)
    play_until(begin(game, "narora"), lambda game: game.prompt.offers)
    assert game.prompt is None
    assert (game.piece("a").at, game.piece("x").idle) == ((4, 0), "")


def test_stasis_leaves_its_bearer_on_the_hex_when_the_pinned_minion_falls():
    game = hurt(seized("conduit", "stasis"), "a", 6)
    unit = game.piece("a")
    assert (unit.at, unit.host, unit.health, game.piece("x").zone) == ((3, 0), "", 3, "barracks")


def test_ai_quantum_dark_falls_back_on_a_refractor():
    game = table("""
        hexes: {path: [[0, 0], [1, 0]], water: [[0, 1]]}
        factions: {narora: {ai: true, gate: [-1, 0]}, heirs: {gate: [2, 0]}}
        pieces:
          - {id: a, chip: drift, owner: narora, at: [0, 0]}
          - {id: s, chip: minaret, owner: heirs, at: [0, 1]}
        turn: narora
    """)
    for spare in [
        piece for piece in game.pieces("narora", "barracks") if piece.chip in ("monolant", "portal")
    ]:
        game.delete(spare)
    assert finish(begin(game, "narora")).occupant((0, 1)).chip == "refractor"


def distorting(*earthscapes):
    game = table("""
        hexes: {path: [[0, 0], [1, 0], [2, 0]], water: [[1, 1], [0, 2], [1, 2]]}
        factions:
          narora: {gate: [-1, 0]}
          brawnen: {ai: true, gate: [3, 0], stack: [{id: x, chip: battleborn}]}
        pieces: [{id: h, chip: anjebin, owner: narora, at: [1, 0]}]
        turn: narora
    """)
    game.put(EARTHSCAPES, *earthscapes)
    return answer(begin(game, "narora"), "matter-distortion")


def test_matter_distortion_does_nothing_if_its_draw_is_skipped():
    game = distorting("9", "10")
    game.interrupt(fix_skip())
    assert (game.state.earthscapes, game.piece("h").promoted) == ([], False)


def test_matter_distortion_lays_the_top_earthscape_and_promotes():
    game = distorting("9")
    answer(game, keys(game)[0])
    assert {at for at, cell in game.board.cells.items() if cell.tile == 9} == {(1, 1), (0, 2), (1, 2)}
    assert game.piece("h").promoted
    assert not game.pile(EARTHSCAPES)
