"""Talents that decide who can attack whom."""

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.hooks import Act, Stat
from tabletop.engine.rule import Talent, anyone
from tabletop.engine.state import Piece
from tabletop.rules.pieces.kinds import adjacent, is_hero, is_spire, opposes
from tabletop.rules.talents.infesting import parasite


class Range(Talent):
    def bonus(self, game: Game, piece: Piece, stat: Stat) -> int:
        if stat != "range" or game.forbids(piece, "use-range"):
            return 0
        return max(self.value - 1, 0) + (0 if is_spire(game, piece) else piece.upgrades.count("range"))

    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "gain-range"


def has_range(game: Game, unit: Piece) -> bool:
    return game.has(unit, Range) and not game.forbids(unit, "use-range")


class Flying(Talent):
    def aloft(self, game: Game) -> bool:
        return not self.bearer.under

    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        grounded = not (flies(game, attacker) or game.has(attacker, AirDefense))
        return (
            "Only Air Defense or Flying reaches a Flying unit." if grounded and flies(game, target) else None
        )

    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "be-displaced" and flies(game, piece)


class AiFlying(Flying, ai_form_of=Flying):
    def aloft(self, game: Game) -> bool:
        """The top of an AI group flies (AI-GEN-8), but a worm grounds its host."""
        return not parasite(game, self.bearer) or game.plays("infested-flying", "flies")


def flies(game: Game, unit: Piece) -> bool:
    winged = any(isinstance(talent, Flying) and talent.aloft(game) for talent in game.rules(unit))
    return winged and not game.forbids(unit, "fly")


class AirDefense(Talent):
    def prefers_target(self, game: Game, attacker: Piece, target: Piece) -> bool:
        return is_spire(game, attacker) and flies(game, target)


class Camouflage(Talent):
    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        return None if adjacent(target, attacker) else "Camouflage: only an adjacent attacker can target it."


class Waterwalker(Talent):
    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        safe = is_spire(game, attacker) and game.board.terrain(target.at) == "water"
        return "Spires cannot attack a Waterwalker on water." if safe else None

    def prefers_route(self, game: Game, unit: Piece, path: tuple[Hex, ...]) -> bool:
        return game.board.terrain(path[-1]) == "water"


class Engage(Talent):
    def compels(self, game: Game, target: Piece, attacker: Piece) -> bool:
        return True


class Challenge(Talent):
    @anyone
    def forbids_attack(self, game: Game, attacker: Piece, target: Piece) -> str | None:
        # Two challengers do not shut each other out.
        answered = game.has(target, Challenge) and _challenges(game, target, attacker)
        bound = _challenges(game, self.bearer, attacker) and not answered
        return "Challenge: a hero within 3 hexes can attack only the challenger." if bound else None


def _challenges(game: Game, unit: Piece, other: Piece) -> bool:
    return is_hero(game, other) and opposes(game, unit.owner, other) and distance(unit.at, other.at) <= 3
