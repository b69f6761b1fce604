"""The Uprising's advancements and their dice, where they outlast one turn. Positions cover the rest."""

import pytest

from tabletop.engine.hooks import Hooks
from tabletop.rules.economy.market import MARKET, market_turns, own_offerings
from tabletop.rules.economy.resources import RELICS
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.pieces.stats import capacity
from tests.support import answer, blocked, finish, keys, log, start
from tests.uprising_support import (
    build_phase,
    market_phase,
    mercs,
    next_cp,
    our_turn,
    piece,
    prep_phase,
    road,
    stock,
    us,
)

OWN = own_offerings("uprising")
DEFENDER = piece("d", "militia-defender", (2, 0))
ROUSER = piece("s", "rubble-rouser", (1, -1), extra="upgrades: [attack, range, range]")


def having(advancement, *pieces, source=0, **more):
    return road(*pieces, uprising=f"source: {source}, advancements: [{advancement}]", **more)


def end_wave(game):
    game.state.agenda.clear()
    finish(start(game, *game.reactions(Hooks.wave_ended)))
    game.forget("wave")
    return game


def shown(game, hook, subject):
    return [
        line for rule in game.hooks(hook, subject) for line in getattr(rule, hook.__name__)(game, subject)
    ]


def equippable(game):
    return {option.piece for option in game.prompt.legal() if option.key.startswith("equip-")}


@pytest.mark.parametrize("face", ["minion", "hero", "spire", "equipment"])
@pytest.mark.parametrize("chip", ["convict", "baza", "babel", "time-vials"])
def test_the_signing_bonus_die_pays_for_a_matching_purchase(face, chip):
    game = market_phase(stock(having("rogue-garrison-1"), at_table=True))

    answer(game, "signing-bonus", face, f"buy:{chip}", "pass")

    assert next_cp(game) == (1 if game.kit.chips[chip].kind == face else 0)


def test_the_signing_bonus_is_rolled_once_and_pays_once_even_in_the_draft():
    game = answer(market_phase(stock(having("rogue-garrison-1"), at_table=True)), "signing-bonus", "hero")
    assert game.prompt.offers == []
    assert "Signing bonus die: Merc hero" in shown(game, Hooks.status, "uprising")

    answer(game, "buy:babel", "buy:roa", "buy:baza", "pass")

    assert next_cp(game) == 1


@pytest.mark.parametrize("at_table", [False, True])
def test_loyalist_initiative_draws_two_chips_at_once_and_refills_them(at_table):
    game = build_phase(stock(having("rogue-garrison-1", source=3), at_table=at_table))

    finish(answer(game, "advance:rogue-garrison-2", "roa", "nomad"))
    assert game.pile(OWN) == ["nomad", "roa"]

    answer(market_phase(game), "buy:roa", "londil", "done")
    assert (mercs(game), game.pile(OWN)) == (["roa"], ["londil", "nomad"])
    assert "buy:londil" in keys(game)


def test_loyalist_chips_are_refreshed_with_the_market_and_in_the_draft():
    game = stock(having("rogue-garrison-2"), at_table=True)
    game.put(OWN, "lostomire", "barybrund")

    answer(market_phase(game, refresh=True), "roa", "nomad", "pass", "refresh", "babel", "baza")

    assert game.pile(OWN) == ["babel", "baza"]
    assert game.pile("market-discard") == ["barybrund", "lostomire", "nomad", "roa"]


@pytest.mark.parametrize("at_table", [False, True])
def test_nobody_else_can_buy_a_loyalist_chip(at_table):
    game = stock(having("rogue-garrison-2", heirs="source: 9"), at_table=at_table)
    game.take(MARKET, "roa")
    game.put(OWN, "roa")

    start(game, market_turns("heirs"))

    assert "buy:baza" in keys(game)
    assert "buy:roa" not in keys(game)


def test_black_market_equips_a_selected_minion_with_one_piece():
    game = prep_phase(
        having("rogue-garrison-3, headquarters-3", DEFENDER, source=9), "time-vials", "mini-harvester"
    )

    assert equippable(answer(game, "add:militia-ranger")) == {"militia-ranger-1"}
    assert equippable(answer(game, "equip-time-vials")) == set()


