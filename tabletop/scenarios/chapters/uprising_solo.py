"""What The Uprising's solo chapters have in common."""

from tabletop.engine.events import Defeat, Progress, counted
from tabletop.engine.game import Game
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.flow.ending import end_scenario
from tabletop.rules.pieces.kinds import gates, spires_of

PLAYER, NETORUT = "uprising", "netorut"
SOURCE_LEFT = "source-left"  # from chapter 2, for chapter 3


def spires_called(game: Game, faction: str, chip: str) -> list[Piece]:
    return [spire for spire in spires_of(game, faction) if spire.chip == chip]


def all_defeated(game: Game, faction: str, chip: str, total: int, called: str) -> Progress:
    """It counts what still stands, so that a spire defeated by hand and taken off with Fix counts too."""
    standing = len(spires_called(game, faction, chip))
    if game.plays("fallen-ai-gate", "faction-leaves") and not gates(game, faction):
        return Progress(False, f"the {called} have left", lost=True)
    return counted(max(total - standing, 0), total, called)


class NetorutMustSurvive(Rule):
    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        if victim.chip == NETORUT:
            game.then(end_scenario("Netorut is defeated.", lost=True))
