"""Any fix that the Fix screens offer, picked by luck."""

from content.figures import UPGRADES
from tabletop.engine.hexes import NOWHERE
from tabletop.fixes import board as fixes
from tabletop.fixes import chips as chip_fixes
from tabletop.fixes import flow as flow_fixes
from tabletop.rules.economy.counters import counters, tallies
from tabletop.rules.pieces.kinds import is_spire
from tabletop.rules.terrain.landmarks import UNKNOWN

NUMBERS = (0, 1, 1, 2, 3, 6, 12, 25, 99)


class _NoneFits(Exception):
    pass


def random_fix(game, luck, kind=None):
    """A task, or None if the table has nothing that a fix of this kind could change."""
    try:
        return getattr(_Picker(game, luck), kind or luck.choice(KINDS))()
    except _NoneFits:
        return None


class _Picker:
    """Each public method is a kind of fix."""

    def __init__(self, game, luck):
        self._game, self._luck = game, luck
        self._happened = luck.random() < 0.5

    def _any(self, things):
        if not (things := list(things)):
            raise _NoneFits
        return self._luck.choice(things)

    def _piece(self, fits=lambda game, piece: True):
        """Mostly one in play, and often the one that the prompt is about, as that is the riskiest."""
        game, dice = self._game, self._luck.random()
        asked_about = game.find(game.prompt.piece or self._any(game.prompt.options).piece)
        if dice < 0.25 and asked_about and asked_about.zone != "gone" and fits(game, asked_about):
            return asked_about
        zones = ("barracks",) if dice > 0.9 else ("map", "stack", "under", "aside")
        return self._any(p for p in game.state.pieces.values() if p.zone in zones and fits(game, p))

    def _hex(self):
        game = self._game
        crowded = self._luck.random() < 0.25
        free = (*game.board.cells, *game.board.fortress_wells)
        return self._any((piece.at for piece in game.on_map()) if crowded else free)

    def _faction(self):
        return self._any(self._game.state.factions)

    def _chip(self, fits):
        """A chip's id, and the owner that the screen would give it."""
        game = self._game
        owners = {**{f: f for f in game.state.factions}, "landmark": "", "market": self._any(game.people())}
        chips = (chip for chip in game.kit.chips.values() if chip.faction in owners or chip.id == UNKNOWN)
        chip = self._any(chip for chip in chips if fits(chip, owners.get(chip.faction)))
        return chip.id, owners.get(chip.faction, "")

    def move(self):
        piece = self._piece(lambda game, p: game.chip(p).kind != "equipment")
        return fixes.fix_move(piece, self._hex(), self._happened)

    def add(self):
        chip, owner = self._chip(lambda chip, owner: chip.kind != "equipment")
        return fixes.fix_add(chip, owner, self._hex(), self._happened)

    def stock(self):
        return fixes.fix_add(*self._chip(lambda chip, owner: owner), NOWHERE)

    def remove(self):
        return fixes.fix_remove(self._piece(), self._happened)

    def take_back(self):
        return fixes.fix_return(
            self._piece(lambda game, p: p.owner and p.zone != "barracks" and game.chip(p).kind != "gate")
        )

    def health(self):
        return chip_fixes.fix_health(self._piece(chip_fixes.has_health), self._any(NUMBERS), self._happened)

    def side(self):
        return chip_fixes.fix_side(self._piece(chip_fixes.can_flip), self._happened)

    def owner(self):
        return chip_fixes.fix_owner(self._piece(chip_fixes.can_change_hands), self._faction())

    def upgrade(self):
        return chip_fixes.fix_upgrade(self._piece(_fights), self._any(UPGRADES), -1, self._happened)

    def downgrade(self):
        piece = self._piece(lambda game, p: p.upgrades and _fights(game, p))
        return chip_fixes.fix_upgrade(piece, "", self._any(range(len(piece.upgrades))), self._happened)

    def talent(self):
        piece, chips = self._piece(_fights), self._game.kit.chips.values()
        known = {t for chip in chips for side in (chip.basic, chip.promoted) if side for t in side.talents}
        own = ("", *self._game.side(piece).talents)
        return chip_fixes.fix_talent(piece, self._any(sorted(known) if self._happened else own))

    def gear(self):
        game, unit = self._game, self._piece(lambda game, p: game.is_unit(p) and p.owner)
        worn = [game.piece(gear).chip for gear in unit.gear]
        equipment = (chip.id for chip in game.kit.chips.values() if chip.kind == "equipment")
        return chip_fixes.fix_gear(unit, self._any(worn if worn and self._happened else equipment))

    def counter(self):
        person = self._any(self._game.people())
        which = self._any(counters(self._game, person))
        return fixes.fix_counter(person, which, self._any(NUMBERS), self._happened)

    def tally(self):
        game = self._game
        holders = (None, *game.on_map())
        piece, note = self._any((piece, note) for piece in holders for note in tallies(game, piece))
        return fixes.fix_tally(piece.id if piece else "", note, self._any(NUMBERS), self._happened)

    def advancement(self):
        faction = self._faction()
        return fixes.fix_advancement(faction, self._any(self._game.advancements(faction)).id, self._happened)

    def mark(self):
        game = self._game
        units = (p.id for p in game.state.pieces.values() if p.zone in ("map", "stack") and _marches(game, p))
        marcher = self._any(units) if self._happened else self._faction()
        return fixes.fix_mark(marcher, self._any(["", *(p.id for p in game.on_map() if p.id != marcher)]))

    def objective(self):
        number = 1 + self._any(range(len(self._game.kit.scenario.objectives)))
        return fixes.fix_objective(number, self._happened)

    def skip(self):
        return flow_fixes.fix_skip() if flow_fixes.pending_effect(self._game) else None

    def end_turn(self):
        return flow_fixes.fix_end_turn() if flow_fixes.turn_under_way(self._game) else None

    def end_wave(self):
        return flow_fixes.fix_end_wave() if flow_fixes.wave_under_way(self._game) else None


KINDS = [name for name in vars(_Picker) if not name.startswith("_")]


def _fights(game, piece):
    return game.is_unit(piece) or is_spire(game, piece)


def _marches(game, piece):
    return game.is_unit(piece) and piece.owner