def test_almlew_infrastructure_gives_2_cp_in_every_prep_phase():
    game = having("headquarters-1")

    assert [next_cp(game), next_cp(end_wave(game))] == [2, 2]


@pytest.mark.parametrize("wave", [1, 2])
def test_advance_team_allows_three_heroes(wave):
    game = prep_phase(having("headquarters-2", wave=wave), "roa", "baza", "londil")

    answer(game, "add:netorut", "add:roa", "add:baza")

    assert "only 3 heroes" in blocked(game, "add:londil-1")


def test_conquest_protocols_fits_two_pieces_to_a_hero_on_the_map():
    game = having("headquarters-3", piece("n", "netorut", (1, 0)), source=9)

    answer(
        prep_phase(game, "time-vials", "mini-harvester", "makeshift-wings"), "equip-time-vials", "equip-mini"
    )

    assert (len(game.piece("n").gear), us(game).source, equippable(game)) == (2, 4, set())


def victim(chip, owner="heirs", **figures):
    return piece("e", chip, (3, 0), owner, "health: 1", **figures)


@pytest.mark.parametrize(("health", "cp"), [(5, 1), (4, 0)])
def test_low_risk_op_needs_a_greater_health_stat(health, cp):
    game = finish(our_turn(having("covert-ops-1a", DEFENDER, victim("joust", health=health))))

    assert game.piece("e").zone == "barracks"
    assert us(game).advancements == ([] if cp else ["covert-ops-1a"])
    assert [next_cp(game), next_cp(game)] == [cp, 0]


def test_low_risk_op_counts_a_retaliation_but_not_a_spire():
    game = having("covert-ops-1a", DEFENDER, victim("joust", health=5))
    assert next_cp(finish(start(game, take_turn("heirs")))) == 1

    game = start(having("covert-ops-1a", ROUSER, victim("joust", health=5)), take_turn("heirs"))
    assert finish(answer(game, "1")).piece("e").zone == "barracks"
    assert next_cp(game) == 0


@pytest.mark.parametrize(
    ("ours", "theirs", "cp"),
    [("militia-defender", "keem", 3), ("militia-defender", "joust", 0), ("netorut", "keem", 0)],
)
def test_high_risk_op_needs_a_minion_to_defeat_a_hero(ours, theirs, cp):
    game = finish(our_turn(having("covert-ops-1b", piece("d", ours, (2, 0)), victim(theirs))))

    assert game.piece("e").zone != "map"
    assert (next_cp(game), bool(us(game).advancements)) == (cp, not cp)


def test_covert_ops_are_bought_in_any_order_and_last_one_wave():
    game = build_phase(road(uprising="source: 4"))

    answer(game, "advance:covert-ops-1c", "advance:covert-ops-1b", "advance:covert-ops-1a")

    assert len(us(game).advancements) == 3
    assert us(end_wave(game)).advancements == []


def test_infiltration_op_shuts_a_structure_for_the_next_wave_alone():
    heirs = "source: 20, advancements: [sanctuary-1, stables-1]"
    game = our_turn(having("covert-ops-1c", piece("d", "militia-defender", (4, 0), movement=1), heirs=heirs))

    def in_use():
        return set(game.faction_rules(game.faction("heirs"))) & {"unified-front", "harrier-training"}

    finish(answer(game, "infiltration-op", "heirs/Sanctuary"))
    assert (game.piece("d").zone, len(in_use())) == ("gone", 2)

    build_phase(end_wave(game))
    assert in_use() == {"harrier-training"}
    assert blocked(game, "advance:sanctuary-2") == "Sanctuary cannot be used this wave."
    assert "Sanctuary is shut this wave" in shown(game, Hooks.status, "heirs")

    end_wave(game)
    assert len(in_use()) == 2


def with_bounty(face, *others, on="e"):
    """The die goes on a weak joust, whose reward is 2 Source, out of the defender's reach."""
    game = having("thieves-den-3", piece("d", "militia-defender", (0, 0)), victim("joust"), *others)
    answer(our_turn(game), "bounty:reward", face, on)
    assert "bounty:reward" not in keys(game)
    finish(game).relocate(game.piece("d"), "map", (2, 0))
    return game


