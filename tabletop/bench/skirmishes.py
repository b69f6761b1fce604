"""A child process that counts the random skirmishes in which another legal turn beats the proposed one."""

import json
import random
import sys
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from content.reading import Document, parse
from tabletop.advice.best_turn import propose
from tabletop.advice.proposal import usual_answer
from tabletop.engine.game import Game
from tabletop.engine.state import fingerprint
from tabletop.positions.load import position_game
from tabletop.positions.schema import Position
from tabletop.rules.flow.turn import take_turn
from tabletop.rules.pieces.zones import CAME_HOME

ME, FOE = "heirs", "brawnen"
FACES = (1, 0, 2)  # of the spire die
FIRST_SEED = 1000  # the search was tuned on lower ones
_ROAD = [(q, r) for q in range(6) for r in (-1, 0, 1)]
_VERGE = [(q, r) for q in range(1, 6) for r in (-2, 2)]


class Ending(NamedTuple):
    kept: frozenset[str]
    defeated: frozenset[str]
    levels: int

    def beats(self, other: "Ending") -> bool:
        """It loses nothing more, defeats all the same, gains as many levels, and does better in one."""
        no_worse = self.kept >= other.kept and self.defeated >= other.defeated and self.levels >= other.levels
        return no_worse and self != other


Answers = Callable[[Game], Sequence[Sequence[str]]]
Turn = Callable[[int], set[Ending]]  # the answers up to the first die, as the endings left for each face


def skirmish(seed: int) -> Document[Position]:
    """Two to four minions and often a hero, against one to three minions and up to two spires."""
    luck = random.Random(seed)
    road = [at for at in _ROAD if at[1] == 0 or luck.random() < 0.75]
    free, wells = luck.sample(road, len(road)), luck.sample(_VERGE, luck.choice((0, 0, 1, 1, 2)))
    pieces: list[dict[str, Any]] = []

    def add(chip: str, owner: str, columns: range) -> None:
        if at := next((at for at in free if at[0] in columns), None):
            free.remove(at)
            figures = {
                "health": luck.randint(1, 4),
                "attack": luck.randint(1, 3),
                "movement": luck.randint(0, 2),
                "terrain": "path",
                "talents": luck.choice(([], [], [], [], ["Armored"], ["2 Range"])),
            }
            pieces.append(
                {"id": f"p{len(pieces)}", "chip": chip, "owner": owner, "at": at, "figures": figures}
            )

    for chip in ["joust"] * luck.randint(2, 4) + ["darb"] * luck.randint(0, 1):
        add(chip, ME, range(4))
    for _ in range(luck.randint(1, 3)):
        add("battleborn", FOE, range(2, 6))
    for at in wells:
        upgrades = luck.choice((["attack"], ["attack", "range"], ["attack", "attack"]))
        spire = {"chip": "dispatch-platform", "upgrades": upgrades, "figures": {"talents": []}}
        pieces.append({"id": f"p{len(pieces)}", "owner": FOE, "at": at, **spire})
    position = {
        "hexes": {"path": road, "plains": wells},
        "wells": wells,
        "factions": {ME: {"gate": (-1, 0), "mark": FOE}, FOE: {"ai": True, "gate": (6, 0), "mark": ME}},
        "pieces": pieces,
        "turn": ME,
    }
    return parse(f"skirmish {seed}", json.dumps(position), Position)


def begun(document: Document[Position]) -> Game:
    game = position_game(document, exhaustive=False)
    game.then(take_turn(ME))
    game.run()
    return game


def _reached(start: Game, answers: Answers, face: int | None) -> list[Game]:
    """The ends of the turn with every die showing one face or, with none, the first roll."""
    found, seen, games = [], set[bytes](), [start]
    while games:
        game = games.pop()
        if (state := fingerprint(game.state)) in seen:
            continue
        seen.add(state)
        prompt = game.prompt
        if prompt is None or (prompt.kind == "roll" and face is None):
            found.append(game)
            continue
        runs = [[str((face or 0) * prompt.dice)]] if prompt.kind == "roll" else answers(game)
        for keys in runs:
            games.append(twin := game if keys is runs[-1] and game is not start else game.branch())
            for key in keys:
                twin.answer((twin.prompt or prompt).id, key)
    return found


def _ending(start: Game, end: Game) -> Ending:
    mine, theirs = ([end.piece(piece.id) for piece in start.pieces(owner, "map")] for owner in (ME, FOE))
    return Ending(
        frozenset(piece.id for piece in mine if piece.zone == "map" or CAME_HOME in piece.notes),
        frozenset(piece.id for piece in theirs if piece.zone != "map"),
        sum(len(piece.upgrades) + piece.promoted for piece in mine),
    )


def turns(start: Game, answers: Answers) -> list[Turn]:
    """All that can be made of the runs of answers given for each prompt."""

    def endings(game: Game, face: int) -> set[Ending]:
        return {_ending(start, end) for end in _reached(game, answers, face)}

    return [cache(partial(endings, game)) for game in _reached(start, answers, None)]


def beats(turn: Turn, other: Turn) -> bool:
    """Outright: it can do as well whatever the dice show, and better for some. `other` is one whole turn."""
    better = False
    for face in FACES:
        [theirs] = other(face)
        if any(ending.beats(theirs) for ending in turn(face)):
            better = True
        elif theirs not in turn(face):
            return False
    return better


def every_answer(game: Game) -> list[list[str]]:
    assert game.prompt is not None
    return [[option.key] for option in game.prompt.legal() if option.verb != "all"]


def first_answer(game: Game) -> list[list[str]]:
    assert game.prompt is not None
    return [[usual_answer(game.prompt)]]


def proposed_answers(game: Game) -> list[list[str]]:
    return [[*proposal.keys]] if (proposal := propose(game)) else first_answer(game)


def beaten(seed: int) -> tuple[bool, bool]:
    """Whether the proposed turn is, and whether the turn of first legal answers is."""
    game = begun(skirmish(seed))
    legal = turns(game, every_answer)
    [proposed], [first] = turns(game, proposed_answers), turns(game, first_answer)
    return any(beats(other, proposed) for other in legal), any(beats(other, first) for other in legal)


if __name__ == "__main__":
    print(json.dumps([beaten(FIRST_SEED + number) for number in range(int(sys.argv[1]))]))
