"""What The Graft's co-op chapters share: a friendship that is not returned, and the count of Infested."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat, Progress, counted
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.factions.narora import buried
from tabletop.rules.pieces.zones import leave_game
from tabletop.rules.talents.infesting import parasite

GRAFT, NARORA, CAVERNS = "graft", "narora", "lost-caverns"
GATE_HEALTH, INFESTED_HEROES = "naroran-gate-health", "infested-heroes"  # the wrap-up notes
INFESTED_DEFEATS = "infested-defeats"
FELL_INFESTED = "fell-infested"  # on the unit


class OneWayFriendship(Rule, name="One-Way Friendship"):
    """Attacks, spire fire, campfire, displacement and rewards all follow the acting faction's `foes`."""

    def game_started(self, game: Game) -> None:
        graft = game.faction(GRAFT)
        game.update(graft, foes=[*graft.foes, NARORA])

    def forbids_retaliation(self, game: Game, unit: Piece, attacker: Piece) -> str | None:
        trusting = unit.owner == NARORA and game.is_unit(unit) and attacker.owner == GRAFT
        return "Naroran units do not retaliate against The Graft." if trusting else None

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if faction == GRAFT:
            yield "Treats the Narora as opposing"
        elif faction == NARORA:
            yield "Treats The Graft as friendly"


def infested_progress(game: Game, wanted: int) -> Progress:
    defeats = count(game.state, INFESTED_DEFEATS)
    return counted(defeats, wanted, "Infested")


class InfestedTally(Rule):
    def defeated(self, game: Game, victim: Piece, defeat: Defeat) -> None:
        worm = parasite(game, victim)
        if worm and worm.owner == GRAFT:
            game.note(victim, FELL_INFESTED)
            game.tally(game.state, INFESTED_DEFEATS)

    def instead_of_leaving(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        if infested := bool(count(victim, FELL_INFESTED)):
            game.also("{} fell while Infested: keep it aside for good", victim, rule=self.id)
            leave_game(game, victim)
        return infested

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        """Capture and the Forgotten Graves are heard first, but it could come back from either."""
        if count(victim, FELL_INFESTED) and victim.zone == "aside":
            game.also("{} was Infested: set it aside for good instead", victim, rule=self.id)
            leave_game(game, victim)

    def reviewed(self, game: Game) -> None:
        """The Forgotten Graves are also heard first when a spliced unit comes out from under its spire."""
        for unit in buried(game, NARORA):
            if count(unit, FELL_INFESTED):
                game.say("Set {} aside", unit, rule=self.id)
                game.detail("It was defeated while Infested")
                leave_game(game, unit)

    def tallies(self, game: Game) -> dict[str, str]:
        return {INFESTED_DEFEATS: "Infested units defeated"}


class EvokeIgnored(Rule):
    def silences(self, game: Game, piece: Piece, talent: str) -> bool:
        return talent == "evoke"


def is_caverns(game: Game, at: Hex) -> bool:
    fixture = game.fixtures_by_hex().get(at)
    return fixture is not None and fixture.chip == CAVERNS


class ClosedCaverns(Rule, abstract=True):
    """The players cannot enter the lost caverns, so there is no Secret Passage for them to open."""

    def silences(self, game: Game, piece: Piece, talent: str) -> bool:
        return piece.chip == CAVERNS

    def forbids_attacker(self, game: Game, target: Piece, attacker: Piece) -> str | None:
        return "The Lost Caverns cannot be opened in this scenario." if target.chip == CAVERNS else None

    def forbids_stop(self, game: Game, unit: Piece, at: Hex) -> str | None:
        barred = not game.is_ai(unit.owner) and is_caverns(game, at)
        return "Your units cannot move onto the Lost Caverns." if barred else None
