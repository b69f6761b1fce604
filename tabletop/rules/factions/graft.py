"""The Graft's own rules: a fortress that walks, and minions that are recycled through spires."""

from collections.abc import Iterable

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act
from tabletop.engine.prompts import Flag, Offer, Option
from tabletop.engine.rule import Rule, anyone
from tabletop.engine.state import Phase, Piece, Task
from tabletop.engine.tasks import AnyPiece
from tabletop.rules.factions.graft_advancements.graftport import NeurochemicalHijack
from tabletop.rules.pieces.kinds import adjacent, gates, is_hero, is_merc
from tabletop.rules.pieces.levelling import can_promote
from tabletop.rules.pieces.stats import amount
from tabletop.rules.pieces.zones import go_home
from tabletop.rules.talents.infesting import parasite
from tabletop.rules.talents.nucleus import MOTILITY_GAIN, add_motility
from tabletop.rules.terrain.influence import cuts_off
from tabletop.rules.wording import name

MOTILITY_PER_WAVE = 4
_NUCLEUS_BANS: dict[Act, str] = {
    "fill-hero-limit": "Nucleus does not count towards the hero limit.",
    "go-home": "Nucleus is the fortress.",
    "be-controlled": "Nucleus is the fortress.",
    "equip": "Nucleus cannot gain equipment.",
}


class LivingFortress(Rule):
    def phase_started(self, game: Game, phase: Phase) -> None:
        if phase == "event":
            gained = amount(game, self.faction, MOTILITY_GAIN, MOTILITY_PER_WAVE)
            add_motility(game, self.faction, gained)
            game.say("Gain Motility", if_changed=True)

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        if not game.chip(piece).gate:
            return None
        if act == "be-displaced":
            by_foe = game.state.turn in game.faction(self.faction).foes  # MAP-15
            gives_way = game.plays("nucleus-in-the-way", "displaced") and not by_foe
            return None if gives_way else "Nucleus blocks the way, as a gate does."
        return _NUCLEUS_BANS.get(act)

    def forbids_stop(self, game: Game, unit: Piece, at: Hex) -> str | None:
        return cuts_off(game, unit, at)

    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        beside = any(adjacent(unit, nucleus) for nucleus in gates(game, unit.owner))
        if beside and is_hero(game, unit) and not game.forbids(unit, "go-home"):
            yield self.offer("Send home", unit.id, about=name(game, unit), by=unit)

    def use(self, game: Game, choice: str) -> None:
        game.say("Take {} off the map", game.piece(choice), piece=game.piece(choice))
        game.then(go_home(game.piece(choice)))


class Recycling(Rule):
    def permits(self, game: Game, piece: Piece, act: Act) -> bool:
        return act == "keep-side"

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        own = act == "leave-as-defeated" and game.chip(piece).faction == self.faction
        return "It goes back to the barracks." if own else None

    def upgrade_lost(self, game: Game, spire: AnyPiece, upgrade: str, by: str) -> None:
        minion, by_foe = game.find(upgrade), by in game.faction(self.faction).foes
        if minion and by_foe and minion.owner == self.faction and can_promote(game, minion):
            game.update(minion, promoted=True)


class Infestation(Rule):
    @anyone
    def grants(self, game: Game, piece: Piece) -> Iterable[str]:
        worm = parasite(game, piece)
        return ("Infested",) if worm and worm.owner == self.faction else ()


class NoMercs(Rule):
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        refused = (
            act == "select" and is_merc(game, piece) and not game.rule_of(self.faction, NeurochemicalHijack)
        )
        return "No merc will fight beside The Graft." if refused else None

    def modify_wares(self, game: Game, faction: str, wares: list[Option[Task]]) -> list[Option[Task]]:
        for ware in (ware for ware in wares if ware.chip):
            merc = game.sample(ware.chip, faction)
            if game.is_unit(merc) and (reason := self.forbids(game, merc, "select")):
                ware.flag = Flag(
                    "Cannot deploy", f"{reason} It needs {NeurochemicalHijack.name}.", good=False
                )
        return wares
