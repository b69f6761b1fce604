"""Gene Shaper: better spires, and the module die."""

from tabletop.engine.events import Hit
from tabletop.engine.game import Game
from tabletop.engine.hooks import Act
from tabletop.engine.prompts import Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, Task, count, word
from tabletop.engine.tasks import AnyPiece, task
from tabletop.rules.combat.damage import deal, heal, recoverable
from tabletop.rules.combat.targets import spans
from tabletop.rules.economy.spires import upgrade_options
from tabletop.rules.movement.execute import arrive
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.pieces.kinds import active_units, gates, is_spire, units_near
from tabletop.rules.pieces.stats import reach
from tabletop.rules.talents.nucleus import add_motility
from tabletop.rules.wording import decline, hex_options, name, piece_option, piece_options

MODULE_DIE = "module"
MODULE_FACE = "turn.module-face"  # on a spire that has rolled it with this shot
_ROLLING = "turn.module-die"  # in a game saved in mid-shot, when the die came after the spire's own


def is_graft_spire(game: Game, piece: Piece) -> bool:
    """Any that The Graft controls, a merc spire too, as in its scenarios."""
    return is_spire(game, piece) and piece.owner == "graft"


class AdvancedBiology(Rule):
    """The spires that it unlocks name it in their `needs`."""


class Reconstruct(Rule):
    def constructed(self, game: Game, spire: Piece) -> None:
        hurt = [nucleus for nucleus in gates(game, self.faction) if recoverable(game, nucleus, 1)]
        advanced = spire.chip in ("golgi-apparatus", "cytosol")
        if advanced and hurt and game.may(self.id, self.faction, "Nucleus recovers 1 health?", piece=hurt[0]):
            game.then(heal(hurt[0], 1))


class GlialCells(Rule):
    def constructed(self, game: Game, spire: Piece) -> None:
        if is_graft_spire(game, spire):
            options: list[Option[Task | None]] = [decline(), *upgrade_options(game, spire, any_capacity=True)]
            hint = "One upgrade at the usual cost, whatever its capacity."
            if upgrade := game.choose(
                self.id, self.faction, "Upgrade it now?", options, hint=hint, piece=spire
            ):
                game.then(upgrade)


class ModularFunctions(Rule):
    def acquired(self, game: Game) -> None:
        game.also("Take the module die")

    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "fire-unarmed" and is_graft_spire(game, piece)

    def before_attack(self, game: Game, attacker: Piece, target: Piece) -> None:
        if is_graft_spire(game, attacker):
            hint = f"{name(game, attacker)} fires at {name(game, target)}."
            wanted = game.may(self.id, self.faction, "Roll the module die too?", hint, piece=attacker)
            game.note(attacker, MODULE_FACE, self._roll(game, attacker) if wanted else "")

    def _roll(self, game: Game, spire: Piece) -> str:
        return game.roll_face(MODULE_DIE, self.faction, f"{name(game, spire)}’s module die", piece=spire)

    def after_attack(self, game: Game, attacker: Piece, target: AnyPiece) -> None:
        face = self._roll(game, attacker) if count(attacker, _ROLLING) else word(attacker, MODULE_FACE)
        game.note(attacker, MODULE_FACE, "")
        if face == "motility":
            add_motility(game, self.faction, 1)
        elif face:
            game.then(module_drains(attacker) if face == "health" else module_moves(attacker))


@task
def module_drains(game: Game, spire: Piece) -> None:
    """Remove 1 health from any unit in a spire's range."""
    in_range = [unit for unit in active_units(game) if spans(game, spire.at, unit.at, reach(game, spire))]
    if units := _foes_first(spire, in_range):
        options = [piece_option(game, unit, f"♥{unit.health}") for unit in units]
        unit = game.choose("module-health", spire.owner, "Which unit loses 1 health?", options, piece=spire)
        game.then(deal(unit, Hit(unit.id, 1, "loss", spire.id, spire.owner)))


@task
def module_moves(game: Game, spire: Piece) -> None:
    """Move a unit that is next to a spire by 1 hex."""
    beside = (
        unit for unit in _foes_first(spire, units_near(game, spire.at)) if not game.forbids(unit, "be-moved")
    )
    if room := {unit: hexes for unit in beside if (hexes := valid_hexes(game, unit, unit.at))}:
        unit = game.choose("module-move", spire.owner, "Which unit is moved?", piece_options(game, room))
        title = f"Move {name(game, unit)} 1 hex"
        to = game.choose("module-hex", spire.owner, title, hex_options(room[unit]), piece=unit)
        game.say("Move {} 1 hex", unit, piece=unit, path=(unit.at, to))
        arrive(game, unit, to)


def _foes_first(spire: Piece, units: list[Piece]) -> list[Piece]:
    return sorted(units, key=lambda unit: (unit.owner == spire.owner, not unit.owner, unit.health))
