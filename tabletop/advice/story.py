"""A game so far in figures, read from its history."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from tabletop.engine.effects import Blow, CounterChange, Fall, ObjectiveChange, PieceChange
from tabletop.engine.game import Game
from tabletop.engine.state import State, count
from tabletop.engine.steps import Step
from tabletop.rules.flow.waves import ROUND
from tabletop.rules.pieces.kinds import gate_health

DAMAGE, UNITS_LOST, SPIRES_BUILT = "Damage dealt", "Units lost", "Spires built"
SPIRES_LOST, SOURCE = "Spires lost", "Source gained"
FIGURES = (DAMAGE, UNITS_LOST, SPIRES_BUILT, SPIRES_LOST, SOURCE)


class Reading(Struct, frozen=True):
    """The gates at the end of a round. Round 0 is all that comes before the Onslaught."""

    wave: int
    round: int
    health: dict[str, int]


class Story:
    def __init__(self, game: Game, moments: Iterable[tuple[State, Sequence[Step]]], since: int = 1) -> None:
        """`moments` lead to `game`, the latest first. Waves before `since` are not read."""
        self._game = game
        self.readings: list[Reading] = []
        self.figures: dict[str, Counter[str]] = defaultdict(Counter)  # each by faction
        self.hitters: Counter[str] = Counter()  # the damage that the people's chips have dealt
        self.won_in: dict[int, int] = {}  # an objective's wave
        for state, steps in moments:
            if state.wave < since:
                break
            self._read(state)
            for step in reversed(steps):
                self._count(state, step)
        self.readings.reverse()

    @property
    def rounds(self) -> int:
        return sum({reading.wave: reading.round for reading in self.readings}.values())

    def total(self, figure: str, factions: Iterable[str]) -> int:
        return sum(self.figures[figure][faction] for faction in factions)

    def _read(self, state: State) -> None:
        when = state.wave, count(state, ROUND)
        if not self.readings or when != (self.readings[-1].wave, self.readings[-1].round):
            then = self._game.showing(state)
            health = {faction: gate_health(then, faction) for faction in state.factions}
            self.readings.append(Reading(*when, health))

    def _count(self, state: State, step: Step) -> None:
        chips, figures = self._game.kit.chips, self.figures
        changes = [effect for effect in step.effects if isinstance(effect, PieceChange)]
        was = {change.piece: change.before for change in reversed(changes) if change.before}
        in_play = step.when is None or step.when[0] > 0  # what set-up places, nobody built
        for effect in step.effects:
            match effect:
                case Blow(hit, harm) if harm.hurts:
                    figures[DAMAGE][hit.faction] += harm.damage
                    source = was.get(hit.source) or state.pieces.get(hit.source)
                    if source and source.owner in self._game.people():
                        self.hitters[source.chip] += harm.damage
                case Fall(piece) if fallen := was.get(piece) or state.pieces.get(piece):
                    kind = chips[fallen.chip].kind
                    figures[SPIRES_LOST][fallen.owner] += kind == "spire"
                    figures[UNITS_LOST][fallen.owner] += kind in ("hero", "minion")
                case PieceChange(_, before, after) if in_play and after and after.zone == "map":
                    arrives = not (before and before.zone == "map")
                    figures[SPIRES_BUILT][after.owner] += arrives and chips[after.chip].kind == "spire"
                case CounterChange("source", before, after, faction) if after > before:
                    figures[SOURCE][faction] += after - before
                case ObjectiveChange(number, True) if number in self._game.state.objectives:
                    self.won_in.setdefault(number, step.when[0] if step.when else state.wave)
