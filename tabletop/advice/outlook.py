"""How this wave is likely to go with what has been chosen so far, from trial waves that the app plays."""

import random
from collections.abc import Iterable

from msgspec import Struct

from tabletop.advice.falls import side_of
from tabletop.bots.heuristic import Autoplayer, seat_asked
from tabletop.bots.looking_ahead import blind_copy
from tabletop.bots.stopping import answer_until
from tabletop.engine.agenda import MAX_INPUTS, Stalled
from tabletop.engine.game import Game
from tabletop.engine.prompts import Question
from tabletop.rules.flow.waves import play_wave
from tabletop.rules.pieces.kinds import gate_health, gates


class Bar(Struct, frozen=True):
    label: str
    chance: float
    good: bool


class Outlook(Struct, frozen=True):
    trials: int = 0
    counts: tuple[tuple[str, bool, int], ...] = ()  # each bar's label, whether it is good, and its trials

    @property
    def bars(self) -> list[Bar]:
        """Those that mean nothing in this game, such as an objective in Endless Mode, are left out."""
        return [Bar(label, times / self.trials, good) for label, good, times in self.counts]

    def __add__(self, other: "Outlook") -> "Outlook":
        if not (self.trials and other.trials):
            return self if self.trials else other
        pairs = zip(self.counts, other.counts, strict=True)
        counts = tuple((label, good, times + more[2]) for (label, good, times), more in pairs)
        return Outlook(self.trials + other.trials, counts)


def trial_waves(game: Game, seeds: Iterable[int]) -> Outlook:
    return sum((play_wave_out(blind_copy(game, seed), random.Random(seed)) for seed in seeds), Outlook())


def play_wave_out(game: Game, luck: random.Random) -> Outlook:
    """One trial, which uses the game up.

    The person being asked builds nothing more in this Build Phase, or deploys the stack as it stands in Prep,
    so that each of their choices shows in the bars. The quick player makes every later choice.
    """
    assert game.prompt is not None
    me, phase, met = seat_asked(game, game.prompt), game.state.phase, len(game.state.objectives)
    side = side_of(game, me)
    foes = [foe for foe in game.faction(me).foes if foe not in side and gates(game, foe)]
    mine = next((game.chip(gate).name for gate in gates(game, me) if game.is_unit(gate)), "Your gate")
    health = {faction: gate_health(game, faction) for faction in (me, *foes)}
    game.unread = True
    hurt, player = set[str](), Autoplayer(luck)
    closing = {"build": Question.BUILD, "prep": Question.PREP}.get(phase)
    for _ in range(MAX_INPUTS):
        if (prompt := game.prompt) is None:
            break
        settled = (prompt.question, prompt.faction) == (closing, me)
        done = next((option.key for option in prompt.legal() if option.closes), "") if settled else ""
        game.journal.drain()
        answer_until(game, done or player.answer(game), lambda task: task.name == play_wave.__name__)
        # Looked at after every answer, since a gate may be mended before the wave is out.
        before, health = health, {faction: gate_health(game, faction) for faction in health}
        hurt.update(faction for faction in health if health[faction] < before[faction])
    else:
        raise Stalled("a trial wave did not end")
    result = game.state.result
    bars = [(f"{mine} unhurt", True, me not in hurt)]
    if foes:
        bars.append((f"{'A gate of theirs' if foes[1:] else 'Their gate'} damaged", True, bool(hurt - {me})))
    if met < len(game.kit.scenario.objectives):
        bars.append((f"{'Another' if met else 'An'} objective met", True, len(game.state.objectives) > met))
    bars.append(("You lose the game", False, not health[me] or bool(result and not result.won)))
    return Outlook(1, tuple((label, good, int(happened)) for label, good, happened in bars))
