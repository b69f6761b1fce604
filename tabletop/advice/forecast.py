"""Plays on from some answers of mine to my next turn, through every die, and counts what comes of it."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from tabletop.advice.chances import roll_chances
from tabletop.advice.falls import effects_of, fallen
from tabletop.advice.proposal import is_routine, is_searched, usual_answer
from tabletop.advice.stakes import Stakes
from tabletop.bots.heuristic import seat_asked
from tabletop.bots.looking_ahead import blind_copy
from tabletop.bots.stopping import answer_until
from tabletop.engine.effects import Blow, PieceChange
from tabletop.engine.events import Hit
from tabletop.engine.game import Game
from tabletop.engine.prompts import Prompt
from tabletop.engine.state import Piece, Task, freeze
from tabletop.engine.steps import Step
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import end_wave

UNLIKELY = Fraction(1, 20)

Proposer = Callable[[Game], tuple[list[str], int]]  # a person's next answers, and the work that they took


@dataclass
class _Branch:
    prompt: Prompt
    chance: Fraction
    likeliest: bool


@dataclass(eq=False)
class Blows:
    """Those of one piece on another, over every branch."""

    source: Piece
    target: Piece
    kind: str
    damage: defaultdict[int, Fraction]
    fells: Fraction = Fraction(0)


class Forecast:
    """Up to `most_work` answers every result is followed. After that, unlikely ones are sampled."""

    def __init__(
        self, game: Game, keys: Sequence[str], proposer: Proposer, most_work: int, seed: int
    ) -> None:
        assert game.prompt is not None
        self.game = blind_copy(game, seed)
        self._me = seat_asked(game, game.prompt)
        self.stakes = Stakes(self.game, self._me)
        self.story: list[Step] = []  # their steps in the likeliest branch
        self.blows: dict[tuple[str, str, str], Blows] = {}
        self.lost: dict[str, Piece] = {}
        self.losses = defaultdict[str, Fraction](Fraction)
        self.arrived: dict[str, Piece] = {}  # theirs, from elsewhere than a deployment stack
        self.arrivals = defaultdict[str, Fraction](Fraction)
        self.worth = 0.0  # of it all to me, on average
        self.by_chance = self.sampled = self.partner_played = False
        self._proposer, self._most_work, self._luck = proposer, most_work, random.Random(seed)
        self._waiting: dict[bytes, _Branch] = {}
        self._work = 0
        self._play(self.game.branch(), keys, Fraction(1), True)
        self._work = 0  # what comes before the first die is done only once
        while self._waiting:
            snapshot = next(iter(self._waiting))
            branch = self._waiting.pop(snapshot)
            for place, (result, chance) in enumerate(self._results(branch)):
                self.by_chance = True
                twin = self.game.branch(snapshot, branch.prompt)
                self._play(twin, [result], chance, branch.likeliest and not place)

    def capped(self, chance: Fraction) -> Fraction:
        """A chip may come back and fall again, and a sample cannot make anything sure."""
        return min(chance, Fraction(99, 100) if self.sampled else Fraction(1))

    def _results(self, branch: _Branch) -> list[tuple[str, Fraction]]:
        """The likeliest first. When there have been too many, one unlikely result stands for the others."""
        shares = sorted(roll_chances(branch.prompt).items(), key=lambda each: -each[1])
        results = [(result, branch.chance * share) for result, share in shares]
        if self._work + len(self._waiting) + len(results) <= self._most_work:
            return results
        # A die that is rolled again on its likeliest result would never let that branch end.
        story = branch.likeliest and branch.chance > UNLIKELY**2
        kept = max(sum(chance >= UNLIKELY for _, chance in results), int(story))
        if not results[kept + 1 :]:
            return results
        self.sampled = True
        rest, chances = zip(*results[kept:], strict=True)
        [sample] = self._luck.choices(rest, [float(share) for _, share in shares[kept:]])
        return [*results[:kept], (sample, sum(chances, Fraction(0)))]

    def _ends(self, task: Task) -> bool:
        if task.name != take_turn.__name__:
            return task.name == end_wave.__name__
        faction = task.args["faction"]
        self.partner_played |= faction != self._me and not self.game.is_ai(faction)
        return bool(faction == self._me)

    def _play(self, game: Game, keys: Sequence[str], chance: Fraction, likeliest: bool) -> None:
        """Up to the next die or draw. Rolls that come to the same table are followed once."""
        self._work += len(keys)
        for key in keys:
            if game.prompt:
                answer_until(game, key, self._ends)
        line: list[str] = []
        while (prompt := game.prompt) and prompt.kind not in ("roll", "draw"):
            if is_searched(game, prompt):
                if not (line and is_routine(game, prompt)):  # a new proposal is made wherever one has stopped
                    line, work = self._proposer(game)
                    self._work += work
                key = line.pop(0)
            else:
                key = usual_answer(prompt)
            self._work += 1
            answer_until(game, key, self._ends)
        self._count(game, chance)
        if likeliest:
            self.story += [
                step for step in game.journal.steps if step.path[1:] and self._is_theirs(step, game)
            ]
        if game.prompt:
            branch = self._waiting.setdefault(freeze(game.state), _Branch(game.prompt, Fraction(0), False))
            branch.chance += chance
            branch.likeliest |= likeliest
        else:
            self.worth += chance * self.stakes.of_table(game)

    def _is_theirs(self, step: Step, game: Game) -> bool:
        piece = self.stakes.piece(step.piece, game)
        return piece is not None and piece.owner not in self.stakes.side

    def _count(self, game: Game, chance: Fraction) -> None:
        stakes, steps = self.stakes, game.journal.steps
        self.worth += chance * sum(stakes.worth(event, game) for event in stakes.events(game, steps))
        dealt = Counter[Blows]()  # one piece may hit another twice between two dice
        for effect in effects_of(steps):
            if (piece := stakes.piece(fallen(game, effect), game)) and piece.owner in stakes.side:
                self.lost[piece.id] = piece
                self.losses[piece.id] += chance
            if isinstance(effect, Blow) and (blows := self._blows_like(game, effect.hit)):
                dealt[blows] += effect.harm.health + effect.harm.upgrades
                blows.fells += chance * effect.harm.defeats
            elif (
                isinstance(effect, PieceChange)
                and self._is_arrival(effect)
                and (new := game.find(effect.piece))
            ):
                self.arrived[new.id] = new
                self.arrivals[new.id] += chance
        for blows, damage in dealt.items():
            blows.damage[damage] += chance

    def _blows_like(self, game: Game, hit: Hit) -> Blows | None:
        source, target = (self.stakes.piece(piece, game) for piece in (hit.source, hit.target))
        if source is None or target is None:
            return None
        new = Blows(source, target, hit.kind, defaultdict(Fraction))
        return self.blows.setdefault((source.id, target.id, hit.kind), new)

    def _is_arrival(self, change: PieceChange) -> bool:
        before, after = change.before, change.after
        if not (after and after.zone == "map" and after.owner and after.owner not in self.stakes.side):
            return False
        return before is None or before.zone not in ("map", "stack", "under")
