"""One seeded game to its result: random legal inputs, fixes and undo, audited after each."""

import random
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import to_builtins

from content.reading import parse
from tabletop.advice.rebuild_checklist import rebuild_list
from tabletop.bots.heuristic import Autoplayer
from tabletop.bots.random_player import RandomPlayer
from tabletop.engine.prompts import Refused
from tabletop.engine.state import count, fingerprint, freeze, thaw
from tabletop.fixes.flow import fix_end_scenario
from tabletop.fixes.warnings import oddities
from tabletop.positions.export import position_text
from tabletop.positions.load import position_game
from tabletop.positions.schema import Position
from tabletop.rules.flow.waves import ROUND
from tabletop.session.apply_input import apply_input
from tabletop.store.database import Database
from tabletop.store.inputs import PROPOSAL, Answer, Chance, Fix, Habit
from tests.properties.broken import Broken, require
from tests.properties.histories import InMemory, OnDisk, reloaded
from tests.properties.invariants import audit, first_audit
from tests.properties.openings import random_opening
from tests.properties.previews import check_preview
from tests.properties.random_fixes import random_fix

ON_DISK_EVERY = 25  # seeds
PREVIEW_EVERY = 5  # inputs
MOST_INPUTS = 6000  # several times the longest game
# Ending waves by a fix makes Endless Mode endless indeed, so the player gives up. 28 is past its tables.
LAST_WAVES = (5, 5, 5, 5, 6, 6, 7, 9, 14, 28)
# Chances, for each input.
UNDO, CROSS_CHECK, HABIT, PROPOSE, GIVE_UP = 0.006, 0.002, 0.02, 0.03, 0.0001


@dataclass(frozen=True)
class Played:
    inputs: int
    fixes: int
    undos: int
    waves: int
    reached_last_wave: bool


def play(mode, seed, watch=None, *, check_caches=False):
    """`watch` is called with the game and each input, before that is played."""
    luck = random.Random(f"{mode} {seed}")
    game = random_opening(mode, luck)
    with ExitStack() as stack:
        if seed % ON_DISK_EVERY:
            history = InMemory(game, checked=check_caches)
        else:
            folder = Path(stack.enter_context(TemporaryDirectory()))
            history = OnDisk(game, stack.enter_context(closing(Database(folder))))
        return _Playthrough(history, luck, watch).to_the_end()


def asked(game):
    """All that the player sees of the prompt."""
    if (prompt := game.prompt) is None:
        return None
    options = [(o.key, o.label, o.detail, o.price, o.blocked, o.at, o.path) for o in prompt.options]
    offers = [(offer.key, offer.label) for offer in prompt.offers]
    return prompt.question, prompt.faction, prompt.title, prompt.hint, prompt.default, options, offers


def check_described(game, *, export):
    require(rebuild_list(game), "the table cannot be rebuilt")
    if export:
        exported = position_game(parse("exported", position_text(game), Position))
        strays = {piece.at for piece in exported.on_map()} - {piece.at for piece in game.on_map()}
        require(not strays, "an exported position has other pieces", strays)


def _require_same(state, other, kind):
    state, other = thaw(freeze(state)), thaw(freeze(other))  # a task's arguments become plain data
    if fingerprint(state) != fingerprint(other):
        raise Broken(kind, list(_differences(to_builtins(state), to_builtins(other))))


def _differences(one, other, path=""):
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        one, other = dict(enumerate(one)), dict(enumerate(other))
    if isinstance(one, dict) and isinstance(other, dict):
        for key in {**one, **other}:
            yield from _differences(one.get(key), other.get(key), f"{path}/{key}")
    elif one != other:
        yield f"{path}: {one} or {other}"


