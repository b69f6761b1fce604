"""The talents of The Graft's spires. Only a spire holds chips, even if a fix gives a unit these talents."""

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.hooks import Own
from tabletop.engine.prompts import Option
from tabletop.engine.rule import Talent, anyone
from tabletop.engine.state import Piece
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.economy.prep import cp_cost
from tabletop.rules.economy.spires import stack_text
from tabletop.rules.pieces.kinds import gates, is_minion, is_spire, opposes
from tabletop.rules.pieces.zones import lift, strip_bare
from tabletop.rules.wording import capital, decline, name

START_WITH_MINION = Own("start-with-minion")

WORMS = "rotten-worms"
STARTING_MINION_CP = 4


def tuck(game: Game, spire: Piece, unit: Piece) -> None:
    """Puts a defeated unit's chip at the bottom of a spire, where it counts as an upgrade."""
    lift(game, unit, "under")
    strip_bare(game, unit)
    game.update(spire, upgrades=[*spire.upgrades, unit.id])


class Absorb(Talent):
    @anyone
    def instead_of_leaving(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        spire = self.bearer
        ours = game.chip(victim).faction == spire.owner and is_minion(game, victim)
        # One that comes out from under a spire was defeated long ago.
        if (
            not (ours and is_spire(game, spire) and spire.upgrades and victim.zone != "under")
            or distance(defeat.at, spire.at) > self.value
        ):
            return False
        title = f"Absorb {name(game, victim)} under {name(game, spire)}?"
        if wanted := game.may(self.id, spire.owner, title, "It has been defeated.", piece=spire):
            game.say("{} absorbs {}", spire, victim, piece=spire, path=(defeat.at, spire.at))
            tuck(game, spire, victim)
        return wanted


class Splice(Talent):
    def claims(self, game: Game, victor: Piece, victim: Piece) -> bool:
        foe = bool(victim.owner) and game.is_unit(victim) and opposes(game, victor.owner, victim)
        if spliced := foe and is_spire(game, victor):
            game.because(self.id)
            tuck(game, victor, victim)
        return spliced


class Organelle(Talent):
    def starting_upgrades(self, game: Game, spire: Piece, upgrades: list[str]) -> list[str]:
        return [*upgrades, *(upgrade for nucleus in gates(game, spire.owner) for upgrade in nucleus.upgrades)]

    def constructed(self, game: Game, spire: Piece) -> None:
        # A talent reacts before any advancement, so the minion is in place when Glial Cells is priced.
        if game.permits(spire, START_WITH_MINION):
            game.then(start_with_minion(spire))


class Powerhouse(Talent):
    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        game.then(promote_worms(self.faction))


def barracks_minions(game: Game, faction: str, most_cp: int) -> list[Option[Piece]]:
    """One option for each different faction minion in the barracks that costs no more than `most_cp`."""
    options: dict[tuple[str, bool], Option[Piece]] = {}
    for unit in game.pieces(faction, "barracks"):
        chip = game.chip(unit)
        if chip.faction == faction and chip.kind == "minion" and cp_cost(game, unit) <= most_cp:
            option = Option(unit.id, unit, chip.name, chip=chip.id, promoted=unit.promoted)
            options.setdefault((chip.id, unit.promoted), option)
    return list(options.values())


@task
def start_with_minion(game: Game, spire: Piece) -> None:
    """Add a minion from the barracks to a new spire's starting upgrades, in any place (R32)."""
    options: list[Option[Piece | None]] = [
        decline(),
        *barracks_minions(game, spire.owner, STARTING_MINION_CP),
    ]
    unit = game.choose("cytokinesis", spire.owner, "Add a minion to the spire?", options, piece=spire)
    if unit is None:
        return
    upgrades = spire.upgrades
    stacks = {
        depth: [*upgrades[:depth], unit.id, *upgrades[depth:]] for depth in range(len(upgrades), -1, -1)
    }
    orders = [Option(str(depth), stack, capital(stack_text(game, stack))) for depth, stack in stacks.items()]
    hint = "Top first. Damage removes the bottom one."
    order = game.choose("minion-depth", spire.owner, "Stack its upgrades", orders, hint=hint, piece=spire)
    game.relocate(unit, "under")
    game.update(spire, upgrades=order)
    game.say("Put {:chip} under {}", unit, spire, piece=spire, rule="cytokinesis")


@task
def promote_worms(game: Game, faction: str) -> None:
    """Promote one rotten worms in the barracks."""
    basic = [p for p in game.pieces(faction, "barracks") if p.chip == WORMS and not p.promoted]
    if basic and game.may("promote-worms", faction, "Promote a Rotten Worms in your barracks?"):
        game.update(basic[0], promoted=True)
        game.say("Promote one Rotten Worms", kind="chosen")
