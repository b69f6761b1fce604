import pytest
from msgspec.structs import replace

from tabletop.rules.economy.build_phase import gain_advancement
from tabletop.rules.pieces.kinds import spires_of
from tabletop.rules.pieces.riders import riders_of
from tabletop.rules.pieces.stats import movement
from tests.staging import chips_of, offering, owning, staged
from tests.support import answer, blocked, keys, play_until, until

# Keeps the Heirs out of campfire without ever arriving.
SENTRY = {"chip": "awsh", "owner": "brawnen", "at": (9, 0)}


def heirs(*advancements, source=0, **staging):
    return owning(staged({"cp": 9}, {"cp": 9}, **staging), "heirs", *advancements, source=source)


def test_graduation_unlocks_the_minaret_and_the_regal_lookout():
    game = until(heirs(source=10), "build")
    assert [key for key in keys(game) if "construct" in key] == ["construct:refuge", "construct:high-rise"]
    answer(game, "advance:academy-peak-1")
    assert {"construct:minaret", "construct:regal-lookout"} <= set(keys(game))
    assert game.faction("heirs").source == 6


def test_elfinkaze_are_never_selected():
    assert not [option for option in until(heirs(), "prep").prompt.options if "elfinkaze" in option.key]


def test_savvy_negotiator_sells_one_purchase_a_wave():
    game = until(heirs("gateport-1", barracks={"heirs": ["nomad", "babel"]}), "prep")
    answer(game, "savvy-negotiator", "babel")
    assert (game.faction("heirs").source, game.pile("market-discard")) == (4, ["babel"])
    assert "savvy-negotiator" not in keys(game)


def test_savvy_negotiator_sells_an_earthscape_too():
    game = until(heirs("gateport-1", source=2), "market")
    (tile,) = game.pile("earthscape-on-offer")
    answer(until(answer(game, f"buy:{tile}"), "prep"), "savvy-negotiator")
    assert (game.faction("heirs").source, game.pile("earthscapes-discard")) == (4, [tile])


def test_market_freeze_hides_two_offerings_from_a_later_player_until_the_phase_ends():
    game = offering(heirs("gateport-2", players=("heirs", "narora")), "nomad", "roa", "babel", "convict")
    owning(game, "narora", source=9)
    answer(until(game, "market-freeze"), "yes", "nomad", "roa")
    assert game.prompt.faction == "narora"
    assert "face down" in blocked(game, "buy:nomad")
    assert [key for key in keys(game) if key.removeprefix("buy:") in game.kit.chips] == [
        "buy:convict",
        "buy:babel",
    ]
    assert "wave.frozen" not in until(game, "build").faction("heirs").notes


def test_market_freeze_reaches_the_uprisings_own_offerings():
    """Loyalist Initiative's chips are part of the offerings."""
    game = offering(heirs("gateport-2", players=("heirs", "uprising")), "nomad", "roa", "babel", "convict")
    owning(game, "uprising", "rogue-garrison-2")
    apart = until(game, "market-freeze").pile("uprising-offerings")[0]
    answer(game, "yes", apart, "roa")
    assert "face down" in blocked(game, f"buy:{apart}")


def test_market_freeze_is_not_asked_when_nobody_is_left_to_buy():
    game = answer(until(heirs("gateport-2"), "market"), "pass")
    assert (
        play_until(game, lambda g: g.prompt.question in ("market-freeze", "prep")).prompt.question == "prep"
    )


def test_sight_unseen_takes_the_top_chip_for_2_and_leaves_the_usual_purchase():
    game = until(offering(heirs("gateport-3", source=4), "nomad", "roa", "babel"), "market")
    answer(game, "sight-unseen", "elite-duelist")
    assert "sight-unseen" not in keys(game)
    answer(game, "buy:nomad")
    assert {"elite-duelist", "nomad"} <= set(chips_of(game, "heirs", "barracks"))
    assert game.faction("heirs").source == 0
    assert "elite-duelist" not in game.pile("market")


@pytest.mark.parametrize(("face", "cp"), [(0, 9), (1, 10), (2, 11), (3, 12)])
def test_unified_front_adds_the_command_die_to_cp(face, cp):
    game = answer(until(heirs("sanctuary-1"), "command"), face)
    assert (game.prompt.question, game.faction("heirs").cp) == ("prep", cp)


