"""What the AI would do between some answers of mine and my next turn, with the chance of each loss."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from msgspec import Struct

from tabletop.advice.candidates import is_searched
from tabletop.advice.chances import falling, in_words, roll_chances
from tabletop.advice.search import Search, usual_answer
from tabletop.advice.stakes import Stakes, effects_of, fallen
from tabletop.bots.heuristic import seat_asked
from tabletop.bots.looking_ahead import blind_copy
from tabletop.bots.stopping import answer_until
from tabletop.engine.effects import Blow
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.prompts import Prompt
from tabletop.engine.state import Piece, Task, freeze
from tabletop.engine.steps import Step
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.flow.waves import end_wave
from tabletop.rules.pieces.kinds import is_spire
from tabletop.rules.wording import capital, name, plural

__all__ = ["Line", "Reply", "in_words", "reply"]

MOST_LINES = 4
WORK = 400  # answers. Up to here every result is followed; after it, unlikely ones are sampled
UNLIKELY = Fraction(1, 20)


class Line(Struct, frozen=True):
    actor: str
    headline: str
    detail: str
    harmful: bool


class Reply(Struct, frozen=True):
    moves: tuple[tuple[str, tuple[Hex, ...]], ...]  # theirs, if every die shows its likeliest result
    strikes: tuple[tuple[str, Hex, Hex], ...]
    lines: tuple[Line, ...]  # those that matter most, in the order of play
    losses: tuple[tuple[str, Fraction], ...]  # my side's pieces, the likeliest first
    assumes: str
    exact: bool  # no die or draw comes into it, so this is what will happen


def reply(game: Game, keys: Sequence[str], seed: int) -> Reply:
    """If the prompts get these answers, and the rest of my turn goes as proposed."""
    return _Forecast(game, seed).after(keys)


@dataclass
class _Branch:
    prompt: Prompt
    chance: Fraction
    likeliest: bool


@dataclass
class _Blows:
    """Those of one piece on another, over every branch."""

    source: Piece
    target: Piece
    kind: str
    damage: defaultdict[int, Fraction]
    fells: Fraction = Fraction(0)


class _Forecast:
    def __init__(self, game: Game, seed: int) -> None:
        assert game.prompt is not None
        self.game, self.luck = blind_copy(game, seed), random.Random(seed)
        self.me = seat_asked(game, game.prompt)
        self.stakes = Stakes(self.game, self.me)
        self.waiting: dict[bytes, _Branch] = {}
        self.story: list[Step] = []  # their steps in the likeliest branch
        self.blows: dict[tuple[str, str, str], _Blows] = {}
        self.lost: dict[str, Piece] = {}
        self.losses = defaultdict[str, Fraction](Fraction)
        self.work = 0
        self.by_chance = self.sampled = self.chose = self.partner_played = False

    def after(self, keys: Sequence[str]) -> Reply:
        self._play(self.game.branch(), keys, Fraction(1), True)
        while self.waiting:
            snapshot = next(iter(self.waiting))
            branch = self.waiting.pop(snapshot)
            for place, (result, chance) in enumerate(self._results(branch)):
                self.by_chance = True
                twin = self.game.branch(snapshot, branch.prompt)
                self._play(twin, [result], chance, branch.likeliest and not place)
        losses = sorted(((piece, self._capped(p)) for piece, p in self.losses.items()), key=lambda e: -e[1])
        return Reply(
            tuple((step.piece, step.path) for step in self.story if not step.strike),
            tuple((step.piece, step.path[0], step.path[-1]) for step in self.story if step.strike),
            self._lines(),
            tuple(losses),
            self._assumes(),
            exact=not self.by_chance,
        )

    def _results(self, branch: _Branch) -> list[tuple[str, Fraction]]:
        """The likeliest first. When there have been too many, one unlikely result stands for the others."""
        shares = sorted(roll_chances(branch.prompt).items(), key=lambda each: -each[1])
        results = [(result, branch.chance * share) for result, share in shares]
        if self.work + len(self.waiting) + len(results) <= WORK:
            return results
        # A die that is rolled again on its likeliest result would never let that branch end.
        story = branch.likeliest and branch.chance > UNLIKELY**2
        kept = max(sum(chance >= UNLIKELY for _, chance in results), int(story))
        if not results[kept + 1 :]:
            return results
        self.sampled = True
        rest, chances = zip(*results[kept:], strict=True)
        return [
            *results[:kept],
            (
                self.luck.choices(rest, [float(share) for _, share in shares[kept:]])[0],
                sum(chances, Fraction(0)),
            ),
        ]

    def _capped(self, chance: Fraction) -> Fraction:
        """A chip may come back and fall again, and a sample cannot make anything sure."""
        return min(chance, Fraction(99, 100) if self.sampled else Fraction(1))

    def _ends(self, task: Task) -> bool:
        if task.name != take_turn.__name__:
            return task.name == end_wave.__name__
        faction = task.args["faction"]
        self.partner_played |= faction != self.me and not self.game.is_ai(faction)
        return bool(faction == self.me)

    def _play(self, game: Game, keys: Sequence[str], chance: Fraction, likeliest: bool) -> None:
        """Up to the next die or draw. Rolls that come to the same table are followed once."""
        self.work += len(keys)
        for key in keys:
            if game.prompt:
                answer_until(game, key, self._ends)
        line: list[str] = []
        while (prompt := game.prompt) and prompt.kind not in ("roll", "draw"):
            if is_searched(game, prompt):
                if not line:
                    line = (search := Search(game)).keys
                    self.work += search.work
                key = line.pop(0)
            else:
                self.chose |= len(prompt.legal()) > 1
                key = usual_answer(prompt)
            self.work += 1
            answer_until(game, key, self._ends)
        self._count(game, chance)
        if likeliest:
            self.story += [
                step for step in game.journal.steps if step.path[1:] and self._is_theirs(step, game)
            ]
        if game.prompt:
            branch = self.waiting.setdefault(freeze(game.state), _Branch(game.prompt, Fraction(0), False))
            branch.chance += chance
            branch.likeliest |= likeliest

    def _is_theirs(self, step: Step, game: Game) -> bool:
        piece = self.stakes.piece(step.piece, game)
        return piece is not None and piece.owner not in self.stakes.side

    def _count(self, game: Game, chance: Fraction) -> None:
        stakes = self.stakes
        for effect in effects_of(game.journal.steps):
            if (piece := stakes.piece(fallen(game, effect), game)) and piece.owner in stakes.side:
                self.lost[piece.id] = piece
                self.losses[piece.id] += chance
            if not isinstance(effect, Blow):
                continue
            hit, harm = effect.hit, effect.harm
            if (source := stakes.piece(hit.source, game)) and (target := stakes.piece(hit.target, game)):
                new = _Blows(source, target, hit.kind, defaultdict(Fraction))
                blows = self.blows.setdefault((source.id, target.id, hit.kind), new)
                blows.damage[harm.health + harm.upgrades] += chance
                blows.fells += chance * harm.defeats

    # Words

    def _lines(self) -> tuple[Line, ...]:
        rated = list(self._rated_lines())
        kept = sorted(range(len(rated)), key=lambda place: -rated[place][0])[:MOST_LINES]
        return tuple(rated[place][1] for place in sorted(kept))

    def _rated_lines(self) -> Iterator[tuple[float, Line]]:
        side, actors = self.stakes.side, set()
        for blows in self.blows.values():
            harmful = blows.target.owner in side
            # What my own units' attacks do is on the proposal's card already.
            mine = blows.source.owner in side and (
                blows.kind == "retaliation" or is_spire(self.game, blows.source)
            )
            if (harmful and (blows.kind != "retaliation" or blows.fells)) or (mine and blows.fells):
                actors.add(blows.source.id)
                weight = (
                    sum(blows.damage.values()) * (1 + self.game.chip(blows.target).gate) + 4 * blows.fells
                )
                yield float(weight if harmful else blows.fells / 2), self._line(blows, harmful)
        felled = {blows.target.id for blows in self.blows.values() if blows.fells}
        for piece in (piece for piece in self.lost.values() if piece.id not in felled):  # by a talent, say
            called, chance = capital(name(self.game, piece)), self._capped(self.losses[piece.id])
            yield float(5 * chance), Line(piece.id, f"{called} is in danger", f"It {falling(chance)}", True)
        for step in self.story:
            if not step.strike and step.piece not in actors and (mover := self.game.find(step.piece)):
                actors.add(step.piece)
                moves = f"{capital(name(self.game, mover))} moves"
                yield 0, Line(mover.id, moves, plural(len(step.path) - 1, "hex"), False)

    def _line(self, blows: _Blows, harmful: bool) -> Line:
        source, target = (name(self.game, piece) for piece in (blows.source, blows.target))
        shoots = blows.kind == "attack" and is_spire(self.game, blows.source)
        verb = (
            "fires at"
            if shoots
            else {"attack": "attacks", "retaliation": "strikes back at"}.get(blows.kind, "hurts")
        )
        happens = sum(blows.damage.values())
        if blows.fells:
            detail = f"{capital(target)} {falling(self._capped(blows.fells))}"
        else:
            usual = max(blows.damage, key=blows.damage.__getitem__)
            often = (
                ""
                if len(blows.damage) == 1
                else ", usually"
                if 2 * blows.damage[usual] >= happens
                else " or so"
            )
            detail = f"{usual or 'No'} damage{often if happens >= 1 else f'; {in_words(happens)}'}"
        return Line(blows.source.id, f"{capital(source)} {verb} {target}", detail, harmful)

    def _assumes(self) -> str:
        turns = "the rest of your turn" + " and the other players’" * self.partner_played
        words = f"If {turns} {'go' if self.partner_played else 'goes'} as proposed, with no optional ability"
        words += ", and the first choice when you are asked" * self.chose
        if self.sampled:
            return f"{words}. Too many dice to count: the odds are estimates."
        return f"{words}. The lines follow the likeliest dice." if self.by_chance else f"{words}."
