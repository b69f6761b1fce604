"""Plays an answer out on a blind copy, by the planner's rules of thumb, to see what comes of it."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from statistics import fmean

from tabletop.bots.habits import Habits, planners_plan
from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.looking_ahead import blind_copy
from tabletop.bots.orders import Orders
from tabletop.bots.prospects import prospects
from tabletop.bots.stopping import answer_until
from tabletop.engine.game import Game
from tabletop.engine.prompts import Offer, Prompt
from tabletop.engine.state import Piece, Task, count, fingerprint
from tabletop.rules.combat.step import attack_step
from tabletop.rules.economy.counters import counter, counters
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import play_wave
from tabletop.rules.pieces.zones import CAME_HOME

MOST_INPUTS = 150  # in one trial
MOST_FOLLOW_UPS = 12  # questions that one offer leads to


@dataclass(frozen=True)
class Trial:
    prospects: dict[str, float]
    by_chance: bool  # a die or a draw came into it


def average(played: list[Trial]) -> dict[str, float]:
    return {part: fmean(trial.prospects[part] for trial in played) for part in played[0].prospects}


@dataclass(frozen=True)
class Trials:
    """Those from one prompt, for one seat."""

    game: Game
    seat: str
    orders: Orders

    def plan(self, game: Game, faction: str) -> Habits:
        return planners_plan(game, faction, self.orders if faction == self.seat else Orders())

    def play(self, key: str, seed: int) -> Trial:
        """As far as the start of the seat's next Onslaught turn, or the end of the wave."""

        def is_far_enough(coming: Task) -> bool:
            own_turn = coming.name == take_turn.__name__ and coming.args["faction"] == self.seat
            return own_turn or (coming.name == play_wave.__name__ and self.game.state.wave > 0)

        twin = self._play_until(key, seed, is_far_enough)
        return Trial(prospects(self.plan(twin, self.seat), self.orders), twin.state.draws > 0)

    def sent_home(self, key: str, seed: int, heroes: list[Piece]) -> list[Piece]:
        """Those of the heroes that are back in the barracks once the seat's units have all moved."""
        twin = self._play_until(key, seed, lambda coming: coming.name == attack_step.__name__)
        home = {
            unit.id
            for unit in twin.state.pieces.values()
            if unit.zone == "barracks" and count(unit, CAME_HOME)
        }
        return [hero for hero in heroes if hero.id in home]

    def _play_until(self, key: str, seed: int, stops: Callable[[Task], bool]) -> Game:
        twin = blind_copy(self.game, seed)
        twin.unread = twin.state.unconfirmed = True
        player = Autoplayer(random.Random(seed), self.plan, whim=0)
        for number in range(MOST_INPUTS):
            if twin.prompt is None:
                break
            answer_until(twin, player.answer(twin) if number else key, stops, by_app=True)
        return twin

    def after_offer(self, offer: Offer, seed: int) -> Game:
        """The table once the offer's own questions have been answered."""
        twin, depth = blind_copy(self.game, seed), len(self.game.state.agenda)
        player = Autoplayer(random.Random(seed), self.plan, whim=0)
        for number in range(MOST_FOLLOW_UPS):
            if twin.prompt is None or (number and len(twin.state.agenda) <= depth):
                break
            twin.answer(twin.prompt.id, player.answer(twin) if number else offer.key)
        return twin

    def does_something(self, offer: Offer, seed: int) -> bool:
        return _table(self.after_offer(offer, seed)) != _table(blind_copy(self.game, seed))

    def is_used_up(self, offer: Offer, seed: int) -> bool:
        """Whether taking it leaves less of it, or less to pay for it. Any other could be taken for ever."""
        before, after = self.game, self.after_offer(offer, seed)
        if _like(offer, after.prompt) < _like(offer, before.prompt):
            return True
        kept = counters(before, self.seat)
        return any(counter(after, self.seat, which) < counter(before, self.seat, which) for which in kept)


def _like(offer: Offer, prompt: Prompt | None) -> int:
    return sum(other.rule == offer.rule for other in prompt.offers) if prompt else 0


def _table(twin: Game) -> bytes:
    """It spoils the copy."""
    state = twin.state
    state.agenda, state.seen_offers, state.unconfirmed, state.draws = [], [], False, 0
    return fingerprint(state)
