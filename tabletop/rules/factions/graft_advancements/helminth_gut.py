"""Helminth Gut: more from Infested units."""

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hooks import Amount
from tabletop.engine.rule import Rule, anyone
from tabletop.engine.state import Piece
from tabletop.rules.economy.resources import add_source
from tabletop.rules.talents.graft_spires import promote_worms
from tabletop.rules.talents.infesting import INFESTED_LOSS, parasite


class Bloodthirst(Rule):
    def acquired(self, game: Game) -> None:
        game.then(promote_worms(self.faction))

    @anyone
    def defeated(self, game: Game, victim: Piece, defeat: Defeat) -> None:
        if parasite(game, victim):
            add_source(game, self.faction, 2)


class Hemorrhage(Rule):
    def acquired(self, game: Game) -> None:
        game.then(promote_worms(self.faction))

    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        return 2 if amount == INFESTED_LOSS else value
