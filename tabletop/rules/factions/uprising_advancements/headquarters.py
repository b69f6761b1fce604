"""Headquarters: more CP, heroes and equipment."""

from tabletop.engine.game import Game
from tabletop.engine.hooks import Act, Amount
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece
from tabletop.rules.pieces.kinds import is_hero


class AlmlewInfrastructure(Rule):
    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        return value + 2 if amount == "cp" else value


class AdvanceTeam(Rule):
    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        return max(value, 3) if amount == "hero-limit" else value


class ConquestProtocols(Rule):
    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        return max(value, 2) if amount == "gear-limit" else value

    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "equip" and is_hero(game, piece)
