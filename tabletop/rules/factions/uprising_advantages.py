"""The Uprising's renown advantages (AI-REN-6)."""

from collections.abc import Iterable

from content.scenario import MarkLine
from tabletop.engine.game import Game
from tabletop.engine.hexes import distance
from tabletop.engine.hooks import Amount, Own, Stage
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Rule, anyone
from tabletop.engine.state import Phase, Piece
from tabletop.engine.tasks import task
from tabletop.rules.movement.marks import announce_mark, lines_for, needs_mark, qualifies
from tabletop.rules.movement.routes import NO_ROUTE, route_length
from tabletop.rules.pieces.kinds import is_hero, units_in_play
from tabletop.rules.talents.waygates import DESTROYED, WAYGATE, restore_waygate, waygates
from tabletop.rules.wording import piece_options

TURNS_IN_DRAFT = Own("draft-turns")


class OneUse(Rule, abstract=True):
    """An advantage that is used once in a scenario. What it starts lasts for that wave."""

    when: Stage = "event"
    effect = ""

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == self.when and self.unused(game):
            yield self.offer(f"Use {self.name}")

    def use(self, game: Game, choice: str) -> None:
        self.spend(game)
        game.say("{} is in force this wave", self.name, kind="chosen")
        game.detail("{}", self.effect)

    def status(self, game: Game, faction: str) -> Iterable[str]:
        used = "in force this wave" if self.effect and self.in_force(game) else "used"
        yield f"{self.name}: {'ready' if self.unused(game) else used}"

    def spend(self, game: Game) -> None:
        game.note(game.faction(self.faction), self.spent("game"))
        game.note(game.faction(self.faction), self.spent("wave"))

    def unused(self, game: Game) -> bool:
        return self.unspent(game.faction(self.faction), "game")

    def in_force(self, game: Game) -> bool:
        return not self.unspent(game.faction(self.faction), "wave")


class WaygateHack(OneUse):
    when, effect = "market", "One more purchase, and one more draft turn"

    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        return value + 1 if amount in ("market-turns", TURNS_IN_DRAFT) and self.in_force(game) else value


class SpiritOfJawl(OneUse, name="Spirit of Jawl"):
    effect = "Your own spires are built with 1 more range"

    def starting_upgrades(self, game: Game, spire: Piece, upgrades: list[str]) -> list[str]:
        blessed = spire.chip in ("rubble-rouser", "rebuilt-ruins") and self.in_force(game)
        return [*upgrades, "range"] if blessed else upgrades


class ThisIsTheWaygate(OneUse, name="This is the Waygate"):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        return super().offers(game, faction, stage) if self._basic_netorut(game) else ()

    def use(self, game: Game, choice: str) -> None:
        if netorut := self._basic_netorut(game):
            self.spend(game)
            # Outside the Onslaught a promotion brings no health (LVL-5).
            game.update(netorut, promoted=True, upgrades=[])
            game.say("Promote Netorut", piece=netorut)
            game.detail("He stays at ♥{}", netorut.health)

    def _basic_netorut(self, game: Game) -> Piece | None:
        units = units_in_play(game, self.faction)
        return next((unit for unit in units if unit.chip == "netorut" and not unit.promoted), None)


class Desolation(OneUse, name="De-solate"):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if self.unused(game) and game.faction(faction).gate_health and waygates(game, faction, DESTROYED):
            yield self.offer(f"Use {self.name}", stops=stage in ("event", "start"))

    def use(self, game: Game, choice: str) -> None:
        self.spend(game)
        game.then(restore_waygate(self.faction))


class Misdirection(OneUse):
    """It picks the mark just ahead of each moment at which the usual rule would."""

    effect = "Opponents mark the furthest waygate"

    @anyone
    def phase_turn(self, game: Game, faction: str, phase: Phase) -> None:
        if phase == "prep":
            self.turn_started(game, faction)

    @anyone
    def turn_started(self, game: Game, faction: str) -> None:
        if self.in_force(game):
            game.then(*(misdirect(unit) for unit in units_in_play(game, faction)))

    def gate_closed(self, game: Game, faction: str) -> None:
        for foe in game.faction(faction).foes:
            self.turn_started(game, foe)


def _nearest_waygate_line(game: Game, unit: Piece) -> tuple[MarkLine, list[Piece]] | None:
    """The line by which a unit is about to mark the waygate nearest its gate, with those it can reach."""
    for line in lines_for(game, unit) if needs_mark(game, unit) else ():
        for term in line.order:
            marks = [piece for piece in game.on_map() if qualifies(game, unit.owner, term, piece)]
            if marks := [mark for mark in marks if route_length(game, unit, mark.at) != NO_ROUTE]:
                fooled = term.nearest == "gate" and all(mark.chip == WAYGATE for mark in marks)
                return (line, marks) if fooled else None
    return None


@task
def misdirect(game: Game, unit: Piece) -> None:
    """Mark the waygate furthest from a unit's gate, if it would mark the closest."""
    homes = [fortress.at for fortress in game.kit.layout.fortresses if fortress.faction == unit.owner]
    if not (homes and (found := _nearest_waygate_line(game, unit))):
        return
    line, marks = found
    furthest = max(distance(homes[0], mark.at) for mark in marks)
    tied = piece_options(game, (mark for mark in marks if distance(homes[0], mark.at) == furthest))
    mark, faction = game.choose("misdirection", unit.owner, "Choose the mark", tied), game.faction(unit.owner)
    alone = line.who in ("heroes", unit.chip) and is_hero(game, unit)  # AI-MARK-5
    game.update(faction, marks={**faction.marks, unit.id if alone else line.who: mark.id})
    announce_mark(game, unit, line, mark, alone=alone)


class HerosWelcome(Rule, name="Hero’s Welcome"):
    """The draw of the starting mercs looks for it."""
