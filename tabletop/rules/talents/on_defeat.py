"""Talents that a defeat sets off, or that redirect its reward."""

from collections.abc import Iterable

from msgspec.structs import replace

from content.figures import Reward
from tabletop.engine.events import Defeat, Harm, Hit
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex, distance
from tabletop.engine.rule import Rule, Talent, anyone
from tabletop.engine.state import Piece, count, word
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.economy.resources import add_source
from tabletop.rules.pieces.kinds import foes_near, is_friend, is_minion, is_spire, opposes, units_near
from tabletop.rules.pieces.levelling import can_promote, flip, give_upgrade, level_up, upgrades_for
from tabletop.rules.pieces.zones import lift, strip_bare, to_barracks
from tabletop.rules.wording import listed, name

CAPTOR = "captor"  # on a captive: the faction that holds it
CAPTIVE_LIMIT = 3
_ASSIMILATED = "play.assimilated"


def steal(game: Game, thief: str, victim: str, wanted: int) -> None:
    """Moves Source between factions. The AI always has enough, and keeps none (AI-RWD-1)."""
    taken = wanted if game.is_ai(victim) else min(wanted, game.faction(victim).source)
    if taken and thief != victim:
        add_source(game, victim, -taken)
        add_source(game, thief, taken)


def _is_unit_or_spire(game: Game, piece: Piece) -> bool:
    return game.is_unit(piece) or is_spire(game, piece)


def captives(game: Game, captor: str) -> list[Piece]:
    return [p for p in game.state.pieces.values() if p.zone == "aside" and word(p, CAPTOR) == captor]


class Capture(Talent):
    def claims(self, game: Game, victor: Piece, victim: Piece) -> bool:
        held = sum(captive.owner == victim.owner for captive in captives(game, victor.owner))
        fit = is_minion(game, victim) and game.chip(victim).faction != "landmark"
        if not (fit and victor.owner and opposes(game, victor.owner, victim) and held < CAPTIVE_LIMIT):
            return False
        if taken := game.may(self.id, victor.owner, f"Capture {name(game, victim)}?", piece=victor):
            game.also("{} is captured: keep it beside {:whose} fortress", victim, victor.owner, rule=self.id)
            lift(game, victim, "aside")
            strip_bare(game, victim)
            game.note(victim, CAPTOR, victor.owner)
        return taken


class Captives(Rule, always=True):
    """A rule of its own, since captives are still held once their captor has left play."""

    def harmed(self, game: Game, target: Piece, hit: Hit, harm: Harm) -> None:
        if game.chip(target).gate:
            self._free(game, target.owner, hit.faction)

    def gate_fell(self, game: Game, faction: str) -> None:
        self._free(game, faction, game.state.turn)

    def status(self, game: Game, faction: str) -> Iterable[str]:
        if held := captives(game, faction):
            yield f"Captives: {listed(game.chip(captive).name for captive in held)}"

    def _free(self, game: Game, captor: str, rescuer: str) -> None:
        for captive in captives(game, captor):
            if captive.owner == rescuer:
                game.note(captive, CAPTOR, "")
                game.also("Captive {:chip} is freed", captive)
                to_barracks(game, captive)


class Assist(Talent):
    @anyone
    def after_victory(self, game: Game, victor: Piece, victim: AnyPiece, defeat: Defeat) -> None:
        beside = game.is_unit(victor) and distance(defeat.victor_at, self.bearer.at) == 1
        worthy = _is_unit_or_spire(game, victim) and opposes(game, self.faction, victim)
        if beside and worthy and is_friend(game, self.faction, victor):
            game.then(level_up(self.bearer))


class AiAssist(Assist, ai_form_of=Assist):
    def became_active(self, game: Game, unit: Piece) -> None:
        if "attack" not in unit.upgrades and "attack" in upgrades_for(game, unit):
            give_upgrade(game, unit, "attack")

    def prefers_route(self, game: Game, unit: Piece, path: tuple[Hex, ...]) -> bool:
        return any(
            other is not unit and is_friend(game, unit.owner, other) for other in units_near(game, path[-1])
        )


class _Turning(Talent, abstract=True):
    """After a victory, it may turn some of the minions around it over."""

    def minions(self, game: Game) -> list[Piece]:
        raise NotImplementedError

    def after_victory(self, game: Game, victor: Piece, victim: AnyPiece, defeat: Defeat) -> None:
        minions = self.minions(game) if _is_unit_or_spire(game, victim) else []
        hint = f"It flips {listed(name(game, minion) for minion in minions)}."
        if minions and game.may(self.id, self.faction, f"Use {self.name}?", hint, piece=victor):
            for minion in minions:
                flip(game, minion, not minion.promoted)
            game.say(self.name, piece=victor)


class Rally(_Turning):
    def minions(self, game: Game) -> list[Piece]:
        heirs = (unit for unit in units_near(game, self.bearer.at, 2) if game.chip(unit).faction == "heirs")
        return [unit for unit in heirs if is_minion(game, unit) and can_promote(game, unit)]


class Dispirit(_Turning):
    def minions(self, game: Game) -> list[Piece]:
        return [unit for unit in foes_near(game, self.bearer, 2) if is_minion(game, unit) and unit.promoted]


class Assimilate(Talent):
    @anyone
    def defeated(self, game: Game, victim: Piece, defeat: Defeat) -> None:
        near = victim is not self.bearer and distance(defeat.at, self.bearer.at) <= 2
        source = game.side(victim).reward.source if game.is_unit(victim) and defeat.rewarded else 0
        if near and source and not count(victim, _ASSIMILATED):
            game.note(victim, _ASSIMILATED)
            game.also("Assimilate · {} takes the Source reward", self.bearer)
            add_source(game, self.faction, source)

    @anyone
    def modify_reward(self, game: Game, victim: Piece, defeat: Defeat, reward: Reward) -> Reward:
        return replace(reward, source=0) if count(victim, _ASSIMILATED) else reward


class Prophesy(Talent):
    def modify_reward(self, game: Game, victim: Piece, defeat: Defeat, reward: Reward) -> Reward:
        return replace(reward, source=0) if opposes(game, defeat.faction, victim) else reward

    def defeated(self, game: Game, victim: Piece, defeat: Defeat) -> None:
        if defeat.faction and opposes(game, defeat.faction, victim) and self.avenges(game, defeat):
            steal(game, victim.owner, defeat.faction, game.side(victim).reward.source)

    def avenges(self, game: Game, defeat: Defeat) -> bool:
        victor = game.find(defeat.victor)
        return victor is not None and _is_unit_or_spire(game, victor)


class AiProphesy(Prophesy, ai_form_of=Prophesy):
    def avenges(self, game: Game, defeat: Defeat) -> bool:
        return True
