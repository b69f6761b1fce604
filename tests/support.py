"""Shorthand for rule tests: set up a position, act through prompts, assert."""

import textwrap

from content.reading import parse
from tabletop.engine.hooks import Hooks
from tabletop.engine.steps import visible
from tabletop.narration.steps import worded, worded_together
from tabletop.positions.load import position_game
from tabletop.positions.schema import Position
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.pieces.zones import fetch, refresh
from tabletop.scenarios.setup import Choices, new_game, practice_kit


def table(text, *, exhaustive=False):
    """A game from a position's YAML, with nothing on its agenda."""
    return position_game(parse("position", textwrap.dedent(text), Position), exhaustive=exhaustive)


def turn(text):
    """A position with its turn begun, at the first prompt."""
    game = table(text)
    return start(game, take_turn(parse("position", textwrap.dedent(text), Position).value.turn))


def scenario(scenario_id, *, seed=1, **choices):
    """A new game with its pieces placed and its set-up still to run."""
    return new_game(practice_kit(scenario_id), Choices(seed=seed, **choices))


def place(game, chip, owner, at, under=(), **fields):
    """Puts a chip on a hex at full health, in place of whatever is there."""
    if there := game.occupant(at):
        game.delete(there)
    piece = fetch(game, owner, chip)
    game.relocate(piece, "map", at)
    for lower in under:
        tuck_under(game, piece, lower)
    game.update(piece, promoted=fields.get("promoted", piece.promoted))
    refresh(game, piece)
    game.update(piece, **fields)
    return piece


def tuck_under(game, top, chip):
    unit = fetch(game, top.owner, chip)
    game.relocate(unit, "under")
    game.update(top, under=[*top.under, unit.id])
    return unit


def start(game, *tasks):
    game.then(*tasks)
    game.run()
    return game


def keys(game):
    """Every legal answer to the prompt, offers included."""
    return [answer.key for answer in (*game.prompt.legal(), *game.prompt.offers)] if game.prompt else []


def answer(game, *wanted):
    """Gives answers in turn. Each is a key, or the start of exactly one; confirmations between are passed."""
    for want in map(str, wanted):
        while True:
            found = [key for key in keys(game) if key == want] or [
                k for k in keys(game) if k.startswith(want)
            ]
            if found or game.prompt is None or game.prompt.kind != "confirm":
                break
            game.answer(game.prompt.id, "done")
        assert len(found) == 1, (
            f"{want!r} is not one answer to {game.prompt and game.prompt.title}: {keys(game)}"
        )
        game.answer(game.prompt.id, found[0])
    return game


def play_until(game, stop):
    """Takes each proposal and the app's own dice until `stop(game)` holds or the agenda is empty."""
    for _ in range(5000):
        if game.prompt is None or stop(game):
            return game
        prompt = game.prompt
        key = game.chance() if prompt.kind in ("roll", "draw") else prompt.default or prompt.legal()[0].key
        game.answer(prompt.id, key)
    raise AssertionError("the game never got there")


def until(game, question, faction=""):
    """Takes each proposal until this question is asked."""
    if game.prompt is None:
        game.run()
    play_until(game, lambda g: g.prompt.question == question and faction in ("", g.prompt.faction))
    assert game.prompt, f"{question} was never asked"
    return game


def finish(game):
    """Takes each proposal to the end of the agenda. A die is never rolled unseen."""

    def no_dice(game):
        assert game.prompt.kind != "roll", f"unexpected roll: {game.prompt.hint}"

    return play_until(game, no_dice)


def do_nothing(game):
    """Plays to the result as a person who takes every way out: no purchase, no spire, no unit."""
    while prompt := game.prompt:
        way_out = next((option.key for option in prompt.legal() if option.closes), prompt.default)
        by_chance = prompt.kind in ("roll", "draw")
        game.answer(prompt.id, game.chance() if by_chance else way_out or prompt.legal()[0].key)
    return game.state.result


def blocked(game, key):
    """Why the prompt's option with this key cannot be chosen."""
    return next(option.blocked for option in game.prompt.options if option.key == key)


def log(game):
    return "\n".join(line for step in told(game) for line in (step.text, *step.lines))


def told(game):
    """The steps so far, in words."""
    return worded(game, game.journal.steps)


def on_screen(session):
    """The steps of the present moment, in words."""
    return worded(session.game, session.to_do.of_moment())


def put_back(session):
    """What an undo asks of the table, in words."""
    return visible(worded_together(session.game, session.to_do.steps())) if session.to_do.putting_back else []


def steps_of(session, moment):
    """In words."""
    return worded(session.look_back(moment.id), moment.steps)


def wrap_up(game):
    notes = {key: value for rule in game.hooks(Hooks.wrap_up) for key, value in rule.wrap_up(game).items()}
    assert list(notes) == [note.key for note in game.kit.scenario.wrap_up]
    return notes