class _Playthrough:
    def __init__(self, history, luck, watch):
        self.history, self.luck, self.watch = history, luck, watch
        self.players = RandomPlayer(luck), Autoplayer(luck)
        self.sense = luck.choice((0, 0, 0.3, 0.8))  # the share of answers that are the sensible player's
        self.fixing = luck.choice((0, 0.03, 0.08, 0.2))
        self.haste = luck.choice((0, 0.1, 0.25, 0.5, 0.5))  # how readily it ends an Onslaught by a fix
        self.last_wave = luck.choice(LAST_WAVES)
        self.inputs = self.fixes = self.undos = 0
        self.moments = [self._moment(first_audit(self.game))]

    @property
    def game(self):
        return self.history.game

    def to_the_end(self):
        while self.game.prompt:
            require(self.inputs < MOST_INPUTS, "the game does not end", self.game.prompt.title)
            if self.luck.random() < UNDO and len(self.moments) > 1:
                self._undo_and_redo()
            self._submit(self._next_input())
        wave = self.game.state.wave
        return Played(self.inputs, self.fixes, self.undos, wave, wave >= len(self.game.kit.scenario.waves))

    def _moment(self, audited):
        return audited, freeze(self.game.state), self.game.prompt and asked(self.game)

    def _next_input(self):
        game, luck, prompt = self.game, self.luck, self.game.prompt
        weary = game.state.wave > self.last_wave or luck.random() < GIVE_UP
        if weary and all(task.name != "declare_result" for task in game.state.agenda):
            return Fix(task=fix_end_scenario(luck.random() < 0.3, luck.random() < 0.5))
        hurried = luck.random() < self.haste * min(count(game.state, ROUND) / 3, 1)
        fixing = hurried or luck.random() < self.fixing
        if fixing and (task := random_fix(game, luck, "end_wave" if hurried else None)):
            return Fix(task=task)
        if prompt.kind in ("roll", "draw"):
            return Chance() if luck.random() < 0.7 else Answer(key=luck.choice(prompt.legal()).key)
        if prompt.offers and luck.random() < HABIT:
            return Habit(rule=luck.choice(prompt.offers).rule, habit=luck.choice(("always", "never")))
        if prompt.question in ("move", "target") and luck.random() < PROPOSE:
            return Answer(key="", source=PROPOSAL)
        return Answer(key=self.players[luck.random() < self.sense].answer(game))

    def _submit(self, given):
        if self.watch:
            self.watch(self.game, given)
        if isinstance(given, Answer) and self.inputs % PREVIEW_EVERY == 0:
            check_preview(self.game, given.key)
        twins = self._twins() if self.luck.random() < CROSS_CHECK else {}
        self.inputs += 1
        try:
            self.history.submit(given)
        except Refused:
            require(isinstance(given, Fix) or given.source == PROPOSAL, "a legal answer is refused", given)
            self._check_restored("a refusal")
            return
        fix = given.task if isinstance(given, Fix) else None
        self.moments.append(self._moment(audit(self.game, self.moments[-1][0], fix)))
        if fix:
            self.fixes += 1
            oddities(self.game)
        for called, twin in twins.items():
            apply_input(twin, given)
            _require_same(twin.state, self.game.state, f"{called} plays differently")
            require(asked(twin) == asked(self.game), f"{called} asks differently")
        if twins:
            check_described(self.game, export=self.luck.random() < 0.3)

    def _twins(self):
        """Games that must take the next input just as this one does. Trying things on a copy is harmless."""
        game, scratch = self.game, self.game.copy()
        for _ in range(3):
            if scratch.prompt:
                scratch.answer(scratch.prompt.id, self.players[0].answer(scratch))
        self._check_restored("playing on a copy")
        return {
            "a copy": game.copy(),
            "an uncached game": reloaded(game.kit, freeze(game.state), caching=False),
        }

    def _undo_and_redo(self):
        back = self.luck.randint(1, min(len(self.moments) - 1, 5))
        self.moments, undone = self.moments[:-back], self.moments[-back:]
        self.history.move(-back)
        self._check_restored("undo")
        if again := self.luck.randint(0, back):
            self.moments += undone[:again]
            self.history.move(again)
            self._check_restored("redo")
        self.undos += 1

    def _check_restored(self, after):
        _, snapshot, prompt = self.moments[-1]
        _require_same(self.game.state, thaw(snapshot), f"another state after {after}")
        require(asked(self.game) == prompt, f"another prompt after {after}", (asked(self.game), prompt))
