"""Matter Distortion: an earthscape laid in the middle of a battle."""

from collections.abc import Iterable

from content.scenario import Placement
from tabletop.engine.board import tile_hexes
from tabletop.engine.game import Game
from tabletop.engine.hexes import within
from tabletop.engine.prompts import Offer
from tabletop.engine.rule import Talent
from tabletop.engine.state import Piece
from tabletop.engine.tasks import task
from tabletop.rules.economy.market import (
    EARTHSCAPE_ON_OFFER,
    EARTHSCAPES,
    deal_offering,
    refill_market,
    stock,
)
from tabletop.rules.pieces.levelling import can_promote, flip
from tabletop.rules.terrain.earthscapes import keeps_paths, lay_earthscape, placement_options, uncoverable


class MatterDistortion(Talent):
    def move_offers(self, game: Game, unit: Piece, moved: bool) -> Iterable[Offer]:
        any_left = game.pile(EARTHSCAPE_ON_OFFER) or stock(game, EARTHSCAPES)
        if any_left and game.kit.scenario.earthscapes and self.unspent(unit, "turn"):
            yield self.offer(self.name)

    def use(self, game: Game, choice: str) -> None:
        game.note(self.bearer, self.spent("turn"))
        game.then(deal_offering(EARTHSCAPES, EARTHSCAPE_ON_OFFER, 1), distort(self.bearer))


@task
def distort(game: Game, unit: Piece) -> None:
    """Lay the market's top earthscape on a unit's isle."""
    if not game.pile(EARTHSCAPE_ON_OFFER):  # a fix has skipped the draw
        return
    tile = game.pile(EARTHSCAPE_ON_OFFER)[0]
    options = placement_options(game, _placements(game, unit, int(tile)))
    if not options:
        game.say("Earthscape {} fits nowhere on this isle", tile, kind="info", piece=unit, rule="EARTH-3")
        return
    hint = "Tap where its well goes, then turn it."
    placement = game.choose(
        "earthscape", unit.owner, f"Place earthscape {tile}", options, hint=hint, propose=False
    )
    game.take(EARTHSCAPE_ON_OFFER, tile)
    lay_earthscape(game, placement)
    if can_promote(game, unit):
        flip(game, unit, True)
    game.then(refill_market())


def _placements(game: Game, unit: Piece, tile: int) -> list[Placement]:
    cells = game.board.cells
    isle = set(game.board.hexes_of(cells[unit.at].group)) if unit.at in cells else set()
    barred = uncoverable(game)
    overhang, found = game.plays("earthscape-overhang", "allowed"), []
    for at in sorted({near for part in isle for near in within(part, 1)}):
        for placement in (Placement(tile=tile, at=at, rotation=rotation) for rotation in range(6)):
            hexes = set(tile_hexes(game.kit.tiles[tile], placement))
            flat = overhang or hexes <= cells.keys()
            if flat and hexes & isle and not hexes & barred and keeps_paths(game, placement):
                found.append(placement)
    return found
