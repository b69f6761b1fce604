"""Plans for The Graft's chapters."""

from tabletop.bots.plan import Plan
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.state import Piece
from tabletop.rules.pieces.kinds import gates


class Overgrow(Plan):
    """Piles chips under its spires, and pulls down the nearest opposing one."""

    chip_worth = 1.5
    quarry = {"shrubbery": 3}


class Siege(Plan):
    """Marches on the Brawnen's gate."""

    def mark_order(self, mark: Piece) -> float:
        return float(mark.owner == "brawnen")


class Alliance(Plan):
    """Keeps The Graft's spires away from the Narora, on whom they would fire."""

    def site_bonus(self, at: Hex) -> float:
        close = any(distance(at, gate.at) <= 3 for gate in gates(self.game, "narora"))
        return -20 if close and self.faction == "graft" else 0


class Crusade(Alliance):
    """Heroes go for the Heirs' gate and the spire that guards it, whenever nothing threatens home."""

    def bounty(self, target: Piece) -> float:
        return 3 if target.owner == "heirs" and target.chip in ("fortress-gate", "minaret") else 0


PLANS: dict[str, type[Plan]] = {
    "graft-1": Overgrow,
    "graft-2": Overgrow,
    "graft-3": Siege,
    "graft-coop-1": Crusade,
    "graft-coop-2": Alliance,
}
