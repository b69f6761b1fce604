"""What the two co-op chapters of The Uprising share."""

from tabletop.engine.events import Deal
from tabletop.engine.game import Game
from tabletop.engine.rule import Rule
from tabletop.engine.state import Phase, Piece, count, word
from tabletop.rules.terrain.landmarks import UNKNOWN

UPRISING, HEIRS = "uprising", "heirs"
MERCS_THROUGH = "mercs-through-gates"  # a wrap-up note
_STACK, _STACK_SIZE = "landmark-stack", "landmark-stack-size"  # on a landmark


def gate_note(faction: str) -> str:
    """The wrap-up note that holds a player's gate health."""
    return f"{faction}-gate-health"


class UnlimitedCp(Rule, name="Unlimited CP"):
    def modify_price(self, game: Game, faction: str, deal: Deal, price: int) -> int:
        return 0 if faction == UPRISING and deal.purpose == "select" else price

    def phase_turn(self, game: Game, faction: str, phase: Phase) -> None:
        if (faction, phase) == (UPRISING, "prep"):
            game.say("The Uprising: unlimited CP", kind="info")
            game.detail("Select any of your units")


class SeededLandmarks(Rule, abstract=True):
    """Landmarks dealt from stacks that each hold exactly one `seeded` chip among random others."""

    seeded = ""

    def deal_from_stack(self, game: Game, stack: str, landmarks: list[Piece], size: int) -> None:
        for landmark in landmarks:
            game.note(landmark, _STACK, stack)
            game.note(landmark, _STACK_SIZE, max(size, len(landmarks)))

    def modify_landmarks(self, game: Game, landmark: Piece, bag: list[str]) -> list[str]:
        others, stack = [chip for chip in bag if chip != self.seeded], word(landmark, _STACK)
        known = [p.chip for p in game.state.pieces.values() if word(p, _STACK) == stack and p.chip != UNKNOWN]
        if not stack or self.seeded in known or self.seeded not in bag:
            return others or bag
        unseen = count(landmark, _STACK_SIZE) - len(known)
        return [self.seeded] * max(len(others), 1) + others * (unseen - 1)  # 1 chance in `unseen`
