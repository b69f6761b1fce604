"""Plays whole games in the window, with touches alone."""

import random

from tabletop.bench.answering import give, read_steps
from tabletop.bots.random_player import RandomPlayer


def play_by_touch(player, seed, *, until=lambda game: False, watch=lambda: None):
    """The random player decides, and every decision is carried out on the screen."""
    luck = random.Random(seed)
    brain = RandomPlayer(luck)
    while player.game.prompt and not until(player.game):
        prompt = player.game.prompt
        key = (
            luck.choice([o.key for o in prompt.options])
            if prompt.kind in ("roll", "draw")
            else brain.answer(player.game)
        )
        give(player, key, watch)
        assert player.game.prompt is None or player.game.prompt.id != prompt.id, (
            prompt.title,
            key,
            player.text(),
        )
        given = player.screen.session.history.head.input
        assert key in (given.key, *given.keys[:1])  # a proposal may begin with it
    watch()
    read_steps(player, watch)
