"""The first wave of each first chapter, from mock pins alone, with choices that are not the defaults."""

import random

import pytest

from tabletop.bots.heuristic import Autoplayer
from tabletop.engine.prompts import Question
from tabletop.rules.movement.walks import moves_as_hero
from tabletop.ui.devices.physical_dice import buttons_for
from tabletop.ui.table.choices import shows_steps
from tests.support import scenario

EVERYTHING = {"purchase", "build", "army", "hero’s move", "ability"}


def departure(game, made):
    """A kind of choice, and an answer of that kind that `next` would not give.

    It is the autoplayer's if that has one, since Nucleus does not outlast a wave of careless choices.
    """
    prompt = game.prompt
    free = [option for option in prompt.legal() if not option.closes and option.key != prompt.default]
    cheapest = sorted((o for o in free if o.price), key=lambda option: option.price.amount)
    kinds = {
        "purchase": [o for o in cheapest if prompt.question == Question.MARKET],
        "build": [o for o in cheapest if prompt.question == Question.BUILD],
        "army": [o for o in free if prompt.question == Question.PREP and not o.piece],
        "hero’s move": [
            o for o in free if o.verb == "move" and o.path[1:] and moves_as_hero(game, game.piece(o.piece))
        ],
        "ability": [offer for offer in prompt.offers if offer.stops],
    }
    found = [(kind, answer) for kind, answers in kinds.items() for answer in answers]
    wise = found and Autoplayer(random.Random(1)).answer(game)
    picks = [each for each in found if each[1].key == wise] or [each for each in found if each[0] not in made]
    return picks[0] if picks else None


def give(table, answer):
    """Works towards an option or an offer by the numbers on screen."""
    prompt, panel = table.game.prompt, table.screen.panel
    if answer in prompt.offers:
        ability = {o.key for o in prompt.offers if (o.rule, o.label) == (answer.rule, answer.label)}
        if ability.isdisjoint(table.names()):
            table.choose("Abilities")
        table.choose(*ability)
        for _ in ("which piece", "what it destroys"):
            if table.game.prompt is prompt:
                table.choose(answer.key)
        return
    if answer.group in table.names():
        table.choose(answer.group)
    if getattr(panel, "proposing", False) and "Change" in table.names():
        table.choose("Change")
    if f"actor:{answer.piece}" in table.names():
        table.choose(f"actor:{answer.piece}")
    table.choose(answer.key, answer.at)
    if table.game.prompt is prompt and panel.selected.at == answer.at:
        while panel.selected.key != answer.key:
            table.choose("Another way")
        table.press("next")


@pytest.mark.usefixtures("quick_fingers", "unseen")
@pytest.mark.parametrize("chapter", ["graft-1", "uprising-1"])
def test_a_whole_wave_is_played_with_no_touch(open_table, chapter):
    game, made = scenario(chapter), set()
    game.state.at_table = True
    table = open_table(game, pace=None)
    table.says_later = False
    assert table.screen.pace == "wait"

    for _ in range(600):
        game, screen = table.game, table.screen
        prompt, die = game.prompt, table.link.remote.awaited()
        if game.state.wave > 1 or prompt is None:
            break
        asked = screen.current is screen.panel and not table.shell.sheets
        asked &= not shows_steps(screen) or bool(table.numbers())
        if die:
            table.press(f"face-{buttons_for(die, die.bag[2], table.link.wired())[0]}")
        elif asked and (found := departure(game, made)):
            kind, answer = found
            give(table, answer)
            assert table.head.input.key == answer.key, (kind, table.text())
            made.add(kind)
        elif asked and screen.primary is None:
            give(table, prompt.legal()[0])
        else:
            table.press("next")

    assert (table.game.state.wave, made, table.taps) == (2, EVERYTHING, 0)
