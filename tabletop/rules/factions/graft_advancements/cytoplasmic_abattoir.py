"""Cytoplasmic Abattoir: revenge on heroes and spires."""

from collections.abc import Iterable

from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hooks import Act, Stat
from tabletop.engine.prompts import Option
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.pieces.kinds import is_hero, is_spire, opposes
from tabletop.rules.pieces.stats import attack_stat
from tabletop.rules.talents.infesting import INFEST_HEROES
from tabletop.rules.wording import decline, name

RANCOR = "rancor"  # the die, on the faction
RANCOR_LIMIT = 5  # its highest face
_SPENT = "turn.rancor"  # on a unit


class Rancor(Rule):
    def acquired(self, game: Game) -> None:
        game.also("Take the rancor die and set it to 0")

    def status(self, game: Game, faction: str) -> Iterable[str]:
        yield f"Rancor die: {self._showing(game)}"

    def after_defeat(self, game: Game, victim: AnyPiece, defeat: Defeat) -> None:
        victor = game.find(defeat.victor)
        if (
            victor
            and game.is_unit(victim)
            and self._hated(game, victor)
            and self._showing(game) < RANCOR_LIMIT
        ):
            game.tally(game.faction(self.faction), RANCOR)

    def before_attack(self, game: Game, attacker: Piece, target: Piece) -> None:
        if not (game.is_unit(attacker) and self._hated(game, target)):
            return
        attack = attack_stat(game, attacker, target)
        amounts = range(1, self._showing(game) + 1)
        options: list[Option[int | None]] = [
            decline("Keep it"),
            *(Option(str(n), n, f"Spend {n}", f"attack {attack + n}") for n in amounts),
        ]
        hint = f"{name(game, attacker)} attacks {name(game, target)} for {attack}."
        if spent := game.choose(self.id, self.faction, "Spend rancor?", options, hint=hint, piece=attacker):
            game.tally(attacker, _SPENT, spent)
            game.tally(game.faction(self.faction), RANCOR, -spent)
            game.also("{} gains {} attack", attacker, spent)

    def bonus(self, game: Game, piece: Piece, stat: Stat) -> int:
        return count(piece, _SPENT) if stat == "attack" else 0

    def _hated(self, game: Game, piece: Piece) -> bool:
        return opposes(game, self.faction, piece) and (is_hero(game, piece) or is_spire(game, piece))

    def _showing(self, game: Game) -> int:
        return count(game.faction(self.faction), RANCOR)


class BloodPact(Rule):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == INFEST_HEROES
