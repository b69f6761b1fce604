"""Endless Mode (AI-ENDL)."""

from collections.abc import Iterable

from content.endless import GATEPORTS
from tabletop.engine.events import Defeat
from tabletop.engine.game import Game
from tabletop.engine.hooks import Act, Amount
from tabletop.engine.rule import Rule
from tabletop.engine.state import Piece, count
from tabletop.rules.economy.income import wave_row
from tabletop.rules.flow.ending import withdraw
from tabletop.rules.movement.marks import mark_of
from tabletop.rules.pieces.kinds import adjacent, is_hero, is_merc, is_minion, units_in_play
from tabletop.rules.pieces.zones import to_barracks
from tabletop.rules.wording import plural
from tabletop.scenarios.endless import SCORE

LEAST_CP = 3


class EndlessMode(Rule):
    def modify_amount(self, game: Game, faction: str, amount: Amount, value: int) -> int:
        beyond, listed = game.state.wave - len(game.kit.scenario.waves), wave_row(game).cp
        if amount != "cp" or not isinstance(listed, int):
            return value
        return value - max(min(beyond, listed - LEAST_CP), 0)

    def wave_ended(self, game: Game) -> None:
        game.note(game.state, SCORE, game.state.wave)
        game.say("{:#wave} survived", game.state.wave, kind="info", rule="AI-ENDL-9")

    def status(self, game: Game, faction: str) -> Iterable[str]:
        opponents = game.kit.scenario.opponents
        if faction in opponents:
            when = "every third wave"
            if game.state.wave > len(game.kit.scenario.waves):
                when = "every wave" if faction == opponents[-1] else "no more"
            yield f"Attacks from the gateport on {GATEPORTS[opponents.index(faction)]}, {when}."
        else:
            yield f"{plural(count(game.state, SCORE), 'wave')} survived."


def _is_invaders_gateport(game: Game, piece: Piece) -> bool:
    return piece.chip == "gateport" and any(piece.at in game.board.letters[letter] for letter in GATEPORTS)


class InvadersGateports(Rule, name="Invaders’ Gateports"):
    def silences(self, game: Game, piece: Piece, talent: str) -> bool:
        return _is_invaders_gateport(game, piece)

    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "stay-joined" and _is_invaders_gateport(game, piece)


class StandingArmy(Rule):
    def instead_of_leaving(self, game: Game, victim: Piece, defeat: Defeat) -> bool:
        enlisted = victim.owner == "uprising" and is_merc(game, victim) and is_minion(game, victim)
        if not (enlisted or (game.is_ai(victim.owner) and is_hero(game, victim))):
            return False
        game.because(self.id)
        to_barracks(game, victim)
        return True


class StandDown(Rule):
    """With no opposing gate to finish them off, the player's minions would prolong the wave for ever."""

    def turn_ended(self, game: Game, faction: str) -> None:
        player = game.people()[0]
        foes = [unit for foe in game.faction(player).foes for unit in units_in_play(game, foe)]
        if any(is_minion(game, foe) for foe in foes):
            return
        minions = [unit for unit in units_in_play(game, player) if is_minion(game, unit)]
        arrived = [unit for unit in minions if (mark := mark_of(game, unit)) and adjacent(unit, mark)]
        game.then(*withdraw(game, arrived if foes else minions))
