"""Proposals throw nothing away, and are followed exactly as they were shown."""

import json
import random
from fractions import Fraction

import pytest

from tabletop.advice.best_turn import propose
from tabletop.advice.chances import in_words
from tabletop.advice.dangers import dangers
from tabletop.advice.proposal import follow_proposal
from tabletop.bots.heuristic import Autoplayer
from tabletop.cli.main import main
from tabletop.engine.effects import look_of
from tabletop.engine.rewinding import rewound
from tabletop.engine.state import fingerprint, freeze, thaw
from tabletop.rules.combat.step import attack_step
from tabletop.scenarios.rulebook import build_game
from tests.advice.lanes import LANE, foe, hero, spire, unit
from tests.support import place, scenario, start, turn

# Either order defeats the foe, but if the weak one goes first, the foe lives to strike back.
ORDER = LANE + unit("weak", (3, 1), 1, movement=0) + unit("strong", (2, 0), attack=3, movement=0)
ORDER += foe("foe", (3, 0), 3)


def followed(game):
    while proposal := propose(game):
        follow_proposal(game, proposal.keys)
    return game


def test_the_strong_minion_goes_first():
    game = turn(ORDER)
    proposal = propose(game)

    followed(game)

    assert (game.piece("weak").zone, game.piece("foe").zone) == ("map", "barracks")
    assert proposal.losses == ()
    assert proposal.why == "Spares Battleborn in front this turn, and defeats Taproot"


def test_a_minion_takes_the_safe_hex():
    # (3, 0) is the nearer to the mark, but there only two blanks would spare it: 1 time in 36.
    game = turn(LANE + unit("a", (2, 1), 1) + spire("s", (3, -1), "attack, attack"))
    assert game.prompt.legal()[0].at == (3, 0)

    assert dangers(game, propose(game).keys[0]) == []
    assert followed(game).piece("a").at == (3, 1)


def test_the_hero_takes_the_kill_and_the_level():
    game = turn(LANE + unit("a", (3, 1), movement=0) + hero((2, 0), movement=0) + foe("foe", (3, 0), 1))

    proposal = propose(game)

    assert [step.piece for step in proposal.steps if step.strike] == ["hero"]
    assert proposal.why == "Defeats Taproot, and levels Awsh up"


def test_a_minion_wounds_what_the_hero_then_finishes():
    game = turn(LANE + unit("a", (3, 1), movement=0) + hero((2, 0), movement=0) + foe("foe", (3, 0), 2))

    assert [step.piece for step in propose(game).steps if step.strike] == ["a", "hero"]


def test_a_hero_is_not_sent_to_its_death_by_retaliation():
    game = turn(LANE + hero((2, 0), 1, movement=0) + foe("foe", (3, 0), 3))

    assert propose(game).keys == ("done",)
    assert followed(game).piece("hero").health == 1


def test_a_heros_move_is_proposed_only_for_an_outright_gain():
    assert propose(turn(LANE + hero((1, 0)) + foe("foe", (3, 0), 3))) is None
    assert propose(turn(LANE + hero((1, 0)) + foe("foe", (3, 0), 1))).why.startswith("Defeats Taproot")

    tower = spire("s", (3, -1), "attack") + foe("far", (6, 0))
    under_fire = followed(turn(LANE + hero((3, 0), 1, attack=0) + tower))
    assert under_fire.piece("hero").at not in ((2, 0), (3, 0))


def test_a_loss_that_cannot_be_helped_is_named():
    proposal = propose(turn(LANE + unit("a", (2, 0), 1, movement=0) + foe("b", (3, 0)) + foe("c", (1, 0))))

    assert proposal.losses == ("a",)


def test_a_spire_that_counts_for_an_objective_comes_before_a_richer_kill():
    game = scenario("uprising-4")
    game.state.agenda.clear()
    game._queued.clear()
    game.update(game.state, phase="onslaught", turn="uprising", wave=1)
    outpost = next(piece for piece in game.on_map() if piece.chip == "drilling-outpost")
    game.update(outpost, upgrades=["range"])
    at = next(at for at in game.board.beside(outpost.at) if not game.occupant(at))
    beside = next(near for near in game.board.beside(at) if not game.occupant(near))
    place(game, "siege-tower", "brawnen", beside, upgrades=["range"])
    place(game, "elite-duelist", "uprising", at)
    start(game, attack_step("uprising"))

    assert propose(game).why.startswith("Counts towards objective 2")
    assert followed(game).piece(outpost.id).zone != "map"


