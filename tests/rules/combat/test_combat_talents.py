"""Combat talents whose effect outlasts a turn, or lies off the map. The rest are position files."""

import pytest

from tabletop.engine.hooks import Hooks
from tabletop.rules.combat.attack import attack
from tabletop.rules.economy.prep import select_units
from tabletop.rules.economy.spires import construct
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import close_phase
from tabletop.rules.talents.on_defeat import captives
from tests.support import answer, blocked, finish, keys, log, start, table

BOARD = """
hexes:
  path: [[0, 0], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]]
  plains: [[2, -1], [3, -1], [2, 1]]
wells: [[2, -1]]
"""


def board(*pieces, me="", ai="", person="brawnen", opponent="grovetenders"):
    factions = f"{person}: {{gate: [-1, 0], {me}}}, {opponent}: {{ai: true, gate: [6, 0], {ai}}}"
    listed = ", ".join(f"{{{piece}}}" for piece in pieces)
    return table(f"{BOARD}turn: {person}\nfactions: {{{factions}}}\npieces: [{listed}]")


def play(game, faction):
    return finish(start(game, take_turn(faction)))


def fight(game, attacker, target):
    return start(game, attack(game.piece(attacker), game.piece(target)))


def victims(number):
    hexes = ([1, 0], [0, 0], [4, 0], [5, 0])[:number]
    return [f"id: m{n}, chip: battleborn, owner: brawnen, at: {at}, health: 1" for n, at in enumerate(hexes)]


CAPTOR = "id: v, chip: vineherald, owner: grovetenders, at: [3, 0], promoted: true"


def test_the_ai_captures_at_most_three_minions_from_a_faction():
    game = board(CAPTOR, *victims(4))
    for n in range(4):
        fight(game, "v", f"m{n}")

    assert [captive.id for captive in captives(game, "grovetenders")] == ["m0", "m1", "m2"]
    assert game.piece("m3").zone == "barracks"
    shown = [
        line for r in game.hooks(Hooks.status, "grovetenders") for line in r.status(game, "grovetenders")
    ]
    assert shown == ["Captives: Battleborn, Battleborn and Battleborn"]


def test_heroes_are_not_captured():
    game = fight(board(CAPTOR, "id: h, chip: awsh, owner: brawnen, at: [1, 0], health: 1"), "v", "h")

    assert game.piece("h").zone == "gone"


@pytest.mark.parametrize("gate_health", [10, 1])
def test_damaging_the_gate_frees_captives_even_once_their_captor_is_gone(gate_health):
    rescuer = "id: r, chip: aegis, owner: brawnen, at: [5, 0], figures: {attack: 4, health: 9}"
    game = fight(board(CAPTOR, *victims(1), rescuer, ai=f"gate_health: {gate_health}"), "v", "m0")
    fight(game, "r", "v")
    assert (game.piece("v").zone, game.piece("m0").zone) == ("barracks", "aside")

    play(game, "brawnen")

    assert game.piece("m0").zone == "barracks"


@pytest.mark.parametrize(("choice", "zone"), [("yes", "aside"), ("no", "barracks")])
def test_a_player_may_capture_and_is_rewarded_either_way(choice, zone):
    game = board(CAPTOR, *victims(1), person="grovetenders", opponent="brawnen")

    answer(fight(game, "v", "m0"), choice)

    assert game.piece("m0").zone == zone
    assert game.faction("grovetenders").source == 2


def test_ai_rooted_must_move_on_the_next_turn_and_can_then_root_again():
    game = board(
        "id: o, chip: ogregrowth, owner: grovetenders, at: [3, 0], figures: {movement: 1}",
        "id: s, chip: lance-launcher, owner: brawnen, at: [3, -1], upgrades: [range, range, range, range]",
    )

    assert [play(game, "grovetenders").piece("o").at for _ in range(4)] == [(3, 0), (2, 0), (2, 0), (1, 0)]


def test_a_player_cannot_use_rooted_twice_running():
    game = board(
        "id: o, chip: ogregrowth, owner: brawnen, at: [2, 0]",
        "id: s, chip: lance-launcher, owner: brawnen, at: [2, -1]",
    )
    finish(answer(start(game, take_turn("brawnen")), "rooted"))
    assert game.piece("o").at == (2, 0)

    start(game, take_turn("brawnen"))

    assert not any(key.startswith("rooted") for key in keys(game))
    assert finish(game).piece("o").at == (4, 0)


def test_ai_improve_works_once_a_wave():
    game = board(
        "id: f, chip: fashioner, owner: grovetenders, at: [4, 0], figures: {movement: 1}",
        "id: s, chip: reetall, owner: grovetenders, at: [3, -1]",
    )

    play(play(game, "grovetenders"), "grovetenders")

    assert game.piece("f").at == (2, 0)
    assert game.piece("s").upgrades == ["attack", "range", "attack"]


