import random
import re
from pathlib import Path

import pytest

from content import library
from tabletop import engine
from tabletop.bots.random_player import RandomPlayer
from tabletop.engine.prompts import Option, Refused
from tabletop.engine.rule import RULES, Talent
from tabletop.engine.state import Piece, Task, fingerprint, freeze, thaw
from tabletop.engine.tasks import task
from tabletop.fixes.board import fix_counter
from tabletop.rules.pieces.zones import send_back
from tabletop.scenarios.rulebook import build_game
from tests.support import answer, scenario, start, table

POSITION = """
    hexes: {path: [[0, 0], [1, 0]]}
    factions: {heirs: {gate: [-1, 0]}}
    pieces: [{id: a, chip: joust, owner: heirs, at: [0, 0]}]
    turn: heirs
"""


@task
def roll_twice(game) -> None:
    first, second = game.roll("d6", "heirs", "First"), game.roll("d6", "heirs", "Second")
    game.update(game.faction("heirs"), cp=10 * first + second)


@task
def change_then_ask(game) -> None:
    game.update(game.faction("heirs"), source=1)
    game.roll("d6", "heirs", "Too late")


@task
def wound(game, unit: Piece) -> None:
    game.update(unit, health=1)


@task
def return_and_redeploy(game) -> None:
    game.relocate(game.piece("a"), "map", (1, 0))
    game.update(game.piece("a"), health=3)


def reloaded(game):
    twin = build_game(game.kit, thaw(freeze(game.state)))
    twin.run()
    return twin


def test_a_task_keeps_its_answers_by_occurrence_across_a_reload():
    game = reloaded(answer(start(table(POSITION), roll_twice()), 4))

    assert answer(game, 2).faction("heirs").cp == 42


def test_asking_after_changing_raises():
    with pytest.raises(RuntimeError, match="asked a question after changing"):
        start(table(POSITION), change_then_ask())


def test_an_answer_must_name_an_option_of_the_current_prompt():
    game = start(table(POSITION), roll_twice())
    stale = game.prompt.id

    with pytest.raises(Refused, match="not an answer"):
        game.answer(stale, "7")
    game.answer(stale, "6")
    with pytest.raises(Refused, match="already been answered"):
        game.answer(stale, "6")


def test_a_fix_offers_a_die_already_rolled_again():
    game = answer(start(table(POSITION), roll_twice()), 4)

    game.interrupt(fix_counter("heirs", "source", 3))

    assert (game.prompt.hint, game.prompt.default) == ("First", "4")


def test_a_task_is_dropped_when_its_piece_leaves_play_even_if_it_comes_back():
    game = table(POSITION)
    unit = game.piece("a")

    start(game, send_back(unit), return_and_redeploy(), wound(unit))

    assert unit.health == 3


@pytest.mark.parametrize("name, args", [("forgotten", {}), ("wound", {"victim": "a"})])
def test_a_task_that_a_later_release_does_not_know_is_shown_in_words(name, args):
    game = table(POSITION)
    game.state.agenda.append(Task(name, "Summon a dragon.", args))

    game = reloaded(game)

    assert game.prompt.question == "by-hand"
    assert "Summon a dragon." in game.prompt.hint
    assert answer(game, "done").prompt is None


@pytest.mark.parametrize("scenario_id", ["uprising-1", "uprising-5", "graft-1", "graft-4"])
def test_cached_and_uncached_games_match(scenario_id):
    cached, brain = scenario(scenario_id, seed=2), RandomPlayer(random.Random(2))
    cached.run()

    for number in range(80):
        # Playing without caches is slow, so only every fifth input is checked.
        plain = build_game(cached.kit, thaw(freeze(cached.state)), caching=False) if number % 5 == 0 else None
        if cached.prompt is None:
            break
        draws, key = cached.state.draws, brain.answer(cached)
        cached.answer(cached.prompt.id, key)
        if plain:
            plain.state.draws += cached.state.draws - draws
            plain.run()
            plain.answer(plain.prompt.id, key)
            assert fingerprint(plain.state) == fingerprint(cached.state)


def test_the_engine_names_no_talent_or_faction():
    source = "\n".join(file.read_text() for file in Path(engine.__file__).parent.rglob("*.py"))
    talents = {kind.name for kind in RULES.values() if issubclass(kind, Talent)}
    classes = {kind.__name__ for kind in RULES.values() if issubclass(kind, Talent)}
    factions = {word for fortress in library.fortresses().values() for word in (fortress.id, fortress.name)}

    assert [name for name in (*talents, *classes, *factions) if re.search(rf"\b{name}\b", source)] == []


@task
def spend_a_source(game) -> None:
    options = [Option(str(n), n) for n in range(game.faction("heirs").source)]
    game.update(game.faction("heirs"), cp=game.choose("spend", "heirs", "Which?", options))


def test_a_question_without_an_answer_is_a_fault():
    with pytest.raises(ValueError, match="no legal answer"):
        start(table(POSITION), spend_a_source())


def test_a_question_that_a_fix_leaves_without_an_answer_lapses():
    game = start(table(POSITION), fix_counter("heirs", "source", 2), spend_a_source(), roll_twice())
    game.interrupt(fix_counter("heirs", "source", 0))

    assert game.prompt.rolled_for == "First"
