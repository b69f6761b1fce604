"""The AI's marks, and the order in which its units act (AI-MARK, AI-MOVE-17, AI-ATK-6)."""

from tabletop.ai.sieve import Sieve
from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.prompts import Option, Question, Verdict
from tabletop.engine.state import Piece
from tabletop.rules.movement.marks import Candidate, distance_to_mark
from tabletop.rules.movement.routes import NO_ROUTE, route_length
from tabletop.rules.pieces.kinds import is_hero


def choose_mark(game: Game, options: list[Option[Candidate]]) -> Verdict[Candidate]:
    sieve = Sieve(game, options, Question.MARK)
    text = "A mark needs a route to it."
    sieve.keep(
        "AI-MARK-2", text, lambda c: route_length(game, c.unit, c.mark.at) != NO_ROUTE, "Has a route to it"
    )
    text = "It is the first mark in the scenario’s list that is in play."
    sieve.least("AI-MARK-2", text, lambda c: c.rank + 1, "Place in the scenario’s list", always=True)
    sieve.keep(
        "AI-MARK-8", "It can damage this one.", lambda c: c.term.damageable, "Can damage it", always=True
    )
    if sieve.values[0].term.nearest:
        sieve.least(
            "AI-MARK-7", "It is the closest, {} away.", lambda c: _closeness(game, c), "Fewest hexes away"
        )
    return sieve.verdict()


def _closeness(game: Game, candidate: Candidate) -> int:
    unit, origin = candidate.unit, candidate.term.nearest
    if origin == "unit":
        return route_length(game, unit, candidate.mark.at)
    own_gate = [fortress.at for fortress in game.kit.layout.fortresses if fortress.faction == unit.owner]
    starts = own_gate if origin == "gate" else game.board.letters.get(origin, ())
    starts = starts or [piece.at for piece in game.on_map() if piece.chip == origin and not piece.back]
    return min((distance(start, candidate.mark.at) for start in starts), default=0)


def choose_mover(game: Game, options: list[Option[Piece]]) -> Verdict[Piece]:
    sieve = Sieve(game, options, Question.MOVER)
    if game.plays("ai-move-order", "heroes-first"):
        sieve.keep("AI-MOVE-17", "Heroes move first.", lambda unit: is_hero(game, unit))
    elif game.plays("ai-move-order", "heroes-last"):
        sieve.keep("AI-MOVE-17", "Minions move first.", lambda unit: not is_hero(game, unit))
    return _nearest_first(game, sieve, "AI-MOVE-17", "It moves now because it is the nearest to its mark.")


def choose_attacker(game: Game, options: list[Option[Piece]]) -> Verdict[Piece]:
    text = "It attacks now because it is the nearest to its mark."
    return _nearest_first(game, Sieve(game, options, Question.ATTACKER), "AI-ATK-6", text)


def _nearest_first(game: Game, sieve: Sieve[Piece], rule: str, text: str) -> Verdict[Piece]:
    if len(sieve.options) > 1:
        sieve.least(rule, text, lambda unit: distance_to_mark(game, unit))
    return sieve.verdict()
