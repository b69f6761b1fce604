"""What The Graft's chapters share: units that stay locked until their originals have been spliced."""

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hooks import Act
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import strip
from tabletop.rules.pieces.kinds import spires_of

PLAYER = "graft"
GOLGI = "golgi-apparatus"


class Grafting(Rule, abstract=True):
    """Chips that cannot be deployed, some of them only until a golgi apparatus defeats their original."""

    locked: tuple[str, ...] = ()
    originals: dict[str, str] = {}  # an opposing chip to the one that it unlocks

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        if act != "select" or piece.chip not in self.locked or count(game.state, f"unlocked-{piece.chip}"):
            return None
        original = next((game.kit.chips[a].name for a, b in self.originals.items() if b == piece.chip), "")
        return f"Not until a Golgi Apparatus defeats a {original}." if original else "Not in this scenario."

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        victor, copy = game.find(defeat.victor), self.originals.get(victim.chip)
        if not (victor and victor.chip == GOLGI and copy):
            return
        basic = [
            piece for piece in game.pieces(PLAYER, "barracks") if piece.chip == copy and not piece.promoted
        ]
        called = game.kit.chips[copy].name
        if basic and game.may("promote-copies", PLAYER, f"Promote every {called} in your barracks?"):
            for piece in basic:
                game.update(piece, promoted=True)
            game.say("Promote every {:chip}", copy, kind="chosen")
        if not count(game.state, f"unlocked-{copy}"):
            game.note(game.state, f"unlocked-{copy}")
            game.say("{:chip} can now be deployed", copy, kind="info")


def chips_under(game: Game, *factions: str) -> int:
    return sum(len(spire.upgrades) for faction in factions for spire in spires_of(game, faction))


@task
def weaken_by_event(game: Game, spire: Piece) -> None:
    """Remove a spire's bottom upgrade. Nobody is rewarded if that defeats it."""
    game.say("Event: weaken {}", spire, piece=spire)
    game.then(strip(spire, -1, "", ""))
