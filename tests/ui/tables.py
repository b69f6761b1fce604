"""Small positions opened in the window, with the player rolling and drawing everything."""

import copy

from kivy.base import EventLoop

from tabletop.rules.flow.turn import take_turn
from tabletop.scenarios.corrections import stand_ins
from tabletop.session.session import Session
from tabletop.store.box import put_off
from tabletop.store.settings import Rolling
from tabletop.ui.drawing.parts import Text
from tabletop.ui.navigation import play
from tests.rules.factions.graft.lair import lair, pegged
from tests.ui.by_touch import read_steps
from tests.ui.layout import faults


def sit_down(player, game, *tasks):
    """At the first question of `tasks`, or else of the turn."""
    game.then(*copy.deepcopy(tasks) or [take_turn(game.state.turn or game.people()[0])])
    session = Session.start(player.database, game, Rolling(mine=False, ai=False, draws=False))
    put_off(player.database, session.history.game, stand_ins(session.game.kit))
    play(player.shell, session)
    EventLoop.idle()
    read_steps(player)
    assert not (found := faults(player.shell)), found


def words_on(player, name):
    return [part.plain for part in player.button(name).walk() if isinstance(part, Text) and part.plain]


def places(player, *names):
    return [player.button(name).edges for name in names]


def moment(player):
    return player.screen.session.history.head.id


def shot(dice=1, *, module=False, target="health: 9"):
    """The AI's turn, with its minion `b` standing beside my spire `s`."""
    game = lair(
        f"id: s, chip: mitochondria, owner: graft, at: [2, -1], upgrades: {['attack'] * dice or ['range']}",
        f"id: b, chip: battleborn, owner: brawnen, at: [2, 0], figures: {{movement: 0, attack: 0, {target}}}",
        graft=pegged("gene-shaper", 4 if module else 0),
    )
    game.update(game.state, turn="brawnen")
    return game