@pytest.mark.parametrize(
    ("face", "answers", "gains"),
    [
        ("double", [], (4, 0, 0)),
        ("source-or-cp", ["source"], (6, 0, 0)),
        ("source-or-cp", ["cp"], (2, 2, 0)),
        ("relic", ["keep"], (2, 0, 1)),
    ],
)
def test_the_reward_die_adds_to_the_units_own_reward(face, answers, gains):
    game = finish(answer(our_turn(with_bounty(face)), *answers))

    assert (us(game).source, next_cp(game), us(game).notes.get(RELICS, 0)) == gains


def test_the_reward_die_pays_nothing_when_another_faction_defeats_its_unit():
    game = with_bounty("relic", on="d")
    game.update(game.piece("d"), health=1)

    finish(start(game, take_turn("heirs")))

    assert game.piece("d").zone == "barracks"
    assert "Bounty: take" not in log(game)


def test_a_bounty_on_an_own_unit_pays_cp_but_never_source():
    game = with_bounty(
        "source-or-cp", piece("f", "militia-ranger", (3, -1), extra="health: 1", attack=0), on="f"
    )

    finish(answer(our_turn(game), "advance", "infighting", "d>f"))

    assert (us(game).source, next_cp(game)) == (0, 2)


def test_the_reward_die_stays_until_it_is_rolled_in_a_later_wave():
    game = end_wave(with_bounty("relic"))
    game.relocate(game.piece("d"), "map", (0, 0))
    assert shown(game, Hooks.remarks, game.piece("e")) == ["Reward die: Relic"]

    answer(our_turn(game), "bounty:reward", "double", "d")

    assert shown(game, Hooks.remarks, game.piece("e")) == []


def test_trade_secrets_returns_a_merc_spire_to_the_barracks():
    game = having("reconstruction-labs-1", piece("s", "babel", (1, -1), extra="upgrades: [attack]"), DEFENDER)
    game.update(game.state, unconfirmed=True)

    answer(our_turn(game), "trade-secrets", "s")

    assert (mercs(game), us(game).source, game.piece("s").upgrades) == (["babel"], 3, [])


def scavenge():
    theirs = piece("t", "refuge", (2, -1), "heirs", "upgrades: [range, fortification]")
    attacker = piece("d", "elite-duelist", (2, 0), talents=["Assault"])
    return finish(our_turn(having("reconstruction-labs-2", ROUSER, theirs, attacker)))


def test_scavenger_teams_keeps_the_last_upgrade_and_fits_it_free_past_capacity():
    game = scavenge()
    assert "Scavenged upgrades: range" in shown(game, Hooks.status, "uprising")

    answer(build_phase(game), "upgrade:s:scavenged-range")

    assert (game.piece("s").upgrades, us(game).source) == (["attack", "range", "range", "range"], 3)
    assert not any("scavenged" in key for key in keys(game))


def test_a_scavenged_upgrade_can_be_fitted_with_a_limited_build():
    game = scavenge()

    answer(our_turn(game), "limited-build:upgrade", "upgrade:s:scavenged-range")

    assert len(game.piece("s").upgrades) == 4


@pytest.mark.parametrize("rolled", [1, 2, 3])
def test_the_spire_capacity_die_adds_room_at_2_source_each_for_one_wave(rolled):
    game = answer(
        build_phase(having("reconstruction-labs-3", ROUSER, source=20)),
        "retrofit-workshop:spire-capacity",
        rolled,
    )
    assert game.prompt.offers == []

    answer(game, *["upgrade:s:attack"] * rolled)

    assert us(game).source == 20 - 2 * rolled
    assert "capacity" in blocked(game, "upgrade:s:attack")
    assert capacity(end_wave(game), game.piece("s")) == 3


def test_upgrade_plans_takes_1_off_the_workshops_price():
    ruins = piece("s", "rebuilt-ruins", (1, -1), extra="upgrades: [attack, range, range]")
    game = build_phase(having("reconstruction-labs-3", ruins, source=5))

    answer(game, "retrofit-workshop", 1, "upgrade:s:attack")

    assert us(game).source == 4


def test_rolling_the_spire_capacity_die_takes_a_turn_in_the_build_phase():
    game = build_phase(having("reconstruction-labs-3", ROUSER, source=9, heirs="source: 9"))

    assert answer(game, "retrofit-workshop", 1).prompt.faction == "heirs"
