"""Talents about being in a group, and leaving one."""

from collections.abc import Iterable

from tabletop.engine.events import Move
from tabletop.engine.game import Game
from tabletop.engine.hexes import Hex
from tabletop.engine.hooks import Act
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Talent
from tabletop.engine.state import Piece
from tabletop.rules.movement.legal import valid_hexes
from tabletop.rules.pieces.kinds import is_hero, is_spire, opposes, pieces_near
from tabletop.rules.pieces.zones import leave_group
from tabletop.rules.wording import hex_options, name


class LoneWolf(Talent):
    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return "Lone Wolf: it cannot be grouped." if act == "group" else None


class AiLoneWolf(Talent, ai_form_of=LoneWolf):
    """Never used."""


class Stubborn(Talent):
    bans = {"group": "Stubborn: it cannot be grouped.", "use-rift": "Stubborn: it cannot use Riftwalk."}

    def forbids(self, game: Game, piece: Piece, act: Act) -> str | None:
        return self.bans.get(act)


class AiStubborn(Stubborn, ai_form_of=Stubborn):
    bans = {"use-rift": Stubborn.bans["use-rift"]}


class Transport(Talent):
    def carries(self, game: Game, unit: Piece, passenger: Piece) -> bool:
        return not is_hero(game, passenger)

    def forbids_group(self, game: Game, unit: Piece, beneath: list[Piece]) -> str | None:
        return None if len(beneath) == 1 else f"{game.chip(unit).name} must be on top of exactly 1 minion."


class AiTransport(Talent, ai_form_of=Transport):
    """Never used."""


class Scatter(Talent):
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        if self.hexes(game):
            yield self.offer(self.name, about=name(game, unit))

    def use(self, game: Game, choice: str) -> None:
        unit, title = self.bearer, f"{name(game, self.bearer)} scatters"
        to = game.choose("scatter", unit.owner, title, hex_options(self.hexes(game)), piece=unit)
        game.say("{} scatters", self.bearer, piece=unit, path=(unit.at, to))
        leave_group(game, unit, to)

    def hexes(self, game: Game) -> list[Hex]:
        unit = self.bearer
        grouped = unit.under and game.piece(unit.under[0]).owner == unit.owner
        return valid_hexes(game, unit, unit.at) if grouped else []


class AiScatter(Scatter, ai_form_of=Scatter):
    def after_move(self, game: Game, unit: Piece, move: Move) -> None:
        near = (p for p in pieces_near(game, unit.at) if game.is_unit(p) or is_spire(game, p))
        if any(opposes(game, unit.owner, piece) for piece in near) and self.hexes(game):
            self.use(game, "")
