"""Plays a correction from the owner's box into a running game."""

from collections.abc import Callable

from content.entries import Entries, corrected, merged, split
from tabletop.engine.effects import phrase
from tabletop.engine.game import Game
from tabletop.engine.steps import Step
from tabletop.scenarios.corrections import amended
from tabletop.store.box import owner_entries
from tabletop.store.history import History, Moment
from tabletop.store.inputs import Answer, Begin, Chance, Correction, Input


def replayed(history: History, head: int) -> Moment | None:
    """The moment whose input a correction made at `head` can go ahead of."""
    moment = history.moment(head)
    while moment.replays and moment.parent is not None:
        moment = history.moment(moment.parent)
    return moment if isinstance(moment.input, Begin | Answer | Chance) else None


def corrected_game(
    now: Game, given: Correction, last: Moment | None, game_at: Callable[[int], Game]
) -> tuple[Game, Input | None]:
    """The game with the correction in it, and the input to play on it, if any: `last`'s, or a draw."""
    if last is None or last.parent is None:
        return _in_place(now, given)
    game = amended(game_at(last.parent), merged([now.state.corrections, given.entries]))
    if not isinstance(last.input, Begin):
        game.run()
    if isinstance(last.input, Begin) or _still_open(game, last):
        return game, last.input
    game.journal.add(Step(kind="info", headline=phrase("Your last choice is no longer open: choose again")))
    return game, None


def _still_open(game: Game, last: Moment) -> bool:
    prompt = game.prompt
    if prompt is None or isinstance(last.input, Chance):
        return prompt is not None and prompt.kind in ("roll", "draw")
    keys = [option.key for option in prompt.legal()] + [offer.key for offer in prompt.offers]
    return isinstance(last.input, Answer) and last.input.key in keys


def _in_place(now: Game, given: Correction) -> tuple[Game, Input | None]:
    game = amended(now, given.entries)
    if given.found and given.found not in game.pile(given.pile):
        game.put(given.pile, given.found)
    game.run()
    drawing = game.prompt is not None and game.prompt.kind == "draw" and given.found in game.prompt.bag
    return game, Answer(key=given.found) if drawing else None


def missing_from(history: History, game: Game) -> Entries | None:
    """What has been entered elsewhere since a game at the table was last open."""
    if not game.state.at_table or game.state.result:
        return None
    entries = split(owner_entries(history.database))
    if corrected(game.kit, merged(entries.values())) == game.kit:
        return None
    return merged(entry for entry in entries.values() if corrected(game.kit, entry) != game.kit)
