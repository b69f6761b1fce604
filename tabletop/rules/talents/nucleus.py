"""The talents of Nucleus."""

from collections.abc import Iterable

from content.figures import Terrain
from tabletop.engine.events import Defeat, Hit, Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.hooks import Hooks, Own, Stat
from tabletop.engine.prompts import Boost, Price
from tabletop.engine.rule import Talent
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import task
from tabletop.rules.combat.damage import deal
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.movement.routes import is_item
from tabletop.rules.pieces.stats import ALLOWANCE, amount
from tabletop.rules.wording import hex_options, listed, name, plural

MOTILITY_GAIN = Own("motility-gain")
MOTILITY_LIMIT = Own("motility-limit")

MOTILITY = "motility"  # the reservoir, on the faction
EFFECTS_USED = "turn.motility-effects"
EFFECTS_PER_TURN = 2
FIRST_ISLE = "first-isle"  # on the faction, where the map does not place its gate: the isle's number
_ROUGH_GROUND, _EXTRA_HEXES = "turn.motility-terrain", "turn.motility-hexes"
_COSTS = {"terrain": 1, "hex": 2}
_COMBINATIONS = (("terrain",), ("hex",), ("terrain", "hex"), ("hex", "hex"))  # the cheapest first


def add_motility(game: Game, faction: str, change: int) -> None:
    player = game.faction(faction)
    ceiling = amount(game, faction, MOTILITY_LIMIT, 10)
    game.note(player, MOTILITY, min(max(count(player, MOTILITY) + change, 0), ceiling))


def can_use_motility(game: Game, unit: Piece, cost: int) -> bool:
    return count(unit, EFFECTS_USED) < EFFECTS_PER_TURN and count(game.faction(unit.owner), MOTILITY) >= cost


def use_motility(game: Game, unit: Piece, cost: int) -> None:
    game.tally(unit, EFFECTS_USED)
    add_motility(game, unit.owner, -cost)


class Motility(Talent):
    def boosts(self, game: Game, unit: Piece) -> Iterable[Boost]:
        for effects in _COMBINATIONS:
            cost, rough = sum(_COSTS[effect] for effect in effects), "terrain" in effects
            allowed = count(unit, EFFECTS_USED) + len(effects) <= EFFECTS_PER_TURN
            if allowed and can_use_motility(game, unit, cost) and not (rough and count(unit, _ROUGH_GROUND)):
                ground = ALLOWANCE[self._ground()] if rough else frozenset()
                payment = self.reaction(Hooks.use, ",".join(effects))
                yield Boost(Price(cost, "Motility"), effects.count("hex"), ground, payment)

    def use(self, game: Game, choice: str) -> None:
        unit, effects = self.bearer, choice.split(",")
        for effect in effects:
            game.tally(unit, _EXTRA_HEXES if effect == "hex" else _ROUGH_GROUND)
            use_motility(game, unit, _COSTS[effect])
        gains = [f"enter {self._ground()}"] * ("terrain" in effects)
        gains += [f"move {plural(effects.count('hex'), 'more hex')}"] * ("hex" in effects)
        game.say("{} pays to {}", unit, listed(gains), kind="chosen")

    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        game.note(unit, _EXTRA_HEXES, 0)  # a second move in the turn does not get them again

    def bonus(self, game: Game, piece: Piece, stat: Stat) -> int:
        return count(piece, _EXTRA_HEXES) if stat == "movement" else 0

    def modify_terrain(self, game: Game, unit: Piece, allowed: frozenset[str]) -> frozenset[str]:
        return allowed | ALLOWANCE[self._ground()] if count(unit, _ROUGH_GROUND) else allowed

    def _ground(self) -> Terrain:
        return "mountain" if self.bearer.promoted else "forest"


class BioIndefinite(Talent, name="Bio-Indefinite"):
    def limit_change(self, game: Game, unit: Piece, health: int) -> int:
        return min(health, 1)

    def instead_of_defeat(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        return not defeat.by_damage and self.instead_of_return(game, victim)

    def instead_of_return(self, game: Game, unit: Piece) -> bool:
        game.then(deal(unit, Hit(unit.id, 1, "loss")), return_to_rim(unit))
        return True


@task
def return_to_rim(game: Game, unit: Piece) -> None:
    """Put a unit back on the perimeter of its starting isle, or as near to it as can be."""
    board = game.board
    start = next((piece.at for piece in game.kit.layout.pieces if piece.chip == unit.chip), unit.at)
    isle = count(game.faction(unit.owner), FIRST_ISLE) if unit.owner else 0
    if unit.zone != "map" or not (isle or start in board.cells):  # only a fix puts it off the isles
        return
    isle = isle or board.cells[start].group
    rim = [at for at in board.hexes_of(isle) if len(board.beside(at)) < 6] or [start]
    # On a chip such as a gateport it is in the way of whatever would have defeated it.
    beneath = game.fixtures_by_hex().get(unit.at)
    may_stay = board.terrain(unit.at) == "path" and (beneath is None or is_item(game, beneath))
    here = [unit.at] if may_stay else []
    hexes = [*here, *valid_hexes(game, unit, start, len(board.cells))]
    if away := {at: min(distance(at, edge) for edge in rim) for at in hexes}:
        nearest: list[Hex] = [at for at in away if away[at] == min(away.values())]
        to = game.choose("rim", unit.owner, f"Where does {name(game, unit)} re-form?", hex_options(nearest))
        game.say("{} re-forms", unit, piece=unit, path=(unit.at, to))
        game.relocate(unit, "map", to)