def test_fortress_spires_builds_two_free_minarets_without_graduation():
    game = until(heirs("sanctuary-1", "sanctuary-2", source=3), "build")
    until(answer(game, "advance:sanctuary-3"), "prep")
    built = {spire.at: spire.chip for spire in spires_of(game, "heirs")}
    assert built == dict.fromkeys(game.board.fortress_wells, "minaret")
    assert (len(built), game.faction("heirs").source) == (2, 0)


def test_r31_fortress_spires_stops_at_the_spire_limit():
    spires = [{"chip": "babel", "owner": "heirs", "at": (q, 0)} for q in range(1, 6)]
    game = until(heirs(pieces=spires), "prep")
    game.interrupt(gain_advancement("heirs", "sanctuary-3"))
    assert len(spires_of(until(game, "prep"), "heirs")) == 6


def test_harrier_training_gives_harriers_alone_1_more_health():
    game = answer(until(heirs("stables-1"), "prep"), "add:harrier", "add:joust")
    assert (game.piece("harrier-1").health, game.piece("joust-1").health) == (3, 3)


def deployed_joust(*answers):
    game = answer(until(heirs("stables-3", pieces=[SENTRY]), "joust"), *answers, "add:joust", "done")
    return play_until(game, lambda g: g.piece("joust-1").zone == "map").piece("joust-1")


@pytest.mark.parametrize(
    ("face", "health", "upgrades"), [("health-1", 4, []), ("health-2", 5, []), ("attack", 3, ["attack"])]
)
def test_joust_training_gives_the_die_past_health_and_capacity(face, health, upgrades):
    joust = deployed_joust(face, "yes")
    assert (joust.health, joust.upgrades) == (health, upgrades)


@pytest.mark.parametrize("answers", [["blank"], ["health-2", "no"]])
def test_joust_training_gives_nothing_on_a_blank_or_when_declined(answers):
    joust = deployed_joust(*answers)
    assert (joust.health, joust.upgrades) == (3, [])


@pytest.mark.parametrize("face", [1, 2, 3])
def test_royal_nest_gives_a_fortress_spire_elfin_and_roost_for_the_wave(face):
    game = heirs("kaze-roost-3", pieces=[SENTRY])
    well = next(iter(game.board.fortress_wells))
    spire = game.create("refuge", "heirs", zone="map", at=well, upgrades=["attack"])
    answer(until(game, "build"), "royal-nest", face)
    answer(until(game, "elfin"), "elfinkaze-save")
    (elfinkaze,) = riders_of(game, spire)
    assert (elfinkaze.chip, movement(game, elfinkaze)) == ("elfinkaze-save", face)
    assert (until(game, "build").state.wave, game.rules(spire)) == (2, [])


def test_royal_nest_takes_a_build_turn():
    game = heirs("kaze-roost-3", source=9, players=("heirs", "narora"))
    owning(game, "narora", source=9)
    game.create("refuge", "heirs", zone="map", at=next(iter(game.board.fortress_wells)), upgrades=["attack"])
    answer(until(game, "build"), "royal-nest", 2)
    assert until(game, "build").prompt.faction == "narora"


def test_royal_nest_needs_a_spire_in_the_fortress():
    game = heirs("kaze-roost-3", source=9, pieces=[{"chip": "refuge", "owner": "heirs", "at": (2, -1)}])
    assert "royal-nest" not in keys(until(game, "build"))


def test_glide_stops_at_the_isle_beside_the_gate_and_air_current_transporter_does_not():
    def teleports(*advancements):
        game = heirs(*advancements, pieces=[SENTRY, {"chip": "refuge", "owner": "heirs", "at": (7, -1)}])
        for at in [(6, 0), (7, 0), (7, -1)]:
            game.board.cells[at] = replace(game.board.cells[at], group=2)
        until(answer(until(game, "prep"), "add:darb", "done"), "move")
        return {option.at for option in game.prompt.options if option.label == "Teleport"}

    assert teleports("airstrip-1") == set()
    assert teleports("airstrip-1", "airstrip-2") == {(6, 0), (7, 0)}