def test_reap_works_beside_an_empty_well_once_a_wave():
    game = board(
        "id: h, chip: awsh, owner: brawnen, at: [2, 0], equipment: [mini-harvester]",
        "id: x, chip: grizzled-oak, owner: grovetenders, at: [5, 0]",
    )
    finish(answer(start(game, take_turn("brawnen")), "reap", 5))
    assert game.faction("brawnen").source == 5

    assert not any(key.startswith("reap") for key in keys(start(game, take_turn("brawnen"))))


def test_a_missile_is_never_aimed_at_its_own_side_unasked():
    game = board(
        "id: h, chip: awsh, owner: brawnen, at: [0, 0], equipment: [stave-of-anvasse]",
        "id: m, chip: battleborn, owner: brawnen, at: [1, 0]",
        "id: x, chip: grizzled-oak, owner: grovetenders, at: [5, 0]",
        me="source: 2",
    )

    answer(start(game, take_turn("brawnen")), "magic-like-missile")

    assert keys(game) == ["m"]
    assert game.piece("m").health == 3


def test_hidden_armor_goes_to_the_market_discard():  # GEAR-9, R43
    game = board(
        "id: h, chip: awsh, owner: brawnen, at: [2, 0], equipment: [concealed-plate]",
        "id: x, chip: grizzled-oak, owner: grovetenders, at: [3, 0]",
    )

    answer(fight(game, "x", "h"), "yes")

    assert (game.piece("h").health, game.piece("h").gear) == (3, [])
    assert game.pile("market-discard") == ["concealed-plate"]
    assert fight(game, "x", "h").piece("h").health == 1


def test_the_ai_discards_hidden_armor_against_the_first_damage():
    game = board(
        "id: h, chip: ybanthe, owner: grovetenders, at: [2, 0], equipment: [concealed-plate]",
        "id: m, chip: battleborn, owner: brawnen, at: [1, 0]",
    )

    fight(game, "m", "h")

    assert (game.piece("h").health, game.piece("h").gear) == (5, [])


def test_a_spire_with_directional_attack_is_aimed_when_it_is_constructed():
    game = board()
    chip = next(c for c in game.kit.chips.values() if "Directional Attack" in c.basic.talents)
    start(game, construct("brawnen", chip.id, (2, -1), free=True))
    if game.prompt.question == "upgrade-order":
        answer(game, game.prompt.default)
    assert sorted(keys(game)) == ["1,0", "2,0", "3,-1"]

    spire = answer(game, "2,0").occupant((2, -1))

    assert "Point its arrow at the path" in log(game)
    assert [line for rule in game.hooks(Hooks.remarks, spire) for line in rule.remarks(game, spire)]


def test_a_summon_in_mid_move_ends_the_move():  # AI-WAVE-11
    game = board(
        "id: t, chip: taproot, owner: grovetenders, at: [4, 0], health: 2",
        "id: l, chip: cebyssa, at: [2, 1]",
    )

    top = play(game, "grovetenders").occupant((3, 0))

    assert (top.promoted, top.under, game.state.moving) == (True, ["t"], "")


@pytest.mark.parametrize(
    ("faction", "refuses", "serves"),
    [("brawnen", "zerker-rebel", "omen-rider"), ("heirs", "omen-rider", "zerker-rebel")],
)
def test_a_merc_cannot_be_selected_by_the_faction_it_is_against(faction, refuses, serves):
    game = board(person=faction)
    unwilling, willing = game.create(refuses, faction), game.create(serves, faction)
    game.update(game.state, phase="prep")

    start(game, select_units(faction))

    assert "will not fight" in blocked(game, f"add:{unwilling.id}")
    assert f"add:{willing.id}" in keys(game)


@pytest.mark.parametrize(
    ("faction", "stack", "groups"),
    [
        (
            "brawnen",
            "{id: a, chip: omen-rider}, {id: z, chip: zerker-rebel, under: [{id: b, chip: aegis}]}",
            [["omen-rider"], ["nomad", "aegis"]],
        ),
        ("heirs", "{id: a, chip: joust, under: [{id: z, chip: omen-rider}]}", [["joust", "nomad"]]),
    ],
)
def test_r63_the_ai_replaces_an_unwilling_merc_with_the_top_merc_minion(faction, stack, groups):
    game = board(person="grovetenders", opponent=faction, ai=f"stack: [{stack}]")
    game.put("market", "convict", "nomad", "londil", "babel")

    assert keys(start(game, close_phase("prep"))) == ["convict", "nomad"]
    answer(game, "nomad")

    tops = [game.piece(top) for top in game.state.stacks[0].units]
    assert [[top.chip, *(game.piece(other).chip for other in top.under)] for top in tops] == groups
    assert tops[-1].health == 3
    assert game.pile("market-discard") == [game.piece("z").chip]
    assert "nomad" not in game.pile("market")