def test_answers_that_corrected_figures_have_closed_are_asked_again():
    keys = propose(turn(LANE + unit("a", (2, 1)) + unit("b", (0, 1)) + foe("foe", (4, 0)))).keys
    game = turn(LANE + unit("a", (2, 1)) + unit("b", (0, 1), movement=2) + foe("foe", (4, 0)))

    follow_proposal(game, keys)

    assert (game.piece("a").at, game.piece("b").at) == ((3, 0), (0, 1))
    assert game.prompt.question == "move"


def table_of(game):
    return {piece.id: look_of(piece) for piece in game.state.pieces.values()}


@pytest.mark.parametrize("chapter", ["uprising-3", "graft-coop-1"])
def test_what_is_shown_is_what_is_done_even_after_a_reload(chapter):
    game, player, shown = start(scenario(chapter)), Autoplayer(random.Random(1)), 0
    while game.prompt and shown < 15:
        game.journal.drain()
        before = fingerprint(game.state)
        if not (proposal := propose(game)):
            game.answer(game.prompt.id, player.answer(game))
            continue
        assert fingerprint(game.state) == before
        assert table_of(rewound(proposal.game, proposal.told)) == table_of(game)
        reloaded = start(build_game(game.kit, thaw(freeze(game.state))))

        assert propose(reloaded).keys == proposal.keys
        follow_proposal(game, proposal.keys)
        follow_proposal(reloaded, proposal.keys)

        assert fingerprint(game.state) == fingerprint(reloaded.state)
        done = game.journal.steps
        assert table_of(rewound(game, done[len(proposal.told) :])) == table_of(proposal.game)
        assert proposal.why
        shown += 1
    assert shown == 15


def advised(tmp_path, capsys, text, command="advise"):
    (tmp_path / "turn.yaml").write_text(text)
    assert main([command, str(tmp_path / "turn.yaml"), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_advise_prints_one_of_the_legal_outcomes(tmp_path, capsys):
    advice, every = (advised(tmp_path, capsys, ORDER, command) for command in ("advise", "resolve"))

    [outcome] = advice["outcomes"]
    assert set(outcome["pieces"]) == {"weak", "strong"}
    assert (advice["start"], advice["truncated"]) == (every["start"], False)
    assert outcome["pieces"] in [other["pieces"] for other in every["outcomes"]]
    assert outcome["steps"]


def test_advise_does_not_read_the_dice_ahead(tmp_path, capsys):
    # Beside the spire it could defeat it, if it lived, which it does only on a blank.
    text = LANE + unit("a", (2, 1), 1) + spire("s", (3, -1), "attack")

    for dice in ("[0]", "[2]", "[]"):
        [outcome] = advised(tmp_path, capsys, f"dice: {dice}{text}")["outcomes"]
        assert outcome["pieces"]["a"]["at"] == [3, 1]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ORDER.replace("turn: brawnen", "turn: grovetenders"), "is an AI"),
        (LANE + unit("a", (3, 0), movement=0) + spire("s", (3, -1), "attack"), "not enough dice"),
    ],
)
def test_advise_refuses_in_one_line(tmp_path, capsys, text, cause):
    (tmp_path / "turn.yaml").write_text(text)

    assert main(["advise", str(tmp_path / "turn.yaml")]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (Fraction(1295, 1296), "almost certain"),
        (Fraction(1, 6), "1 time in 6"),
        (Fraction(27, 36), "3 times in 4"),
        (Fraction(11, 36), "about 1 time in 3"),
        (0.5, "1 time in 2"),
        (Fraction(1, 36), "very unlikely"),
        (0, "never"),
        (1, "certain"),
    ],
)
def test_odds_are_said_as_people_say_them(chance, words):
    assert in_words(chance) == words
