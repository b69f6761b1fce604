"""The talents of The Uprising's waygates, and of the hero who builds them."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act, Hooks, Own, Stage
from tabletop.engine.prompts import Offer, Option
from tabletop.engine.rule import Talent
from tabletop.engine.state import Piece
from tabletop.engine.tasks import task
from tabletop.rules.combat.defeat import defeat
from tabletop.rules.economy.build_phase import limited_builds_left, use_limited_build
from tabletop.rules.movement.marks import settle_mark
from tabletop.rules.pieces.kinds import pieces_near, units_in_play, units_near
from tabletop.rules.pieces.levelling import flip
from tabletop.rules.pieces.zones import fetch, in_barracks, put_away
from tabletop.rules.terrain.influence import reaches_every_mark
from tabletop.rules.wording import decline, hex_options, name, piece_options

BLOW_UP = Own("blow-up")

WAYGATE, DESTROYED = "waygate", "destroyed-waygate"


def waygates(game: Game, faction: str, side: str = WAYGATE) -> list[Piece]:
    return [piece for piece in game.on_map() if piece.chip == side and piece.owner == faction]


def can_hold_waygate(game: Game, faction: str, at: Hex) -> bool:
    """None can be placed while the connection is lost, since it would not work."""
    spare = in_barracks(game, faction, WAYGATE) is not None and game.faction(faction).gate_health > 0
    return spare and game.board.is_well(at) and reaches_every_mark(game, faction, at)


@task
def restore_waygate(game: Game, faction: str) -> None:
    """Flip a destroyed waygate back."""
    if ruins := piece_options(game, waygates(game, faction, DESTROYED)):
        ruin = game.choose("restore-waygate", faction, "Flip a waygate back", ruins)
        game.say("Restore a waygate", piece=ruin)
        game.update(ruin, chip=WAYGATE)


def place_waygate(game: Game, faction: str, at: Hex) -> None:
    waygate = fetch(game, faction, WAYGATE)
    game.relocate(waygate, "map", at)
    game.say("Place a waygate", piece=waygate)


class BuildWaygate(Talent):
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        if self._hidden(game) or self._wells(game, None):
            yield self.offer("Build Waygate")

    def use(self, game: Game, choice: str) -> None:
        unit = self.bearer
        landmarks: list[Option[Piece | None]] = [*piece_options(game, self._hidden(game))]
        landmarks += [decline("Discard none")] if self._wells(game, None) else []
        cleared = game.choose("clear-landmark", unit.owner, "Discard a landmark", landmarks, piece=unit)
        wells: list[Option[Hex | None]] = [*hex_options(self._wells(game, cleared))]
        wells += [decline("Place none")] if cleared else []
        at = game.choose("waygate-site", unit.owner, "Place a waygate", wells, piece=unit)
        if cleared:
            game.say("Discard the {}", cleared, piece=cleared)
            put_away(game, cleared)
        if at:
            place_waygate(game, unit.owner, at)
        flip(game, unit, not unit.promoted)

    def _hidden(self, game: Game) -> list[Piece]:
        return [piece for piece in pieces_near(game, self.bearer.at) if piece.back]

    def _wells(self, game: Game, cleared: Piece | None) -> list[Hex]:
        free = (
            at
            for at in game.board.beside(self.bearer.at)
            if game.occupant(at) is cleared or not game.occupant(at)
        )
        return [at for at in free if can_hold_waygate(game, self.faction, at)]


class Unstable(Talent):
    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage != "start" or not limited_builds_left(game, faction):
            return
        waygate = self.bearer
        held = any(stack.gate == waygate.id for stack in game.state.stacks)
        if not (held or len(waygates(game, faction)) < 2 or game.forbids(waygate, BLOW_UP)):
            marked = any(waygate.id in other.marks.values() for other in game.state.factions.values())
            matters = marked or bool(units_near(game, waygate.at) or game.hooks(Hooks.gate_closed, faction))
            yield self.offer(
                "Blow up", at=waygate.at, stops=matters, about=name(game, waygate), destroys=True
            )

    def use(self, game: Game, choice: str) -> None:
        waygate = self.bearer
        use_limited_build(game, waygate.owner)
        game.say("Blow up {}", waygate, piece=waygate)
        game.update(waygate, chip=DESTROYED)
        for unit in units_near(game, waygate.at):
            game.then(defeat(unit, Defeat(unit.at, waygate.id, waygate.owner, source_only=True)))
        game.then(*game.reactions(Hooks.gate_closed, waygate.owner), mark_anew(waygate))


@task
def mark_anew(game: Game, ruin: Piece) -> None:
    """Choose another mark at once, for every faction that had marked a destroyed waygate."""
    for faction in game.state.factions.values():
        if ruin.id in faction.marks.values():
            game.then(*(settle_mark(unit) for unit in units_in_play(game, faction.id)))


class Desolate(Talent):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "be-covered"
