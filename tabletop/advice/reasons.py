"""Why a proposal is the one, in a line: what it wins, and what it saves that another turn would lose."""

from collections.abc import Iterator
from typing import Any

from tabletop.advice.search import Chances, Node, Search, chances_after
from tabletop.engine.game import Game
from tabletop.engine.prompts import Option
from tabletop.rules.wording import capital, listed, name

SURE = 0.999
TELLING = 0.02  # the least difference between two chances that is worth a word


def why(game: Game, search: Search, first: Option[Any], spared: list[str]) -> str:
    """`spared` are those that the reply would otherwise be likelier to fell."""
    line = list(search.best_line())
    known: dict[Node, Chances] = {}
    best = chances_after(line[0].edges[0], known) if line else {}
    others = [chances_after(edge, known) for node in line for edge in node.edges[1:]]
    safer = (
        [f"keeps {listed(name(game, game.piece(piece)) for piece in spared)} safer from their reply"]
        if spared
        else []
    )
    clauses = [*_clauses(game, best, others)][: 2 - len(safer)] + safer
    return capital(", and ".join(clauses) or _failing_that(search, line, first))


def _clauses(game: Game, best: Chances, others: list[Chances]) -> Iterator[str]:
    def of(kind: str, sure: bool) -> list[str]:
        return [key for (what, key), chance in best.items() if what == kind and (chance > SURE) == sure]

    def called(pieces: list[str]) -> str:
        names = [name(game, piece) if (piece := game.find(key)) else "a new unit" for key in pieces]
        return listed(names) if len(names) < 3 else f"{len(names)} units"

    for kind, does, may in (
        ("objective", "meets", "may meet"),
        ("progress", "counts towards", "may count towards"),
    ):
        for sure in (True, False):
            told = of("objective", True) * (kind == "progress")
            if numbers := [number for number in of(kind, sure) if number not in told]:
                yield f"{does if sure else may} objective {listed(numbers)}"
    risks = (risk for other in others for risk in other.items() if risk[0][0] == "loss")
    saved = list(dict.fromkeys(loss[1] for loss, chance in risks if chance > best.get(loss, 0) + TELLING))
    if safe := [piece for piece in saved if ("loss", piece) not in best]:
        yield f"spares {called(safe)} this turn"
    elif saved:
        yield f"gives {called(saved)} a better chance"
    if kills := of("kill", True):
        yield f"defeats {called(kills)}"
    elif kills := of("kill", False):
        yield f"may defeat {called(kills)}"
    if heroes := of("level", True):
        yield f"levels {called(heroes)} up"
    if doomed := [piece for piece in of("loss", True) if piece not in saved]:
        yield f"cannot save {called(doomed)}"


def _failing_that(search: Search, line: list[Node], first: Option[Any]) -> str:
    if first.closes:
        return "an attack would cost more than it gains"
    if search.root is None:
        return "the best that can be told before the dice" if search.has_choice else "there is no other way"
    if not search.has_choice:
        return "on towards the mark" if first.verb == "move" else "there is no other way"
    if any(node.edges[0].value - node.edges[-1].value > 0.1 for node in line):
        return "gains the most for the least cost"
    return "on towards the mark" if first.verb == "move" else "any order comes to the same"
