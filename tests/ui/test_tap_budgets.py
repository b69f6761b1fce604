"""How many taps a turn takes at the table, with the player rolling and drawing everything."""

import random
from statistics import median

import pytest
from kivy.base import EventLoop

from tabletop.bots.heuristic import Autoplayer
from tabletop.rules.pieces.kinds import is_hero, units_in_play
from tabletop.scenarios.chapters.graft_3_narora import GATEPORTS_HELD
from tabletop.session.session import Session
from tabletop.store.settings import Rolling
from tabletop.ui.navigation import play
from tabletop.ui.table.panels.board import BoardPanel
from tests.support import scenario
from tests.ui.by_touch import give, read_steps


class Turn:
    def __init__(self, game):
        self.faction, self.wave, self.taps = game.state.turn, game.state.wave, 0
        heroes = [u for u in units_in_play(game, self.faction) if is_hero(game, u) and not u.idle]
        self.kind = "AI" if game.is_ai(self.faction) else "hero" if heroes else "minions"
        self.fielded = [faction for faction in game.state.order if units_in_play(game, faction)]


def _open_at(player, scenario_id, seed, wave):
    game, brain = scenario(scenario_id, seed=seed, at_table=True), Autoplayer(random.Random(seed))
    if scenario_id == "graft-3":  # the narora field one unit for each
        game.note(game.state, GATEPORTS_HELD, 3)
    game.run()
    while game.state.wave < wave:
        game.answer(game.prompt.id, brain.answer(game))
    play(player.shell, Session.start(player.database, game, Rolling(mine=False, ai=False, draws=False)))
    EventLoop.idle()


def _thrown(luck, prompt):
    results = luck.choices(prompt.bag, k=prompt.dice)
    return results[0] if prompt.dice == 1 else str(sum(map(int, results)))


def _without_heroes(game, brain):
    """Musters none, and sends home any that the chapter gives."""
    prompt = game.prompt
    if home := next((option for option in prompt.options if option.label == "Go home"), None):
        return home.key
    everything = prompt.options
    prompt.options = [
        o for o in everything if not o.chip or game.kit.chips[o.chip].kind != "hero"
    ] or everything
    key, prompt.options = brain.answer(game), everything
    return key


def turns_by_touch(player, scenario_id, seed, waves, heroes=True):
    """The autoplayer builds, musters and leads the heroes, and what is proposed is taken.

    A turn in which nothing needs a tap is left out, which can only raise a median."""
    _open_at(player, scenario_id, seed, waves[0])
    luck, brain, turns, new_turn = random.Random(seed), Autoplayer(random.Random(seed)), [], True
    while (prompt := player.game.prompt) and player.game.state.wave in waves:
        game, panel, before = player.game, player.screen.panel, player.taps
        fighting = game.state.phase == "onslaught" and game.state.turn
        if fighting and new_turn:
            turns.append(Turn(game))
        read_steps(player)
        if prompt.kind in ("roll", "draw"):
            give(player, _thrown(luck, prompt))
        elif not (isinstance(panel, BoardPanel) and panel.proposal):
            give(player, brain.answer(game) if heroes else _without_heroes(game, brain))
        elif any(name.startswith("then:") for name in player.names()):
            asked = panel.proposal.question
            player.tap(f"then:{_thrown(luck, asked) if asked.kind == 'roll' else asked.options[0].key}")
        else:
            player.tap("Primary")
        assert player.game.prompt is not prompt
        if fighting:
            turns[-1].taps += player.taps - before
        new_turn = any(step.kind == "heading" for step in player.screen.session.history.head.steps)
    return turns


pytestmark = pytest.mark.usefixtures("unseen")


def rounds(turns, order):
    found = []
    for before, turn in zip([None, *turns], turns, strict=False):
        if not before or turn.wave != before.wave or order.index(turn.faction) <= order.index(before.faction):
            found.append([])
        found[-1].append(turn)
    return found


def taps_of(turns, kind):
    taps = [turn.taps for turn in turns if turn.kind == kind]
    print(f"{kind}: median {median(taps)} of {taps}")
    return taps


@pytest.mark.parametrize("scenario_id", ["uprising-1", "graft-1"])
def test_ai_turns_and_turns_with_a_hero(player, scenario_id):
    turns = turns_by_touch(player, scenario_id, seed=1, waves=range(1, 6))

    assert median(taps_of(turns, "AI")) <= 3
    assert median(taps_of(turns, "hero")) <= 7


def test_turns_with_minions_only(player):
    """The Graft always has Nucleus, which is a hero, so these are The Uprising's."""
    games = (turns_by_touch(player, "uprising-1", seed, range(1, 6), heroes=False) for seed in (1, 2, 3))

    assert median(taps_of([turn for turns in games for turn in turns], "minions")) <= 3


def test_every_mid_wave_round_of_graft_3(player):
    turns = turns_by_touch(player, "graft-3", seed=1, waves=range(2, 4))

    played = rounds(turns, player.game.state.order)
    middle = [
        this
        for before, this, after in zip(played, played[1:], played[2:], strict=False)
        if before[0].wave == after[0].wave
    ]
    taps = [sum(turn.taps for turn in turns) for turns in middle]
    print(f"rounds: {taps}, with factions in play: {[len(turns[0].fielded) for turns in middle]}")
    assert any(len(turns[0].fielded) == 4 for turns in middle)
    assert max(taps) <= 25
