"""The Heirs' Airstrip and Kaze Roost."""

from collections.abc import Iterable

from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Stage
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Rule, parse_talent
from tabletop.engine.state import Piece
from tabletop.rules.economy.build_phase import use_build_option
from tabletop.rules.pieces.kinds import gates, spires_of
from tabletop.rules.talents.elfinkaze import Roost
from tabletop.rules.talents.reach import flies
from tabletop.rules.wording import piece_options

# The angry heirs die is kept as its spire's tag, before the result, since `grants` may not read notes.
ANGRY = "angry-heirs-"


class Glide(Rule):
    def beacons(self, game: Game) -> list[Piece]:
        cells = game.board.cells
        isles = game.board.groups_touching(gate.at for gate in gates(game, self.faction))
        return [s for s in spires_of(game, self.faction) if s.at in cells and cells[s.at].group in isles]

    def deploys_to(self, game: Game, unit: Piece) -> Iterable[Hex]:
        if flies(game, unit) and not unit.under and not game.is_ai(unit.owner):
            yield from dict.fromkeys(at for spire in self.beacons(game) for at in game.board.beside(spire.at))


class AirCurrentTransporter(Glide):
    def beacons(self, game: Game) -> list[Piece]:
        return spires_of(game, self.faction)


class ModestNest(Rule):
    def grants(self, game: Game, piece: Piece) -> Iterable[str]:
        return ["2 Roost"] if piece.chip in ("high-rise", "refuge", "minaret") else []


class SizableNest(Rule):
    def grants(self, game: Game, piece: Piece) -> Iterable[str]:
        printed = map(parse_talent, game.printed_talents(piece) if piece.chip == "humminger" else ())
        return [f"{value + 1} Roost" for talent, value in printed if talent == Roost.id]


class RoyalNest(Rule):
    def acquired(self, game: Game) -> None:
        game.also("Take the angry heirs die")

    def _fortress_spires(self, game: Game) -> list[Piece]:
        return [spire for spire in spires_of(game, self.faction) if spire.at in game.board.fortress_wells]

    def offers(self, game: Game, faction: str, stage: Stage) -> Iterable[Offer]:
        if stage == "build" and self.unspent(game.faction(faction), "wave") and self._fortress_spires(game):
            yield self.offer("Roll the angry heirs die")

    def use(self, game: Game, choice: str) -> None:
        roost = game.roll("angry-heirs", self.faction, self.name)
        options = piece_options(game, self._fortress_spires(game))
        spire = game.choose(self.id, self.faction, "Which spire takes the die?", options)
        game.note(game.faction(self.faction), self.spent("wave"))
        use_build_option(game, self.faction)
        game.update(spire, tag=f"{ANGRY}{roost}")
        game.say("Put the die on {}", spire, piece=spire)
        game.detail("1 Elfin and {} Roost this wave", roost)

    def grants(self, game: Game, piece: Piece) -> Iterable[str]:
        return ["1 Elfin", f"{piece.tag.removeprefix(ANGRY)} Roost"] if piece.tag.startswith(ANGRY) else []

    def remarks(self, game: Game, piece: Piece) -> Iterable[str]:
        if talents := list(self.grants(game, piece)):
            yield f"Angry heirs die: {', '.join(talents)}"

    def wave_ended(self, game: Game) -> None:
        for spire in (spire for spire in self._fortress_spires(game) if spire.tag.startswith(ANGRY)):
            game.update(spire, tag="")
            game.say("Take the die off {}", spire, piece=spire)
