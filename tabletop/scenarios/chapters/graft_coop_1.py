"""The Graft's co-op chapter 1: Grafted Grail."""

from tabletop.engine.events import Defeat, Progress, counted, worn_down
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count
from tabletop.rules.economy.spires import add_upgrade
from tabletop.rules.flow.ending import end_scenario
from tabletop.rules.pieces.kinds import gate_health, is_hero
from tabletop.rules.pieces.zones import put_away
from tabletop.scenarios.chapters.graft_coop_shared import (
    CAVERNS,
    FELL_INFESTED,
    GATE_HEALTH,
    INFESTED_HEROES,
    NARORA,
    ClosedCaverns,
    infested_progress,
    is_caverns,
)

HEIRS = "heirs"
OUTPOSTS = ("lance-launcher", "reetall")
EVENT_SPIRES = (*OUTPOSTS, "minaret")  # each has two results of the event die


def _runs_for_caverns(game: Game, unit: Piece) -> bool:
    return game.is_ai(unit.owner) and is_hero(game, unit)


class RaceToTheCaverns(ClosedCaverns, name="Race to the Caverns"):
    def admits(self, game: Game, fixture: Piece, unit: Piece) -> bool:
        return fixture.chip == CAVERNS and _runs_for_caverns(game, unit)

    def limit_walks(self, game: Game, unit: Piece, paths: list[tuple[Hex, ...]]) -> list[tuple[Hex, ...]]:
        """A hero that can reach them does, even with movement to spare."""
        runs = _runs_for_caverns(game, unit)
        return [path for path in paths if is_caverns(game, path[-1])] if runs else paths

    def hazard(self, game: Game, unit: Piece, at: Hex) -> str | None:
        return "leaves the game" if is_caverns(game, at) and _runs_for_caverns(game, unit) else None

    def entered(self, game: Game, unit: Piece, at: Hex) -> None:
        if self.hazard(game, unit, at):
            game.say("{} enters the Lost Caverns", unit, piece=unit)
            put_away(game, unit)


class GraftedGrail(Rule):
    def event_rolled(self, game: Game, result: int) -> None:
        chip, upgrade = EVENT_SPIRES[(result - 1) // 2], game.kit.scenario.events[result - 1].upgrade
        spire = next((p for p in game.on_map() if p.chip == chip and game.is_ai(p.owner)), None)
        if spire:
            game.then(add_upgrade(spire, upgrade))
        else:
            game.also("The {:chip} is gone, so nothing happens", chip)

    def defeated(self, game: Game, victim: Piece, defeat: Defeat) -> None:
        if victim.chip in OUTPOSTS:
            game.note(game.state, f"defeated-{victim.chip}")

    def gate_fell(self, game: Game, faction: str) -> None:
        if faction == HEIRS:
            game.then(end_scenario("The Heirs’ gate has fallen."))

    def wave_ended(self, game: Game) -> None:
        if game.state.wave == len(game.kit.scenario.waves) and gate_health(game, HEIRS):
            game.then(end_scenario("The Heirs’ gate still stands.", lost=True))

    def progress(self, game: Game) -> list[Progress]:
        spires = sum(count(game.state, f"defeated-{chip}") for chip in OUTPOSTS)
        gate = gate_health(game, HEIRS)
        return [
            infested_progress(game, 4),
            counted(spires, len(OUTPOSTS), "spires"),
            Progress(gate == 0, f"Their gate ♥{gate}", share=worn_down(gate)),
        ]

    def wrap_up(self, game: Game) -> dict[str, int | str]:
        fallen = (game.chip(unit) for unit in game.state.pieces.values() if count(unit, FELL_INFESTED))
        heroes = sorted(chip.id for chip in fallen if chip.kind == "hero" and chip.faction != "market")
        return {GATE_HEALTH: gate_health(game, NARORA), INFESTED_HEROES: ",".join(heroes)}
